//! Playing a scenario on the same engine that simulations use.

use dossier_schema::expedition::{CardRef, Command, Enemy, Pile, Place, Scenario, ScenarioUnit, Step, Who};
use dossier_schema::expr::{self, Condition, ExprError, Names, Type};
use dossier_schema::{AnyEntry, Entry, Pack, Path, list_of};

use super::compile::{CardScope, Compiler, Unlocks};
use super::fight::{Action, CardCopy, Choice, Fight, Script, UnitId};
use super::lineup::{scenario_faults, scenario_matchup};
use super::program::{ActionId, Formula, Program, Slot};
use crate::find;
use crate::scenarios::Verdict;
use crate::{Policy, SetupError};

const PILES: [Pile; 3] = [Pile::Hand, Pile::Draw, Pile::Discard];

struct Expectation {
    path: Path,
    text: String,
    formula: Formula,
    /// Each name in it, to show its actual value.
    names: Vec<(String, Formula, Type)>,
}

struct Staging<'s> {
    id: UnitId,
    written: &'s ScenarioUnit,
    statuses: Vec<(Slot, i32)>,
    /// In the order of [`PILES`].
    piles: Vec<Vec<ActionId>>,
}

pub(super) struct Play<'s> {
    scenario: &'s Scenario,
    pub program: Program,
    units: Vec<Staging<'s>>,
    /// Those of each step, then those of the end.
    expectations: Vec<Vec<Expectation>>,
}

pub(crate) fn run_scenario(pack: &Pack, id: &str, logged: bool) -> Verdict {
    if let Some((scenario, rehearsal)) =
        pack.get::<Scenario>(id).and_then(|scenario| Some((scenario, scenario.campaign.as_ref()?)))
        && scenario_faults(pack, scenario).is_empty()
    {
        return super::campaign::rehearse(pack, rehearsal, &scenario.expect, logged);
    }
    let play = match find::<Scenario>(pack, id).and_then(|scenario| prepare(pack, scenario)) {
        Ok(play) => play,
        Err(error) => return Verdict { faults: vec![(Path::default(), error.0)], ..Verdict::default() },
    };
    let mut fight = Fight::new(&play.program, [Policy::Scripted; 2], logged);
    let faults = play.perform(&mut fight).err().unwrap_or_default();
    Verdict {
        faults,
        log: fight.log.unwrap_or_default(),
        entries: play.program.labels.iter().map(|label| label.address.clone()).collect(),
    }
}

pub(super) fn prepare<'s>(pack: &'s Pack, scenario: &'s Scenario) -> Result<Play<'s>, SetupError> {
    if let Some(fault) = scenario_faults(pack, scenario).into_iter().next() {
        return Err(SetupError(format!("{}; {}", fault.message, fault.help)));
    }
    let mut compiler = Compiler::new(pack, &scenario_matchup(scenario), Unlocks::AllAbilities)?;
    let mut units = Vec::new();
    for (side, listed) in [&scenario.players, &scenario.enemies].into_iter().enumerate() {
        for (position, written) in listed.iter().enumerate() {
            let own = CardScope { kind: Scenario::KIND, id: &scenario.id, cards: &scenario.cards };
            let enemy = written.enemy.as_ref().and_then(|id| pack.get::<Enemy>(id));
            let scopes: Vec<CardScope<'_>> = std::iter::once(own).chain(enemy.map(CardScope::of_enemy)).collect();
            let pile = |cards: &Vec<CardRef>| {
                cards.iter().map(|card| compiler.card(card, &scopes)).collect::<Result<Vec<_>, _>>()
            };
            let piles = [&written.hand, &written.draw_pile, &written.discard_pile]
                .into_iter()
                .map(pile)
                .collect::<Result<_, _>>()?;
            let statuses = written
                .statuses
                .iter()
                .map(|(id, &stacks)| Ok((compiler.status(id)?, stacks.into())))
                .collect::<Result<_, _>>()?;
            units.push(Staging { id: UnitId::at(side, position), written, statuses, piles });
        }
    }
    let of_steps =
        scenario.steps.iter().enumerate().map(|(index, step)| (Path::of("steps").index(index), &step.expect));
    let place = Place::at(pack, Scenario::KIND, &scenario.to_value(), &Path::of("expect"));
    let mut expectations = Vec::new();
    for (at, conditions) in of_steps.chain([(Path::default(), &scenario.expect)]) {
        let each = conditions
            .iter()
            .enumerate()
            .map(|(index, condition)| expectation(&mut compiler, &place, condition, at.key("expect").index(index)));
        expectations.push(each.collect::<Result<_, _>>()?);
    }
    Ok(Play { scenario, program: compiler.finish()?, units, expectations })
}

