//! A pack's own keywords: the sentences that stand for its templates and statuses, and their reminders.

use dossier_schema::expedition::{Apply, EffectTemplate, Status};
use dossier_schema::{Argument, Joint, Phrase, Piece, pieces, sentence_case};

use super::Writer;
use crate::generated::{Line, Rules};

/// An author's sentence as a clause. A placeholder that `value_of` does not know stays as it was written.
fn filled(sentence: &str, value_of: impl Fn(&str) -> Option<Phrase>) -> Phrase {
    let sentence = sentence.trim().trim_end_matches('.');
    let part = |piece: Piece<'_>| match piece {
        Piece::Text(text) => Argument::from(text),
        Piece::Placeholder(name, span) => value_of(name.trim()).map_or_else(|| sentence[span].into(), Argument::from),
        Piece::Stray(at) => sentence[at..=at].into(),
    };
    Phrase::list(pieces(sentence).into_iter().map(part), Joint::NONE)
}

impl Writer<'_> {
    pub(super) fn status_sentence(&self, apply: &Apply) -> Option<Phrase> {
        let sentence = self.pack.get::<Status>(&apply.status)?.sentence.as_ref()?;
        Some(filled(sentence, |name| match name {
            "stacks" => Some(self.landing_on(apply.target).quantity(&apply.stacks).alone()),
            "target" => Some(self.whom(apply.target).object()),
            _ => None,
        }))
    }

    /// This writer must have the template's arguments.
    pub(super) fn template_sentence(&self, template: &EffectTemplate) -> Option<Phrase> {
        let argument = |name: &str| self.arguments.iter().find(|(parameter, _)| parameter == name);
        Some(filled(template.sentence.as_ref()?, |name| argument(name).map(|(_, amount)| amount.alone())))
    }

    pub(super) fn note_template(&self, template: &EffectTemplate) {
        if let Some(reminder) = &template.reminder {
            let name = template.name.as_deref().map_or_else(|| sentence_case(&template.id), str::to_owned);
            self.note_reminder(&name, reminder);
        }
    }

    pub(super) fn note_reminder(&self, keyword: &str, reminder: &str) {
        self.reminders.borrow_mut().entry(keyword.to_owned()).or_insert_with(|| reminder.trim().to_owned());
    }

    /// Adds a line for each keyword that has been written, and that has a reminder.
    pub(super) fn add_reminders(&self, rules: &mut Rules) {
        for (keyword, reminder) in self.reminders.take() {
            rules.add(Line::written(reminder).after(Phrase::of(keyword)));
        }
    }
}
