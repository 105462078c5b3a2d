//! A file as text, highlighted, and in step with the form.

mod highlight;
mod typing;

use std::ops::Range;
use std::sync::Arc;

use dossier_content::{Diagnostic, File};
use egui::text::CCursor;
use egui::widgets::text_edit::TextEditOutput;
use egui::{Align, Align2, Frame, Id, Margin, Rect, ScrollArea, TextBuffer, TextEdit, TextStyle, Ui, pos2};

use crate::commands::Command;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{caption, empty_state, focus_field, named, quiet, sentence};

/// A longer file is shown a part at a time, which keeps typing quick.
const PART_BYTES: usize = 16 << 10;
const GUTTER: i8 = 48;
const FIELD: &str = "File text";

#[derive(Default)]
pub(crate) struct YamlView {
    extent: Extent,
    /// The entry that the text was last scrolled to, or that the cursor is in.
    followed: Option<dossier_schema::Address>,
    /// The cursor's byte when that was last worked out, and the document's revision.
    cursor: (usize, u64),
    /// What was typed into this revision, which a long file takes a frame or two to take in.
    typed: Option<(u64, String)>,
    /// The text box's text at the end of the last frame.
    last_text: String,
}

/// Which part of a file is shown. Its end is counted from the file's, so that typing in the part does not move it.
#[derive(Default)]
struct Extent {
    label: String,
    bytes_before: usize,
    bytes_after: usize,
}

/// A byte of the file to scroll to.
#[derive(Clone, Copy)]
struct Goal {
    offset: usize,
    takes_cursor: bool,
}

fn field_id() -> Id {
    crate::widgets::field_id(FIELD)
}

fn line_start(text: &str, near: usize) -> usize {
    text[..text.floor_char_boundary(near)].rfind('\n').map_or(0, |end| end + 1)
}

impl YamlView {
    /// The label of the file that was last shown.
    pub(crate) fn file(&self) -> Option<&str> {
        Some(self.extent.label.as_str()).filter(|label| !label.is_empty())
    }

    fn show_around(&mut self, file: &File, offset: usize) {
        let text = file.text();
        let start = if text.len() <= PART_BYTES { 0 } else { line_start(text, offset.saturating_sub(PART_BYTES / 2)) };
        let reach = text.floor_char_boundary((start + PART_BYTES).max(offset));
        let end = text[reach..].find('\n').map_or(text.len(), |line_end| reach + line_end + 1);
        self.extent = Extent { label: file.label().to_owned(), bytes_before: start, bytes_after: text.len() - end };
    }

    /// `None` if an edit from elsewhere has left the part's ends inside lines.
    fn span(&self, file: &File) -> Option<Range<usize>> {
        let text = file.text();
        if self.extent.label != file.label() {
            return None;
        }
        let start = self.extent.bytes_before;
        let end = text.len().checked_sub(self.extent.bytes_after)?;
        let part = text.get(start..end)?;
        let is_usable = line_start(text, start) == start && part.len() <= 8 * PART_BYTES;
        is_usable.then_some(start..end)
    }

