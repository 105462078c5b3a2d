//! One pack's own files, without its parents'.

use std::collections::BTreeMap;
use std::sync::Arc;

use dossier_schema::{Code, MANIFEST_FILE, Manifest, Model, PACK_FORMAT, Path, Ruleset, closest};
use globset::{GlobBuilder, GlobSet};
use rayon::prelude::*;
use serde_json::Value;

use crate::assets::{ASSET_FOLDERS, Assets};
use crate::kinds::Declared;
use crate::{Diagnostic, File, OpenError, Origin, Place, Site};

/// Top-level folders that are not kinds.
pub(crate) const RESERVED: [&str; 4] = ["assets", "locales", "schemas", "dist"];

#[derive(Clone, Debug)]
pub struct Layer {
    pub origin: Origin,
    /// What can be read of `pack.yaml`, with stand-ins for the rest.
    pub manifest: Manifest,
    /// Leads from the open pack to this one.
    pub(crate) prefix: String,
    /// `pack.yaml` and every content file.
    pub(crate) files: BTreeMap<String, Arc<File>>,
    pub(crate) assets: Assets,
    pub(crate) declared: Declared,
    /// Whether this release can read more of it than its manifest.
    is_readable: bool,
    /// Where files are read from: the origin, once fetched.
    pub(crate) source: Origin,
    /// Faults in how the folder is laid out.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether entries may exist that could not be seen, so that an unknown id proves nothing.
    pub(crate) has_gaps: bool,
}

