//! Makes a pack of a card database where it lies.
//!
//! Everything here is a guess from names and values. A guess is only ever written down, in a manifest that people can
//! read and correct, and a doubtful one is left out, since it would make errors that are not true.

mod data;
mod face;
mod figures;
mod grouping;
mod icons;
mod identity;
mod infer;
mod matching;
mod naming;
mod references;
mod report;
mod scan;
#[cfg(test)]
mod tests;
mod translations;

use std::path::{Path, PathBuf};

use dossier_content::{SaveError, to_yaml, write_together};
use dossier_schema::{Id, KindDeclaration, MANIFEST_FILE, PACK_FORMAT, snake_case};
use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use matching::Schemas;
use scan::Scan;

type Object = Map<String, Value>;

/// More than this, and the folder is no card database.
const MOST_KINDS: usize = 200;

/// Why a folder cannot be adopted.
#[derive(Debug, thiserror::Error)]
pub enum AdoptError {
    #[error("{0} is not a folder; give the folder that holds the database")]
    NoFolder(String),
    #[error("{0} is a pack already; to adopt it afresh, remove its {MANIFEST_FILE}")]
    AlreadyAPack(String),
    #[error("{0} has more than {1}; give the folder that holds just the database")]
    TooLarge(String, String),
    #[error("{folder} has no entries in JSON, YAML, CSV or TSV{why}; give the folder that holds them")]
    Nothing { folder: String, why: String },
    #[error(transparent)]
    Save(#[from] SaveError),
}

/// A kind that was found.
#[derive(Clone, Debug)]
pub struct FoundKind {
    pub name: String,
    pub declaration: KindDeclaration,
    pub entries: usize,
    pub files: usize,
    /// The schema to write, if the database has none for it.
    pub inferred_schema: Option<Value>,
    /// The columns that are read as text only for their commas, each with such a cell.
    pub doubtful_columns: Vec<(String, String)>,
}

/// Files that will not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub path: String,
    pub reason: String,
}

/// What was concluded about a folder. Nothing is written until [`Adoption::write`].
#[derive(Clone, Debug)]
pub struct Adoption {
    pub folder: PathBuf,
    /// The cards first, and then the largest.
    pub kinds: Vec<FoundKind>,
    pub left_out: Vec<LeftOut>,
    icons: IndexMap<String, Value>,
}

/// A kind while it is being worked out.
struct Draft {
    name: String,
    declaration: KindDeclaration,
    /// The deepest folder that holds all of its files.
    home: String,
    paths: Vec<String>,
    /// A table's headings.
    columns: Vec<String>,
    entries: Vec<Found>,
}

/// One entry of a draft.
struct Found {
    id: String,
    /// An index into the draft's `paths`.
    file: usize,
    fields: Object,
}

impl Draft {
    fn values<'d>(&'d self, key: &'d str) -> impl Iterator<Item = &'d Value> {
        self.entries.iter().filter_map(move |entry| entry.fields.get(key)).filter(|value| !value.is_null())
    }

    fn records(&self) -> Vec<&Object> {
        self.entries.iter().map(|entry| &entry.fields).collect()
    }
}

impl Adoption {
    /// Whether it is a folder that is neither a pack nor a part of one.
    pub fn could_suit(folder: &Path) -> bool {
        let whole = std::path::absolute(folder).unwrap_or_default();
        folder.is_dir() && whole.ancestors().all(|around| !around.join(MANIFEST_FILE).exists())
    }

    /// Reads a folder. It changes nothing there, but to finish or undo a write that was cut off.
    pub fn study(folder: &Path) -> Result<Self, AdoptError> {
        let shown = folder.display().to_string();
        if !folder.is_dir() {
            return Err(AdoptError::NoFolder(shown));
        }
        dossier_content::recover(folder)?;
        if folder.join(MANIFEST_FILE).symlink_metadata().is_ok() {
            return Err(AdoptError::AlreadyAPack(shown));
        }
        let Scan { files, schemas, mut left_out } = scan::scan(folder)?;
        let (originals, translated) = translations::set_aside(files);
        let mut drafts = Vec::new();
        for group in grouping::groups(originals) {
            match identity::identify(group) {
                Ok(draft) => drafts.push(draft),
                Err(refused) => left_out.extend(refused),
            }
        }
        if drafts.is_empty() {
            let why = left_out.first().map(|first| format!(" ({}: {})", first.path, first.reason));
            return Err(AdoptError::Nothing { folder: shown, why: why.unwrap_or_default() });
        }
        if drafts.len() > MOST_KINDS {
            return Err(AdoptError::TooLarge(shown, format!("{MOST_KINDS} kinds of entry")));
        }

        naming::name_kinds(&mut drafts);
        left_out.extend(translations::attach(&mut drafts, &translated));
        references::link(&mut drafts);
        face::map_faces(&mut drafts, folder);
        let icons = icons::icons_in(&drafts);

        drafts.sort_by_key(|draft| {
            (draft.name != "cards", draft.declaration.face.is_none(), std::cmp::Reverse(draft.entries.len()))
        });
        let kinds = Schemas::new(schemas).settle(&drafts, folder);
        left_out.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(Self { folder: folder.to_owned(), kinds, left_out, icons })
    }

