//! How an enemy chooses and announces its moves.

use std::sync::OnceLock;

use dossier_schema::expedition::{Aim, Stat};

use super::unit::{Intent, MAX_INTENTS};
use super::{Cause, Context, Fight, UnitId};
use crate::expedition::program::{ActionDef, LONGEST_KNOWN_STREAK};
use crate::rng::Dice;

fn planning(me: UnitId, target: Option<UnitId>) -> Context {
    Context { me, target, is_planning: true, ..Context::default() }
}

impl<'p> Fight<'p> {
    /// Announces moves until the unit has as many as it makes in a turn.
    pub(super) fn announce(&mut self, id: UnitId) {
        // In the middle of its own turn, more intents would be more moves at once.
        let is_mid_turn = id == self.active && self.in_action;
        if self.unit(id).def.moves.is_empty() || !self.alive.contains(id) || is_mid_turn {
            return;
        }
        let wanted = (self.peek(Stat::MovesPerTurn, id, Cause::default(), 1) as usize).min(MAX_INTENTS);
        self.announce_up_to(id, wanted);
    }

    fn announce_up_to(&mut self, id: UnitId, wanted: usize) {
        while self.unit(id).intents.len() < wanted {
            let Some(intent) = self.choose_intent(id) else { return };
            self.unit_mut(id).intents.push(intent);
            event!(self.events, Step "intent", "{unit} intends {intent}.", unit = self.named(id), intent = self.move_of(id, intent.position).named());
        }
    }

    pub(super) fn replan(&mut self, id: UnitId) {
        // Once its turn has begun, it keeps only as many moves as it has still to make.
        let announced = self.unit(id).intents.len();
        if announced == 0 || (id == self.active && self.in_action) {
            return;
        }
        self.unit_mut(id).intents.clear();
        self.announce_up_to(id, announced);
    }

    /// Whether the active unit has made fewer moves this turn than it may.
    pub(in crate::expedition) fn has_move_left(&self) -> bool {
        let allowed = self.peek(Stat::MovesPerTurn, self.active, Cause::default(), 1);
        i32::from(self.unit(self.active).now.moves_made) < allowed
    }

