//! A fight behind the interface of every game.

use dossier_schema::Address;
use serde_json::Value;

use super::questions::Work;
use super::{Action, Choice, Fight};
use crate::events::Events;
use crate::interface::{self, State, Turn};
use crate::rng::Rng;
use crate::search::Foresight;
use crate::{LegalAction, Offer, View};

impl interface::Action for Action {}

impl State for Fight<'_> {
    type Action = Action;

    #[inline]
    fn turn(&self) -> Turn {
        match (self.outcome, self.question()) {
            (Some(outcome), _) => Turn::Over(outcome as usize),
            (None, Some(question)) => Turn::Side(question.unit.side()),
            (None, None) => Turn::Side(self.active.side()),
        }
    }

    fn legal(&self, into: &mut Vec<Action>) {
        self.list_legal(into);
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        debug_assert_eq!(self.check(action), Ok(()), "{action:?} is not legal");
        if let Action::Pick(position) = action
            && let Some(pause) = self.pause.take()
        {
            self.resume(*pause, position);
        } else {
            self.carry_out(Work::Act(action));
        }
    }

    fn is_forced(&self) -> bool {
        if self.question().is_some() {
            return self.has_one_answer();
        }
        let unit = self.unit(self.active);
        let has_only_moves = !unit.def.moves.is_empty() && unit.pile(dossier_schema::expedition::Pile::Hand).is_empty();
        !self.alive.contains(self.active) || self.is_bound() || has_only_moves && !self.is_directed
    }

    fn redeal(&mut self, side: usize, rng: Rng) {
        self.deal_again_now_or_on_answer(side, rng);
    }

    fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }

    fn rounds(&self) -> usize {
        self.round.into()
    }

    fn cards_played(&self) -> u64 {
        self.metrics.cards_played
    }

    fn view(&self, side: usize) -> View {
        self.view_for(side)
    }

    fn describe(&self, action: Action) -> LegalAction {
        self.described(action)
    }

    fn offers(&self) -> Vec<Offer> {
        self.list_offers()
    }

    fn step(&self, action: Action) -> Value {
        self.as_step(action)
    }

    fn recorded(&self, action: Action) -> Value {
        self.as_recorded(action)
    }

    fn snapshot(&self) -> Value {
        self.as_snapshot()
    }

    fn expectations(&self) -> Vec<String> {
        let vitals = |id| {
            let now = &self.unit(id).now;
            format!("{id}.hp == {} and {id}.armor == {}", now.hp, now.armor)
        };
        self.present.iter().map(vitals).collect()
    }

    fn scripted(&self, rng: &mut Rng) -> Action {
        self.scripted_action(rng)
    }

    #[inline]
    fn random(&self, rng: &mut Rng) -> Action {
        self.random_action(rng)
    }

    fn foresight(&self) -> Foresight {
        Foresight { early_rounds: 7, ..Foresight::new(17_000, 7) }
    }

    fn lead(&self, side: usize) -> i64 {
        self.lead_of(side)
    }

    fn card_of(&self, action: Action) -> Option<&Address> {
        let Action::Use(choice @ Choice::Card(_), _) = action else { return None };
        Some(&self.program.label(self.action_of(choice).1.label).address)
    }

    fn ends_turn(&self, action: Action) -> bool {
        action == Action::EndTurn
    }

    fn health_of(&self, side: usize) -> i64 {
        Fight::standing(self, side).iter().map(|id| i64::from(self.unit(id).now.hp)).sum()
    }

    fn outlook(&self, side: usize) -> Option<u64> {
        Some(self.outlook_of(side))
    }

    fn meaning(&self, action: Action) -> u64 {
        self.meaning_of(action)
    }

    fn standing(&self, side: usize) -> i64 {
        self.standing_of(side)
    }

    fn worth_trying(&self, into: &mut Vec<Action>) {
        self.list_worth_trying(into);
    }

    fn copy_to(&self, copy: &mut Self) {
        self.copy_for_search(copy);
    }
}
