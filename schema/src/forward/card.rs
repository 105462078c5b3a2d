//! What a location's deck holds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Art, Id, RulesText, Text};

/// One card of a location.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Decides what flipping it does.
    #[serde(rename = "type")]
    pub card_type: CardType,
    /// A beast's or a hollow's HP.
    #[schemars(range(min = 1, max = 999))]
    pub hp: Option<u16>,
    /// A pit's test of dice.
    pub challenge: Option<Challenge>,
    /// A terror's options, of which the hero takes one.
    #[serde(default)]
    #[schemars(length(max = 6))]
    pub choices: Vec<Effect>,
    /// What happens when it is flipped or, for an item, used.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// How equipment changes the hero's dice table.
    #[serde(default)]
    pub faces: Vec<FaceChange>,
    /// Whether this equipment lets the hero spend Lux.
    #[serde(default)]
    pub unlocks_lux: bool,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// What flipping a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardType {
    /// A fight.
    Beast,
    /// A harder fight.
    Hollow,
    /// A choice between losses.
    Terror,
    /// A challenge.
    Pit,
    /// A lasting harm.
    Snare,
    /// A great help.
    Blessing,
    /// A quiet moment.
    Caesura,
    /// Goes in an equipment slot, and works until it is swapped out.
    Equipment,
    /// Goes in an item slot, to be used once.
    Item,
}

/// Roll one die at a time, until there are enough successes or too many failures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// The least roll that succeeds.
    #[schemars(range(min = 1, max = 6))]
    pub target: u8,
    /// How many successes end it.
    #[schemars(range(min = 1, max = 20))]
    pub successes: u8,
    /// How many failures end it.
    #[schemars(range(min = 1, max = 20))]
    pub failures: u8,
    /// The HP that each failure costs.
    pub damage: u16,
}

/// Something that happens to the hero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Regain HP, up to the most.
    Heal(u16),
    /// Lose HP.
    Damage(u16),
    /// Gain Lux, up to the most.
    GainLux(u16),
    /// Lose Lux. As a choice, it is on offer only while that much can be spent.
    SpendLux(u16),
    /// With `true`, no Lux can be spent until a `false` cleanses it.
    Snare(bool),
    /// Lose this many pieces, the newest first. As a choice, it needs that many.
    DiscardEquipment(u16),
}

/// One face of the hero's dice table, changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FaceChange {
    /// Which face.
    #[schemars(range(min = 1, max = 6))]
    pub roll: u8,
    /// What it does instead.
    pub becomes: super::DieFace,
}

/// What one roll does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DieFace {
    /// What players call it, such as Counter.
    pub name: Text,
    /// The damage that it deals.
    #[serde(default)]
    pub damage: u16,
    /// Whether it stops the other side's damage.
    #[serde(default)]
    pub blocks: bool,
    /// Whether its own damage lands even when blocked.
    #[serde(default)]
    pub pierces: bool,
}
