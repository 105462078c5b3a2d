//! What a side can do: a verb, what it is done with, and where.

use std::fmt::Debug;
use std::hash::Hash;

use dossier_schema::{Phrase, word_for};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{LegalAction, interface};

/// Some positions, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Places(u16);

impl Places {
    /// Every set of the first `among` positions, which are 8 at most.
    pub(crate) fn subsets(among: usize) -> impl Iterator<Item = Self> {
        (0..1 << among.min(8)).map(Self)
    }

    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..16).filter(move |place| self.0 >> place & 1 == 1)
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// As people count them.
    pub(crate) fn numbers(self) -> Vec<u8> {
        self.iter().map(|place| place as u8 + 1).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Action<V> {
    pub verb: V,
    /// A position among the matchup's pieces.
    pub with: Option<usize>,
    pub at: Places,
}

impl<V> Action<V> {
    pub(crate) fn new(verb: V) -> Self {
        Self { verb, with: None, at: Places::default() }
    }

    pub(crate) fn with(self, piece: usize) -> Self {
        Self { with: Some(piece), ..self }
    }

    pub(crate) fn at(self, place: usize) -> Self {
        Self { at: Places(1 << place.min(15)), ..self }
    }

    /// The first place that it is aimed at, or else 0.
    pub(crate) fn place(&self) -> usize {
        self.at.iter().next().unwrap_or(0)
    }
}

impl<V: Copy + PartialEq + Hash + Debug> interface::Action for Action<V> {
    fn is_like(self, other: Self) -> bool {
        self.verb == other.verb && self.with == other.with
    }
}

impl<V: Serialize> Action<V> {
    /// As a scenario's step. `piece` is the id of what it is done with.
    pub(crate) fn step(&self, piece: Option<&str>) -> Value {
        written_step(&self.verb, piece, &self.at.numbers())
    }

    /// With an id and fields that are those of its step.
    pub(crate) fn described(&self, piece: Option<&str>, label: Phrase) -> LegalAction {
        let mut action = LegalAction::new(&word_for(&self.verb), label);
        if let Some(piece) = piece {
            action = action.about("with", piece);
        }
        match self.at.numbers()[..] {
            [] => action,
            [place] => action.about("at", place),
            _ => action.about("at", self.at.numbers()),
        }
    }
}

pub(super) fn written_step(verb: &impl Serialize, piece: Option<&str>, places: &[u8]) -> Value {
    let mut step = json!({ "do": verb });
    if let Some(piece) = piece {
        step["with"] = json!(piece);
    }
    match places {
        [] => {}
        [place] => step["at"] = json!(place),
        _ => step["at"] = json!(places),
    }
    step
}
