//! What a campaign remembers of one teammate.

use std::collections::{BTreeMap, BTreeSet};

use dossier_schema::Pack;
use dossier_schema::expedition::campaign::{Lasting, Teammate};
use dossier_schema::expedition::{CardRef, Deck, Faction, Gear, Injury, InjuryTier};

use crate::expedition::card_program::Change;

/// One copy of a card, in a deck or in the collection.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OwnedCard<'p> {
    pub id: &'p str,
    pub tier: usize,
    /// Whether it came with the starting deck. Only a removal takes such a card out.
    pub is_issued: bool,
    /// What it keeps from fight to fight, oldest first.
    pub changes: Vec<Change<&'p str>>,
}

impl<'p> OwnedCard<'p> {
    pub(super) fn new(id: &'p str) -> Self {
        Self { id, tier: 0, is_issued: false, changes: Vec::new() }
    }

    pub(super) fn reference(&self) -> CardRef {
        CardRef(format!("{}{}", self.id, "+".repeat(self.tier)))
    }

    /// Whether the two have the same face.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.tier == other.tier && self.id == other.id
    }
}

/// The places of those among `cards` that pass, with only the first of any that are alike.
pub(super) fn distinct_places(cards: &[OwnedCard<'_>], passes: impl Fn(&OwnedCard<'_>) -> bool) -> Vec<usize> {
    let mut seen = foldhash::HashSet::default();
    let is_first = |place: &usize| passes(&cards[*place]) && seen.insert((cards[*place].id, cards[*place].tier));
    (0..cards.len()).filter(is_first).collect()
}

#[derive(Clone, Debug)]
pub(crate) struct Member<'p> {
    pub teammate: &'p Teammate,
    pub starting_deck: &'p Deck,
    pub faction: &'p Faction,
    pub xp: i32,
    pub level: i32,
    pub tags: BTreeSet<&'p str>,
    pub injuries: Vec<&'p Injury>,
    /// The expeditions that they have come back from with each injury.
    pub endured: BTreeMap<&'p str, i32>,
    pub new_injury: i32,
    /// The expeditions sat out since the last injury.
    pub rested: u8,
    /// As of the last fight or change of gear, with gear and injuries.
    pub max_hp: i32,
    pub wounds: i32,
    pub max_hp_lost: i32,
    /// Copies that are alike lie together, which is how a fight numbers them.
    pub deck: Vec<OwnedCard<'p>>,
    pub gear: Vec<&'p Gear>,
    pub items: Vec<&'p str>,
    pub passives: Vec<(&'p str, Lasting)>,
    pub is_benched: bool,
    /// Whether the state was given with them in the squad, so that another who joins takes someone else's place.
    pub is_picked: bool,
    /// In the latest expedition.
    pub hp_lost: i32,
    pub xp_gained: i32,
}

impl<'p> Member<'p> {
    pub(super) fn new(pack: &'p Pack, teammate: &'p Teammate, deck: &'p Deck, faction: &'p Faction) -> Self {
        let mut member = Self {
            teammate,
            starting_deck: deck,
            faction,
            xp: 0,
            level: 1,
            tags: teammate.traits.iter().chain(&teammate.need).map(|tag| &**tag).collect(),
            injuries: Vec::new(),
            endured: BTreeMap::new(),
            new_injury: 0,
            rested: 0,
            max_hp: 0,
            wounds: 0,
            max_hp_lost: 0,
            deck: Vec::new(),
            gear: teammate.gear.iter().filter_map(|id| pack.get(id)).collect(),
            items: teammate.items.iter().map(|item| &**item).collect(),
            passives: Vec::new(),
            is_benched: false,
            is_picked: false,
            hp_lost: 0,
            xp_gained: 0,
        };
        member.enlist(deck, faction);
        member
    }

    /// Starts them afresh in a faction, with this deck.
    pub(super) fn enlist(&mut self, deck: &'p Deck, faction: &'p Faction) {
        self.starting_deck = deck;
        self.faction = faction;
        self.max_hp = faction.hp.into();
        self.wounds = self.wounds.min(self.max_hp);
        self.gear.retain(|gear| gear.faction.as_deref().is_none_or(|only| *only == *faction.id));
        self.deck.clear();
        for (card, &copies) in &deck.cards {
            let issued = OwnedCard { tier: card.tier(), is_issued: true, ..OwnedCard::new(card.id()) };
            self.deck.extend(std::iter::repeat_n(issued, copies.into()));
        }
    }

    pub(super) fn copies_of(&self, id: &str) -> impl Iterator<Item = &OwnedCard<'p>> {
        self.deck.iter().filter(move |card| card.id == id)
    }

    pub(super) fn add_card(&mut self, card: OwnedCard<'p>) {
        let last_alike = self.deck.iter().rposition(|held| held.is_like(&card));
        self.deck.insert(last_alike.map_or(self.deck.len(), |place| place + 1), card);
    }

    /// Whether it is a piece that they started out with.
    pub(super) fn was_issued(&self, gear: &Gear) -> bool {
        self.teammate.gear.iter().any(|id| **id == *gear.id)
    }

    /// How good a piece is to them, from 0 for one that they started out with and that nobody sells.
    pub(super) fn rank_of(&self, gear: &Gear) -> i32 {
        if self.was_issued(gear) && gear.price.is_none() && gear.drops.is_none() { 0 } else { gear.rarity as i32 + 1 }
    }

    /// The place of the piece that this one would push out of a slot with this much `room`: the poorest.
    pub(super) fn displaced_by(&self, gear: &Gear, room: usize) -> Option<usize> {
        let rivals = self.gear.iter().enumerate().filter(|(_, worn)| worn.slot == gear.slot);
        let is_full = rivals.clone().count() >= room;
        rivals.filter(|_| is_full).min_by_key(|(_, worn)| self.rank_of(worn)).map(|(place, _)| place)
    }

    /// Puts a piece on. Returns the one that it takes the place of.
    pub(super) fn wear(&mut self, gear: &'p Gear, room: usize) -> Option<&'p Gear> {
        self.gear.retain(|worn| worn.id != gear.id);
        let displaced = self.displaced_by(gear, room).map(|place| self.gear.remove(place));
        self.gear.push(gear);
        displaced
    }

    pub(super) fn wears(&self, id: &str) -> bool {
        self.gear.iter().any(|worn| *worn.id == *id)
    }

    /// Makes up what they are issued for each expedition, as far as their `slots` go. What they have bought stays.
    pub(super) fn reissue_items(&mut self, slots: usize) {
        let mut unclaimed = self.items.clone();
        for item in &self.teammate.items {
            if let Some(place) = unclaimed.iter().position(|carried| **carried == **item) {
                unclaimed.remove(place);
            } else if self.items.len() < slots {
                self.items.push(item);
            }
        }
    }

    pub(super) fn hp(&self) -> i32 {
        (self.max_hp - self.wounds).max(0)
    }

    pub(super) fn injured(&self, tier: InjuryTier) -> usize {
        self.injuries.iter().filter(|injury| injury.tier == tier).count()
    }
}
