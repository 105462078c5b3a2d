//! Hunting for loops and kills: with each card, each pair, and the likeliest threes.

use std::cmp::Reverse;

use dossier_engine::{Hunt, Kit, MAX_SEED, PlayOptions, Quarry, Session, Trail};
use dossier_schema::{Address, ComboKind};

use super::{CardPool, Combo, Replay};
use crate::measure::each_in_parallel;
use crate::report::flags_of;

/// The deals that a set gets: at first, to see whether a card can be left out, and to find the shortest way.
const FIRST_TRIES: u64 = 8;
const PRUNING_TRIES: u64 = 48;
const LAST_TRIES: u64 = 160;
/// A third card joins so many of the pairs with the longest turns, and as many of those with the heaviest.
const PAIRS_EXTENDED: usize = 10;
/// Of each kind, for each player.
const MOST_LISTED: usize = 8;

#[derive(Default)]
pub(super) struct Found {
    pub combos: Vec<Combo>,
    pub loops: Vec<Vec<usize>>,
    kills: Vec<Vec<usize>>,
    pub tried: usize,
    pub unlisted: usize,
}

/// What came of one set of cards.
struct Trial {
    cards: Vec<usize>,
    on_dummy: Quarry,
    kill: Option<Trail>,
}

/// A deck, and a way to break the game with it.
struct Proof {
    kit: Kit,
    trail: Trail,
}

pub(super) fn holds_all(cards: &[usize], known: &[usize]) -> bool {
    known.iter().all(|card| cards.contains(card))
}

impl Found {
    /// Whether these cards can only show again what is known. A loop that also kills is listed as the loop.
    fn explains(&self, kind: ComboKind, cards: &[usize]) -> bool {
        let kills = self.kills.iter().filter(|_| kind == ComboKind::Kill);
        self.loops.iter().chain(kills).any(|known| holds_all(cards, known))
    }

    fn take(&mut self, pool: &CardPool<'_>, kind: ComboKind, mut trails: Vec<(&[usize], &Trail)>) {
        trails.sort_by_key(|(_, trail)| (trail.cards.len(), trail.decisions.len()));
        for (set, trail) in trails {
            if self.explains(kind, &pool.positions(&trail.cards)) || pool.lab.progress.is_cancelled() {
                continue;
            }
            if self.combos.iter().filter(|combo| combo.kind == kind).count() == MOST_LISTED {
                self.unlisted += 1;
                continue;
            }
            let proof = pool.pruned(kind, Proof { kit: pool.kit_around(set), trail: trail.clone() });
            let cards = pool.positions(&proof.trail.cards);
            let is_wanted =
                pool.subjects.len() == pool.armory.cards.len() || cards.iter().any(|card| pool.subjects.contains(card));
            if !is_wanted || self.explains(kind, &cards) {
                continue;
            }
            if let Some(replay) = pool.replay(kind, &proof) {
                self.combos.push(pool.combo(kind, &cards, replay));
                let known = if kind == ComboKind::Loop { &mut self.loops } else { &mut self.kills };
                known.push(cards);
            }
        }
    }

    /// `None` if it was cancelled.
    fn try_sets(&mut self, pool: &CardPool<'_>, mut sets: Vec<Vec<usize>>, seeks_kills: bool) -> Option<Vec<Trial>> {
        sets.retain(|set| !self.explains(ComboKind::Loop, set));
        let trial = |set: &Vec<usize>| {
            let kit = pool.kit_around(set);
            let hunt = |has_dummy| pool.hunt(&kit, set, has_dummy, false, FIRST_TRIES);
            let may_kill = seeks_kills && !self.explains(ComboKind::Kill, set);
            Trial { cards: set.clone(), on_dummy: hunt(true), kill: if may_kill { hunt(false).kill } else { None } }
        };
        let trials = each_in_parallel(pool.lab, &sets, trial)?;
        self.tried += trials.len();
        let loops = trials.iter().filter_map(|it| Some((it.cards.as_slice(), it.on_dummy.endless.as_ref()?)));
        self.take(pool, ComboKind::Loop, loops.collect());
        let kills = trials.iter().filter_map(|it| Some((it.cards.as_slice(), it.kill.as_ref()?)));
        self.take(pool, ComboKind::Kill, kills.collect());
        Some(trials)
    }
}

