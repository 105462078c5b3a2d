//! Playing a campaign scenario on the same rules that simulations use.

use dossier_schema::expedition::campaign::{
    Contract, Rehearsal, RehearsalStep, Service, StepCommand, StoryEvent, StoryPlace, Venue,
};
use dossier_schema::expr::{self, Condition, Type};
use dossier_schema::{Pack, Path, count_of};

use super::Play;
use super::given::Premise;
use super::reading::Scope;
use crate::SetupError;
use crate::find;
use crate::scenarios::Verdict;

type Faults = Vec<(Path, String)>;

pub(in crate::expedition) fn rehearse(
    pack: &Pack,
    rehearsal: &Rehearsal,
    expect: &[Condition],
    logged: bool,
) -> Verdict {
    let premise = Premise {
        situation: rehearsal.situation.as_ref().map(ToString::to_string),
        given: rehearsal.given.iter().map(|given| given.to_string()).collect(),
    };
    let mut play = match Play::staged(pack, &premise, logged) {
        Ok(play) => play,
        Err(error) => return Verdict { faults: vec![(Path::of("campaign"), error.0)], ..Verdict::default() },
    };
    let faults = play.perform(rehearsal, expect).err().unwrap_or_default();
    Verdict { faults, log: play.log.unwrap_or_default(), entries: Vec::new() }
}

/// `None` for an action that is refused, as the step says it must be.
fn as_meant<T>(allowed: Result<T, &str>, step: &RehearsalStep) -> Result<Option<T>, SetupError> {
    match (allowed, step.refused) {
        (Ok(_), true) => Err(SetupError("it is allowed, but the step says that it is refused".into())),
        (Err(why), false) => Err(SetupError(format!("it is refused: {why}"))),
        (allowed, _) => Ok(allowed.ok()),
    }
}

impl<'p> Play<'p> {
    fn perform(&mut self, rehearsal: &Rehearsal, expect: &[Condition]) -> Result<(), Faults> {
        for (index, step) in rehearsal.steps.iter().enumerate() {
            let at = Path::of("campaign").key("steps").index(index);
            self.take_step(step).map_err(|error| vec![(at.clone(), format!("step {}: {error}", index + 1))])?;
            self.check(&step.expect, &at, &format!("after step {}, ", index + 1))?;
        }
        self.check(expect, &Path::default(), "")
    }

    fn take_step(&mut self, step: &RehearsalStep) -> Result<(), SetupError> {
        let pack = self.world.pack;
        let refusal = |why: &str| SetupError(why.to_owned());
        let actions = [
            step.command.is_some(),
            step.take.is_some(),
            step.finish.is_some(),
            step.event.is_some(),
            step.service.is_some(),
            step.knock_out.is_some(),
            step.moment.is_some(),
        ];
        if actions.iter().filter(|&&is_given| is_given).count() > 1 {
            return Err(refusal("it has several actions; start each with its own `- `"));
        }
        step.given.iter().try_for_each(|given| self.give(given))?;
        self.rolls = Some(step.rolls.iter().copied().collect());
        let position =
            |id: &str| self.world.position(id).ok_or_else(|| SetupError(format!("there is no teammate `{id}`")));
        let cast: Vec<usize> = step.cast.iter().map(|id| position(id)).collect::<Result<_, _>>()?;
        if let Some(id) = &step.knock_out {
            self.knock_out(position(id)?);
        } else if let Some(moment) = step.moment {
            self.fire(moment, &Scope { amount: step.amount.into(), ..Scope::of(cast) });
        } else if let Some(id) = &step.take {
            let offer = self.offer_of(find::<Contract>(pack, id)?);
            let mut ranked = self.state.party();
            ranked.sort_by_key(|who| !self.state.squad.contains(who));
            self.take(offer, &ranked);
        } else if let Some(finish) = step.finish {
            self.state
                .trip
                .is_under_way
                .then(|| self.finish(finish))
                .ok_or_else(|| refusal("no expedition is under way; `take` a contract first"))?;
        } else if let Some(id) = &step.service {
            let service = find::<Service>(pack, id)?;
            let scope = Scope::of(cast);
            if service.personal && scope.cast.is_empty() {
                return Err(refusal("this service is for one teammate; name them in `cast`"));
            }
            if let Some(price) = as_meant(self.quote(service, &scope), step)? {
                self.buy_service(service, &scope, price, service.at.first().copied().unwrap_or(Venue::Hub));
            }
        } else if let Some(id) = &step.event {
            let event = find::<StoryEvent>(pack, id)?;
            if cast.len() != event.cast.len() {
                return Err(SetupError(format!(
                    "`{id}` has {}; name who plays each in `cast`",
                    count_of(event.cast.len(), "role")
                )));
            }
            let scope = Scope { roles: Some(&event.cast), ..Scope::of(cast) };
            let choice = step.choice.and_then(|number| event.choices.get(usize::from(number).checked_sub(1)?));
            let choice =
                choice.ok_or_else(|| SetupError(format!("give a `choice` from 1 to {}", event.choices.len())))?;
            if as_meant(
                self.allows(&choice.condition, &scope).then_some(()).ok_or("that choice is not on offer"),
                step,
            )?
            .is_some()
            {
                self.open_event(event, &scope);
                self.choose(choice, &scope);
            }
        }
        match step.command {
            Some(StepCommand::Arrive) => self.arrive(),
            Some(StepCommand::Finale) => self.begin_finale(),
            None => {}
        }
        self.check_fuel()?;
        self.rolls
            .as_ref()
            .is_none_or(|left| left.is_empty())
            .then_some(())
            .ok_or_else(|| refusal("some of its `rolls` went unused"))
    }

    fn check(&self, expect: &[Condition], at: &Path, when: &str) -> Result<(), Faults> {
        let place = StoryPlace::anywhere(self.world.pack);
        let scope = Scope { sees_verdicts: true, ..Scope::default() };
        let fault = |condition: &Condition| {
            let text = condition.to_string();
            let error = condition.term().map_or_else(
                |error| Some(error.clone()),
                |term| expr::check(&term, &text, Type::Condition, &place).pop(),
            );
            match error {
                Some(error) => Some(format!("`{text}` cannot be checked: {error}; {}", error.help)),
                None if self.holds(condition, &scope) => None,
                None => Some(format!(
                    "{when}expected `{text}`, but {}",
                    Some(self.actuals(condition, &scope))
                        .filter(|said| !said.is_empty())
                        .unwrap_or("it is false".into())
                )),
            }
        };
        let faults: Faults = expect
            .iter()
            .enumerate()
            .filter_map(|(index, condition)| Some((at.key("expect").index(index), fault(condition)?)))
            .collect();
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }
}
