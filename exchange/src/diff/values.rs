//! What differs between two versions of one entry.

use dossier_schema::expr::Expr;
use dossier_schema::{AnyEntry, Form, Pack, Path, Role, Segment, Shape, plain_text};
use serde_json::Value;

use super::ValueChange;

/// An entry in a form that does not depend on how it was written, with its upgrades apart.
pub(super) fn settled(pack: &Pack, kind: &str, entry: &dyn AnyEntry) -> (Value, Vec<Value>) {
    fn tidy(shape: Shape<'_>, value: &mut Value) {
        match value {
            Value::String(text) if matches!(shape.form(), Form::Expression(_)) => {
                _ = Expr::new(text).term().map(|term| {
                    *value =
                        Some(term.to_json()).filter(|tree| !tree.is_object()).unwrap_or_else(|| term.to_string().into())
                })
            }
            // A game reads 1.0 and 1 as one number.
            Value::Number(_) => Form::Integer.settle_number(value),
            Value::Object(map) => {
                for (key, inner) in map.iter_mut() {
                    tidy(shape.under(key), inner);
                }
            }
            Value::Array(items) => {
                for item in items.iter_mut() {
                    tidy(shape.inner(), item);
                }
            }
            _ => {}
        }
    }
    let shape = pack.model().shape(kind);
    let tiers = dossier_render::upgrades(pack, entry);
    let plain = |entry: &dyn AnyEntry| {
        let mut value = entry.to_value();
        tidy(shape, &mut value);
        for fields in value.as_object_mut() {
            fields.retain(|key, _| key != shape.id_key() && (key != "upgrades" || tiers.is_none()));
        }
        value
    };
    (plain(entry), tiers.iter().flatten().map(|tier| plain(tier.as_ref())).collect())
}

