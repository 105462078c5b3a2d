//! The window's panels, its menu bar and its status bar.

use dossier_schema::count_of;
use egui::{
    Align2, Area, Button, CentralPanel, Event, Frame, Label, LayerId, Margin, MenuBar, Order, Panel, RichText, Ui, vec2,
};

use super::{Editor, Views};
use crate::commands::Action;
use crate::dialogs::collision_ui;
use crate::page::Page;
use crate::pages::welcome_ui;
use crate::scene::Scene;
use crate::theme::{PADDING, Palette, strong_font};
use crate::widgets::{icon, named, panel_frame, primary, sentence, split, title, with_code};

impl Editor {
    pub(super) fn window_ui(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let enabled = Action::all().filter(|&action| self.is_enabled(action)).collect::<Vec<_>>();
        let is_enabled = |action| enabled.contains(&action);
        let scene = Scene::new(&self.document, &self.analysis, self.trail.page(), self.spot.take());
        let strip = panel_frame(palette.panel).inner_margin(Margin::symmetric(PADDING, 6));
        Panel::top("menus").frame(strip).show(ui, |ui| menu_bar_ui(ui, &scene, &is_enabled));
        Panel::bottom("status")
            .frame(strip.inner_margin(Margin::symmetric(PADDING, 1)))
            .show(ui, |ui| self.status_ui(ui));

        let Views { navigator, pages, preview, quick_sim, replay, findings, palette: command_palette, .. } =
            &mut self.views;
        let side = panel_frame(palette.panel);
        let page = scene.page;
        // Before the panels, so that the face is under way while they are laid out.
        preview.refresh(&self.context, &scene);
        if let Some(entry) = page.entry().filter(|_| !self.settings.hide_preview) {
            Panel::right("preview").frame(side).default_size(316.0).size_range(260.0..=660.0).show(ui, |ui| {
                if pages.desk.preview_ui(ui, &scene, entry) {
                    return;
                }
                preview.ui(ui, scene.project, (ui.available_height() * 0.6).max(240.0));
                if entry.kind == "scenarios" {
                    replay.ui(ui, &scene, &entry.id)
                } else if crate::games::has_page(scene.project.manifest().ruleset, &Page::Lab) {
                    quick_sim.ui(ui, &scene, entry)
                }
            });
        }
        if !self.settings.hide_problems
            && !matches!(page, Page::Welcome | Page::Playtest | Page::Campaign | Page::Lab | Page::Graph)
        {
            let frame = side.inner_margin(Margin { top: 6, bottom: 4, ..Margin::same(PADDING) });
            Panel::bottom("findings")
                .frame(frame)
                .resizable(true)
                .default_size(116.0)
                .size_range(64.0..=480.0)
                .show(ui, |ui| findings.ui(ui, &scene));
        }
        if !self.settings.hide_navigator && *page != Page::Welcome {
            Panel::left("navigator")
                .frame(side.inner_margin(8))
                .default_size(204.0)
                .size_range(150.0..=400.0)
                .show(ui, |ui| navigator.ui(ui, &scene));
        }
        CentralPanel::default()
            .frame(panel_frame(palette.canvas).inner_margin(Margin { bottom: 4, ..Margin::same(PADDING) }))
            .show(ui, |ui| match page {
                Page::Welcome => welcome_ui(ui, &scene, &self.settings.recent, &self.waiting),
                _ => pages.ui(ui, &scene, page.entry().and_then(|entry| preview.art_of(entry))),
            });
        preview.refresh(&self.context, &scene);
        pages.thumbnails.finish_frame(&self.context, &scene);
        command_palette.ui(&self.context, &scene, &is_enabled);
        let keep = self.document.collision().map(|collision| collision_ui(&self.context, &scene, collision));
        let reply = self.dialog.as_mut().filter(|_| keep.is_none()).and_then(|dialog| dialog.ui(&self.context, &scene));
        drop_hint_ui(ui, &scene);

        let (commands, help) = scene.finish();
        self.commands.extend(commands);
        if std::mem::replace(&mut self.help, help) != self.help {
            self.context.request_repaint();
        }
        if let Some(keep) = keep.flatten() {
            self.document.settle(keep, self.trail.page());
            self.changed();
        }
        self.failure_ui();
        for reply in reply.filter(|_| self.job.is_none()) {
            self.answer(reply);
        }
    }

