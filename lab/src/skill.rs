//! Expert play, to set beside casual play.

use std::ops::Range;

use dossier_engine::{Policy, Progress, SimOptions, Simulation, exact_interval};
use serde::Serialize;

use crate::measure::Measure;

/// Skill is said to decide a fight only if it is worth this much.
const LEAST_GAP: f64 = 0.15;

/// How `search` has done in a fight so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExpertPlay {
    pub runs: u64,
    pub win_rate: f64,
    pub win_rate_ci95: [f64; 2],
    #[serde(skip)]
    wins: u64,
}

impl ExpertPlay {
    /// The same, after so many more runs. `None` if it was cancelled.
    pub fn played_on(self, fight: &Simulation, casual: &SimOptions, more: u64, progress: &Progress) -> Option<Self> {
        let options = SimOptions { policy: Policy::Search, ..*casual };
        let numbers: Range<u64> = self.runs + 1..self.runs + more + 1;
        let sums = fight.measure(&options, numbers, &["win_rate".to_owned()], progress)?;
        let wins = self.wins + (sums[0].ratio(0)? * more as f64).round() as u64;
        let runs = self.runs + more;
        Some(Self { runs, wins, win_rate: wins as f64 / runs as f64, win_rate_ci95: exact_interval(wins, runs) })
    }

    /// Whether a casual win rate, with this interval, says more of its pilot than of the cards.
    pub fn shows_up(&self, casual: f64, [low, high]: [f64; 2]) -> bool {
        let is_apart = self.win_rate_ci95[0] > high || self.win_rate_ci95[1] < low;
        self.runs > 0 && is_apart && (self.win_rate - casual).abs() >= LEAST_GAP
    }
}
