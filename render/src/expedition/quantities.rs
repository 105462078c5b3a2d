//! Amounts in words.

use dossier_schema::expedition::{
    CardValue, Event, FightValue, Group, GroupValue, Name, Pile, Resource, UnitValue, Who,
};
use dossier_schema::expr::{Expr, Node, Op, Term};
use dossier_schema::{Argument, Noun, Phrase, phrase, plural_of};

use super::{Person, Writer};
use crate::wording::{CARD, ITEM, MOVE, TIME, TURN, plural, words};

/// An amount, as a figure if it is fixed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Fixed(i32),
    /// What was paid for the card.
    X,
    Varying(Phrase),
    /// Something that varies, taken away from 0.
    Negated(Phrase),
}

impl Quantity {
    pub(super) fn alone(&self) -> Phrase {
        match self {
            Self::Fixed(number) => Phrase::of(*number),
            Self::X => words("X"),
            Self::Varying(amount) => amount.clone(),
            Self::Negated(amount) => phrase!("minus {amount}", amount = amount.clone()),
        }
    }

    /// `5 Armor`, or `Armor equal to your HP`.
    pub(super) fn of(&self, noun: Phrase) -> Phrase {
        match self {
            Self::Fixed(number) => phrase!("{number} {noun}", number = *number, noun),
            Self::X => phrase!("X {noun}", noun),
            _ => phrase!("{noun} equal to {amount}", noun, amount = self.alone()),
        }
    }

    /// The same for a noun that takes a plural. `adjective` is empty, or ends with a space.
    pub(super) fn counting(&self, adjective: &'static str, noun: Noun) -> Phrase {
        let noun = match self {
            Self::Fixed(number) => noun.after(*number),
            _ => words(noun.many).into(),
        };
        self.of(phrase!("{adjective}{noun}", adjective = words(adjective), noun))
    }
}

pub(super) fn fixed(term: &Term) -> Option<i32> {
    term.evaluate(&|_| None)
}

/// Splits `x * 30` or `30 * x` into the figure and the rest.
pub(super) fn multiple(term: &Term) -> Option<(i32, &Term)> {
    let Node::Binary(Op::Multiply, left, right) = &term.node else { return None };
    match (fixed(left), fixed(right)) {
        (_, Some(figure)) => Some((figure, left)),
        (Some(figure), None) => Some((figure, right)),
        (None, None) => None,
    }
}

