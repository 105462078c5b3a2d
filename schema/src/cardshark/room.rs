//! Who fights whom, and where.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Enemy, Gear, Hero, Item};
use crate::expr::Words;
use crate::{Art, Id, Ref, RulesText, Text};

/// The heroes who fight together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Party {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// `hero1`, `hero2` and so on.
    #[schemars(length(min = 1, max = 5))]
    pub members: Vec<Member>,
    /// Its purse, some of which a defeat costs.
    #[serde(default)]
    #[schemars(range(max = 1_000_000))]
    pub gold: u32,
}

/// A hero in the party's formation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "hero"))]
pub struct Member {
    /// Who.
    pub hero: Ref<Hero>,
    /// Where it stands, unless the enemy has the advantage. By default the first has the middle, and the rest any.
    #[schemars(range(min = 1, max = 5))]
    pub slot: Option<u8>,
}

/// An enemy in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "enemy"))]
pub struct Foe {
    /// Who.
    pub enemy: Ref<Enemy>,
    /// Where it always stands. By default its formation decides.
    #[schemars(range(min = 1, max = 5))]
    pub slot: Option<u8>,
}

/// A place with a fight in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// `enemy1`, `enemy2` and so on.
    #[schemars(length(min = 1, max = 5))]
    pub enemies: Vec<Foe>,
    /// Who started the fight.
    #[serde(default)]
    pub advantage: Advantage,
    /// Whether the side without the advantage is also caught off guard.
    #[serde(default)]
    pub surprise: bool,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// Who started a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Advantage {
    /// Both sides are in formation.
    #[default]
    Neither,
    /// Enemies stand at random. Surprised, they skip the first round.
    Player,
    /// Heroes stand at random. Surprised, they have 1 AP in the first round.
    Enemy,
}

/// One fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The player's side.
    pub party: Option<Ref<Party>>,
    /// The enemy's side, and who has the advantage.
    pub room: Option<Ref<Room>>,
    /// Heroes in place of the party's.
    #[serde(default)]
    #[schemars(length(max = 5))]
    pub heroes: Vec<Member>,
    /// Enemies in place of the room's.
    #[serde(default)]
    #[schemars(length(max = 5))]
    pub enemies: Vec<Foe>,
    /// Given to each hero, in place of what it has in that slot.
    #[serde(default)]
    pub gear: Vec<Ref<Gear>>,
    /// Given to each hero.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub items: Vec<Ref<Item>>,
}

/// What a unit can do. `at` is a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    /// Attack the enemy `at` a slot. It needs 1 AP, and spends all.
    Attack,
    /// Move to an empty slot: the next for 1 AP, or past an ally for 2.
    Move,
    /// Change places with a neighbor, for 1 AP.
    Swap,
    /// Raise defense until its next turn. It needs 1 AP, and ends the turn.
    Defend,
    /// Shoot at the next enemy that moves or attacks, for 2 AP.
    Overwatch,
    /// Use the item that `with` names `at` a slot, for 1 AP.
    Use,
    /// Try to leave from an edge, for 2 AP.
    Flee,
    /// Do no more.
    EndTurn,
}

impl crate::tabletop::Setup for Setup {
    type Verb = Verb;
    type Piece = Item;

    const OUTCOMES: Words = &[
        ("win", "Every enemy is dead or has fled."),
        ("loss", "Every hero is knocked out."),
        ("retreat", "No hero is left, and one or more has fled."),
        ("timeout", "The rounds run out."),
    ];
    const METRICS: Words = &[
        ("hp_left", "The party's HP at the end, before anyone recovers."),
        ("damage_dealt", "The HP that enemies lose."),
        ("damage_taken", "The HP that heroes lose."),
        ("hit_rate", "The share of the heroes' attacks that hit."),
        ("enemy_hit_rate", "The same for enemies."),
        ("knockouts", "The heroes knocked out."),
        ("xp", "The XP won by all."),
        ("gold", "The gold won."),
        ("loot", "The items and gear won."),
    ];
}
