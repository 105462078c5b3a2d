//! The texts that the client has open, which stand in for their files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::protocol::{Range, offset_of};

#[derive(Default)]
pub(crate) struct Buffers(HashMap<PathBuf, Arc<String>>);

#[derive(Deserialize)]
struct Change {
    /// With none, the whole text is replaced.
    range: Option<Range>,
    text: String,
}

impl Buffers {
    pub(crate) fn text(&self, path: &Path) -> Option<&str> {
        self.0.get(path).map(|text| text.as_str())
    }

    pub(crate) fn open(&mut self, path: &Path, text: &str) -> Arc<String> {
        let text = Arc::new(text.to_owned());
        self.0.insert(path.to_owned(), Arc::clone(&text));
        text
    }

    /// `None` if the file is not open.
    pub(crate) fn change(&mut self, path: &Path, changes: &Value) -> Option<Arc<String>> {
        let shared = self.0.get_mut(path)?;
        let text = Arc::make_mut(shared);
        for change in Vec::<Change>::deserialize(changes).unwrap_or_default() {
            let span = match change.range {
                Some(range) => offset_of(text, range.start)..offset_of(text, range.end),
                None => 0..text.len(),
            };
            text.replace_range(span.start..span.end.max(span.start), &change.text);
        }
        Some(Arc::clone(shared))
    }

    pub(crate) fn close(&mut self, path: &Path) {
        self.0.remove(path);
    }
}