    fn manifest(&self) -> Value {
        let whole = std::path::absolute(&self.folder).unwrap_or_default();
        let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let id = Some(snake_case(&name)).filter(|id| Id::is_valid(id)).unwrap_or_else(|| "cards".to_owned());
        let name = if name.is_empty() { id.clone() } else { name };
        let kinds: Object = self.kinds.iter().map(|kind| (kind.name.clone(), shortest(&kind.declaration))).collect();
        let mut manifest = json!({ "format": PACK_FORMAT, "id": id, "name": name, "version": "0.1.0", "ruleset": "custom", "kinds": kinds });
        if !self.icons.is_empty() {
            manifest["icons"] = json!(self.icons);
        }
        if !self.left_out.is_empty() {
            // A name with no slash would match in every folder.
            let pattern = |path: &str| if path.contains('/') { path.to_owned() } else { format!("/{path}") };
            manifest["ignore"] = self.left_out.iter().map(|left| pattern(&globset::escape(&left.path))).collect();
        }
        manifest
    }

    /// The files that [`Adoption::write`] makes, each with its text. The manifest is the last.
    pub fn files(&self) -> Vec<(String, String)> {
        let mut files = Vec::new();
        for kind in &self.kinds {
            if let Some(schema) = &kind.inferred_schema {
                files.push((kind.declaration.schema.clone(), format!("{schema:#}\n")));
            }
        }
        files.push((MANIFEST_FILE.to_owned(), to_yaml(&self.manifest())));
        files
    }

    /// Writes all of the files or none, and never over one that is there.
    pub fn write(&self) -> Result<(), AdoptError> {
        let files = self.files();
        if files.iter().any(|(path, _)| self.folder.join(path).symlink_metadata().is_ok()) {
            return Err(AdoptError::AlreadyAPack(self.folder.display().to_string()));
        }
        let changes: Vec<_> =
            files.iter().map(|(path, text)| (path.as_str(), Some(text.clone().into_bytes()))).collect();
        Ok(write_together(&self.folder, &changes)?)
    }
}

/// A declaration without what goes without saying.
fn shortest(declaration: &KindDeclaration) -> Value {
    fn prune(fields: &mut Object) {
        for inner in fields.values_mut().filter_map(Value::as_object_mut) {
            prune(inner);
        }
        fields.retain(|_, value| !value.is_null() && *value != json!([]) && *value != json!({}));
    }
    let Ok(Value::Object(mut fields)) = serde_json::to_value(declaration) else { return Value::Null };
    prune(&mut fields);
    fields.retain(|key, value| !(matches!(key.as_str(), "id" | "name") && *value == *key.as_str()));
    for key in ["files", "translations"] {
        if let Some(globs) = fields.get_mut(key)
            && let Some([only]) = globs.as_array().map(Vec::as_slice)
        {
            *globs = only.clone();
        }
    }
    Value::Object(fields)
}

/// Whether `part` is at least this many hundredths of `whole`, which must not be nothing.
fn is_share(part: usize, whole: usize, percent: usize) -> bool {
    whole > 0 && part * 100 >= whole * percent
}

/// A value that could be an id: one line of text, or a whole number.
fn as_id(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() && !text.contains('\n') => Some(text.clone()),
        Value::Number(number) if !number.is_f64() => Some(number.to_string()),
        _ => None,
    }
}

/// Each key of some records, in order, with how many have it.
fn key_counts<'r>(records: &[&'r Object]) -> IndexMap<&'r str, usize> {
    let mut counts = IndexMap::new();
    for key in records.iter().flat_map(|record| record.keys()) {
        *counts.entry(key.as_str()).or_default() += 1;
    }
    counts
}

/// The key that reads as the earliest of `names`, however it is spelled: `Unique ID` and `uniqueId` are `unique_id`.
fn key_named<'k>(keys: impl IntoIterator<Item = &'k str>, names: &[&str]) -> Option<&'k str> {
    let rank = |key: &'k str| {
        let word = snake_case(key);
        Some((names.iter().position(|name| *name == word)?, key))
    };
    keys.into_iter().filter_map(rank).min().map(|(_, key)| key)
}
