//! Kinds that a pack declares for itself, as JSON Schemas.

mod import;
mod marks;
mod outline;
mod private;

use std::any::Any;
use std::collections::BTreeSet;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{AnyEntry, Form, Frame, Path, Shape};

/// A kind of the pack's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "schema"))]
pub struct KindDeclaration {
    /// The JSON Schema of one entry, by its path in the pack. A pointer may follow, as in `schemas/all.json#/$defs/card`.
    pub schema: String,
    /// The field that is the id.
    #[serde(default = "id_key")]
    pub id: String,
    /// The field that is the name.
    #[serde(default = "name_key")]
    pub name: String,
    /// What to call one entry. The kind's name without its `s` by default.
    pub noun: Option<String>,
    /// Globs of the files that hold its entries, such as `sets/*.json`. By default, those in the folder named after it.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub files: Vec<String>,
    /// Where the entries are in each file, if something is around them: `cards` for `{"cards": [...]}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entries: Option<String>,
    /// Where the id is written, if an entry has no such field: `file_name`, `key` for a map of entries, or a path such as `meta.code`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id_from: Option<String>,
    /// The file that a new entry goes to. It may have the entry's fields in braces, as in `sets/{set_code}.json`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_file: Option<String>,
    /// A field that names another entry of this kind. An entry that has it takes every field that it lacks from that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inherits: Option<String>,
    /// Globs of files that hold its entries in other languages, laid out as its own are. A rename changes the id in them too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-single" = true))]
    pub translations: Vec<String>,
    /// Fields that hold ids, each with the kind that it names. For a map it means the keys. In a path, `*` is any key and `**` any depth. In the schema, `x-ref` does the same.
    #[serde(default)]
    pub references: IndexMap<String, String>,
    /// Words that those fields may hold in place of an id, such as `none`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-single" = true))]
    pub not_ids: Vec<String>,
    /// Fields that players read, beside the name and the face's words. In the schema, `x-text` does the same.
    #[serde(default)]
    pub text: Vec<String>,
    /// Fields for the team alone, which no bundle, face or translation holds. In the schema, `x-private` does the same.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub private: Vec<String>,
    /// What goes where on its card. With none, it has no face.
    pub face: Option<FaceMapping>,
}

/// Where an entry's id is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum IdSource {
    #[default]
    Field,
    /// The entry is a value in a map.
    Key,
    FileName,
    Nested(Path),
}

impl KindDeclaration {
    /// One that says nothing but where its schema is.
    pub fn of_schema(schema: &str) -> Self {
        Self {
            schema: schema.to_owned(),
            id: id_key(),
            name: name_key(),
            noun: None,
            files: Vec::new(),
            entries: None,
            id_from: None,
            new_file: None,
            inherits: None,
            translations: Vec::new(),
            references: IndexMap::new(),
            not_ids: Vec::new(),
            text: Vec::new(),
            private: Vec::new(),
            face: None,
        }
    }

    pub fn id_source(&self) -> IdSource {
        match self.id_from.as_deref() {
            None => IdSource::Field,
            Some("key") => IdSource::Key,
            Some("file_name") => IdSource::FileName,
            Some(path) => IdSource::Nested(Path::or_key(path)),
        }
    }
}

fn id_key() -> String {
    "id".into()
}

fn name_key() -> String {
    "name".into()
}

/// Each zone takes a field's path, or words with paths in braces, such as `{power}/{toughness}`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "rules"))]
pub struct FaceMapping {
    /// The title plate. The name by default.
    pub title: Option<String>,
    /// The figure at the top right.
    pub cost: Option<String>,
    /// The word under that figure, as it is written here.
    pub cost_label: Option<String>,
    /// The stamp under the title.
    pub stamp: Option<String>,
    /// The field that holds a picture's path under `assets/`.
    pub art: Option<String>,
    /// The left of the type strip.
    #[serde(rename = "type")]
    pub type_line: Option<String>,
    /// The right of the type strip.
    pub aside: Option<String>,
    /// A list of words, shown as chips.
    pub keywords: Option<String>,
    /// The rules box.
    pub rules: Option<String>,
    /// The flavor line.
    pub flavor: Option<String>,
    /// The field that picks the frame.
    pub rarity: Option<String>,
    /// The frame for each value of that field.
    #[serde(default)]
    pub frames: IndexMap<String, Frame>,
    /// Figures in a row at the foot of the card, each under its label.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub stats: IndexMap<String, String>,
    /// The small print.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub footer: Option<String>,
    /// The field that picks the border's color. If it holds no color, each of its values gets one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// The color for each value of that field.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("additionalProperties" = { "type": "string", "x-widget": "color" }))]
    pub colors: IndexMap<String, String>,
    /// A second side, for the entries that have any of its fields. The others get the template's back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub back: Option<Box<FaceMapping>>,
}

