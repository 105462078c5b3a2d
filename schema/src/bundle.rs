//! `bundle.json`, the file that a game loads, and the way back from it to a pack that the engine can run.

use std::borrow::Cow;
use std::io::BufWriter;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::expr::Term;
use crate::{Address, CustomKind, Extensions, Form, Id, Manifest, Model, Pack, Ruleset, Shape, Text, canonical};

/// The version of the bundle's layout.
pub const BUNDLE_FORMAT: u32 = 1;

/// By kind, then by id.
pub type ByEntry<T> = IndexMap<String, IndexMap<String, T>>;

/// A pack with its layers resolved. Paths are from the bundle's own folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bundle<E = Value> {
    pub format: u32,
    pub pack: BundlePack,
    /// The SHA-256, in hex, of `content` in RFC 8785 canonical form.
    pub hash: String,
    /// In a translated bundle, the `hash` of the untranslated one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source_hash: Option<String>,
    /// The language of its words, if they are translated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The same bundle in each other language.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub languages: IndexMap<String, String>,
    /// In a translated bundle, the engine's and the page's own words, each under its English.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub phrases: IndexMap<String, String>,
    /// What each word means that rules use and no entry is named.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub keywords: IndexMap<String, String>,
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
    /// The fields and the words that the pack adds to the game's own kinds.
    #[serde(default, skip_serializing_if = "Extensions::is_empty")]
    pub extensions: Extensions,
    pub content: ByEntry<E>,
}

/// An entry as a bundle holds it. An export keeps each as text, which takes a tenth of the memory.
pub trait BundleEntry {
    fn value(&self) -> Cow<'_, Value>;
}

impl BundleEntry for Value {
    fn value(&self) -> Cow<'_, Value> {
        Cow::Borrowed(self)
    }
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

fn hash_of<E: BundleEntry>(content: &ByEntry<E>) -> String {
    let mut hasher = Sha256::new();
    let mut out = BufWriter::new(&mut hasher);
    let write_entry: fn(&E, &mut _) -> _ = |entry, out| canonical::write(&entry.value(), out);
    // A hasher takes whatever is written to it.
    let _ = canonical::write_map(content, &|entries, out| canonical::write_map(entries, &write_entry, out), &mut out);
    drop(out);
    format!("{:x}", hasher.finalize())
}

impl<E: BundleEntry> Bundle<E> {
    pub fn new(pack: &Pack, content: ByEntry<E>) -> Self {
        let Manifest { id, name, version, ruleset, .. } = &pack.manifest;
        let kinds = pack.model().custom_kinds().map(|kind| (kind.name.clone(), kind.to_json())).collect();
        let mut order: IndexMap<String, Vec<String>> = IndexMap::new();
        for (kind, entries) in &content {
            if entries.keys().any(|id| id.parse::<u32>().is_ok()) {
                order.insert(kind.clone(), entries.keys().cloned().collect());
            }
        }
        Self {
            format: BUNDLE_FORMAT,
            pack: BundlePack {
                id: id.to_string(),
                name: name.to_string(),
                version: version.clone(),
                ruleset: *ruleset,
            },
            hash: hash_of(&content),
            source_hash: None,
            language: None,
            languages: IndexMap::new(),
            phrases: IndexMap::new(),
            keywords: IndexMap::new(),
            faces: IndexMap::new(),
            art: IndexMap::new(),
            assets: IndexMap::new(),
            kinds,
            order,
            extensions: pack.model().extensions().shipped(),
            content,
        }
    }
}

impl Bundle {
    /// Reads `bundle.json`, and checks its format and its hash.
    pub fn from_json(bytes: &[u8]) -> Result<Self, BundleError> {
        #[derive(Deserialize)]
        struct Stamp {
            format: u64,
        }
        const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let malformed = |error: serde_json::Error| BundleError::Malformed(error.to_string());
        let read = serde_json::from_slice::<Self>(bytes);
        // A later format may have other keys, and the remedy for that is not the one for damage.
        let format = match &read {
            Ok(bundle) => bundle.format.into(),
            Err(_) => serde_json::from_slice::<Stamp>(bytes).map_err(malformed)?.format,
        };
        if format != u64::from(BUNDLE_FORMAT) {
            return Err(BundleError::Format(format));
        }
        let bundle = read.map_err(malformed)?;
        if hash_of(&bundle.content) == bundle.hash { Ok(bundle) } else { Err(BundleError::Hash) }
    }

    /// The entries, typed, for the engine to run.
    pub fn to_pack(&self) -> Result<Pack, BundleError> {
        self.clone().into_pack()
    }

