//! The window's panels, its menu bar and its status bar.

use dossier_schema::{Address, count_of};
use egui::{Align2, Button, CentralPanel, Label, LayerId, Margin, MenuBar, Order, Panel, RichText, Ui, vec2};

use super::{Editor, Views};
use crate::commands::Action;
use crate::dialogs::collision_ui;
use crate::looks::is_template;
use crate::page::Page;
use crate::pages::welcome_ui;
use crate::scene::Scene;
use crate::theme::{PADDING, Palette, strong_font};
use crate::thumbnails::Source;
use crate::widgets::{icon, named, panel_frame, primary, sentence, split, title, with_code};

impl Editor {
    pub(super) fn window_ui(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let enabled = Action::all().filter(|&action| self.is_enabled(action)).collect::<Vec<_>>();
        let is_enabled = |action| enabled.contains(&action);
        let scene = Scene::new(&self.document, &self.analysis, self.trail.page(), &self.settings, self.spot.take());
        let strip = panel_frame(palette.panel).inner_margin(Margin::symmetric(PADDING, 6));
        Panel::top("menus").frame(strip).show(ui, |ui| menu_bar_ui(ui, &scene, &is_enabled));
        Panel::bottom("status")
            .frame(strip.inner_margin(Margin::symmetric(PADDING, 1)))
            .show(ui, |ui| self.status_ui(ui, &scene));

        let page = scene.page;
        // Before the panels, so that the face is under way while they are laid out.
        self.views.preview.refresh(&self.context, &scene);
        if !self.settings.hide_preview
            && let Some(entry) = page.entry()
        {
            self.views.preview_panel_ui(ui, &scene, entry);
        }
        let has_findings = !matches!(
            page,
            Page::Welcome | Page::Changes | Page::Playtest | Page::Play | Page::Campaign | Page::Lab | Page::Graph
        );
        if !self.settings.hide_problems && has_findings {
            self.views.findings_panel_ui(ui, &scene);
        }
        if !self.settings.hide_navigator && *page != Page::Welcome {
            self.views.navigator_panel_ui(ui, &scene);
        }
        let Views { pages, preview, palette: command_palette, .. } = &mut self.views;
        let canvas = panel_frame(palette.canvas).inner_margin(Margin { bottom: 4, ..Margin::same(PADDING) });
        CentralPanel::default().frame(canvas).show(ui, |ui| match page {
            Page::Welcome => welcome_ui(ui, &scene, &self.waiting),
            _ => pages.ui(ui, &scene, page.entry().and_then(|entry| preview.art_of(entry))),
        });
        preview.refresh(&self.context, &scene);
        pages.thumbnails.finish_frame(&self.context, Source::of(&scene));
        command_palette.ui(&self.context, &scene, &is_enabled);

        // A collision comes before any other question.
        let mut keep = None;
        let mut reply = None;
        if let Some(collision) = self.document.collision() {
            keep = collision_ui(&self.context, &scene, collision);
        } else if let Some(dialog) = &mut self.dialog {
            reply = dialog.ui(&self.context, &scene);
        }
        drop_hint_ui(ui, &scene);

        let (commands, help) = scene.finish();
        self.commands.extend(commands);
        if help != self.help {
            self.help = help;
            self.context.request_repaint();
        }
        if let Some(keep) = keep {
            self.settle(keep);
        }
        self.toasts.ui(&self.context);
        if self.job.is_none()
            && let Some(reply) = reply
        {
            self.answer(reply);
        }
    }

    fn status_ui(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let palette = Palette::of(ui);
        let (text, color) = match (&self.job, &self.status) {
            (Some(job), _) if !job.doing.is_empty() => (job.doing.to_owned(), palette.subdued),
            (_, Err(why)) => (sentence(why), palette.bad),
            (_, Ok(said)) if said.is_empty() => (self.help.clone(), palette.subdued),
            (_, Ok(said)) => (said.clone(), palette.text),
        };
        let place = match self.document.project().origin().folder() {
            Some(folder) => folder.display().to_string(),
            None => "Built in; saving asks for a folder".to_owned(),
        };
        let is_roomy = text.len() < 90 && *self.page() != Page::Welcome;
        let text_ui = |ui: &mut Ui| {
            ui.add(Label::new(with_code(&text, 12.0, color)).truncate());
        };
        split(ui, text_ui, |ui| {
            if self.views.merge_setup == dossier_content::MergeSetup::Unfinished {
                let offer = RichText::new(Action::SetUpMerging.label()).size(12.0).color(palette.accent);
                let why =
                    "This pack is in git, which merges by lines and can mix two entries up. One click mends that.";
                scene.do_if(
                    ui.add(crate::widgets::quiet(offer).small()).on_hover_text(why).clicked(),
                    Action::SetUpMerging,
                );
            }
            if is_roomy {
                let room = vec2(ui.available_width() * 0.4, ui.available_height());
                let label = Label::new(RichText::new(place).size(12.0).weak()).truncate();
                ui.allocate_ui(room, |ui| ui.add(label));
            }
        });
    }
}

