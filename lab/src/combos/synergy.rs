//! What two cards add together, beyond what each adds alone.
//!
//! A win rate is no measure of that: it rises ever faster from near 0, so any two good cards would seem to help each
//! other. What a deck does to a dummy in a fixed time simply adds up, unless its cards do work together.

use dossier_engine::{Kit, MAX_SEED, Policy, Sampler, SimOptions, Simulation, Z_95};
use dossier_schema::ComboKind;
use serde::Serialize;

use super::breaks::holds_all;
use super::{CardPool, Combo, Replay};
use crate::Estimate;
use crate::measure::each_in_parallel;
use crate::report::flags_of;

/// So many of the starter deck's cards give way to each of a pair.
const COPIES: usize = 2;
const SCREENING_RUNS: u64 = 40;
const USUAL_RUNS: u64 = 300;
/// The matrix has the cards of the likeliest pairs, up to so many.
const MATRIX_SIZE: usize = 10;
/// A pair is listed if its bonus is this share of what the starter deck does,
const LEAST_BONUS: f64 = 0.1;
/// and this share of what its two cards add apart,
const LEAST_SHARE_OF_PARTS: f64 = 0.5;
/// and this many standard errors above 0, since many pairs are looked at.
const LEAST_DEVIATIONS: f64 = 4.0;
const METRICS: [&str; 3] = ["damage_dealt", "peak_armor", "hp_left"];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SynergyMatrix {
    pub player: String,
    pub cards: Vec<String>,
    /// Row by row, each pair's bonus. A card has none with itself.
    pub bonuses: Vec<Vec<Option<Estimate>>>,
    #[serde(skip)]
    pub title: String,
    #[serde(skip)]
    pub names: Vec<String>,
}

#[derive(Default)]
pub(super) struct Measured {
    pub combos: Vec<Combo>,
    pub matrix: Option<SynergyMatrix>,
    pub tried: usize,
}

/// One pair, over some runs.
struct Pairing {
    cards: [usize; 2],
    bonus: Estimate,
    /// What the two add apart.
    parts: f64,
    clearest_run: u64,
}

impl Pairing {
    fn is_synergy(&self) -> bool {
        let Estimate { value, interval: [low, _] } = self.bonus;
        let error = (value - low) / Z_95;
        value >= LEAST_BONUS && value >= LEAST_SHARE_OF_PARTS * self.parts && value > LEAST_DEVIATIONS * error
    }
}

struct Bench<'b> {
    pool: &'b CardPool<'b>,
    starter: Kit,
    options: SimOptions,
}

/// Damage dealt and Armor raised, and apart from those the HP that is left.
fn output(sampler: &mut dyn Sampler, run: u64) -> (i64, i64) {
    let (_, quantities) = sampler.sample(run);
    (i64::from(quantities[0].0) + i64::from(quantities[1].0), i64::from(quantities[2].0))
}

