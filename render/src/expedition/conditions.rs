//! Conditions in words.

use dossier_schema::expedition::{CardValue, FightValue, GroupValue, Name, UnitValue, Who};
use dossier_schema::expr::{Node, Op, Term};
use dossier_schema::{list_of, with_article};

use super::quantities::{fixed, percentage};
use super::{Writer, ordinal};

fn relation(op: Op) -> &'static str {
    match op {
        Op::Less => "below ",
        Op::AtMost => "at or below ",
        Op::Greater => "above ",
        Op::AtLeast => "at or above ",
        Op::NotEqual => "other than ",
        _ => "",
    }
}

/// `no`, nothing for "any", or a bound such as `5 or more `.
fn how_many(op: Op, figure: i32) -> String {
    match (op, figure) {
        (Op::Equal | Op::AtMost, 0) | (Op::Less, 1) => "no ".into(),
        (Op::Greater | Op::NotEqual, 0) | (Op::AtLeast, 1) => String::new(),
        (Op::AtLeast, _) => format!("{figure} or more "),
        (Op::AtMost, _) => format!("{figure} or less "),
        (Op::Greater, _) => format!("more than {figure} "),
        (Op::Less, _) => format!("less than {figure} "),
        (Op::Equal, _) => format!("exactly {figure} "),
        _ => format!("other than {figure} "),
    }
}