    /// The same, without a copy of them.
    pub fn into_pack(self) -> Result<Pack, BundleError> {
        let model = self.model()?;
        let BundlePack { id, name, version, ruleset } = self.pack.clone();
        let manifest = Manifest { id: Id(id), name: Text(name), version, ..Manifest::placeholder(ruleset) };
        let mut pack = Pack::new(manifest, Arc::clone(&model));
        pack.language.clone_from(&self.language);
        pack.content_hash = Some(self.source_hash.unwrap_or(self.hash));
        let mut aliases = IndexMap::new();
        for (kind, entries) in self.content {
            let kind = kind.as_str();
            let is_custom = self.kinds.contains_key(kind);
            // A custom kind may have a field of its own by that name.
            let has_aliases = model.kind(kind).is_some_and(|kind| !kind.keys.is_own("aliases"));
            for (id, entry) in entries {
                let address = Address::new(kind, &id);
                if has_aliases && let Some(Ok(earlier)) = entry.get("aliases").map(Vec::<String>::deserialize) {
                    aliases.insert(address.clone(), earlier);
                }
                let typed = if is_custom {
                    model.parse(kind, entry)
                } else {
                    model.parse_long_form(kind, as_written(model.shape(kind), entry))
                };
                let typed =
                    typed.map_err(|error| BundleError::Entry(address.to(&error.path).to_string(), error.message))?;
                pack.insert(kind, &id, Some(typed));
            }
        }
        pack.set_aliases(aliases);
        Ok(pack)
    }

    /// The game's kinds, and those that the bundle declares.
    #[inline(never)]
    fn model(&self) -> Result<Arc<Model>, BundleError> {
        let mut custom = Vec::new();
        for (name, declared) in &self.kinds {
            let Some(kind) = CustomKind::from_json(name, declared) else {
                return Err(BundleError::Entry(name.clone(), "its schema is damaged".into()));
            };
            custom.push(kind);
        }
        let Extensions { fields, choices } = self.extensions.clone();
        let mut extensions = Extensions::default();
        extensions.add(&Manifest { fields, choices, ..Manifest::placeholder(self.pack.ruleset) });
        Ok(Model::with_kinds(self.pack.ruleset, custom, extensions))
    }
}

/// Undoes what an export works out: each upgrade is a change again, and each expression text.
fn as_written(shape: Shape<'_>, mut value: Value) -> Value {
    let Some(fields) = value.as_object_mut() else { return value };
    fields.shift_remove("rules_text");
    let tiers = shape.tiers_key().and_then(|key| Some((key, fields.shift_remove(key)?)));
    write_expressions(shape, &mut value);
    if let Some((key, tiers)) = tiers {
        let upgrades = upgrades_between(shape, &value, tiers);
        value[key] = Value::Array(upgrades);
    }
    value
}

/// A bundle holds each tier as a whole entry. This gives the fields in which each differs from the one before.
fn upgrades_between(shape: Shape<'_>, base: &Value, tiers: Value) -> Vec<Value> {
    let Value::Array(tiers) = tiers else { return Vec::new() };
    let mut last_tier = None;
    let mut upgrades = Vec::new();
    for (index, tier) in tiers.into_iter().filter(Value::is_object).enumerate() {
        let earlier = last_tier.as_ref().unwrap_or(base);
        let mut later = as_written(shape, tier);
        let pluses = "+".repeat(index + 1);
        let plain_name = later["name"].as_str().map(|name| name.strip_suffix(&pluses).unwrap_or(name));
        later["name"] = Value::from(plain_name);
        let mut changes = Map::new();
        for key in shape.fields().map(|field| field.key) {
            let can_change = Some(key) != shape.tiers_key() && key != "aliases";
            if can_change && earlier[key] != later[key] {
                changes.insert(key.to_owned(), later[key].clone());
            }
        }
        upgrades.push(Value::Object(changes));
        last_tier = Some(later);
    }
    upgrades
}

fn write_expressions(shape: Shape<'_>, value: &mut Value) {
    match value {
        Value::Object(_) if matches!(shape.form(), Form::Expression(_)) => {
            if let Some(term) = Term::from_json(value) {
                *value = Value::String(term.to_string());
            }
        }
        Value::Object(map) => {
            for (key, inner) in map {
                // Most values are words and whole numbers, which are not worth finding a shape for.
                if inner.is_object() || inner.is_array() || inner.is_f64() {
                    write_expressions(shape.under(key), inner);
                }
            }
        }
        Value::Array(items) => {
            for item in items {
                write_expressions(shape.inner(), item);
            }
        }
        _ => shape.form().settle_number(value),
    }
}
