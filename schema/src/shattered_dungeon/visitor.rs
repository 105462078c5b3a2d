//! Creatures and parties.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CardType, Cards, Deck, Equipment, Profile};
use crate::{Art, Id, Ref, RulesText, Text};

/// A creature, which has `vitality` and a `deck`, or a party, which has `members`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Visitor {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// A creature's Vitality.
    #[schemars(range(min = 1, max = 999))]
    pub vitality: Option<u16>,
    /// Its Resolve, to which members add.
    #[serde(default)]
    #[schemars(range(max = 999))]
    pub resolve: u16,
    /// Its Nerve, to which members add.
    #[serde(default)]
    #[schemars(range(max = 999))]
    pub nerve: u16,
    /// Its Trust as the run starts.
    #[serde(default)]
    pub trust: u16,
    /// Added to its rolls.
    #[serde(default)]
    pub modifiers: Modifiers,
    /// A creature's cards.
    pub deck: Option<Ref<Deck>>,
    /// A party's four members.
    #[serde(default)]
    #[schemars(length(max = 4))]
    pub members: Vec<Ref<Member>>,
    /// How `scripted` plays it.
    pub profile: Ref<Profile>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// One of a party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Its own Vitality.
    #[schemars(range(min = 1, max = 999))]
    pub vitality: u16,
    /// Added to the party's Resolve.
    #[schemars(range(max = 999))]
    pub resolve: u16,
    /// Added to the party's Nerve.
    #[schemars(range(max = 999))]
    pub nerve: u16,
    /// Its share of the party's deck.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Ref<super::Card>>()))]
    pub cards: Cards,
    /// One piece for each slot at most. It works while the member stands.
    #[serde(default)]
    pub equipment: Vec<Ref<Equipment>>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// What a side adds to a roll, by the type of the card being contested.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifiers {
    /// For a Physical card.
    #[serde(default)]
    pub physical: i8,
    /// For an Environmental card.
    #[serde(default)]
    pub environmental: i8,
    /// For a Social card.
    #[serde(default)]
    pub social: i8,
    /// For a Mystical card.
    #[serde(default)]
    pub mystical: i8,
}

impl Modifiers {
    pub fn of(&self, card_type: CardType) -> i32 {
        let modifier = match card_type {
            CardType::Physical => self.physical,
            CardType::Environmental => self.environmental,
            CardType::Social => self.social,
            CardType::Mystical => self.mystical,
        };
        modifier.into()
    }
}
