//! `export`: the bundle, and what goes with it.

mod conformance;
mod content;
mod schema;
mod typescript;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use dossier_content::{Project, recover, write_together};
use dossier_render::language::Translation;
use dossier_render::{Look, Studio};
use dossier_schema::{Bundle, ByEntry, Pack, Role};
use dossier_validator::Checked;
use indexmap::IndexMap;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

pub use conformance::Conformance;
use conformance::conformance;
use content::bundle;
use schema::bundle_schema;
use typescript::typescript;

use crate::faces::file_stem;
use crate::{ExportError, Selection};

/// The file that a game loads first.
pub const BUNDLE_FILE: &str = "bundle.json";

/// What to write beside the bundle, its schema, its types and its loader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The kinds to draw faces of, or every kind if the list is empty.
    pub faces: Option<Vec<String>>,
    pub art: bool,
    pub languages: Vec<String>,
    pub conformance: bool,
    /// Whether to put all of it in `bundle.zip` too.
    pub zip: bool,
}

/// A bundle on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    pub file: PathBuf,
    pub hash: String,
    pub entries: usize,
    /// Every file, from the folder.
    pub files: Vec<String>,
}

/// By path, in the order that they are written.
type Files = IndexMap<String, Vec<u8>>;

/// A new version gets a new name, so that no cache shows the old one, and a bundle never meets another's pictures.
fn hashed(stem: &str, extension: &str, bytes: &[u8]) -> String {
    format!("{stem}.{:.12}.{extension}", format!("{:x}", Sha256::digest(bytes)))
}

fn add_faces(
    studio: &Studio,
    pack: &Pack,
    kinds: &[String],
    translation: Option<&Translation>,
    files: &mut Files,
) -> Result<ByEntry<String>, ExportError> {
    let draw = |picked: crate::Picked| {
        let (marks, bytes) = ("+".repeat(picked.tier), studio.image(&picked.face, Look::default(), 1.0)?.to_webp()?);
        let path = hashed(&format!("faces/{}/{}", picked.face.kind, file_stem(&picked.face.id)), "webp", &bytes);
        Ok::<_, ExportError>((picked.face.kind, picked.face.id + &marks, path, bytes))
    };
    let (selection, mut faces) =
        (Selection { kinds: kinds.to_vec(), upgrades: true, ..Selection::default() }, ByEntry::new());
    for (kind, id, path, bytes) in
        selection.pick(pack, translation)?.into_par_iter().map(draw).collect::<Result<Vec<_>, _>>()?
    {
        faces.entry(kind).or_default().insert(id, path.clone());
        files.insert(path, bytes);
    }
    Ok(faces)
}

/// The files that entries name, and the pictures that their faces find by name.
fn add_art(
    project: &Project,
    studio: &Studio,
    pack: &Pack,
    bundle: &mut Bundle,
    files: &mut Files,
) -> Result<(), ExportError> {
    for kind in pack.model().kinds().iter().filter(|kind| kind.exported).map(|kind| &kind.name) {
        for (id, entry) in pack.entries(kind) {
            let shown =
                dossier_render::face(pack, kind, entry).and_then(|face| studio.art_of(&face)).map(|art| art.file);
            let mut named: Vec<String> = shown.iter().cloned().collect();
            pack.model().shape(kind).walk(&entry.to_value(), &mut |_, shape, value| {
                named.extend(value.as_str().filter(|_| *shape.role() == Role::Asset).map(str::to_owned))
            });
            for (file, layer) in named.iter().filter_map(|file| Some((file, project.asset_layer(file)?))) {
                let bytes = layer
                    .read_asset(file)
                    .map_err(|error| ExportError::Choice(format!("cannot read {file}: {error}; check the file")))?;
                let name = Path::new(file);
                let [stem, extension] = [name.file_stem(), name.extension()]
                    .map(|part| file_stem(&part.unwrap_or_default().to_string_lossy().to_lowercase()));
                let path = hashed(&format!("art/{stem}"), &extension, &bytes);
                bundle.assets.insert(file.clone(), path.clone());
                files.insert(path, bytes);
            }
            shown
                .and_then(|file| bundle.assets.get(&file).cloned())
                .map(|path| bundle.art.entry(kind.clone()).or_default().insert(id.to_owned(), path));
        }
    }
    Ok(())
}

fn zipped(files: &Files) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    // Neither the clock nor the platform may show.
    let options = zip::write::SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::DEFAULT)
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    for (path, bytes) in files {
        archive.start_file(path, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn json_line(value: &impl serde::Serialize) -> Result<Vec<u8>, ExportError> {
    Ok((serde_json::to_string(value)? + "\n").into_bytes())
}

/// Everything is made before anything is written. The files are then replaced together, `bundle.json` last. Files that are
/// as they should be, and any others in the folder, are left alone.
pub fn export(
    project: &Project,
    checked: &Checked,
    folder: &Path,
    options: &ExportOptions,
) -> Result<Exported, ExportError> {
    let (pack, mut main, studio, mut files) =
        (&checked.pack, bundle(checked, None)?, Studio::new(project), Files::new());
    if options.art {
        add_art(project, &studio, pack, &mut main, &mut files)?;
    }
    main.languages = options.languages.iter().map(|code| (code.clone(), format!("bundle.{code}.json"))).collect();
    for (code, file) in &main.languages {
        let translation = Translation::existing(project, code).map_err(ExportError::Choice)?;
        let mut other = bundle(checked, Some(&translation))?;
        (other.language, other.languages, other.art, other.assets) =
            (Some(code.clone()), main.languages.clone(), main.art.clone(), main.assets.clone());
        other.faces = options
            .faces
            .as_ref()
            .map(|kinds| add_faces(&studio, pack, kinds, Some(&translation), &mut files))
            .transpose()?
            .unwrap_or_default();
        files.insert(file.clone(), json_line(&other)?);
    }
    main.faces = options
        .faces
        .as_ref()
        .map(|kinds| add_faces(&studio, pack, kinds, None, &mut files))
        .transpose()?
        .unwrap_or_default();
    if options.conformance {
        files.insert("conformance.json".into(), json_line(&conformance(pack, &main))?);
    }
    let texts = [
        ("bundle.schema.json", format!("{:#}\n", bundle_schema(pack.model()))),
        ("bundle.d.ts", typescript(pack.model())),
        ("dossier.js", include_str!("../../web/dossier.js").to_owned()),
        ("dossier.d.ts", include_str!("../../web/dossier.d.ts").to_owned()),
    ];
    files.extend(texts.map(|(name, text)| (name.to_owned(), text.into_bytes())));
    files.insert(BUNDLE_FILE.into(), json_line(&main)?);
    if options.zip {
        let archive = zipped(&files)
            .map_err(|error| ExportError::Choice(format!("cannot make the zip: {error}; export without it")))?;
        files.shift_insert(files.len() - 1, "bundle.zip".into(), archive);
    }
    recover(folder)?;
    let changed =
        files.iter_mut().filter(|(path, bytes)| std::fs::read(folder.join(path)).ok().as_ref() != Some(bytes));
    write_together(
        folder,
        &changed.map(|(path, bytes)| (path.as_str(), Some(std::mem::take(bytes)))).collect::<Vec<_>>(),
    )?;
    Ok(Exported {
        file: folder.join(BUNDLE_FILE),
        entries: main.content.values().map(|entries| entries.len()).sum(),
        hash: main.hash,
        files: files.into_keys().collect(),
    })
}

#[cfg(test)]
mod tests;
