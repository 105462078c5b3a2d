//! Content that was started, and does nothing yet.

use dossier_schema::expedition::{Ability, BossTrait, Card, CardMoment, Enemy, Faction, Gear, Item, Passive, Trial};
use dossier_schema::{AnyEntry, Code, Path, Role, Shape};
use serde_json::Value;

use crate::finding::Finding;

fn does_nothing(path: Path, message: &str, help: &str) -> Finding {
    Finding::new(Code::DoesNothing, path, message, help)
}

pub(super) fn check_value(path: &Path, shape: Shape<'_>, value: &Value) -> Option<Finding> {
    if let Some(text) = value.as_str() {
        let is_line = match shape.role() {
            Role::Story => true,
            Role::Text { placeholders } => !placeholders.is_empty(),
            _ => false,
        };
        let blank = || Finding::new(Code::BlankLine, path.clone(), "this line is blank", "write it, or take it out");
        return (is_line && text.trim().is_empty()).then(blank);
    }
    let lacks = |key: &str| value[key].as_array().map_or(value[key].is_null(), Vec::is_empty);
    match shape.name() {
        _ if !value.is_object() => None,
        Some("Grant") if lacks("modifiers") && lacks("triggers") => {
            Some(does_nothing(path.clone(), "this grants nothing", "give it a modifier or a trigger"))
        }
        // With no `effects` at all, the key is reported as missing.
        Some("Trigger") if value["effects"].is_array() && lacks("effects") => {
            Some(does_nothing(path.key("effects"), "this trigger does nothing", "give it an effect"))
        }
        _ => None,
    }
}

pub(super) fn check_entry(entry: &dyn AnyEntry) -> Option<Finding> {
    let at_id = |message, help| does_nothing(Path::of("id"), message, help);
    if let Some(faction) = entry.downcast::<Faction>() {
        let message = "this faction has no deck, so its units cannot play a card";
        let help = "make it a deck, and pick that as its starter deck";
        return faction.starter_deck.is_none().then(|| does_nothing(Path::of("starter_deck"), message, help));
    }
    if let Some(enemy) = entry.downcast::<Enemy>() {
        let has_rules = !(enemy.triggers.is_empty() && enemy.modifiers.is_empty() && enemy.passives.is_empty());
        let is_idle = enemy.moves.is_empty() && enemy.deck.is_empty() && !has_rules;
        return is_idle
            .then(|| does_nothing(Path::of("moves"), "this enemy has no moves", "give it a move, or a deck"));
    }
    if lacks_effects(entry) {
        return Some(does_nothing(Path::of("effects"), "playing this does nothing", "give it an effect"));
    }
    lacks_rules(entry).then(|| at_id("this has no rules", "give it a modifier or a trigger"))
}

fn lacks_effects(entry: &dyn AnyEntry) -> bool {
    if let Some(card) = entry.downcast::<Card>() {
        let reacts = CardMoment::ALL.into_iter().any(|moment| !card.effects_at(moment).is_empty());
        // A card that only takes up room is meant to.
        card.effects.is_empty() && !reacts && !card.unplayable && !card.exhaust
    } else if let Some(ability) = entry.downcast::<Ability>() {
        ability.effects.is_empty()
    } else {
        entry.downcast::<Item>().is_some_and(|item| item.effects.is_empty())
    }
}

fn lacks_rules(entry: &dyn AnyEntry) -> bool {
    let (modifiers, triggers) = if let Some(gear) = entry.downcast::<Gear>() {
        (&gear.modifiers, &gear.triggers)
    } else if let Some(passive) = entry.downcast::<Passive>() {
        (&passive.modifiers, &passive.triggers)
    } else if let Some(boss_trait) = entry.downcast::<BossTrait>() {
        (&boss_trait.modifiers, &boss_trait.triggers)
    } else if let Some(trial) = entry.downcast::<Trial>() {
        (&trial.modifiers, &trial.triggers)
    } else {
        return false;
    };
    modifiers.is_empty() && triggers.is_empty()
}
