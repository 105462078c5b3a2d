//! CSV and TSV files.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use dossier_schema::plain_text;
use encoding_rs::{Encoding, UTF_8};
use serde_json::Value;

use super::book::{Book, Grid, MOST_TITLE_ROWS, ReadOptions, is_binary};
use super::{CellFault, Row, SheetError, cell_name, guarded, unguarded};

pub(super) fn write(rows: &mut dyn Iterator<Item = Vec<Value>>, delimiter: u8) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| guarded(plain_text(cell))))?;
    }
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    // Without the mark, Excel takes UTF-8 for a legacy code page.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
}

pub(super) fn read(bytes: &[u8], key: &str, encoding: Option<&str>) -> Result<Book, SheetError> {
    let (text, guessed_encoding) = decode(bytes, encoding)?;
    let text =
        if text.contains('\r') { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text };

    // The delimiter is the one that gives the most headings.
    let width = |&delimiter: &char| {
        let (first_rows, _) = rows(&text, delimiter, MOST_TITLE_ROWS);
        Grid::find(first_rows, key).map(|grid| grid.headings.len())
    };
    let delimiter = ['|', '\t', ';', ','].into_iter().max_by_key(width).unwrap_or(',');
    let (rows, is_quote_open) = rows(&text, delimiter, usize::MAX);
    if is_quote_open && let Some(last) = rows.last() {
        let why = "a quote opens here and never closes; close it, or save the file again";
        let cell = cell_name(last.position, last.width() - 1);
        return Err(SheetError::Cells(vec![CellFault::new(cell, why)]));
    }
    Ok(Book { grids: Grid::find(rows, key).into_iter().collect(), guessed_encoding, ..Book::default() })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// If the file is text whose encoding has to be guessed: the one that it would be read in, and its cells that are not ASCII.
pub fn doubtful_text(bytes: &[u8], options: &ReadOptions) -> Option<(&'static str, Vec<String>)> {
    if is_binary(bytes) || Encoding::for_bom(bytes).is_some() || guess(bytes) == UTF_8 {
        return None;
    }
    let stated = options.encoding.as_ref().and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, used, _) = stated.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let cells = text.split([',', ';', '\t', '\r', '\n']).filter(|cell| !cell.is_ascii());
    Some((used.name(), cells.map(|cell| cell.trim_matches([' ', '"']).to_owned()).collect()))
}

/// Also returns the encoding's name, if it was guessed. A byte order mark overrules `label`.
fn decode(bytes: &[u8], label: Option<&str>) -> Result<(String, Option<&'static str>), SheetError> {
    let stated = match label {
        Some(label) => Some(Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            SheetError::Unusable(format!("there is no encoding `{label}`; give one such as `utf-8` or `windows-1251`"))
        })?),
        None => Encoding::for_bom(bytes).map(|(marked, _)| marked),
    };
    let encoding = stated.unwrap_or_else(|| guess(bytes));
    let (text, used, has_errors) = encoding.decode(bytes);
    if has_errors || text.contains('\0') {
        let name = used.name();
        return Err(SheetError::Unusable(format!(
            "this is not {name} text; save it as UTF-8, or give its encoding, such as `utf-16le` or `windows-1251`"
        )));
    }
    let guessed = if stated.is_none() && used != UTF_8 { Some(used.name()) } else { None };
    Ok((text.into_owned(), guessed))
}

/// The first `most` rows, each where a spreadsheet would show it, and whether the text ends inside quotes.
fn rows(text: &str, delimiter: char, most: usize) -> (Vec<Row>, bool) {
    let (text, is_quote_open) = without_padding(text, delimiter, most);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows: Vec<Row> = Vec::new();
    for record in reader.records().flatten() {
        // The reader skips empty lines, and counts them as the start of the next record.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let skipped = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let position = rows.last().map_or(0, |last| last.position + 1) + skipped;
        rows.push(Row::new(position, record.iter().map(|cell| Ok(unguarded(cell)))));
    }
    (rows, is_quote_open)
}

/// People type `a, "b, c"`. The reader would keep the space, and then not take the quote for one.
fn without_padding(text: &str, delimiter: char, most_rows: usize) -> (String, bool) {
    #[derive(PartialEq)]
    enum State {
        Start,
        Plain,
        Quoted,
        AfterQuote,
    }
    let mut kept = String::new();
    let mut state = State::Start;
    let mut spaces = 0;
    let mut rows = 0;
    for letter in text.chars() {
        if letter == ' ' && state != State::Quoted {
            spaces += 1;
            continue;
        }
        let ends_cell = state != State::Quoted && (letter == delimiter || letter == '\n');
        if state != State::Start && !ends_cell {
            kept.extend(std::iter::repeat_n(' ', spaces));
        }
        // An empty line is not a row.
        if ends_cell && letter == '\n' && !kept.ends_with('\n') {
            rows += 1;
        }
        kept.push(letter);
        state = match (state, letter) {
            _ if ends_cell => State::Start,
            (State::Start, '"') => State::Quoted,
            (State::AfterQuote, '"') if spaces == 0 => State::Quoted,
            (State::Quoted, '"') => State::AfterQuote,
            (State::Quoted, _) => State::Quoted,
            _ => State::Plain,
        };
        spaces = 0;
        if rows == most_rows {
            break;
        }
    }
    (kept, state == State::Quoted)
}