    pub(super) fn move_of(&self, id: UnitId, position: usize) -> &'p ActionDef {
        self.program.action(self.unit(id).def.moves[position])
    }

    #[inline]
    fn can_announce(&self, id: UnitId, position: usize) -> bool {
        let unit = self.unit(id);
        let known = self.move_of(id, position);
        let planned = || {
            usize::from(unit.uses[position]) + unit.intents.iter().filter(|intent| intent.position == position).count()
        };
        let is_allowed = || {
            known.requires.is_none()
                || self.holds(known.requires.as_ref(), &planning(id, self.default_target(id, known)))
        };
        known.uses.is_none_or(|uses| planned() < uses.into())
            && !self.legal_targets(id, known).is_empty()
            && is_allowed()
    }

    /// The next move of its cycle that it can make.
    fn next_in_cycle(&mut self, id: UnitId) -> Option<usize> {
        let cycle = &self.unit(id).def.cycle;
        for _ in cycle {
            let step = self.unit(id).now.cycle_step;
            self.unit_mut(id).now.cycle_step = (step + 1) % cycle.len();
            if self.can_announce(id, cycle[step]) {
                return Some(cycle[step]);
            }
        }
        None
    }

    /// `picked` holds one decision's random targets, in reach and anywhere, so that its priorities all judge the same unit.
    fn aim(&mut self, id: UnitId, position: usize, picked: &mut [Option<UnitId>; 2]) -> Intent {
        let known = self.move_of(id, position);
        if known.aim != Aim::RandomEnemy {
            return Intent { position, target: self.default_target(id, known) };
        }
        let among = if known.ignores_rows { self.opponents(id) } else { self.opponents_in_reach(id) };
        let target = &mut picked[usize::from(known.ignores_rows)];
        if target.is_none() {
            *target = self.any_of(among);
        }
        Intent { position, target: *target }
    }

    fn choose_intent(&mut self, id: UnitId) -> Option<Intent> {
        let def = self.unit(id).def;
        let mut picked = [None; 2];
        let planned = self.unit(id).history.len() + self.unit(id).intents.len();
        if let Some(&position) = def.opening.get(planned)
            && self.can_announce(id, position)
        {
            return Some(self.aim(id, position, &mut picked));
        }
        for (condition, position) in &def.priorities {
            if self.can_announce(id, *position) {
                let intent = self.aim(id, *position, &mut picked);
                if self.holds(Some(condition), &planning(id, intent.target)) {
                    return Some(intent);
                }
            }
        }
        if let Some(position) = self.next_in_cycle(id) {
            return Some(self.aim(id, position, &mut picked));
        }

        let mut weights = std::mem::take(&mut self.spare_weights);
        weights.clear();
        let context = planning(id, self.opponents_in_reach(id).first());
        match self.known_weights(id) {
            Some(known) => weights.extend_from_slice(known.get_or_init(|| self.weights(id, &context).collect())),
            None => weights.extend(self.weights(id, &context)),
        }
        for (position, weight) in weights.iter_mut().enumerate() {
            if !self.can_announce(id, position) {
                *weight = 0;
            }
        }
        if let Some(percent) = self.program.basic_percent {
            self.limit_basic_moves(id, percent.min(100).into(), &mut weights);
        }
        let position = self.weighted_roll(Dice::Move, weights.iter().copied());
        self.spare_weights = weights;
        Some(self.aim(id, position?, &mut picked))
    }

    fn weights(&self, id: UnitId, context: &Context) -> impl Iterator<Item = u16> {
        let unit = self.unit(id);
        let formulas = unit.def.weights[unit.now.phase].iter();
        formulas.map(|weight| self.amount(weight, context).try_into().unwrap_or(u16::MAX))
    }

    /// Where the unit's weights are kept, if they are always the same after the moves that it has just made.
    fn known_weights(&self, id: UnitId) -> Option<&'p OnceLock<Box<[u16]>>> {
        let unit = self.unit(id);
        if !unit.intents.is_empty() {
            return None;
        }
        let last = unit.history.last().copied().unwrap_or(0);
        let streak = unit.history.iter().rev().take_while(|&&made| made == last).count();
        if streak > LONGEST_KNOWN_STREAK {
            return None;
        }
        let place = unit.now.phase * unit.def.moves.len() + last;
        unit.def.known_weights.get(place * (LONGEST_KNOWN_STREAK + 1) + streak)
    }

    /// If the basic moves have more than `percent` of the roll, makes it a roll of 100 in which they have just that.
    fn limit_basic_moves(&self, id: UnitId, percent: u64, weights: &mut [u16]) {
        let is_basic = |position| self.move_of(id, position).is_basic;
        let mut basic = 0;
        let mut others = 0;
        for (position, &weight) in weights.iter().enumerate() {
            *(if is_basic(position) { &mut basic } else { &mut others }) += u64::from(weight);
        }
        if others == 0 || basic * 100 <= (basic + others) * percent {
            return;
        }
        for (position, weight) in weights.iter_mut().enumerate() {
            let (share, total) = if is_basic(position) { (percent, basic) } else { (100 - percent, others) };
            *weight = ((u64::from(*weight) * share + total / 2) / total) as u16;
        }
    }

    /// The active unit's next announced move, aimed anew if its target is out of reach. It must have one.
    pub(super) fn next_intent(&mut self) -> Intent {
        let id = self.active;
        let intent = self.unit(id).intents[0];
        let legal = self.legal_targets(id, self.move_of(id, intent.position));
        if intent.target.is_some_and(|target| legal.contains(target)) {
            return intent;
        }
        self.aim(id, intent.position, &mut [None; 2])
    }
}
