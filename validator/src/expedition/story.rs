//! Lines that are too long or that give a hidden meter away, and choices that leave out a hook.

use std::ops::Range;

use dossier_schema::expedition::Tag;
use dossier_schema::expedition::campaign::{Consequence, Crowd, Hook, Meter, Person, Record, StoryEvent, StoryPlace};
use dossier_schema::{Code, Pack, Path, Piece, Ref, Role, Shape, list_of, pieces};

use super::limits::limits_of;
use crate::conditions::range;
use crate::finding::{Finding, Mark};

pub(super) fn check_line(pack: &Pack, path: &Path, shape: Shape<'_>, text: &str) -> Vec<Finding> {
    let is_terminal = match shape.role() {
        Role::Story => true,
        Role::Text { placeholders } => !placeholders.is_empty(),
        Role::RulesText => false,
        _ => return Vec::new(),
    };
    let shown = |(span, meter): (Range<usize>, &Meter)| {
        let help = "show it through what someone says or does, and choose that line with `if`";
        Finding::new(
            Code::HiddenMeterShown,
            path.clone(),
            format!("this shows players {}, which is hidden", meter.name),
            help,
        )
        .marking(Mark::Part(span))
    };
    let mut findings: Vec<Finding> =
        in_placeholders(pack, text).chain(spelled_out(pack, text)).take(1).map(shown).collect();
    if let Some(limits) = is_terminal.then(|| limits_of(pack)).flatten() {
        let (most, key) = if shape.is_prose() {
            (limits.passage_length, "passage_length")
        } else {
            (limits.line_length, "line_length")
        };
        findings.extend(text.char_indices().nth(most.into()).map(|(cut, _)| {
            let message = format!("this has {} characters, and the terminal takes {most}", text.chars().count());
            let help = format!("shorten it, or change `limits.design.{key}`");
            Finding::new(Code::LineTooLong, path.clone(), message, help).marking(Mark::Part(cut..text.len()))
        }));
    }
    findings
}

/// The hidden meter that a name gives away, itself or through a formula.
fn hidden_behind<'p>(pack: &'p Pack, name: &str) -> Option<&'p Meter> {
    let meter_of = |name: &str| {
        let mut parts = name.rsplit('.');
        let id = parts.next()?;
        // `who.has.trust` would be a tag.
        let is_record =
            parts.next().is_some_and(|word| word == "has" || word == "hooks" || Record::from_word(word).is_some());
        pack.get::<Meter>(id).filter(|_| !is_record)
    };
    let meter = meter_of(name)?;
    let through =
        || meter.formula.as_ref()?.term().ok()?.names().into_iter().filter_map(meter_of).find(|read| read.hidden);
    meter.hidden.then_some(meter).or_else(through)
}

fn in_placeholders<'p>(pack: &'p Pack, text: &str) -> impl Iterator<Item = (Range<usize>, &'p Meter)> {
    let found = if text.contains('{') { pieces(text) } else { Vec::new() };
    found.into_iter().filter_map(move |piece| match piece {
        Piece::Placeholder(name, span) => Some((span, hidden_behind(pack, name)?)),
        _ => None,
    })
}

/// A hidden meter's name beside a figure, as in `Trust: 12`, `bond +2` or `-3 trust`.
fn spelled_out<'p>(pack: &'p Pack, text: &str) -> impl Iterator<Item = (Range<usize>, &'p Meter)> {
    let meters = text.contains(|c: char| c.is_ascii_digit()).then(|| pack.all::<Meter>()).into_iter().flatten();
    meters.filter(|meter| meter.hidden && !meter.name.is_empty()).filter_map(move |meter| {
        let is_beside_figure = |(at, name): &(usize, &str)| {
            let before = &text[..*at];
            let after = &text[at + name.len()..];
            let figure = before.trim_end_matches(' ');
            let unsigned = figure.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_signed = unsigned.len() < figure.len() && unsigned.ends_with(['+', '-', '−']);
            let is_word = !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic);
            is_word
                && (is_signed
                    || after
                        .trim_start_matches([' ', ':', '=', '+', '-', '−', '('])
                        .starts_with(|c: char| c.is_ascii_digit()))
        };
        let places = text.as_bytes().windows(meter.name.len()).enumerate();
        let named = places.filter(|(_, part)| part.eq_ignore_ascii_case(meter.name.as_bytes()));
        let (at, name) =
            named.filter_map(|(at, part)| Some((at, text.get(at..at + part.len())?))).find(is_beside_figure)?;
        Some((at..at + name.len(), meter))
    })
}

pub(super) fn check_event(pack: &Pack, event: &StoryEvent) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, role) in event.cast.iter().enumerate() {
        let is_kept =
            Person::WORDS.contains(&&**role) || Crowd::from_word(role).is_some() || Record::from_word(role).is_some();
        let why = if is_kept {
            "already means something else"
        } else if event.cast[..index].contains(role) {
            "is listed twice"
        } else {
            continue;
        };
        findings.push(Finding::new(
            Code::InvalidId,
            Path::of("cast").index(index),
            format!("the role `{role}` {why}"),
            "pick another name for it",
        ));
    }
    for (index, choice) in event.choices.iter().enumerate() {
        check_hooks(pack, &choice.effects, &Path::of("choices").index(index).key("effects"), &[], &mut findings);
    }
    findings
}

/// The hooks that a list raises whichever way its branches go.
fn surely_raised(effects: &[Consequence]) -> Vec<&str> {
    let both = |then, otherwise| {
        let otherwise = surely_raised(otherwise);
        surely_raised(then).into_iter().filter(|hook| otherwise.contains(hook)).collect()
    };
    let raised = effects.iter().flat_map(|effect| match effect {
        Consequence::RaiseHook(on) => vec![&*on.hook],
        Consequence::If(fork) => both(&fork.then, &fork.otherwise),
        Consequence::Chance(gamble) => both(&gamble.then, &gamble.otherwise),
        _ => Vec::new(),
    });
    raised.collect()
}

/// A hook counts only if it is raised whenever the tag is set: beside it, or in a list around it.
fn check_hooks(pack: &Pack, effects: &[Consequence], at: &Path, around: &[&str], findings: &mut Vec<Finding>) {
    let raised = [around, &surely_raised(effects)].concat();
    for (index, effect) in effects.iter().enumerate() {
        for (path, inner) in effect.branches(&at.index(index)).iter() {
            check_hooks(pack, inner, path, &raised, findings);
        }
        let need: Option<(String, &[Ref<Hook>])> = match effect {
            Consequence::Tag(tagging) => {
                pack.get::<Tag>(&tagging.tag).map(|tag| (format!("sets `{}`", tag.id), &*tag.requires_hook))
            }
            Consequence::Change(change)
                if change.by.term().is_ok_and(|by| range(&by, &StoryPlace::anywhere(pack)).1 > 0) =>
            {
                pack.get::<Meter>(&change.meter).map(|meter| (format!("raises `{}`", meter.id), &*meter.requires_hook))
            }
            _ => None,
        };
        if let Some((deed, hooks)) =
            need.filter(|(_, hooks)| !hooks.is_empty() && hooks.iter().all(|hook| !raised.contains(&&**hook)))
        {
            let wanted: Vec<String> = hooks.iter().map(|hook| format!("`raise_hook: {hook}`")).collect();
            let message = format!("this choice {deed} without raising its hook");
            findings.push(Finding::new(
                Code::MissingHook,
                at.index(index),
                message,
                format!("add {} beside it", list_of(&wanted, "or")),
            ));
        }
    }
}
