//! One pack's own files, without its parents'.

use std::collections::BTreeMap;
use std::sync::Arc;

use dossier_schema::{Code, MANIFEST_FILE, Manifest, Model, PACK_FORMAT, Path, Ruleset, closest};
use globset::{GlobBuilder, GlobSet};
use rayon::prelude::*;
use serde_json::Value;

use crate::arrangement::Arrangement;
use crate::assets::Assets;
use crate::kinds::Declared;
use crate::outputs::is_output;
use crate::walk::find_files;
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
    let Some((_, extension)) = name.rsplit_once('.') else { return false };
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Hidden files, and what editors and archivers leave behind.
pub(crate) fn is_dropping(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}

/// Whether a new file may have this path: it stays inside the pack, and will be read back.
pub(crate) fn is_plain_path(path: &str) -> bool {
    path.split('/').all(is_plain_name)
}

fn is_plain_name(name: &str) -> bool {
    let is_odd = |c: char| c.is_control() || r#"\:*?"<>|"#.contains(c);
    !name.is_empty() && !is_dropping(name) && !name.contains(is_odd) && !name.ends_with(['.', ' ']) && !is_device(name)
}

/// Windows keeps these names for devices, whatever the extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    matches!(
        stem.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    )
}

/// A file whose bytes are unchanged since `earlier` is not parsed again.
fn load(
    prefix: &str,
    path: &str,
    bytes: std::io::Result<Vec<u8>>,
    arrangement: Option<Arc<Arrangement>>,
    earlier: Option<&Layer>,
) -> Arc<File> {
    if let Some(earlier) = earlier
        && earlier.prefix == prefix
        && let Some(known) = earlier.files.get(path)
        && known.is_fully_read()
        && known.arrangement() == arrangement.as_deref()
        && bytes.as_ref().is_ok_and(|bytes| *bytes == known.bytes())
    {
        return Arc::clone(known);
    }
    Arc::new(File::from_bytes(prefix, path, bytes).arranged(arrangement))
}

impl Layer {
    /// Reads only `pack.yaml` and the schemas that it names: which files are content depends on the parents too.
    pub(crate) fn open(origin: Origin, prefix: String, earlier: Option<&Self>) -> Result<Self, OpenError> {
        let source = origin.fetched()?;
        let bytes = source.read(MANIFEST_FILE);
        // A manifest that is too large is a fault in a pack that exists, so it gets a diagnostic.
        if let Err(error) = &bytes
            && error.kind() != std::io::ErrorKind::FileTooLarge
        {
            return Err(OpenError::new(format!("cannot read {MANIFEST_FILE} in {origin}: {error}"), "check the path"));
        }
        let manifest_file = load(&prefix, MANIFEST_FILE, bytes, None, earlier);
        let mut layer = Self {
            origin,
            manifest: Manifest::placeholder(Ruleset::default()),
            files: BTreeMap::from([(MANIFEST_FILE.to_owned(), manifest_file)]),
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
        let source = self.source.clone();
        let prefix = self.prefix.clone();
        let ignored = self.ignored();
        let found = find_files(self, model, ignored);
        self.assets.note(&source, found.assets);
        self.diagnostics.extend(found.diagnostics);
        self.has_gaps |= found.has_gaps;
        let read = |path: &String| match source.read(path) {
            Ok(bytes) if is_output(path, &bytes) => None,
            bytes => Some((path.clone(), load(&prefix, path, bytes, self.arrangement_of(path), earlier))),
        };
        let files: Vec<_> = found.content.par_iter().filter_map(read).collect();
        self.files.extend(files);
        if let Some(earlier) = earlier {
            self.assets.follow(&earlier.assets, &source);
        }
        self.has_gaps |= self.files.values().any(|file| !file.is_fully_read() && file.text().is_empty());
    }

    /// Brings its files into line with a manifest that has changed.
    pub(crate) fn rearrange(&mut self) {
        let mut changed = Vec::new();
        for (path, file) in self.files.iter().filter(|(_, file)| file.is_fully_read()) {
            let arrangement = self.arrangement_of(path);
            if file.arrangement() != arrangement.as_deref() {
                changed.push((path.clone(), Arc::new(file.with_text(file.text().to_owned()).arranged(arrangement))));
            }
        }
        self.files.extend(changed);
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
    pub fn manifest_place(&self, path: &Path) -> Place {
        match self.manifest_site() {
            Some(site) => site.find(path).value,
            None => Place::new(self.manifest_file(), 0..0),
        }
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
                // A fault in either of these fields, or a misspelling of one, can hide entries.
                Err(_) => self.has_gaps |= closest(key, ["extends", "kinds"]).is_some(),
            }
        }
        if self.manifest.format > PACK_FORMAT {
            let message = format!(
                "this pack is in format {}, and this release reads up to format {PACK_FORMAT}",
                self.manifest.format
            );
            let place = self.manifest_place(&Path::of("format"));
            self.diagnostics.push(Diagnostic::new(Code::UnsupportedFormat, place, message, "update Dossier"));
        }
        let ruleset_name = written.get("ruleset").and_then(Value::as_str);
        let knows_ruleset = ruleset_name.is_none_or(|name| Ruleset::from_name(&name.to_lowercase()).is_some());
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
                Ok(glob) => {
                    globs.add(glob);
                }
                Err(error) => {
                    let place = self.manifest_place(&Path::of("ignore").index(index));
                    let message = format!("this is not a glob: {}", error.kind());
                    let help = "write a name, or a pattern such as `drafts/*.yaml`";
                    self.diagnostics.push(Diagnostic::new(Code::InvalidValue, place, message, help));
                }
            }
        }
        globs.build().unwrap_or_default()
    }
}
