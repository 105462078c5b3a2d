//! What was concluded about a folder that is not a pack yet, before anything is written to it.

use std::sync::Arc;

use dossier_exchange::Adoption;
use dossier_schema::{MANIFEST_FILE, count_of};
use egui::{Label, RichText, ScrollArea, Ui};

use super::{Decision, Reply, decision_ui};
use crate::widgets::{block_frame, caption, title};

pub(super) fn ui(ui: &mut Ui, adoption: &Arc<Adoption>) -> Option<Reply> {
    title(ui, "Make this folder a pack?", 17.0);
    let kinds = count_of(adoption.kinds.len(), "kind");
    ui.label(format!("{} looks like a card database, with {kinds} of entry.", adoption.folder.display()));
    block_frame(ui).show(ui, |ui| {
        let height = (ui.ctx().content_rect().height() - 300.0).max(120.0);
        ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for kind in &adoption.kinds {
                ui.horizontal(|ui| {
                    title(ui, &kind.name, 13.5);
                    ui.add(Label::new(RichText::new(kind.headline())).truncate());
                });
                caption(ui, kind.conclusions().join(" · "));
                ui.add_space(6.0);
            }
            for remark in adoption.remarks() {
                caption(ui, remark);
            }
        });
    });
    let schemas = adoption.kinds.iter().filter(|kind| kind.inferred_schema.is_some()).count();
    let more = if schemas == 0 { String::new() } else { format!(" and {}", count_of(schemas, "schema")) };
    ui.label(format!(
        "This adds {MANIFEST_FILE}{more}, and changes no other file. Any wrong guess can be corrected in Pack settings."
    ));
    Some(match decision_ui(ui, "Adopt it", true)? {
        Decision::Confirm => Reply::Adopt(Arc::clone(adoption)),
        Decision::Cancel => Reply::Cancel,
    })
}
