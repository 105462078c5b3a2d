//! What can be done with a face: copy it, save it, print it, and change how it looks.

use std::path::Path;

use dossier_content::{Project, write_atomically};
use dossier_exporter::decks_of;
use dossier_render::{Face, Image, Look, Studio, Template};
use dossier_schema::{Address, Entry, FaceTemplate, snake_case};

use super::Editor;
use crate::dialogs::{Dialog, FileTask, PathPurpose, Pick, PrintDialog};
use crate::looks::{Focus, own_copy};
use crate::page::{Page, View};
use crate::widgets::pixels;

/// A little over 300 dpi.
const PICTURE_SCALE: f32 = 2.0;

fn picture(project: &Project, face: &Face) -> Result<Image, String> {
    Studio::new(project).image(face, Look::default(), PICTURE_SCALE).map_err(|error| error.to_string())
}

fn write_picture(project: &Project, face: &Face, file: &Path) -> Result<(), String> {
    let image = picture(project, face)?;
    let bytes = match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "png" => image.to_png(),
        "webp" => image.to_webp(),
        _ => return Err("end the file's name in .png or .webp".into()),
    };
    write_atomically(file, &bytes.map_err(|error| error.to_string())?).map_err(|error| error.to_string())
}

impl Editor {
    /// As the preview shows it: with its upgrade, its language and its side.
    pub(super) fn shown_face(&self) -> Option<&Face> {
        self.views.preview.face_of(self.page().entry()?)
    }

    pub(super) fn copy_face(&mut self) {
        let Some(face) = self.shown_face().cloned() else { return };
        let project = self.document.project().clone();
        let draw = move || Ok((pixels(&picture(&project, &face)?), face.title));
        self.start_job("Copying…", draw, |editor, (image, title)| {
            editor.context.copy_image(image);
            editor.say(Ok(format!("Copied the face of {title}.")));
        });
    }

    pub(super) fn save_face(&mut self) {
        let Some(face) = self.shown_face().cloned() else { return };
        let project = self.document.project().clone();
        let stem = [&face.title, &face.id].map(|name| snake_case(name)).into_iter().find(|stem| !stem.is_empty());
        let suggestion =
            format!("dist/{}{}.png", stem.as_deref().unwrap_or("face"), if face.is_back { "_back" } else { "" });
        let write = move |file: &Path| write_picture(&project, &face, file);
        let guidance = "The face as it is shown, large enough to print, as .png or .webp.";
        let task = FileTask::writing("Save the face", guidance, Pick::NewFile, &suggestion, |_| false, write);
        self.ask_for_path(PathPurpose::FileTask(task));
    }

    /// Goes to the template that draws the face. If that is a built-in one, the pack gets a copy of it first.
    pub(super) fn change_look(&mut self) {
        let Some(face) = self.shown_face() else { return };
        let sample = Address::new(&face.kind, &face.id);
        let template = match &face.template {
            Template::Builtin(base) => {
                let (template, edit) = own_copy(self.document.project(), &face.kind, *base);
                let said =
                    format!("Added a template that draws all {}. Undo takes it away.", face.kind.replace('_', " "));
                self.restructure("Working…", Some(Page::form(&template)), |_| Ok((edit, said)));
                template
            }
            own => {
                let template = Address::new(FaceTemplate::KIND, own.own().map_or("", |own| &own.id));
                self.go(Page::form(&template));
                template
            }
        };
        Focus { sample: Some(sample), ..Focus::default() }.store(&self.context, &template);
    }

    /// The page's kind if that has faces, and else the first that has.
    fn kind_to_print(&self) -> Option<String> {
        let pack = &self.analysis.pack;
        let has_faces = |kind: &&str| dossier_render::has_faces(pack, kind);
        let shown = self.shown_face().map(|face| face.kind.as_str());
        let all = pack.model().kinds().iter().map(|kind| kind.name.as_str());
        shown.into_iter().chain(self.page().kind()).chain(all).find(has_faces).map(str::to_owned)
    }

    /// The table's selected rows, or else those that its filter lets through.
    fn chosen_to_print(&self, kind: &str) -> Vec<Address> {
        let table = &self.views.pages.table;
        let is_listed =
            self.page().kind() == Some(kind) && matches!(self.page().view(), Some(View::Table | View::Gallery));
        let Some(listing) = table.listing(kind).filter(|_| is_listed) else { return Vec::new() };
        let selected = table.selected(kind);
        if selected.len() > 1 && self.page().view() == Some(View::Table) {
            return selected;
        }
        let is_filtered = listing.ids.len() < self.document.project().entries_of(kind).len();
        listing.ids.iter().filter(|_| is_filtered).map(|id| Address::new(kind, id)).collect()
    }

    pub(super) fn ask_to_print(&mut self) {
        let Some(kind) = self.kind_to_print() else {
            return self
                .say(Err("nothing here has a face yet; add a card, or give a kind a `face` in Pack settings".into()));
        };
        let home = self
            .document
            .project()
            .origin()
            .folder()
            .map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned);
        let current =
            self.shown_face().map(|face| Address::new(&face.kind, &face.id)).filter(|entry| entry.kind == kind);
        let deck =
            self.page().entry().filter(|entry| current.is_none() && decks_of(&self.analysis.pack).contains(entry));
        let chosen = self.chosen_to_print(&kind);
        let mut dialog = PrintDialog::new(&self.context, home.join("dist").join("print"), kind, current, chosen);
        if let Some(deck) = deck {
            dialog = dialog.of_deck(deck);
        }
        self.show_dialog(Dialog::Print(Box::new(dialog)));
    }
}
