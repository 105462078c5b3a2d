//! Campaign states that are set by hand, and scenarios that start from them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Contract, Moment, Service, StoryEvent, Teammate};
use crate::expedition::{Card, Encounter, Gear};
use crate::expr::{Condition, Node, Op, Term};
use crate::{Id, Ref, Text};

/// A campaign's state, for previews and simulations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// How it differs from a new campaign, as in `kira.stress == 7`, `kira.has.grief` or `not kira.deployed`.
    #[serde(default)]
    pub given: Vec<Condition>,
}

/// The name that an item of `given` sets, and its value.
pub fn given_value(term: &Term) -> Option<(&str, i32)> {
    let (named, value) = match &term.node {
        Node::Binary(Op::Equal, left, right) => (&**left, right.evaluate(&|_| None)?),
        Node::Not(inner) => (&**inner, 0),
        _ => (term, 1),
    };
    if let Node::Name(name) = &named.node { Some((name, value)) } else { None }
}

/// A stretch of campaign with no fights in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rehearsal {
    /// The state to start from. A new campaign's by default.
    pub situation: Option<Ref<Situation>>,
    /// What is set on top of that, as in `kira.stress == 7` or `kira.has.grief`.
    pub given: Vec<Condition>,
    /// What happens.
    pub steps: Vec<RehearsalStep>,
}

/// How an expedition ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// The boss is beaten.
    Win,
    /// The squad turns back.
    Retreat,
    /// The squad falls.
    Defeat,
}

/// A step that needs no id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StepCommand {
    /// Arrive at the hub, and fill the board.
    Arrive,
    /// Pick the last boss's variants.
    Finale,
}

/// One action, or a check along the way, or both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-short" = "do"))]
pub struct RehearsalStep {
    #[serde(rename = "do")]
    pub command: Option<StepCommand>,
    /// Set out on this contract, whether or not it is on the board. Hooks that it does not answer are ignored.
    pub take: Option<Ref<Contract>>,
    /// End the expedition this way. `step` and `haul` can be `given` first.
    pub finish: Option<Finish>,
    /// Play this event, whether or not it is eligible.
    pub event: Option<Ref<StoryEvent>>,
    /// Play this sequel, with the cast that it was called for. It is refused if it could not come now.
    pub sequel: Option<Ref<StoryEvent>>,
    /// Buy this service.
    pub service: Option<Ref<Service>>,
    /// Knock this teammate out.
    pub knock_out: Option<Ref<Teammate>>,
    /// Have this teammate take a critical hit, and stay standing.
    pub critical_hit: Option<Ref<Teammate>>,
    /// Have this teammate be hit at the HP that they have now, and stay standing.
    pub hit: Option<Ref<Teammate>>,
    /// Count this encounter as fought.
    pub meet: Option<Ref<Encounter>>,
    /// Move a copy of this card from the collection to the deck of `cast`.
    pub add_card: Option<Ref<Card>>,
    /// Move one back.
    pub stow_card: Option<Ref<Card>>,
    /// Have `cast` put on this piece from the collection.
    pub equip: Option<Ref<Gear>>,
    /// Let this moment come, with its reactions and hooks.
    pub moment: Option<Moment>,
    /// The moment's number.
    pub amount: u16,
    /// Whether the service, the choice or the change of kit must be refused.
    pub refused: bool,
    /// Who plays the roles of the event, the service or the moment.
    #[schemars(extend("x-single" = true))]
    pub cast: Vec<Ref<Teammate>>,
    /// The event's choice, counted from 1.
    #[schemars(range(min = 1))]
    pub choice: Option<u8>,
    /// The choices at the beats that follow, in order.
    #[schemars(extend("x-single" = true))]
    pub then: Vec<u8>,
    /// What the player takes from each draft, upgrade or removal that the action brings, in order, counted from 1. The
    /// first by default.
    pub picks: Vec<u8>,
    /// What is set before the action.
    #[schemars(extend("x-single" = true))]
    pub given: Vec<Condition>,
    /// Results for its chances, in order; all must be used. One succeeds on a roll at or below its percent. With
    /// none left, only a certainty does.
    pub rolls: Vec<u8>,
    /// What must hold after it.
    #[schemars(extend("x-single" = true))]
    pub expect: Vec<Condition>,
}
