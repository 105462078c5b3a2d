//! One text and its translation.

use std::collections::BTreeSet;

use dossier_schema::{Address, Model, Piece, Problem, Role, Shape, count_of, did_you_mean, pieces};

use super::{GAME, PluralRule, SHARED_KEYS};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// The address of the text, or `rules`, `label` or `game` for what is generated.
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
        let is_generated = SHARED_KEYS.contains(&self.key.as_str());
        (&self.key, if is_generated { &self.source } else { "" })
    }

    /// Whether it is translated, and not marked for review.
    pub fn is_reviewed(&self) -> bool {
        self.is_translated() && !self.is_stale
    }

    pub fn is_translated(&self) -> bool {
        self.forms.iter().any(|form| !form.trim().is_empty())
    }
    /// The shape of its text, if that is a line of story.
    pub fn story_shape<'m>(&self, model: &'m Model) -> Option<Shape<'m>> {
        let (address, path) = Address::split(&self.key).ok()?;
        model.kind(&address.kind)?;
        let shape = model.shape(&address.kind).at(&path).of_scalar();
        (*shape.role() == Role::Story).then_some(shape)
    }

    /// Why it cannot be used.
    pub fn fault(&self, rule: &PluralRule, model: &Model) -> Option<Problem> {
        let needed = if self.plural.is_some() { rule.forms() } else { 1 };
        let given = self.forms.iter().filter(|form| !form.trim().is_empty()).count();
        if given == 0 {
            return None;
        }
        if given != needed {
            let message = format!("this has {}, and needs {needed}", count_of(given, "form"));
            return Some(Problem::new(message, "fill in each one"));
        }
        let mut forms = self.forms.iter().take(needed);
        if self.key == GAME || self.story_shape(model).is_some() {
            return forms.find_map(|form| super::story::fault_in(form, &self.source));
        }
        forms.find_map(|form| self.fault_in(form))
    }

    fn fault_in(&self, form: &str) -> Option<Problem> {
        let wanted = placeholders(&self.source);
        let found = placeholders(form);
        if let Some(name) = found.difference(&wanted).next() {
            let help = if wanted.is_empty() {
                "take it out".to_owned()
            } else {
                did_you_mean("", wanted.iter().map(|name| format!("{{{name}}}")))
            };
            return Some(Problem::new(format!("`{{{name}}}` is not in the source"), help));
        }

        // A plural form may spell out the number that it counts.
        let may_be_left_out = |name: &str| self.plural.is_some() && name == "n";
        if let Some(name) = wanted.difference(&found).find(|name| !may_be_left_out(name)) {
            return Some(Problem::new(format!("`{{{name}}}` is missing from the translation"), "put it in as it is"));
        }

        if has_stray_brace(form) && !has_stray_brace(&self.source) {
            return Some(Problem::new("a brace has no partner", "close it, or write it twice"));
        }
        None
    }
}

fn has_stray_brace(text: &str) -> bool {
    pieces(text).iter().any(|piece| matches!(piece, Piece::Stray(_)))
}
