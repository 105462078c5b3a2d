//! The decks that were found, as a document.

use dossier_engine::{Piece, Unit};
use dossier_schema::{count_of, list_of};

use super::words::span;
use super::{Block, Cell, Document, HeatMap, Link, RunLink, Table, Tile, Tone};
use crate::{DeckReport, Estimate, FoundDeck};

fn figures(report: &DeckReport, name: String, deck: &FoundDeck) -> Vec<Cell> {
    let estimate = Estimate { value: deck.win_rate, interval: deck.win_rate_ci95 };
    let tone = if deck.is_strong { Tone::Good } else { Tone::Plain };
    let run = RunLink { request: deck.request.clone(), options: report.options, run: 1, first_runs: Vec::new() };
    vec![
        Cell::words(name, Tone::Plain),
        Cell::figure(Unit::Share.show(deck.win_rate), tone),
        Cell::figure(span(Unit::Share, deck.win_rate_ci95), Tone::Quiet),
        Cell::gauge([0.0, 1.0], estimate, None, tone),
        Cell::figure(format!("{:.1}", deck.rounds), Tone::Plain),
        Cell::figure(format!("{:.1}", deck.hp_left), Tone::Plain),
        Cell::button(Link::Run(Box::new(run))),
    ]
}

fn ranking(report: &DeckReport) -> Table {
    let mut rows = Vec::new();
    for (position, deck) in report.decks.iter().enumerate() {
        let mut row = figures(report, format!("Deck {}", position + 1), deck);
        row.push(Cell::button(Link::Keep(position, "Save this deck")));
        rows.push(row);
    }
    rows.extend(report.starter.iter().map(|starter| figures(report, "The starter".into(), starter)));
    Table::new(&["", "Wins", "95% interval", "", "Rounds", "HP left", "", ""], rows)
}

/// What each deck has of these, with the most used first.
fn contents(report: &DeckReport, pieces: &[Piece], held: fn(&FoundDeck) -> &[usize]) -> HeatMap {
    let mut rows: Vec<(&Piece, Vec<usize>)> = Vec::new();
    for (position, piece) in pieces.iter().enumerate() {
        let copies = |deck| held(deck).iter().filter(|&&it| it == position).count();
        rows.push((piece, report.decks.iter().map(copies).collect()));
    }
    rows.retain(|(_, copies)| copies.iter().any(|&count| count > 0));
    rows.sort_by_key(|(_, copies)| std::cmp::Reverse(copies.iter().sum::<usize>()));
    let most = rows.iter().flat_map(|(_, copies)| copies).max().copied().unwrap_or(1);
    let tile = |piece: &Piece, count: usize| Tile {
        text: if count == 0 { "-".to_owned() } else { count.to_string() },
        heat: (count > 0).then(|| 0.6 + 0.4 * count as f64 / most as f64),
        link: Some(Link::Entry(piece.entry.clone())),
        ..Tile::default()
    };
    let row = |(piece, copies): (&Piece, Vec<usize>)| {
        (piece.name.clone(), copies.into_iter().map(|count| tile(piece, count)).collect())
    };
    HeatMap {
        columns: (1..=report.decks.len()).map(|number| format!("Deck {number}")).collect(),
        rows: rows.into_iter().map(row).collect(),
    }
}

fn names_of(report: &DeckReport, ids: &[String]) -> String {
    const MOST_NAMED: usize = 40;
    let cards = report.armory.cards.iter().filter(|card| ids.contains(&card.entry.id));
    let mut names: Vec<String> = cards.take(MOST_NAMED).map(|card| card.name.clone()).collect();
    if ids.len() > MOST_NAMED {
        names.push(format!("{} more", ids.len() - MOST_NAMED));
    }
    if names.is_empty() { "no card".to_owned() } else { list_of(&names, "and") }
}

impl From<&DeckReport> for Document {
    fn from(report: &DeckReport) -> Self {
        let DeckReport { fight, level, runs, tried, confirmation_seed, armory, .. } = report;
        let mut document = Self::titled("Decks");
        document.say(Tone::Plain, format!("The strongest legal decks for {fight}, at level {level}."));
        document.list("", ranking(report));
        let strong = report.decks.iter().filter(|deck| deck.is_strong).count();
        if strong == 0 {
            document.say(Tone::Bad, "No deck won at all. These came nearest.");
        } else {
            let staples = names_of(report, &report.in_every_strong_deck);
            let count = count_of(strong, "strong deck");
            document.say(Tone::Wary, format!("In every strong deck: {staples}. It found {count}."));
            document.say(Tone::Quiet, format!("In none: {}.", names_of(report, &report.in_no_strong_deck)));
        }
        let cards = contents(report, &armory.cards, |deck| &deck.kit.cards);
        let gear = contents(report, &armory.gear, |deck| &deck.kit.gear);
        for (heading, map) in [("Cards", cards), ("Gear", gear)] {
            if !map.rows.is_empty() {
                document.blocks.push(Block::Heading(heading.to_owned()));
                document.blocks.push(Block::HeatMap(map));
            }
        }
        let policy = report.policy.name();
        let method = format!(
            "{tried} decks were tried. The figures are from {runs} runs of the fresh seed {confirmation_seed}, played by \
             `{policy}`. A strong deck wins within 5 points of the best."
        );
        document.say(Tone::Quiet, method);
        document
    }
}
