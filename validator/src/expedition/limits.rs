//! Holds content to the pack's `limits`, and decks to their faction and level.

use std::collections::HashMap;
use std::sync::LazyLock;

use dossier_content::{Origin, parse_value};
use dossier_schema::expedition::{
    Ability, BossTrait, Card, CardRef, Deck, Enemy, Faction, Gear, Limits, Passive, Rarity, Scenario,
};
use dossier_schema::{Code, Entry, Pack, Path, Range, Ruleset, count_of};
use serde_json::Value;

use super::{Findings, each};
use crate::finding::{Finding, Mark};
use crate::survey::Survey;

pub(super) fn check(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let limits = limits_of(pack);
    let mut findings = [
        each(pack, |deck: &Deck| check_deck(pack, deck, limits)),
        each(pack, |faction: &Faction| check_starter(pack, faction)),
        each(pack, |enemy: &Enemy| check_enemy_tiers(pack, enemy)),
        each(pack, |scenario: &Scenario| check_scenario_tiers(pack, scenario)),
    ]
    .concat();
    let Some(limits) = limits else { return findings };
    findings.extend(each(pack, |ability: &Ability| check_ability(ability, limits)));
    findings.extend(each(pack, |passive: &Passive| check_level("unlock_level", passive.unlock_level, limits)));
    findings.extend(each(pack, |gear: &Gear| check_price(gear, limits)));
    findings.extend(each(pack, |boss_trait: &BossTrait| check_trait(boss_trait, limits)));
    findings
}

pub(super) fn check_card(pack: &Pack, card: &Card) -> Vec<Finding> {
    let Some(limits) = limits_of(pack) else { return Vec::new() };
    let check_cost = |path: Path, cost: u16| {
        outside(Code::CostOutOfRange, path, "a card's cost", cost, limits.card_cost, "card_cost")
    };
    let mut findings = Vec::new();
    findings.extend(card.cost.fixed().and_then(|cost| check_cost(Path::of("cost"), cost)));
    findings.extend(check_level("unlock_level", card.unlock_level, limits));
    for (index, upgrade) in card.upgrades.iter().enumerate() {
        if let Some(cost) = upgrade.0.get("cost").and_then(Value::as_u64)
            && let Ok(cost) = u16::try_from(cost)
        {
            findings.extend(check_cost(Path::of("upgrades").index(index).key("cost"), cost));
        }
    }
    findings
}

