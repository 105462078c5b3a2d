//! The live card face, drawn by the same renderer as `dossier render`.

mod painter;

use dossier_content::Project;
use dossier_render::language::{PSEUDO, languages};
use dossier_render::{CARD_HEIGHT, Face, INSPECT_SCALE, LayerBox, Look, State};
use dossier_schema::{Address, Pack};
use egui::containers::menu::MenuButton;
use egui::{
    Button, Color32, ColorImage, Context, Id, Modal, Response, Sense, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

use crate::commands::Action;
use crate::form::ArtPreview;
use crate::looks::{Canvas, Focus, Tab, samples};
use crate::scene::Scene;
use crate::thumbnails::fitted_size;
use crate::widgets::{Picker, caption, choice, drop_down, icon, named, quiet, split};
use crate::worker::Worker;
use painter::{NoFace, Painted, Painter, Picture, Wanted};

/// Among the languages, it is the pack's own.
const SOURCE: &str = "source";

type Answer = (Address, Result<Painted, NoFace>);

pub(crate) struct Preview {
    painter: Worker<(Project, Pack, Wanted), Answer>,
    asked: Option<Wanted>,
    /// The entry that the rest is about.
    entry: Option<Address>,
    /// Its last face that could be read.
    face: Option<Face>,
    tiers: usize,
    is_broken: bool,
    texture: Option<TextureHandle>,
    picture: Option<TextureHandle>,
    art: Option<ArtPreview>,
    boxes: Vec<LayerBox>,
    tier: usize,
    is_flipped: bool,
    language: Option<String>,
    is_hovered: bool,
    is_inspecting: bool,
    /// What the face must fit in.
    room: Vec2,
}

impl Preview {
    pub(crate) fn new(context: &Context) -> Self {
        let mut painter = Painter::default();
        Self {
            painter: Worker::new(context, move |(project, pack, wanted): (Project, Pack, Wanted)| {
                (wanted.entry.clone(), painter.paint(&project, &pack, &wanted))
            }),
            asked: None,
            entry: None,
            face: None,
            tiers: 0,
            is_broken: false,
            texture: None,
            picture: None,
            art: None,
            tier: 0,
            language: None,
            is_hovered: false,
            is_inspecting: false,
            boxes: Vec::new(),
            is_flipped: false,
            room: Vec2::ZERO,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.painter.is_busy()
    }

    pub(crate) fn art_of(&self, entry: &Address) -> Option<&ArtPreview> {
        if self.entry.as_ref() == Some(entry) { self.art.as_ref() } else { None }
    }

    pub(crate) fn face_of(&self, entry: &Address) -> Option<&Face> {
        self.face.as_ref().filter(|_| self.entry.as_ref() == Some(entry) && !self.is_broken)
    }

    /// Each answer leaves out what the one before it had, so none is skipped.
    pub(crate) fn poll(&mut self, context: &Context) {
        for (entry, painted) in self.painter.take_answers() {
            let is_same_entry = self.entry.as_ref() == Some(&entry);
            self.entry = Some(entry);
            self.is_broken = matches!(painted, Err(NoFace::Broken));
            match painted {
                Ok(painted) => self.take_in(context, painted),
                // While an edit leaves the entry unreadable, its last good face stays up.
                Err(NoFace::Broken) if is_same_entry => {}
                Err(_) => {
                    self.face = None;
                    self.art = None;
                }
            }
        }
    }

    fn take_in(&mut self, context: &Context, painted: Painted) {
        let load = |pixels: ColorImage| context.load_texture("face", pixels, TextureOptions::LINEAR);
        if let Some(pixels) = painted.pixels {
            self.texture = Some(load(pixels));
        }
        match painted.picture {
            Picture::Unchanged => {}
            Picture::Missing => self.picture = None,
            Picture::New(pixels) => self.picture = Some(load(pixels)),
        }
        self.boxes = painted.boxes;
        self.art = painted.art.map(|(art, aspect)| ArtPreview { art, aspect, texture: self.picture.clone() });
        self.face = Some(painted.face);
        self.tiers = painted.tiers;
    }

    /// Asks for the face if it may have changed.
    pub(crate) fn refresh(&mut self, context: &Context, scene: &Scene<'_>) {
        let Some(entry) = scene.page.entry() else { return };
        if self.asked.as_ref().is_some_and(|asked| asked.entry != *entry) {
            self.tier = 0;
            self.is_flipped = false;
            self.is_hovered = false;
        }
        let focus = Focus::load(context, entry);
        let state = if self.is_hovered && !self.is_inspecting { State::Hover } else { State::Idle };
        let room = if self.is_inspecting { inspected_room(context) } else { self.room.max(Vec2::splat(100.0)) };
        let wanted = Wanted {
            entry: entry.clone(),
            sample: focus.sample,
            is_flipped: self.is_flipped || focus.tab == Tab::Back,
            document_revision: scene.document.revision(),
            analysis_revision: scene.analysis.revision,
            tier: self.tier,
            language: self.language.clone(),
            look: Look { state, ..Look::default() },
            room: room * context.pixels_per_point(),
        };
        if self.asked.as_ref() != Some(&wanted) && scene.analysis.checked.is_some() {
            self.painter.ask((scene.project.clone(), scene.pack.clone(), wanted.clone()));
            self.asked = Some(wanted);
        }
    }

    fn face_ui(&self, ui: &mut Ui, room: Vec2, sense: Sense, name: &str) -> Option<Response> {
        let (Some(face), Some(texture)) = (&self.face, &self.texture) else {
            if self.is_broken {
                caption(ui, "Mend this entry's errors to see its face.");
            }
            return None;
        };
        let tint = if self.is_broken { Color32::GRAY } else { Color32::WHITE };
        let card = face.template.size();
        let size = fitted_size(vec2(card.width, card.height), room);
        let image = egui::Image::new((texture.id(), size)).tint(tint).sense(sense).alt_text(name);
        Some(ui.vertical_centered(|ui| ui.add(image)).inner)
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, most_height: f32) {
        self.room = vec2(ui.available_width(), most_height).floor();
        let name = self.face.as_ref().map(|face| format!("Card face of {}: {}", face.title, face.rules));
        let Some(response) = self.face_ui(ui, self.room, Sense::CLICK, &name.unwrap_or_default()) else { return };
        let actions_ui = |ui: &mut Ui| {
            for action in Action::ON_A_FACE {
                scene.do_if(action.menu_ui(ui, true), action);
            }
        };
        response.context_menu(actions_ui);
        self.is_hovered = response.hovered();
        if self.is_inspecting {
            let modal = Modal::new(Id::unique("inspect")).frame(egui::Frame::NONE);
            let shown = modal.show(ui.ctx(), |ui| {
                let room = inspected_room(ui.ctx());
                ui.set_width(fitted_size(response.rect.size(), room).x);
                self.face_ui(ui, room, Sense::CLICK, "Inspected card")
            });
            self.is_inspecting = !shown.should_close() && !shown.inner.is_some_and(|face| face.clicked());
        } else {
            self.is_inspecting = response.clicked();
        }
        let left = |ui: &mut Ui| tiers_ui(ui, self.tiers, &mut self.tier);
        split(ui, left, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 6.0;
            let (menu, _) = MenuButton::from_button(icon(ui, "•••")).ui(ui, |ui| {
                ui.spacing_mut().button_padding.x = crate::theme::GAP;
                self.is_inspecting |= ui.button("Inspect").clicked();
                actions_ui(ui);
            });
            named(ui, &menu, "Face actions");
            self.is_flipped ^= ui.add(quiet("Flip")).on_hover_text("Show the other side").clicked();
            language_ui(ui, scene.project, &mut self.language);
        });
        ui.separator();
    }

    /// A card as a template draws it, with the template's boxes over it.
    pub(crate) fn template_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, template: &Address) {
        const BELOW: f32 = 44.0;
        ui.set_min_width(ui.available_width());
        self.room = vec2(ui.available_width() - 8.0, ui.available_height() - BELOW).floor();
        // The last entry's face stays up until the template's is drawn, and has none of its boxes.
        if self.entry.as_ref() != Some(template) {
            return;
        }
        ui.add_space(4.0);
        let card = self.face_ui(ui, self.room, Sense::click_and_drag(), "The template on a card");
        let (Some(card), Some(face)) = (&card, &self.face) else {
            if !self.is_broken {
                caption(ui, "Add a card to try the template on.");
            }
            return;
        };
        let mut focus = Focus::load(ui.ctx(), template);
        Canvas { scene, template, face, boxes: &self.boxes, card }.ui(ui, &mut focus);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.weak("Try it on");
            let picker = Picker::named("Card to try it on").in_words();
            if let Some(picked) = picker.show(ui, drop_down(&face.title), || samples(scene, template)).1 {
                focus.sample = Address::split(&picked).ok().map(|(address, _)| address);
            }
        });
        focus.store(ui.ctx(), template);
    }
}

