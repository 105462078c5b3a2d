//! A kind's page: its heading, and its entries in one of four views.

use std::sync::Arc;

use dossier_content::{File, Site, SourceEntry};
use dossier_schema::{Address, Kind, count_of, sentence_case};
use egui::containers::menu::MenuButton;
use egui::{Button, Frame, Ui};

use super::{Pages, UNPARSED, form_ui, subtitle_ui};
use crate::commands::Action;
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
        let site = entry.map(|entry| entry.own_site().unwrap_or(&entry.definition));
        let file = self.file_to_show(scene, kind, site, view);
        let unparsed = file.filter(|file| !file.is_well_formed() && !file.is_inherited());
        heading_ui(ui, scene, kind, entry, view);
        subtitle_ui(ui, &subtitle(scene, kind, entry, view, unparsed));
        ui.add_space(2.0);

        let is_text = view == View::Yaml || (view == View::Form && unparsed.is_some());
        if is_text && let Some(file) = file {
            let site_in_file = site.filter(|site| site.file.label() == file.label());
            self.yaml.ui(ui, scene, file, site_in_file.map(|site| site.place().span));
            return;
        }
        if scene.project.entries_of(&kind.name).len() == 0 {
            no_entries_ui(ui, scene, kind);
            return;
        }
        match view {
            View::Table => self.table.ui(ui, scene, current),
            View::Gallery => {
                self.table.filter_ui(ui, scene, &kind.name, |_, _| {});
                if let Some(listing) = self.table.listing(&kind.name) {
                    gallery::ui(ui, scene, listing, &mut self.thumbnails);
                }
            }
            View::Form | View::Yaml if entry.is_none() => {
                let guidance = "It has been deleted or renamed. Pick another on the left.";
                empty_state(ui, &format!("There is no {current}"), guidance, |_| {});
            }
            View::Form | View::Yaml => {
                ui.separator();
                form_ui(ui, scene, Some(current), art);
            }
        }
    }

    /// The file to edit as text. While typing breaks an entry, its file stays up.
    fn file_to_show<'s>(
        &self,
        scene: &Scene<'s>,
        kind: &Kind,
        site: Option<&'s Site>,
        view: View,
    ) -> Option<&'s Arc<File>> {
        let own = scene.project.own();
        let is_of_kind = |file: &File| own.kind_of(file.path()) == Some(kind.name.as_str());
        let last = self.yaml.file().and_then(|path| own.file(path)).filter(|file| is_of_kind(file));
        match (site, last) {
            // A broken patch leaves the entry with only its inherited definition.
            (Some(site), Some(last)) if site.file.is_inherited() && !last.is_well_formed() => Some(last),
            (Some(site), _) => Some(&site.file),
            (None, Some(last)) if view == View::Yaml => Some(last),
            (None, _) => own.files().find(|file| !file.is_well_formed() && is_of_kind(file)),
        }
    }
}

fn no_entries_ui(ui: &mut Ui, scene: &Scene<'_>, kind: &Kind) {
    let heading = format!("No {} yet", kind.name.replace('_', " "));
    empty_state(ui, &heading, "", |ui| {
        let add = primary(ui, &format!("Add the first {}…", kind.noun));
        scene.do_if(ui.add(add).clicked(), Action::NewEntry);
    });
}

fn subtitle(
    scene: &Scene<'_>,
    kind: &Kind,
    entry: Option<&SourceEntry>,
    view: View,
    unparsed: Option<&Arc<File>>,
) -> String {
    match (view, entry) {
        (View::Form | View::Yaml, _) if let Some(file) = unparsed => format!("{} · {UNPARSED}", file.path()),
        (View::Yaml, Some(entry)) if !entry.is_own() => {
            "From the parent pack, so read-only here. It can be changed in the form.".to_owned()
        }
        (View::Yaml, Some(entry)) => entry.own_site().map(|site| site.file.label().to_owned()).unwrap_or_default(),
        (View::Form, Some(entry)) => format!("{} · {}", sentence_case(&kind.noun), provenance(entry)),
        _ => scene.project.model().shape(&kind.name).help().replace('\n', " "),
    }
}

fn provenance(entry: &SourceEntry) -> &'static str {
    match (entry.definition.file.is_inherited(), entry.is_own()) {
        (false, _) => "This pack's own",
        (true, true) => "From the parent pack, with changes here",
        (true, false) => "From the parent pack. What you change is kept in this one.",
    }
}

fn heading_ui(ui: &mut Ui, scene: &Scene<'_>, kind: &Kind, entry: Option<&SourceEntry>, view: View) {
    let name_ui = |ui: &mut Ui| match (view, entry) {
        (View::Form | View::Yaml, Some(entry)) => {
            title(ui, &name_of(entry), 20.0);
            if scene.document.is_unsaved(entry) {
                ui.label(egui::RichText::new("Edited").small().color(Palette::of(ui).accent));
            }
        }
        _ => {
            title(ui, &sentence_case(&kind.name), 20.0);
            ui.weak(count_of(scene.project.entries_of(&kind.name).len(), "entry"));
        }
    };
    split(ui, name_ui, |ui| {
        let (menu, _) = MenuButton::from_button(icon(ui, "•••")).ui(ui, |ui| {
            for action in Action::ON_AN_ENTRY {
                scene.do_if(action.menu_ui(ui, entry.is_some()), action);
            }
        });
        named(ui, &menu, "Entry actions");
        let tooltip = format!("New {} ({})", kind.noun, Action::NewEntry.keys(ui.ctx()));
        let new = ui.button("+ New").on_hover_text(tooltip);
        named(ui, &new, &format!("New {}", kind.noun));
        scene.do_if(new.clicked(), Action::NewEntry);
        view_tabs_ui(ui, scene, view);
    });
}

/// Laid out from the right.
fn view_tabs_ui(ui: &mut Ui, scene: &Scene<'_>, current: View) {
    let palette = Palette::of(ui);
    Frame::NONE.fill(palette.block).stroke((1.0, palette.line)).corner_radius(5).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for view in View::ALL.into_iter().rev() {
            let action = Action::Show(view);
            let button = Button::selectable(view == current, view.label()).stroke(egui::Stroke::NONE);
            let tab = ui.add(button).on_hover_text(action.keys(ui.ctx()));
            scene.do_if(tab.clicked(), action);
        }
    });
}
