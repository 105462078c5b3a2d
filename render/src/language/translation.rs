//! Entries and faces in another language. What has no current translation stays as it was written.

use std::collections::HashMap;
use std::sync::Arc;

use dossier_content::{Diagnostic, File, Layer, Place, Project};
use dossier_schema::{Address, AnyEntry, Code, Pack, Path, Problem, did_you_mean, is_language_code};
use indexmap::IndexMap;
use serde_json::Value;

use super::pseudo::pseudo;
use super::sentences::{Template, templates_of};
use super::strings::{is_words, labels, without_marks};
use super::{GAME, LABEL, Message, PSEUDO, PluralRule, PoFile, RULES, canonical_code, catalog_paths, languages};
use crate::games::generated_rules;
use crate::{Face, face, upgrades};

/// A message of the pack or a parent, under its entry's present id.
#[derive(Clone, Debug)]
pub struct Stored {
    pub message: Message,
    /// That of its own file. Another layer's rule never applies to it.
    pub rule: Arc<PluralRule>,
    file: Arc<File>,
}

#[derive(Clone, Debug, Default)]
pub struct Translation {
    pub language: String,
    /// The rule that new translations are written for: the last file's, or else the language's usual one.
    pub plural_rule: PluralRule,
    /// What is wrong in the files. A message at fault is not used.
    pub diagnostics: Vec<Diagnostic>,
    /// Parents first, so that of two versions the later counts.
    stored: Vec<Stored>,
    /// The positions of the messages that can be used, by their source, and by their key too.
    by_source: HashMap<String, Vec<usize>>,
    by_key: HashMap<(String, String), usize>,
    /// The same, by the entry that the key names.
    by_entry: HashMap<(Address, String), usize>,
    /// Each old id, with the entry that has taken its place.
    heirs: HashMap<Address, Address>,
    has_unreadable_file: bool,
}

fn heirs_in(project: &Project) -> HashMap<Address, Address> {
    let mut heirs = HashMap::new();
    for entry in project.entries().filter(|entry| !entry.keys.is_own("aliases") && entry.may_hold("aliases")) {
        let value = entry.value(project.model());
        for alias in value["aliases"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            heirs.insert(Address::new(&entry.address.kind, alias), entry.address.clone());
        }
    }
    heirs.retain(|old, _| project.entry(old).is_none());
    heirs
}

fn entry_of(key: &str) -> Option<Address> {
    Address::split(key).ok().map(|(entry, _)| entry)
}

impl Translation {
    /// A code becomes a file's name.
    pub fn check_code(language: &str) -> Result<(), String> {
        if is_language_code(language) {
            Ok(())
        } else {
            Err(format!("`{language}` is not a language code; write one such as `fr` or `pt-BR`"))
        }
    }

    /// A language that the pack has, or [`PSEUDO`].
    pub fn existing(project: &Project, language: &str) -> Result<Self, String> {
        let known = languages(project);
        if language == PSEUDO || known.iter().any(|code| canonical_code(code) == canonical_code(language)) {
            return Ok(Self::load(project, language));
        }
        Err(format!(
            "the pack has no locales/{language}.po; {}",
            did_you_mean(language, known.into_iter().chain([PSEUDO]))
        ))
    }

    /// It is empty if the pack has no such language yet.
    pub fn load(project: &Project, language: &str) -> Self {
        let mut translation = Self {
            language: language.to_owned(),
            plural_rule: PluralRule::usual_for(language),
            heirs: heirs_in(project),
            ..Self::default()
        };
        for layer in project.layers() {
            for path in catalog_paths(layer, language) {
                translation.read(layer, path, project.model());
            }
        }
        translation
    }

    fn report(&mut self, place: Place, problem: Problem) {
        self.diagnostics.push(Diagnostic::new(Code::InvalidTranslation, place, problem.message, problem.help));
    }

