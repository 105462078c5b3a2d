//! Enemies, their moves and loot, and the acts that scale them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CardRef, Effect, FactionOrNeutral, GearRarity, LocalCard, Modifier, Passive, Row, Slot, Tactics, Trigger};
use crate::expr::{Condition, Natural};
use crate::{Art, Id, Range, Ref, RulesText, Text};

/// How dangerous an enemy is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    /// Exists only to be summoned.
    Minion,
    /// Rank and file.
    #[default]
    Common,
    /// A mini-boss.
    Elite,
    /// Ends an expedition.
    Boss,
}

/// The id of one of the enemy's moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct MoveRef(#[schemars(extend("x-ref" = "moves"))] pub String);

/// An opponent. It makes announced moves, or else plays a deck of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    #[serde(default)]
    pub tier: Tier,
    /// Its allegiance. It gets no passive from this.
    #[serde(default)]
    pub faction: FactionOrNeutral,
    /// The most HP.
    #[schemars(range(min = 1))]
    pub hp: u16,
    /// With this, its HP is rolled for each fight: any number from `hp` up to this, each as likely.
    pub hp_up_to: Option<u16>,
    /// Armor at the start of the fight.
    #[serde(default)]
    pub armor: u16,
    /// The fastest unit acts first.
    pub speed: u16,
    /// A guide to how hard it hits. It is never added to a hit.
    #[serde(default)]
    pub damage: u16,
    /// Where it starts.
    #[serde(default)]
    pub row: Row,
    /// What it can do.
    #[serde(default)]
    pub moves: Vec<Move>,
    /// Its first moves, in order, ahead of all else.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub opening: Vec<MoveRef>,
    /// It announces the first of these that holds. If none does, it follows its `cycle`, or rolls on the moves' weights.
    #[serde(default)]
    pub priorities: Vec<Priority>,
    /// Moves that it goes round and round, in place of rolling. One that cannot be made is skipped.
    #[serde(default)]
    pub cycle: Vec<MoveRef>,
    /// The phases after the first, in order. `self.phase` counts from 1.
    #[serde(default)]
    pub phases: Vec<Phase>,
    /// Shared rules that it holds.
    #[serde(default)]
    pub passives: Vec<Ref<Passive>>,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// Copies of each card, if it plays a deck instead of making moves.
    #[serde(default)]
    #[schemars(extend("propertyNames" = generator.subschema_for::<CardRef>()))]
    pub deck: IndexMap<CardRef, u8>,
    /// Cards of its own, for its deck.
    #[serde(default)]
    pub cards: Vec<LocalCard>,
    /// How the `scripted` policy plays its deck. The settings name the default.
    pub tactics: Option<Ref<Tactics>>,
    pub loot: Option<Loot>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
    pub art: Option<Art>,
}

impl Enemy {
    /// Each move's weight at the start, then in each phase. A phase that lists none keeps the last ones. One that varies is 0 here.
    pub fn weights_by_phase(&self) -> Vec<Vec<u16>> {
        let mut weights: Vec<u16> = self.moves.iter().map(|known| known.weight.fixed().unwrap_or(0)).collect();
        let mut by_phase = vec![weights.clone()];
        for phase in &self.phases {
            if !phase.weights.is_empty() {
                let weight =
                    |id: &str| phase.weights.iter().find(|(known, _)| known.0 == id).map_or(0, |(_, &weight)| weight);
                weights = self.moves.iter().map(|known| weight(&known.id)).collect();
            }
            by_phase.push(weights.clone());
        }
        by_phase
    }
}

/// How an enemy picks a move's target, among those in reach. A move with no one to aim at is not chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Any opponent, at random.
    #[default]
    RandomEnemy,
    /// The opponent with the least HP.
    LowestHpEnemy,
    /// The opponent with the smallest share of its HP left.
    MostWoundedEnemy,
    /// The ally with the smallest share of its HP left.
    MostWoundedAlly,
}

/// One thing that an enemy can do in its turn. A move that deals a hit is an attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub id: Id,
    /// What its intent shows.
    pub name: Text,
    /// Its share of the roll when no priority holds. Plain numbers are percentages, and add up to 100.
    #[serde(default)]
    pub weight: Natural,
    /// Whether it is the enemy's plain attack, whose share of the roll an act can limit.
    #[serde(default)]
    pub basic: bool,
    /// When a hit of it is critical, judged before the hit. In a campaign, that can injure.
    pub critical_if: Option<Condition>,
    /// It is announced only while this holds, such as `self.streak.bite < 2`.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    #[serde(default)]
    pub aim: Aim,
    /// Whether it can hit the back row while the front is held.
    #[serde(default)]
    pub ignores_rows: bool,
    /// How many times it can be made in one fight. Any number by default.
    #[schemars(range(min = 1))]
    pub uses: Option<u16>,
    /// What happens, in order.
    pub effects: Vec<Effect>,
    pub text: Option<RulesText>,
}

/// A move that an enemy prefers under a condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Priority {
    /// When. `target` is the unit that the move would aim at.
    #[serde(rename = "if")]
    pub condition: Condition,
    /// The move to announce.
    #[serde(rename = "move")]
    pub chosen: MoveRef,
}

/// A stage of a fight that an enemy enters as its HP falls, and never leaves by healing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// What the log calls it.
    pub name: Text,
    /// It starts when HP is at or below this share of the most HP.
    #[schemars(range(min = 1, max = 99))]
    pub at_hp_percent: u8,
    /// The odds of each move from here on, adding up to 100. Unlisted moves have none. Left out, the odds stay.
    #[serde(default)]
    #[schemars(extend("propertyNames" = generator.subschema_for::<MoveRef>()))]
    pub weights: IndexMap<MoveRef, u16>,
}

/// What a beaten enemy leaves. Summoned units leave nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    /// Gold, rolled evenly.
    pub gold: Range,
    /// Further finds, each rolled alone.
    #[serde(default)]
    pub drops: Vec<Drop>,
}

/// What sort of thing drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DropKind {
    /// A card.
    Card,
    /// A piece of gear.
    Gear,
}

/// A chance of a find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Drop {
    pub kind: DropKind,
    pub rarity: GearRarity,
    /// For gear, its slot. Any by default.
    pub slot: Option<Slot>,
    /// How often, out of 100.
    #[schemars(range(max = 100))]
    pub percent: u8,
}

/// A stretch of the campaign, and what it does to every enemy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Its number, which `--act` takes and the name `act` gives.
    #[schemars(range(min = 1))]
    pub number: u16,
    /// The missions in it.
    pub missions: Range,
    /// The largest share of an enemy's roll that its `basic` moves can have, out of 100. The rest goes to its other moves.
    #[schemars(range(max = 100))]
    pub basic_percent: Option<u8>,
    /// Numbers that it changes for each unit on the enemy's side.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What each unit on the enemy's side reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}
