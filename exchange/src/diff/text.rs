//! A diff as text and as Markdown.

use dossier_schema::{count_of, markdown_escaped, sentence_case};

use super::{Diff, EntryDiff, FileChange, Status, TextChange};

/// A heading, and under it a name and a summary for each line.
struct Section {
    title: String,
    lines: Vec<(String, String)>,
}

/// How to keep the saved games that hold this name working.
pub fn remedy_for_lost(name: &str) -> &'static str {
    // An upgrade's name is its card's id, with a `+` for each tier.
    if name.ends_with('+') { "keep the upgrade" } else { "keep it, or list it under another entry's aliases" }
}

impl FileChange {
    pub fn summary(&self) -> &'static str {
        match self.status {
            Status::Added => "new",
            Status::Removed => "removed",
            _ => "changed",
        }
    }
}

impl TextChange {
    pub fn summary(&self) -> String {
        let quoted = |words: &String| format!("“{}”", words.trim_end().replace('\n', " / "));
        match (self.old.as_ref().map(quoted), self.new.as_ref().map(quoted)) {
            (Some(old), Some(new)) => format!("{old} → {new}"),
            (None, new) => format!("gains {}", new.unwrap_or_default()),
            (Some(old), None) => format!("loses {old}"),
        }
    }
}

impl EntryDiff {
    pub fn summary(&self) -> String {
        let lead = match self.status {
            Status::Added => Some("new".to_owned()),
            Status::Removed => Some("removed".to_owned()),
            Status::Renamed => self.old_id.as_ref().map(|old| format!("id {old} → {}, with an alias", self.id)),
            Status::Unreadable => Some("has errors, so it was not compared".to_owned()),
            Status::Changed => None,
        };
        let changes = self.changes.iter().map(|change| change.summary.clone());
        let parts: Vec<String> = lead.into_iter().chain(changes).collect();
        parts.join("; ")
    }
}

impl Diff {
    fn sections(&self) -> Vec<Section> {
        let mut sections = Vec::new();
        for entries in self.entries.chunk_by(|a, b| a.kind == b.kind) {
            let lines = entries.iter().map(|entry| (entry.name.clone(), entry.summary())).collect();
            sections.push(Section { title: sentence_case(&entries[0].kind), lines });
        }
        let reordered = self
            .reordered
            .iter()
            .map(|kind| (sentence_case(kind), "listed in another order, which the rules follow".into()));
        sections.push(Section { title: "Order".into(), lines: reordered.collect() });
        for changes in self.translations.chunk_by(|a, b| a.language == b.language) {
            let lines = changes.iter().map(|change| (change.key.clone(), change.summary())).collect();
            sections.push(Section { title: format!("Translation: {}", changes[0].language), lines });
        }
        let files = self.files.iter().map(|change| (change.file.clone(), change.summary().to_owned()));
        sections.push(Section { title: "Files".into(), lines: files.collect() });
        sections.push(Section {
            title: format!("Warning: {} removed, which would break saved games", count_of(self.removed.len(), "id")),
            lines: self.removed.iter().map(|name| (name.clone(), remedy_for_lost(name).to_owned())).collect(),
        });
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    fn written(&self, heading: impl Fn(&str) -> String, line: impl Fn(&str, &str) -> String) -> String {
        let mut texts = Vec::new();
        for section in self.sections() {
            let lines: String = section.lines.iter().map(|(name, summary)| line(name, summary)).collect();
            texts.push(heading(&section.title) + &lines);
        }
        if texts.is_empty() { "No changes.\n".into() } else { texts.join("\n") }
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
