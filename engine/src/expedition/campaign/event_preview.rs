//! An event as it would play in a given state, and why it could be drawn there or could not.

use dossier_schema::expedition::campaign::{EventChoice, StoryEvent};
use dossier_schema::expr::{Condition, Expr};
use dossier_schema::{Noun, Pack};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::Campaign;
use super::given::StartingState;
use super::preview::seeded;
use super::reading::Scope;
use super::scenes::Scene;
use crate::events::{Events, Log};
use crate::{Event, LogLine, SetupError, find};

/// An event as the player meets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedEvent {
    pub id: String,
    pub name: String,
    /// Each role, with the id of who plays it.
    pub cast: IndexMap<String, String>,
    pub prompt: String,
    pub choices: Vec<OfferedChoice>,
    /// What the choice that was made led to. Lines that the player sees start with `>`.
    pub log: Vec<LogLine>,
    /// The same, as data.
    #[serde(skip)]
    pub events: Vec<Event>,
    /// Why it could be drawn with this cast, or could not.
    pub reasons: Vec<Reason>,
    /// The beats and the sequels that the choices have led to, in order.
    pub later: Vec<PlayedBeat>,
}

/// A further beat of a scene, or the start of a sequel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedBeat {
    /// The id of the event that it is in.
    pub event: String,
    pub choices: Vec<OfferedChoice>,
    /// What the choice that was made here led to, up to the next beat's prompt.
    pub log: Vec<LogLine>,
    #[serde(skip)]
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OfferedChoice {
    pub text: String,
    /// Why it is not on offer, if it is not.
    pub refusal: Option<String>,
    /// What the player is told of that.
    pub locked: Option<String>,
    /// The odds of its check.
    pub percent: Option<i32>,
}

/// One thing that an event needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    pub holds: bool,
    pub text: String,
}

/// Whether an event can be drawn, judged on the cast that comes nearest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Eligibility {
    pub id: String,
    pub name: String,
    pub eligible: bool,
    pub weight: i32,
    pub cast: IndexMap<String, String>,
    pub reasons: Vec<Reason>,
}

/// How to play an event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventSetup {
    /// Teammates' ids, by role. The other roles go to whoever fits best.
    pub cast: IndexMap<String, String>,
    /// Counted from 0.
    pub choice: Option<usize>,
    /// The choices after that, through the scene's beats and on into its sequels.
    pub then: Vec<usize>,
    pub seed: u64,
}

const EXPEDITION: Noun = Noun::new("expedition", "expeditions");

/// A role that is given to one teammate, both by position.
struct Pin {
    role: usize,
    who: usize,
}

/// Event `number` of a seed, or `None` if none is eligible.
pub fn roll_story(
    pack: &Pack,
    starting_state: &StartingState,
    seed: u64,
    number: u64,
    setup: &EventSetup,
) -> Result<Option<PlayedEvent>, SetupError> {
    let mut campaign = seeded(pack, starting_state, seed, number)?;
    let Some((event, scope)) = campaign.draw_event() else { return Ok(None) };
    Ok(Some(campaign.played_event(event, &scope, setup)))
}

/// Plays an event, whether or not it is eligible.
pub fn play_event(
    pack: &Pack,
    starting_state: &StartingState,
    event: &str,
    setup: &EventSetup,
) -> Result<PlayedEvent, SetupError> {
    let mut campaign = seeded(pack, starting_state, setup.seed, 1)?;
    let event = find::<StoryEvent>(pack, event)?;
    let mut pinned = Vec::new();
    for (role, id) in event.cast.iter().enumerate() {
        if let Some(teammate) = setup.cast.get(&**id)
            && let Some(who) = campaign.world.position(teammate)
        {
            pinned.push(Pin { role, who });
        }
    }
    // Whoever is given a role goes along.
    let mut going: IndexSet<usize> = pinned.iter().map(|pin| pin.who).collect();
    going.extend(campaign.state.squad.iter().copied());
    let mut squad: Vec<usize> = going.into_iter().collect();
    squad.truncate(campaign.state.squad.len().max(pinned.len()));
    squad.sort_unstable();
    campaign.state.squad = squad;
    let scope = campaign.nearest_cast(event, &pinned);
    Ok(campaign.played_event(event, &scope, setup))
}

/// Every event, in the order that the pack lists them.
pub fn eligibility(pack: &Pack, starting_state: &StartingState) -> Result<Vec<Eligibility>, SetupError> {
    let campaign = Campaign::staged(pack, starting_state)?;
    let judged = campaign.world.events.iter().map(|&event| {
        let scope = campaign.nearest_cast(event, &[]);
        let reasons = campaign.reasons(event, &scope);
        let cast = campaign.cast_list(event, &scope);
        let id = event.id.to_string();
        let name = event.name.to_string();
        let weight = campaign.value(&event.weight, &scope);
        Eligibility { id, name, eligible: reasons.iter().all(|reason| reason.holds), weight, cast, reasons }
    });
    Ok(judged.collect())
}

