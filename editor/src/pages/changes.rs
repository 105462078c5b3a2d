//! The Changes page: each entry that differs, with its face before and after.

use std::sync::Arc;

use dossier_schema::{Address, count_of, sentence_case};
use egui::{Color32, Label, RichText, ScrollArea, Sense, Ui};

use crate::background;
use crate::commands::Command;
use crate::page::Page;
use crate::review::{Baseline, Difference, Fate, Review, States, Subject};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::thumbnails::{Source, Thumbnails, face_size};
use crate::widgets::{block_frame, caption, empty_state, named, sentence, split, tabs, title};

const AT_A_TIME: usize = 40;
const MOST_LINES: usize = 10;
const FACE_WIDTH: f32 = 200.0;

pub(crate) struct ChangesPage {
    baseline: Baseline,
    shown: usize,
    /// The faces as they were.
    pub old_faces: Thumbnails,
    /// What the user has asked to take back.
    pub revert: Option<(Arc<Review>, Subject)>,
}

impl ChangesPage {
    pub(crate) fn new(context: &egui::Context) -> Self {
        Self { baseline: Baseline::default(), shown: AT_A_TIME, old_faces: Thumbnails::new(context), revert: None }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, new_faces: &mut Thumbnails) {
        let mut baselines = vec![(Baseline::LastSave, "The last save")];
        if !scene.project.manifest().extends.is_empty() {
            baselines.push((Baseline::Parent, "The parent pack"));
        }
        baselines.push((Baseline::LastCommit, "The last commit in git"));
        ui.horizontal(|ui| {
            title(ui, "Changes", 20.0);
            ui.weak("since");
            tabs(ui, &mut self.baseline, &baselines);
        });
        ui.separator();

        let review = match self.review(ui, scene).as_deref() {
            Some(Ok(review)) if review.baseline == self.baseline => Arc::clone(review),
            Some(Err(why)) => return empty_state(ui, "Nothing to compare with", &sentence(why), |_| {}),
            _ => {
                caption(ui, "Comparing…");
                return;
            }
        };
        if review.differences.is_empty() {
            return empty_state(ui, "No changes", "What you edit is listed here, to look over or take back.", |_| {});
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for difference in review.differences.iter().take(self.shown) {
                block_frame(ui).show(ui, |ui| self.difference_ui(ui, scene, &review, difference, new_faces));
            }
            let more = review.differences.len().saturating_sub(self.shown);
            if more > 0 && ui.button(format!("Show more of the other {}", count_of(more, "change"))).clicked() {
                self.shown += AT_A_TIME;
            }
        });
        self.old_faces.finish_frame(ui.ctx(), old_source(&review));
    }

    fn review(&self, ui: &Ui, scene: &Scene<'_>) -> Option<Arc<Result<Arc<Review>, String>>> {
        scene.analysis.checked.as_ref()?;
        let states = States {
            now: scene.project.clone(),
            saved: scene.document.saved().clone(),
            saved_pack: Arc::clone(&scene.analysis.saved.pack),
        };
        let key = (scene.document.revision(), scene.analysis.revision, self.baseline);
        background::latest(ui.ctx(), "review", key, move |&(_, revision, baseline)| {
            Review::of(states, baseline, revision * 4 + baseline as u64).map(Arc::new)
        })
    }

    fn difference_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        review: &Arc<Review>,
        difference: &Difference,
        new_faces: &mut Thumbnails,
    ) {
        let revert = split(ui, |ui| heading_ui(ui, scene, difference), |ui| ui.button("Revert"));
        named(ui, &revert, &format!("Revert {}", difference.name));
        if revert.on_hover_text("Puts it back as it was. Undo takes that back too.").clicked() {
            self.revert = Some((Arc::clone(review), difference.subject.clone()));
        }
        ui.horizontal_top(|ui| {
            if let Subject::Entry(entry) = &difference.subject {
                face_ui(ui, &mut self.old_faces, old_source(review), entry, "Before");
                face_ui(ui, new_faces, Source::of(scene), entry, "Now");
            }
            ui.vertical(|ui| {
                for line in difference.lines.iter().take(MOST_LINES) {
                    ui.add(Label::new(line).wrap());
                }
                if difference.lines.len() > MOST_LINES {
                    caption(ui, format!("And {} more.", difference.lines.len() - MOST_LINES));
                }
            });
        });
    }
}

fn old_source(review: &Review) -> Source<'_> {
    Source { project: &review.before, pack: &review.before_pack, revision: review.stamp }
}

fn heading_ui(ui: &mut Ui, scene: &Scene<'_>, difference: &Difference) {
    let palette = Palette::of(ui);
    let (fate, color) = match difference.fate {
        Fate::Added => ("added", palette.good),
        Fate::Changed => ("changed", palette.accent),
        Fate::Removed => ("removed", palette.bad),
    };
    let name = title(ui, &difference.name, 15.0);
    let Subject::Entry(entry) = &difference.subject else {
        ui.colored_label(color, sentence_case(fate));
        return;
    };
    let noun = scene.project.model().kind(&entry.kind).map_or("entry", |kind| &kind.noun);
    ui.label(RichText::new(format!("{} {fate}", sentence_case(noun))).color(color));
    if difference.fate != Fate::Removed {
        let link = name.interact(Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
        scene.send_if(link.clicked(), || Command::Go(Page::form(entry)));
    }
}

/// Nothing, for an entry that has no face on that side.
fn face_ui(ui: &mut Ui, faces: &mut Thumbnails, source: Source<'_>, entry: &Address, when: &str) {
    let known = source.pack.entry(&entry.kind, &entry.id);
    let Some(face) = known.and_then(|known| dossier_render::face(source.pack, &entry.kind, known)) else { return };
    ui.vertical(|ui| {
        caption(ui, when);
        let (rect, response) = ui.allocate_exact_size(face_size(FACE_WIDTH), Sense::hover());
        crate::widgets::describe(&response, egui::Role::Image, || format!("{when}: {}", face.rules));
        if ui.is_rect_visible(rect) {
            faces.paint(ui, source, rect, (entry, 0), Color32::WHITE);
        }
        response.on_hover_text(&face.rules);
    });
}
