//! The Print dialog: which cards, in what form, beside a page as it will be.

mod order;
mod run;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dossier_exporter::{MAX_BLEED_MM, Paper, Selection, decks_of};
use dossier_render::language::languages;
use dossier_schema::{Address, Choice, Form, count_of, sentence_case};
use egui::{Button, Context, DragValue, Id, Sense, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::path::{FilePicker, with_home};
use super::{Pick, Reply, buttons_ui, confirms, error_ui};
use crate::scene::Scene;
use crate::theme::Palette;
use crate::thumbnails::fitted_size;
use crate::widgets::{Picker, TextField, caption, choice, column, drop_down, fault_ui, meter, named, tabs, title};
use order::{Finish, Medium, Order, Proof};
use run::Run;

const OPTIONS_WIDTH: f32 = 400.0;
const LABEL_WIDTH: f32 = 76.0;
/// Stands for no field, and for no translation, among the choices.
const NONE: &str = "none";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Current,
    Chosen,
    Kind,
    Deck,
}

pub(crate) struct PrintDialog {
    kind: String,
    current: Option<Address>,
    /// The table's selected rows, or those that its filter lets through.
    chosen: Vec<Address>,
    scope: Scope,
    deck: Option<String>,
    copies: Option<String>,
    upgrades: bool,
    language: Option<String>,
    finish: Finish,
    folder: String,
    picker: FilePicker,
    page: usize,
    shown: Option<(Arc<Result<Proof, String>>, TextureHandle)>,
    run: Option<Run>,
    /// What was last made, and its files.
    made: Option<(Order, Result<Vec<PathBuf>, String>)>,
}

fn finish_id() -> Id {
    Id::unique("how cards were last printed")
}

fn row_ui<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        column(ui, LABEL_WIDTH, |ui| ui.weak(label));
        add(ui)
    });
    row.inner
}

/// A choice that may be left unmade.
fn optional_ui(
    ui: &mut Ui,
    name: &str,
    unset: &str,
    value: &mut Option<String>,
    options: impl FnOnce() -> Vec<Choice>,
) {
    let all = || std::iter::once(choice(NONE, unset)).chain(options()).collect();
    let button = drop_down(value.as_deref().unwrap_or(unset));
    if let Some(picked) = row_ui(ui, name, |ui| Picker::named(name).in_words().show(ui, button, all).1) {
        *value = Some(picked).filter(|picked| picked != NONE);
    }
}

impl PrintDialog {
    pub(crate) const WIDTH: f32 = 820.0;

    /// `current` and `chosen` are of `kind`, which has faces.
    pub(crate) fn new(
        context: &Context,
        folder: PathBuf,
        kind: String,
        current: Option<Address>,
        chosen: Vec<Address>,
    ) -> Self {
        Self {
            scope: if chosen.is_empty() { Scope::Kind } else { Scope::Chosen },
            kind,
            current,
            chosen,
            deck: None,
            copies: None,
            upgrades: false,
            language: None,
            finish: context.data(|data| data.get_temp(finish_id())).unwrap_or_default(),
            folder: folder.display().to_string(),
            picker: FilePicker::default(),
            page: 0,
            shown: None,
            run: None,
            made: None,
        }
    }

    #[must_use]
    pub(crate) fn of_deck(self, deck: &Address) -> Self {
        Self { scope: Scope::Deck, deck: Some(deck.to_string()), ..self }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.run.is_some()
    }

    /// The entries that are asked for, unless that is a deck.
    fn entries<'e>(&'e self, scene: &Scene<'e>) -> Vec<&'e Address> {
        match self.scope {
            Scope::Current => self.current.iter().collect(),
            Scope::Chosen => self.chosen.iter().collect(),
            Scope::Kind => scene.project.entries_of(&self.kind).map(|entry| &entry.address).collect(),
            Scope::Deck => Vec::new(),
        }
    }

    fn order(&self, scene: &Scene<'_>) -> Order {
        let mut selection = Selection { upgrades: self.upgrades, ..Selection::default() };
        match self.scope {
            Scope::Deck => selection.deck.clone_from(&self.deck),
            Scope::Kind => selection.kinds.push(self.kind.clone()),
            Scope::Current | Scope::Chosen => {
                selection.entries = self.entries(scene).into_iter().map(Address::to_string).collect();
            }
        }
        if self.has_copies() {
            selection.copies.clone_from(&self.copies);
        }
        Order { selection, language: self.language.clone(), finish: self.finish.clone() }
    }

    /// A deck has its own counts, and a print shop asks for them itself.
    fn has_copies(&self) -> bool {
        self.scope != Scope::Deck && self.finish.medium != Medium::PrintShop
    }

