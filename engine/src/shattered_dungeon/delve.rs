//! The state of a run.

use std::ops::{Index, IndexMut};

use dossier_schema::shattered_dungeon::{Card, CardType, Disrupt, Equipment, Keywords, Profile, Resource, Side};

use dossier_schema::{Argument, word_for};

use super::layout::{Chamber, Layout};
use super::piles::{Held, Piles};
use crate::tabletop::Flow;

/// An Empower that waits for its Strike.
#[derive(Clone, Default)]
pub(super) struct Charge {
    pub advantage: bool,
    pub power: i32,
    pub keywords: Keywords,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Gauge {
    pub now: i32,
    pub most: i32,
    /// How much of `most` is for this room alone.
    pub boost: i32,
}

impl Gauge {
    pub(super) fn full(most: impl Into<i32>) -> Self {
        let most = most.into();
        Self { now: most, most, boost: 0 }
    }

    /// Rounded up, so that only an empty gauge is at 0.
    pub(super) fn percent(self) -> i32 {
        (self.now * 100 + self.most - 1).max(0) / self.most.max(1)
    }
}

#[derive(Clone, Default)]
pub(super) struct Body {
    pub vitality: Gauge,
    pub is_down: bool,
    pub is_pierced: bool,
}

/// A Fortify that still holds.
#[derive(Clone, Copy)]
pub(super) struct Fortification {
    pub resource: Resource,
    pub amount: i32,
    pub turns_left: i32,
}

/// What a side has in one room.
#[derive(Clone, Default)]
pub(super) struct Stance<'l> {
    pub pool: i32,
    pub energy: i32,
    pub attuned: Vec<CardType>,
    pub empowers: Vec<Charge>,
    /// Those that wait for its own next Strike.
    pub disrupts: Vec<&'l Disrupt>,
    /// Each with how many more times it springs.
    pub traps: Vec<(Held, i32)>,
    pub ward: i32,
    pub fortified: Vec<Fortification>,
    pub is_entangled: bool,
    /// Whether it began this turn Entangled.
    pub is_pinned: bool,
    pub erosion: Vec<Resource>,
    pub last_type: Option<CardType>,
    pub has_restrained: bool,
    /// What its promoter has risen by this round.
    pub gained: i32,
    pub is_restoration_blocked: bool,
    pub is_restoration_weak: bool,
    /// The ids of the equipment that has had its one use.
    pub used: Vec<&'l str>,
}

/// One for each side.
#[derive(Clone, Default)]
pub(super) struct Both<T>(pub [T; 2]);

impl<T> Index<Side> for Both<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for Both<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub rooms: u32,
    pub hospitable_rooms: u32,
    pub decisions: i32,
    pub cooperations: i32,
    pub betrayals: i32,
    pub knockouts: i32,
    pub essence: i32,
    pub knowledge: i32,
    pub gold: i32,
    pub has_deceived: bool,
    pub has_drawn_watched: bool,
    pub has_played_watched: bool,
}

#[derive(Clone)]
pub(crate) struct Delve<'l> {
    pub(super) layout: &'l Layout,
    pub(super) flow: Flow,
    /// By resource. Vitality is in `bodies`.
    pub(super) gauges: [Gauge; 8],
    pub(super) bodies: Vec<Body>,
    pub(super) piles: Both<Piles>,
    pub(super) stances: Both<Stance<'l>>,
    pub(super) chamber: usize,
    pub(super) round: i32,
    /// Whose turn it is.
    pub(super) turn: Side,
    pub(super) actions_this_turn: u32,
    /// A hit that waits for the defender to React or pass.
    pub(super) pending: Option<Blow>,
    pub(super) tally: Tally,
    /// What the log names beside each change to a resource, if the line above does not explain it.
    pub(super) cause: Option<&'static str>,
}

pub(super) fn named_resource(resource: Resource) -> Argument {
    Argument::named(&word_for(&resource), resource.name())
}

impl<'l> Delve<'l> {
    pub(super) fn new(layout: &'l Layout, flow: Flow) -> Self {
        let mut delve = Self {
            layout,
            flow,
            gauges: Default::default(),
            bodies: layout
                .walkers
                .iter()
                .map(|walker| Body { vitality: Gauge::full(walker.vitality), ..Body::default() })
                .collect(),
            piles: Both::default(),
            stances: Both::default(),
            chamber: 0,
            round: 0,
            turn: Side::Dungeon,
            actions_this_turn: 0,
            pending: None,
            tally: Tally::default(),
            cause: None,
        };
        let visitor = &layout.visitor;
        let suspicion = delve.amount(Side::Dungeon, &layout.settings.suspicion);
        delve.gauges[Resource::Resolve as usize] = Gauge::full(visitor.resolve.max(1));
        delve.gauges[Resource::Nerve as usize] = Gauge::full(visitor.nerve.max(1));
        delve.gauges[Resource::Trust as usize].now = (i32::from(visitor.trust) - suspicion).max(0);
        delve.gauges[Resource::Rapport as usize].now = layout.dungeon.rapport.into();
        delve.enter(0);
        delve
    }

    pub(super) fn here(&self) -> &'l Chamber {
        &self.layout.chambers[self.chamber]
    }

    pub(super) fn card(&self, card: usize) -> &'l Card {
        &self.layout.cards[card]
    }

    pub(super) fn name(&self, side: Side) -> &'l str {
        if side == Side::Dungeon { &self.layout.dungeon.name } else { &self.layout.visitor.name }
    }

    pub(super) fn named(&self, side: Side) -> Argument {
        Argument::named(&word_for(&side), self.name(side))
    }

    pub(super) fn named_card(&self, card: usize) -> Argument {
        Argument::named(&self.card(card).id, &self.card(card).name)
    }

    pub(super) fn named_room(&self) -> Argument {
        Argument::named(&self.here().room.id, &self.here().room.name)
    }

    pub(super) fn profile(&self, side: Side) -> &'l Profile {
        if side == Side::Dungeon { &self.here().profile } else { &self.layout.visitor_profile }
    }

    /// Whose decision it is.
    pub(super) fn decider(&self) -> Side {
        if self.pending.is_some() { self.turn.other() } else { self.turn }
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.bodies.len()).filter(|&member| !self.bodies[member].is_down)
    }

    pub(super) fn knockouts(&self) -> usize {
        self.bodies.iter().filter(|body| body.is_down).count()
    }

    /// The equipment that works now, each with its wearer.
    pub(super) fn equipment(&self, side: Side) -> Vec<(&'l Equipment, usize)> {
        let walkers = &self.layout.walkers;
        match side {
            Side::Dungeon => self.here().items.iter().map(|item| (item, 0)).collect(),
            Side::Visitor => self
                .standing()
                .flat_map(|member| walkers[member].equipment.iter().map(move |piece| (piece, member)))
                .collect(),
        }
    }

    /// Returns whether it still had its one use in this room.
    pub(super) fn use_once(&mut self, side: Side, piece: &'l Equipment) -> bool {
        let is_fresh = !self.stances[side].used.contains(&&*piece.id);
        if is_fresh {
            self.stances[side].used.push(&piece.id);
            event!(self.flow.events, Detail "equipment_used", "{equipment} answers.", equipment = Argument::named(&piece.id, &piece.name));
        }
        is_fresh
    }
}

/// A Strike that has been rolled.
#[derive(Clone)]
pub(crate) struct Blow {
    pub held: Held,
    pub target: Resource,
    pub member: Option<usize>,
    pub keywords: Keywords,
    pub is_hit: bool,
    pub damage: i32,
    pub backlash: i32,
    pub rallies: bool,
}
