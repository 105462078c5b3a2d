//! The combos that were found, as a document.

use dossier_schema::{ComboKind, count_of, list_of};

use super::words::cards_in_words;
use super::{Block, Cell, Document, HeatMap, Link, RunLink, Table, Tile, Tone};
use crate::{Combo, ComboReport, SynergyMatrix};

fn percent(share: f64) -> String {
    format!("{:+.0}%", share * 100.0).replace("-0%", "0%").replace("+0%", "0%")
}

/// A step that is taken several times running is told once, and a long turn is cut short.
fn steps_in_words(steps: &[String]) -> String {
    const MOST_TOLD: usize = 10;
    let runs: Vec<&[String]> = steps.chunk_by(|one, next| one == next).collect();
    let told = |run: &&[String]| if run.len() > 1 { format!("{} ×{}", run[0], run.len()) } else { run[0].clone() };
    let mut words: Vec<String> = runs.iter().take(MOST_TOLD).map(told).collect();
    if runs.len() > MOST_TOLD {
        words.push(format!("and so on, for {}", count_of(steps.len(), "action")));
    }
    words.join(", ")
}

fn breaks(document: &mut Document, report: &ComboReport, kind: ComboKind, heading: &str) {
    let combos = report.combos.iter().enumerate().filter(|(_, combo)| combo.kind == kind);
    let row = |(position, combo): (usize, &Combo)| {
        let play = combo.replay.record.clone().map(|record| Link::Play(Box::new(record.into_playtest())));
        vec![
            Cell::figure((position + 1).to_string(), Tone::Quiet),
            Cell::words(&combo.player, Tone::Quiet),
            Cell::words(cards_in_words(combo), Tone::Bad),
            play.map(Cell::button).unwrap_or_default(),
            Cell::words(steps_in_words(&combo.replay.steps), Tone::Plain),
        ]
    };
    document
        .list(heading, Table::new(&["", "Player", "Cards", "", "The shortest way that was found"], combos.map(row)));
}

fn synergies(report: &ComboReport) -> Table {
    let top = report.combos.iter().filter_map(|combo| combo.bonus).map(|bonus| bonus.interval[1]).fold(0.0, f64::max);
    let mut rows = Vec::new();
    for (position, combo) in report.combos.iter().enumerate() {
        let (Some(bonus), Some((request, options, run))) = (combo.bonus, combo.replay.run.clone()) else { continue };
        let [low, high] = bonus.interval.map(percent);
        rows.push(vec![
            Cell::figure((position + 1).to_string(), Tone::Quiet),
            Cell::words(&combo.player, Tone::Quiet),
            Cell::words(cards_in_words(combo), Tone::Plain),
            Cell::figure(percent(bonus.value), Tone::Wary),
            Cell::figure(format!("{low} to {high}"), Tone::Quiet),
            Cell::gauge([0.0, top], bonus, None, Tone::Wary),
            Cell::button(Link::Run(Box::new(RunLink { request, options, run, first_runs: Vec::new() }))),
        ]);
    }
    Table::new(&["", "Player", "Cards", "Bonus", "95% interval", "", ""], rows)
}

/// The columns go by letter, since ten names would not fit across.
fn heat_map(matrix: &SynergyMatrix) -> HeatMap {
    let bonuses = matrix.bonuses.iter().flatten().flatten();
    let widest = bonuses.map(|bonus| bonus.value.abs()).fold(0.25, f64::max);
    let letters: Vec<String> = ('A'..='Z').take(matrix.cards.len()).map(String::from).collect();
    let mut rows = Vec::new();
    for ((letter, name), bonuses) in letters.iter().zip(&matrix.names).zip(&matrix.bonuses) {
        let mut tiles = Vec::new();
        for (other, bonus) in matrix.names.iter().zip(bonuses) {
            let Some(bonus) = bonus else {
                tiles.push(Tile { text: "-".into(), ..Tile::default() });
                continue;
            };
            let [low, high] = bonus.interval.map(percent);
            let tip = format!("{name} + {other}: {low} to {high}");
            tiles.push(Tile {
                text: percent(bonus.value),
                tip,
                heat: Some(0.5 + bonus.value / widest / 2.0),
                ..Tile::default()
            });
        }
        rows.push((format!("{letter}  {name}"), tiles));
    }
    HeatMap { columns: letters, rows }
}

impl From<&ComboReport> for Document {
    fn from(report: &ComboReport) -> Self {
        let mut document = Self::titled("Combos");
        let count = |kind| report.combos.iter().filter(|combo| combo.kind == kind).count();
        let [loops, kills, pairs] = [ComboKind::Loop, ComboKind::Kill, ComboKind::Synergy].map(count);
        let counts =
            [count_of(loops, "endless loop"), count_of(kills, "one-turn kill"), count_of(pairs, "strong pair")];
        let tone = if loops + kills > 0 { Tone::Bad } else { Tone::Good };
        document.say(tone, format!("Found {}.", list_of(&counts, "and")));

        breaks(&mut document, report, ComboKind::Loop, "Endless loops, against a dummy");
        breaks(&mut document, report, ComboKind::Kill, &format!("One-turn kills of {}", report.enemy_names));
        if report.unlisted > 0 {
            let more = count_of(report.unlisted, "more deck");
            document.say(Tone::Wary, format!("{more} did as much. Mend these first, and look again."));
        }
        document.list("Pairs that are worth more than their parts", synergies(report));
        for matrix in &report.synergy {
            document.blocks.push(Block::Heading(format!("Synergy among the likeliest cards of {}", matrix.title)));
            document.blocks.push(Block::HeatMap(heat_map(matrix)));
        }
        for (player, count) in &report.unpaired {
            let cards = count_of(*count, "card");
            document
                .say(Tone::Wary, format!("{cards} of `{player}` were tried alone only. Name one to have it paired."));
        }
        let ComboReport { seed, tried, enemy_names, .. } = report;
        let method = format!(
            "Seed {seed}, {tried} legal decks. Kills were sought against {enemy_names}. A bonus is what a pair does to a \
             dummy beyond the sum of its two cards, as a share of what the starter deck does."
        );
        document.say(Tone::Quiet, method);
        document
    }
}
