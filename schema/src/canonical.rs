//! The canonical form of RFC 8785, which a bundle's hash is taken of.
//!
//! `serde_json_canonicalizer` buffers every key and value apart, which would be a fifth of a browser's wait for a game.
//! So it writes only fractions and large numbers, and a test holds the rest to what it would write.

use std::cmp::Ordering;
use std::io::{self, Write};

use serde_json::Value;

/// Up to this, JavaScript prints a whole number as Rust does.
const EXACT: u64 = 1 << 53;

pub(crate) fn write_map<'v, V: 'v, W: Write>(
    fields: impl IntoIterator<Item = (&'v String, &'v V)>,
    write_inner: &dyn Fn(&V, &mut W) -> io::Result<()>,
    out: &mut W,
) -> io::Result<()> {
    let mut fields: Vec<_> = fields.into_iter().collect();
    fields.sort_unstable_by(|(one, _), (other, _)| in_utf16_order(one, other));
    out.write_all(b"{")?;
    for (position, (key, value)) in fields.into_iter().enumerate() {
        if position > 0 {
            out.write_all(b",")?;
        }
        serde_json::to_writer(&mut *out, key)?;
        out.write_all(b":")?;
        write_inner(value, out)?;
    }
    out.write_all(b"}")
}

pub(crate) fn write<W: Write>(value: &Value, out: &mut W) -> io::Result<()> {
    match value {
        Value::Object(fields) => write_map(fields, &write, out),
        Value::Array(items) => {
            out.write_all(b"[")?;
            for (position, item) in items.iter().enumerate() {
                if position > 0 {
                    out.write_all(b",")?;
                }
                write(item, out)?;
            }
            out.write_all(b"]")
        }
        Value::Number(number) if number.as_i64().is_none_or(|whole| whole.unsigned_abs() > EXACT) => {
            Ok(serde_json_canonicalizer::to_writer(number, out)?)
        }
        _ => Ok(serde_json::to_writer(out, value)?),
    }
}

fn in_utf16_order(one: &str, other: &str) -> Ordering {
    one.encode_utf16().cmp(other.encode_utf16())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    fn canonical(value: &Value) -> String {
        let mut out = Vec::new();
        super::write(value, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    fn any_value() -> impl Strategy<Value = Value> {
        let text = "[ab\"\\\\\n\u{1}\u{7f}é\u{fb33}\u{1f600}]{0,3}";
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::from),
            any::<i8>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            any::<u64>().prop_map(Value::from),
            any::<f64>().prop_map(Value::from),
            text.prop_map(Value::from),
        ];
        leaf.prop_recursive(3, 24, 5, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
                prop::collection::vec((text, inner), 0..5).prop_map(Value::from_iter),
            ]
        })
    }

    #[test]
    fn keys_sort_as_javascript_sorts_them() {
        // The emoji is two code units from U+D83D, so it comes first, though its code point is the greater.
        let value = json!({"\u{fb33}": 2.0, "\u{1f600}": [1e21]});
        assert_eq!(canonical(&value), "{\"\u{1f600}\":[1e+21],\"\u{fb33}\":2}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_is_what_the_library_writes(value in any_value()) {
            prop_assert_eq!(canonical(&value), serde_json_canonicalizer::to_string(&value).unwrap());
        }
    }
}
