//! A fight as the playtest table shows it. Nothing here changes the fight.

use dossier_schema::expedition::{Pile, Row, Stat};

use super::{Action, Choice, Fight, UnitId};
use crate::playtest::Seat;

impl Fight<'_> {
    /// A copy with an empty log, to try something on.
    pub(in crate::expedition) fn rehearsal(&mut self) -> Self {
        let log = self.log.take();
        let copy = Self { log: Some(Vec::new()), ..self.clone() };
        self.log = log;
        copy
    }

    /// Makes a move out of turn. Returns the HP that the other side loses.
    pub(in crate::expedition) fn rehearse_move(&mut self, id: UnitId, position: usize, target: Option<UnitId>) -> u64 {
        let lost = |fight: &Self| fight.metrics.sides[1 - id.side()].damage_taken;
        let before = lost(self);
        self.active = id;
        self.actions_this_turn = 0;
        let legal = self.legal_targets(id, self.action_of(Choice::Move(position)).1);
        self.act(Action::Use(
            Choice::Move(position),
            target.filter(|&target| legal.contains(target)).or(legal.first()),
        ));
        lost(self) - before
    }

    pub(in crate::expedition) fn seat(&mut self, id: UnitId) -> Seat {
        let announced = self.unit(id).intents.clone();
        let intents = announced.iter().filter(|_| self.outcome.is_none()).copied().collect::<Vec<_>>().into_iter().map(
            |intent| {
                let mut rehearsal = self.rehearsal();
                let lost = rehearsal.rehearse_move(id, intent.position, intent.target);
                let known = self.program.action(self.unit(id).def.moves[intent.position]);
                let at =
                    intent.target.filter(|_| known.side.is_some()).map(|target| format!(" at {}", self.name(target)));
                let harm = (lost > 0).then(|| format!(": {lost} HP"));
                (
                    format!("{}{}{}", known.name, at.unwrap_or_default(), harm.unwrap_or_default()),
                    rehearsal.log.unwrap_or_default(),
                )
            },
        );
        let intents = intents.collect();
        let unit = self.unit(id);
        let mut figures = vec![("Armor", unit.now.armor)];
        if unit.piles.iter().any(|pile| !pile.is_empty()) {
            let size = |pile| unit.pile(pile).len() as i32;
            figures.extend([
                ("Stamina", unit.now.stamina),
                ("Mana", unit.now.mana),
                ("Draw", size(Pile::Draw)),
                ("Discard", size(Pile::Discard)),
            ]);
        }
        let statuses = unit
            .statuses()
            .map(|slot| (self.program.slot_name(slot).to_owned(), unit.stacks(slot), self.program.slot(slot).harmful));
        Seat {
            name: self.name(id),
            is_player: id.side() == 0,
            is_active: id == self.active && self.outcome.is_none(),
            position: if unit.now.row == Row::Back { "Back row".into() } else { String::new() },
            hp: unit.now.hp,
            hp_name: None,
            slot: None,
            max_hp: unit.now.max_hp,
            figures,
            statuses: statuses.collect(),
            intents,
        }
    }

    /// Everything that the active unit has, usable or not.
    pub(in crate::expedition) fn choices(&self) -> Vec<Choice> {
        let unit = self.unit(self.active);
        let cards = (0..unit.pile(Pile::Hand).len()).map(Choice::Card);
        let aids = (0..unit.def.abilities.len()).map(Choice::Ability).chain((0..unit.items.len()).map(Choice::Item));
        cards.chain(aids).chain((0..unit.def.moves.len()).map(Choice::Move)).collect()
    }

    /// What it costs now.
    pub(in crate::expedition) fn cost_of(&self, choice: Choice) -> Option<i32> {
        let printed = self.action_of(choice).1.cost;
        match choice {
            Choice::Card(position) => {
                let cause = self.card_cause(self.unit(self.active).pile(Pile::Hand)[position]);
                Some(self.peek(Stat::CardCost, self.active, cause, printed))
            }
            Choice::Ability(_) => Some(printed),
            Choice::Item(_) | Choice::Move(_) => None,
        }
    }

    /// The targets that the user can choose between. `None` stands for no choice to make.
    pub(in crate::expedition) fn targets_of(&self, choice: Choice) -> Vec<Option<UnitId>> {
        let def = self.action_of(choice).1;
        let legal = self.legal_targets(self.active, def);
        if def.side.is_some() && !legal.is_empty() { legal.iter().map(Some).collect() } else { vec![None] }
    }
}
