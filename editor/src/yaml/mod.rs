//! A file as text, highlighted, and in step with the form.

mod highlight;
mod typing;

use std::ops::Range;
use std::sync::Arc;

use dossier_content::File;
use egui::text::CCursor;
use egui::{Align, Align2, Frame, Id, Margin, Rect, ScrollArea, TextBuffer, TextEdit, TextStyle, Ui, pos2};

use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{caption, empty_state, named, quiet};

/// A longer file is shown a part at a time, which keeps typing quick.
const PART_BYTES: usize = 16 << 10;
const GUTTER: i8 = 48;

#[derive(Default)]
pub(crate) struct YamlView {
    /// The part that is shown: its file's label, where it starts, and how many bytes follow it.
    part: (String, usize, usize),
    /// The entry that the text was last scrolled to, or that the cursor is in.
    followed: Option<dossier_schema::Address>,
    /// The cursor's byte when that was last worked out, and the document's revision.
    cursor: (usize, u64),
    /// What was typed into this revision, which a long file takes a frame or two to take in.
    typed: Option<(u64, String)>,
    /// The text box's text at the end of the last frame.
    last_text: String,
}

fn line_start(text: &str, near: usize) -> usize {
    text[..text.floor_char_boundary(near)].rfind('\n').map_or(0, |end| end + 1)
}

impl YamlView {
    /// The label of the file that was last shown.
    pub(crate) fn file(&self) -> Option<&str> {
        Some(self.part.0.as_str()).filter(|label| !label.is_empty())
    }

    fn show_around(&mut self, file: &File, offset: usize) {
        let text = file.text();
        let start = if text.len() <= PART_BYTES { 0 } else { line_start(text, offset.saturating_sub(PART_BYTES / 2)) };
        let reach = text.floor_char_boundary((start + PART_BYTES).max(offset));
        self.part = (
            file.label().to_owned(),
            start,
            text.len() - text[reach..].find('\n').map_or(text.len(), |end| reach + end + 1),
        );
    }

    /// `None` if an edit from elsewhere has left the part's ends inside lines.
    fn span(&self, file: &File) -> Option<Range<usize>> {
        let text = file.text();
        let (label, start, after) = &self.part;
        let span = *start..text.len().checked_sub(*after)?;
        (label == file.label()
            && text.get(span.clone()).is_some()
            && line_start(text, *start) == *start
            && span.len() <= 8 * PART_BYTES)
            .then_some(span)
    }

