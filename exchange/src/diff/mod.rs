//! What differs between two packs, entry by entry, in a designer's words.

mod entries;
mod files;
mod secrets;
mod text;
mod translations;
mod values;

use dossier_content::Project;
use dossier_schema::{Bundle, Pack};
use serde::Serialize;
use serde_json::Value;

use secrets::Secrets;
pub use text::remedy_for_lost;
pub use values::{changes_in_words, value_in_words};

/// One side of a comparison.
#[derive(Clone, Debug)]
pub struct Version {
    pub pack: Pack,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Project(Project),
    Bundle { main: Box<Bundle>, translated: Vec<Bundle> },
}

impl Version {
    /// `pack` is the project, checked.
    pub fn of_project(project: Project, pack: Pack) -> Self {
        Self { pack, source: Source::Project(project) }
    }

    /// `translated` are the same bundle in its other languages.
    pub fn of_bundle(main: Bundle, translated: Vec<Bundle>) -> Result<Self, dossier_schema::BundleError> {
        Ok(Self { pack: main.to_pack()?, source: Source::Bundle { main: Box::new(main), translated } })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diff {
    pub entries: Vec<EntryDiff>,
    /// The ids, aliases and upgrades that no longer lead to an entry. A saved game that holds one would break.
    pub removed: Vec<String>,
    /// The kinds whose entries are in another order, where the rules follow that order.
    pub reordered: Vec<String>,
    pub translations: Vec<TextChange>,
    /// Pictures and fonts.
    pub files: Vec<FileChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    Added,
    Changed,
    Renamed,
    Removed,
    /// It has errors on one side.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EntryDiff {
    pub kind: String,
    pub id: String,
    pub name: String,
    pub status: Status,
    pub old_id: Option<String>,
    pub changes: Vec<ValueChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ValueChange {
    pub path: String,
    /// Null where there was or is nothing.
    pub old: Value,
    pub new: Value,
    /// Such as `damage 6 → 7`.
    pub summary: String,
}

/// A translation as players get it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TextChange {
    pub language: String,
    /// The text's address, or the source of a generated sentence.
    pub key: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FileChange {
    pub file: String,
    pub status: Status,
}

/// Compares what a game would load, so scenarios, targets and notes do not count.
pub fn diff(before: &Version, after: &Version) -> Diff {
    compare(before, after, &Secrets::default())
}

/// The same without what the game hides from players, such as a hidden meter and all that moves it.
pub fn diff_for_players(before: &Version, after: &Version) -> Diff {
    compare(before, after, &Secrets::of([&before.pack, &after.pack]))
}

fn compare(before: &Version, after: &Version, secrets: &Secrets) -> Diff {
    let mut diff = Diff::default();
    let dropped_kinds = before.pack.model().kinds().iter().filter(|kind| after.pack.model().kind(&kind.name).is_none());
    for kind in after.pack.model().kinds().iter().chain(dropped_kinds).filter(|kind| kind.exported) {
        entries::KindDiff::new(&before.pack, &after.pack, kind, secrets).add_to(&mut diff);
    }
    diff.translations = translations::changes(before, after, &diff.entries);
    diff.translations.retain(|change| !secrets.holds_text(&change.key));
    diff.files = files::changes(&before.source, &after.source);
    diff
}

#[cfg(test)]
mod tests;