fn tiers_ui(ui: &mut Ui, tiers: usize, current: &mut usize) {
    if tiers <= 1 {
        return;
    }
    ui.spacing_mut().item_spacing.x = 2.0;
    for tier in 0..tiers {
        let label = if tier == 0 { "Base".to_owned() } else { "+".repeat(tier) };
        let tooltip = if tier == 0 { "As it is printed" } else { "Upgraded" };
        let button = Button::selectable(*current == tier, &label).stroke(egui::Stroke::NONE);
        let response = ui.add(button.min_size(egui::vec2(30.0, 0.0)));
        if tier > 0 {
            named(ui, &response, &format!("Upgrade {label}"));
        }
        if response.on_hover_text(tooltip).clicked() {
            *current = tier;
        }
    }
}

fn language_ui(ui: &mut Ui, project: &Project, language: &mut Option<String>) {
    let options = || {
        let always = [choice(SOURCE, "As it is written"), choice(PSEUDO, "Longer, to find what will not fit")];
        let translated = languages(project).into_iter().map(|code| choice(code, ""));
        always.into_iter().chain(translated).collect()
    };
    let button = quiet(language.as_deref().unwrap_or("Language"));
    let (_, picked) = Picker::named("Language").show(ui, button, options);
    if let Some(picked) = picked {
        *language = if picked == SOURCE { None } else { Some(picked) };
    }
}

fn inspected_room(context: &Context) -> Vec2 {
    let largest = Vec2::splat(CARD_HEIGHT as f32 * INSPECT_SCALE);
    (context.content_rect().size() - Vec2::splat(24.0)).min(largest).floor()
}
