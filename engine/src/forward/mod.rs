//! Forward: a walk through a deck of face-down cards.

mod choices;
mod state;
mod walk;

use dossier_schema::forward::{Card, CardType, DiceTable, DieFace, Hero, Location, Setup};
use dossier_schema::{Entry, Pack, Ref, tabletop, word_for};

use crate::lab::{Axis, Candidate};
use crate::tabletop::{Design, Finder, Flow, outcome_names};
use crate::{SetupError, SetupSlot};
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
    fn intern(&mut self, finder: &mut Finder<'_>, id: &str) -> Result<usize, SetupError> {
        finder.intern(&mut self.cards, id, |card| &card.id)
    }

    fn intern_all(&mut self, finder: &mut Finder<'_>, ids: &[Ref<Card>]) -> Result<Vec<usize>, SetupError> {
        ids.iter().map(|id| self.intern(finder, id)).collect()
    }

    fn take_from_deck(&mut self, card: usize) -> bool {
        self.deck.iter().position(|&other| other == card).map(|place| self.deck.remove(place)).is_some()
    }

    fn slots_for(&self, card_type: CardType) -> usize {
        match card_type {
            CardType::Equipment => self.hero.equipment_slots.into(),
            CardType::Item => self.hero.item_slots.into(),
            _ => 0,
        }
    }
}

impl Design for Trail {
    type Setup = Setup;
    type State<'d> = Walk<'d>;

    const OUTCOMES: &'static [&'static str] = &outcome_names::<3>(<Setup as tabletop::Setup>::OUTCOMES);
    const NOUNS: [&'static str; 2] = ["walk", "card"];
    const HEADLINES: &'static [&'static str] = &["win_rate", "ending_hp", "damage_taken", "healing", "lux_spent"];
    const SLOTS: &'static [SetupSlot] = &[
        SetupSlot::new("Hero", &[Hero::KIND], |request| &mut request.players),
        SetupSlot::new("Location", &[Location::KIND], |request| &mut request.enemies),
        SetupSlot::new("Card", &[Card::KIND], |request| &mut request.cards),
        SetupSlot::new("Carried card", &[Card::KIND], |request| &mut request.gear),
    ];
    const KEYS: &'static [&'static [&'static str]] = &[&["hero"], &["location"], &["cards[]"], &["carried[]"]];
    const AXES: &'static [Axis] = &[Axis { name: "locations", kind: Location::KIND }];
    const FORESIGHT: (usize, usize) = (24, 1);
    const RULE_PARTS: &'static [&'static str] = &["Effect", "FaceChange"];

    fn compile(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        let hero = finder.get::<Hero>(&setup.hero)?;
        let location = finder.get::<Location>(&setup.location)?;
        let faces = [
            finder.get::<DiceTable>(&hero.table)?.faces.clone(),
            finder.get::<DiceTable>(&location.table)?.faces.clone(),
        ];
        if faces.iter().any(|faces| faces.len() != 6) {
            return Err(SetupError("a dice table needs six faces; run `dossier validate`".into()));
        }
        let (cards, carried, deck, early) = Default::default();
        let lineup = location.lineup.clamp(1, 5).into();
        let within = setup.within.into();
        let is_stacked = !setup.stack.is_empty();
        let mut trail = Self {
            hero: hero.clone(),
            location: location.name.to_string(),
            lineup,
            cards,
            faces,
            carried,
            deck,
            early,
            within,
            is_stacked,
        };
        let own = location.cards.iter().flat_map(|(id, &copies)| std::iter::repeat_n(id, copies.into()));
        let mut ids: Vec<Ref<Card>> =
            if is_stacked { setup.stack.clone() } else { own.take(MOST_CARDS + 1).cloned().collect() };
        ids.extend_from_slice(&setup.cards);
        ids.retain(|id| Some(&**id) != finder.swapped::<Card>(false));
        ids.extend(finder.swapped::<Card>(true).map(Ref::new).filter(|id| !ids.contains(id)));
        if ids.len() > MOST_CARDS {
            return Err(SetupError(format!("this deck has over {MOST_CARDS} cards; take some out")));
        }
        trail.deck = trail.intern_all(finder, &ids)?;
        for card in trail.intern_all(finder, &setup.carried)? {
            let Card { id, card_type, .. } = &trail.cards[card];
            if trail.carried.iter().filter(|&&held| trail.cards[held].card_type == *card_type).count()
                >= trail.slots_for(*card_type)
            {
                return Err(SetupError(format!(
                    "the hero has no slot for `{id}`; carry only equipment and items, and no more than fit"
                )));
            }
            trail.carried.push(card);
            if !is_stacked {
                trail.take_from_deck(card);
            }
        }
        let early = trail.intern_all(finder, &setup.early)?;
        trail.early = early.into_iter().filter(|&card| !is_stacked && trail.take_from_deck(card)).collect();
        Ok(trail)
    }

    fn title(&self) -> String {
        format!("{} in {}", self.hero.name, self.location)
    }

    fn piece(&self, index: usize) -> &str {
        &self.cards[index].id
    }

    fn pinned(&self) -> Vec<String> {
        ["hp", "lux", "enemy_hp", "cards_left"].map(str::to_owned).into()
    }

    fn start(&self, flow: Flow) -> Walk<'_> {
        Walk::new(self, flow)
    }

    fn candidates(pack: &Pack) -> Vec<Candidate> {
        // Ranks far apart keep each type's cards from being another's peers.
        pack.all::<Card>()
            .map(|card| {
                Candidate::of::<Card>(
                    &card.id,
                    &card.name,
                    None,
                    (2 * card.card_type as i32, word_for(&card.card_type)),
                )
            })
            .collect()
    }
}
