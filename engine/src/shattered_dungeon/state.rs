//! A run behind the interface of every game, and its names and metrics.

use dossier_schema::shattered_dungeon::{Category, Outcome, Resource, Side, Verb};
use dossier_schema::word_for;
use serde_json::Value;

use super::Layout;
use super::delve::Delve;
use crate::events::Events;
use crate::harness::Quantity;
use crate::interface::{PLAYER, State, Turn};
use crate::rng::Rng;
use crate::search::Foresight;
use crate::tabletop::{Action, Rulebook, expectations, snapshot, total};
use crate::{LegalAction, Offer, View};

impl State for Delve<'_> {
    type Action = Action<Verb>;

    fn turn(&self) -> Turn {
        self.flow.turn(self.decider() as usize)
    }

    fn legal(&self, into: &mut Vec<Action<Verb>>) {
        self.list_legal(into);
    }

    fn apply(&mut self, action: Action<Verb>) {
        self.take(action);
    }

    fn redeal(&mut self, side: usize, rng: Rng) {
        self.flow.rng = rng;
        self.deal_unseen(side_of(side));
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

    fn view(&self, side: usize) -> View {
        self.as_seen_by(side_of(side))
    }

    fn describe(&self, action: Action<Verb>) -> LegalAction {
        self.described(action)
    }

    fn offers(&self) -> Vec<Offer> {
        self.list_offers()
    }

    fn step(&self, action: Action<Verb>) -> Value {
        action.step(self.piece(action))
    }

    fn snapshot(&self) -> Value {
        snapshot(self.pinned())
    }

    fn expectations(&self) -> Vec<String> {
        expectations(self.flow.outcome.map(|outcome| Layout::OUTCOMES[outcome]), self.pinned())
    }

    fn scripted(&self, _rng: &mut Rng) -> Action<Verb> {
        self.scripted_choice()
    }

    fn foresight(&self) -> Foresight {
        Foresight::new(3_000, 1)
    }

    fn standing(&self, side: usize) -> i64 {
        self.flow.standing(side, self.advantage())
    }
}

impl Delve<'_> {
    /// The id of what an action is done with.
    pub(super) fn piece(&self, action: Action<Verb>) -> Option<&str> {
        action.with.map(|piece| &*self.layout.cards[piece].id)
    }

    /// The main numbers, by their names in expressions.
    fn pinned(&self) -> Vec<(String, i32)> {
        let names = Resource::ALL.iter().map(word_for).chain(["room".to_owned()]);
        names.filter_map(|name| self.value_for(Side::Dungeon, &name).map(|value| (name, value))).collect()
    }

    /// The hidden cards are sorted before they are shuffled, so that their real order cannot show.
    fn deal_unseen(&mut self, side: Side) {
        let own = &mut self.piles[side].draw;
        own.sort_unstable();
        self.flow.rng.shuffle(own);

        let piles = &mut self.piles[side.other()];
        let traps = &mut self.stances[side.other()].traps;
        let held = piles.hand.len();
        piles.draw.append(&mut piles.hand);
        piles.draw.extend(traps.iter().map(|(trap, _)| trap));
        piles.draw.sort_unstable();
        self.flow.rng.shuffle(&mut piles.draw);
        for (trap, _) in traps {
            let is_trap = |card: usize| self.layout.cards[card].play.category() == Category::Trap;
            if let Some(place) = piles.draw.iter().position(|held| is_trap(held.card)) {
                *trap = piles.draw.remove(place);
            }
        }
        piles.hand = piles.draw.split_off(piles.draw.len().saturating_sub(held));
    }

    fn advantage(&self) -> i32 {
        let vigor = |side: Side| {
            2 * self.health(side).min(100)
                + side.reducers().into_iter().map(|resource| self.gauge(resource).percent().min(100)).sum::<i32>()
        };
        let assets = |side: Side| {
            6 * (self.stances[side].pool.min(20) + self.stances[side].empowers.len().min(9) as i32)
                + 2 * self.piles[side].hand.len() as i32
        };
        let bond = self
            .gauge(Resource::Trust)
            .now
            .min(self.gauge(Resource::Rapport).now)
            .min(self.layout.settings.bond.min(99).into());
        // Each room refills the dungeon, so only the visitor's wounds last.
        10 * (vigor(Side::Dungeon) - 3 * vigor(Side::Visitor) + assets(Side::Dungeon) - assets(Side::Visitor)
            + 40 * bond
            - 500 * self.tally.rooms as i32)
    }

    pub(super) fn measure(&self, metric: &str) -> Option<Quantity> {
        let tally = &self.tally;
        let outcome = self.flow.outcome?;
        let share = |holds: bool| Some((holds.into(), 1));
        let has_escaped = outcome > Outcome::Bond as usize;
        match metric {
            "escape_rate" => share(has_escaped),
            "rooms" => Some((tally.rooms, 1)),
            "decisions" => total(tally.decisions),
            "cooperations" if outcome == Outcome::Bond as usize => total(tally.cooperations),
            "betrayals" => total(tally.betrayals),
            "knockouts" => total(tally.knockouts),
            "essence" => total(tally.essence),
            "knowledge" => total(tally.knowledge),
            "gold" => total(tally.gold),
            "lethality_rate" => Some(((outcome == Outcome::Kill as usize).into(), tally.rooms)),
            "hospitality_rate" => Some((tally.hospitable_rooms, tally.rooms)),
            "deception_rate" => share(tally.has_deceived),
            "difficulty_rate" => share(outcome < Outcome::Bond as usize),
            "drawn_rate" => share(tally.has_drawn_watched),
            "drawn_win_rate" if tally.has_drawn_watched => share(!has_escaped),
            "played_rate" => share(tally.has_played_watched),
            _ => None,
        }
    }
}

fn side_of(side: usize) -> Side {
    if side == PLAYER { Side::Dungeon } else { Side::Visitor }
}
