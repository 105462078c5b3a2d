//! Where the cursor is in the structure of a text that may be half typed. No parser takes such a text, so this reads just
//! enough of it: indents, dashes, brackets and keys.

use dossier_schema::{Path, Segment};

/// How far past the cursor it reads, for the keys that a map has already.
const MOST_READ_AHEAD: usize = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// A key of the map at the path.
    Key,
    /// The value at the path.
    Value,
    /// The start of a line or an item, where the value at the path may turn out to be a map.
    Either,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    /// From the top of the document. The position of an item in the outermost list is not counted.
    pub path: Path,
    pub slot: Slot,
    /// The text of the key or value that it is in, without quotes. It is empty between two.
    pub word: std::ops::Range<usize>,
    pub is_quoted: bool,
    pub in_flow: bool,
    /// Whether the key that it is in has its colon.
    pub has_colon: bool,
    /// The other keys of the map that it is in.
    pub siblings: Vec<String>,
}

/// A list or a map that has not ended.
struct Open {
    /// Where it starts in the text, which tells it from any other.
    start: usize,
    /// `None` between brackets.
    column: Option<usize>,
    is_map: bool,
    /// The member that is being read. `None` before a map's key.
    step: Option<Segment>,
}

struct Scanner<'t> {
    text: &'t str,
    cursor: usize,
    at: usize,
    line_start: usize,
    is_first_on_line: bool,
    is_after_dash: bool,
    open: Vec<Open>,
    /// Every key but the cursor's, with where its map starts.
    keys: Vec<(usize, &'t str)>,
    /// With where its map starts.
    found: Option<(Cursor, Option<usize>)>,
}

/// `None` in a comment, or in text that nests too deep.
pub(crate) fn cursor_at(text: &str, cursor: usize) -> Option<Cursor> {
    // Starting at the entry is quicker, and passes over any slip in the ones above it.
    let start = text[..cursor].rfind("\n- ").map_or(0, |line_end| line_end + 1);
    let end = text.ceil_char_boundary(cursor + MOST_READ_AHEAD);
    let mut scanner = Scanner {
        text: &text[..end],
        cursor,
        at: start,
        line_start: start,
        is_first_on_line: true,
        is_after_dash: false,
        open: Vec::new(),
        keys: Vec::new(),
        found: None,
    };
    scanner.scan()?;
    let (mut found, map) = scanner.found?;
    let siblings = scanner.keys.into_iter().filter(|(start, _)| Some(*start) == map);
    found.siblings = siblings.map(|(_, key)| key.to_owned()).collect();
    Some(found)
}

impl<'t> Scanner<'t> {
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    fn line_end(&self, from: usize) -> usize {
        self.text[from..].find(['\n', '\r']).map_or(self.text.len(), |length| from + length)
    }

    fn in_flow(&self) -> bool {
        self.open.last().is_some_and(|open| open.column.is_none())
    }

    /// The column of the innermost block.
    fn block_column(&self) -> Option<usize> {
        self.open.iter().rev().find_map(|open| open.column)
    }

    fn scan(&mut self) -> Option<()> {
        loop {
            let byte = self.byte(self.at);
            let is_between_words = byte.is_ascii_whitespace() || b"#,]}".contains(&byte);
            if self.found.is_none() && self.at >= self.cursor && is_between_words {
                self.close_what_has_ended(false);
                self.note(self.cursor..self.cursor, false, false);
            }
            if self.at >= self.text.len() {
                return Some(());
            }
            if self.open.len() > dossier_content::MAX_DEPTH {
                return None;
            }
            match byte {
                b'\n' | b'\r' => {
                    self.at += 1;
                    self.line_start = self.at;
                    self.is_first_on_line = true;
                }
                b' ' | b'\t' => self.at += 1,
                b'#' => {
                    self.at = self.line_end(self.at);
                    if self.found.is_none() && self.cursor <= self.at {
                        return None;
                    }
                }
                _ => self.take_token(byte),
            }
        }
    }

    /// At a line's first word, the blocks that are indented further have ended. So have brackets that were left open.
    fn close_what_has_ended(&mut self, is_dash: bool) {
        if !self.is_first_on_line {
            return;
        }
        let column = self.at - self.line_start;
        let is_closing = b"]}".contains(&self.byte(self.at));
        if self.in_flow() && (is_closing || self.block_column().is_none_or(|block| column > block)) {
            return;
        }
        let has_ended =
            |open: &mut Open| open.column.is_none_or(|own| own > column || own == column && !open.is_map && !is_dash);
        while self.open.pop_if(has_ended).is_some() {}
    }

