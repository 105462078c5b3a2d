//! Which faces to draw, and how many of each.

use dossier_content::mentions;
use dossier_render::language::Translation;
use dossier_render::{Face, deck_contents, field_values, has_faces, upgraded_face};
use dossier_schema::{Address, Pack, did_you_mean, list_of};
use rayon::prelude::*;
use serde_json::Value;

use crate::ExportError;

/// A count above this is surely a field that means something else.
const MOST_COPIES: usize = 1000;

/// Which faces to draw. With nothing set, it is every entry that has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Each an `id` or a `kind.id`, with a `+` for each upgrade. A bare id means the card, if there is one.
    pub entries: Vec<String>,
    pub kinds: Vec<String>,
    /// A deck, whose counts the sheets then follow.
    pub deck: Option<String>,
    /// A field that gives each entry's count. One that lacks it has one copy.
    pub copies: Option<String>,
    /// Whether each upgrade gets a face too.
    pub upgrades: bool,
}

/// One face, and how many of it a sheet holds.
#[derive(Clone, Debug)]
pub struct Picked {
    pub face: Face,
    pub tier: usize,
    pub copies: usize,
}

/// An entry that a selection asks for. It may turn out to have no face.
struct Wanted {
    address: Address,
    tier: usize,
    copies: usize,
}

impl Selection {
    pub fn pick(&self, pack: &Pack, translation: Option<&Translation>) -> Result<Vec<Picked>, ExportError> {
        let mut wanted = self.wanted(pack)?;
        if let Some(field) = &self.copies {
            count_by(pack, field, &mut wanted)?;
        }
        if let Some(Wanted { address, copies, .. }) = wanted.iter().find(|wanted| wanted.copies > MOST_COPIES) {
            let message =
                format!("`{address}` would have {copies} copies, and the most is {MOST_COPIES}; check its count");
            return Err(ExportError::Choice(message));
        }
        let picked: Vec<Picked> =
            wanted.par_iter().flat_map_iter(|wanted| self.faces_of(pack, translation, wanted)).collect();
        if picked.is_empty() {
            return Err(ExportError::Choice(
                "nothing there has a face to draw; name a card, or a kind such as `cards`".into(),
            ));
        }
        Ok(picked)
    }

    fn wanted(&self, pack: &Pack) -> Result<Vec<Wanted>, ExportError> {
        let mut wanted = Vec::new();
        for text in &self.entries {
            wanted.push(named(pack, text)?);
        }
        if let Some(deck) = &self.deck {
            wanted.extend(in_deck(pack, deck)?);
        }
        let all_kinds = || pack.model().kinds().iter().map(|kind| &kind.name);
        if let Some(unknown) = self.kinds.iter().find(|kind| pack.model().kind(kind).is_none()) {
            let hint = did_you_mean(unknown, all_kinds());
            return Err(ExportError::Choice(format!("there is no kind `{unknown}`; {hint}")));
        }
        let wants_all = self.entries.is_empty() && self.kinds.is_empty() && self.deck.is_none();
        for kind in all_kinds().filter(|kind| wants_all || self.kinds.contains(kind)) {
            for (id, _) in pack.entries(kind) {
                wanted.push(Wanted { address: Address::new(kind, id), tier: 0, copies: 1 });
            }
        }
        Ok(wanted)
    }

    /// The face at the wanted tier, and with `upgrades` those at each tier after it.
    fn faces_of(&self, pack: &Pack, translation: Option<&Translation>, wanted: &Wanted) -> Vec<Picked> {
        let Address { kind, id, .. } = &wanted.address;
        let Some(entry) = pack.entry(kind, id) else { return Vec::new() };
        let last_tier = if self.upgrades { usize::MAX } else { wanted.tier };
        let mut faces = Vec::new();
        for tier in wanted.tier..=last_tier {
            let face = match translation {
                Some(translation) => translation.face(pack, kind, entry, tier),
                None => upgraded_face(pack, kind, entry, tier),
            };
            let Some(face) = face else { break };
            faces.push(Picked { face, tier, copies: wanted.copies });
        }
        faces
    }
}

fn count_by(pack: &Pack, field: &str, wanted: &mut [Wanted]) -> Result<(), ExportError> {
    let mut is_known = false;
    for Wanted { address, copies, .. } in wanted.iter_mut() {
        let Some(entry) = pack.entry(&address.kind, &address.id) else { continue };
        let Some(count) = field_values(pack, &address.kind, &entry.to_value(), field).pop() else { continue };
        let Ok(count) = count.parse::<usize>() else {
            return Err(ExportError::Choice(format!(
                "`{field}` of `{address}` is `{count}`; a count is a whole number"
            )));
        };
        *copies = count.saturating_mul(*copies);
        is_known = true;
    }
    if !is_known {
        let first = wanted.first().map_or("", |wanted| &wanted.address.kind);
        let hint = did_you_mean(field, pack.model().shape(first).fields().map(|field| field.key));
        return Err(ExportError::Choice(format!("none of those entries has a field `{field}`; {hint}")));
    }
    Ok(())
}

