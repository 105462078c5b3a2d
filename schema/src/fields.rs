//! Field types that every game uses. Their schema annotations tell tools what a string is for.

use std::borrow::{Borrow, Cow};
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::Entry;
use crate::story_text::read_without_notes;

/// Makes a newtype over a string read like one.
macro_rules! string_like {
    ($type:ty $(, $parameter:ident)?) => {
        impl$(<$parameter>)? Deref for $type {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl$(<$parameter>)? Borrow<str> for $type {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl$(<$parameter>)? fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

/// Lower-case letters, digits and underscores, starting with a letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Id(#[schemars(regex(pattern = "^[a-z][a-z0-9_]*$"), extend("x-id" = true))] pub String);
string_like!(Id);

impl Id {
    pub fn is_valid(text: &str) -> bool {
        text.starts_with(|c: char| c.is_ascii_lowercase())
            && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
    }

    /// The id that a name suggests: `Master's Insight` gives `masters_insight`.
    pub fn from_name(name: &str) -> Option<Self> {
        let letters = name.replace(['\'', '’'], "").to_ascii_lowercase();
        let words: Vec<&str> =
            letters.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let id = words.join("_");
        if Self::is_valid(&id) { Some(Self(id)) } else { None }
    }
}

/// Words that players read, and that can be translated.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Text(#[schemars(extend("x-text" = true))] pub String);
string_like!(Text);

/// Replaces the generated rules text. A path in braces, such as `{effects[0].damage.amount}`, shows that number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct RulesText(#[schemars(extend("x-text" = "rules", "x-prose" = true))] pub String);
string_like!(RulesText);

/// One line of story. Braces hold a role, a pronoun, a number's name, or texts to choose among.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct StoryLine(
    #[serde(deserialize_with = "read_without_notes")]
    #[schemars(extend("x-text" = "story"))]
    pub String,
);
string_like!(StoryLine);

/// A few lines of story. Braces hold a role, a pronoun, a number's name, or texts to choose among.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Passage(
    #[serde(deserialize_with = "read_without_notes")]
    #[schemars(extend("x-text" = "story", "x-prose" = true))]
    pub String,
);
string_like!(Passage);

/// The id of an entry of kind `T`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ref<T>(String, #[serde(skip)] PhantomData<fn() -> T>);
string_like!(Ref<T>, T);

impl<T> Ref<T> {
    pub fn new(id: &str) -> Self {
        Self(id.to_owned(), PhantomData)
    }
}

// Derives would demand these traits of `T`, which is only a marker.
impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        Self::new(&self.0)
    }
}

impl<T> fmt::Debug for Ref<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Ref<T> {}

impl<T> std::hash::Hash for Ref<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T: Entry> JsonSchema for Ref<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Id", T::schema_name()).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": format!("The id of an entry in `{}`.", T::KIND), "type": "string", "x-ref": T::KIND })
    }
}

/// A span of whole numbers, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Range {
    /// The lowest.
    pub min: u16,
    /// The highest.
    pub max: u16,
}

impl Range {
    pub fn contains(self, number: u16) -> bool {
        (self.min..=self.max).contains(&number)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.min, self.max)
    }
}

/// A picture from the pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "file"))]
pub struct Art {
    /// A WebP, PNG or JPEG file, by its path from the pack's folder, such as `assets/cards/art/art_slash_v01.webp`.
    #[schemars(extend("x-asset" = true))]
    pub file: String,
    /// The point that cropping keeps in view, in percent from the left.
    #[serde(default = "middle")]
    #[schemars(range(max = 100))]
    pub focus_x: u8,
    /// The point that cropping keeps in view, in percent from the top.
    #[serde(default = "middle")]
    #[schemars(range(max = 100))]
    pub focus_y: u8,
    /// Who made it, for the credit in the footer.
    pub artist: Option<String>,
}

fn middle() -> u8 {
    50
}

/// The default of counts and levels.
pub(crate) fn one() -> u16 {
    1
}
