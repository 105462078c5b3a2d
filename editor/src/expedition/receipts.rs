//! A boss trait's receipt lines, as the game's terminal shows them.

use dossier_schema::Address;
use dossier_schema::expedition::{BossTrait, Enemy, Tier};
use egui::{Label, RichText, Ui};

use super::terminal;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Picker, caption, choice, drop_down};

const SAMPLE_ROUNDS: u16 = 6;

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address) {
    let Some(boss_trait) = scene.pack.get::<BossTrait>(&address.id) else { return };
    let id = egui::Id::unique("sample boss");
    let bosses = || scene.pack.all::<Enemy>().filter(|enemy| enemy.tier == Tier::Boss);
    let sample_id = ui.data(|data| data.get_temp::<String>(id));
    let sample = sample_id.and_then(|id| scene.pack.get::<Enemy>(&id)).or_else(|| bosses().next());
    let boss = sample.map_or("The boss", |boss| &boss.name);
    terminal::frame().inner_margin(12).show(ui, |ui| lines_ui(ui, boss_trait, boss));
    ui.horizontal(|ui| {
        caption(ui, format!("The terminal, after {SAMPLE_ROUNDS} rounds against"));
        let options = || bosses().map(|boss| choice(&*boss.id, &*boss.name)).collect();
        let (_, picked) = Picker::named("Sample boss").show(ui, drop_down(boss), options);
        if let Some(picked) = picked {
            ui.data_mut(|data| data.insert_temp(id, picked));
        }
    });
}

fn lines_ui(ui: &mut Ui, boss_trait: &BossTrait, boss: &str) {
    let colors = Palette::TERMINAL;
    ui.set_min_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 3.0;
    let mut print = |text: String, color| {
        ui.add(Label::new(RichText::new(text).monospace().color(color)).wrap());
    };
    let all = &boss_trait.receipt_lines;
    let moments = [("PREVIEW", &all.preview), ("WIN", &all.win), ("RETREAT", &all.retreat), ("DEFEAT", &all.defeat)];
    for (moment, lines) in moments {
        print(format!("[{moment}]"), colors.subdued);
        if lines.is_empty() {
            print("  no line yet".into(), colors.bad);
        }
        for line in lines {
            print(format!("> {}", line.filled(boss, &boss_trait.name, SAMPLE_ROUNDS)), colors.accent);
        }
    }
}
