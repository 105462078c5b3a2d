//! An entry of any kind, and what goes wrong in reading one.

use std::any::Any;
use std::fmt::{self, Debug};

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Path, Problem};

/// A type that a pack holds entries of.
pub trait Entry: Serialize + DeserializeOwned + JsonSchema + Debug + Send + Sync + 'static {
    /// The kind's name, which is also its folder.
    const KIND: &'static str;
    /// What to call one of them.
    const NOUN: &'static str;
    /// Whether the bundle holds this kind.
    const EXPORTED: bool = true;
}

/// An entry of any kind.
pub trait AnyEntry: Send + Sync {
    /// The entry in its long form, with defaults filled in.
    fn to_value(&self) -> Value;

    fn as_any(&self) -> &dyn Any;
}

impl Debug for dyn AnyEntry + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_value())
    }
}

impl<T: Entry> AnyEntry for T {
    fn to_value(&self) -> Value {
        crate::not_in_a_game();
        long_form(self)
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

pub(crate) fn long_form(entry: &impl Entry) -> Value {
    let mut value = serde_json::to_value(entry).unwrap_or_default();
    // An unset optional field is written by leaving it out.
    drop_everywhere(&mut value, |_, value| value.is_null());
    value
}

/// Why a value is not an entry of its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub path: Path,
    pub message: String,
    /// What to do about it. Empty where the message says all.
    pub help: String,
}

impl ParseError {
    pub(crate) fn new(path: Path, message: String) -> Self {
        Self { path, message, help: String::new() }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Problem::new(self.message.as_str(), self.help.as_str()))
    }
}

/// A field that is named `description` has a schema, and not text, under that key.
pub(crate) fn is_help(key: &str, value: &Value) -> bool {
    key == "enumDescriptions" || (key == "description" && value.is_string())
}

/// Takes the unwanted keys out of every map in `value`.
pub(crate) fn drop_everywhere(value: &mut Value, is_unwanted: fn(&str, &Value) -> bool) {
    match value {
        Value::Object(map) => {
            map.retain(|key, inner| !is_unwanted(key, inner));
            for inner in map.values_mut() {
                drop_everywhere(inner, is_unwanted);
            }
        }
        Value::Array(items) => {
            for item in items {
                drop_everywhere(item, is_unwanted);
            }
        }
        _ => {}
    }
}

impl std::error::Error for ParseError {}
