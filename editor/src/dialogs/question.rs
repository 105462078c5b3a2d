//! What an import or an export asks before it goes on.

use dossier_exchange::sheet::encodings;
use dossier_exchange::{Clash, Overwrite, Side};
use dossier_schema::count_of;
use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::{Answers, Decision, FileTask, Question, Reply, buttons_ui, confirms, decision_ui};
use crate::theme::{Palette, ROW};
use crate::widgets::{Picker, block_frame, caption, choice, drop_down, named, sentence, title, with_code};

pub(crate) struct QuestionDialog {
    pub file_task: FileTask,
    pub answers: Answers,
    pub question: Question,
}

impl QuestionDialog {
    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<Reply> {
        let decision = match &self.question {
            Question::Overwrite(loss) => overwrite_ui(ui, loss, &mut self.answers),
            Question::Clashes(clashes) => clashes_ui(ui, clashes, &mut self.answers),
            Question::Encoding { name, sample } => encoding_ui(ui, name, sample, &mut self.answers),
        };
        match decision? {
            Decision::Cancel => Some(Reply::Cancel),
            Decision::Confirm => Some(Reply::FileTask(self.file_task.clone(), self.answers.clone())),
        }
    }
}

/// Enter, which has just confirmed the path, keeps the file.
fn overwrite_ui(ui: &mut Ui, loss: &str, answers: &mut Answers) -> Option<Decision> {
    title(ui, "Replace this file?", 17.0);
    ui.label(with_code(&sentence(loss), 13.5, Palette::of(ui).text));
    ui.label("Undo cannot bring it back.");
    buttons_ui(ui, |ui| {
        let is_kept = confirms(ui, "Keep the file", true);
        if ui.button("Replace it").clicked() {
            answers.overwrite = Overwrite::Force;
            return Some(Decision::Confirm);
        }
        is_kept.then_some(Decision::Cancel)
    })
}

fn clashes_ui(ui: &mut Ui, clashes: &[Clash], answers: &mut Answers) -> Option<Decision> {
    const MOST_SHOWN: usize = 4;
    let chosen = &mut answers.choices.by_cell;
    title(ui, &format!("{} changed on both sides", count_of(clashes.len(), "value")), 17.0);
    ui.label(
        "The pack has changed since this file was exported. Pick the one to keep. Nothing is imported until you have.",
    );
    ui.horizontal(|ui| {
        for (label, side) in [("All from the pack", Side::Pack), ("All from the file", Side::File)] {
            if clashes.len() > 1 && ui.button(label).clicked() {
                chosen.extend(clashes.iter().map(|clash| (clash.cell.clone(), side)));
            }
        }
    });
    let row_height = 3.0 * ROW + 2.0 * ui.spacing().item_spacing.y;
    let height = (row_height + ui.spacing().item_spacing.y) * clashes.len().min(MOST_SHOWN) as f32;
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
    list.show_rows(ui, row_height, clashes.len(), |ui, visible| {
        for clash in &clashes[visible] {
            let picked = clash_ui(ui, clash, chosen.get(&clash.cell).copied());
            if let Some(side) = picked {
                chosen.insert(clash.cell.clone(), side);
            }
        }
    });
    let open = clashes.iter().filter(|clash| !chosen.contains_key(&clash.cell)).count();
    caption(ui, if open > 0 { format!("{open} still to pick.") } else { "All are picked.".into() });
    decision_ui(ui, "Import", open == 0)
}

/// Returns the side that was clicked.
fn clash_ui(ui: &mut Ui, clash: &Clash, chosen: Option<Side>) -> Option<Side> {
    ui.horizontal(|ui| {
        ui.set_min_height(ROW);
        ui.strong(&clash.cell);
        ui.add(Label::new(RichText::new(&clash.subject).monospace()).truncate());
    });
    let in_pack = clash.pack.as_deref().unwrap_or("The entry is removed");
    let mut clicked = None;
    for (side, place, words) in [(Side::Pack, "pack", in_pack), (Side::File, "file", &clash.file)] {
        let shown = if words.trim().is_empty() { "(empty)".into() } else { words.replace('\n', " / ") };
        let button = Button::new(format!("In the {place}:  {shown}")).right_text("").selected(chosen == Some(side));
        let response = ui.add(button.min_size(egui::vec2(ui.available_width(), ROW)).truncate());
        named(ui, &response, &format!("Keep the {place}'s {}", clash.cell));
        if response.clicked() {
            clicked = Some(side);
        }
    }
    clicked
}

fn encoding_ui(ui: &mut Ui, name: &str, sample: &[String], answers: &mut Answers) -> Option<Decision> {
    title(ui, "Do these letters look right?", 17.0);
    ui.label("The file is not UTF-8, and does not say what it is.");
    block_frame(ui).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        for line in sample {
            ui.add(Label::new(line.replace('\n', " / ")).truncate());
        }
    });
    let options = || encodings().iter().map(|&(name, users)| choice(name, users)).collect();
    let picker = ui.horizontal(|ui| {
        ui.label("Read it as");
        Picker::named("Encoding").show(ui, drop_down(name), options).1
    });
    if let Some(picked) = picker.inner {
        answers.encoding = Some(picked);
        return Some(Decision::Confirm);
    }
    let decision = decision_ui(ui, "Import", true);
    answers.is_encoding_confirmed = decision.is_some();
    decision
}

/// Lines that are too many, or matter too much, for the status bar.
pub(super) fn remarks_ui(ui: &mut Ui, heading: &str, remarks: &[String]) -> Option<Reply> {
    const MOST_SHOWN: usize = 200;
    title(ui, heading, 17.0);
    ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
        for remark in remarks.iter().take(MOST_SHOWN) {
            ui.label(with_code(&sentence(remark), 13.5, Palette::of(ui).text));
        }
        if remarks.len() > MOST_SHOWN {
            caption(ui, format!("And {} more.", remarks.len() - MOST_SHOWN));
        }
    });
    buttons_ui(ui, |ui| confirms(ui, "Close", true).then_some(Reply::Cancel))
}
