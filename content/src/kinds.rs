//! The kinds that a pack declares, and which of its files hold them.

use std::collections::BTreeSet;
use std::sync::Arc;

use dossier_schema::{Code, CustomKind, Id, MANIFEST_FILE, Model, Path, Ruleset, SchemaSource, schema_id};
use globset::{GlobBuilder, GlobMatcher};
use serde_json::Value;

use crate::layer::{RESERVED, is_content, is_plain_path};
use crate::walk::Walk;
use crate::{Diagnostic, File, Layer, Origin};

#[derive(Clone, Debug, Default)]
pub(crate) struct Declared {
    pub kinds: Vec<CustomKind>,
    /// Each with its kind.
    pub globs: Vec<(String, GlobMatcher)>,
    /// The files that the schemas were read from.
    pub schema_files: BTreeSet<String>,
    pub diagnostics: Vec<Diagnostic>,
}

fn read_schema(source: &Origin, path: &str) -> Result<Value, String> {
    let file = Arc::new(File::from_bytes("", path, Ok(source.read(path).map_err(|error| error.to_string())?)));
    match file.diagnostics().next() {
        Some(fault) => Err(format!("at line {}, {}", fault.place.start().0, fault.message)),
        None => file.documents().next().map(|document| document.to_value(None)).ok_or_else(|| "it is empty".into()),
    }
}

/// The pack's files, as one kind's schema sees them.
struct SchemaFiles<'s> {
    source: &'s Origin,
    /// Where the kind's own schema is.
    start: &'s str,
    read: &'s mut BTreeSet<String>,
}

impl SchemaSource for SchemaFiles<'_> {
    fn read(&mut self, path: &str) -> Result<Value, String> {
        self.read.insert(path.to_owned());
        read_schema(self.source, path)
    }

    /// Looks in the top folder that holds the kind's schema, and in `schemas/`.
    fn with_id(&mut self, id: &str) -> Option<String> {
        let mut walk = Walk::of_all(self.source);
        let mut paths = match self.start.trim_start_matches("./").split('#').next()?.split_once('/') {
            Some((folder, _)) => walk.files(folder),
            None => walk.list("").into_iter().map(|(path, _)| path).collect(),
        };
        paths.extend(walk.files("schemas"));
        // Reading every file as a schema would be slow, so the id's last word is looked for first.
        let last_word = id.rsplit(['/', ':']).next()?;
        paths.into_iter().filter(|path| is_content(path)).find(|path| {
            let may_have_it =
                self.source.read(path).is_ok_and(|bytes| memchr::memmem::find(&bytes, last_word.as_bytes()).is_some());
            may_have_it && read_schema(self.source, path).is_ok_and(|schema| schema_id(&schema) == Some(id))
        })
    }
}

impl Layer {
    pub(crate) fn read_declarations(&mut self) {
        let mut declared = Declared::default();
        for (name, declaration) in self.manifest.kinds.iter().filter(|(name, _)| Id::is_valid(name)) {
            let at = Path::of("kinds").key(name);
            let mut report = |path: &Path, message: String, help: String| {
                declared.diagnostics.push(Diagnostic {
                    path: at.join(path),
                    ..Diagnostic::new(Code::InvalidSchema, self.manifest_place(&at.join(path)), message, help)
                })
            };
            if self.manifest.ruleset.model().kind(name).is_some()
                || RESERVED.contains(&name.as_str())
                || name == "pack"
                || !is_plain_path(name)
            {
                report(&Path::default(), format!("the name `{name}` is taken"), "call the kind something else".into());
                continue;
            }
            let mut files =
                SchemaFiles { source: &self.source, start: &declaration.schema, read: &mut declared.schema_files };
            let (kind, faults) = CustomKind::read(name, declaration, &mut files);
            for (path, message, help) in faults {
                report(&path, message, help);
            }
            declared.kinds.push(kind);
            for (index, pattern) in declaration.files.iter().map(|pattern| pattern.trim_start_matches("./")).enumerate()
            {
                match GlobBuilder::new(pattern).literal_separator(true).build() {
                    Ok(glob) if !pattern.starts_with('/') && pattern.split('/').all(|part| part != "..") => {
                        declared.globs.push((name.clone(), glob.compile_matcher()))
                    }
                    _ => report(
                        &Path::of("files").index(index),
                        "this is not a glob of files in the pack".into(),
                        "write a path, or a pattern such as `sets/*.json`".into(),
                    ),
                }
            }
        }
        self.declared = declared;
    }

    /// The kind that a file would hold, if the pack has such a kind.
    pub fn kind_of<'k>(&'k self, path: &'k str) -> Option<&'k str> {
        let Declared { globs, schema_files, .. } = &self.declared;
        let in_its_folder = || {
            path.split_once('/').map(|(folder, _)| folder).filter(|folder| globs.iter().all(|(kind, _)| kind != folder))
        };
        let kind =
            globs.iter().find(|(_, glob)| glob.is_match(path)).map(|(kind, _)| kind.as_str()).or_else(in_its_folder);
        kind.filter(|_| path != MANIFEST_FILE && !schema_files.contains(path) && is_content(path))
    }

    /// Whether a custom kind's schema is read from this file.
    pub fn is_schema_source(&self, path: &str) -> bool {
        self.declared.schema_files.contains(path)
    }
}

/// A later layer's declaration of a kind replaces an earlier one's. `earlier` is kept if it is still right.
pub(crate) fn model_of<'l>(
    ruleset: Ruleset,
    layers: impl Iterator<Item = &'l Layer>,
    earlier: Option<&Arc<Model>>,
) -> Arc<Model> {
    let mut kinds: Vec<&CustomKind> = Vec::new();
    for kind in layers.flat_map(|layer| &layer.declared.kinds) {
        match kinds.iter_mut().find(|known| known.name == kind.name) {
            Some(known) => *known = kind,
            None => kinds.push(kind),
        }
    }
    let is_current = |model: &&Arc<Model>| {
        !kinds.is_empty()
            && model.kinds().len() == ruleset.model().kinds().len() + kinds.len()
            && model.custom_kinds().eq(kinds.iter().copied())
    };
    earlier
        .filter(is_current)
        .cloned()
        .unwrap_or_else(|| Model::with_kinds(ruleset, kinds.into_iter().cloned().collect()))
}
