//! `export`: the bundle, and what goes with it.

mod classes;
mod conformance;
pub(crate) mod content;
mod csharp;
mod folder;
mod gdscript;
mod schema;
pub(crate) mod site;
mod type_language;
mod typescript;

use std::ffi::OsStr;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use dossier_content::Project;
use dossier_exchange::strings::{Tally, tally};
use dossier_render::language::{PSEUDO, Translation};
use dossier_render::{Look, Studio};
use dossier_schema::{AnyEntry, ByEntry, Pack, Role};
use dossier_validator::Checked;
use indexmap::IndexMap;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use conformance::conformance;
pub use conformance::{Conformance, LeftOut};
pub use content::content_hash;
use content::{Outgoing, bundle};
use schema::bundle_schema;
pub use type_language::TypeLanguage;
use typescript::typescript;

use crate::press::file_stem;
use crate::{ExportError, Picked, Selection};

/// The file that a game loads first.
pub const BUNDLE_FILE: &str = "bundle.json";
const CONFORMANCE_FILE: &str = "conformance.json";
const ZIP_FILE: &str = "bundle.zip";

/// What to write beside the bundle, its schema, its types and its loader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The kinds to draw faces of, or every kind if the list is empty.
    pub faces: Option<Vec<String>>,
    pub art: bool,
    pub languages: Vec<String>,
    pub conformance: bool,
    /// Whether to add the engine, as WebAssembly.
    pub runtime: bool,
    /// Whether to add that, every face, and a page on which the game is played.
    pub game: bool,
    /// The languages to write types and a loader in, beside TypeScript.
    pub types: Vec<TypeLanguage>,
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
    /// What an earlier export had left there, with other numbers.
    pub removed: Vec<String>,
    /// How far each language is translated. The rest ships as it was written.
    pub languages: IndexMap<String, Tally>,
    /// What `conformance.json` has no case for.
    pub left_out: Vec<LeftOut>,
}

/// By path, in the order that they are written.
pub(crate) type Files = IndexMap<String, Vec<u8>>;

/// A new version gets a new name, so that no cache shows the old one, and a bundle never meets another's pictures.
fn hashed(stem: &str, extension: &str, bytes: &[u8]) -> String {
    let hash = format!("{:x}", Sha256::digest(bytes));
    format!("{stem}.{hash:.12}.{extension}")
}

struct FaceFile {
    kind: String,
    /// With a `+` for each upgrade.
    id: String,
    path: String,
    bytes: Vec<u8>,
}

fn face_file(studio: &Studio, picked: Picked) -> Result<FaceFile, ExportError> {
    let mut face = picked.face;
    // With the pack's version on it, every release would make players download every face again.
    face.build.clear();
    let bytes = studio.image(&face, Look::default(), 1.0)?.to_webp()?;
    let stem = format!("faces/{}/{}", face.kind, file_stem(&face.id));
    let path = hashed(&stem, "webp", &bytes);
    let id = face.id + &"+".repeat(picked.tier);
    Ok(FaceFile { kind: face.kind, id, path, bytes })
}

fn add_faces(
    studio: &Studio,
    pack: &Pack,
    kinds: &[String],
    translation: Option<&Translation>,
    files: &mut Files,
) -> Result<ByEntry<String>, ExportError> {
    let selection = Selection { kinds: kinds.to_vec(), upgrades: true, ..Selection::default() };
    let picked = selection.pick(pack, translation)?;
    let drawn = picked.into_par_iter().map(|picked| face_file(studio, picked)).collect::<Result<Vec<_>, _>>()?;
    let mut faces = ByEntry::new();
    for FaceFile { kind, id, path, bytes } in drawn {
        faces.entry(kind).or_default().insert(id, path.clone());
        files.insert(path, bytes);
    }
    Ok(faces)
}

