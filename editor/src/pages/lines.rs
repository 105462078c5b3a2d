//! Every line that players read, to search and to edit in place.

use std::collections::HashMap;
use std::sync::Arc;

use dossier_content::Edit;
use dossier_schema::{Role, count_of, sentence_case};
use dossier_validator::{Line, Speller, lines, word_count};
use egui::containers::menu::MenuButton;
use egui::{Align, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder};

use crate::commands::{Command, Spot};
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::{Palette, ROW};
use crate::widgets::{
    Picker, Row, TextField, choice, drop_down, empty_state, forget_drafts, named, quiet, split, title,
};
use crate::{background, form, spelling};

const EVERY_KIND: &str = "every_kind";

#[derive(Clone, Default, PartialEq)]
struct Query {
    search: String,
    kind: Option<String>,
    has_names: bool,
    only_misspelled: bool,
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
    /// Of the rows that have been drawn, by position.
    heights: HashMap<usize, f32>,
}

fn listing(all: Vec<Line>, speller: &Speller, query: &Query) -> Listing {
    let wanted = query.search.to_lowercase();
    let is_typed_in = |line: &Line| query.typing.as_ref().is_some_and(|address| *address == line.address());
    let is_wanted = |line: &Line| {
        query.kind.as_ref().is_none_or(|kind| *kind == line.entry.kind)
            && (query.has_names || line.field() != "name")
            && line.matches(&wanted)
    };
    let judged = all
        .into_iter()
        .filter(|line| is_wanted(line) || is_typed_in(line))
        .map(|line| (!speller.misspellings(&line.text).is_empty(), line));
    let judged: Vec<(bool, Line)> =
        judged.filter(|(is_misspelled, line)| *is_misspelled || !query.only_misspelled || is_typed_in(line)).collect();
    let misspelled = judged.iter().filter(|(is_misspelled, _)| *is_misspelled).count();
    let lines: Vec<Line> = judged.into_iter().map(|(_, line)| line).collect();
    Listing { words: lines.iter().map(|line| word_count(&line.text)).sum(), misspelled, lines }
}

impl LinesPage {
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let project = scene.project.clone();
        let key = (scene.document.revision(), self.query.clone());
        let listed = background::latest(ui.ctx(), "lines", key, move |(_, query)| {
            listing(lines(&project), &Speller::new(&project), query)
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
        match listed {
            Some(listed) if listed.lines.is_empty() => {
                empty_state(ui, "No lines match", "Clear the search, or pick another kind.", |_| {})
            }
            Some(listed) => self.table_ui(ui, scene, &listed),
            None => {}
        }
    }

    fn filters_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let kinds = || {
            let shipped =
                scene.project.model().kinds().iter().filter(|kind| kind.exported).map(|kind| choice(&kind.name, ""));
            std::iter::once(choice(EVERY_KIND, "")).chain(shipped).collect()
        };
        let button = drop_down(sentence_case(self.query.kind.as_deref().unwrap_or(EVERY_KIND)));
        if let (_, Some(kind)) = Picker::named("Kind of line").show(ui, button, kinds) {
            self.query.kind = Some(kind).filter(|kind| kind != EVERY_KIND);
        }
        let hint = "Search the text, an id or a field, such as receipt";
        let typed =
            TextField { name: "Search the lines", stored: &self.query.search, hint, ..TextField::default() }.show(ui);
        self.query.search = typed.text;
    }

