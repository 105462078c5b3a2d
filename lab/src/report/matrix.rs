//! The matchup matrix as a document, whose cells lead to runs.

use super::documents::span;
use super::{Block, Cell, Document, HeatMap, Link, RunLink, Table, Tile, Tone};
use crate::Matrix;
use dossier_engine::{Policy, Unit};
use dossier_schema::{count_of, list_of};

impl RunLink {
    /// What makes `dossier sim` print this run.
    pub(crate) fn flags(&self) -> String {
        let mut flags = Vec::new();
        for (key, values) in self.request.slots() {
            flags.push(format!("--{key} {}", values.join(",")));
        }
        for (key, policy) in [("policy", self.options.policy), ("enemy-policy", self.options.enemy_policy)] {
            if policy != Policy::default() {
                flags.push(format!("--{key} {}", policy.name()));
            }
        }
        flags.push(format!("--seed {} --replay {}", self.options.seed, self.run));
        flags.join(" ")
    }
}

impl From<&Matrix> for Document {
    fn from(matrix: &Matrix) -> Self {
        const UNFINISHED: [&str; 2] = ["timeout", "loop"];
        let mut document = Self::titled("Matchup matrix");
        let holders: Vec<&String> = matrix.enemies.values().collect();
        let holders = if holders.is_empty() { String::new() } else { format!(", on {}", list_of(&holders, "and")) };
        document.say(
            Tone::Plain,
            format!("The win rate of each deck along the top, against the {} down the side{holders}.", matrix.against),
        );
        let link = |cell: &crate::Cell, run| RunLink {
            request: cell.request.clone(),
            options: cell.options,
            run,
            first_runs: cell.first_runs.clone().into_iter().collect(),
        };
        let tile = |cell: &crate::Cell| {
            let Some((rate, interval)) = cell.win_rate.zip(cell.win_rate_ci95) else {
                return Tile { text: "-".into(), tip: cell.error.clone().unwrap_or_default(), ..Tile::default() };
            };
            let unfinished = UNFINISHED.iter().find_map(|outcome| cell.first_runs.get(outcome).copied());
            Tile {
                text: format!("{:.0}%{}", rate * 100.0, if unfinished.is_some() { " !" } else { "" }),
                tip: format!(
                    "{} against {}: {} in {:.1} rounds",
                    matrix.rows[&cell.row],
                    matrix.columns[&cell.column],
                    span(Unit::Share, interval),
                    cell.rounds.unwrap_or(0.0)
                ),
                heat: Some(rate),
                is_current: false,
                link: Some(Link::Run(Box::new(link(cell, unfinished.unwrap_or(1))))),
            }
        };
        // There are fewer decks than opponents, so the decks go across.
        let rows = matrix.columns.iter().map(|(id, name)| {
            (name.clone(), matrix.cells.iter().filter(|cell| cell.column == *id).map(tile).collect())
        });
        document
            .blocks
            .push(Block::HeatMap(HeatMap { columns: matrix.rows.values().cloned().collect(), rows: rows.collect() }));
        document.say(
            Tone::Quiet,
            format!(
                "Seed {}, {} runs each. A fight that does not end is no win, and is marked `!`.",
                matrix.seed, matrix.runs
            ),
        );
        let stuck = matrix.cells.iter().flat_map(|cell| {
            UNFINISHED.into_iter().filter_map(move |outcome| Some((cell, outcome, *cell.first_runs.get(outcome)?)))
        });
        let row = |(cell, outcome, run): (&crate::Cell, &str, u64)| {
            let replay = link(cell, run);
            vec![
                Cell::words(format!("{} vs {}", matrix.rows[&cell.row], matrix.columns[&cell.column]), Tone::Plain),
                Cell::figure(count_of(cell.outcomes[outcome] as usize, outcome), Tone::Wary),
                Cell {
                    text: format!("`{}`", replay.flags()),
                    link: Some(Link::Run(Box::new(replay))),
                    ..Cell::default()
                },
            ]
        };
        document.list(
            "Fights that do not end",
            Table::new(&["Fight", "", "To replay one with dossier sim"], stuck.map(row)),
        );
        document
    }
}
