//! Improving one deck, a small change at a time.

use dossier_engine::{Armory, Kit, Rng, Simulation};

use super::tester::Tester;
use crate::measure::each_in_parallel;

/// What one climb may spend, at the least effort.
const STEPS: u64 = 900_000;
const STEPS_TO_COMPILE: u64 = 300;
/// Changes race on the same runs. Each heat has so many more runs, and keeps so many of them.
const CHANGES: usize = 12;
const HEATS: [(u64, usize); 3] = [(8, 5), (16, 2), (40, 1)];
/// Late in a climb the gains are small, and take this many times the runs to see.
const LATE_CARE: u64 = 3;
/// Of a larger pool, most changes bring in one of the cards that do best alone.
const MOST_PROMISING: usize = 48;
/// Each climb has runs of its own, all past those that rank the climbs.
const RUNS_APART: u64 = 1 << 32;

pub(super) struct Summit {
    pub kit: Kit,
    pub tried: usize,
}

struct Runner {
    kit: Kit,
    fight: Simulation,
    worth: i64,
}

/// The cards that do best when a few copies join the starter deck. `None` if it was cancelled.
pub(super) fn promising_cards(tester: &Tester<'_>, starter: &Kit) -> Option<Vec<usize>> {
    const COPIES: usize = 4;
    const RUNS: u64 = 12;
    let mut cards: Vec<usize> = (0..tester.armory.cards.len()).collect();
    if cards.len() <= MOST_PROMISING {
        return Some(cards);
    }
    let worth = |&card: &usize| {
        let mut kit = Kit::default();
        tester.armory.fill(&mut kit, [card; COPIES].into_iter().chain(starter.cards.iter().copied()));
        tester.compile(&kit).map_or(i64::MIN, |fight| tester.play(&fight, 1..RUNS + 1).worth)
    };
    let worths = each_in_parallel(tester.lab, &cards, worth)?;
    cards.sort_by_key(|&card| std::cmp::Reverse(worths[card]));
    cards.truncate(MOST_PROMISING);
    Some(cards)
}

pub(super) fn climb(
    tester: &Tester<'_>,
    number: usize,
    start: Option<Kit>,
    promising: &[usize],
    effort: u64,
) -> Summit {
    let rng = Rng::for_run(tester.lab.options.seed, number as u64);
    let mut builder = Builder { armory: tester.armory, promising, rng };
    let mut summit = Summit { kit: start.unwrap_or_else(|| builder.first_kit(number)), tried: 1 };
    let mut next_run = RUNS_APART * (number as u64 + 1);
    let budget = STEPS * effort;
    let mut spent = 0;
    while spent < budget && !tester.lab.progress.is_cancelled() {
        let changed: Vec<Kit> = (0..CHANGES).map(|_| builder.changed(&summit.kit)).collect();
        let mut runners = Vec::new();
        // The deck as it is comes first, and so wins a tie.
        for kit in std::iter::once(summit.kit.clone()).chain(changed) {
            spent += STEPS_TO_COMPILE;
            let is_new = runners.iter().all(|known: &Runner| known.kit != kit);
            if is_new && let Ok(fight) = tester.compile(&kit) {
                runners.push(Runner { kit, fight, worth: 0 });
            }
        }
        summit.tried += runners.len().saturating_sub(1);

        let care = if spent > budget / 2 { LATE_CARE } else { 1 };
        for (runs, kept) in HEATS {
            for runner in &mut runners {
                let showing = tester.play(&runner.fight, next_run..next_run + runs * care);
                runner.worth += showing.worth;
                spent += showing.steps;
            }
            next_run += runs * care;
            if let Some(rivals) = runners.get_mut(1..) {
                rivals.sort_by_key(|rival| std::cmp::Reverse(rival.worth));
            }
            runners.truncate(1 + kept);
        }
        if let Some(best) = runners.into_iter().min_by_key(|runner| std::cmp::Reverse(runner.worth)) {
            summit.kit = best.kit;
        }
    }
    summit
}

/// Makes legal decks at random.
struct Builder<'b> {
    armory: &'b Armory,
    promising: &'b [usize],
    rng: Rng,
}

impl Builder<'_> {
    /// One of the pack's own decks while they last, for at most half of the climbs.
    fn first_kit(&mut self, number: usize) -> Kit {
        let mut kit = Kit::default();
        let known = self.armory.known_decks.get(number).filter(|_| number < super::CLIMBS / 2);
        for &card in known.into_iter().flatten() {
            if self.armory.has_room_for(&kit, card) {
                kit.cards.push(card);
            }
        }
        for _ in 0..self.armory.gear.len() {
            self.change_gear(&mut kit);
        }
        self.completed(kit)
    }

    fn any_card(&mut self) -> usize {
        let is_from_all = self.rng.below(4) == 0;
        match self.rng.pick(self.promising) {
            Some(card) if !is_from_all => card,
            _ => self.rng.below(self.armory.cards.len()),
        }
    }

    fn completed(&mut self, mut kit: Kit) -> Kit {
        let missing = self.armory.smallest.saturating_sub(kit.cards.len());
        let cards: Vec<usize> = (0..2 * missing).map(|_| self.any_card()).collect();
        self.armory.fill(&mut kit, cards);
        self.armory.pad(&mut kit);
        kit.cards.sort_unstable();
        kit.gear.sort_unstable();
        kit
    }

    fn changed(&mut self, kit: &Kit) -> Kit {
        let mut kit = kit.clone();
        let held = self.rng.pick(&kit.cards).unwrap_or(0);
        let other = self.any_card();
        match self.rng.below(10) {
            0..=2 if !self.armory.gear.is_empty() => self.change_gear(&mut kit),
            0 | 3 | 4 => self.replace(&mut kit, held, other, 1),
            1 | 5 => self.replace(&mut kit, held, other, usize::MAX),
            2 | 6 => {
                let favorite = self.rng.pick(&kit.cards).unwrap_or(0);
                self.replace(&mut kit, held, favorite, 1);
            }
            // Two cards that need each other come in together, or not at all.
            7 => {
                self.replace(&mut kit, held, other, 2);
                let second = self.rng.pick(&kit.cards).unwrap_or(0);
                let partner = self.any_card();
                self.replace(&mut kit, second, partner, 2);
            }
            8 if self.armory.has_room_for(&kit, other) => kit.cards.push(other),
            _ => {
                kit.cards.remove(self.rng.below(kit.cards.len()));
            }
        }
        self.completed(kit)
    }

    fn replace(&self, kit: &mut Kit, old: usize, new: usize, most: usize) {
        let room = self.armory.cards[new].most.saturating_sub(kit.copies_of(new));
        for card in kit.cards.iter_mut().filter(|card| **card == old).take(most.min(room)) {
            *card = new;
        }
    }

    /// Takes off a piece that is worn, or else puts it on.
    fn change_gear(&mut self, kit: &mut Kit) {
        let gear = &self.armory.gear;
        let piece = self.rng.below(gear.len());
        if kit.gear.contains(&piece) {
            kit.gear.retain(|&worn| worn != piece);
            return;
        }
        kit.gear.push(piece);
        let slot = gear[piece].slot;
        let in_slot: Vec<usize> = kit.gear.iter().copied().filter(|&worn| gear[worn].slot == slot).collect();
        if in_slot.len() > self.armory.slots[slot] {
            let taken_off = in_slot[self.rng.below(in_slot.len() - 1)];
            kit.gear.retain(|&worn| worn != taken_off);
        }
    }
}
