//! Conditions in words.

use dossier_schema::expedition::{CardValue, FightValue, Group, GroupValue, Name, Resource, UnitValue, Who};
use dossier_schema::expr::{Node, Op, Term};
use dossier_schema::{Joint, Phrase, phrase};

use super::Writer;
use super::grammar::{BE, COST, HAVE, ordinal};
use super::quantities::{fixed, multiple};
use crate::wording::{TURN, only_if, plural, with_article, words};

/// A clause. Several that have the same opening say it once: `the target has Bleeding or Poison`.
struct Clause {
    /// Its subject and `has`, if it says what someone has.
    opening: Option<Phrase>,
    rest: Phrase,
}

impl Clause {
    fn whole(self) -> Phrase {
        match self.opening {
            Some(opening) => phrase!("{opening} {rest}", opening, rest = self.rest),
            None => self.rest,
        }
    }
}

impl From<Phrase> for Clause {
    fn from(rest: Phrase) -> Self {
        Self { opening: None, rest }
    }
}

/// How many of something a comparison asks for.
enum HowMany {
    None,
    Any,
    /// Such as `5 or more`.
    Bound(Phrase),
}

impl HowMany {
    fn of(op: Op, figure: i32) -> Self {
        match (op, figure) {
            (Op::Equal | Op::AtMost, 0) | (Op::Less, 1) => Self::None,
            (Op::Greater | Op::NotEqual, 0) | (Op::AtLeast, 1) => Self::Any,
            _ => Self::Bound(bound(op, figure)),
        }
    }

    fn before(self, noun: Phrase) -> Phrase {
        match self {
            Self::None => phrase!("no {noun}", noun),
            Self::Any => noun,
            Self::Bound(bound) => phrase!("{bound} {noun}", bound, noun),
        }
    }
}

pub(super) fn bound(op: Op, figure: i32) -> Phrase {
    match op {
        Op::AtLeast => phrase!("{figure} or more", figure),
        Op::AtMost => phrase!("{figure} or less", figure),
        Op::Greater => phrase!("more than {figure}", figure),
        Op::Less => phrase!("less than {figure}", figure),
        Op::Equal => phrase!("exactly {figure}", figure),
        _ => phrase!("other than {figure}", figure),
    }
}

/// Such as `at or below 5`.
fn relation(op: Op, amount: Phrase) -> Phrase {
    match op {
        Op::Less => phrase!("below {amount}", amount),
        Op::AtMost => phrase!("at or below {amount}", amount),
        Op::Greater => phrase!("above {amount}", amount),
        Op::AtLeast => phrase!("at or above {amount}", amount),
        Op::NotEqual => phrase!("other than {amount}", amount),
        _ => amount,
    }
}

/// Such as `it is round 3 or later`.
fn moment(noun: Phrase, op: Op, figure: i32) -> Phrase {
    match op {
        Op::Equal => phrase!("it is {noun} {figure}", noun, figure),
        Op::AtLeast => phrase!("it is {noun} {figure} or later", noun, figure),
        Op::AtMost => phrase!("it is {noun} {figure} or earlier", noun, figure),
        Op::Greater => moment(noun, Op::AtLeast, figure.saturating_add(1)),
        Op::Less => moment(noun, Op::AtMost, figure.saturating_sub(1)),
        _ => phrase!("it is not {noun} {figure}", noun, figure),
    }
}

