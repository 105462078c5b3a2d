//! One cell's text as a value.

use dossier_content::parse_value;
use dossier_schema::expr::Type;
use dossier_schema::{Form, Role, Shape, did_you_mean};
use serde_json::{Value, json};

use super::folded;

fn is_risky(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
        && (text.starts_with('+') || text.parse::<f64>().is_err())
}

/// A spreadsheet would run text that starts like a formula. A leading `'` keeps it text.
pub fn guarded(text: String) -> String {
    if is_risky(&text) { format!("'{text}") } else { text }
}

pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|_| is_risky(text)).unwrap_or(text)
}

/// A number with a point or a comma for its decimals. `None` if it is not one, and an error if the mark may be for thousands.
fn number(text: &str) -> Option<Result<Value, String>> {
    let written = text.trim().replace('\u{2212}', "-");
    let (whole, fraction) = written.split_once(['.', ',']).unwrap_or((&written, ""));
    let digits = whole.trim_start_matches(['+', '-']);
    if digits.len() + fraction.len() == 0 || !digits.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    if fraction.len() == 3
        && (1..=3).contains(&digits.len())
        && !digits.starts_with('0')
        && (is_whole || written.contains(','))
    {
        return Some(Err(format!(
            "`{text}` could mean two numbers; write it with no mark for thousands, and no zeros after a decimal mark"
        )));
    }
    let exact = whole.parse::<i64>().ok().filter(|_| is_whole).map(Value::from);
    exact.or_else(|| written.replace(',', ".").parse::<f64>().ok().map(Value::from)).map(Ok)
}

/// Nothing unsets a value.
pub(super) fn parse_single(shape: Shape<'_>, text: &str) -> Result<Value, String> {
    let word = text.trim().to_lowercase();
    let not_whole = || format!("`{text}` is not a whole number; write digits only");
    match shape.form() {
        _ if word.is_empty() => Ok(Value::Null),
        Form::Flag => match word.as_str() {
            "true" | "yes" | "y" | "1" | "1.0" => Ok(json!(true)),
            "false" | "no" | "n" | "0" | "0.0" => Ok(json!(false)),
            _ => Err(format!("`{text}` is not true or false; write one of the two")),
        },
        Form::Integer => number(text)
            .ok_or_else(not_whole)?
            .and_then(|number| if number.is_i64() { Ok(number) } else { Err(not_whole()) }),
        Form::Number => number(text)
            .or_else(|| word.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| Ok(json!(number))))
            .ok_or_else(|| format!("`{text}` is not a number; write digits, with a point for decimals"))?,
        Form::Expression(Type::Number) if let Some(number) = number(text) => {
            number.and_then(|number| if number.is_i64() { Ok(number) } else { Err(not_whole()) })
        }
        Form::String if !shape.choices().is_empty() => {
            let words = shape.choices().iter().map(|choice| &choice.value);
            let known = words
                .clone()
                .find(|known| *known == text)
                .or_else(|| words.clone().find(|known| folded(known) == folded(text)));
            known.map(|known| json!(known)).ok_or_else(|| {
                format!("`{text}` is not allowed here; {}", did_you_mean(&word, words).trim_end_matches('?'))
            })
        }
        Form::String if matches!(shape.role(), Role::Id | Role::Ref { .. } | Role::Asset) => Ok(json!(text.trim())),
        Form::String => Ok(json!(text)),
        _ => parse_value(text.trim(), shape),
    }
}
