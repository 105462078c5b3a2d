//! Who can be reached, and who an effect lands on.

use dossier_schema::expedition::{Aim, Row, Side, Stat, Target};

use super::{Cause, Context, Fight, UnitId, UnitSet};
use crate::expedition::program::ActionDef;

impl Fight<'_> {
    pub(in crate::expedition) fn standing(&self, side: usize) -> UnitSet {
        self.alive.within(UnitSet::side(side))
    }

    pub(super) fn opponents(&self, me: UnitId) -> UnitSet {
        self.standing(1 - me.side())
    }

    pub(super) fn allies(&self, me: UnitId) -> UnitSet {
        self.standing(me.side()).without(me)
    }

    /// The front row while anyone stands there, else everyone.
    #[inline]
    pub(super) fn opponents_in_reach(&self, me: UnitId) -> UnitSet {
        let all = self.opponents(me);
        let front = all.within(self.in_front);
        if front.is_empty() { all } else { front }
    }

    /// The units that `me` may choose as this action's target.
    pub(super) fn legal_targets(&self, me: UnitId, action: &ActionDef) -> UnitSet {
        match action.side {
            _ if action.aim == Aim::MostWoundedAlly => self.allies(me),
            Some(Side::Ally) => self.allies(me),
            _ if action.strikes && !action.ignores_rows => self.opponents_in_reach(me),
            _ => self.opponents(me),
        }
    }

    /// The target of an action that names none: the first in reach, or the one that a move's aim picks.
    pub(in crate::expedition) fn default_target(&self, me: UnitId, action: &ActionDef) -> Option<UnitId> {
        let legal = self.legal_targets(me, action);
        if !legal.has_several() {
            return legal.first();
        }
        let in_reach = legal.within(self.opponents_in_reach(me));
        let considered = if action.ignores_rows || in_reach.is_empty() { legal } else { in_reach };
        match action.aim {
            Aim::RandomEnemy => in_reach.first().or(legal.first()),
            Aim::LowestHpEnemy => self.lowest_hp(considered),
            Aim::MostWoundedEnemy | Aim::MostWoundedAlly => self.most_wounded(considered),
        }
    }

    pub(super) fn lowest_hp(&self, among: UnitSet) -> Option<UnitId> {
        among.iter().min_by_key(|&id| self.unit(id).now.hp)
    }

    pub(super) fn most_wounded(&self, among: UnitSet) -> Option<UnitId> {
        let cross = |a: UnitId, b: UnitId| i64::from(self.unit(a).now.hp) * i64::from(self.unit(b).now.max_hp);
        among.iter().min_by(|&a, &b| cross(a, b).cmp(&cross(b, a)))
    }

    pub(super) fn any_of(&mut self, among: UnitSet) -> Option<UnitId> {
        among.iter().nth(self.roll(among.len()))
    }

    /// The standing units that `target` means here.
    #[inline]
    pub(super) fn select(&mut self, target: Target, context: &Context) -> UnitSet {
        let me = context.me;
        let one = match target {
            Target::Target => context.target,
            Target::Own => Some(me),
            Target::AllEnemies => return self.opponents(me),
            Target::AllAllies => return self.allies(me),
            Target::Squad => return self.standing(me.side()),
            Target::Everyone => return self.alive,
            Target::RandomEnemy => self.any_of(self.opponents(me)),
            Target::RandomAlly => self.any_of(self.allies(me)),
            Target::LowestHpEnemy => self.lowest_hp(self.opponents(me)),
            Target::MostWoundedEnemy => self.most_wounded(self.opponents(me)),
            Target::MostWoundedAlly => self.most_wounded(self.allies(me)),
        };
        UnitSet::of(one).within(self.alive)
    }

    /// Who really takes a single-target attack aimed at `target`.
    #[inline]
    pub(super) fn after_guards(&mut self, target: UnitId) -> UnitId {
        let Some(guard) = self.allies(target).iter().find(|&ally| self.unit(ally).now.guarding.contains(target)) else {
            return target;
        };
        let guarding = &mut self.unit_mut(guard).now.guarding;
        *guarding = guarding.without(target);
        event!(self.events, Step "guarded", "{unit} takes the attack meant for {ally}.", unit = self.named(guard), ally = self.named(target));
        self.note_rescue(guard, target);
        guard
    }

    pub(super) fn stand_in(&mut self, id: UnitId, row: Row) {
        self.unit_mut(id).now.row = row;
        self.in_front = if row == Row::Front { self.in_front.with(id) } else { self.in_front.without(id) };
    }

    pub(super) fn move_to(&mut self, id: UnitId, row: Row) {
        let row = if self.allows(Stat::CanStandInFront, id, Cause::default()) { row } else { Row::Back };
        if self.unit(id).now.row != row {
            self.stand_in(id, row);
            event!(self.events, Step "moved", "{unit} moves to the {row} row.", unit = self.named(id), row = dossier_schema::word_for(&row));
        }
    }
}
