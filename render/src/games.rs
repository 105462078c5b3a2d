//! The list of games: the one place outside their own modules where this crate names them.

use dossier_schema::{Address, AnyEntry, Pack, Ruleset};

use crate::{Face, expedition};

/// What an entry's rules say, written from its effects. `None` for a kind with no rules.
pub fn generated_text(pack: &Pack, entry: &dyn AnyEntry) -> Option<String> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::generated_text(pack, entry),
    }
}

/// An entry laid out as a card. `None` for a kind with no face.
pub fn face(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Option<Face> {
    let generated = generated_text(pack, entry)?;
    let plain = Face::plain(pack, kind, &entry.to_value(), generated);
    match pack.manifest.ruleset {
        Ruleset::Expedition => Some(expedition::dress(pack, entry, plain)),
    }
}

/// The forms that an entry takes when upgraded, in order. `None` if its kind has no upgrades.
pub fn upgrades(pack: &Pack, entry: &dyn AnyEntry) -> Option<Vec<Box<dyn AnyEntry>>> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::upgrades(pack, entry),
    }
}

/// The face after `tier` upgrades, with the numbers that differ from the base marked.
pub fn upgraded_face(pack: &Pack, kind: &str, entry: &dyn AnyEntry, tier: usize) -> Option<Face> {
    let base = face(pack, kind, entry)?;
    let Some(index) = tier.checked_sub(1) else { return Some(base) };
    Some(Face { base: Some(Box::new(base)), ..face(pack, kind, upgrades(pack, entry)?.get(index)?.as_ref())? })
}

/// Each card of a deck, with its upgrade tier and how many copies. `None` if there is no such deck.
pub fn deck_contents(pack: &Pack, deck: &str) -> Option<Vec<(Address, usize, usize)>> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => expedition::deck_contents(pack, deck),
    }
}
