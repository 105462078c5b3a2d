//! The table's keys, which are a spreadsheet's.

use dossier_schema::{Address, Form};
use egui::{Event, Key, Modifiers, Ui};

use super::{CELL, Listing, Table, Task};
use crate::commands::{Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::widgets::{focus_field, forget_drafts};

const PAGE_ROWS: isize = 15;

impl Table {
    pub(super) fn take_keys(&mut self, ui: &Ui, scene: &Scene<'_>, listing: &Listing) {
        let is_elsewhere = ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some())
            || ui.ctx().any_popup_open();
        if is_elsewhere || self.editing.is_some() {
            return;
        }
        let mut typed = String::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) => typed += &text,
                Event::Copy => {
                    let block = self.block(scene.project);
                    let pack = scene.pack.clone();
                    self.tasks.push(Task::Copy(Box::new(move || block.copy(&pack))));
                }
                Event::Paste(text) => {
                    let block = self.block(scene.project);
                    self.tasks.push(Task::Edit(Box::new(move || block.paste(&text))));
                }
                Event::Key { key: Key::A, pressed: true, modifiers, .. } if modifiers.command => {
                    self.selection.widen(&listing.ids)
                }
                Event::Key { key: Key::Delete | Key::Backspace, pressed: true, .. }
                    if *self.selection.columns(listing.columns.len()).start() == 0 =>
                {
                    scene.do_if(true, crate::commands::Action::Delete)
                }
                Event::Key { key: Key::Delete | Key::Backspace, pressed: true, .. } => {
                    self.fill(scene.project, String::new())
                }
                Event::Key { key: Key::Enter, pressed: true, .. } => self.open_cell(ui, scene, listing, None),
                Event::Key { key, pressed: true, modifiers, .. } => self.move_by_key(listing, key, modifiers),
                _ => {}
            }
        }
        if !typed.is_empty() {
            self.open_cell(ui, scene, listing, Some(typed));
        }
    }

    fn move_by_key(&mut self, listing: &Listing, key: Key, modifiers: Modifiers) {
        let far = if modifiers.command { isize::MAX } else { 1 };
        let by = match key {
            Key::ArrowUp => (-far, 0),
            Key::ArrowDown => (far, 0),
            Key::ArrowLeft => (0, -far),
            Key::ArrowRight => (0, far),
            Key::PageUp => (-PAGE_ROWS, 0),
            Key::PageDown => (PAGE_ROWS, 0),
            Key::Home => (0, -isize::MAX),
            Key::End => (0, isize::MAX),
            _ => return,
        };
        self.move_by(listing, by, Modifiers { shift: modifiers.shift, ..Modifiers::NONE });
    }

    pub(super) fn move_by(&mut self, listing: &Listing, (rows, columns): (isize, isize), modifiers: Modifiers) {
        let row = listing
            .ids
            .iter()
            .position(|id| *id == self.selection.cursor.0)
            .map_or(0, |row| row.saturating_add_signed(rows));
        let column = self.selection.cursor.1.saturating_add_signed(columns).min(listing.columns.len() - 1);
        self.selection.pick(&listing.ids, row.min(listing.ids.len().saturating_sub(1)), column, modifiers);
        self.scroll_to_cursor = true;
    }

    /// Starts typing in the cursor's cell. A flag flips instead, and a cell that cannot be typed in opens the form.
    pub(super) fn open_cell(&mut self, ui: &Ui, scene: &Scene<'_>, listing: &Listing, typed: Option<String>) {
        let address = Address::new(&listing.kind, &self.selection.cursor.0);
        let Some((entry, column)) = scene.project.entry(&address).zip(listing.columns.get(self.selection.cursor.1))
        else {
            return;
        };
        let shape = scene.project.model().shape(&listing.kind);
        let value = column.read(shape, &entry.value(scene.project.model())).0;
        if !column.is_editable() {
            return scene.send_if(typed.is_none(), || Command::Reveal(Page::form(&address), Spot::default()));
        }
        if column.shape(shape).form() == Form::Flag {
            return self.fill(scene.project, (value != true).to_string());
        }
        let start = typed.as_ref().map_or(0, |typed| typed.chars().count());
        let text = typed.unwrap_or_else(|| column.text(shape, &value));
        forget_drafts(ui.ctx());
        focus_field(ui.ctx(), CELL, start..text.chars().count());
        self.editing = Some(text);
        self.scroll_to_cursor = true;
        // The field is shown in this same frame, and must not see the keys that opened it.
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_) | Event::Key { .. })));
    }
}
