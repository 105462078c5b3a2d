//! What Expedition's new entries start as.

use dossier_schema::Address;
use serde_json::{Map, Value, json};

use crate::ids::free_id;
use crate::patterns::{Companion, Made, NewEntry, Pattern};

const fn pattern(name: &'static str, help: &'static str, make: fn(&NewEntry<'_>) -> Made) -> Pattern {
    Pattern { name, help, make }
}

const CARDS: &[Pattern] = &[
    pattern("An attack", "Deals damage.", |new| card(new, "attack", 1, json!([{"damage": 7}]))),
    pattern("An attack with a status", "Deals damage, and applies a status.", |new| {
        card(new, "attack", 1, json!([{"damage": 4}, {"apply": {"status": newest(new, "statuses"), "stacks": 2}}]))
    }),
    pattern("A defense", "Protects whoever plays it.", |new| card(new, "skill", 1, json!([{"armor": 6}]))),
    pattern("A Power with a trigger", "For the rest of the fight, does something each time that you attack.", |new| {
        let trigger = json!({"when": "attack_made", "effects": [{"armor": 2}]});
        card(new, "power", 2, json!([{"grant": {"triggers": [trigger]}}]))
    }),
];

const STATUSES: &[Pattern] = &[
    pattern("Damage over time", "Takes HP each turn, and wears off a stack at a time.", |new| {
        status(new, true, "turn_start", json!({"adjust": "tick_damage", "add": format!("self.{}", new.id)}))
    }),
    pattern("A weakness", "Its holder takes more damage for a few turns.", |new| {
        status(new, true, "turn_end", json!({"adjust": "damage_incoming", "percent": 150, "from": "attack"}))
    }),
    pattern("A boost", "Its holder's Attacks deal more for each stack.", |new| {
        let more = json!({"adjust": "damage_dealt", "add": format!("self.{}", new.id), "from": "attack"});
        status(new, false, "turn_end", more)
    }),
];

const ENEMIES: &[Pattern] = &[
    pattern("A common enemy", "Two moves, rolled at random.", |_| {
        let moves = [enemy_move("Strike", 70, json!([{"damage": 6}])), enemy_move("Guard", 30, json!([{"armor": 5}]))];
        json!({"hp": 24, "speed": 3, "moves": moves}).into()
    }),
    pattern("A three-phase boss", "Its moves get more dangerous at 60% and at 30% of its HP.", boss),
];

const FACTIONS: &[Pattern] =
    &[pattern("A faction with its deck", "With two cards, a passive and an ability.", faction)];

const DECKS: &[Pattern] =
    &[pattern("A starter deck", "Filled with the starter cards that its faction may hold.", deck)];

const ABILITIES: &[Pattern] =
    &[pattern("A strike", "Deals damage, for Mana.", |new| ability(new, &owner_or_first(new)).into())];

const PASSIVES: &[Pattern] = &[pattern("A head start", "Does something as each fight starts.", |new| {
    let mut passive = head_start();
    passive["faction"] = json!(owner_or_first(new));
    passive.into()
})];

const GEAR: &[Pattern] = &[
    pattern("A flat bonus", "Makes Attacks deal more.", |_| {
        json!({"price": 80, "modifiers": [{"adjust": "damage_dealt", "add": 1, "from": "attack"}]}).into()
    }),
    pattern("A trigger", "Does something each turn.", |_| {
        json!({"price": 80, "triggers": [{"when": "turn_start", "effects": [{"armor": 1}]}]}).into()
    }),
];

const ITEMS: &[Pattern] = &[pattern("A potion", "Restores HP.", |_| json!({"effects": [{"heal": 8}]}).into())];

const BOSS_TRAITS: &[Pattern] =
    &[pattern("A trait with a trigger", "The boss shields itself every second turn.", |_| {
        json!({
            "risk_score": 5,
            "triggers": [{"when": "turn_start", "every": 2, "effects": [{"armor": 6}]}],
            "telegraph": "It braces on every second turn.",
            "receipt_lines": {
                "preview": "SCAN: {boss} shows {trait}.",
                "win": "{boss} is down.",
                "retreat": "{boss} still stands.",
                "defeat": "SIGNAL LOST.",
            },
        })
        .into()
    })];

const TRIALS: &[Pattern] = &[pattern("Tougher enemies", "Every enemy has more HP.", |_| {
    json!({"applies_to": "enemies", "modifiers": [{"adjust": "max_hp", "percent": 120}]}).into()
})];

const MATCHUPS: &[Pattern] = &[pattern("A fight", "A faction against an enemy.", |new| sides(new).into())];

const SCENARIOS: &[Pattern] = &[pattern("A fight to test", "A faction against an enemy, with no steps yet.", |new| {
    let mut scenario = sides(new);
    scenario["expect"] = json!("player.alive");
    scenario.into()
})];

pub(crate) fn of_kind(kind: &str) -> &'static [Pattern] {
    match kind {
        "cards" => CARDS,
        "statuses" => STATUSES,
        "enemies" => ENEMIES,
        "factions" => FACTIONS,
        "decks" => DECKS,
        "abilities" => ABILITIES,
        "passives" => PASSIVES,
        "gear" => GEAR,
        "items" => ITEMS,
        "boss_traits" => BOSS_TRAITS,
        "trials" => TRIALS,
        "matchups" => MATCHUPS,
        "scenarios" => SCENARIOS,
        _ => &[],
    }
}

