//! What is wrong and what to do about it, kept apart until they are shown.

use std::fmt;

/// The words of an error. A diagnostic shows the two parts in their own places, and anything else shows them on one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    /// What is wrong, with no capital and no full stop.
    pub message: String,
    /// What to do about it. Empty where the message says all.
    pub help: String,
}

impl Problem {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into() }
    }

    /// The same problem, said to be in `place`.
    #[must_use]
    pub fn within(self, place: impl fmt::Display) -> Self {
        Self { message: format!("in {place}, {}", self.message), help: self.help }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.help.is_empty() { f.write_str(&self.message) } else { write!(f, "{}; {}", self.message, self.help) }
    }
}

impl std::error::Error for Problem {}
