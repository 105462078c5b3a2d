//! One text and its translation.

use std::collections::BTreeSet;

use dossier_schema::{Piece, pieces};

use super::{LABEL, PluralRule, RULES};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// The address of the text, or `rules` or `label` for what is generated.
    pub key: String,
    /// What was translated.
    pub source: String,
    pub plural: Option<String>,
    /// The translation, or one for each plural form.
    pub forms: Vec<String>,
    /// Whether it still has to be reviewed. It is not used until then.
    pub is_stale: bool,
    /// What a stale translation was made from.
    pub previous: Option<String>,
    /// For the translator.
    pub context: Vec<String>,
    /// By the translator.
    pub comments: Vec<String>,
    /// gettext's flags other than `fuzzy`, such as `max-length:12`.
    pub flags: Vec<String>,
    /// Its `#:` lines, which other tools add.
    pub references: Vec<String>,
    /// Where it starts in its file, from 1.
    pub line: usize,
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    pieces(text)
        .into_iter()
        .filter_map(|piece| if let Piece::Placeholder(name, _) = piece { Some(name) } else { None })
        .collect()
}

impl Message {
    /// What makes two messages versions of one. Generated sentences share a key, so for those it is their words too.
    pub fn identity(&self) -> (&str, &str) {
        let is_generated = [RULES, LABEL].contains(&self.key.as_str());
        (&self.key, if is_generated { &self.source } else { "" })
    }

    /// Whether it is translated, and not marked for review.
    pub fn is_reviewed(&self) -> bool {
        self.is_translated() && !self.is_stale
    }

    pub fn is_translated(&self) -> bool {
        self.forms.iter().any(|form| !form.trim().is_empty())
    }

    /// Why it cannot be used, with the remedy. A plural form may spell out the number that it counts.
    pub fn fault(&self, rule: &PluralRule) -> Option<String> {
        let wanted = placeholders(&self.source);
        let count = if self.plural.is_some() { rule.forms() } else { 1 };
        let has_strays = |text: &str| pieces(text).iter().any(|piece| matches!(piece, Piece::Stray(_)));
        let of_form = |form: &String| {
            let found = placeholders(form);
            let missing = wanted.difference(&found).find(|name| self.plural.is_none() || **name != "n");
            let known = || dossier_schema::did_you_mean("", wanted.iter().map(|name| format!("{{{name}}}")));
            (found.difference(&wanted).next().map(|name| {
                format!(
                    "`{{{name}}}` is not in the source; {}",
                    if wanted.is_empty() { "take it out".into() } else { known() }
                )
            }))
            .or_else(|| missing.map(|name| format!("`{{{name}}}` is missing from the translation; put it in as it is")))
            .or_else(|| {
                (has_strays(form) && !has_strays(&self.source))
                    .then(|| "a brace has no partner; close it, or write it twice".to_owned())
            })
        };
        match self.forms.iter().filter(|form| !form.trim().is_empty()).count() {
            0 => None,
            given if given != count => Some(format!(
                "this has {}, and needs {count}; fill in each one",
                dossier_schema::count_of(given, "form")
            )),
            _ => self.forms.iter().take(count).find_map(of_form),
        }
    }
}
