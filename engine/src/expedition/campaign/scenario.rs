//! Reading a campaign's scenario. Its steps bring about one moment each, on the same rules that a run uses.

use dossier_schema::expedition::Encounter;
use dossier_schema::expedition::campaign::{
    Contract, Finish, Moment, Rehearsal, RehearsalStep, Service, StepCommand, StoryEvent, StoryName, StoryPlace, Venue,
};
use dossier_schema::expr::{self, Condition, Type};
use dossier_schema::{Pack, Path, count_of};

use super::Campaign;
use super::given::StartingState;
use super::kit::Refit;
use super::reading::Scope;
use crate::events::Events;
use crate::rng::Rng;
use crate::scenarios::{Attempt, Reading, Script, ScriptStep, Stage, Verdict};
use crate::{SetupError, find};

pub(in crate::expedition) fn run_scenario(
    pack: &Pack,
    rehearsal: &Rehearsal,
    expect: &[Condition],
    is_logged: bool,
) -> Verdict {
    let starting_state = StartingState {
        situation: rehearsal.situation.as_ref().map(ToString::to_string),
        given: rehearsal.given.iter().map(|given| given.to_string()).collect(),
    };
    let mut campaign = match Campaign::staged(pack, &starting_state) {
        Ok(campaign) => campaign,
        Err(error) => return Verdict::unplayable(Path::of("campaign"), &error),
    };
    campaign.events = Events::new(is_logged);
    campaign.rng.tape().fails_unrolled = true;
    let steps = rehearsal.steps.iter().map(|step| ScriptStep {
        step,
        rolls: step.rolls.iter().copied().map(u32::from).collect(),
        // Only what the player decides can be refused. Anything else just happens.
        is_refused: step.refused
            && (step.service.is_some() || step.event.is_some() || step.sequel.is_some() || is_refit(step)),
        expect: &step.expect,
    });
    Script { steps_at: Path::of("campaign").key("steps"), steps: steps.collect(), expect }
        .run(&mut campaign, Vec::new())
}

/// What a step brings about.
pub(crate) enum Happening<'p> {
    Command(StepCommand),
    KnockOut(usize),
    Blow {
        who: usize,
        is_critical: bool,
    },
    Meet(&'p Encounter),
    Refit(Refit),
    Moment(Moment, Scope<'p>),
    Take(&'p Contract),
    Finish(Finish),
    Service {
        service: &'p Service,
        scope: Scope<'p>,
        price: i32,
    },
    /// `choices` are counted from 1, with one for each beat.
    Scene {
        event: &'p StoryEvent,
        scope: Scope<'p>,
        choices: Vec<u8>,
    },
}

fn is_refit(step: &RehearsalStep) -> bool {
    step.add_card.is_some() || step.stow_card.is_some() || step.equip.is_some()
}

fn attempt<'p>(what: String, action: Result<Happening<'p>, &str>) -> Attempt<Happening<'p>> {
    Attempt { actor: "the party".into(), what, action: action.map_err(str::to_owned) }
}

impl<'p> Campaign<'p> {
    fn teammate(&self, id: &str) -> Result<usize, SetupError> {
        let known = || dossier_schema::did_you_mean(id, self.state.party().into_iter().map(|who| self.world.id(who)));
        self.world.position(id).ok_or_else(|| SetupError::unknown(format!("there is no teammate `{id}`"), known()))
    }

