//! Building decks and handing out gear, from the collection.

use dossier_schema::Argument;
use dossier_schema::expedition::{Card, Gear, Settings};

use super::Campaign;
use super::goods::Goods;
use super::ledger::Count;
use super::member::{OwnedCard, distinct_places};

/// A change of kit. A `place` is in the collection, or else in the deck or the gear of whoever has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Refit {
    AddCard {
        who: usize,
        place: usize,
    },
    StowCard {
        who: usize,
        place: usize,
    },
    /// It comes from a teammate, or else from the collection.
    Equip {
        who: usize,
        from: Option<usize>,
        place: usize,
    },
    Unequip {
        who: usize,
        place: usize,
    },
}

impl<'p> Campaign<'p> {
    /// Whether their deck is short of full, and may hold another copy of the card.
    pub(super) fn has_room_for(&self, who: usize, card: &Card) -> bool {
        let member = &self.state.members[who];
        let limits = self.world.limits;
        let is_full = limits.is_some_and(|limits| member.deck.len() >= usize::from(limits.deck_size.max));
        let most_copies = limits.and_then(|limits| limits.max_copies.get(&card.rarity)).copied().unwrap_or(u16::MAX);
        // A fight is given a deck's copies in 8 bits.
        !is_full && member.copies_of(&card.id).count() < usize::from(most_copies.min(u8::MAX.into()))
    }

    pub(super) fn can_spare_a_card(&self, who: usize) -> bool {
        self.state.members[who].deck.len() > self.world.limits.map_or(1, |limits| limits.deck_size.min.into())
    }

    pub(super) fn can_add(&self, who: usize, id: &str) -> bool {
        let card = self.world.pack.get::<Card>(id);
        card.is_some_and(|card| self.state.members[who].suits(Goods::Card(card)) && self.has_room_for(who, card))
    }

    /// The rarities that a piece is above what it would replace. 0 if they cannot wear it, or do.
    pub(super) fn gear_gain(&self, who: usize, gear: &Gear) -> i32 {
        let member = &self.state.members[who];
        if member.wears(&gear.id) || !member.suits(Goods::Gear(gear)) {
            return 0;
        }
        let displaced = member.displaced_by(gear, Settings::room_in(self.world.pack, &gear.slot));
        member.rank_of(gear) - displaced.map_or(0, |place| member.rank_of(member.gear[place]))
    }

    pub(super) fn put_in_deck(&mut self, who: usize, mut card: OwnedCard<'p>) {
        let member = &mut self.state.members[who];
        if !self.world.rules.company.upgrade_one_copy {
            card.tier = member.copies_of(card.id).map(|held| held.tier).fold(card.tier, usize::max);
        }
        self.ledger.add(Count::Decked, card.id, 1);
        member.add_card(card);
    }

    /// Returns the piece that it takes the place of.
    pub(super) fn put_on(&mut self, who: usize, gear: &'p Gear) -> Option<&'p Gear> {
        let displaced = self.state.members[who].wear(gear, Settings::room_in(self.world.pack, &gear.slot));
        self.refresh_max_hp(who);
        displaced
    }

    pub(super) fn named_card(&self, card: &OwnedCard<'p>) -> Argument {
        let name = self.world.pack.get::<Card>(card.id).map_or(card.id, |known| &known.name);
        Argument::named(&card.reference().0, &format!("{name}{}", "+".repeat(card.tier)))
    }

    pub(super) fn gear_at(&self, from: Option<usize>, place: usize) -> &'p Gear {
        match from {
            Some(wearer) => self.state.members[wearer].gear[place],
            None => self.state.spare_gear[place],
        }
    }

    /// Where each piece is that could change hands: one of each in the collection, and all that teammates have found.
    pub(super) fn loose_gear(&self) -> Vec<(Option<usize>, usize)> {
        let spare = &self.state.spare_gear;
        let is_first = |place: &usize| spare[..*place].iter().all(|earlier| earlier.id != spare[*place].id);
        let mut loose: Vec<_> = (0..spare.len()).filter(is_first).map(|place| (None, place)).collect();
        for (wearer, member) in self.state.members.iter().enumerate() {
            let found = (0..member.gear.len()).filter(|&place| !member.was_issued(member.gear[place]));
            loose.extend(found.map(|place| (Some(wearer), place)));
        }
        loose
    }

