//! Forward's own checks.

use dossier_schema::forward::{Card, CardType, Effect, Hero, Location};
use dossier_schema::{AnyEntry, Code, Entry, Pack, Path, with_article, word_for};
use serde_json::Value;

use crate::finding::{Finding, Mark};
use crate::lints::Lints;
use crate::playable;
use crate::survey::{Findings, Survey, each};

pub(crate) struct Forward;

/// A field that only some types of card use.
struct TypedField {
    key: &'static str,
    is_set: bool,
    used_by: &'static [CardType],
    /// Whether those types must have it.
    is_needed: bool,
}

/// Each field that only some types use must be set on those that need it, and on no others.
fn check_card(card: &Card) -> Vec<Finding> {
    use CardType::{Beast, Equipment, Hollow, Pit, Terror};
    let fields = [
        TypedField { key: "hp", is_set: card.hp.is_some(), used_by: &[Beast, Hollow], is_needed: true },
        TypedField { key: "challenge", is_set: card.challenge.is_some(), used_by: &[Pit], is_needed: true },
        TypedField { key: "choices", is_set: !card.choices.is_empty(), used_by: &[Terror], is_needed: true },
        TypedField { key: "faces", is_set: !card.faces.is_empty(), used_by: &[Equipment], is_needed: false },
        TypedField { key: "unlocks_lux", is_set: card.unlocks_lux, used_by: &[Equipment], is_needed: false },
    ];
    let sort = with_article(&format!("{} card", word_for(&card.card_type)));
    let mut findings = Vec::new();
    for TypedField { key, is_set, used_by, is_needed } in fields {
        let is_used = used_by.contains(&card.card_type);
        if is_used && is_needed && !is_set {
            let message = format!("{sort} needs `{key}`");
            findings.push(Finding::new(Code::MissingKey, Path::of("type"), message, "add it, or change the type"));
        } else if is_set && !is_used {
            let message = format!("{sort} does not use `{key}`");
            let help = "take it out, or change the type";
            findings.push(Finding::new(Code::ConflictingKeys, Path::of(key), message, help).marking(Mark::Key));
        }
    }
    findings
}

fn check_location(pack: &Pack, location: &Location) -> Option<Finding> {
    let finding = |code, message, help| Finding::new(code, Path::of("cards"), message, help).marking(Mark::Key);
    let present = location.cards.iter().filter(|(_, copies)| **copies > 0);
    let cards: Vec<&Card> = present.map(|(id, _)| pack.get(id)).collect::<Option<_>>()?;
    if cards.is_empty() {
        return Some(finding(Code::DeckSize, "this location has no cards", "add some"));
    }
    let mut effects = cards.iter().flat_map(|card| card.effects.iter().chain(&card.choices));
    let gives_lux = effects.any(|effect| matches!(effect, Effect::GainLux(_)));
    let is_locked = cards.iter().all(|card| !card.unlocks_lux) && pack.all::<Hero>().all(|hero| !hero.lux_is_free);
    if gives_lux && is_locked {
        let message = "this location gives Lux, and nothing in it unlocks Lux";
        return Some(finding(Code::UnusableLux, message, "add equipment with `unlocks_lux`"));
    }
    None
}

impl Lints for Forward {
    fn context_kinds(&self) -> &'static [&'static str] {
        &[Card::KIND]
    }

    fn check_entry(
        &self,
        _pack: &Pack,
        entry: &dyn AnyEntry,
        _check_variant: &dyn Fn(Value) -> Vec<Finding>,
    ) -> Vec<Finding> {
        entry.downcast().map(check_card).unwrap_or_default()
    }

    fn check_pack(&self, survey: &Survey<'_>) -> Findings {
        let pack = survey.pack;
        [
            each(pack, |location| check_location(pack, location)),
            playable::unused::<Card>(survey, |_| false, "put it in a location"),
            playable::check(survey),
        ]
        .concat()
    }
}