/// The values of an entry's fields that name a file.
fn named_assets(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Vec<String> {
    let mut assets = Vec::new();
    pack.model().shape(kind).walk(&entry.to_value(), &mut |_, shape, value| {
        if *shape.role() == Role::Asset
            && let Some(file) = value.as_str()
        {
            assets.push(file.to_owned());
        }
    });
    assets
}

/// Adds one of the pack's files under a hashed name, unless it is missing or has been added already.
fn add_asset(project: &Project, file: &str, bundle: &mut Outgoing, files: &mut Files) -> Result<(), ExportError> {
    if project.asset_layer(file).is_none() || bundle.assets.contains_key(file) {
        return Ok(());
    }
    let bytes = dossier_render::shipped_asset(project, file).map_err(|fault| ExportError::Choice(fault.to_string()))?;
    let portable = |part: Option<&OsStr>| file_stem(&part.unwrap_or_default().to_string_lossy().to_lowercase());
    let stem = portable(Path::new(file).file_stem());
    let extension = portable(Path::new(file).extension());
    let path = hashed(&format!("art/{stem}"), &extension, &bytes);
    bundle.assets.insert(file.to_owned(), path.clone());
    files.insert(path, bytes);
    Ok(())
}

/// The files that entries name, and the pictures that their faces find by name.
fn add_art(
    project: &Project,
    studio: &Studio,
    pack: &Pack,
    bundle: &mut Outgoing,
    files: &mut Files,
) -> Result<(), ExportError> {
    for kind in pack.model().kinds().iter().filter(|kind| kind.exported).map(|kind| &kind.name) {
        for (id, entry) in pack.entries(kind) {
            let face = dossier_render::face(pack, kind, entry);
            if let Some(art) = face.and_then(|face| studio.art_of(&face)) {
                add_asset(project, &art.file, bundle, files)?;
                if let Some(path) = bundle.assets.get(&art.file) {
                    bundle.art.entry(kind.clone()).or_default().insert(id.to_owned(), path.clone());
                }
            }
            for file in named_assets(pack, kind, entry) {
                add_asset(project, &file, bundle, files)?;
            }
        }
    }
    Ok(())
}

fn zipped(files: &Files) -> Result<Vec<u8>, ExportError> {
    write_zip(files).map_err(|error| ExportError::Choice(format!("cannot make the zip: {error}; export a folder")))
}

fn write_zip(files: &Files) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    // Neither the clock nor the platform may show.
    let options = zip::write::SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::DEFAULT)
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    for (path, bytes) in files {
        // Compressing a picture again takes long, and gains nothing.
        let is_picture = path.ends_with(".webp");
        let options = if is_picture { options.compression_method(zip::CompressionMethod::Stored) } else { options };
        archive.start_file(path, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn json_line(value: &impl serde::Serialize) -> Result<Vec<u8>, ExportError> {
    Ok((serde_json::to_string(value)? + "\n").into_bytes())
}

/// Adds the bundle in one other language, and says how much of it is translated.
fn add_language(
    project: &Project,
    checked: &Checked,
    studio: &Studio,
    main: &Outgoing,
    code: &str,
    options: &ExportOptions,
    files: &mut Files,
) -> Result<Option<Tally>, ExportError> {
    let translation = Translation::existing(project, code).map_err(ExportError::Choice)?;
    let mut other = bundle(checked, Some(&translation))?;
    site::add_words(&checked.pack, Some(&translation), &mut other);
    other.languages = main.languages.clone();
    other.art = main.art.clone();
    other.assets = main.assets.clone();
    if let Some(kinds) = &options.faces {
        other.faces = add_faces(studio, &checked.pack, kinds, Some(&translation), files)?;
    }
    files.insert(main.languages[code].clone(), content::file_of(&other)?);
    if code == PSEUDO {
        return Ok(None);
    }
    let tally = tally(project, &checked.pack, code).map_err(|error| ExportError::Choice(error.to_string()))?;
    Ok(Some(tally))
}

fn add_types_and_loader(pack: &Pack, bundle: &Outgoing, languages: &[TypeLanguage], files: &mut Files) {
    for language in languages {
        let text = language.text(&bundle_schema(pack.model()));
        files.insert(language.file_name().to_owned(), text.into_bytes());
    }
    let texts = [
        ("bundle.schema.json", format!("{:#}\n", bundle_schema(pack.model()))),
        ("bundle.d.ts", typescript(pack.model(), bundle)),
        ("dossier.js", include_str!("../../web/dossier.js").to_owned()),
        ("dossier.d.ts", include_str!("../../web/dossier.d.ts").to_owned()),
    ];
    for (name, text) in texts {
        files.insert(name.to_owned(), text.into_bytes());
    }
}

/// Everything is made before anything is written. The files are then replaced together, `bundle.json` last. What an
/// earlier export left, and this one would contradict, is deleted with them. Any other file in the folder is left alone.
pub fn export(
    project: &Project,
    checked: &Checked,
    folder: &Path,
    options: &ExportOptions,
) -> Result<Exported, ExportError> {
    if options.game {
        site::check_page_is_ours(folder)?;
    }
    let Made { mut files, bundle, languages, left_out } = make(project, checked, options)?;
    if options.zip {
        // `bundle.json` stays last.
        files.shift_insert(files.len() - 1, ZIP_FILE.into(), zipped(&files)?);
    }
    let names = files.keys().cloned().collect();
    let removed = folder::replace(project, folder, files)?;
    Ok(Exported {
        file: folder.join(BUNDLE_FILE),
        entries: bundle.content.values().map(|entries| entries.len()).sum(),
        hash: bundle.hash,
        files: names,
        removed,
        languages,
        left_out,
    })
}

/// The game in each of the pack's languages, as a zip with `index.html` at its root.
pub fn playable_build(project: &Project, checked: &Checked) -> Result<Vec<u8>, ExportError> {
    let languages = dossier_render::language::languages(project).into_iter().map(str::to_owned).collect();
    let options = ExportOptions { game: true, languages, ..ExportOptions::default() };
    zipped(&make(project, checked, &options)?.files)
}

/// An export, in memory.
struct Made {
    files: Files,
    bundle: Outgoing,
    languages: IndexMap<String, Tally>,
    left_out: Vec<LeftOut>,
}

fn make(project: &Project, checked: &Checked, options: &ExportOptions) -> Result<Made, ExportError> {
    let mut options = options.clone();
    if options.game {
        options.runtime = true;
        options.faces.get_or_insert_default();
    }
    let pack = &checked.pack;
    let studio = Studio::new(project);
    let mut main = bundle(checked, None)?;
    let mut files = Files::new();
    site::add_words(pack, None, &mut main);
    if options.runtime {
        site::check_is_playable(pack)?;
        site::add_runtime(&mut files);
    }
    if options.game {
        site::add_game(&studio, &mut files);
    }
    if options.art {
        add_art(project, &studio, pack, &mut main, &mut files)?;
    }
    main.languages = options.languages.iter().map(|code| (code.clone(), content::file_in(code))).collect();
    let mut languages = IndexMap::new();
    for code in main.languages.keys() {
        let tally = add_language(project, checked, &studio, &main, code, &options, &mut files)?;
        if let Some(tally) = tally {
            languages.insert(code.clone(), tally);
        }
    }
    if let Some(kinds) = &options.faces {
        main.faces = add_faces(&studio, pack, kinds, None, &mut files)?;
    }
    let mut left_out = Vec::new();
    if options.conformance {
        let cases = conformance(pack, &main);
        files.insert(CONFORMANCE_FILE.into(), json_line(&cases)?);
        left_out = cases.left_out;
    }
    add_types_and_loader(pack, &main, &options.types, &mut files);
    files.insert(BUNDLE_FILE.into(), content::file_of(&main)?);
    Ok(Made { files, bundle: main, languages, left_out })
}

#[cfg(test)]
mod tests;
