//! The first screen: start a pack, open one, or try a built-in one.

use dossier_content::builtin_ids;
use dossier_schema::sentence_case;
use egui::{Rect, RichText, Ui, UiBuilder, vec2};

use crate::commands::{Action, Command};
use crate::scene::Scene;
use crate::settings::Recent;
use crate::theme::{Palette, strong_font};
use crate::widgets::{Row, block_frame, caption, primary, title};

/// `waiting` are the packs that a crash left unsaved work for.
pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, recent: &[Recent], waiting: &[String]) {
    let palette = Palette::of(ui);
    let room = ui.max_rect();
    let pack_ui = |ui: &mut Ui, name: &str, place: &str, pack: &str| {
        let badge = waiting.iter().any(|known| known == pack).then(|| ("unsaved work".to_owned(), palette.accent));
        scene.send_if(
            Row { text: name, note: place, badge, ..Row::default() }.show(ui).on_hover_text(pack).clicked(),
            || Command::OpenPack(pack.to_owned()),
        );
    };
    let list_ui = |ui: &mut Ui, heading: &str, rows: &dyn Fn(&mut Ui)| {
        title(ui, heading, 13.5);
        block_frame(ui).inner_margin(6).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            rows(ui);
        });
        ui.add_space(10.0);
    };
    let area = Rect::from_center_size(room.center(), vec2(room.width().min(600.0), room.height().min(540.0)));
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
        let folders: Vec<&Recent> = recent.iter().filter(|recent| !recent.pack.starts_with("builtin:")).collect();
        let forgotten: Vec<&String> = waiting
            .iter()
            .filter(|pack| !pack.starts_with("builtin:") && folders.iter().all(|recent| recent.pack != **pack))
            .collect();
        list_ui(ui, "Recent", &|ui| {
            for recent in folders.iter() {
                pack_ui(ui, &recent.name, &recent.pack, &recent.pack);
            }
            for pack in forgotten.iter() {
                pack_ui(ui, pack, "", pack);
            }
            if folders.is_empty() && forgotten.is_empty() {
                caption(ui, "The packs that you open are listed here.");
            }
        });
        list_ui(ui, "Built in", &|ui| {
            for id in builtin_ids() {
                pack_ui(ui, &sentence_case(id), "edit it at once; saving asks for a folder", &format!("builtin:{id}"));
            }
        });
    });
}
