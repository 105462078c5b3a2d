//! The campaign's own numbers, its reactions, and the styles that play it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Consequence, Hook, Service, Shop};
use crate::expedition::{MAX_PLAYERS, Passive};
use crate::expr::{Amount, Condition};
use crate::{Id, Range, Ref, Text};

/// The numbers that everything outside a fight runs on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// Always `main`: a pack has one.
    #[schemars(with = "String", extend("enum" = [Campaign::ID], "x-id" = true))]
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// What `{rival}` shows.
    pub rival: Text,
    /// Gold at the start.
    pub gold: u16,
    /// Supplies at the start.
    pub supplies: u16,
    /// How many of the roster deploy.
    #[schemars(range(min = 1, max = MAX_PLAYERS))]
    pub squad_size: u8,
    /// The side contracts to win between two missions.
    pub side_contracts: u8,
    /// A campaign still going after this many visits to the hub ends as a `timeout`.
    #[schemars(range(min = 1, max = 1000))]
    pub visit_limit: u16,
    /// The shop at the hub and at Shop nodes.
    pub shop: Option<Ref<Shop>>,
    pub board: BoardRules,
    pub expedition: ExpeditionRules,
    pub injuries: InjuryLadder,
}

impl Campaign {
    pub const ID: &str = "main";
}

/// How the board is filled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardRules {
    /// How many side contracts it has. A rival's takes the place of one.
    #[schemars(range(min = 1, max = 12))]
    pub side_slots: u8,
    /// How many of them answer open hooks, as far as the pack has contracts that can.
    pub resolvers: u8,
    /// A contract's risk score, from `contract.own_risk`, `contract.trait_risk` and the campaign's state.
    pub risk_score: Amount,
    /// What each level of its hook adds to a contract's gold, in percent.
    pub escalation_gold_percent: u8,
    /// The passive that enemies hold on a contract whose hook is at level 2 or more.
    pub escalation_passive: Option<Ref<Passive>>,
}

/// How an expedition runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExpeditionRules {
    /// How many story events it has. Further Event nodes draw incidents.
    pub events: Range,
    /// The gold for each fight won before the boss, in order. The last repeats.
    pub wave_gold: Vec<u16>,
    /// The gold for winning the boss's fight.
    pub boss_gold: u16,
    /// When a table's `heat_trap_percent` applies.
    #[serde(default = "Condition::never")]
    pub high_heat: Condition,
    /// The share of the gold that a retreat keeps, by progress. The last that is reached counts.
    pub retreat_shares: Vec<RetreatShare>,
    /// The share when only the boss is left, in percent.
    #[schemars(range(max = 100))]
    pub retreat_before_boss_percent: u8,
    /// Raised by a retreat that has raised no other hook.
    pub retreat_hook: Ref<Hook>,
    /// The share of the most HP that everyone regains at the hub, in percent.
    #[schemars(range(min = 1, max = 100))]
    pub hub_heal_percent: u8,
}

/// What a retreat keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RetreatShare {
    /// From this many nodes done.
    pub nodes: u8,
    /// The share, out of 100.
    #[schemars(range(max = 100))]
    pub percent: u8,
}

/// What a knockout leaves. With a serious injury already, it is a grave one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InjuryLadder {
    /// With this many minor injuries, the next may be serious, and replace them.
    pub minors: u8,
    /// How often it is, out of 100.
    #[schemars(range(max = 100))]
    pub serious_percent: u8,
    /// How often a retreat turns a serious injury grave, out of 100.
    #[schemars(range(max = 100))]
    pub retreat_grave_percent: u8,
    /// The expeditions to sit out for minor injuries to heal.
    pub minor_rest: u8,
    /// The same for a serious one.
    pub serious_rest: u8,
}

/// A point in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// The squad is at the hub, before the board is filled.
    Arrival,
    /// The squad has set out.
    Departure,
    /// A Combat node is won.
    CombatWon,
    /// An Elite node is won.
    EliteWon,
    /// A Boss node is won.
    BossWon,
    /// A cache is opened, trapped or not.
    CacheOpened,
    /// The squad has stopped to rest.
    Rested,
    /// The rival has intruded. `who` is the target.
    Intrusion,
    /// The rival's target has changed to `who`.
    Targeted,
    /// `who` has gained `amount` of stress in a fight.
    Stressed,
    /// `who` has fallen in a fight, and been injured.
    KnockedOut,
    /// `who` has been injured. `amount` is 1 for minor, 2 for serious and 3 for grave.
    Injured,
    /// A contract is won. `amount` is its own gold.
    Win,
    /// A main contract is won, and the mission's number has gone up.
    MissionWon,
    /// The squad has retreated.
    Retreat,
    /// The squad has been defeated.
    Defeat,
    /// `who` is back from an expedition, however it went.
    Returned,
    /// Everyone is back.
    Homecoming,
    /// A vow is made.
    VowMade,
    /// A vow is kept.
    VowKept,
    /// A vow is broken.
    VowBroken,
}

impl Moment {
    /// Whether it happens to one teammate.
    pub(crate) fn is_personal(self) -> bool {
        matches!(
            self,
            Self::Intrusion | Self::Targeted | Self::Stressed | Self::KnockedOut | Self::Injured | Self::Returned
        )
    }

    pub(crate) fn has_amount(self) -> bool {
        matches!(self, Self::Stressed | Self::Injured | Self::Win)
    }
}

/// Something that the campaign always does at a moment. Those of one moment run in the order listed, before hooks are raised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub id: Id,
    pub when: Moment,
    /// Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What it does.
    pub effects: Vec<Consequence>,
}

/// A simulated player's decisions outside fights. Chance breaks every tie, and `luck` is a fresh roll of 0 to 99.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub id: Id,
    /// Its title in reports.
    pub name: Text,
    /// It takes the contract that scores highest.
    #[serde(default = "Amount::zero")]
    pub contract: Amount,
    /// It deploys those who score highest, as `who`.
    #[serde(default = "Amount::zero")]
    pub deploy: Amount,
    /// Of an event's choices, a trial's rewards and a Rest node's services, it takes the one after which this is highest.
    #[serde(default = "Amount::zero")]
    pub worth: Amount,
    /// When it walks the risk lane.
    #[serde(default = "Condition::never")]
    pub risk_lane_if: Condition,
    /// When it accepts a trial.
    #[serde(default = "Condition::never")]
    pub trial_if: Condition,
    /// When it retreats, asked between nodes.
    #[serde(default = "Condition::never")]
    pub retreat_if: Condition,
    /// When it buys a ware that someone in the squad can use. The counter offer is looked at first.
    #[serde(default = "Condition::never")]
    pub buy_if: Condition,
    /// When it has a shop stocked again, after buying nothing. It does so at most once.
    #[serde(default = "Condition::never")]
    pub reroll_if: Condition,
    /// The services that it takes at the hub, in shops and between nodes, in order.
    #[serde(default)]
    pub services: Vec<ServiceRule>,
    /// How it plays.
    pub description: Option<Text>,
}

/// When a style takes a service. It takes one at most once at each stop, or a personal one once for each teammate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "service"))]
pub struct ServiceRule {
    pub service: Ref<Service>,
    /// Whenever it can, by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
}
