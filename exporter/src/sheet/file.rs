//! CSV, TSV and XLSX files as rows of text.

use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader, Xlsx};
use dossier_schema::plain_text;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};
use serde_json::Value;

use super::{CellFault, SheetError, folded, guarded, unguarded};

/// Rows past this many are not searched for the headings.
const MOST_TITLE_ROWS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetType {
    Csv,
    Tsv,
    Xlsx,
}

impl SheetType {
    pub fn of(file: &Path) -> Result<Self, SheetError> {
        match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" => Ok(Self::Csv),
            "tsv" | "tab" | "txt" => Ok(Self::Tsv),
            "xlsx" | "xlsm" => Ok(Self::Xlsx),
            _ => Err(SheetError::Unusable(format!(
                "{} is not a kind of sheet that is known; use .csv, .tsv or .xlsx",
                file.display()
            ))),
        }
    }

    /// `rows` starts with the headings. In XLSX, only a number or a truth is anything but text.
    pub(crate) fn write(self, name: &str, rows: &[Vec<Value>]) -> Result<Vec<u8>, SheetError> {
        let refused = |error: &dyn std::fmt::Display| {
            SheetError::Unusable(format!("cannot make the sheet: {error}; try another type of file"))
        };
        if self == Self::Xlsx {
            return workbook(name, rows).map_err(|error| refused(&error));
        }
        let mut writer =
            csv::WriterBuilder::new().delimiter(if self == Self::Csv { b',' } else { b'\t' }).from_writer(Vec::new());
        rows.iter()
            .try_for_each(|row| writer.write_record(row.iter().map(|cell| guarded(plain_text(cell)))))
            .map_err(|error| refused(&error))?;
        let bytes = writer.into_inner().map_err(|error| refused(&error))?;
        // Without the mark, Excel takes UTF-8 for a legacy code page.
        Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
    }
}

fn workbook(name: &str, rows: &[Vec<Value>]) -> Result<Vec<u8>, XlsxError> {
    /// Excel keeps 15 digits.
    const EXACT: f64 = 1e15;
    let mut book = Workbook::new();
    book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    let plain = Format::new().set_align(FormatAlign::Top);
    // As text, what is typed over a cell cannot become a formula or a date.
    let (words, heading) =
        (plain.clone().set_num_format("@").set_text_wrap(), Format::new().set_bold().set_background_color("#EFEDE8"));
    let sheet = book
        .add_worksheet()
        .set_name(rust_xlsxwriter::utility::check_sheet_name(name).map_or("Sheet1", |()| name))?
        .set_freeze_panes(1, 1)?;
    for (column, at) in (0..rows[0].len()).zip(0..) {
        let widest = rows.iter().take(500).map(|row| plain_text(&row[column]).chars().count()).max().unwrap_or(0);
        let has_figures = rows.iter().any(|row| row[column].is_number() || row[column].is_boolean());
        sheet
            .set_column_width(at, widest.clamp(6, 60) as f64 + 3.0)?
            .set_column_format(at, if has_figures { &plain } else { &words })?;
    }
    for (cells, row) in rows.iter().zip(0..) {
        for (cell, column) in cells.iter().zip(0..).filter(|(cell, _)| !cell.is_null() && *cell != "") {
            match (cell.as_f64().filter(|number| number.abs() < EXACT), cell.as_bool()) {
                (Some(number), _) => sheet.write_number_with_format(row, column, number, &plain),
                (_, Some(truth)) => sheet.write_boolean_with_format(row, column, truth, &plain),
                _ => sheet.write_string_with_format(
                    row,
                    column,
                    plain_text(cell),
                    if row == 0 { &heading } else { &words },
                ),
            }?;
        }
    }
    sheet.autofilter(0, 0, rows.len() as u32 - 1, rows[0].len() as u16 - 1)?;
    book.save_to_buffer()
}

/// A cell's text, or why it has none that can be trusted.
type Read = Result<String, &'static str>;

/// A sheet's headings, and the rows below them that are not empty.
#[derive(Clone, Debug)]
pub struct Grid {
    pub(crate) heading_row: usize,
    pub(crate) headings: Vec<String>,
    /// Each with its position. One may be short of cells.
    pub(crate) rows: Vec<(usize, Vec<Read>)>,
}

