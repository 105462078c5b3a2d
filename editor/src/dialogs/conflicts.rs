//! The values that two sides both changed, settled one at a time.

use dossier_content::Project;
use dossier_exchange::merge::{Conflict, Merge, Pick, Subject};
use dossier_exchange::value_in_words;
use dossier_schema::{Address, Path, count_of};
use egui::{Button, Context, Id, ScrollArea, Ui};
use serde_json::Value;

use super::{Decision, Reply, buttons_ui, confirms, decision_ui, modal};
use crate::document::Keep;
use crate::merging::Conflicted;
use crate::scene::{Scene, name_of};
use crate::theme::ROW;
use crate::widgets::{caption, named, title};

pub(super) const WIDTH: f32 = 560.0;
const MOST_SHOWN: usize = 4;

/// For unsaved edits. It cannot be dismissed: until it is answered, a save would overwrite one side unseen.
pub(super) fn with_disk_ui(context: &Context, scene: &Scene<'_>, path: &str, merge: &Merge) -> Option<Keep> {
    let shown = modal(context, "clashes", WIDTH, |ui| {
        title(ui, &format!("{} also changed on disk", count_of(merge.conflicts().count(), "value")), 17.0);
        ui.label(
            "Another program changed what you have edited and not saved. Everything else from both sides is kept.",
        );
        let picks = picks_ui(ui, scene, scene.project, path, merge, "Undo brings your own values back.");
        let is_confirmed = buttons_ui(ui, |ui| confirms(ui, "Keep these", picks.is_some()));
        picks.filter(|_| is_confirmed).map(Keep::Fields)
    });
    shown.inner
}

/// For a file that git has left in conflict.
pub(super) fn in_git_ui(ui: &mut Ui, scene: &Scene<'_>, conflicted: &Conflicted) -> Option<Reply> {
    let Conflicted { path, merge, ours, .. } = conflicted;
    if merge.is_clean() {
        title(ui, &format!("{path} merges by entry"), 17.0);
        ui.label("Git compared its lines. By entry and field, the two sides do not clash, and both can be kept.");
    } else {
        title(ui, &format!("{} in {path}", count_of(merge.conflicts().count(), "conflict")), 17.0);
        ui.label(
            "Mine is the branch that you are on, or that you rebase onto. Everything else from both sides is kept.",
        );
    }
    let picks = picks_ui(ui, scene, ours, path, merge, "Then save, and finish the merge in git.");
    match decision_ui(ui, if merge.is_clean() { "Keep both" } else { "Keep these" }, picks.is_some())? {
        Decision::Confirm => Some(Reply::Edit(conflicted.settled(&picks?))),
        Decision::Cancel => Some(Reply::Cancel),
    }
}

/// Returns the picks once there is one for each conflict, and from then on says what comes `next`.
fn picks_ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    ours: &Project,
    path: &str,
    merge: &Merge,
    next: &str,
) -> Option<Vec<Pick>> {
    let conflicts: Vec<&Conflict> = merge.conflicts().collect();
    let id = Id::unique(("picks", path, scene.document.revision()));
    let mut picks: Vec<Option<Pick>> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    picks.resize(conflicts.len(), None);
    if conflicts.len() > 1 {
        ui.horizontal(|ui| {
            for (label, side) in [("All mine", Pick::Ours), ("All theirs", Pick::Theirs)] {
                if ui.button(label).clicked() {
                    picks.fill(Some(side));
                }
            }
        });
    }
    let gap = ui.spacing().item_spacing.y;
    let row_height = 3.0 * ROW + 2.0 * gap;
    let height = (row_height + gap) * conflicts.len().min(MOST_SHOWN) as f32;
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
    list.show_rows(ui, row_height, conflicts.len(), |ui, visible| {
        for index in visible {
            let wording = Wording::of(ours, path, conflicts[index], index);
            conflict_ui(ui, &wording, conflicts[index], &mut picks[index]);
        }
    });
    let open = picks.iter().filter(|pick| pick.is_none()).count();
    caption(ui, if open > 0 { format!("{open} still to pick.") } else { next.to_owned() });
    ui.data_mut(|data| data.insert_temp(id, picks.clone()));
    picks.into_iter().collect()
}

/// A conflict, as a designer would say it.
struct Wording {
    subject: String,
    ours: String,
    theirs: String,
}

impl Wording {
    fn of(project: &Project, file: &str, conflict: &Conflict, index: usize) -> Self {
        let Subject::Value { entry, path, ours, theirs } = &conflict.subject else {
            let on_one_line = |text: &str| match text.lines().map(str::trim).collect::<Vec<_>>().join("  ").trim() {
                "" => "nothing".to_owned(),
                words => words.to_owned(),
            };
            let subject = format!("Conflict {}", index + 1);
            return Self { subject, ours: on_one_line(&conflict.ours), theirs: on_one_line(&conflict.theirs) };
        };
        // Under a patch's `set`, each key is the path of the value that is meant.
        let under_set = path.strip_prefix(&Path::of("set")[..]).and_then(|rest| rest.first()?.as_key()?.parse().ok());
        let path: &Path = under_set.as_ref().unwrap_or(path);
        let model = project.model();
        let address = Address::new(project.own().kind_of(file).unwrap_or_default(), entry);
        let shape = model.shape(&address.kind);
        let source = project.entry(&address);
        let whole = source.map(|source| source.value(model)).unwrap_or_default();
        let mut subject = source.map_or_else(|| entry.clone(), name_of);
        if !path.is_empty() {
            subject = format!("{subject}: {}", shape.in_words(&whole, path));
        }
        let is_one_gone = ours.is_null() || theirs.is_null();
        let words = |value: &Value| match (path.is_empty() && is_one_gone, value) {
            (true, Value::Null) => "deleted".to_owned(),
            (true, _) => "kept, and edited".to_owned(),
            (false, _) => value_in_words(shape.at(path), value),
        };
        Self { subject, ours: words(ours), theirs: words(theirs) }
    }
}

fn conflict_ui(ui: &mut Ui, wording: &Wording, conflict: &Conflict, pick: &mut Option<Pick>) {
    ui.horizontal(|ui| {
        ui.set_min_height(ROW);
        title(ui, &wording.subject, 13.5);
    });
    let sides = [
        (Pick::Ours, "Mine", &wording.ours, &conflict.ours),
        (Pick::Theirs, "Theirs", &wording.theirs, &conflict.theirs),
    ];
    for (side, whose, words, text) in sides {
        let label = format!("{whose}: {words}");
        let button = Button::new(&label).right_text("").selected(*pick == Some(side));
        let mut response = ui.add(button.min_size(egui::vec2(ui.available_width(), ROW)).truncate());
        named(ui, &response, &format!("{}. {label}", wording.subject));
        if text.trim().contains('\n') {
            response = response.on_hover_text(egui::RichText::new(text.trim_matches(['\r', '\n'])).monospace());
        }
        if response.clicked() {
            *pick = Some(side);
        }
    }
}