pub(crate) fn is_content(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// A name that was surely meant to be content's, such as Notepad's `cards.yaml.txt`.
fn is_misnamed(path: &str) -> bool {
    let path = path.to_lowercase();
    path.strip_suffix(".txt").is_some_and(is_content)
        || path
            .rsplit_once('.')
            .is_some_and(|(_, extension)| extension != "xml" && closest(extension, ["yaml", "json"]).is_some())
}

/// What `export` and `schema` write, wherever they are told to.
fn is_generated(path: &str) -> bool {
    path.ends_with("/bundle.json") || path.ends_with(".schema.json")
}

/// Hidden files, and what editors and archivers leave behind.
pub(crate) fn is_dropping(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}

/// Whether a new file may have this path: it stays inside the pack, and will be read back.
pub(crate) fn is_plain_path(path: &str) -> bool {
    let is_odd = |c: char| c.is_control() || r#"\:*?"<>|"#.contains(c);
    // Windows keeps these for devices, whatever the extension.
    let is_device = |name: &str| {
        matches!(
            name.split('.').next().unwrap_or(name).to_ascii_lowercase().as_bytes(),
            b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
        )
    };
    path.split('/').all(|name| {
        !name.is_empty()
            && !is_dropping(name)
            && !name.contains(is_odd)
            && !name.ends_with(['.', ' '])
            && !is_device(name)
    })
}

/// A file whose bytes are unchanged since `earlier` is not parsed again.
fn load(prefix: &str, path: &str, bytes: std::io::Result<Vec<u8>>, earlier: Option<&Layer>) -> (String, Arc<File>) {
    let same = |file: &&Arc<File>| file.is_fully_read() && bytes.as_ref().is_ok_and(|bytes| *bytes == file.bytes());
    let known = earlier
        .filter(|earlier| earlier.prefix == prefix)
        .and_then(|earlier| earlier.files.get(path))
        .filter(same)
        .cloned();
    (path.to_owned(), known.unwrap_or_else(|| Arc::new(File::from_bytes(prefix, path, bytes))))
}

impl Layer {
    /// Reads only `pack.yaml` and the schemas that it names: which files are content depends on the parents too.
    pub(crate) fn open(origin: Origin, prefix: String, earlier: Option<&Self>) -> Result<Self, OpenError> {
        let source = origin.fetched()?;
        let bytes = source.read(MANIFEST_FILE);
        if let Some(error) = bytes.as_ref().err().filter(|error| error.kind() != std::io::ErrorKind::FileTooLarge) {
            return Err(OpenError(format!("cannot read {MANIFEST_FILE} in {origin}: {error}; check the path")));
        }
        let mut layer = Self {
            origin,
            manifest: Manifest::placeholder(Ruleset::default()),
            files: BTreeMap::from([load(&prefix, MANIFEST_FILE, bytes, earlier)]),
            prefix,
            assets: Assets::default(),
            declared: Declared::default(),
            is_readable: false,
            source,
            diagnostics: Vec::new(),
            has_gaps: false,
        };
        layer.read_manifest();
        Ok(layer)
    }

    pub(crate) fn read_content(&mut self, model: &Model, earlier: Option<&Self>) {
        if !self.is_readable {
            return;
        }
        let (source, prefix) = (self.source.clone(), self.prefix.clone());
        let paths = self.find_content(&source, model);
        self.files.par_extend(paths.par_iter().map(|path| load(&prefix, path, source.read(path), earlier)));
        earlier.into_iter().for_each(|earlier| self.assets.follow(&earlier.assets, &source));
        self.has_gaps |= self.files.values().any(|file| !file.is_fully_read() && file.text().is_empty());
    }

    pub fn manifest_file(&self) -> &Arc<File> {
        &self.files[MANIFEST_FILE]
    }

    /// `pack.yaml` as a place to read and point at, unless it is empty or does not parse.
    pub fn manifest_site(&self) -> Option<Site> {
        let file = self.manifest_file();
        file.documents().find(|document| !document.is_null()).map(|document| Site::new(file, document))
    }

    /// The place of a value in `pack.yaml`, or of the nearest thing around it.
    pub(crate) fn manifest_place(&self, path: &Path) -> Place {
        self.manifest_site().map_or_else(|| Place::new(self.manifest_file(), 0..0), |site| site.find(path).value)
    }

    /// `pack.yaml` and every content file, in path order.
    pub fn files(&self) -> impl Iterator<Item = &Arc<File>> {
        self.files.values()
    }

    pub fn file(&self, path: &str) -> Option<&Arc<File>> {
        self.files.get(path)
    }

    /// Takes each field that is valid.
    pub(crate) fn read_manifest(&mut self) {
        let model = Ruleset::Custom.model();
        let written = self.manifest_site().map(|site| site.value(model.manifest_shape())).unwrap_or_default();
        self.manifest = Manifest::placeholder(Ruleset::default());
        self.has_gaps = !written.is_object();
        for (key, value) in written.as_object().into_iter().flatten() {
            let mut candidate = serde_json::to_value(&self.manifest).unwrap_or_default();
            candidate[key] = value.clone();
            match model.parse_manifest(candidate) {
                Ok(manifest) => self.manifest = manifest,
                Err(_) => self.has_gaps |= closest(key, ["extends", "kinds"]).is_some(),
            }
        }
        if self.manifest.format > PACK_FORMAT {
            let message = format!(
                "this pack is in format {}, and this release reads up to format {PACK_FORMAT}",
                self.manifest.format
            );
            self.diagnostics.push(Diagnostic::new(
                Code::UnsupportedFormat,
                self.manifest_place(&Path::of("format")),
                message,
                "update Dossier",
            ));
        }
        let knows_ruleset = written
            .get("ruleset")
            .and_then(Value::as_str)
            .is_none_or(|name| Ruleset::from_name(&name.to_lowercase()).is_some());
        self.has_gaps |= !knows_ruleset;
        self.is_readable = self.manifest.format <= PACK_FORMAT && knows_ruleset;
        self.read_declarations();
    }

    fn ignored(&mut self) -> GlobSet {
        let mut globs = GlobSet::builder();
        for (index, pattern) in self.manifest.ignore.iter().enumerate() {
            // As in .gitignore, a pattern with no slash inside matches at any depth.
            let trimmed = pattern.trim_start_matches("./").trim_end_matches('/');
            let anchored = if trimmed.contains('/') {
                trimmed.trim_start_matches('/').to_owned()
            } else {
                format!("**/{trimmed}")
            };
            match GlobBuilder::new(&anchored).literal_separator(true).build() {
                Ok(glob) => drop(globs.add(glob)),
                Err(error) => {
                    let (place, message) = (
                        self.manifest_place(&Path::of("ignore").index(index)),
                        format!("this is not a glob: {}", error.kind()),
                    );
                    self.diagnostics.push(Diagnostic::new(
                        Code::InvalidValue,
                        place,
                        message,
                        "write a name, or a pattern such as `drafts/*.yaml`",
                    ));
                }
            }
        }
        globs.build().unwrap_or_default()
    }

    /// The paths of the content files. Assets are noted on the way.
    fn find_content(&mut self, source: &Origin, model: &Model) -> Vec<String> {
        let mut walk = Walk { source, ignored: self.ignored(), unreadable: Vec::new() };
        let mut content = Vec::new();
        let patterns: Vec<String> = self.declared.globs.iter().map(|(_, glob)| glob.glob().glob().to_owned()).collect();
        let may_match_in = |folder: &str| {
            patterns.iter().filter_map(|pattern| pattern.split_once('/')).any(|(first, _)| {
                first == folder || first.contains(['*', '?', '[', '{']) && !RESERVED.contains(&folder)
            })
        };
        for (name, is_folder) in walk.list("") {
            if !is_folder && self.kind_of(&name).is_some() {
                content.push(name);
            } else if !is_folder {
                self.check_stray(&name, model);
            } else if ASSET_FOLDERS.contains(&name.as_str()) {
                self.assets.note(source, walk.files(&name));
            } else if model.kind(&name).is_some() || may_match_in(&name) {
                let (read, unread): (Vec<_>, Vec<_>) = walk
                    .files(&name)
                    .into_iter()
                    .partition(|path| self.kind_of(path).is_some_and(|kind| model.kind(kind).is_some()));
                content.extend(read);
                for path in unread.iter().filter(|path| !is_content(path) && is_misnamed(path)) {
                    self.report(
                        Code::StrayFile,
                        path,
                        "this file's name does not end in `.yaml`, so it is not read".into(),
                        "rename it".into(),
                    );
                }
            } else if !patterns.is_empty()
                || self.declared.schema_files.iter().any(|path| path.split('/').next() == Some(&name))
            {
                // A database that is adopted where it lies has folders of its own.
            } else if let Some(file) = (!RESERVED.contains(&name.as_str())).then(|| walk.first_content(&name)).flatten()
            {
                let near = closest(&name, model.kinds().iter().map(|kind| &kind.name));
                self.has_gaps |= near.is_some();
                let rename = near.map_or("name it after a kind".into(), |near| format!("rename it to `{near}`"));
                let help = format!("{rename}, or list it under `ignore` in {MANIFEST_FILE}");
                self.report(
                    Code::UnknownKind,
                    &file,
                    format!("the folder `{name}` names no kind, so its files are not read"),
                    help,
                );
            }
        }
        for (kind, glob) in
            self.declared.globs.iter().filter(|(_, glob)| content.iter().all(|path| !glob.is_match(path)))
        {
            let (place, message) = (
                self.manifest_place(&Path::of("kinds").key(kind).key("files")),
                format!("no YAML or JSON file matches `{}`", glob.glob()),
            );
            self.diagnostics.push(Diagnostic::new(
                Code::StrayFile,
                place,
                message,
                "give a path from the pack's folder",
            ));
        }
        for (folder, error) in walk.unreadable {
            let help = format!("check its permissions, or list it under `ignore` in {MANIFEST_FILE}");
            self.report(Code::UnreadableFile, &folder, format!("cannot read this folder: {error}"), help);
            self.has_gaps = true;
        }
        content
    }

    fn check_stray(&mut self, name: &str, model: &Model) {
        let stem = name.split('.').next().unwrap_or(name);
        if let Some(kind) = closest(stem, model.kinds().iter().map(|kind| &kind.name))
            .filter(|_| is_content(name) && !self.is_schema_source(name) && name != MANIFEST_FILE)
        {
            self.report(
                Code::StrayFile,
                name,
                "this file is outside every kind's folder, so it is not read".into(),
                format!("move it into `{kind}/`"),
            );
        }
    }

    fn report(&mut self, code: Code, path: &str, message: String, help: String) {
        let place = Place::new(&Arc::new(File::unread(&self.prefix, path)), 0..0);
        self.diagnostics.push(Diagnostic::new(code, place, message, help));
    }
}

pub(crate) struct Walk<'s> {
    pub source: &'s Origin,
    pub ignored: GlobSet,
    pub unreadable: Vec<(String, std::io::Error)>,
}

