//! The first screen: start a pack, open one, or try a built-in one.

use dossier_content::builtin_ids;
use dossier_schema::sentence_case;
use egui::{Rect, RichText, Ui, UiBuilder, vec2};

use crate::commands::{Action, Command};
use crate::scene::Scene;
use crate::settings::Recent;
use crate::theme::{Palette, strong_font};
use crate::widgets::{Row, block_frame, caption, primary, title};

/// What a built-in pack has before its id, in place of a folder.
const BUILTIN: &str = "builtin:";

/// `waiting` are the packs that a crash left unsaved work for.
pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, recent: &[Recent], waiting: &[String]) {
    let palette = Palette::of(ui);
    let room = ui.max_rect();
    let size = vec2(room.width().min(600.0), room.height().min(540.0));
    let area = Rect::from_center_size(room.center(), size);
    ui.scope_builder(UiBuilder::new().max_rect(area), |ui| {
        ui.label(RichText::new("DOSSIER").font(strong_font(34.0)).color(palette.accent).extra_letter_spacing(5.0));
        ui.label(RichText::new("Change a number, and see the card, what it breaks and who wins.").size(15.0));
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding = vec2(16.0, 7.0);
            scene.do_if(ui.add(primary(ui, "Start a new pack…")).clicked(), Action::NewPack);
            scene.do_if(ui.button("Open a pack…").clicked(), Action::Open);
            caption(ui, "or drop a pack's folder on this window");
        });
        ui.add_space(16.0);
        list_ui(ui, "Recent", |ui| recent_ui(ui, scene, recent, waiting));
        list_ui(ui, "Built in", |ui| {
            for id in builtin_ids() {
                let note = "edit it at once; saving asks for a folder";
                pack_ui(ui, scene, &sentence_case(id), note, &format!("{BUILTIN}{id}"), waiting);
            }
        });
    });
}

fn list_ui(ui: &mut Ui, heading: &str, rows_ui: impl FnOnce(&mut Ui)) {
    title(ui, heading, 13.5);
    block_frame(ui).inner_margin(6).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        rows_ui(ui);
    });
    ui.add_space(10.0);
}

fn recent_ui(ui: &mut Ui, scene: &Scene<'_>, recent: &[Recent], waiting: &[String]) {
    let folders: Vec<&Recent> = recent.iter().filter(|recent| !recent.pack.starts_with(BUILTIN)).collect();
    // A pack with unsaved work is listed even if it is no longer recent.
    let forgotten: Vec<&String> = waiting
        .iter()
        .filter(|pack| !pack.starts_with(BUILTIN) && folders.iter().all(|recent| recent.pack != **pack))
        .collect();
    for recent in &folders {
        pack_ui(ui, scene, &recent.name, &recent.pack, &recent.pack, waiting);
    }
    for pack in &forgotten {
        pack_ui(ui, scene, pack, "", pack, waiting);
    }
    if folders.is_empty() && forgotten.is_empty() {
        caption(ui, "The packs that you open are listed here.");
    }
}

fn pack_ui(ui: &mut Ui, scene: &Scene<'_>, name: &str, note: &str, pack: &str, waiting: &[String]) {
    let has_unsaved_work = waiting.iter().any(|known| known == pack);
    let badge = has_unsaved_work.then(|| ("unsaved work".to_owned(), Palette::of(ui).accent));
    let row = Row { text: name, note, badge, ..Row::default() };
    if row.show(ui).on_hover_text(pack).clicked() {
        scene.send(Command::OpenPack(pack.to_owned()));
    }
}
