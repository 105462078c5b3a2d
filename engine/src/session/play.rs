//! One game of a known type, played by hand.

use dossier_schema::{Address, not_in_a_game};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::options::PlayOptions;
use crate::interface::{Audience, Game, PLAYER, State, Turn, Whereabouts};
use crate::policy::Players;
use crate::rng::{Results, Rng};
use crate::{Event, Forecast, LegalAction, Listing, Offer, Policy, View};

/// A game so far, as a scenario needs it.
pub(crate) struct Transcript {
    pub seed: u64,
    /// Both sides' actions.
    pub steps: Vec<Value>,
    pub results: Results,
    pub expect: Vec<String>,
}

/// A game at one decision, from which it can go on without those before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    /// How many had been made by hand.
    pub decisions: usize,
    /// Where the chance of the enemy's policy stood.
    enemy: String,
    state: Value,
}

/// [`Play`], whatever its game.
pub(crate) trait AnyPlay {
    fn outcome(&self) -> Option<&'static str>;
    fn is_won(&self) -> bool;
    fn view(&self) -> View;
    fn secrets(&self) -> Vec<Listing>;
    fn whereabouts(&self) -> Whereabouts;
    fn actions(&self) -> Vec<LegalAction>;
    fn offers(&self) -> Vec<Offer>;
    fn events(&self) -> &[Event];
    /// Returns whether a legal action has this id.
    fn act(&mut self, id: &str) -> bool;
    /// Returns the id of the action that was taken, unless the game is over.
    fn auto(&mut self, policy: Policy) -> Option<String>;
    fn advice(&self, policy: Policy) -> Option<String>;
    /// The chance that [`AnyPlay::auto`] draws on for the player's side.
    fn advisers_rng(&mut self) -> &mut Rng;
    /// Tells of something that is no part of the game.
    fn remark(&mut self, event: Event);
    fn transcript(&mut self) -> Transcript;
    fn forecast(&self, id: &str) -> Option<Forecast>;
    /// The latest two, oldest first.
    fn checkpoints(&self) -> Vec<Checkpoint>;
    /// Returns what the pack no longer has, or `None` if the checkpoint is damaged.
    fn restore(&mut self, checkpoint: &Checkpoint) -> Option<Vec<Address>>;
}

pub(crate) struct Play<'g, G: Game> {
    state: G::State<'g>,
    players: Players,
    options: PlayOptions,
    /// Since the last decision that was made by hand.
    events: Vec<Event>,
    steps: Vec<Value>,
    decisions: usize,
    checkpoints: Vec<Checkpoint>,
}

impl<'g, G: Game> Play<'g, G> {
    pub(crate) fn new(game: &'g G, options: PlayOptions, audience: Audience) -> Self {
        let mut rng = Rng::for_run(options.seed, options.run);
        // The tape keeps what chance does, for the transcript.
        rng.tape();
        let mut play = Self {
            state: game.start(rng, audience),
            players: Players::for_run([Policy::Scripted, options.enemy_policy], options.seed, options.run),
            options,
            events: Vec::new(),
            steps: Vec::new(),
            decisions: 0,
            checkpoints: Vec::new(),
        };
        play.play_on();
        play
    }

    fn apply(&mut self, action: <G::State<'g> as State>::Action) {
        self.steps.push(self.state.step(action));
        self.state.apply(action);
    }

    fn take_by_hand(&mut self, action: <G::State<'g> as State>::Action) {
        self.events.clear();
        self.apply(action);
        self.play_on();
        self.decisions += 1;
        self.note_checkpoint();
    }

    fn note_checkpoint(&mut self) {
        let Some(state) = self.state.checkpoint() else { return };
        let enemy = self.players.rngs[1 - PLAYER].to_hex();
        self.checkpoints.drain(..self.checkpoints.len().saturating_sub(1));
        self.checkpoints.push(Checkpoint { decisions: self.decisions, enemy, state });
    }

    fn legal_action(&self, id: &str) -> Option<<G::State<'g> as State>::Action> {
        self.state.legal_actions().into_iter().find(|&action| self.state.describe(action).id == id)
    }

    /// Takes the enemy's actions and those that leave no choice, up to the next decision by hand.
    fn play_on(&mut self) {
        loop {
            self.events.extend(self.state.events().take());
            let Turn::Side(side) = self.state.turn() else { return };
            let is_by_hand = side == PLAYER || self.options.plays_enemy;
            if is_by_hand && !self.state.is_forced() {
                return;
            }
            let action = self.players.decide(&self.state, side);
            self.apply(action);
        }
    }

    /// What `policy` picks, and its chance afterwards.
    fn pick(&self, policy: Policy) -> Option<(<G::State<'g> as State>::Action, [Rng; 2])> {
        let Turn::Side(side) = self.state.turn() else { return None };
        let mut players = self.players.clone();
        players.policies[side] = policy;
        let action = players.decide(&self.state, side);
        Some((action, players.rngs))
    }
}

impl<G: Game> AnyPlay for Play<'_, G> {
    fn outcome(&self) -> Option<&'static str> {
        match self.state.turn() {
            Turn::Over(outcome) => Some(G::OUTCOMES[outcome]),
            Turn::Side(_) => None,
        }
    }

    fn is_won(&self) -> bool {
        matches!(self.state.turn(), Turn::Over(outcome) if outcome < G::WINS)
    }

    fn view(&self) -> View {
        match self.state.turn() {
            Turn::Side(side) => self.state.view(side),
            Turn::Over(_) => self.state.view(PLAYER),
        }
    }

    fn secrets(&self) -> Vec<Listing> {
        not_in_a_game();
        self.state.secrets()
    }

    fn whereabouts(&self) -> Whereabouts {
        self.state.whereabouts()
    }

    fn actions(&self) -> Vec<LegalAction> {
        self.state.legal_actions().into_iter().map(|action| self.state.describe(action)).collect()
    }

    fn offers(&self) -> Vec<Offer> {
        not_in_a_game();
        if self.outcome().is_some() { Vec::new() } else { self.state.offers() }
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn act(&mut self, id: &str) -> bool {
        let Some(action) = self.legal_action(id) else { return false };
        self.take_by_hand(action);
        true
    }

    fn auto(&mut self, policy: Policy) -> Option<String> {
        let (action, rngs) = self.pick(policy)?;
        let id = self.state.describe(action).id;
        self.players.rngs = rngs;
        self.take_by_hand(action);
        Some(id)
    }

    fn advice(&self, policy: Policy) -> Option<String> {
        let (action, _) = self.pick(policy)?;
        Some(self.state.describe(action).id)
    }

    fn advisers_rng(&mut self) -> &mut Rng {
        &mut self.players.rngs[PLAYER]
    }

    fn remark(&mut self, event: Event) {
        self.events.push(event);
    }

    fn forecast(&self, id: &str) -> Option<Forecast> {
        self.legal_action(id).map(|action| self.state.forecast(action))
    }

    fn checkpoints(&self) -> Vec<Checkpoint> {
        self.checkpoints.clone()
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Option<Vec<Address>> {
        let gone = self.state.go_back(&checkpoint.state)?;
        self.players.rngs[1 - PLAYER] = Rng::from_hex(&checkpoint.enemy)?;
        self.decisions = checkpoint.decisions;
        self.events.clear();
        self.play_on();
        self.note_checkpoint();
        Some(gone)
    }

    fn transcript(&mut self) -> Transcript {
        not_in_a_game();
        Transcript {
            seed: self.options.seed,
            steps: self.steps.clone(),
            results: self.state.rng().tape().seen.clone(),
            expect: self.state.expectations(),
        }
    }
}
