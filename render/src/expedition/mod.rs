//! Expedition's entries in words, and on cards.

mod cards;
mod conditions;
mod effects;
mod entries;
mod faces;
mod glossary;
mod grammar;
mod keywords;
mod modifiers;
mod quantities;
mod triggers;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use dossier_schema::expedition::{Event, Move, Resource, Status, resource_name};
use dossier_schema::{Address, AnyEntry, Pack, Phrase, sentence_case};
use indexmap::IndexMap;

use crate::Face;
use crate::generated::Rules;
use crate::presentation::Presentation;

use grammar::Person;
use quantities::Quantity;

/// How many templates one entry may write out, since each may use the next many times.
const TEMPLATE_BUDGET: u32 = 64;

pub(crate) struct Expedition;

impl Presentation for Expedition {
    fn generated_rules(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<Rules> {
        entries::generated_rules(pack, entry)
    }

    fn dress(&self, pack: &Pack, entry: &dyn AnyEntry, face: Face) -> Face {
        faces::dress(pack, entry, face)
    }

    fn upgrades(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<Vec<std::sync::Arc<dyn AnyEntry>>> {
        faces::upgrades(pack, entry)
    }

    fn keywords(&self, pack: &Pack) -> Vec<(Phrase, Phrase)> {
        glossary::keywords(pack)
    }

    fn deck_contents(&self, pack: &Pack, deck: &str) -> Option<Vec<(Address, usize, usize)>> {
        faces::deck_contents(pack, deck)
    }
}
/// Everything that wording depends on at one place in an entry.
#[derive(Clone)]
struct Writer<'p> {
    pack: &'p Pack,
    me: Person,
    target: Person,
    /// What the card in question is called.
    card: Person,
    /// Whether the rules are an enemy's, whose own enemies are the reader's units.
    is_hostile: bool,
    /// The moves of the enemy whose rules these are.
    moves: &'p [Move],
    /// Whether they were granted by an action, and so remember its target.
    is_granted: bool,
    /// The reminder of each keyword that has been written.
    reminders: Rc<RefCell<IndexMap<String, String>>>,
    /// What set off the trigger that is being written, which says what `event.amount` is.
    event: Option<Event>,
    /// A template's parameters, with what its caller passes.
    arguments: Vec<(String, Quantity)>,
    /// The templates being written out, so that a circle of them ends.
    templates: Vec<String>,
    templates_left: Rc<Cell<u32>>,
}

impl<'p> Writer<'p> {
    fn new(pack: &'p Pack, me: Person) -> Self {
        Self {
            pack,
            me,
            target: Person::TARGET,
            card: Person::THE_CARD,
            is_hostile: false,
            moves: &[],
            is_granted: false,
            reminders: Rc::default(),
            event: None,
            arguments: Vec::new(),
            templates: Vec::new(),
            templates_left: Rc::new(Cell::new(TEMPLATE_BUDGET)),
        }
    }

    fn aiming_at(&self, target: Person) -> Self {
        Self { target, ..self.clone() }
    }

    /// An entry's name, or its id tidied if it has none.
    fn name_of(&self, kind: &str, id: &str) -> String {
        let value = self.pack.entry(kind, id).map(AnyEntry::to_value).unwrap_or_default();
        match value["name"].as_str() {
            Some(name) => name.to_owned(),
            None => sentence_case(id),
        }
    }

    fn move_name(&self, id: &str) -> String {
        match self.moves.iter().find(|known| &*known.id == id) {
            Some(known) => known.name.to_string(),
            None => sentence_case(id),
        }
    }

    fn status(&self, id: &str) -> String {
        let Some(status) = self.pack.get::<Status>(id) else { return sentence_case(id) };
        if let Some(reminder) = &status.reminder {
            self.note_reminder(&status.name, reminder);
        }
        status.name.to_string()
    }

    fn resource(&self, resource: Resource) -> Phrase {
        Phrase::of(resource_name(self.pack, resource))
    }

    /// The usual word, or in an enemy's rules the one that is right from the reader's side.
    fn by_side(&self, usual: Person, hostile: Person) -> Person {
        if self.is_hostile { hostile } else { usual }
    }
}

#[cfg(test)]
mod tests;