    fn scope_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let all = count_of(scene.project.entries_of(&self.kind).len(), "entry");
        if let Some(current) = &self.current {
            ui.radio_value(&mut self.scope, Scope::Current, format!("Just {}", scene.name_of(current)));
        }
        if !self.chosen.is_empty() {
            ui.radio_value(
                &mut self.scope,
                Scope::Chosen,
                format!("The selection ({})", count_of(self.chosen.len(), "entry")),
            );
        }
        ui.radio_value(&mut self.scope, Scope::Kind, format!("All {} ({all})", self.kind.replace('_', " ")));
        let decks = scene.derived(ui, "decks to print", (), |pack, ()| decks_of(pack)).unwrap_or_default();
        let Some(first) = decks.first() else { return };
        ui.horizontal(|ui| {
            ui.radio_value(&mut self.scope, Scope::Deck, "A deck");
            let deck = self.deck.get_or_insert_with(|| first.to_string());
            let name = Address::split(deck).map(|(address, _)| scene.name_of(&address)).unwrap_or_default();
            let label = |deck: &Address| format!("{} ({})", scene.name_of(deck), deck.kind.replace('_', " "));
            let options = || decks.iter().map(|deck| choice(deck.to_string(), label(deck))).collect();
            if let Some(picked) = Picker::named("Deck to print").in_words().wide().show(ui, drop_down(name), options).1
            {
                *deck = picked;
                self.scope = Scope::Deck;
            }
        });
    }

    fn cards_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        self.scope_ui(ui, scene);
        let shape = scene.project.model().shape(&self.kind);
        if self.has_copies() {
            let counts =
                shape.fields().filter(|field| matches!(field.shape.form(), Form::Integer | Form::Number | Form::Any));
            let options = || counts.map(|field| choice(field.key, format!("As many as its {}", field.key))).collect();
            optional_ui(ui, "Copies", "One of each", &mut self.copies, options);
        }
        let codes = languages(scene.project);
        if !codes.is_empty() {
            optional_ui(ui, "Language", "As it is written", &mut self.language, || {
                codes.iter().map(|code| choice(*code, *code)).collect()
            });
        }
        if shape.tiers_key().is_some() {
            ui.checkbox(&mut self.upgrades, "Each upgrade too");
        }
    }

    fn finish_ui(&mut self, ui: &mut Ui) {
        let Finish { medium, print, look, base_url } = &mut self.finish;
        let media = [(Medium::Pdf, "PDF"), (Medium::Tabletop, "Tabletop Simulator"), (Medium::PrintShop, "Print shop")];
        ui.horizontal(|ui| tabs(ui, medium, &media));
        match medium {
            Medium::Pdf => {
                row_ui(ui, "Paper", |ui| tabs(ui, &mut print.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]));
                let bleed = DragValue::new(&mut print.bleed_mm)
                    .range(0.0..=MAX_BLEED_MM)
                    .speed(0.05)
                    .max_decimals(1)
                    .suffix(" mm");
                let bleed = row_ui(ui, "Bleed", |ui| ui.add(bleed));
                named(ui, &bleed, "Bleed");
                ui.horizontal(|ui| {
                    ui.checkbox(&mut print.crop_marks, "Crop marks");
                    ui.checkbox(&mut print.backs, "Backs")
                        .on_hover_text("Print on both sides, turning on the long edge");
                });
            }
            Medium::Tabletop => {
                caption(
                    ui,
                    "Sheets of cards, and tabletop.json to put in the game's Saved Objects folder. For others to see the cards, put the sheets on the web and say where.",
                );
                let field = TextField {
                    name: "Web address",
                    stored: base_url,
                    hint: "Only on this computer",
                    ..TextField::default()
                };
                *base_url = row_ui(ui, "Address", |ui| field.show(ui).text);
            }
            Medium::PrintShop => {
                caption(
                    ui,
                    "A picture of each card and back at 300 dpi, with 3.2 mm of bleed. Words stay as far inside the cut.",
                );
            }
        }
        ui.horizontal(|ui| {
            ui.checkbox(&mut look.low_ink, "Low ink");
            ui.checkbox(&mut look.grayscale, "Gray");
        });
    }

    fn folder_ui(&mut self, ui: &mut Ui) {
        if let Some(Some(picked)) = self.picker.take_answer() {
            self.folder = picked.display().to_string();
        }
        row_ui(ui, "Folder", |ui| {
            let width = Some(ui.available_width() - 90.0);
            self.folder =
                TextField { name: "Folder", stored: &self.folder, width, ..TextField::default() }.show(ui).text;
            if ui.button("Browse…").clicked() {
                self.picker.open(ui.ctx(), Pick::NewFolder);
            }
        });
    }

    fn proof_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, order: &Order) -> Option<usize> {
        let height = (ui.ctx().content_rect().height() - 210.0).clamp(200.0, 540.0);
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let width = (area.width() * ui.pixels_per_point() * 1.5) as u32;
        let project = scene.project.clone();
        let proof = scene.derived(ui, "print preview", (order.clone(), self.page), move |pack, (order, page)| {
            order.proof(&project, pack, *page, width).map_err(|error| error.to_string())
        })?;
        let Proof { image, count, cards } = match &*proof {
            Ok(proof) => proof,
            Err(why) => {
                ui.scope_builder(egui::UiBuilder::new().max_rect(area), |ui| fault_ui(ui, why));
                return None;
            }
        };
        if !self.shown.as_ref().is_some_and(|(shown, _)| Arc::ptr_eq(shown, &proof)) {
            self.shown =
                Some((Arc::clone(&proof), ui.ctx().load_texture("page", image.clone(), TextureOptions::LINEAR)));
        }
        if let Some((_, texture)) = &self.shown {
            let size: Vec2 = fitted_size(texture.resolution_vec2(), area.size());
            egui::Image::new(texture).paint_at(ui, egui::Rect::from_center_size(area.center(), size));
        }
        self.page = self.page.min(count.saturating_sub(1));
        ui.horizontal(|ui| {
            let noun = if order.finish.medium == Medium::Pdf { "page" } else { "card" };
            for (symbol, name, is_enabled, by) in
                [("←", "Previous", self.page > 0, -1), ("→", "Next", self.page + 1 < *count, 1)]
            {
                let button = ui.add_enabled(is_enabled, Button::new(symbol));
                named(ui, &button, &format!("{name} {noun}"));
                self.page = self.page.saturating_add_signed(if button.clicked() { by } else { 0 });
            }
            ui.label(format!(
                "{} {} of {count} · {} in all",
                sentence_case(noun),
                self.page + 1,
                count_of(*cards, "card")
            ));
        });
        Some(*cards)
    }

    fn outcome_ui(&self, ui: &mut Ui, scene: &Scene<'_>, order: &Order) {
        let broken =
            self.entries(scene).into_iter().filter(|entry| scene.pack.entry(&entry.kind, &entry.id).is_none()).count();
        if broken > 0 {
            ui.colored_label(Palette::of(ui).accent, format!("Left out for errors: {}.", count_of(broken, "entry")));
        }
        match self.made.as_ref().filter(|(made, _)| made == order) {
            Some((_, Ok(files))) => {
                let (what, path) = match files.as_slice() {
                    [only] => (only.display().to_string(), only.clone()),
                    _ => (
                        format!("{} to {}", count_of(files.len(), "file"), self.folder),
                        with_home(self.folder.trim()).into(),
                    ),
                };
                ui.colored_label(Palette::of(ui).good, format!("Wrote {what}."));
                if ui.button("Open it").clicked() {
                    let whole = std::path::absolute(&path).unwrap_or(path);
                    ui.ctx().open_url(egui::OpenUrl::new_tab(whole.display()));
                }
            }
            Some((_, Err(why))) => error_ui(ui, Some(why)),
            None => {}
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> Option<Reply> {
        let order = self.order(scene);
        if let Some(made) = self.run.as_ref().and_then(Run::take_answer) {
            self.made = Some((order.clone(), made));
            self.run = None;
        }
        title(ui, "Print", 17.0);
        let columns = ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(OPTIONS_WIDTH);
                ui.add_enabled_ui(self.run.is_none(), |ui| {
                    self.cards_ui(ui, scene);
                    ui.separator();
                    self.finish_ui(ui);
                    ui.separator();
                    self.folder_ui(ui);
                });
                self.outcome_ui(ui, scene, &order);
            });
            ui.add_space(12.0);
            ui.vertical(|ui| self.proof_ui(ui, scene, &order)).inner
        });
        let cards = columns.inner;
        ui.data_mut(|data| data.insert_temp(finish_id(), self.finish.clone()));

        buttons_ui(ui, |ui| {
            if let Some(run) = &self.run {
                let is_stopped = ui.button("Stop").clicked();
                meter(
                    ui,
                    vec2(200.0, 5.0),
                    run.faces_done() as f32 / cards.unwrap_or(1).max(1) as f32,
                    Palette::of(ui).accent,
                );
                ui.ctx().request_repaint_after(Duration::from_millis(100));
                self.run.take_if(|_| is_stopped);
                return None;
            }
            let verb = if self.finish.medium == Medium::Pdf { "Make the PDF" } else { "Make the pictures" };
            let is_checked = scene.is_checked();
            if confirms(ui, verb, cards.is_some() && is_checked && !self.folder.trim().is_empty()) {
                self.made = None;
                self.run = Some(Run::start(ui.ctx(), scene, self.order(scene), with_home(self.folder.trim()).into()));
            }
            ui.button("Close").clicked().then_some(Reply::Cancel)
        })
    }
}
