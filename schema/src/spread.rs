//! Lists of verbs in which a branch is written as the keys `if`, `then` and `else`, side by side.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserializer;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};

pub(crate) fn branch_schema<Branch: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = Branch::json_schema(generator);
    // The default belongs to the typed form; in a file, `else` is simply left out.
    if let Some(serde_json::Value::Object(field)) = schema.pointer_mut("/properties/else") {
        field.shift_remove("default");
    }
    schema
}

pub(crate) trait Verbs: Sized {
    fn read<'de, D: Deserializer<'de>>(is_branch: bool, whole: D) -> Result<Self, D::Error>;
}

pub(crate) struct VerbVisitor<V>(pub PhantomData<V>);

impl<'de, V: Verbs> Visitor<'de> for VerbVisitor<V> {
    type Value = V;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an effect")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<V, A::Error> {
        let first: Cow<'_, str> = map.next_key()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let whole = MapAccessDeserializer::new(Rewound { first: Some(&first), rest: map });
        V::read(matches!(&*first, "if" | "then" | "else"), whole)
    }
}

/// A map whose first key has been looked at and put back.
struct Rewound<'k, A> {
    first: Option<&'k str>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Rewound<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        match self.first.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.rest.next_value_seed(seed)
    }
}