fn value_of(new: &NewEntry<'_>, address: &Address) -> Value {
    new.project.entry(address).map(|entry| entry.value(new.project.model())).unwrap_or_default()
}

/// The pack's last entry of a kind, which is its own if it has any.
fn newest(new: &NewEntry<'_>, kind: &str) -> String {
    new.project.entries_of(kind).last().map(|entry| entry.address.id.clone()).unwrap_or_default()
}

/// The faction that is being worked on: the one in view, or the one that the entry in view belongs to, or else the one
/// that this layer adds.
fn owner(new: &NewEntry<'_>) -> Option<String> {
    let is_added =
        |address: &Address| new.project.entry(address).is_some_and(|entry| !entry.definition.file.is_inherited());
    let in_view = new.beside.and_then(|beside| match beside.kind.as_str() {
        "factions" => Some(beside.id.clone()),
        _ if is_added(beside) => value_of(new, beside)["faction"].as_str().map(str::to_owned),
        _ => None,
    });
    let is_layer = !new.project.manifest().extends.is_empty();
    let added = || Some(newest(new, "factions")).filter(|id| is_layer && is_added(&Address::new("factions", id)));
    in_view.filter(|id| id != "neutral").or_else(added)
}

fn owner_or_first(new: &NewEntry<'_>) -> String {
    let first = || Some(new.project.entries_of("factions").next()?.address.id.clone());
    owner(new).or_else(first).unwrap_or_default()
}

/// `wanted`, unless the pack has declared other words for that field of a card.
fn card_word(new: &NewEntry<'_>, field: &str, wanted: &str) -> Value {
    let shape = new.project.model().shape("cards").under(field);
    if shape.choices().iter().any(|choice| choice.value == wanted) { wanted.into() } else { shape.blank() }
}

fn card(new: &NewEntry<'_>, card_type: &str, cost: u16, effects: Value) -> Made {
    let mut card = json!({
        "faction": owner(new).unwrap_or("neutral".to_owned()),
        "type": card_word(new, "type", card_type),
        "rarity": card_word(new, "rarity", "common"),
        "cost": cost,
    });
    card["effects"] = effects;
    card.into()
}

fn status(new: &NewEntry<'_>, is_harmful: bool, wears_off_at: &str, modifier: Value) -> Made {
    let wear_off = json!({"remove": {"status": new.id, "stacks": 1, "target": "self"}});
    let mut status = json!({
        "max_stacks": 10,
        "harmful": is_harmful.then_some(true),
        "triggers": [{"when": wears_off_at, "effects": [wear_off]}],
    });
    status["modifiers"] = Value::Array(vec![modifier]);
    status.into()
}

fn enemy_move(name: &str, weight: u16, effects: Value) -> Value {
    let mut known = json!({"id": name.to_lowercase(), "name": name, "weight": weight});
    known["effects"] = effects;
    known
}

fn boss(_: &NewEntry<'_>) -> Made {
    json!({
        "tier": "boss",
        "hp": 70,
        "speed": 3,
        "moves": [
            enemy_move("Strike", 70, json!([{"damage": 7}])),
            enemy_move("Guard", 30, json!([{"armor": 6}])),
            enemy_move("Sweep", 0, json!([{"damage": {"amount": 5, "target": "all_enemies"}}])),
            enemy_move("Crush", 0, json!([{"damage": 12}])),
        ],
        "phases": [
            {"name": "Roused", "at_hp_percent": 60, "weights": {"strike": 50, "guard": 20, "sweep": 30}},
            {"name": "Desperate", "at_hp_percent": 30, "weights": {"strike": 30, "sweep": 30, "crush": 40}},
        ],
    })
    .into()
}

