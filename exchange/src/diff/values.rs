//! What differs between two versions of one entry.

use dossier_schema::expr::Expr;
use dossier_schema::{AnyEntry, Form, Pack, Path, Role, Segment, Shape, plain_text};
use serde_json::Value;

use super::ValueChange;

/// An entry in a form that does not depend on how it was written.
pub(super) struct Settled {
    /// Without its id and its upgrades.
    pub base: Value,
    /// The whole entry at each of its upgrades.
    pub tiers: Vec<Value>,
}

pub(super) fn settled(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> Settled {
    let shape = pack.model().shape(kind);
    let tiers = dossier_render::upgrades(pack, entry);
    let plain = |entry: &dyn AnyEntry| {
        let mut value = entry.to_value();
        tidy(shape, &mut value);
        if let Some(fields) = value.as_object_mut() {
            fields.retain(|key, _| key != shape.id_key() && Some(key.as_str()) != shape.tiers_key());
        }
        value
    };
    Settled { base: plain(entry), tiers: tiers.iter().flatten().map(|tier| plain(tier.as_ref())).collect() }
}

/// Gives each expression and number one spelling.
fn tidy(shape: Shape<'_>, value: &mut Value) {
    match value {
        Value::String(text) if matches!(shape.form(), Form::Expression(_)) => {
            if let Some(tidied) = tidy_expression(text) {
                *value = tidied;
            }
        }
        // A game reads 1.0 and 1 as one number.
        Value::Number(_) => Form::Integer.settle_number(value),
        Value::Object(map) => {
            for (key, inner) in map {
                tidy(shape.under(key), inner);
            }
        }
        Value::Array(items) => {
            for item in items {
                tidy(shape.inner(), item);
            }
        }
        _ => {}
    }
}

/// `None` if it cannot be read.
fn tidy_expression(text: &str) -> Option<Value> {
    let expression = Expr::new(text);
    let term = expression.term().ok()?;
    let tree = term.to_json();
    Some(if tree.is_object() { term.to_string().into() } else { tree })
}

/// A value as it would be written: short, and without its defaults.
fn brief(shape: Shape<'_>, value: &Value) -> Value {
    match value {
        Value::Object(map) => {
            let said =
                map.iter().filter(|(key, inner)| shape.field(key).is_none_or(|field| field.default != Some(inner)));
            let mut map: serde_json::Map<_, _> =
                said.map(|(key, inner)| (key.clone(), brief(shape.under(key), inner))).collect();
            if map.len() == 1
                && let Some(Segment::Key(key)) = shape.short_step()
                && let Some(short) = map.shift_remove(&key)
            {
                return short;
            }
            Value::Object(map)
        }
        Value::Array(items) => items.iter().map(|item| brief(shape.inner(), item)).collect(),
        other => other.clone(),
    }
}

/// A value as people would say it, with no brackets: `damage 6; apply status bleeding, stacks 2`.
pub fn value_in_words(shape: Shape<'_>, value: &Value) -> String {
    match value {
        Value::Null => "not set".to_owned(),
        Value::Array(items) if items.is_empty() => "none".to_owned(),
        Value::Array(_) | Value::Object(_) => spoken(&brief(shape, value)),
        _ => shown(shape, value),
    }
}

fn spoken(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(spoken).collect::<Vec<_>>().join("; "),
        Value::Object(fields) => {
            let said = |(key, inner): (&String, &Value)| format!("{} {}", key.replace('_', " "), spoken(inner));
            fields.iter().map(said).collect::<Vec<_>>().join(", ")
        }
        plain => plain_text(plain),
    }
}

/// A line for each difference between two versions of an entry as they are written, which may have errors.
pub fn changes_in_words(shape: Shape<'_>, old: &Value, new: &Value) -> Vec<String> {
    let [old, new] = [old, new].map(|value| {
        let mut long = value.clone();
        shape.expand(&mut long);
        tidy(shape, &mut long);
        long
    });
    let line = |change: ValueChange| {
        let is_upgrade = shape.tiers_key().is_some_and(|key| change.path.starts_with(key));
        let Some(path) = change.path.parse::<Path>().ok().filter(|_| is_upgrade || !is_single(&change)) else {
            return change.summary;
        };
        // An upgrade's keys are paths, which say little to a designer.
        let kept = if is_upgrade { path.len().min(2) } else { path.len() };
        let place = shape.in_words(if change.new.is_null() { &old } else { &new }, &path[..kept]);
        let [before, after] = [&change.old, &change.new].map(|value| value_in_words(shape.at(&path), value));
        match (&change.old, &change.new) {
            (Value::Null, _) if is_upgrade => format!("gains {place}"),
            (_, Value::Null) if is_upgrade => format!("loses {place}"),
            (Value::Null, _) => format!("gains {after}"),
            (_, Value::Null) => format!("loses {before}"),
            _ => format!("{place}: {before} → {after}"),
        }
    };
    changes_between(shape, &old, &new).into_iter().map(line).collect()
}

fn is_single(change: &ValueChange) -> bool {
    [&change.old, &change.new].iter().all(|value| !value.is_array() && !value.is_object())
}

fn shown(shape: Shape<'_>, value: &Value) -> String {
    match brief(shape, value) {
        Value::String(text) if matches!(shape.role(), Role::Text { .. } | Role::RulesText | Role::Story) => {
            format!("“{}”", text.trim_end().replace('\n', " / "))
        }
        nested @ (Value::Array(_) | Value::Object(_)) => dossier_content::to_flow_yaml(&nested),
        plain => plain_text(&plain),
    }
}

/// Which of its shape's variants an item is.
fn verb_of<'m>(shape: Shape<'m>, item: &Value) -> Option<&'m str> {
    shape.variants().iter().map(String::as_str).find(|verb| item.get(*verb).is_some())
}

