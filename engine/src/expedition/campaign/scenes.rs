//! Playing an event from beat to beat, and the sequels that it calls for.

use dossier_schema::Argument;
use dossier_schema::expedition::campaign::{Away, Check, EventChoice, Record, Sequel, StoryEvent};

use super::Campaign;
use super::ledger::Count;
use super::reading::Scope;

/// Beats can lead back to each other, so a scene is cut off after this many.
const MOST_BEATS: u8 = 40;

/// An event, at one of its beats.
#[derive(Clone, Debug)]
pub(super) struct Scene<'p> {
    pub event: &'p StoryEvent,
    /// `None` for the opening one.
    pub beat: Option<&'p str>,
    pub prompt: &'p str,
    pub choices: &'p [EventChoice],
    pub scope: Scope<'p>,
    beats_played: u8,
}

/// A sequel that has been called for.
#[derive(Clone, Debug)]
pub(super) struct Pending<'p> {
    pub event: &'p StoryEvent,
    /// For each of its roles, who had the role of that name.
    pub kept: Vec<Option<usize>>,
    /// The expedition from which it can be played.
    pub due: i32,
    /// Whether it follows its caller with nothing between.
    pub is_next: bool,
    pub if_away: Away,
}

impl<'p> Campaign<'p> {
    pub(super) fn open_event(&mut self, event: &'p StoryEvent, scope: Scope<'p>) -> Scene<'p> {
        event!(self.events, Step "event", "Event: {event}.", event = Argument::named(&event.id, &event.name));
        let scene = Scene { event, beat: None, prompt: &event.prompt, choices: &event.choices, scope, beats_played: 1 };
        self.tell_beat(&scene);
        self.state.count(Record::Seen, &event.id);
        self.state.last_seen.insert(&event.id, self.state.expeditions);
        self.state.expedition.events.push(&event.id);
        self.ledger.add(Count::Event, &event.id, 1);
        self.note_a_sighting(event);
        scene
    }

    fn tell_beat(&mut self, scene: &Scene<'p>) {
        self.tell(scene.prompt, &scene.scope);
        if self.events.are_heard() {
            // The choices' variants move on now, and then hold still while the player decides.
            for line in scene.choices.iter().flat_map(|choice| [&choice.text].into_iter().chain(&choice.locked)) {
                self.told(line, &scene.scope);
            }
        }
    }

    /// The positions of the choices that can be made.
    pub(super) fn offered(&self, scene: &Scene<'p>) -> Vec<usize> {
        let is_open = |&position: &usize| self.allows(&scene.choices[position].condition, &scene.scope);
        (0..scene.choices.len()).filter(is_open).collect()
    }

    pub(super) fn odds(&self, check: &Check, scope: &Scope<'p>) -> i32 {
        self.value(&check.percent, scope).clamp(0, 100)
    }

    /// Returns the next beat, if there is one that asks for a choice.
    pub(super) fn choose(&mut self, scene: &Scene<'p>, position: usize) -> Option<Scene<'p>> {
        let choice = &scene.choices[position];
        let scope = &scene.scope;
        // The odds are those that the player was shown, before the choice's own effects.
        let check = choice.check.as_ref().map(|check| (check, self.odds(check, scope)));
        self.tell(choice.outcome.as_deref().unwrap_or_default(), scope);
        self.run(&choice.effects, scope);
        let mut next = choice.then.as_ref();
        if let Some((check, percent)) = check {
            let is_passed = self.rng.chance(percent);
            if is_passed {
                event!(self.events, Step "check_passed", "The {percent}% check succeeds.", percent);
            } else {
                event!(self.events, Step "check_failed", "The {percent}% check fails.", percent);
            }
            let result = if is_passed { &check.success } else { &check.failure };
            self.tell(result.outcome.as_deref().unwrap_or_default(), scope);
            self.run(&result.effects, scope);
            next = result.then.as_ref().or(next);
        }

        let beat = scene.event.beat(next?).filter(|_| scene.beats_played < MOST_BEATS)?;
        let beats_played = scene.beats_played + 1;
        let next =
            Scene { beat: Some(&beat.id), prompt: &beat.prompt, choices: &beat.choices, beats_played, ..scene.clone() };
        self.tell_beat(&next);
        Some(next).filter(|next| !self.offered(next).is_empty())
    }

    /// A second call for the same event takes the place of the first.
    pub(super) fn call_sequel(&mut self, sequel: &Sequel, scope: &Scope<'p>) {
        let Some(event) = self.world.pack.get::<StoryEvent>(&sequel.event) else { return };
        let kept = event.cast.iter().map(|role| scope.cast.get(scope.role(role)?).copied()).collect();
        let due = self.state.expeditions.saturating_add(sequel.after.into());
        self.state.sequels.retain(|pending| pending.event.id != event.id);
        self.state.sequels.push(Pending { event, kept, due, is_next: sequel.after == 0, if_away: sequel.if_away });
        event!(self.events, Detail "sequel_called", "The sequel {event} is called for.", event = Argument::named(&event.id, &event.name));
        self.events.hide_last();
    }

    /// The ways to cast a sequel that keep whoever of its cast is in the squad.
    pub(super) fn sequel_casts(&self, pending: &Pending<'p>) -> Vec<Scope<'p>> {
        let is_here = |who: &usize| self.state.squad.contains(who);
        if pending.if_away != Away::Recast && !pending.kept.iter().flatten().all(is_here) {
            return Vec::new();
        }
        let keeps_roles = |scope: &Scope<'p>| {
            pending.kept.iter().zip(&scope.cast).all(|(kept, who)| kept.filter(is_here).is_none_or(|kept| kept == *who))
        };
        let mut casts = self.casts(pending.event);
        casts.retain(|scope| keeps_roles(scope) && self.suits(pending.event, scope));
        casts
    }

    /// The oldest sequel that can be played now, of those that `is_wanted`.
    pub(super) fn take_sequel(
        &mut self,
        is_wanted: impl Fn(&Pending<'p>) -> bool,
    ) -> Option<(&'p StoryEvent, Scope<'p>)> {
        self.drop_lapsed_sequels();
        let mut ready = self.state.sequels.iter().enumerate().filter(|(_, pending)| {
            pending.due <= self.state.expeditions && is_wanted(pending) && self.bar_to(pending.event).is_none()
        });
        let (place, mut casts) = ready.find_map(|(place, pending)| {
            let casts = self.sequel_casts(pending);
            (!casts.is_empty()).then_some((place, casts))
        })?;
        let event = self.state.sequels.remove(place).event;
        Some((event, casts.swap_remove(self.rng.below(casts.len()))))
    }

    fn drop_lapsed_sequels(&mut self) {
        let squad = &self.state.squad;
        let now = self.state.expeditions;
        self.state.sequels.retain(|pending| {
            let is_someone_away = pending.kept.iter().flatten().any(|who| !squad.contains(who));
            !(pending.if_away == Away::Drop && pending.due <= now && is_someone_away)
        });
    }
}
