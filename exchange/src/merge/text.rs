//! A merged text with its conflicts, and that text with git's markers in it.

use dossier_schema::Path;
use serde_json::Value;

/// Which side of a conflict is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Ours,
    Theirs,
}

/// What two sides disagree on.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The value at `path` of the entry with this id. With no steps, it is the entry itself. Null is a value that is gone.
    Value { entry: String, path: Path, ours: Value, theirs: Value },
    /// Some lines, such as a comment or a translation.
    Lines,
    /// The whole file.
    File,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub subject: Subject,
    pub ours: String,
    pub theirs: String,
}

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Agreed(String),
    Conflict(Box<Conflict>),
}

/// Both sides' changes to a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merge {
    /// No two agreed pieces are neighbors.
    pieces: Vec<Piece>,
}

impl Merge {
    pub(super) fn agreed(text: &str) -> Self {
        let mut merge = Self::default();
        merge.push(text);
        merge
    }

    pub(super) fn conflict(subject: Subject, ours: &str, theirs: &str) -> Self {
        let conflict = Conflict { subject, ours: ours.to_owned(), theirs: theirs.to_owned() };
        Self { pieces: vec![Piece::Conflict(Box::new(conflict))] }
    }

    pub(super) fn push(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Agreed(last)) => last.push_str(text),
            _ => self.pieces.push(Piece::Agreed(text.to_owned())),
        }
    }

    pub(super) fn append(&mut self, more: Self) {
        for piece in more.pieces {
            match piece {
                Piece::Agreed(text) => self.push(&text),
                conflict @ Piece::Conflict(_) => self.pieces.push(conflict),
            }
        }
    }

    pub fn conflicts(&self) -> impl Iterator<Item = &Conflict> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Conflict(conflict) => Some(conflict.as_ref()),
            Piece::Agreed(_) => None,
        })
    }

    pub fn is_clean(&self) -> bool {
        self.conflicts().next().is_none()
    }

    /// The text, with the side that `pick` gives for each conflict, by its number.
    pub fn settled(&self, pick: impl Fn(usize) -> Pick) -> String {
        let mut text = String::new();
        let mut number = 0;
        for piece in &self.pieces {
            match piece {
                Piece::Agreed(agreed) => text += agreed,
                Piece::Conflict(conflict) => {
                    text += if pick(number) == Pick::Ours { &conflict.ours } else { &conflict.theirs };
                    number += 1;
                }
            }
        }
        text
    }

    /// The text, with markers of this length around the lines of each conflict.
    pub fn with_markers(&self, marker_size: usize) -> String {
        let ours = self.settled(|_| Pick::Ours);
        let first_line = ours.split_inclusive('\n').next().unwrap_or_default();
        let line_break = if first_line.ends_with("\r\n") { "\r\n" } else { "\n" };
        let mut marked = Marked { marker_size, line_break, text: String::new(), open: None };
        for piece in self.with_line_ends_last(line_break) {
            match piece {
                Piece::Agreed(text) => marked.add_agreed(&text),
                Piece::Conflict(conflict) => marked.add_conflict(&conflict),
            }
        }
        marked.close();
        marked.text
    }

    /// A member that only one side has comes with the line end before it. Here it takes the one after it instead, so
    /// that its markers leave out the line above, which may be another entry's.
    fn with_line_ends_last(&self, line_break: &str) -> Vec<Piece> {
        let mut reversed: Vec<Piece> = Vec::new();
        for mut piece in self.pieces.iter().rev().cloned() {
            if let Piece::Agreed(text) = &mut piece
                && let Some(Piece::Agreed(next)) = reversed.last()
            {
                text.push_str(next);
                reversed.pop();
            }
            let starts_a_line = |side: &String| side.is_empty() || side.starts_with(line_break);
            if let Piece::Conflict(conflict) = &mut piece
                && let Some(Piece::Agreed(next)) = reversed.last_mut()
                && next.starts_with(line_break)
                && starts_a_line(&conflict.ours)
                && starts_a_line(&conflict.theirs)
            {
                next.drain(..line_break.len());
                for side in [&mut conflict.ours, &mut conflict.theirs].into_iter().filter(|side| !side.is_empty()) {
                    side.drain(..line_break.len());
                    side.push_str(line_break);
                }
                reversed.push(piece);
                piece = Piece::Agreed(line_break.to_owned());
            }
            reversed.push(piece);
        }
        reversed.reverse();
        reversed
    }

    /// Reads the markers that any tool has left in a file. `None` if there are none, or they do not pair up.
    pub fn from_markers(text: &str) -> Option<Self> {
        #[derive(Clone, Copy, PartialEq)]
        enum Within {
            Agreed,
            Ours,
            Base,
            Theirs,
        }
        let mut merge = Self::default();
        let mut within = Within::Agreed;
        let mut ours = String::new();
        let mut theirs = String::new();
        for line in text.split_inclusive('\n') {
            within = match (within, line.get(..7).unwrap_or_default()) {
                (Within::Agreed, "<<<<<<<") => Within::Ours,
                (_, "<<<<<<<") => return None,
                (Within::Ours, "|||||||") => Within::Base,
                (Within::Ours | Within::Base, "=======") => Within::Theirs,
                (Within::Theirs, ">>>>>>>") => {
                    merge.append(Self::conflict(Subject::Lines, &ours, &theirs));
                    ours.clear();
                    theirs.clear();
                    Within::Agreed
                }
                (_, ">>>>>>>") => return None,
                _ => {
                    match within {
                        Within::Agreed => merge.push(line),
                        Within::Ours => ours += line,
                        Within::Theirs => theirs += line,
                        Within::Base => {}
                    }
                    within
                }
            };
        }
        (within == Within::Agreed && !merge.is_clean()).then_some(merge)
    }
}

