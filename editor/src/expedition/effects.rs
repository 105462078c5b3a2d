//! Finding an effect by what it does, and what a new one starts as.

use dossier_schema::{Choice, Shape};
use serde_json::{Value, json};

use crate::widgets::choice;

/// What designers call some effects, beside their own names.
const OTHER_WORDS: [(&str, &str); 12] = [
    ("damage", "attack, strike"),
    ("armor", "block, shield, defend"),
    ("heal", "regain, cure"),
    ("apply", "buff, debuff, poison, bleed, weak"),
    ("stamina", "energy"),
    ("lose_hp", "self-damage, sacrifice"),
    ("add_cards", "create, token, curse"),
    ("exhaust_cards", "banish"),
    ("change_cards", "cheaper, grow"),
    ("grant", "power, aura"),
    ("if", "condition"),
    ("chance", "random, dice"),
];

/// Common ideas that take more than one step to build, each with what it does.
const RECIPES: [(&str, &str); 8] = [
    ("when", "A Power: when something happens, do something."),
    ("power", "A Power: do something at the start of each of your turns."),
    ("bonus", "A Power: change a number, such as your damage, for a few turns."),
    ("area_damage", "Hit all enemies."),
    ("multi_hit", "Hit several times."),
    ("scry", "Look at the top cards of your draw pile, and discard any."),
    ("tutor", "Search your draw pile for a card."),
    ("discover", "Choose one of three new cards."),
];

/// `variants` are the effects as the schema lists them.
pub(crate) fn block_choices(block: Shape<'_>, mut variants: Vec<Choice>) -> Vec<Choice> {
    const COMMONEST: usize = 5;
    if block.name() != Some("Effect") {
        return variants;
    }
    for variant in &mut variants {
        if let Some((_, words)) = OTHER_WORDS.iter().find(|(verb, _)| *verb == variant.value) {
            variant.help = format!("{} ({words})", variant.help);
        }
    }
    let rest = variants.split_off(COMMONEST.min(variants.len()));
    variants.extend(RECIPES.map(|(name, help)| choice(name, help)));
    variants.extend(rest);
    variants
}

/// An empty reference is filled in afterwards, with something that the pack has.
pub(crate) fn block_start(block: Shape<'_>, picked: &str) -> Option<Value> {
    if block.name() != Some("Effect") {
        return None;
    }
    let on = |event: &str| json!({"grant": {"triggers": [{"when": event, "effects": [{"armor": 2}]}]}});
    Some(match picked {
        "when" | "grant" => on("attack_made"),
        "power" => on("turn_start"),
        "bonus" => {
            json!({"grant": {"turns": 2, "modifiers": [{"adjust": "damage_dealt", "add": 2, "from": "attack"}]}})
        }
        "area_damage" => json!({"damage": {"amount": 4, "target": "all_enemies"}}),
        "multi_hit" => json!({"damage": {"amount": 3, "hits": 2}}),
        "scry" => json!({"discard_cards": {"from": "draw_pile", "count": 3, "up_to": true, "look": 3}}),
        "tutor" => json!({"move_cards": {"cards": "draw_pile", "to": "hand"}}),
        "discover" => json!({"add_cards": {"tag": "", "offer": 3}}),
        "move_cards" => json!({"move_cards": {"cards": "discard_pile", "to": "hand"}}),
        "transform_cards" => json!({"transform_cards": {"cards": "hand", "into": ""}}),
        "change_cards" => json!({"change_cards": {"cards": "hand", "add": -1}}),
        "choose_one" => json!({"choose_one": [
            {"name": "Attack", "effects": [{"damage": 6}]},
            {"name": "Defend", "effects": [{"armor": 5}]},
        ]}),
        _ => return None,
    })
}
