//! That each card is its own, and aims at the right side.

use std::collections::HashMap;

use dossier_schema::shattered_dungeon::{
    Card, Effect, Energy, EnergyKind, Equipment, Keywords, Play, Portion, Resource, Side,
};
use dossier_schema::{Address, Code, Entry, Pack, Path, list_of, word_for};

use crate::finding::{Finding, Mark};
use crate::survey::Findings;

/// A resource that a card or a piece of equipment names.
struct Aim {
    path: Path,
    resource: Resource,
    /// Whose reducer it must be.
    owner: Side,
}

fn keyword_aims(keywords: &Keywords, at: &Path, side: Side) -> Vec<Aim> {
    let named = [
        ("erode", keywords.erode, side.other()),
        ("drain", keywords.drain, side),
        ("overwhelm", keywords.overwhelm, side.other()),
    ];
    let mut aims = Vec::new();
    for (key, resource, owner) in named {
        if let Some(resource) = resource {
            aims.push(Aim { path: at.key("keywords").key(key), resource, owner });
        }
    }
    aims
}

fn effect_aims(effects: &[Effect], at: &Path, side: Side) -> Vec<Aim> {
    let mut aims = Vec::new();
    for (place, effect) in effects.iter().enumerate() {
        if let Effect::Fortify(fortify) = effect {
            let path = at.key("effects").index(place).key("fortify");
            aims.push(Aim { path, resource: fortify.resource, owner: side });
        }
    }
    aims
}

fn play_aims(play: &Play, at: &Path, side: Side) -> Vec<Aim> {
    let portion_aim = |key: &str, portion: Option<&Portion>, owner: Side| {
        portion.map(|portion| Aim { path: at.key(key), resource: portion.resource, owner })
    };
    let mut aims = Vec::new();
    match play {
        Play::Strike(strike) => {
            aims.push(Aim { path: at.key("target"), resource: strike.target, owner: side.other() });
            aims.extend(keyword_aims(&strike.keywords, at, side));
            aims.extend(portion_aim("self_cost", strike.self_cost.as_ref(), side));
        }
        Play::Empower(empower) => aims.extend(keyword_aims(&empower.keywords, at, side)),
        Play::Disrupt(disrupt) => aims.extend(portion_aim("thorns", disrupt.thorns.as_ref(), side.other())),
        Play::Counter(counter) => aims.extend(portion_aim("chip", counter.chip.as_ref(), side.other())),
        Play::Test(test) => aims.extend(portion_aim("exposure", Some(&test.exposure), side)),
        _ => {}
    }
    aims.extend(effect_aims(play.effects(), at, side));
    aims
}

fn misaimed(aims: Vec<Aim>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for Aim { path, resource, owner } in aims {
        if owner.reducers().contains(&resource) {
            continue;
        }
        let message = format!("{} is not one of the {}'s reducers", resource.name(), word_for(&owner));
        let reducers = owner.reducers().map(|reducer| format!("`{}`", word_for(&reducer)));
        findings.push(Finding::new(Code::WrongSide, path, message, format!("use {}", list_of(&reducers, "or"))));
    }
    findings
}

/// Whether it has nothing but power and cost.
fn is_vanilla(play: &Play) -> bool {
    if !play.effects().is_empty() {
        return false;
    }
    match play {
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
    let mut findings = misaimed(play_aims(&card.play, &at, card.side));
    if is_vanilla(&card.play) {
        let message = "this card has nothing but its power and its cost";
        findings.push(Finding::new(
            Code::VanillaCard,
            at.clone(),
            message,
            "give it a keyword, a trigger or an effect",
        ));
    }
    if let Play::Energy(energy) = &card.play {
        if card.cost > 0 {
            let message = "an Energy card is free";
            findings.push(Finding::new(Code::CostOutOfRange, Path::of("cost"), message, "take the cost out"));
        }
        if energy.kind == EnergyKind::Siphon && energy.condition.is_none() {
            findings.push(Finding::new(
                Code::MissingKey,
                at,
                "a Siphon needs `if`",
                "say when its Energy is permanent",
            ));
        }
    }
    findings
}

pub(super) fn check_equipment(piece: &Equipment) -> Vec<Finding> {
    let root = Path::default();
    let side = piece.slot.side();
    let mut aims = Vec::new();
    for (place, boost) in piece.boosts.iter().enumerate() {
        aims.push(Aim { path: Path::of("boosts").index(place), resource: boost.resource, owner: side });
    }
    if let Some(resource) = piece.last_stand {
        aims.push(Aim { path: Path::of("last_stand"), resource, owner: side });
    }
    aims.extend(keyword_aims(&piece.keywords, &root, side));
    aims.extend(effect_aims(&piece.effects, &root, side));
    misaimed(aims)
}

pub(super) fn check_morph(pack: &Pack, card: &Card) -> Option<Finding> {
    let base = pack.get::<Card>(&card.morph.as_ref()?.of)?;
    if base.side == card.side {
        return None;
    }
    let message = format!("`{}` is the {}'s card", base.id, word_for(&base.side));
    Some(Finding::new(Code::WrongSide, Path::of("morph").key("of"), message, "a morph stays on its side"))
}

/// The Description Test. Plain Energy is the same everywhere, and is left out.
pub(super) fn check_descriptions(pack: &Pack) -> Findings {
    let mut first = HashMap::new();
    let mut findings = Vec::new();
    for card in pack.all::<Card>().filter(|card| !is_plain_energy(&card.play)) {
        let description = (card.side as u8, card.play.category() as u8, dossier_render::generated_text(pack, card));
        let earlier: &Card = first.entry(description).or_insert(card);
        if earlier.id != card.id {
            let message = format!("this card reads the same as `{}`", earlier.id);
            let help = "change what one of them does, or use one card twice";
            let finding = Finding::new(Code::SameDescription, Path::of("play"), message, help)
                .marking(Mark::Key)
                .related_to(Address::new(Card::KIND, &earlier.id), "the other card");
            findings.push((Address::new(Card::KIND, &card.id), finding));
        }
    }
    findings
}

fn is_plain_energy(play: &Play) -> bool {
    matches!(play, Play::Energy(Energy { kind: EnergyKind::Standard, effects, .. }) if effects.is_empty())
}
