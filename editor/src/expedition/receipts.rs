//! A boss trait's receipt lines, as the game's terminal shows them.

use dossier_schema::Address;
use dossier_schema::expedition::{BossTrait, Enemy, Tier};
use egui::{Frame, Label, RichText, Ui};

use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Picker, caption, choice, drop_down};

const SAMPLE_ROUNDS: u16 = 6;

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address) {
    let Some(boss_trait) = scene.pack.get::<BossTrait>(&address.id) else { return };
    let colors = Palette::TERMINAL;
    let id = egui::Id::unique("sample boss");
    let bosses = || scene.pack.all::<Enemy>().filter(|enemy| enemy.tier == Tier::Boss);
    let picked = ui.data(|data| data.get_temp::<String>(id)).and_then(|id| scene.pack.get::<Enemy>(&id));
    let boss = picked.or_else(|| bosses().next()).map_or("The boss", |boss| &boss.name);
    let lines = &boss_trait.receipt_lines;
    Frame::NONE.fill(colors.field).stroke((1.0, colors.line)).corner_radius(6).inner_margin(12).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut print = |text: String, color| {
            ui.add(Label::new(RichText::new(text).monospace().color(color)).wrap());
        };
        for (moment, lines) in
            [("PREVIEW", &lines.preview), ("WIN", &lines.win), ("RETREAT", &lines.retreat), ("DEFEAT", &lines.defeat)]
        {
            print(format!("[{moment}]"), colors.subdued);
            if lines.is_empty() {
                print("  no line yet".into(), colors.bad);
            }
            for line in lines.iter() {
                print(format!("> {}", line.filled(boss, &boss_trait.name, SAMPLE_ROUNDS)), colors.accent);
            }
        }
    });
    ui.horizontal(|ui| {
        caption(ui, format!("The terminal, after {SAMPLE_ROUNDS} rounds against"));
        let options = || bosses().map(|boss| choice(&*boss.id, &*boss.name)).collect();
        if let (_, Some(picked)) = Picker::named("Sample boss").show(ui, drop_down(boss), options) {
            ui.data_mut(|data| data.insert_temp(id, picked));
        }
    });
}
