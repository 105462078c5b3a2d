//! Holds content to the pack's `limits`, and decks to their faction and level.

use std::collections::HashMap;
use std::sync::LazyLock;

use dossier_content::{Origin, parse_value};

use dossier_schema::expedition::{
    Ability, BossTrait, Card, CardRef, Deck, Enemy, Faction, Gear, Limits, Passive, Rarity, Scenario,
};
use dossier_schema::{Code, Entry, Pack, Path, Range, Ruleset, count_of};

use super::{Findings, each};
use crate::finding::{Finding, Mark};
use crate::survey::Survey;

pub(super) fn check(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let limits = limits_of(pack);
    let mut findings = [
        each(pack, |deck: &Deck| check_deck(pack, deck, limits)),
        each(pack, |faction: &Faction| check_starter(pack, faction)),
        each(pack, |enemy: &Enemy| {
            let library = enemy.deck.keys().filter(|card| enemy.cards.iter().all(|own| *own.0.id != *card.id()));
            library
                .filter_map(|card| missing_tier(pack, card, Path::of("deck").key(&card.0), Mark::Key))
                .collect::<Vec<_>>()
        }),
        each(pack, |scenario: &Scenario| check_scenario_tiers(pack, scenario)),
    ]
    .concat();
    let Some(limits) = limits else { return findings };
    let level =
        |level: u16| outside(Code::UnlockLevel, Path::of("unlock_level"), "a level", level, limits.levels, "levels");
    findings.extend(each(pack, |ability: &Ability| {
        let cost = outside(
            Code::CostOutOfRange,
            Path::of("cost"),
            "an ability's cost",
            ability.cost,
            limits.ability_cost,
            "ability_cost",
        );
        cost.into_iter().chain(level(ability.unlock_level))
    }));
    findings.extend(each(pack, |passive: &Passive| level(passive.unlock_level)));
    findings.extend(each(pack, |gear: &Gear| {
        let rarity = format!("{:?}", gear.rarity).to_lowercase();
        outside(
            Code::PriceBand,
            Path::of("price"),
            &format!("the price of {rarity} gear"),
            gear.price?,
            *limits.gear_prices.get(&gear.rarity)?,
            "gear_prices",
        )
    }));
    findings.extend(each(pack, |boss_trait: &BossTrait| check_trait(boss_trait, limits)));
    findings
}

pub(super) fn check_card(pack: &Pack, card: &Card) -> Vec<Finding> {
    let Some(limits) = limits_of(pack) else { return Vec::new() };
    let cost = |path: Path, cost: u16| {
        outside(Code::CostOutOfRange, path, "a card's cost", cost, limits.card_cost, "card_cost")
    };
    let level =
        outside(Code::UnlockLevel, Path::of("unlock_level"), "a level", card.unlock_level, limits.levels, "levels");
    let upgrades = card
        .upgrades
        .iter()
        .enumerate()
        .filter_map(|(index, upgrade)| Some((index, upgrade.0.get("cost")?.as_u64()?.try_into().ok()?)));
    let upgraded = upgrades.filter_map(|(index, new)| cost(Path::of("upgrades").index(index).key("cost"), new));
    [cost(Path::of("cost"), card.cost), level].into_iter().flatten().chain(upgraded).collect()
}

/// The pack's own limits, or the built-in pack's if it declares none.
pub fn limits_of(pack: &Pack) -> Option<&Limits> {
    static BUILTIN: LazyLock<Option<Limits>> = LazyLock::new(|| {
        let model = Ruleset::Expedition.model();
        let bytes = Origin::builtin(Ruleset::Expedition.name()).ok()?.read("limits/design.yaml").ok()?;
        let value = parse_value(str::from_utf8(&bytes).ok()?, model.shape(Limits::KIND)).ok()?;
        model.parse(Limits::KIND, value).ok()?.downcast().cloned()
    });
    if pack.declares(Limits::KIND, Limits::ID) { pack.get(Limits::ID) } else { BUILTIN.as_ref() }
}

fn outside(code: Code, path: Path, what: &str, number: u16, range: Range, limit: &str) -> Option<Finding> {
    let finding = || {
        Finding::new(
            code,
            path,
            format!("{what} must be {range}, not {number}"),
            format!("stay within that, or change `limits.design.{limit}`"),
        )
    };
    (!range.contains(number)).then(finding)
}

fn check_trait(boss_trait: &BossTrait, limits: &Limits) -> Vec<Finding> {
    let lines = &boss_trait.receipt_lines;
    let moments =
        [("preview", &lines.preview), ("win", &lines.win), ("retreat", &lines.retreat), ("defeat", &lines.defeat)];
    let counts = moments.into_iter().filter_map(|(moment, lines)| {
        let what = format!("the number of `{moment}` lines");
        let count = lines.len().try_into().unwrap_or(u16::MAX);
        outside(
            Code::ReceiptLines,
            Path::of("receipt_lines").key(moment),
            &what,
            count,
            limits.receipt_lines,
            "receipt_lines",
        )
    });
    counts
        .chain(outside(
            Code::RiskScore,
            Path::of("risk_score"),
            "a risk score",
            boss_trait.risk_score,
            limits.risk_score,
            "risk_score",
        ))
        .collect()
}

