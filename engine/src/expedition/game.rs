//! Expedition as the harness sees it.

use dossier_schema::expedition::FightMetric;

use super::fight::{Action, Fight, Outcome, UnitSet};
use super::metrics::Metrics;
use super::program::Program;
use crate::harness::{Details, Foresight, Game, Quantity, Run};
use crate::rng::Rng;
use crate::{Policy, Seat};

fn hp_left(fight: &Fight<'_>, side: usize) -> u64 {
    fight.present().within(UnitSet::side(side)).iter().map(|id| fight.unit(id).now.hp as u64).sum()
}

impl Game for Program {
    type Run<'g> = Fight<'g>;
    type Totals = Metrics;
    type Metric = FightMetric;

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
            let hp = hp_left(fight, side);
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

    fn metric(&self, name: &str) -> Option<FightMetric> {
        FightMetric::parse(name)
    }

    fn measure(&self, fight: &Fight<'_>, metric: &FightMetric) -> Quantity {
        use FightMetric as M;
        let (each, watched) =
            (|amount: u64| (amount.try_into().unwrap_or(u32::MAX), 1), self.swap.as_ref().map(|swap| swap.card));
        let is_drawn = || watched.is_some_and(|card| fight.has_drawn(card));
        match *metric {
            M::HpLeft => each(hp_left(fight, 0)),
            M::EnemyHpLeft => each(hp_left(fight, 1)),
            M::DamageDealt => each(fight.metrics.sides[1].damage_taken),
            M::DamageTaken => each(fight.metrics.sides[0].damage_taken),
            M::Gold => each(fight.metrics.gold),
            M::DrawnRate => (is_drawn().into(), watched.is_some().into()),
            M::DrawnWinRate => ((is_drawn() && fight.outcome == Some(Outcome::Win)).into(), is_drawn().into()),
            M::PlayedRate => watched.map_or((0, 0), |card| each(fight.metrics.actions[usize::from(card)][0].fights)),
            M::ManaTurn(mana) => (fight.mana_turns[mana - 1].into(), (fight.mana_turns[mana - 1] > 0).into()),
        }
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
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    #[inline]
    fn random_action(&mut self, scratch: &mut Vec<Action>) -> Action {
        self.any_action(scratch)
    }

    const FORESIGHT: Option<Foresight<Self>> = Some(Self::SEARCH);

    fn seats(&mut self) -> Vec<Seat> {
        self.present().iter().map(|id| self.seat(id)).collect()
    }
}
