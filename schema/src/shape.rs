//! A JSON Schema read into a form that is quick to walk beside a value.

use std::collections::{HashMap, HashSet};

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::expr::Type;
use crate::json_schema::referent;
use crate::{Path, Segment};

/// The long form of a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Any,
    Flag,
    Integer,
    /// One that may have a fraction.
    Number,
    String,
    Expression(Type),
    List,
    /// A map with fixed keys.
    Record,
    /// A map whose keys are the author's to choose.
    Map,
}

impl Form {
    /// Makes `2.0` into 2 where a whole number is wanted. Anywhere else it stays as it was written.
    pub fn settle_number(self, value: &mut Value) {
        // Below this, a float holds every whole number exactly.
        const EXACT: f64 = 9e15;
        if let Self::Integer | Self::Expression(_) = self
            && value.is_f64()
            && let Some(float) = value.as_f64()
            && float.fract() == 0.0
            && float.abs() < EXACT
        {
            *value = Value::from(float as i64);
        }
    }
}

/// What a value is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    /// The id that an entry, or a part of one, is known by.
    Id,
    /// The id of an entry of `kind`, one of the words in `also`, or an id followed by `suffix` marks.
    Ref { kind: String, also: Vec<String>, suffix: Option<char> },
    /// Words for players, which may hold these placeholders.
    Text { placeholders: Vec<String> },
    /// Rules text, whose placeholders are paths to the entry's own numbers.
    RulesText,
    /// Words for players, whose placeholders are roles and the names that expressions have there.
    Story,
    /// The path of a file in the pack.
    Asset,
    /// A map from paths, in the record that holds it, to new values for them.
    Changes,
}

/// What a form offers to pick a string with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Widget {
    Color,
    Font,
    Icon,
    Picture,
}

/// One of the words that a field accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub value: String,
    pub help: String,
}

#[derive(Clone, Debug, Default)]
struct Data {
    name: Option<String>,
    help: String,
    form: Form,
    role: Role,
    widget: Option<Widget>,
    prose: bool,
    sentence: bool,
    choices: Vec<Choice>,
    bounds: (Option<i64>, Option<i64>),
    fields: IndexMap<String, FieldData, RandomState>,
    variants: Vec<String>,
    branches: Vec<usize>,
    /// A list's items, or a map's values.
    inner: usize,
    keys: usize,
    short: Option<String>,
    single: bool,
    least_items: usize,
    nullable: bool,
    open: bool,
    /// For a value of several types: whether an object there has fields, and not keys that are data.
    may_be_a_record: bool,
    id_key: Option<String>,
    name_key: Option<String>,
}

#[derive(Clone, Debug)]
struct FieldData {
    shape: usize,
    help: String,
    required: bool,
    hidden: bool,
    private: bool,
    default: Option<Value>,
}

/// Every shape of a model. Index 0 allows anything.
#[derive(Debug)]
pub(crate) struct Shapes {
    all: Vec<Data>,
    by_name: HashMap<String, usize, RandomState>,
}

/// A schema has a few keywords, and is asked for two dozen. Looking through them is quicker than hashing.
fn keyword<'s>(schema: &'s Value, wanted: &str) -> &'s Value {
    let mut keywords = schema.as_object().into_iter().flatten();
    keywords.find(|(key, _)| *key == wanted).map_or(&Value::Null, |(_, value)| value)
}

