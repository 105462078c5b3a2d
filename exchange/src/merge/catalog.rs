//! Merging PO files: messages by key, and a message's notes apart from its translation.

use dossier_content::File;
use dossier_content::gettext::{Message, PoFile};

use super::order::{line_up, numbered};
use super::{Merge, Subject, Versions, merge_whole};

/// The fields of the header that every tool rewrites when it saves.
const STAMPS: [&str; 4] = ["PO-Revision-Date", "POT-Creation-Date", "Last-Translator", "X-Generator"];

/// A message, or lines that are none, such as a message that has been set aside.
type Paragraph<'p> = (Option<&'p Message>, &'p str);

/// `None` if a version is not a PO file.
pub(super) fn merge(files: Versions<&File>) -> Option<Merge> {
    let catalogs = files.map(|file| PoFile::parse(file.text(), "").ok()).transpose()?;
    if files.map(File::text).winner().is_some() {
        return Some(merge_whole(files));
    }
    let paragraphs = catalogs.as_ref().map(PoFile::paragraphs);
    let keys = paragraphs.as_ref().map(|paragraphs| numbered(paragraphs.iter().map(key_of)));
    let line_break = files.ours.line_break();
    let mut merge = Merge::default();
    let mut gap = "";
    for positions in line_up(keys.as_ref().map(Vec::as_slice)).items {
        let versions = positions.pick_from(paragraphs.as_ref().map(Vec::as_slice));
        let Some(paragraph) = merge_paragraph(versions, line_break) else { continue };
        merge.push(gap);
        merge.append(paragraph);
        gap = line_break;
    }
    Some(merge)
}

fn key_of<'p>(&(message, text): &Paragraph<'p>) -> (&'p str, &'p str) {
    match message {
        Some(message) if message.key.is_empty() => ("", &message.source),
        Some(message) => message.identity(),
        None => ("#", text),
    }
}

/// A message's lines, each with its line end.
#[derive(Default)]
struct Lines {
    /// Comments and references, which say nothing of whether the translation is right.
    notes: Vec<String>,
    rest: Vec<String>,
}

impl Lines {
    fn of(paragraph: Option<&Paragraph<'_>>, line_break: &str) -> Self {
        let is_note = |line: &String| line.starts_with('#') && !line.starts_with("#,") && !line.starts_with("#|");
        let lines = paragraph.map_or("", |(_, text)| text).lines().map(|line| format!("{line}{line_break}"));
        let (notes, rest) = lines.partition(is_note);
        Self { notes, rest }
    }

    fn text(&self) -> String {
        self.notes.concat() + &self.rest.concat()
    }
}

/// What a message says, however its lines are wrapped.
fn meaning(paragraph: Option<&Paragraph<'_>>) -> Option<Message> {
    let message = paragraph?.0?.clone();
    Some(Message { line: 0, comments: Vec::new(), context: Vec::new(), references: Vec::new(), ..message })
}

/// `None` if it is gone.
fn merge_paragraph(versions: Versions<Option<&Paragraph<'_>>>, line_break: &str) -> Option<Merge> {
    let texts = versions.map(|paragraph| paragraph.map(|(_, text)| *text));
    if let Some(pick) = texts.winner() {
        return Some(Merge::agreed(&format!("{}{line_break}", texts.side(pick)?)));
    }
    let lines = versions.map(|paragraph| Lines::of(paragraph, line_break));
    let meanings = versions.map(meaning);
    let winner = meanings.winner();
    if texts.ours.is_none() || texts.theirs.is_none() {
        // Tools rewrap lines and refresh their own notes, which is no reason to keep a message that the other side drops.
        let comments = versions.map(|paragraph| paragraph?.0.map(|message| &message.comments));
        let is_edited = winner.is_none() || comments.winner().is_none();
        return is_edited.then(|| Merge::conflict(Subject::Lines, &lines.ours.text(), &lines.theirs.text()));
    }

    let mut merge = merge_lines(lines.as_ref().map(|lines| lines.notes.as_slice()), |line| line);
    let is_header = meanings.ours.as_ref().is_some_and(|message| message.key.is_empty() && message.source.is_empty());
    let rest = lines.as_ref().map(|lines| lines.rest.as_slice());
    match winner {
        Some(pick) => merge.push(&rest.side(pick).concat()),
        None if is_header => merge.append(merge_lines(rest, header_field)),
        // A translation goes with the text that it was made from, so the two are never taken from different sides.
        None => {
            let pairs = rest.ours.iter().zip(rest.theirs);
            let shared = pairs.take_while(|(ours, theirs)| ours == theirs && !ours.starts_with("msgstr")).count();
            merge.push(&rest.ours[..shared].concat());
            merge.append(Merge::conflict(
                Subject::Lines,
                &rest.ours[shared..].concat(),
                &rest.theirs[shared..].concat(),
            ));
        }
    }
    Some(merge)
}

fn header_field(line: &str) -> &str {
    line.split_once(':').map_or(line, |(name, _)| name.trim_start_matches('"'))
}

fn merge_lines(lines: Versions<&[String]>, key: fn(&str) -> &str) -> Merge {
    let keys = lines.map(|lines| numbered(lines.iter().map(|line| key(line))));
    let mut merge = Merge::default();
    for positions in line_up(keys.as_ref().map(Vec::as_slice)).items {
        let line = positions.pick_from(lines).map(|line| line.map_or("", String::as_str));
        if line.winner().is_some() || STAMPS.contains(&key(line.ours)) {
            merge.push(line.newest());
        } else {
            merge.append(Merge::conflict(Subject::Lines, line.ours, line.theirs));
        }
    }
    merge
}
