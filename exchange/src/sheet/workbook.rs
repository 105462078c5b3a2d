//! XLSX files.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Dimensions, Reader, SheetVisible, Xlsx};
use dossier_schema::plain_text;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};
use serde_json::Value;

use super::SheetError;
use super::book::{MOST_TITLE_ROWS, Tab};
use super::cell::{EXACT, as_shown};
use super::stored_row::{self, Row};

/// Cells further right are read as if they were in this column, so that a stray one costs nothing.
const WIDEST: usize = 1024;
/// What a workbook may unpack to.
const MOST_UNPACKED_BYTES: u64 = 1 << 30;

/// Only a number or a truth is anything but text. The last column is the base, which is not for people.
pub(super) fn write(name: &str, rows: &mut dyn Iterator<Item = Vec<Value>>) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    let plain = Format::new().set_align(FormatAlign::Top);
    // As text, what is typed over a cell cannot become a formula or a date.
    let words = plain.clone().set_num_format("@").set_text_wrap();
    let heading = Format::new().set_bold().set_background_color("#EFEDE8");
    let faint = Format::new().set_num_format("@").set_align(FormatAlign::Top).set_font_color("#A8A8A8");

    let sheet = book.add_worksheet();
    sheet.set_name(rust_xlsxwriter::utility::check_sheet_name(name).map_or("Sheet1", |()| name))?;
    sheet.set_freeze_panes(1, 1)?;
    let first_rows: Vec<Vec<Value>> = (&mut *rows).take(500).collect();
    let base = first_rows[0].len() as u16 - 1;
    for (column, at) in (0..usize::from(base)).zip(0..) {
        let widest = first_rows.iter().map(|row| plain_text(&row[column]).chars().count()).max().unwrap_or(0);
        sheet.set_column_width(at, widest.clamp(6, 60) as f64 + 3.0)?;
    }
    sheet.set_column_hidden(base)?;

    let mut has_figures = vec![false; usize::from(base)];
    let mut last_row = 0;
    for (cells, row) in first_rows.into_iter().chain(rows).zip(0..) {
        last_row = row;
        for (cell, has_figures) in cells.iter().zip(&mut has_figures) {
            *has_figures |= cell.is_number() || cell.is_boolean();
        }
        for (cell, column) in cells.iter().zip(0..).filter(|(cell, _)| !cell.is_null() && *cell != "") {
            if let Some(number) = cell.as_f64()
                && number.abs() < EXACT
            {
                sheet.write_number_with_format(row, column, number, &plain)?;
            } else if let Some(truth) = cell.as_bool() {
                sheet.write_boolean_with_format(row, column, truth, &plain)?;
            } else {
                let format = if row == 0 {
                    &heading
                } else if column == base {
                    &faint
                } else {
                    &words
                };
                sheet.write_string_with_format(row, column, plain_text(cell), format)?;
            }
        }
    }
    for (has_figures, column) in has_figures.into_iter().zip(0..) {
        sheet.set_column_format(column, if has_figures { &plain } else { &words })?;
    }
    sheet.autofilter(0, 0, last_row, base)?;
    book.save_to_buffer()
}

fn damaged(error: impl std::fmt::Display) -> SheetError {
    SheetError::Unusable(format!("this is not an XLSX file that can be read: {error}; save it again"))
}

/// What the files inside a workbook say of it as a whole.
struct Package {
    has_comments_or_pictures: bool,
    /// A program that cannot calculate asks for this, and stores 0 as each formula's result.
    asks_to_be_calculated: bool,
}