    fn read(&mut self, layer: &Layer, path: &str, model: &dossier_schema::Model) {
        let file = match layer.asset_text(path) {
            Ok(file) => file,
            Err(error) => {
                self.has_unreadable_file = true;
                let problem = Problem::new(format!("cannot read {path}: {error}"), "save it as UTF-8");
                self.report(Place::new(layer.manifest_file(), 0..0), problem);
                return;
            }
        };
        let at = |line: usize| Place::new(&file, file.line_span(line));
        let po = match PoFile::parse(file.text(), &self.language) {
            Ok(po) => po,
            Err(error) => {
                self.has_unreadable_file = true;
                self.report(at(error.line), error.problem);
                return;
            }
        };
        if po.header("Plural-Forms").is_some() || po.messages().any(|message| message.plural.is_some()) {
            self.plural_rule = po.plural_rule.clone();
        }
        let rule = Arc::new(po.plural_rule.clone());
        let mut messages: Vec<(String, &Message)> =
            po.messages().map(|message| (self.present_key(&message.key), message)).collect();
        // One under the entry's present id wins over one under an alias.
        messages.sort_by_key(|(key, message)| *key == message.key);
        for (key, message) in messages {
            if !message.is_stale
                && let Some(fault) = message.fault(&rule, model)
            {
                self.report(at(message.line), fault);
            } else if message.is_reviewed() {
                self.index_next(&key, &message.source);
            }
            let message = Message { key, ..message.clone() };
            self.stored.push(Stored { message, rule: Arc::clone(&rule), file: Arc::clone(&file) });
        }
    }

    fn index_next(&mut self, key: &str, source: &str) {
        let position = self.stored.len();
        self.by_source.entry(source.to_owned()).or_default().push(position);
        self.by_key.insert((key.to_owned(), source.to_owned()), position);
        if let Some(entry) = entry_of(key) {
            self.by_entry.insert((entry, source.to_owned()), position);
        }
    }

    /// A key that has an entry's old id, with its present one.
    pub fn present_key(&self, key: &str) -> String {
        // Most packs have no aliases, and so need no key parsed.
        if !self.heirs.is_empty()
            && let Ok((entry, path)) = Address::split(key)
            && let Some(heir) = self.heirs.get(&entry)
        {
            return heir.to(&path).to_string();
        }
        key.to_owned()
    }

    /// Whether `project` has the aliases that this was read with.
    pub fn follows_aliases_of(&self, project: &Project) -> bool {
        self.heirs == heirs_in(project)
    }

    /// Whether a whole file could not be read, so that nothing can be said of what is translated.
    pub fn has_unreadable_file(&self) -> bool {
        self.has_unreadable_file
    }

    /// Every message of every layer, parents first.
    pub fn stored(&self) -> &[Stored] {
        &self.stored
    }

    /// The translated messages in the open pack's own files, each with its place.
    pub fn own_messages(&self) -> impl Iterator<Item = (&Message, Place)> {
        let own = self.stored.iter().filter(|stored| !stored.file.is_inherited() && stored.message.is_translated());
        own.map(|Stored { message, file, .. }| (message, Place::new(file, file.line_span(message.line))))
    }

    /// The translation that players get. A text that has moved within its entry, as when choices are reordered, keeps its own.
    pub fn usable(&self, key: &str, source: &str) -> Option<&Stored> {
        // This is cheap, and most texts that have no translation stop here.
        if !self.by_source.contains_key(source) {
            return None;
        }
        let exact = self.by_key.get(&(key.to_owned(), source.to_owned()));
        let position = exact.or_else(|| self.by_entry.get(&(entry_of(key)?, source.to_owned())))?;
        Some(&self.stored[*position])
    }

    fn authored(&self, key: &str, source: &str) -> Option<String> {
        if source.trim().is_empty() {
            return None;
        }
        let (stem, marks) = without_marks(source);
        // The pseudo language has every text, and would put an upgrade's marks inside its brackets.
        if self.language != PSEUDO
            && let Some(whole) = self.exactly(key, source)
        {
            return Some(whole);
        }
        Some(self.exactly(key, stem)? + marks)
    }

    fn exactly(&self, key: &str, source: &str) -> Option<String> {
        if self.language == PSEUDO {
            return Some(pseudo(source));
        }
        Some(self.usable(key, source)?.message.forms[0].clone())
    }

