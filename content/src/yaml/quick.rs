//! A short cut through the plain YAML that most files are: block lists and maps, with each value on one line.
//! It is much quicker than the full parser. It gives up at anything else, so it never judges a file.

use granit_parser::ScalarKind;

use super::builder::Builder;
use super::tree::Style;

/// YAML limits an implicit key's length. Real ones are far shorter.
const MAX_KEY_BYTES: usize = 128;

/// `None` leaves the file to the full parser.
pub(super) fn read(text: &str) -> Option<Builder<'_>> {
    if !has_plain_characters(text) {
        return None;
    }
    let mut reader = Reader { text, at: 0, column: None, builder: Builder::new(text) };
    reader.skip_blank_lines();
    if reader.column != Some(0) {
        return None;
    }
    reader.block(0)?;
    let is_at_end = reader.column.is_none();
    is_at_end.then_some(reader.builder)
}

fn has_plain_characters(text: &str) -> bool {
    let is_odd = |c: char| c.is_control() || c.is_whitespace() || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    // With no early exit, the compiler can check many bytes at once.
    let is_simple = text.bytes().fold(true, |so_far, byte| so_far & matches!(byte, b' '..=b'~' | b'\n'));
    is_simple
        || text.char_indices().all(|(at, c)| match c {
            ' '..='~' | '\n' => true,
            '\r' => text[at..].starts_with("\r\n"),
            _ => !is_odd(c),
        })
}

fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r')
}

struct Reader<'t> {
    text: &'t str,
    at: usize,
    /// The indent of the line that has been reached. `None` at the end of the text.
    column: Option<usize>,
    builder: Builder<'t>,
}

