//! Expressions, compiled.

use dossier_schema::expedition::{CardValue, FightValue, Group, GroupValue, Pile, UnitValue, Who};
use dossier_schema::expr::Op;

use super::program::{Slot, Word};

/// A tag of its own is quicker to match than one that is folded into a field.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(super) enum Formula {
    Number(i32),
    Read(Reading),
    /// Whether a name is from the first number to the second. Most conditions are no more than this.
    Between(Reading, i32, i32),
    Not(Box<Formula>),
    Binary(Op, Box<(Formula, Formula)>),
    /// The cards of a pile for which something holds. With no pile, those of the whole deck.
    Count(Who, Option<Pile>, Box<Formula>),
}

impl Formula {
    pub(super) fn binary(op: Op, left: Self, right: Self) -> Self {
        match (op, left, right) {
            (_, Self::Number(left), Self::Number(right)) => Self::Number(op.apply(left, right)),
            (Op::Equal, Self::Read(name), Self::Number(number)) => Self::Between(name, number, number),
            (Op::AtMost, Self::Read(name), Self::Number(most)) => Self::Between(name, i32::MIN, most),
            (Op::AtLeast, Self::Read(name), Self::Number(least)) => Self::Between(name, least, i32::MAX),
            (Op::Less, Self::Read(name), Self::Number(limit)) if limit > i32::MIN => {
                Self::Between(name, i32::MIN, limit - 1)
            }
            (Op::Greater, Self::Read(name), Self::Number(limit)) if limit < i32::MAX => {
                Self::Between(name, limit + 1, i32::MAX)
            }
            (_, left, right) => Self::Binary(op, Box::new((left, right))),
        }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub(super) fn reads_only(&self, is_allowed: fn(&Reading) -> bool) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Read(name) | Self::Between(name, ..) => is_allowed(name),
            Self::Not(inner) => inner.reads_only(is_allowed),
            Self::Binary(_, operands) => operands.0.reads_only(is_allowed) && operands.1.reads_only(is_allowed),
            Self::Count(..) => false,
        }
    }

    /// The unit that it reads, if it is just a unit's name.
    pub(super) fn unit(&self) -> Option<Who> {
        use Reading::{Faction, History, Intent, Pile, Stacks, Unit};
        match *self {
            Self::Read(
                Unit(who, _) | Stacks(who, _) | Pile(who, ..) | Faction(who, _) | Intent(who, _) | History(who, ..),
            ) => Some(who),
            _ => None,
        }
    }
}

/// A name, resolved. The schema's own variants stand for those that mention no entry.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(super) enum Reading {
    Unit(Who, UnitValue<'static>),
    Stacks(Who, Slot),
    Pile(Who, Pile, Option<Word>),
    Faction(Who, Word),
    Intent(Who, Word),
    History(Who, MoveHistory, Word),
    Group(Group, GroupValue<'static>),
    GroupStacks(Group, Slot),
    GroupFaction(Group, Word),
    GroupEnemy(Group, Word),
    Card(CardValue<'static>),
    CardApplies(Slot),
    CardType(Word),
    CardRarity(Word),
    CardTag(Word),
    CardIs(Word),
    CardCounter(Slot),
    Fight(FightValue),
    Raised(usize),
    Param(usize),
}

impl Reading {
    /// Whether it depends only on which card is asked about, and on what that card's effects read.
    pub(super) fn is_printed_on_card(&self) -> bool {
        match self {
            Self::Card(value) => !matches!(value, CardValue::CostNow),
            Self::CardApplies(_) | Self::CardType(_) | Self::CardRarity(_) | Self::CardTag(_) | Self::CardIs(_) => true,
            _ => false,
        }
    }

    pub(super) fn is_own_streak(&self) -> bool {
        matches!(self, Self::History(Who::Own, MoveHistory::Streak, _))
    }
}

/// What can be asked about one of a unit's moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum MoveHistory {
    Made,
    Streak,
    Since,
}
