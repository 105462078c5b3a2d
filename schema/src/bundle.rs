//! `bundle.json`, the file that a game loads.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Ruleset;

/// The version of the bundle's layout.
pub const BUNDLE_FORMAT: u32 = 1;

/// A pack with its layers resolved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bundle {
    pub format: u32,
    pub pack: BundlePack,
    /// The SHA-256, in hex, of `content` in RFC 8785 canonical form.
    pub hash: String,
    /// Entries by kind, then by id.
    pub content: IndexMap<String, IndexMap<String, Value>>,
}

/// Which pack a bundle came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BundlePack {
    pub id: String,
    pub name: String,
    pub version: String,
    pub ruleset: Ruleset,
}
