//! Which file a new entry goes in. A database with a file for each entry keeps that form.

use std::collections::HashSet;
use std::sync::Arc;

use dossier_schema::{IdSource, Path, Piece, pieces, plain_text};
use serde_json::{Value, json};

use crate::entry_nodes::entry_nodes;
use crate::names::is_plain_path;
use crate::yaml::{json_indented_like, to_json_line};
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

pub(crate) fn with_stem(path: &str, stem: &str) -> String {
    let PathParts { folder, extension, .. } = split(path);
    format!("{folder}{stem}.{extension}")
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
        Some(file.id_of(only, self.model().shape(kind).id_key())).filter(|id| !id.is_empty())
    }

    fn is_named_after(file: &File, id: &str) -> bool {
        let folded = |name: &str| name.to_lowercase().replace(['-', ' '], "_");
        folded(split(file.path()).stem) == folded(&stem_for(id))
    }

    /// Whether the file is one entry's own: it has no list around the entry, or is named after it.
    pub fn is_for_one_entry(&self, file: &File) -> bool {
        if *file.id_source() == IdSource::FileName {
            return true;
        }
        if !file.is_bare() || file.is_table() {
            return false;
        }
        let is_bare = file.documents().all(|document| !document.is_list());
        self.only_id(file).is_some_and(|id| is_bare || Self::is_named_after(file, id))
    }

    /// The path that a file takes when its one entry gets a new id, if it is named after the old one.
    pub(crate) fn path_after_rename(&self, file: &File, new_id: &str) -> Option<String> {
        if *file.id_source() == IdSource::FileName {
            return Some(with_stem(file.path(), new_id));
        }
        let old_id = self.only_id(file).filter(|id| Self::is_named_after(file, id) && self.is_for_one_entry(file))?;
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
        let id_key = self.project.model().shape(self.kind).id_key();
        self.file_for_entry(&json!({ id_key: id }))
    }

    /// The same, for an entry whose fields may have a say.
    pub fn file_for_entry(&mut self, entry: &Value) -> String {
        let id = plain_text(&entry[self.project.model().shape(self.kind).id_key()]);
        self.declared_file(entry).or_else(|| self.own_file_for(&id)).unwrap_or_else(|| self.shared_file())
    }

    /// What the kind's `new_file` comes to, if the entry has the fields for it.
    pub fn declared_file(&self, entry: &Value) -> Option<String> {
        let own = self.project.own();
        let pattern = own.manifest.kinds.get(self.kind)?.new_file.as_ref()?;
        let mut path = String::new();
        for piece in pieces(pattern) {
            match piece {
                Piece::Text(text) => path += text,
                Piece::Placeholder(field, _) => {
                    let name = plain_text(Path::or_key(field).find(entry)?);
                    path += Some(&name).filter(|name| !name.is_empty() && !name.contains('/'))?;
                }
                Piece::Stray(_) => return None,
            }
        }
        (is_plain_path(&path) && own.kind_of(&path) == Some(self.kind)).then_some(path)
    }

    fn has_ids_as_names(&self) -> bool {
        self.project.own().declared.arrangements.get(self.kind).is_some_and(|it| it.id_source == IdSource::FileName)
    }

    fn own_file_for(&mut self, id: &str) -> Option<String> {
        let first = format!("{}/first.yaml", self.kind);
        let model = self.model_file.map(|file| file.path()).or(self.has_ids_as_names().then_some(&first))?;
        let PathParts { folder, extension, .. } = split(model);
        let own = self.project.own();
        let globs = own.declared.globs.iter().filter(|(kind, _)| kind == self.kind);
        let patterns = globs.map(|(_, glob)| glob.glob().glob().replace("**/", ""));
        let mut patterns = std::iter::once(format!("{folder}*.{extension}")).chain(patterns);
        let stem = if self.has_ids_as_names() { id.to_owned() } else { stem_for(id) };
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
        let mut value = if is_list { json!([entry]) } else { entry.clone() };
        if self.has_ids_as_names() {
            value.as_object_mut()?.shift_remove(self.project.model().shape(self.kind).id_key());
        }
        let text = if model.is_json() { json_like(model.text(), &value) } else { to_yaml(&value) };
        Some(text.replace('\n', model.line_break()))
    }
}

/// With the indent of `model`, or on one line if that is.
fn json_like(model: &str, value: &Value) -> String {
    let is_one_line = !model.trim().contains('\n');
    let text = if is_one_line { to_json_line(value) } else { json_indented_like(model, value) };
    text + "\n"
}
