//! People's games beside the policies', as a document.

use std::collections::{BTreeMap, BTreeSet};

use dossier_engine::{Unit, exact_interval};
use dossier_schema::{Address, count_of, sentence_case, word_for};

use super::words::span;
use super::{Block, Cell, Document, Table, Tone};
use crate::{Estimate, Pick, PlayedGame, PlaytestReport, Tally};

/// A longer table is cut to its most telling rows. The JSON has them all.
const MOST_ROWS: usize = 20;

fn players(game: &PlayedGame) -> impl Iterator<Item = (&str, &Tally)> {
    std::iter::once(("People", &game.people)).chain(game.policies.iter().map(|(name, tally)| (*name, tally)))
}

fn table(game: &PlayedGame, first: &[&str], rows: Vec<Vec<Cell>>) -> Table {
    let headings: Vec<&str> = first.iter().copied().chain(players(game).map(|(name, _)| name)).collect();
    Table::new(&headings, rows)
}

fn win_rates(game: &PlayedGame) -> Table {
    let mut rows = Vec::new();
    for (name, tally) in players(game) {
        let mut row = vec![
            Cell::words(name, Tone::Plain),
            Cell::figure(tally.games.to_string(), Tone::Plain),
            Cell::figure(tally.finished().to_string(), Tone::Plain),
        ];
        if let Some((value, interval)) = tally.win_rate() {
            row.push(Cell::figure(Unit::Share.show(value), Tone::Plain));
            row.push(Cell::figure(span(Unit::Share, interval), Tone::Quiet));
            row.push(Cell::gauge([0.0, 1.0], Estimate { value, interval }, None, Tone::Plain));
        }
        rows.push(row);
    }
    Table::new(&["Played by", "Games", "Finished", "Of those, won", "95% interval", ""], rows)
}

/// By how much people's rate is clearly off that of the first policy.
fn surprise(game: &PlayedGame, picks: fn(&Tally) -> &BTreeMap<String, Pick>, key: &str) -> f64 {
    let interval = |tally: &Tally| picks(tally).get(key).map(|pick| exact_interval(pick.taken, pick.offered));
    match (interval(&game.people), game.policies.values().next().and_then(interval)) {
        (Some(ours), Some(theirs)) => (ours[0] - theirs[1]).max(theirs[0] - ours[1]).max(0.0),
        _ => 0.0,
    }
}

fn rates(game: &PlayedGame, picks: fn(&Tally) -> &BTreeMap<String, Pick>, key: &str) -> Vec<Cell> {
    let tone = if surprise(game, picks, key) > 0.0 { Tone::Wary } else { Tone::Plain };
    let cell = |(_, tally): (&str, &Tally)| match picks(tally).get(key) {
        Some(pick) => Cell::figure(format!("{:.0}% of {}", pick.rate() * 100.0, pick.offered), tone),
        None => Cell::figure("-", Tone::Quiet),
    };
    players(game).map(cell).collect()
}

/// People's keys: where they differ most from the policy, and then what they were offered most.
fn telling(game: &PlayedGame, picks: fn(&Tally) -> &BTreeMap<String, Pick>) -> Vec<&String> {
    let mut keys: Vec<(f64, u64, &String)> =
        picks(&game.people).iter().map(|(key, pick)| (surprise(game, picks, key), pick.offered, key)).collect();
    keys.sort_by(|one, other| other.0.total_cmp(&one.0).then(other.1.cmp(&one.1)));
    keys.into_iter().map(|(.., key)| key).collect()
}

fn picks(report: &PlaytestReport, game: &PlayedGame) -> Table {
    let mut rows = Vec::new();
    for key in telling(game, |tally| &tally.picks).into_iter().take(MOST_ROWS) {
        let (action, subject) = key.split_once(' ').unwrap_or_default();
        let subject = match (Address::split(subject), report.names.get(subject)) {
            (Ok((entry, _)), Some(name)) => Cell::entry(name, entry),
            _ => Cell::words(sentence_case(subject), Tone::Plain),
        };
        let first = vec![Cell::words(sentence_case(action), Tone::Quiet), subject];
        rows.push([first, rates(game, |tally| &tally.picks, key)].concat());
    }
    table(game, &["", ""], rows)
}

