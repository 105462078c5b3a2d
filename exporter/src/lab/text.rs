//! A document as plain text and as Markdown.

use super::{Block, Cell, Curves, Document, Gauge, HeatMap, Table, Tile, Tone};
use dossier_schema::markdown_escaped;

impl Curves {
    /// The highest figure that a plot has to show.
    pub fn top(&self) -> f64 {
        let highest = self
            .series
            .iter()
            .flat_map(|(_, points)| points)
            .map(|(_, estimate)| estimate.interval[1])
            .fold(0.0, f64::max);
        if self.unit == dossier_engine::Unit::Share || highest == 0.0 { 1.0 } else { highest }
    }

    fn table(&self) -> Table {
        let mut steps: Vec<f64> = self.series.iter().flat_map(|(_, points)| points).map(|(step, _)| *step).collect();
        steps.sort_by(f64::total_cmp);
        steps.dedup();
        let top = self.top();
        let row = |step: f64| {
            let found = self
                .series
                .iter()
                .map(|(_, points)| points.iter().find(|(at, _)| *at == step).map(|(_, estimate)| *estimate));
            let cells = found.flat_map(|estimate| {
                let gauge = estimate
                    .filter(|_| self.series.len() < 3)
                    .map(|estimate| Cell::gauge([0.0, top], estimate, None, Tone::Plain));
                [
                    Cell::figure(estimate.map_or("-".into(), |estimate| self.unit.show(estimate.value)), Tone::Plain),
                    gauge.unwrap_or_default(),
                ]
            });
            [Cell::figure(format!("{}{step}", if self.current == Some(step) { "now " } else { "" }), Tone::Plain)]
                .into_iter()
                .chain(cells)
                .collect()
        };
        let headings: Vec<&str> = [""].into_iter().chain(self.series.iter().flat_map(|(name, _)| [name, ""])).collect();
        Table::new(&headings, steps.into_iter().map(row))
    }
}

impl HeatMap {
    fn table(&self) -> Table {
        let cell = |tile: &Tile| {
            Cell::figure(if tile.is_current { format!("[{}]", tile.text) } else { tile.text.clone() }, Tone::Plain)
        };
        let row = |(name, tiles): &(String, Vec<Tile>)| {
            [Cell::words(name, Tone::Plain)].into_iter().chain(tiles.iter().map(cell)).collect()
        };
        Table::new(
            &[""].into_iter().chain(self.columns.iter().map(String::as_str)).collect::<Vec<_>>(),
            self.rows.iter().map(row),
        )
    }
}

fn strip(gauge: Gauge) -> String {
    const LAST: usize = 20;
    let at = |place: f64| (place * LAST as f64).round() as usize;
    let covers = |[from, to]: [f64; 2], step: usize| (at(from)..=at(to)).contains(&step);
    let mark = |step: usize| match gauge.band.filter(|&band| covers(band, step)) {
        _ if step == at(gauge.value) => '●',
        Some([from, to]) if from == to => '|',
        _ if covers(gauge.interval, step) => '─',
        Some(_) => '░',
        None => '·',
    };
    (0..=LAST).map(mark).collect()
}

/// The table's words by row, headings first, without the columns that have none.
fn grid(table: &Table, words: impl Fn(&Cell) -> String) -> (Vec<Vec<String>>, Vec<bool>) {
    let count = table.rows.iter().map(Vec::len).max().unwrap_or(0);
    let headings: Vec<Cell> = table.headings.iter().map(|heading| Cell::words(heading, Tone::Plain)).collect();
    let at =
        |row: &Vec<Cell>, column: usize| row.get(column).map(&words).unwrap_or_default().replace(char::is_control, " ");
    let used: Vec<usize> =
        (0..count).filter(|&column| table.rows.iter().any(|row| !at(row, column).is_empty())).collect();
    let rows =
        [&headings].into_iter().chain(&table.rows).map(|row| used.iter().map(|&column| at(row, column)).collect());
    (rows.collect(), used.iter().map(|&column| table.has_figures_in(column)).collect())
}

fn aligned(table: &Table) -> String {
    use unicode_width::UnicodeWidthStr;
    let (rows, are_figures) = grid(table, |cell| cell.gauge.map_or_else(|| cell.text.replace('`', ""), strip));
    let widths: Vec<usize> =
        (0..are_figures.len()).map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).zip(&are_figures).map(|((text, width), &is_figure)| {
            let padding = " ".repeat(width - text.width());
            if is_figure { format!("  {padding}{text}") } else { format!("  {text}{padding}") }
        });
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().skip(table.headings.is_empty().into()).map(line).collect()
}

fn piped(table: &Table) -> String {
    let (mut rows, are_figures) = grid(table, |cell| markdown(&cell.text));
    rows.insert(1, are_figures.iter().map(|&is_figure| if is_figure { "---:" } else { "---" }.to_owned()).collect());
    rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect()
}

/// The parts of some words, each with whether it is code. A lone backtick is just a character.
pub(super) fn parts(words: &str) -> impl Iterator<Item = (&str, bool)> {
    let most = if words.matches('`').count().is_multiple_of(2) { usize::MAX } else { 1 };
    words.splitn(most, '`').zip([false, true].into_iter().cycle())
}

fn markdown(words: &str) -> String {
    let is_plain_code =
        |code: &str| !code.is_empty() && !code.contains(|c: char| c.is_control() || matches!(c, '|' | '\\'));
    parts(words)
        .map(
            |(part, is_code)| if is_code && is_plain_code(part) { format!("`{part}`") } else { markdown_escaped(part) },
        )
        .collect()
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
        format!(
            "### {}\n\n{}",
            markdown(&self.title),
            self.written(|words| format!("#### {}", markdown(words)), markdown, piped)
        )
    }
}
