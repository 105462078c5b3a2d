//! An old id must lead a saved game to just one entry.

use std::collections::HashMap;

use dossier_content::{Diagnostic, Project};
use dossier_schema::{Address, Code, Pack, Path};

pub(crate) fn check_aliases(project: &Project, pack: &Pack) -> Vec<Diagnostic> {
    let mut holders = HashMap::new();
    let mut diagnostics = Vec::new();
    for (entry, aliases) in
        pack.aliases().iter().filter_map(|(address, aliases)| Some((project.entry(address)?, aliases)))
    {
        for (index, alias) in aliases.iter().enumerate() {
            let old = Address::new(&entry.address.kind, alias);
            let Some(other) = project.entry(&old).or_else(|| holders.insert(old, entry)) else { continue };
            let place = entry.find(&Path::of("aliases").index(index)).head();
            let message = format!("`{alias}` already stands for `{}`", other.address);
            let diagnostic =
                Diagnostic::new(Code::DuplicateId, place, message, "remove this alias, or rename the other entry");
            let path = Path::of("aliases").index(index);
            diagnostics.push(
                Diagnostic { path, ..diagnostic }
                    .about(&entry.address)
                    .also_at(other.find(&other.id_path()).head(), "the other entry"),
            );
        }
    }
    diagnostics
}
