//! The pack at a glance.

use dossier_schema::{Form, Pack, Role, count_of, list_of, plain_text, sentence_case};
use egui::{ScrollArea, Ui};

use super::subtitle_ui;
use crate::games;
use crate::scene::Scene;
use crate::widgets::{bar_chart, block_frame, title};

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>) {
    let manifest = scene.project.manifest();
    title(ui, &manifest.name, 20.0);
    let counts = scene.cached(ui, "own entries", (), || {
        (scene.project.entries().count(), scene.project.entries().filter(|entry| entry.is_own()).count())
    });
    let parents = match manifest.extends.as_slice() {
        [] => String::new(),
        parents => format!(", of which this pack adds or patches {} · extends {}", counts.1, list_of(parents, "and")),
    };
    subtitle_ui(ui, &format!("Version {} · {}{parents}", manifest.version, count_of(counts.0, "entry")));
    ui.separator();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(description) = manifest.description.as_ref() {
            ui.label(&**description);
        }
        if !games::overview_ui(ui, scene) {
            charts_ui(ui, scene);
        }
    });
}

/// For each field that has only a few values, how many entries have each.
fn spreads(pack: &Pack) -> Vec<(String, Vec<String>, Vec<usize>)> {
    const FEW: std::ops::RangeInclusive<usize> = 2..=12;
    let mut spreads = Vec::new();
    for kind in pack.model().kinds().iter().filter(|kind| kind.exported) {
        let entries: Vec<_> = pack.entries(&kind.name).map(|(_, entry)| entry.to_value()).collect();
        let is_countable = |shape: dossier_schema::Shape<'_>| {
            shape.form() == Form::Integer && *shape.role() != Role::Id
                || !shape.choices().is_empty()
                || matches!(shape.role(), Role::Ref { .. })
        };
        for field in pack.model().shape(&kind.name).fields().filter(|field| is_countable(field.shape)) {
            let mut counts = std::collections::BTreeMap::new();
            let values = entries.iter().map(|entry| &entry[field.key]).filter(|value| !value.is_null());
            for value in values {
                *counts.entry((value.as_i64(), sentence_case(&plain_text(value)))).or_insert(0) += 1;
            }
            let heading = format!("{} by {}", sentence_case(&kind.name), field.key.replace('_', " "));
            spreads.extend(FEW.contains(&counts.len()).then(|| {
                (heading, counts.keys().map(|(_, label)| label.clone()).collect(), counts.into_values().collect())
            }));
        }
    }
    spreads
}

fn charts_ui(ui: &mut Ui, scene: &Scene<'_>) {
    const MOST: usize = 12;
    let spreads = scene.derived(ui, "spreads", (), |pack, ()| spreads(pack)).unwrap_or_default();
    for pair in spreads[..spreads.len().min(MOST)].chunks(2) {
        ui.columns(2, |columns| {
            for (ui, (heading, labels, counts)) in columns.iter_mut().zip(pair) {
                block_frame(ui).show(ui, |ui| {
                    ui.vertical(|ui| bar_chart(ui, heading, labels, &[("Entries".into(), counts.clone())], 130.0))
                });
            }
        });
    }
}
