//! One pack's own files, without its parents'.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use dossier_schema::{Code, CustomKind, MANIFEST_FILE, Manifest, PACK_FORMAT, Path, Ruleset, closest};
use globset::{GlobBuilder, GlobMatcher, GlobSet};
use serde_json::Value;

use crate::arrangement::Arrangement;
use crate::held_assets::Assets;
use crate::{Diagnostic, File, Origin, Place, Site};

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
    pub(crate) is_readable: bool,
    /// Where files are read from: the origin, once fetched.
    pub(crate) source: Origin,
    /// Faults in how the folder is laid out.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether entries may exist that could not be seen, so that an unknown id proves nothing.
    pub(crate) has_gaps: bool,
}

impl Layer {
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

    pub(crate) fn ignored(&mut self) -> GlobSet {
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

#[derive(Clone, Debug, Default)]
pub(crate) struct Declared {
    pub kinds: Vec<CustomKind>,
    /// Each with its kind.
    pub globs: Vec<(String, GlobMatcher)>,
    /// The same, for the files that hold translations.
    pub translation_globs: Vec<(String, GlobMatcher)>,
    /// By kind, for those that do not have the usual one.
    pub arrangements: HashMap<String, Arc<Arrangement>>,
    /// The files that the schemas were read from.
    pub schema_files: BTreeSet<String>,
    pub diagnostics: Vec<Diagnostic>,
}
