//! Playing a scenario.

use dossier_schema::expr::{Condition, Node, Op};
use dossier_schema::tabletop::{Scenario, Step};
use dossier_schema::{Pack, Path};

use super::session::written;
use super::{Action, Design, Finder, Flow, State, Verb};
use crate::find;
use crate::rng::Rng;
use crate::scenarios::Verdict;

type Fault = (Path, String);

pub(super) fn run<D: Design>(pack: &Pack, id: &str, logged: bool) -> Verdict {
    let mut finder = Finder::new(pack, None);
    let ready = find::<Scenario<D::Setup>>(pack, id)
        .and_then(|scenario| Ok((scenario, D::compile(&mut finder, &scenario.setup)?)));
    let (scenario, design) = match ready {
        Ok(ready) => ready,
        Err(error) => return Verdict { faults: vec![(Path::of("setup"), error.0)], ..Verdict::default() },
    };
    let mut flow = Flow::new(Rng::for_run(scenario.seed.into(), 1), logged);
    flow.rolls.extend(&scenario.rolls);
    let mut player = Player { state: design.start(flow), design: &design, faults: Vec::new() };
    let stop = player.play(scenario).err();
    player.faults.extend(stop);
    Verdict { faults: player.faults, log: std::mem::take(&mut player.state.flow_mut().log), entries: finder.entries }
}

struct Player<'d, D: Design> {
    design: &'d D,
    state: D::State<'d>,
    faults: Vec<Fault>,
}

impl<D: Design> Player<'_, D> {
    /// The error is a fault that makes going on pointless.
    fn play(&mut self, scenario: &Scenario<D::Setup>) -> Result<(), Fault> {
        self.check_rolls(Path::of("rolls"))?;
        for (index, given) in scenario.given.iter().enumerate() {
            if !setting(given).is_some_and(|(name, value)| self.state.set(&name, value.clamp(-99_999, 99_999))) {
                return Err((
                    Path::of("given").index(index),
                    format!("`{}` cannot be given; set a plain number, such as HP, with `==`", given.0),
                ));
            }
        }
        for (index, step) in scenario.steps.iter().enumerate() {
            let path = Path::of("steps").index(index);
            self.state.flow_mut().rolls.extend(&step.rolls);
            self.take(step).map_err(|fault| (path.clone(), format!("step {}: {fault}", index + 1)))?;
            self.check_rolls(path.key("rolls"))?;
            self.expect(&step.expect, &path.key("expect"));
        }
        self.expect(&scenario.expect, &Path::of("expect"));
        Ok(())
    }

    fn take(&mut self, step: &Step<D::Setup>) -> Result<(), String> {
        let mut legal = Vec::new();
        if !self.state.flow().is_over() {
            self.state.legal(&mut legal);
        }
        let mut places = step.at.clone();
        places.sort_unstable();
        let is_alike = |action: &&Action<Verb<D>>| {
            Some(action.verb) == step.verb && action.with.map(|piece| self.design.piece(piece)) == step.with.as_deref()
        };
        let alike: Vec<_> = legal.iter().filter(is_alike).copied().collect();
        // With only one place to aim at, the step need not name it.
        let found = alike
            .iter()
            .find(|action| action.at.numbers() == places)
            .or(alike.first().filter(|_| places.is_empty() && alike.len() == 1))
            .copied();
        let action = if step.verb.is_none() && !legal.is_empty() { Some(self.state.scripted()) } else { found };
        match (action, step.refused) {
            (Some(action), false) => self.state.apply(action),
            (None, true) => {}
            (Some(_), true) => return Err("it was to be refused, and the rules allow it".into()),
            (None, false) if legal.is_empty() => return Err("the game is already over".into()),
            (None, false) => {
                let words = |action| {
                    written(self.design, action).to_string().replace('"', "").replace(':', ": ").replace(',', ", ")
                };
                return Err(format!(
                    "the rules do not allow it; they allow {}",
                    legal.into_iter().map(words).collect::<Vec<_>>().join(", ")
                ));
            }
        }
        Ok(())
    }

    fn check_rolls(&self, path: Path) -> Result<(), Fault> {
        match (self.state.flow().misroll, self.state.flow().rolls.len()) {
            (Some((given, sides)), _) => Err((path, format!("a die of {sides} cannot show {given}"))),
            (None, 0) => Ok(()),
            (None, left) => Err((path.clone(), format!("the last {left} of `{path}` were not rolled; take them out"))),
        }
    }

    fn expect(&mut self, conditions: &[Condition], list: &Path) {
        let flow = self.state.flow();
        let value = |name: &str| match D::OUTCOMES.iter().position(|outcome| *outcome == name) {
            Some(outcome) => Some((flow.outcome == Some(outcome)).into()),
            None if name == "rounds" => Some(flow.rounds as i32),
            None => self.state.value(name),
        };
        for (index, condition) in conditions.iter().enumerate().filter(|(_, condition)| condition.bounded(&value) == 0)
        {
            let actual = |name: &str| {
                value(name).map_or_else(|| format!("this game has no {name}"), |value| format!("{name} is {value}"))
            };
            let actual: Vec<String> =
                condition.term().map(|term| term.names().into_iter().map(actual).collect()).unwrap_or_default();
            self.faults.push((list.index(index), format!("expected `{}`, but {}", condition.0, actual.join(", "))));
        }
    }
}

fn setting(given: &Condition) -> Option<(String, i32)> {
    let name = |node: &Node| if let Node::Name(name) = node { Some(name.clone()) } else { None };
    match &given.term().ok()?.node {
        Node::Not(inner) => Some((name(&inner.node)?, 0)),
        Node::Binary(Op::Equal, left, right) => Some((name(&left.node)?, right.evaluate(&|_| None)?)),
        other => Some((name(other)?, 1)),
    }
}
