//! The state of a fight, how it begins, and whose turn it is.

use std::cmp::Reverse;

use dossier_schema::cardshark::{Formation, Moment, SLOTS, Status};

use dossier_schema::{Argument, Joint, Phrase, phrase};

use super::lineup::{Combatant, ENEMIES, HEROES, Lineup};
use super::narrator::Narrator;
use crate::tabletop::Flow;

pub(super) const ROW: usize = SLOTS as usize;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Presence {
    #[default]
    Standing,
    Down,
    Fled,
}

#[derive(Clone, Default)]
pub(super) struct Unit {
    pub hp: i32,
    pub slot: usize,
    pub ap: i32,
    pub presence: Presence,
    pub initiative: i32,
    pub is_defending: bool,
    pub is_watching: bool,
    /// The turns left of each of the lineup's statuses.
    pub statuses: Vec<u8>,
    pub items: Vec<usize>,
    pub dealt: i32,
    pub xp: i32,
    pub had_close_call: bool,
}

/// Figures for each side, and the rewards.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub lost: [i32; 2],
    /// Hits, and attacks.
    pub aim: [(u32, u32); 2],
    pub knockouts: i32,
    pub hp_left: i32,
    pub gold: i32,
    pub loot: i32,
}

/// How the latest attack went.
#[derive(Clone, Copy, Default)]
pub(super) struct LastAttack {
    pub quality: Option<Moment>,
    /// How it finished its target, if it did.
    pub finish: Option<Moment>,
}

/// The damage that felled a unit.
#[derive(Clone, Copy)]
pub(super) struct FinalBlow {
    /// `None` if a status dealt it.
    pub dealer: Option<usize>,
    pub target: usize,
    /// The damage to spare.
    pub overkill: i32,
}

#[derive(Clone)]
pub(crate) struct Battle<'l> {
    pub(super) lineup: &'l Lineup,
    pub(super) flow: Flow,
    pub(super) units: Vec<Unit>,
    pub(super) order: Vec<usize>,
    /// The next to act, as a position in `order`.
    next: usize,
    pub(super) active: usize,
    pub(super) last_attack: LastAttack,
    pub(super) last_blow: Option<FinalBlow>,
    pub(super) narrator: Narrator,
    pub(super) tally: Tally,
}

pub(super) fn named_status(status: &Status) -> Argument {
    Argument::named(&status.id, &status.name)
}

impl<'l> Battle<'l> {
    pub(super) fn new(lineup: &'l Lineup, mut flow: Flow) -> Self {
        let unit = |own: &Combatant| Unit {
            hp: own.stats.hp,
            slot: ROW,
            statuses: vec![0; lineup.statuses.len()],
            items: own.items.clone(),
            ..Unit::default()
        };
        let narrator = Narrator::new(flow.rng.fork());
        let units = lineup.units.iter().map(unit).collect();
        let order = (0..lineup.units.len()).collect();
        let mut battle = Self {
            lineup,
            flow,
            units,
            order,
            next: 0,
            active: 0,
            last_attack: LastAttack::default(),
            last_blow: None,
            narrator,
            tally: Tally::default(),
        };
        battle.place_units();
        battle.roll_initiative();
        battle.tell_start();
        battle.next_turn();
        battle
    }