/// A declaration with its schema read.
#[derive(Clone, Debug, PartialEq)]
pub struct CustomKind {
    pub name: String,
    pub declaration: KindDeclaration,
    /// The schema and all that it refers to, in draft 2020-12. The entry's own is under [`ROOT`].
    pub(crate) definitions: Map<String, Value>,
    /// The same, reduced to what forms and tables need.
    pub(crate) outlines: Map<String, Value>,
}

/// Stands for the entry's definition until the model has picked a name. The other definitions' names start with it.
pub(crate) const ROOT: &str = "@";

/// What is wrong with a declaration: its path there, a message and a remedy.
pub type DeclarationFault = (Path, String, String);

/// The files that a schema may be in.
pub trait SchemaSource {
    /// A file of the pack, as data.
    fn read(&mut self, path: &str) -> Result<Value, String>;

    /// The path of the file whose schema has this `$id`.
    fn with_id(&mut self, id: &str) -> Option<String>;
}

/// A schema that needs no other file.
struct Alone<'a>(&'a Value);

impl SchemaSource for Alone<'_> {
    fn read(&mut self, _: &str) -> Result<Value, String> {
        Ok(self.0.clone())
    }

    fn with_id(&mut self, _: &str) -> Option<String> {
        None
    }
}

/// The address that a schema gives itself. Draft 4 calls it `id`.
pub fn schema_id(schema: &Value) -> Option<&str> {
    let id = schema["$id"].as_str().or(schema["id"].as_str())?;
    Some(id.trim_end_matches('#'))
}

