mod editing;
mod layering;
mod restructuring;
mod saving;

use dossier_schema::Address;
use serde_json::Value;

use crate::{Change, Edit, EditError, Origin, Project};

const MANIFEST: &str = "format: 1\nid: test\nname: Test\nversion: 0.1.0\nruleset: expedition\n";

/// A pack of these files, over the built-in pack if `layered`.
fn project(layered: bool, files: &[(&str, &str)]) -> Project {
    let manifest = format!("{MANIFEST}{}", if layered { "extends: [expedition]\n" } else { "" });
    Project::open(Origin::memory([("pack.yaml", manifest.as_str())].into_iter().chain(files.iter().copied()))).unwrap()
}

fn change(project: &Project, address: &str, change: Change) -> Result<Project, EditError> {
    let (entry, path) = Address::split(address).unwrap();
    project.apply(&Edit::Value { entry: Some(entry), path, change })
}

fn value_at(project: &Project, address: &str) -> Value {
    let (entry, path) = Address::split(address).unwrap();
    let value = project.entry(&entry).unwrap().value(project.model());
    project.model().shape(&entry.kind).get(&value, &path).cloned().unwrap_or_default()
}

fn text_of<'p>(project: &'p Project, file: &str) -> &'p str {
    project.own().file(file).unwrap().text()
}
