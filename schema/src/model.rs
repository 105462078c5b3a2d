//! A game's kinds of entry, each derived from one Rust type.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;
use std::sync::Arc;

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};

use crate::custom::{CustomEntry, ROOT, with_prefix};
use crate::entry::{AnyEntry, Entry, ParseError, drop_everywhere, is_help};
use crate::extensions::{ExtendedEntry, Extensions};
use crate::shape::Shapes;
use crate::typed::read;
use crate::{
    Code, CustomKind, FaceTemplate, KindDeclaration, Manifest, Path, Ruleset, Shape, json_schema, pascal_case,
};

/// One kind of entry.
#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    pub noun: String,
    pub exported: bool,
    pub keys: Arc<EntryKeys>,
    /// Set if a pack declares it.
    pub custom: Option<CustomKind>,
    pub(crate) definition: String,
    read: fn(Shape<'_>, Value) -> Result<Arc<dyn AnyEntry>, ParseError>,
}

/// Which of an entry's keys mean something to Dossier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryKeys {
    pub id: String,
    pub name: String,
    /// A custom kind's fields.
    own: Option<BTreeSet<String>>,
}

impl EntryKeys {
    /// Whether a custom kind has a field of its own under a key such as `notes` or `patch`. That is then only data.
    pub fn is_own(&self, key: &str) -> bool {
        self.own.as_ref().is_some_and(|own| own.contains(key))
    }

    pub fn is_custom(&self) -> bool {
        self.own.is_some()
    }
}

/// The kinds of one game, with their schemas and shapes.
#[derive(Debug)]
pub struct Model {
    kinds: Vec<Kind>,
    pub(crate) definitions: Map<String, Value>,
    shapes: Shapes,
    places: HashMap<String, KindPlace, foldhash::fast::RandomState>,
    extensions: Extensions,
}

/// Where a kind is in a model's `kinds`, and where its shape is in `shapes`.
#[derive(Debug)]
struct KindPlace {
    kind: usize,
    shape: usize,
}

/// The code that works schemas out would be a third of the WebAssembly module, which so reads them ready-made.
const IS_READY_MADE: bool = cfg!(target_family = "wasm");

pub(crate) struct ModelBuilder {
    generator: SchemaGenerator,
    kinds: Vec<Kind>,
}

impl ModelBuilder {
    pub(crate) fn new() -> Self {
        let mut generator = SchemaSettings::draft2020_12().into_generator();
        if !IS_READY_MADE {
            generator.subschema_for::<Manifest>();
            generator.subschema_for::<Code>();
        }
        Self { generator, kinds: Vec::new() }
    }

    pub(crate) fn kind<T: Entry>(mut self) -> Self {
        if !IS_READY_MADE {
            self.generator.subschema_for::<T>();
        }
        self.kinds.push(Kind {
            name: T::KIND.into(),
            noun: T::NOUN.into(),
            exported: T::EXPORTED,
            definition: T::schema_name().into(),
            keys: Arc::new(EntryKeys { id: "id".into(), name: "name".into(), own: None }),
            custom: None,
            read: |_, value| {
                // The module has only bundles to read, and so needs no code for the kinds that they leave out.
                if IS_READY_MADE && !T::EXPORTED {
                    return Err(ParseError::new(Path::default(), "a bundle cannot hold this kind".into()));
                }
                Ok(Arc::new(read::<T>(&value)?))
            },
        });
        self
    }

    pub(crate) fn build(mut self, ruleset: Ruleset) -> Model {
        // A game is given its faces as pictures, and so has no use for their templates.
        if !IS_READY_MADE {
            self = self.kind::<FaceTemplate>();
        }
        let definitions = if IS_READY_MADE {
            serde_json::from_str(ruleset.ready_made_definitions()).unwrap_or_default()
        } else {
            let mut definitions = self.generator.take_definitions(true);
            json_schema::finish(&mut definitions, &self.kinds);
            definitions
        };
        Model::new(self.kinds, Shapes::read(&definitions), definitions)
    }
}

/// A kind's name without its plural ending.
fn singular_of(name: &str) -> String {
    if let Some(stem) = name.strip_suffix("ies") {
        return format!("{stem}y");
    }
    name.strip_suffix('s').filter(|stem| !stem.is_empty()).unwrap_or(name).to_owned()
}

/// A name for a custom kind's definition, such that neither it nor those that start with it are `taken`.
fn free_prefix(kind: &CustomKind, singular: &str, taken: &Map<String, Value>) -> String {
    const RESERVED: [&str; 8] = ["Entry", "Bundle", "Content", "Expression", "Record", "Array", "Object", "Partial"];
    let clashes = |prefix: &str| kind.definitions.keys().any(|own| taken.contains_key(&own.replace(ROOT, prefix)));
    let mut prefix = pascal_case(singular);
    while RESERVED.contains(&prefix.as_str()) || clashes(&prefix) {
        prefix.push_str("Kind");
    }
    prefix
}

/// Adds a custom kind's `own` definitions to `all`, under names that start with `prefix`.
fn add_definitions(all: &mut Map<String, Value>, own: &Map<String, Value>, prefix: &str, keys: &EntryKeys) {
    for (name, schema) in own {
        all.insert(name.replace(ROOT, prefix), with_prefix(schema, prefix));
    }
    json_schema::add_envelope(&mut all[prefix], keys);
}

