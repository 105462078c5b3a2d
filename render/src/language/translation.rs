//! Entries and faces in another language. What has no current translation stays as it was written.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use dossier_content::{Diagnostic, Layer, Place, Project};
use dossier_schema::{Address, AnyEntry, Code, Pack, Path, did_you_mean};
use serde_json::Value;

use super::pseudo::pseudo;
use super::sentences::{Template, split};
use super::strings::{is_words, labels, without_marks};
use super::{Catalog, LABEL, Message, PluralRule, RULES};
use crate::{Face, face, generated_text, upgrades};

/// The language that every pack has: its own words, accented and made longer.
pub const PSEUDO: &str = "pseudo";

pub fn catalog_path(language: &str) -> String {
    format!("locales/{language}.po")
}

/// The codes of the languages that the pack or a parent has a file for.
pub fn languages(project: &Project) -> BTreeSet<&str> {
    let files = project.layers().flat_map(|layer| layer.assets().keys());
    files
        .filter_map(|path| path.strip_prefix("locales/")?.strip_suffix(".po"))
        .filter(|code| Translation::check_code(code).is_ok())
        .collect()
}

#[derive(Clone, Debug, Default)]
pub struct Translation {
    pub language: String,
    /// The parents' and the pack's own, each message once. It has the last layer's plural rule.
    pub catalog: Catalog,
    /// What is wrong in the files. A message at fault is not used.
    pub diagnostics: Vec<Diagnostic>,
    /// Positions in the catalog of the messages that can be used, by their source.
    by_source: HashMap<String, Vec<usize>>,
}

impl Translation {
    /// A code becomes a file's name.
    pub fn check_code(language: &str) -> Result<(), String> {
        let is_code = (2..=20).contains(&language.len())
            && language.starts_with(|c: char| c.is_ascii_alphabetic())
            && language.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        if is_code {
            Ok(())
        } else {
            Err(format!("`{language}` is not a language code; write one such as `fr` or `pt-BR`"))
        }
    }

    /// A language that the pack has, or [`PSEUDO`].
    pub fn existing(project: &Project, language: &str) -> Result<Self, String> {
        let known = languages(project);
        if known.contains(language) || language == PSEUDO {
            return Ok(Self::load(project, language));
        }
        Err(format!(
            "the pack has no {}; {}",
            catalog_path(language),
            did_you_mean(language, known.into_iter().chain([PSEUDO]))
        ))
    }

    /// It is empty if the pack has no such language yet.
    pub fn load(project: &Project, language: &str) -> Self {
        let catalog = Catalog {
            language: language.to_owned(),
            plural_rule: PluralRule::usual_for(language),
            messages: Vec::new(),
        };
        let mut translation = Self { language: language.to_owned(), catalog, ..Self::default() };
        let mut positions = HashMap::new();
        for layer in project.layers().filter(|layer| layer.assets().contains_key(&catalog_path(language))) {
            let Some(Catalog { plural_rule, messages, .. }) = translation.read(layer) else { continue };
            translation.catalog.plural_rule = plural_rule;
            for message in messages.into_iter().filter(Message::is_translated) {
                let all = &mut translation.catalog.messages;
                let position = *positions.entry((message.key.clone(), message.source.clone())).or_insert(all.len());
                all.splice(position..all.len().min(position + 1), [message]);
            }
        }
        let Catalog { plural_rule, messages, .. } = &translation.catalog;
        for (position, message) in
            messages.iter().enumerate().filter(|(_, message)| !message.is_stale && message.fault(plural_rule).is_none())
        {
            translation.by_source.entry(message.source.clone()).or_default().push(position);
        }
        translation
    }

    fn read(&mut self, layer: &Layer) -> Option<Catalog> {
        let (path, diagnostics) = (catalog_path(&self.language), &mut self.diagnostics);
        let mut report = |place: Place, fault: &str| {
            let (message, help) = fault.split_once("; ").unwrap_or((fault, ""));
            diagnostics.push(Diagnostic::new(Code::InvalidTranslation, place, message, help));
        };
        let file = layer
            .asset_text(&path)
            .map_err(|error| {
                report(
                    Place::new(layer.manifest_file(), 0..0),
                    &format!("cannot read {path}: {error}; save it as UTF-8"),
                )
            })
            .ok()?;
        let at = |line: usize| Place::new(&file, file.line_span(line));
        let catalog = Catalog::from_po(file.text(), &self.language)
            .map_err(|error| report(at(error.line), &error.message))
            .ok()?;
        for message in catalog.messages.iter().filter(|message| !message.is_stale) {
            message.fault(&catalog.plural_rule).into_iter().for_each(|fault| report(at(message.line), &fault));
        }
        Some(catalog)
    }

