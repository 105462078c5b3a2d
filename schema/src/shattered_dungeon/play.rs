//! What a card of each category does.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bonus, CardType, Category, Effect, Keywords, Portion, Resource};
use crate::expr::Condition;
use crate::fields::one;

/// A card's category, with its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    /// Make Energy.
    Energy(Energy),
    /// Deal damage, on a contested roll.
    Strike(Strike),
    /// Improve your next Strike.
    Empower(Empower),
    /// Spoil the opponent's next Strike.
    Disrupt(Disrupt),
    /// Remove the opponent's newest Empower, or else the newest Disrupt on you.
    Counter(Counter),
    /// Answer a Strike that hits you, with a contested roll.
    React(React),
    /// Wait face down for a cue.
    Trap(Trap),
    /// Offer something, which the opponent may accept.
    Offer(Offer),
    /// Invite the opponent to cooperate.
    Test(Test),
    /// Change things, with no contest.
    Reshape(Reshape),
}

impl Play {
    pub fn category(&self) -> Category {
        match self {
            Self::Energy(_) => Category::Energy,
            Self::Strike(_) => Category::Strike,
            Self::Empower(_) => Category::Empower,
            Self::Disrupt(_) => Category::Disrupt,
            Self::Counter(_) => Category::Counter,
            Self::React(_) => Category::React,
            Self::Trap(_) => Category::Trap,
            Self::Offer(_) => Category::Offer,
            Self::Test(_) => Category::Test,
            Self::Reshape(_) => Category::Reshape,
        }
    }

    pub fn effects(&self) -> &[Effect] {
        match self {
            Self::Energy(Energy { effects, .. })
            | Self::Strike(Strike { effects, .. })
            | Self::Empower(Empower { effects, .. })
            | Self::Disrupt(Disrupt { effects, .. })
            | Self::Counter(Counter { effects, .. })
            | Self::React(React { effects, .. })
            | Self::Trap(Trap { effects, .. })
            | Self::Offer(Offer { effects })
            | Self::Test(Test { effects, .. })
            | Self::Reshape(Reshape { effects }) => effects,
        }
    }
}

/// An Energy card. One that adds to the pool stays in play for the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "kind"))]
pub struct Energy {
    /// How it makes Energy.
    pub kind: EnergyKind,
    /// How much.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 9))]
    pub amount: u16,
    /// The type that an Attune makes cheaper. The card's own by default.
    pub attunes: Option<CardType>,
    /// When a Siphon's Energy is permanent.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What else it does.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// How an Energy card works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EnergyKind {
    /// Adds to the pool.
    Standard,
    /// Gives Energy for this round alone.
    Surge,
    /// Adds to the pool, and your next card of one type this round costs 1 less.
    Attune,
    /// Adds to the pool if its condition holds, and otherwise gives Energy for this round.
    Siphon,
}

/// Damage on a contested roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    /// Its damage on a Strong hit.
    #[schemars(range(max = 99))]
    pub power: u16,
    /// One of the opponent's reducers.
    pub target: Resource,
    /// What else it does.
    #[serde(default)]
    pub keywords: Keywords,
    /// Its triggers.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub bonuses: Vec<Bonus>,
    /// What you lose to play it.
    pub self_cost: Option<Portion>,
    /// What happens on a hit.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// It waits for your next Strike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Empower {
    /// Roll three dice, and keep the best two.
    #[serde(default)]
    pub advantage: bool,
    /// Added to its power.
    #[serde(default)]
    #[schemars(range(max = 99))]
    pub power: u16,
    /// Added to its keywords.
    #[serde(default)]
    pub keywords: Keywords,
    /// What happens at once.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// It waits for the opponent's next Strike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Disrupt {
    /// They roll three dice, and keep the worst two.
    #[serde(default)]
    pub disadvantage: bool,
    /// What they lose when they Strike.
    pub thorns: Option<Portion>,
    /// That Strike loses its keywords.
    #[serde(default)]
    pub strip: bool,
    /// That Strike hits any of your reducers.
    #[serde(default)]
    pub randomize: bool,
    /// Their next restoration gives half.
    #[serde(default)]
    pub weakens_restoration: bool,
    /// What happens at once.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// It removes the opponent's newest Empower, or else the newest Disrupt on you.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    /// What the opponent loses in any case.
    pub chip: Option<Portion>,
    /// Added to the chip if an Empower is removed.
    #[serde(default)]
    pub punish: u16,
    /// A removed Empower becomes yours.
    #[serde(default)]
    pub steal: bool,
    /// Their next restoration fails.
    #[serde(default)]
    pub blocks_restoration: bool,
    /// What happens if something is removed.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// Played when a Strike hits you.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct React {
    /// The damage that it stops on a Strong roll.
    #[schemars(range(max = 99))]
    pub power: u16,
    /// Its triggers.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub bonuses: Vec<Bonus>,
    /// On the best tier, the attacker loses what it stopped.
    #[serde(default)]
    pub reflect: bool,
    /// What happens however the roll goes, before the damage.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// It lies face down until its cue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// What springs it.
    pub cue: Cue,
    /// What it then does.
    #[schemars(length(min = 1))]
    pub effects: Vec<Effect>,
}

/// What springs a Trap. It springs before the opponent's card resolves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// The opponent plays a Strike.
    Strike,
    /// The opponent plays an Empower.
    Empower,
    /// The opponent plays a Disrupt.
    Disrupt,
    /// The opponent plays a Counter.
    Counter,
    /// The opponent plays a Reshape.
    Reshape,
    /// The opponent plays a Test.
    Test,
    /// The opponent plays an Offer.
    Offer,
    /// The opponent accepts your Offer.
    AcceptedOffer,
}

/// Refused, it costs you some of your promoter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// What happens if it is accepted.
    #[schemars(length(min = 1))]
    pub effects: Vec<Effect>,
}

/// If the opponent defects, both promoters crash, and its next Strike is stronger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Test {
    /// The Trust and the Rapport that cooperation gives.
    pub reward: u16,
    /// What cooperation costs you.
    pub exposure: Portion,
    /// What else cooperation does.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// It has no contest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reshape {
    /// What happens.
    #[schemars(length(min = 1))]
    pub effects: Vec<Effect>,
}
