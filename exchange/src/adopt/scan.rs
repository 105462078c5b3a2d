//! Finds a folder's data files and schemas, and reads them.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use dossier_content::File;
use rayon::prelude::*;
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use super::{AdoptError, LeftOut, Object, as_id, is_share};
use crate::read_file;

const MOST_FILES: usize = 200_000;
const MOST_BYTES: u64 = 512 << 20;
const EXTENSIONS: [&str; 5] = ["json", "yaml", "yml", "csv", "tsv"];
/// Folders of programs and what they build.
const TOOL_FOLDERS: [&str; 10] =
    ["node_modules", "vendor", "target", "build", "dist", "test", "tests", "__tests__", "coverage", "__MACOSX"];
/// Files of programs, by their names up to the first dot.
const TOOL_FILES: [&str; 15] = [
    "package",
    "package-lock",
    "tsconfig",
    "jsconfig",
    "composer",
    "manifest",
    "pnpm-lock",
    "docker-compose",
    "mkdocs",
    "_config",
    "conf",
    "config",
    "renovate",
    "deno",
    "bower",
];

pub(super) struct DataFile {
    pub path: String,
    /// Its one document, or a list of them. Null if it does not read.
    pub root: Value,
    /// A table's headings.
    pub columns: Vec<String>,
    pub fault: Option<String>,
}

impl DataFile {
    pub(super) fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub(super) fn stem(&self) -> &str {
        stem_of(&self.path)
    }

    pub(super) fn extension(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    pub(super) fn is_table(&self) -> bool {
        !self.columns.is_empty()
    }

    /// The items of its list, if it is one.
    fn rows(&self) -> impl Iterator<Item = &Object> {
        self.root.as_array().into_iter().flatten().filter_map(Value::as_object)
    }

    pub(super) fn left_out(&self, reason: &str) -> LeftOut {
        LeftOut { path: self.path.clone(), reason: self.fault.clone().unwrap_or_else(|| reason.to_owned()) }
    }
}

/// A file's name without its folder or its extension.
pub(super) fn stem_of(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) struct Scan {
    pub files: Vec<DataFile>,
    pub schemas: Vec<DataFile>,
    pub left_out: Vec<LeftOut>,
}

fn is_wanted(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_for_tools = if entry.file_type().is_dir() {
        TOOL_FOLDERS.contains(&&*name)
    } else {
        TOOL_FILES.contains(&name.split('.').next().unwrap_or_default())
    };
    entry.depth() == 0 || !(is_for_tools || name.starts_with(['.', '#', '~']))
}

fn data_paths(folder: &Path, left_out: &mut Vec<LeftOut>) -> Result<Vec<String>, AdoptError> {
    let too_large = |limit: String| AdoptError::TooLarge(folder.display().to_string(), limit);
    let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
    let mut paths = Vec::new();
    let mut bytes = 0;
    for (count, entry) in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted).enumerate() {
        if count == MOST_FILES {
            return Err(too_large(format!("{MOST_FILES} files")));
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                left_out.extend(
                    error.path().map(|path| LeftOut { path: inside(path), reason: "it cannot be read".into() }),
                );
                continue;
            }
        };
        let extension = entry.path().extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !entry.file_type().is_file() || !EXTENSIONS.contains(&extension.as_str()) {
            continue;
        }
        bytes += entry.metadata().map_or(0, |metadata| metadata.len());
        if bytes > MOST_BYTES {
            return Err(too_large(format!("{} MiB of data", MOST_BYTES >> 20)));
        }
        paths.push(inside(entry.path()));
    }
    Ok(paths)
}

fn read(folder: &Path, path: String) -> DataFile {
    let file = File::loose(&path, read_file(&folder.join(&path)).map_err(std::io::Error::other));
    let (root, fault) = match file.data() {
        Ok(mut documents) if documents.len() == 1 => (documents.remove(0), None),
        Ok(documents) => (Value::Array(documents), None),
        Err(fault) => (Value::Null, Some(fault)),
    };
    DataFile { path, root, columns: file.columns(), fault }
}

fn is_schema(file: &DataFile) -> bool {
    let root = &file.root;
    let names_a_draft = root["$schema"].as_str().is_some_and(|draft| draft.contains("json-schema.org"));
    let has_keywords =
        ["properties", "items", "definitions", "$defs", "oneOf", "allOf"].iter().any(|key| root.get(key).is_some());
    let has_a_type = matches!(root["type"].as_str(), Some("object" | "array"));
    names_a_draft || has_keywords && (has_a_type || file.path.to_lowercase().contains("schema"))
}

/// Whether a JSON or YAML file has what a table's first column has.
fn is_made_from(file: &DataFile, table: &DataFile) -> bool {
    let values: HashSet<String> = file.rows().flat_map(Object::values).filter_map(as_id).collect();
    let firsts: Vec<String> = table.rows().filter_map(|row| as_id(row.get(&table.columns[0])?)).collect();
    is_share(firsts.iter().filter(|first| values.contains(*first)).count(), firsts.len(), 80)
}

/// A database that is kept in tables often has them as JSON too, which a script writes. An edit there would be lost.
fn drop_copies(files: &mut Vec<DataFile>, left_out: &mut Vec<LeftOut>) {
    let mut tables: HashMap<&str, Vec<&DataFile>> = HashMap::new();
    for table in files.iter().filter(|file| file.is_table()) {
        tables.entry(table.stem()).or_default().push(table);
    }
    let mut copies = HashSet::new();
    for folder in files.chunk_by(|a, b| a.folder() == b.folder()) {
        let is_copy = |file: &&DataFile| {
            let mut namesakes = tables.get(file.stem()).into_iter().flatten();
            !file.is_table() && namesakes.any(|table| is_made_from(file, table))
        };
        let found: Vec<&DataFile> = folder.iter().filter(is_copy).collect();
        let reason = "it looks made from the tables, which stay the source".to_owned();
        let is_all_made = is_share(found.len(), folder.len(), 50) && folder.iter().all(|file| !file.is_table());
        if is_all_made && !folder[0].folder().is_empty() {
            left_out.push(LeftOut { path: folder[0].folder().to_owned(), reason });
            copies.extend(folder.iter().map(|file| file.path.clone()));
        } else {
            left_out.extend(found.iter().map(|file| file.left_out(&reason)));
            copies.extend(found.iter().map(|file| file.path.clone()));
        }
    }
    files.retain(|file| !copies.contains(&file.path));
}

pub(super) fn scan(folder: &Path) -> Result<Scan, AdoptError> {
    let mut left_out = Vec::new();
    let paths = data_paths(folder, &mut left_out)?;
    let (schemas, mut files): (Vec<_>, Vec<_>) =
        paths.into_par_iter().map(|path| read(folder, path)).partition(is_schema);
    files.sort_by(|a, b| (a.folder(), &a.path).cmp(&(b.folder(), &b.path)));
    drop_copies(&mut files, &mut left_out);
    Ok(Scan { files, schemas, left_out })
}
