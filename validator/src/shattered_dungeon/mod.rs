//! Shattered Dungeon's own checks.

mod cards;
mod decks;
mod runs;

use dossier_schema::shattered_dungeon::{Card, Dungeon, Equipment, Member, Room, Settings};
use dossier_schema::{AnyEntry, Entry, Pack};
use serde_json::Value;

use crate::finding::Finding;
use crate::lints::Lints;
use crate::playable;
use crate::survey::{Findings, Survey, each};

pub(crate) struct ShatteredDungeon;

impl Lints for ShatteredDungeon {
    fn context_kinds(&self) -> &'static [&'static str] {
        // These lend their names and numbers to other entries' faces.
        &[Card::KIND, Equipment::KIND, Member::KIND, "decks", Room::KIND]
    }

    fn check_entry(
        &self,
        _pack: &Pack,
        entry: &dyn AnyEntry,
        _check_variant: &dyn Fn(Value) -> Vec<Finding>,
    ) -> Vec<Finding> {
        if let Some(card) = entry.downcast::<Card>() {
            cards::check_alone(card)
        } else if let Some(piece) = entry.downcast::<Equipment>() {
            cards::check_equipment(piece)
        } else if let Some(dungeon) = entry.downcast::<Dungeon>() {
            runs::check_routes(dungeon)
        } else if let Some(settings) = entry.downcast::<Settings>() {
            runs::check_tiers(settings)
        } else {
            Vec::new()
        }
    }

    fn check_pack(&self, survey: &Survey<'_>) -> Findings {
        let pack = survey.pack;
        [
            cards::check_descriptions(pack),
            each(pack, |card| cards::check_morph(pack, card)),
            each(pack, |deck| decks::check_deck(pack, deck)),
            each(pack, |room| decks::check_room(pack, room)),
            each(pack, |member| decks::check_member(pack, member)),
            each(pack, |visitor| decks::check_visitor(pack, visitor)),
            playable::unused(
                survey,
                |card: &Card| card.generic || card.morph.is_some(),
                "put it in a deck, or make it `generic`",
            ),
            playable::check(survey),
        ]
        .concat()
    }
}
