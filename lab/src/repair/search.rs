//! Ranking the numbers, and building a repair from the best of them, one number at a time.

use std::cmp::Ordering;

use super::gauge::{Gauge, Look, Setting, knobs_and_values};
use super::{LEVERS, STARTS};
use crate::Knob;
use crate::measure::each_in_parallel;
use crate::tune::{TuneLimits, changes};

/// What one draft may spend, with the usual number of tries.
const STEPS: f64 = 3_500_000.0;
const MOST_CHANGES: usize = 5;
/// A change goes no further than this many times its number, or this far from a small one.
const FURTHEST: i64 = 12;
/// What a unit of size costs, beside a unit of distance from the targets.
const PRICE_OF_SIZE: f64 = 0.002;
/// A number is added to a draft only if it covers this share of the distance that is left.
const LEAST_GAIN: f64 = 0.03;

/// A knob, and which way it helps.
#[derive(Clone, Copy)]
pub(super) struct Lever {
    pub knob: usize,
    pub tried: i64,
    pub gain: f64,
    /// Whether either way changes anything.
    pub has_effect: bool,
}

/// Every knob, the most helpful for the size of its change first, and those that do nothing last. `None` if it was cancelled.
pub(super) fn levers(gauge: &Gauge<'_>) -> Option<Vec<Lever>> {
    let as_it_is = gauge.read(&[], Look::First)?.gap;
    let lever = |&position: &usize| {
        let knob = &gauge.knobs[position];
        let [least, most] = knob.limits;
        // The small steps come first, and so win a tie. A number that matters much overshoots with the large ones.
        let size = knob.current.abs();
        let small = (size / 6).max(1);
        let mut probes = Vec::from(
            [-small, small, -(size / 2).max(1), size.max(1)].map(|step| (knob.current + step).clamp(least, most)),
        );
        probes.dedup();
        if size <= 1 {
            probes.truncate(2);
        }
        let mut lever = Lever { knob: position, tried: knob.current, gain: f64::MIN, has_effect: false };
        for tried in probes.into_iter().filter(|&value| value != knob.current) {
            let Some(reading) = gauge.read(&[(position, tried)], Look::First) else { continue };
            let gain = (as_it_is - reading.gap) / as_it_is.max(f64::EPSILON);
            lever.has_effect |= gain != 0.0;
            if gain > lever.gain {
                lever = Lever { tried, gain, ..lever };
            }
        }
        Lever { gain: if lever.has_effect { lever.gain } else { 0.0 }, ..lever }
    };
    let positions: Vec<usize> = (0..gauge.knobs.len()).collect();
    let mut levers = each_in_parallel(gauge.lab, &positions, lever)?;
    let worth = |lever: &Lever| lever.gain / gauge.knobs[lever.knob].size_of_change(lever.tried).max(1.0);
    levers.sort_by(|one, other| other.has_effect.cmp(&one.has_effect).then(worth(other).total_cmp(&worth(one))));
    Some(levers)
}

#[derive(Clone)]
pub(super) struct Draft {
    /// In the order of the knobs.
    pub setting: Setting,
    pub is_met: bool,
    gap: f64,
    size: f64,
    /// Lower is better.
    cost: f64,
}

impl Draft {
    /// Of those that meet the targets the smallest, and of the others the nearest.
    pub(super) fn better_first(&self, other: &Self) -> Ordering {
        self.gap.total_cmp(&other.gap).then(self.size.total_cmp(&other.size))
    }

    /// Whether the other moves every number that this does, and so is no different way to go about it.
    pub(super) fn is_part_of(&self, other: &Self) -> bool {
        self.setting.iter().all(|(knob, _)| other.setting.iter().any(|(moved, _)| moved == knob))
    }

    pub(super) fn knobs_and_values(&self, knobs: &[Knob]) -> (Vec<Knob>, Vec<i64>) {
        knobs_and_values(knobs, &self.setting)
    }

    fn value_of(&self, knob: usize) -> Option<i64> {
        self.setting.iter().find(|(moved, _)| *moved == knob).map(|(_, value)| *value)
    }
}

pub(super) struct Searcher<'s> {
    gauge: &'s Gauge<'s>,
    /// Those that are searched among.
    levers: Vec<Lever>,
    limits: &'s TuneLimits<'s>,
    budget: u64,
}

/// One draft's share of the work.
struct Effort<'e> {
    searcher: &'e Searcher<'e>,
    spent: u64,
}

impl<'s> Searcher<'s> {
    pub(super) fn new(gauge: &'s Gauge<'s>, levers: &[Lever], limits: &'s TuneLimits<'s>, effort: f64) -> Self {
        let levers = levers.iter().copied().filter(|lever| lever.has_effect).take(LEVERS).collect();
        Self { gauge, levers, limits, budget: (STEPS * effort) as u64 }
    }

    /// The best levers, with those of an entry that has had one put off, so that the repairs differ.
    pub(super) fn starts(&self) -> Vec<Lever> {
        let entry = |lever: &Lever| &self.gauge.knobs[lever.knob].entry;
        let mut starts: Vec<(usize, Lever)> = Vec::new();
        for lever in &self.levers {
            let kin = starts.iter().filter(|(_, earlier)| entry(earlier) == entry(lever)).count();
            starts.push((kin, *lever));
        }
        starts.sort_by_key(|(kin, _)| kin / 2);
        starts.into_iter().take(STARTS).map(|(_, lever)| lever).collect()
    }

