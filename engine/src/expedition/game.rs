//! A fight's compiled program as a game, and what is measured in it.

use dossier_schema::expedition::FightMetric;

use super::fight::{Fight, Outcome, UnitSet};
use super::metrics::Metrics;
use super::program::Program;
use crate::harness::{Details, Quantity};
use crate::interface::{Audience, Game};
use crate::rng::Rng;

fn hp_left(fight: &Fight<'_>, side: usize) -> u64 {
    fight.present().within(UnitSet::side(side)).iter().map(|id| fight.unit(id).now.hp as u64).sum()
}

impl Game for Program {
    type State<'g> = Fight<'g>;
    type Totals = Metrics;
    type Metric = FightMetric;

    const OUTCOMES: &'static [&'static str] = Outcome::NAMES;

    fn start(&self, rng: Rng, audience: Audience) -> Fight<'_> {
        let mut fight = Fight::new(self, rng, audience);
        fight.begin();
        fight
    }

    fn restart<'g>(&'g self, fight: &mut Fight<'g>, rng: Rng) {
        fight.rng = rng;
        fight.begin();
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
        let each = |amount: u64| (amount.try_into().unwrap_or(u32::MAX), 1);
        let watched = self.swap.as_ref().map(|swap| swap.card);
        let is_drawn = || watched.is_some_and(|card| fight.has_drawn(card));
        match *metric {
            M::HpLeft => each(hp_left(fight, 0)),
            M::EnemyHpLeft => each(hp_left(fight, 1)),
            M::DamageDealt => each(fight.metrics.sides[1].damage_taken),
            M::DamageTaken => each(fight.metrics.sides[0].damage_taken),
            M::PeakArmor => each(fight.metrics.sides[0].max_armor),
            M::Gold => each(fight.metrics.gold),
            M::DrawnRate => (is_drawn().into(), watched.is_some().into()),
            M::DrawnWinRate => ((is_drawn() && fight.outcome == Some(Outcome::Win)).into(), is_drawn().into()),
            M::PlayedRate => watched.map_or((0, 0), |card| each(fight.metrics.actions[usize::from(card)][0].fights)),
            M::ManaRate(mana) => ((fight.mana_turns[mana - 1] > 0).into(), 1),
            M::ManaTurn(mana) => (fight.mana_turns[mana - 1].into(), (fight.mana_turns[mana - 1] > 0).into()),
        }
    }
}
