//! `bundle.json`, the file that a game loads, and the way back from it to a pack that the engine can run.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::expr::Term;
use crate::{Address, CustomKind, Form, Id, Manifest, Model, Pack, Role, Ruleset, Shape, Text};

/// The version of the bundle's layout.
pub const BUNDLE_FORMAT: u32 = 1;

/// By kind, then by id.
pub type ByEntry<T> = IndexMap<String, IndexMap<String, T>>;

/// A pack with its layers resolved. Paths are from the bundle's own folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bundle {
    pub format: u32,
    pub pack: BundlePack,
    /// The SHA-256, in hex, of `content` in RFC 8785 canonical form.
    pub hash: String,
    /// The language of its words, if they are translated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The same bundle in each other language.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub languages: IndexMap<String, String>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub faces: ByEntry<String>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub art: ByEntry<String>,
    /// Where each file of the pack that an entry shows has been put.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub assets: IndexMap<String, String>,
    /// The declaration and the schema of each custom kind.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub kinds: IndexMap<String, Value>,
    /// The ids, in the pack's order, of each kind that has one which is a number. JavaScript would sort those.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub order: IndexMap<String, Vec<String>>,
    pub content: ByEntry<Value>,
}

/// Which pack a bundle came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BundlePack {
    pub id: String,
    pub name: String,
    pub version: String,
    pub ruleset: Ruleset,
}

/// Why a bundle cannot be used. The text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BundleError {
    #[error("this is not a bundle: {0}; write one with `dossier export`")]
    Malformed(String),
    #[error("this bundle is in format {0}, and this release reads format {BUNDLE_FORMAT}; update Dossier")]
    Format(u64),
    #[error("this bundle's content does not match its hash; export it again, and do not edit it by hand")]
    Hash,
    #[error("`{0}` in this bundle cannot be read: {1}; update Dossier, or export it again")]
    Entry(String, String),
}

fn hash_of(content: &ByEntry<Value>) -> String {
    let mut hasher = Sha256::new();
    // Only a number that JSON cannot hold would fail, and a `Value` has none.
    let _ = serde_json_canonicalizer::to_writer(content, &mut hasher);
    format!("{:x}", hasher.finalize())
}

impl Bundle {
    pub fn new(pack: &Pack, content: ByEntry<Value>) -> Self {
        let Manifest { id, name, version, ruleset, .. } = &pack.manifest;
        Self {
            format: BUNDLE_FORMAT,
            pack: BundlePack {
                id: id.to_string(),
                name: name.to_string(),
                version: version.clone(),
                ruleset: *ruleset,
            },
            hash: hash_of(&content),
            language: None,
            languages: IndexMap::new(),
            faces: IndexMap::new(),
            art: IndexMap::new(),
            assets: IndexMap::new(),
            kinds: pack
                .model()
                .kinds()
                .iter()
                .filter_map(|kind| Some((kind.name.clone(), kind.custom.as_ref()?.to_json())))
                .collect(),
            order: content
                .iter()
                .filter(|(_, entries)| entries.keys().any(|id| id.parse::<u32>().is_ok()))
                .map(|(kind, entries)| (kind.clone(), entries.keys().cloned().collect()))
                .collect(),
            content,
        }
    }

    /// Reads `bundle.json`, and checks its format and its hash.
    pub fn from_json(bytes: &[u8]) -> Result<Self, BundleError> {
        #[derive(Deserialize)]
        struct Stamp {
            format: u64,
        }
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let malformed = |error: serde_json::Error| BundleError::Malformed(error.to_string());
        let Stamp { format } = serde_json::from_slice(bytes).map_err(malformed)?;
        if format != u64::from(BUNDLE_FORMAT) {
            return Err(BundleError::Format(format));
        }
        let bundle: Self = serde_json::from_slice(bytes).map_err(malformed)?;
        if hash_of(&bundle.content) == bundle.hash { Ok(bundle) } else { Err(BundleError::Hash) }
    }

    /// The entries, typed, for the engine to run.
    pub fn to_pack(&self) -> Result<Pack, BundleError> {
        let custom = |(name, kind): (&String, &Value)| {
            CustomKind::from_json(name, kind)
                .ok_or_else(|| BundleError::Entry(name.clone(), "its schema is damaged".into()))
        };
        let model = Model::with_kinds(self.pack.ruleset, self.kinds.iter().map(custom).collect::<Result<_, _>>()?);
        let BundlePack { id, name, version, ruleset } = self.pack.clone();
        let mut pack = Pack::new(
            Manifest { id: Id(id), name: Text(name), version, ..Manifest::placeholder(ruleset) },
            Arc::clone(&model),
        );
        let mut aliases = IndexMap::new();
        for (kind, (id, entry)) in
            self.content.iter().flat_map(|(kind, entries)| entries.iter().map(move |entry| (kind, entry)))
        {
            let address = Address::new(kind, id);
            let is_custom = self.kinds.contains_key(kind);
            let earlier = Vec::<String>::deserialize(&entry["aliases"])
                .ok()
                .filter(|_| model.kind(kind).is_some_and(|kind| !kind.keys.is_own("aliases")));
            let typed = model.parse(kind, if is_custom { entry.clone() } else { as_written(model.shape(kind), entry) });
            pack.insert(
                kind,
                id,
                Some(typed.map_err(|error| BundleError::Entry(address.to(&error.path).to_string(), error.message))?),
            );
            aliases.extend(earlier.map(|earlier| (address, earlier)));
        }
        pack.set_aliases(aliases);
        Ok(pack)
    }
}

/// Undoes what an export works out: each upgrade is a change again, and each expression text.
fn as_written(shape: Shape<'_>, entry: &Value) -> Value {
    let mut value = entry.clone();
    let Some(fields) = value.as_object_mut() else { return value };
    fields.shift_remove("rules_text");
    let tiers =
        (*shape.under("upgrades").inner().role() == Role::Changes).then(|| fields.shift_remove("upgrades")).flatten();
    write_expressions(shape, &mut value);
    let mut earlier = value.clone();
    let mut upgrades = Vec::new();
    for (tier, count) in tiers.iter().filter_map(Value::as_array).flatten().filter(|tier| tier.is_object()).zip(1..) {
        let mut later = as_written(shape, tier);
        later["name"] = later["name"].as_str().map(|name| name.strip_suffix(&"+".repeat(count)).unwrap_or(name)).into();
        let changed = shape
            .fields()
            .map(|field| field.key)
            .filter(|key| !["upgrades", "aliases"].contains(key) && earlier[key] != later[key]);
        upgrades.push(Value::Object(changed.map(|key| (key.to_owned(), later[key].clone())).collect::<Map<_, _>>()));
        earlier = later;
    }
    if tiers.is_some() {
        value["upgrades"] = upgrades.into();
    }
    value
}

fn write_expressions(shape: Shape<'_>, value: &mut Value) {
    match value {
        Value::Object(_) if matches!(shape.form(), Form::Expression(_)) => {
            _ = Term::from_json(value).map(|term| *value = term.to_string().into())
        }
        Value::Object(map) => {
            for (key, inner) in map.iter_mut() {
                write_expressions(shape.under(key), inner);
            }
        }
        Value::Array(items) => {
            for item in items.iter_mut() {
                write_expressions(shape.inner(), item);
            }
        }
        _ => {}
    }
}
