//! Expressions to [`Formula`]s.

use dossier_schema::expedition::{CardValue as C, GroupValue as G, Name, UnitValue as U, Who};
use dossier_schema::expr::{Expr, Node, Op, Term};

use super::{Compiled, Compiler};
use crate::expedition::formula::{Formula, MoveHistory, Reading};

impl Compiler<'_> {
    pub(in crate::expedition) fn formula(&mut self, expr: &Expr) -> Compiled<Formula> {
        let term = expr.term().map_err(|error| self.fault(&format!("`{expr}` does not parse: {error}")))?;
        self.term(&term)
    }

    pub(super) fn optional<E: std::ops::Deref<Target = Expr>>(
        &mut self,
        expr: Option<&E>,
    ) -> Compiled<Option<Formula>> {
        expr.map(|expr| self.formula(expr)).transpose()
    }

    fn term(&mut self, term: &Term) -> Compiled<Formula> {
        Ok(match &term.node {
            Node::Number(number) => Formula::Number(*number),
            Node::Decimal(_) => return Err(self.fault("only whole numbers are allowed")),
            Node::Truth(truth) => Formula::Number(i32::from(*truth)),
            Node::Name(name) => Formula::Read(self.reading(name)?),
            Node::Not(inner) => Formula::Not(Box::new(self.term(inner)?)),
            Node::Binary(Op::Count, pile, condition) => self.count_of_cards(pile, condition)?,
            Node::Binary(op, left, right) => Formula::binary(*op, self.term(left)?, self.term(right)?),
        })
    }

    fn count_of_cards(&mut self, pile: &Term, condition: &Term) -> Compiled<Formula> {
        let (who, pile) = match self.term(pile)? {
            Formula::Read(Reading::Pile(who, pile, None)) if !self.in_count => (who, Some(pile)),
            Formula::Read(Reading::Unit(who, U::Deck)) if !self.in_count => (who, None),
            _ => return Err(self.fault("`count` is given no pile, or is inside another")),
        };
        self.in_count = true;
        let condition = self.term(condition)?;
        self.in_count = false;
        Ok(Formula::Count(who, pile, Box::new(condition)))
    }

    pub(in crate::expedition) fn reading(&mut self, text: &str) -> Compiled<Reading> {
        let unknown = |compiler: &Self| compiler.fault(&format!("the name `{text}` is unknown"));
        let name = Name::parse(text, self.pack, self.params).ok_or_else(|| unknown(self))?;
        self.reach.names_target |= matches!(name, Name::Unit(Who::Target, _));
        // The deck includes the card that is being played, which must then be kept track of.
        self.program.handles_cards |= matches!(name, Name::Unit(_, U::Deck));
        // Reading the last word again gives the same value with no borrow of `text`.
        let word = text.rsplit('.').next().unwrap_or(text);
        let reading = match name {
            Name::Unit(who, U::Status(id)) => Some(Reading::Stacks(who, self.status(id)?)),
            Name::Unit(who, U::Counter(id)) => Some(Reading::Stacks(who, self.counter(id)?)),
            Name::Unit(who, U::Pile(pile, card)) => {
                Some(Reading::Pile(who, pile, card.map(|id| self.word(id)).transpose()?))
            }
            Name::Unit(who, U::Faction(id)) => Some(Reading::Faction(who, self.word(id)?)),
            Name::Unit(who, U::Intent(id)) => Some(Reading::Intent(who, self.word(id)?)),
            Name::Unit(who, U::Made(id)) => Some(Reading::History(who, MoveHistory::Made, self.word(id)?)),
            Name::Unit(who, U::Streak(id)) => Some(Reading::History(who, MoveHistory::Streak, self.word(id)?)),
            Name::Unit(who, U::Since(id)) => Some(Reading::History(who, MoveHistory::Since, self.word(id)?)),
            Name::Unit(who, _) => U::from_word(word).map(|value| Reading::Unit(who, value)),
            Name::Group(group, G::Status(id)) => Some(Reading::GroupStacks(group, self.status(id)?)),
            Name::Group(group, G::Faction(id)) => Some(Reading::GroupFaction(group, self.word(id)?)),
            Name::Group(group, G::Enemy(id)) => Some(Reading::GroupEnemy(group, self.word(id)?)),
            Name::Group(group, _) => G::from_word(word).map(|value| Reading::Group(group, value)),
            // An estimate inside a card's own effects would never end.
            Name::Card(value) if value.is_estimate() && !self.in_tactics => None,
            Name::Card(C::Applies(id)) => Some(Reading::CardApplies(self.status(id)?)),
            Name::Card(C::CostNow) if self.may_set_a_cost => None,
            Name::Card(C::Type(word)) => Some(Reading::CardType(self.word(word)?)),
            Name::Card(C::Rarity(word)) => Some(Reading::CardRarity(self.word(word)?)),
            Name::Card(C::Tag(id)) => Some(Reading::CardTag(self.word(id)?)),
            Name::Card(C::Is(id)) => Some(Reading::CardIs(self.word(id)?)),
            Name::Card(C::Counter(id)) => Some(Reading::CardCounter(self.counter(id)?)),
            Name::Card(_) => C::from_word(word).map(Reading::Card),
            Name::Fight(value) => Some(Reading::Fight(value)),
            Name::Hook(id) => Some(Reading::Raised(self.raisable(id))),
            Name::Param(position) => Some(Reading::Param(position)),
        };
        reading.ok_or_else(|| unknown(self))
    }
}
