//! The pack at a glance.

use std::collections::BTreeMap;

use dossier_schema::{Form, Pack, Role, Shape, count_of, list_of, plain_text, sentence_case};
use egui::{ScrollArea, Ui};
use serde_json::Value;

use super::subtitle_ui;
use crate::games;
use crate::scene::Scene;
use crate::widgets::{bar_chart, block_frame, title};

struct EntryCounts {
    all: usize,
    own: usize,
}

/// How many entries have each value of a field.
struct Spread {
    heading: String,
    labels: Vec<String>,
    counts: Vec<usize>,
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>) {
    let manifest = scene.project.manifest();
    title(ui, &manifest.name, 20.0);
    let counts = scene.cached(ui, "own entries", (), || EntryCounts {
        all: scene.project.entries().count(),
        own: scene.project.entries().filter(|entry| entry.is_own()).count(),
    });
    let parents = match manifest.extends.as_slice() {
        [] => String::new(),
        parents => format!(", of which this pack adds or patches {} · extends {}", counts.own, list_of(parents, "and")),
    };
    subtitle_ui(ui, &format!("Version {} · {}{parents}", manifest.version, count_of(counts.all, "entry")));
    ui.separator();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(description) = &manifest.description {
            ui.label(&**description);
        }
        let has_own_overview = games::overview_ui(ui, scene);
        if !has_own_overview {
            charts_ui(ui, scene);
        }
    });
}

fn is_countable(shape: Shape<'_>) -> bool {
    let is_number = shape.form() == Form::Integer && *shape.role() != Role::Id;
    is_number || !shape.choices().is_empty() || matches!(shape.role(), Role::Ref { .. })
}

fn spread_of(kind: &str, key: &str, entries: &[Value]) -> Spread {
    // The number leads the key, so that 10 comes after 9.
    let mut counts: BTreeMap<(Option<i64>, String), usize> = BTreeMap::new();
    for entry in entries {
        let value = &entry[key];
        if !value.is_null() {
            let label = sentence_case(&plain_text(value));
            *counts.entry((value.as_i64(), label)).or_default() += 1;
        }
    }
    Spread {
        heading: format!("{} by {}", sentence_case(kind), key.replace('_', " ")),
        counts: counts.values().copied().collect(),
        labels: counts.into_keys().map(|(_, label)| label).collect(),
    }
}

/// The spread of each field that has only a few values.
fn spreads(pack: &Pack) -> Vec<Spread> {
    const FEW: std::ops::RangeInclusive<usize> = 2..=12;
    let mut spreads = Vec::new();
    for kind in pack.model().kinds().iter().filter(|kind| kind.exported) {
        let entries: Vec<_> = pack.entries(&kind.name).map(|(_, entry)| entry.to_value()).collect();
        for field in pack.model().shape(&kind.name).fields().filter(|field| is_countable(field.shape)) {
            let spread = spread_of(&kind.name, field.key, &entries);
            if FEW.contains(&spread.counts.len()) {
                spreads.push(spread);
            }
        }
    }
    spreads
}

fn charts_ui(ui: &mut Ui, scene: &Scene<'_>) {
    const MOST: usize = 12;
    let spreads = scene.derived(ui, "spreads", (), |pack, ()| spreads(pack)).unwrap_or_default();
    let shown = &spreads[..spreads.len().min(MOST)];
    for pair in shown.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, spread) in columns.iter_mut().zip(pair) {
                spread_ui(ui, spread);
            }
        });
    }
}

fn spread_ui(ui: &mut Ui, spread: &Spread) {
    let series = [("Entries".to_owned(), spread.counts.clone())];
    block_frame(ui).show(ui, |ui| {
        ui.vertical(|ui| bar_chart(ui, &spread.heading, &spread.labels, &series, 130.0));
    });
}
