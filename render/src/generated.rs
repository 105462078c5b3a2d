//! Generated rules text, before it is put into a language.

use std::fmt;

use dossier_schema::Phrase;

/// All that an entry's rules say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// What stands before a colon, such as a move's name.
    pub lead: Option<Phrase>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    /// Each is shown as a sentence, with a capital and a full stop.
    Clauses(Vec<Phrase>),
    /// An author's own text for a part of the entry.
    Written(String),
}

impl Line {
    /// Empty clauses are left out.
    pub(crate) fn of(clauses: impl IntoIterator<Item = Phrase>) -> Self {
        let clauses = clauses.into_iter().filter(|clause| !clause.is_empty());
        Self { lead: None, body: Body::Clauses(clauses.collect()) }
    }

    pub(crate) fn written(text: String) -> Self {
        Self { lead: None, body: Body::Written(text) }
    }

    pub(crate) fn after(self, lead: Phrase) -> Self {
        Self { lead: Some(lead), ..self }
    }

    fn is_empty(&self) -> bool {
        self.lead.is_none() && matches!(&self.body, Body::Clauses(clauses) if clauses.is_empty())
    }
}

impl Rules {
    /// An empty line is left out.
    pub(crate) fn add(&mut self, line: Line) {
        if !line.is_empty() {
            self.lines.push(line);
        }
    }

    /// Adds a line of one sentence.
    pub(crate) fn say(&mut self, clause: Phrase) {
        self.add(Line::of([clause]));
    }
}

impl From<Line> for Rules {
    fn from(line: Line) -> Self {
        let mut rules = Self::default();
        rules.add(line);
        rules
    }
}

/// A clause with its capital and its full stop.
pub(crate) fn as_sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let mut sentence = String::with_capacity(clause.len() + 1);
    sentence.extend(letters.next().into_iter().flat_map(char::to_uppercase));
    sentence.push_str(letters.as_str());
    sentence.push('.');
    sentence
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(lead) = &self.lead {
            write!(f, "{lead}: ")?;
        }
        match &self.body {
            Body::Written(text) => f.write_str(text),
            Body::Clauses(clauses) => {
                for (position, clause) in clauses.iter().enumerate() {
                    if position > 0 {
                        f.write_str(" ")?;
                    }
                    f.write_str(&as_sentence(&clause.to_string()))?;
                }
                Ok(())
            }
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, line) in self.lines.iter().enumerate() {
            if position > 0 {
                f.write_str("\n")?;
            }
            line.fmt(f)?;
        }
        Ok(())
    }
}