impl Bench<'_> {
    /// Each card has places of its own, so that the four decks of a pair are shuffled alike.
    fn kit(&self, cards: [Option<usize>; 2]) -> Kit {
        let mut kit = self.starter.clone();
        let copies = COPIES.min(kit.cards.len() / 2);
        for (side, card) in cards.into_iter().enumerate() {
            let Some(card) = card else { continue };
            let room = self.pool.armory.cards[card].most.saturating_sub(self.starter.copies_of(card));
            kit.cards[side * copies..][..copies.min(room)].fill(card);
        }
        kit
    }

    fn sampler<'s>(&self, fight: &'s Simulation) -> Box<dyn Sampler + 's> {
        fight.sampler(&self.options, &METRICS.map(str::to_owned))
    }

    fn rough_worth(&self, cards: [Option<usize>; 2]) -> Option<i64> {
        let fight = self.pool.compile(&self.kit(cards), true)?;
        let mut sampler = self.sampler(&fight);
        self.pool.lab.progress.count(SCREENING_RUNS);
        // These are no runs that a pair is measured on, so choosing by them does not flatter it.
        let outputs = (MAX_SEED - SCREENING_RUNS..MAX_SEED).map(|run| output(&mut *sampler, run));
        Some(outputs.map(|(done, hp)| done + hp).sum())
    }

    /// Each pair, the likeliest first. `None` if it was cancelled.
    fn screened(&self, pairs: Vec<[usize; 2]>) -> Option<Vec<[usize; 2]>> {
        let lab = self.pool.lab;
        let partners = &self.pool.partners;
        let alone = |&card: &usize| [[Some(card), None], [None, Some(card)]].map(|cards| self.rough_worth(cards));
        let alone = each_in_parallel(lab, partners, alone)?;
        let neither = self.rough_worth([None; 2]);
        let promise = |&[first, second]: &[usize; 2]| {
            let gain = |card: usize, side: usize| Some(alone[card - partners[0]][side]? - neither?);
            let parts = [gain(first, 0)?, gain(second, 1)?];
            let bonus = self.rough_worth([Some(first), Some(second)])? - neither? - parts[0] - parts[1];
            Some(bonus - (parts[0].max(0) + parts[1].max(0)) / 8)
        };
        let mut ranked: Vec<_> = each_in_parallel(lab, &pairs, promise)?.into_iter().zip(pairs).collect();
        ranked.sort_by_key(|(promise, _)| std::cmp::Reverse(*promise));
        Some(ranked.into_iter().map(|(_, pair)| pair).collect())
    }

    fn pairing(&self, cards: [usize; 2]) -> Option<Pairing> {
        let [first, second] = cards.map(Some);
        let mut fights = Vec::new();
        for held in [[None, None], [first, None], [None, second], [first, second]] {
            fights.push(self.pool.compile(&self.kit(held), true)?);
        }
        let mut samplers: Vec<_> = fights.iter().map(|fight| self.sampler(fight)).collect();
        let mut usual = 0.0;
        let mut gains = [0.0; 2];
        let mut sum = 0.0;
        let mut squares = 0.0;
        let mut clearest = (i64::MIN, 1);
        for run in 1..=self.options.runs {
            if self.pool.lab.progress.is_cancelled() {
                return None;
            }
            let outputs: [(i64, i64); 4] = std::array::from_fn(|deck| output(&mut *samplers[deck], run));
            let [neither, with_first, with_second, both] = outputs.map(|(done, hp)| done + hp);
            let bonus = both - with_first - with_second + neither;
            usual += outputs[0].0 as f64;
            gains[0] += (with_first - neither) as f64;
            gains[1] += (with_second - neither) as f64;
            sum += bonus as f64;
            squares += bonus as f64 * bonus as f64;
            if bonus > clearest.0 {
                clearest = (bonus, run);
            }
        }
        self.pool.lab.progress.count(4 * self.options.runs);

        let runs = self.options.runs as f64;
        // A starter deck may do nothing at all.
        let usual = usual.max(runs);
        let reach = Z_95 * ((squares - sum * sum / runs).max(0.0) * runs / (runs - 1.0).max(1.0)).sqrt() / usual;
        let value = sum / usual;
        Some(Pairing {
            cards,
            bonus: Estimate { value, interval: [value - reach, value + reach] },
            parts: (gains[0].max(0.0) + gains[1].max(0.0)) / usual,
            clearest_run: clearest.1,
        })
    }

    fn combo(&self, pairing: &Pairing) -> Combo {
        let request = self.pool.request(&self.kit(pairing.cards.map(Some)), true);
        let SimOptions { seed, policy, .. } = self.options;
        let run = pairing.clearest_run;
        let command = format!("sim {} --policy {} --seed {seed} --replay {run}", flags_of(&request), policy.name());
        let replay = Replay { command, steps: Vec::new(), record: None, run: Some((request, self.options, run)) };
        Combo { bonus: Some(pairing.bonus), ..self.pool.combo(ComboKind::Synergy, &pairing.cards, replay) }
    }
}

/// A pair that holds one of the `loops` is left out. `None` if it was cancelled.
pub(super) fn measure(pool: &CardPool<'_>, loops: &[Vec<usize>]) -> Option<Measured> {
    let starter = pool.armory.starter();
    // `scripted` seldom gets round to a card that only prepares for another, and `search` is too slow for so many decks.
    let options = SimOptions {
        runs: pool.lab.options.runs.unwrap_or(USUAL_RUNS),
        seed: pool.lab.options.seed,
        policy: Policy::Random,
        ..SimOptions::default()
    };
    let bench = Bench { pool, starter, options };
    let is_finite = |pair: &[usize; 2]| !loops.iter().any(|known| holds_all(pair, known));
    let likeliest = bench.screened(pool.pairs().into_iter().filter(is_finite).collect())?;

    let mut cards: Vec<usize> = Vec::new();
    for pair in &likeliest {
        let new: Vec<usize> = pair.iter().copied().filter(|card| !cards.contains(card)).collect();
        if cards.len() + new.len() > MATRIX_SIZE {
            break;
        }
        cards.extend(new);
    }
    let is_shown = |pair: &[usize; 2]| pair.iter().all(|card| cards.contains(card));
    let wanted = likeliest.iter().enumerate().filter(|(rank, pair)| *rank < 2 * MATRIX_SIZE || is_shown(pair));
    let wanted: Vec<[usize; 2]> = wanted.map(|(_, pair)| *pair).collect();
    let pairings = each_in_parallel(pool.lab, &wanted, |&pair| bench.pairing(pair))?;
    let mut pairings: Vec<Pairing> = pairings.into_iter().flatten().collect();
    pairings.sort_by(|one, other| other.bonus.value.total_cmp(&one.bonus.value));

    Some(Measured {
        combos: pairings.iter().filter(|pairing| pairing.is_synergy()).map(|pairing| bench.combo(pairing)).collect(),
        matrix: (!cards.is_empty()).then(|| matrix(pool, &cards, &pairings)),
        tried: likeliest.len(),
    })
}

fn matrix(pool: &CardPool<'_>, cards: &[usize], pairings: &[Pairing]) -> SynergyMatrix {
    let bonus = |one: usize, other: usize| {
        let pairing = pairings.iter().find(|pairing| pairing.cards == [one.min(other), one.max(other)]);
        pairing.map(|pairing| pairing.bonus)
    };
    let pieces = || cards.iter().map(|&card| &pool.armory.cards[card]);
    SynergyMatrix {
        player: pool.armory.player.id.clone(),
        cards: pieces().map(|card| card.entry.id.clone()).collect(),
        bonuses: cards.iter().map(|&one| cards.iter().map(|&other| bonus(one, other)).collect()).collect(),
        title: pool.armory.name.clone(),
        names: pieces().map(|card| card.name.clone()).collect(),
    }
}
