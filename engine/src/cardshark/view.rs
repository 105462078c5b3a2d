//! A fight as either side sees it, and its actions in words.

use dossier_schema::cardshark::{Item, Verb};
use dossier_schema::{Address, Entry, Phrase, phrase};

use super::battle::{Battle, Presence, ROW};
use super::lineup::HEROES;
use crate::tabletop::Action;
use crate::{Figure, Group, LegalAction, Seat, Status, View};

impl Battle<'_> {
    pub(super) fn as_seen(&self) -> View {
        let seats = self.seating().into_iter().map(|unit| self.seat(unit)).collect();
        View { phase: "fight", round: self.flow.rounds, seats, ..View::default() }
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
        let is_active = unit == self.active && !self.flow.is_over();
        let mut figures = Vec::new();
        if is_active {
            figures.push(Figure::new("ap", "AP", state.ap));
        }
        figures.push(Figure::new("damage", "Damage", own.stats.damage));
        figures.push(Figure::new("defense", "Defense", self.defense(unit)));
        figures.push(Figure::new("armor", "Armor", self.armor(unit)));

        let mut statuses = Vec::new();
        for (status, &turns) in self.lineup.statuses.iter().zip(&state.statuses).filter(|(_, turns)| **turns > 0) {
            statuses.push(Status {
                is_harmful: status.is_harmful(),
                ..Status::helpful(&status.id, &status.name, turns.into())
            });
        }
        if state.is_defending {
            statuses.push(Status::helpful("defending", "Defending", 0));
        }
        if state.is_watching {
            statuses.push(Status::helpful("watching", "Overwatch", 0));
        }
        Seat {
            id: own.label.clone(),
            name: own.name.clone(),
            is_player: own.side == HEROES,
            is_active,
            position: if state.presence == Presence::Fled { phrase!("Fled") } else { Phrase::default() },
            slot: Some((state.slot, ROW)),
            hp: state.hp,
            max_hp: own.stats.hp,
            figures,
            statuses,
            ..Seat::default()
        }
    }

    pub(super) fn described(&self, action: Action<Verb>) -> LegalAction {
        let plain = |label: Phrase| action.described(self.piece(action), label);
        let described = match (action.verb, action.with) {
            (_, Some(index)) => {
                let item = &self.lineup.items[index];
                let source = Some((Address::new(Item::KIND, &item.id), 0));
                LegalAction { source, ..self.aimed(action, self.side_for(index), &item.name) }
            }
            (Verb::Attack, _) => {
                let hint = self.unit_at(1 - self.side(), action.place()).map(|target| self.odds_against(target));
                LegalAction { hint, ..self.aimed(action, 1 - self.side(), "Attack") }
            }
            (Verb::Swap, _) => self.aimed(action, self.side(), "Swap"),
            (Verb::Move, _) => plain(phrase!("Move to slot {slot}", slot = action.place() + 1)),
            (Verb::Flee, _) => {
                let percent = (21 - self.flee_roll()).clamp(0, 20) * 5;
                LegalAction { hint: Some(phrase!("Works {percent}% of the time.", percent)), ..plain(phrase!("Flee")) }
            }
            (Verb::Defend, _) => plain(phrase!("Defend")),
            (Verb::Overwatch, _) => plain(phrase!("Overwatch")),
            (Verb::EndTurn | Verb::Use, _) => LegalAction { group: Group::EndTurn, ..plain(phrase!("End turn")) },
        };
        let cost = self.cost(action);
        LegalAction { cost: if cost > 0 { Some(cost) } else { None }, ..described }
    }

    /// Something called `name` that is aimed at a unit on `side`.
    fn aimed(&self, action: Action<Verb>, side: usize, name: &str) -> LegalAction {
        let Some(target) = self.unit_at(side, action.place()) else { return LegalAction::default() };
        let own = self.own(target);
        let label = match action.verb {
            Verb::Attack => phrase!("Attack {target}", target = &own.name),
            Verb::Swap => phrase!("Swap with {target}", target = &own.name),
            _ => phrase!("{name} on {target}", name, target = &own.name),
        };
        let mut described = action.described(self.piece(action), label).with("target", &*own.label);
        described.aim = self.seating().into_iter().position(|unit| unit == target).map(|seat| (name.to_owned(), seat));
        described
    }

    fn odds_against(&self, target: usize) -> Phrase {
        let percent = self.hit_chance(self.active, target);
        let damage = self.after_armor(self.own(self.active).stats.damage, target);
        phrase!("Hits {percent}% of the time, for {damage}.", percent, damage)
    }
}