    /// `entry` is the bytes of the current entry, if it is in this file.
    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, file: &Arc<File>, entry: Option<Range<usize>>) {
        let goal = self.follow_page(scene, file, entry.as_ref().map(|entry| entry.start));
        let span = if file.is_fully_read() { self.span(file) } else { None };
        let Some(span) = span else {
            let guidance = "It is unreadable, or its lines are too long. Use a text editor.";
            return empty_state(ui, "This file cannot be shown here", guidance, |_| {});
        };
        if span.len() < file.text().len() {
            ui.horizontal(|ui| self.paging_ui(ui, file, &span));
        }
        let palette = Palette::of(ui);
        Frame::NONE.fill(palette.field).stroke((1.0, palette.line)).corner_radius(6).show(ui, |ui| {
            ScrollArea::vertical().id_salt((file.label(), span.start)).auto_shrink(false).show(ui, |ui| {
                self.text_ui(ui, scene, &Part::new(file, span), entry, goal);
            });
        });
    }

    /// Works out where to scroll to, if anywhere, and moves to the part of the file that holds it.
    fn follow_page(&mut self, scene: &Scene<'_>, file: &File, entry_start: Option<usize>) -> Option<Goal> {
        let has_moved = self.followed.as_ref() != scene.page.entry() || scene.spot.is_some();
        self.followed = scene.page.entry().cloned();
        let sought = scene.spot.as_ref().and_then(|spot| spot.offset);
        let mut offset = if has_moved { sought.or(entry_start) } else { None };
        let is_shown = self.span(file).is_some_and(|span| offset.is_none_or(|offset| span.contains(&offset)));
        if !is_shown {
            offset = offset.or(entry_start);
            let is_same_file = self.extent.label == file.label();
            let old_middle = if is_same_file { self.extent.bytes_before + PART_BYTES / 2 } else { 0 };
            self.show_around(file, offset.unwrap_or(old_middle));
        }
        offset.map(|offset| Goal { offset, takes_cursor: sought.is_some() })
    }

    fn paging_ui(&mut self, ui: &mut Ui, file: &File, span: &Range<usize>) {
        let line_at = |offset: usize| file.line_and_column(offset).0;
        let first = line_at(span.start);
        let last = line_at(span.end.saturating_sub(1));
        let total = line_at(file.text().len());
        caption(ui, format!("Lines {first} to {last} of {total}"));
        if ui.add_enabled(span.start > 0, quiet("Earlier")).clicked() {
            self.show_around(file, span.start);
        }
        if ui.add_enabled(span.end < file.text().len(), quiet("Later")).clicked() {
            self.show_around(file, span.end);
        }
    }

    fn text_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        part: &Part<'_>,
        entry: Option<Range<usize>>,
        goal: Option<Goal>,
    ) {
        let file = part.file;
        let problems: Vec<&Diagnostic> =
            scene.analysis.diagnostics().iter().filter(|found| part.holds(found)).collect();
        self.typed.take_if(|(revision, _)| *revision != scene.document.revision());
        let mut text = match &self.typed {
            Some((_, typed)) => typed.clone(),
            None => part.text.clone(),
        };
        if let Some(goal) = goal
            && goal.takes_cursor
        {
            let character = part.character_at(goal.offset);
            focus_field(ui.ctx(), FIELD, character..character);
        }
        if ui.memory(|memory| memory.has_focus(field_id())) && goal.is_none() {
            typing::follow_change(ui.ctx(), field_id(), &self.last_text, &text);
            typing::indent_keys(ui, field_id(), &text);
        }

        // The band behind the entry is painted under the text, but can be measured only after it.
        let backdrop = ui.painter().add(egui::Shape::Noop);
        let output = text_box_ui(ui, part, &mut text, &problems);
        self.last_text.clone_from(&text);
        let rect_at = |offset: usize| {
            let cursor = CCursor::new(part.character_at(offset));
            output.galley.pos_from_cursor(cursor).translate(output.galley_pos.to_vec2())
        };
        if let Some(entry) = entry.filter(|entry| entry.start < part.span.end && entry.end > part.span.start) {
            let top = rect_at(entry.start).top();
            let bottom = rect_at(entry.end.saturating_sub(1)).bottom();
            let band = Rect::from_x_y_ranges(output.response.rect.x_range(), top..=bottom);
            ui.painter().set(backdrop, egui::Shape::rect_filled(band, 0.0, Palette::of(ui).block));
        }
        if let Some(goal) = goal {
            ui.scroll_to_rect(rect_at(goal.offset).translate(egui::vec2(0.0, -40.0)), Some(Align::Min));
        }
        paint_line_numbers(ui, part, &output, &problems);

        if output.response.changed() && !file.is_inherited() && text != part.text {
            let stored = part.as_stored(&text);
            self.typed = Some((scene.document.revision(), text));
            scene.send(Command::Splice { file: file.path().to_owned(), span: part.span.clone(), text: stored });
        } else if output.response.has_focus()
            && goal.is_none()
            && let Some(cursor) = output.cursor_range
        {
            self.follow_cursor(scene, file, part.stored_at(cursor.primary.index.0), &problems);
        }
    }

    /// Explains the problem on the cursor's line, and makes the entry that the cursor is in the current one.
    fn follow_cursor(&mut self, scene: &Scene<'_>, file: &File, offset: usize, problems: &[&Diagnostic]) {
        let (line, _) = file.line_and_column(offset);
        if let Some(found) = problem_on(file, line, problems) {
            scene.explain(|| sentence(&format!("{}; {}", found.message, found.help)));
        }
        let cursor = (offset, scene.document.revision());
        if cursor == self.cursor {
            return;
        }
        self.cursor = cursor;
        if !file.is_well_formed() || file.is_inherited() || scene.page.kind().is_none() {
            return;
        }
        let Some(entry) = scene.project.entry_at(file.path(), offset) else { return };
        if self.followed.as_ref() != Some(&entry.address) {
            self.followed = Some(entry.address.clone());
            scene.send(Command::Select(entry.address.clone()));
        }
    }
}