fn expectation(
    compiler: &mut Compiler<'_>,
    place: &Place<'_>,
    condition: &Condition,
    path: Path,
) -> Result<Expectation, SetupError> {
    let invalid =
        |error: &ExprError| SetupError(format!("`{}` cannot be checked: {error}; {}", **condition, error.help));
    let term = condition.term().map_err(invalid)?;
    if let Some(error) = expr::check(&term, &condition.to_string(), Type::Condition, place).first() {
        return Err(invalid(error));
    }
    let formula = compiler.formula(condition)?;
    let mut names = Vec::new();
    for name in term.names() {
        let value_type = place.type_of(name).unwrap_or(Type::Number);
        names.push((name.to_owned(), Formula::Read(compiler.reading(name)?), value_type));
    }
    Ok(Expectation { path, text: condition.to_string(), formula, names })
}

type Faults = Vec<(Path, String)>;

impl Play<'_> {
    fn perform(&self, fight: &mut Fight<'_>) -> Result<(), Faults> {
        let scenario = self.scenario;
        let choices = scenario.choose.iter().map(|card| card.0.clone()).collect();
        fight.script = Some(Box::new(Script {
            rolls: scenario.rolls.clone().into(),
            move_rolls: scenario.move_rolls.clone().into(),
            choices,
            ..Script::default()
        }));
        self.set_up(fight);
        for (index, (step, expectations)) in scenario.steps.iter().zip(&self.expectations).enumerate() {
            let at_fault =
                |message: String| vec![(Path::of("steps").index(index), format!("step {}: {message}", index + 1))];
            take_step(fight, step).map_err(at_fault)?;
            check(fight, expectations, &format!("after step {}, ", index + 1))?;
        }
        check(fight, self.expectations.last().map_or(&[], Vec::as_slice), "")?;
        let script = fight.script.take().unwrap_or_default();
        let unused =
            [("rolls", script.rolls.len()), ("move_rolls", script.move_rolls.len()), ("choose", script.choices.len())];
        let unused = unused
            .into_iter()
            .filter(|(_, left)| *left > 0)
            .map(|(key, left)| (Path::of(key), format!("{left} of `{key}` went unused")));
        let faults: Faults = script.fault.map(|fault| (Path::default(), fault)).into_iter().chain(unused).collect();
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    pub(super) fn set_up(&self, fight: &mut Fight<'_>) {
        fight.place_units();
        // The piles are laid before the triggers too, so that those can pick a card.
        for unit in self.units.iter() {
            unit.lay_piles(fight);
        }
        if self.scenario.opening {
            fight.draw_opening_hands();
        }
        fight.run_fight_start();
        if !self.scenario.opening {
            for unit in self.units.iter() {
                unit.lay_piles(fight);
            }
            fight.unit_mut(UnitId::default()).now.stamina = self.program.settings.stamina_per_turn.into();
        }
        for unit in self.units.iter() {
            unit.override_numbers(fight);
        }
        if self.scenario.opening { fight.open() } else { fight.open_mid_turn() }
    }
}

impl Staging<'_> {
    fn lay_piles(&self, fight: &mut Fight<'_>) {
        let unit = fight.unit_mut(self.id);
        let mut copies = (0..=u16::MAX).cycle();
        for (pile, cards) in PILES.into_iter().zip(&self.piles) {
            *unit.pile_mut(pile) =
                cards.iter().zip(&mut copies).map(|(&action, copy)| CardCopy { action, copy }).collect();
        }
        unit.pile_mut(Pile::Draw).reverse();
    }

    fn override_numbers(&self, fight: &mut Fight<'_>) {
        let program = fight.program;
        let written = self.written;
        let unit = fight.unit_mut(self.id);
        let now = &mut unit.now;
        let given = |number: Option<u16>, otherwise: i32| number.map_or(otherwise, i32::from);
        now.hp = given(written.hp.or(written.max_hp), now.hp);
        now.max_hp = given(written.max_hp, now.max_hp).max(now.hp);
        now.armor = given(written.armor, now.armor);
        now.stamina = given(written.stamina, now.stamina);
        now.mana = given(written.mana, now.mana);
        for &(slot, stacks) in self.statuses.iter() {
            unit.set_status(slot, stacks, program);
        }
    }
}

