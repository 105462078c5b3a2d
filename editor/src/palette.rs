//! One box that finds entries, text and commands.

use dossier_content::Project;
use egui::{Align2, Area, Context, Id, Key, Modal, Response, ScrollArea, Ui, vec2};

use crate::commands::{Action, Command};
use crate::scene::Scene;
use crate::search::{Hit, search};
use crate::theme::{Palette, ROW};
use crate::widgets::{Row, TextField, caption, focus_field, forget_drafts, named, take_arrow_keys, take_key};
use crate::worker::Worker;

const FIELD: &str = "Search";
const ROWS_SHOWN: usize = 14;

pub(crate) struct CommandPalette {
    worker: Worker<(Project, String), Vec<Hit>>,
    /// What is typed, while it is open.
    typed: Option<String>,
    hits: Vec<Hit>,
    current: usize,
    /// Enter came before the answer did.
    is_entered: bool,
}

impl CommandPalette {
    pub(crate) fn new(context: &Context) -> Self {
        let worker = Worker::new(context, |(project, typed): (Project, String)| search(&project, &typed));
        Self { worker, typed: None, hits: Vec::new(), current: 0, is_entered: false }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.typed.is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Whether a choice has been made, and waits for the search.
    pub(crate) fn is_deciding(&self) -> bool {
        self.is_open() && self.is_entered
    }

    pub(crate) fn open(&mut self, context: &Context, project: &Project, start: &str) {
        self.typed = Some(start.to_owned());
        self.hits = Vec::new();
        self.is_entered = false;
        self.worker.ask((project.clone(), start.to_owned()));
        forget_drafts(context);
    }

    pub(crate) fn ui(&mut self, context: &Context, scene: &Scene<'_>, is_enabled: &dyn Fn(Action) -> bool) {
        let mut is_answered = false;
        if let Some(hits) = self.worker.take_answer() {
            self.hits = hits;
            self.current = 0;
            is_answered = true;
        }
        let Some(mut typed) = self.typed.take() else { return };
        let id = Id::unique("palette");
        let area = Area::new(id).order(egui::Order::Foreground).anchor(Align2::CENTER_TOP, vec2(0.0, 70.0));
        let frame = egui::Frame::popup(&context.global_style()).inner_margin(10);
        let modal = Modal::new(id).area(area).frame(frame).show(context, |ui| {
            ui.set_width(600.0);
            let has_stepped = self.take_keys(ui);
            typed = self.field_ui(ui, scene.project, &typed);
            self.hits_ui(ui, is_enabled, has_stepped || is_answered)
        });
        let is_dismissed = modal.should_close();
        let mut chosen = modal.inner;
        if self.is_entered && !self.is_busy() {
            self.is_entered = false;
            chosen = chosen.or(Some(self.current));
        }
        if let Some(hit) = chosen.and_then(|index| self.hits.get(index)) {
            scene.send(hit.command.clone());
        } else if !is_dismissed {
            self.typed = Some(typed);
        }
    }

    /// Takes Enter and the arrow keys before the text box can. Returns whether an arrow stepped through the hits.
    fn take_keys(&mut self, ui: &Ui) -> bool {
        let step = take_arrow_keys(ui);
        self.is_entered |= take_key(ui, Key::Enter);
        let last = self.hits.len().saturating_sub(1);
        self.current = self.current.saturating_add_signed(step).min(last);
        step != 0
    }

    /// Returns what is typed now.
    fn field_ui(&mut self, ui: &mut Ui, project: &Project, typed: &str) -> String {
        let hint = "Find an entry, any text in one, or a command";
        let field = TextField { name: FIELD, stored: typed, hint, ..TextField::default() }.show(ui);
        if !field.response.has_focus() {
            let end = field.text.chars().count();
            focus_field(ui.ctx(), FIELD, end..end);
        }
        if field.text != typed {
            self.worker.ask((project.clone(), field.text.clone()));
        }
        field.text
    }

    /// Returns the one that was clicked.
    fn hits_ui(&self, ui: &mut Ui, is_enabled: &dyn Fn(Action) -> bool, follows_current: bool) -> Option<usize> {
        let height = ROW * ROWS_SHOWN as f32;
        let mut list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        if follows_current {
            list = list.vertical_scroll_offset(self.current.saturating_sub(ROWS_SHOWN - 1) as f32 * ROW);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let rows = |ui: &mut Ui, visible: std::ops::Range<usize>| {
            if self.hits.is_empty() && !self.is_busy() {
                caption(ui, "Nothing matches.");
            }
            let mut clicked = None;
            for index in visible {
                let row = hit_ui(ui, &self.hits[index], index == self.current, is_enabled);
                if row.clicked() {
                    clicked = Some(index);
                }
            }
            clicked
        };
        list.show_rows(ui, ROW, self.hits.len(), rows).inner
    }
}

fn hit_ui(ui: &mut Ui, hit: &Hit, is_selected: bool, is_enabled: &dyn Fn(Action) -> bool) -> Response {
    let mut keys = String::new();
    let mut color = None;
    if let Command::Do(action) = hit.command {
        keys = action.keys(ui.ctx());
        if !is_enabled(action) {
            color = Some(Palette::of(ui).subdued);
        }
    }
    let category = hit.category.label();
    let end = if keys.is_empty() { category } else { keys.as_str() };
    let row = Row { text: &hit.text, note: &hit.note, end, color, is_selected, ..Row::default() }.show(ui);
    named(ui, &row, &format!("{}, {category}", hit.text));
    row
}
