//! What each effect takes.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Counter, Effect, EffectTemplate, Enemy, Event, Modifier, Status, Trigger};
use crate::Ref;
use crate::expr::{Amount, Condition};
use crate::fields::one;

/// Who an effect lands on. Enemies and allies are as the acting unit sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// The chosen target. In a trigger, the other unit involved.
    #[default]
    Target,
    /// The acting unit.
    #[serde(rename = "self")]
    Own,
    /// Every enemy, in either row.
    AllEnemies,
    /// Every other unit on this side.
    AllAllies,
    /// This unit and its allies.
    Squad,
    /// Every unit in the fight, this one included.
    Everyone,
    /// One enemy at random, in either row.
    RandomEnemy,
    /// One ally at random.
    RandomAlly,
    /// The enemy with the least HP, in either row.
    LowestHpEnemy,
    /// The enemy with the smallest share of its HP left, in either row.
    MostWoundedEnemy,
    /// The ally with the smallest share of its HP left.
    MostWoundedAlly,
}

impl Target {
    pub(super) fn own() -> Self {
        Self::Own
    }
}

/// Where a unit stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Row {
    /// Open to single-target attacks.
    #[default]
    Front,
    /// Safe from most single-target attacks while an ally holds the front.
    Back,
}

/// One or more hits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "amount"))]
pub struct Damage {
    /// The base damage of each hit. 0 is no hit, so it gets no bonus.
    pub amount: Amount,
    /// How many hits. Each is worked out alone.
    #[serde(default = "Amount::one")]
    pub hits: Amount,
    /// How much Armor each hit ignores. `target.armor` ignores all of it.
    #[serde(default = "Amount::zero")]
    pub pierce: Amount,
    /// Who is hit.
    #[serde(default)]
    pub target: Target,
    /// Who deals the hit, with that unit's own modifiers.
    #[serde(default = "Target::own")]
    pub by: Target,
    /// Whether the remaining hits move on to the next enemy in reach when the target falls.
    #[serde(default)]
    pub retarget: bool,
}

/// An amount of something, for the acting unit unless another is named.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "amount"))]
pub struct Quantity {
    /// How much.
    pub amount: Amount,
    /// Who gains or loses it.
    #[serde(default = "Target::own")]
    pub target: Target,
}

/// Stacks of a status.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "status"))]
pub struct Apply {
    /// The status.
    pub status: Ref<Status>,
    /// How many stacks.
    #[serde(default = "Amount::one")]
    pub stacks: Amount,
    /// A total that this effect never raises the status above.
    pub max: Option<Amount>,
    /// Who gets it.
    #[serde(default)]
    pub target: Target,
}

/// Statuses to take away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "status"))]
pub struct Remove {
    /// The status, or several.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub status: Vec<Ref<Status>>,
    /// How many stacks of each. All of them by default.
    pub stacks: Option<Amount>,
    /// Who loses them.
    #[serde(default)]
    pub target: Target,
}

/// Who is rid of every harmful status.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "target"))]
pub struct Cleanse {
    /// Who is cleansed.
    pub target: Target,
}

/// The unit that an effect with no number is done to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "target"))]
pub struct Subject {
    /// The unit, or units.
    pub target: Target,
}

/// `armor`, or the id of a status.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Doubled(#[schemars(extend("x-ref" = "statuses", "x-ref-also" = ["armor"]))] pub String);

impl Doubled {
    /// The status, or `None` for Armor.
    pub fn status(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|id| *id != "armor")
    }
}

/// What to double.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "of"))]
pub struct Double {
    /// `armor`, a status, or several.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub of: Vec<Doubled>,
    /// A total that doubling stops at.
    pub max: Option<Amount>,
    /// Whose.
    #[serde(default)]
    pub target: Target,
}

/// Cards to discard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "amount"))]
pub struct Discard {
    /// How many cards.
    pub amount: Amount,
    /// Whether chance picks them. Otherwise their holder does.
    #[serde(default)]
    pub random: bool,
    /// Who discards.
    #[serde(default = "Target::own")]
    pub target: Target,
}

/// A change of row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "row"))]
pub struct MoveTo {
    /// The row to stand in.
    pub row: Row,
    /// Who moves.
    #[serde(default = "Target::own")]
    pub target: Target,
}

/// The other unit involved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "target"))]
pub struct Partner {
    /// The other unit, or units.
    pub target: Target,
}

/// Which card a grant is tied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PickCard {
    /// One card in hand, at random.
    RandomInHand,
    /// One card of the whole deck, at random.
    RandomInDeck,
}

/// Modifiers and triggers that a unit holds for a while. Several grants stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    /// It is in force at once, and through this many more of the holder's turns. 0 is this turn only.
    /// Left out, it lasts the fight.
    pub turns: Option<Amount>,
    /// It ends early, once this has next happened to the holder.
    pub until: Option<Event>,
    /// Ties it to one card: its modifiers and triggers apply to that card alone.
    pub card: Option<PickCard>,
    /// Who holds it.
    #[serde(default = "Target::own")]
    pub target: Target,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

/// Reinforcements.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "enemy"))]
pub struct Summon {
    /// Who arrives. It acts last in each round.
    pub enemy: Ref<Enemy>,
    /// The HP and the max HP that each arrives with, in place of its own.
    pub hp: Option<Amount>,
    /// How many.
    #[serde(default = "Amount::one")]
    pub count: Amount,
}

/// A change to a counter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "counter"))]
pub struct Count {
    /// The counter.
    pub counter: Ref<Counter>,
    /// What to add.
    #[serde(default = "Amount::one")]
    pub add: Amount,
    /// A new value, used instead of adding.
    pub set: Option<Amount>,
    /// Whose counter.
    #[serde(default = "Target::own")]
    pub target: Target,
}

/// Effects that depend on a condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    /// Choose what happens by a condition.
    #[serde(rename = "if")]
    pub condition: Condition,
    /// What happens when the condition holds.
    pub then: Vec<Effect>,
    /// What happens when it does not.
    #[serde(rename = "else", default)]
    pub otherwise: Vec<Effect>,
}

/// Effects that depend on a roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    /// How often, out of 100.
    pub percent: Amount,
    /// What happens then.
    pub effects: Vec<Effect>,
}

/// One of the things that may happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OneOf {
    /// Its odds against the others.
    #[serde(default = "one")]
    pub weight: u16,
    /// What happens if it is picked.
    pub effects: Vec<Effect>,
}

/// Effects that run several times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    /// How many times.
    pub times: Amount,
    /// What happens each time.
    pub effects: Vec<Effect>,
}

/// Effects that run once for each unit picked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ForEach {
    /// The units.
    pub target: Target,
    /// What happens, with each of them in turn as `target`.
    pub effects: Vec<Effect>,
}

/// A call of an effect template.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "template"))]
pub struct Use {
    /// The template.
    pub template: Ref<EffectTemplate>,
    /// A number for each of its parameters, worked out before it starts.
    #[serde(default)]
    pub with: IndexMap<String, Amount>,
}