    pub(super) fn draft_from(&self, start: &Lever) -> Draft {
        let mut effort = Effort { searcher: self, spent: 0 };
        let unchanged = Draft { setting: Vec::new(), is_met: false, gap: f64::MAX, size: 0.0, cost: f64::MAX };
        let mut draft = effort.drafted(Vec::new(), Look::Rough).unwrap_or(unchanged);
        draft = effort.moved(&draft, start.knob, Look::Rough);
        while !draft.is_met && !draft.setting.is_empty() && effort.spent < self.budget {
            let Some(better) = effort.extended(&draft) else { break };
            draft = better;
        }
        effort.polished(draft)
    }
}

impl Effort<'_> {
    fn knob(&self, position: usize) -> &Knob {
        &self.searcher.gauge.knobs[position]
    }

    fn drafted(&mut self, setting: Setting, look: Look) -> Option<Draft> {
        let reading = self.searcher.gauge.read(&setting, look)?;
        self.spent += reading.steps;
        let size = setting.iter().map(|&(knob, value)| self.knob(knob).size_of_change(value)).sum::<f64>();
        let cost = reading.gap + reading.doubt + PRICE_OF_SIZE * size;
        Some(Draft { setting, is_met: reading.gap == 0.0, gap: reading.gap, size, cost })
    }

    /// Takes this value for a knob if it is better, and leaves the pack valid. Returns whether it did.
    fn try_value(&mut self, best: &mut Draft, knob: usize, value: i64, look: Look) -> bool {
        let Knob { current, limits: [least, most], .. } = *self.knob(knob);
        if !(least..=most).contains(&value) || value == best.value_of(knob).unwrap_or(current) {
            return false;
        }
        let mut setting = best.setting.clone();
        setting.retain(|(moved, _)| *moved != knob);
        if value != current {
            setting.push((knob, value));
            setting.sort_unstable();
        }
        let Some(tried) = self.drafted(setting, look).filter(|tried| tried.cost < best.cost) else { return false };
        let (knobs, values) = tried.knobs_and_values(self.searcher.gauge.knobs);
        let is_allowed = (self.searcher.limits.allows)(&changes(&knobs, &values));
        if is_allowed {
            *best = tried;
        }
        is_allowed
    }

    /// Ever longer steps each way from where a knob stands, for as long as they might still help.
    fn leapt(&mut self, from: &Draft, knob: usize, look: Look) -> Draft {
        const PATIENCE: usize = 3;
        let current = self.knob(knob).current;
        let here = from.value_of(knob).unwrap_or(current);
        let furthest = current.abs().max(1) * FURTHEST;
        let mut best = from.clone();
        for direction in [-1, 1] {
            let mut stride = (here.abs() / 8).max(1);
            let mut failures = 0;
            while failures < PATIENCE && (here + direction * stride - current).abs() <= furthest {
                let is_better = self.try_value(&mut best, knob, here + direction * stride, look);
                failures = if is_better { 0 } else { failures + 1 };
                stride *= 2;
            }
        }
        best
    }

    /// Ever shorter steps around where a knob stands.
    fn settled(&mut self, mut best: Draft, knob: usize, mut stride: i64, look: Look) -> Draft {
        while stride > 0 {
            let here = best.value_of(knob).unwrap_or(self.knob(knob).current);
            if !self.try_value(&mut best, knob, here - stride, look) {
                self.try_value(&mut best, knob, here + stride, look);
            }
            stride = if stride == 1 { 0 } else { (stride + 1) / 2 };
        }
        best
    }

    fn moved(&mut self, from: &Draft, knob: usize, look: Look) -> Draft {
        let current = self.knob(knob).current;
        let leapt = self.leapt(from, knob, look);
        let distance = leapt.value_of(knob).unwrap_or(current) - from.value_of(knob).unwrap_or(current);
        self.settled(leapt, knob, (distance.abs() / 2).max(current.abs() / 16), look)
    }

    /// With whichever lever helps most moved too, or moved again. `None` if none helps.
    fn extended(&mut self, draft: &Draft) -> Option<Draft> {
        let mut best: Option<(usize, Draft)> = None;
        for lever in &self.searcher.levers {
            let is_new = draft.value_of(lever.knob).is_none();
            if (is_new && draft.setting.len() == MOST_CHANGES) || self.spent >= self.searcher.budget {
                continue;
            }
            let tried = self.leapt(draft, lever.knob, Look::Rough);
            if best.as_ref().is_none_or(|(_, best)| tried.cost < best.cost) {
                best = Some((lever.knob, tried));
            }
        }
        let (knob, best) = best?;
        let stride = (best.value_of(knob)? - self.knob(knob).current).abs() / 4;
        Some(self.settled(best, knob, stride, Look::Rough)).filter(|best| best.gap <= draft.gap * (1.0 - LEAST_GAIN))
    }

    /// A rough look cannot find the middle of a narrow band, so each change is looked at again with more runs.
    fn polished(&mut self, rough: Draft) -> Draft {
        const NEAR: f64 = 0.05;
        if rough.gap > NEAR || rough.setting.is_empty() {
            return rough;
        }
        let Some(mut draft) = self.drafted(rough.setting.clone(), Look::Fine) else { return rough };
        for (knob, value) in rough.setting {
            let current = self.knob(knob).current;
            if draft.setting.len() == 1 || !self.try_value(&mut draft, knob, current, Look::Fine) {
                draft = self.settled(draft, knob, (value.abs() / 24).clamp(1, 8), Look::Fine);
            }
        }
        draft
    }
}
