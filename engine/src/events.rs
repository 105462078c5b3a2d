//! What happens in a game, as data. The log is one way to show it.

use dossier_schema::{Argument, Phrase};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::view::fields_of;
use crate::{Emphasis, LogLine};

/// Tells of something that happened, as in `event!(self.events, Step "healed", "{unit} is healed.", unit = name)`.
/// With nobody listening, no argument is worked out.
macro_rules! event {
    ($events:expr, $style:ident $kind:literal, $($phrase:tt)*) => {
        if $events.are_heard() {
            let phrase = $crate::events::out_of_line(|| dossier_schema::phrase!($($phrase)*));
            $events.push($kind, $crate::events::Style::$style, phrase);
        }
    };
}

/// An event that tells of the session, and is no part of the game.
macro_rules! aside {
    ($kind:literal, $($phrase:tt)*) => {
        $crate::Event::aside($kind, dossier_schema::phrase!($($phrase)*))
    };
}

/// Keeps the code that builds an event away from the rules, which seldom run it.
#[cold]
#[inline(never)]
pub(crate) fn out_of_line(build: impl FnOnce() -> Phrase) -> Phrase {
    build()
}

/// How an event is set in a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Style {
    Heading,
    Subheading,
    Step,
    /// It follows from the step above it.
    Detail,
    /// A line that an author wrote for players.
    Story,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    kind: &'static str,
    pub(crate) phrase: Phrase,
    style: Style,
    /// How many actions and triggers it happened inside.
    depth: u8,
    is_secret: bool,
}

impl Event {
    /// What sort of thing it is, such as `damage`.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    pub fn text(&self) -> String {
        self.phrase.to_string()
    }

    /// The id and the name of whatever it has under this key, such as `unit`.
    pub fn named(&self, key: &str) -> Option<(&str, &str)> {
        match self.phrase.arguments().iter().find(|(name, _)| *name == key)? {
            (_, Argument::Named { id, name }) => Some((id, name)),
            _ => None,
        }
    }

    /// Whether an author wrote its words.
    pub fn is_story(&self) -> bool {
        self.style == Style::Story
    }

    /// Whether the player must not learn of it.
    pub fn is_secret(&self) -> bool {
        self.is_secret
    }

    /// As a line of a log.
    pub fn line(&self) -> LogLine {
        let indent = "  ".repeat(self.depth.into());
        let phrase = &self.phrase;
        let text = match self.style {
            Style::Heading => format!("{indent}== {phrase} =="),
            Style::Subheading => format!("{indent}-- {phrase} --"),
            Style::Step => format!("{indent}{phrase}"),
            Style::Detail => format!("{indent}  {phrase}"),
            Style::Story => format!("{indent}> {phrase}"),
        };
        let emphasis = match self.style {
            _ if self.depth > 0 => Emphasis::Faint,
            Style::Heading | Style::Subheading | Style::Story => Emphasis::Strong,
            Style::Step => Emphasis::Plain,
            Style::Detail => Emphasis::Faint,
        };
        LogLine { text, emphasis }
    }

    pub(crate) fn aside(kind: &'static str, phrase: Phrase) -> Self {
        Self { kind, phrase, style: Style::Step, depth: 0, is_secret: false }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("type", self.kind)?;
        map.serialize_entry("text", &self.phrase)?;
        map.serialize_entry("style", &self.style)?;
        for (name, value) in fields_of(&self.phrase) {
            map.serialize_entry(name, &value)?;
        }
        map.end()
    }
}

/// The events that nobody has fetched yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Events {
    /// `None` while nobody is listening.
    waiting: Option<Vec<Event>>,
    /// How many actions and triggers are under way.
    pub depth: u8,
}

impl Events {
    pub(crate) fn new(are_heard: bool) -> Self {
        Self { waiting: are_heard.then(Vec::new), depth: 0 }
    }

    #[inline(always)]
    pub(crate) fn are_heard(&self) -> bool {
        self.waiting.is_some()
    }

    pub(crate) fn len(&self) -> usize {
        self.waiting.as_ref().map_or(0, Vec::len)
    }

    #[cold]
    pub(crate) fn push(&mut self, kind: &'static str, style: Style, phrase: Phrase) {
        const DEEPEST_INDENT: u8 = 9;
        if let Some(waiting) = &mut self.waiting {
            waiting.push(Event { kind, phrase, style, depth: self.depth.min(DEEPEST_INDENT), is_secret: false });
        }
    }

    /// Keeps the event that was just told from the player.
    pub(crate) fn hide_last(&mut self) {
        if let Some(last) = self.waiting.as_mut().and_then(|waiting| waiting.last_mut()) {
            last.is_secret = true;
        }
    }

    /// Takes back all but the first `count`.
    pub(crate) fn truncate(&mut self, count: usize) {
        if let Some(waiting) = &mut self.waiting {
            waiting.truncate(count);
        }
    }

    pub(crate) fn take(&mut self) -> Vec<Event> {
        self.waiting.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Adds events that were told elsewhere, set `deeper` levels further in.
    pub(crate) fn extend(&mut self, events: impl IntoIterator<Item = Event>, deeper: u8) {
        if let Some(waiting) = &mut self.waiting {
            waiting.extend(events.into_iter().map(|event| Event { depth: event.depth + deeper, ..event }));
        }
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