fn head_start() -> Value {
    json!({"triggers": [{"when": "fight_start", "effects": [{"armor": 3}]}]})
}

fn ability(new: &NewEntry<'_>, faction: &str) -> Value {
    const USUAL_COST: u64 = 4;
    let allowed = &limits(new)["ability_cost"];
    let cost = USUAL_COST.max(allowed["min"].as_u64().unwrap_or(0)).min(allowed["max"].as_u64().unwrap_or(u64::MAX));
    let mut ability = json!({"faction": faction, "cost": cost, "effects": [{"damage": 6}]});
    if cost == 0 {
        ability["uses"] = json!(1);
    }
    ability
}

/// Null if the pack sets none.
fn limits(new: &NewEntry<'_>) -> Value {
    new.project.entries_of("limits").next().map(|limits| value_of(new, &limits.address)).unwrap_or_default()
}

/// The fewest cards that a deck may hold.
fn deck_size(new: &NewEntry<'_>) -> u64 {
    const USUAL: u64 = 10;
    limits(new)["deck_size"]["min"].as_u64().unwrap_or(USUAL).clamp(2, u8::MAX.into())
}

fn faction(new: &NewEntry<'_>) -> Made {
    let companion = |kind: &'static str, word: &str, fields: Value| {
        let id = free_id(new.project, kind, &format!("{} {word}", new.id));
        Companion { kind, id, name: format!("{} {word}", new.name), fields }
    };
    let starter = |word: &str, card_type: &str, effect: Value| {
        let card_type = card_word(new, "type", card_type);
        let rarity = card_word(new, "rarity", "starter");
        let mut card = json!({"faction": new.id, "type": card_type, "rarity": rarity, "cost": 1});
        card["effects"] = Value::Array(vec![effect]);
        companion("cards", word, card)
    };
    let strike = starter("Strike", "attack", json!({"damage": 6}));
    let guard = starter("Guard", "skill", json!({"armor": 5}));
    let size = deck_size(new);
    let guards = size * 2 / 5;
    let cards = json!({ &strike.id: size - guards, &guard.id: guards.max(1) });
    let deck = companion("decks", "Starter", json!({"faction": new.id, "cards": cards}));
    let passive = companion("passives", "Resolve", head_start());
    let fields = json!({"hp": 26, "speed": 3, "passives": [passive.id], "starter_deck": deck.id});
    let mut companions = vec![strike, guard, deck, passive];
    let has_mana = value_of(new, &Address::new("settings", "combat"))["has_mana"] != false;
    if has_mana {
        companions.push(companion("abilities", "Surge", ability(new, new.id)));
    }
    Made { fields, companions }
}

fn deck(new: &NewEntry<'_>) -> Made {
    const MOST_KINDS: usize = 4;
    let faction = owner_or_first(new);
    let starter = card_word(new, "rarity", "starter");
    let starters_of = |holder: &str| -> Vec<String> {
        let cards = new.project.entries_of("cards").filter(|card| card.may_hold(holder));
        let values = cards.map(|card| card.value(new.project.model()));
        let starters = values.filter(|card| card["faction"] == holder && card["rarity"] == starter);
        starters.filter_map(|card| card["id"].as_str().map(str::to_owned)).take(MOST_KINDS).collect()
    };
    let mut ids = starters_of(&faction);
    if ids.is_empty() {
        ids = starters_of("neutral");
    }
    let copies = deck_size(new).div_ceil(ids.len().max(1) as u64);
    let cards: Map<String, Value> = ids.into_iter().map(|id| (id, copies.into())).collect();
    json!({"faction": faction, "cards": cards}).into()
}

fn sides(new: &NewEntry<'_>) -> Value {
    let in_view = new.beside.filter(|beside| beside.kind == "enemies").map(|enemy| enemy.id.clone());
    let enemy = in_view.unwrap_or_else(|| newest(new, "enemies"));
    json!({"players": [{"faction": owner_or_first(new)}], "enemies": [{"enemy": enemy}]})
}
