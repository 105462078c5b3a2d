//! Forward: a walk through a deck of face-down cards.

mod choices;
mod state;
mod view;
mod walk;

use dossier_schema::forward::{Card, CardType, DiceTable, DieFace, Hero, Location, Setup};
use dossier_schema::{Argument, Entry, Pack, Ref, tabletop, word_for};

use crate::tabletop::{Finder, Flow, Rulebook, Slot, outcome_names};
use crate::{Axis, Candidate, Quantity, SetupError, SetupSlot};
use walk::Walk;

const MOST_CARDS: usize = 1000;

/// One hero and one location. Cards are positions in `cards`.
pub(crate) struct Trail {
    hero: Hero,
    location: String,
    lineup: usize,
    cards: Vec<Card>,
    /// The hero's and the enemies'.
    faces: [Vec<DieFace>; 2],
    carried: Vec<usize>,
    deck: Vec<usize>,
    early: Vec<usize>,
    within: usize,
    is_stacked: bool,
}

impl Trail {
    fn named(&self, card: usize) -> Argument {
        Argument::named(&self.cards[card].id, &self.cards[card].name)
    }

    fn intern(&mut self, finder: &mut Finder<'_>, id: &str) -> Result<usize, SetupError> {
        finder.intern(&mut self.cards, id, |card| &card.id)
    }

    fn intern_all(&mut self, finder: &mut Finder<'_>, ids: &[Ref<Card>]) -> Result<Vec<usize>, SetupError> {
        ids.iter().map(|id| self.intern(finder, id)).collect()
    }

    /// Returns whether the deck had a copy.
    fn take_from_deck(&mut self, card: usize) -> bool {
        let Some(place) = self.deck.iter().position(|&other| other == card) else { return false };
        self.deck.remove(place);
        true
    }

    fn carry(&mut self, card: usize) -> Result<(), SetupError> {
        let Card { id, card_type, .. } = &self.cards[card];
        let slots_used = self.carried.iter().filter(|&&held| self.cards[held].card_type == *card_type).count();
        if slots_used >= self.slots_for(*card_type) {
            return Err(SetupError::content(
                format!("the hero has no slot for `{id}`"),
                "carry only equipment and items, and no more than fit",
            ));
        }
        self.carried.push(card);
        if !self.is_stacked {
            self.take_from_deck(card);
        }
        Ok(())
    }

    fn slots_for(&self, card_type: CardType) -> usize {
        match card_type {
            CardType::Equipment => self.hero.equipment_slots.into(),
            CardType::Item => self.hero.item_slots.into(),
            _ => 0,
        }
    }
}

impl Rulebook for Trail {
    type Setup = Setup;
    type State<'r> = Walk<'r>;

    const OUTCOMES: &'static [&'static str] = &outcome_names::<3>(<Setup as tabletop::Setup>::OUTCOMES);
    const NOUN: &'static str = "walk";
    const ROUND_NOUN: &'static str = "card";
    const HEADLINES: &'static [&'static str] = &["win_rate", "ending_hp", "damage_taken", "healing", "lux_spent"];
    const SLOTS: &'static [SetupSlot] = &[
        SetupSlot::player("Hero", &[Hero::KIND]),
        SetupSlot::enemy("Location", &[Location::KIND]),
        SetupSlot::addition("cards", "Card", &[Card::KIND], "Cards to shuffle in"),
        SetupSlot::addition("gear", "Carried card", &[Card::KIND], "Cards that are carried from the start"),
    ];
    const FIELDS: &'static [&'static [Slot]] =
        &[&[Slot::One("hero")], &[Slot::One("location")], &[Slot::Many("cards")], &[Slot::Many("carried")]];
    const AXES: &'static [Axis] = &[Axis { name: "locations", kind: Location::KIND }];
    const RULE_PARTS: &'static [&'static str] = &["Effect", "FaceChange"];

    fn compile(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        let hero = finder.get::<Hero>(&setup.hero)?;
        let location = finder.get::<Location>(&setup.location)?;
        let faces = [
            finder.get::<DiceTable>(&hero.table)?.faces.clone(),
            finder.get::<DiceTable>(&location.table)?.faces.clone(),
        ];
        if faces.iter().any(|faces| faces.len() != 6) {
            return Err(SetupError::broken("a dice table needs six faces"));
        }
        let is_stacked = !setup.stack.is_empty();
        let mut trail = Self {
            hero: hero.clone(),
            location: location.name.to_string(),
            lineup: location.lineup.clamp(1, 5).into(),
            cards: Vec::new(),
            faces,
            carried: Vec::new(),
            deck: Vec::new(),
            early: Vec::new(),
            within: setup.within.into(),
            is_stacked,
        };
        let own = location.cards.iter().flat_map(|(id, &copies)| std::iter::repeat_n(id, copies.into()));
        let mut ids: Vec<Ref<Card>> =
            if is_stacked { setup.stack.clone() } else { own.take(MOST_CARDS + 1).cloned().collect() };
        ids.extend_from_slice(&setup.cards);
        ids.retain(|id| Some(&**id) != finder.swapped::<Card>(false));
        if let Some(id) = finder.swapped::<Card>(true).map(Ref::new)
            && !ids.contains(&id)
        {
            ids.push(id);
        }
        if ids.len() > MOST_CARDS {
            return Err(SetupError::content(format!("this deck has over {MOST_CARDS} cards"), "take some out"));
        }
        trail.deck = trail.intern_all(finder, &ids)?;
        for card in trail.intern_all(finder, &setup.carried)? {
            trail.carry(card)?;
        }
        let early = trail.intern_all(finder, &setup.early)?;
        if !is_stacked {
            for card in early {
                let was_in_deck = trail.take_from_deck(card);
                if was_in_deck {
                    trail.early.push(card);
                }
            }
        }
        Ok(trail)
    }

    fn title(&self) -> String {
        format!("{} in {}", self.hero.name, self.location)
    }

    fn start(&self, flow: Flow) -> Walk<'_> {
        Walk::new(self, flow)
    }

    fn value(state: &Walk<'_>, name: &str) -> Option<i32> {
        state.value(name)
    }

    fn set(state: &mut Walk<'_>, name: &str, value: i32) -> bool {
        state.set(name, value)
    }

    fn measure(state: &Walk<'_>, metric: &str) -> Option<Quantity> {
        state.measure(metric)
    }

    fn candidates(pack: &Pack) -> Vec<Candidate> {
        // Ranks far apart keep each type's cards from being another's peers.
        pack.all::<Card>()
            .map(|card| {
                Candidate::of::<Card>(&card.id, &card.name, None, word_for(&card.card_type), 2 * card.card_type as i32)
            })
            .collect()
    }
}