fn check_starter(pack: &Pack, faction: &Faction) -> Option<Finding> {
    let deck = pack
        .get::<Deck>(faction.starter_deck.as_ref()?)
        .filter(|deck| *deck.faction != *faction.id && pack.get::<Faction>(&deck.faction).is_some())?;
    Some(Finding::new(
        Code::WrongFaction,
        Path::of("starter_deck"),
        format!("`{}` is a deck of `{}`", deck.id, deck.faction),
        "name one of this faction's own decks",
    ))
}

fn missing_tier(pack: &Pack, reference: &CardRef, path: Path, mark: Mark) -> Option<Finding> {
    let card = pack.get::<Card>(reference.id()).filter(|card| reference.tier() > card.upgrades.len())?;
    let message =
        format!("there is no `{}`: `{}` has {}", reference.0, card.id, count_of(card.upgrades.len(), "upgrade"));
    Some(
        Finding::new(Code::UnknownReference, path, message, "use fewer `+`, or add to the card's `upgrades`")
            .marking(mark),
    )
}

fn check_scenario_tiers(pack: &Pack, scenario: &Scenario) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (side, units) in [("players", &scenario.players), ("enemies", &scenario.enemies)] {
        for (position, unit) in units.iter().enumerate() {
            for (pile, cards) in
                [("hand", &unit.hand), ("draw_pile", &unit.draw_pile), ("discard_pile", &unit.discard_pile)]
            {
                let upgraded = cards
                    .iter()
                    .enumerate()
                    .filter(|(_, card)| card.tier() > 0 && scenario.cards.iter().all(|own| *own.0.id != *card.id()));
                findings.extend(upgraded.filter_map(|(index, card)| {
                    missing_tier(pack, card, Path::of(side).index(position).key(pile).index(index), Mark::Value)
                }));
            }
        }
    }
    findings
}

fn check_deck(pack: &Pack, deck: &Deck, limits: Option<&Limits>) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut copies: HashMap<&str, u16> = HashMap::new();
    for (reference, &count) in deck.cards.iter().filter(|(_, count)| **count > 0) {
        let Some(card) = pack.get::<Card>(reference.id()) else { continue };
        let path = Path::of("cards").key(&reference.0);
        findings.extend(missing_tier(pack, reference, path.clone(), Mark::Key));
        let factions_exist = card
            .faction
            .iter()
            .filter_map(|allowed| allowed.faction())
            .chain([&*deck.faction])
            .all(|id| pack.get::<Faction>(id).is_some());
        if factions_exist && !card.suits(&deck.faction) {
            let message = format!("`{}` is not a card of `{}`", card.id, deck.faction);
            findings.push(
                Finding::new(Code::WrongFaction, path.clone(), message, "use the faction's own cards, or neutral ones")
                    .marking(Mark::Key),
            );
        }
        if card.unlock_level > deck.level && limits.is_none_or(|limits| limits.levels.contains(card.unlock_level)) {
            let message =
                format!("`{}` unlocks at level {}, and this deck is level {}", card.id, card.unlock_level, deck.level);
            findings.push(
                Finding::new(
                    Code::UnlockLevel,
                    path.clone(),
                    message,
                    format!("give the deck `level: {}`, or leave the card out", card.unlock_level),
                )
                .marking(Mark::Key),
            );
        }
        // A card and its upgrades count together.
        let held = copies.entry(&card.id).or_default();
        let had = std::mem::replace(held, held.saturating_add(count.into()));
        if let Some(&most) = limits
            .and_then(|limits| limits.max_copies.get::<Rarity>(&card.rarity))
            .filter(|&&most| had <= most && *held > most)
        {
            let message = format!(
                "a deck holds at most {} of `{}`, which is {}",
                count_of(most.into(), "copy"),
                card.id,
                format!("{:?}", card.rarity).to_lowercase()
            );
            findings.push(Finding::new(
                Code::TooManyCopies,
                path,
                message,
                "use fewer, or change `limits.design.max_copies`",
            ));
        }
    }
    let size = deck.cards.values().fold(0u16, |size, &count| size.saturating_add(count.into()));
    findings.extend(limits.and_then(|limits| {
        outside(Code::DeckSize, Path::of("cards"), "a deck's size", size, limits.deck_size, "deck_size")
    }));
    findings.extend(limits.and_then(|limits| {
        outside(Code::UnlockLevel, Path::of("level"), "a level", deck.level, limits.levels, "levels")
    }));
    findings
}
