//! How far a setting is from the targets, measured quickly.

use std::sync::atomic::{AtomicUsize, Ordering};

use dossier_engine::{SimOptions, Unit};
use dossier_schema::Pack;

use crate::balance::{Goal, Group, spans};
use crate::knob::turned;
use crate::measure::{Measure, steps_of};
use crate::stats::Moments;
use crate::{Cancellable, Estimate, Knob, Lab};

/// A rough look at one fight takes about so many steps, in so many runs.
const ROUGH_STEPS: u64 = 6_000;
const ROUGH_RUNS: std::ops::RangeInclusive<u64> = 16..=240;
/// A fine look has this many times the runs.
const FINE: u64 = 12;
const STEPS_TO_COMPILE: u64 = 400;
/// Where a fight is always won or never, its margin stands in for the win rate, with this weight.
const MARGIN_WEIGHT: f64 = 0.25;
const SURE: f64 = 0.98;
/// These follow a group's own metrics. A game that lacks the last two has no margins.
const EXTRAS: [&str; 5] = ["rounds", "cards_played", "win_rate", "hp_left", "enemy_hp_left"];

/// Some knobs, by position, each with a value.
pub(super) type Setting = Vec<(usize, i64)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// At the wanted targets alone.
    First,
    Rough,
    Fine,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    /// How far the estimates are from the targets.
    pub gap: f64,
    /// How far their intervals are, which tells a safe setting from one on the edge.
    pub doubt: f64,
    pub steps: u64,
}

/// Goals that are played on the same runs.
struct Fight {
    goals: Vec<Goal>,
    is_wanted: bool,
    entries: Vec<String>,
    runs: u64,
    /// The HP that each side has left as the pack is.
    usual_hp: [f64; 2],
    as_it_is: Reading,
}

pub(super) struct Gauge<'g> {
    pub lab: &'g Lab<'g>,
    pub knobs: &'g [Knob],
    fights: Vec<Fight>,
    tried: AtomicUsize,
}

fn sums_of(lab: &Lab<'_>, group: &Group<'_>, runs: u64) -> Option<Vec<Moments<2>>> {
    let metrics = [group.metrics.as_slice(), &EXTRAS.map(str::to_owned)].concat();
    let options = SimOptions { threads: 1, ..group.options };
    group.simulation.measure(&options, 1..runs + 1, &metrics, lab.progress)
}

fn extras_of(sums: &[Moments<2>]) -> [f64; EXTRAS.len()] {
    std::array::from_fn(|extra| sums[sums.len() - EXTRAS.len() + extra].ratio(0).unwrap_or(0.0))
}

impl Fight {
    fn new(lab: &Lab<'_>, group: &Group<'_>, wanted: &[Goal]) -> Option<Self> {
        let [rounds, cards, _, hp_left, enemy_hp_left] = extras_of(&sums_of(lab, group, *ROUGH_RUNS.start())?);
        let mut fight = Self {
            goals: group.goals.iter().map(|&goal| goal.clone()).collect(),
            is_wanted: group.goals.iter().any(|goal| wanted.iter().any(|wanted| wanted.id == goal.id)),
            entries: group.simulation.entries.clone(),
            runs: (ROUGH_STEPS / steps_of(rounds as u64, cards as u64)).clamp(*ROUGH_RUNS.start(), *ROUGH_RUNS.end()),
            usual_hp: [hp_left.max(1.0), enemy_hp_left.max(1.0)],
            as_it_is: Reading::default(),
        };
        fight.as_it_is = Reading { steps: 0, ..fight.read(lab, lab.pack, Look::Rough)? };
        Some(fight)
    }

    /// `None` if it cannot be set up, or the work was cancelled.
    fn read(&self, lab: &Lab<'_>, pack: &Pack, look: Look) -> Option<Reading> {
        let group = Group::all(pack, &self.goals).ok()?.pop()?;
        let runs = if look == Look::Fine { self.runs * FINE } else { self.runs };
        let sums = sums_of(lab, &group, runs)?;
        let [rounds, cards, win_rate, hp_left, enemy_hp_left] = extras_of(&sums);
        let margin = match win_rate {
            SURE.. => hp_left / self.usual_hp[0],
            _ if win_rate <= 1.0 - SURE => enemy_hp_left / self.usual_hp[1],
            _ => 0.0,
        };

        let steps = STEPS_TO_COMPILE + runs * steps_of(rounds as u64, cards as u64);
        let mut reading = Reading { steps, ..Reading::default() };
        for goal in &group.goals {
            let estimates = group.estimates(goal, &sums, |sum, metric| sum.estimate(Unit::of_metric(metric)));
            let points: Vec<_> = estimates.iter().map(|known| known.map(|it| Estimate::exact(it.value))).collect();
            let gap = goal.claim.gap(&spans(&points));
            let is_about_rates = goal.claim.metrics.iter().all(|metric| Unit::of_metric(metric) == Unit::Share);
            reading.gap += if gap > 0.0 && is_about_rates { gap + MARGIN_WEIGHT * margin.min(2.0) } else { gap };
            reading.doubt += goal.claim.gap(&spans(&estimates));
        }
        Some(reading)
    }
}

impl<'g> Gauge<'g> {
    /// A guard that is no single fight is left to the end, as it takes too long for a search.
    pub(super) fn new(lab: &'g Lab<'g>, knobs: &'g [Knob], wanted: &[Goal], guards: &[Goal]) -> Cancellable<Self> {
        let goals = [wanted, guards].concat();
        let mut fights = Vec::new();
        for group in Group::all(lab.pack, &goals)?.iter().filter(|group| group.simulation.is_single) {
            let Some(fight) = Fight::new(lab, group, wanted) else { return Ok(None) };
            fights.push(fight);
        }
        Ok(Some(Self { lab, knobs, fights, tried: AtomicUsize::new(0) }))
    }

    pub(super) fn settings_tried(&self) -> usize {
        self.tried.load(Ordering::Relaxed)
    }

    /// `None` if the pack cannot have those values, or the work was cancelled.
    pub(super) fn read(&self, setting: &[(usize, i64)], look: Look) -> Option<Reading> {
        self.tried.fetch_add(1, Ordering::Relaxed);
        let (knobs, values) = knobs_and_values(self.knobs, setting);
        let pack = turned(self.lab.pack, &knobs, &values).ok()?;
        let moved: Vec<String> = knobs.iter().map(|knob| knob.entry.to_string()).collect();
        let mut total = Reading::default();
        for fight in self.fights.iter().filter(|fight| fight.is_wanted || look != Look::First) {
            let is_touched = moved.iter().any(|entry| fight.entries.contains(entry));
            let reading = match (is_touched, fight.is_wanted) {
                (true, _) => fight.read(self.lab, &pack, look)?,
                (false, true) => fight.as_it_is,
                (false, false) => Reading { gap: 0.0, ..fight.as_it_is },
            };
            total.gap += reading.gap;
            total.doubt += reading.doubt;
            total.steps += reading.steps;
        }
        Some(total)
    }
}

pub(super) fn knobs_and_values(knobs: &[Knob], setting: &[(usize, i64)]) -> (Vec<Knob>, Vec<i64>) {
    setting.iter().map(|&(knob, value)| (knobs[knob].clone(), value)).unzip()
}
