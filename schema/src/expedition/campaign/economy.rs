//! What gold and supplies buy.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Consequence;
use crate::expedition::{GearRarity, Slot, Tag};
use crate::expr::{Amount, Condition};
use crate::{Id, Ref, Text};

/// Where a service is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// At the hub.
    Hub,
    /// In each shop, as long as there is a slot for it.
    Shop,
    /// Between two nodes. One can be taken each time.
    Trail,
    /// At a Rest node. At most one is taken.
    Rest,
}

/// Something that the player can have done: a treatment, a rest, an upgrade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Service {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// Where it is on offer.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub at: Vec<Venue>,
    /// Whether it is for one teammate, `who`.
    #[serde(default)]
    pub personal: bool,
    /// When it is on offer. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// The gold that it costs.
    #[serde(default = "Amount::zero")]
    pub price: Amount,
    /// The supplies that it uses.
    #[serde(default)]
    pub supplies: u16,
    /// What it does.
    pub effects: Vec<Consequence>,
    /// What the player is told.
    pub description: Option<Text>,
}

/// How a shop is stocked: gear, cards, items, services and one counter offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// How many pieces of gear.
    pub gear: u8,
    /// How many cards.
    pub cards: u8,
    /// When it sells cards. Always by default.
    pub cards_if: Option<Condition>,
    /// How many items, of those that have a price.
    #[serde(default)]
    pub items: u8,
    /// How many services.
    pub services: u8,
    /// What a card costs, by rarity. Other rarities are not sold.
    #[schemars(extend("propertyNames" = generator.subschema_for::<GearRarity>()))]
    pub card_prices: IndexMap<GearRarity, u16>,
    /// What stocking it again costs.
    pub reroll_price: u16,
    pub pools: ShopPools,
    /// The weight of each gear slot.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Slot>()))]
    #[schemars(with = "IndexMap<String, u16>")]
    pub slot_weights: IndexMap<Slot, u16>,
    /// What a slot's weight is multiplied by while one of the squad has nothing in it, in percent.
    pub empty_slot_percent: u16,
    /// What the squad can have too much of.
    #[serde(default)]
    pub surpluses: Vec<Surplus>,
    /// The gates of each act, in order. The last serves for any later act.
    #[schemars(length(min = 1))]
    pub acts: Vec<ShopAct>,
    pub counter_offer: CounterOffer,
}

/// The weights of the pools that each card and piece of gear is drawn from. An empty pool gives way to `normal`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShopPools {
    /// Anything.
    pub normal: u16,
    /// What answers the traits of the boss ahead.
    pub counters: u16,
    /// What answers the open hooks.
    pub condition: u16,
}

/// Less of a kind of gear, for a squad that has plenty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Surplus {
    /// The counter tags that are counted on the squad's gear.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub tags: Vec<Ref<Tag>>,
    /// How many pieces are too many.
    pub pieces: u8,
    /// The slot whose weight drops. Left out, gear with those tags is held back.
    pub slot: Option<Slot>,
    /// What the weight is multiplied by, in percent.
    pub percent: u16,
}

/// What one act's shops may hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShopAct {
    /// The weight of each rarity. Others are not sold.
    #[schemars(extend("propertyNames" = generator.subschema_for::<GearRarity>()))]
    pub rarities: IndexMap<GearRarity, u16>,
    /// The most accessories among the gear.
    pub accessories: u8,
}

/// The slot that always holds a counter. It is an accessory only if the squad wears none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CounterOffer {
    /// After this many shops in a row with no answer to the boss ahead, it answers the threat that is least covered.
    pub dry_shops: u8,
    /// When it may be epic in an act that sells none.
    #[serde(default = "Condition::never")]
    pub rescue_if: Condition,
    /// How often it then is, out of 100.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub rescue_percent: u8,
}
