//! Playing a deck that no pack has.

use std::ops::Range;

use dossier_engine::{Armory, Kit, MatchupRequest, Policy, SetupError, SimOptions, Simulation, Workshop, simulations};

use crate::Lab;
use crate::measure::steps_of;

const METRICS: [&str; 7] =
    ["win_rate", "hp_left", "damage_taken", "enemy_hp_left", "damage_dealt", "rounds", "cards_played"];

pub(super) struct Tester<'t> {
    pub lab: &'t Lab<'t>,
    pub workshop: Workshop<'t>,
    pub armory: &'t Armory,
    pub base: &'t MatchupRequest,
}

/// Sums over some runs.
#[derive(Clone, Copy, Default)]
pub(super) struct Showing {
    pub worth: i64,
    pub steps: u64,
}

impl Tester<'_> {
    pub(super) fn request(&self, kit: &Kit) -> MatchupRequest {
        self.workshop.request(self.armory, kit, self.base)
    }

    pub(super) fn compile(&self, kit: &Kit) -> Result<Simulation, SetupError> {
        let request = self.request(kit);
        simulations(self.lab.pack, &request)?.pop().ok_or_else(|| SetupError::no_matchup("no sides are named"))
    }

    /// `search` is too slow to try thousands of decks with, so it only confirms the best.
    pub(super) fn play(&self, fight: &Simulation, runs: Range<u64>) -> Showing {
        let quick = |policy| if policy == Policy::Search { Policy::Scripted } else { policy };
        let usual = self.lab.options.for_simulation(fight);
        let options = SimOptions { policy: quick(usual.policy), enemy_policy: quick(usual.enemy_policy), ..usual };
        let mut sampler = fight.sampler(&options, &METRICS.map(str::to_owned));
        let mut showing = Showing::default();
        self.lab.progress.count(runs.end - runs.start);
        for run in runs {
            let (_, quantities) = sampler.sample(run);
            let [won, hp_left, taken, enemy_hp_left, dealt, rounds, cards] =
                std::array::from_fn(|metric| i64::from(quantities[metric].0));
            // Where every deck wins, or none does, the margin says which is better.
            showing.worth += if won > 0 {
                1000 + 200 * hp_left / (hp_left + taken).max(1) - 3 * rounds.min(40)
            } else {
                500 * dealt / (dealt + enemy_hp_left).max(1)
            };
            showing.steps += steps_of(rounds as u64, cards as u64);
        }
        showing
    }
}
