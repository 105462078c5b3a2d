//! A kind's page: its heading, and its entries in one of four views.

use dossier_content::SourceEntry;
use dossier_schema::{Address, Kind, count_of, sentence_case};
use egui::containers::menu::MenuButton;
use egui::{Button, Frame, Ui};

use super::{Pages, UNPARSED, form_ui, subtitle_ui};
use crate::commands::{Action, Command};
use crate::form::ArtPreview;
use crate::gallery;
use crate::page::View;
use crate::scene::{Scene, name_of};
use crate::theme::Palette;
use crate::widgets::{empty_state, icon, named, primary, split, title};

impl Pages {
    pub(super) fn entries_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        current: &Address,
        view: View,
        art: Option<&ArtPreview>,
    ) {
        let Some(kind) = scene.project.model().kind(&current.kind) else { return };
        let entry = scene.project.entry(current);
        // While typing breaks an entry, its file stays up.
        let last_file = self
            .yaml
            .file()
            .and_then(|path| scene.project.own().file(path))
            .filter(|file| scene.project.own().kind_of(file.path()) == Some(&kind.name));
        let unparsed = scene
            .project
            .own()
            .files()
            .find(|file| !file.is_well_formed() && scene.project.own().kind_of(file.path()) == Some(&kind.name));
        let site = entry.map(|entry| entry.own_site().unwrap_or(&entry.definition));
        let file = match (site, last_file) {
            (Some(site), Some(last)) if site.file.is_inherited() && !last.is_well_formed() => Some(last),
            (Some(site), _) => Some(&site.file),
            (None, last) => last.filter(|_| view == View::Yaml).or(unparsed),
        };
        let is_unparsed = file.is_some_and(|file| !file.is_well_formed() && !file.is_inherited());
        heading_ui(ui, scene, kind, entry, view);
        subtitle_ui(
            ui,
            &match (view, entry) {
                (View::Form | View::Yaml, _) if is_unparsed => {
                    format!("{} · {UNPARSED}", file.map_or("", |file| file.path()))
                }
                (View::Yaml, Some(entry)) if !entry.is_own() => format!(
                    "{} · Inherited, so read-only. Edit it in the form to write a patch.",
                    entry.definition.file.label()
                ),
                (View::Form | View::Yaml, Some(entry)) => whereabouts(entry),
                _ => scene.project.model().shape(&kind.name).help().replace('\n', " "),
            },
        );
        ui.add_space(2.0);
        match (view, file) {
            (View::Form | View::Yaml, Some(file)) if view == View::Yaml || is_unparsed => self.yaml.ui(
                ui,
                scene,
                file,
                site.filter(|site| site.file.label() == file.label()).map(|site| site.place().span),
            ),
            _ if scene.project.entries_of(&kind.name).len() == 0 => {
                empty_state(ui, &format!("No {} yet", kind.name.replace('_', " ")), "", |ui| {
                    scene.do_if(
                        ui.add(primary(ui, &format!("Add the first {}…", kind.noun))).clicked(),
                        Action::NewEntry,
                    );
                })
            }
            (View::Table, _) => self.table.ui(ui, scene, current),
            (View::Gallery, _) => {
                self.table.filter_ui(ui, scene, &kind.name, |_, _| {});
                for listing in self.table.listing(&kind.name) {
                    gallery::ui(ui, scene, listing, &mut self.thumbnails);
                }
            }
            _ if entry.is_none() => empty_state(
                ui,
                &format!("There is no {current}"),
                "It has been deleted or renamed. Pick another on the left.",
                |_| {},
            ),
            _ => {
                ui.separator();
                form_ui(ui, scene, Some(current), art);
            }
        }
    }
}

fn whereabouts(entry: &SourceEntry) -> String {
    let address = &entry.address;
    let source = entry.definition.file.label();
    match entry.own_site() {
        Some(patch) if entry.definition.file.is_inherited() => {
            format!("{address} · from {source}, patched in {}", patch.file.label())
        }
        Some(_) => format!("{address} · {source}"),
        None => format!("{address} · from {source}. An edit is saved as a patch."),
    }
}

fn heading_ui(ui: &mut Ui, scene: &Scene<'_>, kind: &Kind, entry: Option<&SourceEntry>, view: View) {
    let palette = Palette::of(ui);
    let shown = entry.filter(|_| matches!(view, View::Form | View::Yaml));
    let name_ui = |ui: &mut Ui| {
        title(ui, &shown.map_or_else(|| sentence_case(&kind.name), name_of), 20.0);
        match shown {
            Some(entry) => {
                if scene.document.is_unsaved(entry) {
                    ui.label(egui::RichText::new("Edited").small().color(palette.accent));
                }
            }
            None => {
                ui.weak(count_of(scene.project.entries_of(&kind.name).len(), "entry"));
            }
        }
    };
    split(ui, name_ui, |ui| {
        let (menu, _) = MenuButton::from_button(icon(ui, "•••")).ui(ui, |ui| {
            for action in Action::ON_AN_ENTRY {
                scene.do_if(action.menu_ui(ui, entry.is_some()), action);
            }
        });
        named(ui, &menu, "Entry actions");
        let new = ui.button("+ New").on_hover_text(format!("New {} ({})", kind.noun, Action::NewEntry.keys(ui.ctx())));
        named(ui, &new, &format!("New {}", kind.noun));
        scene.send_if(new.clicked(), || Command::Do(Action::NewEntry));
        Frame::NONE.fill(palette.block).stroke((1.0, palette.line)).corner_radius(5).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for other in View::ALL.into_iter().rev() {
                let tab = ui.add(Button::selectable(view == other, other.label()).stroke(egui::Stroke::NONE));
                scene.do_if(tab.on_hover_text(Action::Show(other).keys(ui.ctx())).clicked(), Action::Show(other));
            }
        });
    });
}
