//! Files that hold a kind's entries again, in another language.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use dossier_schema::{IdSource, Path};
use globset::GlobBuilder;

use super::identity::entries_of;
use super::scan::{DataFile, stem_of};
use super::{Draft, LeftOut, as_id, is_share};

const ENGLISH: [&str; 2] = ["en", "english"];
const OTHERS: [&str; 48] = [
    "ar",
    "ca",
    "cn",
    "cs",
    "da",
    "de",
    "el",
    "es",
    "fi",
    "fr",
    "he",
    "hu",
    "it",
    "ja",
    "jp",
    "ko",
    "kr",
    "nb",
    "nl",
    "no",
    "pl",
    "pt",
    "ro",
    "ru",
    "sv",
    "th",
    "tr",
    "tw",
    "uk",
    "vi",
    "vn",
    "zh",
    "chinese",
    "czech",
    "dutch",
    "french",
    "german",
    "italian",
    "japanese",
    "korean",
    "polish",
    "portuguese",
    "russian",
    "spanish",
    "swedish",
    "thai",
    "turkish",
    "ukrainian",
];
/// Stands for the language in a path, until it is known what glob will do.
const ANY_LANGUAGE: &str = "\0";

/// `pt` for `pt-BR`.
fn without_region(step: &str) -> String {
    match step.split_once(['-', '_']) {
        Some((language, region)) if region.len() == 2 || region.to_lowercase().starts_with("han") => {
            language.to_lowercase()
        }
        _ => step.to_lowercase(),
    }
}

fn is_foreign(step: &str) -> bool {
    OTHERS.contains(&without_region(step).as_str())
}

pub(super) fn is_language(step: &str) -> bool {
    is_foreign(step) || ENGLISH.contains(&without_region(step).as_str())
}

pub(super) struct Translated {
    file: DataFile,
    language: String,
}

/// The language that a file's path names. A file's whole name counts only among others of its sort: `it.json` may be a set.
fn language_of(file: &DataFile, folders_of_languages: &HashSet<String>) -> Option<String> {
    let ending = file.stem().rsplit_once('.').map(|(_, ending)| ending);
    let whole = Some(file.stem()).filter(|_| folders_of_languages.contains(file.folder()));
    file.folder().split('/').chain(ending).chain(whole).find(|step| is_foreign(step)).map(str::to_owned)
}

/// The files in the database's own language, and the rest. That is English, or else the one with the most files.
pub(super) fn set_aside(files: Vec<DataFile>) -> (Vec<DataFile>, Vec<Translated>) {
    let folders = files.chunk_by(|a, b| a.folder() == b.folder());
    let of_languages = folders.filter(|folder| folder.len() > 1 && folder.iter().all(|file| is_language(file.stem())));
    let folders_of_languages: HashSet<String> = of_languages.map(|folder| folder[0].folder().to_owned()).collect();
    let languages: Vec<Option<String>> = files.iter().map(|file| language_of(file, &folders_of_languages)).collect();
    let mut counts: BTreeMap<&Option<String>, usize> = BTreeMap::new();
    for language in &languages {
        *counts.entry(language).or_default() += 1;
    }
    let own = counts
        .into_iter()
        .max_by_key(|(language, count)| (language.is_none(), *count))
        .and_then(|(language, _)| language.clone());

    let mut originals = Vec::new();
    let mut translated = Vec::new();
    for (file, language) in files.into_iter().zip(languages) {
        match language {
            Some(language) if Some(&language) != own.as_ref() => translated.push(Translated { file, language }),
            _ => originals.push(file),
        }
    }
    (originals, translated)
}

/// The ids in a file, if it is laid out as a kind's own are.
fn ids_in(file: &DataFile, draft: &Draft) -> Vec<String> {
    let declaration = &draft.declaration;
    let holder = declaration.entries.as_deref().map(Path::or_key).unwrap_or_default();
    let holder = holder.keys().fold(&file.root, |value, key| &value[key]);
    let path = match declaration.id_source() {
        IdSource::FileName => return vec![file.stem().to_owned()],
        IdSource::Key => return entries_of(holder.clone(), 0, true).into_iter().map(|entry| entry.id).collect(),
        IdSource::Field => Path::of(&declaration.id),
        IdSource::Nested(path) => path,
    };
    let entries = holder.as_array().map_or(std::slice::from_ref(holder), Vec::as_slice);
    entries.iter().filter_map(|entry| as_id(path.keys().fold(entry, |value, key| &value[key]))).collect()
}