/// The cards that an entry of a custom kind names: once each time, or as often as a number beside the id says.
fn named_by(pack: &Pack, kind: &str, deck: &Value) -> Vec<Wanted> {
    let mut wanted: Vec<Wanted> = Vec::new();
    for mention in mentions(pack, kind, deck) {
        let record =
            mention.path.split_last().and_then(|(parent, _)| parent.find(deck)).filter(|_| mention.path.len() > 1);
        let beside = ["count", "copies", "quantity", "qty", "amount"].into_iter().find_map(|key| record?.get(key));
        let count = if mention.in_key { mention.path.find(deck) } else { beside };
        let copies = count.and_then(Value::as_u64).unwrap_or(1) as usize;
        match wanted.iter_mut().find(|known| known.address == mention.target) {
            Some(known) => known.copies = known.copies.saturating_add(copies),
            None if has_faces(pack, &mention.target.kind) => {
                wanted.push(Wanted { address: mention.target, tier: 0, copies });
            }
            None => {}
        }
    }
    wanted
}

/// What can be printed as a deck: the game's decks, and each entry with no face of its own that names several cards.
pub fn decks_of(pack: &Pack) -> Vec<Address> {
    let mut decks = Vec::new();
    for kind in pack.model().kinds() {
        let may_be_decks = kind.custom.is_some() && !has_faces(pack, &kind.name);
        for (id, entry) in pack.entries(&kind.name) {
            let is_the_games = kind.name == "decks" && kind.custom.is_none() && deck_contents(pack, id).is_some();
            if is_the_games || may_be_decks && named_by(pack, &kind.name, &entry.to_value()).len() > 1 {
                decks.push(Address::new(&kind.name, id));
            }
        }
    }
    // A list of banned cards names cards too, and is less likely to be meant.
    decks.sort_by_key(|deck| !deck.kind.contains("deck"));
    decks
}

fn in_deck(pack: &Pack, deck: &str) -> Result<Vec<Wanted>, ExportError> {
    let address = full_address(pack, deck);
    let id = address.as_ref().map_or(deck, |address| &address.id);
    let is_meant = |kind: &str| address.as_ref().is_none_or(|address| address.kind == kind);
    if let Some(contents) = deck_contents(pack, id).filter(|_| is_meant("decks")) {
        return Ok(contents.into_iter().map(|(address, tier, copies)| Wanted { address, tier, copies }).collect());
    }
    for kind in pack.model().custom_kinds().filter(|kind| is_meant(&kind.name)) {
        let wanted = pack.entry(&kind.name, id).map(|entry| named_by(pack, &kind.name, &entry.to_value()));
        if let Some(wanted) = wanted.filter(|wanted| !wanted.is_empty()) {
            return Ok(wanted);
        }
    }
    let hint = did_you_mean(id, decks_of(pack).iter().map(|deck| &deck.id));
    Err(ExportError::Choice(format!("there is no deck `{deck}`; {hint}")))
}

/// `text` as a `kind.id`, if it is one of a kind that the pack has.
fn full_address(pack: &Pack, text: &str) -> Option<Address> {
    let (address, path) = Address::split(text).ok()?;
    let is_an_entry = path.is_empty() && pack.model().kind(&address.kind).is_some();
    is_an_entry.then_some(address)
}

/// Reads one of [`Selection::entries`].
fn named(pack: &Pack, text: &str) -> Result<Wanted, ExportError> {
    let bare = text.trim_end_matches('+');
    let tier = text.len() - bare.len();
    let address = full_address(pack, bare);
    let named_kind = address.as_ref().map(|address| address.kind.as_str());
    let id = address.as_ref().map_or(bare, |address| address.id.as_str());
    let has_face = |kind: &&str| {
        named_kind.is_none_or(|named_kind| named_kind == *kind)
            && pack.entry(kind, id).is_some_and(|entry| upgraded_face(pack, kind, entry, tier).is_some())
    };
    let kinds: Vec<&str> = pack.model().kinds().iter().map(|kind| kind.name.as_str()).filter(has_face).collect();
    let why = match kinds.as_slice() {
        [kind] | [kind @ "cards", ..] => return Ok(Wanted { address: Address::new(kind, id), tier, copies: 1 }),
        [] if tier > 0 => format!("there is no face for `{text}`; check the id, or use fewer `+`"),
        [] => {
            let hint = did_you_mean(id, pack.ids(named_kind.unwrap_or("cards")));
            format!("there is no face for `{text}`; {hint}")
        }
        several => {
            let choices: Vec<String> = several.iter().map(|kind| format!("`{kind}.{id}`")).collect();
            format!("`{id}` is ambiguous; write {}", list_of(&choices, "or"))
        }
    };
    Err(ExportError::Choice(why))
}
