//! The language of a story's lines: names, pronouns, and groups in braces that choose among texts.
//!
//! Outside a group it is that of [`pieces`](crate::pieces), so `|` and `[` are plain text there.

use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Piece, Problem};

/// Groups nest no deeper.
const MOST_DEPTH: usize = 8;

/// What a line calls someone when it does not name them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pronouns {
    /// She, her, her, hers, herself.
    She,
    /// He, him, his, his, himself.
    He,
    /// They, them, their, theirs, themself. Verbs take the plural.
    #[default]
    They,
}

impl Pronouns {
    fn forms(self) -> [&'static str; 5] {
        match self {
            Self::She => ["she", "her", "her", "hers", "herself"],
            Self::He => ["he", "him", "his", "his", "himself"],
            Self::They => ["they", "them", "their", "theirs", "themself"],
        }
    }

    /// The keys that choose them in a `select`.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::She => &["she", "female"],
            Self::He => &["he", "male"],
            Self::They => &["they"],
        }
    }
}

/// A placeholder such as `guard.Their`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pronoun<'t> {
    pub owner: &'t str,
    form: usize,
    is_capital: bool,
}

impl<'t> Pronoun<'t> {
    /// How each form is written after its owner.
    pub const FORMS: [&'static str; 5] = ["they", "them", "their", "theirs", "themself"];

    pub fn parse(name: &'t str) -> Option<Self> {
        let (owner, word) = name.split_once('.')?;
        let is_capital = word.starts_with('T');
        let form = Self::FORMS.iter().position(|form| word.strip_prefix(['t', 'T']) == Some(&form[1..]))?;
        Some(Self { owner, form, is_capital })
    }

    pub fn word_for(self, pronouns: Pronouns) -> String {
        let word = pronouns.forms()[self.form];
        if self.is_capital { crate::sentence_case(word) } else { word.to_owned() }
    }
}

/// A name or a condition, with its bytes in the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spanned<'t> {
    pub text: &'t str,
    pub span: Range<usize>,
}

