//! Forward's own checks.

use dossier_schema::forward::{Card, CardType, Effect, Hero, Location};
use dossier_schema::{AnyEntry, Code, Entry, Pack, Path, with_article, word_for};
use serde_json::Value;

use crate::finding::{Finding, Mark};
use crate::games::Lints;
use crate::playable;
use crate::survey::{Findings, Survey, each};

pub(crate) struct Forward;

/// Each field that only some types use must be set on those that need it, and on no others.
fn check_card(card: &Card) -> Vec<Finding> {
    use CardType::{Beast, Equipment, Hollow, Pit, Terror};
    let fields: [(&str, bool, &[CardType], bool); 5] = [
        ("hp", card.hp.is_some(), &[Beast, Hollow], true),
        ("challenge", card.challenge.is_some(), &[Pit], true),
        ("choices", !card.choices.is_empty(), &[Terror], true),
        ("faces", !card.faces.is_empty(), &[Equipment], false),
        ("unlocks_lux", card.unlocks_lux, &[Equipment], false),
    ];
    let sort = with_article(&format!("{} card", word_for(&card.card_type)));
    let fault = |(key, is_set, users, is_needed): (&str, bool, &[CardType], bool)| match (
        is_set,
        users.contains(&card.card_type),
    ) {
        (false, true) if is_needed => Some(Finding::new(
            Code::MissingKey,
            Path::of("type"),
            format!("{sort} needs `{key}`"),
            "add it, or change the type",
        )),
        (true, false) => Some(
            Finding::new(
                Code::ConflictingKeys,
                Path::of(key),
                format!("{sort} does not use `{key}`"),
                "take it out, or change the type",
            )
            .marking(Mark::Key),
        ),
        _ => None,
    };
    fields.into_iter().filter_map(fault).collect()
}

fn check_location(pack: &Pack, location: &Location) -> Option<Finding> {
    let cards: Vec<&Card> =
        location.cards.iter().filter(|(_, copies)| **copies > 0).map(|(id, _)| pack.get(id)).collect::<Option<_>>()?;
    let gives_lux = cards
        .iter()
        .flat_map(|card| card.effects.iter().chain(&card.choices))
        .any(|effect| matches!(effect, Effect::GainLux(_)));
    let is_locked = cards.iter().all(|card| !card.unlocks_lux) && pack.all::<Hero>().all(|hero| !hero.lux_is_free);
    let finding = |code, message, help| Finding::new(code, Path::of("cards"), message, help).marking(Mark::Key);
    match cards.is_empty() {
        true => Some(finding(Code::DeckSize, "this location has no cards", "add some")),
        false => (gives_lux && is_locked).then(|| {
            finding(
                Code::UnusableLux,
                "this location gives Lux, and nothing in it unlocks Lux",
                "add equipment with `unlocks_lux`",
            )
        }),
    }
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
            playable::check(pack),
        ]
        .concat()
    }
}
