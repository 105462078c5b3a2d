//! The first screen: try a built-in pack, start one, or open one.

use dossier_content::{Origin, builtin_ids, parse_value};
use dossier_schema::{MANIFEST_FILE, Ruleset, Shape};
use egui::{RichText, ScrollArea, Ui};

use crate::commands::{Action, Command};
use crate::scene::Scene;
use crate::theme::{Palette, strong_font};
use crate::widgets::{Row, block_frame, caption, primary, title};

/// What a built-in pack has before its id, in place of a folder.
const BUILTIN: &str = "builtin:";
const WIDEST: f32 = 800.0;

/// A built-in pack, as its manifest describes it.
struct Builtin {
    id: &'static str,
    name: String,
    description: String,
}

/// The main game comes first, then the other packs that play by its rules.
fn builtins(manifest: Shape<'_>) -> Vec<Builtin> {
    let mut found = Vec::new();
    for id in builtin_ids() {
        let bytes = Origin::Builtin(id).read(MANIFEST_FILE).unwrap_or_default();
        let value = parse_value(&String::from_utf8_lossy(&bytes), manifest).unwrap_or_default();
        let text = |key: &str| value[key].as_str().unwrap_or(id).to_owned();
        let main = Ruleset::default().name();
        let rank = (id != main, value["ruleset"] != main, value["extends"].is_null());
        found.push((rank, Builtin { id, name: text("name"), description: text("description") }));
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, builtin)| builtin).collect()
}

/// `waiting` are the packs that a crash left unsaved work for.
pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>, waiting: &[String]) {
    let builtins = scene.cached(ui, "built-in packs", (), || builtins(scene.project.model().manifest_shape()));
    let margin = ((ui.available_width() - WIDEST) / 2.0).max(0.0);
    let top = ((ui.available_height() - 560.0) / 2.0).max(0.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(top);
        ui.horizontal_top(|ui| {
            ui.add_space(margin);
            ui.vertical(|ui| {
                ui.set_width(WIDEST.min(ui.available_width()));
                contents_ui(ui, scene, &builtins, waiting);
            });
        });
    });
}

fn contents_ui(ui: &mut Ui, scene: &Scene<'_>, builtins: &[Builtin], waiting: &[String]) {
    let palette = Palette::of(ui);
    ui.label(RichText::new("DOSSIER").font(strong_font(34.0)).color(palette.accent).extra_letter_spacing(5.0));
    ui.label(RichText::new("Change a number, and see the card, what it breaks and who wins.").size(15.0));
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = egui::vec2(16.0, 7.0);
        if let Some(main) = builtins.first() {
            let button = ui.add(primary(ui, &format!("Try {}", main.name)));
            scene.send_if(button.clicked(), || Command::OpenPack(format!("{BUILTIN}{}", main.id)));
        }
        scene.do_if(ui.button("Start a new pack…").clicked(), Action::NewPack);
        scene.do_if(ui.button("Open a pack…").clicked(), Action::Open);
        caption(ui, "or drop a pack's folder on this window");
    });
    ui.add_space(16.0);
    recent_ui(ui, scene, waiting);
    list_ui(ui, "Built in", |ui| {
        for Builtin { id, name, description } in builtins {
            pack_ui(ui, scene, name, description, &format!("{BUILTIN}{id}"), waiting);
        }
    });
    caption(ui, "A built-in pack can be edited at once. Saving it asks for a folder of your own.");
}

fn list_ui(ui: &mut Ui, heading: &str, rows_ui: impl FnOnce(&mut Ui)) {
    ui.add_space(4.0);
    title(ui, heading, 13.5);
    block_frame(ui).inner_margin(6).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        rows_ui(ui);
    });
}

fn recent_ui(ui: &mut Ui, scene: &Scene<'_>, waiting: &[String]) {
    let folders: Vec<_> = scene.settings.recent.iter().filter(|recent| !recent.pack.starts_with(BUILTIN)).collect();
    // A pack with unsaved work is listed even if it is no longer recent.
    let is_forgotten =
        |pack: &&String| !pack.starts_with(BUILTIN) && folders.iter().all(|recent| recent.pack != **pack);
    let forgotten: Vec<&String> = waiting.iter().filter(is_forgotten).collect();
    if folders.is_empty() && forgotten.is_empty() {
        return;
    }
    list_ui(ui, "Recent", |ui| {
        for recent in &folders {
            pack_ui(ui, scene, &recent.name, &recent.pack, &recent.pack, waiting);
        }
        for pack in &forgotten {
            pack_ui(ui, scene, pack, "", pack, waiting);
        }
    });
}

fn pack_ui(ui: &mut Ui, scene: &Scene<'_>, name: &str, note: &str, pack: &str, waiting: &[String]) {
    let has_unsaved_work = waiting.iter().any(|known| known == pack);
    let badge = has_unsaved_work.then(|| ("unsaved work".to_owned(), Palette::of(ui).accent));
    let row = Row { text: name, note, badge, is_strong: true, ..Row::default() };
    if row.show(ui).clicked() {
        scene.send(Command::OpenPack(pack.to_owned()));
    }
}
