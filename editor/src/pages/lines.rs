//! Every line that players read, to search and to edit in place.

use std::collections::HashMap;

use dossier_content::Edit;
use dossier_schema::story_text::flat_pieces;
use dossier_schema::{Choice, Piece, Role, count_of, sentence_case};
use dossier_validator::{Line, Speller, lines, word_count};
use egui::containers::menu::MenuButton;
use egui::{Align, Button, Label, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder};

use super::short_noun;
use crate::commands::{Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::{Palette, ROW};
use crate::widgets::{
    Picker, Row, TextField, choice, column, drop_down, empty_state, fault_ui, forget_drafts, named, quiet, split, title,
};
use crate::{background, form, spelling};

const EVERY_KIND: &str = "every_kind";

#[derive(Clone, Default, PartialEq)]
struct Query {
    search: String,
    kind: Option<String>,
    has_names: bool,
    only_misspelled: bool,
    only_mine: bool,
    /// The line being typed in stays listed, though it may no longer match.
    typing: Option<String>,
}

struct Listing {
    lines: Vec<Line>,
    words: usize,
    misspelled: usize,
}

#[derive(Default)]
pub(super) struct LinesPage {
    query: Query,
    /// What the searched words are to become, while replacing is on.
    replacement: Option<String>,
    /// Of the rows that have been drawn, by position.
    heights: HashMap<usize, f32>,
}

fn listing(all: Vec<Line>, speller: &Speller, query: &Query) -> Listing {
    let search = query.search.to_lowercase();
    let mut listing = Listing { lines: Vec::new(), words: 0, misspelled: 0 };
    for line in all {
        let is_typed_in = query.typing.as_ref().is_some_and(|address| *address == line.address());
        let is_wanted = query.kind.as_ref().is_none_or(|kind| *kind == line.entry.kind)
            && (query.has_names || line.field() != "name")
            && line.matches(&search);
        if !is_wanted && !is_typed_in {
            continue;
        }
        let is_misspelled = !speller.misspellings(&line.text).is_empty();
        if query.only_misspelled && !is_misspelled && !is_typed_in {
            continue;
        }
        if is_misspelled {
            listing.misspelled += 1;
        }
        listing.words += word_count(&line.text);
        listing.lines.push(line);
    }
    listing
}

/// The line with each `search` in its words replaced. Case must match, and markup in braces is left alone.
fn replaced(text: &str, search: &str, replacement: &str) -> Option<String> {
    let mut new = String::new();
    let mut done = 0;
    let markup = flat_pieces(text).into_iter().filter_map(|piece| match piece {
        Piece::Placeholder(_, span) => Some(span),
        _ => None,
    });
    for span in markup.chain(std::iter::once(text.len()..text.len())) {
        new += &text[done..span.start].replace(search, replacement);
        new += &text[span.clone()];
        done = span.end;
    }
    (!search.is_empty() && new != text).then_some(new)
}

/// A line struck out, above what it would become. Returns the height of the two.
fn preview_ui(ui: &mut Ui, old: &str, new: &str) -> f32 {
    let palette = Palette::of(ui);
    let rows = ui.vertical(|ui| {
        ui.add(Label::new(RichText::new(old.trim_end()).color(palette.subdued).strikethrough()).wrap());
        ui.add(Label::new(RichText::new(new.trim_end()).color(palette.good)).wrap());
    });
    rows.response.rect.height()
}

impl LinesPage {
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let project = scene.project.clone();
        self.query.only_mine = scene.is_only_mine();
        let key = (scene.document.revision(), self.query.clone());
        let listed = background::latest(ui.ctx(), "lines", key, move |(_, query)| {
            let mut all = lines(&project);
            all.retain(|line| !query.only_mine || project.entry(&line.entry).is_some_and(|entry| entry.is_own()));
            listing(all, &Speller::new(&project), query)
        });
        let heading = |ui: &mut Ui| {
            title(ui, "Lines", 20.0);
            if let Some(listed) = listed.as_ref() {
                ui.weak(format!("{}, {}", count_of(listed.lines.len(), "line"), count_of(listed.words, "word")));
            }
        };
        split(ui, heading, |ui| {
            let misspelled = listed.as_ref().map_or(0, |listed| listed.misspelled);
            let checkbox = ui.checkbox(&mut self.query.only_misspelled, format!("Only misspelled ({misspelled})"));
            named(ui, &checkbox, "Only misspelled");
            ui.checkbox(&mut self.query.has_names, "Names too");
        });
        ui.horizontal(|ui| self.filters_ui(ui, scene));
        let Some(listed) = listed else { return };
        ui.horizontal(|ui| self.replacing_ui(ui, scene, &listed));
        if listed.lines.is_empty() {
            empty_state(ui, "No lines match", "Clear the search, or pick another kind.", |_| {});
        } else {
            self.table_ui(ui, scene, &listed);
        }
    }

    fn filters_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let kinds = || {
            let shipped =
                scene.project.model().kinds().iter().filter(|kind| kind.exported).map(|kind| choice(&kind.name, ""));
            std::iter::once(choice(EVERY_KIND, "")).chain(shipped).collect()
        };
        let button = drop_down(sentence_case(self.query.kind.as_deref().unwrap_or(EVERY_KIND)));
        let (_, picked) = Picker::named("Kind of line").show(ui, button, kinds);
        if let Some(kind) = picked {
            self.query.kind = if kind == EVERY_KIND { None } else { Some(kind) };
        }
        let hint = "Search the text, an id or a field, such as receipt";
        let field = TextField { name: "Search the lines", stored: &self.query.search, hint, ..TextField::default() };
        self.query.search = field.show(ui).text;
    }

    fn replacing_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listed: &Listing) {
        let mut is_replacing = self.replacement.is_some();
        if ui.checkbox(&mut is_replacing, "Replace with").changed() {
            self.replacement = is_replacing.then(String::new);
        }
        let Some(replacement) = &mut self.replacement else { return };
        let field =
            TextField { name: "The replacement", stored: replacement, width: Some(240.0), ..TextField::default() };
        *replacement = field.show(ui).text;
        let edit_of = |line: &Line| {
            // The list may be an edit behind, and must not undo it.
            let entry = scene.project.entry(&line.entry)?.value(scene.project.model());
            let new = replaced(line.path.find(&entry)?.as_str()?, &self.query.search, replacement)?;
            Some(Edit::set(&line.entry, line.path.clone(), new.into()))
        };
        let changing =
            || listed.lines.iter().filter(|line| replaced(&line.text, &self.query.search, replacement).is_some());
        let count = changing().count();
        if ui.add_enabled(count > 0, Button::new(format!("Replace in {}", count_of(count, "line")))).clicked() {
            scene.edit(Edit::Many(changing().filter_map(edit_of).collect()));
            forget_drafts(ui.ctx());
        }
        ui.weak("Capitals must match. Names in braces are left alone.");
    }

    fn table_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listed: &Listing) {
        const PLACE_WIDTH: f32 = 230.0;
        const COUNT_WIDTH: f32 = 64.0;
        // A row that has not been drawn yet has its height guessed from its length.
        let letters_across = ((ui.available_width() - PLACE_WIDTH - COUNT_WIDTH) / 6.6).max(10.0);
        let guess = |line: &Line| 8.0 + 18.0 * (line.text.len() as f32 / letters_across).ceil().max(1.0);
        let heights: Vec<f32> = listed
            .lines
            .iter()
            .enumerate()
            .map(|(index, line)| self.heights.get(&index).copied().unwrap_or_else(|| guess(line)))
            .collect();
        ui.visuals_mut().faint_bg_color = Palette::of(ui).block;
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
        let table = TableBuilder::new(ui)
            .striped(true)
            .cell_margin(0)
            .auto_shrink(false)
            .cell_layout(Layout::left_to_right(Align::Min))
            .column(Column::exact(PLACE_WIDTH))
            .column(Column::remainder())
            .column(Column::exact(COUNT_WIDTH));
        // The line that has the focus sets it again as it is drawn.
        self.query.typing = None;
        table.body(|body| {
            body.heterogeneous_rows(heights.iter().copied(), |mut row| {
                let index = row.index();
                let line = &listed.lines[index];
                row.col(|ui| place_ui(ui, scene, line));
                row.col(|ui| {
                    let height = self.text_ui(ui, scene, line).max(ROW) + 2.0;
                    self.heights.insert(index, height);
                    if (heights[index] - height).abs() > 0.5 {
                        ui.ctx().request_repaint();
                    }
                });
                row.col(|ui| count_ui(ui, scene, line));
            });
        });
    }

    /// Returns its height.
    fn text_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, line: &Line) -> f32 {
        if let Some(new) = self.replacement.as_ref().and_then(|with| replaced(&line.text, &self.query.search, with)) {
            return preview_ui(ui, &line.text, &new);
        }
        let address = line.address();
        let words = || placeholders(scene, line);
        let problems = || scene.analysis.of_entry(&line.entry).filter(|found| found.path == line.path);
        let is_invalid = problems().next().is_some();
        let field = TextField {
            name: &address,
            stored: &line.text,
            is_multiline: line.is_prose,
            is_bare: true,
            searched: &self.query.search,
            is_invalid,
            words: Some(&words),
            ..TextField::default()
        };
        let typed = spelling::checked_ui(ui, scene, field);
        if is_invalid {
            typed.response.clone().on_hover_ui(|ui| {
                for found in problems() {
                    fault_ui(ui, &format!("{}; {}", found.message, found.help));
                }
            });
        }
        if typed.is_changed {
            scene.edit(Edit::set(&line.entry, line.path.clone(), typed.text.into()));
        }
        if typed.response.has_focus() {
            self.query.typing = Some(address);
        }
        typed.response.rect.height()
    }
}

