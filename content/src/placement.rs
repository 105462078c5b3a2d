//! Which file a new entry goes in. A database with a file for each entry keeps that form.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};

use crate::contents::entry_nodes;
use crate::layer::is_plain_path;
use crate::{File, Project, to_yaml};

/// Where the new entries of one kind go, unless the user says otherwise.
pub struct Placement<'p> {
    project: &'p Project,
    kind: &'p str,
    /// One of the kind's files, if each of them holds one entry.
    model_file: Option<&'p Arc<File>>,
    /// In lower case, since some systems ignore case.
    taken: HashSet<String>,
}

struct PathParts<'p> {
    /// With its last slash.
    folder: &'p str,
    stem: &'p str,
    extension: &'p str,
}

fn split(path: &str) -> PathParts<'_> {
    let name_start = path.rfind('/').map_or(0, |slash| slash + 1);
    let (folder, name) = path.split_at(name_start);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    PathParts { folder, stem, extension }
}

/// An id may hold what a file's name cannot.
fn stem_for(id: &str) -> String {
    const LONGEST: usize = 60;
    let stem: String =
        id.chars().take(LONGEST).map(|c| if c.is_alphanumeric() || " -+".contains(c) { c } else { '_' }).collect();
    if is_plain_path(&stem) { stem } else { format!("{}_", stem.trim()) }
}

impl Project {
    pub fn placement<'p>(&'p self, kind: &'p str) -> Placement<'p> {
        let own = self.own();
        let files: Vec<&Arc<File>> = own.files().filter(|file| own.kind_of(file.path()) == Some(kind)).collect();
        let has_file_for_each = files.iter().all(|file| self.is_for_one_entry(file));
        Placement {
            project: self,
            kind,
            model_file: if has_file_for_each { files.last().copied() } else { None },
            taken: own.files().map(|file| file.path().to_lowercase()).collect(),
        }
    }

    /// The id of a file's entry, if it has just one.
    fn only_id<'f>(&self, file: &'f File) -> Option<&'f str> {
        let kind = self.own().kind_of(file.path())?;
        let mut entries = entry_nodes(file);
        let only = entries.next()?;
        if entries.next().is_some() {
            return None;
        }
        let (_, id) = only.pair(self.model().shape(kind).id_key())?;
        Some(id.as_str())
    }

    fn is_named_after(file: &File, id: &str) -> bool {
        let folded = |name: &str| name.to_lowercase().replace(['-', ' '], "_");
        folded(split(file.path()).stem) == folded(&stem_for(id))
    }

    /// Whether the file is one entry's own: it has no list around the entry, or is named after it.
    pub fn is_for_one_entry(&self, file: &File) -> bool {
        let is_bare = file.documents().all(|document| !document.is_list());
        self.only_id(file).is_some_and(|id| is_bare || Self::is_named_after(file, id))
    }

    /// The path that a file takes when its one entry gets a new id, if it is named after the old one.
    pub(crate) fn path_after_rename(&self, file: &File, new_id: &str) -> Option<String> {
        let old_id = self.only_id(file).filter(|id| Self::is_named_after(file, id))?;
        let PathParts { folder, stem: old_stem, extension } = split(file.path());
        let has_dashes = old_id.contains('_') && old_stem.contains('-') && !old_stem.contains('_');
        let stem = if has_dashes { stem_for(new_id).replace('_', "-") } else { stem_for(new_id) };
        let path = format!("{folder}{stem}.{extension}");
        let own = self.own();
        let kind = own.kind_of(file.path())?;
        // Files are read in order of name, so a name that passes another's would change the order of the entries.
        let mut others = own
            .files()
            .map(|other| other.path())
            .filter(|other| *other != file.path() && own.kind_of(other) == Some(kind));
        let passes_another = others.any(|other| (other < file.path()) != (other < path.as_str()));
        if passes_another && self.manifest().ruleset.follows_order_of(kind) {
            return None;
        }
        // A kind whose `files` name this very file would lose the entry.
        (own.kind_of(&path) == Some(kind)).then_some(path)
    }
}

impl Placement<'_> {
    /// The file for a new entry with this id. It is never given out twice, unless it takes many entries.
    pub fn file_for(&mut self, id: &str) -> String {
        self.own_file_for(id).unwrap_or_else(|| self.shared_file())
    }

    fn own_file_for(&mut self, id: &str) -> Option<String> {
        let PathParts { folder, extension, .. } = split(self.model_file?.path());
        let own = self.project.own();
        let globs = own.declared.globs.iter().filter(|(kind, _)| kind == self.kind);
        let patterns = globs.map(|(_, glob)| glob.glob().glob().replace("**/", ""));
        let mut patterns = std::iter::once(format!("{folder}*.{extension}")).chain(patterns);
        let stem = stem_for(id);
        let fits = |pattern: &String| {
            let path = pattern.replace('*', &stem);
            pattern.contains('*') && is_plain_path(&path) && own.kind_of(&path) == Some(self.kind)
        };
        let pattern = patterns.find(fits)?;
        let mut path = pattern.replace('*', &stem);
        let mut number = 1;
        while self.taken.contains(&path.to_lowercase()) {
            number += 1;
            path = pattern.replace('*', &format!("{stem}_{number}"));
        }
        self.taken.insert(path.to_lowercase());
        Some(path)
    }

    fn shared_file(&self) -> String {
        let own = self.project.own();
        let kind = self.kind;
        let Some((_, glob)) = own.declared.globs.iter().find(|(owner, _)| owner == kind) else {
            return format!("{kind}/{kind}.yaml");
        };
        let files = || own.files().filter(|file| own.kind_of(file.path()) == Some(kind));
        let last_list = files().filter(|file| !self.project.is_for_one_entry(file)).last();
        let made_up = glob.glob().glob().replace("**/", "").replace('*', kind);
        match last_list.or(files().last()) {
            Some(file) => file.path().to_owned(),
            None if is_plain_path(&made_up) => made_up,
            None => String::new(),
        }
    }

    /// The text of a new file that holds one entry, laid out as its neighbors are. `None` if they are lists of many.
    pub(crate) fn text_for(&self, path: &str, entry: &Value) -> Option<String> {
        let model = self.model_file.filter(|model| split(model.path()).extension == split(path).extension)?;
        let is_list = model.documents().any(|document| document.is_list());
        let value = if is_list { json!([entry]) } else { entry.clone() };
        let text = if model.is_json() { json_like(model.text(), &value)? } else { to_yaml(&value) };
        Some(text.replace('\n', model.line_break()))
    }
}

/// With the indent of `model`, or on one line if that is.
fn json_like(model: &str, value: &Value) -> Option<String> {
    let Some(line) = model.trim().lines().nth(1) else { return Some(crate::yaml::to_json_line(value) + "\n") };
    let indent = &line[..line.len() - line.trim_start().len()];
    let mut serializer = Serializer::with_formatter(Vec::new(), PrettyFormatter::with_indent(indent.as_bytes()));
    value.serialize(&mut serializer).ok()?;
    let text = String::from_utf8(serializer.into_inner()).ok()?;
    Some(text + "\n")
}
