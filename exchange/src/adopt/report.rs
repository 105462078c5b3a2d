//! What an adoption concluded, for people and for programs.

use dossier_schema::{IdSource, count_of, list_of};
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::{Adoption, FoundKind, shortest};

/// How many files are named for one reason. The manifest has them all.
const MOST_NAMED: usize = 6;

impl FoundKind {
    /// Such as `120 entries in pack/*.json`.
    pub fn headline(&self) -> String {
        let place = match self.declaration.files.as_slice() {
            [only] => only.clone(),
            _ => count_of(self.files, "file"),
        };
        format!("{} in {place}", count_of(self.entries, "entry"))
    }

    /// Each thing that was concluded, as a short phrase.
    pub fn conclusions(&self) -> Vec<String> {
        let own = &self.declaration;
        let mut found = Vec::new();
        found.push(match own.id_source() {
            IdSource::Field => format!("id: {}", own.id),
            IdSource::Key => "id: its key".to_owned(),
            IdSource::FileName => "id: the file's name".to_owned(),
            IdSource::Nested(path) => format!("id: {path}"),
        });
        found.extend(own.entries.as_ref().map(|key| format!("listed under: {key}")));
        let origin = if self.inferred_schema.is_some() { " (inferred)" } else { "" };
        found.push(format!("schema: {}{origin}", own.schema));
        if !own.references.is_empty() {
            let links: Vec<String> = own.references.iter().map(|(path, kind)| format!("{path} → {kind}")).collect();
            found.push(format!("references: {}", links.join(", ")));
        }
        found.extend(own.inherits.as_ref().map(|field| format!("inherits through: {field}")));
        found.extend(own.new_file.as_ref().map(|pattern| format!("new entries go to: {pattern}")));
        found.extend(own.translations.first().map(|first| match own.translations.len() {
            1 => format!("translations: {first}"),
            count => format!("translations: {first} and {} more", count - 1),
        }));
        for (key, cell) in &self.doubtful_columns {
            found.push(format!("read as text: {key}, for the comma in `{cell}`; a number is written as 1234.5"));
        }
        found.extend(own.face.as_ref().map(|_| "drawn as cards".to_owned()));
        found
    }
}

impl Adoption {
    /// What concerns no one kind, a sentence to each.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if !self.icons.is_empty() {
            let symbols: Vec<&str> = self.icons.keys().map(String::as_str).collect();
            remarks.push(format!("Text shows these as icons: {}", symbols.join(" ")));
        }
        let mut by_reason: IndexMap<&str, Vec<String>> = IndexMap::new();
        for left in &self.left_out {
            by_reason.entry(&left.reason).or_default().push(left.path.clone());
        }
        for (reason, mut paths) in by_reason {
            if paths.len() > MOST_NAMED {
                let more = paths.len() - MOST_NAMED + 1;
                paths.truncate(MOST_NAMED - 1);
                paths.push(format!("{more} more"));
            }
            remarks.push(format!("Left out {}: {reason}.", list_of(&paths, "and")));
        }
        remarks
    }

    pub fn to_text(&self) -> String {
        let mut lines = Vec::new();
        for kind in &self.kinds {
            lines.push(format!("{}: {}", kind.name, kind.headline()));
            lines.extend(kind.conclusions().iter().map(|conclusion| format!("  {conclusion}")));
        }
        lines.push(String::new());
        lines.extend(self.remarks());
        // A file's name may hold anything, and must not steer a terminal.
        lines.iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
    }

    pub fn to_json(&self) -> Value {
        let kind = |kind: &FoundKind| {
            json!({
                "name": kind.name,
                "entries": kind.entries,
                "files": kind.files,
                "schema_inferred": kind.inferred_schema.is_some(),
                "declaration": shortest(&kind.declaration),
            })
        };
        let kinds: Vec<Value> = self.kinds.iter().map(kind).collect();
        let left_out: Vec<Value> =
            self.left_out.iter().map(|left| json!({ "path": left.path, "reason": left.reason })).collect();
        json!({ "dir": self.folder.display().to_string(), "kinds": kinds, "icons": self.icons, "left_out": left_out })
    }
}
