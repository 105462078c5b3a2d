//! The kinds that a pack declares, and which of its files hold them.

use std::collections::BTreeSet;
use std::sync::Arc;

use dossier_schema::{
    Code, CustomKind, Extensions, Id, IdSource, MANIFEST_FILE, Model, Path, Ruleset, SchemaSource, Segment, schema_id,
};
use globset::{GlobBuilder, GlobMatcher};
use serde_json::Value;

use crate::arrangement::Arrangement;
use crate::file::is_table;
use crate::layer::Declared;
use crate::names::{RESERVED, is_content, is_plain_path};
use crate::walk::Walk;
use crate::{Diagnostic, File, Layer, Origin};

fn read_schema(source: &Origin, path: &str) -> Result<Value, String> {
    let bytes = source.read(path).map_err(|error| error.to_string())?;
    File::loose(path, Ok(bytes)).data()?.into_iter().next().ok_or_else(|| "it is empty".into())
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
        let start_file = self.start.trim_start_matches("./").split('#').next()?;
        let mut paths = match start_file.split_once('/') {
            Some((folder, _)) => walk.files(folder),
            None => walk.list("").into_iter().map(|child| child.path).collect(),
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

/// `None` unless the pattern is a glob that stays inside the pack.
fn glob_in_pack(pattern: &str) -> Option<GlobMatcher> {
    let pattern = pattern.trim_start_matches("./");
    if pattern.starts_with('/') || pattern.split('/').any(|part| part == "..") {
        return None;
    }
    let glob = GlobBuilder::new(pattern).literal_separator(true).build().ok()?;
    Some(glob.compile_matcher())
}

/// A table is read only if the glob names its type, since one that lies beside the content is usually an export.
fn takes(glob: &GlobMatcher, path: &str) -> bool {
    (is_content(path) || is_table(path) && is_table(glob.glob().glob())) && glob.is_match(path)
}

impl Layer {
    pub(crate) fn read_declarations(&mut self) {
        let mut declared = Declared::default();
        for (name, declaration) in self.manifest.kinds.iter().filter(|(name, _)| Id::is_valid(name)) {
            let at = Path::of("kinds").key(name);
            if self.is_name_taken(name) {
                let message = format!("the name `{name}` is taken");
                declared.diagnostics.push(self.schema_fault(at, message, "call the kind something else"));
                continue;
            }

            let mut files =
                SchemaFiles { source: &self.source, start: &declaration.schema, read: &mut declared.schema_files };
            let (kind, faults) = CustomKind::read(name, declaration, &mut files);
            for (path, message, help) in faults {
                declared.diagnostics.push(self.schema_fault(at.join(&path), message, help));
            }
            declared.kinds.push(kind);

            declared.arrangements.extend(Arrangement::declared_by(declaration).map(|it| (name.clone(), Arc::new(it))));

            let lists = [
                ("files", &declaration.files, &mut declared.globs),
                ("translations", &declaration.translations, &mut declared.translation_globs),
            ];
            for (key, patterns, globs) in lists {
                for (index, pattern) in patterns.iter().enumerate() {
                    if let Some(glob) = glob_in_pack(pattern) {
                        globs.push((name.clone(), glob));
                    } else {
                        let message = "this is not a glob of files in the pack";
                        let help = "write a path, or a pattern such as `sets/*.json`";
                        declared.diagnostics.push(self.schema_fault(at.key(key).index(index), message, help));
                    }
                }
            }
        }
        for (path, problem) in Extensions::faults(&self.manifest) {
            declared.diagnostics.push(self.schema_fault(path, problem.message, problem.help));
        }
        self.declared = declared;
    }

    /// A kind's name is also its folder's, so it must be free as both.
    fn is_name_taken(&self, name: &str) -> bool {
        let is_built_in = self.manifest.ruleset.model().kind(name).is_some();
        is_built_in || RESERVED.contains(&name) || name == "pack" || !is_plain_path(name)
    }

    fn schema_fault(&self, path: Path, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        let place = self.manifest_place(&path);
        Diagnostic { path, ..Diagnostic::new(Code::InvalidSchema, place, message, help) }
    }

    /// The kind that a file would hold, if the pack has such a kind.
    pub fn kind_of<'k>(&'k self, path: &'k str) -> Option<&'k str> {
        let Declared { globs, schema_files, .. } = &self.declared;
        if path == MANIFEST_FILE || schema_files.contains(path) || self.kind_translated_in(path).is_some() {
            return None;
        }
        if let Some((kind, _)) = globs.iter().find(|(_, glob)| takes(glob, path)) {
            return Some(kind.as_str());
        }
        if !is_content(path) {
            return None;
        }
        // A kind that lists its `files` has only those, and not the rest of its folder.
        let (folder, _) = path.split_once('/')?;
        let lists_files = globs.iter().any(|(kind, _)| kind == folder);
        if lists_files { None } else { Some(folder) }
    }

    /// The kind whose entries a file has in another language.
    pub fn kind_translated_in(&self, path: &str) -> Option<&str> {
        let (kind, _) = self.declared.translation_globs.iter().find(|(_, glob)| takes(glob, path))?;
        Some(kind)
    }

    pub(crate) fn arrangement_of(&self, path: &str) -> Option<Arc<Arrangement>> {
        if self.declared.arrangements.is_empty() || is_table(path) {
            return None;
        }
        let kind = self.kind_of(path).or_else(|| self.kind_translated_in(path))?;
        self.declared.arrangements.get(kind).cloned()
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
    let layers: Vec<&Layer> = layers.collect();
    let mut extensions = Extensions::default();
    for layer in layers.iter().filter(|layer| layer.manifest.ruleset == ruleset) {
        extensions.add(&layer.manifest);
    }
    let mut kinds: Vec<&CustomKind> = Vec::new();
    for kind in layers.iter().flat_map(|layer| &layer.declared.kinds) {
        match kinds.iter_mut().find(|known| known.name == kind.name) {
            Some(known) => *known = kind,
            None => kinds.push(kind),
        }
    }
    if let Some(model) = earlier
        && !(kinds.is_empty() && extensions.is_empty())
        && *model.extensions() == extensions
        && model.kinds().len() == ruleset.model().kinds().len() + kinds.len()
        && model.custom_kinds().eq(kinds.iter().copied())
    {
        return Arc::clone(model);
    }
    Model::with_kinds(ruleset, kinds.into_iter().cloned().collect(), extensions)
}

impl Layer {
    /// The steps of a path from the top of a content file that lie inside an entry. `None` if it leads to none.
    pub fn path_in_entry<'p>(&self, file: &str, path: &'p [Segment]) -> Option<&'p [Segment]> {
        let arrangement = self.arrangement_of(file);
        let in_holder = path.strip_prefix(arrangement.as_ref().map_or(&[][..], |it| &it.holder))?;
        let is_keyed = arrangement.is_some_and(|it| it.id_source == IdSource::Key);
        match in_holder {
            _ if is_keyed => in_holder.get(1..),
            [Segment::Index(_), inside @ ..] => Some(inside),
            _ => Some(in_holder),
        }
    }
}
