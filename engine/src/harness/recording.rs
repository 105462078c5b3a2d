//! A run written out with every draw of chance, so that another engine can show that it agrees.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Policy;
use crate::interface::{Audience, Game, State, Turn};
use crate::policy::Players;
use crate::rng::Rng;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recording {
    pub matchup: String,
    /// Who decided.
    pub policy: Policy,
    pub outcome: String,
    /// The first is the set-up, which has no action.
    pub steps: Vec<RecordedStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedStep {
    pub action: Value,
    /// What the rules drew, in order: how many results were possible, and which came up, from 0.
    pub draws: Vec<[u32; 2]>,
    /// The game afterwards.
    pub state: Value,
    /// How many actions are legal then, so that what a rule forbids shows too.
    #[serde(default)]
    pub legal: Option<usize>,
}

/// A run whose draws are written down.
struct Recorder<S> {
    state: S,
    /// How many of its draws earlier steps have had.
    written: usize,
}

impl<S: State> Recorder<S> {
    /// The step that has just been taken.
    fn step(&mut self, action: Value) -> RecordedStep {
        let made = &self.state.rng().tape().made;
        let draws = made[self.written..].to_vec();
        self.written = made.len();
        RecordedStep { action, draws, state: self.state.snapshot(), legal: Some(self.state.legal_actions().len()) }
    }

    fn take(&mut self, action: S::Action) -> RecordedStep {
        let recorded = self.state.recorded(action);
        self.state.apply(action);
        self.step(recorded)
    }
}

/// `None` if it is too long to be worth reading.
pub(super) fn record<G: Game>(game: &G, policy: Policy, number: u64) -> Option<Recording> {
    const SEED: u64 = 1;
    const MOST_STEPS: usize = 200;
    let mut rng = Rng::for_run(SEED, number);
    rng.tape();
    let mut recorder = Recorder { state: game.start(rng, Audience::Nobody), written: 0 };
    let mut players = Players::for_run([policy; 2], SEED, number);
    let mut steps = vec![recorder.step(Value::Null)];
    // The set-up is a step too.
    while steps.len() <= MOST_STEPS + 1 {
        match recorder.state.turn() {
            Turn::Side(side) => {
                let action = players.decide(&recorder.state, side);
                steps.push(recorder.take(action));
            }
            Turn::Over(outcome) => {
                let outcome = G::OUTCOMES[outcome].to_owned();
                return Some(Recording { matchup: String::new(), policy, outcome, steps });
            }
        }
    }
    None
}

/// Plays a recording's actions on its draws alone. The error says where the two first differ.
pub(super) fn verify<G: Game>(game: &G, recording: &Recording) -> Result<(), String> {
    let mut rng = Rng::for_run(0, 0);
    rng.tape().given = recording.steps.iter().flat_map(|step| step.draws.iter().copied()).collect();
    let mut recorder = Recorder { state: game.start(rng, Audience::Nobody), written: 0 };
    for (number, recorded) in recording.steps.iter().enumerate() {
        let played = if number == 0 {
            recorder.step(Value::Null)
        } else {
            let legal = recorder.state.legal_actions();
            let found = legal.into_iter().find(|&action| recorder.state.recorded(action) == recorded.action);
            let Some(action) = found else { return Err(format!("in step {number}, {} is not legal", recorded.action)) };
            recorder.take(action)
        };
        if let (Some(found), Some(wanted)) = (played.legal, recorded.legal)
            && found != wanted
        {
            return Err(format!("after step {number}, {found} actions are legal, and the recording has {wanted}"));
        }
        if (&played.draws, &played.state) != (&recorded.draws, &recorded.state) {
            return Err(format!(
                "step {number} drew {:?} and left {}, and the recording has {:?} and {}",
                played.draws, played.state, recorded.draws, recorded.state
            ));
        }
    }
    let outcome = match recorder.state.turn() {
        Turn::Over(outcome) => G::OUTCOMES[outcome],
        Turn::Side(_) => "nothing",
    };
    if outcome == recording.outcome {
        Ok(())
    } else {
        Err(format!("it ends in {outcome}, and the recording in {}", recording.outcome))
    }
}