/// The kind that has most of a file's ids. Of several, it is the one with a file of the same name.
fn kind_of(file: &DataFile, drafts: &[Draft], ids: &[HashSet<&str>]) -> Option<usize> {
    let name = file.stem().split('.').next();
    let score = |(index, draft): (usize, &Draft)| {
        let own = ids_in(file, draft);
        let known = own.iter().filter(|id| ids[index].contains(id.as_str())).count();
        let is_namesake = || draft.paths.iter().any(|path| Some(stem_of(path)) == name);
        let is_alike = file.is_table() != draft.columns.is_empty();
        (is_alike && is_share(known, own.len(), 50)).then(|| (is_namesake(), known, std::cmp::Reverse(index)))
    };
    drafts.iter().enumerate().filter_map(score).max().map(|(_, _, index)| index.0)
}

/// A path as a glob for the same file in any language, and for its neighbors too if the kind has several files.
fn pattern_of(translated: &Translated, is_one_file: bool) -> String {
    let masked = |step: &str| if step == translated.language { ANY_LANGUAGE.to_owned() } else { globset::escape(step) };
    let file = &translated.file;
    let mut steps: Vec<String> = file.folder().split('/').filter(|step| !step.is_empty()).map(masked).collect();
    let mut parts: Vec<String> = file.stem().split('.').map(masked).collect();
    if !is_one_file && parts[0] != ANY_LANGUAGE {
        "*".clone_into(&mut parts[0]);
    }
    steps.push(format!("{}.{}", parts.join("."), file.extension()));
    steps.join("/")
}

/// Languages are a `*`, so that a new one is found, unless that would take in the originals too.
fn globs_for(draft: &Draft, files: &[&Translated]) -> Vec<String> {
    let is_one_file = draft.paths.len() == 1 && !draft.declaration.files[0].contains('*');
    let patterns: BTreeSet<String> = files.iter().map(|file| pattern_of(file, is_one_file)).collect();
    let languages: BTreeSet<&str> = files.iter().map(|file| file.language.as_str()).collect();
    let listed = format!("{{{}}}", Vec::from_iter(languages).join(","));
    let takes_an_original = |glob: &str| {
        let matcher = GlobBuilder::new(glob).literal_separator(true).build().map(|glob| glob.compile_matcher());
        matcher.map_or(true, |matcher| draft.paths.iter().any(|path| matcher.is_match(path)))
    };
    let glob = |pattern: &String| {
        let wild = pattern.replace(ANY_LANGUAGE, "*");
        if takes_an_original(&wild) { pattern.replace(ANY_LANGUAGE, &listed) } else { wild }
    };
    Vec::from_iter(patterns.iter().map(glob).collect::<BTreeSet<_>>())
}

/// Gives each kind the globs of its translations, and returns the files that translate no kind.
pub(super) fn attach(drafts: &mut [Draft], translated: &[Translated]) -> Vec<LeftOut> {
    let ids: Vec<HashSet<&str>> =
        drafts.iter().map(|draft| draft.entries.iter().map(|entry| entry.id.as_str()).collect()).collect();
    let mut by_kind: Vec<Vec<&Translated>> = vec![Vec::new(); drafts.len()];
    let mut strays = Vec::new();
    for translation in translated {
        match kind_of(&translation.file, drafts, &ids) {
            Some(kind) => by_kind[kind].push(translation),
            None => strays.push(&translation.file),
        }
    }
    for (draft, files) in drafts.iter_mut().zip(by_kind) {
        draft.declaration.translations = globs_for(draft, &files);
    }
    // One that is empty or broken is read with its neighbors, and `validate` says what is wrong with it.
    let globs = drafts.iter().flat_map(|draft| &draft.declaration.translations);
    let matchers: Vec<_> = globs
        .filter_map(|glob| Some(GlobBuilder::new(glob).literal_separator(true).build().ok()?.compile_matcher()))
        .collect();
    strays.retain(|file| !matchers.iter().any(|matcher| matcher.is_match(&file.path)));
    strays.iter().map(|file| file.left_out("it is in another language, and has no kind's ids")).collect()
}
