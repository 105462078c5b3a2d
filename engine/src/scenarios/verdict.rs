//! What playing one scenario found.

use serde_json::Value;

use dossier_schema::{Address, Path};

use crate::{LogLine, SetupError};

pub(crate) const SCENARIOS: &str = "scenarios";

/// What running one scenario showed.
#[derive(Debug, Default)]
pub(crate) struct Verdict {
    pub faults: Vec<Fault>,
    pub log: Vec<LogLine>,
    /// The entries that it was compiled from.
    pub entries: Vec<Address>,
}

impl Verdict {
    pub(crate) fn unplayable(path: Path, error: &SetupError) -> Self {
        Self { faults: vec![Fault::new(path, error.to_string())], ..Self::default() }
    }
}

/// One thing that went wrong.
#[derive(Debug)]
pub(crate) struct Fault {
    /// Where in the scenario.
    pub path: Path,
    pub message: String,
}

impl Fault {
    pub(crate) fn new(path: Path, message: impl Into<String>) -> Self {
        Self { path, message: message.into() }
    }
}

/// Leaves out the fields that are unset or empty, as someone who wrote it by hand would.
pub(crate) fn without_blanks(value: Value) -> Value {
    let is_blank = |value: &Value| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
    match value {
        Value::Object(fields) => {
            let set = fields.into_iter().filter(|(_, value)| !is_blank(value));
            set.map(|(key, value)| (key, without_blanks(value))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_blanks).collect(),
        other => other,
    }
}
