//! Packs for tests to play.

use dossier_content::{Origin, Project};
use dossier_schema::{Address, Pack};

/// A built-in pack, with these files layered on top.
pub(crate) fn pack(parent: &str, files: &[(&str, &str)]) -> Pack {
    let ruleset = if parent == "deckbuilder" { "expedition" } else { parent.trim_end_matches("_veterans") };
    let manifest =
        format!("{{format: 1, id: test, name: Test, version: '1', ruleset: {ruleset}, extends: [{parent}]}}");
    with_manifest(&manifest, files)
}

/// A pack of Expedition's rules that has only these files.
pub(crate) fn alone(files: &[(&str, &str)]) -> Pack {
    with_manifest("{format: 1, id: test, name: Test, version: '1', ruleset: expedition}", files)
}

fn with_manifest(manifest: &str, files: &[(&str, &str)]) -> Pack {
    let all_files = [("pack.yaml", manifest)].into_iter().chain(files.iter().copied());
    let project = Project::open(Origin::memory(all_files)).unwrap();

    let mut pack = Pack::new(project.manifest().clone(), project.model().clone());
    for entry in project.entries() {
        let Address { kind, id } = &entry.address;
        let parsed = project.model().parse(kind, entry.value(project.model())).unwrap();
        pack.insert(kind, id, Some(parsed));
    }
    pack
}
