//! Going through a pack's folders: which files are content, and a word about each that looks like it and is not read.

use std::sync::Arc;

use dossier_schema::{Code, MANIFEST_FILE, Model, Path, Severity, closest};
use globset::GlobSet;

use crate::entry_nodes::entry_nodes;
use crate::names::{ASSET_FOLDERS, RESERVED, is_content, is_dropping, is_output};
use crate::{Diagnostic, File, Layer, Origin, Place};

/// Extensions of files that people keep beside content, and that cannot be meant as entries.
const NEVER_CONTENT: [&str; 27] = [
    "md", "txt", "rst", "pdf", "html", "docx", "odt", "log", "png", "jpg", "jpeg", "webp", "gif", "svg", "psd", "ttf",
    "otf", "zip", "bak", "orig", "rej", "tmp", "swp", "db", "ini", "js", "ts",
];
const SHEETS: [&str; 5] = ["csv", "tsv", "xlsx", "xls", "ods"];

/// A file or folder directly inside a folder.
pub(crate) struct Child {
    /// From the pack's folder.
    pub path: String,
    pub is_folder: bool,
}

pub(crate) struct Walk<'s> {
    source: &'s Origin,
    ignored: GlobSet,
    unreadable: Vec<(String, std::io::Error)>,
    /// Files and folders that were passed over for the `#` that starts their names.
    marked_out: Vec<Child>,
}

impl<'s> Walk<'s> {
    pub(crate) fn of_all(source: &'s Origin) -> Self {
        Self { source, ignored: GlobSet::empty(), unreadable: Vec::new(), marked_out: Vec::new() }
    }

    /// What is directly inside `folder`.
    pub(crate) fn list(&mut self, folder: &str) -> Vec<Child> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let listed = match self.source.list(&prefix) {
            Ok(listed) => listed,
            Err(error) => {
                let shown = if folder.is_empty() { "." } else { folder };
                self.unreadable.push((shown.to_owned(), error));
                return Vec::new();
            }
        };
        let mut children = Vec::new();
        for entry in listed {
            let path = format!("{prefix}{}", entry.name);
            if self.ignored.is_match(&path) {
                continue;
            }
            let child = Child { path, is_folder: entry.is_folder };
            if !is_dropping(&entry.name) {
                children.push(child);
            } else if entry.name.starts_with('#') && !entry.name.ends_with('#') {
                // With a `#` at both ends it is an editor's own copy. With one, a person may have named it.
                self.marked_out.push(child);
            }
        }
        children
    }

    /// Every file under `folder`, at any depth.
    pub(crate) fn files(&mut self, folder: &str) -> Vec<String> {
        let mut files = Vec::new();
        for Child { path, is_folder } in self.list(folder) {
            if is_folder {
                files.extend(self.files(&path));
            } else {
                files.push(path);
            }
        }
        files
    }

    /// A folder that is none of ours may be huge or closed to us, so the search stops early and quietly.
    fn first_content(&self, folder: &str) -> Option<String> {
        let listed = Walk { ignored: self.ignored.clone(), ..Self::of_all(self.source) }.list(folder);
        // A pack inside this one answers for its own files.
        if listed.iter().any(|child| file_name(&child.path) == MANIFEST_FILE) {
            return None;
        }
        for Child { path, is_folder } in listed {
            if is_folder {
                if let Some(inner) = self.first_content(&path) {
                    return Some(inner);
                }
            } else if is_content(&path) && !self.is_written_by_us(&path) {
                return Some(path);
            }
        }
        None
    }

    fn is_written_by_us(&self, path: &str) -> bool {
        path.ends_with(".schema.json") || self.source.read(path).is_ok_and(|bytes| is_report(&bytes))
    }
}

