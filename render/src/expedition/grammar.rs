//! Who is spoken of, and the verbs that agree with them.

use dossier_schema::{Argument, Phrase, phrase};

use crate::wording::words;

/// The id that marks each mention of the unit that an action is aimed at.
const AIMED_AT: &str = "aimed_at";

/// A verb as it follows `you`, and as it follows `it`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verb(pub &'static str, pub &'static str);

pub(super) const APPLY: Verb = Verb("apply", "applies");
pub(super) const BE: Verb = Verb("are", "is");
pub(super) const CAN: Verb = Verb("can", "can");
pub(super) const CANNOT: Verb = Verb("cannot", "cannot");
pub(super) const COST: Verb = Verb("cost", "costs");
pub(super) const DEAL: Verb = Verb("deal", "deals");
pub(super) const DRAW: Verb = Verb("draw", "draws");
pub(super) const GAIN: Verb = Verb("gain", "gains");
pub(super) const HAVE: Verb = Verb("have", "has");
pub(super) const LOSE: Verb = Verb("lose", "loses");
pub(super) const RECEIVE: Verb = Verb("receive", "receives");
pub(super) const REGAIN: Verb = Verb("regain", "regains");
pub(super) const RESTORE: Verb = Verb("restore", "restores");
pub(super) const START: Verb = Verb("start", "starts");
pub(super) const TAKE: Verb = Verb("take", "takes");
pub(super) const USE: Verb = Verb("use", "uses");

impl Verb {
    /// As an order, or after a plural.
    pub(super) fn plain(self) -> Phrase {
        words(self.0)
    }

    pub(super) fn singular(self) -> Phrase {
        words(self.1)
    }
}

/// How a unit is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Person {
    subject: &'static str,
    object: &'static str,
    possessive: &'static str,
    /// What it is called after its first mention, if that is shorter.
    again: Option<&'static str>,
}

impl Person {
    pub(super) const YOU: Self = Self { subject: "you", object: "yourself", possessive: "your", again: None };
    pub(super) const IT: Self = Self { subject: "it", object: "itself", possessive: "its", again: None };
    pub(super) const EACH: Self = Self::named("it", "its");
    pub(super) const TARGET: Self = Self::named("the target", "the target's");

    pub(super) const THE_CARD: Self = Self::named("the card", "the card's");
    pub(super) const THIS_CARD: Self = Self::named("this card", "this card's");
    pub(super) const THAT_CARD: Self = Self::named("that card", "that card's");

    pub(super) const fn named(name: &'static str, possessive: &'static str) -> Self {
        Self { subject: name, object: name, possessive, again: None }
    }

    pub(super) const fn aimed_ally(name: &'static str) -> Self {
        Self { again: Some("that ally"), ..Self::named(name, "that ally's") }
    }

    /// One of the reader's units, as an enemy aims at it.
    pub(super) const fn aimed_unit(name: &'static str) -> Self {
        Self { again: Some("that unit"), ..Self::named(name, "that unit's") }
    }

    fn mention(self, name: &'static str) -> Phrase {
        if self.again.is_some() { Phrase::of(Argument::named(AIMED_AT, name)) } else { words(name) }
    }

    pub(super) fn subject(self) -> Phrase {
        self.mention(self.subject)
    }

    pub(super) fn object(self) -> Phrase {
        self.mention(self.object)
    }

    pub(super) fn possessive(self) -> Phrase {
        words(self.possessive)
    }

    /// The possessive as it stands with no noun after it: `a card of yours`.
    pub(super) fn own(self) -> Phrase {
        match self {
            Self::YOU => words("yours"),
            Self::IT => words("its own"),
            _ => self.possessive(),
        }
    }

    /// The subject with a verb that agrees: `you have`, `it has`.
    pub(super) fn with(self, verb: Verb) -> Phrase {
        let verb = if self == Self::YOU { verb.plain() } else { verb.singular() };
        phrase!("{subject} {verb}", subject = self.subject(), verb)
    }

    pub(super) fn does(self, verb: Verb, rest: Phrase) -> Phrase {
        phrase!("{opening} {rest}", opening = self.with(verb), rest)
    }

    /// After its first mention in `clauses`, `the most wounded ally` is `that ally`.
    pub(super) fn name_once(self, clauses: &mut [Phrase]) {
        let Some(again) = self.again else { return };
        let mut is_named = false;
        for clause in clauses {
            clause.visit_names(&mut |id, name| {
                if id != AIMED_AT {
                    return;
                }
                if is_named {
                    again.clone_into(name);
                }
                is_named = true;
            });
        }
    }
}

/// It is a word, and no number: a translation cannot make an ordinal from a figure.
pub(super) fn ordinal(number: i32) -> String {
    let ending = match (number, number % 100, number % 10) {
        (1, ..) => return "first".into(),
        (2, ..) => return "second".into(),
        (3, ..) => return "third".into(),
        (_, 11..=13, _) => "th",
        (.., 1) => "st",
        (.., 2) => "nd",
        (.., 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}