    fn take_token(&mut self, byte: u8) {
        let is_dash = byte == b'-' && self.byte(self.at + 1).is_ascii_whitespace();
        self.close_what_has_ended(is_dash);
        let column = self.at - self.line_start;
        match byte {
            b'-' if column == 0 && self.text[self.at..].starts_with("---") => {
                self.open.clear();
                self.at += "---".len();
            }
            b'-' if is_dash && !self.in_flow() => {
                match self.open.last_mut() {
                    Some(Open { column: Some(own), step: Some(Segment::Index(index)), .. }) if *own == column => {
                        *index += 1;
                    }
                    _ => self.begin(Some(column), false),
                }
                self.at += 1;
            }
            b'[' | b'{' => {
                self.begin(None, byte == b'{');
                self.at += 1;
            }
            b']' | b'}' | b',' if self.in_flow() => {
                if byte != b',' {
                    self.open.pop();
                } else if let Some(open) = self.open.last_mut() {
                    open.step = match open.step {
                        Some(Segment::Index(index)) => Some(Segment::Index(index + 1)),
                        _ => None,
                    };
                }
                self.at += 1;
            }
            b'&' => self.at += self.text[self.at..].find(char::is_whitespace).unwrap_or(1),
            b'|' | b'>' if !self.in_flow() => self.take_block_of_text(),
            _ => self.take_word(column),
        }
        self.is_first_on_line = false;
        self.is_after_dash = is_dash;
    }

    fn begin(&mut self, column: Option<usize>, is_map: bool) {
        let step = (!is_map).then_some(Segment::Index(0));
        self.open.push(Open { start: self.at, column, is_map, step });
    }

    fn take_block_of_text(&mut self) {
        self.at = self.line_end(self.at);
        let outer = self.block_column();
        while self.at < self.text.len() {
            let line = self.at + 1..self.line_end(self.at + 1);
            let indent = line.len() - self.text[line.clone()].trim_start_matches(' ').len();
            let is_inside = outer.is_none_or(|outer| indent > outer);
            let has_cursor = self.found.is_none() && (line.start..=line.end).contains(&self.cursor);
            if !is_inside && (indent < line.len() || has_cursor) {
                return;
            }
            if has_cursor {
                self.is_first_on_line = false;
                self.is_after_dash = false;
                self.note((line.start + indent).min(self.cursor)..line.end, true, false);
            }
            self.at = line.end;
        }
    }

    /// A key or a value, on one line.
    fn take_word(&mut self, column: usize) {
        let start = self.at;
        let is_quoted = b"\"'".contains(&self.byte(start));
        let word = if is_quoted { start + 1..self.end_of_quoted(start) } else { start..self.end_of_plain(start) };
        let is_closed = is_quoted && self.byte(word.end) == self.byte(start);
        self.at = word.end + usize::from(is_closed);
        let is_key = self.byte(self.at) == b':';
        if is_key && !self.in_flow() && !self.open.last().is_some_and(|open| open.is_map && open.column == Some(column))
        {
            self.open.push(Open { start, column: Some(column), is_map: true, step: None });
        }
        let has_cursor = self.found.is_none() && self.cursor <= self.at;
        if is_key && let Some(map) = self.open.last_mut().filter(|open| open.is_map) {
            map.step = None;
        }
        if has_cursor {
            let before = std::mem::replace(&mut self.at, start);
            self.note(word.start.min(self.cursor)..word.end.max(self.cursor), is_quoted, is_key);
            self.at = before;
        }
        if is_key {
            self.at += 1;
            let key = self.text[word].trim_end();
            if let Some(map) = self.open.last_mut().filter(|open| open.is_map) {
                map.step = Some(Segment::Key(key.to_owned()));
                self.keys.extend((!has_cursor).then_some((map.start, key)));
            }
        }
    }

    fn end_of_quoted(&self, start: usize) -> usize {
        let quote = self.byte(start);
        let mut at = start + 1;
        loop {
            match self.byte(at) {
                b'\n' | b'\r' => return at,
                b'\\' if quote == b'"' && b"\"\\".contains(&self.byte(at + 1)) => at += 2,
                b'\'' if quote == b'\'' && self.byte(at + 1) == quote => at += 2,
                byte if byte == quote => return at,
                _ => at += 1,
            }
        }
    }

