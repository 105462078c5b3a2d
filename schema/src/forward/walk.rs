//! Who walks, where, and with which dice.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Card;
use super::card::DieFace;
use crate::expr::Words;
use crate::{Art, Id, Ref, RulesText, Text};

/// The player, with the rules that belong to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// HP at the start, and at most.
    #[schemars(range(min = 1, max = 999))]
    pub hp: u16,
    /// Lux at the start.
    #[serde(default)]
    pub lux: u16,
    /// The most Lux that can be held.
    pub max_lux: u16,
    /// How much equipment can be worn.
    #[schemars(range(max = 8))]
    pub equipment_slots: u8,
    /// How many items can be carried.
    #[schemars(range(max = 8))]
    pub item_slots: u8,
    /// How many dice are rolled in a fight, of which one is used.
    #[schemars(range(min = 1, max = 8))]
    pub dice: u8,
    /// What each roll does.
    pub table: Ref<DiceTable>,
    /// Whether Lux can be spent without equipment that unlocks it.
    #[serde(default)]
    pub lux_is_free: bool,
    /// The HP that one Lux restores.
    pub lux_heal: u16,
    /// How many cards one Lux shows, and lets be shuffled away. With 0 there is no Peek.
    #[schemars(range(max = 5))]
    pub peek: u8,
    /// Between cards, `scripted` heals while HP is this or less.
    pub heals_at: u16,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// What each roll of a die does in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DiceTable {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// For the rolls 1 to 6.
    #[schemars(length(min = 6, max = 6))]
    pub faces: Vec<DieFace>,
}

/// A deck to get through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Location {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// How many of each card.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Ref<Card>>()))]
    pub cards: IndexMap<Ref<Card>, u8>,
    /// How many lie face down to choose from.
    #[schemars(range(min = 1, max = 5))]
    pub lineup: u8,
    /// What its enemies' rolls do.
    pub table: Ref<DiceTable>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// One walk through a location.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Who walks.
    pub hero: Ref<Hero>,
    /// Where.
    pub location: Ref<Location>,
    /// Equipment and items held from the start. Each is taken out of the deck.
    #[serde(default)]
    pub carried: Vec<Ref<Card>>,
    /// Cards to shuffle in.
    #[serde(default)]
    pub cards: Vec<Ref<Card>>,
    /// Cards that are sure to be among the first `within` of the deck.
    #[serde(default)]
    pub early: Vec<Ref<Card>>,
    #[serde(default = "five")]
    /// How near the top the `early` cards are.
    #[schemars(range(min = 1))]
    pub within: u8,
    /// The whole deck, from the top, in place of the location's.
    #[serde(default)]
    pub stack: Vec<Ref<Card>>,
}

fn five() -> u8 {
    5
}

/// What the hero can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    /// Flip the face-down card `at` a place.
    Flip,
    /// Spend 1 Lux to heal.
    Heal,
    /// Spend 1 Lux to see the cards `at` some places.
    Peek,
    /// After a Peek, replace the cards `at` some places, or none.
    Shuffle,
    /// Use an item, named by `with`.
    Use,
    /// In a fight, use the die `at` a place.
    Pick,
    /// Spend 1 Lux to roll the die `at` a place again, or a failure in a challenge.
    Reroll,
    /// Take the option `at` a place.
    Choose,
    /// With every slot full, drop what `with` names for the new card.
    Swap,
    /// Take a failure, or leave a card that does not fit.
    Accept,
}

impl crate::tabletop::Setup for Setup {
    type Verb = Verb;
    type Piece = Card;

    const OUTCOMES: Words = &[
        ("win", "Every card is resolved, with HP left."),
        ("loss", "HP reaches 0."),
        ("timeout", "A fight cannot end."),
    ];
    const METRICS: Words = &[
        ("ending_hp", "HP at the end, in the runs that are won."),
        ("damage_taken", "All damage, even past the last HP."),
        ("healing", "The HP regained."),
        ("lux_spent", "The Lux spent."),
        ("rerolls", "The rerolls bought."),
        ("peeks", "The Peeks bought."),
    ];
}
