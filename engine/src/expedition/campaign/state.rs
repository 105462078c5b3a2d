//! What a campaign remembers.

use std::collections::{BTreeMap, BTreeSet};

use dossier_schema::expedition::campaign::{Lasting, Meter, MeterScope, Record};
use dossier_schema::expedition::{BossTrait, Encounter, Gear, Injury, InjuryTier};
use indexmap::IndexMap;

use super::board::Offer;
use super::hooks::OpenHook;
use super::world::World;

/// Whose a meter is: one teammate twice, a pair in order, or anything for the campaign's own.
pub(super) type Owner = (usize, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Holding {
    pub copies: u8,
    /// An upgrade is for every copy.
    pub tier: usize,
}

/// A change that one copy of a card keeps from fight to fight.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeptChange<'p> {
    pub card: &'p str,
    /// Which of the deck's copies, from 0.
    pub copy: u8,
    pub change: crate::expedition::card_program::Change<&'p str>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Member<'p> {
    pub tags: BTreeSet<&'p str>,
    pub injuries: Vec<&'p Injury>,
    pub new_injury: i32,
    /// The expeditions sat out since the last injury.
    pub rested: u8,
    /// As of the last fight, with gear and injuries.
    pub max_hp: i32,
    pub wounds: i32,
    pub max_hp_lost: i32,
    pub deck: IndexMap<&'p str, Holding>,
    /// Oldest first.
    pub card_changes: Vec<KeptChange<'p>>,
    pub gear: Vec<&'p Gear>,
    pub items: Vec<&'p str>,
    pub passives: Vec<(&'p str, Lasting)>,
    pub is_benched: bool,
    /// Whether the state was given with them in the squad, so that another who joins takes someone else's place.
    pub is_picked: bool,
}

impl<'p> Member<'p> {
    /// Each copy of each card, in the order that a fight numbers them.
    pub(super) fn copies(&self) -> Vec<(&'p str, u8)> {
        self.deck.iter().flat_map(|(&card, held)| (0..held.copies).map(move |copy| (card, copy))).collect()
    }

    /// Puts a piece on. In a slot with no `room` left, it takes the place of the poorest.
    pub(super) fn wear(&mut self, gear: &'p Gear, room: usize) {
        self.gear.retain(|worn| worn.id != gear.id);
        let rivals = self.gear.iter().enumerate().filter(|(_, worn)| worn.slot == gear.slot);
        if rivals.clone().count() >= room
            && let Some((poorest, _)) = rivals.min_by_key(|(_, worn)| worn.rarity)
        {
            self.gear.remove(poorest);
        }
        self.gear.push(gear);
    }

    pub(super) fn hp(&self) -> i32 {
        (self.max_hp - self.wounds).max(0)
    }

    pub(super) fn injured(&self, tier: InjuryTier) -> usize {
        self.injuries.iter().filter(|injury| injury.tier == tier).count()
    }
}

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
    pub visit: i32,
    pub side_contracts_due: u8,
    pub retreats: i32,
    pub defeats: i32,
    pub dry_shops: i32,
    pub discount_percent: i32,
    pub free_rerolls: u16,
    pub members: Vec<Member<'p>>,
    /// In order.
    pub squad: Vec<usize>,
    pub target: Option<usize>,
    pub hooks: Vec<OpenHook<'p>>,
    pub hooks_made: u32,
    pub board: Vec<Offer<'p>>,
    /// It stays as it was drawn until it is won.
    pub main_offer: Option<Offer<'p>>,
    pub expedition: Expedition<'p>,
    pub ahead: Ahead<'p>,
    meters: BTreeMap<(&'p str, Owner), i32>,
    records: BTreeMap<(u8, &'p str), i32>,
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
        let mut members = Vec::new();
        for (teammate, deck, faction) in &world.roster {
            let mut member = Member {
                tags: teammate.traits.iter().chain(&teammate.need).map(|tag| &**tag).collect(),
                max_hp: faction.hp.into(),
                gear: teammate.gear.iter().filter_map(|id| world.pack.get(id)).collect(),
                items: teammate.items.iter().map(|item| &**item).collect(),
                ..Member::default()
            };
            for (card, &copies) in &deck.cards {
                let held = member.deck.entry(card.id()).or_default();
                *held = Holding { copies: held.copies.saturating_add(copies), tier: held.tier.max(card.tier()) };
            }
            members.push(member);
        }
        Self {
            gold: world.rules.gold.into(),
            supplies: world.rules.supplies.into(),
            mission: 1,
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