impl Package {
    fn of(bytes: &[u8]) -> Result<Self, SheetError> {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if archive.decompressed_size().is_some_and(|size| size > u128::from(MOST_UNPACKED_BYTES)) {
            let why = format!("this workbook unpacks to over {} GiB; split it", MOST_UNPACKED_BYTES >> 30);
            return Err(SheetError::Unusable(why));
        }
        let extras = ["xl/comments", "xl/threadedComments/", "xl/media/", "xl/charts/", "xl/vbaProject"];
        let has_comments_or_pictures =
            archive.file_names().flatten().any(|name| extras.iter().any(|extra| name.starts_with(extra)));
        let mut settings = String::new();
        if let Ok(file) = archive.by_name("xl/workbook.xml") {
            file.take(1 << 20).read_to_string(&mut settings).map_err(damaged)?;
        }
        Ok(Self { has_comments_or_pictures, asks_to_be_calculated: settings.contains(r#"fullCalcOnLoad="1""#) })
    }
}

/// Also says whether it has formulas, comments or pictures.
pub(super) fn read(bytes: &[u8]) -> Result<(Vec<Tab>, bool), SheetError> {
    let package = Package::of(bytes)?;
    let mut has_extras = package.has_comments_or_pictures;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tabs = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ != calamine::SheetType::WorkSheet {
            has_extras = true;
            continue;
        }
        // Cells are read one at a time, since a stray one in a far corner would make a whole range huge.
        let mut rows = Rows::new();
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(record) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let is_formula = record.formula.is_some();
            has_extras |= is_formula;
            let cell = text_of(record.value.into(), is_formula, &package);
            if !is_blank(&cell) {
                put(&mut rows, record.pos.0 as usize, record.pos.1 as usize, cell);
            }
        }
        // It borrows the book, which the merged cells are read from.
        drop(cells);
        for region in book.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)? {
            spread(&mut rows, region);
        }
        // Here an empty cell at a row's end is as empty as any other.
        let width = rows.values().take(MOST_TITLE_ROWS).map(Vec::len).max().unwrap_or(0);
        let padded = |(position, mut cells): (usize, Vec<Cell>)| {
            cells.resize(cells.len().max(width), Ok(String::new()));
            Row::new(position, cells.iter().map(borrowed))
        };
        let is_hidden = sheet.visible != SheetVisible::Visible;
        tabs.push(Tab { name: sheet.name, is_hidden, rows: rows.into_iter().map(padded).collect() });
    }
    Ok((tabs, has_extras))
}

/// A cell while a tab is read, when a merged one may still write over it.
type Cell = Result<String, &'static str>;
type Rows = BTreeMap<usize, Vec<Cell>>;

fn borrowed(cell: &Cell) -> stored_row::Cell<'_> {
    cell.as_deref().map_err(|why| *why)
}

fn is_blank(cell: &Cell) -> bool {
    stored_row::is_blank(borrowed(cell))
}

fn put(rows: &mut Rows, row: usize, column: usize, cell: Cell) {
    let cells = rows.entry(row).or_default();
    let column = column.min(WIDEST);
    cells.resize(cells.len().max(column + 1), Ok(String::new()));
    cells[column] = cell;
}

fn text_of(value: Data, is_formula: bool, package: &Package) -> Cell {
    const NO_RESULT: &str = "this formula has no stored result; open the file in a spreadsheet and save it";
    match value {
        Data::Empty if is_formula => Err(NO_RESULT),
        Data::Float(0.0) if is_formula && package.asks_to_be_calculated => Err(NO_RESULT),
        Data::String(text) if text.is_empty() && is_formula && package.asks_to_be_calculated => Err(NO_RESULT),
        Data::Error(_) => Err("this formula has an error; mend it"),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
            Err("this has become a date; format the cell as text, and type it again")
        }
        Data::Float(number) if number.abs() >= EXACT => {
            Err("a spreadsheet keeps only 15 digits of a number; format the cell as text, and type it again")
        }
        Data::Float(number) => Ok(as_shown(number).to_string()),
        other => Ok(other.to_string().replace("\r\n", "\n").trim_matches(' ').to_owned()),
    }
}

/// Cells that are merged down a column all show the first one's value. Across columns, that value fits only one field.
fn spread(rows: &mut Rows, region: Dimensions) {
    let top = region.start.0 as usize;
    let left = region.start.1 as usize;
    let bottom = region.end.0 as usize;
    let right = (region.end.1 as usize).min(WIDEST);
    let Some(value) = rows.get(&top).and_then(|cells| cells.get(left)).filter(|cell| !is_blank(cell)).cloned() else {
        return;
    };
    let covered: Vec<usize> = rows.range(top..=bottom.max(top)).map(|(&row, _)| row).collect();
    for row in covered {
        put(rows, row, left, value.clone());
        for column in left + 1..=right {
            put(rows, row, column, Err("this cell is merged with the one to its left; unmerge them"));
        }
    }
}
