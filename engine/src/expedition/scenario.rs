//! Reading a fight's scenario: its set-up, its steps and the names that it expects things of.

use std::collections::{BTreeMap, VecDeque};

use dossier_schema::expedition::{CardRef, Command, Enemy, Pile, Place, Scenario, ScenarioUnit, Step, UnitValue, Who};
use dossier_schema::expr::{self, Condition, Names, Type};
use dossier_schema::{AnyEntry, Entry, Pack, Path, list_of};

use super::compile::{CardScope, Compiler, Unlocks};
use super::fight::{Action, Choice, Fight, StagedUnit, Staging, UnitId};
use super::formula;
use super::formula::Formula;
use super::lineup::{scenario_faults, scenario_matchup};
use super::program::{ActionId, Program};
use crate::events::Events;
use crate::interface::{Audience, Game, State};
use crate::rng::{Results, Rng};
use crate::scenarios::{Attempt, Fault, Reading, Script, ScriptStep, Stage, Verdict};
use crate::{SetupError, find};

pub(super) fn run_scenario(pack: &Pack, id: &str, is_logged: bool) -> Verdict {
    play(pack, id, is_logged).unwrap_or_else(|error| Verdict::unplayable(Path::default(), &error))
}

fn play(pack: &Pack, id: &str, is_logged: bool) -> Result<Verdict, SetupError> {
    let scenario = find::<Scenario>(pack, id)?;
    if let Some(fault) = scenario_faults(pack, scenario).into_iter().next() {
        return Err(fault.into());
    }
    if let Some(rehearsal) = &scenario.campaign {
        return Ok(super::campaign::run_scenario(pack, rehearsal, &scenario.expect, is_logged));
    }

    let (program, names) = compile(pack, scenario)?;
    let mut rng = Rng::for_run(0, 0);
    rng.tape().dictated = Results {
        rolls: scenario.rolls.clone().into(),
        move_rolls: scenario.move_rolls.clone().into(),
        shuffles: scenario.shuffles.clone().into(),
    };
    let mut stage = FightStage {
        fight: program.start(rng, if is_logged { Audience::Reader } else { Audience::Nobody }),
        names,
        choices: scenario.choose.iter().map(|card| card.0.clone()).collect(),
        choices_for_later: 0,
    };
    stage.answer_questions().map_err(|why| SetupError::content(why, "mend `choose`"))?;

    let steps = scenario.steps.iter().map(|step| ScriptStep {
        step,
        rolls: step.rolls.clone(),
        is_refused: step.refused,
        expect: &step.expect,
    });
    let script = Script { steps_at: Path::of("steps"), steps: steps.collect(), expect: &scenario.expect };
    Ok(script.run(&mut stage, program.labels.iter().map(|label| label.address.clone()).collect()))
}

/// Each name that a scenario's expectations read.
type CompiledNames = BTreeMap<String, (formula::Reading, Type)>;

fn compile(pack: &Pack, scenario: &Scenario) -> Result<(Program, CompiledNames), SetupError> {
    let mut compiler = Compiler::new(pack, &scenario_matchup(scenario), Unlocks::AllAbilities)?;
    compiler.scenario = Some(CardScope { kind: Scenario::KIND, id: &scenario.id, cards: &scenario.cards });
    let mut units = Vec::new();
    for (side, listed) in [&scenario.players, &scenario.enemies].into_iter().enumerate() {
        for (position, written) in listed.iter().enumerate() {
            units.push(staged_unit(pack, &mut compiler, scenario, written, UnitId::at(side, position))?);
        }
    }

    let place = Place::at(pack, Scenario::KIND, &scenario.to_value(), &Path::of("expect"));
    let mut names = CompiledNames::new();
    for condition in scenario.steps.iter().flat_map(|step| &step.expect).chain(&scenario.expect) {
        for name in checked_names(condition, &place)? {
            let compiled = (compiler.reading(&name)?, place.type_of(&name).unwrap_or(Type::Number));
            names.insert(name, compiled);
        }
    }
    let staging = Staging { has_opening: scenario.opening, units };
    Ok((Program { staging: Some(staging), ..compiler.finish()? }, names))
}

fn checked_names(condition: &Condition, place: &Place<'_>) -> Result<Vec<String>, SetupError> {
    let text = condition.to_string();
    let term = condition.term().map_err(|error| SetupError::expression(&text, error))?;
    match expr::check(&term, &text, Type::Condition, place).first() {
        Some(error) => Err(SetupError::expression(&text, error)),
        None => Ok(term.names().into_iter().map(str::to_owned).collect()),
    }
}

fn staged_unit(
    pack: &Pack,
    compiler: &mut Compiler<'_>,
    scenario: &Scenario,
    written: &ScenarioUnit,
    id: UnitId,
) -> Result<StagedUnit, SetupError> {
    let mut scopes = vec![CardScope { kind: Scenario::KIND, id: &scenario.id, cards: &scenario.cards }];
    scopes.extend(written.enemy.as_ref().and_then(|id| pack.get::<Enemy>(id)).map(CardScope::of_enemy));
    let mut pile =
        |cards: &[CardRef]| cards.iter().map(|card| compiler.card(card, &scopes)).collect::<Result<Vec<_>, _>>();
    let hand = pile(&written.hand)?;
    let draw_pile = pile(&written.draw_pile)?;
    let discard_pile = pile(&written.discard_pile)?;
    let mut statuses = Vec::new();
    for (status, &stacks) in &written.statuses {
        statuses.push((compiler.status(status)?, stacks.into()));
    }
    let ScenarioUnit { hp, max_hp, armor, stamina, mana, .. } = *written;
    Ok(StagedUnit { id, hand, draw_pile, discard_pile, statuses, hp, max_hp, armor, stamina, mana })
}

