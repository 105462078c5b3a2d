//! Which item of a list becomes which, so that each keeps its own text and comments when the list is set whole.

use dossier_schema::Shape;
use serde_json::Value;

/// The next thing to do to bring one list toward another.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Step {
    Insert(usize),
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
    /// The item stays where it is, and its value changes.
    Change(usize),
}

/// `item` is the shape of the lists' items. The lists must differ.
pub(super) fn next_step(item: Shape<'_>, old: &[Value], new: &[Value]) -> Step {
    let at = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let origins = origins(item, &old[at..], &new[at..]);
    match origins.first() {
        None => Step::Remove(at),
        Some(None) => Step::Insert(at),
        Some(Some(0)) => Step::Change(at),
        Some(Some(further)) if origins.contains(&Some(0)) => Step::Move { from: at + further, to: at },
        Some(Some(_)) => Step::Remove(at),
    }
}

/// For each new item, the position of the old one that it was.
fn origins(item: Shape<'_>, old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let mut pairing = Pairing { old, new, origins: vec![None; new.len()], is_taken: vec![false; old.len()] };
    let is_equal = |old: &Value, new: &Value| old == new;
    let is_akin = |old: &Value, new: &Value| identity(item, old).is_some_and(|own| identity(item, new) == Some(own));
    // The surest matches are made first.
    pairing.pair_in_place(is_equal);
    pairing.pair_anywhere(is_equal);
    pairing.pair_in_place(is_akin);
    pairing.pair_anywhere(is_akin);
    pairing.pair_in_place(|_, _| true);
    pairing.origins
}

/// What stays the same when an item is edited: its id, its verb or its name.
fn identity<'v>(item: Shape<'_>, value: &'v Value) -> Option<&'v str> {
    let verb = || value.as_object()?.keys().find(|key| item.variants().contains(key)).map(String::as_str);
    value["id"].as_str().or_else(verb).or(value["name"].as_str())
}

struct Pairing<'p> {
    old: &'p [Value],
    new: &'p [Value],
    origins: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Pairing<'_> {
    fn try_pair(&mut self, from: usize, to: usize, matches: impl Fn(&Value, &Value) -> bool) {
        if self.origins[to].is_none() && !self.is_taken[from] && matches(&self.old[from], &self.new[to]) {
            self.origins[to] = Some(from);
            self.is_taken[from] = true;
        }
    }

    fn pair_in_place(&mut self, matches: impl Fn(&Value, &Value) -> bool) {
        for at in 0..self.old.len().min(self.new.len()) {
            self.try_pair(at, at, &matches);
        }
    }

    fn pair_anywhere(&mut self, matches: impl Fn(&Value, &Value) -> bool) {
        for to in 0..self.new.len() {
            for from in 0..self.old.len() {
                if self.origins[to].is_some() {
                    break;
                }
                self.try_pair(from, to, &matches);
            }
        }
    }
}