/// `None` if it was cancelled.
pub(super) fn hunt(pool: &CardPool<'_>, seeks_kills: bool) -> Option<Found> {
    let mut found = Found::default();
    found.try_sets(pool, pool.subjects.iter().map(|&card| vec![card]).collect(), seeks_kills)?;
    let mut pairs = found.try_sets(pool, pool.pairs().into_iter().map(Vec::from).collect(), seeks_kills)?;

    pairs.retain(|pair| !found.explains(ComboKind::Loop, &pair.cards));
    pairs.sort_by_key(|pair| Reverse(pair.on_dummy.longest_turn));
    let mut likely: Vec<Trial> = pairs.drain(..PAIRS_EXTENDED.min(pairs.len())).collect();
    pairs.retain(|pair| seeks_kills && !found.explains(ComboKind::Kill, &pair.cards));
    pairs.sort_by_key(|pair| Reverse(pair.on_dummy.heaviest_turn));
    likely.extend(pairs.into_iter().take(PAIRS_EXTENDED));

    let mut threes = Vec::new();
    for pair in &likely {
        for &third in pool.partners.iter().filter(|third| !pair.cards.contains(third)) {
            let mut three = [pair.cards.as_slice(), &[third]].concat();
            three.sort_unstable();
            threes.push(three);
        }
    }
    threes.sort_unstable();
    threes.dedup();
    found.try_sets(pool, threes, seeks_kills)?;
    Some(found).filter(|_| !pool.lab.progress.is_cancelled())
}

impl CardPool<'_> {
    /// A legal deck with as many of these as it can hold.
    fn kit_around(&self, cards: &[usize]) -> Kit {
        let mut kit = Kit { cards: cards.iter().copied().take(self.armory.largest).collect(), gear: Vec::new() };
        self.armory.fill(&mut kit, (0..self.armory.smallest).flat_map(|_| cards.iter().copied()));
        self.armory.pad(&mut kit);
        kit
    }

    /// A card that is only ever made during a fight has none.
    fn positions(&self, cards: &[Address]) -> Vec<usize> {
        let all = 0..self.armory.cards.len();
        all.filter(|&card| cards.contains(&self.armory.cards[card].entry)).collect()
    }

    /// If `is_strict`, the deck's other cards are never played.
    fn hunt(&self, kit: &Kit, cards: &[usize], has_dummy: bool, is_strict: bool, tries: u64) -> Quarry {
        let Some(fight) = self.compile(kit, has_dummy) else { return Quarry::default() };
        let address = |&card: &usize| self.armory.cards[card].entry.clone();
        let favored: Vec<Address> = cards.iter().map(address).collect();
        let barred: Vec<Address> =
            kit.cards.iter().filter(|card| is_strict && !cards.contains(card)).map(address).collect();
        self.lab.progress.count(tries);
        let seed = self.lab.options.seed.min(MAX_SEED - tries);
        fight.hunt(&Hunt { favored: &favored, barred: &barred, seed, tries })
    }

    /// The same break with these cards alone, if they are enough for it.
    fn prove(&self, kind: ComboKind, cards: &[usize], tries: u64) -> Option<Proof> {
        let kit = self.kit_around(cards);
        let quarry = self.hunt(&kit, cards, kind == ComboKind::Loop, true, tries);
        let trail = if kind == ComboKind::Loop { quarry.endless } else { quarry.kill };
        Some(Proof { kit, trail: trail? })
    }

    /// Leaves out each card that is not needed, and then looks for the shortest way with the rest.
    fn pruned(&self, kind: ComboKind, mut proof: Proof) -> Proof {
        for card in self.positions(&proof.trail.cards) {
            let mut others = self.positions(&proof.trail.cards);
            others.retain(|&other| other != card);
            if let Some(simpler) = self.prove(kind, &others, PRUNING_TRIES) {
                proof = simpler;
            }
        }
        match self.prove(kind, &self.positions(&proof.trail.cards), LAST_TRIES) {
            Some(shorter) if shorter.trail.decisions.len() <= proof.trail.decisions.len() => shorter,
            _ => proof,
        }
    }

    /// Plays it again as a person would, so that nothing is listed which they could not do.
    fn replay(&self, kind: ComboKind, proof: &Proof) -> Option<Replay> {
        let request = self.request(&proof.kit, kind == ComboKind::Loop);
        let options = PlayOptions { seed: proof.trail.seed, ..PlayOptions::default() };
        let mut session = Session::start(self.lab.pack, &request, options).ok()?;
        let mut steps = Vec::new();
        for id in &proof.trail.decisions {
            steps.push(session.actions().into_iter().find(|action| action.id == *id)?.label.to_string());
            session.act(id).ok()?;
        }
        session.outcome()?;
        let command = format!("play {} --seed {}", flags_of(&request), options.seed);
        Some(Replay { command, steps, record: Some(session.save().into_record()), run: None })
    }
}
