//! Events as lines of text.

use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;

use serde::{Serialize, Serializer};

use crate::Event;

/// How much a line stands out from those around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Strong,
    Plain,
    Faint,
}

/// One line of a log. It reads, prints and is serialised as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub text: String,
    pub emphasis: Emphasis,
}

impl LogLine {
    pub(crate) fn plain(words: impl fmt::Display) -> Self {
        Self { text: words.to_string(), emphasis: Emphasis::Plain }
    }
}

impl Deref for LogLine {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Borrow<str> for LogLine {
    fn borrow(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for LogLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for LogLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

/// The lines so far. A run that never ends must not fill the memory, so there is a limit.
#[derive(Default)]
pub(crate) struct Log(pub Vec<LogLine>);

impl Log {
    const MOST_LINES: usize = 200_000;

    pub(crate) fn of(events: &[Event]) -> Vec<LogLine> {
        let mut log = Self::default();
        log.add(events);
        log.0
    }

    pub(crate) fn add(&mut self, events: &[Event]) {
        for event in events {
            if self.0.len() < Self::MOST_LINES {
                self.0.push(event.line());
            } else if self.0.len() == Self::MOST_LINES {
                self.0.push(LogLine::plain("The rest of the log is cut."));
            }
        }
    }
}