impl Writer<'_> {
    /// A clause that can follow `if`.
    pub(super) fn condition(&self, term: &Term) -> String {
        match &term.node {
            Node::Binary(op @ (Op::And | Op::Or), ..) => self.series(*op, term),
            Node::Binary(op, left, right) if fixed(left).is_some() && fixed(right).is_none() => {
                self.comparison(op.mirrored(), right, left)
            }
            Node::Binary(op, left, right) if op.is_comparison() => self.comparison(*op, left, right),
            Node::Not(inner) => {
                self.fact(inner, "not ").unwrap_or_else(|| format!("it is not so that {}", self.condition(inner)))
            }
            _ => self
                .fact(term, "")
                .unwrap_or_else(|| if fixed(term) == Some(0) { "never" } else { "always" }.to_owned()),
        }
    }

    /// A phrase that opens a sentence: `on your first turn`, `from phase 2`, or `if` and a clause.
    pub(super) fn proviso(&self, term: &Term) -> String {
        let own = self.me.possessive;
        match self.simple_comparison(term) {
            Some((Name::Unit(Who::Own, UnitValue::Turn), Op::Equal, turn)) => {
                format!("on {own} {} turn", ordinal(turn))
            }
            Some((Name::Unit(Who::Own, UnitValue::Turn), Op::AtMost, turns)) => {
                format!("for {own} first {turns} turns")
            }
            Some((Name::Unit(Who::Own, UnitValue::Phase), Op::Equal, phase)) => format!("in phase {phase}"),
            Some((Name::Unit(Who::Own, UnitValue::Phase), Op::AtLeast, phase)) => format!("from phase {phase}"),
            Some((Name::Fight(FightValue::Round), Op::Greater, round)) => format!("after round {round}"),
            _ => format!("if {}", self.condition(term)),
        }
    }

    /// The cards that a condition picks out, if it is about the card alone.
    pub(super) fn cards_that(&self, term: &Term) -> Option<String> {
        Some(match (self.read(term), self.simple_comparison(term)) {
            (Some(Name::Card(CardValue::Attack)), _) => "Attacks".into(),
            (Some(Name::Card(CardValue::Skill)), _) => "Skills".into(),
            (Some(Name::Card(CardValue::Power)), _) => "Powers".into(),
            (_, Some((Name::Card(CardValue::Cost), op, cost @ 2..))) => {
                format!("cards that cost {}", how_many(op, cost).trim_end())
            }
            _ => return None,
        })
    }

    fn simple_comparison<'t>(&self, term: &'t Term) -> Option<(Name<'t>, Op, i32)> {
        let Node::Binary(op, name, figure) = &term.node else { return None };
        Some((self.read(name).filter(|_| op.is_comparison())?, *op, fixed(figure)?))
    }

    /// Joins clauses, and says a shared subject once: `the target has Bleeding or Poison`.
    fn series(&self, op: Op, term: &Term) -> String {
        let mut parts = Vec::new();
        let mut pending = vec![term];
        while let Some(part) = pending.pop() {
            match &part.node {
                Node::Binary(inner, left, right) if *inner == op => pending.extend([&**right, &**left]),
                Node::Binary(Op::And | Op::Or, ..) => parts.push(format!("({})", self.condition(part))),
                _ => parts.push(self.condition(part)),
            }
        }
        let openings = [self.me.does("have "), self.target.does("have "), format!("{} squad has ", self.me.possessive)];
        let shared =
            openings.into_iter().find(|opening| parts.iter().all(|part| part.starts_with(opening))).unwrap_or_default();
        format!("{shared}{}", list_of(&parts.iter().map(|part| &part[shared.len()..]).collect::<Vec<_>>(), op.symbol()))
    }

    fn fact(&self, term: &Term, not: &str) -> Option<String> {
        Some(match self.read(term)? {
            Name::Unit(who, value) => {
                let state = match value {
                    UnitValue::Faction(id) => self.name_of("factions", id),
                    UnitValue::InFront => "in the front row".into(),
                    UnitValue::Leads => "the squad's lead".into(),
                    UnitValue::Acting => "taking a turn".into(),
                    UnitValue::Hostile => "an enemy".into(),
                    _ => "standing".into(),
                };
                self.person(who).does(&format!("be {not}{state}"))
            }
            Name::Card(CardValue::Attack) => format!("the card is {not}an Attack"),
            Name::Card(CardValue::Skill) => format!("the card is {not}a Skill"),
            Name::Card(CardValue::Power) => format!("the card is {not}a Power"),
            _ => return None,
        })
    }

    fn comparison(&self, op: Op, left: &Term, right: &Term) -> String {
        let idiom = fixed(right).zip(self.read(left)).and_then(|(figure, name)| self.against_figure(name, op, figure));
        idiom
            .or_else(|| self.share_of_hp(op, left, right))
            .unwrap_or_else(|| format!("{} is {}{}", self.words(left), relation(op), self.words(right)))
    }

    fn against_figure(&self, name: Name<'_>, op: Op, figure: i32) -> Option<String> {
        let amount = how_many(op, figure);
        let nth = |noun: &str| match op {
            Op::Equal => format!("it is {noun} {figure}"),
            Op::AtLeast | Op::Greater => {
                format!("it is {noun} {} or later", figure.saturating_add(i32::from(op == Op::Greater)))
            }
            Op::AtMost | Op::Less => {
                format!("it is {noun} {} or earlier", figure.saturating_sub(i32::from(op == Op::Less)))
            }
            _ => format!("it is not {noun} {figure}"),
        };
        Some(match name {
            Name::Unit(who, UnitValue::HpPercent) => self.person(who).does(&format!("be {}{figure}% HP", relation(op))),
            Name::Unit(Who::Own, UnitValue::Turn) => nth(&format!("{} turn", self.me.possessive)),
            Name::Unit(Who::Own, UnitValue::Phase) => nth("phase"),
            Name::Fight(FightValue::Round) => nth("round"),
            Name::Fight(FightValue::Act) => nth("act"),
            Name::Fight(FightValue::Wave) if (op, figure) == (Op::Equal, 1) => "it is the mission's first fight".into(),
            Name::Fight(FightValue::Wave) => nth("wave"),
            Name::Unit(who, UnitValue::CardsPlayed) if op == Op::Equal => {
                format!("it is {} {} card of the turn", self.person(who).possessive, ordinal(figure.saturating_add(1)))
            }
            Name::Unit(who, value) => self.person(who).does(&format!("have {amount}{}", self.stock(value))),
            Name::Fight(FightValue::Kills) if amount.is_empty() => "this kills".into(),
            Name::Fight(FightValue::Kills) if amount == "no " => "this does not kill".into(),
            Name::Fight(FightValue::EventAmount) if amount.is_empty() && self.event_amount.contains("HP lost") => {
                "any HP is lost".into()
            }
            Name::Card(CardValue::Cost) => format!(
                "the card costs {}",
                if amount.is_empty() || amount == "no " {
                    format!("{amount}Stamina")
                } else {
                    amount.trim_end().into()
                }
            ),
            Name::Group(group, value @ GroupValue::Status(id)) if amount.is_empty() => {
                format!("any {} has {}", self.member(group, value), self.status(id))
            }
            Name::Group(dossier_schema::expedition::Group::Squad, GroupValue::Faction(id)) if amount.is_empty() => {
                format!("{} squad has {}", self.me.possessive, self.name_of("factions", id))
            }
            Name::Group(_, GroupValue::Status(_)) => return None,
            Name::Group(group, value) if amount.is_empty() => {
                format!("there is {}", with_article(&self.member(group, value)))
            }
            Name::Group(group, value) => {
                format!("there are {amount}{}", &dossier_schema::count_of(2, &self.member(group, value))[2..])
            }
            _ => return None,
        })
    }

    /// Reads `hp * 4 <= max_hp * 3` as `at or below 75% HP`, and the same of HP before the event.
    fn share_of_hp(&self, op: Op, left: &Term, right: &Term) -> Option<String> {
        let (below, hp) = percentage(left).unwrap_or((1, left));
        let (above, max_hp) = percentage(right).unwrap_or((1, right));
        let (hp, earlier) = match &hp.node {
            Node::Binary(Op::Add, now, lost) if self.read(lost) == Some(Name::Fight(FightValue::EventAmount)) => {
                (&**now, true)
            }
            _ => (hp, false),
        };
        let (Name::Unit(who, UnitValue::Hp), Name::Unit(same, UnitValue::MaxHp)) = (self.read(hp)?, self.read(max_hp)?)
        else {
            return None;
        };
        let hundreds = above.checked_mul(100).filter(|hundreds| who == same && below > 0 && hundreds % below == 0)?;
        let share = format!("{}{}% HP", relation(op), hundreds / below);
        let person = self.person(who);
        Some(if earlier { format!("{} had been {share}", person.subject) } else { person.does(&format!("be {share}")) })
    }
}
