//! Expedition as the harness sees it.

use std::collections::BTreeMap;

use dossier_schema::expedition::{FightMetric, Pile};
use serde_json::{Value, json};

use super::fight::{Action, Choice, Fight, Outcome, UnitId, UnitSet};
use super::metrics::Metrics;
use super::program::Program;
use crate::harness::{Details, Foresight, Game, Quantity, Run};
use crate::rng::Rng;
use crate::{Policy, Seat};

fn hp_left(fight: &Fight<'_>, side: usize) -> u64 {
    fight.present().within(UnitSet::side(side)).iter().map(|id| fight.unit(id).now.hp as u64).sum()
}

/// As a scenario names it: `player`, `enemy`, `enemy2`.
fn place_of(id: UnitId) -> String {
    let position = id.index() - UnitId::at(id.side(), 0).index();
    format!(
        "{}{}",
        ["player", "enemy"][id.side()],
        if position == 0 { String::new() } else { (position + 1).to_string() }
    )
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
        let each = |amount: u64| (amount.try_into().unwrap_or(u32::MAX), 1);
        let watched = self.swap.as_ref().map(|swap| swap.card);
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
            M::ManaRate(mana) => ((fight.mana_turns[mana - 1] > 0).into(), 1),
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

    /// A scripted choice is not the only legal one: among cards that tie, it takes any.
    fn legal_actions(&mut self) -> Vec<Action> {
        let usable = self.choices().into_iter().flat_map(|choice| {
            self.present().iter().map(Some).chain([None]).map(move |target| Action::Use(choice, target))
        });
        usable.chain([Action::EndTurn]).filter(|&action| self.check(action).is_ok()).collect()
    }

    fn describe(&self, action: Action) -> Value {
        let Action::Use(choice, target) = action else {
            return json!({ "do": if action == Action::EndTurn { "end_turn" } else { "retreat" } });
        };
        let (verb, position) = match choice {
            Choice::Card(position) => ("play", position),
            Choice::Ability(position) => ("ability", position),
            Choice::Item(position) => ("item", position),
            Choice::Move(position) => ("move", position),
        };
        json!({ "do": verb, "id": self.action_of(choice).1.id, "position": position, "target": target.map(place_of) })
    }

    fn snapshot(&self) -> Value {
        let unit = |id: UnitId| {
            let unit = self.unit(id);
            let program = self.program;
            let statuses: BTreeMap<&str, i32> = unit
                .statuses()
                .map(|slot| (program.label(program.slot(slot).label).address.id.as_str(), unit.stacks(slot)))
                .collect();
            let hand: Vec<&String> = unit.pile(Pile::Hand).iter().map(|card| &program.action(card.action).id).collect();
            json!({ "unit": place_of(id), "hp": unit.now.hp, "armor": unit.now.armor, "stamina": unit.now.stamina, "mana": unit.now.mana, "statuses": statuses, "hand": hand })
        };
        json!({ "round": self.round(), "active": place_of(self.active()), "units": self.present().iter().map(unit).collect::<Vec<_>>() })
    }

    fn seats(&mut self) -> Vec<Seat> {
        self.present().iter().map(|id| self.seat(id)).collect()
    }
}