/// A value as it would be written: short, and without its defaults.
fn brief(shape: Shape<'_>, value: &Value) -> Value {
    match value {
        Value::Object(map) => {
            let said =
                map.iter().filter(|(key, inner)| shape.field(key).is_none_or(|field| field.default != Some(inner)));
            let mut map: serde_json::Map<_, _> =
                said.map(|(key, inner)| (key.clone(), brief(shape.under(key), inner))).collect();
            let short = shape.short_step().filter(|_| map.len() == 1).and_then(|step| map.shift_remove(step.as_key()?));
            short.unwrap_or(Value::Object(map))
        }
        Value::Array(items) => items.iter().map(|item| brief(shape.inner(), item)).collect(),
        other => other.clone(),
    }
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

struct Comparer {
    changes: Vec<ValueChange>,
}

impl Comparer {
    fn note(&mut self, shape: Shape<'_>, (path, label): (&Path, &str), old: &Value, new: &Value) {
        let summary = match (old, new) {
            (Value::Null, _) => format!("gains {label} {}", shown(shape, new)),
            (_, Value::Null) => format!("loses {label} {}", shown(shape, old)),
            _ => format!("{label} {} → {}", shown(shape, old), shown(shape, new)),
        };
        self.changes.push(ValueChange {
            path: path.to_string(),
            old: old.clone(),
            new: new.clone(),
            summary: summary.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
        });
    }

    fn compare(&mut self, shape: Shape<'_>, (path, label): (&Path, &str), old: &Value, new: &Value) {
        let verb = |item: &Value| shape.variants().iter().find(|verb| item.get(verb.as_str()).is_some());
        match (old, new) {
            _ if old == new => {}
            (Value::Object(before), Value::Object(after)) if verb(old) == verb(new) => {
                for key in after.keys().chain(before.keys().filter(|key| !after.contains_key(*key))) {
                    // `damage` says as much as `effects damage amount`.
                    let is_silent = shape.short_step() == Some(Segment::Key(key.clone()))
                        || key == "effects" && old[key].is_array() && new[key].is_array();
                    let label = if is_silent { label.to_owned() } else { format!("{label} {}", key.replace('_', " ")) };
                    self.compare(shape.under(key), (&path.key(key), &label), &old[key], &new[key]);
                }
            }
            (Value::Array(before), Value::Array(after)) => {
                self.compare_lists(shape.inner(), (path, label), before, after)
            }
            _ => self.note(shape, (path, label), old, new),
        }
    }

    /// Items are paired by id or by verb, or else in order between the ends that are the same.
    fn compare_lists(&mut self, shape: Shape<'_>, (path, label): (&Path, &str), before: &[Value], after: &[Value]) {
        let start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let end =
            before[start..].iter().rev().zip(after[start..].iter().rev()).take_while(|(old, new)| old == new).count();
        let mut left: Vec<&Value> = before[start..before.len() - end].iter().collect();
        let middle = &after[start..after.len() - end];
        let mut moved = Vec::new();
        for new in middle.iter() {
            moved.push(left.iter().position(|old| *old == new).map(|at| left.remove(at)).is_some());
        }
        if moved.iter().all(|&is_moved| is_moved) && left.is_empty() {
            let list = Value::from(after.to_vec());
            return self.changes.push(ValueChange {
                path: path.to_string(),
                old: before.to_vec().into(),
                new: list,
                summary: format!("{} reordered", path.keys().next_back().unwrap_or_default().replace('_', " ")),
            });
        }
        let identity = |item: &Value| {
            item["id"]
                .as_str()
                .map(str::to_owned)
                .or_else(|| shape.variants().iter().find(|verb| item.get(verb.as_str()).is_some()).cloned())
        };
        for ((new, position), _) in middle.iter().zip(start..).zip(moved).filter(|(_, is_moved)| !is_moved) {
            let partner = left.iter().position(|old| identity(old) == identity(new)).map(|at| left.remove(at));
            let name = new["name"].as_str().map(str::to_owned).or_else(|| {
                (identity(new).is_none() && new.is_object() && after.len() > 1).then(|| (position + 1).to_string())
            });
            let label = name.filter(|_| partner.is_some()).map_or(label.to_owned(), |name| {
                format!("{} {name}", if new["name"].is_string() { "" } else { label })
            });
            self.compare(shape, (&path.index(position), &label), partner.unwrap_or(&Value::Null), new);
        }
        for old in left {
            self.note(shape, (path, label), old, &Value::Null);
        }
    }
}

pub(super) fn changes(
    shape: Shape<'_>,
    (old, old_tiers): (Value, Vec<Value>),
    (new, new_tiers): (Value, Vec<Value>),
) -> Vec<ValueChange> {
    let between = |old: &Value, new: &Value| {
        let mut comparer = Comparer { changes: Vec::new() };
        comparer.compare(shape, (&Path::default(), ""), old, new);
        comparer.changes
    };
    let mut all = between(&old, &new);
    let mut below = between(&old, &new);
    for tier in 0..old_tiers.len().max(new_tiers.len()) {
        let at = Path::of("upgrades").index(tier);
        let marks = "+".repeat(tier + 1);
        let (Some(old), Some(new)) = (old_tiers.get(tier), new_tiers.get(tier)) else {
            let [old, new] = [&old_tiers, &new_tiers].map(|tiers| tiers.get(tier).cloned().unwrap_or_default());
            all.push(ValueChange {
                path: at.to_string(),
                summary: format!("{} the {marks} upgrade", if old.is_null() { "gains" } else { "loses" }),
                old,
                new,
            });
            continue;
        };
        // What an upgrade takes from the tier below it is said once.
        let own = between(old, new);
        let news = own.iter().filter(|change| !below.contains(change) && change.path != shape.name_key());
        all.extend(news.map(|change| ValueChange {
            path: format!("{at}.{}", change.path),
            summary: format!("at {marks}, {}", change.summary),
            ..change.clone()
        }));
        below = own;
    }
    all
}
