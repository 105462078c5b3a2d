//! A fight as the harness, expressions and the table see it.

use dossier_schema::cardshark::{Item, Moment, Verb};
use dossier_schema::{Address, Entry, word_for};

use super::battle::{Battle, Presence, ROW};
use super::lineup::{ENEMIES, HEROES};
use crate::Seat;
use crate::harness::Quantity;
use crate::tabletop::{Action, Caption, Flow, State, total};

impl Battle<'_> {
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

    /// The units in the order of their seats.
    fn seating(&self) -> Vec<usize> {
        let mut units: Vec<usize> = (0..self.units.len()).collect();
        units.sort_by_key(|&unit| self.units[unit].slot);
        units
    }

    fn seat(&self, unit: usize) -> Seat {
        let own = self.own(unit);
        let state = &self.units[unit];
        let statuses = self.lineup.statuses.iter().zip(&state.statuses).filter(|(_, turns)| **turns > 0);
        let stances = [("Defending", state.is_defending), ("Overwatch", state.is_watching)]
            .into_iter()
            .filter(|(_, is_on)| *is_on)
            .map(|(name, _)| (name.to_owned(), 0, false));
        let is_active = unit == self.active && !self.flow.is_over();
        let figures = [("Damage", own.stats.damage), ("Defense", self.defense(unit)), ("Armor", self.armor(unit))];
        Seat {
            name: own.name.clone(),
            is_player: own.side == HEROES,
            is_active,
            position: if state.presence == Presence::Fled { "Fled".into() } else { String::new() },
            slot: Some((state.slot, super::battle::ROW)),
            hp: state.hp,
            max_hp: own.stats.hp,
            figures: is_active.then_some(("AP", state.ap)).into_iter().chain(figures).collect(),
            statuses: statuses
                .map(|(status, &turns)| (status.name.to_string(), turns.into(), status.is_harmful()))
                .chain(stances)
                .collect(),
            ..Seat::default()
        }
    }
}

impl State for Battle<'_> {
    type Verb = Verb;

    fn flow(&self) -> &Flow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut Flow {
        &mut self.flow
    }

    fn side_to_act(&self) -> usize {
        self.side()
    }

    fn legal(&self, into: &mut Vec<Action<Verb>>) {
        self.list_legal(into);
    }

    fn scripted(&mut self) -> Action<Verb> {
        self.scripted_choice()
    }

    fn apply(&mut self, action: Action<Verb>) {
        self.take(action);
    }

    /// Nothing is hidden but the dice.
    fn redeal(&mut self) {}

    fn advantage(&self) -> i32 {
        // A unit is worth half for standing at all, since it then deals all of its damage.
        let strength = |side| {
            self.row(side)
                .map(|unit| (100 + self.hp_percent(unit).min(100)) * self.own(unit).stats.damage.clamp(1, 50))
                .sum::<i32>()
        };
        strength(HEROES) - strength(ENEMIES)
    }

    fn value(&self, name: &str) -> Option<i32> {
        match (name, self.labelled(name)) {
            (_, Some((unit, rest))) => self.unit_value(unit, rest),
            ("gold", _) => Some(self.tally.gold),
            ("loot", _) => Some(self.tally.loot),
            ("killing_blow", _) => Some(self.last_attack[1].is_some().into()),
            _ => Moment::ALL
                .into_iter()
                .find(|moment| word_for(moment) == name)
                .map(|moment| self.last_attack.contains(&Some(moment)).into()),
        }
    }

    fn set(&mut self, name: &str, value: i32) -> bool {
        let Some((unit, rest)) = self.labelled(name) else { return false };
        let is_free = self.unit_at(self.own(unit).side, (value - 1) as usize).is_none_or(|other| other == unit);
        let state = &mut self.units[unit];
        match (rest, rest.strip_prefix("status.").and_then(|id| self.lineup.status(id))) {
            (_, Some(status)) => state.statuses[status] = value.clamp(0, 255) as u8,
            ("hp", _) => state.hp = value.max(1),
            ("ap", _) => state.ap = value.max(1),
            ("slot", _) if is_free && (1..=ROW as i32).contains(&value) => state.slot = value as usize - 1,
            ("defending", _) => state.is_defending = value != 0,
            ("watching", _) => state.is_watching = value != 0,
            _ => return false,
        }
        true
    }

    fn measure(&self, metric: &str) -> Option<Quantity> {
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

    fn seats(&self) -> Vec<Seat> {
        self.seating().into_iter().map(|unit| self.seat(unit)).collect()
    }

    fn caption(&self, action: Action<Verb>) -> Caption {
        let on = |side| self.unit_at(side, action.place());
        let aimed = |side, name: &str| Caption {
            seat: self.seating().into_iter().position(|unit| Some(unit) == on(side)),
            ..Caption::of(name)
        };
        let caption = match (action.verb, action.with) {
            (_, Some(index)) => {
                let item = &self.lineup.items[index];
                Caption { source: Some(Address::new(Item::KIND, &item.id)), ..aimed(self.side_for(index), &item.name) }
            }
            (Verb::Attack, _) => {
                let odds = |target| {
                    format!(
                        "Hits {}% of the time, for {}.",
                        self.hit_chance(self.active, target),
                        self.after_armor(self.own(self.active).stats.damage, target)
                    )
                };
                Caption { hint: on(1 - self.side()).map(odds), ..aimed(1 - self.side(), "Attack") }
            }
            (Verb::Swap, _) => aimed(self.side(), "Swap"),
            (Verb::Move, _) => Caption::of(format!("Move to slot {}", action.place() + 1)),
            (Verb::Flee, _) => Caption {
                hint: Some(format!("Works {}% of the time.", (21 - self.flee_roll()).clamp(0, 20) * 5)),
                ..Caption::of("Flee")
            },
            (verb, _) => Caption::of(dossier_schema::sentence_case(&word_for(&verb))),
        };
        Caption { cost: Some(self.cost(action)).filter(|&cost| cost > 0), ..caption }
    }
}
