//! A walk behind the interface of every game, and its names and metrics.

use dossier_schema::forward::Verb;
use serde_json::Value;

use super::Trail;
use super::walk::{Outcome, Walk};
use crate::events::Events;
use crate::harness::Quantity;
use crate::interface::{PLAYER, State, Turn};
use crate::rng::Rng;
use crate::search::Foresight;
use crate::tabletop::{Action, Rulebook, expectations, snapshot, total};
use crate::{LegalAction, View};

impl State for Walk<'_> {
    type Action = Action<Verb>;

    fn turn(&self) -> Turn {
        self.flow.turn(PLAYER)
    }

    fn legal(&self, into: &mut Vec<Action<Verb>>) {
        self.list_legal(into);
    }

    fn apply(&mut self, action: Action<Verb>) {
        self.take(action);
    }

    fn redeal(&mut self, _side: usize, rng: Rng) {
        self.flow.rng = rng;
        self.deck.extend(self.lineup.iter().filter(|(_, is_known)| !is_known).map(|(card, _)| card));
        // Sorted first, so that the real order cannot show.
        self.deck.sort_unstable();
        self.flow.rng.shuffle(&mut self.deck);
        for (card, _) in self.lineup.iter_mut().filter(|(_, is_known)| !is_known) {
            *card = self.deck.pop().unwrap_or(*card);
        }
    }

    fn rng(&mut self) -> &mut Rng {
        &mut self.flow.rng
    }

    fn events(&mut self) -> &mut Events {
        &mut self.flow.events
    }

    fn rounds(&self) -> usize {
        self.flow.rounds
    }

    fn cards_played(&self) -> u64 {
        self.flow.plays
    }

    fn view(&self, _side: usize) -> View {
        self.as_seen()
    }

    fn describe(&self, action: Action<Verb>) -> LegalAction {
        self.described(action)
    }

    fn step(&self, action: Action<Verb>) -> Value {
        action.step(self.piece(action))
    }

    fn snapshot(&self) -> Value {
        snapshot(self.pinned())
    }

    fn expectations(&self) -> Vec<String> {
        expectations(self.flow.outcome.map(|outcome| Trail::OUTCOMES[outcome]), self.pinned())
    }

    fn scripted(&self, rng: &mut Rng) -> Action<Verb> {
        self.scripted_choice(rng)
    }

    fn foresight(&self) -> Foresight {
        Foresight { games: 160, ..Foresight::new(8_000, 1) }
    }

    fn standing(&self, side: usize) -> i64 {
        self.flow.standing(side, self.prospects())
    }
}

impl Walk<'_> {
    /// The id of what an action is done with.
    pub(super) fn piece(&self, action: Action<Verb>) -> Option<&str> {
        action.with.map(|piece| &*self.trail.cards[piece].id)
    }

    /// The main numbers, by their names in expressions.
    fn pinned(&self) -> Vec<(String, i32)> {
        let names = ["hp", "lux", "enemy_hp", "cards_left"];
        names.into_iter().filter_map(|name| Some((name.to_owned(), self.value(name)?))).collect()
    }

    pub(super) fn value(&self, name: &str) -> Option<i32> {
        let is = |card: usize, id: &str| *self.trail.cards[card].id == *id;
        Some(match name.split_once('.').unwrap_or((name, "")) {
            ("hp", _) => self.hp,
            ("lux", _) => self.lux,
            ("enemy_hp", _) => self.enemy_hp,
            ("successes", _) => self.successes,
            ("failures", _) => self.failures,
            ("cards_left", _) => (self.deck.len() + self.lineup.len()) as i32,
            ("known", _) => self.lineup.iter().filter(|(_, is_known)| *is_known).count() as i32,
            ("snared", _) => self.is_snared.into(),
            ("can_spend", _) => self.can_spend(1).into(),
            ("holds", id) => self.held.iter().filter(|&&card| is(card, id)).count() as i32,
            ("lineup", id) => self.lineup.iter().filter(|(card, _)| is(*card, id)).count() as i32,
            _ => return None,
        })
    }

    pub(super) fn set(&mut self, name: &str, value: i32) -> bool {
        match name {
            "hp" => self.hp = value.max(1),
            "lux" => self.lux = value.max(0),
            "snared" => self.is_snared = value != 0,
            _ => return false,
        }
        true
    }

    pub(super) fn measure(&self, metric: &str) -> Option<Quantity> {
        match metric {
            "ending_hp" if self.flow.outcome == Some(Outcome::Win as usize) => total(self.hp),
            "damage_taken" => total(self.tally.damage),
            "healing" => total(self.tally.healing),
            "lux_spent" => total(self.tally.lux),
            "rerolls" => total(self.tally.rerolls),
            "peeks" => total(self.tally.peeks),
            _ => None,
        }
    }
}
