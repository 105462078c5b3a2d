//! How the `random` and `scripted` policies answer a question in the middle of an action.

use dossier_schema::expedition::Destination;

use super::questions::{Answer, Purpose, Question};
use super::{Action, CardCopy, Context, Fight, UnitId};
use crate::rng::Rng;

/// The worth of a card that cannot be played, which is below that of any other.
const DEAD_WEIGHT: i64 = i32::MIN as i64 - 1;

impl Purpose {
    /// Whether its holder would like this to happen to a good card, and not to a bad one.
    fn is_welcome(self) -> bool {
        match self {
            Self::Discard | Self::Exhaust | Self::Transform => false,
            Self::Move(to) => matches!(to, Destination::Hand | Destination::DrawTop | Destination::DrawPile),
            Self::Change { is_welcome } => is_welcome,
            Self::TakeBack | Self::Copy | Self::Upgrade | Self::Play | Self::Pick | Self::Gain | Self::Option => true,
        }
    }
}

impl Fight<'_> {
    #[cold]
    pub(super) fn random_answer(&self, rng: &mut Rng) -> Action {
        // A person is not asked this, and a draw here would set their game apart from the simulated one.
        if self.has_one_answer() {
            return Action::Pick(0);
        }
        Action::Pick(self.first_alike_answer(rng.below(self.answer_count())))
    }

    #[cold]
    pub(super) fn scripted_answer(&self, question: Question, rng: &mut Rng) -> Action {
        match self.best_answer(question) {
            Some(position) => Action::Pick(self.first_alike_answer(position)),
            None => self.random_answer(rng),
        }
    }

    /// `None` where the unit's tactics leave it to chance.
    fn best_answer(&self, Question { unit, purpose }: Question) -> Option<usize> {
        let context = self.focus(unit);
        let positions = 0..self.answer_count();
        let worth = |position: usize| match self.answer_at(position) {
            Answer::Card(card) => self.worth_of(unit, card, &context),
            Answer::Option(option) => self.estimate_of(&self.program.options[option].code, &context, None).total(),
            // So it goes on for as long as there is a card below 0 to be rid of, or one at or above it to keep.
            Answer::Done if purpose.is_welcome() => -1,
            Answer::Done => 0,
        };
        let is_open_to_chance = matches!(purpose, Purpose::Discard | Purpose::TakeBack) && self.keep_of(unit).is_none();
        let is_plain_card =
            |position| matches!(self.answer_at(position), Answer::Card(_)) && worth(position) > DEAD_WEIGHT;
        if is_open_to_chance && positions.clone().all(is_plain_card) {
            return None;
        }
        let is_card = |position: usize| self.answer_at(position) != Answer::Done;
        if purpose.is_welcome() {
            positions.min_by_key(|&position| -worth(position))
        } else {
            positions.min_by_key(|&position| (worth(position), is_card(position)))
        }
    }

    fn keep_of(&self, unit: UnitId) -> Option<&crate::expedition::formula::Formula> {
        self.program.tactics[self.unit(unit).def.tactics?].keep.as_ref()
    }

    fn worth_of(&self, unit: UnitId, card: CardCopy, context: &Context) -> i64 {
        if self.program.action(card.action).card.unplayable {
            return DEAD_WEIGHT;
        }
        let context = self.about(context, unit, card);
        match self.keep_of(unit) {
            Some(keep) => self.value(keep, &context).into(),
            None => self.estimate(&context, None).total(),
        }
    }
}