    fn table_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, listed: &Arc<Listing>) {
        const PLACE_WIDTH: f32 = 230.0;
        const COUNT_WIDTH: f32 = 64.0;
        let per_row = ((ui.available_width() - PLACE_WIDTH - COUNT_WIDTH) / 6.6).max(10.0);
        let guess = |line: &Line| 8.0 + 18.0 * (line.text.len() as f32 / per_row).ceil().max(1.0);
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
            .cell_layout(Layout::left_to_right(Align::Min));
        let table =
            table.column(Column::exact(PLACE_WIDTH)).column(Column::remainder()).column(Column::exact(COUNT_WIDTH));
        self.query.typing = None;
        table.body(|body| {
            body.heterogeneous_rows(heights.iter().copied(), |mut row| {
                let index = row.index();
                let line = &listed.lines[row.index()];
                row.col(|ui| place_ui(ui, scene, line));
                row.col(|ui| {
                    let height = self.text_ui(ui, scene, line).max(ROW) + 2.0;
                    if (self.heights.insert(index, height).unwrap_or(heights[index]) - height).abs() > 0.5 {
                        ui.ctx().request_repaint();
                    }
                });
                row.col(|ui| count_ui(ui, scene, line));
            });
        });
    }

    /// Returns its height.
    fn text_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, line: &Line) -> f32 {
        let address = line.address();
        let model = scene.project.model();
        let words = || match (
            model.shape(&line.entry.kind).at(&line.path).of_scalar().role(),
            scene.project.entry(&line.entry),
        ) {
            (Role::Story, Some(entry)) => form::placeholders(scene, &line.entry, &entry.value(model), &line.path),
            (Role::Text { placeholders }, _) => {
                placeholders.iter().map(|name| choice(format!("{{{name}}}"), "")).collect()
            }
            _ => Vec::new(),
        };
        let is_invalid = scene.analysis.of_entry(&line.entry).any(|found| found.path == line.path);
        let field = TextField {
            name: &address,
            stored: &line.text,
            is_multiline: line.is_prose,
            is_bare: true,
            is_invalid,
            words: Some(&words),
            ..TextField::default()
        };
        let typed = spelling::checked_ui(ui, scene, field);
        if is_invalid {
            let problems = scene.analysis.of_entry(&line.entry).filter(|found| found.path == line.path);
            typed.response.clone().on_hover_ui(|ui| {
                for found in problems {
                    crate::widgets::fault_ui(ui, &format!("{}; {}", found.message, found.help));
                }
            });
        }
        if typed.is_changed {
            scene.edit(Edit::set(&line.entry, line.path.clone(), typed.text.into()));
        }
        self.query.typing = typed.response.has_focus().then_some(address).or(self.query.typing.take());
        typed.response.rect.height()
    }
}

fn place_ui(ui: &mut Ui, scene: &Scene<'_>, line: &Line) {
    let note = format!(
        "{} {}",
        scene.project.model().kind(&line.entry.kind).map_or("", |kind| kind.noun.trim_start_matches("set of ")),
        line.field().replace('_', " ")
    );
    let row =
        Row { text: &scene.name_of(&line.entry), note: &note, ..Row::default() }.show(ui).on_hover_text(line.address());
    named(ui, &row, &format!("Go to {}", line.address()));
    scene.send_if(row.clicked(), || {
        Command::Reveal(Page::form(&line.entry), Spot { path: line.path.clone(), offset: None })
    });
}

/// The number of words, or a menu that mends the misspelled ones.
fn count_ui(ui: &mut Ui, scene: &Scene<'_>, line: &Line) {
    if scene.analysis.speller.misspellings(&line.text).is_empty() {
        return drop(crate::widgets::column(ui, ui.available_width(), |ui| {
            ui.label(RichText::new(count_of(word_count(&line.text), "word")).small().weak())
        }));
    }
    let button = quiet(RichText::new("Spelling").small().color(Palette::of(ui).bad));
    let (button, mended) = MenuButton::from_button(button).ui(ui, |ui| spelling::menu_ui(ui, scene, &line.text));
    named(ui, &button, &format!("Spelling of {}", line.address()));
    if let Some(text) = mended.and_then(|menu| menu.inner) {
        scene.edit(Edit::set(&line.entry, line.path.clone(), text.into()));
        forget_drafts(ui.ctx());
    }
}
