//! A run written out with every draw of chance, so that another engine can show that it agrees.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Game, Pilot, Run};
use crate::Policy;
use crate::rng::{Rng, Tape};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recording {
    pub matchup: String,
    /// Who decided. The rules follow it too, where a card asks for a choice.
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
}

fn set_up<R: Run>(run: &mut R, mut rng: Rng, given: &[[u32; 2]]) -> RecordedStep {
    rng.swap_tape(Some(Tape { given: given.iter().copied().collect(), made: Vec::new() }));
    run.set_up(rng);
    RecordedStep { action: Value::Null, draws: run.rng().swap_tape(None).made, state: run.snapshot() }
}

fn step<R: Run>(run: &mut R, action: R::Action, given: &[[u32; 2]]) -> RecordedStep {
    let described = run.describe(action);
    run.rng().swap_tape(Some(Tape { given: given.iter().copied().collect(), made: Vec::new() }));
    run.apply(action);
    RecordedStep { action: described, draws: run.rng().swap_tape(None).made, state: run.snapshot() }
}

/// `None` if it is too long to be worth reading.
pub(super) fn record<G: Game>(game: &G, policy: Policy, rng: Rng) -> Option<Recording> {
    const MOST_STEPS: usize = 200;
    let mut run = game.blank_run([policy; 2], false);
    let mut pilot = Pilot::new([policy; 2]);
    let mut steps = vec![set_up(&mut run, rng, &[])];
    while steps.len() <= MOST_STEPS {
        if let Some(outcome) = run.outcome() {
            return Some(Recording { matchup: String::new(), policy, outcome: G::OUTCOMES[outcome].to_owned(), steps });
        }
        let action = pilot.next_action(&mut run);
        steps.push(step(&mut run, action, &[]));
    }
    None
}

/// Plays a recording's actions on its draws alone. The error says where the two first differ.
pub(super) fn verify<G: Game>(game: &G, recording: &Recording) -> Result<(), String> {
    let mut run = game.blank_run([recording.policy; 2], false);
    for (number, recorded) in recording.steps.iter().enumerate() {
        let played = if number == 0 {
            set_up(&mut run, Rng::for_run(0, 0), &recorded.draws)
        } else {
            let action = run
                .outcome()
                .is_none()
                .then(|| run.legal_actions().into_iter().find(|&action| run.describe(action) == recorded.action));
            step(
                &mut run,
                action.flatten().ok_or_else(|| format!("in step {number}, {} is not legal", recorded.action))?,
                &recorded.draws,
            )
        };
        if played != *recorded {
            return Err(format!(
                "step {number} drew {:?} and left {}, and the recording has {:?} and {}",
                played.draws, played.state, recorded.draws, recorded.state
            ));
        }
    }
    match run.outcome().map(|outcome| G::OUTCOMES[outcome]) {
        Some(outcome) if outcome == recording.outcome => Ok(()),
        outcome => {
            Err(format!("it ends in {}, and the recording in {}", outcome.unwrap_or("nothing"), recording.outcome))
        }
    }
}
