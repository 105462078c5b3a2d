//! Drawing and playing events and incidents, and deciding the finale.

use std::rc::Rc;

use dossier_schema::expedition::campaign::{BossVariant, Ending, MAX_CAST, Pool, ROLES, Record, StoryEvent};

use dossier_schema::Argument;

use super::Campaign;
use super::ledger::Count;
use super::reading::Scope;

impl<'p> Campaign<'p> {
    /// Every way to give the event's roles to the squad.
    pub(super) fn casts(&self, event: &'p StoryEvent) -> Vec<Scope<'p>> {
        let mut casts = vec![Scope { roles: Some(&event.cast), ..Scope::default() }];
        for _ in 0..event.cast.len().min(MAX_CAST) {
            let mut longer = Vec::new();
            for scope in &casts {
                for &who in self.state.squad.iter().filter(|who| !scope.cast.contains(who)) {
                    let mut scope = scope.clone();
                    scope.cast.push(who);
                    longer.push(scope);
                }
            }
            casts = longer;
        }
        casts
    }

    /// Why it cannot be drawn, whoever is cast.
    pub(super) fn bar_to(&self, event: &'p StoryEvent) -> Option<&'static str> {
        if event.once && self.state.record(Record::Seen, &event.id) > 0 {
            Some("It is played once, and has been.")
        } else if self.state.expedition.events.contains(&&*event.id) {
            Some("This expedition has had it.")
        } else if event.cast.len() > self.state.squad.len() {
            Some("It has more roles than the squad has members.")
        } else {
            None
        }
    }

    /// How many expeditions ago it was last played.
    fn age_of(&self, event: &StoryEvent) -> Option<i32> {
        self.state.last_seen.get(&*event.id).map(|last| self.state.expeditions - last)
    }

    pub(super) fn is_cooling_down(&self, event: &StoryEvent) -> bool {
        self.age_of(event).is_some_and(|age| age <= event.cooldown.into())
    }

    /// Whether its conditions hold for this cast, and leave something to choose.
    pub(super) fn suits(&self, event: &'p StoryEvent, scope: &Scope<'p>) -> bool {
        event.conditions.iter().all(|condition| self.holds(condition, scope))
            && event.choices.iter().any(|choice| self.allows(&choice.condition, scope))
    }

    pub(super) fn eligible_casts(&self, event: &'p StoryEvent) -> Vec<Scope<'p>> {
        if self.bar_to(event).is_some() || self.is_cooling_down(event) || event.weight.constant() == Some(0) {
            return Vec::new();
        }
        let mut casts = self.casts(event);
        casts.retain(|scope| self.suits(event, scope) && self.value(&event.weight, scope) > 0);
        casts
    }

    /// What an event's weight is multiplied by. One that has been seen wins back a little with each expedition, and
    /// only a quarter as much for each further time.
    fn freshness(&self, event: &'p StoryEvent) -> i32 {
        const UNSEEN: i32 = 500;
        const OLDEST: i32 = 50;
        let Some(age) = self.age_of(event) else { return UNSEEN };
        let repeats = (self.state.record(Record::Seen, &event.id) - 1).clamp(0, 3);
        (age.min(OLDEST) >> (2 * repeats)).max(1)
    }

    /// A sequel comes first. Otherwise each eligible event gets one of its casts at random, and they are drawn by weight.
    pub(super) fn draw_event(&mut self) -> Option<(&'p StoryEvent, Scope<'p>)> {
        // A draw has room for weights up to a million.
        const HEAVIEST: i64 = 1_000_000;
        self.note_a_draw();
        if let Some(sequel) = self.take_sequel(|_| true) {
            return Some(sequel);
        }
        let mut eligible = Vec::new();
        for &event in &Rc::clone(&self.world).events {
            let mut casts = self.eligible_casts(event);
            if !casts.is_empty() {
                let position = self.rng.below(casts.len());
                let scope = casts.swap_remove(position);
                let weight = i64::from(self.value(&event.weight, &scope)) * i64::from(self.freshness(event));
                eligible.push((weight, (event, scope)));
            }
        }
        let divisor = 1 + eligible.iter().map(|(weight, _)| *weight).max()? / HEAVIEST;
        self.rng
            .weighted(eligible.into_iter().map(|(weight, drawn)| ((weight / divisor).max(1) as i32, drawn)).collect())
    }

    pub(super) fn draw(&mut self, pool: Pool) {
        let cast = self.filled_cast(&[], ROLES.len(), self.state.squad.clone());
        let scope = Scope::of(cast);
        if pool == Pool::Intrusion {
            self.draw_intrusion(&scope);
        } else {
            self.draw_incident(pool, &scope);
        }
    }

    fn draw_intrusion(&mut self, scope: &Scope<'p>) {
        let mut weighted = Vec::new();
        for &intrusion in &self.world.intrusions {
            weighted.push((self.value(&intrusion.weight, scope), intrusion));
        }
        let Some(intrusion) = self.rng.weighted(weighted) else { return };
        event!(self.events, Detail "intrusion", "The next fight has the intrusion {intrusion}.", intrusion = Argument::named(&intrusion.id, &intrusion.name));
        self.state.ahead.intrusions.push(&intrusion.id);
    }

    fn draw_incident(&mut self, pool: Pool, scope: &Scope<'p>) {
        let mut weighted = Vec::new();
        for &incident in &self.world.incidents {
            if incident.pools.contains(&pool) && self.allows(&incident.condition, scope) {
                weighted.push((self.value(&incident.weight, scope), incident));
            }
        }
        let Some(incident) = self.rng.weighted(weighted) else { return };
        event!(self.events, Step "incident", "Incident: {incident}.", incident = Argument::named(&incident.id, &incident.name));
        self.run(&incident.effects, scope);
    }

    pub(super) fn ending(&self) -> Option<&'p Ending> {
        self.world.endings.iter().copied().find(|ending| self.allows(&ending.condition, &Scope::default()))
    }

    pub(super) fn end_story(&mut self) {
        if let Some(ending) = self.ending() {
            event!(self.events, Heading "ending", "Ending: {ending}", ending = Argument::named(&ending.id, &ending.name));
            self.tell(&ending.epilogue, &Scope::default());
            self.run(&ending.effects, &Scope::default());
            self.ledger.add(Count::Ending, &ending.id, 1);
        }
    }

    /// For each phase, its main variant and its overlay, with who each is about.
    pub(super) fn variants(&self) -> Vec<(&'p BossVariant, Scope<'p>)> {
        let applies = |variant: &'p BossVariant| {
            let mut scopes = self.state.squad.iter().map(|&who| Scope::of([who]));
            scopes.find(|scope| self.allows(&variant.condition, scope)).map(|scope| (variant, scope))
        };
        let rivals = self.world.variants.chunk_by(|a, b| (a.phase, a.overlay) == (b.phase, b.overlay));
        rivals.filter_map(|rivals| rivals.iter().find_map(|&variant| applies(variant))).collect()
    }

    pub(super) fn begin_finale(&mut self) {
        for (variant, scope) in self.variants() {
            event!(self.events, Step "boss_variant", "Phase {phase} variant: {variant}.", phase = variant.phase, variant = Argument::named(&variant.id, &variant.name));
            self.events.hide_last();
            self.ledger.add(Count::Variant, &variant.id, 1);
            self.run(&variant.effects, &scope);
        }
    }
}
