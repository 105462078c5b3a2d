//! The files that give text editors completion and checks.

use std::collections::BTreeSet;
use std::path::Path;

use dossier_schema::MANIFEST_FILE;
use serde_json::{Map, Value, json};

use crate::{Project, SaveError, write_atomically};

const SETTINGS: &str = ".vscode/settings.json";

/// Writes the schemas, and the settings that make VS Code use them. Settings of the user's own stay.
pub(crate) fn write_support(root: &Path, project: &Project) -> Result<(), SaveError> {
    for (name, text) in project.model().schema_files() {
        let path = format!("schemas/{name}");
        if !project.own().is_schema_source(&path) {
            write_atomically(&root.join(path), text.as_bytes())?;
        }
    }
    let extensions = json!({ "recommendations": ["redhat.vscode-yaml"] });
    for (path, value) in [(SETTINGS, settings(root, project)), (".vscode/extensions.json", extensions)] {
        if !root.join(path).exists() {
            write_atomically(&root.join(path), format!("{value:#}\n").as_bytes())?;
        }
    }
    Ok(())
}

/// Brings the pack's `.vscode/settings.json` up to date with its folders, and says whether that changed it. Only what
/// points into `schemas/` is replaced, and a file with comments is left alone.
pub fn refresh_vscode_settings(project: &Project) -> Result<bool, SaveError> {
    let Some(root) = project.origin().folder() else { return Ok(false) };
    let Ok(bytes) = project.origin().read(SETTINGS) else { return Ok(false) };
    let Ok(stored) = serde_json::from_slice::<Value>(&bytes) else { return Ok(false) };
    if !stored["yaml.schemas"].is_object() {
        return Ok(false);
    }

    let fresh = settings(root, project);
    let mut refreshed = stored.clone();
    for (schema, globs) in fresh["yaml.schemas"].as_object().into_iter().flatten() {
        refreshed["yaml.schemas"][schema] = globs.clone();
    }
    let list = |settings: &Value| settings["json.schemas"].as_array().cloned().unwrap_or_default();
    let mut json_schemas = list(&stored);
    let is_ours = |url: &str| fresh["yaml.schemas"].get(url).is_some();
    json_schemas.retain(|item| !item["url"].as_str().is_some_and(is_ours));
    json_schemas.extend(list(&fresh));
    refreshed["json.schemas"] = json_schemas.into();

    if refreshed == stored {
        return Ok(false);
    }
    write_atomically(&root.join(SETTINGS), format!("{refreshed:#}\n").as_bytes())?;
    Ok(true)
}

fn settings(root: &Path, project: &Project) -> Value {
    let mut yaml = Map::from_iter([("./schemas/pack.schema.json".to_owned(), json!([format!("/{MANIFEST_FILE}")]))]);
    let mut json = Vec::new();
    let pack_folder = root.file_name().unwrap_or_default().to_string_lossy();
    for kind in project.model().kinds() {
        let schema = format!("./schemas/{}.schema.json", kind.name);
        json.push(json!({ "fileMatch": globs(project, &pack_folder, &kind.name, "json"), "url": schema }));
        yaml.insert(schema, json!(globs(project, &pack_folder, &kind.name, "{yaml,yml}")));
    }
    json!({ "yaml.schemas": yaml, "json.schemas": json })
}

/// The editors match a glob anywhere in a file's whole path. `/cards/**` would take in `scenarios/cards/`, and all of a
/// pack that is kept under some folder called `cards`. So only the glob that has the pack's own folder goes deep, and the
/// others name the folders that exist, which still holds in a clone under another name.
fn globs(project: &Project, pack_folder: &str, kind: &str, extension: &str) -> Vec<String> {
    let own = project.own();
    let not_the_manifest = format!("!/{MANIFEST_FILE}");
    // The kind's schema does not describe such a file, so it would show false errors.
    if own.declared.arrangements.contains_key(kind) {
        return vec![not_the_manifest];
    }
    let declared = own.declared.globs.iter().filter(|(owner, _)| owner == kind).map(|(_, glob)| glob.glob().glob());
    let mut globs: Vec<String> = declared.map(|glob| format!("/{glob}")).collect();
    if !globs.is_empty() {
        globs.retain(|glob| glob.ends_with(".json") == (extension == "json"));
        globs.push(not_the_manifest);
        return globs;
    }

    let mut own_folders = BTreeSet::from([kind.to_owned()]);
    let mut others = BTreeSet::new();
    if kind != "scenarios" && pack_folder != "scenarios" && project.model().kind("scenarios").is_some() {
        // Scenarios are usually sorted into folders by the kind that they test.
        others.insert(format!("scenarios/{kind}"));
    }
    for file in own.files() {
        let Some((folder, _)) = file.path().rsplit_once('/') else { continue };
        if own.kind_of(file.path()) == Some(kind) {
            own_folders.insert(literal(folder));
        } else if folder.ends_with(&format!("/{kind}")) {
            others.insert(literal(folder));
        }
    }
    globs.extend(own_folders.iter().map(|folder| format!("/{folder}/*.{extension}")));
    if pack_folder.contains(|c: char| c.is_ascii_alphanumeric()) {
        globs.push(format!("/{}/{kind}/**/*.{extension}", literal(pack_folder)));
    }
    globs.extend(others.iter().map(|folder| format!("!/{folder}/*")));
    globs.push(not_the_manifest);
    globs
}

/// A folder's path as a glob. Editors differ in how they spell odd characters in a path, so those match anything.
fn literal(path: &str) -> String {
    let mut glob = String::new();
    for letter in path.chars() {
        if letter.is_ascii_alphanumeric() || "/_-.".contains(letter) {
            glob.push(letter);
        } else if !glob.ends_with('*') {
            glob.push('*');
        }
    }
    glob
}
