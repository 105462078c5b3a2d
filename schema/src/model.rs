//! A game's kinds of entry, each derived from one Rust type.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::shape::Shapes;
use crate::{Code, Manifest, Path, Segment, Shape, json_schema};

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
pub trait AnyEntry: Debug + Send + Sync {
    /// The entry in its long form, with defaults filled in.
    fn to_value(&self) -> Value;

    fn as_any(&self) -> &dyn Any;
}

impl<T: Entry> AnyEntry for T {
    fn to_value(&self) -> Value {
        let mut value = serde_json::to_value(self).unwrap_or_default();
        drop_nulls(&mut value);
        value
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

/// An unset optional field is written by leaving it out.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.retain(|_, value| !value.is_null());
            map.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

/// Why a value is not an entry of its kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    pub path: Path,
    pub message: String,
}

/// One kind of entry.
#[derive(Debug)]
pub struct Kind {
    pub name: String,
    pub noun: String,
    pub exported: bool,
    pub(crate) definition: String,
    read: fn(&Value) -> Result<Arc<dyn AnyEntry>, ParseError>,
}

/// The kinds of one game, with their schemas and shapes.
#[derive(Debug)]
pub struct Model {
    kinds: Vec<Kind>,
    pub(crate) definitions: Map<String, Value>,
    shapes: Shapes,
}

pub(crate) struct ModelBuilder {
    generator: SchemaGenerator,
    kinds: Vec<Kind>,
}

impl ModelBuilder {
    pub(crate) fn new() -> Self {
        let mut generator = SchemaSettings::draft2020_12().into_generator();
        generator.subschema_for::<Manifest>();
        generator.subschema_for::<Code>();
        Self { generator, kinds: Vec::new() }
    }

    pub(crate) fn kind<T: Entry>(mut self) -> Self {
        self.generator.subschema_for::<T>();
        self.kinds.push(Kind {
            name: T::KIND.into(),
            noun: T::NOUN.into(),
            exported: T::EXPORTED,
            definition: T::schema_name().into(),
            read: |value| Ok(Arc::new(read::<T>(value)?)),
        });
        self
    }

    pub(crate) fn build(mut self) -> Model {
        let mut definitions = self.generator.take_definitions(true);
        json_schema::finish(&mut definitions, &self.kinds);
        Model { kinds: self.kinds, shapes: Shapes::read(&definitions), definitions }
    }
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, ParseError> {
    // Tracking the path is slow, so only a failure pays for it.
    T::deserialize(value).or_else(|_| serde_path_to_error::deserialize(value)).map_err(|error| {
        let steps = error.path().iter().filter_map(|step| match step {
            serde_path_to_error::Segment::Seq { index } => Some(Segment::Index(*index)),
            serde_path_to_error::Segment::Map { key } | serde_path_to_error::Segment::Enum { variant: key } => {
                Some(Segment::Key(key.clone()))
            }
            serde_path_to_error::Segment::Unknown => None,
        });
        ParseError { path: Path(steps.collect()), message: error.inner().to_string() }
    })
}

impl Model {
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }

    /// The shape of a whole entry. An unknown kind has the shape that allows anything.
    pub fn shape(&self, kind: &str) -> Shape<'_> {
        self.shapes.named(self.kind(kind).map_or("", |kind| &kind.definition))
    }

    pub fn manifest_shape(&self) -> Shape<'_> {
        self.shapes.named(json_schema::MANIFEST)
    }

    /// Types an entry as written: short forms are expanded, and the keys that every entry may have left behind.
    pub fn parse(&self, kind: &str, mut value: Value) -> Result<Arc<dyn AnyEntry>, ParseError> {
        let unknown = || ParseError { path: Path::default(), message: format!("there is no kind `{kind}`") };
        let read = self.kind(kind).ok_or_else(unknown)?.read;
        if let Some(fields) = value.as_object_mut() {
            fields.retain(|key, _| !json_schema::ENVELOPE.contains(&key.as_str()));
        }
        self.shape(kind).expand(&mut value);
        read(&value)
    }

    /// [`Model::parse`] for a kind known at compile time.
    pub fn parse_as<T: Entry>(&self, mut value: Value) -> Result<T, ParseError> {
        self.shape(T::KIND).expand(&mut value);
        read(&value)
    }

    pub fn parse_manifest(&self, mut value: Value) -> Result<Manifest, ParseError> {
        self.manifest_shape().expand(&mut value);
        read(&value)
    }
}
