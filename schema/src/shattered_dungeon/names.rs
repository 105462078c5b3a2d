//! What expressions can name.

use crate::expr::Family;
use crate::tabletop::{SCENARIOS, families};

const RULES: &[&str] = &["cards", "equipment", "profiles", "settings"];

const BOARD: Family = Family {
    numbers: &[
        ("vitality", "The visitor's Vitality; for a party, all of its members'."),
        ("resolve", "The visitor's Resolve."),
        ("nerve", "The visitor's Nerve."),
        ("trust", "The visitor's Trust."),
        ("structure", "The dungeon's Structure."),
        ("veil", "The dungeon's Veil."),
        ("presence", "The dungeon's Presence."),
        ("rapport", "The dungeon's Rapport."),
        ("vitality_percent", "Vitality, in percent of the most, rounded up."),
        ("resolve_percent", "The same for Resolve."),
        ("nerve_percent", "The same for Nerve."),
        ("structure_percent", "The same for Structure."),
        ("veil_percent", "The same for Veil."),
        ("presence_percent", "The same for Presence."),
        ("round", "The round in this room."),
        ("room", "This room's place in the dungeon's list."),
        ("knockouts", "How many party members are down."),
        ("deception", "The dungeon's name for deceit, in percent."),
        ("difficulty", "The dungeon's difficulty, in percent."),
    ],
    ..Family::of(&["cards", "equipment", "profiles", "settings", "scenarios"])
};

const SIDE: Family = Family {
    prefixes: &["self.", "opponent."],
    numbers: &[
        ("health", "Its lowest reducer, in percent of that one's most."),
        ("promoter", "Its Trust or Rapport."),
        ("energy", "The Energy that it can spend now."),
        ("pool", "Its permanent Energy."),
        ("hand", "The cards in its hand."),
        ("draw", "The cards in its draw pile."),
        ("discard", "The cards in its discard pile."),
        ("traps", "The Traps that it has set."),
        ("ward", "Its Ward."),
    ],
    conditions: &[
        ("active", "Whether it is to act."),
        ("entangled", "Whether it is Entangled."),
        ("empowered", "Whether it has an Empower waiting."),
        ("disrupted", "Whether a Disrupt waits for its next Strike."),
        ("fortified", "Whether it has Fortify."),
        ("eroding", "Whether Erode will cost it next round."),
    ],
    counts: &[("holds.", "cards", "How many of that card are in its hand.")],
    ..Family::of(RULES)
};

const SIDES: Family = Family { kinds: SCENARIOS, prefixes: &["dungeon.", "visitor."], ..SIDE };

const RESULT: Family = Family {
    numbers: &[
        ("member1", "The first party member's Vitality."),
        ("member2", "The second's."),
        ("member3", "The third's."),
        ("member4", "The fourth's."),
        ("essence", "The Essence that the dungeon has earned."),
        ("knowledge", "The World Knowledge that it has earned."),
        ("gold", "The gold that the visitor leaves with."),
    ],
    conditions: &[("deceived", "Whether the dungeon has betrayed the visitor, or sprung a Trap with an Offer.")],
    ..Family::of(SCENARIOS)
};

const COMMON: [Family; 4] = families::<super::Setup>();

pub(super) const GLOSSARY: &[Family] = &[BOARD, SIDE, SIDES, RESULT, COMMON[0], COMMON[1], COMMON[2], COMMON[3]];
