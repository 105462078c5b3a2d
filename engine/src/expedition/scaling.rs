//! An enemy's numbers in each act, measured by the rules themselves.

use dossier_schema::expedition::{Act, Fighter, Matchup};
use dossier_schema::{Pack, Ref};

use super::compile::{Compiler, Unlocks};
use super::fight::{Fight, UnitId};
use super::program::{Hook, RuleList, UnitDef};
use crate::interface::Audience;
use crate::{Rng, SetupError};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScaledEnemy {
    /// The act's name.
    pub act: String,
    pub hp: i32,
    pub armor: i32,
    /// The HP that each move takes, as the fight starts, from one target with no Armor or rules.
    pub moves: Vec<u64>,
}

/// In the order of the acts' numbers.
pub fn enemy_by_act(pack: &Pack, enemy: &str) -> Result<Vec<ScaledEnemy>, SetupError> {
    let mut acts: Vec<(u16, String)> = pack.all::<Act>().map(|act| (act.number, act.name.to_string())).collect();
    acts.sort();
    let fighters = vec![Fighter { enemy: Some(Ref::new(enemy)), ..Fighter::default() }];
    let scaled = |(act, name): (u16, String)| {
        let matchup = Matchup { act, ..Matchup::of(enemy, fighters.clone(), fighters.clone()) };
        let mut program = Compiler::new(pack, &matchup, Unlocks::ByDeck)?.finish()?;
        // The player's unit is swapped for a target that has no rules, and that no move can down.
        let target = program.sides[0][0];
        program.units[target] =
            UnitDef { hp: 1 << 20, by_hook: vec![RuleList::default(); Hook::COUNT], ..UnitDef::default() };
        // One whose HP is rolled is shown at its least.
        program.units[program.sides[1][0]].hp_spread = 0;
        let mut fight = Fight::new(&program, Rng::for_run(0, 0), Audience::Nobody);
        let id = UnitId::at(1, 0);
        fight.place_units();
        fight.run_fight_start();
        let moves = (0..fight.unit(id).def.moves.len())
            .map(|position| fight.clone().make_move_now(id, position, None))
            .collect();
        Ok(ScaledEnemy { act: name, hp: fight.unit(id).now.max_hp, armor: fight.unit(id).now.armor, moves })
    };
    acts.into_iter().map(scaled).collect()
}
