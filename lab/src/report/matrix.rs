//! The matchup matrix as a document, whose cells lead to runs.

use super::words::{flags_of, span};
use super::{Block, Cell, Document, HeatMap, Link, RunLink, Table, Tile, Tone};
use crate::Matrix;
use dossier_engine::{Policy, Unit};
use dossier_schema::{count_of, list_of};

impl RunLink {
    /// What makes `dossier sim` print this run.
    pub(crate) fn flags(&self) -> String {
        let mut flags = vec![flags_of(&self.request)];
        for (key, policy) in [("policy", self.options.policy), ("enemy-policy", self.options.enemy_policy)] {
            if policy != Policy::default() {
                flags.push(format!("--{key} {}", policy.name()));
            }
        }
        flags.push(format!("--seed {} --replay {}", self.options.seed, self.run));
        flags.join(" ")
    }
}
const UNFINISHED: [&str; 2] = ["timeout", "loop"];

fn link_to(cell: &crate::Cell, run: u64) -> RunLink {
    RunLink {
        request: cell.request.clone(),
        options: cell.options,
        run,
        first_runs: cell.first_runs.clone().into_iter().collect(),
    }
}

fn tile(matrix: &Matrix, cell: &crate::Cell) -> Tile {
    let (Some(rate), Some(interval)) = (cell.win_rate, cell.win_rate_ci95) else {
        return Tile { text: "-".into(), tip: cell.error.clone().unwrap_or_default(), ..Tile::default() };
    };
    let unfinished = UNFINISHED.iter().find_map(|outcome| cell.first_runs.get(outcome).copied());
    let mark = if unfinished.is_some() { " !" } else { "" };
    let deck = &matrix.rows[&cell.row];
    let opponent = &matrix.columns[&cell.column];
    let rounds = cell.rounds.unwrap_or(0.0);
    let mut text = format!("{:.0}%{mark}", rate * 100.0);
    let mut tip = format!("{deck} against {opponent}: {} in {rounds:.1} rounds", span(Unit::Share, interval));
    if let Some(expert) = cell.expert {
        text += &format!(" / {:.0}%", expert.win_rate * 100.0);
        tip += &format!(". An expert wins {}, over {} runs", span(Unit::Share, expert.win_rate_ci95), expert.runs);
    }
    Tile {
        text,
        tip,
        heat: Some(rate),
        is_current: false,
        link: Some(Link::Run(Box::new(link_to(cell, unfinished.unwrap_or(1))))),
    }
}

/// There are fewer decks than opponents, so the decks go across.
fn heat_map(matrix: &Matrix) -> HeatMap {
    let mut rows = Vec::new();
    for (id, name) in &matrix.columns {
        let cells = matrix.cells.iter().filter(|cell| cell.column == *id);
        rows.push((name.clone(), cells.map(|cell| tile(matrix, cell)).collect()));
    }
    HeatMap { columns: matrix.rows.values().cloned().collect(), rows }
}

fn unfinished_fights(matrix: &Matrix) -> Table {
    let mut rows = Vec::new();
    for cell in &matrix.cells {
        for outcome in UNFINISHED {
            let Some(&run) = cell.first_runs.get(outcome) else { continue };
            let replay = link_to(cell, run);
            let flags = format!("`{}`", replay.flags());
            rows.push(vec![
                Cell::words(format!("{} vs {}", matrix.rows[&cell.row], matrix.columns[&cell.column]), Tone::Plain),
                Cell::figure(count_of(cell.outcomes[outcome] as usize, outcome), Tone::Wary),
                Cell { text: flags, link: Some(Link::Run(Box::new(replay))), ..Cell::default() },
            ]);
        }
    }
    Table::new(&["Fight", "", "To replay one with dossier sim"], rows)
}

fn piloted_fights(matrix: &Matrix) -> Table {
    let mut rows = Vec::new();
    for cell in matrix.cells.iter().filter(|cell| cell.is_pilot) {
        let (Some(casual), Some(expert)) = (cell.win_rate, cell.expert) else { continue };
        rows.push(vec![
            Cell::words(format!("{} vs {}", matrix.rows[&cell.row], matrix.columns[&cell.column]), Tone::Plain),
            Cell::figure(Unit::Share.show(casual), Tone::Plain),
            Cell::figure(Unit::Share.show(expert.win_rate), Tone::Wary),
            Cell::figure(span(Unit::Share, expert.win_rate_ci95), Tone::Quiet),
        ]);
    }
    Table::new(&["Fight", "Casual", "Expert", "95% interval"], rows)
}

impl From<&Matrix> for Document {
    fn from(matrix: &Matrix) -> Self {
        let Matrix { against, seed, runs, .. } = matrix;
        let holders: Vec<&String> = matrix.enemies.values().collect();
        let holders = if holders.is_empty() { String::new() } else { format!(", on {}", list_of(&holders, "and")) };

        let mut document = Self::titled("Matchup matrix");
        let what = format!("The win rate of each deck along the top, against the {against} down the side{holders}.");
        document.say(Tone::Plain, what);
        if matrix.cells.iter().any(|cell| cell.expert.is_some()) {
            let key = "After the stroke is an expert's rate, by `search` over a few runs. A sure win needs none.";
            document.say(Tone::Quiet, key);
        }
        document.blocks.push(Block::HeatMap(heat_map(matrix)));
        let method = format!("Seed {seed}, {runs} runs each. A fight that does not end is no win, and is marked `!`.");
        document.say(Tone::Quiet, method);
        document.list("Results that come from the pilot, and not from the cards", piloted_fights(matrix));
        document.list("Fights that do not end", unfinished_fights(matrix));
        document
    }
}
