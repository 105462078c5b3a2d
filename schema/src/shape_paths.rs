//! Reading and writing by path through short forms: `damage.amount` reaches the 6 of `damage: 6`.

use serde_json::{Map, Value};

use crate::{Form, Path, PathError, Segment, Shape, count_of, did_you_mean};

impl Shape<'_> {
    /// Rewrites every short form in `value` as its long form.
    pub fn expand(self, value: &mut Value) {
        self.expand_here(value);
        match value {
            Value::Object(map) => {
                for (key, inner) in map.iter_mut() {
                    self.under(key).expand(inner);
                }
            }
            Value::Array(items) => {
                for item in items.iter_mut() {
                    self.inner().expand(item);
                }
            }
            Value::Number(_) => self.form().settle_number(value),
            _ => {}
        }
    }

    /// Rewrites `value` itself as its long form, and leaves what is inside it.
    pub fn expand_here(self, value: &mut Value) {
        match self.is_short(value).then(|| self.short_step()).flatten() {
            Some(Segment::Key(key)) => *value = Value::Object(Map::from_iter([(key, value.take())])),
            Some(Segment::Index(_)) => *value = Value::Array(vec![value.take()]),
            None => {}
        }
    }

    /// The value at `path`, whichever form it is written in.
    pub fn get<'v>(self, value: &'v Value, path: &[Segment]) -> Option<&'v Value> {
        let Some((step, rest)) = path.split_first() else { return Some(value) };
        let inner =
            if self.is_short(value) && self.short_step().as_ref() == Some(step) { value } else { step.find(value)? };
        self.child(step).get(inner, rest)
    }

    /// `path` without the steps that short forms in `value` leave out.
    pub fn as_written(self, value: &Value, path: &[Segment]) -> Path {
        let mut written = Path::default();
        let mut shape = self;
        let mut value = Some(value);
        for step in path {
            if !(value.is_some_and(|value| shape.is_short(value)) && shape.short_step().as_ref() == Some(step)) {
                written.0.push(step.clone());
                value = value.and_then(|value| step.find(value));
            }
            shape = shape.child(step);
        }
        written
    }

    /// Sets the value at `path`, or unsets it if `new` is null. A short form is expanded only when
    /// it cannot hold the change, and the position just past a list's end adds an item.
    pub fn set(self, value: &mut Value, path: &[Segment], new: Value) -> Result<(), PathError> {
        let mut changed = value.clone();
        self.set_from(&mut changed, path, 0, new)?;
        *value = changed;
        Ok(())
    }

    /// Writes null itself at `path`, which [`Shape::set`] takes to mean unsetting.
    pub fn set_null(self, value: &mut Value, path: &[Segment]) -> Result<(), PathError> {
        if !self.at(path).takes_null() {
            return Err(PathError(format!("`{}` cannot hold null; unset it instead", Path(path.to_vec()))));
        }
        // Any value makes the place, and whatever is missing on the way to it.
        self.set(value, path, Value::Bool(true))?;
        if let Some(place) = self.as_written(value, path).find_mut(value) {
            *place = Value::Null;
        }
        Ok(())
    }

    pub(crate) fn set_from(
        self,
        value: &mut Value,
        path: &[Segment],
        depth: usize,
        new: Value,
    ) -> Result<(), PathError> {
        let Some(step) = path.get(depth) else {
            *value = new;
            return Ok(());
        };
        let unsetting = new.is_null() && depth + 1 == path.len();
        if self.is_short(value) && self.short_step().as_ref() == Some(step) && !unsetting {
            return self.child(step).set_from(value, path, depth + 1, new);
        }
        self.expand_here(value);
        let here = if depth == 0 { "the entry".to_owned() } else { format!("`{}`", Path(path[..depth].to_vec())) };
        if value.is_null() {
            match (self.form(), step) {
                _ if new.is_null() => return Ok(()),
                (Form::Record | Form::Map | Form::Any, Segment::Key(_)) => *value = Value::Object(Map::new()),
                (Form::List | Form::Any, Segment::Index(_)) => *value = Value::Array(Vec::new()),
                _ => {}
            }
        }
        let inner = match (value, step) {
            (Value::Object(map), Segment::Key(key)) => {
                if !map.contains_key(key) {
                    self.check_new_key(map, key, &here)?;
                }
                if unsetting && self.is_null_when_unset(key) {
                    map.insert(key.clone(), Value::Null);
                    return Ok(());
                }
                if unsetting || new.is_null() && !map.contains_key(key) {
                    map.shift_remove(key);
                    return Ok(());
                }
                map.entry(key).or_insert(Value::Null)
            }
            (Value::Array(items), &Segment::Index(index)) => {
                let appends = index == items.len() && !new.is_null() && (depth + 1 == path.len() || index == 0);
                if index >= items.len() && !appends {
                    return Err(PathError(format!(
                        "{here} has {}, so there is no `[{index}]`; positions start at 0",
                        count_of(items.len(), "item")
                    )));
                }
                if unsetting {
                    items.remove(index);
                    return Ok(());
                }
                items.resize(items.len().max(index + 1), Value::Null);
                &mut items[index]
            }
            (Value::Array(_), _) => return Err(PathError(format!("{here} is a list; give a position, as in `[0]`"))),
            (Value::Object(_), _) => return Err(PathError(format!("{here} is not a list; name one of its keys"))),
            _ => return Err(PathError(format!("{here} is a single value with nothing inside it; end the path there"))),
        };
        self.child(step).set_from(inner, path, depth + 1, new)
    }

    fn check_new_key(self, map: &Map<String, Value>, key: &str, here: &str) -> Result<(), PathError> {
        if self.form() == Form::Record && self.field(key).is_none() && !self.is_open() {
            let keys = self.fields().filter(|field| !field.hidden).map(|field| field.key);
            return Err(PathError(format!("{here} has no field `{key}`; {}", did_you_mean(key, keys))));
        }
        let is_variant = |key: &str| self.variants().iter().any(|variant| variant == key);
        match map.keys().find(|present| is_variant(present)) {
            Some(present) if is_variant(key) => {
                Err(PathError(format!("{here} is `{present}`, not `{key}`; check the position, or set the whole item")))
            }
            _ => Ok(()),
        }
    }

    /// The smallest value of this shape, to start a new item from.
    pub fn blank(self) -> Value {
        self.blank_within(0)
    }

    /// A custom schema may require itself, or a great many items.
    fn blank_within(self, depth: usize) -> Value {
        match self.form() {
            _ if depth > 6 => Value::Null,
            Form::Flag | Form::Expression(crate::expr::Type::Condition) => Value::Bool(true),
            Form::Integer | Form::Number => {
                Value::from(self.bounds().0.unwrap_or(0).max(1).min(self.bounds().1.unwrap_or(i64::MAX)))
            }
            Form::Expression(_) => Value::from(1),
            Form::String | Form::Any => Value::from(self.choices().first().map_or("", |choice| &choice.value)),
            Form::List if self.short_step().is_some() => self.inner().blank(),
            // One item is easily added, but needing several is a surprise.
            Form::List if self.least_items() > 1 => {
                Value::Array(vec![self.inner().blank_within(depth + 1); self.least_items().min(8)])
            }
            Form::List => Value::Array(Vec::new()),
            Form::Map => Value::Object(Map::new()),
            Form::Record => match (self.variants().first(), self.short_step()) {
                (Some(variant), _) => self.blank_variant(variant),
                (None, Some(short))
                    if self.fields().all(|field| !field.required || Some(field.key) == short.as_key()) =>
                {
                    self.child(&short).blank()
                }
                _ => self
                    .fields()
                    .filter(|field| field.required)
                    .map(|field| {
                        (field.key, field.default.cloned().unwrap_or_else(|| field.shape.blank_within(depth + 1)))
                    })
                    .collect(),
            },
        }
    }

    /// The smallest value of one of this record's variants.
    pub fn blank_variant(self, variant: &str) -> Value {
        let mut keys = vec![variant];
        // The last variant owns the keys that mark none, and needs the first of them.
        if self.variants().last().is_some_and(|last| last == variant) {
            keys.extend(
                self.fields().map(|field| field.key).find(|key| !self.variants().iter().any(|variant| variant == key)),
            );
        }
        keys.into_iter().map(|key| (key, self.under(key).blank())).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::{Path, Ruleset};

    fn set(path: &str, new: Value) -> Result<Value, String> {
        let mut card = json!({"faction": "aegis", "effects": [{"damage": 6}]});
        let model = Ruleset::Expedition.model();
        model.shape("cards").set(&mut card, &path.parse::<Path>().unwrap(), new).map_err(|error| error.0)?;
        Ok(card)
    }

    #[test]
    fn a_short_form_stays_short_while_it_can() {
        assert_eq!(set("effects[0].damage.amount", json!(7)).unwrap()["effects"], json!([{"damage": 7}]));
        assert_eq!(
            set("effects[0].damage.hits", json!(2)).unwrap()["effects"],
            json!([{"damage": {"amount": 6, "hits": 2}}])
        );
        assert_eq!(set("faction[0]", json!("specter")).unwrap()["faction"], json!("specter"));
        assert_eq!(set("faction[1]", json!("specter")).unwrap()["faction"], json!(["aegis", "specter"]));
    }

    #[test]
    fn a_path_to_nowhere_says_why() {
        assert_eq!(set("cots", json!(1)).unwrap_err(), "the entry has no field `cots`; did you mean `cost`?");
        assert!(set("effects[3].damage", json!(1)).unwrap_err().contains("has 1 item"));
        assert!(set("effects[0].armor", json!(1)).unwrap_err().contains("is `damage`, not `armor`"));
    }
}