/// A key as one step of a JSON pointer.
fn escaped(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

/// Steps of a declared path.
const ANY_KEY: &str = "*";
const ANY_DEPTH: &str = "**";

/// The keys along a path in a declaration. What does not read as a path is one key.
fn keys_of(path: &str) -> Vec<String> {
    if path.split('.').any(|step| step == ANY_KEY || step == ANY_DEPTH) {
        return path.split('.').map(str::to_owned).collect();
    }
    Path::or_key(path).keys().map(str::to_owned).collect()
}

impl CustomKind {
    /// With a fault in the schema, the kind still exists, and allows anything.
    pub fn read(
        name: &str,
        declaration: &KindDeclaration,
        files: &mut dyn SchemaSource,
    ) -> (Self, Vec<DeclarationFault>) {
        let mut faults = Vec::new();
        let mut definitions = match import::import(&declaration.schema, files) {
            Ok(definitions) => definitions,
            Err(problem) => {
                faults.push((Path::of("schema"), problem.message, problem.help));
                Map::from_iter([(ROOT.to_owned(), json!({ "type": "object" }))])
            }
        };
        if declaration.id_source() != IdSource::Field {
            add_id_field(&mut definitions[ROOT], &declaration.id);
        }
        for path in &declaration.private {
            private::mark(&mut definitions, path);
        }
        let mut outlines = outline::outlines(&definitions);
        let misses = marks::annotate(&mut outlines, name, declaration);
        // Without its schema, every field that the declaration names would be reported as missing.
        if faults.is_empty() {
            faults = misses;
        }
        (Self { name: name.to_owned(), declaration: declaration.clone(), definitions, outlines }, faults)
    }

    /// What a bundle holds of it: a declaration that needs no other file, with no trace of what is private.
    pub(crate) fn to_json(&self) -> Value {
        let shipped = private::without_private(&self.definitions);
        let renamed = |(name, schema): (&String, &Value)| (name.replace(ROOT, "Entry"), with_prefix(schema, "Entry"));
        let definitions: Map<String, Value> = shipped.iter().map(renamed).collect();

        let is_public = |path: &String| !marks::is_private(&self.outlines, path);
        // A bundle has the entries whole, and nothing of how their files were laid out.
        let mut declaration = KindDeclaration {
            private: Vec::new(),
            entries: None,
            id_from: None,
            new_file: None,
            inherits: None,
            translations: Vec::new(),
            ..self.declaration.clone()
        };
        declaration.references.extend(self.declaration.inherits.clone().map(|field| (field, self.name.clone())));
        declaration.references.retain(|path, _| is_public(path));
        declaration.text.retain(is_public);
        json!({ "declaration": declaration, "schema": { "$ref": "#/$defs/Entry", "$defs": definitions } })
    }

    /// A schema that needs no other file and no declaration.
    pub(crate) fn inline(schema: &Value) -> (Self, Vec<DeclarationFault>) {
        let declaration = KindDeclaration::of_schema("schema");
        let (definitions, faults) = match import::import("schema", &mut Alone(schema)) {
            Ok(definitions) => (definitions, Vec::new()),
            Err(problem) => (Map::new(), vec![(Path::default(), problem.message, problem.help)]),
        };
        let outlines = outline::outlines(&definitions);
        (Self { name: String::new(), declaration, definitions, outlines }, faults)
    }

    pub(crate) fn from_json(name: &str, value: &Value) -> Option<Self> {
        let declaration = KindDeclaration::deserialize(&value["declaration"]).ok()?;
        let inline = KindDeclaration { schema: "schema".into(), ..declaration.clone() };
        let (kind, faults) = Self::read(name, &inline, &mut Alone(&value["schema"]));
        faults.is_empty().then_some(Self { declaration, ..kind })
    }

    /// The schema of one entry, which needs no other file.
    pub fn whole_schema(&self) -> Value {
        let renamed = |(name, schema): (&String, &Value)| (name.replace(ROOT, "Entry"), with_prefix(schema, "Entry"));
        json!({ "$ref": "#/$defs/Entry", "$defs": self.definitions.iter().map(renamed).collect::<Map<_, _>>() })
    }

    /// The keys that the schema declares for an entry.
    pub fn own_keys(&self) -> BTreeSet<String> {
        self.outlines[ROOT]["properties"].as_object().into_iter().flat_map(Map::keys).cloned().collect()
    }
}

/// An id that is written elsewhere is read as a field like any other, so the schema has to allow it.
fn add_id_field(schema: &mut Value, key: &str) {
    let Value::Object(keywords) = schema else { return };
    for keyword in ["allOf", "anyOf", "oneOf"] {
        let Some(Value::Array(branches)) = keywords.get_mut(keyword) else { continue };
        for branch in branches.iter_mut().filter(|branch| branch.get("properties").is_some()) {
            add_id_field(branch, key);
        }
    }
    if let Value::Object(fields) = keywords.entry("properties").or_insert(json!({}))
        && !fields.contains_key(key)
    {
        fields.shift_insert(0, key.to_owned(), json!({ "type": "string" }));
    }
}

/// A schema whose references start with `prefix` in place of [`ROOT`].
pub(crate) fn with_prefix(schema: &Value, prefix: &str) -> Value {
    match schema {
        Value::Object(map) => {
            let mut renamed = Map::new();
            for (key, inner) in map {
                let own_name = inner.as_str().and_then(|target| target.strip_prefix("#/$defs/@"));
                let inner = match own_name {
                    Some(rest) if key == "$ref" => Value::from(format!("#/$defs/{prefix}{rest}")),
                    _ => with_prefix(inner, prefix),
                };
                renamed.insert(key.clone(), inner);
            }
            Value::Object(renamed)
        }
        Value::Array(items) => items.iter().map(|item| with_prefix(item, prefix)).collect(),
        other => other.clone(),
    }
}

/// An entry of a custom kind as players get it: with its defaults filled in, and nothing private.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CustomEntry(Value);

impl CustomEntry {
    pub(crate) fn new(shape: Shape<'_>, mut value: Value) -> Self {
        fill_defaults(shape, &mut value);
        private::drop_private(shape, &mut value);
        Self(value)
    }
}

fn fill_defaults(shape: Shape<'_>, value: &mut Value) {
    match value {
        Value::Object(map) if matches!(shape.form(), Form::Record | Form::Map) => {
            for (key, inner) in map.iter_mut() {
                fill_defaults(shape.under(key), inner);
            }
            for field in shape.fields() {
                if let Some(default) = field.default {
                    map.entry(field.key).or_insert_with(|| default.clone());
                }
            }
        }
        Value::Array(items) => {
            for item in items {
                fill_defaults(shape.inner(), item);
            }
        }
        _ => {}
    }
}

impl AnyEntry for CustomEntry {
    fn to_value(&self) -> Value {
        self.0.clone()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}
