//! Which columns of a table hold numbers, though a spreadsheet has written some as `0.50`, `2.0` or `5E-01`.

use std::collections::HashMap;

use dossier_schema::plain_text;

use super::Draft;

/// The number that a cell shows. `007` and `+1` are written so on purpose, and `1E5` is more likely a code.
fn figure(text: &str) -> Option<f64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_a_code = match digits.as_bytes() {
        [b'0', b'0'..=b'9', ..] => true,
        [b'0'..=b'9', ..] => digits.contains(['e', 'E']) && !digits.contains(['.', '-', '+']),
        _ => true,
    };
    if is_a_code {
        return None;
    }
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn has_cells_of_text(draft: &Draft, key: &str) -> bool {
    !draft.columns.is_empty() && draft.values(key).any(|value| value.is_string())
}

/// Whether every cell is a number, and some would be taken for text without a schema that says so.
pub(super) fn needs_number_type(draft: &Draft, key: &str) -> bool {
    if !has_cells_of_text(draft, key) {
        return false;
    }
    let mut spellings: HashMap<u64, String> = HashMap::new();
    for text in draft.values(key).map(plain_text) {
        let Some(number) = figure(&text) else { return false };
        // Where there are both 1.1 and 1.10, they number sections or versions.
        let first = spellings.entry(number.to_bits()).or_insert_with(|| text.clone());
        if number.fract() != 0.0 && *first != text {
            return false;
        }
    }
    true
}

/// A cell such as `0,5`, in a column that would be all numbers but for its commas. It may as well be a list.
pub(super) fn with_a_comma(draft: &Draft, key: &str) -> Option<String> {
    if !has_cells_of_text(draft, key) {
        return None;
    }
    let mut texts = draft.values(key).map(plain_text);
    let is_all_figures = draft.values(key).all(|value| figure(&plain_text(value).replace(',', ".")).is_some());
    texts.find(|text| is_all_figures && text.contains(','))
}
