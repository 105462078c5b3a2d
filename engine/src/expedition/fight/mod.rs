//! The state of one fight. The files beside this one each add a part of the rules.

/// Adds a line to the log. With the log off, nothing is formatted.
macro_rules! note {
    ($fight:expr, $($format:tt)*) => {
        if $fight.log.is_some() {
            let line = format!($($format)*);
            $fight.write(&line);
        }
    };
}

mod actions;
mod effects;
mod ending;
mod foresight;
mod harm;
mod hooks;
mod improviser;
mod intents;
mod piles;
mod reading;
mod setup;
mod stats;
mod tactics;
mod targets;
mod turns;
mod unit;
mod view;

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use dossier_schema::expedition::{Drop, MAX_ENEMIES, MAX_MANA_WATCHED, MAX_PARAMS, MAX_PLAYERS, Source, Whose};

use super::metrics::Metrics;
use super::program::{ActionId, LabelId, Program, Slot, source_bit};
use crate::Policy;
use crate::rng::Rng;
pub(super) use actions::{Action, Choice};
pub(super) use ending::Outcome;
pub(super) use improviser::{Improviser, Question};
pub(super) use unit::{CardCopy, Unit, UnitId, UnitSet};

const MAX_UNITS: usize = MAX_PLAYERS + MAX_ENEMIES;

/// What an effect or an event is about.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cause {
    sources: u8,
    status: Option<Slot>,
    action: Option<ActionId>,
    /// Which copy of a card.
    copy: Option<u16>,
}

impl Cause {
    const TRIGGER: Self = Self { sources: source_bit(Source::Trigger), status: None, action: None, copy: None };
}

/// Everything that running effects or reading a name needs to know of its surroundings.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    me: UnitId,
    target: Option<UnitId>,
    cause: Cause,
    /// The card that `card.cost` and the like are about.
    card: Option<ActionId>,
    event_amount: i32,
    kills: i32,
    damage: i32,
    removed: i32,
    arguments: [i32; MAX_PARAMS],
    /// While Speed is being worked out, `speed` reads the printed stat.
    in_speed: bool,
}

impl Frame {
    fn about(self, card: ActionId) -> Self {
        Self { card: Some(card), ..self }
    }
}

/// Results that a scenario dictates, used up ahead of chance and of the policies.
#[derive(Clone, Debug, Default)]
pub(super) struct Script {
    pub rolls: VecDeque<u32>,
    pub move_rolls: VecDeque<u32>,
    pub choices: VecDeque<String>,
    /// The first dictated result that did not fit.
    pub fault: Option<String>,
    pub improviser: Option<Box<Improviser>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Fight<'p> {
    pub(super) program: &'p Program,
    units: Vec<Unit<'p>>,
    /// The places that are taken, and of those the units still standing.
    present: UnitSet,
    alive: UnitSet,
    order: ArrayVec<UnitId, MAX_UNITS>,
    /// The place in `order` after the unit whose turn it is.
    next_in_order: usize,
    turns_this_round: u16,
    active: UnitId,
    round: u16,
    pub(super) outcome: Option<Outcome>,
    /// The hooks that some rule listens to on other units.
    watched: u64,
    /// Who drew each entry that goes to one player unit.
    lottery: Vec<UnitId>,
    grants_made: u32,
    actions_this_turn: u16,
    /// Whether a card, ability, item or move is being carried out.
    in_action: bool,
    trigger_depth: u16,
    effect_depth: u16,
    effects_left: u32,
    /// The latest entries to act, to name those in a loop.
    recent: [LabelId; 16],
    recent_count: usize,
    /// Kept between rolls, so that choosing a move allocates nothing.
    spare_weights: Vec<u16>,
    policies: [Policy; 2],
    pub(super) rng: Rng,
    pub(super) script: Option<Box<Script>>,
    pub(super) metrics: Metrics,
    /// The first turn in which a player unit had 1 Mana, 2 and so on, or 0.
    pub(super) mana_turns: [u16; MAX_MANA_WATCHED],
    pub(super) dropped: Vec<&'p Drop>,
    pub(super) log: Option<Vec<String>>,
}

