//! A diff as text and as Markdown.

use dossier_schema::{count_of, sentence_case};

use super::{Diff, EntryDiff, Status};
use crate::markdown_escaped;

impl EntryDiff {
    fn summary(&self) -> String {
        let lead = match self.status {
            Status::Added => Some("new".to_owned()),
            Status::Removed => Some("removed".to_owned()),
            Status::Renamed => self.old_id.as_ref().map(|old| format!("id {old} → {}, with an alias", self.id)),
            Status::Unreadable => Some("has errors, so it was not compared".to_owned()),
            Status::Changed => None,
        };
        lead.into_iter().chain(self.changes.iter().map(|change| change.summary.clone())).collect::<Vec<_>>().join("; ")
    }
}

impl Diff {
    fn written(&self, heading: impl Fn(&str) -> String, line: impl Fn(&str, &str) -> String) -> String {
        let section = |entries: &[EntryDiff]| {
            heading(&sentence_case(&entries[0].kind))
                + &entries.iter().map(|entry| line(&entry.name, &entry.summary())).collect::<String>()
        };
        let mut sections: Vec<String> = self.entries.chunk_by(|a, b| a.kind == b.kind).map(section).collect();
        if !self.removed.is_empty() {
            let title =
                format!("Warning: {} removed, which would break saved games", count_of(self.removed.len(), "id"));
            sections.push(
                heading(&title)
                    + &self
                        .removed
                        .iter()
                        .map(|entry| line(entry, "keep it, or list it under another entry's aliases"))
                        .collect::<String>(),
            );
        }
        if sections.is_empty() { "No changes.\n".into() } else { sections.join("\n") }
    }

    pub fn to_text(&self) -> String {
        self.written(
            |heading| format!("{heading}\n"),
            |name, summary| format!("  {name}: {summary}").replace(char::is_control, " ") + "\n",
        )
    }

    pub fn to_markdown(&self) -> String {
        self.written(
            |heading| format!("### {heading}\n\n"),
            |name, summary| format!("- **{}**: {}\n", markdown_escaped(name.trim()), markdown_escaped(summary)),
        )
    }
}
