//! The state of one fight. The files beside this one each add a part of the rules.

mod actions;
mod answers;
mod appraisal;
mod effects;
mod ending;
mod estimate;
mod foresight;
mod harm;
mod hooks;
mod intents;
mod marks;
mod picking;
mod piles;
mod plain;
mod questions;
mod reading;
mod rescues;
mod setup;
mod signals;
mod staging;
mod state;
mod stats;
mod tactics;
mod targets;
mod turns;
mod unit;
mod view;
mod wording;

use arrayvec::ArrayVec;
use dossier_schema::Argument;
use dossier_schema::expedition::{Drop, MAX_ENEMIES, MAX_MANA_WATCHED, MAX_PARAMS, MAX_PLAYERS, Source};

use super::metrics::Metrics;
use super::program::{ActionId, LabelId, Program, Slot, source_bit};
use crate::events::Events;
use crate::interface::Audience;
use crate::rng::{Dice, Rng, position_among};
pub(super) use actions::{Action, Choice};
pub(super) use appraisal::appraise;
pub(super) use ending::Outcome;
pub(super) use estimate::is_estimate_fixed;

pub(super) use plain::PlainAction;
use questions::{Asking, Pause};
pub(super) use staging::{StagedUnit, Staging};
pub(super) use unit::{CardCopy, Unit, UnitId, UnitSet};

const MAX_UNITS: usize = MAX_PLAYERS + MAX_ENEMIES;
/// With a power of two, finding a unit needs no check of bounds, and units are looked up all the time.
const PLACES: usize = MAX_UNITS.next_power_of_two();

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

/// One copy of a card, and whose it is.
#[derive(Clone, Copy, Debug)]
struct CardAt {
    holder: UnitId,
    card: CardCopy,
}

/// Everything that running effects or reading a name needs to know of its surroundings.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context {
    me: UnitId,
    target: Option<UnitId>,
    cause: Cause,
    /// The card that `card.cost` and the like are about.
    card: Option<CardAt>,
    /// What `X` is.
    paid: i32,
    /// What `this.cards` is.
    cards: i32,
    event_amount: i32,
    kills: i32,
    damage: i32,
    removed: i32,
    arguments: [i32; MAX_PARAMS],
    /// While Speed is being worked out, `speed` reads the printed stat.
    in_speed: bool,
    /// While a unit chooses its next move, those that it has already announced count as made.
    is_planning: bool,
}

impl Context {
    /// The same, with `card` standing for this one.
    fn asking_about(&self, holder: UnitId, card: CardCopy) -> Self {
        Self { card: Some(CardAt { holder, card }), ..*self }
    }
}

#[derive(Debug)]
pub(crate) struct Fight<'p> {
    pub(super) program: &'p Program,
    units: Box<[Unit<'p>; PLACES]>,
    /// The places that are taken, and of those the units still standing.
    present: UnitSet,
    alive: UnitSet,
    in_front: UnitSet,
    order: ArrayVec<UnitId, MAX_UNITS>,
    /// The place in `order` after the unit whose turn it is.
    next_in_order: usize,
    turns_this_round: u16,
    active: UnitId,
    round: u16,
    pub(super) outcome: Option<Outcome>,
    /// Who drew each entry that goes to one player unit.
    lottery: Vec<UnitId>,
    grants_made: u32,
    actions_this_turn: u16,
    /// How many cards the active unit has still to discard before its turn passes.
    excess_cards: i32,
    /// Whether a card, ability, item or move is being carried out.
    in_action: bool,
    trigger_depth: u16,
    /// While a signal is being worked out, `signals` reads 0, also in a cost or a modifier that the signal reads.
    is_reading_signals: std::cell::Cell<bool>,
    effect_depth: u16,
    effects_left: u32,
    /// The latest entries to act, to name those in a loop.
    recent: [LabelId; 16],
    recent_count: usize,
    /// Kept between rolls, so that choosing a move allocates nothing.
    spare_weights: Vec<u16>,
    /// How many rolls have only said where a card goes in a pile, which a forecast can disregard.
    placing_rolls: usize,
    /// Set while an effect waits for a card to be picked.
    pause: Option<Box<Pause<'p>>>,
    /// Set only while effects that may ask for a card are running.
    asking: Option<Box<Asking<'p>>>,
    /// Copies that are done with, kept for their memory.
    spares: Vec<Fight<'p>>,
    /// Whether a unit may make any of its moves, and not only the one that it has announced.
    is_directed: bool,
    /// The signals that have been told of and still show.
    told_signals: Vec<signals::Lit>,
    pub(super) rng: Rng,
    pub(super) events: Events,
    pub(super) metrics: Metrics,
    /// The first turn in which a player unit had 1 Mana, 2 and so on, or 0.
    pub(super) mana_turns: [u16; MAX_MANA_WATCHED],
    pub(super) dropped: Vec<Drop>,
}

impl Clone for Fight<'_> {
    fn clone(&self) -> Self {
        self.clone_for(self.program)
    }
}

