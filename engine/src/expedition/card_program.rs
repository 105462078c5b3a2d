//! The parts of a program that treat cards as things: their own rules, and the effects that pick and change them.

use dossier_schema::expedition::{CardSource, Destination, Lasts, Pick};

use super::formula::Formula;
use super::program::{ActionId, Instruction, Slot, Word};

/// What only a card has.
#[derive(Debug, Default)]
pub(super) struct CardDef {
    pub card_type: Word,
    pub rarity: Word,
    /// Its cost, if that is no fixed number.
    pub cost: Option<Formula>,
    pub costs_x: bool,
    pub retain: bool,
    pub ethereal: bool,
    pub innate: bool,
    pub unplayable: bool,
    pub vanish: bool,
    pub is_upgraded: bool,
    pub has_next_tier: bool,
    /// That tier, if anything in the fight can upgrade.
    pub next_tier: Option<ActionId>,
    /// Its effects for each `CardMoment`.
    pub moments: [Vec<Instruction>; 4],
}

impl CardDef {
    /// Whether anything happens to it but being drawn, played and discarded.
    pub(super) fn needs_handling(&self) -> bool {
        self.retain || self.ethereal || self.innate || self.vanish || self.moments.iter().any(|code| !code.is_empty())
    }
}

#[derive(Debug)]
pub(super) struct Selector {
    pub from: CardSource,
    pub pick: Pick,
    pub count: Formula,
    pub up_to: bool,
    pub look: Option<Formula>,
    pub condition: Option<Formula>,
}

/// What is done with each card that is picked.
#[derive(Debug)]
pub(super) enum CardVerb {
    Copy(Formula, Destination),
    Move(Destination),
    Discard,
    Exhaust,
    /// Into a card of this pool.
    Transform(usize),
    Upgrade {
        is_permanent: bool,
    },
    Change(CardChange),
    Play,
    Leave,
}

#[derive(Debug)]
pub(super) struct CardChange {
    /// `None` for the cost.
    pub counter: Option<Slot>,
    pub value: Formula,
    pub replaces: bool,
    pub lasts: Lasts,
}

#[derive(Debug)]
pub(super) struct CardEffect {
    pub selector: Selector,
    pub verb: CardVerb,
    pub then: Vec<Instruction>,
}

#[derive(Debug)]
pub(super) struct Addition {
    pub pool: usize,
    pub condition: Option<Formula>,
    pub count: Formula,
    pub offer: Option<Formula>,
    pub to: Destination,
    pub then: Vec<Instruction>,
}

/// One option of a `choose_one`.
#[derive(Debug)]
pub(super) struct OptionDef {
    pub name: String,
    pub code: Vec<Instruction>,
}

/// A change to one copy of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub copy: u16,
    pub lasts: Lasts,
    pub change: Change<Slot>,
}

/// `C` names a counter: by its slot in a fight, and by its id in a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change<C> {
    AddCost(i32),
    SetCost(i32),
    Counter(C, i32),
    /// The card itself is replaced by its next tier. This only says that the campaign should keep that.
    Upgrade,
}

impl<C> Change<C> {
    pub(super) fn is_to_cost(&self) -> bool {
        matches!(self, Self::AddCost(_) | Self::SetCost(_))
    }

    /// The same change, with its counter named another way.
    pub(super) fn renamed<D, E>(self, rename: impl FnOnce(C) -> Result<D, E>) -> Result<Change<D>, E> {
        Ok(match self {
            Self::AddCost(amount) => Change::AddCost(amount),
            Self::SetCost(cost) => Change::SetCost(cost),
            Self::Counter(counter, amount) => Change::Counter(rename(counter)?, amount),
            Self::Upgrade => Change::Upgrade,
        })
    }
}
