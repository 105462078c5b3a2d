//! Playing a scenario of any game: its dictated rolls, its refusals and its expectations.

use dossier_schema::expr::Condition;
use dossier_schema::{Address, Path, list_of};

use super::verdict::{Fault, Verdict};
use crate::events::{Events, Log};
use crate::rng::Rng;

/// A game that is set up as a scenario says, and that can read that scenario's steps.
pub(crate) trait Stage {
    type Step;
    type Action;

    fn rng(&mut self) -> &mut Rng;
    fn events(&mut self) -> &mut Events;

    /// What a step tries to do, or `None` if it only checks. The error is that the step makes no sense.
    fn attempt(&mut self, step: &Self::Step) -> Result<Option<Attempt<Self::Action>>, String>;

    fn perform(&mut self, action: Self::Action) -> Result<(), String>;

    /// A name in an expectation.
    fn read(&self, name: &str) -> Reading;

    /// Why a condition cannot be judged here, if it cannot.
    fn flaw_in(&self, _condition: &Condition) -> Option<String> {
        None
    }

    /// What else the scenario gave that was never used.
    fn leftovers(&self) -> Vec<Fault> {
        Vec::new()
    }
}

pub(crate) struct Attempt<A> {
    pub actor: String,
    /// What is tried, such as ``play `slash` ``.
    pub what: String,
    /// The error is why the rules refuse it.
    pub action: Result<A, String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Reading {
    Number(i32),
    Truth(bool),
    /// There is no such thing in this game, so nothing that is said of it holds.
    Missing,
}

/// The part of a scenario that is the same in every game.
pub(crate) struct Script<'s, Step> {
    /// Where the list of steps is in the scenario.
    pub steps_at: Path,
    pub steps: Vec<ScriptStep<'s, Step>>,
    pub expect: &'s [Condition],
}

pub(crate) struct ScriptStep<'s, Step> {
    pub step: &'s Step,
    pub rolls: Vec<u32>,
    pub is_refused: bool,
    pub expect: &'s [Condition],
}

impl<Step> Script<'_, Step> {
    /// Plays as far as the first step that fails. `entries` are those that the stage was compiled from.
    pub(crate) fn run(&self, stage: &mut impl Stage<Step = Step>, entries: Vec<Address>) -> Verdict {
        let mut log = Log::default();
        let faults = self.faults(stage, &mut log);
        log.add(&stage.events().take());
        Verdict { faults, log: log.0, entries }
    }

    fn faults(&self, stage: &mut impl Stage<Step = Step>, log: &mut Log) -> Vec<Fault> {
        for (index, step) in self.steps.iter().enumerate() {
            let at = self.steps_at.index(index);
            let number = index + 1;
            if let Err(why) = take(stage, step) {
                return vec![Fault::new(at, format!("step {number}: {why}"))];
            }
            log.add(&stage.events().take());
            let faults = unmet(stage, step.expect, &at, &format!("after step {number}, "));
            if !faults.is_empty() {
                return faults;
            }
        }
        let mut faults = unmet(stage, self.expect, &Path::default(), "");
        if faults.is_empty() {
            faults.extend(unused_results(stage.rng()));
            faults.extend(stage.leftovers());
        }
        faults
    }
}

fn take<S: Stage>(stage: &mut S, step: &ScriptStep<'_, S::Step>) -> Result<(), String> {
    // A step's own rolls go ahead of the scenario's.
    let rolls = &mut stage.rng().tape().dictated.rolls;
    let for_later = rolls.len();
    for &roll in step.rolls.iter().rev() {
        rolls.push_front(roll);
    }

    let Some(Attempt { actor, what, action }) = stage.attempt(step.step)? else { return Ok(()) };
    match action {
        Ok(_) if step.is_refused => return Err(format!("{actor} can {what}, but the step says that it is refused")),
        Ok(action) => stage.perform(action)?,
        Err(_) if step.is_refused => {}
        Err(why) => return Err(format!("{actor} cannot {what}: {why}")),
    }

    let tape = stage.rng().tape();
    if let Some(misfit) = tape.misfit.take() {
        return Err(misfit.to_string());
    }
    match tape.dictated.rolls.len().saturating_sub(for_later) {
        0 => Ok(()),
        left => Err(format!("{left} of its `rolls` went unused")),
    }
}

/// A fault for each list of dictated results that did not fit, or has some left.
pub(crate) fn unused_results(rng: &mut Rng) -> Vec<Fault> {
    let tape = rng.tape();
    let mut faults = Vec::new();
    if let Some(misfit) = tape.misfit.take() {
        faults.push(Fault::new(Path::of("rolls"), misfit.to_string()));
    }
    let left = &tape.dictated;
    let counts =
        [("rolls", left.rolls.len()), ("move_rolls", left.move_rolls.len()), ("shuffles", left.shuffles.len())];
    for (key, count) in counts {
        if count > 0 {
            faults.push(Fault::new(Path::of(key), format!("{count} of `{key}` went unused")));
        }
    }
    faults
}

fn unmet(stage: &impl Stage, conditions: &[Condition], owner: &Path, when: &str) -> Vec<Fault> {
    let lookup = |name: &str| match stage.read(name) {
        Reading::Number(number) => Some(number),
        Reading::Truth(truth) => Some(truth.into()),
        Reading::Missing => None,
    };
    let mut faults = Vec::new();
    for (index, condition) in conditions.iter().enumerate() {
        let path = owner.key("expect").index(index);
        if let Some(flaw) = stage.flaw_in(condition) {
            faults.push(Fault::new(path, flaw));
        } else if condition.bounded(&lookup) == 0 {
            let message = format!("{when}expected `{}`, but {}", **condition, actual_values(stage, condition));
            faults.push(Fault::new(path, message));
        }
    }
    faults
}

fn actual_values(stage: &impl Stage, condition: &Condition) -> String {
    let Ok(term) = condition.term() else { return "it does not parse".into() };
    let actual = |name: &str| match stage.read(name) {
        Reading::Number(number) => format!("{name} is {number}"),
        Reading::Truth(truth) => format!("{name} is {truth}"),
        Reading::Missing => format!("{name} names nothing in this game"),
    };
    let values: Vec<String> = term.names().into_iter().map(actual).collect();
    if values.is_empty() { "it is false".into() } else { list_of(&values, "and") }
}