impl<'p> Fight<'p> {
    /// An empty field. [`Fight::begin`] fills it.
    pub(super) fn new(program: &'p Program, rng: Rng, audience: Audience) -> Self {
        Self {
            program,
            units: Box::new(std::array::from_fn(|_| Unit::vacant(program))),
            present: UnitSet::NONE,
            alive: UnitSet::NONE,
            in_front: UnitSet::NONE,
            order: ArrayVec::new(),
            next_in_order: 0,
            turns_this_round: 0,
            active: UnitId::default(),
            round: 0,
            outcome: None,
            lottery: Vec::new(),
            grants_made: 0,
            actions_this_turn: 0,
            excess_cards: 0,
            in_action: false,
            trigger_depth: 0,
            is_reading_signals: false.into(),
            effect_depth: 0,
            effects_left: 0,
            recent: [0; 16],
            recent_count: 0,
            spare_weights: Vec::new(),
            placing_rolls: 0,
            pause: None,
            asking: None,
            spares: Vec::new(),
            is_directed: audience == Audience::Director,
            told_signals: Vec::new(),
            rng,
            events: audience.events(),
            metrics: Metrics::new(program),
            mana_turns: Default::default(),
            dropped: Vec::new(),
        }
    }

    /// A clone that borrows the same program through another reference, as one that lives beside its program must.
    pub(super) fn clone_for<'q>(&self, program: &'q Program) -> Fight<'q> {
        let mut copy = Fight::new(program, self.rng.clone(), Audience::Nobody);
        copy.copy_from(self);
        copy
    }

    /// Becomes a clone, in the memory that it already has.
    fn copy_from(&mut self, source: &Fight<'_>) {
        self.copy_rules_from(source);
        self.pause = source.pause.as_ref().map(|pause| Box::new(pause.clone_for(self.program)));
        self.is_directed = source.is_directed;
        self.told_signals.clone_from(&source.told_signals);
        self.rng.clone_from(&source.rng);
        self.events.clone_from(&source.events);
        self.metrics.clone_from(&source.metrics);
        self.dropped.clone_from(&source.dropped);
    }

    /// A clone, made in a spare if there is one.
    fn snapshot(&mut self) -> Self {
        let Some(mut copy) = self.spares.pop() else { return self.clone() };
        copy.copy_from(self);
        copy
    }

    /// Copies what the rules go by, into the memory that this fight already has.
    fn copy_rules_from(&mut self, source: &Fight<'_>) {
        // Every field is named, so that a new one cannot be forgotten here.
        let Fight {
            units,
            present,
            alive,
            in_front,
            order,
            next_in_order,
            turns_this_round,
            active,
            round,
            outcome,
            lottery,
            grants_made,
            actions_this_turn,
            excess_cards,
            in_action,
            trigger_depth,
            is_reading_signals: _,
            effect_depth,
            effects_left,
            recent,
            recent_count,
            mana_turns,
            program: _,
            spare_weights: _,
            placing_rolls: _,
            pause: _,
            asking: _,
            spares: _,
            is_directed: _,
            told_signals: _,
            rng: _,
            events: _,
            metrics: _,
            dropped: _,
        } = source;
        for id in present.iter() {
            self.units[id.index()].copy_from(&units[id.index()], self.program);
        }
        self.present = *present;
        self.alive = *alive;
        self.in_front = *in_front;
        self.order.clone_from(order);
        self.next_in_order = *next_in_order;
        self.turns_this_round = *turns_this_round;
        self.active = *active;
        self.round = *round;
        self.outcome = *outcome;
        self.lottery.clone_from(lottery);
        self.grants_made = *grants_made;
        self.actions_this_turn = *actions_this_turn;
        self.excess_cards = *excess_cards;
        self.in_action = *in_action;
        self.trigger_depth = *trigger_depth;
        self.effect_depth = *effect_depth;
        self.effects_left = *effects_left;
        self.recent = *recent;
        self.recent_count = *recent_count;
        self.mana_turns = *mana_turns;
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

    pub(super) fn is_at_start_of_turn(&self) -> bool {
        self.actions_this_turn == 0
    }

    pub(super) fn present(&self) -> UnitSet {
        self.present
    }

    /// A unit's name, told apart from any other of the same name.
    #[cold]
    pub(super) fn name(&self, id: UnitId) -> String {
        let name = &self.unit(id).def.name;
        let namesakes: Vec<UnitId> = self.present.iter().filter(|&other| self.unit(other).def.name == *name).collect();
        match namesakes.iter().position(|&other| other == id) {
            Some(place) if namesakes.len() > 1 => format!("{name} {}", place + 1),
            _ => name.clone(),
        }
    }

    #[cold]
    fn named(&self, id: UnitId) -> Argument {
        Argument::Named { id: id.to_string(), name: self.name(id) }
    }

    /// An even pick from `0..count`.
    fn roll(&mut self, count: usize) -> usize {
        self.rng.roll(Dice::Any, count)
    }

    /// The position of one of `weights`, by its share of their total. With one in the running there is no roll.
    fn weighted_roll(&mut self, dice: Dice, weights: impl Iterator<Item = u16> + Clone) -> Option<usize> {
        let weights = weights.map(usize::from);
        let total = weights.clone().sum::<usize>().min(u32::MAX as usize);
        let has_rivals = weights.clone().filter(|&weight| weight > 0).nth(1).is_some();
        let roll = if has_rivals { self.rng.roll(dice, total) } else { 0 };
        position_among(weights, roll)
    }
}
