//! Fights to simulate, and how the `scripted` policy plays them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::campaign::{Campaign, Contract, Situation, Style};
use super::{BossTrait, Deck, Enemy, Faction, Gear, Injury, Intrusion, Item, Loadout, Node, Passive, Row, Trial};
use crate::expr::{Amount, Condition};
use crate::fields::one;
use crate::{Id, Ref, StoryLine, Text};

/// One unit in a fight: a `faction`, a `deck` or an `enemy`, and what it carries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-short" = "enemy"))]
pub struct Fighter {
    /// A unit of this faction, with its passives, abilities and starter deck.
    pub faction: Option<Ref<Faction>>,
    /// A unit that plays this deck, of the deck's faction and level.
    pub deck: Option<Ref<Deck>>,
    /// This enemy.
    pub enemy: Option<Ref<Enemy>>,
    /// Its level, which unlocks abilities and passives. Its deck's by default.
    pub level: Option<u16>,
    /// Where it starts.
    pub row: Option<Row>,
    /// A set of gear that it wears.
    pub loadout: Option<Ref<Loadout>>,
    /// Gear that it wears.
    pub gear: Vec<Ref<Gear>>,
    /// Boss traits that it has.
    pub traits: Vec<Ref<BossTrait>>,
    /// Injuries that it has.
    pub injuries: Vec<Ref<Injury>>,
    /// Further passives that it holds.
    pub passives: Vec<Ref<Passive>>,
    /// Items that it carries. List one twice for two.
    pub items: Vec<Ref<Item>>,
}

/// A squad of enemies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Its units. An enemy's id alone is enough for one.
    #[schemars(length(min = 1))]
    pub enemies: Vec<Fighter>,
    /// The node at which expeditions meet it: `combat`, `elite` or `boss`. None by default.
    pub node: Option<Node>,
    /// Its weight among the encounters of that node, from the campaign's state.
    #[serde(default = "Amount::one")]
    pub weight: Amount,
    /// When it can be met there. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What an expedition tells the player as the fight begins.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub briefing: Vec<StoryLine>,
    /// The problem that it sets the player.
    pub description: Option<Text>,
}

/// A saved fight, expedition or campaign, for `sim` and the editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Matchup {
    pub id: Id,
    /// Its title in reports.
    pub name: Option<Text>,
    /// Whether `sim` runs it when given no matchup.
    #[serde(default)]
    pub default: bool,
    /// The player's squad, for a fight.
    #[serde(default)]
    pub players: Vec<Fighter>,
    /// The opposing squad, as an encounter.
    pub encounter: Option<Ref<Encounter>>,
    /// Opposing units, after any from `encounter`.
    #[serde(default)]
    pub enemies: Vec<Fighter>,
    /// Trials in force.
    #[serde(default)]
    pub trials: Vec<Ref<Trial>>,
    /// Rival intrusions in force.
    #[serde(default)]
    pub intrusions: Vec<Ref<Intrusion>>,
    /// The number of the act, which scales the enemies.
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    pub act: u16,
    /// Which fight of its mission this is.
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    pub wave: u16,
    /// The enemies' max HP and damage, as a percentage of what is written. It evens out a fight that one side always wins.
    #[schemars(range(min = 1))]
    pub strength: Option<u16>,
    /// Play one expedition on this contract, in place of a fight.
    pub contract: Option<Ref<Contract>>,
    /// Play this whole campaign, in place of a fight.
    pub campaign: Option<Ref<Campaign>>,
    /// Who makes the decisions outside fights.
    pub style: Option<Ref<Style>>,
    /// The state to start from. A new campaign's by default.
    pub situation: Option<Ref<Situation>>,
}

impl Matchup {
    /// A plain fight in the first act.
    pub fn of(id: &str, players: Vec<Fighter>, enemies: Vec<Fighter>) -> Self {
        Self {
            id: Id(id.to_owned()),
            name: None,
            default: false,
            players,
            encounter: None,
            enemies,
            trials: Vec::new(),
            intrusions: Vec::new(),
            act: 1,
            wave: 1,
            strength: None,
            contract: None,
            campaign: None,
            style: None,
            situation: None,
        }
    }

    pub fn is_fight(&self) -> bool {
        self.contract.is_none() && self.campaign.is_none()
    }
}

/// How the `scripted` policy plays a hand. Items, then abilities, come first, each by its own `use_if`.
/// It aims at the toughest enemy in reach that it would fell, or else at the one with the least HP.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tactics {
    pub id: Id,
    /// It follows the first rule that finds a playable card, and ends its turn when none does.
    pub rules: Vec<PlayRule>,
    /// A card's worth: it discards the lowest and recalls the highest. At random by default.
    pub keep: Option<Amount>,
}

/// One priority of the `scripted` policy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayRule {
    /// When the rule applies. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Which cards it considers. All by default.
    #[serde(rename = "where")]
    pub cards: Option<Condition>,
    /// It plays the card that scores highest. Later scores break ties, and chance breaks the rest.
    #[serde(default)]
    #[schemars(length(max = 4), extend("x-single" = true))]
    pub best: Vec<Amount>,
}
