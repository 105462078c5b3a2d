//! How a fight ends, and what it hands on: loot, hooks and receipt lines.

use dossier_schema::expedition::{Line, Loot};
use dossier_schema::list_of;

use super::Fight;
use crate::expedition::program::{LabelId, TraitDef};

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
    pub(in crate::expedition) const NAMES: &[&str] = &["win", "loss", "timeout", "loop", "retreat"];
}

impl<'p> Fight<'p> {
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
        if self.outcome.is_some() {
            return;
        }
        self.outcome = Some(outcome);
        note!(self, "== The fight ends in round {}: {} ==", self.round, Outcome::NAMES[outcome as usize]);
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
            for &hook in raises.iter() {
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
    pub(super) fn end_in_loop(&mut self, why: &str) {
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
        let entries = || {
            self.metrics.looping.iter().map(|&label| self.program.label(label).address.to_string()).collect::<Vec<_>>()
        };
        note!(self, "A loop: {why}. It involves {}.", list_of(&entries(), "and"));
        self.end(Outcome::Loop);
    }

    fn roll_loot(&mut self, loot: &'p Loot) {
        let gold = usize::from(loot.gold.min) + self.roll(usize::from(loot.gold.max.saturating_sub(loot.gold.min)) + 1);
        self.metrics.gold += gold as u64;
        note!(self, "Loot: {gold} gold.");
        for drop in &loot.drops {
            if self.roll(100) < drop.percent.into() {
                self.metrics.drops += 1;
                self.dropped.push(drop);
                let slot = || drop.slot.map_or(format!("{:?}", drop.kind), |slot| format!("{slot:?}"));
                note!(self, "Loot: {}.", format!("{:?} {}", drop.rarity, slot()).to_lowercase());
            }
        }
    }

    pub(super) fn raise(&mut self, hook: usize) {
        self.metrics.raised[hook] += 1;
        note!(self, "Hook raised: {}.", self.program.raisable[hook]);
    }

    pub(super) fn preview_traits(&mut self) {
        for boss_trait in &self.program.traits {
            self.log_receipts(boss_trait, &boss_trait.lines.preview);
            note!(self, "Telegraph of {}: {}", boss_trait.name, boss_trait.telegraph);
        }
    }

    fn log_receipts(&mut self, boss_trait: &TraitDef, lines: &[Line]) {
        for line in lines {
            note!(self, "> {}", line.filled(&boss_trait.boss, &boss_trait.name, self.round));
        }
    }
}
