//! How a fight ends, and what it hands on: loot, hooks and receipt lines.

use dossier_schema::expedition::{Event, Line, Loot};
use dossier_schema::{Argument, Joint, Phrase, word_for};

use super::Fight;
use crate::expedition::program::{LabelId, TraitDef};
use crate::phrasebook::label;

/// In the order of [`Outcome::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::expedition) enum Outcome {
    Win,
    Loss,
    Timeout,
    Loop,
    Retreat,
}

impl Outcome {
    pub(in crate::expedition) const NAMES: &[&str] =
        &[label("win"), label("loss"), label("timeout"), label("loop"), label("retreat")];
}

impl Fight<'_> {
    /// Ends the fight if a side has fallen. Returns whether it is over.
    #[inline]
    pub(super) fn settle(&mut self) -> bool {
        if self.standing(1).is_empty() {
            self.end(Outcome::Win);
        } else if self.standing(0).is_empty() {
            self.end(Outcome::Loss);
        }
        self.outcome.is_some()
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        if self.outcome.is_none() && outcome != Outcome::Loop {
            for id in self.alive.iter() {
                self.fire_alone(Event::FightEnd, id);
            }
        }
        if self.outcome.is_some() {
            return;
        }
        self.outcome = Some(outcome);
        event!(self.events, Heading "fight_ended", "The fight ends in round {round}: {outcome}", round = self.round, outcome = Outcome::NAMES[outcome as usize]);
        let program = self.program;
        if outcome == Outcome::Win {
            for loot in program.sides[1].iter().filter_map(|&unit| program.units[unit].loot.as_ref()) {
                self.roll_loot(loot);
            }
        }
        for boss_trait in &program.traits {
            let (raises, lines) = match outcome {
                Outcome::Win => (&boss_trait.raises[0], &boss_trait.lines.win),
                Outcome::Retreat => (&boss_trait.raises[1], &boss_trait.lines.retreat),
                Outcome::Loss => (&boss_trait.raises[2], &boss_trait.lines.defeat),
                Outcome::Timeout | Outcome::Loop => break,
            };
            for &hook in raises {
                self.raise(hook);
            }
            self.log_receipts(boss_trait, lines);
        }
    }

    #[inline]
    pub(super) fn remember(&mut self, label: LabelId) {
        self.recent[self.recent_count % self.recent.len()] = label;
        self.recent_count += 1;
    }

    #[cold]
    pub(super) fn end_in_loop(&mut self, why: &'static str) {
        self.effects_left = 0;
        if self.outcome.is_some() {
            return;
        }
        // Those that acted more than once are the loop; with none, it is the latest alone.
        let recent = &self.recent[..self.recent_count.min(self.recent.len())];
        let latest = self.recent[self.recent_count.saturating_sub(1) % self.recent.len()];
        let repeated = recent
            .iter()
            .copied()
            .filter(|label| *label == latest || recent.iter().filter(|other| *other == label).count() > 1);
        self.metrics.looping.extend(repeated);

        event!(self.events, Step "loop", "A loop: {why}. It involves {entries}.", why = Phrase::plain(why), entries = Argument::list(self.looping_entries(), Joint::AND));
        self.end(Outcome::Loop);
    }

    /// The entries that a loop went through, as `kind.id`.
    pub(in crate::expedition) fn looping_entries(&self) -> Vec<String> {
        self.metrics.looping.iter().map(|&label| self.program.label(label).address.to_string()).collect()
    }

    fn roll_loot(&mut self, loot: &Loot) {
        let spread = usize::from(loot.gold.max.saturating_sub(loot.gold.min));
        let gold = usize::from(loot.gold.min) + self.roll(spread + 1);
        self.metrics.gold += gold as u64;
        event!(self.events, Step "loot", "Loot: {gold} gold.", gold);
        for drop in &loot.drops {
            if self.roll(100) < drop.percent.into() {
                self.metrics.drops += 1;
                self.dropped.push(drop.clone());

                event!(self.events, Step "loot", "Loot: {rarity} {drop}.", rarity = word_for(&drop.rarity), drop = drop.slot.as_ref().map_or_else(|| word_for(&drop.kind), word_for));
            }
        }
    }

    pub(super) fn raise(&mut self, hook: usize) {
        self.metrics.raised[hook] += 1;
        event!(self.events, Step "hook_raised", "Hook raised: {hook}.", hook = Argument::named(&self.program.raisable[hook], &self.program.raisable_names[hook]));
    }

    pub(super) fn preview_traits(&mut self) {
        for boss_trait in &self.program.traits {
            self.log_receipts(boss_trait, &boss_trait.lines.preview);
            event!(self.events, Step "telegraph", "Telegraph of {name}: {line}", name = &boss_trait.name, line = &boss_trait.telegraph);
        }
    }

    fn log_receipts(&mut self, boss_trait: &TraitDef, lines: &[Line]) {
        for line in lines {
            event!(self.events, Story "line", "{line}", line = line.filled(&boss_trait.boss, &boss_trait.name, self.round));
        }
    }
}
