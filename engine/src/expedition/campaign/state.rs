//! What a campaign remembers.

use std::collections::{BTreeMap, VecDeque};

use dossier_schema::expedition::campaign::{Lasting, Meter, MeterScope, Record};
use dossier_schema::expedition::{BossTrait, Encounter, Gear};
use indexmap::IndexMap;

use super::board::Offer;
use super::choices::Choice;
use super::goods::Goods;
use super::hooks::OpenHook;
use super::member::{Member, OwnedCard};
use super::scenes::Pending;
use super::world::World;

/// Whose a meter is: one teammate twice, a pair in order, or anything for the campaign's own.
pub(super) type Owner = (usize, usize);

/// The expedition under way, or at the hub the last one.
#[derive(Clone, Debug, Default)]
pub(super) struct Expedition<'p> {
    pub offer: Option<Offer<'p>>,
    pub is_under_way: bool,
    /// The hooks that its contract was taken for.
    pub answered: Vec<u32>,
    pub threats: Vec<&'p BossTrait>,
    pub step: i32,
    pub length: i32,
    pub fights_won: usize,
    pub haul: i32,
    pub events: Vec<&'p str>,
    /// By tier.
    pub injuries: [u64; 3],
    /// What it has brought in.
    pub gains: Vec<Goods<'p>>,
    pub pay: i32,
    /// The HP that each enemy's moves have taken. It is kept only for someone to read.
    pub harm: IndexMap<&'p str, u64>,
}

/// What lies in wait for the squad.
#[derive(Clone, Debug, Default)]
pub(super) struct Ahead<'p> {
    pub trials: Vec<&'p str>,
    pub intrusions: Vec<&'p str>,
    /// Each passive, and whether it is for the boss alone.
    pub fortified: Vec<(&'p str, Lasting, bool)>,
    pub ambush: Option<&'p Encounter>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct State<'p> {
    pub gold: i32,
    pub supplies: i32,
    pub mission: i32,
    /// The mission whose gear drops now. It moves on at the hub, so that a mission's rewards are its own.
    pub drop_mission: i32,
    pub visit: i32,
    /// How many have set out.
    pub expeditions: i32,
    /// The expedition in which each event was last played.
    pub last_seen: BTreeMap<&'p str, i32>,
    /// Oldest first.
    pub sequels: Vec<Pending<'p>>,
    pub side_contracts_due: u8,
    pub retreats: i32,
    pub defeats: i32,
    pub dry_shops: i32,
    pub discount_percent: i32,
    pub free_rerolls: u16,
    pub members: Vec<Member<'p>>,
    /// In order.
    pub squad: Vec<usize>,
    pub champion: Option<usize>,
    /// The collection.
    pub spare_cards: Vec<OwnedCard<'p>>,
    pub spare_gear: Vec<&'p Gear>,
    /// Nothing else happens until these are made, in order.
    pub choices: VecDeque<Choice<'p>>,
    pub target: Option<usize>,
    pub hooks: Vec<OpenHook<'p>>,
    pub hooks_made: u32,
    pub board: Vec<Offer<'p>>,
    /// It stays as it was drawn until it is won.
    pub main_offer: Option<Offer<'p>>,
    pub expedition: Expedition<'p>,
    pub ahead: Ahead<'p>,
    pub meters: BTreeMap<(&'p str, Owner), i32>,
    pub records: BTreeMap<(u8, &'p str), i32>,
}

fn owner_for(meter: &Meter, (who, other): Owner) -> Owner {
    match meter.of {
        MeterScope::Campaign => (0, 0),
        MeterScope::Teammate => (who, who),
        MeterScope::Pair => (who.min(other), who.max(other)),
    }
}

impl<'p> State<'p> {
    pub(super) fn new(world: &World<'p>) -> Self {
        let members: Vec<Member<'p>> = world
            .roster
            .iter()
            .map(|&(teammate, deck, faction)| Member::new(world.pack, teammate, deck, faction))
            .collect();
        Self {
            gold: world.rules.gold.into(),
            supplies: world.rules.supplies.into(),
            mission: 1,
            drop_mission: 1,
            squad: (0..members.len().min(world.rules.squad_size.into())).collect(),
            members,
            ..Self::default()
        }
    }

    pub(super) fn meter(&self, meter: &'p Meter, owner: Owner) -> i32 {
        self.meters
            .get(&(&*meter.id, owner_for(meter, owner)))
            .copied()
            .unwrap_or_else(|| meter.clamp(meter.start.into()))
    }

    pub(super) fn set_meter(&mut self, meter: &'p Meter, owner: Owner, value: i32) {
        self.meters.insert((&meter.id, owner_for(meter, owner)), meter.clamp(value));
    }

    pub(super) fn record(&self, record: Record, id: &'p str) -> i32 {
        self.records.get(&(record as u8, id)).copied().unwrap_or(0)
    }

    pub(super) fn record_mut(&mut self, record: Record, id: &'p str) -> &mut i32 {
        self.records.entry((record as u8, id)).or_insert(0)
    }

    pub(super) fn count(&mut self, record: Record, id: &'p str) {
        let count = self.record_mut(record, id);
        *count = count.saturating_add(1);
    }

    /// Starts the count of what an expedition fights afresh.
    pub(super) fn forget_the_fought(&mut self) {
        self.records.retain(|&(record, _), _| record != Record::Fought as u8 && record != Record::Faced as u8);
    }

    pub(super) fn party(&self) -> Vec<usize> {
        (0..self.members.len()).collect()
    }

    /// Those whom the story is about now: the squad in the field, and everyone at the hub.
    pub(super) fn present(&self) -> Vec<usize> {
        if self.expedition.is_under_way { self.squad.clone() } else { self.party() }
    }
}

/// Each pair once.
pub(super) fn pairs(people: &[usize]) -> impl Iterator<Item = Owner> {
    people.iter().enumerate().flat_map(|(index, &who)| people[index + 1..].iter().map(move |&other| (who, other)))
}

/// `percent` of a number, rounded down.
pub(super) fn share(number: i32, percent: impl Into<i32>) -> i32 {
    (i64::from(number) * i64::from(percent.into()) / 100).clamp(0, i32::MAX.into()) as i32
}