    fn end_of_plain(&self, start: usize) -> usize {
        let in_flow = self.in_flow();
        let ends_a_word = |byte: u8| matches!(byte, b'\n' | b'\r') || in_flow && b",[]{}".contains(&byte);
        // After a key on its line, a colon can only be a slip in a text.
        let may_be_key = in_flow || self.is_first_on_line || self.is_after_dash;
        let mut at = self.text.ceil_char_boundary(start + 1);
        loop {
            let next = self.byte(at + 1);
            match self.byte(at) {
                b':' if may_be_key && (next == b' ' || ends_a_word(next)) => return at,
                b' ' if next == b'#' => return at,
                byte if ends_a_word(byte) => return at,
                _ => at += 1,
            }
        }
    }

    /// The cursor is in `word`, which starts at the place being read.
    fn note(&mut self, word: std::ops::Range<usize>, is_quoted: bool, has_colon: bool) {
        let column = self.at - self.line_start;
        let inner = self.open.last().filter(|open| open.is_map);
        let is_key = inner.is_some_and(|map| map.step.is_none() || self.is_first_on_line && map.column == Some(column));
        let slot = if is_key {
            Slot::Key
        } else if !self.in_flow() && (self.is_first_on_line || self.is_after_dash) {
            Slot::Either
        } else {
            Slot::Value
        };
        let outer = &self.open[..self.open.len() - usize::from(is_key)];
        let path = Path(outer.iter().filter_map(|open| open.step.clone()).collect());
        let cursor = Cursor { path, slot, word, is_quoted, in_flow: self.in_flow(), has_colon, siblings: Vec::new() };
        self.found = Some((cursor, inner.filter(|_| is_key).map(|map| map.start)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// The cursor is at `^`.
    fn at(marked: &str) -> Option<(String, Slot, String)> {
        let text = marked.replace('^', "");
        let cursor = cursor_at(&text, marked.find('^').unwrap())?;
        Some((cursor.path.to_string(), cursor.slot, text[cursor.word].to_owned()))
    }

    #[test]
    fn it_finds_its_place_in_text_that_does_not_parse() {
        for (text, path, slot, word) in [
            ("- id: a\n  co^\n  name: A\n", "[0]", Slot::Key, "co"),
            ("- id: a\n  ^", "[0]", Slot::Key, ""),
            ("- id: a\n  cost: ^\n", "[0].cost", Slot::Value, ""),
            ("- id: a\n  effects:\n  - draw: 1\n  - ap^", "[0].effects[1]", Slot::Either, "ap"),
            ("- id: a\n  effects:\n    - apply:\n        ^\n", "[0].effects[0].apply", Slot::Either, ""),
            ("- id: a\n  effects:\n  - draw: 1\n  ta^gs: []", "[0]", Slot::Key, "tags"),
            ("- {id: a, effects: [{draw: 1}, {apply: {status: bl^", "[0].effects[1].apply.status", Slot::Value, "bl"),
            ("- {id: a, tags: [x, ^], cost: 1}", "[0].tags[1]", Slot::Value, ""),
            ("- {id: a, ^}", "[0]", Slot::Key, ""),
            ("- id: a\n  tags: [x\n  cost: 1 + se^ # why\r\n", "[0].cost", Slot::Value, "1 + se"),
            ("id: a\ntext: |\n  One: [\n  Two {gu^\nname: A", "text", Slot::Value, "Two {gu"),
            ("[{\"id\": \"é\", \"ty^\"}]", "[0]", Slot::Key, "ty"),
        ] {
            assert_eq!(at(text), Some((path.to_owned(), slot, word.to_owned())), "{text}");
        }
        assert_eq!(at("- id: a # wh^y"), None);
    }

    #[test]
    fn the_other_keys_of_its_map_are_known() {
        let text = "- id: a\n  \n  art: {file: x}\n- name: B\n";
        assert_eq!(cursor_at(text, "- id: a\n  ".len()).unwrap().siblings, ["id", "art"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_gives_a_word_around_the_cursor(text in r#"(\n|\n- |\r\n|  |: |---|[a#'"|&>\\\[\]{},:é -]){0,24}"#, at in 0..60usize) {
            let at = text.floor_char_boundary(at);
            if let Some(cursor) = cursor_at(&text, at) {
                prop_assert!(text.get(cursor.word.start..at).is_some());
                prop_assert!(text.get(at..cursor.word.end).is_some());
            }
        }
    }
}