impl Walk<'_> {
    /// The paths directly inside `folder`, each with whether it is a folder.
    pub(crate) fn list(&mut self, folder: &str) -> Vec<(String, bool)> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let listed = self.source.list(&prefix).unwrap_or_else(|error| {
            self.unreadable.push((if folder.is_empty() { "." } else { folder }.to_owned(), error));
            Vec::new()
        });
        let visible = listed.into_iter().filter(|entry| !is_dropping(&entry.name));
        visible
            .map(|entry| (format!("{prefix}{}", entry.name), entry.is_folder))
            .filter(|(path, _)| !self.ignored.is_match(path))
            .collect()
    }

    pub(crate) fn files(&mut self, folder: &str) -> Vec<String> {
        self.list(folder)
            .into_iter()
            .flat_map(|(path, is_folder)| if is_folder { self.files(&path) } else { vec![path] })
            .collect()
    }

    /// A folder that is none of ours may be huge or closed to us, so the search stops early and quietly.
    fn first_content(&mut self, folder: &str) -> Option<String> {
        let known_faults = self.unreadable.len();
        let listed = self.list(folder);
        self.unreadable.truncate(known_faults);
        listed.into_iter().find_map(|(path, is_folder)| {
            if is_folder {
                self.first_content(&path)
            } else {
                (is_content(&path) && !is_generated(&path)).then_some(path)
            }
        })
    }
}
