//! An old id must lead a saved game to just one entry.

use std::collections::HashMap;

use dossier_content::{Diagnostic, Project};
use dossier_schema::{Address, Code, Pack, Path};

pub(crate) fn check_aliases(project: &Project, pack: &Pack) -> Vec<Diagnostic> {
    let mut holders = HashMap::new();
    let mut diagnostics = Vec::new();
    for (address, aliases) in pack.aliases() {
        let Some(entry) = project.entry(address) else { continue };
        for (index, alias) in aliases.iter().enumerate() {
            let old = Address::new(&entry.address.kind, alias);
            let other = match project.entry(&old) {
                Some(owner) => Some(owner),
                None => holders.insert(old, entry),
            };
            let Some(other) = other else { continue };
            let path = Path::of("aliases").index(index);
            let place = entry.find(&path).head();
            let other_place = other.find(&other.id_path()).head();
            let message = format!("`{alias}` already stands for `{}`", other.address);
            let help = "remove this alias, or rename the other entry";
            let diagnostic = Diagnostic { path, ..Diagnostic::new(Code::DuplicateId, place, message, help) };
            diagnostics.push(diagnostic.about(&entry.address).also_at(other_place, "the other entry"));
        }
    }
    diagnostics
}