/// Each scene is shown with all of its choices.
fn choices(game: &PlayedGame) -> Table {
    let scene_of = |key: &String| key.split_once(' ').unwrap_or_default().0.to_owned();
    let mut shown = BTreeSet::new();
    let mut rows = Vec::new();
    for scene in telling(game, |tally| &tally.choices).into_iter().map(scene_of) {
        if rows.len() >= MOST_ROWS || !shown.insert(scene.clone()) {
            continue;
        }
        let event = Address::new("events", scene.split('.').next().unwrap_or_default());
        let mut first = Cell::entry(&sentence_case(&scene.replace('.', ": ")), event);
        for key in game.people.choices.keys().filter(|key| scene_of(key) == scene) {
            let label = Cell::words(game.people.labels.get(key).cloned().unwrap_or_default(), Tone::Plain);
            rows.push([vec![std::mem::take(&mut first), label], rates(game, |tally| &tally.choices, key)].concat());
        }
    }
    table(game, &["Event", "Choice"], rows)
}

fn deaths(game: &PlayedGame) -> Table {
    let mut causes: Vec<&String> = players(game).flat_map(|(_, tally)| tally.deaths.keys()).collect();
    let counts = |cause: &String| players(game).map(|(_, tally)| tally.deaths.get(cause).copied()).collect::<Vec<_>>();
    causes.sort_by_cached_key(|cause| (std::cmp::Reverse(counts(cause)), *cause));
    causes.dedup();
    let mut rows = Vec::new();
    for cause in causes.into_iter().take(MOST_ROWS) {
        let each = |(_, tally): (&str, &Tally)| {
            tally.deaths.get(cause).copied().unwrap_or(0) as f64 / tally.games.max(1) as f64
        };
        let cells = players(game).map(|player| Cell::figure(format!("{:.2}", each(player)), Tone::Plain));
        rows.push(std::iter::once(Cell::words(cause, Tone::Plain)).chain(cells).collect());
    }
    table(game, &["Felled by"], rows)
}

fn stops(people: &Tally) -> Table {
    let mut stops: Vec<(&String, &u64)> = people.stops.iter().collect();
    stops.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let row = |(place, &count): (&String, &u64)| {
        let share = Estimate::exact(count as f64 / people.games as f64);
        vec![
            Cell::words(sentence_case(place), Tone::Plain),
            Cell::figure(count.to_string(), Tone::Plain),
            Cell::gauge([0.0, 1.0], share, None, Tone::Wary),
        ]
    };
    Table::new(&["", "Games", ""], stops.into_iter().take(MOST_ROWS).map(row))
}

impl From<&PlaytestReport> for Document {
    fn from(report: &PlaytestReport) -> Self {
        let mut document = Self::titled("Playtests");
        let counted = count_of(report.records as usize, "record");
        match report.left_out.len() {
            0 => document.say(Tone::Plain, format!("Counted {counted}.")),
            left_out => document.say(Tone::Wary, format!("Counted {counted}, and left out {left_out}.")),
        }
        for game in &report.games {
            document.blocks.push(Block::Heading(game.name.clone()));
            document.list("", win_rates(game));
            document.list("Where people stopped", stops(&game.people));
            document.list("How often each was picked, when it could be", picks(report, game));
            document.list("Story choices", choices(game));
            document.list("Deaths in a game", deaths(game));
        }
        let left_out = report.left_out.iter().map(|record| {
            let reason = Cell::words(sentence_case(&word_for(&record.reason)), Tone::Wary);
            vec![Cell::words(&record.file, Tone::Plain), reason, Cell::words(&record.detail, Tone::Quiet)]
        });
        document.list("Left out", Table::new(&["File", "Why", ""], left_out));
        let seed = report.seed;
        let method = format!(
            "The policies played their own games, on seed {seed}. A table has at most {MOST_ROWS} rows, with those where \
             people clearly differ from the policy first."
        );
        document.say(Tone::Quiet, method);
        document
    }
}