impl Views {
    fn preview_panel_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>, entry: &Address) {
        let frame = panel_frame(Palette::of(ui).panel);
        if is_template(entry) {
            let panel = Panel::right("template").frame(frame).default_size(420.0).size_range(260.0..=900.0);
            panel.show(ui, |ui| self.preview.template_ui(ui, scene, entry));
            return;
        }
        let panel = Panel::right("preview").frame(frame).default_size(316.0).size_range(260.0..=660.0);
        panel.show(ui, |ui| {
            let has_own_preview = self.pages.game_pages.preview_ui(ui, scene, entry);
            if has_own_preview {
                return;
            }
            let most_height = (ui.available_height() * 0.6).max(240.0);
            self.preview.ui(ui, scene, most_height);
            if entry.kind == "scenarios" {
                self.replay.ui(ui, scene, &entry.id);
            } else if crate::games::has_page(scene.project.manifest().ruleset, &Page::Lab) {
                self.quick_sim.ui(ui, scene, entry);
            }
        });
    }

    fn findings_panel_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let margin = Margin { top: 6, bottom: 4, ..Margin::same(PADDING) };
        let frame = panel_frame(Palette::of(ui).panel).inner_margin(margin);
        let panel = Panel::bottom("findings").frame(frame).resizable(true).default_size(116.0).size_range(64.0..=480.0);
        panel.show(ui, |ui| self.findings.ui(ui, scene));
    }

    fn navigator_panel_ui(&mut self, ui: &mut Ui, scene: &Scene<'_>) {
        let frame = panel_frame(Palette::of(ui).panel).inner_margin(8);
        let panel = Panel::left("navigator").frame(frame).default_size(204.0).size_range(150.0..=400.0);
        panel.show(ui, |ui| self.navigator.ui(ui, scene));
    }
}

fn menu_bar_ui(ui: &mut Ui, scene: &Scene<'_>, is_enabled: &dyn Fn(Action) -> bool) {
    let palette = Palette::of(ui);
    let unsaved = scene.document.unsaved().len();
    let arrow_ui = |ui: &mut Ui, symbol: &str, action: Action| {
        let button = ui.add_enabled(is_enabled(action), icon(ui, symbol));
        named(ui, &button, action.label());
        let tooltip = format!("{} ({})", action.label(), action.keys(ui.ctx()));
        scene.do_if(button.on_hover_text(tooltip).clicked(), action);
    };
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.label(RichText::new("DOSSIER").font(strong_font(13.5)).color(palette.accent).extra_letter_spacing(1.5));
        ui.add_space(12.0);
        for (name, groups) in Action::MENUS {
            ui.menu_button(name, |ui| menu_ui(ui, scene, groups, is_enabled));
        }
        // No pack has been shown yet, so there is nothing to search or save.
        if *scene.page == Page::Welcome && !is_enabled(Action::Back) {
            return;
        }
        ui.add_space(12.0);
        arrow_ui(ui, "←", Action::Back);
        arrow_ui(ui, "→", Action::Forward);
        ui.add_space(6.0);
        search_button_ui(ui, scene);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let button = if unsaved > 0 { primary(ui, "Save") } else { Button::new("Save").fill(palette.control) };
            let save = ui.add(button).on_hover_text(Action::Save.keys(ui.ctx()));
            scene.do_if(save.clicked(), Action::Save);
            ui.add_space(6.0);
            arrow_ui(ui, "↻", Action::Redo);
            arrow_ui(ui, "↺", Action::Undo);
            ui.spacing_mut().item_spacing.x = 10.0;
            if unsaved > 0 {
                let text =
                    RichText::new(format!("Unsaved edits in {}", count_of(unsaved, "file"))).color(palette.accent);
                let review = ui.add(crate::widgets::quiet(text)).on_hover_text("Review them");
                scene.do_if(review.clicked(), Action::Changes);
            }
            title(ui, &scene.project.manifest().name, 13.5);
        });
    });
}

fn menu_ui(ui: &mut Ui, scene: &Scene<'_>, groups: &[&[Action]], is_enabled: &dyn Fn(Action) -> bool) {
    for (index, &group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &action in group {
            scene.do_if(action.menu_ui(ui, is_enabled(action)), action);
        }
    }
}

fn search_button_ui(ui: &mut Ui, scene: &Scene<'_>) {
    let palette = Palette::of(ui);
    let button = Button::new(RichText::new("Search everything").weak())
        .shortcut_text(Action::Search.keys(ui.ctx()))
        .fill(palette.field)
        .stroke((1.0, palette.line))
        .min_size(vec2(300.0, 0.0));
    let response = ui.add(button);
    named(ui, &response, Action::Search.label());
    scene.do_if(response.clicked(), Action::Search);
}

fn drop_hint_ui(ui: &Ui, scene: &Scene<'_>) {
    if ui.input(|input| input.raw.hovered_files.is_empty()) {
        return;
    }
    let palette = Palette::of(ui);
    let area = ui.ctx().content_rect();
    let hint = match scene.page.entry() {
        Some(entry) => format!("Drop a picture for {}, or a pack's folder", scene.name_of(entry)),
        None => "Drop a pack's folder to open it".to_owned(),
    };
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, egui::Id::unique("drop hint")));
    let fill = palette.canvas.gamma_multiply(0.85);
    painter.rect(area.shrink(8.0), 8.0, fill, (2.0, palette.accent), egui::StrokeKind::Inside);
    painter.text(area.center(), Align2::CENTER_CENTER, hint, strong_font(20.0), palette.strong);
}