    fn generated(&self, template: &Template) -> String {
        if self.language == PSEUDO {
            return template.filled(&pseudo(template.source_form()));
        }
        if let Some(Stored { message, rule, .. }) = self.usable(template.key, &template.singular) {
            let position = if message.plural.is_some() { rule.form_for(template.count()) } else { 0 };
            if let Some(form) = message.forms.get(position) {
                return template.filled(form);
            }
        }
        // A label that has no translation of its own takes that of any name that reads the same.
        if template.key == LABEL
            && let Some(name) = self.name_that_reads(&template.english)
        {
            return name.forms[0].clone();
        }
        template.english.clone()
    }

    fn name_that_reads(&self, words: &str) -> Option<&Message> {
        let latest_first = self.by_source.get(words)?.iter().rev();
        latest_first
            .map(|&position| &self.stored[position].message)
            .find(|message| ![RULES, GAME].contains(&message.key.as_str()))
    }

    /// An entry's data, in long form, with its words translated.
    pub fn value(&self, pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Value {
        let shape = pack.model().shape(kind);
        let mut value = entry.to_value();
        let mut changes = Vec::<(Path, String)>::new();
        let address = Address::new(kind, &dossier_schema::plain_text(&value[shape.id_key()]));
        shape.walk(&value, &mut |path, shape, text| {
            if let Some(text) = text.as_str()
                && is_words(shape)
                && let Some(translated) = self.authored(&address.to(path).to_string(), text)
            {
                changes.push((path.clone(), translated));
            }
        });
        for (path, text) in changes {
            if let Some(place) = path.find_mut(&mut value) {
                *place = text.into();
            }
        }
        value
    }

    /// Those of the game's own words that are translated, each under its English.
    pub fn game_phrases(&self, pack: &Pack) -> IndexMap<String, String> {
        let english = super::game_phrases::of(pack.manifest.ruleset);
        english.filter_map(|text| Some((text.to_owned(), self.exactly(GAME, text)?))).collect()
    }

    /// A pack that tells its story in this language.
    pub fn story_pack(&self, pack: &Pack, kinds: &[&str]) -> Pack {
        let mut translated = pack.clone();
        translated.language = Some(self.language.clone());
        for &kind in kinds {
            for (id, entry) in pack.entries(kind) {
                if let Ok(entry) = pack.model().parse(kind, self.value(pack, kind, entry)) {
                    translated.insert(kind, id, Some(entry));
                }
            }
        }
        translated
    }

    /// `None` for a kind with no rules.
    pub fn rules_text(&self, pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Option<String> {
        let rules = generated_rules(pack, entry)?;
        if let Some(text) = self.value(pack, kind, entry).get("text").and_then(Value::as_str) {
            return Some(crate::placeholders::filled(text, pack.model().shape(kind), &entry.to_value()));
        }
        let mut lines = Vec::new();
        for line in rules.lines.iter().flat_map(templates_of) {
            let mut parts = Vec::new();
            if let Some(lead) = &line.lead {
                parts.push(self.generated(lead) + ":");
            }
            parts.extend(line.sentences.iter().map(|sentence| self.generated(sentence)));
            lines.push(parts.join(" "));
        }
        Some(lines.join("\n"))
    }

    /// As [`crate::upgraded_face`], in this language.
    pub fn face(&self, pack: &Pack, kind: &str, entry: &dyn AnyEntry, tier: usize) -> Option<Face> {
        if let Some(index) = tier.checked_sub(1) {
            let base = self.face(pack, kind, entry, 0).map(Box::new);
            let tiers = upgrades(pack, entry)?;
            let upgraded = self.face(pack, kind, tiers.get(index)?.as_ref(), 0)?;
            return Some(Face { base, ..upgraded });
        }
        let mut original = face(pack, kind, entry)?;
        let translated: Arc<dyn AnyEntry> = pack.model().parse(kind, self.value(pack, kind, entry)).ok()?;
        let Face { title, flavor, rules, fields, reverse, .. } = face(pack, kind, translated.as_ref())?;
        for label in labels(&mut original) {
            *label = self.generated(&Template::of_label(label));
        }
        let keywords = original
            .chips
            .iter()
            .flat_map(|chip| chip.text.trim_matches(['[', ']']).split(' '))
            .map(str::to_owned)
            .chain(original.keywords.clone())
            .collect();
        Some(Face {
            title,
            flavor,
            rules: self.rules_text(pack, kind, entry).unwrap_or(rules),
            keywords,
            fields,
            reverse,
            ..original
        })
    }
}