impl Writer<'_> {
    /// A clause that can follow `if`.
    pub(super) fn condition(&self, term: &Term) -> Phrase {
        self.clause(term).whole()
    }

    fn clause(&self, term: &Term) -> Clause {
        match &term.node {
            Node::Binary(op @ (Op::And | Op::Or), ..) => self.series(*op, term),
            Node::Binary(op, left, right) if fixed(left).is_some() && fixed(right).is_none() => {
                self.comparison(op.mirrored(), right, left)
            }
            Node::Binary(op, left, right) if op.is_comparison() => self.comparison(*op, left, right),
            Node::Not(inner) => match self.fact(inner, false) {
                Some(denial) => denial.into(),
                None => phrase!("it is not so that {clause}", clause = self.condition(inner)).into(),
            },
            _ => {
                let constant = if fixed(term) == Some(0) { "never" } else { "always" };
                self.fact(term, true).unwrap_or(words(constant)).into()
            }
        }
    }

    /// A phrase that opens a sentence: `on your first turn`, `from phase 2`, or `if` and a clause.
    pub(super) fn proviso(&self, term: &Term) -> Phrase {
        let own = self.me.possessive();
        match self.simple_comparison(term) {
            Some((Name::Unit(Who::Own, UnitValue::Turn), Op::Equal, turn)) => {
                phrase!("on {own} {nth} turn", own, nth = ordinal(turn))
            }
            Some((Name::Unit(Who::Own, UnitValue::Turn), Op::AtMost, count)) => {
                phrase!("for {own} first {count} {turns}", own, count, turns = plural(TURN))
            }
            Some((Name::Unit(Who::Own, UnitValue::Phase), Op::Equal, phase)) => phrase!("in phase {phase}", phase),
            Some((Name::Unit(Who::Own, UnitValue::Phase), Op::AtLeast, phase)) => phrase!("from phase {phase}", phase),
            Some((Name::Fight(FightValue::Round), Op::Greater, round)) => phrase!("after round {round}", round),
            _ => phrase!("if {condition}", condition = self.condition(term)),
        }
    }

    /// Whether a condition holds in just one of the unit's turns.
    pub(super) fn is_one_turn(&self, term: &Term) -> bool {
        matches!(self.simple_comparison(term), Some((Name::Unit(Who::Own, UnitValue::Turn), Op::Equal, _)))
    }

    /// The cards that a condition picks out, if it is about the card alone.
    pub(super) fn cards_that(&self, term: &Term) -> Option<Phrase> {
        match (self.read(term), self.simple_comparison(term)) {
            (Some(Name::Card(CardValue::Attack)), _) => Some(words("Attacks")),
            (Some(Name::Card(CardValue::Skill)), _) => Some(words("Skills")),
            (Some(Name::Card(CardValue::Power)), _) => Some(words("Powers")),
            (_, Some((Name::Card(CardValue::Cost), op, cost @ 2..))) => {
                Some(phrase!("cards that cost {bound}", bound = bound(op, cost)))
            }
            _ => None,
        }
    }

    pub(super) fn simple_comparison<'t>(&self, term: &'t Term) -> Option<(Name<'t>, Op, i32)> {
        match &term.node {
            Node::Binary(op, name, figure) if op.is_comparison() => Some((self.read(name)?, *op, fixed(figure)?)),
            _ => None,
        }
    }

    /// All the operands of a run of `and`, or of `or`.
    fn series(&self, op: Op, term: &Term) -> Clause {
        let mut parts: Vec<Clause> = Vec::new();
        let mut pending = vec![term];
        while let Some(part) = pending.pop() {
            match &part.node {
                Node::Binary(inner, left, right) if *inner == op => pending.extend([&**right, &**left]),
                Node::Binary(Op::And | Op::Or, ..) => {
                    parts.push(phrase!("({group})", group = self.condition(part)).into());
                }
                _ => parts.push(self.clause(part)),
            }
        }

        let joint = if op == Op::And { Joint::AND } else { Joint::OR };
        let opening = parts[0].opening.clone();
        if parts.iter().all(|part| part.opening == opening) {
            Clause { opening, rest: Phrase::list(parts.into_iter().map(|part| part.rest), joint) }
        } else {
            Phrase::list(parts.into_iter().map(Clause::whole), joint).into()
        }
    }

    /// A name that is true or false by itself.
    fn fact(&self, term: &Term, is_so: bool) -> Option<Phrase> {
        let card_is = self.card.with(BE);
        let (opening, state) = match self.read(term)? {
            Name::Unit(who, value) => (self.person(who).with(BE), self.state(value)),
            Name::Card(CardValue::Attack) => (card_is, words("an Attack")),
            Name::Card(CardValue::Skill) => (card_is, words("a Skill")),
            Name::Card(CardValue::Power) => (card_is, words("a Power")),
            Name::Card(CardValue::Upgraded) => (card_is, words("upgraded")),
            Name::Card(CardValue::Playable) => (card_is, words("playable")),
            Name::Card(CardValue::Type(_) | CardValue::Rarity(_) | CardValue::Tag(_) | CardValue::Is(_)) => {
                (card_is, with_article(self.sort_of_card(Some(term), words("card").into(), false)))
            }
            _ => return None,
        };
        Some(phrase!("{opening} {not}{state}", opening, not = only_if(!is_so, words("not ")), state))
    }

    fn state(&self, value: UnitValue<'_>) -> Phrase {
        match value {
            UnitValue::Faction(id) => Phrase::of(self.name_of("factions", id)),
            UnitValue::InFront => words("in the front row"),
            UnitValue::Leads => words("the squad's lead"),
            UnitValue::Attacking => words("about to attack"),
            UnitValue::Acting => words("taking a turn"),
            UnitValue::Hostile => words("an enemy"),
            _ => words("standing"),
        }
    }

    fn comparison(&self, op: Op, left: &Term, right: &Term) -> Clause {
        if let Some(name) = self.read(left)
            && let Some(figure) = fixed(right)
            && let Some(idiom) = self.against_figure(name, op, figure)
        {
            return idiom;
        }
        if let Some(share) = self.share_of_hp(op, left, right) {
            return share.into();
        }
        if let Node::Binary(Op::Count, ..) = left.node
            && let Some(figure) = fixed(right)
        {
            return phrase!("{amount} is {bound}", amount = self.amount(left), bound = bound(op, figure)).into();
        }
        phrase!("{amount} is {relation}", amount = self.amount(left), relation = relation(op, self.amount(right)))
            .into()
    }

    /// The usual way to compare this name with a figure, if it has one.
    fn against_figure(&self, name: Name<'_>, op: Op, figure: i32) -> Option<Clause> {
        let idiom = match (name, HowMany::of(op, figure)) {
            (Name::Unit(who, value), how_many) => return Some(self.unit_against(who, value, (op, figure), how_many)),
            (Name::Group(group, value), how_many) => return self.group_against(group, value, how_many),
            (Name::Fight(FightValue::Round), _) => moment(words("round"), op, figure),
            (Name::Fight(FightValue::Act), _) => moment(words("act"), op, figure),
            (Name::Fight(FightValue::Wave), _) if op == Op::Equal && figure == 1 => {
                words("it is the mission's first fight")
            }
            (Name::Fight(FightValue::Wave), _) => moment(words("wave"), op, figure),
            (Name::Fight(FightValue::Kills), HowMany::Any) => words("this kills"),
            (Name::Fight(FightValue::Kills), HowMany::None) => words("this does not kill"),
            (Name::Fight(FightValue::EventAmount), HowMany::Any) if self.is_about_lost_hp() => words("any HP is lost"),
            (Name::Card(CardValue::Cost | CardValue::CostNow), HowMany::Bound(cost)) => self.card.does(COST, cost),
            (Name::Card(CardValue::Cost | CardValue::CostNow), how_many) => {
                self.card.does(COST, how_many.before(self.resource(Resource::Stamina)))
            }
            _ => return None,
        };
        Some(idiom.into())
    }

    fn unit_against(&self, who: Who, value: UnitValue<'_>, (op, figure): (Op, i32), how_many: HowMany) -> Clause {
        let person = self.person(who);
        let whose = person.possessive();
        match (who, value) {
            (_, UnitValue::HpPercent) => person.does(BE, relation(op, phrase!("{figure}% HP", figure))).into(),
            (Who::Own, UnitValue::Turn) => moment(phrase!("{whose} turn", whose), op, figure).into(),
            (Who::Own, UnitValue::Phase) => moment(words("phase"), op, figure).into(),
            (_, UnitValue::CardsPlayed) if op == Op::Equal => {
                phrase!("it is {whose} {nth} card of the turn", whose, nth = ordinal(figure.saturating_add(1))).into()
            }
            (_, UnitValue::Intent(id)) if !matches!(how_many, HowMany::Bound(_)) => {
                let not = only_if(matches!(how_many, HowMany::None), words("not "));
                person.does(BE, phrase!("{not}about to use {name}", not, name = self.move_name(id))).into()
            }
            _ => {
                let stock = self.stock(value, matches!(how_many, HowMany::Bound(_)));
                Clause { opening: Some(person.with(HAVE)), rest: how_many.before(stock) }
            }
        }
    }

    fn group_against(&self, group: Group, value: GroupValue<'_>, how_many: HowMany) -> Option<Clause> {
        let member = self.members(group, value, false);
        Some(match (group, value, how_many) {
            (_, GroupValue::Status(id), HowMany::Any) => {
                phrase!("any {member} has {status}", member, status = self.status(id)).into()
            }
            (_, GroupValue::Status(_), _) => return None,
            (Group::Squad, GroupValue::Faction(id), HowMany::Any) => Clause {
                opening: Some(phrase!("{whose} squad has", whose = self.me.possessive())),
                rest: Phrase::of(self.name_of("factions", id)),
            },
            (.., HowMany::Any) => phrase!("there is {member}", member = with_article(member)).into(),
            (.., how_many) => {
                phrase!("there are {members}", members = how_many.before(self.members(group, value, true))).into()
            }
        })
    }

    /// Reads `hp * 4 <= max_hp * 3` as `at or below 75% HP`, and the same of HP before the event.
    fn share_of_hp(&self, op: Op, left: &Term, right: &Term) -> Option<Phrase> {
        let (denominator, hp) = multiple(left).unwrap_or((1, left));
        let (numerator, max_hp) = multiple(right).unwrap_or((1, right));
        let (hp, is_earlier) = match &hp.node {
            Node::Binary(Op::Add, now, lost) if self.read(lost) == Some(Name::Fight(FightValue::EventAmount)) => {
                (&**now, true)
            }
            _ => (hp, false),
        };
        let Name::Unit(who, UnitValue::Hp) = self.read(hp)? else { return None };
        let hundreds = numerator.checked_mul(100)?;
        let is_whole_percent = denominator > 0 && hundreds % denominator == 0;
        if self.read(max_hp)? != Name::Unit(who, UnitValue::MaxHp) || !is_whole_percent {
            return None;
        }

        let share = relation(op, phrase!("{percent}% HP", percent = hundreds / denominator));
        let person = self.person(who);
        Some(if is_earlier {
            phrase!("{subject} had been {share}", subject = person.subject(), share)
        } else {
            person.does(BE, share)
        })
    }
}
