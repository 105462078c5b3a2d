//! What the lab found, as one document that is shown as text, Markdown, HTML or in the editor.

mod combos;
mod decks;
mod documents;
mod html;
mod impact;
mod matrix;
mod playtests;
mod plot;
mod runs;
mod sim;
mod text;
mod tuning;
mod words;

use dossier_engine::{MatchupRequest, Playtest, SimOptions, Unit};
use dossier_schema::Address;

use crate::Estimate;

pub use html::{html_page, is_html_report};
#[doc(hidden)]
pub use plot::round_step;
pub use runs::{is_runs_report, write_runs};
pub(crate) use words::flags_of;

/// In any of its words, what is between backticks is code.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Document {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Block {
    Heading(String),
    Paragraph(String, Tone),
    Table(Table),
    Curves(Curves),
    HeatMap(HeatMap),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Quiet,
    Good,
    Wary,
    Bad,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cell {
    pub text: String,
    pub tone: Tone,
    /// Whether it lines up on the right.
    pub is_figure: bool,
    /// Drawn in place of text.
    pub gauge: Option<Gauge>,
    pub link: Option<Link>,
}

/// An estimate on a scale. Every place is a share of the scale's width.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gauge {
    pub value: f64,
    pub interval: [f64; 2],
    /// Where it should be. One with no width is a mark, such as that of no change.
    pub band: Option<[f64; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Link {
    Entry(Address),
    Run(Box<RunLink>),
    /// A game to take up by hand.
    Play(Box<Playtest>),
    /// One of the findings' edits, by its position, and what a button for it says.
    Keep(usize, &'static str),
    /// A missed target, by its id, to look for a repair of.
    Repair(String),
}

/// One run to replay.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RunLink {
    pub request: MatchupRequest,
    pub options: SimOptions,
    pub run: u64,
    /// The first run that ended each way.
    pub first_runs: Vec<(&'static str, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Curves {
    pub x_label: String,
    pub unit: Unit,
    /// The pack's own value.
    pub current: Option<f64>,
    pub series: Vec<(String, Vec<(f64, Estimate)>)>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeatMap {
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Tile>)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tile {
    pub text: String,
    pub tip: String,
    /// From 0 to 1.
    pub heat: Option<f64>,
    /// Whether it is the pack as it is.
    pub is_current: bool,
    pub link: Option<Link>,
}

impl Tile {
    /// From rust through slate to blue. White text reads on all of them.
    pub fn rgb(&self) -> Option<[u8; 3]> {
        const STOPS: [[f64; 3]; 3] = [[184.0, 74.0, 44.0], [84.0, 90.0, 100.0], [30.0, 112.0, 184.0]];
        let place = self.heat?.clamp(0.0, 1.0) * 2.0;
        let first = usize::from(place > 1.0);
        let blend = |channel: usize| {
            STOPS[first][channel] + (STOPS[first + 1][channel] - STOPS[first][channel]) * (place - first as f64)
        };
        Some(std::array::from_fn(|channel| blend(channel) as u8))
    }
}

impl Cell {
    fn words(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), tone, ..Self::default() }
    }

    fn figure(text: impl Into<String>, tone: Tone) -> Self {
        Self { is_figure: true, ..Self::words(text, tone) }
    }

    fn entry(name: &str, address: Address) -> Self {
        Self { link: Some(Link::Entry(address)), ..Self::words(name, Tone::Plain) }
    }

    /// It shows only in the editor, where it can be pressed.
    fn button(link: Link) -> Self {
        Self { link: Some(link), ..Self::default() }
    }

    fn gauge([least, most]: [f64; 2], estimate: Estimate, band: Option<[f64; 2]>, tone: Tone) -> Self {
        let place = |figure: f64| if most > least { ((figure - least) / (most - least)).clamp(0.0, 1.0) } else { 0.5 };
        let gauge = Gauge {
            value: place(estimate.value),
            interval: estimate.interval.map(place),
            band: band.map(|band| band.map(place)),
        };
        Self { gauge: Some(gauge), tone, ..Self::default() }
    }
}

impl Table {
    fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        Self {
            headings: headings.iter().map(|&heading| heading.to_owned()).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    pub fn has_figures_in(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row.get(column).is_some_and(|cell| cell.is_figure))
    }
}

impl Document {
    fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), blocks: Vec::new() }
    }

    fn say(&mut self, tone: Tone, words: impl Into<String>) {
        self.blocks.push(Block::Paragraph(words.into(), tone));
    }

    /// A table with no rows is left out, and so is its heading.
    fn list(&mut self, heading: &str, table: Table) {
        if !table.rows.is_empty() {
            self.blocks.extend((!heading.is_empty()).then(|| Block::Heading(heading.to_owned())));
            self.blocks.push(Block::Table(table));
        }
    }
}