fn text_box_ui(ui: &mut Ui, part: &Part<'_>, text: &mut String, problems: &[&Diagnostic]) -> TextEditOutput {
    let palette = Palette::of(ui);
    let font = TextStyle::Monospace.resolve(ui.style());
    let mut underlines = Vec::new();
    for found in problems {
        let start = part.shown_at(found.place.span.start);
        let end = part.shown_at(found.place.span.end);
        underlines.push((start..end, palette.severity(found.severity)));
    }
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = highlight::highlighted(text.as_str(), &font, palette, &underlines);
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    // A `&str` can be selected and copied, but not typed in.
    let mut locked = part.text.as_str();
    let buffer: &mut dyn TextBuffer = if part.file.is_inherited() { &mut locked } else { text };
    let output = TextEdit::multiline(buffer)
        .id(field_id())
        .font(TextStyle::Monospace)
        .lock_focus(true)
        .layouter(&mut layouter)
        .frame(Frame::NONE.inner_margin(Margin { left: GUTTER, right: 12, top: 8, bottom: 8 }))
        .desired_width(f32::INFINITY)
        .min_size(ui.available_size())
        .show(ui);
    named(ui, &output.response, FIELD);
    output
}

fn paint_line_numbers(ui: &Ui, part: &Part<'_>, output: &TextEditOutput, problems: &[&Diagnostic]) {
    let palette = Palette::of(ui);
    let font = TextStyle::Monospace.resolve(ui.style());
    let (mut line, _) = part.file.line_and_column(part.span.start);
    // A line that wraps takes several rows, and only the first gets a number.
    let mut starts_line = true;
    for row in &output.galley.rows {
        let at = pos2(output.galley_pos.x - 12.0, output.galley_pos.y + row.pos.y);
        if starts_line && ui.clip_rect().y_range().expand(20.0).contains(at.y) {
            let color = match problem_on(part.file, line, problems) {
                Some(found) => palette.severity(found.severity),
                None => palette.subdued.gamma_multiply(0.7),
            };
            ui.painter().text(at, Align2::RIGHT_TOP, line, font.clone(), color);
        }
        starts_line = row.ends_with_newline;
        if starts_line {
            line += 1;
        }
    }
}

fn problem_on<'d>(file: &File, line: usize, problems: &[&'d Diagnostic]) -> Option<&'d Diagnostic> {
    let bytes = file.line_span(line);
    problems.iter().copied().find(|found| (bytes.start..=bytes.end).contains(&found.place.span.start))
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
        let text = if is_crlf { stored.replace("\r\n", "\n") } else { stored.to_owned() };
        Self { file, span, text, is_crlf }
    }

    fn holds(&self, problem: &Diagnostic) -> bool {
        Arc::ptr_eq(&problem.place.file, self.file)
            && (self.span.start..=self.span.end).contains(&problem.place.span.start)
    }

    fn as_stored(&self, typed: &str) -> String {
        if self.is_crlf { typed.replace('\n', "\r\n") } else { typed.to_owned() }
    }

    /// The byte of the shown text for a byte of the file.
    fn shown_at(&self, offset: usize) -> usize {
        let stored = self.file.text();
        let end = stored.floor_char_boundary(offset.clamp(self.span.start, self.span.end));
        let before = &stored[self.span.start..end];
        let hidden = if self.is_crlf { before.matches("\r\n").count() } else { 0 };
        before.len() - hidden
    }

    /// The character of the shown text for a byte of the file.
    fn character_at(&self, offset: usize) -> usize {
        let end = self.text.floor_char_boundary(self.shown_at(offset));
        self.text[..end].chars().count()
    }

    /// The byte of the file for a character of the shown text.
    fn stored_at(&self, character: usize) -> usize {
        let stored_length = |c: char| if self.is_crlf && c == '\n' { "\r\n".len() } else { c.len_utf8() };
        let before: usize = self.text.chars().take(character).map(stored_length).sum();
        self.span.start + before
    }
}