    /// `entry` is the bytes of the current entry, if it is in this file.
    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, file: &Arc<File>, entry: Option<Range<usize>>) {
        let has_moved =
            std::mem::replace(&mut self.followed, scene.page.entry().cloned()) != self.followed || scene.spot.is_some();
        let sought = scene.spot.as_ref().and_then(|spot| spot.offset);
        let mut goal = sought.or(entry.as_ref().map(|entry| entry.start).filter(|_| has_moved));
        if self.span(file).is_none_or(|span| goal.is_some_and(|goal| !span.contains(&goal))) {
            goal = goal.or(entry.as_ref().map(|entry| entry.start));
            self.show_around(
                file,
                goal.unwrap_or(if self.part.0 == file.label() { self.part.1 + PART_BYTES / 2 } else { 0 }),
            );
        }
        let Some(span) = self.span(file).filter(|_| file.is_fully_read()) else {
            return empty_state(
                ui,
                "This file cannot be shown here",
                "It is unreadable, or its lines are too long. Use a text editor.",
                |_| {},
            );
        };
        if span.len() < file.text().len() {
            ui.horizontal(|ui| {
                let line = |offset: usize| file.line_and_column(offset).0;
                caption(
                    ui,
                    format!(
                        "Lines {} to {} of {}",
                        line(span.start),
                        line(span.end.saturating_sub(1)),
                        line(file.text().len())
                    ),
                );
                for (label, is_there, offset) in
                    [("Earlier", span.start > 0, span.start), ("Later", span.end < file.text().len(), span.end)]
                {
                    if ui.add_enabled(is_there, quiet(label)).clicked() {
                        self.show_around(file, offset);
                    }
                }
            });
        }
        let palette = Palette::of(ui);
        Frame::NONE.fill(palette.field).stroke((1.0, palette.line)).corner_radius(6).show(ui, |ui| {
            ScrollArea::vertical().id_salt((file.label(), span.start)).auto_shrink(false).show(ui, |ui| {
                self.text_ui(ui, scene, &Part::new(file, span), entry, goal.map(|goal| (goal, sought.is_some())));
            });
        });
    }

    /// `goal` is a byte to scroll to, and whether the cursor goes there too.
    fn text_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        part: &Part<'_>,
        entry: Option<Range<usize>>,
        goal: Option<(usize, bool)>,
    ) {
        let palette = Palette::of(ui);
        let font = TextStyle::Monospace.resolve(ui.style());
        let file = part.file;
        let shown = scene.analysis.diagnostics().iter().filter(|found| {
            Arc::ptr_eq(&found.place.file, file) && (part.span.start..=part.span.end).contains(&found.place.span.start)
        });
        let shown: Vec<_> = shown.collect();
        let problems: Vec<_> = shown
            .iter()
            .map(|found| {
                (
                    part.shown_at(found.place.span.start)..part.shown_at(found.place.span.end),
                    palette.severity(found.severity),
                )
            })
            .collect();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = highlight::highlighted(text.as_str(), &font, palette, &problems);
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let id = Id::unique(("field", "File text"));
        let mut text = part.text.clone();
        let mut locked = part.text.as_str();
        self.typed.take_if(|(revision, _)| *revision != scene.document.revision());
        for (_, typed) in self.typed.iter() {
            text.clone_from(typed);
        }
        let character =
            |offset: usize| part.text[..part.text.floor_char_boundary(part.shown_at(offset))].chars().count();
        for (goal, _) in goal.filter(|(_, has_cursor)| *has_cursor) {
            crate::widgets::focus_field(ui.ctx(), "File text", character(goal)..character(goal));
        }
        if ui.memory(|memory| memory.has_focus(id)) && goal.is_none() {
            typing::follow_change(ui.ctx(), id, &self.last_text, &text);
            typing::indent_keys(ui, id, &text);
        }
        let backdrop = ui.painter().add(egui::Shape::Noop);
        let output = TextEdit::multiline(if file.is_inherited() { &mut locked } else { &mut text })
            .id(id)
            .font(TextStyle::Monospace)
            .lock_focus(true)
            .layouter(&mut layouter)
            .frame(Frame::NONE.inner_margin(Margin { left: GUTTER, right: 12, top: 8, bottom: 8 }))
            .desired_width(f32::INFINITY)
            .min_size(ui.available_size())
            .show(ui);
        named(ui, &output.response, "File text");
        self.last_text.clone_from(&text);
        let rect_at = |offset: usize| {
            output.galley.pos_from_cursor(CCursor::new(character(offset))).translate(output.galley_pos.to_vec2())
        };
        if let Some(entry) = entry.filter(|entry| entry.start < part.span.end && entry.end > part.span.start) {
            let band = Rect::from_x_y_ranges(
                output.response.rect.x_range(),
                rect_at(entry.start).top()..=rect_at(entry.end.saturating_sub(1)).bottom(),
            );
            ui.painter().set(backdrop, egui::Shape::rect_filled(band, 0.0, palette.block));
        }
        for (goal, _) in goal {
            ui.scroll_to_rect(rect_at(goal).translate(egui::vec2(0.0, -40.0)), Some(Align::Min));
        }
        let mut line = Some(file.line_and_column(part.span.start).0);
        let mut number = 0;
        for row in &output.galley.rows {
            let at = pos2(output.galley_pos.x - 12.0, output.galley_pos.y + row.pos.y);
            number = line.unwrap_or(number);
            if line.is_some() && ui.clip_rect().y_range().expand(20.0).contains(at.y) {
                let bytes = file.line_span(number);
                let problem = shown.iter().find(|found| (bytes.start..=bytes.end).contains(&found.place.span.start));
                ui.painter().text(
                    at,
                    Align2::RIGHT_TOP,
                    number,
                    font.clone(),
                    problem.map_or(palette.subdued.gamma_multiply(0.7), |found| palette.severity(found.severity)),
                );
            }
            line = row.ends_with_newline.then_some(number + 1);
        }
        if output.response.changed() && !file.is_inherited() && text != part.text {
            self.typed = Some((scene.document.revision(), text.clone()));
            return scene.send(Command::Splice {
                file: file.path().to_owned(),
                span: part.span.clone(),
                text: part.as_stored(&text),
            });
        }
        let Some(cursor) = output.cursor_range.filter(|_| output.response.has_focus() && goal.is_none()) else {
            return;
        };
        let offset = part.stored_at(cursor.primary.index.0);
        let bytes = file.line_span(file.line_and_column(offset).0);
        if let Some(found) = shown.iter().find(|found| (bytes.start..=bytes.end).contains(&found.place.span.start)) {
            scene.explain(|| crate::widgets::sentence(&format!("{}; {}", found.message, found.help)));
        }
        if std::mem::replace(&mut self.cursor, (offset, scene.document.revision())) == self.cursor {
            return;
        }
        let under_cursor = scene
            .project
            .entry_at(file.path(), offset)
            .filter(|_| file.is_well_formed() && !file.is_inherited() && scene.page.kind().is_some());
        if let Some(entry) = under_cursor.filter(|entry| self.followed.as_ref() != Some(&entry.address)) {
            self.followed = Some(entry.address.clone());
            scene.send(Command::Select(entry.address.clone()));
        }
    }
}

/// Some lines of a file. The text box knows only `\n`, so lines that all end in CRLF are shown with that.
struct Part<'p> {
    file: &'p Arc<File>,
    span: Range<usize>,
    text: String,
    is_crlf: bool,
}

impl<'p> Part<'p> {
    fn new(file: &'p Arc<File>, span: Range<usize>) -> Self {
        let stored = &file.text()[span.clone()];
        let is_crlf = file.line_break() == "\r\n" && stored.matches('\n').count() == stored.matches("\r\n").count();
        Self { file, span, text: if is_crlf { stored.replace("\r\n", "\n") } else { stored.to_owned() }, is_crlf }
    }

    fn as_stored(&self, typed: &str) -> String {
        if self.is_crlf { typed.replace('\n', "\r\n") } else { typed.to_owned() }
    }

    /// The byte of the shown text for a byte of the file.
    fn shown_at(&self, offset: usize) -> usize {
        let before = &self.file.text()
            [self.span.start..self.file.text().floor_char_boundary(offset.clamp(self.span.start, self.span.end))];
        before.len() - if self.is_crlf { before.matches("\r\n").count() } else { 0 }
    }

    /// The byte of the file for a character of the shown text.
    fn stored_at(&self, character: usize) -> usize {
        self.span.start
            + self
                .text
                .chars()
                .take(character)
                .map(|c| c.len_utf8() + usize::from(self.is_crlf && c == '\n'))
                .sum::<usize>()
    }
}
