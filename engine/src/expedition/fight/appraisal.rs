//! What a card does in the middle of a typical fight, for a simulated player to build decks by.

use dossier_schema::expedition::{CardRef, Fighter, Matchup};
use dossier_schema::{Pack, Ref};

use super::{CardCopy, Context, Fight, UnitId};
use crate::SetupError;
use crate::expedition::compile::{Compiler, Unlocks};
use crate::expedition::program::Slot;
use crate::interface::Audience;
use crate::rng::Rng;

/// The state that a card is judged in, so that one that feeds on Armor, wounds or statuses has some to feed on.
const ARMOR: i32 = 6;
const STAMINA: i32 = 3;
const TARGETS_STACKS: i32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::expedition) struct Appraisal {
    pub cost: i32,
    pub damage: i32,
    pub armor: i32,
    pub healing: i32,
    pub stacks: i32,
    pub cards: i32,
}

pub(in crate::expedition) fn appraise(pack: &Pack, faction: &str, card: CardRef) -> Result<Appraisal, SetupError> {
    let fighters = vec![Fighter { faction: Some(Ref::new(faction)), ..Fighter::default() }];
    let mut compiler = Compiler::new(pack, &Matchup::of(faction, fighters.clone(), fighters), Unlocks::OwnDecks)?;
    let action = compiler.deal_to_player(0, &[(card, 1)].into())?.deck[0];
    let program = compiler.finish()?;

    let me = UnitId::at(0, 0);
    let target = UnitId::at(1, 0);
    let mut fight = Fight::new(&program, Rng::for_run(0, 0), Audience::Nobody);
    fight.place_units();
    let now = &mut fight.unit_mut(me).now;
    now.hp -= now.hp / 3;
    now.armor = ARMOR;
    now.stamina = STAMINA;
    let statuses = || (0..program.slots.len() as Slot).filter(|&slot| program.slot(slot).is_status);
    for slot in statuses().filter(|&slot| program.slot(slot).harmful) {
        fight.unit_mut(target).set_status(slot, TARGETS_STACKS, &program);
    }

    let copy = CardCopy { action, copy: 0 };
    let context = fight.about(&Context { me, target: Some(target), ..Context::default() }, me, copy);
    let estimate = fight.estimate(&context, None);
    Ok(Appraisal {
        cost: if program.action(action).card.costs_x { STAMINA } else { fight.card_cost(me, copy) },
        damage: estimate.damage,
        armor: estimate.armor,
        healing: estimate.healing,
        stacks: statuses().map(|slot| fight.estimate(&context, Some(slot)).stacks).fold(0, i32::saturating_add),
        cards: estimate.cards,
    })
}