impl Model {
    fn new(kinds: Vec<Kind>, shapes: Shapes, definitions: Map<String, Value>) -> Self {
        let places = kinds.iter().enumerate().map(|(index, kind)| {
            let place = KindPlace { kind: index, shape: shapes.place_of(&kind.definition) };
            (kind.name.clone(), place)
        });
        let places = places.collect();
        Self { kinds, definitions, shapes, places, extensions: Extensions::default() }
    }

    /// A game's kinds, and these. One whose name is taken is left out.
    pub fn with_kinds(ruleset: Ruleset, custom: Vec<CustomKind>, extensions: Extensions) -> Arc<Self> {
        let base = ruleset.model();
        if custom.is_empty() && extensions.is_empty() {
            return base;
        }
        let mut kinds = base.kinds.clone();
        let mut definitions = base.definitions.clone();
        let mut outlines = base.definitions.clone();
        extensions.apply(&base, &mut definitions, &mut outlines);
        for kind in custom.into_iter().filter(|kind| base.kind(&kind.name).is_none()) {
            let KindDeclaration { id, name, noun, .. } = kind.declaration.clone();
            let singular = singular_of(&kind.name);
            let prefix = free_prefix(&kind, &singular, &definitions);
            let keys = EntryKeys { id, name, own: Some(kind.own_keys()) };
            add_definitions(&mut definitions, &kind.definitions, &prefix, &keys);
            add_definitions(&mut outlines, &kind.outlines, &prefix, &keys);
            kinds.push(Kind {
                name: kind.name.clone(),
                noun: noun.unwrap_or_else(|| singular.replace('_', " ")),
                exported: true,
                keys: Arc::new(keys),
                custom: Some(kind),
                definition: prefix,
                read: |shape, value| Ok(Arc::new(CustomEntry::new(shape, value))),
            });
        }
        // The pack's own kinds are listed ahead of how they look.
        kinds.sort_by_key(|kind| kind.name == FaceTemplate::KIND);
        Arc::new(Self { extensions, ..Self::new(kinds, Shapes::read(&outlines), definitions) })
    }

    /// What `shapes/` holds for a game: a definition on each line, without its help. A test keeps those files current.
    #[doc(hidden)]
    pub fn ready_made(&self) -> String {
        let mut lines = Vec::new();
        let is_of_templates = |name: &str| name == "FaceTemplate" || name.starts_with("Template");
        for (name, definition) in self.definitions.iter().filter(|(name, _)| !is_of_templates(name)) {
            let mut definition = definition.clone();
            drop_everywhere(&mut definition, is_help);
            lines.push(format!("\"{name}\":{definition}"));
        }
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    pub fn extensions(&self) -> &Extensions {
        &self.extensions
    }

    pub fn custom_kinds(&self) -> impl Iterator<Item = &CustomKind> {
        self.kinds.iter().filter_map(|kind| kind.custom.as_ref())
    }

    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub fn kind(&self, name: &str) -> Option<&Kind> {
        self.places.get(name).map(|place| &self.kinds[place.kind])
    }

    /// The shape of a whole entry. An unknown kind has the shape that allows anything.
    pub fn shape(&self, kind: &str) -> Shape<'_> {
        self.shapes.at(self.places.get(kind).map_or(0, |place| place.shape))
    }

    pub fn manifest_shape(&self) -> Shape<'_> {
        self.shapes.named(json_schema::MANIFEST)
    }

    /// Types an entry as written: short forms are expanded, and the keys that every entry may have left behind.
    pub fn parse(&self, kind: &str, mut value: Value) -> Result<Arc<dyn AnyEntry>, ParseError> {
        self.shape(kind).expand(&mut value);
        self.parse_long_form(kind, value)
    }

    /// [`Model::parse`] for a value that has no short forms in it.
    pub(crate) fn parse_long_form(&self, kind: &str, mut value: Value) -> Result<Arc<dyn AnyEntry>, ParseError> {
        let unknown = || ParseError::new(Path::default(), format!("there is no kind `{kind}`"));
        let Kind { read, keys, .. } = self.kind(kind).ok_or_else(unknown)?;
        let shape = self.shape(kind);
        if let Some(fields) = value.as_object_mut() {
            fields.retain(|key, _| !json_schema::ENVELOPE.contains(&key.as_str()) || keys.is_own(key));
        }
        match self.extensions.take_fields(kind, shape, &mut value) {
            Some(fields) => Ok(Arc::new(ExtendedEntry { typed: read(shape, value)?, fields })),
            None => read(shape, value),
        }
    }

    /// [`Model::parse`] for a kind known at compile time. Any fields that the pack adds are left behind.
    pub fn parse_as<T: Entry>(&self, mut value: Value) -> Result<T, ParseError> {
        let shape = self.shape(T::KIND);
        shape.expand(&mut value);
        self.extensions.take_fields(T::KIND, shape, &mut value);
        read(&value)
    }

    pub fn parse_manifest(&self, mut value: Value) -> Result<Manifest, ParseError> {
        self.manifest_shape().expand(&mut value);
        read(&value)
    }
}
