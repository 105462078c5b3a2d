//! Tests that designers write.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::campaign::Rehearsal;
use super::{
    Ability, AnswerRef, BossTrait, CardRef, Enemy, Faction, Fighter, Gear, Injury, Intrusion, Item, Loadout, LocalCard,
    MoveRef, Passive, Row, Status, Trial,
};
use crate::expr::Condition;
use crate::fields::one;
use crate::{Id, Ref};

/// A short fight with known results. Play starts in the first player unit's main phase, and units
/// take turns in listed order, players first, doing only what the steps say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub id: Id,
    /// Cards defined for this scenario alone.
    #[serde(default)]
    pub cards: Vec<LocalCard>,
    /// The player's squad: `player`, `player2` and so on.
    #[serde(default)]
    pub players: Vec<ScenarioUnit>,
    /// The opposing squad: `enemy`, `enemy2` and so on.
    #[serde(default)]
    pub enemies: Vec<ScenarioUnit>,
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
    /// The enemies' max HP and damage, as a percentage of what is written.
    #[schemars(range(min = 1))]
    pub strength: Option<u16>,
    /// Start as a real fight does: opening hands from the draw piles, turns in Speed order, and the
    /// first round's and turn's starts.
    #[serde(default)]
    pub opening: bool,
    /// Results for random events, in order; all must be used. A chance succeeds on a roll at or below
    /// its percent. A pick among several takes the 1-based position, and among weights a number from 1
    /// to their total. Shuffles, and picks with one option, take none.
    #[serde(default)]
    pub rolls: Vec<u32>,
    /// Results for enemies' weighted rolls of their moves, in order; all must be used.
    #[serde(default)]
    pub move_rolls: Vec<u32>,
    /// The new order of each pile that is shuffled, in order; all must be used. Each lists, from the bottom card
    /// up, the 1-based position that the card had in the discard pile. A pile of one card takes none.
    #[serde(default)]
    pub shuffles: Vec<Vec<u32>>,
    /// The answer to each choice that a unit is given, in order; all must be used. Otherwise it takes the first on offer.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub choose: Vec<AnswerRef>,
    /// What the units do.
    #[serde(default)]
    pub steps: Vec<Step>,
    /// Test the campaign, in place of a fight.
    pub campaign: Option<Rehearsal>,
    /// What must hold at the end.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub expect: Vec<Condition>,
}

/// A `faction` or an `enemy`. Set-up runs first, then the numbers given here override it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ScenarioUnit {
    /// A unit of this faction, with its passives and all of its abilities.
    pub faction: Option<Ref<Faction>>,
    /// This enemy.
    pub enemy: Option<Ref<Enemy>>,
    /// Its level. Given, it unlocks passives and locks abilities as in a real fight.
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
    /// Items that it carries.
    pub items: Vec<Ref<Item>>,
    /// Its HP. More than its most raises that too.
    #[schemars(range(min = 1))]
    pub hp: Option<u16>,
    /// Its most HP. It starts with all of it unless `hp` is given.
    #[schemars(range(min = 1))]
    pub max_hp: Option<u16>,
    /// Its Armor.
    pub armor: Option<u16>,
    /// Its Stamina.
    pub stamina: Option<u16>,
    /// Its Mana.
    pub mana: Option<u16>,
    /// Its stacks of each status listed.
    #[schemars(extend("propertyNames" = generator.subschema_for::<Ref<Status>>()))]
    pub statuses: IndexMap<Ref<Status>, u16>,
    /// Its hand.
    pub hand: Vec<CardRef>,
    /// Its draw pile, top first.
    pub draw_pile: Vec<CardRef>,
    /// Its discard pile.
    pub discard_pile: Vec<CardRef>,
}

impl ScenarioUnit {
    /// The unit before its overrides.
    pub fn fighter(&self) -> Fighter {
        Fighter {
            faction: self.faction.clone(),
            deck: None,
            enemy: self.enemy.clone(),
            level: self.level,
            row: self.row,
            loadout: self.loadout.clone(),
            gear: self.gear.clone(),
            traits: self.traits.clone(),
            injuries: self.injuries.clone(),
            passives: self.passives.clone(),
            items: self.items.clone(),
        }
    }
}

/// A step that needs no id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// End the turn, and run the next unit's start of turn.
    EndTurn,
    /// Take the one action that the `scripted` policy would: for an enemy, its next announced move.
    Auto,
    /// Leave the fight with the whole squad.
    Retreat,
}

/// One action by the unit whose turn it is, or a check along the way, or both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-short" = "do"))]
pub struct Step {
    /// Play this card from hand.
    pub play: Option<CardRef>,
    /// Use this ability.
    pub ability: Option<Ref<Ability>>,
    /// Use this item.
    pub item: Option<Ref<Item>>,
    /// Make this move, whatever was announced.
    #[serde(rename = "move")]
    pub enemy_move: Option<MoveRef>,
    #[serde(rename = "do")]
    pub command: Option<Command>,
    /// Who it is aimed at, such as `enemy2`. By default the first opponent in reach, or the first ally.
    pub target: Option<String>,
    /// Which of the hand's copies of that card to play, from 1. The cheapest by default.
    #[schemars(range(min = 1))]
    pub copy: Option<u16>,
    /// The answer to each choice that it asks for.
    #[schemars(extend("x-single" = true))]
    pub choose: Vec<AnswerRef>,
    /// Results for its random events.
    pub rolls: Vec<u32>,
    /// Whether the rules must refuse the action.
    pub refused: bool,
    /// What must hold after it.
    #[schemars(extend("x-single" = true))]
    pub expect: Vec<Condition>,
}
