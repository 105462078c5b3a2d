//! The values that the user and another program both changed, settled one at a time.

use dossier_exchange::{FieldClash, Side, value_in_words};
use dossier_schema::count_of;
use egui::{Button, Context, Id, ScrollArea, Ui};
use serde_json::Value;

use super::{buttons_ui, confirms, modal};
use crate::document::Keep;
use crate::scene::Scene;
use crate::theme::ROW;
use crate::widgets::{caption, named, title};

const MOST_SHOWN: usize = 4;

/// `Side::Pack` is the user's unsaved value, and `Side::File` the one on disk.
type Picks = Vec<Option<Side>>;

/// It cannot be dismissed: until it is answered, a save would overwrite one side unseen.
pub(super) fn ui(context: &Context, scene: &Scene<'_>, clashes: &[FieldClash]) -> Option<Keep> {
    let id = Id::unique(("picks", scene.document.revision()));
    let mut picks: Picks = context.data(|data| data.get_temp(id)).unwrap_or_else(|| vec![None; clashes.len()]);
    let shown = modal(context, "clashes", 560.0, |ui| {
        title(ui, &format!("{} also changed on disk", count_of(clashes.len(), "value")), 17.0);
        ui.label(
            "Another program changed what you have edited and not saved. Everything else from both sides is kept.",
        );
        ui.horizontal(|ui| {
            for (label, side) in [("All mine", Side::Pack), ("All theirs", Side::File)] {
                if clashes.len() > 1 && ui.button(label).clicked() {
                    picks.fill(Some(side));
                }
            }
        });
        let gap = ui.spacing().item_spacing.y;
        let row_height = 3.0 * ROW + 2.0 * gap;
        let height = (row_height + gap) * clashes.len().min(MOST_SHOWN) as f32;
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
        list.show_rows(ui, row_height, clashes.len(), |ui, visible| {
            for index in visible {
                clash_ui(ui, scene, &clashes[index], &mut picks[index]);
            }
        });
        let open = picks.iter().filter(|pick| pick.is_none()).count();
        caption(
            ui,
            if open > 0 { format!("{open} still to pick.") } else { "Undo brings your own values back.".into() },
        );
        buttons_ui(ui, |ui| confirms(ui, "Keep these", open == 0))
    });
    let is_mine = picks.iter().map(|pick| *pick == Some(Side::Pack)).collect();
    context.data_mut(|data| data.insert_temp(id, picks));
    shown.inner.then_some(Keep::Fields(is_mine))
}

fn clash_ui(ui: &mut Ui, scene: &Scene<'_>, clash: &FieldClash, pick: &mut Option<Side>) {
    let model = scene.project.model();
    let shape = model.shape(&clash.entry.kind);
    let entry = scene.project.entry(&clash.entry).map(|entry| entry.value(model)).unwrap_or_default();
    let mut subject = scene.name_of(&clash.entry);
    if !clash.path.is_empty() {
        subject = format!("{subject}: {}", shape.in_words(&entry, &clash.path));
    }
    ui.horizontal(|ui| {
        ui.set_min_height(ROW);
        title(ui, &subject, 13.5);
    });
    let words = |value: &Value| match (clash.path.is_empty(), value) {
        (true, Value::Null) => "deleted".to_owned(),
        (true, _) => "kept, and edited".to_owned(),
        (false, _) => value_in_words(shape.at(&clash.path), value),
    };
    for (side, whose, value) in [(Side::Pack, "Mine", &clash.mine), (Side::File, "Theirs", &clash.theirs)] {
        let label = format!("{whose}: {}", words(value));
        let button = Button::new(&label).right_text("").selected(*pick == Some(side));
        let response = ui.add(button.min_size(egui::vec2(ui.available_width(), ROW)).truncate());
        named(ui, &response, &format!("{subject}. {label}"));
        if response.clicked() {
            *pick = Some(side);
        }
    }
}
