//! Gives each kind a schema: one of the database's own if it describes the entries, or else an inferred one.

use std::path::Path;

use dossier_schema::{CustomKind, KindDeclaration, SchemaSource, schema_id};
use serde_json::Value;

use super::infer::infer;
use super::references::{Ids, words_of};
use super::scan::{DataFile, stem_of};
use super::{Draft, FoundKind, Object, figures, is_share, key_counts};

/// How many entries are tried against a schema.
const SAMPLE: usize = 100;

pub(super) struct Schemas {
    files: Vec<DataFile>,
}

impl SchemaSource for Schemas {
    fn read(&mut self, path: &str) -> Result<Value, String> {
        let file = self.files.iter().find(|file| file.path == path);
        file.map(|file| file.root.clone()).ok_or_else(|| "it is not a schema".to_owned())
    }

    fn with_id(&mut self, id: &str) -> Option<String> {
        self.files.iter().find(|file| schema_id(&file.root) == Some(id)).map(|file| file.path.clone())
    }
}

/// A place in a schema file that may describe one entry.
struct Candidate {
    location: String,
    /// Of its definition's name, or else of its file's.
    words: Vec<String>,
    kind: CustomKind,
}

/// The greatest is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_nearly_all_valid: bool,
    is_namesake: bool,
    valid: usize,
    /// The keys that the schema and the entries share, in hundredths of those that either has.
    likeness: usize,
    is_a_whole_file: bool,
}

impl Candidate {
    fn fit(&self, draft: &Draft, records: &[&Object]) -> Option<Fit> {
        let listed = self.kind.own_keys();
        let keys = key_counts(records);
        let shared = keys.keys().filter(|key| listed.contains(**key)).count();
        let likeness = shared * 100 / (keys.len() + listed.len() - shared).max(1);
        let own_words = words_of(&draft.name);
        let is_namesake =
            !self.words.is_empty() && (own_words.ends_with(&self.words) || self.words.ends_with(&own_words));
        // Any schema for an id and a name would pass any list of those.
        let is_about_it = is_share(shared, keys.len(), 60) && (is_namesake || shared >= 5 && likeness >= 60);
        if !is_about_it {
            return None;
        }
        let validator = jsonschema::draft202012::new(&self.kind.whole_schema()).ok()?;
        let valid = records.iter().filter(|record| validator.is_valid(&Value::Object((**record).clone()))).count();
        let is_nearly_all_valid = is_share(valid, records.len(), 90);
        let is_a_whole_file = !self.location.contains('#');
        let fit = Fit { is_nearly_all_valid, is_namesake, valid, likeness, is_a_whole_file };
        (is_nearly_all_valid || is_namesake && is_share(valid, records.len(), 50)).then_some(fit)
    }
}

impl Schemas {
    pub(super) fn new(files: Vec<DataFile>) -> Self {
        Self { files }
    }

    fn candidates(&mut self) -> Vec<Candidate> {
        let mut places: Vec<(String, String)> = Vec::new();
        for DataFile { path, root, .. } in &self.files {
            let stem = stem_of(path).to_owned();
            places.push((path.clone(), stem.clone()));
            if root["additionalProperties"].is_object() {
                places.push((format!("{path}#/additionalProperties"), stem));
            }
            for holder in ["definitions", "$defs", "properties"] {
                let inner = root[holder].as_object().into_iter().flatten();
                let records = inner.filter(|(_, schema)| {
                    schema["properties"].is_object() || schema["items"]["properties"].is_object()
                });
                places.extend(records.map(|(key, _)| (format!("{path}#/{holder}/{key}"), key.clone())));
            }
        }
        let mut candidates = Vec::new();
        for (location, name) in places {
            let (kind, faults) = CustomKind::read("entries", &KindDeclaration::of_schema(&location), self);
            if faults.iter().all(|(at, ..)| at.keys().next() != Some("schema")) {
                let words = words_of(&name).into_iter().filter(|word| word != "schema").collect();
                candidates.push(Candidate { location, words, kind });
            }
        }
        candidates
    }

    /// Takes out of a declaration each guess that its schema does not bear out.
    fn confirm(&mut self, name: &str, declaration: KindDeclaration) -> KindDeclaration {
        let (_, faults) = CustomKind::read(name, &declaration, self);
        let mut written = serde_json::to_value(&declaration).unwrap_or_default();
        for (at, ..) in faults {
            let keys: Vec<&str> = at.keys().collect();
            if let [outer @ .., last] = keys.as_slice()
                && !outer.is_empty()
                && let Some(Value::Object(guesses)) =
                    outer.iter().try_fold(&mut written, |value, key| value.get_mut(key))
            {
                guesses.shift_remove(*last);
            }
        }
        serde_json::from_value(written).unwrap_or(declaration)
    }

    pub(super) fn settle(mut self, drafts: &[Draft], folder: &Path) -> Vec<FoundKind> {
        let candidates = self.candidates();
        let ids = Ids::of(drafts);
        let mut kinds = Vec::new();
        for draft in drafts {
            // A reprint lacks what it inherits, and so is no test of a schema.
            let is_whole =
                |record: &&Object| draft.declaration.inherits.as_ref().is_none_or(|key| !record.contains_key(key));
            let step = draft.entries.len().div_ceil(SAMPLE);
            let records: Vec<&Object> = draft.records().into_iter().filter(is_whole).step_by(step).collect();
            let fits =
                candidates.iter().filter_map(|candidate| Some((candidate.fit(draft, &records)?, &candidate.location)));

            let mut declaration = draft.declaration.clone();
            let mut inferred_schema = None;
            if let Some((_, location)) = fits.max() {
                declaration.schema.clone_from(location);
            } else {
                let schema = infer(draft, &ids);
                declaration.schema = free_path(folder, &draft.name);
                self.files.push(DataFile {
                    path: declaration.schema.clone(),
                    root: schema.clone(),
                    columns: Vec::new(),
                    fault: None,
                });
                inferred_schema = Some(schema);
            }
            let with_a_comma = |key: &String| Some((key.clone(), figures::with_a_comma(draft, key)?));
            kinds.push(FoundKind {
                doubtful_columns: draft.columns.iter().filter_map(with_a_comma).collect(),
                name: draft.name.clone(),
                declaration: self.confirm(&draft.name, declaration),
                entries: draft.entries.len(),
                files: draft.paths.len(),
                inferred_schema,
            });
        }
        kinds
    }
}

/// A path for a new schema that no file has.
fn free_path(folder: &Path, kind: &str) -> String {
    let numbered = (2..).map(|number| format!("schemas/{kind}-{number}.json"));
    let mut paths = std::iter::once(format!("schemas/{kind}.json")).chain(numbered);
    paths.find(|path| folder.join(path).symlink_metadata().is_err()).unwrap_or_default()
}
