//! Stands in for a script while a fight is played by hand, and writes down the script that would replay it.

use std::collections::VecDeque;

use dossier_schema::expedition::Pile;

use super::{Fight, Script, UnitId};
use crate::playtest::Decided;
use crate::rng::Rng;

#[derive(Clone, Debug)]
pub(in crate::expedition) struct Improviser {
    /// Apart from the fight's own, which a scenario uses just as this play does.
    pub dice: Rng,
    pub record: Script,
    pub plays_enemy: bool,
    /// Those not yet taken.
    pub decisions: VecDeque<Decided>,
    /// The first choice that no decision answered.
    pub question: Option<Question>,
}

#[derive(Clone, Debug)]
pub(in crate::expedition) struct Question {
    pub text: String,
    pub cards: Vec<super::ActionId>,
    /// How long the log was when it came up.
    pub log_length: usize,
}

impl Fight<'_> {
    pub(in crate::expedition) fn improviser(&mut self) -> Option<&mut Improviser> {
        self.script.as_mut()?.improviser.as_deref_mut()
    }

    /// `None` unless the fight is played by hand.
    pub(super) fn improvised_choice(&mut self, id: UnitId, pile: Pile) -> Option<usize> {
        let plays_enemy = self.improviser()?.plays_enemy;
        let program = self.program;
        let cards = self.unit(id).pile(pile).iter().map(|card| card.action).collect::<Vec<_>>();
        let position_of = |wanted: &str| cards.iter().position(|&card| program.action(card).id == wanted);
        let mut chosen = self.by_worth(id, pile).unwrap_or(0);
        if (id.side() == 0 || plays_enemy) && cards.iter().any(|&card| card != cards[0]) {
            let verb = if pile == Pile::Hand { "discard" } else { "take back" };
            let question = Question {
                text: format!("Which card does {} {verb}?", self.name(id)),
                cards: cards.clone(),
                log_length: self.log.as_ref().map_or(0, Vec::len),
            };
            let improviser = self.improviser()?;
            match improviser.decisions.front().filter(|_| improviser.question.is_none()) {
                Some(Decided::Answer(card)) if let Some(position) = position_of(card) => {
                    chosen = position;
                    improviser.decisions.pop_front();
                }
                _ => {
                    improviser.question.get_or_insert(question);
                }
            }
        }
        let card = &program.action(cards[chosen]).id;
        self.improviser()?.record.choices.push_back(card.clone());
        position_of(card)
    }
}
