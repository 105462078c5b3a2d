//! One dungeon and one visitor, with their decks built.

use dossier_schema::Ref;
use dossier_schema::shattered_dungeon::{
    Card, Cards, Deck, Dungeon, Effect, Equipment, Member, Play, Profile, Room, Route, Settings, Setup, Side, Slot,
    Visitor,
};

use super::piles::Held;
use crate::SetupError;
use crate::tabletop::Finder;

const MOST_CARDS: usize = 500;

pub(super) struct Chamber {
    pub room: Room,
    pub deck: Vec<Held>,
    pub profile: Profile,
    pub routes: Vec<Route>,
    pub items: Vec<Equipment>,
}

/// A party member, or a creature.
pub(super) struct Walker {
    pub name: String,
    pub vitality: i32,
    pub equipment: Vec<Equipment>,
    pub can_restore: bool,
    /// The power of its Strikes.
    pub threat: i32,
}

pub(crate) struct Layout {
    pub(super) settings: Settings,
    pub(super) dungeon: Dungeon,
    /// With its members' Resolve and Nerve added.
    pub(super) visitor: Visitor,
    pub(super) cards: Vec<Card>,
    pub(super) chambers: Vec<Chamber>,
    pub(super) walkers: Vec<Walker>,
    pub(super) visitor_deck: Vec<Held>,
    pub(super) visitor_profile: Profile,
    pub(super) hands: [Vec<Held>; 2],
    /// The card that `impact` is measuring.
    pub(super) watched: Option<usize>,
}

fn spread<'c>(piles: impl IntoIterator<Item = &'c Cards>) -> Vec<&'c str> {
    piles
        .into_iter()
        .flatten()
        .flat_map(|(id, &copies)| std::iter::repeat_n(&**id, copies.into()))
        .take(MOST_CARDS + 1)
        .collect()
}

struct Builder<'b, 'p> {
    finder: &'b mut Finder<'p>,
    setup: &'b Setup,
    cards: Vec<Card>,
}

impl Builder<'_, '_> {
    fn intern(&mut self, id: &str) -> Result<usize, SetupError> {
        self.finder.intern(&mut self.cards, id, |card| &card.id)
    }

    fn hold(&mut self, ids: &[&str], owner: usize) -> Result<Vec<Held>, SetupError> {
        if ids.len() > MOST_CARDS {
            return Err(SetupError::content(format!("a deck has over {MOST_CARDS} cards"), "take some out"));
        }
        ids.iter().map(|id| Ok(Held { card: self.intern(id)?, owner })).collect()
    }

    fn morph(&self, cards: &mut [Held], into: usize) {
        let base = self.cards[into].morph.as_ref().map(|morph| &*morph.of);
        for held in cards.iter_mut().filter(|held| Some(&*self.cards[held.card].id) == base) {
            held.card = into;
        }
    }

    /// Makes the set-up's changes to one deck.
    fn amend(&mut self, deck: &mut Vec<Held>, side: Side) -> Result<(), SetupError> {
        let brought =
            self.finder.swapped::<Card>(true).filter(|id| deck.iter().all(|held| *self.cards[held.card].id != **id));
        for id in self.setup.cards.iter().map(|id| &**id).chain(brought) {
            let card = self.intern(id)?;
            if self.cards[card].morph.is_some() {
                self.morph(deck, card);
            } else if self.cards[card].side == side {
                deck.push(Held { card, owner: 0 });
            }
        }
        deck.retain(|held| Some(&*self.cards[held.card].id) != self.finder.swapped::<Card>(false));
        Ok(())
    }

    /// `gets_more` is whether it also gets the set-up's. A later piece takes the slot of an earlier one.
    fn equip(&mut self, own: &[Ref<Equipment>], is_room: bool, gets_more: bool) -> Result<Vec<Equipment>, SetupError> {
        let mut ids: Vec<&str> = own.iter().map(|id| &**id).collect();
        if gets_more {
            ids.extend(self.setup.equipment.iter().map(|id| &**id));
            if let Some(id) = self.finder.swapped::<Equipment>(true) {
                ids.push(id);
            }
        }
        let mut worn = Vec::<Equipment>::new();
        let left_out = self.finder.swapped::<Equipment>(false);
        for id in ids.into_iter().filter(|id| Some(*id) != left_out) {
            let piece = self.finder.get::<Equipment>(id)?;
            if (piece.slot == Slot::Room) == is_room {
                worn.retain(|other| other.id != piece.id && (is_room || other.slot != piece.slot));
                worn.push(piece.clone());
            }
        }
        Ok(worn)
    }

