//! Expedition as the harness sees it.

use super::fight::{Action, Fight, Outcome, UnitSet};
use super::metrics::Metrics;
use super::program::Program;
use crate::Policy;
use crate::harness::{Details, Game, Run};
use crate::rng::Rng;

impl Game for Program {
    type Run<'g> = Fight<'g>;
    type Totals = Metrics;

    const OUTCOMES: &'static [&'static str] = Outcome::NAMES;

    fn blank_run(&self, policies: [Policy; 2], logged: bool) -> Fight<'_> {
        Fight::new(self, policies, logged)
    }

    fn blank_totals(&self) -> Metrics {
        Metrics::new(self)
    }

    fn record(&self, fight: &Fight<'_>, totals: &mut Metrics) {
        let won = u64::from(fight.outcome == Some(Outcome::Win));
        totals.add(&fight.metrics);
        totals.fights += 1;
        totals.wins += won;
        for (side, sums) in totals.sides.iter_mut().enumerate() {
            let hp: u64 =
                fight.present().within(UnitSet::side(side)).iter().map(|id| fight.unit(id).now.hp as u64).sum();
            sums.hp_left = sums.hp_left.saturating_add(hp);
            sums.hp_left_in_wins = sums.hp_left_in_wins.saturating_add(hp * won);
        }
    }

    fn merge(&self, totals: &mut Metrics, more: &Metrics) {
        totals.add(more);
    }

    fn details(&self, totals: &Metrics) -> Details {
        super::report::details(self, totals)
    }
}

impl Run for Fight<'_> {
    type Action = Action;

    fn set_up(&mut self, rng: Rng) {
        self.rng = rng;
        self.begin();
    }

    fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    fn side_to_act(&self) -> usize {
        self.active().side()
    }

    fn options(&self, into: &mut Vec<Action>) {
        self.plain_options(into);
    }

    fn variants(&self, option: Action, into: &mut Vec<Action>) {
        self.aimed_options(option, into);
    }

    fn scripted_action(&mut self) -> Action {
        self.scripted()
    }

    fn apply(&mut self, action: Action) {
        debug_assert_eq!(self.check(action), Ok(()), "a policy chose {action:?}");
        self.act(action);
    }

    fn outcome(&self) -> Option<usize> {
        self.outcome.map(|outcome| outcome as usize)
    }

    fn rounds(&self) -> usize {
        self.round().into()
    }

    fn cards_played(&self) -> u64 {
        self.metrics.cards_played
    }

    fn take_log(&mut self) -> Vec<String> {
        self.log.take().unwrap_or_default()
    }
}