    fn read_step(&mut self, step: &RehearsalStep) -> Result<Option<Attempt<Happening<'p>>>, SetupError> {
        let actions = [
            step.command.is_some(),
            step.take.is_some(),
            step.finish.is_some(),
            step.event.is_some(),
            step.sequel.is_some(),
            step.service.is_some(),
            step.knock_out.is_some(),
            step.critical_hit.is_some(),
            step.hit.is_some(),
            step.meet.is_some(),
            step.add_card.is_some(),
            step.stow_card.is_some(),
            step.equip.is_some(),
            step.moment.is_some(),
        ];
        if actions.iter().filter(|&&is_given| is_given).count() > 1 {
            return Err(SetupError::content("it has several actions", "start each with its own `- `"));
        }
        for given in &step.given {
            self.give(given)?;
        }
        let pack = self.world.pack;
        let cast: Vec<usize> = step.cast.iter().map(|id| self.teammate(id)).collect::<Result<_, _>>()?;
        let happening = if let Some(command) = step.command {
            Happening::Command(command)
        } else if let Some(id) = &step.knock_out {
            Happening::KnockOut(self.teammate(id)?)
        } else if let Some(id) = step.critical_hit.as_ref().or(step.hit.as_ref()) {
            Happening::Blow { who: self.teammate(id)?, is_critical: step.critical_hit.is_some() }
        } else if let Some(id) = &step.meet {
            Happening::Meet(find(pack, id)?)
        } else if is_refit(step) {
            return self.try_refit(step, &cast).map(Some);
        } else if let Some(moment) = step.moment {
            Happening::Moment(moment, Scope { amount: step.amount.into(), ..Scope::of(cast) })
        } else if let Some(id) = &step.take {
            Happening::Take(find(pack, id)?)
        } else if let Some(finish) = step.finish {
            if !self.state.expedition.is_under_way {
                return Err(SetupError::content("no expedition is under way", "`take` a contract first"));
            }
            Happening::Finish(finish)
        } else if let Some(id) = &step.service {
            return self.try_service(find(pack, id)?, cast).map(Some);
        } else if let Some(id) = &step.sequel {
            let Some((event, scope)) = self.take_sequel(|pending| *pending.event.id == **id) else {
                return Ok(Some(attempt(format!("play the sequel `{id}`"), Err("it cannot come now"))));
            };
            return self.try_choice(event, scope.cast.to_vec(), step).map(Some);
        } else if let Some(id) = &step.event {
            return self.try_choice(find(pack, id)?, cast, step).map(Some);
        } else {
            return Ok(None);
        };
        Ok(Some(attempt("do that".into(), Ok(happening))))
    }

    fn try_refit(&self, step: &RehearsalStep, cast: &[usize]) -> Result<Attempt<Happening<'p>>, SetupError> {
        let &[wanted] = cast else {
            return Err(SetupError::content("this is for one teammate", "name them in `cast`"));
        };
        let state = &self.state;
        let is_it = |refit: &Refit| match *refit {
            Refit::AddCard { who, place } => {
                who == wanted && step.add_card.as_deref() == Some(state.spare_cards[place].id)
            }
            Refit::StowCard { who, place } => {
                who == wanted && step.stow_card.as_deref() == Some(state.members[who].deck[place].id)
            }
            Refit::Equip { who, from, place } => {
                who == wanted && step.equip.as_deref() == Some(&self.gear_at(from, place).id)
            }
            Refit::Unequip { .. } => false,
        };
        let refit = self.refits().into_iter().find(is_it);
        Ok(attempt("make that change of kit".into(), refit.map(Happening::Refit).ok_or("it is not on offer")))
    }

    /// Makes each choice that waits: as `picks` say, and then in the plainest way.
    fn make_choices(&mut self, picks: &[u8]) -> Result<(), String> {
        let mut numbers = picks.iter().copied().map(usize::from);
        while !self.state.choices.is_empty() {
            let offered = self.picks();
            let number = numbers.next().unwrap_or(1);
            let Some(&pick) = offered.get(number.wrapping_sub(1)) else {
                return Err(format!("there is no pick {number}; give one from 1 to {}", offered.len()));
            };
            self.take_pick(pick);
        }
        match numbers.next() {
            Some(number) => Err(format!("no choice is left for the pick {number}; take it out")),
            None => Ok(()),
        }
    }

    fn try_service(&self, service: &'p Service, cast: Vec<usize>) -> Result<Attempt<Happening<'p>>, SetupError> {
        if service.personal && cast.is_empty() {
            return Err(SetupError::content("this service is for one teammate", "name them in `cast`"));
        }
        let scope = Scope::of(cast);
        let action = self.quote(service, &scope).map(|price| Happening::Service { service, scope, price });
        Ok(attempt(format!("take the service `{}`", service.id), action))
    }

    fn try_choice(
        &self,
        event: &'p StoryEvent,
        cast: Vec<usize>,
        step: &RehearsalStep,
    ) -> Result<Attempt<Happening<'p>>, SetupError> {
        if cast.len() != event.cast.len() {
            let message = format!("`{}` has {}", event.id, count_of(event.cast.len(), "role"));
            return Err(SetupError::content(message, "name who plays each in `cast`"));
        }
        let number = step.choice.map_or(0, usize::from);
        let Some(choice) = number.checked_sub(1).and_then(|position| event.choices.get(position)) else {
            return Err(SetupError::content(
                "it makes no choice",
                format!("give a `choice` from 1 to {}", event.choices.len()),
            ));
        };
        let scope = Scope { roles: Some(&event.cast), ..Scope::of(cast) };
        let is_offered = self.allows(&choice.condition, &scope);
        let choices = step.choice.into_iter().chain(step.then.iter().copied()).collect();
        let action =
            if is_offered { Ok(Happening::Scene { event, scope, choices }) } else { Err("it is not on offer") };
        Ok(attempt(format!("make choice {number}"), action))
    }

    fn play_scene(&mut self, event: &'p StoryEvent, scope: Scope<'p>, choices: &[u8]) -> Result<(), String> {
        let mut scene = Some(self.open_event(event, scope));
        for &number in choices {
            let beat = scene.ok_or(format!("the scene is over before the choice {number}; take it out of `then`"))?;
            let position = usize::from(number).wrapping_sub(1);
            if !self.offered(&beat).contains(&position) {
                return Err(format!("the choice {number} in `then` is not on offer"));
            }
            scene = self.choose(&beat, position);
        }
        scene.map_or(Ok(()), |_| Err("the scene goes on; add its next choice to `then`".to_owned()))
    }
}

