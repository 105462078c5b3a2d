//! Contracts, and the hooks that they answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Consequence, Moment};
use crate::expedition::{BossTrait, Encounter, NodeTable, Tag};
use crate::expr::{Amount, Condition};
use crate::{Id, Ref, StoryLine, Text};

/// The level at which a hook stops escalating.
pub const MAX_ESCALATION: u8 = 3;

/// What a hook or a service is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// The campaign as a whole.
    #[default]
    Campaign,
    /// One teammate, `who`.
    Teammate,
    /// Two teammates, `who` and `other`.
    Pair,
    /// A vow.
    Vow,
}

impl Subject {
    /// How many teammates it names.
    pub fn roles(self) -> usize {
        match self {
            Self::Campaign | Self::Vow => 0,
            Self::Teammate => 1,
            Self::Pair => 2,
        }
    }
}

/// An unresolved consequence. The board offers contracts for it, and it escalates at each visit that ignores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub id: Id,
    /// How it is shown.
    pub name: Text,
    /// What has happened.
    pub description: Option<Text>,
    #[serde(default)]
    pub about: Subject,
    /// What raises it, beside `raise_hook`.
    #[serde(default)]
    pub raised: Vec<HookTrigger>,
    /// At the hub, it is resolved as soon as this holds.
    pub resolved_if: Option<Condition>,
    /// What a `convert` turns it into.
    pub converts_to: Option<Ref<Hook>>,
    /// Whether a contract may `suppress` it.
    #[serde(default)]
    pub suppressible: bool,
    /// The line that the board shows under a contract for it.
    pub line: Option<StoryLine>,
    /// The counter tags that the shop leans toward while it is open.
    #[serde(default)]
    pub shop_tags: Vec<Ref<Tag>>,
    /// From level 1, the warning that its contracts gain.
    pub risk_tag: Option<Ref<Tag>>,
    /// From level 2, what happens at each departure.
    #[serde(default)]
    pub penalty: Vec<Consequence>,
    /// At level 3, what happens each time that it is ignored.
    #[serde(default)]
    pub breaking_point: Vec<Consequence>,
}

/// A moment that raises a hook, for each subject that the condition holds of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "when"))]
pub struct HookTrigger {
    pub when: Moment,
    /// Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
}

/// How a contract comes to be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Offering {
    /// As a mission of the spine, until it is won.
    Main,
    /// Only to answer a hook, or when nothing else is left.
    Resolver,
    /// To answer a hook, or to build the squad up.
    Enabler,
    /// To answer a hook, or as the board's gamble.
    Wildcard,
    /// Only to answer a hook at level 3.
    HardResolver,
    /// In place of a side contract, whenever its condition holds.
    Rival,
}

/// What winning does to a hook.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResolveMode {
    /// It is gone.
    #[default]
    Full,
    /// It drops a level.
    Partial,
    /// It becomes what its `converts_to` names, at level 0.
    Convert,
    /// It is hidden for one visit.
    Suppress,
}

/// A hook that a contract answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "hook"))]
pub struct Resolution {
    pub hook: Ref<Hook>,
    #[serde(default)]
    pub mode: ResolveMode,
}

/// What a retreat or a defeat does to the hooks that a contract was for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// They rise a level.
    #[default]
    Escalate,
    /// They become the `follow_up`.
    Mutate,
    /// They stay, and the `follow_up` is raised too.
    CreateNewHook,
}

/// What the terminal says of a contract. One line of each list is picked at random.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ContractLines {
    /// On the board.
    #[schemars(extend("x-single" = true))]
    pub offer: Vec<StoryLine>,
    /// After a win.
    #[schemars(extend("x-single" = true))]
    pub win: Vec<StoryLine>,
    /// After a retreat.
    #[schemars(extend("x-single" = true))]
    pub retreat: Vec<StoryLine>,
    /// After a defeat.
    #[schemars(extend("x-single" = true))]
    pub defeat: Vec<StoryLine>,
}

/// A job on the board. `who` and `other` are those that its hook is about, or else two of the roster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Contract {
    pub id: Id,
    /// Its title.
    pub name: Text,
    pub offered: Offering,
    /// For a main contract, its place in the spine, from 1.
    #[schemars(range(min = 1))]
    pub mission: Option<u16>,
    /// When it can be offered. Always by default. Of several main contracts for one mission, one that holds is drawn.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Its weight among the contracts for its slot.
    #[serde(default = "Amount::one")]
    pub weight: Amount,
    /// What its map is rolled from.
    pub table: Ref<NodeTable>,
    /// Its fights before the last, in order. Any further ones are drawn from the encounters for their nodes.
    #[serde(default)]
    pub waves: Vec<Ref<Encounter>>,
    /// Its last fight. By default, one of the encounters for `boss` nodes that has been met least.
    pub boss: Option<Ref<Encounter>>,
    /// Traits that its boss always has.
    #[serde(default)]
    pub traits: Vec<Ref<BossTrait>>,
    /// How many more are drawn at random.
    #[serde(default = "Amount::zero")]
    pub random_traits: Amount,
    /// Its own part of the risk score.
    #[serde(default)]
    pub risk: u16,
    /// What it pays for a win.
    #[serde(default = "Amount::zero")]
    pub gold: Amount,
    /// Its warnings, beside those of its boss's traits.
    #[serde(default)]
    pub risk_tags: Vec<Ref<Tag>>,
    /// What it promises.
    #[serde(default)]
    pub reward_tags: Vec<Ref<Tag>>,
    /// Whether `who` and `other` must go along, unless they have to sit out.
    #[serde(default)]
    pub deploys_cast: bool,
    /// The hooks that it answers.
    #[serde(default)]
    pub resolves: Vec<Resolution>,
    #[serde(default)]
    pub failure: Failure,
    /// The hook that `mutate` and `create_new_hook` lead to.
    pub follow_up: Option<Ref<Hook>>,
    pub lines: ContractLines,
    /// What happens when it is posted.
    #[serde(default)]
    pub on_offer: Vec<Consequence>,
    /// What happens when it is taken.
    #[serde(default)]
    pub on_start: Vec<Consequence>,
    /// What happens after a win.
    #[serde(default)]
    pub on_win: Vec<Consequence>,
    /// What happens after a retreat or a defeat.
    #[serde(default)]
    pub on_fail: Vec<Consequence>,
    /// What happens when it was on the board and another was taken.
    #[serde(default)]
    pub on_ignore: Vec<Consequence>,
}
