//! Reading a layer's files from where they are kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use dossier_schema::{MANIFEST_FILE, Manifest, Model, Ruleset};

use crate::arrangement::Arrangement;
use crate::held_assets::Assets;
use crate::layer::{Declared, Layer};
use crate::names::is_output;
use crate::walk::find_files;
use crate::{File, OpenError, Origin};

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
}
