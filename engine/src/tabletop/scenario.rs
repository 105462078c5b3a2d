//! Reading a scenario whose steps are a verb, a piece and some places, and writing one.

use dossier_schema::expr::{Condition, Node, Op};
use dossier_schema::tabletop::{Scenario, Step};
use dossier_schema::{Pack, Path, word_for};
use serde_json::{Value, json};

use super::action::written_step;
use super::{Action, Finder, Rulebook, Verb, request};
use crate::events::Events;
use crate::interface::{Audience, Game, State, Turn};
use crate::rng::Rng;
use crate::scenarios::{Attempt, Fault, Reading, Script, ScriptStep, Stage, Verdict, unused_results, without_blanks};
use crate::session::Transcript;
use crate::{MatchupRequest, find};

pub(super) fn run<R: Rulebook>(pack: &Pack, id: &str, is_logged: bool) -> Verdict {
    let mut finder = Finder::new(pack, None);
    let compiled = find::<Scenario<R::Setup>>(pack, id)
        .and_then(|scenario| Ok((scenario, R::compile(&mut finder, &scenario.setup)?)));
    let (scenario, rulebook) = match compiled {
        Ok(compiled) => compiled,
        Err(error) => return Verdict::unplayable(Path::of("setup"), &error),
    };
    let mut rng = Rng::for_run(scenario.seed.into(), 1);
    rng.tape().dictated.rolls = scenario.rolls.iter().copied().map(u32::from).collect();
    let audience = if is_logged { Audience::Reader } else { Audience::Nobody };
    let mut table = Table::<R> { state: Game::start(&rulebook, rng, audience) };

    // The scenario's own rolls are for the set-up alone.
    let mut faults = unused_results(table.state.rng());
    faults.extend(table.give(&scenario.given));
    if !faults.is_empty() {
        return Verdict { faults, ..Verdict::default() };
    }
    let steps = scenario.steps.iter().map(|step| ScriptStep {
        step,
        rolls: step.rolls.iter().copied().map(u32::from).collect(),
        is_refused: step.refused,
        expect: &step.expect,
    });
    let script = Script { steps_at: Path::of("steps"), steps: steps.collect(), expect: &scenario.expect };
    script.run(&mut table, finder.entries)
}

/// The same seed deals the same game, so no roll has to be written down.
pub(super) fn of_transcript<R: Rulebook>(
    pack: &Pack,
    request: &MatchupRequest,
    transcript: Transcript,
) -> Option<Value> {
    let matchup = request::matchups::<R>(pack, request).ok()?.into_iter().next()?;
    let seed = u32::try_from(transcript.seed).ok()?;
    let setup = without_blanks(json!(matchup.setup));
    Some(json!({ "setup": setup, "seed": seed, "steps": transcript.steps, "expect": transcript.expect }))
}

struct Table<'r, R: Rulebook> {
    state: <R as Rulebook>::State<'r>,
}

impl<R: Rulebook> Table<'_, R> {
    fn give(&mut self, givens: &[Condition]) -> Option<Fault> {
        for (index, given) in givens.iter().enumerate() {
            let is_set = setting(given)
                .is_some_and(|(name, value)| R::set(&mut self.state, &name, value.clamp(-99_999, 99_999)));
            if !is_set {
                let message = format!("`{}` cannot be given; set a plain number, such as HP, with `==`", given.0);
                return Some(Fault::new(Path::of("given").index(index), message));
            }
        }
        None
    }

    fn scripted(&mut self) -> Action<Verb<R>> {
        // A scenario has one seed, which settles the policy's ties too.
        let mut rng = self.state.rng().clone();
        let action = rng.lend(|rng| self.state.scripted(rng));
        *self.state.rng() = rng;
        action
    }

    fn find_action(&mut self, step: &Step<R::Setup>) -> Result<Action<Verb<R>>, String> {
        let legal = self.state.legal_actions();
        if legal.is_empty() {
            return Err("the game is already over".into());
        }
        let Some(verb) = step.verb else { return Ok(self.scripted()) };
        let mut places = step.at.clone();
        places.sort_unstable();
        let wanted = written_step(&verb, step.with.as_deref(), &places);
        let is_alike = |action: &Action<_>| action.verb == verb && self.state.step(*action)["with"] == wanted["with"];
        let alike: Vec<_> = legal.iter().copied().filter(is_alike).collect();
        if let Some(&exact) = alike.iter().find(|action| action.at.numbers() == places) {
            return Ok(exact);
        }
        // With only one place to aim at, the step need not name it.
        if let ([], &[only]) = (places.as_slice(), alike.as_slice()) {
            return Ok(only);
        }
        let allowed: Vec<String> = legal.into_iter().map(|action| as_yaml(&self.state.step(action))).collect();
        Err(format!("the rules allow only {}", allowed.join(", ")))
    }
}

impl<R: Rulebook> Stage for Table<'_, R> {
    type Step = Step<R::Setup>;
    type Action = Action<Verb<R>>;

    fn rng(&mut self) -> &mut Rng {
        self.state.rng()
    }

    fn events(&mut self) -> &mut Events {
        self.state.events()
    }

    fn attempt(&mut self, step: &Self::Step) -> Result<Option<Attempt<Self::Action>>, String> {
        let what = step.verb.map_or_else(|| "act".to_owned(), |verb| format!("do `{}`", word_for(&verb)));
        Ok(Some(Attempt { actor: "the side to act".into(), what, action: self.find_action(step) }))
    }

    fn perform(&mut self, action: Self::Action) -> Result<(), String> {
        self.state.apply(action);
        Ok(())
    }

    fn read(&self, name: &str) -> Reading {
        if let Some(outcome) = <R as Rulebook>::OUTCOMES.iter().position(|outcome| *outcome == name) {
            return Reading::Truth(self.state.turn() == Turn::Over(outcome));
        }
        if name == "rounds" {
            return Reading::Number(self.state.rounds() as i32);
        }
        R::value(&self.state, name).map_or(Reading::Missing, Reading::Number)
    }
}

/// A step on one line, as an author would write it.
fn as_yaml(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            let pairs: Vec<String> = fields.iter().map(|(key, value)| format!("{key}: {}", as_yaml(value))).collect();
            format!("{{{}}}", pairs.join(", "))
        }
        Value::Array(items) => format!("[{}]", items.iter().map(as_yaml).collect::<Vec<_>>().join(", ")),
        scalar => dossier_schema::plain_text(scalar),
    }
}

/// The name and the value that a condition sets.
fn setting(given: &Condition) -> Option<(String, i32)> {
    let name = |node: &Node| if let Node::Name(name) = node { Some(name.clone()) } else { None };
    match &given.term().ok()?.node {
        Node::Not(inner) => Some((name(&inner.node)?, 0)),
        Node::Binary(Op::Equal, left, right) => Some((name(&left.node)?, right.evaluate(&|_| None)?)),
        other => Some((name(other)?, 1)),
    }
}
