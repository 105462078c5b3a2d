//! The campaign's own numbers, its reactions, and the styles that play it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Company, Consequence, GoldPlan, Hook, Service, Shop};
use crate::expedition::{MAX_PLAYERS, Passive};
use crate::expr::{Amount, Condition, Expr};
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
    #[serde(default)]
    pub rival_pronouns: crate::story_text::Pronouns,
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
    #[serde(default)]
    pub company: Company,
    pub board: BoardRules,
    pub expedition: ExpeditionRules,
    pub injuries: InjuryLadder,
    #[serde(default)]
    pub gold_plan: GoldPlan,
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
    /// The share of the enemies' own gold that joins the haul, in percent.
    #[serde(default = "all_of_it")]
    pub loot_percent: Amount,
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

fn all_of_it() -> Amount {
    Amount::of(100)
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

/// What a fight leaves. A knockout is a step up the ladder, and with a serious injury already, that is a grave one.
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
    /// How often a critical hit leaves a minor injury on someone who is not knocked out, out of 100.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub critical_percent: u8,
    /// Below this share of the most HP, a unit is low.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub low_hp: u8,
    /// How often being hit while low leaves a minor injury, out of 100. It is rolled once a fight.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub low_hp_percent: u8,
    /// Whether someone with a serious injury starts each fight in the back row.
    #[serde(default)]
    pub serious_stand_back: bool,
}

/// A point in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// The squad is at the hub, before the board is filled.
    Arrival,
    /// The squad has set out.
    Departure,
    /// `who` has set out. It comes for each of the squad, after `departure`.
    Deployed,
    /// `who` has set out with `other`. It comes both ways round for each pair, after `deployed`.
    Paired,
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
    /// In a fight, `other` has taken a blow for `who`, shielded or healed them, or felled an enemy about to fell them.
    Rescued,
    /// `who` has fallen in a fight, and `other` was the one best able to prevent it.
    LetDown,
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
    /// `who` has reached level `amount`.
    LevelGained,
    /// A vow is made.
    VowMade,
    /// A vow is kept.
    VowKept,
    /// A vow is broken.
    VowBroken,
}

impl Moment {
    /// How many teammates it happens to.
    pub(crate) fn roles(self) -> usize {
        use Moment::*;
        match self {
            Paired | Rescued | LetDown => 2,
            Deployed | Intrusion | Targeted | Stressed | KnockedOut | Injured | Returned | LevelGained => 1,
            _ => 0,
        }
    }

    pub(crate) fn has_amount(self) -> bool {
        matches!(self, Self::Stressed | Self::Injured | Self::Win | Self::LevelGained)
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
    /// Its champion is whoever scores highest, as `who`. They keep their own faction.
    #[serde(default = "Amount::zero")]
    pub champion: Amount,
    /// What a card is worth to it. It drafts the best, puts those above a deck's mean in, and takes those below it out.
    #[serde(default = "usual_card_worth")]
    pub card_worth: Amount,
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
    /// When it retreats in the middle of a fight, asked as each of the squad starts a turn.
    #[serde(default = "Condition::never")]
    pub flee_if: Condition,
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

fn usual_card_worth() -> Amount {
    const WORTH: &str = "(card.damage * 6 + card.armor * 4 + card.healing * 4 + card.stacks * 8 + card.draw * 15 \
                         + card.rank * 6) * 2 / (card.cost + 1)";
    Amount(Expr::new(WORTH))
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
