//! What a new effect starts as.

use dossier_schema::Shape;
use serde_json::{Value, json};

/// An empty reference is filled in afterwards, with something that the pack has.
pub(crate) fn block_start(block: Shape<'_>, variant: &str) -> Option<Value> {
    if block.name() != Some("Effect") {
        return None;
    }
    let start = match variant {
        "move_cards" => json!({"cards": "discard_pile", "to": "hand"}),
        "transform_cards" => json!({"cards": "hand", "into": ""}),
        "change_cards" => json!({"cards": "hand", "add": -1}),
        "choose_one" => json!([
            {"name": "Attack", "effects": [{"damage": 6}]},
            {"name": "Defend", "effects": [{"armor": 5}]},
        ]),
        _ => return None,
    };
    Some(json!({ variant: start }))
}
