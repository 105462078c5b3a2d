//! What a side can do, as the rules, a scenario and the table each see it.

use dossier_schema::Address;

/// Some positions, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action<V> {
    pub verb: V,
    /// A position among the design's pieces.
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

/// How the table shows an action. Those with one name are one offer, told apart by their seats.
#[derive(Default)]
pub(crate) struct Caption {
    pub name: String,
    /// Whether it is shown as a card, and not as a button.
    pub is_card: bool,
    pub cost: Option<i32>,
    pub printed_cost: Option<i32>,
    pub source: Option<Address>,
    pub seat: Option<usize>,
    /// What can be known of it beforehand.
    pub hint: Option<String>,
}

impl Caption {
    pub(crate) fn of(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}
