//! Lines that are too long or that give a hidden meter away, and choices that leave out a hook.

use std::ops::Range;

use dossier_schema::expedition::Tag;
use dossier_schema::expedition::campaign::{Consequence, Crowd, Hook, Meter, Person, Record, StoryEvent, StoryPlace};
use dossier_schema::story_text::{self, Part};
use dossier_schema::{Code, Pack, Path, Piece, Ref, Role, Shape, list_of};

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
    let mut findings = Vec::new();
    if let Some((span, meter)) = in_placeholder(pack, text).or_else(|| spelled_out(pack, text)) {
        let message = format!("this shows players {}, which is hidden", meter.name);
        let help = "show it through what someone says or does, and choose that line with `if`";
        findings.push(Finding::new(Code::HiddenMeterShown, path.clone(), message, help).marking(Mark::Part(span)));
    }
    if is_terminal {
        findings.extend(check_length(pack, path, shape, text));
    }
    findings
}

fn check_length(pack: &Pack, path: &Path, shape: Shape<'_>, text: &str) -> Option<Finding> {
    let limits = limits_of(pack)?;
    let (most, key) =
        if shape.is_prose() { (limits.passage_length, "passage_length") } else { (limits.line_length, "line_length") };
    let (cut, _) = text.char_indices().nth(most.into())?;
    let parts = story_text::parse(text);
    let length = story_text::longest(&parts);
    if length <= most.into() {
        return None;
    }
    let help = format!("shorten it, or change `limits.design.{key}`");
    if parts.iter().any(|part| matches!(part, Part::Group(_))) {
        let message = format!("in its longest form this has {length} characters, and the terminal takes {most}");
        return Some(Finding::new(Code::LineTooLong, path.clone(), message, help));
    }
    let message = format!("this has {length} characters, and the terminal takes {most}");
    Some(Finding::new(Code::LineTooLong, path.clone(), message, help).marking(Mark::Part(cut..text.len())))
}

/// The hidden meter that a name gives away, itself or through a formula.
fn hidden_behind<'p>(pack: &'p Pack, name: &str) -> Option<&'p Meter> {
    let meter_of = |name: &str| {
        let mut parts = name.rsplit('.');
        let id = parts.next()?;
        // `who.has.trust` would be a tag.
        let is_record =
            parts.next().is_some_and(|word| word == "has" || word == "hooks" || Record::from_word(word).is_some());
        if is_record { None } else { pack.get::<Meter>(id) }
    };
    let meter = meter_of(name)?;
    if meter.hidden {
        return Some(meter);
    }
    let formula = meter.formula.as_ref()?.term().ok()?;
    formula.names().into_iter().filter_map(meter_of).find(|read| read.hidden)
}

/// The first placeholder that gives a hidden meter away.
fn in_placeholder<'p>(pack: &'p Pack, text: &str) -> Option<(Range<usize>, &'p Meter)> {
    if !text.contains('{') {
        return None;
    }
    story_text::flat_pieces(text).into_iter().find_map(|piece| match piece {
        Piece::Placeholder(name, span) => Some((span, hidden_behind(pack, name)?)),
        _ => None,
    })
}

/// A hidden meter's name beside a figure, as in `Trust: 12`, `bond +2` or `-3 trust`.
fn spelled_out<'p>(pack: &'p Pack, text: &str) -> Option<(Range<usize>, &'p Meter)> {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    for meter in pack.all::<Meter>().filter(|meter| meter.hidden && !meter.name.is_empty()) {
        for start in 0..text.len() {
            let end = start + meter.name.len();
            let is_name = text.get(start..end).is_some_and(|part| part.eq_ignore_ascii_case(&meter.name));
            if is_name && is_word_beside_figure(&text[..start], &text[end..]) {
                return Some((start..end, meter));
            }
        }
    }
    None
}

/// Whether what stands between these two is a whole word, with a signed figure before it or any figure after it.
fn is_word_beside_figure(before: &str, after: &str) -> bool {
    if before.ends_with(char::is_alphabetic) || after.starts_with(char::is_alphabetic) {
        return false;
    }
    let up_to_figure = before.trim_end_matches(' ');
    let up_to_sign = up_to_figure.trim_end_matches(|c: char| c.is_ascii_digit());
    let has_figure_before = up_to_sign.len() < up_to_figure.len() && up_to_sign.ends_with(['+', '-', '−']);
    let from_figure = after.trim_start_matches([' ', ':', '=', '+', '-', '−', '(']);
    has_figure_before || from_figure.starts_with(|c: char| c.is_ascii_digit())
}

pub(super) fn check_event(pack: &Pack, event: &StoryEvent) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, role) in event.cast.iter().enumerate() {
        let is_reserved =
            Person::WORDS.contains(&&**role) || Crowd::from_word(role).is_some() || Record::from_word(role).is_some();
        let why = if is_reserved {
            "already means something else"
        } else if event.cast[..index].contains(role) {
            "is listed twice"
        } else {
            continue;
        };
        let message = format!("the role `{role}` {why}");
        findings.push(Finding::new(
            Code::InvalidId,
            Path::of("cast").index(index),
            message,
            "pick another name for it",
        ));
    }
    for (path, choice) in event.all_choices() {
        check_hooks(pack, &choice.effects, &path.key("effects"), &[], &mut findings);
        let Some(check) = &choice.check else { continue };
        for (key, result) in [("success", &check.success), ("failure", &check.failure)] {
            let at = path.key("check").key(key).key("effects");
            check_hooks(pack, &result.effects, &at, &surely_raised(&choice.effects), &mut findings);
        }
    }
    findings.extend(super::scenes::check_beats(event));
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
        for (path, inner) in effect.branches(&at.index(index)) {
            check_hooks(pack, inner, &path, &raised, findings);
        }
        let Some(HookNeed { action, hooks }) = hook_need(pack, effect) else { continue };
        if hooks.is_empty() || hooks.iter().any(|hook| raised.contains(&&**hook)) {
            continue;
        }
        let wanted: Vec<String> = hooks.iter().map(|hook| format!("`raise_hook: {hook}`")).collect();
        let message = format!("this choice {action} without raising its hook");
        let help = format!("add {} beside it", list_of(&wanted, "or"));
        findings.push(Finding::new(Code::MissingHook, at.index(index), message, help));
    }
}

struct HookNeed<'p> {
    /// What the consequence does, as a message says it.
    action: String,
    /// Any one of them will do.
    hooks: &'p [Ref<Hook>],
}

fn hook_need<'p>(pack: &'p Pack, effect: &Consequence) -> Option<HookNeed<'p>> {
    match effect {
        Consequence::Tag(tagging) => {
            let tag = pack.get::<Tag>(&tagging.tag)?;
            Some(HookNeed { action: format!("sets `{}`", tag.id), hooks: &tag.requires_hook })
        }
        Consequence::Change(change) => {
            let by = change.by.term().ok()?;
            let (_, most) = range(&by, &StoryPlace::anywhere(pack));
            if most <= 0 {
                return None;
            }
            let meter = pack.get::<Meter>(&change.meter)?;
            Some(HookNeed { action: format!("raises `{}`", meter.id), hooks: &meter.requires_hook })
        }
        _ => None,
    }
}