impl Reader<'_> {
    /// The text ends as a line does.
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) {
        self.at += self.text.as_bytes()[self.at..].iter().take_while(|&&byte| is_skipped(byte)).count();
    }

    fn skip_spaces(&mut self) {
        self.skip_while(|byte| byte == b' ');
    }

    /// Steps over `wanted`, which must come next.
    fn step_over(&mut self, wanted: u8) -> Option<()> {
        if self.byte(self.at) != wanted {
            return None;
        }
        self.at += 1;
        Some(())
    }

    /// Whether only a comment, or nothing, is left of the line. Spaces must have been skipped.
    fn is_at_line_end(&self) -> bool {
        match self.byte(self.at) {
            b'#' => self.at == 0 || is_gap(self.byte(self.at - 1)),
            byte => is_gap(byte),
        }
    }

    /// From the start of a line, or the end of a value, to the next thing that is written.
    fn skip_blank_lines(&mut self) {
        let mut line = self.at;
        self.skip_spaces();
        while self.is_at_line_end() {
            self.skip_while(|byte| byte != b'\n');
            if self.at == self.text.len() {
                self.column = None;
                return;
            }
            self.at += 1;
            line = self.at;
            self.skip_spaces();
        }
        self.column = Some(self.at - line);
    }

    fn is_at_dash(&self) -> bool {
        self.byte(self.at) == b'-' && self.byte(self.at + 1) == b' '
    }

    /// The colon of the key that starts here, if one does.
    fn colon(&self) -> Option<usize> {
        let is_in_key = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'+');
        let length = self.text.as_bytes()[self.at..].iter().take_while(is_in_key).count();
        let colon = self.at + length;
        let is_key = self.byte(self.at).is_ascii_alphanumeric() && length <= MAX_KEY_BYTES;
        (is_key && self.byte(colon) == b':' && is_gap(self.byte(colon + 1))).then_some(colon)
    }

    fn key(&mut self) -> Option<()> {
        let colon = self.colon()?;
        self.builder.scalar(&self.text[self.at..colon], ScalarKind::Plain, None, 0, self.at..colon).ok()?;
        self.at = colon + 1;
        Some(())
    }

    fn block(&mut self, column: usize) -> Option<()> {
        let is_list = self.is_at_dash();
        let style = if is_list { Style::BlockList } else { Style::BlockMap };
        self.builder.begin(style, 0, self.at..self.at).ok()?;
        loop {
            if is_list {
                self.item(column)?;
            } else {
                self.pair(column)?;
            }
            if self.column != Some(column) || is_list && !self.is_at_dash() {
                break;
            }
        }
        // A deeper line would go on with the last value.
        if self.column > Some(column) {
            return None;
        }
        self.builder.end(0..0).ok()
    }

    fn item(&mut self, column: usize) -> Option<()> {
        let dash = self.at;
        self.at += 1;
        self.skip_spaces();
        if self.is_at_line_end() {
            return None;
        }
        if self.colon().is_some() { self.block(column + self.at - dash) } else { self.last_on_its_line() }
    }

    fn pair(&mut self, column: usize) -> Option<()> {
        self.key()?;
        self.skip_spaces();
        if !self.is_at_line_end() {
            return self.last_on_its_line();
        }
        self.skip_blank_lines();
        let inner = self.column?;
        // A list may stand at the indent of its key.
        let is_nested = inner > column || inner == column && self.is_at_dash();
        if is_nested { self.block(inner) } else { None }
    }

    fn last_on_its_line(&mut self) -> Option<()> {
        self.value(false)?;
        self.skip_spaces();
        if !self.is_at_line_end() {
            return None;
        }
        self.skip_blank_lines();
        Some(())
    }

    fn value(&mut self, in_flow: bool) -> Option<()> {
        match self.byte(self.at) {
            b'[' => self.flow(Style::FlowList, b']'),
            b'{' => self.flow(Style::FlowMap, b'}'),
            b'"' => self.quoted(ScalarKind::DoubleQuoted, b'"'),
            b'\'' => self.quoted(ScalarKind::SingleQuoted, b'\''),
            b'-' if self.byte(self.at + 1).is_ascii_alphanumeric() => self.plain(in_flow),
            byte if byte.is_ascii_alphanumeric() || byte == b'(' || byte == b'+' || !byte.is_ascii() => {
                self.plain(in_flow)
            }
            _ => None,
        }
    }

    fn flow(&mut self, style: Style, close: u8) -> Option<()> {
        self.builder.begin(style, 0, self.at..self.at).ok()?;
        self.at += 1;
        self.skip_spaces();
        while self.byte(self.at) != close {
            if style == Style::FlowMap {
                self.key()?;
                self.skip_spaces();
            }
            self.value(true)?;
            self.skip_spaces();
            if self.byte(self.at) != close {
                self.step_over(b',')?;
                self.skip_spaces();
            }
        }
        self.at += 1;
        self.builder.end(self.at - 1..self.at).ok()
    }

    /// One with no escapes. A doubled quote is given up at by whatever reads on.
    fn quoted(&mut self, kind: ScalarKind, quote: u8) -> Option<()> {
        let start = self.at;
        self.at += 1;
        self.skip_while(|byte| byte != quote && !matches!(byte, b'\\' | b'\n'));
        self.step_over(quote)?;
        self.builder.scalar(&self.text[start + 1..self.at - 1], kind, None, 0, start..self.at).ok()
    }

    fn plain(&mut self, in_flow: bool) -> Option<()> {
        let start = self.at;
        loop {
            match self.byte(self.at) {
                b'\n' | b'\r' => break,
                b'#' if self.byte(self.at - 1) == b' ' => break,
                b',' | b']' | b'}' if in_flow => break,
                b':' | b'[' | b'{' if in_flow => return None,
                // The full parser refuses a dash between a space and a comma or a bracket.
                b'-' if in_flow && matches!(self.byte(self.at + 1), b',' | b']' | b'}') => return None,
                b':' if is_gap(self.byte(self.at + 1)) => return None,
                _ => self.at += 1,
            }
        }
        let value = self.text[start..self.at].trim_end_matches(' ');
        self.builder.scalar(value, ScalarKind::Plain, None, 0, start..start + value.len()).ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::parse::parse_in_full;
    use super::read;
    use crate::{Origin, Project};

    const USUAL: &str = "# head\n- id: a  # note\n  name: Él's #1\n  tags: [b, 'c d', -1, {e: \"f\"}]\n\n  effects:\n    - if: x < 3\n      then:\n      - g\n      - {h: []}\n    -   i: j:k\n  l:\n    m: {}\n- n";

    /// Whether the short cut took the text. If it did, the full parser must agree.
    fn is_taken(text: &str) -> bool {
        let Some((tree, faults)) = read(text).map(|builder| builder.finish_file()) else { return false };
        let full = parse_in_full(text).ok().map(|(tree, faults)| (tree, faults.len()));
        assert_eq!(Some((tree, faults.len())), full, "{text:?}");
        true
    }

    #[test]
    fn usual_files_take_the_short_cut() {
        assert!(is_taken(USUAL));
        assert!(is_taken(&USUAL.replace('\n', "\r\n")));
        for pack in ["expedition", "deckbuilder", "forward", "cardshark", "shattered_dungeon"] {
            let project = Project::open(Origin::builtin(pack).unwrap()).unwrap();
            let taken = project.own().files().filter(|file| is_taken(file.text())).count();
            assert!(taken * 2 > project.own().files().count(), "{pack}: {taken}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 6000, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_short_cut_agrees_with_the_full_parser(
            edits in prop::collection::vec(
                (0..=USUAL.len(), 0..6usize, r#"(\n|\n- |\r\n|  | |: |- |, |[a1#'"|>&*!?%@\\\[\]{},:.+(é\t\r\x{85}\x{a0}-]|\n---\n|\n\.\.\.\n){0,3}"#),
                1..3,
            ),
        ) {
            let mut text = USUAL.to_owned();
            for (at, cut, typed) in edits {
                text.replace_range(text.floor_char_boundary(at)..text.floor_char_boundary(at + cut), &typed);
            }
            is_taken(&text);
        }
    }
}