    /// The status bar is easy to miss, and cuts a long message short. So a failure also shows over the page, until the next
    /// click or key. It takes no input itself.
    fn failure_ui(&mut self) {
        let Err(why) = &self.status else {
            self.seen_failure = None;
            return;
        };
        let is_press = |event: &Event| {
            matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
        };
        let id = egui::Id::unique("failure");
        let was_shown =
            self.context.memory(|memory| memory.areas().visible_last_frame(&LayerId::new(Order::Tooltip, id)));
        let is_pressed = self.context.input(|input| input.events.iter().any(is_press));
        if is_pressed || self.job.is_some() {
            // What is tried again may fail again, and is then shown again.
            self.seen_failure =
                (was_shown || self.seen_failure.is_some()).then(|| why.clone()).filter(|_| self.job.is_none());
        }
        if self.seen_failure.as_ref() == Some(why) || self.dialog.is_some() {
            return;
        }
        let area = Area::new(id).order(Order::Tooltip).anchor(Align2::CENTER_TOP, vec2(0.0, 44.0)).interactable(false);
        area.show(&self.context, |ui| {
            let palette = Palette::of(ui);
            Frame::popup(ui.style()).stroke((1.0, palette.bad)).inner_margin(10).show(ui, |ui| {
                ui.set_max_width(560.0);
                ui.add(Label::new(with_code(&sentence(why), 13.5, palette.text)).wrap().selectable(false));
            });
        });
    }

    fn status_ui(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let (text, color) = match (&self.job, &self.status) {
            (Some(job), _) if !job.doing.is_empty() => (job.doing.to_owned(), palette.subdued),
            (_, Err(why)) => (sentence(why), palette.bad),
            (_, Ok(said)) if said.is_empty() => (self.help.clone(), palette.subdued),
            (_, Ok(said)) => (said.clone(), palette.text),
        };
        let origin = self.document.project().origin();
        let place =
            origin.folder().map_or("Built in; saving asks for a folder".into(), |folder| folder.display().to_string());
        let is_roomy = text.len() < 90 && *self.page() != Page::Welcome;
        split(
            ui,
            |ui| {
                ui.add(Label::new(with_code(&text, 12.0, color)).truncate());
            },
            |ui| {
                let room = vec2(ui.available_width() * 0.4, ui.available_height());
                if is_roomy {
                    ui.allocate_ui(room, |ui| ui.add(Label::new(RichText::new(place).size(12.0).weak()).truncate()));
                }
            },
        );
    }
}

fn menu_bar_ui(ui: &mut Ui, scene: &Scene<'_>, is_enabled: &dyn Fn(Action) -> bool) {
    let palette = Palette::of(ui);
    let unsaved = scene.document.unsaved().len();
    let arrow_ui = |ui: &mut Ui, symbol: &str, action: Action| {
        let button = ui.add_enabled(is_enabled(action), icon(ui, symbol));
        named(ui, &button, action.label());
        scene.do_if(button.on_hover_text(format!("{} ({})", action.label(), action.keys(ui.ctx()))).clicked(), action);
    };
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.label(RichText::new("DOSSIER").font(strong_font(13.5)).color(palette.accent).extra_letter_spacing(1.5));
        ui.add_space(12.0);
        for (name, groups) in Action::MENUS {
            ui.menu_button(name, |ui| {
                for (index, group) in groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for &action in group.iter() {
                        scene.do_if(action.menu_ui(ui, is_enabled(action)), action);
                    }
                }
            });
        }
        if *scene.page == Page::Welcome && !is_enabled(Action::Back) {
            return;
        }
        ui.add_space(12.0);
        arrow_ui(ui, "←", Action::Back);
        arrow_ui(ui, "→", Action::Forward);
        ui.add_space(6.0);
        let search = Button::new(RichText::new("Search everything").weak())
            .shortcut_text(Action::Search.keys(ui.ctx()))
            .fill(palette.field)
            .stroke((1.0, palette.line));
        let search = ui.add(search.min_size(vec2(300.0, 0.0)));
        named(ui, &search, Action::Search.label());
        scene.do_if(search.clicked(), Action::Search);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let save = if unsaved > 0 { primary(ui, "Save") } else { Button::new("Save").fill(palette.control) };
            scene.do_if(ui.add(save).on_hover_text(Action::Save.keys(ui.ctx())).clicked(), Action::Save);
            ui.add_space(6.0);
            arrow_ui(ui, "↻", Action::Redo);
            arrow_ui(ui, "↺", Action::Undo);
            ui.spacing_mut().item_spacing.x = 10.0;
            if unsaved > 0 {
                ui.colored_label(palette.accent, format!("Unsaved edits in {}", count_of(unsaved, "file")));
            }
            title(ui, &scene.project.manifest().name, 13.5);
        });
    });
}

fn drop_hint_ui(ui: &Ui, scene: &Scene<'_>) {
    if ui.input(|input| input.raw.hovered_files.is_empty()) {
        return;
    }
    let palette = Palette::of(ui);
    let area = ui.ctx().content_rect();
    let hint = scene.page.entry().map_or("Drop a pack's folder to open it".into(), |entry| {
        format!("Drop a picture for {}, or a pack's folder", scene.name_of(entry))
    });
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, egui::Id::unique("drop hint")));
    painter.rect(
        area.shrink(8.0),
        8.0,
        palette.canvas.gamma_multiply(0.85),
        (2.0, palette.accent),
        egui::StrokeKind::Inside,
    );
    painter.text(area.center(), Align2::CENTER_CENTER, hint, strong_font(20.0), palette.strong);
}