impl Grid {
    /// The headings are the first row that has `key`. Of a workbook's sheets, the one called `name` is tried first.
    pub fn read(bytes: &[u8], name: &str, key: &str) -> Result<Self, SheetError> {
        let has_key = |cells: &[Read]| cells.iter().flatten().any(|cell| folded(cell) == folded(key));
        let is_blank = |cell: &Read| cell.as_ref().is_ok_and(|text| text.trim().is_empty());
        let below_headings = |mut rows: Vec<(usize, Vec<Read>)>| {
            // A title may be just that word.
            let start = rows
                .iter()
                .take(MOST_TITLE_ROWS)
                .enumerate()
                .filter(|(_, (_, cells))| has_key(cells))
                .min_by_key(|(_, (_, cells))| cells.iter().filter(|cell| !is_blank(cell)).count() < 2)?
                .0;
            let (heading_row, headings) = rows.drain(..=start).next_back()?;
            // Pasting one sheet below another repeats them.
            rows.retain(|(_, cells)| !cells.iter().all(is_blank) && *cells != headings);
            Some(Self {
                heading_row,
                headings: headings.into_iter().map(|cell| cell.unwrap_or_default().trim().to_owned()).collect(),
                rows,
            })
        };
        let found = match bytes {
            [b'P', b'K', 3, 4, ..] => sheets(bytes, name)?.into_iter().find_map(below_headings),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(SheetError::Unusable(
                    "this is an old or a locked Excel file; save it as XLSX, with no password".into(),
                ));
            }
            _ => {
                let text = decoded(bytes);
                let width = |delimiter: &u8| {
                    below_headings(records(&text, *delimiter, MOST_TITLE_ROWS)).map(|grid| grid.headings.len())
                };
                let rows = records(&text, b"|\t;,".iter().copied().max_by_key(width).unwrap_or(b','), usize::MAX);
                let is_open = |(_, cells): &&(usize, Vec<Read>)| {
                    cells.last().is_some_and(|cell| cell.as_ref().is_ok_and(|cell| cell.contains('\n')))
                        && !text.trim_end().ends_with('"')
                };
                if let Some((row, cells)) = rows.last().filter(is_open) {
                    return Err(SheetError::Cells(vec![CellFault::at(
                        *row,
                        cells.len() - 1,
                        "a quote opens here and never closes; close it, or save the file again",
                    )]));
                }
                below_headings(rows)
            }
        };
        found.ok_or_else(|| {
            SheetError::Unusable(format!("no row has the heading `{key}`; export a sheet, and keep its headings"))
        })
    }
}

fn decoded(bytes: &[u8]) -> String {
    let encoding = match bytes {
        [1..=0xfd, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=0xff, ..] => encoding_rs::UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        _ => encoding_rs::WINDOWS_1252,
    };
    // A byte order mark overrules that.
    encoding.decode(bytes).0.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Each with the row that a spreadsheet would show it in.
fn records(text: &str, delimiter: u8, most: usize) -> Vec<(usize, Vec<Read>)> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut next_row = 0;
    let numbered = |record: csv::StringRecord| {
        // The reader skips empty lines, and counts them as the start of the next record.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        next_row += 1 + text.as_bytes()[start.min(text.len())..].iter().take_while(|&&byte| byte == b'\n').count();
        (next_row - 1, record.iter().map(|cell| Ok(unguarded(cell).to_owned())).collect())
    };
    reader.records().take(most).flatten().map(numbered).collect()
}

/// Each with its position.
type Rows = Vec<(usize, Vec<Read>)>;

/// Cells are read one at a time, since a stray one in a far corner would make a whole range huge.
fn sheets(bytes: &[u8], name: &str) -> Result<Vec<Rows>, SheetError> {
    const WIDEST: usize = 1024;
    let damaged = |error: calamine::XlsxError| {
        SheetError::Unusable(format!("this is not an XLSX file that can be read: {error}; save it again"))
    };
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut names = book.sheet_names();
    names.sort_by_key(|own| folded(own) != folded(name));
    let mut sheets = Vec::new();
    for name in names {
        let (Ok(mut cells), mut rows) =
            (book.worksheet_cells_reader(&name), std::collections::BTreeMap::<usize, Vec<Read>>::new())
        else {
            continue;
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
            let read = match Data::from(cell.get_value().clone()) {
                Data::Empty => continue,
                Data::Error(_) => Err("this formula has an error; mend it"),
                Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
                    Err("this has become a date; format the cell as text, and type it again")
                }
                other => Ok(other.to_string().replace("\r\n", "\n")),
            };
            let cells = rows.entry(row).or_default();
            cells.resize(cells.len().max(column.min(WIDEST) + 1), Ok(String::new()));
            cells[column.min(WIDEST)] = read;
        }
        // Here an empty cell at a row's end is as empty as any other.
        let width = rows.values().take(MOST_TITLE_ROWS).map(Vec::len).max().unwrap_or(0);
        rows.values_mut().for_each(|cells| cells.resize(cells.len().max(width), Ok(String::new())));
        sheets.push(rows.into_iter().collect());
    }
    Ok(sheets)
}