impl<'p> Campaign<'p> {
    /// The first cast that fails fewest of the event's needs, among those that keep each pinned role.
    fn nearest_cast(&self, event: &'p StoryEvent, pinned: &[Pin]) -> Scope<'p> {
        let misses = |scope: &Scope<'p>| {
            let unpinned = pinned.iter().filter(|pin| scope.cast.get(pin.role) != Some(&pin.who)).count();
            let failed = self.reasons(event, scope).iter().filter(|reason| !reason.holds).count();
            (unpinned, failed)
        };
        let anyone =
            || Scope { roles: Some(&event.cast), ..Scope::of(self.state.party().into_iter().take(event.cast.len())) };
        self.casts(event).into_iter().min_by_key(misses).unwrap_or_else(anyone)
    }

    fn reasons(&self, event: &'p StoryEvent, scope: &Scope<'p>) -> Vec<Reason> {
        let failing = |text: &str| Reason { holds: false, text: text.to_owned() };
        let mut reasons = Vec::new();
        if let Some(bar) = self.bar_to(event) {
            reasons.push(failing(bar));
        }
        if self.is_cooling_down(event) {
            reasons.push(failing("Its cooldown has not passed."));
        }
        for condition in event.conditions.iter() {
            reasons.push(Reason { holds: self.holds(condition, scope), text: self.explained(condition, scope) });
        }
        if self.value(&event.weight, scope) <= 0 {
            reasons.push(failing("Its weight is not above 0, so it comes only as a sequel."));
        }
        if !event.choices.iter().any(|choice| self.allows(&choice.condition, scope)) {
            reasons.push(failing("No choice is on offer."));
        }
        reasons
    }

    fn explained(&self, condition: &Expr, scope: &Scope<'p>) -> String {
        let actuals = self.actuals(condition, scope);
        if actuals.is_empty() { format!("`{condition}`") } else { format!("`{condition}`: {actuals}") }
    }

    /// The condition with the values that it read, if it does not hold.
    pub(super) fn unmet(&self, condition: &Option<Condition>, scope: &Scope<'p>) -> Option<String> {
        let failing = condition.as_ref().filter(|condition| !self.holds(condition, scope))?;
        Some(self.explained(failing, scope))
    }

    fn cast_list(&self, event: &StoryEvent, scope: &Scope<'p>) -> IndexMap<String, String> {
        let roles = event.cast.iter().zip(&scope.cast);
        roles.map(|(role, &who)| (role.to_string(), self.world.id(who).to_owned())).collect()
    }

    fn offered_choice(&self, choice: &EventChoice, scope: &Scope<'p>) -> OfferedChoice {
        let refusal = self.unmet(&choice.condition, scope);
        OfferedChoice {
            text: self.filled(&choice.text, scope),
            locked: choice.locked.as_ref().filter(|_| refusal.is_some()).map(|why| self.filled(why, scope)),
            percent: choice.check.as_ref().map(|check| self.odds(check, scope)),
            refusal,
        }
    }

    fn offered_choices(&self, scene: &Scene<'p>) -> Vec<OfferedChoice> {
        scene.choices.iter().map(|choice| self.offered_choice(choice, &scene.scope)).collect()
    }

    fn played_event(&mut self, event: &'p StoryEvent, scope: &Scope<'p>, setup: &EventSetup) -> PlayedEvent {
        let reasons = self.reasons(event, scope);
        let prompt = self.filled(&event.prompt, scope);
        self.events = Events::new(true);
        let first = self.open_event(event, scope.clone());
        self.events.take();

        let mut beats = Vec::new();
        let mut scene = Some(first);
        let mut positions = setup.choice.into_iter().flat_map(|first| [first].into_iter().chain(setup.then.clone()));
        while let Some(beat) = scene.take() {
            let choices = self.offered_choices(&beat);
            if let Some(position) = positions.next().filter(|position| self.offered(&beat).contains(position)) {
                let next = self.choose(&beat, position);
                while let Some(&plainest) = self.picks().first() {
                    self.take_pick(plainest);
                }
                scene = next.or_else(|| self.skip_to_a_sequel());
            }
            let events = self.events.take();
            beats.push(PlayedBeat { event: beat.event.id.to_string(), choices, log: Log::of(&events), events });
        }
        let PlayedBeat { choices, log, events, .. } = beats.remove(0);
        PlayedEvent {
            id: event.id.to_string(),
            name: event.name.to_string(),
            cast: self.cast_list(event, scope),
            prompt,
            choices,
            log,
            events,
            reasons,
            later: beats,
        }
    }

    /// Lets expeditions go by, with the same squad and nothing else happening, until a sequel is due.
    fn skip_to_a_sequel(&mut self) -> Option<Scene<'p>> {
        let pending = self.state.sequels.iter().min_by_key(|pending| pending.due)?;
        let called = pending.event;
        let wait = pending.due - self.state.expeditions;
        if wait > 0 {
            self.state.expeditions += wait;
            self.state.expedition.events.clear();
            event!(self.events, Step "time_passes", "{time} later:", time = EXPEDITION.counted(wait));
        }
        let Some((event, scope)) = self.take_sequel(|_| true) else {
            event!(self.events, Step "sequel_waits", "The sequel {event} cannot come as things stand.", event = &called.name);
            return None;
        };
        Some(self.open_event(event, scope))
    }
}
