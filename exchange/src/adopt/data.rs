//! Where the entries lie in a file's data.

use serde_json::Value;

use super::{Object, is_share, key_counts};

pub(crate) const NAME_NAMES: [&str; 7] =
    ["name", "title", "card_name", "display_name", "full_name", "label", "name_en"];

/// The items of a list, or the values of a map.
pub(crate) fn members(holder: &Value) -> impl Iterator<Item = &Value> {
    let values = holder.as_object().into_iter().flatten().filter(|(key, _)| *key != "$schema");
    holder.as_array().into_iter().flatten().chain(values.map(|(_, value)| value))
}

/// Whether it is a map of entries by their ids.
pub(crate) fn is_keyed(value: &Value) -> bool {
    let records: Vec<&Object> = members(value).filter_map(Value::as_object).collect();
    let share_a_key = key_counts(&records).values().any(|count| is_share(*count, records.len(), 75));
    let holds_a_map = records.len() == 1 && records[0].values().all(Value::is_object);
    value.is_object() && records.len() == members(value).count() && share_a_key && !holds_a_map
}

fn size(value: &Value) -> usize {
    1 + members(value).map(size).sum::<usize>()
}

/// The key of the list or map of records that is most of a file.
pub(crate) fn holder_in(root: &Value) -> Option<&String> {
    let holds_records = |value: &Value| value[0].is_object() || is_keyed(value);
    let outer = root.as_object().filter(|_| !is_keyed(root))?;
    let (key, holder) = outer.iter().filter(|(_, value)| holds_records(value)).max_by_key(|(_, value)| size(value))?;
    is_share(size(holder), size(root), 50).then_some(key)
}
