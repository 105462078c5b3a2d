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
    match text.strip_prefix('\'') {
        Some(rest) if is_risky(text) => rest,
        _ => text,
    }
}

/// Below this, a spreadsheet holds every digit of a whole number.
pub(super) const EXACT: f64 = 1e15;

/// A spreadsheet shows 15 digits, and its arithmetic leaves noise after them: 7.000000000000001 is 7.
pub(super) fn as_shown(number: f64) -> f64 {
    rounded(number, 15)
}

fn rounded(number: f64, digits: usize) -> f64 {
    format!("{number:.0$e}", digits - 1).parse().unwrap_or(number)
}

fn as_float(text: &str) -> Option<f64> {
    let is_numeric = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,eE".contains(&byte));
    if !is_numeric {
        return None;
    }
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// An exported cell, and what a spreadsheet may make of it without anyone's touching it. The first is the cell itself.
pub(super) fn saved_forms(exported: &str) -> Vec<String> {
    let text = exported.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned();
    let mut forms = vec![text.clone()];
    if let Some(number) = as_float(&text) {
        forms.push(as_shown(number).to_string());
        // Excel writes a long number to CSV as it shows it: 1.23457E+11.
        if number.abs() >= 1e11 {
            forms.push(rounded(number, 6).to_string());
        }
    } else if ["true", "false"].contains(&text.to_lowercase().as_str()) {
        forms.push(text.to_uppercase());
        forms.push(text.to_lowercase());
    }
    forms.dedup();
    forms
}

/// The ways to read a returning cell, to compare with [`saved_forms`]. In text, `007` and `7.0` are not what a
/// spreadsheet would make of `7`.
pub(super) fn typed_forms(typed: &str, is_numeric: bool) -> Vec<String> {
    let text = typed.trim();
    let mut forms = vec![text.to_owned()];
    if let Some(number) = as_float(text) {
        let has_exponent = text.contains(['e', 'E']);
        let is_as_saved = has_exponent || text.replace(',', ".") == number.to_string();
        if (is_numeric || is_as_saved) && (has_exponent || number.abs() < EXACT) && !could_be_thousands(text) {
            forms.push(as_shown(number).to_string());
        }
    }
    forms
}

/// Whether some legacy code page lacks it. All of them have the usual punctuation, so `…` that becomes `?` is an edit.
pub(super) fn may_be_lost(letter: char) -> bool {
    !letter.is_ascii() && !"…—–‘’“”".contains(letter)
}

/// Whether a spreadsheet could have made `typed` of `exported` by itself.
pub(super) fn is_same(exported: &str, typed: &str, is_numeric: bool) -> bool {
    let saved = saved_forms(exported);
    // Saving in a legacy code page turns each letter that it lacks into a question mark.
    let is_kept_or_lost = |(ours, theirs): (char, char)| ours == theirs || (theirs == '?' && may_be_lost(ours));
    let has_lost_letters = saved[0].chars().count() == typed.trim().chars().count()
        && saved[0].chars().zip(typed.trim().chars()).all(is_kept_or_lost);
    has_lost_letters || typed_forms(typed, is_numeric).iter().any(|form| saved.contains(form))
}

/// Whether a spreadsheet has taken text such as `2/3` for a date, and saved it as `3-Feb` or `2/3/2026`.
pub(super) fn has_become_a_date(exported: &str, typed: &str) -> bool {
    let parts = |text: &'_ str| -> Vec<String> { text.trim().split(['/', '-', '.', ' ']).map(str::to_owned).collect() };
    let is_digits = |part: &String| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &String| part.chars().count() == 3 && part.chars().all(char::is_alphabetic);
    let was_a_pair =
        exported.contains(['/', '-']) && matches!(parts(exported).as_slice(), [a, b] if is_digits(a) && is_digits(b));
    if !was_a_pair {
        return false;
    }
    match parts(typed).as_slice() {
        [a, b] => (is_digits(a) && is_month(b)) || (is_month(a) && is_digits(b)),
        [a, b, year] => is_digits(a) && is_digits(b) && is_digits(year) && (year.len() > 1 || a.len() == 4),
        _ => false,
    }
}

/// `1,000` and `1.000` could each mean two numbers.
fn could_be_thousands(text: &str) -> bool {
    let Some((whole, fraction)) = text.trim_start_matches(['+', '-']).split_once(['.', ',']) else { return false };
    fraction.len() == 3
        && (1..=3).contains(&whole.len())
        && !whole.starts_with('0')
        && (fraction == "000" || text.contains(','))
}

/// A number with a point or a comma for its decimals, if it is one. It has a fraction only if it was written with one.
fn number(text: &str) -> Option<Result<Value, String>> {
    let written = text.trim().replace('\u{2212}', "-");
    let (whole, fraction) = written.split_once(['.', ',']).unwrap_or((&written, ""));
    let digits = whole.trim_start_matches(['+', '-']);
    if digits.len() + fraction.len() == 0 || !digits.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    if could_be_thousands(&written) {
        let remedy = "write it with no mark for thousands, and no zeros after a decimal mark";
        return Some(Err(format!("`{text}` could mean two numbers; {remedy}")));
    }
    if fraction.is_empty() {
        let exact = whole.parse::<i64>().map(Value::from).or_else(|_| whole.parse::<u64>().map(Value::from));
        return Some(exact.map_err(|_| format!("`{text}` needs more than 64 bits; make the field text")));
    }
    as_float(&written).map(|number| Ok(Value::from(as_shown(number))))
}

fn whole_number(text: &str) -> Option<Result<Value, String>> {
    let mut value = match number(text)? {
        Ok(value) => value,
        Err(why) => return Some(Err(why)),
    };
    Form::Integer.settle_number(&mut value);
    Some(if value.is_f64() { Err(not_whole(text)) } else { Ok(value) })
}

fn not_whole(text: &str) -> String {
    format!("`{text}` is not a whole number; write digits only")
}

/// Nothing unsets a value.
pub(super) fn parse_single(shape: Shape<'_>, text: &str) -> Result<Value, String> {
    let word = text.trim().to_lowercase();
    if word.is_empty() {
        return Ok(Value::Null);
    }
    match shape.form() {
        Form::Flag => match word.as_str() {
            "true" | "yes" | "y" | "1" | "1.0" => Ok(json!(true)),
            "false" | "no" | "n" | "0" | "0.0" => Ok(json!(false)),
            _ => Err(format!("`{text}` is not true or false; write one of the two")),
        },
        Form::Integer => whole_number(text).ok_or_else(|| not_whole(text))?,
        Form::Number if let Some(number) = number(text) => number,
        // Such as `1e6`.
        Form::Number => match word.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(json!(number)),
            _ => Err(format!("`{text}` is not a number; write digits, with a point for decimals")),
        },
        Form::Expression(Type::Number) if let Some(number) = whole_number(text) => number,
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
