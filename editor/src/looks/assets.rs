//! Copying a font or a picture into the pack, and naming it in a field, as one step.

use std::path::Path as FilePath;
use std::sync::Arc;

use dossier_content::{Change, Edit, Project};
use dossier_exchange::read_file;
use dossier_render::{drawing_extension, font_extension};
use dossier_schema::{Address, Path, snake_case};
use serde_json::json;

use crate::blank::unused;
use crate::dialogs::{FileTask, Outcome, Pick};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AssetUse {
    Font,
    Icon,
    Picture,
}

impl AssetUse {
    /// Whether a file of the pack's would do, by its name.
    pub(crate) fn takes(self, file: &str) -> bool {
        let extensions: &[&str] =
            if self == Self::Font { &["ttf", "otf"] } else { &["svg", "png", "webp", "jpg", "jpeg"] };
        file.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension.to_lowercase().as_str()))
    }

    /// The file's path in the pack, and the edit that puts it there. The very same file is not copied twice.
    fn copy(self, project: &Project, source: &FilePath) -> Result<(String, Edit), String> {
        let bytes = read_file(source)?;
        let (folder, extension) = match self {
            Self::Font => {
                ("fonts", font_extension(&bytes).ok_or_else(|| "it is not a TrueType or OpenType font".to_owned()))
            }
            Self::Icon => ("icons", drawing_extension(&bytes)),
            Self::Picture => ("frames", drawing_extension(&bytes)),
        };
        let extension =
            extension.map_err(|why| format!("{} cannot be used: {why}; choose another file", source.display()))?;
        let stem = snake_case(&source.file_stem().unwrap_or_default().to_string_lossy());
        let path_of = |stem: &str| format!("assets/{folder}/{stem}.{extension}");
        let is_another = |stem: &str| {
            let path = path_of(stem);
            project.asset_layer(&path).is_some_and(|layer| layer.read_asset(&path).ok().as_ref() != Some(&bytes))
        };
        let path = path_of(&unused(if stem.is_empty() { folder } else { &stem }, is_another));
        Ok((path.clone(), Edit::Asset { path, bytes: Some(bytes.into()) }))
    }

    /// `name_it` gives the edit that uses the file.
    fn task(self, name_it: impl Fn(&Project, &str) -> Edit + Send + Sync + 'static) -> FileTask {
        let (heading, guidance, pick) = match self {
            Self::Font => (
                "Add a font",
                "A TrueType or OpenType file. It is copied into the pack when you save, so check that its licence allows that.",
                Pick::Font,
            ),
            Self::Icon | Self::Picture => (
                "Add a picture",
                "An SVG, PNG, WebP or JPEG file. It is copied into the pack when you save.",
                Pick::Drawing,
            ),
        };
        FileTask {
            heading,
            guidance,
            pick,
            suggestion: String::new(),
            work: Arc::new(move |answers, project, _| {
                let (file, copy) = self.copy(project, FilePath::new(&answers.path))?;
                let edited = project.apply(&Edit::Many(vec![copy, name_it(project, &file)]))?;
                Ok(Outcome::Done { edited: Some(edited), said: format!("Added {file}."), remarks: Vec::new() })
            }),
        }
    }
}

/// For a field of an entry, or with `None` of the manifest.
pub(crate) fn add_file_task(purpose: AssetUse, entry: Option<Address>, path: Path) -> FileTask {
    purpose.task(move |_, file| Edit::Value {
        entry: entry.clone(),
        path: path.clone(),
        change: Change::Set(json!(file)),
    })
}

/// For the fonts that are tried when a face's own lacks a character.
pub(crate) fn add_font_task() -> FileTask {
    AssetUse::Font.task(|project, file| {
        let fonts = &project.manifest().fonts;
        if fonts.iter().any(|known| known == file) {
            return Edit::Many(Vec::new());
        }
        Edit::Value { entry: None, path: Path::of("fonts"), change: Change::Insert(fonts.len(), json!(file)) }
    })
}