    /// Whether the company has any card or gear but what it started out with.
    pub(super) fn has_loose_kit(&self) -> bool {
        let mut held = self.state.members.iter().flat_map(|member| &member.deck);
        !self.state.spare_cards.is_empty() || held.any(|card| !card.is_issued) || !self.loose_gear().is_empty()
    }

    /// What can be done for the squad. Cards can be taken back from those who stay at home too.
    pub(super) fn refits(&self) -> Vec<Refit> {
        let state = &self.state;
        let spare_cards = distinct_places(&state.spare_cards, |_| true);
        let loose_gear = self.loose_gear();
        let mut refits = Vec::new();
        for &who in &state.squad {
            let member = &state.members[who];
            let addable = spare_cards.iter().filter(|&&place| self.can_add(who, state.spare_cards[place].id));
            refits.extend(addable.map(|&place| Refit::AddCard { who, place }));
            refits.extend(self.stowable(who).into_iter().map(|place| Refit::StowCard { who, place }));
            for &(from, place) in &loose_gear {
                let gear = self.gear_at(from, place);
                if from == Some(who) {
                    refits.push(Refit::Unequip { who, place });
                } else if member.suits(Goods::Gear(gear)) && !member.wears(&gear.id) {
                    refits.push(Refit::Equip { who, from, place });
                }
            }
        }
        for who in state.party().into_iter().filter(|who| !state.squad.contains(who)) {
            refits.extend(self.stowable(who).into_iter().map(|place| Refit::StowCard { who, place }));
        }
        refits
    }

    /// The places of the cards that can go back to the collection.
    pub(super) fn stowable(&self, who: usize) -> Vec<usize> {
        let can_spare = self.can_spare_a_card(who);
        distinct_places(&self.state.members[who].deck, |card| can_spare && !card.is_issued)
    }

    pub(super) fn refit(&mut self, refit: Refit) {
        match refit {
            Refit::AddCard { who, place } => {
                let card = self.state.spare_cards.remove(place);
                event!(self.events, Detail "card_added", "{unit} adds {card} to the deck.", unit = self.world.named(who), card = self.named_card(&card));
                self.put_in_deck(who, card);
            }
            Refit::StowCard { who, place } => {
                let card = self.state.members[who].deck.remove(place);
                event!(self.events, Detail "card_stowed", "{unit} puts {card} back in the collection.", unit = self.world.named(who), card = self.named_card(&card));
                self.state.spare_cards.push(card);
            }
            Refit::Equip { who, from, place } => {
                let gear = match from {
                    Some(wearer) => self.take_off(wearer, place),
                    None => self.state.spare_gear.remove(place),
                };
                event!(self.events, Detail "equipped", "{unit} puts on {gear}.", unit = self.world.named(who), gear = Goods::Gear(gear).named());
                let displaced = self.put_on(who, gear);
                self.state.spare_gear.extend(displaced);
            }
            Refit::Unequip { who, place } => {
                let gear = self.take_off(who, place);
                self.state.spare_gear.push(gear);
            }
        }
    }

    /// They go back to the piece that they started out with, if the collection has it.
    fn take_off(&mut self, who: usize, place: usize) -> &'p Gear {
        let member = &mut self.state.members[who];
        let gear = member.gear.remove(place);
        let is_own = |spare: &&Gear| spare.slot == gear.slot && member.was_issued(spare) && !member.wears(&spare.id);
        if let Some(own) = self.state.spare_gear.iter().position(is_own) {
            member.gear.push(self.state.spare_gear.remove(own));
        }
        self.refresh_max_hp(who);
        event!(self.events, Detail "unequipped", "{unit} takes off {gear}.", unit = self.world.named(who), gear = Goods::Gear(gear).named());
        gear
    }
}
