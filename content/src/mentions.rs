//! Where one entry names another. It is driven by the schema's annotations, so it works for every kind.

use std::ops::Range;

use dossier_schema::expr::{Names, Node};
use dossier_schema::story_text::{self, GroupKind, Part, Pronoun};
use dossier_schema::{Address, Form, Pack, Path, Role, Shape};
use rayon::prelude::*;
use serde_json::Value;

use crate::{Project, SourceEntry};

/// One id inside a string or a key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mention {
    /// What it names: an entry, or with `is_local` a part of an entry, such as one of an enemy's moves.
    pub target: Address,
    pub is_local: bool,
    /// The value, as it is written.
    pub path: Path,
    /// Whether the id is in the value's key, and not in the value.
    pub in_key: bool,
    /// The whole string or key, and the bytes of the id in it.
    pub text: String,
    pub span: Range<usize>,
}

/// Every id that `entry`, of this kind, names: in references, keys, expressions, placeholders and upgrades.
pub fn mentions(pack: &Pack, kind: &str, entry: &Value) -> Vec<Mention> {
    let mut search = Search { pack, kind, entry, found: Vec::new() };
    search.look_in(pack.model().shape(kind), entry, &Path::default(), &Path::default());
    search.found
}

struct Search<'s> {
    pack: &'s Pack,
    kind: &'s str,
    entry: &'s Value,
    found: Vec<Mention>,
}

impl Search<'_> {
    /// `value` is written at `written`, and stands for what is at `meant`. The two differ inside an upgrade.
    fn look_in(&mut self, shape: Shape<'_>, value: &Value, written: &Path, meant: &Path) {
        shape.walk(value, &mut |inner, shape, value| match value {
            Value::String(text) if matches!(shape.form(), Form::Expression(_)) => {
                self.look_in_expression(text, &written.join(inner), &meant.join(inner));
            }
            Value::String(text) if *shape.role() == Role::Story => {
                self.look_in_story(text, &written.join(inner), &meant.join(inner));
            }
            Value::String(text) => self.look_in_word(shape.role(), text, || written.join(inner), false),
            Value::Number(number) => {
                self.look_in_word(shape.role(), &number.to_string(), || written.join(inner), false);
            }
            Value::Object(changes) if *shape.role() == Role::Changes => {
                for (key, value) in changes {
                    let Ok(changed) = key.parse::<Path>() else { continue };
                    let meant = meant.join(inner).owner().join(&changed);
                    let shape = self.pack.model().shape(self.kind).at(&meant);
                    self.look_in(shape, value, &written.join(inner).key(key), &meant);
                }
            }
            Value::Object(map) if shape.has_free_keys() => {
                for key in map.keys() {
                    self.look_in_word(shape.keys().role(), key, || written.join(inner).key(key), true);
                }
            }
            _ => {}
        });
    }

    fn look_in_word(&mut self, role: &Role, text: &str, path: impl FnOnce() -> Path, in_key: bool) {
        let Role::Ref { kind, also, suffix } = role else { return };
        let id = suffix.map_or(text, |suffix| text.trim_end_matches(suffix));
        if also.iter().all(|word| word != id) {
            self.add(Address::new(kind, id), path(), in_key, text, id.len());
        }
    }

    fn look_in_expression(&mut self, text: &str, written: &Path, meant: &Path) {
        let names = self.pack.manifest.ruleset.names_at(self.pack, self.kind, self.entry, meant);
        self.look_in_terms(&*names, text, 0..text.len(), written);
    }

    /// `span` is the part of `text` that is an expression.
    fn look_in_terms(&mut self, names: &dyn Names, text: &str, span: Range<usize>, written: &Path) {
        let expression = &text[span.clone()];
        let Ok(term) = names.parse(expression) else { return };
        term.walk(&mut |term| {
            // A term's span takes in its brackets.
            if let Node::Name(name) = &term.node
                && let Some(at) = expression[term.span.clone()].find(name.as_str())
            {
                let start = span.start + term.span.start + at;
                self.look_in_name(names, text, start..start + name.len(), written);
            }
        });
    }

    fn look_in_story(&mut self, text: &str, written: &Path, meant: &Path) {
        let names = self.pack.manifest.ruleset.names_at(self.pack, self.kind, self.entry, meant);
        story_text::walk(&story_text::parse(text), &mut |part| match part {
            Part::Name(name) => {
                let pronoun = Pronoun::parse(name.text).filter(|_| names.type_of(name.text).is_none());
                let length = pronoun.map_or(name.text.len(), |pronoun| pronoun.owner.len());
                self.look_in_name(&*names, text, name.span.start..name.span.start + length, written);
            }
            Part::Group(group) => {
                if let GroupKind::If(condition) = &group.kind {
                    self.look_in_terms(&*names, text, condition.span.clone(), written);
                } else if let Some(who) = group.kind.person() {
                    self.look_in_name(&*names, text, who.span.clone(), written);
                }
            }
            Part::Text(_) | Part::Stray(_) => {}
        });
    }

    fn look_in_name(&mut self, names: &dyn Names, text: &str, span: Range<usize>, written: &Path) {
        let name = &text[span.clone()];
        for (owner, end) in names.owners(name) {
            self.add(owner, written.clone(), false, text, span.start + end);
        }
        if let Some(target) = names.mentions(name) {
            self.add(target, written.clone(), false, text, span.end);
        }
    }

    /// The id ends at byte `end` of `text`.
    fn add(&mut self, target: Address, path: Path, in_key: bool, text: &str, end: usize) {
        let local = self.pack.manifest.ruleset.local_ids(self.pack, self.entry, &target.kind);
        let is_local = local.is_some_and(|ids| ids.contains(&target.id));
        let span = end - target.id.len()..end;
        self.found.push(Mention { target, is_local, path, in_key, text: text.to_owned(), span });
    }
}

impl Project {
    /// The entries that name `target`, each with where. `pack` is this project, checked.
    pub fn usages(&self, pack: &Pack, target: &Address) -> Vec<(Address, Vec<Mention>)> {
        let candidates: Vec<&SourceEntry> = self.entries().filter(|entry| entry.may_hold(&target.id)).collect();
        let usage = |entry: &SourceEntry| {
            let mut found = mentions(pack, &entry.address.kind, &entry.value(self.model()));
            // What it inherits is counted where it is written.
            found.retain(|mention| {
                mention.target == *target && !mention.is_local && entry.lender_of(&mention.path).is_none()
            });
            (!found.is_empty()).then(|| (entry.address.clone(), found))
        };
        candidates.into_par_iter().filter_map(usage).collect()
    }
}
