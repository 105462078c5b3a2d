//! Reading JSON into a type, with the path to whatever is wrong.
//!
//! serde compiles each content type once for each deserializer that reads it, and once more for each sort of JSON value
//! that a deserializer might hand it. This one is the only reader of those types, and hands each only the sort that it
//! asks for. It builds the path as an error travels out, so that success costs nothing.

use std::fmt;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::Value;

use crate::{ParseError, Path, Segment};

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, ParseError> {
    T::deserialize(Reader(value)).map_err(Fault::into_parse_error)
}

/// It is boxed, to keep every `Result` small.
#[derive(Debug)]
struct Fault(Box<(String, Vec<Segment>)>);

impl Fault {
    #[cold]
    fn under(mut self, key: &str) -> Self {
        self.0.1.push(Segment::Key(key.to_owned()));
        self
    }

    #[cold]
    fn at(mut self, index: usize) -> Self {
        self.0.1.push(Segment::Index(index));
        self
    }

    fn into_parse_error(self) -> ParseError {
        let (message, mut steps) = *self.0;
        steps.reverse();
        ParseError::new(Path(steps), message)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.0)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    #[cold]
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new((message.to_string(), Vec::new())))
    }
}

#[derive(Clone, Copy)]
struct Reader<'v>(&'v Value);

impl Reader<'_> {
    #[cold]
    fn is_not(self, expected: &dyn Expected) -> Fault {
        let found = match self.0 {
            Value::Null => Unexpected::Other("null"),
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Number(_) => Unexpected::Other("a number"),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }
}

impl<'v> Deserializer<'v> for Reader<'v> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'v>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(number), _) => visitor.visit_u64(number),
                (None, Some(number)) => visitor.visit_i64(number),
                (None, None) => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'v>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Value::Array(items) = self.0 else { return Err(self.is_not(&visitor)) };
        let mut unread = Items { items, next: 0 };
        let read = visitor.visit_seq(&mut unread)?;
        if unread.next < items.len() {
            return Err(de::Error::invalid_length(items.len(), &"fewer items"));
        }
        Ok(read)
    }

    fn deserialize_map<V: Visitor<'v>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Value::Object(fields) = self.0 else { return Err(self.is_not(&visitor)) };
        visitor.visit_map(Fields { unread: fields.iter(), open: Field { key: "", value: &Value::Null } })
    }

    fn deserialize_struct<V: Visitor<'v>>(self, _name: &str, _fields: &[&str], visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'v>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'v>>(self, _name: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    /// A variant is a word, or a map with that one key.
    fn deserialize_enum<V: Visitor<'v>>(self, _name: &str, _variants: &[&str], visitor: V) -> Result<V::Value, Fault> {
        let only_field = self.0.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.iter().next());
        let variant = match (self.0, only_field) {
            (Value::String(key), _) => Field { key, value: &Value::Null },
            (_, Some((key, value))) => Field { key, value },
            _ => return Err(self.is_not(&"a word, or a map with one key")),
        };
        visitor.visit_enum(variant)
    }

    forward_to_deserialize_any! {
        <V: Visitor<'v>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct tuple tuple_struct
        identifier ignored_any
    }
}

struct Items<'v> {
    items: &'v [Value],
    next: usize,
}

impl<'v> de::SeqAccess<'v> for Items<'v> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'v>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let index = self.next;
        let Some(item) = self.items.get(index) else { return Ok(None) };
        self.next += 1;
        match seed.deserialize(Reader(item)) {
            Ok(item) => Ok(Some(item)),
            Err(fault) => Err(fault.at(index)),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.next)
    }
}

#[derive(Clone, Copy)]
struct Field<'v> {
    key: &'v str,
    value: &'v Value,
}

impl<'v> Field<'v> {
    /// Inlined, this makes a reader of many fields so large that a browser is still optimizing it when it is done with.
    #[inline(never)]
    fn read_value<S: DeserializeSeed<'v>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(Reader(self.value)).map_err(|fault| fault.under(self.key))
    }
}

struct Fields<'v> {
    unread: serde_json::map::Iter<'v>,
    /// The one whose key has been read.
    open: Field<'v>,
}

impl<'v> de::MapAccess<'v> for Fields<'v> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'v>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some((key, value)) = self.unread.next() else { return Ok(None) };
        self.open = Field { key, value };
        match seed.deserialize(BorrowedStrDeserializer::<Fault>::new(key)) {
            Ok(key) => Ok(Some(key)),
            Err(fault) => Err(fault.under(key)),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'v>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.open.read_value(seed)
    }
}

impl<'v> de::EnumAccess<'v> for Field<'v> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'v>>(self, seed: S) -> Result<(S::Value, Self), Fault> {
        Ok((seed.deserialize(BorrowedStrDeserializer::<Fault>::new(self.key))?, self))
    }
}

impl<'v> de::VariantAccess<'v> for Field<'v> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        self.read_value(std::marker::PhantomData::<()>)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'v>>(self, seed: S) -> Result<S::Value, Fault> {
        self.read_value(seed)
    }

    fn tuple_variant<V: Visitor<'v>>(self, _length: usize, visitor: V) -> Result<V::Value, Fault> {
        Reader(self.value).deserialize_seq(visitor).map_err(|fault| fault.under(self.key))
    }

    fn struct_variant<V: Visitor<'v>>(self, _fields: &[&str], visitor: V) -> Result<V::Value, Fault> {
        Reader(self.value).deserialize_map(visitor).map_err(|fault| fault.under(self.key))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::read;
    use crate::expedition::Effect;

    #[test]
    fn an_error_has_the_path_to_its_value() {
        let place =
            |effect| read::<Vec<Effect>>(&json!([{"armor": {"amount": 1}}, effect])).unwrap_err().path.to_string();

        assert_eq!(place(json!({"damage": {"amount": 1, "target": "me"}})), "[1].damage.target");
        assert_eq!(place(json!({"damage": {"amount": 1, "hit": 2}})), "[1].damage.hit");
        assert_eq!(place(json!({"damage": {}})), "[1].damage");
        assert_eq!(place(json!({"if": "self.alive", "then": [3]})), "[1].then[0]");
    }
}
