//! Entries that take the fields that they lack from another, as a reprint does.

use std::sync::Arc;

use dossier_schema::{Code, Kind, Path};

use crate::source::Entries;
use crate::{Diagnostic, SourceEntry};

/// The longest chain of them.
const DEEPEST: usize = 16;

/// The field of a kind that names the entry to inherit from.
pub(crate) fn inheriting_field(kind: &Kind) -> Option<&str> {
    kind.custom.as_ref()?.declaration.inherits.as_deref()
}

/// The entry with its base, which has its own in turn. `None` if the chain does not end.
fn linked(entries: &Entries, entry: &Arc<SourceEntry>, field: &str, depth: usize) -> Option<Arc<SourceEntry>> {
    // An id that names nothing is reported as any other reference is.
    let Some(base) = entry.text_of(field).and_then(|id| entries.get(id)) else { return Some(Arc::clone(entry)) };
    if depth == DEEPEST {
        return None;
    }
    let base = Some(linked(entries, base, field, depth + 1)?);
    Some(Arc::new(SourceEntry { base, ..SourceEntry::clone(entry) }))
}

/// Gives each entry its base, and returns the faults.
pub(crate) fn link_bases(entries: &mut Entries, field: &str) -> Vec<Diagnostic> {
    let unlinked = Arc::clone(entries);
    let mut diagnostics = Vec::new();
    for entry in Arc::make_mut(entries).values_mut() {
        match linked(&unlinked, entry, field, 0) {
            Some(with_base) => *entry = with_base,
            None => {
                let place = entry.find(&Path::of(field)).head();
                let message = format!("what this inherits from goes in a circle, or more than {DEEPEST} deep");
                let help = "name the entry that has the fields itself";
                diagnostics.push(Diagnostic::new(Code::InvalidValue, place, message, help).about(&entry.address));
            }
        }
    }
    diagnostics
}
