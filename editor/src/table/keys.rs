//! The table's keys, which are a spreadsheet's.

use dossier_schema::{Address, Form};
use egui::{Event, Key, Modifiers, Ui};

use super::{CELL, Listing, Table, Task};
use crate::commands::{Action, Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::widgets::{focus_field, forget_drafts};

const PAGE_ROWS: isize = 15;

/// How far the cursor goes: down or to the right, or if negative, up or to the left.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Rows(isize),
    Columns(isize),
}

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
                    self.selection.widen(&listing.ids);
                }
                Event::Key { key: Key::Delete | Key::Backspace, pressed: true, .. } => self.delete(scene, listing),
                Event::Key { key: Key::Enter, pressed: true, .. } => self.open_cell(ui, scene, listing, None),
                Event::Key { key, pressed: true, modifiers, .. } => self.move_by_key(listing, key, modifiers),
                _ => {}
            }
        }
        if !typed.is_empty() {
            self.open_cell(ui, scene, listing, Some(typed));
        }
    }

    /// Empties the selected cells, or deletes their entries if the ids are among them.
    fn delete(&mut self, scene: &Scene<'_>, listing: &Listing) {
        let has_ids = self.selection.columns(listing.columns.len()).contains(&0);
        if has_ids {
            scene.send(Command::Do(Action::Delete));
        } else {
            self.fill(scene.project, String::new());
        }
    }

    fn move_by_key(&mut self, listing: &Listing, key: Key, modifiers: Modifiers) {
        let distance = if modifiers.command { isize::MAX } else { 1 };
        let by = match key {
            Key::ArrowUp => Move::Rows(-distance),
            Key::ArrowDown => Move::Rows(distance),
            Key::ArrowLeft => Move::Columns(-distance),
            Key::ArrowRight => Move::Columns(distance),
            Key::PageUp => Move::Rows(-PAGE_ROWS),
            Key::PageDown => Move::Rows(PAGE_ROWS),
            Key::Home => Move::Columns(-isize::MAX),
            Key::End => Move::Columns(isize::MAX),
            _ => return,
        };
        self.move_by(listing, by, Modifiers { shift: modifiers.shift, ..Modifiers::NONE });
    }

    pub(super) fn move_by(&mut self, listing: &Listing, by: Move, modifiers: Modifiers) {
        let mut row = self.selection.cursor_row(&listing.ids);
        let mut column = self.selection.cursor.column;
        match by {
            Move::Rows(rows) => row = row.map(|row| row.saturating_add_signed(rows)),
            Move::Columns(columns) => column = column.saturating_add_signed(columns),
        }
        // A cursor whose row is not listed starts again from the top.
        let row = row.unwrap_or(0).min(listing.ids.len().saturating_sub(1));
        let column = column.min(listing.columns.len() - 1);
        self.selection.pick(&listing.ids, row, column, modifiers);
        self.scroll_to_cursor = true;
    }

    /// Starts typing in the cursor's cell. A flag flips instead, and a cell that cannot be typed in opens the form.
    pub(super) fn open_cell(&mut self, ui: &Ui, scene: &Scene<'_>, listing: &Listing, typed: Option<String>) {
        let address = Address::new(&listing.kind, &self.selection.cursor.id);
        let Some(entry) = scene.project.entry(&address) else { return };
        let Some(column) = listing.columns.get(self.selection.cursor.column) else { return };
        if !column.is_editable() {
            if typed.is_none() {
                scene.send(Command::Reveal(Page::form(&address), Spot::default()));
            }
            return;
        }
        let shape = scene.project.model().shape(&listing.kind);
        let (value, _) = column.read(shape, &entry.value(scene.project.model()));
        if column.shape(shape).form() == Form::Flag {
            let is_on = value.as_bool().unwrap_or(false);
            self.fill(scene.project, (!is_on).to_string());
            return;
        }
        // Typing carries on from what was typed. Otherwise all of the cell's text is selected.
        let start = typed.as_ref().map_or(0, |typed| typed.chars().count());
        // A minus sign at the start would subtract from the cell.
        let mark = if value.as_f64().is_some_and(|number| number < 0.0) { "=" } else { "" };
        let text = typed.unwrap_or_else(|| format!("{mark}{}", column.text(shape, &value)));
        forget_drafts(ui.ctx());
        focus_field(ui.ctx(), CELL, start..text.chars().count());
        self.editing = Some(text);
        self.scroll_to_cursor = true;
        // The field is shown in this same frame, and must not see the keys that opened it.
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_) | Event::Key { .. })));
    }
}