pub(super) fn take_step(fight: &mut Fight<'_>, step: &Step) -> Result<(), String> {
    // A step's own rolls and choices go ahead of the scenario's.
    let script = fight.script.get_or_insert_default();
    let before = (script.rolls.len(), script.choices.len());
    for &roll in step.rolls.iter().rev() {
        script.rolls.push_front(roll);
    }
    for card in step.choose.iter().rev() {
        script.choices.push_front(card.0.clone());
    }

    let actor = fight.name(fight.active());
    let Some((what, action)) = action_of(fight, step) else { return Ok(()) };
    match (
        action.and_then(|action| fight.check(action).map(|()| action).map_err(|refusal| refusal.to_string())),
        step.refused,
    ) {
        (Ok(action), false) => fight.act(action),
        (Ok(_), true) => return Err(format!("{actor} can {what}, but the step says that it is refused")),
        (Err(why), false) => return Err(format!("{actor} cannot {what}: {why}")),
        (Err(_), true) => {}
    }
    let script = fight.script.get_or_insert_default();
    if script.rolls.len() > before.0 || script.choices.len() > before.1 {
        script.fault.get_or_insert("some of its `rolls` or `choose` went unused".into());
    }
    script.fault.take().map_or(Ok(()), Err)
}

/// The step's action in words, and the action itself unless the unit has no such thing.
fn action_of(fight: &mut Fight<'_>, step: &Step) -> Option<(String, Result<Action, String>)> {
    match step.command {
        Some(Command::EndTurn) => return Some(("end its turn".into(), Ok(Action::EndTurn))),
        Some(Command::Retreat) => return Some(("retreat".into(), Ok(Action::Retreat))),
        Some(Command::Auto) => {
            return Some(("act".into(), Ok(if fight.outcome.is_some() { Action::EndTurn } else { fight.scripted() })));
        }
        None => {}
    }
    let unit = fight.unit(fight.active());
    let hand: Vec<ActionId> = unit.pile(Pile::Hand).iter().map(|card| card.action).collect();
    type Source<'a> = (Option<&'a str>, &'a str, &'a [ActionId], fn(usize) -> Choice);
    let sources: [Source<'_>; 4] = [
        (step.play.as_ref().map(|card| card.0.as_str()), "play", &hand, Choice::Card),
        (step.ability.as_deref(), "use the ability", &unit.def.abilities, Choice::Ability),
        (step.item.as_deref(), "use the item", &unit.items, Choice::Item),
        (step.enemy_move.as_ref().map(|known| known.0.as_str()), "make the move", &unit.def.moves, Choice::Move),
    ];
    let (id, verb, held, choice) =
        sources.into_iter().find_map(|(id, verb, held, choice)| Some((id?, verb, held, choice)))?;
    let ids: Vec<&str> = held.iter().map(|&action| fight.program.action(action).id.as_str()).collect();
    // A rule may have singled out one copy of a card.
    let copies = (0..ids.len()).filter(|&position| ids[position] == id).map(choice);
    let action = match copies.min_by_key(|&copy| (fight.usable(copy).is_err(), fight.cost_of(copy))) {
        None if ids.is_empty() => Err("it has none".to_owned()),
        None => Err(format!("it has only {}", list_of(&ids, "and"))),
        Some(Choice::Move(_)) if !fight.has_move_left() => Err("it has made all of this turn's moves".to_owned()),
        Some(choice) => match step.target.as_deref() {
            None => Ok(Action::Use(choice, fight.default_target(fight.active(), fight.action_of(choice).1))),
            Some(name) => {
                let target = Who::parse(name).and_then(|who| fight.find_unit(who));
                target.map(|target| Action::Use(choice, Some(target))).ok_or_else(|| format!("there is no `{name}`"))
            }
        },
    };
    Some((format!("{verb} `{id}`"), action))
}

fn check(fight: &Fight<'_>, expectations: &[Expectation], when: &str) -> Result<(), Faults> {
    let absent = |formula: &Formula| formula.unit().is_some_and(|who| fight.find_unit(who).is_none());
    let actual = |(name, formula, value_type): &(String, Formula, Type)| match (fight.observe(formula), value_type) {
        _ if absent(formula) => format!("{name} names no unit"),
        (value, Type::Number) => format!("{name} is {value}"),
        (value, Type::Condition) => format!("{name} is {}", value != 0),
    };
    // `alive` is the one thing that can be asked of a unit that never arrived.
    let is_vacuous = |expectation: &Expectation| {
        expectation.names.iter().any(|(name, formula, _)| absent(formula) && !name.ends_with(".alive"))
    };
    let failed =
        expectations.iter().filter(|expectation| fight.observe(&expectation.formula) == 0 || is_vacuous(expectation));
    let faults: Faults = failed
        .map(|Expectation { path, text, names, .. }| {
            let actuals: Vec<String> = names.iter().map(actual).collect();
            (
                path.clone(),
                format!(
                    "{when}expected `{text}`, but {}",
                    if actuals.is_empty() { "it is false".into() } else { list_of(&actuals, "and") }
                ),
            )
        })
        .collect();
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}
