//! A plain list of a folder's contents, for a system that has no picker of its own.

use std::path::{Path, PathBuf};

use egui::{ScrollArea, Ui};

use crate::theme::ROW;
use crate::widgets::{Row, block_frame, caption};

const ROWS_SHOWN: f32 = 7.0;
const MOST_LISTED: usize = 5000;

struct Listed {
    name: String,
    is_folder: bool,
}

pub(super) struct Browser {
    folder: PathBuf,
    has_files: bool,
    listed: Result<Vec<Listed>, String>,
}

fn list(folder: &Path, has_files: bool) -> std::io::Result<Vec<Listed>> {
    let mut listed = Vec::new();
    for item in std::fs::read_dir(folder)?.flatten().take(MOST_LISTED) {
        let name = item.file_name().to_string_lossy().into_owned();
        let is_folder = item.path().is_dir();
        if !name.starts_with('.') && (is_folder || has_files) {
            listed.push(Listed { name, is_folder });
        }
    }
    listed.sort_by_cached_key(|item| (!item.is_folder, item.name.to_lowercase()));
    Ok(listed)
}

impl Browser {
    /// Starts in the nearest folder around `path` that exists.
    pub(super) fn around(path: &Path, has_files: bool) -> Self {
        let nearest = path.ancestors().find(|folder| folder.is_dir()).map(Path::to_owned);
        let folder = nearest.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let listed = list(&folder, has_files).map_err(|error| format!("This folder cannot be read: {error}."));
        Self { folder, has_files, listed }
    }

    /// Returns what was clicked. A folder is entered too.
    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let clicked = block_frame(ui).inner_margin(4).show(ui, |ui| self.rows_ui(ui)).inner?;
        if clicked.is_dir() {
            *self = Self::around(&clicked, self.has_files);
        }
        Some(clicked)
    }

    fn rows_ui(&self, ui: &mut Ui) -> Option<PathBuf> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let place = self.folder.display().to_string();
        let up = Row { text: "Up a folder", note: &place, is_strong: true, ..Row::default() }.show(ui);
        let mut clicked = self.folder.parent().filter(|_| up.clicked()).map(Path::to_owned);
        let listed = match &self.listed {
            Ok(listed) => listed,
            Err(why) => {
                caption(ui, why);
                return clicked;
            }
        };
        let height = ROW * ROWS_SHOWN;
        let list = ScrollArea::vertical().id_salt(&self.folder).max_height(height).min_scrolled_height(height);
        list.auto_shrink(false).show_rows(ui, ROW, listed.len(), |ui, visible| {
            for item in &listed[visible] {
                let end = if item.is_folder { "folder" } else { "" };
                if (Row { text: &item.name, end, ..Row::default() }).show(ui).clicked() {
                    clicked = Some(self.folder.join(&item.name));
                }
            }
        });
        clicked
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;

    #[test]
    fn it_starts_in_the_nearest_folder_and_leads_to_a_file() {
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir(root.path().join("cards")).unwrap();
        std::fs::write(root.path().join("cards.csv"), "").unwrap();
        let mut browser = Browser::around(&root.path().join("cards/missing/deeper"), true);
        let mut clicked = None;
        let mut harness = Harness::new_ui(|ui| {
            // Fonts arrive a frame after they are installed.
            if ui.ctx().cumulative_pass_nr() == 0 {
                return crate::theme::install(ui.ctx());
            }
            clicked = browser.ui(ui).or(clicked.take());
        });
        harness.run();
        for label in ["Up a folder", "cards.csv"] {
            harness.get_by_label_contains(label).click();
            harness.run();
        }
        drop(harness);
        assert_eq!(clicked, Some(root.path().join("cards.csv")));
    }
}
