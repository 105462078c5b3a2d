//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::{AnyEntry, Pack, Ruleset};

use crate::{Face, expedition};

/// What an entry's rules say, written from its effects. `None` for a kind with no rules.
pub fn generated_text(pack: &Pack, entry: &dyn AnyEntry) -> Option<String> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::generated_text(pack, entry),
    }
}

/// An entry laid out as a card. `None` for a kind with no face.
pub fn face(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Option<Face> {
    let value = entry.to_value();
    let plain = Face::plain(pack, &value, crate::rules_text(pack, kind, entry)?);
    match pack.manifest.ruleset {
        Ruleset::Expedition => Some(expedition::dress(pack, kind, entry, plain)),
    }
}