impl<'p> Fight<'p> {
    pub(super) fn new(program: &'p Program, policies: [Policy; 2], logged: bool) -> Self {
        Self {
            program,
            units: vec![Unit::vacant(&program.units[0]); MAX_UNITS],
            present: UnitSet::NONE,
            alive: UnitSet::NONE,
            order: ArrayVec::new(),
            next_in_order: 0,
            turns_this_round: 0,
            active: UnitId::default(),
            round: 0,
            outcome: None,
            watched: program
                .rules
                .iter()
                .filter(|rule| rule.of != Whose::Own)
                .fold(0, |mask, rule| mask | rule.hook.bit()),
            lottery: Vec::new(),
            grants_made: 0,
            actions_this_turn: 0,
            in_action: false,
            trigger_depth: 0,
            effect_depth: 0,
            effects_left: 0,
            recent: [0; 16],
            recent_count: 0,
            spare_weights: Vec::new(),
            policies,
            rng: Rng::for_run(0, 0),
            script: None,
            metrics: Metrics::new(program),
            mana_turns: Default::default(),
            dropped: Vec::new(),
            log: logged.then(Vec::new),
        }
    }

    pub(super) fn unit(&self, id: UnitId) -> &Unit<'p> {
        &self.units[id.index()]
    }

    pub(super) fn unit_mut(&mut self, id: UnitId) -> &mut Unit<'p> {
        &mut self.units[id.index()]
    }

    pub(super) fn active(&self) -> UnitId {
        self.active
    }

    pub(super) fn round(&self) -> u16 {
        self.round
    }

    pub(super) fn present(&self) -> UnitSet {
        self.present
    }

    /// A unit's name, told apart from any other of the same name.
    #[cold]
    pub(super) fn name(&self, id: UnitId) -> String {
        let name = &self.unit(id).def.name;
        let is_shared = self.present.without(id).iter().any(|other| self.unit(other).def.name == *name);
        if is_shared { format!("{name} ({id})") } else { name.clone() }
    }

    #[cold]
    fn write(&mut self, line: &str) {
        const MAX_LINES: usize = 200_000;
        let indent = 2 * (usize::from(self.in_action) + usize::from(self.trigger_depth.min(8)));
        if let Some(log) = self.log.as_mut().filter(|log| log.len() <= MAX_LINES) {
            log.push(if log.len() == MAX_LINES {
                "The rest of the log is cut.".into()
            } else {
                format!("{:indent$}{line}", "")
            });
        }
    }

    /// An even pick from `0..count`, unless the scenario dictates it.
    fn roll(&mut self, count: usize) -> usize {
        self.roll_from(count, |script| &mut script.rolls)
    }

    fn roll_from(&mut self, count: usize, queue: fn(&mut Script) -> &mut VecDeque<u32>) -> usize {
        if let Some(improviser) = self.improviser().filter(|_| count > 1) {
            let roll = improviser.dice.below(count);
            queue(&mut improviser.record).push_back(roll as u32 + 1);
            return roll;
        }
        if let Some(script) = self.script.as_mut().filter(|_| count > 1)
            && let Some(roll) = queue(script).pop_front()
        {
            if (1..=count).contains(&(roll as usize)) {
                return roll as usize - 1;
            }
            script.fault.get_or_insert(format!("the roll {roll} does not fit: this one takes 1 to {count}"));
        }
        self.rng.below(count)
    }

    /// The position of one of `weights`, by its share of their total. With one in the running there is no roll.
    fn weighted_roll(
        &mut self,
        weights: impl Iterator<Item = u16> + Clone,
        queue: fn(&mut Script) -> &mut VecDeque<u32>,
    ) -> Option<usize> {
        let total = weights.clone().map(usize::from).sum::<usize>().min(u32::MAX as usize);
        let mut left = if weights.clone().filter(|&weight| weight > 0).nth(1).is_some() {
            self.roll_from(total, queue)
        } else {
            0
        };
        weights.map(usize::from).position(|weight| left.checked_sub(weight).map(|rest| left = rest).is_none())
    }
}
