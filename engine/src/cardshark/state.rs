//! A fight behind the interface of every game, and its names and metrics.

use dossier_schema::cardshark::{Moment, Verb};
use dossier_schema::word_for;
use serde_json::Value;

use super::battle::{Battle, LastAttack, Presence, ROW};
use super::lineup::{ENEMIES, HEROES, Lineup};
use crate::events::Events;
use crate::harness::Quantity;
use crate::interface::{State, Turn};
use crate::rng::Rng;
use crate::search::Foresight;
use crate::tabletop::{Action, Rulebook, expectations, snapshot, total};
use crate::{LegalAction, View};

impl State for Battle<'_> {
    type Action = Action<Verb>;

    fn turn(&self) -> Turn {
        self.flow.turn(self.side())
    }

    fn legal(&self, into: &mut Vec<Action<Verb>>) {
        self.list_legal(into);
    }

    fn apply(&mut self, action: Action<Verb>) {
        self.take(action);
    }

    /// Nothing is hidden but the dice.
    fn redeal(&mut self, _side: usize, rng: Rng) {
        self.flow.rng = rng;
    }

    fn rng(&mut self) -> &mut Rng {
        &mut self.flow.rng
    }

    fn events(&mut self) -> &mut Events {
        &mut self.flow.events
    }

    fn rounds(&self) -> usize {
        self.flow.rounds
    }

    fn cards_played(&self) -> u64 {
        self.flow.plays
    }

    fn view(&self, _side: usize) -> View {
        self.as_seen()
    }

    fn describe(&self, action: Action<Verb>) -> LegalAction {
        self.described(action)
    }

    fn step(&self, action: Action<Verb>) -> Value {
        action.step(self.piece(action))
    }

    fn snapshot(&self) -> Value {
        snapshot(self.pinned())
    }

    fn expectations(&self) -> Vec<String> {
        expectations(self.flow.outcome.map(|outcome| Lineup::OUTCOMES[outcome]), self.pinned())
    }

    fn scripted(&self, rng: &mut Rng) -> Action<Verb> {
        self.scripted_choice(rng)
    }

    fn foresight(&self) -> Foresight {
        Foresight { games: 110, ..Foresight::new(16_000, 2) }
    }

    fn standing(&self, side: usize) -> i64 {
        self.flow.standing(side, self.advantage())
    }
}

impl Battle<'_> {
    /// The id of what an action is done with.
    pub(super) fn piece(&self, action: Action<Verb>) -> Option<&str> {
        action.with.map(|piece| &*self.lineup.items[piece].id)
    }

    /// The main numbers, by their names in expressions.
    fn pinned(&self) -> Vec<(String, i32)> {
        let mut pinned = Vec::new();
        for (own, unit) in self.lineup.units.iter().zip(&self.units) {
            pinned.push((format!("{}.hp", own.label), unit.hp));
            pinned.push((format!("{}.slot", own.label), unit.slot as i32 + 1));
        }
        pinned
    }

    fn advantage(&self) -> i32 {
        // A unit is worth half for standing at all, since it then deals all of its damage.
        let strength = |side| {
            self.row(side)
                .map(|unit| (100 + self.hp_percent(unit).min(100)) * self.own(unit).stats.damage.clamp(1, 50))
                .sum::<i32>()
        };
        strength(HEROES) - strength(ENEMIES)
    }

    pub(super) fn unit_value(&self, unit: usize, name: &str) -> Option<i32> {
        let own = self.own(unit);
        let state = &self.units[unit];
        let lowest = |side| self.row(side).map(|unit| self.hp_percent(unit)).min().unwrap_or(0);
        Some(match name {
            "rounds" => self.flow.rounds as i32,
            "level" => own.stats.level,
            "hp" => state.hp,
            "max_hp" => own.stats.hp,
            "hp_percent" => self.hp_percent(unit),
            "ap" => state.ap,
            "slot" => state.slot as i32 + 1,
            "damage" => own.stats.damage,
            "attack" => self.attack_stat(unit),
            "defense" => self.defense(unit),
            "armor" => self.armor(unit),
            "speed" => own.stats.speed,
            "initiative" => state.initiative,
            "items" => state.items.len() as i32,
            "xp" => state.xp,
            "allies" => self.row(own.side).filter(|&other| other != unit).count() as i32,
            "enemies" => self.row(1 - own.side).count() as i32,
            "adjacent_allies" => self.neighbors(unit).count() as i32,
            "ally_hp_percent" => lowest(own.side),
            "enemy_hp_percent" => lowest(1 - own.side),
            "active" => (unit == self.active && !self.flow.is_over()).into(),
            "at_edge" => self.is_at_edge(unit).into(),
            "defending" => state.is_defending.into(),
            "watching" => state.is_watching.into(),
            "down" => (state.presence == Presence::Down).into(),
            "fled" => (state.presence == Presence::Fled).into(),
            _ => self.lineup.status(name.strip_prefix("status.")?).map_or(0, |status| state.statuses[status].into()),
        })
    }

    fn labelled<'n>(&self, name: &'n str) -> Option<(usize, &'n str)> {
        let (label, rest) = name.split_once('.')?;
        Some((self.lineup.units.iter().position(|unit| unit.label == label)?, rest))
    }

    pub(super) fn value(&self, name: &str) -> Option<i32> {
        if let Some((unit, rest)) = self.labelled(name) {
            return self.unit_value(unit, rest);
        }
        let LastAttack { quality, finish } = self.last_attack;
        match name {
            "gold" => Some(self.tally.gold),
            "loot" => Some(self.tally.loot),
            "killing_blow" => Some(finish.is_some().into()),
            _ => {
                let moment = Moment::ALL.into_iter().find(|moment| word_for(moment) == name)?;
                Some((quality == Some(moment) || finish == Some(moment)).into())
            }
        }
    }

    pub(super) fn set(&mut self, name: &str, value: i32) -> bool {
        let Some((unit, rest)) = self.labelled(name) else { return false };
        let is_free = self.unit_at(self.own(unit).side, (value - 1) as usize).is_none_or(|other| other == unit);
        let state = &mut self.units[unit];
        if let Some(id) = rest.strip_prefix("status.") {
            let Some(status) = self.lineup.status(id) else { return false };
            state.statuses[status] = value.clamp(0, 255) as u8;
            return true;
        }
        match rest {
            "hp" => state.hp = value.max(1),
            "ap" => state.ap = value.max(1),
            "slot" if is_free && (1..=ROW as i32).contains(&value) => state.slot = value as usize - 1,
            "defending" => state.is_defending = value != 0,
            "watching" => state.is_watching = value != 0,
            _ => return false,
        }
        true
    }

    pub(super) fn measure(&self, metric: &str) -> Option<Quantity> {
        match metric {
            "hp_left" => total(self.tally.hp_left),
            "damage_dealt" => total(self.tally.lost[ENEMIES]),
            "damage_taken" => total(self.tally.lost[HEROES]),
            "hit_rate" => Some(self.tally.aim[HEROES]),
            "enemy_hit_rate" => Some(self.tally.aim[ENEMIES]),
            "knockouts" => total(self.tally.knockouts),
            "xp" => total(self.units.iter().map(|unit| unit.xp).sum()),
            "gold" => total(self.tally.gold),
            "loot" => total(self.tally.loot),
            _ => None,
        }
    }
}
