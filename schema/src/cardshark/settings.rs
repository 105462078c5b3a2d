//! The formulas and the fixed numbers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Gear, Sheet};
use crate::Range;
use crate::expr::Amount;
use crate::tabletop::SettingsId;

/// The slots in a row.
pub const SLOTS: u8 = 5;

/// The rules' own numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Always `rules`.
    pub id: SettingsId,
    /// A unit's most HP.
    pub hp: Amount,
    /// Its damage.
    pub damage: Amount,
    /// What it adds to its roll of a d20.
    pub attack: Amount,
    /// The roll that hits it.
    pub defense: Amount,
    /// What is taken off each hit on it.
    pub armor: Amount,
    /// What it adds to initiative and to fleeing.
    pub speed: Amount,
    /// The XP that a defeated enemy gives.
    pub xp: Amount,
    /// Added to the chance of each of its drops.
    pub loot_bonus: Amount,
    /// The gold that it gives for each of its levels.
    pub gold_per_level: Range,
    /// The AP in a turn.
    #[schemars(range(min = 1, max = 9))]
    pub ap: u8,
    /// Added to an attack from next to an ally.
    pub ally_bonus: i16,
    /// Taken off a ranged attack at a target within one slot of straight ahead.
    pub close_penalty: i16,
    /// Taken off a shot from overwatch.
    pub overwatch_penalty: i16,
    /// Added to defense while defending.
    pub defend_bonus: i16,
    /// What a hit deals however much armor there is.
    pub least_damage: u16,
    /// The share of a weapon's damage that splashes, rounded down, before armor.
    #[schemars(range(max = 100))]
    pub splash_percent: u16,
    /// The least that a solid hit beats defense by.
    pub solid_margin: u8,
    /// The least that a crushing hit beats it by.
    pub crushing_margin: u8,
    /// What a d20 and speed must reach to flee, with the fastest enemy's speed added.
    pub flee_target: i16,
    /// The HP of a knocked-out hero after a win.
    #[schemars(range(min = 1))]
    pub revive_hp: u16,
    /// The HP of each hero after a defeat, rounded up.
    #[schemars(range(max = 100))]
    pub defeat_hp_percent: u16,
    /// The share of its purse that a defeat costs the party, rounded down.
    #[schemars(range(max = 100))]
    pub defeat_gold_percent: u16,
    /// A fight times out after this many.
    #[schemars(range(min = 1, max = 1000))]
    pub max_rounds: u16,
    /// The slots that each sort of enemy takes, best first. With none free, it takes any.
    pub formations: Formations,
}

/// Orders of slots, each from 1 to 5.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Formations {
    /// For a boss.
    pub boss: Vec<u8>,
    /// For a melee enemy.
    pub melee: Vec<u8>,
    /// For a ranged enemy.
    pub ranged: Vec<u8>,
}

/// What the formulas give for one unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    pub level: i32,
    pub hp: i32,
    pub damage: i32,
    pub attack: i32,
    pub defense: i32,
    pub armor: i32,
    pub speed: i32,
    pub xp: i32,
    pub loot_bonus: i32,
}

impl Settings {
    /// Each stays within 99,999 of 0. A formula with a fault gives 0, and HP is 1 at least.
    pub fn stats(&self, sheet: &Sheet, gear: &[&Gear]) -> Stats {
        let total = |bonus: fn(&Gear) -> i32| gear.iter().map(|piece| bonus(piece)).fold(0, i32::saturating_add);
        let value = |name: &str| {
            Some(match name {
                "level" => sheet.level.into(),
                "base_hp" => sheet.base_hp.into(),
                "base_defense" => sheet.base_defense.into(),
                "base_speed" => sheet.base_speed.into(),
                "base_attack" => sheet.base_attack.into(),
                "weapon_bonus" => total(|piece| piece.damage.into()),
                "gear_attack" => total(|piece| piece.attack.into()),
                "gear_defense" => total(|piece| piece.defense.into()),
                "gear_speed" => total(|piece| piece.speed.into()),
                "gear_armor" => total(|piece| piece.armor.into()),
                _ => return None,
            })
        };
        let of = |formula: &Amount| formula.bounded(&value);
        Stats {
            level: sheet.level.into(),
            hp: of(&self.hp).max(1),
            damage: of(&self.damage),
            attack: of(&self.attack),
            defense: of(&self.defense),
            armor: of(&self.armor),
            speed: of(&self.speed),
            xp: of(&self.xp).max(0),
            loot_bonus: of(&self.loot_bonus),
        }
    }
}
