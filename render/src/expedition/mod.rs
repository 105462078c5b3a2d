//! Expedition's entries in words, and on cards.

mod conditions;
mod effects;
mod entries;
mod faces;
mod quantities;
mod rules;

use crate::wording::sentences;
use dossier_schema::expedition::Status;
use dossier_schema::expr::Term;
use dossier_schema::{Address, AnyEntry, Pack, sentence_case};

use crate::Face;
use crate::games::Presentation;

pub(crate) struct Expedition;

impl Presentation for Expedition {
    fn generated_text(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<String> {
        entries::generated_text(pack, entry)
    }

    fn dress(&self, pack: &Pack, entry: &dyn AnyEntry, face: Face) -> Face {
        faces::dress(pack, entry, face)
    }

    fn upgrades(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<Vec<Box<dyn AnyEntry>>> {
        faces::upgrades(pack, entry)
    }

    fn deck_contents(&self, pack: &Pack, deck: &str) -> Option<Vec<(Address, usize, usize)>> {
        faces::deck_contents(pack, deck)
    }
}

/// How a unit is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Person {
    subject: &'static str,
    object: &'static str,
    possessive: &'static str,
}

impl Person {
    const YOU: Self = Self { subject: "you", object: "yourself", possessive: "your" };
    const IT: Self = Self { subject: "it", object: "itself", possessive: "its" };
    const TARGET: Self = Self::named("the target", "the target's");
    const EACH: Self = Self { subject: "it", object: "it", possessive: "its" };

    const fn named(name: &'static str, possessive: &'static str) -> Self {
        Self { subject: name, object: name, possessive }
    }

    /// The subject with a verb that agrees: `you have`, `it has`.
    fn does(self, verb: &str) -> String {
        let (first, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
        let agreed = match (self == Self::YOU, first) {
            (true, "be") => "are".to_owned(),
            (true, _) | (false, "can" | "cannot" | "can't") => first.to_owned(),
            (false, "be") => "is".to_owned(),
            (false, "have") => "has".to_owned(),
            (false, "apply") => "applies".to_owned(),
            (false, _) => format!("{first}s"),
        };
        format!("{} {agreed}{rest}", self.subject)
    }
}

/// Everything that wording depends on at one place in an entry.
#[derive(Clone)]
struct Writer<'p> {
    pack: &'p Pack,
    me: Person,
    target: Person,
    /// What `event.amount` is here, such as `the Armor gained`.
    event_amount: &'static str,
    /// A template's parameters, with what its caller passes.
    arguments: Vec<(String, Term)>,
    /// The templates being written out, so that a circle of them ends.
    templates: Vec<String>,
    /// Templates left to write out, since each may use the next many times.
    budget: std::rc::Rc<std::cell::Cell<u32>>,
}

impl<'p> Writer<'p> {
    fn new(pack: &'p Pack, me: Person) -> Self {
        let budget = std::rc::Rc::new(64.into());
        Self {
            pack,
            me,
            target: Person::TARGET,
            event_amount: "the amount",
            arguments: Vec::new(),
            templates: Vec::new(),
            budget,
        }
    }

    fn aiming_at(&self, target: Person) -> Self {
        Self { target, ..self.clone() }
    }

    /// An entry's name, or its id tidied if it has none.
    fn name_of(&self, kind: &str, id: &str) -> String {
        let named = self.pack.entry(kind, id).and_then(|entry| entry.to_value()["name"].as_str().map(str::to_owned));
        named.unwrap_or_else(|| sentence_case(id))
    }

    fn status(&self, id: &str) -> String {
        self.pack.get::<Status>(id).map_or_else(|| sentence_case(id), |status| status.name.to_string())
    }
}

fn ordinal(number: i32) -> String {
    match number {
        1 => "first".into(),
        2 => "second".into(),
        3 => "third".into(),
        _ if (11..=13).contains(&(number % 100)) => format!("{number}th"),
        _ => format!("{number}{}", ["th", "st", "nd", "rd"].get((number % 10) as usize).unwrap_or(&"th")),
    }
}

#[cfg(test)]
mod tests;