fn strings(value: &Value) -> Vec<String> {
    value.as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

impl Shapes {
    pub(crate) fn read(definitions: &Map<String, Value>) -> Self {
        let by_name = definitions.keys().cloned().zip(1..).collect();
        let mut shapes = Self { all: vec![Data::default(); definitions.len() + 1], by_name };
        for (index, (name, schema)) in definitions.iter().enumerate() {
            shapes.all[index + 1] = Data { name: Some(name.clone()), ..shapes.data(schema) };
        }
        shapes
    }

    pub(crate) fn named(&self, name: &str) -> Shape<'_> {
        self.at(self.place_of(name))
    }

    pub(crate) fn place_of(&self, name: &str) -> usize {
        self.by_name.get(name).copied().unwrap_or(0)
    }

    pub(crate) fn at(&self, index: usize) -> Shape<'_> {
        Shape { shapes: self, data: &self.all[index] }
    }

    fn add(&mut self, schema: &Value) -> usize {
        if let Some(name) = referent(schema) {
            return self.place_of(name);
        }
        if !schema.is_object() {
            return 0;
        }
        let data = self.data(schema);
        self.all.push(data);
        self.all.len() - 1
    }

    fn fields(&mut self, schema: &Value) -> IndexMap<String, FieldData, RandomState> {
        let required = strings(keyword(schema, "required"));
        let mut fields: IndexMap<String, FieldData, RandomState> = IndexMap::default();
        for (key, field) in keyword(schema, "properties").as_object().into_iter().flatten() {
            let data = FieldData {
                shape: self.add(field),
                help: text(keyword(field, "description")),
                required: required.contains(key),
                hidden: keyword(field, "x-hidden") == true,
                private: keyword(field, "x-private") == true,
                default: field.get("default").cloned(),
            };
            fields.insert(key.clone(), data);
        }
        fields
    }

    fn data(&mut self, schema: &Value) -> Data {
        Data {
            name: None,
            help: text(keyword(schema, "description")),
            form: form_of(schema),
            role: role_of(schema),
            widget: keyword(schema, "x-widget").as_str().and_then(|word| serde_json::from_value(word.into()).ok()),
            prose: keyword(schema, "x-prose") == true,
            sentence: keyword(schema, "x-sentence") == true,
            choices: choices_of(schema),
            bounds: (keyword(schema, "minimum").as_i64(), keyword(schema, "maximum").as_i64()),
            fields: self.fields(schema),
            variants: strings(keyword(schema, "x-variants")),
            branches: keyword(schema, "x-branches").as_array().into_iter().flatten().map(|it| self.add(it)).collect(),
            inner: self.add(schema.get("items").unwrap_or(keyword(schema, "additionalProperties"))),
            keys: self.add(keyword(schema, "propertyNames")),
            short: keyword(schema, "x-short").as_str().map(str::to_owned),
            single: keyword(schema, "x-single") == true,
            nullable: keyword(schema, "x-nullable") == true,
            open: keyword(schema, "x-open") == true,
            may_be_a_record: keyword(schema, "x-may-be-record") == true,
            id_key: keyword(schema, "x-id-key").as_str().map(str::to_owned),
            name_key: keyword(schema, "x-name-key").as_str().map(str::to_owned),
            least_items: keyword(schema, "minItems").as_u64().unwrap_or(0) as usize,
        }
    }
}

fn choices_of(schema: &Value) -> Vec<Choice> {
    let words = strings(keyword(schema, "enum")).into_iter().enumerate();
    words.map(|(index, value)| Choice { value, help: text(&keyword(schema, "enumDescriptions")[index]) }).collect()
}

fn form_of(schema: &Value) -> Form {
    // A schema that allows a short form has its long form's type under `if`.
    let long_type = schema.get("type").unwrap_or(keyword(keyword(schema, "if"), "type"));
    match (keyword(schema, "x-expression").as_str(), long_type.as_str()) {
        (Some("number"), _) => Form::Expression(Type::Number),
        (Some(_), _) => Form::Expression(Type::Condition),
        (_, Some("boolean")) => Form::Flag,
        (_, Some("integer")) => Form::Integer,
        (_, Some("number")) => Form::Number,
        (_, Some("string")) => Form::String,
        (_, Some("array")) => Form::List,
        (_, Some("object")) if keyword(schema, "additionalProperties") == false => Form::Record,
        (_, Some("object")) => Form::Map,
        _ => Form::Any,
    }
}

fn role_of(schema: &Value) -> Role {
    if let Some(kind) = keyword(schema, "x-ref").as_str() {
        let suffix = keyword(schema, "x-ref-suffix").as_str().and_then(|suffix| suffix.chars().next());
        return Role::Ref { kind: kind.to_owned(), also: strings(keyword(schema, "x-ref-also")), suffix };
    }
    match keyword(schema, "x-text") {
        Value::Bool(true) => Role::Text { placeholders: strings(keyword(schema, "x-placeholders")) },
        Value::String(sort) if sort == "story" => Role::Story,
        Value::String(_) => Role::RulesText,
        _ if keyword(schema, "x-id") == true => Role::Id,
        _ if keyword(schema, "x-asset") == true => Role::Asset,
        _ if keyword(schema, "x-changes") == true => Role::Changes,
        _ => Role::Plain,
    }
}

/// What the schema says of one value.
#[derive(Clone, Copy)]
pub struct Shape<'m> {
    shapes: &'m Shapes,
    data: &'m Data,
}

