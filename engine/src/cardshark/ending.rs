//! How a fight ends, and what it pays.

use super::battle::{Battle, Outcome, Presence};
use super::lineup::{ENEMIES, HEROES};
use crate::tabletop::percent_of;

impl Battle<'_> {
    pub(super) fn all_of(&self, side: usize, presence: Presence) -> Vec<usize> {
        (0..self.units.len())
            .filter(|&unit| self.own(unit).side == side && self.units[unit].presence == presence)
            .collect()
    }

    /// Returns whether the fight is over.
    pub(super) fn check_ending(&mut self) -> bool {
        if self.flow.is_over() {
            return true;
        }
        let do_heroes_stand = self.row(HEROES).next().is_some();
        let do_enemies_stand = self.row(ENEMIES).next().is_some();
        if !do_heroes_stand {
            let outcome = if self.all_of(HEROES, Presence::Fled).is_empty() { Outcome::Loss } else { Outcome::Retreat };
            self.finish(outcome);
        } else if !do_enemies_stand {
            self.finish(Outcome::Win);
        }
        self.flow.is_over()
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        self.flow.outcome = Some(outcome as usize);
        self.tally.hp_left =
            (0..self.units.len()).filter(|&unit| self.own(unit).side == HEROES).map(|unit| self.units[unit].hp).sum();
        event!(self.flow.events, Heading "ended", "{words} in round {round}", words = outcome.words(), round = self.flow.rounds);
        self.tell_ending(outcome);
        let settings = &self.lineup.settings;
        for hero in self.all_of(HEROES, Presence::Down) {
            let most = self.own(hero).stats.hp;
            self.units[hero].hp = match outcome {
                Outcome::Win => most.min(settings.revive_hp.into()),
                Outcome::Loss => percent_of(most, settings.defeat_hp_percent),
                _ => 0,
            };
        }
        match outcome {
            Outcome::Win => self.reward(),
            Outcome::Loss => {
                self.tally.gold = -(self.lineup.purse * i32::from(settings.defeat_gold_percent.min(100)) / 100);
            }
            _ => {}
        }
    }

    /// Enemies that fled give nothing, and heroes who are down or fled get no XP.
    fn reward(&mut self) {
        let range = self.lineup.settings.gold_per_level;
        let mut xp = 0;
        for enemy in self.all_of(ENEMIES, Presence::Down) {
            let own = self.own(enemy);
            let spread = usize::from(range.max.saturating_sub(range.min));
            let per_level = i32::from(range.min) + self.flow.rng.below(spread + 1) as i32;
            xp += own.stats.xp;
            self.tally.gold = self.tally.gold.saturating_add(own.stats.level.saturating_mul(per_level));
            for (name, chance) in &own.loot {
                if self.flow.rng.chance(i32::from(*chance) + own.stats.loot_bonus) {
                    self.tally.loot += 1;
                    event!(self.flow.events, Step "loot", "{unit} drops {name}.", unit = self.named(enemy), name);
                }
            }
        }
        let survivors = self.all_of(HEROES, Presence::Standing);
        let share = xp / survivors.len().max(1) as i32;
        for hero in survivors {
            self.units[hero].xp = share;
        }
        event!(self.flow.events, Step "rewarded", "The party wins {gold} gold, and {xp} XP for each who stands.", gold = self.tally.gold, xp = share);
    }
}
