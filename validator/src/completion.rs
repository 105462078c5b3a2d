//! The words that can be written at a place in an entry. The editor's forms and the language server both offer these.

use std::collections::HashSet;

use dossier_content::Project;
use dossier_schema::expr::Type;
use dossier_schema::story_text::Pronoun;
use dossier_schema::{Choice, Form, Pack, Path, Role, Shape};
use serde_json::Value;

/// An entry that is being written.
#[derive(Clone, Copy)]
pub struct Completer<'c> {
    pub project: &'c Project,
    /// The project, checked.
    pub pack: &'c Pack,
    pub kind: &'c str,
    /// The entry as it is written.
    pub entry: &'c Value,
}

fn choice(value: impl Into<String>, help: impl Into<String>) -> Choice {
    Choice { value: value.into(), help: help.into() }
}

fn placeholder(name: &str, help: &str) -> Choice {
    choice(format!("{{{name}}}"), help)
}

impl Completer<'_> {
    /// The words that a whole value of this shape can be picked from.
    pub fn choices(self, shape: Shape<'_>) -> Vec<Choice> {
        let Role::Ref { kind, also, .. } = shape.role() else { return shape.choices().to_vec() };
        let local = self.pack.manifest.ruleset.local_ids(self.pack, self.entry, kind).unwrap_or_default();
        let mut seen = HashSet::new();
        let mut words = Vec::new();
        for word in also.iter().chain(&local) {
            let is_new = seen.insert(word.as_str());
            if is_new {
                words.push(choice(word, ""));
            }
        }
        for entry in self.project.entries_of(kind) {
            if !seen.contains(entry.address.id.as_str()) {
                words.push(choice(&entry.address.id, entry.name().unwrap_or_default()));
            }
        }
        words
    }

    /// What can be written inside a value of this shape: an expression's names, or a text's placeholders.
    pub fn words_inside(self, shape: Shape<'_>, path: &Path) -> Vec<Choice> {
        let written = self.pack.model().shape(self.kind).as_written(self.entry, path);
        match (shape.form(), shape.role()) {
            (Form::Expression(_), _) => self.expression_names(&written),
            (_, Role::Text { placeholders }) => placeholders.iter().map(|name| placeholder(name, "")).collect(),
            (_, Role::Story) => self.story_placeholders(&written),
            (_, Role::RulesText) => {
                let numbers = self.numbers(&path.owner());
                numbers.iter().map(|number| placeholder(&number.value, &number.help)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn expression_names(self, path: &Path) -> Vec<Choice> {
        let names = self.pack.manifest.ruleset.names_at(self.pack, self.kind, self.entry, path);
        let mut words = Vec::new();
        for name in names.all() {
            let name_of_entry = || self.project.entry(&names.mentions(&name)?)?.name();
            let help = names.help(&name).or_else(name_of_entry).unwrap_or_default();
            words.push(choice(&name, help));
        }
        words.extend(["and", "or", "not", "true", "false"].map(|word| choice(word, "")));
        words.extend([
            choice("min(", "The least of several numbers."),
            choice("max(", "The greatest of several numbers."),
            choice("when(", "A condition and a number: the number if it holds, or else 0."),
        ]);
        words
    }

    /// What a line of story can show at this place: roles first, and then numbers.
    pub fn story_placeholders(self, path: &Path) -> Vec<Choice> {
        let names = self.pack.manifest.ruleset.names_at(self.pack, self.kind, self.entry, path);
        let mut words = Vec::new();
        for (name, help) in names.word_placeholders() {
            words.push(placeholder(&name, help));
        }
        for (name, _) in names.word_placeholders() {
            // Roles come first. Teammates by id would only crowd the list.
            if names.owners(&name).is_empty() || self.pack.declares("teammates", &name) {
                continue;
            }
            for form in Pronoun::FORMS {
                words.push(placeholder(&format!("{name}.{form}"), "A pronoun that follows whoever has the role."));
            }
            words.push(placeholder(&format!("{name}: is|are"), "A verb: its form after he or she, then after they."));
            words.push(placeholder(&format!("{name} says: "), "A line that they speak."));
        }
        for (group, help) in [
            ("if gold > 0: yes|no", "Text that depends on a condition."),
            ("cycle: one|two", "Variants, told in turn."),
            ("shuffle: one|two", "Variants, told in any order, and none twice running."),
            ("todo: ", "A note to yourself, which is listed among the problems."),
        ] {
            words.push(placeholder(group, help));
        }
        for name in names.all() {
            if names.type_of(&name) == Some(Type::Number) && !names.is_hidden(&name) {
                words.push(placeholder(&name, names.help(&name).unwrap_or_default()));
            }
        }
        words
    }

    /// The path of each number in the record at `owner`, with that number as its help.
    pub fn numbers(self, owner: &Path) -> Vec<Choice> {
        let whole = self.pack.model().shape(self.kind);
        let shape = whole.at(owner);
        let mut record = whole.get(self.entry, owner).cloned().unwrap_or_default();
        shape.expand(&mut record);
        let mut words = Vec::new();
        shape.walk(&record, &mut |path, shape, value| {
            if value.is_i64() && shape.form() != Form::Any {
                words.push(choice(path.to_string(), value.to_string()));
            }
        });
        words
    }
}