impl<'p> Stage for Campaign<'p> {
    type Step = RehearsalStep;
    /// With the step's picks.
    type Action = (Happening<'p>, Vec<u8>);

    fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }

    fn attempt(&mut self, step: &RehearsalStep) -> Result<Option<Attempt<Self::Action>>, String> {
        let attempt = self.read_step(step).map_err(|error| error.to_string())?;
        let with_picks = |happening| (happening, step.picks.clone());
        Ok(attempt.map(|Attempt { actor, what, action }| Attempt { actor, what, action: action.map(with_picks) }))
    }

    fn perform(&mut self, (happening, picks): Self::Action) -> Result<(), String> {
        match happening {
            Happening::Command(StepCommand::Arrive) => self.arrive(),
            Happening::Command(StepCommand::Finale) => self.begin_finale(),
            Happening::KnockOut(who) => self.knock_out(who),
            Happening::Blow { who, is_critical } => {
                self.take_stock_of_blows(who, is_critical, self.state.members[who].hp());
            }
            Happening::Meet(encounter) => self.meet(encounter),
            Happening::Refit(refit) => self.refit(refit),
            Happening::Moment(moment, scope) => self.fire(moment, &scope),
            Happening::Take(contract) => {
                let offer = self.offer_of(contract);
                let mut ranked = self.state.party();
                ranked.sort_by_key(|who| !self.state.squad.contains(who));
                self.accept(offer, &ranked);
                self.set_out(&ranked);
            }
            Happening::Finish(finish) => self.finish(finish),
            Happening::Service { service, scope, price } => {
                self.buy_service(service, &scope, price, service.at.first().copied().unwrap_or(Venue::Hub));
            }
            Happening::Scene { event, scope, choices } => self.play_scene(event, scope, &choices)?,
        }
        self.make_choices(&picks)?;
        self.check_fuel().map_err(|error| error.to_string())
    }

    fn read(&self, name: &str) -> Reading {
        let scope = Scope { sees_verdicts: true, ..Scope::default() };
        let value_type = self.parse(name, &scope).map(StoryName::value_type);
        match (Campaign::read(self, name, &scope), value_type) {
            (None, _) => Reading::Missing,
            (Some(value), Some(Type::Condition)) => Reading::Truth(value != 0),
            (Some(value), _) => Reading::Number(value),
        }
    }

    fn flaw_in(&self, condition: &Condition) -> Option<String> {
        let text = condition.to_string();
        let error = match condition.term() {
            Ok(term) => expr::check(&term, &text, Type::Condition, &StoryPlace::anywhere(self.world.pack)).pop()?,
            Err(error) => error.clone(),
        };
        Some(SetupError::expression(&text, &error).to_string())
    }
}
