//! Forward's kinds of entry.

mod card;
mod walk;

pub use card::{Card, CardType, Challenge, DieFace, Effect, FaceChange};
pub use walk::{DiceTable, Hero, Location, Setup, Verb};

use crate::expr::Family;
use crate::model::ModelBuilder;
use crate::ruleset::Game;
use crate::tabletop::{SCENARIOS, add_play, families};

pub(crate) struct Forward;

kinds! {
    Card "cards" "card",
    Location "locations" "location",
    Hero "heroes" "hero",
    DiceTable "dice_tables" "dice table",
}

const STATE: Family = Family {
    numbers: &[
        ("hp", "The hero's HP."),
        ("lux", "The hero's Lux."),
        ("enemy_hp", "The HP of what the hero is fighting, or 0."),
        ("successes", "The successes so far in a challenge."),
        ("failures", "The failures so far in a challenge."),
        ("cards_left", "The cards not yet flipped."),
        ("known", "How many of the face-down cards the hero has seen."),
    ],
    conditions: &[("snared", "Whether the hero is snared."), ("can_spend", "Whether Lux can be spent now.")],
    counts: &[
        ("holds.", "cards", "How many of that card the hero carries."),
        ("lineup.", "cards", "How many of that card lie face down."),
    ],
    ..Family::of(SCENARIOS)
};

impl Game for Forward {
    fn kinds(&self, model: ModelBuilder) -> ModelBuilder {
        add_play::<Setup>(add_kinds(model))
    }

    fn glossary(&self) -> &'static [Family] {
        const COMMON: [Family; 4] = families::<Setup>();
        &[STATE, COMMON[0], COMMON[1], COMMON[2], COMMON[3]]
    }
}