impl Spanned<'_> {
    /// Its bytes with the braces around it.
    pub fn braced(&self) -> Range<usize> {
        self.span.start - 1..self.span.end + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part<'t> {
    Text(&'t str),
    Name(Spanned<'t>),
    Group(Group<'t>),
    /// A brace with no partner, at this byte.
    Stray(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group<'t> {
    pub kind: GroupKind<'t>,
    /// With its braces.
    pub span: Range<usize>,
    pub branches: Vec<Branch<'t>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch<'t> {
    /// Empty, except in a `select` or a `plural`.
    pub key: &'t str,
    pub parts: Vec<Part<'t>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupKind<'t> {
    /// `{if gold > 5: rich|poor}`
    If(Spanned<'t>),
    /// `{cycle: a|b}`
    Cycle,
    /// `{shuffle: a|b}`
    Shuffle,
    /// `{guard: is|are}`
    Verb(Spanned<'t>),
    /// `{guard says: words}`
    Says(Spanned<'t>),
    /// `{guard, select, she {a} other {b}}`, as in ICU MessageFormat.
    Select(Spanned<'t>),
    /// `{gold, plural, one {# coin} other {# coins}}`, likewise.
    Plural(Spanned<'t>),
    /// `{todo: a note}`
    Todo,
}

impl Group<'_> {
    /// What is wrong with its branches, if anything.
    pub fn fault(&self) -> Option<Problem> {
        let count = self.branches.len();
        match self.kind {
            GroupKind::If(_) if count > 2 => {
                Some(Problem::new("a third text can never be shown", "put another `{if ...}` inside the second"))
            }
            GroupKind::Verb(_) if count != 2 => Some(Problem::new(
                "a verb has two forms",
                "give that for he or she, then that for they: `{who: is|are}`",
            )),
            GroupKind::Select(_) => {
                const KNOWN: [&str; 6] = ["she", "he", "they", "female", "male", "other"];
                self.fault_in_keys("select", |key| KNOWN.contains(&key), "use `she`, `he`, `they` or `other`")
            }
            GroupKind::Plural(_) => {
                const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
                let is_known = |key: &str| FORMS.contains(&key) || exact_number(key).is_some();
                self.fault_in_keys("plural", is_known, "use `one`, `few`, `many`, `other` or a number such as `=0`")
            }
            _ => None,
        }
    }

    fn fault_in_keys(&self, word: &str, is_known: impl Fn(&str) -> bool, help: &str) -> Option<Problem> {
        if let Some(branch) = self.branches.iter().find(|branch| !is_known(branch.key)) {
            return Some(Problem::new(format!("`{}` is never chosen", branch.key), help));
        }
        let has_other = self.branches.iter().any(|branch| branch.key == "other");
        (!has_other)
            .then(|| Problem::new(format!("this `{word}` has no `other`"), "add `other {...}` for all the rest"))
    }
}

/// The number in a `plural`'s key such as `=0`.
pub fn exact_number(key: &str) -> Option<i32> {
    key.strip_prefix('=')?.parse().ok()
}

impl<'t> GroupKind<'t> {
    /// Who it is about.
    pub fn person(&self) -> Option<&Spanned<'t>> {
        match self {
            Self::Verb(who) | Self::Says(who) | Self::Select(who) => Some(who),
            _ => None,
        }
    }
}

pub fn parse(text: &str) -> Vec<Part<'_>> {
    let mut parser = Parser { text, at: 0 };
    let mut parts = Vec::new();
    while parser.at < text.len() {
        let rest = parser.rest();
        if rest.starts_with("{{") || rest.starts_with("}}") {
            parts.push(Part::Text(&rest[..1]));
            parser.at += 2;
        } else if rest.starts_with('}') {
            parts.push(Part::Stray(parser.at));
            parser.at += 1;
        } else if rest.starts_with('{') {
            let start = parser.at;
            match parser.braces(0) {
                Some(part) => parts.push(part),
                // Trying each later brace again would take quadratic time.
                None => parts.extend([Part::Stray(start), Part::Text(&text[start + 1..])]),
            }
        } else {
            parts.push(parser.words(&['{', '}']));
        }
    }
    parts
}

struct Parser<'t> {
    text: &'t str,
    at: usize,
}

fn is_id(word: &str) -> bool {
    crate::Id::is_valid(word)
}

impl<'t> Parser<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    /// `part` is a slice of the text.
    fn spanned(&self, part: &'t str) -> Spanned<'t> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Spanned { text: part, span: start..start + part.len() }
    }

    fn words(&mut self, stops: &[char]) -> Part<'t> {
        let rest = self.rest();
        let words = &rest[..rest.find(stops).unwrap_or(rest.len())];
        self.at += words.len();
        Part::Text(words)
    }

    fn kind_of(&self, head: &'t str) -> Option<GroupKind<'t>> {
        let head = head.trim();
        if let Some(condition) = head.strip_prefix("if ") {
            return Some(GroupKind::If(self.spanned(condition.trim_start())));
        }
        match (head, head.strip_suffix(" says")) {
            ("cycle", _) => Some(GroupKind::Cycle),
            ("shuffle", _) => Some(GroupKind::Shuffle),
            ("todo" | "TODO", _) => Some(GroupKind::Todo),
            (_, Some(speaker)) if is_id(speaker) => Some(GroupKind::Says(self.spanned(speaker))),
            _ => is_id(head).then(|| GroupKind::Verb(self.spanned(head))),
        }
    }

    /// Reads from an opening brace. `None` if a group is never closed, and then all of the text is used up.
    fn braces(&mut self, depth: usize) -> Option<Part<'t>> {
        let start = self.at;
        let rest = &self.rest()[1..];
        let head = &rest[..rest.find(['{', '}']).unwrap_or(rest.len())];
        let labelled = head.split_once(':').and_then(|(label, _)| Some((label, self.kind_of(label)?)));
        let mut fields = head.splitn(3, ',');
        let subject = fields.next().map(|subject| self.spanned(subject.trim()));
        let keyed = match fields.next().map(str::trim) {
            Some("select") => subject.map(GroupKind::Select),
            Some("plural") => subject.map(GroupKind::Plural),
            _ => None,
        };

        let group = if let Some((label, kind)) = labelled {
            self.at += label.len() + 2;
            self.alternatives(&kind, depth).map(|branches| (kind, branches))
        } else if let Some((kind, keys)) = keyed.zip(fields.next()) {
            self.at += 1 + head.len() - keys.len();
            self.keyed_branches(depth).map(|branches| (kind, branches))
        } else if rest[head.len()..].starts_with('}') {
            self.at += head.len() + 2;
            return Some(Part::Name(self.spanned(head)));
        } else {
            self.at += 1;
            return Some(Part::Stray(start));
        };
        let Some((kind, branches)) = group else {
            self.at = self.text.len();
            return None;
        };
        Some(Part::Group(Group { kind, span: start..self.at, branches }))
    }

    /// Reads up to a closing brace or one of `stops`, and past it. Returns which it was.
    fn branch(&mut self, stops: &[char], depth: usize) -> Option<(Vec<Part<'t>>, char)> {
        if depth >= MOST_DEPTH {
            return None;
        }
        let mut parts = Vec::new();
        loop {
            match self.rest().chars().next()? {
                '{' => parts.push(self.braces(depth + 1)?),
                stop if stops.contains(&stop) => {
                    self.at += 1;
                    return Some((parts, stop));
                }
                _ => parts.push(self.words(stops)),
            }
        }
    }

    fn alternatives(&mut self, kind: &GroupKind<'t>, depth: usize) -> Option<Vec<Branch<'t>>> {
        // One space after the colon is only there to be easy to read.
        self.at += usize::from(self.rest().starts_with(' '));
        let is_one_text = matches!(kind, GroupKind::Says(_) | GroupKind::Todo);
        let stops: &[char] = if is_one_text { &['{', '}'] } else { &['{', '}', '|'] };
        let mut branches = Vec::new();
        loop {
            let (parts, stop) = self.branch(stops, depth)?;
            branches.push(Branch { key: "", parts });
            if stop == '}' {
                return Some(branches);
            }
        }
    }

    fn keyed_branches(&mut self, depth: usize) -> Option<Vec<Branch<'t>>> {
        let mut branches = Vec::new();
        loop {
            let rest = self.rest();
            let brace = rest.find(['{', '}'])?;
            let key = rest[..brace].trim();
            self.at += brace + 1;
            if rest[brace..].starts_with('}') {
                return key.is_empty().then_some(branches);
            }
            let (parts, _) = self.branch(&['{', '}'], depth)?;
            branches.push(Branch { key, parts });
        }
    }
}

/// Visits each part, and then those inside it. What a note holds is passed over.
pub fn walk<'p, 't>(parts: &'p [Part<'t>], visit: &mut impl FnMut(&'p Part<'t>)) {
    for part in parts {
        visit(part);
        if let Part::Group(group) = part
            && group.kind != GroupKind::Todo
        {
            for branch in &group.branches {
                walk(&branch.parts, visit);
            }
        }
    }
}

/// A line as its words, and the markup between them as placeholders. Markup that is not a name has an empty one.
pub fn flat_pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut done = 0;
    let mut push = |piece, span: Range<usize>| {
        if span.start > done {
            pieces.push(Piece::Placeholder("", done..span.start));
        }
        pieces.push(piece);
        done = span.end;
    };
    let whole = Parser { text, at: 0 };
    walk(&parse(text), &mut |part| match part {
        Part::Text(words) => {
            let mut span = whole.spanned(words).span;
            // A plain brace is written twice.
            span.end += usize::from(matches!(*words, "{" | "}"));
            push(Piece::Text(words), span);
        }
        Part::Name(name) => push(Piece::Placeholder(name.text, name.braced()), name.braced()),
        Part::Stray(at) => push(Piece::Stray(*at), *at..at + 1),
        Part::Group(_) => {}
    });
    if done < text.len() {
        pieces.push(Piece::Placeholder("", done..text.len()));
    }
    pieces
}

/// The condition of each `{if ...}`.
pub fn conditions(text: &str) -> Vec<Spanned<'_>> {
    let mut found = Vec::new();
    walk(&parse(text), &mut |part| {
        if let Part::Group(Group { kind: GroupKind::If(condition), .. }) = part {
            found.push(condition.clone());
        }
    });
    found
}

/// The bytes of each `{todo: ...}`.
pub fn notes(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    if text.contains('{') {
        walk(&parse(text), &mut |part| match part {
            Part::Group(group) if group.kind == GroupKind::Todo => spans.push(group.span.clone()),
            _ => {}
        });
    }
    spans
}

/// A line as if its notes had never been written, so that adding or settling one makes no translation stale.
pub fn without_notes(text: String) -> String {
    let spans = notes(&text);
    let Some(last_end) = spans.last().map(|span| span.end) else { return text };
    let mut kept = String::new();
    let mut done = 0;
    for span in spans {
        kept += &text[done.min(span.start)..span.start];
        done = span.end;
        let starts_line = kept.is_empty() || kept.ends_with('\n');
        if starts_line {
            done += usize::from(text[done..].starts_with([' ', '\n']));
        } else if kept.ends_with(' ') && !text[done..].starts_with(char::is_alphanumeric) {
            kept.pop();
        }
    }
    kept + &text[done.max(last_end)..]
}

/// Notes are dropped as a line is read, so that no game, bundle or translator ever has them.
pub(crate) fn read_without_notes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    String::deserialize(deserializer).map(without_notes)
}

/// How many characters a line can come to. A name counts as it is written.
pub fn longest(parts: &[Part<'_>]) -> usize {
    // A colon, a space and two quotes.
    const SPEECH_MARKS: usize = 4;
    let length = |part: &Part<'_>| match part {
        Part::Text(words) => words.chars().count(),
        Part::Stray(_) => 1,
        Part::Name(name) => match Pronoun::parse(name.text) {
            Some(pronoun) => Pronoun::FORMS[pronoun.form].len(),
            None => name.braced().len(),
        },
        Part::Group(group) => {
            let inside = group.branches.iter().map(|branch| longest(&branch.parts)).max().unwrap_or(0);
            match &group.kind {
                GroupKind::Todo => 0,
                GroupKind::Says(speaker) => speaker.braced().len() + SPEECH_MARKS + inside,
                _ => inside,
            }
        }
    };
    parts.iter().map(length).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pieces;

    #[test]
    fn a_line_with_no_group_is_read_as_it_always_was() {
        for line in ["a | [b] {who}'s {{x}} {gold}", "a {b}{{{c", "}", "{a.b c}", "{}"] {
            assert_eq!(flat_pieces(line), pieces(line), "{line}");
        }
    }

    #[test]
    fn groups_nest_and_a_closing_pair_of_braces_is_no_escape_inside_one() {
        let parts = parse("{if min(a, b) > 1: {cycle: x|{who}}}!");
        let [Part::Group(outer), Part::Text("!")] = parts.as_slice() else { panic!("{parts:?}") };
        assert_eq!(outer.kind, GroupKind::If(Spanned { text: "min(a, b) > 1", span: 4..17 }));
        let [Part::Group(inner)] = outer.branches[0].parts.as_slice() else { panic!("{outer:?}") };
        assert_eq!(inner.branches[0].parts, [Part::Text("x")]);
        assert!(matches!(inner.branches[1].parts[..], [Part::Name(Spanned { text: "who", .. })]));
    }

    #[test]
    fn a_select_has_keys() {
        let parts = parse("{who, select, she {{who} шла} other {a|b}}");
        let [Part::Group(group)] = parts.as_slice() else { panic!("{parts:?}") };
        assert_eq!(group.branches.iter().map(|branch| branch.key).collect::<Vec<_>>(), ["she", "other"]);
        assert_eq!(group.branches[1].parts, [Part::Text("a|b")]);
    }

    #[test]
    fn a_note_goes_with_the_space_that_set_it_off() {
        for (written, read) in [
            ("Go. {todo: why?}", "Go."),
            ("{todo: a} {todo: b} Go.", "Go."),
            ("Go {todo: {who}?} home.", "Go home."),
            ("One.\n{TODO: more}\nTwo.", "One.\nTwo."),
            ("{cycle: a {todo: x}|b}", "{cycle: a|b}"),
            ("{{todo: plain}}", "{{todo: plain}}"),
        ] {
            assert_eq!(without_notes(written.to_owned()), read);
        }
    }

    #[test]
    fn the_longest_form_counts() {
        assert_eq!(longest(&parse("ab{cycle: c|def{if x: gh}}{todo: long}{who.they}")), 2 + 5 + 4);
    }

    #[test]
    fn any_mixture_of_marks_is_covered_without_a_panic() {
        const TOKENS: [&str; 9] = ["{", "}", "|", "{cycle:", "{todo: ", "{a, select, b ", "é", " ", "{a says:"];
        for mut number in 0..TOKENS.len().pow(5) {
            let mut text = String::new();
            for _ in 0..5 {
                text += TOKENS[number % TOKENS.len()];
                number /= TOKENS.len();
            }
            for piece in flat_pieces(&text) {
                if let Piece::Placeholder(_, span) = piece {
                    assert!(text.get(span).is_some(), "{text}");
                }
            }
            assert!(without_notes(text.clone()).len() <= text.len());
        }
        assert_eq!(parse(&"{cycle:".repeat(100_000)).len(), 2);
    }
}
