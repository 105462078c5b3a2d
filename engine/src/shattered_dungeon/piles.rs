//! A side's piles.

/// One copy of a card, with the member who brought it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Held {
    pub card: usize,
    pub owner: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Piles {
    /// The top is last.
    pub draw: Vec<Held>,
    pub hand: Vec<Held>,
    pub discard: Vec<Held>,
    /// Energy cards that are in the pool.
    pub in_play: Vec<Held>,
    /// Those of members who are down.
    pub benched: Vec<Held>,
}
