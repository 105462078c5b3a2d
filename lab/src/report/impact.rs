//! What each card and piece of gear is worth, as a document.

use dossier_engine::Unit;
use dossier_schema::{Address, list_of, sentence_case, word_for};

use super::documents::{NO_CHANGE, change_cells, signed};
use super::{Cell, Document, Table, Tone};
use crate::{Impact, ImpactReport, Outlier};

/// What stands out about an entry, if anything. Its whole row takes this cell's tone.
fn impact_remark(entry: &Impact) -> Cell {
    if entry.is_pilot {
        return Cell::words("the pilot, not the card", Tone::Wary);
    }
    if entry.never_played {
        return Cell::words("never played", Tone::Bad);
    }
    if let Some(outlier) = entry.outlier {
        let peers = signed(Unit::Share, entry.expected.unwrap_or(0.0));
        let tone = if outlier == Outlier::Strong { Tone::Wary } else { Tone::Bad };
        return Cell::words(format!("{}; peers {peers}", word_for(&outlier)), tone);
    }
    Cell::words("", if entry.effect.is_clear() { Tone::Plain } else { Tone::Quiet })
}

fn rate_cell(rate: Option<f64>) -> Cell {
    Cell::figure(rate.map_or("-".to_owned(), |rate| Unit::Share.show(rate)), Tone::Plain)
}

fn impact_table(entries: &[Impact]) -> Table {
    let ends = || entries.iter().flat_map(|entry| entry.effect.interval);
    let scale = [ends().fold(0.0, f64::min), ends().fold(0.0, f64::max)];
    let has_draws = entries.iter().any(|entry| entry.drawn_rate.is_some());
    let mut headings = vec!["", "", "Effect", "95% interval", ""];
    let has_expert = entries.iter().any(|entry| entry.expert.is_some());
    if has_expert {
        headings[2] = "Casual";
        headings.extend(["Expert", "95% interval"]);
    }
    if has_draws {
        headings.extend(["Won if drawn", "Played in"]);
    }
    headings.push("");

    let mut rows = Vec::new();
    for entry in entries {
        let remark = impact_remark(entry);
        let cost = entry.cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
        let mut row = vec![
            Cell::entry(&entry.name, Address::new(&entry.kind, &entry.id)),
            Cell::words(format!("{}{cost}", entry.rarity), Tone::Quiet),
        ];
        row.extend(change_cells(Unit::Share, entry.effect, remark.tone));
        row.push(Cell::gauge(scale, entry.effect, NO_CHANGE, remark.tone));
        match &entry.expert {
            Some(expert) => row.extend(change_cells(Unit::Share, expert.effect, remark.tone)),
            None if has_expert => row.extend([Cell::default(), Cell::default()]),
            None => {}
        }
        if has_draws {
            row.push(rate_cell(entry.win_rate_when_drawn));
            row.push(rate_cell(entry.played_rate));
        }
        row.push(remark);
        rows.push(row);
    }
    Table::new(&headings, rows)
}

/// Names the entries that pass `test`, if any do.
fn call_out(document: &mut Document, lead: &str, entries: &[Impact], test: impl Fn(&Impact) -> bool) {
    let names: Vec<&String> = entries.iter().filter(|entry| test(entry)).map(|entry| &entry.name).collect();
    if !names.is_empty() {
        document.say(Tone::Wary, format!("{lead}: {}.", list_of(&names, "and")));
    }
}

impl From<&ImpactReport> for Document {
    fn from(report: &ImpactReport) -> Self {
        let ImpactReport { seed, runs, entries, unmeasured, .. } = report;
        let mut document = Self::titled("Impact");
        document.say(
            Tone::Plain,
            "The points of win rate that each adds: one copy of a card in place of another, \
             or a piece of gear in place of an empty slot.",
        );
        let is_strong = |entry: &Impact| entry.outlier == Some(Outlier::Strong);
        let is_weak = |entry: &Impact| entry.outlier == Some(Outlier::Weak);
        call_out(&mut document, "Strong for their cost and rarity", entries, is_strong);
        call_out(&mut document, "Weak for their cost and rarity", entries, is_weak);
        call_out(&mut document, "Drawn but never played", entries, |entry| entry.never_played);
        let lead = "Worth something else to an expert, so that the casual figure comes from the pilot";
        call_out(&mut document, lead, entries, |entry| entry.is_pilot);
        for of_one_kind in entries.chunk_by(|a, b| a.kind == b.kind) {
            document.list(&sentence_case(&of_one_kind[0].kind), impact_table(of_one_kind));
        }
        if !unmeasured.is_empty() {
            document.say(Tone::Quiet, format!("No fight could hold {}.", list_of(unmeasured, "or")));
        }
        let mut fights: Vec<&String> = entries.iter().flat_map(|entry| &entry.matchups).collect();
        fights.sort_unstable();
        fights.dedup();
        let fights = list_of(&fights, "and");
        let note = format!("Seed {seed}, {runs} runs with and without, in whichever of these can hold it: {fights}.");
        document.say(Tone::Quiet, note);
        if let Some(expert) = entries.iter().find_map(|entry| entry.expert.as_ref()) {
            let runs = expert.runs;
            let note = format!(
                "Casual is `scripted`. Expert is `search`, over {runs} runs of a fight that is close for it, and only for \
                 the few that stand out most."
            );
            document.say(Tone::Quiet, note);
        }
        document
    }
}