struct FightStage<'p> {
    fight: Fight<'p>,
    names: CompiledNames,
    /// The cards to pick, in order.
    choices: VecDeque<String>,
    /// How many of those are not the present step's.
    choices_for_later: usize,
}

impl FightStage<'_> {
    /// With no choice left, a unit takes the first on offer.
    fn answer_questions(&mut self) -> Result<(), String> {
        while self.fight.question().is_some() {
            let position = match self.choices.pop_front() {
                Some(wanted) => {
                    let found =
                        (0..self.fight.answer_count()).find(|&position| self.fight.answer_id(position) == wanted);
                    found.ok_or_else(|| format!("`{wanted}` is not among the cards to choose from"))?
                }
                None => 0,
            };
            self.fight.apply(Action::Pick(position));
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> (&'static str, Action) {
        match command {
            Command::EndTurn => ("end its turn", Action::EndTurn),
            Command::Retreat => ("retreat", Action::Retreat),
            Command::Auto => {
                // A scenario has one seed, which settles the policy's ties too.
                let mut rng = self.fight.rng.clone();
                let action = rng.lend(|rng| self.fight.scripted(rng));
                self.fight.rng = rng;
                ("act", action)
            }
        }
    }

    /// What the step uses, in words, and the action unless the unit has no such thing.
    fn usage(&self, step: &Step) -> Option<(String, Result<Action, String>)> {
        let unit = self.fight.unit(self.fight.active());

        if let Some(CardRef(id)) = &step.play {
            let hand: Vec<ActionId> = unit.pile(Pile::Hand).iter().map(|card| card.action).collect();
            Some((format!("play `{id}`"), self.use_of(id, &hand, Choice::Card, step)))
        } else if let Some(id) = &step.ability {
            Some((format!("use the ability `{id}`"), self.use_of(id, &unit.def.abilities, Choice::Ability, step)))
        } else if let Some(id) = &step.item {
            Some((format!("use the item `{id}`"), self.use_of(id, &unit.items, Choice::Item, step)))
        } else {
            let id = &step.enemy_move.as_ref()?.0;
            Some((format!("make the move `{id}`"), self.use_of(id, &unit.def.moves, Choice::Move, step)))
        }
    }

    fn use_of(&self, id: &str, held: &[ActionId], choice: fn(usize) -> Choice, step: &Step) -> Result<Action, String> {
        let fight = &self.fight;
        let ids: Vec<&str> = held.iter().map(|&action| fight.program.action(action).id.as_str()).collect();
        // A rule may have singled out one copy of a card.
        let mut copies: Vec<Choice> = (0..ids.len()).filter(|&position| ids[position] == id).map(choice).collect();
        if let Some(copy) = step.copy {
            copies = copies.get(usize::from(copy).wrapping_sub(1)).copied().into_iter().collect();
        }
        let Some(choice) = copies.into_iter().min_by_key(|&copy| (fight.usable(copy).is_err(), fight.cost_of(copy)))
        else {
            return Err(if ids.is_empty() {
                "it has none".into()
            } else {
                format!("it has only {}", list_of(&ids, "and"))
            });
        };
        let target = match step.target.as_deref() {
            Some(name) => {
                let found = Who::parse(name).and_then(|who| fight.find_unit(who));
                Some(found.ok_or_else(|| format!("there is no `{name}`"))?)
            }
            None => fight.default_target(fight.active(), fight.action_of(choice).1),
        };
        Ok(Action::Use(choice, target))
    }
}

impl Stage for FightStage<'_> {
    type Step = Step;
    type Action = Action;

    fn rng(&mut self) -> &mut Rng {
        &mut self.fight.rng
    }

    fn events(&mut self) -> &mut Events {
        &mut self.fight.events
    }

    fn attempt(&mut self, step: &Step) -> Result<Option<Attempt<Action>>, String> {
        // A step's own choices go ahead of the scenario's.
        self.choices_for_later = self.choices.len();
        for card in step.choose.iter().rev() {
            self.choices.push_front(card.0.clone());
        }
        let (what, found) = if let Some(command) = step.command {
            let (what, action) = self.command(command);
            (what.to_owned(), Ok(action))
        } else if let Some(usage) = self.usage(step) {
            usage
        } else {
            return Ok(None);
        };
        let action = found.and_then(|action| match self.fight.check(action) {
            Ok(()) => Ok(action),
            Err(refusal) => Err(refusal.to_string()),
        });
        Ok(Some(Attempt { actor: self.fight.name(self.fight.active()), what, action }))
    }

    fn perform(&mut self, action: Action) -> Result<(), String> {
        self.fight.apply(action);
        self.answer_questions()?;
        match self.choices.len().saturating_sub(self.choices_for_later) {
            0 => Ok(()),
            left => Err(format!("{left} of its `choose` went unused")),
        }
    }

    fn read(&self, name: &str) -> Reading {
        let Some(&(reading, value_type)) = self.names.get(name) else { return Reading::Missing };
        let formula = Formula::Read(reading);
        let is_absent = formula.unit().is_some_and(|who| self.fight.find_unit(who).is_none());
        // `alive` is the one thing that can be asked of a unit that never arrived.
        if is_absent && !matches!(reading, formula::Reading::Unit(_, UnitValue::Alive)) {
            return Reading::Missing;
        }
        let value = self.fight.observe(&formula);
        match value_type {
            Type::Number => Reading::Number(value),
            Type::Condition => Reading::Truth(value != 0),
        }
    }

    fn leftovers(&self) -> Vec<Fault> {
        match self.choices.len() {
            0 => Vec::new(),
            left => vec![Fault::new(Path::of("choose"), format!("{left} of `choose` went unused"))],
        }
    }
}
