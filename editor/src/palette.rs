//! One box that finds entries, text and commands.

use dossier_content::Project;
use egui::{Align2, Area, Context, Id, Key, Modal, Modifiers, ScrollArea, Ui, vec2};

use crate::commands::{Action, Command};
use crate::scene::Scene;
use crate::search::{Hit, search};
use crate::theme::{Palette, ROW};
use crate::widgets::{Row, TextField, caption, focus_field, forget_drafts, named};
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
        let is_answered = self
            .worker
            .take_answer()
            .map(|hits| {
                self.hits = hits;
                self.current = 0;
            })
            .is_some();
        let Some(typed) = self.typed.take() else { return };
        let id = Id::unique("palette");
        let area = Area::new(id).order(egui::Order::Foreground).anchor(Align2::CENTER_TOP, vec2(0.0, 70.0));
        let modal = Modal::new(id).area(area).frame(egui::Frame::popup(&context.global_style()).inner_margin(10)).show(
            context,
            |ui| {
                ui.set_width(600.0);
                let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
                let step = isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp));
                self.is_entered |= pressed(Key::Enter);
                self.current = self.current.saturating_add_signed(step).min(self.hits.len().saturating_sub(1));
                let field = TextField {
                    name: FIELD,
                    stored: &typed,
                    hint: "Find an entry, any text in one, or a command",
                    ..TextField::default()
                }
                .show(ui);
                if !field.response.has_focus() {
                    focus_field(context, FIELD, field.text.chars().count()..field.text.chars().count());
                }
                if field.text != typed {
                    self.worker.ask((scene.project.clone(), field.text.clone()));
                }
                (field.text, self.hits_ui(ui, is_enabled, step != 0 || is_answered))
            },
        );
        let is_dismissed = modal.should_close();
        let (typed, clicked) = modal.inner;
        let entered = (!self.is_busy() && std::mem::take(&mut self.is_entered)).then_some(self.current);
        match clicked.or(entered).and_then(|index| self.hits.get(index)) {
            Some(hit) => scene.send(hit.command.clone()),
            None => self.typed = (!is_dismissed).then_some(typed),
        }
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
            let is_clicked = |&index: &usize| {
                let hit = &self.hits[index];
                let action = if let Command::Do(action) = hit.command { Some(action) } else { None };
                let keys = action.map(|action| action.keys(ui.ctx())).filter(|keys| !keys.is_empty());
                let color = action.filter(|&action| !is_enabled(action)).map(|_| Palette::of(ui).subdued);
                let row = Row {
                    text: &hit.text,
                    note: &hit.note,
                    end: keys.as_ref().unwrap_or(&hit.sort),
                    color,
                    is_selected: index == self.current,
                    ..Row::default()
                }
                .show(ui);
                named(ui, &row, &format!("{}, {}", hit.text, hit.sort));
                row.clicked()
            };
            visible.filter(is_clicked).max()
        };
        list.show_rows(ui, ROW, self.hits.len(), rows).inner
    }
}
