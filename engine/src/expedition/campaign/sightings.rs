//! How often whole campaigns come to one event, and what keeps it away.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use dossier_schema::Pack;
use dossier_schema::expedition::campaign::{StoryEvent, Style};

use super::run::Run;
use super::{Campaign, StartingState};
use crate::interface::{Audience, State, Turn};
use crate::rng::Rng;
use crate::{SetupError, find};

/// What one style's campaigns have seen of an event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sightings {
    pub style: String,
    pub campaigns: u64,
    /// How many of those saw it at all.
    pub seen_in: u64,
    /// How many times it was seen, by the mission that was next.
    pub by_mission: BTreeMap<i32, u64>,
    /// How many times any event was drawn.
    pub draws: u64,
    /// For each of its conditions, at how many of those it failed for the cast that came nearest.
    pub failures: Vec<u64>,
}

/// An event that a run keeps an eye on.
#[derive(Clone)]
pub(super) struct Watch<'p> {
    event: &'p StoryEvent,
    sightings: Rc<RefCell<Sightings>>,
}

/// One for each style, from `campaigns` runs of it.
pub fn sightings(pack: &Pack, event: &str, campaigns: u64) -> Result<Vec<Sightings>, SetupError> {
    let event = find::<StoryEvent>(pack, event)?;
    let start = Campaign::staged(pack, &StartingState::default())?;
    let mut all = Vec::new();
    for style in pack.all::<Style>() {
        // Each style has its own idea of what a card is worth.
        start.world.worths.borrow_mut().clear();
        let failures = vec![0; event.conditions.len()];
        let blank = Sightings { style: style.name.to_string(), campaigns, failures, ..Sightings::default() };
        let watch = Watch { event, sightings: Rc::new(RefCell::new(blank)) };
        for number in 1..=campaigns {
            let mut campaign = Campaign { watch: Some(watch.clone()), ..start.clone() };
            campaign.seed(Rng::for_run(1, number));
            let mut run = Run::new(campaign, None, style, Audience::Nobody);
            let mut rng = Rng::for_policy(1, number, 0);
            while let Turn::Side(_) = run.turn() {
                run.apply(run.scripted(&mut rng));
            }
            watch.sightings.borrow_mut().seen_in += u64::from(run.campaign.state.last_seen.contains_key(&*event.id));
        }
        all.push(watch.sightings.take());
    }
    Ok(all)
}

impl<'p> Campaign<'p> {
    pub(super) fn note_a_draw(&self) {
        let Some(Watch { event, sightings }) = &self.watch else { return };
        let failing = |scope| -> Vec<bool> { event.conditions.iter().map(|own| !self.holds(own, &scope)).collect() };
        let nearest =
            self.casts(event).into_iter().map(failing).min_by_key(|all| all.iter().filter(|&&own| own).count());
        let mut sightings = sightings.borrow_mut();
        sightings.draws += 1;
        for (count, has_failed) in sightings.failures.iter_mut().zip(nearest.unwrap_or_default()) {
            *count += u64::from(has_failed);
        }
    }

    pub(super) fn note_a_sighting(&self, seen: &StoryEvent) {
        if let Some(watch) = self.watch.as_ref().filter(|watch| watch.event.id == seen.id) {
            *watch.sightings.borrow_mut().by_mission.entry(self.mission_in_play()).or_default() += 1;
        }
    }
}
