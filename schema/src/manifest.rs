//! `pack.yaml`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Code, Id, KindDeclaration, Level, Ruleset, Text, TextIcon};

/// The file that makes a folder a pack.
pub const MANIFEST_FILE: &str = "pack.yaml";
/// The newest pack format that this release reads.
pub const PACK_FORMAT: u32 = 1;

/// What a pack is, and what it builds on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The version of the pack format.
    #[schemars(range(min = 1, max = PACK_FORMAT))]
    pub format: u32,
    /// The pack's own id.
    pub id: Id,
    /// The pack's title.
    pub name: Text,
    /// The pack's own version, such as `0.1.0`.
    #[schemars(length(min = 1))]
    pub version: String,
    /// The game that the pack is for.
    pub ruleset: Ruleset,
    /// What the pack holds, in a sentence or two.
    pub description: Option<Text>,
    /// The packs that this one builds on, applied in order: built-in packs by id, or folders starting with `./` or `../`.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub extends: Vec<String>,
    /// Kinds of the pack's own, by name, each described by a JSON Schema.
    #[serde(default)]
    #[schemars(extend("propertyNames" = { "pattern": "^[a-z][a-z0-9_]*$" }))]
    pub kinds: IndexMap<String, KindDeclaration>,
    /// More fields for the game's own kinds, by kind and then by name, each described by a JSON Schema such as `{type: string}`.
    #[serde(default)]
    pub fields: IndexMap<String, IndexMap<String, serde_json::Value>>,
    /// The pack's own words for `cards.type`, `cards.rarity` or `gear.slot`, in order, each with what it means.
    #[serde(default)]
    pub choices: IndexMap<String, IndexMap<String, String>>,
    /// Globs of files and folders that are not content, such as `drafts` or `**/*.old.yaml`.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub ignore: Vec<String>,
    /// The level of each check that should differ from its default.
    #[serde(default)]
    #[schemars(with = "IndexMap<String, Level>", extend("propertyNames" = generator.subschema_for::<Code>()))]
    pub checks: IndexMap<Code, Level>,
    /// Numbers that `tune` must leave alone, beside the parents': addresses or their starts, with `*` for any one step.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub locked: Vec<String>,
    /// A few letters for the footer of each card. The start of the id by default.
    #[schemars(length(min = 1, max = 6))]
    pub set_code: Option<String>,
    /// TrueType or OpenType files under `assets/`, tried in order for characters that the bundled fonts lack.
    #[serde(default)]
    #[schemars(extend("x-single" = true, "items" = { "type": "string", "x-widget": "font" }))]
    pub fonts: Vec<String>,
    /// Icons to show in the text on faces, each under the characters that stand for it, such as `[coin]`.
    #[serde(default)]
    pub icons: IndexMap<String, TextIcon>,
    /// A Hunspell `.dic` file under `assets/`, with its `.aff` beside it, to check spelling with in place of American English.
    pub dictionary: Option<String>,
    /// Words that the spell check accepts, beside its dictionary's and the parents'.
    #[serde(default)]
    pub words: Vec<String>,
    /// Remarks for other designers. Never exported.
    pub notes: Option<String>,
}

impl Manifest {
    /// Stands in for a manifest that cannot be read, so that the rest of the pack still opens.
    pub fn placeholder(ruleset: Ruleset) -> Self {
        Self {
            format: PACK_FORMAT,
            id: Id("unnamed".into()),
            name: Text("Unnamed pack".into()),
            version: "0.0.0".into(),
            ruleset,
            description: None,
            extends: Vec::new(),
            kinds: IndexMap::new(),
            fields: IndexMap::new(),
            choices: IndexMap::new(),
            ignore: Vec::new(),
            checks: IndexMap::new(),
            locked: Vec::new(),
            set_code: None,
            fonts: Vec::new(),
            icons: IndexMap::new(),
            dictionary: None,
            words: Vec::new(),
            notes: None,
        }
    }
}
