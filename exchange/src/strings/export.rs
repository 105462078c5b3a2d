//! A pack's texts as a file for a translator.

use std::path::Path;

use dossier_content::gettext::Message;
use dossier_content::{PackFiles, Project};
use dossier_render::language::{PoFile, canonical_code, sources_of};
use dossier_schema::Pack;

use super::base::{Base, HEADER, NOTE};
use super::catalog::Catalog;
use super::import::{displaced, loss_in};
use super::store::Store;
use super::{StringsError, Tally, workbook};
use crate::files::write_guarded;
use crate::{Overwrite, WriteError};

/// The bytes for `file`, whose extension gives its type. `pack` is the project, checked.
pub fn export(project: &Project, pack: &Pack, language: &str, file: &Path) -> Result<(Vec<u8>, Tally), StringsError> {
    bytes_of(project, &Catalog::of(project, pack, language)?, file)
}

/// Writes only the texts of the entries that this layer adds or patches.
pub fn export_own_to(
    project: &Project,
    pack: &Pack,
    language: &str,
    file: &Path,
    overwrite: Overwrite,
) -> Result<Tally, WriteError> {
    let unusable = |error: StringsError| WriteError::Unusable(error.to_string());
    if PackFiles::around(file, project).place_of(file).is_some_and(|path| path.starts_with("locales/")) {
        return Err(WriteError::Unusable("a part of a language cannot go in `locales`; write it elsewhere".into()));
    }
    let own = sources_of(pack, |address| project.entry(address).is_some_and(|entry| entry.is_own()));
    let catalog = Catalog::of_sources(project, own, language).map_err(unusable)?;
    let (bytes, tally) = bytes_of(project, &catalog, file).map_err(unusable)?;
    write_guarded(file, &bytes, overwrite, |old| loss_in(project, pack, language, old))?;
    Ok(tally)
}

fn bytes_of(project: &Project, catalog: &Catalog, file: &Path) -> Result<(Vec<u8>, Tally), StringsError> {
    let bytes = match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "po" | "pot" => to_po(project, catalog)?.into_bytes(),
        "xlsx" => workbook::write(catalog)?,
        _ => {
            let why = format!("{} is not a kind of file that is known; use .po or .xlsx", file.display());
            return Err(StringsError::Unusable(why));
        }
    };
    Ok((bytes, catalog.tally))
}

fn to_po(project: &Project, catalog: &Catalog) -> Result<String, StringsError> {
    let language = &catalog.translation.language;
    let mut file = PoFile::new(language, &catalog.translation.plural_rule);
    // The head comment is where a team leaves instructions for its translators.
    file.take_header_of(&Store::open(project, catalog)?.file);
    file.set_header("Language", Some(language));
    file.complete_header(language);
    file.set_header(HEADER, Some("1"));
    for message in &catalog.messages {
        let mut message = message.clone();
        if let Some(base) = Base::text_for(&message) {
            message.context.push(format!("{NOTE}{base}"));
        }
        file.insert_after(None, &message);
    }
    Ok(file.to_text())
}

/// Writes the file. If it is the pack's own for that language, it gains the texts that it lacks, and keeps all that it has.
pub fn export_to(
    project: &Project,
    pack: &Pack,
    language: &str,
    file: &Path,
    overwrite: Overwrite,
) -> Result<Tally, WriteError> {
    let unusable = |error: StringsError| WriteError::Unusable(error.to_string());
    let pack_files = PackFiles::around(file, project);
    let in_pack = pack_files.place_of(file);
    let stored_language = in_pack.as_deref().and_then(|path| path.strip_prefix("locales/")?.strip_suffix(".po"));
    let is_this_language = stored_language.is_some_and(|code| canonical_code(code) == canonical_code(language));
    if is_this_language && pack_files.is_of(project) {
        return refresh(project, pack, language);
    }
    if let Some(other) = stored_language
        && !other.contains('/')
        && overwrite == Overwrite::Refuse
        && file.exists()
    {
        let loss = format!("is a pack's own translation into `{other}`");
        return Err(WriteError::HoldsWork { file: file.to_owned(), loss });
    }
    let (bytes, tally) = export(project, pack, language, file).map_err(unusable)?;
    write_guarded(file, &bytes, overwrite, |old| loss_in(project, pack, language, old))?;
    Ok(tally)
}

fn refresh(project: &Project, pack: &Pack, language: &str) -> Result<Tally, WriteError> {
    let unusable = |error: StringsError| WriteError::Unusable(error.to_string());
    let catalog = Catalog::of(project, pack, language).map_err(unusable)?;
    let mut store = Store::open(project, &catalog).map_err(unusable)?;
    let is_due = |message: &&Message| match store.get(message) {
        Some(stored) => stored.source != message.source,
        None => !message.is_reviewed(),
    };
    let due: Vec<Message> = catalog.messages.iter().filter(is_due).cloned().collect();
    for message in displaced(&catalog, &store, &due).into_iter().chain(due) {
        store.put(message);
    }
    let refreshed = store.close(project, language).map_err(unusable)?;
    refreshed.save(project)?;
    Ok(catalog.tally)
}
