//! The fixed numbers, the formulas and the rewards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::expr::Amount;
use crate::tabletop::SettingsId;
use crate::{Range, Text};

/// The rules' own numbers. In a formula, `self` is whoever plays the card, or else the dungeon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Always `rules`.
    pub id: SettingsId,
    /// The cards in an opening hand.
    #[schemars(range(min = 1, max = 20))]
    pub hand: u8,
    /// The fewest Energy cards that one is kept with.
    pub hand_energy: u8,
    /// The fewest action cards that one is kept with.
    pub hand_actions: u8,
    /// How often it is dealt again. After that, cards are traded with the draw pile until it has enough.
    #[schemars(range(max = 20))]
    pub mulligans: u8,
    /// The cards drawn as a round ends.
    #[schemars(range(max = 20))]
    pub draw: u8,
    /// More are then drawn up to this.
    #[schemars(range(max = 20))]
    pub least_hand: u8,
    /// The permanent Energy at the start of each room.
    pub pool: u8,
    /// What a contested roll's margin means, from best to worst.
    #[schemars(length(min = 1))]
    pub tiers: Vec<RollTier>,
    /// What a tier with `rallies` restores to the attacker's lowest reducer.
    pub rally: u16,
    /// The most that Drain restores.
    pub drain_cap: u16,
    /// The chance that an Offer is accepted, in percent.
    pub offer_chance: Amount,
    /// What a refusal takes from the offerer's promoter.
    pub refusal_cost: u16,
    /// The chance that a Test is met with cooperation, in percent.
    pub cooperation_chance: Amount,
    /// The Empower that a defector gains.
    #[schemars(range(max = 99))]
    pub defection_power: u16,
    /// A Strike is a betrayal if the opponent's promoter is above this.
    pub betrayal_above: u16,
    /// The share of each promoter that a betrayal or a defection takes, rounded up.
    #[schemars(range(max = 100))]
    pub crash_percent: u16,
    /// The most that each promoter rises in a round.
    pub promoter_cap: u16,
    /// The Trust and the Rapport that make a Bond.
    #[schemars(range(min = 1))]
    pub bond: u16,
    /// Taken off the visitor's Trust as the run starts.
    pub suspicion: Amount,
    /// What each side's primary reducer loses as a round starts.
    pub escalation: Amount,
    /// The visitor survives a room after this many.
    #[schemars(range(min = 1, max = 200))]
    pub max_rounds: u16,
    /// A visitor can flee while its `health` is this or less.
    #[schemars(range(max = 100))]
    pub flee_percent: u16,
    /// The Resolve and the Nerve lost when one member is down, when two are, and so on.
    #[schemars(length(min = 1))]
    pub morale_losses: Vec<u16>,
    /// How many members down make a Kill.
    #[schemars(range(min = 1, max = 4))]
    pub kill_knockouts: u8,
    /// The Vitality that a member who is down has in the next room, rounded up.
    #[schemars(range(min = 1, max = 100))]
    pub recovery_percent: u16,
    /// What each way for a room to end pays.
    pub rewards: Vec<Reward>,
    /// The most Essence, and the most World Knowledge, from one room.
    pub reward_cap: u16,
    /// The share of its gold that a visitor who flees keeps.
    #[schemars(range(max = 100))]
    pub fled_gold_percent: u16,
    /// What `validate` holds decks to.
    pub limits: Limits,
}

/// One band of margins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RollTier {
    /// What players call it.
    pub name: Text,
    /// The least margin for it. The last needs none.
    pub margin: Option<i8>,
    /// The share of its power that a Strike deals, or a React stops, rounded up.
    #[schemars(range(max = 1000))]
    pub attack_percent: u16,
    /// The share that the attacker's primary reducer loses, rounded down.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub backlash_percent: u16,
    /// Whether the attacker rallies.
    #[serde(default)]
    pub rallies: bool,
}

/// What a room pays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    /// How it ended.
    pub outcome: Outcome,
    /// For the dungeon.
    pub essence: Amount,
    /// For the dungeon.
    pub knowledge: Amount,
    /// For the visitor.
    pub gold: Amount,
    #[serde(default = "crate::tabletop::hundred")]
    /// The share of its gold from earlier rooms that the visitor keeps.
    #[schemars(range(max = 100))]
    pub kept_percent: u16,
}

/// The limits on decks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// The cards in a deck.
    pub deck_size: Range,
    /// The core cards in a dungeon's deck.
    pub core: Range,
    /// Its flex cards.
    pub flex: Range,
    /// The fewest Energy cards in a deck, after any swaps.
    pub deck_energy: u8,
    /// The cards that a member brings.
    pub member_cards: Range,
    /// The fewest Energy cards among them.
    pub member_energy: u8,
    /// The members in a party.
    pub party_size: u8,
    /// The fewest Energy cards in a party's deck.
    pub party_energy: u8,
}
