//! Every line that a player can read.

use dossier_content::{Project, SourceEntry};
use dossier_schema::{Address, Path, Role};
use rayon::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    pub entry: Address,
    /// As it is written.
    pub path: Path,
    pub text: String,
    /// Whether it may run to several lines.
    pub is_prose: bool,
}

impl Line {
    /// As `set` takes it.
    pub fn address(&self) -> String {
        format!("{}.{}", self.entry, self.path)
    }

    /// Whether its text or its address has `wanted`, which is in lower case.
    pub fn matches(&self, wanted: &str) -> bool {
        wanted.is_empty() || self.text.to_lowercase().contains(wanted) || self.address().contains(wanted)
    }

    /// The field that it is in, such as `prompt` or `receipt`.
    pub fn field(&self) -> &str {
        self.path.keys().next_back().unwrap_or_default()
    }
}

/// In the order of the project's entries, inherited and invalid ones included.
pub fn lines(project: &Project) -> Vec<Line> {
    let model = project.model();
    let shipped: Vec<&SourceEntry> =
        model.kinds().iter().filter(|kind| kind.exported).flat_map(|kind| project.entries_of(&kind.name)).collect();
    shipped.into_par_iter().flat_map_iter(|entry| lines_of(project, entry)).collect()
}

fn lines_of(project: &Project, entry: &SourceEntry) -> Vec<Line> {
    let model = project.model();
    let mut lines = Vec::new();
    model.shape(&entry.address.kind).walk(&entry.value(model), &mut |path, shape, value| {
        if let Some(text) = value.as_str()
            && matches!(shape.role(), Role::Text { .. } | Role::RulesText | Role::Story)
        {
            let is_prose = shape.is_prose();
            lines.push(Line { entry: entry.address.clone(), path: path.clone(), text: text.into(), is_prose });
        }
    });
    lines
}

/// A placeholder counts as a word, and a lone mark does not.
pub fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}