/// One key of a record.
#[derive(Clone, Copy)]
pub struct Field<'m> {
    pub key: &'m str,
    pub shape: Shape<'m>,
    pub help: &'m str,
    pub required: bool,
    /// Whether forms leave it out.
    pub hidden: bool,
    /// Whether it stays out of everything that players get.
    pub private: bool,
    pub default: Option<&'m Value>,
}

impl<'m> Shape<'m> {
    /// The name of the schema definition, such as `Effect`.
    pub fn name(self) -> Option<&'m str> {
        self.data.name.as_deref()
    }

    pub fn help(self) -> &'m str {
        &self.data.help
    }

    pub fn form(self) -> Form {
        self.data.form
    }

    pub fn role(self) -> &'m Role {
        &self.data.role
    }

    pub fn widget(self) -> Option<Widget> {
        self.data.widget
    }

    /// Whether it is a reference of no stated type, which may be one id, a list of them, or a map with them as keys.
    fn is_loose_reference(self) -> bool {
        !self.data.may_be_a_record && self.form() == Form::Any && matches!(self.role(), Role::Ref { .. })
    }

    /// Whether the keys of a map that is written here are the author's.
    pub fn has_free_keys(self) -> bool {
        self.form() == Form::Map || self.is_loose_reference()
    }

    /// The field that holds an entry's id.
    pub fn id_key(self) -> &'m str {
        self.data.id_key.as_deref().unwrap_or("id")
    }

    /// The field that holds an entry's name.
    pub fn name_key(self) -> &'m str {
        self.data.name_key.as_deref().unwrap_or("name")
    }

    /// An id as this place holds it: a custom kind's may be a number.
    pub fn id_value(self, id: &str) -> Value {
        let takes_numbers = matches!(self.of_scalar().form(), Form::Integer | Form::Number);
        match id.parse::<i64>() {
            Ok(number) if takes_numbers => Value::from(number),
            _ => Value::from(id),
        }
    }

    pub fn is_nullable(self) -> bool {
        self.data.nullable
    }

    /// Whether null is a value that the schema allows here.
    pub fn takes_null(self) -> bool {
        self.is_nullable() || self.form() == Form::Any
    }

    /// Whether the record must have this key, and may give it null. Unsetting it then writes null.
    pub fn is_null_when_unset(self, key: &str) -> bool {
        self.field(key).is_some_and(|field| field.required && field.shape.is_nullable())
    }

    /// Whether the record may have other keys than its fields.
    pub fn is_open(self) -> bool {
        self.data.open
    }

    /// Whether the string may run to several lines.
    pub fn is_prose(self) -> bool {
        self.data.prose
    }

    /// Whether the record is short enough to read as one line.
    pub fn is_sentence(self) -> bool {
        self.data.sentence
    }

    pub fn choices(self) -> &'m [Choice] {
        &self.data.choices
    }

    /// An integer's least and greatest values.
    pub fn bounds(self) -> (Option<i64>, Option<i64>) {
        self.data.bounds
    }

    pub fn fields(self) -> impl Iterator<Item = Field<'m>> {
        self.data.fields.iter().map(move |(key, data)| self.to_field(key, data))
    }

    /// The field that lists an entry's upgrades, each as its changes to the one before.
    pub fn tiers_key(self) -> Option<&'m str> {
        let lists_changes = |field: &Field<'_>| {
            matches!(field.shape.form(), Form::List) && *field.shape.inner().role() == Role::Changes
        };
        self.fields().find(lists_changes).map(|field| field.key)
    }

    pub fn field(self, key: &str) -> Option<Field<'m>> {
        self.data.fields.get_key_value(key).map(|(key, data)| self.to_field(key, data))
    }

    fn to_field(self, key: &'m str, data: &'m FieldData) -> Field<'m> {
        let shape = self.shapes.at(data.shape);
        let help = if data.help.is_empty() { shape.help() } else { &data.help };
        Field {
            key,
            shape,
            help,
            required: data.required,
            hidden: data.hidden,
            private: data.private,
            default: data.default.as_ref(),
        }
    }

    /// If the record holds just one of several things, the key that marks each.
    pub fn variants(self) -> &'m [String] {
        &self.data.variants
    }

    /// If a field of a custom kind's record tells which of several things it is: what the schema says of each alone.
    pub fn branches(self) -> impl Iterator<Item = Self> {
        self.data.branches.iter().map(move |&branch| self.shapes.at(branch))
    }

    /// The shape of a list's items or a map's values.
    pub fn inner(self) -> Self {
        self.shapes.at(self.data.inner)
    }

    /// The fewest items that a list may have.
    pub(crate) fn least_items(self) -> usize {
        self.data.least_items
    }

    /// The shape of a map's keys.
    pub fn keys(self) -> Self {
        if self.is_loose_reference() { self } else { self.shapes.at(self.data.keys) }
    }

    /// The step that a short form leaves out: the field or the item that may stand for the whole.
    pub fn short_step(self) -> Option<Segment> {
        match &self.data.short {
            Some(key) => Some(Segment::Key(key.clone())),
            None if self.data.single => Some(Segment::Index(0)),
            None => None,
        }
    }

    /// The shape of a value that is neither a map nor a list, written in this shape's place.
    #[must_use]
    pub fn of_scalar(self) -> Self {
        match &self.data.short {
            Some(key) => self.under(key).of_scalar(),
            None if self.data.single => self.inner().of_scalar(),
            None => self,
        }
    }

    /// Whether `value` is this shape's short form.
    pub(crate) fn is_short(self, value: &Value) -> bool {
        let stands_for_record = self.data.short.is_some() && !value.is_object();
        let stands_for_list = self.data.single && !value.is_array();
        !value.is_null() && (stands_for_record || stands_for_list)
    }

    /// The shape under a key. An unknown key has the shape that allows anything.
    #[must_use]
    pub fn under(self, key: &str) -> Self {
        // A record may stand for a list of one.
        if self.data.single {
            return self.inner().under(key);
        }
        self.shapes.at(self.data.fields.get(key).map_or(self.data.inner, |field| field.shape))
    }

    #[must_use]
    pub fn child(self, step: &Segment) -> Self {
        match (step, self.form()) {
            (Segment::Key(key), Form::Record | Form::Map | Form::Any) => self.under(key),
            (Segment::Index(_), Form::List) => self.inner(),
            (Segment::Index(_), Form::Any) if self.is_loose_reference() => self,
            (Segment::Index(_), Form::Record) if self.is_open() => self,
            // A list standing for a record's short field, or a record for a list of one.
            _ => match self.short_step() {
                Some(short) => self.child(&short).child(step),
                None => self.shapes.at(0),
            },
        }
    }

    #[must_use]
    pub fn at(self, path: &[Segment]) -> Self {
        path.iter().fold(self, Self::child)
    }

    /// This shape and every one inside it, each once.
    pub fn reachable(self) -> Vec<Self> {
        let mut all = vec![self];
        // A shape's data stays in one place in its model, so its address tells it from the others.
        let mut seen = HashSet::from([std::ptr::from_ref(self.data)]);
        let mut next = 0;
        while let Some(&shape) = all.get(next) {
            let inside = shape.fields().map(|field| field.shape).chain([shape.inner(), shape.keys()]);
            for inner in inside {
                let is_new = seen.insert(std::ptr::from_ref(inner.data));
                if is_new {
                    all.push(inner);
                }
            }
            next += 1;
        }
        all
    }

    /// Calls `visit` on `value` and everything in it, with each one's path as written.
    pub fn walk(self, value: &Value, visit: &mut dyn FnMut(&Path, Self, &Value)) {
        self.walk_from(&mut Path::default(), value, visit);
    }

    fn walk_from(self, path: &mut Path, value: &Value, visit: &mut dyn FnMut(&Path, Self, &Value)) {
        if self.is_short(value) {
            let written = self.data.short.as_ref().map_or(self.inner(), |key| self.under(key));
            written.walk_from(path, value, visit);
            return;
        }
        visit(path, self, value);
        match value {
            Value::Object(map) => {
                // One step serves every key, which spares a copy of each.
                path.0.push(Segment::Key(String::with_capacity(16)));
                for (key, inner) in map {
                    if let Some(Segment::Key(last)) = path.0.last_mut() {
                        key.clone_into(last);
                    }
                    self.child(&path[path.len() - 1]).walk_from(path, inner, visit);
                }
                path.0.pop();
            }
            Value::Array(items) => {
                for (index, inner) in items.iter().enumerate() {
                    path.0.push(Segment::Index(index));
                    self.child(&Segment::Index(index)).walk_from(path, inner, visit);
                    path.0.pop();
                }
            }
            _ => {}
        }
    }
}