/// The lines that hold one or more conflicts.
struct Hunk {
    ours: String,
    theirs: String,
    /// Whether its first line starts with agreed text.
    has_head: bool,
}

/// A text that is being written with markers. They take whole lines, so a conflict grows to the lines that it is on.
struct Marked<'m> {
    marker_size: usize,
    line_break: &'m str,
    text: String,
    open: Option<Hunk>,
}

impl Marked<'_> {
    fn add_agreed(&mut self, mut text: &str) {
        if let Some(hunk) = &mut self.open {
            let (tail, rest) = text.split_at(text.find('\n').map_or(text.len(), |end| end + 1));
            hunk.ours += tail;
            hunk.theirs += tail;
            text = rest;
            if tail.ends_with('\n') {
                self.close_before_shared_line();
            }
        }
        self.text += text;
    }

    fn add_conflict(&mut self, conflict: &Conflict) {
        let hunk = self.open.get_or_insert_with(|| {
            let head = self.text.split_off(self.text.rfind('\n').map_or(0, |end| end + 1));
            Hunk { has_head: !head.trim().is_empty(), ours: head.clone(), theirs: head }
        });
        hunk.ours += &conflict.ours;
        hunk.theirs += &conflict.theirs;
        let ends_a_line = |side: &String| side.is_empty() || side.ends_with('\n');
        if ends_a_line(&hunk.ours) && ends_a_line(&hunk.theirs) {
            self.close();
        }
    }

    /// If the agreed text has made the last line the same on both sides, that line stays outside the markers.
    fn close_before_shared_line(&mut self) {
        let Some(hunk) = &mut self.open else { return };
        let last_line = |side: &str| side.split_inclusive('\n').next_back().unwrap_or_default().to_owned();
        let mut shared = last_line(&hunk.ours);
        if shared != last_line(&hunk.theirs) {
            shared.clear();
        }
        hunk.ours.truncate(hunk.ours.len() - shared.len());
        hunk.theirs.truncate(hunk.theirs.len() - shared.len());
        self.close();
        self.text += &shared;
    }

    fn close(&mut self) {
        let Some(hunk) = self.open.take() else { return };
        let first_line = hunk.ours.split_inclusive('\n').next().unwrap_or_default();
        let is_shared = hunk.has_head && first_line.ends_with('\n') && hunk.theirs.starts_with(first_line);
        let shared = if is_shared { first_line } else { "" };
        self.text += shared;
        self.add_marker('<', " ours");
        self.text += &hunk.ours[shared.len()..];
        self.add_marker('=', "");
        self.text += &hunk.theirs[shared.len()..];
        self.add_marker('>', " theirs");
    }

    fn add_marker(&mut self, sign: char, label: &str) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text += self.line_break;
        }
        self.text.extend(std::iter::repeat_n(sign, self.marker_size));
        self.text += label;
        self.text += self.line_break;
    }
}