impl Writer<'_> {
    /// The expression's tree, with the figures that a template was given filled in.
    pub(super) fn term(&self, expr: &Expr) -> Term {
        let Ok(term) = expr.term() else { return Term { span: 0..0, node: Node::Name("?".into()) } };
        let mut term = term.into_owned();
        self.fill_in(&mut term);
        term
    }

    fn fill_in(&self, term: &mut Term) {
        if let Some(Quantity::Fixed(number)) = self.argument(term) {
            term.node = Node::Number(*number);
        }
        match &mut term.node {
            Node::Not(inner) => self.fill_in(inner),
            Node::Binary(_, left, right) => {
                self.fill_in(left);
                self.fill_in(right);
            }
            _ => {}
        }
    }

    /// What was passed, if the term is one of a template's parameters.
    fn argument(&self, term: &Term) -> Option<&Quantity> {
        let Node::Name(name) = &term.node else { return None };
        self.arguments.iter().find(|(parameter, _)| parameter == name).map(|(_, argument)| argument)
    }

    pub(super) fn quantity(&self, expr: &Expr) -> Quantity {
        let term = self.term(expr);
        if let Some(number) = fixed(&term) {
            return Quantity::Fixed(number);
        }
        match (&term.node, self.argument(&term)) {
            (_, Some(argument)) => argument.clone(),
            _ if self.read(&term) == Some(Name::Fight(FightValue::X)) => Quantity::X,
            (Node::Binary(Op::Subtract, left, right), _) if fixed(left) == Some(0) => {
                Quantity::Negated(self.grouped(right))
            }
            _ => Quantity::Varying(self.amount(&term)),
        }
    }

    /// Whether the expression is this name and nothing more.
    pub(super) fn is_just(&self, expr: &Expr, name: Name<'_>) -> bool {
        self.read(&self.term(expr)) == Some(name)
    }

    pub(super) fn read<'t>(&self, term: &'t Term) -> Option<Name<'t>> {
        match &term.node {
            Node::Name(name) if self.argument(term).is_none() => Name::parse(name, self.pack, &[] as &[&str]),
            _ => None,
        }
    }

    /// A term as a noun phrase.
    pub(super) fn amount(&self, term: &Term) -> Phrase {
        if let Some(number) = fixed(term) {
            return Phrase::of(number);
        }
        if let Some(argument) = self.argument(term) {
            return argument.alone();
        }
        match (&term.node, self.read(term)) {
            (_, Some(name)) => self.noun_phrase(name),
            (Node::Name(unknown), None) => Phrase::of(unknown.replace(['_', '.'], " ")),
            (Node::Binary(op, left, right), _) => {
                self.operation(*op, left, right).unwrap_or_else(|| self.condition(term))
            }
            _ => self.condition(term),
        }
    }

    /// The same, in brackets if it is a sum.
    fn grouped(&self, term: &Term) -> Phrase {
        let amount = self.amount(term);
        let is_sum = matches!(term.node, Node::Binary(Op::Add | Op::Subtract, ..));
        if is_sum { phrase!("({amount})", amount) } else { amount }
    }

    /// `None` for an operator that gives a condition.
    fn operation(&self, op: Op, left: &Term, right: &Term) -> Option<Phrase> {
        // For these, the figure reads best on the right.
        let is_turned = matches!(op, Op::Min | Op::Max | Op::Multiply) && fixed(left).is_some();
        let (left, right) = if is_turned { (right, left) } else { (left, right) };
        let a = || self.amount(left);
        let b = || self.amount(right);
        Some(match (op, fixed(right), multiple(left)) {
            (Op::Min, Some(most), _) => phrase!("{a} (max {most})", a = a(), most),
            (Op::Max, Some(least), _) => phrase!("{a} (min {least})", a = a(), least),
            (Op::Min, ..) => phrase!("the lesser of {a} and {b}", a = a(), b = b()),
            (Op::Max, ..) => phrase!("the greater of {a} and {b}", a = a(), b = b()),
            (Op::Count, ..) => self.count_of_cards(left, right)?,
            (Op::When, ..) => phrase!("({b} if {condition})", b = b(), condition = self.condition(left)),
            (Op::Divide, Some(100), Some((percent, whole))) => {
                phrase!("{percent}% of {whole}", percent, whole = self.grouped(whole))
            }
            (Op::Divide, Some(2), _) => phrase!("half of {a}", a = self.grouped(left)),
            (Op::Divide, ..) => phrase!("{a} divided by {b}", a = self.grouped(left), b = self.grouped(right)),
            (Op::Multiply, Some(2), _) => phrase!("twice {a}", a = self.grouped(left)),
            (Op::Multiply, Some(_), _) => {
                phrase!("{b} {times} {a}", b = self.grouped(right), times = plural(TIME), a = self.grouped(left))
            }
            (Op::Multiply, ..) => phrase!("{b} times {a}", b = self.grouped(right), a = self.grouped(left)),
            (Op::Add, ..) => phrase!("{a} plus {b}", a = a(), b = b()),
            (Op::Subtract, ..) if fixed(left) == Some(0) => phrase!("minus {b}", b = self.grouped(right)),
            (Op::Subtract, ..) => phrase!("{a} minus {b}", a = a(), b = self.grouped(right)),
            _ => return None,
        })
    }

    fn count_of_cards(&self, pile: &Term, condition: &Term) -> Option<Phrase> {
        let Name::Unit(who, value) = self.read(pile)? else { return None };
        let cards = self.sort_of_card(Some(condition), words("cards").into(), true);
        Some(self.number_in_pile(cards, who, value))
    }

    fn number_in_pile(&self, cards: Phrase, who: Who, pile: UnitValue<'_>) -> Phrase {
        let pile = words(match pile {
            UnitValue::Pile(Pile::Hand, _) => "hand",
            UnitValue::Pile(Pile::Draw, _) => "draw pile",
            UnitValue::Pile(Pile::Discard, _) => "discard pile",
            UnitValue::Pile(Pile::Exhaust, _) => "exhaust pile",
            _ => "deck",
        });
        phrase!("the number of {cards} in {whose} {pile}", cards, whose = self.person(who).possessive(), pile)
    }

    pub(super) fn person(&self, who: Who) -> Person {
        if who == Who::Own { self.me } else { self.target }
    }

    /// What a unit has some of, such as `Armor`. `is_counted` says that a number comes before it.
    pub(super) fn stock(&self, value: UnitValue<'_>, is_counted: bool) -> Phrase {
        let many = |noun: Noun| if is_counted { plural(noun) } else { Argument::from(words(noun.many)) };
        match value {
            UnitValue::Status(id) => Phrase::of(self.status(id)),
            UnitValue::Counter(id) => Phrase::of(self.name_of("counters", id)),
            UnitValue::Faction(id) => phrase!("allegiance to {faction}", faction = self.name_of("factions", id)),
            UnitValue::Intent(id) => phrase!("intent to use {name}", name = self.move_name(id)),
            UnitValue::Pile(pile, None) => phrase!("{cards} in {pile}", cards = many(CARD), pile = pile_name(pile)),
            UnitValue::Pile(pile, Some(id)) => {
                phrase!("copies of {card} in {pile}", card = self.name_of("cards", id), pile = pile_name(pile))
            }
            UnitValue::Turn => phrase!("{turns} taken", turns = many(TURN)),
            UnitValue::CardsPlayed => phrase!("{cards} played this turn", cards = many(CARD)),
            UnitValue::Items => Phrase::of(many(ITEM)),
            UnitValue::Hp => words("HP"),
            UnitValue::MaxHp => words("max HP"),
            UnitValue::Armor => self.resource(Resource::Armor),
            UnitValue::Stamina => self.resource(Resource::Stamina),
            UnitValue::Mana => self.resource(Resource::Mana),
            UnitValue::Deck => phrase!("{cards} in the deck", cards = many(CARD)),
            UnitValue::Moves => phrase!("{moves} made", moves = many(MOVE)),
            UnitValue::Made(id) => phrase!("uses of {name}", name = self.move_name(id)),
            UnitValue::Streak(id) => phrase!("uses of {name} in a row", name = self.move_name(id)),
            UnitValue::Since(id) => phrase!("{moves} since {name}", moves = many(MOVE), name = self.move_name(id)),
            UnitValue::Speed => words("Speed"),
            UnitValue::MissingHp => words("missing HP"),
            UnitValue::HpPercent => words("HP percentage"),
            UnitValue::Phase => words("phase"),
            UnitValue::AttacksInHand => words("Attacks in hand"),
            UnitValue::Stress => words("stress"),
            UnitValue::CriticalHits => words("critical hits taken"),
            UnitValue::Rescues => words("rescues"),
            UnitValue::Signals => words("warnings shown"),
            UnitValue::Alive
            | UnitValue::Attacking
            | UnitValue::InFront
            | UnitValue::Leads
            | UnitValue::Acting
            | UnitValue::Hostile => words("standing"),
        }
    }

    /// The units of a group that a name counts.
    pub(super) fn members(&self, group: Group, value: GroupValue<'_>, is_plural: bool) -> Phrase {
        let noun = match group {
            Group::Enemies if self.is_hostile => Noun::new("unit of yours", "units of yours"),
            Group::Enemies => Noun::new("enemy", "enemies"),
            Group::Allies => Noun::new("ally", "allies"),
            Group::Squad => Noun::new("squad member", "squad members"),
        };
        let noun = words(noun.form(is_plural));
        match value {
            GroupValue::Summoned => phrase!("summoned {noun}", noun),
            GroupValue::Faction(id) => phrase!("{faction} {noun}", faction = self.name_of("factions", id), noun),
            GroupValue::Enemy(id) => {
                let side = words(if group == Group::Enemies { "opposing" } else { "allied" });
                let name = self.name_of("enemies", id);
                phrase!("{side} {name}", side, name = if is_plural { plural_of(&name) } else { name })
            }
            GroupValue::Count | GroupValue::Status(_) => noun,
        }
    }

    fn noun_phrase(&self, name: Name<'_>) -> Phrase {
        match name {
            Name::Unit(who, pile @ (UnitValue::Pile(_, None) | UnitValue::Deck)) => {
                self.number_in_pile(words("cards"), who, pile)
            }
            Name::Unit(who, pile @ UnitValue::Pile(_, Some(id))) => {
                self.number_in_pile(phrase!("copies of {card}", card = self.name_of("cards", id)), who, pile)
            }
            Name::Unit(who, value) => {
                phrase!("{whose} {stock}", whose = self.person(who).possessive(), stock = self.stock(value, false))
            }
            Name::Group(group, value @ GroupValue::Status(id)) => {
                phrase!(
                    "the total {status} on all {members}",
                    status = self.status(id),
                    members = self.members(group, value, true)
                )
            }
            Name::Group(group, value) => phrase!("the number of {members}", members = self.members(group, value, true)),
            Name::Card(CardValue::Cost | CardValue::CostNow) => phrase!("{whose} cost", whose = self.card.possessive()),
            Name::Card(CardValue::Counter(id)) => {
                phrase!("{whose} {counter}", whose = self.card.possessive(), counter = self.name_of("counters", id))
            }
            Name::Fight(FightValue::X) => words("X"),
            Name::Fight(FightValue::Cards) => words("the number of those cards"),
            Name::Fight(FightValue::Round) => words("the round number"),
            Name::Fight(FightValue::Act) => words("the act number"),
            Name::Fight(FightValue::Wave) => words("the wave number"),
            Name::Fight(FightValue::Kills) => words("the number of kills"),
            Name::Fight(FightValue::Damage) => words("the damage dealt"),
            Name::Fight(FightValue::Removed) => words("the stacks removed"),
            Name::Fight(FightValue::EventAmount) => self.event_amount(),
            Name::Card(_) | Name::Fight(_) | Name::Hook(_) | Name::Param(_) => words("that number"),
        }
    }

    /// Whether `event.amount` is HP that was lost.
    pub(super) fn is_about_lost_hp(&self) -> bool {
        matches!(self.event, Some(Event::HitTaken | Event::HpLost | Event::Tick))
    }

    fn event_amount(&self) -> Phrase {
        words(match self.event {
            None => "the amount",
            Some(Event::ArmorGained) => return phrase!("the {armor} gained", armor = self.resource(Resource::Armor)),
            Some(Event::Healed) => "the HP regained",
            Some(Event::HitDealt | Event::AttackMade) => "the HP taken",
            Some(Event::CardPlayed | Event::AbilityUsed) => "the cost paid",
            Some(_) if self.is_about_lost_hp() => "the HP lost",
            Some(_) => "the stacks added",
        })
    }
}

fn pile_name(pile: Pile) -> Phrase {
    words(match pile {
        Pile::Hand => "hand",
        Pile::Draw => "the draw pile",
        Pile::Discard => "the discard pile",
        Pile::Exhaust => "the exhaust pile",
    })
}