    fn candidates(&self, source: &str) -> impl Iterator<Item = &Message> + Clone {
        self.by_source.get(source).into_iter().flatten().map(|&position| &self.catalog.messages[position])
    }

    /// A text that has moved within its entry, as when choices are reordered, keeps its translation.
    pub fn message(&self, key: &str, source: &str) -> Option<&Message> {
        let (mut all, entry_of) =
            (self.candidates(source), |key: &str| Address::split(key).ok().map(|(entry, _)| entry));
        all.clone()
            .find(|message| message.key == key)
            .or_else(|| all.find(|message| entry_of(key).is_some_and(|entry| entry_of(&message.key) == Some(entry))))
    }

    fn authored(&self, key: &str, source: &str) -> Option<String> {
        let whole = |source: &str| {
            if self.language == PSEUDO {
                Some(pseudo(source))
            } else {
                Some(self.message(key, source)?.forms[0].clone())
            }
        };
        let (stem, marks) = without_marks(source);
        Some(source)
            .filter(|source| !source.trim().is_empty())
            .and_then(whole)
            .or_else(|| Some(whole(stem).filter(|_| !marks.is_empty())? + marks))
    }

    /// A label that has no translation of its own takes that of any name that reads the same.
    fn generated(&self, key: &str, words: &str) -> String {
        let template = Template::of(words);
        if self.language == PSEUDO {
            return template.filled(&pseudo(
                template.plural.as_ref().filter(|_| template.count() != 1).unwrap_or(&template.singular),
            ));
        }
        let named = || {
            self.candidates(words)
                .find(|message| key == LABEL && message.key != RULES)
                .map(|message| message.forms[0].clone())
        };
        let form = |message: &Message| {
            message
                .forms
                .get(if message.plural.is_some() { self.catalog.plural_rule.form_for(template.count()) } else { 0 })
                .map(|form| template.filled(form))
        };
        self.message(key, &template.singular).and_then(form).or_else(named).unwrap_or_else(|| words.to_owned())
    }

    /// An entry's data, in long form, with its words translated.
    pub fn value(&self, pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Value {
        let (shape, mut value, mut changes) =
            (pack.model().shape(kind), entry.to_value(), Vec::<(Path, String)>::new());
        let address = Address::new(kind, &dossier_schema::plain_text(&value[shape.id_key()]));
        shape.walk(&value, &mut |path, shape, text| {
            let translated = text
                .as_str()
                .filter(|_| is_words(shape))
                .and_then(|text| self.authored(&address.to(path).to_string(), text));
            changes.extend(translated.map(|text| (path.clone(), text)));
        });
        changes.into_iter().for_each(|(path, text)| _ = path.find_mut(&mut value).map(|place| *place = text.into()));
        value
    }

    /// `None` for a kind with no rules.
    pub fn rules_text(&self, pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Option<String> {
        let (generated, value) = (generated_text(pack, entry)?, self.value(pack, kind, entry));
        let line = |line: &str| {
            let (lead, sentences) = split(line);
            let lead = lead.map(|lead| self.generated(LABEL, lead) + ":");
            lead.into_iter()
                .chain(sentences.map(|sentence| self.generated(RULES, sentence)))
                .collect::<Vec<_>>()
                .join(" ")
        };
        Some(value["text"].as_str().map_or_else(
            || generated.lines().map(line).collect::<Vec<_>>().join("\n"),
            |text| crate::text::filled(text, pack.model().shape(kind), &value),
        ))
    }

    /// As [`crate::upgraded_face`], in this language.
    pub fn face(&self, pack: &Pack, kind: &str, entry: &dyn AnyEntry, tier: usize) -> Option<Face> {
        if let Some(index) = tier.checked_sub(1) {
            let base = self.face(pack, kind, entry, 0).map(Box::new);
            return Some(Face { base, ..self.face(pack, kind, upgrades(pack, entry)?.get(index)?.as_ref(), 0)? });
        }
        let mut original = face(pack, kind, entry)?;
        let translated: Arc<dyn AnyEntry> = pack.model().parse(kind, self.value(pack, kind, entry)).ok()?;
        let Face { title, flavor, rules, .. } = face(pack, kind, translated.as_ref())?;
        labels(&mut original).for_each(|label| *label = self.generated(LABEL, label));
        let keywords = original
            .chips
            .iter()
            .flat_map(|chip| chip.text.trim_matches(['[', ']']).split(' '))
            .map(str::to_owned)
            .chain(original.keywords.clone())
            .collect();
        Some(Face { title, flavor, rules: self.rules_text(pack, kind, entry).unwrap_or(rules), keywords, ..original })
    }
}
