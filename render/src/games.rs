//! The list of games: the one place outside their own modules where this crate names them.

use std::sync::Arc;

use dossier_schema::{Address, AnyEntry, Entry, FaceTemplate, Pack, Phrase, Ruleset};
use serde_json::Value;

use crate::fields::is_asked_for;
use crate::generated::Rules;
use crate::presentation::Presentation;
use crate::{Face, cardshark, custom, expedition, forward, shattered_dungeon};

struct NoGame;

impl Presentation for NoGame {}

fn presentation(pack: &Pack) -> &'static dyn Presentation {
    match pack.manifest.ruleset {
        Ruleset::Expedition => &expedition::Expedition,
        Ruleset::Forward => &forward::Forward,
        Ruleset::Cardshark => &cardshark::Cardshark,
        Ruleset::ShatteredDungeon => &shattered_dungeon::ShatteredDungeon,
        Ruleset::Custom => &NoGame,
    }
}

/// What an entry's rules say, written from its effects. `None` for a kind with no rules.
pub(crate) fn generated_rules(pack: &Pack, entry: &dyn AnyEntry) -> Option<Rules> {
    presentation(pack).generated_rules(pack, entry)
}

/// What an entry's rules say in English, whatever its `text`. `None` for a kind with no rules.
pub fn generated_text(pack: &Pack, entry: &dyn AnyEntry) -> Option<String> {
    Some(generated_rules(pack, entry)?.to_string())
}

/// An entry laid out as a card. `None` for a kind with no face.
pub fn face(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Option<Face> {
    if let Some(kind) = pack.model().kind(kind).and_then(|kind| kind.custom.as_ref()) {
        let value = entry.to_value();
        return Some(custom::face(pack, kind, &value)?.in_the_packs_look(pack, &value));
    }
    let generated = generated_text(pack, entry).or_else(|| is_asked_for(pack, kind).then(String::new))?;
    let value = entry.to_value();
    Some(dressed(pack, entry, Face::plain(pack, kind, &value, generated)).in_the_packs_look(pack, &value))
}

fn dressed(pack: &Pack, entry: &dyn AnyEntry, face: Face) -> Face {
    let mut face = presentation(pack).dress(pack, entry, face);
    if face.color.is_empty() {
        face.color = face.type_line.text.split(' ').next().unwrap_or_default().to_owned();
    }
    face
}

/// The start of a face that is only to be measured. It spares [`face`]'s cost of writing the entry out again.
#[derive(Debug)]
pub struct Sketch(Face);

impl Sketch {
    /// `None` if this entry, as it is written, needs [`face`].
    pub fn of(pack: &Pack, kind: &str, written: &Value) -> Option<Self> {
        let is_plain = pack.model().kind(kind)?.custom.is_none() && dossier_schema::field(written, "text").is_null();
        let has_templates = pack.ids(FaceTemplate::KIND).next().is_some();
        (is_plain && !has_templates).then(|| Self(Face::headed(pack, kind, written)))
    }

    /// The face without its footer. `None` for a kind with no face.
    pub fn finish(self, pack: &Pack, entry: &dyn AnyEntry) -> Option<Face> {
        Some(presentation(pack).dress(pack, entry, Face { rules: generated_text(pack, entry)?, ..self.0 }))
    }
}

pub fn has_faces(pack: &Pack, kind: &str) -> bool {
    pack.entries(kind).next().is_some_and(|(_, entry)| face(pack, kind, entry).is_some())
}

/// The forms that an entry takes when upgraded, in order. `None` if its kind has no upgrades.
pub fn upgrades(pack: &Pack, entry: &dyn AnyEntry) -> Option<Vec<Arc<dyn AnyEntry>>> {
    presentation(pack).upgrades(pack, entry)
}

/// The face after `tier` upgrades, with the numbers that differ from the base marked.
pub fn upgraded_face(pack: &Pack, kind: &str, entry: &dyn AnyEntry, tier: usize) -> Option<Face> {
    let base = face(pack, kind, entry)?;
    let Some(index) = tier.checked_sub(1) else { return Some(base) };
    Some(Face { base: Some(Box::new(base)), ..face(pack, kind, upgrades(pack, entry)?.get(index)?.as_ref())? })
}

/// Each word that rules use and no entry is named, with what it means.
pub fn keywords(pack: &Pack) -> Vec<(Phrase, Phrase)> {
    presentation(pack).keywords(pack)
}

/// Each card of a deck, with its upgrade tier and how many copies. `None` if there is no such deck.
pub fn deck_contents(pack: &Pack, deck: &str) -> Option<Vec<(Address, usize, usize)>> {
    presentation(pack).deck_contents(pack, deck)
}