fn placeholders(scene: &Scene<'_>, line: &Line) -> Vec<Choice> {
    let model = scene.project.model();
    let shape = model.shape(&line.entry.kind).at(&line.path).of_scalar();
    match shape.role() {
        Role::Story if let Some(entry) = scene.project.entry(&line.entry) => {
            form::placeholders(scene, &line.entry, &entry.value(model), &line.path)
        }
        Role::Text { placeholders } => placeholders.iter().map(|name| choice(format!("{{{name}}}"), "")).collect(),
        _ => Vec::new(),
    }
}

fn place_ui(ui: &mut Ui, scene: &Scene<'_>, line: &Line) {
    let name = scene.name_of(&line.entry);
    let note = format!("{} {}", short_noun(scene, &line.entry.kind), line.field().replace('_', " "));
    let row = Row { text: &name, note: &note, ..Row::default() };
    let response = row.show(ui).on_hover_text(line.address());
    named(ui, &response, &format!("Go to {}", line.address()));
    if response.clicked() {
        let spot = Spot { path: line.path.clone(), offset: None };
        scene.send(Command::Reveal(Page::form(&line.entry), spot));
    }
}

/// The number of words, or a menu that mends the misspelled ones.
fn count_ui(ui: &mut Ui, scene: &Scene<'_>, line: &Line) {
    if scene.analysis.speller.misspellings(&line.text).is_empty() {
        let words = count_of(word_count(&line.text), "word");
        column(ui, ui.available_width(), |ui| ui.label(RichText::new(words).small().weak()));
        return;
    }
    let button = quiet(RichText::new("Spelling").small().color(Palette::of(ui).bad));
    let (button, mended) = MenuButton::from_button(button).ui(ui, |ui| spelling::menu_ui(ui, scene, &line.text, None));
    named(ui, &button, &format!("Spelling of {}", line.address()));
    if let Some(text) = mended.and_then(|menu| menu.inner) {
        scene.edit(Edit::set(&line.entry, line.path.clone(), text.into()));
        forget_drafts(ui.ctx());
    }
}
