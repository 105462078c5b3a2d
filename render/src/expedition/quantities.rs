//! Amounts in words.

use dossier_schema::expedition::{CardValue, FightValue, Group, GroupValue, Name, Pile, UnitValue, Who};
use dossier_schema::expr::{Expr, Node, Op, Term};

use super::{Person, Writer};

/// An amount, as a figure if it is fixed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Fixed(i32),
    Words(String),
}

impl Quantity {
    /// `5 Armor`, or `Armor equal to your HP`.
    pub(super) fn of(&self, noun: &str) -> String {
        match self {
            Self::Fixed(number) => format!("{number} {noun}"),
            Self::Words(words) => format!("{noun} equal to {words}"),
        }
    }

    /// The same for a noun that takes a plural.
    pub(super) fn counting(&self, noun: &str) -> String {
        match self {
            Self::Fixed(1) => self.of(noun),
            _ => self.of(&dossier_schema::count_of(2, noun)[2..]),
        }
    }
}

impl std::fmt::Display for Quantity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Fixed(number) => number.fmt(f),
            Self::Words(words) => words.fmt(f),
        }
    }
}

pub(super) fn fixed(term: &Term) -> Option<i32> {
    term.evaluate(&|_| None)
}

impl Writer<'_> {
    /// The expression's tree, with a template's parameters filled in.
    pub(super) fn term(&self, expr: &Expr) -> Term {
        let mut term =
            expr.term().map_or_else(|_| Term { span: 0..0, node: Node::Name("?".into()) }, |term| term.into_owned());
        self.substitute(&mut term);
        term
    }

    fn substitute(&self, term: &mut Term) {
        match &mut term.node {
            Node::Name(name) => {
                if let Some((_, argument)) = self.arguments.iter().find(|(param, _)| param == name) {
                    *term = argument.clone();
                }
            }
            Node::Not(inner) => self.substitute(inner),
            Node::Binary(_, left, right) => {
                for side in [left, right] {
                    self.substitute(side);
                }
            }
            _ => {}
        }
    }

    pub(super) fn quantity(&self, expr: &Expr) -> Quantity {
        let term = self.term(expr);
        fixed(&term).map_or_else(|| Quantity::Words(self.words(&term)), Quantity::Fixed)
    }

    /// Whether the expression is exactly this name.
    pub(super) fn is_name(&self, expr: &Expr, name: &str) -> bool {
        matches!(self.term(expr).node, Node::Name(found) if found == name)
    }

    pub(super) fn read<'t>(&self, term: &'t Term) -> Option<Name<'t>> {
        match &term.node {
            Node::Name(name) => Name::parse(name, self.pack, &[] as &[&str]),
            _ => None,
        }
    }

    pub(super) fn words(&self, term: &Term) -> String {
        let Node::Binary(op, left, right) = &term.node else {
            return match (&term.node, self.read(term)) {
                (_, Some(name)) => self.noun_phrase(name),
                (Node::Name(name), None) => name.replace(['_', '.'], " "),
                _ => fixed(term).map_or_else(|| self.condition(term), |number| number.to_string()),
            };
        };
        if let Some(number) = fixed(term) {
            return number.to_string();
        }
        // For these, which side the figure is on makes no difference.
        let (left, right) = if matches!(op, Op::Min | Op::Max | Op::Multiply) && fixed(left).is_some() {
            (right, left)
        } else {
            (left, right)
        };
        let grouped = |part: &Term| match part.node {
            Node::Binary(Op::Add | Op::Subtract, ..) => format!("({})", self.words(part)),
            _ => self.words(part),
        };
        match (op, fixed(right), percentage(left)) {
            (Op::Min, Some(most), _) => format!("{} (max {most})", self.words(left)),
            (Op::Max, Some(least), _) => format!("{} (min {least})", self.words(left)),
            (Op::Min, ..) => format!("the lesser of {} and {}", self.words(left), self.words(right)),
            (Op::Max, ..) => format!("the greater of {} and {}", self.words(left), self.words(right)),
            (Op::When, ..) => format!("({} if {})", self.words(right), self.condition(left)),
            (Op::Divide, Some(100), Some((percent, whole))) => format!("{percent}% of {}", grouped(whole)),
            (Op::Divide, Some(2), _) => format!("half of {}", grouped(left)),
            (Op::Divide, ..) => format!("{} divided by {}", grouped(left), grouped(right)),
            (Op::Multiply, Some(2), _) => format!("twice {}", grouped(left)),
            (Op::Multiply, ..) => format!("{} times {}", grouped(right), grouped(left)),
            (Op::Add, ..) => format!("{} plus {}", self.words(left), self.words(right)),
            (Op::Subtract, ..) if fixed(left) == Some(0) => format!("minus {}", grouped(right)),
            (Op::Subtract, ..) => format!("{} minus {}", self.words(left), grouped(right)),
            _ => self.condition(term),
        }
    }

    pub(super) fn person(&self, who: Who) -> Person {
        if who == Who::Own { self.me } else { self.target }
    }

    /// What a unit has some of, such as `Armor`.
    pub(super) fn stock(&self, value: UnitValue<'_>) -> String {
        let word = match value {
            UnitValue::Status(id) => return self.status(id),
            UnitValue::Counter(id) => return self.name_of("counters", id),
            UnitValue::Faction(id) => return format!("allegiance to {}", self.name_of("factions", id)),
            UnitValue::Intent(id) => return format!("intent to use {}", dossier_schema::sentence_case(id)),
            UnitValue::Pile(pile, card) => {
                let pile = match pile {
                    Pile::Hand => "hand",
                    Pile::Draw => "the draw pile",
                    Pile::Discard => "the discard pile",
                    Pile::Exhaust => "the exhaust pile",
                };
                return format!(
                    "{} in {pile}",
                    card.map_or("cards".into(), |id| format!("copies of {}", self.name_of("cards", id)))
                );
            }
            UnitValue::Hp => "HP",
            UnitValue::MaxHp => "max HP",
            UnitValue::Armor => "Armor",
            UnitValue::Stamina => "Stamina",
            UnitValue::Mana => "Mana",
            UnitValue::Speed => "Speed",
            UnitValue::MissingHp => "missing HP",
            UnitValue::HpPercent => "HP percentage",
            UnitValue::Turn => "turns taken",
            UnitValue::Phase => "phase",
            UnitValue::CardsPlayed => "cards played this turn",
            UnitValue::AttacksInHand => "Attacks in hand",
            UnitValue::Items => "items",
            UnitValue::Stress => "stress",
            UnitValue::Alive | UnitValue::InFront | UnitValue::Leads | UnitValue::Acting | UnitValue::Hostile => {
                "standing"
            }
        };
        word.to_owned()
    }

    /// The units of a group that a name counts, as a singular noun.
    pub(super) fn member(&self, group: Group, value: GroupValue<'_>) -> String {
        let noun = match group {
            Group::Enemies => "enemy",
            Group::Allies => "ally",
            Group::Squad => "squad member",
        };
        match value {
            GroupValue::Summoned => format!("summoned {noun}"),
            GroupValue::Faction(id) => format!("{} {noun}", self.name_of("factions", id)),
            GroupValue::Enemy(id) => format!(
                "{} {}",
                if group == Group::Enemies { "opposing" } else { "allied" },
                self.name_of("enemies", id)
            ),
            GroupValue::Count | GroupValue::Status(_) => noun.to_owned(),
        }
    }

    fn noun_phrase(&self, name: Name<'_>) -> String {
        let plural = |group, value| dossier_schema::count_of(2, &self.member(group, value))[2..].to_owned();
        let phrase = match name {
            Name::Unit(who, value) => return format!("{} {}", self.person(who).possessive, self.stock(value)),
            Name::Group(group, value @ GroupValue::Status(id)) => {
                return format!("the total {} on all {}", self.status(id), plural(group, value));
            }
            Name::Group(group, value) => return format!("the number of {}", plural(group, value)),
            Name::Card(CardValue::Cost) => "the card's cost",
            Name::Fight(FightValue::Round) => "the round number",
            Name::Fight(FightValue::Act) => "the act number",
            Name::Fight(FightValue::Wave) => "the wave number",
            Name::Fight(FightValue::Kills) => "the number of kills",
            Name::Fight(FightValue::Damage) => "the damage dealt",
            Name::Fight(FightValue::Removed) => "the stacks removed",
            Name::Fight(FightValue::EventAmount) => self.event_amount,
            Name::Card(_) | Name::Fight(_) | Name::Hook(_) | Name::Param(_) => "that number",
        };
        phrase.to_owned()
    }
}

/// Splits `x * 30` or `30 * x` into the figure and the rest.
pub(super) fn percentage(term: &Term) -> Option<(i32, &Term)> {
    let Node::Binary(Op::Multiply, left, right) = &term.node else { return None };
    fixed(right).map(|figure| (figure, &**left)).or_else(|| fixed(left).map(|figure| (figure, &**right)))
}