/// What an item of a list is paired by.
fn identity<'v>(shape: Shape<'v>, item: &'v Value) -> Option<&'v str> {
    item["id"].as_str().or_else(|| verb_of(shape, item))
}

/// Removes the first item that is wanted.
fn take_first<'v>(items: &mut Vec<&'v Value>, is_wanted: impl Fn(&Value) -> bool) -> Option<&'v Value> {
    let position = items.iter().copied().position(is_wanted)?;
    Some(items.remove(position))
}

struct Comparer {
    changes: Vec<ValueChange>,
}

impl Comparer {
    fn note(&mut self, shape: Shape<'_>, path: &Path, label: &str, old: &Value, new: &Value) {
        let summary = match (old, new) {
            (Value::Null, _) => format!("gains {label} {}", shown(shape, new)),
            (_, Value::Null) => format!("loses {label} {}", shown(shape, old)),
            _ => format!("{label} {} → {}", shown(shape, old), shown(shape, new)),
        };
        // An empty part of the label leaves a spare space.
        let words: Vec<&str> = summary.split(' ').filter(|word| !word.is_empty()).collect();
        let summary = words.join(" ");
        self.changes.push(ValueChange { path: path.to_string(), old: old.clone(), new: new.clone(), summary });
    }

    fn compare(&mut self, shape: Shape<'_>, path: &Path, label: &str, old: &Value, new: &Value) {
        if old == new {
            return;
        }
        match (old, new) {
            (Value::Object(before), Value::Object(after)) if verb_of(shape, old) == verb_of(shape, new) => {
                let dropped = before.keys().filter(|key| !after.contains_key(*key));
                for key in after.keys().chain(dropped) {
                    // `damage` says as much as `effects damage amount`.
                    let is_short_step = shape.short_step() == Some(Segment::Key(key.clone()));
                    let is_effect_list = key == "effects" && old[key].is_array() && new[key].is_array();
                    let label = if is_short_step || is_effect_list {
                        label.to_owned()
                    } else {
                        format!("{label} {}", key.replace('_', " "))
                    };
                    self.compare(shape.under(key), &path.key(key), &label, &old[key], &new[key]);
                }
            }
            (Value::Array(before), Value::Array(after)) => {
                self.compare_lists(shape.inner(), path, label, before, after);
            }
            _ => self.note(shape, path, label, old, new),
        }
    }

    /// Items are paired by id or by verb, or else in order between the ends that are the same.
    fn compare_lists(&mut self, shape: Shape<'_>, path: &Path, label: &str, before: &[Value], after: &[Value]) {
        let same_at_start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let from_the_end = before[same_at_start..].iter().rev().zip(after[same_at_start..].iter().rev());
        let same_at_end = from_the_end.take_while(|(old, new)| old == new).count();
        let mut unpaired: Vec<&Value> = before[same_at_start..before.len() - same_at_end].iter().collect();
        let middle = &after[same_at_start..after.len() - same_at_end];

        // An item that has only moved is no change.
        let mut changed = Vec::new();
        for (offset, new) in middle.iter().enumerate() {
            let twin = take_first(&mut unpaired, |old| old == new);
            if twin.is_none() {
                changed.push(same_at_start + offset);
            }
        }
        if changed.is_empty() && unpaired.is_empty() {
            let list = path.keys().next_back().unwrap_or_default().replace('_', " ");
            self.changes.push(ValueChange {
                path: path.to_string(),
                old: before.to_vec().into(),
                new: after.to_vec().into(),
                summary: format!("{list} reordered"),
            });
            return;
        }

        for position in changed {
            let new = &after[position];
            let path = path.index(position);
            let Some(old) = take_first(&mut unpaired, |old| identity(shape, old) == identity(shape, new)) else {
                self.compare(shape, &path, label, &Value::Null, new);
                continue;
            };
            let label = if let Some(name) = new["name"].as_str() {
                name.to_owned()
            } else if identity(shape, new).is_none() && new.is_object() && after.len() > 1 {
                format!("{label} {}", position + 1)
            } else {
                label.to_owned()
            };
            self.compare(shape, &path, &label, old, new);
        }
        for old in unpaired {
            self.note(shape, path, label, old, &Value::Null);
        }
    }
}

fn changes_between(shape: Shape<'_>, old: &Value, new: &Value) -> Vec<ValueChange> {
    let mut comparer = Comparer { changes: Vec::new() };
    comparer.compare(shape, &Path::default(), "", old, new);
    comparer.changes
}

pub(super) fn changes(shape: Shape<'_>, before: &Settled, after: &Settled) -> Vec<ValueChange> {
    let mut all = changes_between(shape, &before.base, &after.base);
    let mut below = all.clone();
    for tier in 0..before.tiers.len().max(after.tiers.len()) {
        let at = Path::of(shape.tiers_key().unwrap_or_default()).index(tier);
        let marks = "+".repeat(tier + 1);
        let old = before.tiers.get(tier).unwrap_or(&Value::Null);
        let new = after.tiers.get(tier).unwrap_or(&Value::Null);
        if old.is_null() || new.is_null() {
            let verb = if old.is_null() { "gains" } else { "loses" };
            let summary = format!("{verb} the {marks} upgrade");
            all.push(ValueChange { path: at.to_string(), old: old.clone(), new: new.clone(), summary });
            continue;
        }
        let own = changes_between(shape, old, new);
        for change in &own {
            // What an upgrade takes from the tier below it is said once.
            if !below.contains(change) && change.path != shape.name_key() {
                let path = format!("{at}.{}", change.path);
                let summary = format!("at {marks}, {}", change.summary);
                all.push(ValueChange { path, summary, ..change.clone() });
            }
        }
        below = own;
    }
    all
}
