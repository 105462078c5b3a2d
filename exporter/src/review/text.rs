//! A review for a terminal, and as a comment in Markdown.

use dossier_schema::markdown_escaped;

use super::Review;
use super::outline::{Item, Section, Weight};

/// The first line of the Markdown, by which a script finds its earlier comment.
const REVIEW_MARK: &str = "<!-- dossier review -->";

/// GitHub takes 65,536 characters. A character is at least a byte, and a script may add a line.
const MOST_BYTES: usize = 65_000;
/// What each later section is sure to get of them.
const BYTES_HELD_BACK: usize = 2_500;
/// A section's heading, and its line on what is left out, take no more.
const FRAME_BYTES: usize = 300;
const LONGEST_LINE: usize = 600;

/// Escaped, and cut to a length that leaves room for the rest.
fn markdown(words: &str) -> String {
    let shown: String = words.trim().chars().take(LONGEST_LINE).collect();
    let ellipsis = if words.trim().chars().nth(LONGEST_LINE).is_some() { "…" } else { "" };
    // GitHub would make a link of an address.
    markdown_escaped(&shown).replace("://", ":&#8203;//").replace("www.", "www&#8203;.") + ellipsis
}

impl Item {
    fn joined(&self, name: String, words: &str) -> String {
        match (self.name.is_empty(), self.words.is_empty()) {
            (true, _) => words.to_owned(),
            (false, true) => name,
            (false, false) => format!("{name}: {words}"),
        }
    }

    fn to_markdown(&self) -> String {
        let mut text = format!("- {}\n", self.joined(format!("**{}**", markdown(&self.name)), &markdown(&self.words)));
        if !self.details.is_empty() {
            let details: Vec<String> = self.details.iter().map(|detail| markdown(detail)).collect();
            text += &format!("  <br><sub>{}</sub>\n", details.join(" · "));
        }
        text
    }
}

fn folded(summary: &str, body: &str) -> String {
    format!("\n<details><summary>{summary}</summary>\n\n{body}\n</details>\n")
}

impl Section {
    fn to_markdown(&self, most_bytes: usize) -> String {
        let mut room = most_bytes.saturating_sub(FRAME_BYTES);
        let mut lines = Vec::new();
        for line in self.items.iter().map(Item::to_markdown) {
            let Some(left) = room.checked_sub(line.len()) else { break };
            room = left;
            lines.push(line);
        }
        let left_out = self.items.len() - lines.len();
        if left_out > 0 {
            lines.push(format!("- … and {left_out} more, which `dossier review` lists in a terminal\n"));
        }
        if self.weight == Weight::Folded {
            return folded(&format!("{} ({})", self.title, self.items.len()), &lines.concat());
        }
        let sign = if self.weight == Weight::Alarm { "⚠️ " } else { "" };
        let (in_view, rest) = lines.split_at(lines.len().min(self.in_view()));
        let mut text = format!("\n### {sign}{}\n\n{}", self.title, in_view.concat());
        if !rest.is_empty() {
            text += &folded(&format!("{} more", self.items.len() - in_view.len()), &rest.concat());
        }
        text
    }
}

impl Review {
    /// `subject` says which pack it is about.
    pub fn to_markdown(&self, subject: &str) -> String {
        let mut text = format!("{REVIEW_MARK}\n## Review of {}\n\n{}\n", markdown(subject), self.verdict());
        let sections = self.sections();
        for (position, section) in sections.iter().enumerate() {
            let held_back = (sections.len() - position - 1) * BYTES_HELD_BACK;
            text += &section.to_markdown(MOST_BYTES.saturating_sub(text.len() + held_back));
        }
        text
    }

    /// Nothing is left out of this one.
    pub fn to_text(&self) -> String {
        let on_one_line = |words: &str| words.replace(char::is_control, " ");
        let mut text = self.verdict() + "\n";
        for section in self.sections() {
            text += &format!("\n{}\n", section.title);
            for item in &section.items {
                text += &format!("  {}\n", on_one_line(&item.joined(item.name.clone(), &item.words)));
                text.extend(item.details.iter().map(|detail| format!("    {}\n", on_one_line(detail))));
            }
        }
        text
    }
}
