//! What a tuning found, as a document.

use dossier_schema::count_of;

use super::documents::{NO_CHANGE, targets_table};
use super::{Block, Cell, Document, Link, Table, Tone};
use crate::{Change, Estimate, Tuning, Verdict};

fn tuning_summary(tuning: &Tuning) -> Block {
    let tried = count_of(tuning.tried, "setting");
    let changes = count_of(tuning.changes.len(), "change");
    let is_unchanged = tuning.changes.is_empty();
    let misses_none = tuning.after.iter().all(|target| target.verdict != Verdict::Missed);
    if tuning.met && is_unchanged {
        Block::Paragraph("The targets are met as the pack is.".into(), Tone::Good)
    } else if tuning.repairs.len() > 1 {
        let repairs = count_of(tuning.repairs.len(), "repair");
        Block::Paragraph(
            format!("Any one of these {repairs} meets the targets. They were found in {tried}."),
            Tone::Good,
        )
    } else if !tuning.met && !tuning.ranking.is_empty() {
        let words = if is_unchanged {
            "Nothing came nearer without breaking a target that is met"
        } else {
            "This came nearest"
        };
        Block::Paragraph(
            format!("None of {tried} is sure to meet every target. {words}; try one target at a time."),
            Tone::Bad,
        )
    } else if tuning.met {
        Block::Paragraph(format!("The targets are met with {changes}, found in {tried}."), Tone::Good)
    } else if is_unchanged {
        Block::Paragraph(format!("None of {tried} comes nearer than the pack as it is. Vary other numbers."), Tone::Bad)
    } else if misses_none {
        let words =
            format!("The nearest of {tried} misses no target, but is too near the edge of one to be sure of it.");
        Block::Paragraph(words, Tone::Wary)
    } else {
        let words =
            format!("None of {tried} meets every target. This came nearest; widen the ranges, or vary other numbers.");
        Block::Paragraph(words, Tone::Bad)
    }
}

fn tuning_row(change: &Change) -> Vec<Cell> {
    vec![
        Cell::entry(&change.label, change.entry.clone()),
        Cell::figure(change.old.to_string(), Tone::Quiet),
        Cell::figure(change.new.to_string(), Tone::Plain),
    ]
}

fn changes_table(changes: &[Change]) -> Table {
    Table::new(&["Number", "Now", "New"], changes.iter().map(tuning_row))
}

fn repairs(document: &mut Document, tuning: &Tuning) {
    for (position, repair) in tuning.repairs.iter().enumerate() {
        let mut table = changes_table(&repair.changes);
        if let Some(first) = table.rows.first_mut() {
            first.push(Cell::button(Link::Keep(position, "Apply")));
        }
        document.list(&format!("Repair {}", position + 1), table);
        document.list("", targets_table(&repair.after));
    }
    let seed = tuning.confirmation_seed;
    let kept = match tuning.kept_targets.len() {
        0 => String::new(),
        1 => ", and keeps the other target that is met".to_owned(),
        count => format!(", and keeps the {count} other targets that are met"),
    };
    document.say(Tone::Quiet, format!("Each is judged on the fresh seed {seed}{kept}."));
}

fn ranking(document: &mut Document, tuning: &Tuning) {
    const MOST_SHOWN: usize = 15;
    let mut rows = Vec::new();
    for number in tuning.ranking.iter().take(MOST_SHOWN).filter(|number| number.gain > 0.0) {
        rows.push(vec![
            Cell::entry(&number.label, number.entry.clone()),
            Cell::figure(number.value.to_string(), Tone::Quiet),
            Cell::figure(number.tried.to_string(), Tone::Plain),
            Cell::figure(format!("{:.0}%", number.gain * 100.0), Tone::Plain),
            Cell::gauge([0.0, 1.0], Estimate::exact(number.gain), NO_CHANGE, Tone::Plain),
        ]);
    }
    let heading = format!("What matters most, of the {} in those fights", count_of(tuning.ranking.len(), "number"));
    document.list(&heading, Table::new(&["Number", "Now", "Tried", "Nearer by", ""], rows));
}

impl Document {
    pub(crate) fn of_unfinished_tuning(tuning: &Tuning) -> Self {
        let mut document = Self::titled("Tuning");
        match tuning.repairs.first().filter(|repair| repair.met) {
            Some(repair) => {
                document.say(Tone::Good, "This meets the targets. Looking for smaller repairs…");
                document.list("", changes_table(&repair.changes));
            }
            None => {
                document.say(Tone::Quiet, "Looking for repairs…");
                ranking(&mut document, tuning);
            }
        }
        document
    }
}

impl From<&Tuning> for Document {
    fn from(tuning: &Tuning) -> Self {
        let mut document = Self::titled("Tuning");
        document.blocks.push(tuning_summary(tuning));
        if !tuning.repairs.is_empty() {
            repairs(&mut document, tuning);
        } else if !tuning.changes.is_empty() {
            document.list("", changes_table(&tuning.changes));
            let heading = format!("After, on the fresh seed {}", tuning.confirmation_seed);
            document.list(&heading, targets_table(&tuning.after));
        }
        document.list("As it is", targets_table(&tuning.before));
        ranking(&mut document, tuning);
        document
    }
}