    pub(super) fn own(&self, unit: usize) -> &'l Combatant {
        &self.lineup.units[unit]
    }

    pub(super) fn named(&self, unit: usize) -> Argument {
        Argument::named(&self.own(unit).label, &self.own(unit).name)
    }

    pub(super) fn row(&self, side: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.units.len()).filter(move |&unit| self.own(unit).side == side && self.is_standing(unit))
    }

    pub(super) fn is_standing(&self, unit: usize) -> bool {
        self.units[unit].presence == Presence::Standing
    }

    pub(super) fn unit_at(&self, side: usize, slot: usize) -> Option<usize> {
        self.row(side).find(|&unit| self.units[unit].slot == slot)
    }

    pub(super) fn distance(&self, unit: usize, other: usize) -> usize {
        self.units[unit].slot.abs_diff(self.units[other].slot)
    }

    pub(super) fn neighbors(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.row(self.own(unit).side).filter(move |&other| self.distance(unit, other) == 1)
    }

    pub(super) fn hp_percent(&self, unit: usize) -> i32 {
        self.units[unit].hp * 100 / self.own(unit).stats.hp
    }

    pub(super) fn statuses_of(&self, unit: usize) -> impl Iterator<Item = &'l Status> {
        self.lineup
            .statuses
            .iter()
            .zip(&self.units[unit].statuses)
            .filter(|(_, turns)| **turns > 0)
            .map(|(status, _)| status)
    }

    pub(super) fn status_total(&self, unit: usize, figure: fn(&Status) -> i32) -> i32 {
        self.statuses_of(unit).map(figure).sum()
    }

    fn place_units(&mut self) {
        let lineup = self.lineup;
        let formations = &self.lineup.settings.formations;
        let is_scattered = |side| lineup.is_at_disadvantage(side);
        // Heroes who are scattered lose the slots that they were given.
        let fixed = |own: &Combatant| if own.side == HEROES && is_scattered(HEROES) { None } else { own.slot };
        let mut queue = self.order.clone();
        queue.sort_by_key(|&unit| (fixed(self.own(unit)).is_none(), self.own(unit).formation as u8));
        for unit in queue {
            let own = self.own(unit);
            let liked: &[u8] = match own.formation {
                _ if is_scattered(own.side) => &[],
                // The first hero takes the middle.
                _ if unit == 0 => &[SLOTS.div_ceil(2)],
                Formation::Boss => &formations.boss,
                Formation::Melee => &formations.melee,
                Formation::Ranged => &formations.ranged,
                Formation::Swarm => &[],
            };
            let free: Vec<usize> = (0..ROW).filter(|&slot| self.unit_at(own.side, slot).is_none()).collect();
            let wanted = fixed(own)
                .into_iter()
                .chain(liked.iter().filter_map(|slot| usize::from(*slot).checked_sub(1)))
                .find(|slot| free.contains(slot));
            self.units[unit].slot = wanted.or_else(|| self.flow.rng.pick(&free)).unwrap_or(0);
        }
    }

    fn roll_initiative(&mut self) {
        for unit in 0..self.units.len() {
            self.units[unit].initiative = self.own(unit).stats.speed + self.flow.rng.die(6);
        }
        // The sort is stable, so this settles what it leaves tied.
        self.flow.rng.shuffle(&mut self.order);
        self.order.sort_by_key(|&unit| {
            let own = &self.lineup.units[unit];
            (Reverse(self.units[unit].initiative), Reverse(own.base_speed), own.side)
        });
        let entry = |&unit: &usize| {
            let Unit { initiative, slot, .. } = self.units[unit];
            phrase!(
                "{unit} {initiative} (slot {slot})",
                unit = &self.lineup.units[unit].name,
                initiative,
                slot = slot + 1
            )
        };
        event!(self.flow.events, Step "initiative", "Initiative: {order}.", order = Argument::list(self.order.iter().map(entry), Joint::COMMA));
    }

    pub(super) fn end_turn(&mut self) {
        self.close_turn();
        self.next_turn();
    }

    fn close_turn(&mut self) {
        let unit = &mut self.units[self.active];
        unit.ap = 0;
        for turns in unit.statuses.iter_mut() {
            *turns = turns.saturating_sub(1);
        }
    }

    /// Goes on to the next unit that has something to decide.
    fn next_turn(&mut self) {
        while !self.check_ending() {
            if self.next == 0 {
                if self.flow.rounds >= self.lineup.settings.max_rounds.into() {
                    self.finish(Outcome::Timeout);
                    return;
                }
                self.flow.rounds += 1;
                event!(self.flow.events, Heading "round", "Round {round}", round = self.flow.rounds);
                self.tell_round();
            }
            self.active = self.order[self.next];
            self.next = (self.next + 1) % self.order.len();
            if !self.is_standing(self.active) {
                continue;
            }
            let can_act = self.open_turn();
            if can_act {
                return;
            }
        }
    }

    /// Returns whether the active unit can act.
    fn open_turn(&mut self) -> bool {
        let unit = self.active;
        let own = self.own(self.active);
        let is_surprised = self.lineup.surprise && self.flow.rounds == 1 && self.lineup.is_at_disadvantage(own.side);
        if is_surprised && own.side == ENEMIES {
            event!(self.flow.events, Step "surprised", "{unit} is surprised.", unit = self.named(unit));
            return false;
        }
        let state = &mut self.units[unit];
        state.is_defending = false;
        state.is_watching = false;
        state.ap = if is_surprised { 1 } else { self.lineup.settings.ap.max(1).into() };
        self.suffer(unit, |status| status.turn_damage);
        if !self.is_standing(unit) {
            return false;
        }
        let stun = self.statuses_of(unit).find(|status| status.skips_turn);
        if let Some(status) = stun {
            event!(self.flow.events, Step "turn_lost", "{unit} loses the turn to {status}.", unit = self.named(unit), status = named_status(status));
            self.close_turn();
            return false;
        }
        true
    }

    pub(super) fn suffer(&mut self, unit: usize, damage: fn(&Status) -> u16) {
        for status in self.statuses_of(unit).filter(|status| damage(status) > 0).collect::<Vec<_>>() {
            if self.is_standing(unit) {
                event!(self.flow.events, Step "suffered", "{unit} suffers {status}.", unit = self.named(unit), status = named_status(status));
                self.wound(None, unit, damage(status).into());
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win,
    Loss,
    Retreat,
    Timeout,
}

impl Outcome {
    pub(super) fn words(self) -> Phrase {
        match self {
            Self::Win => phrase!("Victory"),
            Self::Loss => phrase!("Defeat"),
            Self::Retreat => phrase!("Retreat"),
            Self::Timeout => phrase!("Time runs out"),
        }
    }
}
