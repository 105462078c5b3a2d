//! Decks, and the tables that they are held to.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, Category, Side};
use crate::{Id, Ref, Text};

/// How many of each card.
pub type Cards = IndexMap<Ref<Card>, u8>;

/// A room's or a creature's cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Who plays it.
    pub side: Side,
    /// The table that it is held to.
    pub composition: Option<Ref<Composition>>,
    /// The cards that cannot be swapped out.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Ref<Card>>()))]
    pub core: Cards,
    /// The cards that a room can swap out.
    #[serde(default)]
    #[schemars(extend("propertyNames" = generator.subschema_for::<Ref<Card>>()))]
    pub flex: Cards,
}

/// How many cards of each category a sort of deck has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Composition {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// A category that is not listed must be absent.
    pub quotas: Vec<Quota>,
}

/// How many cards of one category.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quota {
    /// Which.
    pub category: Category,
    /// The fewest.
    pub min: u8,
    /// The most.
    pub max: u8,
}
