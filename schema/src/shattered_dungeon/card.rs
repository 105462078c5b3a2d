//! Cards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Play, Side};
use crate::{Art, Id, Ref, RulesText, Text};

/// A card of either side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Who plays it.
    pub side: Side,
    /// Decides which modifier its rolls add.
    #[serde(rename = "type")]
    pub card_type: CardType,
    /// The Energy to play it. An Energy card is free.
    #[serde(default)]
    #[schemars(range(max = 3))]
    pub cost: u8,
    /// Its category, and what it does.
    pub play: Play,
    /// Whether it is in the pool that any flex slot can take from.
    #[serde(default)]
    pub generic: bool,
    /// Makes it a changed form of another card.
    pub morph: Option<Morph>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// A card's alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardType {
    /// Force.
    Physical,
    /// The place itself.
    Environmental,
    /// Words and will.
    Social,
    /// Magic.
    Mystical,
}

/// The nine categories of action, and Energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// Makes Energy.
    Energy,
    /// Deals damage, on a contested roll.
    Strike,
    /// Improves your next Strike.
    Empower,
    /// Spoils the opponent's next Strike.
    Disrupt,
    /// Removes an Empower or a Disrupt.
    Counter,
    /// Answers a hit.
    React,
    /// Waits face down.
    Trap,
    /// May be accepted.
    Offer,
    /// Invites cooperation.
    Test,
    /// Simply happens.
    Reshape,
}

impl Category {
    pub const ALL: [Self; 10] = [
        Self::Energy,
        Self::Strike,
        Self::Empower,
        Self::Disrupt,
        Self::Counter,
        Self::React,
        Self::Trap,
        Self::Offer,
        Self::Test,
        Self::Reshape,
    ];
}

/// What a card is a changed form of, and the price of the change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Morph {
    /// The card that it replaces.
    pub of: Ref<Card>,
    /// The dungeon's price in Essence.
    #[serde(default)]
    pub essence: u16,
    /// The dungeon's price in World Knowledge.
    #[serde(default)]
    pub knowledge: u16,
    /// The visitor's price in gold.
    #[serde(default)]
    pub gold: u16,
    /// What the visitor gives up for it.
    pub item: Option<Ref<super::Equipment>>,
}