/// A shell makes a report's file, empty, before the command that fills it starts.
fn is_report(bytes: &[u8]) -> bool {
    let start: Vec<u8> = bytes.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).take(100).collect();
    let is_sarif = start.starts_with(br#"{"$schema":"#) && start.windows(5).any(|word| word == b"sarif");
    start.is_empty() || start.starts_with(br#"{"format":1,"#) || is_sarif
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

/// One reading of a layer's folders.
struct Search<'s> {
    layer: &'s Layer,
    model: &'s Model,
    walk: Walk<'s>,
    found: Found,
}

#[derive(Default)]
pub(crate) struct Found {
    pub content: Vec<String>,
    pub assets: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether entries may exist that could not be seen.
    pub has_gaps: bool,
}

pub(crate) fn find_files(layer: &Layer, model: &Model, ignored: GlobSet) -> Found {
    let walk = Walk { ignored, ..Walk::of_all(&layer.source) };
    let mut search = Search { layer, model, walk, found: Found::default() };
    for Child { path, is_folder } in search.walk.list("") {
        if is_folder {
            search.top_folder(&path);
        } else {
            search.top_file(path);
        }
    }
    search.check_globs();
    search.report_what_the_walk_left();
    search.found
}

impl Search<'_> {
    fn report(&mut self, code: Code, path: &str, message: impl Into<String>, help: impl Into<String>) {
        let place = Place::new(&Arc::new(File::unread(&self.layer.prefix, path)), 0..0);
        self.found.diagnostics.push(Diagnostic::new(code, place, message, help));
    }

    fn stray(&mut self, path: &str, why: &str, remedy: &str) {
        let help = format!("{remedy}, or list it under `ignore` in {MANIFEST_FILE}");
        self.report(Code::StrayFile, path, format!("{why}, so it is not read"), help);
    }

    /// A sheet may well be one that was exported, so it is named without failing any run.
    fn sheet(&mut self, path: &str, command: &str) {
        self.stray(path, "this is a spreadsheet", &format!("take its edits in with `dossier {command} import`"));
        if let Some(last) = self.found.diagnostics.last_mut() {
            last.severity = Severity::Info;
        }
    }

    fn kinds(&self) -> impl Iterator<Item = &String> {
        self.model.kinds().iter().map(|kind| &kind.name)
    }

    /// Whether a kind's glob would take this file, if it were YAML or JSON.
    fn has_glob_for(&self, path: &str) -> bool {
        self.layer.declared.globs.iter().any(|(_, glob)| glob.is_match(path))
    }

    fn holds_entries(&self, path: &str) -> bool {
        let Ok(bytes) = self.layer.source.read(path) else { return false };
        if is_report(&bytes) || is_output(path, &bytes) || self.layer.is_schema_source(path) {
            return false;
        }
        let file = File::from_bytes("", path, Ok(bytes));
        let is_entry = |node: crate::yaml::Node<'_>| {
            let has_id = self.model.kinds().iter().any(|kind| node.pair(&kind.keys.id).is_some());
            has_id && node.pair("$schema").is_none()
        };
        !file.hidden_ids.is_empty() || entry_nodes(&file).any(is_entry)
    }

    /// Whether it holds a kind's entries, or their translations.
    fn is_read(&self, path: &str) -> bool {
        let kind = self.layer.kind_of(path).or_else(|| self.layer.kind_translated_in(path));
        kind.is_some_and(|kind| self.model.kind(kind).is_some())
    }

    fn top_file(&mut self, name: String) {
        if self.is_read(&name) {
            self.found.content.push(name);
            return;
        }
        if !is_content(&name) {
            self.check_format(&name);
            return;
        }
        if name == MANIFEST_FILE || self.layer.is_schema_source(&name) || name.ends_with(".schema.json") {
            return;
        }
        let stem = name.split('.').next().unwrap_or(&name);
        let remedy = match closest(stem, self.kinds()) {
            Some(kind) if !self.walk.is_written_by_us(&name) => format!("move it into `{kind}/`"),
            None if self.holds_entries(&name) => "move it into its kind's folder".to_owned(),
            _ => return,
        };
        self.stray(&name, "this file is outside every kind's folder", &remedy);
    }

    /// A file that a kind's glob names, and that is in a format which cannot be read, leaves a hole in the pack.
    fn check_format(&mut self, path: &str) {
        let names_its_type = |glob: &str| extension(glob) == extension(path) && !extension(path).is_empty();
        let mut globs = self.layer.declared.globs.iter();
        if globs.any(|(_, glob)| glob.is_match(path) && names_its_type(glob.glob().glob())) {
            let help = "keep entries in YAML, JSON, CSV or TSV; a workbook's rows can be imported";
            self.report(Code::UnreadableFile, path, "`files` names this file, and it cannot be read as entries", help);
            self.found.has_gaps = true;
        }
    }

    fn top_folder(&mut self, name: &str) {
        let globs = self.layer.declared.globs.iter().chain(&self.layer.declared.translation_globs);
        let mut first_steps = globs.filter_map(|(_, glob)| Some(glob.glob().glob().split_once('/')?.0));
        let is_named = self.model.kind(name).is_some() || first_steps.clone().any(|first| first == name);
        let is_wild = first_steps.any(|first| first.contains(['*', '?', '[', '{'])) && !RESERVED.contains(&name);
        if ASSET_FOLDERS.contains(&name) {
            for path in self.walk.files(name) {
                if self.is_read(&path) {
                    self.found.content.push(path);
                    continue;
                }
                self.check_asset(&path);
                self.found.assets.push(path);
            }
        } else if is_named || is_wild {
            for path in self.walk.files(name) {
                if self.is_read(&path) {
                    self.found.content.push(path);
                } else if is_named {
                    self.check_unread(&path);
                }
            }
        } else if !RESERVED.contains(&name) {
            self.check_unknown_folder(name);
        }
    }

    /// Whether it is under a kind's own folder, or under the fixed start of one of its globs.
    fn is_beside_content(&self, path: &str) -> bool {
        let globs = &self.layer.declared.globs;
        let top = path.split('/').next().unwrap_or_default();
        let starts_it = |glob: &str| {
            let fixed = glob.split(['*', '?', '[', '{']).next().unwrap_or(glob);
            fixed.rsplit_once('/').is_some_and(|(folder, _)| path.starts_with(&format!("{folder}/")))
        };
        let has_own_folder = self.model.kind(top).is_some() && globs.iter().all(|(kind, _)| kind != top);
        has_own_folder || globs.iter().any(|(_, glob)| starts_it(glob.glob().glob()))
    }

    /// A file in a kind's folder.
    fn check_unread(&mut self, path: &str) {
        let extension = extension(path);
        let name = file_name(path).to_lowercase();
        let is_from_notepad = name.strip_suffix(".txt").is_some_and(is_content);
        let is_about_the_folder = ["readme", "license", "licence", "copying"].contains(&name.as_str());
        let is_harmless = is_about_the_folder || NEVER_CONTENT.contains(&extension.as_str());
        // A database that is adopted where it lies has other files around its own.
        if !self.is_beside_content(path) {
            return;
        }
        if is_content(path) {
            if self.holds_entries(path) {
                self.stray(path, "no kind's `files` match this file", "add a pattern for it to `files`");
            }
        } else if self.has_glob_for(path) && SHEETS.contains(&extension.as_str()) {
            self.check_format(path);
        } else if SHEETS.contains(&extension.as_str()) {
            self.sheet(path, "sheet");
        } else if extension == "unsaved" {
            let why = "this is the other version of a file whose save was cut short";
            self.stray(path, why, "take what you need, and delete it");
        } else if is_from_notepad || !is_harmless {
            self.stray(path, "this file's name does not end in `.yaml` or `.json`", "rename it");
        }
    }

    fn check_asset(&mut self, path: &str) {
        let Some(name) = path.strip_prefix("locales/") else { return };
        let extension = extension(path);
        let is_read = name.strip_suffix(".po").is_some_and(dossier_schema::is_language_code);
        let is_from_notepad = name.to_lowercase().ends_with(".po.txt");
        let is_template_or_compiled = ["pot", "mo"].contains(&extension.as_str());
        let is_harmless = is_read || is_template_or_compiled || NEVER_CONTENT.contains(&extension.as_str());
        if SHEETS.contains(&extension.as_str()) {
            self.sheet(path, "strings");
        } else if is_from_notepad || !is_harmless {
            let remedy = "name it after its language, as in `locales/fr.po`";
            self.stray(path, "this is not a language's PO file directly under `locales/`", remedy);
        }
    }

    fn check_unknown_folder(&mut self, name: &str) {
        let near = closest(name, self.kinds()).cloned();
        let declared = &self.layer.declared;
        let holds_schemas = declared.schema_files.iter().any(|path| path.split('/').next() == Some(name));
        // A database that is adopted where it lies has folders of its own.
        if holds_schemas || !declared.globs.is_empty() && near.is_none() {
            return;
        }
        let Some(file) = self.walk.first_content(name) else { return };
        let message = format!("the folder `{name}` names no kind, so its files are not read");
        let rename = near.as_ref().map_or("name it after a kind".into(), |near| format!("rename it to `{near}`"));
        let help = format!("{rename}, or list it under `ignore` in {MANIFEST_FILE}");
        if declared.globs.is_empty() {
            self.found.has_gaps |= near.is_some();
            self.report(Code::UnknownKind, &file, message, help);
        } else {
            self.report(Code::StrayFile, &file, message, help);
        }
    }

    fn check_globs(&mut self) {
        for (kind, glob) in &self.layer.declared.globs {
            let is_told = self.found.diagnostics.iter().any(|found| glob.is_match(found.place.file.path()));
            if !is_told && self.found.content.iter().all(|path| !glob.is_match(path)) {
                let place = self.layer.manifest_place(&Path::of("kinds").key(kind).key("files"));
                let message = format!("no file matches `{}`", glob.glob());
                let help = "give a path from the pack's folder";
                self.found.diagnostics.push(Diagnostic::new(Code::StrayFile, place, message, help));
            }
        }
    }

    fn report_what_the_walk_left(&mut self) {
        for Child { path, is_folder } in std::mem::take(&mut self.walk.marked_out) {
            let looks_like_content = is_content(&path) && !path.starts_with("assets/");
            if looks_like_content || is_folder && self.walk.first_content(&path).is_some() {
                self.stray(&path, "this name starts with `#`", "rename it");
            }
        }
        for (folder, error) in std::mem::take(&mut self.walk.unreadable) {
            let help = format!("make it readable, or list it under `ignore` in {MANIFEST_FILE}");
            self.report(Code::UnreadableFile, &folder, format!("cannot read this folder: {error}"), help);
            self.found.has_gaps = true;
        }
    }
}
