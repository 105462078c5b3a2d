//! Decks and gear as things to choose, in a game that has decks to build.

use dossier_schema::{Address, Pack};
use indexmap::IndexMap;
use serde_json::Value;

use crate::{MatchupRequest, SetupError};

/// The slot that makes every enemy a training dummy.
pub const DUMMY_KEY: &str = "dummy";

/// A card, or a piece of gear.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece {
    pub entry: Address,
    pub name: String,
    /// How many of it one unit may have.
    pub most: usize,
    /// For gear, a position in [`Armory::slots`].
    pub slot: usize,
}

/// All that one player may choose from, at one level.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Armory {
    pub player: Address,
    pub name: String,
    pub level: u16,
    pub cards: Vec<Piece>,
    pub gear: Vec<Piece>,
    /// How many pieces each slot holds.
    pub slots: Vec<usize>,
    /// The sizes that a deck may have.
    pub smallest: usize,
    pub largest: usize,
    /// The pack's own decks, as far as their cards are on offer. The starter is first.
    pub known_decks: Vec<Vec<usize>>,
}

/// Positions in an [`Armory`], with one for each copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kit {
    pub cards: Vec<usize>,
    pub gear: Vec<usize>,
}

/// What a game with decks to build tells the lab.
pub(crate) trait DeckBuilding {
    fn builders(&self, pack: &Pack) -> Vec<String>;
    fn toughest_enemy(&self, pack: &Pack) -> Option<String>;
    fn armory(&self, pack: &Pack, player: &str, level: Option<u16>) -> Result<Armory, SetupError>;
    fn request(&self, armory: &Armory, kit: &Kit, base: &MatchupRequest) -> MatchupRequest;
    fn entries(&self, armory: &Armory, kit: &Kit, id: &str, name: &str) -> Vec<(&'static str, Value)>;
}

impl Kit {
    pub fn copies_of(&self, card: usize) -> usize {
        self.cards.iter().filter(|&&held| held == card).count()
    }
}

impl Armory {
    /// By id.
    pub fn copies(&self, kit: &Kit) -> IndexMap<String, usize> {
        let mut copies = IndexMap::new();
        for &card in &kit.cards {
            *copies.entry(self.cards[card].entry.id.clone()).or_default() += 1;
        }
        copies
    }

    pub fn has_room_for(&self, kit: &Kit, card: usize) -> bool {
        kit.cards.len() < self.largest && kit.copies_of(card) < self.cards[card].most
    }

    /// Adds whichever of `cards` there is room for, in order, until the deck is large enough.
    pub fn fill(&self, kit: &mut Kit, cards: impl IntoIterator<Item = usize>) {
        for card in cards {
            if kit.cards.len() >= self.smallest {
                return;
            }
            if self.has_room_for(kit, card) {
                kit.cards.push(card);
            }
        }
    }

    /// Makes a deck large enough: with the starter deck's cards, and failing that with any.
    pub fn pad(&self, kit: &mut Kit) {
        let starter = self.known_decks.first().into_iter().flatten().copied();
        let any = (0..self.smallest).flat_map(|_| 0..self.cards.len());
        self.fill(kit, starter.chain(any));
    }

    /// The starter deck, as far as it is legal, with no gear.
    pub fn starter(&self) -> Kit {
        let mut kit = Kit::default();
        for &card in self.known_decks.first().into_iter().flatten() {
            if self.has_room_for(&kit, card) {
                kit.cards.push(card);
            }
        }
        self.pad(&mut kit);
        kit
    }
}
