//! Addresses of entries, and paths to the values inside them.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use crate::Problem;

/// One step of a [`Path`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Segment {
    Key(String),
    Index(usize),
}

/// The way to a value, such as `effects[0].damage.amount`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Path(pub Vec<Segment>);

/// An entry's kind and id, such as `cards.slash`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address {
    pub kind: String,
    pub id: String,
}

/// A path that is badly written or leads nowhere, with the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PathError(pub Problem);

impl PathError {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(Problem::new(message, help))
    }
}

impl Path {
    /// A path that a pack declares. What does not read as one, such as `Rules Text`, is one key.
    pub fn or_key(text: &str) -> Self {
        text.parse().unwrap_or_else(|_| Self::of(text))
    }

    /// A path of one key.
    pub fn of(key: &str) -> Self {
        Self(vec![Segment::Key(key.to_owned())])
    }

    #[must_use]
    pub fn key(&self, key: &str) -> Self {
        self.join(&[Segment::Key(key.to_owned())])
    }

    #[must_use]
    pub fn index(&self, index: usize) -> Self {
        self.join(&[Segment::Index(index)])
    }

    #[must_use]
    pub fn join(&self, rest: &[Segment]) -> Self {
        Self(self.0.iter().chain(rest).cloned().collect())
    }

    /// The path without its last step, and that step.
    pub fn split_last(&self) -> Option<(Self, &Segment)> {
        self.0.split_last().map(|(last, parent)| (Self(parent.to_vec()), last))
    }

    /// The path of the record whose field holds this value, directly or in a list.
    #[must_use]
    pub fn owner(&self) -> Self {
        let last_key = self.iter().rposition(|step| step.as_key().is_some()).unwrap_or(0);
        Self(self[..last_key].to_vec())
    }

    /// The keys along the path, without its indices.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(Segment::as_key)
    }

    /// The value at exactly this path, with no regard to short forms.
    pub fn find<'v>(&self, root: &'v Value) -> Option<&'v Value> {
        self.0.iter().try_fold(root, |value, segment| segment.find(value))
    }

    pub fn find_mut<'v>(&self, root: &'v mut Value) -> Option<&'v mut Value> {
        self.0.iter().try_fold(root, |value, segment| match segment {
            Segment::Key(key) => value.get_mut(key),
            Segment::Index(index) => value.get_mut(index),
        })
    }
}

impl Segment {
    pub fn as_key(&self) -> Option<&str> {
        match self {
            Self::Key(key) => Some(key),
            Self::Index(_) => None,
        }
    }

    pub fn find<'v>(&self, value: &'v Value) -> Option<&'v Value> {
        match self {
            Self::Key(key) => value.get(key),
            Self::Index(index) => value.get(index),
        }
    }
}

impl std::ops::Deref for Path {
    type Target = [Segment];

    fn deref(&self) -> &[Segment] {
        &self.0
    }
}

fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '+')
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, segment) in self.0.iter().enumerate() {
            match segment {
                Segment::Index(index) => write!(f, "[{index}]")?,
                Segment::Key(key) if key.starts_with(char::is_alphabetic) && key.chars().all(is_word_char) => {
                    let dot = if position == 0 { "" } else { "." };
                    write!(f, "{dot}{key}")?;
                }
                Segment::Key(key) => write!(f, "[{}]", Value::from(key.as_str()))?,
            }
        }
        Ok(())
    }
}

impl FromStr for Path {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        const MAX_STEPS: usize = 128;
        let malformed = || {
            let help = "write keys with dots and list positions in brackets, as in `effects[0].damage.amount`";
            PathError::new(format!("`{text}` is not a path"), help)
        };
        let mut segments = Vec::new();
        let mut rest = text;
        while !rest.is_empty() || segments.is_empty() {
            if segments.len() == MAX_STEPS {
                return Err(malformed());
            }
            let (segment, after) = next_segment(rest, segments.is_empty()).ok_or_else(malformed)?;
            segments.push(segment);
            rest = after;
        }
        Ok(Self(segments))
    }
}

/// The step that `text` starts with, and the text after it.
fn next_segment(text: &str, first: bool) -> Option<(Segment, &str)> {
    let Some(inside) = text.strip_prefix('[') else {
        let word = if first { text } else { text.strip_prefix('.')? };
        let end = word.find(|c| !is_word_char(c)).unwrap_or(word.len());
        return (end > 0).then(|| (Segment::Key(word[..end].to_owned()), &word[end..]));
    };
    if inside.starts_with('"') {
        let mut strings = serde_json::Deserializer::from_str(inside).into_iter::<String>();
        let key = strings.next()?.ok()?;
        let after = inside[strings.byte_offset()..].strip_prefix(']')?;
        return Some((Segment::Key(key), after));
    }
    let (digits, after) = inside.split_once(']')?;
    Some((Segment::Index(digits.parse().ok()?), after))
}

impl Address {
    pub fn new(kind: &str, id: &str) -> Self {
        Self { kind: kind.to_owned(), id: id.to_owned() }
    }

    /// Splits `cards.slash.cost` into the entry and the path inside it.
    pub fn split(text: &str) -> Result<(Self, Path), PathError> {
        match text.parse::<Path>()?.0.as_slice() {
            [Segment::Key(kind), Segment::Key(id), rest @ ..] => Ok((Self::new(kind, id), Path(rest.to_vec()))),
            _ => Err(PathError::new(
                format!("`{text}` names no entry"),
                "start with a kind and an id, as in `cards.slash`",
            )),
        }
    }

    /// The full path of a value inside this entry.
    pub fn to(&self, path: &[Segment]) -> Path {
        Path::of(&self.kind).key(&self.id).join(path)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to(&[]).fmt(f)
    }
}

/// `value[key]`, but quicker for a map of an entry's size, where comparing its keys beats hashing one.
#[doc(hidden)]
pub fn field<'v>(value: &'v Value, key: &str) -> &'v Value {
    let Value::Object(map) = value else { return &Value::Null };
    map.iter().find(|(known, _)| *known == key).map_or(&Value::Null, |(_, found)| found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_print_as_they_parse() {
        for text in ["cost", "effects[0].damage.amount", r#"cards["01001"].cost"#, r#"set["a[0].\"b"]"#, "cards.slash+"]
        {
            assert_eq!(text.parse::<Path>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn malformed_paths_are_refused() {
        for text in ["", ".a", "a.", "a..b", "a[", "a[x]", "a[-1]", "a[0]b", r#"a["b]"#, "é"] {
            assert!(text.parse::<Path>().is_err(), "{text}");
        }
        assert!(Address::split("cards").is_err());
    }
}
