//! The one interface that every game implements. Simulation, hand play, scenarios and recordings use nothing else.

use std::fmt::Debug;
use std::hash::{BuildHasher, Hash};

use dossier_schema::Address;
use foldhash::quality::FixedState;
use serde_json::Value;

use crate::Policy;
use crate::events::Events;
use crate::forecast::{self, Forecast};
use crate::harness::{Details, Quantity};
use crate::policy;
use crate::rng::Rng;
use crate::search::Foresight;
use crate::view::{LegalAction, Listing, Offer, View, offers_of};

/// The side that a person plays. The other is 1.
pub(crate) const PLAYER: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// This side has a decision.
    Side(usize),
    /// It ended this way, as a position in [`Game::OUTCOMES`].
    Over(usize),
}

/// Where a game of many fights stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    /// At the hub, before anything is done there.
    NewVisit,
    Fight,
    Elsewhere,
}

/// Who a run is for. It changes what is told and what is offered, and never what an action does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Only its figures are wanted, so there are no events.
    Nobody,
    /// Someone who will read its log.
    Reader,
    /// Someone who plays the player's side.
    Player,
    /// Someone who plays both sides, and may overrule what an enemy has announced.
    Director,
}

impl Audience {
    pub(crate) fn events(self) -> Events {
        Events::new(self != Self::Nobody)
    }
}