/// The same pack, with the limits that it is held to written in, for whatever must keep to them.
pub fn with_its_limits(pack: &Pack) -> Pack {
    let mut completed = pack.clone();
    if pack.manifest.ruleset == Ruleset::Expedition
        && let Some(limits) = limits_of(pack)
    {
        completed.insert(Limits::KIND, Limits::ID, Some(std::sync::Arc::new(limits.clone())));
    }
    completed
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

/// `limit` is the key that `range` has in the pack's limits.
fn outside(code: Code, path: Path, what: &str, number: u16, range: Range, limit: &str) -> Option<Finding> {
    if range.contains(number) {
        return None;
    }
    let message = format!("{what} must be {range}, not {number}");
    let help = format!("stay within that, or change `limits.design.{limit}`");
    Some(Finding::new(code, path, message, help))
}

fn check_level(key: &str, level: u16, limits: &Limits) -> Option<Finding> {
    outside(Code::UnlockLevel, Path::of(key), "a level", level, limits.levels, "levels")
}

fn check_ability(ability: &Ability, limits: &Limits) -> Vec<Finding> {
    let what = "an ability's cost";
    let cost = outside(Code::CostOutOfRange, Path::of("cost"), what, ability.cost, limits.ability_cost, "ability_cost");
    let level = check_level("unlock_level", ability.unlock_level, limits);
    cost.into_iter().chain(level).collect()
}

fn check_price(gear: &Gear, limits: &Limits) -> Option<Finding> {
    let price = gear.price?;
    let band = *limits.gear_prices.get(&gear.rarity)?;
    let rarity = dossier_schema::word_for(&gear.rarity);
    let what = format!("the price of {rarity} gear");
    outside(Code::PriceBand, Path::of("price"), &what, price, band, "gear_prices")
}

fn check_trait(boss_trait: &BossTrait, limits: &Limits) -> Vec<Finding> {
    let lines = &boss_trait.receipt_lines;
    let moments =
        [("preview", &lines.preview), ("win", &lines.win), ("retreat", &lines.retreat), ("defeat", &lines.defeat)];
    let mut findings = Vec::new();
    for (moment, lines) in moments {
        let path = Path::of("receipt_lines").key(moment);
        let what = format!("the number of `{moment}` lines");
        let count = u16::try_from(lines.len()).unwrap_or(u16::MAX);
        findings.extend(outside(Code::ReceiptLines, path, &what, count, limits.receipt_lines, "receipt_lines"));
    }
    let path = Path::of("risk_score");
    let score = boss_trait.risk_score;
    findings.extend(outside(Code::RiskScore, path, "a risk score", score, limits.risk_score, "risk_score"));
    findings
}

fn check_starter(pack: &Pack, faction: &Faction) -> Option<Finding> {
    let deck = pack.get::<Deck>(faction.starter_deck.as_ref()?)?;
    // An unknown faction is reported at the deck.
    if *deck.faction == *faction.id || pack.get::<Faction>(&deck.faction).is_none() {
        return None;
    }
    let message = format!("`{}` is a deck of `{}`", deck.id, deck.faction);
    Some(Finding::new(Code::WrongFaction, Path::of("starter_deck"), message, "name one of this faction's own decks"))
}

fn missing_tier(pack: &Pack, reference: &CardRef, path: Path, mark: Mark) -> Option<Finding> {
    let card = pack.get::<Card>(reference.id())?;
    if reference.tier() <= card.upgrades.len() {
        return None;
    }
    let upgrades = count_of(card.upgrades.len(), "upgrade");
    let message = format!("there is no `{}`: `{}` has {upgrades}", reference.0, card.id);
    let help = "use fewer `+`, or add to the card's `upgrades`";
    Some(Finding::new(Code::UnknownReference, path, message, help).marking(mark))
}

fn check_enemy_tiers(pack: &Pack, enemy: &Enemy) -> Vec<Finding> {
    let mut findings = Vec::new();
    for card in enemy.deck.keys() {
        let is_own = enemy.cards.iter().any(|own| *own.0.id == *card.id());
        if !is_own {
            findings.extend(missing_tier(pack, card, Path::of("deck").key(&card.0), Mark::Key));
        }
    }
    findings
}

fn check_scenario_tiers(pack: &Pack, scenario: &Scenario) -> Vec<Finding> {
    let is_own = |card: &CardRef| scenario.cards.iter().any(|own| *own.0.id == *card.id());
    let mut findings = Vec::new();
    for (side, units) in [("players", &scenario.players), ("enemies", &scenario.enemies)] {
        for (position, unit) in units.iter().enumerate() {
            let piles = [("hand", &unit.hand), ("draw_pile", &unit.draw_pile), ("discard_pile", &unit.discard_pile)];
            for (pile, cards) in piles {
                let upgraded = cards.iter().enumerate().filter(|(_, card)| card.tier() > 0 && !is_own(card));
                for (index, card) in upgraded {
                    let path = Path::of(side).index(position).key(pile).index(index);
                    findings.extend(missing_tier(pack, card, path, Mark::Value));
                }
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
        findings.extend(wrong_faction(pack, deck, card, &path));
        findings.extend(locked_card(deck, card, limits, &path));

        // A card and its upgrades count together. Only the line that goes past the limit is reported.
        let held = copies.entry(&card.id).or_default();
        let before = *held;
        *held = before.saturating_add(count.into());
        let most = limits.and_then(|limits| limits.max_copies.get::<Rarity>(&card.rarity));
        if let Some(&most) = most
            && before <= most
            && *held > most
        {
            findings.push(too_many_copies(card, most, path));
        }
    }
    if let Some(limits) = limits {
        let size = deck.cards.values().fold(0u16, |size, &count| size.saturating_add(count.into()));
        findings.extend(outside(
            Code::DeckSize,
            Path::of("cards"),
            "a deck's size",
            size,
            limits.deck_size,
            "deck_size",
        ));
        findings.extend(check_level("level", deck.level, limits));
    }
    findings
}

fn wrong_faction(pack: &Pack, deck: &Deck, card: &Card, path: &Path) -> Option<Finding> {
    let mut factions = card.faction.iter().filter_map(|allowed| allowed.faction()).chain([&*deck.faction]);
    // An unknown faction is reported where it is named.
    let has_unknown_faction = factions.any(|id| pack.get::<Faction>(id).is_none());
    if has_unknown_faction || card.suits(&deck.faction) {
        return None;
    }
    let message = format!("`{}` is not a card of `{}`", card.id, deck.faction);
    let help = "use the faction's own cards, or neutral ones";
    Some(Finding::new(Code::WrongFaction, path.clone(), message, help).marking(Mark::Key))
}

fn locked_card(deck: &Deck, card: &Card, limits: Option<&Limits>, path: &Path) -> Option<Finding> {
    // A level outside the limits is reported at the card.
    let is_outside_limits = limits.is_some_and(|limits| !limits.levels.contains(card.unlock_level));
    if card.unlock_level <= deck.level || is_outside_limits {
        return None;
    }
    let message =
        format!("`{}` unlocks at level {}, and this deck is level {}", card.id, card.unlock_level, deck.level);
    let help = format!("give the deck `level: {}`, or leave the card out", card.unlock_level);
    Some(Finding::new(Code::UnlockLevel, path.clone(), message, help).marking(Mark::Key))
}

fn too_many_copies(card: &Card, most: u16, path: Path) -> Finding {
    let copies = count_of(most.into(), "copy");
    let rarity = card.rarity.as_str();
    let message = format!("a deck holds at most {copies} of `{}`, which is {rarity}", card.id);
    Finding::new(Code::TooManyCopies, path, message, "use fewer, or change `limits.design.max_copies`")
}
