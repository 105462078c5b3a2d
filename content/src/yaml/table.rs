//! A CSV or TSV file as a tree: a list of maps, one for each row, with the headings as keys.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use dossier_schema::Code;

use super::tree::{Raw, Style};
use super::{Parsed, Tree};
use crate::fault::Fault;

pub(crate) struct Cell {
    /// With its quotes, and any spaces around it.
    pub span: Range<usize>,
    /// Spaces at its ends count only inside quotes.
    pub text: String,
}

/// A tab if the headings have one, and otherwise whichever of a comma and a semicolon they have more of.
pub(crate) fn delimiter_of(text: &str) -> char {
    let headings = text.trim_start_matches(['\r', '\n']).lines().next().unwrap_or_default();
    if headings.contains('\t') {
        '\t'
    } else if headings.matches(';').count() > headings.matches(',').count() {
        ';'
    } else {
        ','
    }
}

/// Where a cell's quote opens. People type `a, "b, c"`, and after the space the reader would not take it for one.
fn opening_quote(bytes: &[u8], cell_start: usize) -> Option<usize> {
    let first = cell_start + bytes[cell_start..].iter().position(|&byte| byte != b' ')?;
    (bytes[first] == b'"').then_some(first)
}

/// The reader keeps the spaces around a plain cell, and those after a closing quote.
fn without_padding<'w>(words: &'w str, written: &[u8]) -> &'w str {
    if opening_quote(written, 0).is_none() {
        return words.trim_matches(' ');
    }
    let after_quote = written.iter().rev().take_while(|&&byte| byte == b' ').count();
    words.strip_suffix(&" ".repeat(after_quote)).unwrap_or(words)
}

/// The rows of `text` from the byte `start` on.
pub(crate) fn rows(text: &str, start: usize) -> impl Iterator<Item = Vec<Cell>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter_of(text) as u8).build();
    let bytes = text.as_bytes();
    let mut at = start;
    let mut chunk = [0; 1024];
    std::iter::from_fn(move || {
        let mut row = Vec::new();
        // The reader passes over blank lines, and the second half of a line end.
        let mut cell_start = at + bytes[at..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        let mut cell = Vec::new();
        loop {
            if at <= cell_start {
                at = opening_quote(bytes, cell_start).unwrap_or(at);
            }
            let (result, read, written) = reader.read_field(&bytes[at..], &mut chunk);
            at += read;
            cell.extend_from_slice(&chunk[..written]);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    // What ended the cell has been read too, unless that was the end of the file.
                    let end = if read == 0 { at } else { at - 1 };
                    let words = String::from_utf8_lossy(&cell);
                    let words = without_padding(&words, &bytes[cell_start..end]);
                    row.push(Cell { span: cell_start..end, text: words.to_owned() });
                    if record_end {
                        return Some(row);
                    }
                    cell.clear();
                    cell_start = at;
                }
            }
        }
    })
}

/// A quote that is never closed swallows the rows after it.
fn open_quote(text: &str, cell: &Cell) -> Option<Fault> {
    let source = text[cell.span.clone()].trim_matches(' ');
    let is_unclosed = source.starts_with('"') && (source.matches('"').count() % 2 == 1 || !source.ends_with('"'));
    let span = cell.span.start..cell.span.start + 1;
    let help = "end the cell with a quote, and write each quote inside it twice";
    (is_unclosed && source.contains('\n')).then(|| Fault::new(Code::YamlSyntax, span, "this quote is not closed", help))
}

fn repeated_heading(headings: &[Cell]) -> Option<Fault> {
    let mut seen = std::collections::HashSet::new();
    let second = headings.iter().find(|cell| !cell.text.trim().is_empty() && !seen.insert(cell.text.trim()))?;
    let message = format!("two columns are headed `{}`", second.text.trim());
    Some(Fault::new(Code::DuplicateKey, second.span.clone(), message, "give one of them another heading"))
}

fn without_heading(cell: &Cell, headings: &[Cell]) -> Fault {
    let named = headings.iter().filter(|heading| !heading.text.is_empty()).count();
    let (message, help) = if named <= 1 {
        ("this row is wider than the first, which must hold the headings", "delete any lines above the headings")
    } else {
        (
            "this cell is under no heading",
            "give its column a heading, or put quotes around a cell that has the separator in it",
        )
    };
    Fault::new(Code::UnknownKey, cell.span.clone(), message, help)
}

impl Tree {
    fn open(&mut self, style: Style, span: Range<usize>) -> usize {
        let next = self.nodes.len() as u32 + 1;
        self.nodes.push(Raw { start: span.start as u32, end: span.end as u32, next, link: 0, style });
        self.nodes.len() - 1
    }

    fn close(&mut self, node: usize) {
        self.nodes[node].next = self.nodes.len() as u32;
    }

    /// The link to a string that the text does not spell out as it is.
    fn link_to(&mut self, source: &str, value: &str) -> u32 {
        if source == value {
            return 0;
        }
        self.strings.push(value.into());
        self.strings.len() as u32
    }
}

/// An empty cell is a key that is not set.
pub(crate) fn parse_table(text: &str) -> Parsed {
    let mut tree = Tree::default();
    let mut rows = rows(text, 0);
    let headings = rows.next().unwrap_or_default();
    let mut faults: Vec<Fault> = repeated_heading(&headings).into_iter().collect();
    faults.extend(headings.iter().find_map(|cell| open_quote(text, cell)));
    let keys: Vec<u32> = headings.iter().map(|cell| tree.link_to(&text[cell.span.clone()], cell.text.trim())).collect();

    let list = tree.open(Style::FlowList, 0..text.len());
    for row in rows.filter(|row| row.iter().any(|cell| !cell.text.is_empty())) {
        let entry = tree.open(Style::FlowMap, row[0].span.start..row[row.len() - 1].span.end);
        for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
            faults.extend(open_quote(text, cell));
            let Some(heading) = headings.get(column).filter(|heading| !heading.text.trim().is_empty()) else {
                faults.push(without_heading(cell, &headings));
                break;
            };
            let key = tree.open(Style::Cell, heading.span.clone());
            tree.nodes[key].link = keys[column];
            let value = tree.open(Style::Cell, cell.span.clone());
            tree.nodes[value].link = tree.link_to(&text[cell.span.clone()], &cell.text);
        }
        tree.close(entry);
    }
    tree.close(list);
    tree.note_top();
    Parsed { tree, faults, hidden_ids: Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::rows;

    #[test]
    fn every_cell_of_any_short_text_has_a_place_in_it() {
        let letters = ['a', ' ', ',', '"', '\r', '\n', '\u{feff}'];
        for number in 0..letters.len().pow(5) {
            let letter_at = |place| letters[number / letters.len().pow(place) % letters.len()];
            let text: String = (0..5).map(letter_at).collect();
            for cell in rows(&text, 0).flatten() {
                assert!(text.get(cell.span).is_some(), "{text:?}");
            }
        }
    }

    #[test]
    fn spaces_at_a_cells_ends_count_only_inside_quotes() {
        let row = rows(" a , \"b, c\" ,\" d \"  ,\"e \"\n", 0).next().unwrap();

        let texts: Vec<String> = row.into_iter().map(|cell| cell.text).collect();
        assert_eq!(texts, ["a", "b, c", " d ", "e "]);
    }
}
