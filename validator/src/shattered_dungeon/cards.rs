//! That each card is its own, and aims at the right side.

use std::collections::HashMap;

use dossier_schema::shattered_dungeon::{Card, Effect, Energy, EnergyKind, Equipment, Keywords, Play, Resource, Side};
use dossier_schema::{Address, Code, Entry, Pack, Path, list_of, word_for};

use crate::finding::Finding;
use crate::survey::Findings;

/// Each resource that is named, where, and whose reducer it must be.
type Aims = Vec<(Path, Resource, Side)>;

fn keyword_aims(keywords: &Keywords, at: &Path, side: Side) -> Aims {
    let named = [
        ("erode", keywords.erode, side.other()),
        ("drain", keywords.drain, side),
        ("overwhelm", keywords.overwhelm, side.other()),
    ];
    named
        .into_iter()
        .filter_map(|(key, resource, owner)| Some((at.key("keywords").key(key), resource?, owner)))
        .collect()
}

fn effect_aims(effects: &[Effect], at: &Path, side: Side) -> Aims {
    let aim = |(place, effect): (usize, &Effect)| {
        if let Effect::Fortify(fortify) = effect {
            Some((at.key("effects").index(place).key("fortify"), fortify.resource, side))
        } else {
            None
        }
    };
    effects.iter().enumerate().filter_map(aim).collect()
}

fn misaimed(aims: Aims) -> Vec<Finding> {
    let finding = |(path, resource, owner): (Path, Resource, Side)| {
        let message = format!("{} is not one of the {}'s reducers", resource.name(), word_for(&owner));
        Finding::new(
            Code::WrongSide,
            path,
            message,
            format!("use {}", list_of(&owner.reducers().map(|resource| format!("`{}`", word_for(&resource))), "or")),
        )
    };
    aims.into_iter().filter(|(_, resource, owner)| !owner.reducers().contains(resource)).map(finding).collect()
}

/// Whether it has nothing but power and cost.
fn is_vanilla(play: &Play) -> bool {
    play.effects().is_empty()
        && match play {
            Play::Strike(strike) => {
                strike.keywords == Keywords::default() && strike.bonuses.is_empty() && strike.self_cost.is_none()
            }
            Play::Empower(empower) => !empower.advantage && empower.keywords == Keywords::default(),
            Play::Counter(counter) => {
                counter.chip.is_none() && counter.punish == 0 && !counter.steal && !counter.blocks_restoration
            }
            Play::React(react) => !react.reflect && react.bonuses.is_empty(),
            Play::Disrupt(disrupt) => {
                !(disrupt.disadvantage || disrupt.strip || disrupt.randomize || disrupt.weakens_restoration)
                    && disrupt.thorns.is_none()
            }
            _ => false,
        }
}

pub(super) fn check_alone(card: &Card) -> Vec<Finding> {
    let at = Path::of("play").key(&word_for(&card.play.category()));
    let side = card.side;
    let portion = |key: &str, portion: Option<&dossier_schema::shattered_dungeon::Portion>, owner| {
        portion.map(|portion| (at.key(key), portion.resource, owner)).into_iter().collect::<Aims>()
    };
    let aims = match &card.play {
        Play::Strike(strike) => [
            vec![(at.key("target"), strike.target, side.other())],
            keyword_aims(&strike.keywords, &at, side),
            portion("self_cost", strike.self_cost.as_ref(), side),
        ]
        .concat(),
        Play::Empower(empower) => keyword_aims(&empower.keywords, &at, side),
        Play::Disrupt(disrupt) => portion("thorns", disrupt.thorns.as_ref(), side.other()),
        Play::Counter(counter) => portion("chip", counter.chip.as_ref(), side.other()),
        Play::Test(test) => portion("exposure", Some(&test.exposure), side),
        _ => Vec::new(),
    };
    let mut findings = misaimed([aims, effect_aims(card.play.effects(), &at, side)].concat());
    findings.extend(is_vanilla(&card.play).then(|| {
        Finding::new(
            Code::VanillaCard,
            at.clone(),
            "this card has nothing but its power and its cost",
            "give it a keyword, a trigger or an effect",
        )
    }));
    if let Play::Energy(energy) = &card.play {
        findings.extend((card.cost > 0).then(|| {
            Finding::new(Code::CostOutOfRange, Path::of("cost"), "an Energy card is free", "take the cost out")
        }));
        findings
            .extend((energy.kind == EnergyKind::Siphon && energy.condition.is_none()).then(|| {
                Finding::new(Code::MissingKey, at, "a Siphon needs `if`", "say when its Energy is permanent")
            }));
    }
    findings
}

pub(super) fn check_equipment(piece: &Equipment) -> Vec<Finding> {
    let root = Path::default();
    let side = piece.slot.side();
    let boosts =
        piece.boosts.iter().enumerate().map(|(place, boost)| (Path::of("boosts").index(place), boost.resource, side));
    let own = boosts.chain(piece.last_stand.map(|resource| (Path::of("last_stand"), resource, side))).collect();
    misaimed([own, keyword_aims(&piece.keywords, &root, side), effect_aims(&piece.effects, &root, side)].concat())
}

pub(super) fn check_morph(pack: &Pack, card: &Card) -> Option<Finding> {
    let base = pack.get::<Card>(&card.morph.as_ref()?.of).filter(|base| base.side != card.side)?;
    Some(Finding::new(
        Code::WrongSide,
        Path::of("morph").key("of"),
        format!("`{}` is the {}'s card", base.id, word_for(&base.side)),
        "a morph stays on its side",
    ))
}

/// The Description Test. Plain Energy is the same everywhere, and is left out.
pub(super) fn check_descriptions(pack: &Pack) -> Findings {
    let mut first = HashMap::new();
    let mut findings = Vec::new();
    let is_plain = |card: &Card| matches!(&card.play, Play::Energy(Energy { kind: EnergyKind::Standard, effects, .. }) if effects.is_empty());
    for card in pack.all::<Card>().filter(|card| !is_plain(card)) {
        let earlier: &Card = first
            .entry((card.side as u8, card.play.category() as u8, dossier_render::generated_text(pack, card)))
            .or_insert(card);
        if earlier.id != card.id {
            let finding = Finding::new(
                Code::SameDescription,
                Path::of("play"),
                format!("this card reads the same as `{}`", earlier.id),
                "change what one of them does, or use one card twice",
            );
            findings.push((
                Address::new(Card::KIND, &card.id),
                Finding {
                    related: Some((Address::new(Card::KIND, &earlier.id), "the other card".into())),
                    ..finding.marking(crate::finding::Mark::Key)
                },
            ));
        }
    }
    findings
}
