//! Every text of a pack as it is now, with what translation it has.

use std::collections::HashMap;

use dossier_content::Project;
use dossier_render::language::{Conversion, Message, PluralRule, Source, Stored, Translation, sources};
use dossier_schema::Pack;
use serde::Serialize;

use super::StringsError;

/// How far a language has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    pub total: usize,
    pub translated: usize,
    pub missing: usize,
    /// Those whose source has changed since they were translated, or that are marked for review.
    pub stale: usize,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {} translated, {} missing, {} stale", self.translated, self.total, self.missing, self.stale)
    }
}

pub fn tally(project: &Project, pack: &Pack, language: &str) -> Result<Tally, StringsError> {
    Ok(Catalog::of(project, pack, language)?.tally)
}

/// Forms that were written for any rule, as those of one.
pub(super) struct Converter {
    pub rule: PluralRule,
    known: Vec<(PluralRule, Conversion)>,
}

impl Converter {
    pub(super) fn new(rule: PluralRule) -> Self {
        Self { rule, known: Vec::new() }
    }

    /// The error holds the nearest that there is, if one new form would have to say two things.
    pub(super) fn forms(&mut self, message: &Message, from: &PluralRule) -> Result<Vec<String>, Vec<String>> {
        if message.plural.is_none() || !message.is_translated() || *from == self.rule {
            return Ok(message.forms.clone());
        }
        let known = self.known.iter().position(|(rule, _)| rule == from);
        let position = known.unwrap_or(self.known.len());
        if known.is_none() {
            self.known.push((from.clone(), from.conversion_to(&self.rule)));
        }
        let conversion = &self.known[position].1;
        conversion.apply(&message.forms).ok_or_else(|| conversion.draft(&message.forms))
    }
}

pub(super) struct Catalog {
    pub translation: Translation,
    /// In the pack's order, with the forms of the translation's plural rule.
    pub messages: Vec<Message>,
    pub tally: Tally,
}

impl Catalog {
    pub(super) fn of(project: &Project, pack: &Pack, language: &str) -> Result<Self, StringsError> {
        Self::of_sources(project, sources(pack), language)
    }

    pub(super) fn of_sources(project: &Project, sources: Vec<Source>, language: &str) -> Result<Self, StringsError> {
        Translation::check_code(language).map_err(StringsError::Unusable)?;
        let translation = Translation::load(project, language);
        if translation.has_unreadable_file()
            && let Some(fault) = translation.diagnostics.first()
        {
            return Err(StringsError::Unusable(format!("at {}, {}; {}", fault.place, fault.message, fault.help)));
        }

        let mut last: HashMap<(&str, &str), &Message> = HashMap::new();
        let mut last_translated: HashMap<(&str, &str), &Stored> = HashMap::new();
        for stored in translation.stored() {
            last.insert(stored.message.identity(), &stored.message);
            if stored.message.is_translated() {
                last_translated.insert(stored.message.identity(), stored);
            }
        }

        let mut converter = Converter::new(translation.plural_rule.clone());
        let mut tally = Tally::default();
        let mut messages = Vec::new();
        for Source { key, text, plural, context, .. } in sources {
            let mut message = Message { key, source: text, plural, context, ..Message::default() };
            let usable = translation.usable(&message.key, &message.source);
            let stored = usable.or_else(|| last_translated.get(&message.identity()).copied());
            if let Some(remarked) = last.get(&message.identity()).copied().or(stored.map(|stored| &stored.message)) {
                message.comments.clone_from(&remarked.comments);
                message.flags.clone_from(&remarked.flags);
            }
            if let Some(Stored { message: old, rule, .. }) = stored {
                let forms = converter.forms(old, rule);
                message.is_stale = usable.is_none() || forms.is_err();
                message.forms = forms.unwrap_or_else(|draft| draft);
                if message.is_stale {
                    message.previous =
                        if old.source == message.source { old.previous.clone() } else { Some(old.source.clone()) };
                }
            }
            match (usable, stored) {
                (Some(_), _) => tally.translated += 1,
                (None, Some(_)) => tally.stale += 1,
                (None, None) => tally.missing += 1,
            }
            messages.push(message);
        }
        tally.total = messages.len();
        Ok(Self { translation, messages, tally })
    }
}
