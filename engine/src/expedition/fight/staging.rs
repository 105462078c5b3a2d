//! Starting a fight as a scenario lays it out.

use dossier_schema::expedition::Pile;

use super::{CardCopy, Fight, UnitId};
use crate::expedition::program::{ActionId, Slot};

#[derive(Debug)]
pub(in crate::expedition) struct Staging {
    /// Whether it opens as a real fight does, and not in the middle of the first player unit's turn.
    pub has_opening: bool,
    pub units: Vec<StagedUnit>,
}

/// A number that is not given stays as the set-up leaves it.
#[derive(Debug)]
pub(in crate::expedition) struct StagedUnit {
    pub id: UnitId,
    pub hand: Vec<ActionId>,
    /// Top first.
    pub draw_pile: Vec<ActionId>,
    pub discard_pile: Vec<ActionId>,
    pub statuses: Vec<(Slot, i32)>,
    pub hp: Option<u16>,
    pub max_hp: Option<u16>,
    pub armor: Option<u16>,
    pub stamina: Option<u16>,
    pub mana: Option<u16>,
}

impl Fight<'_> {
    pub(super) fn stage(&mut self, staging: &Staging) {
        // The piles are laid before the triggers too, so that those can pick a card.
        self.lay_piles(staging);
        if staging.has_opening {
            self.draw_opening_hands();
        }
        self.run_fight_start();
        if !staging.has_opening {
            self.lay_piles(staging);
            self.unit_mut(UnitId::default()).now.stamina = self.program.settings.stamina_per_turn.into();
        }
        for staged in &staging.units {
            self.override_numbers(staged);
        }
        if staging.has_opening { self.open() } else { self.open_mid_turn() }
    }

    fn lay_piles(&mut self, staging: &Staging) {
        for staged in &staging.units {
            let unit = self.unit_mut(staged.id);
            let mut copies = (0..=u16::MAX).cycle();
            let piles =
                [(Pile::Hand, &staged.hand), (Pile::Draw, &staged.draw_pile), (Pile::Discard, &staged.discard_pile)];
            for (pile, cards) in piles {
                let numbered = cards.iter().zip(&mut copies);
                *unit.pile_mut(pile) = numbered.map(|(&action, copy)| CardCopy { action, copy }).collect();
            }
            unit.pile_mut(Pile::Draw).reverse();
            unit.now.next_copy = unit.now.next_copy.max(copies.next().unwrap_or(0));
        }
    }

    fn override_numbers(&mut self, staged: &StagedUnit) {
        let program = self.program;
        let unit = self.unit_mut(staged.id);
        let now = &mut unit.now;
        now.hp = staged.hp.or(staged.max_hp).map_or(now.hp, i32::from);
        now.max_hp = staged.max_hp.map_or(now.max_hp, i32::from).max(now.hp);
        now.armor = staged.armor.map_or(now.armor, i32::from);
        now.stamina = staged.stamina.map_or(now.stamina, i32::from);
        now.mana = staged.mana.map_or(now.mana, i32::from);
        for &(slot, stacks) in &staged.statuses {
            unit.set_status(slot, stacks, program);
        }
    }
}
