//! A document as plain text and as Markdown.

use dossier_engine::Unit;
use dossier_schema::markdown_escaped;
use unicode_width::UnicodeWidthStr;

use super::{Block, Cell, Curves, Document, Gauge, HeatMap, Table, Tone};

impl Curves {
    /// The highest figure that a plot has to show.
    pub fn top(&self) -> f64 {
        let points = self.series.iter().flat_map(|(_, points)| points);
        let highest = points.map(|(_, estimate)| estimate.interval[1]).fold(0.0, f64::max);
        if self.unit == Unit::Share || highest == 0.0 { 1.0 } else { highest }
    }

    fn table(&self) -> Table {
        let mut steps: Vec<f64> = self.series.iter().flat_map(|(_, points)| points).map(|(step, _)| *step).collect();
        steps.sort_by(f64::total_cmp);
        steps.dedup();
        let top = self.top();
        let mut headings = vec![""];
        for (name, _) in &self.series {
            headings.extend([name.as_str(), ""]);
        }
        Table::new(&headings, steps.into_iter().map(|step| self.row(step, top)))
    }

    /// The step, and then a figure and a gauge for each series.
    fn row(&self, step: f64, top: f64) -> Vec<Cell> {
        // More gauges would not fit a terminal.
        let has_gauges = self.series.len() < 3;
        let label = if self.current == Some(step) { format!("now {step}") } else { step.to_string() };
        let mut row = vec![Cell::figure(label, Tone::Plain)];
        for (_, points) in &self.series {
            let Some(&(_, estimate)) = points.iter().find(|(at, _)| *at == step) else {
                row.extend([Cell::figure("-", Tone::Plain), Cell::default()]);
                continue;
            };
            let figure = Cell::figure(self.unit.show(estimate.value), Tone::Plain);
            let gauge = if has_gauges { Cell::gauge([0.0, top], estimate, None, Tone::Plain) } else { Cell::default() };
            row.extend([figure, gauge]);
        }
        row
    }
}

impl HeatMap {
    fn table(&self) -> Table {
        let mut headings = vec![""];
        headings.extend(self.columns.iter().map(String::as_str));
        let mut rows = Vec::new();
        for (name, tiles) in &self.rows {
            let mut row = vec![Cell::words(name, Tone::Plain)];
            for tile in tiles {
                let text = if tile.is_current { format!("[{}]", tile.text) } else { tile.text.clone() };
                row.push(Cell::figure(text, Tone::Plain));
            }
            rows.push(row);
        }
        Table::new(&headings, rows)
    }
}

/// A gauge in characters.
fn strip(gauge: Gauge) -> String {
    const LAST: usize = 20;
    let at = |place: f64| (place * LAST as f64).round() as usize;
    let covers = |[from, to]: [f64; 2], step: usize| (at(from)..=at(to)).contains(&step);
    let band_is_a_mark = gauge.band.is_some_and(|[from, to]| from == to);
    let mut strip = String::new();
    for step in 0..=LAST {
        let is_in_band = gauge.band.is_some_and(|band| covers(band, step));
        let character = if step == at(gauge.value) {
            '●'
        } else if is_in_band && band_is_a_mark {
            '|'
        } else if covers(gauge.interval, step) {
            '─'
        } else if is_in_band {
            '░'
        } else {
            '·'
        };
        strip.push(character);
    }
    strip
}

/// A table's words, without the columns that have none.
struct Grid {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    /// For each column, whether it lines up on the right.
    are_figures: Vec<bool>,
}

impl Grid {
    fn of(table: &Table, words: impl Fn(&Cell) -> String) -> Self {
        let text_at = |row: &[Cell], column: usize| match row.get(column) {
            Some(cell) => words(cell).replace(char::is_control, " "),
            None => String::new(),
        };
        let has_words = |column: usize| table.rows.iter().any(|row| !text_at(row, column).is_empty());
        let count = table.rows.iter().map(Vec::len).max().unwrap_or(0);
        let columns: Vec<usize> = (0..count).filter(|&column| has_words(column)).collect();
        let texts = |row: &[Cell]| -> Vec<String> { columns.iter().map(|&column| text_at(row, column)).collect() };
        let headings: Vec<Cell> = table.headings.iter().map(|heading| Cell::words(heading, Tone::Plain)).collect();
        Self {
            headings: texts(&headings),
            rows: table.rows.iter().map(|row| texts(row)).collect(),
            are_figures: columns.iter().map(|&column| table.has_figures_in(column)).collect(),
        }
    }
}

fn plain(cell: &Cell) -> String {
    match cell.gauge {
        Some(gauge) => strip(gauge),
        None => cell.text.replace('`', ""),
    }
}

fn aligned(table: &Table) -> String {
    let Grid { headings, mut rows, are_figures } = Grid::of(table, plain);
    if !table.headings.is_empty() {
        rows.insert(0, headings);
    }
    let width_of = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..are_figures.len()).map(width_of).collect();
    let mut lines = String::new();
    for row in &rows {
        let mut line = String::new();
        for (column, text) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - text.width());
            line += &if are_figures[column] { format!("  {padding}{text}") } else { format!("  {text}{padding}") };
        }
        lines += line.trim_end();
        lines.push('\n');
    }
    lines
}

fn piped(table: &Table) -> String {
    let grid = Grid::of(table, |cell| markdown(&cell.text));
    let alignments: Vec<&str> =
        grid.are_figures.iter().map(|&is_figure| if is_figure { "---:" } else { "---" }).collect();
    let mut lines = format!("| {} |\n", grid.headings.join(" | "));
    lines += &format!("| {} |\n", alignments.join(" | "));
    for row in &grid.rows {
        lines += &format!("| {} |\n", row.join(" | "));
    }
    lines
}

/// The parts of some words, each with whether it is code. A lone backtick is just a character.
pub(super) fn parts(words: &str) -> impl Iterator<Item = (&str, bool)> {
    let backticks_pair_up = words.matches('`').count().is_multiple_of(2);
    let most = if backticks_pair_up { usize::MAX } else { 1 };
    words.splitn(most, '`').zip([false, true].into_iter().cycle())
}

fn markdown(words: &str) -> String {
    let is_plain_code =
        |code: &str| !code.is_empty() && !code.contains(|c: char| c.is_control() || matches!(c, '|' | '\\'));
    let mut markdown = String::new();
    for (part, is_code) in parts(words) {
        if is_code && is_plain_code(part) {
            markdown += &format!("`{part}`");
        } else {
            markdown += &markdown_escaped(part);
        }
    }
    markdown
}

impl Document {
    fn written(
        &self,
        heading: fn(&str) -> String,
        paragraph: fn(&str) -> String,
        table: fn(&Table) -> String,
    ) -> String {
        let block = |block: &Block| match block {
            Block::Heading(words) => heading(words) + "\n",
            Block::Paragraph(words, _) => paragraph(words) + "\n",
            Block::Table(own) => table(own),
            Block::Curves(curves) => table(&curves.table()),
            Block::HeatMap(map) => table(&map.table()),
        };
        self.blocks.iter().map(block).collect::<Vec<_>>().join("\n")
    }

    pub fn to_text(&self) -> String {
        self.written(str::to_owned, str::to_owned, aligned)
    }

    pub fn to_markdown(&self) -> String {
        let title = markdown(&self.title);
        let body = self.written(|words| format!("#### {}", markdown(words)), markdown, piped);
        format!("### {title}\n\n{body}")
    }
}