    fn chambers(&mut self, dungeon: &Dungeon) -> Result<Vec<Chamber>, SetupError> {
        let mut chambers = Vec::new();
        for stage in &dungeon.rooms {
            let room = self.finder.get::<Room>(&stage.room)?;
            let Deck { core, flex, .. } = self.finder.get(&room.deck)?;
            let mut flexible = spread([flex]);
            for swap in &room.swaps {
                if let Some(id) = flexible.iter_mut().find(|id| **id == &*swap.out) {
                    *id = &swap.into;
                }
            }
            let mut deck = self.hold(&[spread([core]), flexible].concat(), 0)?;
            self.amend(&mut deck, Side::Dungeon)?;
            let profile = self.finder.get::<Profile>(stage.profile.as_ref().unwrap_or(&dungeon.profile))?.clone();
            chambers.push(Chamber {
                room: room.clone(),
                deck,
                profile,
                routes: stage.routes.clone(),
                items: self.equip(&room.items, true, true)?,
            });
        }
        Ok(chambers)
    }

    fn walkers(&mut self, visitor: &mut Visitor) -> Result<(Vec<Walker>, Vec<Held>), SetupError> {
        let mut walkers = Vec::new();
        let mut deck = Vec::new();
        let walker = |name: &str, vitality: u16, equipment| Walker {
            name: name.to_owned(),
            vitality: vitality.max(1).into(),
            equipment,
            can_restore: false,
            threat: 0,
        };
        for id in visitor.members.iter().take(4) {
            let member = self.finder.get::<Member>(id)?;
            visitor.resolve = visitor.resolve.saturating_add(member.resolve);
            visitor.nerve = visitor.nerve.saturating_add(member.nerve);
            deck.extend(self.hold(&spread([&member.cards]), walkers.len())?);
            let is_leader = walkers.is_empty();
            let equipment = self.equip(&member.equipment, false, is_leader)?;
            walkers.push(walker(&member.name, member.vitality, equipment));
        }
        if walkers.is_empty()
            && let Some(vitality) = visitor.vitality
            && let Some(id) = &visitor.deck
        {
            let Deck { core, flex, .. } = self.finder.get(id)?;
            deck = self.hold(&spread([core, flex]), 0)?;
            walkers.push(walker(&visitor.name, vitality, self.equip(&[], false, true)?));
        }
        if walkers.is_empty() {
            self.finder.blame_entry();
            return Err(SetupError::content(
                format!("`{}` is neither a creature nor a party", visitor.id),
                "give it `vitality` and a `deck`, or `members`",
            ));
        }
        self.amend(&mut deck, Side::Visitor)?;
        for Held { card, owner } in &deck {
            let play = &self.cards[*card].play;
            walkers[*owner].can_restore |= play.effects().iter().any(|effect| matches!(effect, Effect::Restore(_)));
            if let Play::Strike(strike) = play {
                walkers[*owner].threat += i32::from(strike.power);
            }
        }
        Ok((walkers, deck))
    }
}

impl Layout {
    pub(super) fn new(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        let dungeon = finder.get::<Dungeon>(&setup.dungeon)?;
        let mut visitor = finder.get::<Visitor>(&setup.visitor)?.clone();
        let settings = finder.settings::<Settings>()?.clone();
        let visitor_profile = finder.get::<Profile>(&visitor.profile)?.clone();
        if dungeon.rooms.is_empty() || settings.tiers.is_empty() {
            finder.blame_entry();
            return Err(SetupError::broken("a run needs rooms, and tiers in the settings"));
        }
        let mut builder = Builder { finder, setup, cards: Vec::new() };
        let chambers = builder.chambers(dungeon)?;
        let (walkers, visitor_deck) = builder.walkers(&mut visitor)?;
        let mut hand = |ids: &[Ref<Card>]| builder.hold(&ids.iter().map(|id| &**id).collect::<Vec<_>>(), 0);
        let mut hands = [hand(&setup.dungeon_hand)?, hand(&setup.visitor_hand)?];
        for id in &setup.cards {
            let card = builder.intern(id)?;
            for hand in hands.iter_mut() {
                builder.morph(hand, card);
            }
        }
        // A card in a given hand belongs to the first member who brings a copy of it.
        for held in &mut hands[Side::Visitor as usize] {
            *held = visitor_deck.iter().copied().find(|own| own.card == held.card).unwrap_or(*held);
        }
        let watched = builder.cards.iter().position(|card| Some(&*card.id) == builder.finder.swapped::<Card>(true));
        Ok(Self {
            settings,
            dungeon: dungeon.clone(),
            visitor,
            cards: builder.cards,
            chambers,
            walkers,
            visitor_deck,
            visitor_profile,
            hands,
            watched,
        })
    }

    pub(super) fn is_party(&self) -> bool {
        !self.visitor.members.is_empty()
    }
}