/// One matchup, compiled, and what is measured in its runs.
pub(crate) trait Game: Send + Sync + 'static {
    type State<'g>: State;
    /// Sums over runs. They must not depend on the order in which runs are added.
    type Totals: Send;
    /// One of the game's own metrics.
    type Metric: Sync;

    /// Every way that a run can end.
    const OUTCOMES: &'static [&'static str];
    /// How many of the first outcomes are wins for the player's side.
    const WINS: usize = 1;
    /// How many runs a thread takes at a time. Progress and cancelling are no finer.
    const BATCH: u64 = 128;

    /// Sets a run up, as far as its first decision.
    fn start(&self, rng: Rng, audience: Audience) -> Self::State<'_>;

    /// Makes a run that was for nobody into a new one. A game may do so without allocating.
    fn restart<'g>(&'g self, state: &mut Self::State<'g>, rng: Rng) {
        *state = self.start(rng, Audience::Nobody);
    }

    fn blank_totals(&self) -> Self::Totals;
    fn record(&self, state: &Self::State<'_>, totals: &mut Self::Totals);
    fn merge(&self, totals: &mut Self::Totals, more: &Self::Totals);
    fn details(&self, totals: &Self::Totals) -> Details;
    fn metric(&self, name: &str) -> Option<Self::Metric>;
    fn measure(&self, state: &Self::State<'_>, metric: &Self::Metric) -> Quantity;
}

/// Something that a side can decide.
pub(crate) trait Action: Copy + PartialEq + Hash + Debug {
    /// Whether the two differ only in what they are aimed at.
    fn is_like(self, other: Self) -> bool {
        self == other
    }
}

/// One run, waiting for a decision or over. A clone goes on exactly as the original would.
pub(crate) trait State: Clone {
    type Action: Action;

    // The rules.

    fn turn(&self) -> Turn;

    /// Adds each legal action once. There is at least one until the run is over, and it is not called after that.
    fn legal(&self, into: &mut Vec<Self::Action>);

    /// Takes a legal action, and goes on to the next decision.
    fn apply(&mut self, action: Self::Action);

    /// Whether there is nothing to choose, so that a person is not asked.
    fn is_forced(&self) -> bool {
        false
    }

    /// Deals afresh all that `side` cannot see, and takes `rng` for all further chance.
    fn redeal(&mut self, side: usize, rng: Rng);

    fn rng(&mut self) -> &mut Rng;
    fn events(&mut self) -> &mut Events;
    fn rounds(&self) -> usize;
    fn cards_played(&self) -> u64;

    // How it is shown and written down.

    /// All that `side` may see, and nothing else.
    fn view(&self, side: usize) -> View;

    fn whereabouts(&self) -> Whereabouts {
        Whereabouts::Elsewhere
    }

    /// What the game keeps from its players, for an author to look at.
    fn secrets(&self) -> Vec<Listing> {
        Vec::new()
    }

    /// A legal action's id and words.
    fn describe(&self, action: Self::Action) -> LegalAction;

    /// What the side to act has, whether or not it can be used now.
    fn offers(&self) -> Vec<Offer> {
        offers_of(self.legal_actions().into_iter().map(|action| self.describe(action)))
    }

    /// What a legal action would do, as far as the side to act can know.
    fn forecast(&self, action: Self::Action) -> Forecast {
        forecast::of(self, action)
    }

    /// All of it, by the ids of its content, if it can be written down as it stands. A short game need never be.
    fn checkpoint(&self) -> Option<Value> {
        None
    }

    /// Makes a new run into the one of a checkpoint. Returns what the pack no longer has, or `None` if it is damaged.
    fn go_back(&mut self, _checkpoint: &Value) -> Option<Vec<Address>> {
        None
    }

    /// A legal action as a step of the game's scenarios.
    fn step(&self, action: Self::Action) -> Value;

    /// A legal action as a recording has it.
    fn recorded(&self, action: Self::Action) -> Value {
        self.step(action)
    }

    /// The main numbers, as a recording has them.
    fn snapshot(&self) -> Value;

    /// Conditions that pin those numbers, for a scenario to expect.
    fn expectations(&self) -> Vec<String>;

    // What the policies need. They get the state only to look at, and have chance of their own.

    /// What the `scripted` policy does.
    fn scripted(&self, rng: &mut Rng) -> Self::Action;

    /// What the `random` policy does.
    fn random(&self, rng: &mut Rng) -> Self::Action {
        policy::any_option(self, rng)
    }

    fn foresight(&self) -> Foresight;

    /// The part of [`State::standing`] that is not the outcome.
    fn lead(&self, _side: usize) -> i64 {
        0
    }

    /// Whether a game that is imagined from `real` has gone far enough to be scored.
    fn is_past(&self, _real: &Self, last_round: usize) -> bool {
        self.rounds() > last_round
    }

    /// Whether such a game has ended in a win for `side`.
    fn has_gone_well(&self, _real: &Self, side: usize) -> bool {
        matches!(self.turn(), Turn::Over(_)) && self.standing(side) > 0
    }

    /// A number for all that `side` can see. Without one, `search` tells decisions apart by the actions that led to them.
    fn outlook(&self, _side: usize) -> Option<u64> {
        None
    }

    /// A number for a legal action that is the same in every deal: for a card, and not for its place in the hand.
    fn meaning(&self, action: Self::Action) -> u64 {
        FixedState::default().hash_one(action)
    }

    /// How well a side is doing. Any win is above, and any loss below, every unfinished run.
    fn standing(&self, side: usize) -> i64;

    /// Adds the legal actions that `search` should try.
    fn worth_trying(&self, into: &mut Vec<Self::Action>) {
        self.legal(into);
    }

    /// Makes `copy` the same as this, but with nobody listening. A game may do so without allocating.
    fn copy_to(&self, copy: &mut Self) {
        copy.clone_from(self);
        *copy.events() = Events::default();
    }

    // What a hunt for combos needs, in a game that has decks to build.

    /// The library card that a legal action plays.
    fn card_of(&self, _action: Self::Action) -> Option<&Address> {
        None
    }

    fn ends_turn(&self, _action: Self::Action) -> bool {
        false
    }

    /// The HP that a side has left.
    fn health_of(&self, _side: usize) -> i64 {
        0
    }

    /// What the side to act does under its policy.
    #[inline]
    fn decide(&self, side: usize, policies: [Policy; 2], rng: &mut Rng) -> Self::Action {
        policy::decide(self, side, policies, rng)
    }

    /// [`State::legal`], and nothing once the run is over.
    fn legal_actions(&self) -> Vec<Self::Action> {
        let mut actions = Vec::new();
        if let Turn::Side(_) = self.turn() {
            self.legal(&mut actions);
        }
        actions
    }
}
