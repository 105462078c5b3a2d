//! Reading and writing by path through short forms: `damage.amount` reaches the 6 of `damage: 6`.

use serde_json::{Map, Value};

use crate::{Field, Form, Path, PathError, Segment, Shape, count_of, did_you_mean};

/// How a message refers to the value at `path`.
fn described(path: &[Segment]) -> String {
    if path.is_empty() { "the entry".to_owned() } else { format!("`{}`", Path(path.to_vec())) }
}

/// Why the next step of a path does not suit `value`, which is at `here`.
fn wrong_step(value: &Value, here: &[Segment]) -> PathError {
    let here = described(here);
    match value {
        Value::Array(_) => PathError::new(format!("{here} is a list"), "give a position, as in `[0]`"),
        Value::Object(_) => PathError::new(format!("{here} is not a list"), "name one of its keys"),
        _ => PathError::new(format!("{here} is a single value with nothing inside it"), "end the path there"),
    }
}

fn past_the_end(here: &[Segment], length: usize, index: usize) -> PathError {
    let message = format!("{} has {}, so there is no `[{index}]`", described(here), count_of(length, "item"));
    PathError::new(message, "positions start at 0")
}

impl Shape<'_> {
    /// Rewrites every short form in `value` as its long form.
    pub fn expand(self, value: &mut Value) {
        self.expand_here(value);
        match value {
            Value::Object(map) => {
                for (key, inner) in map {
                    self.under(key).expand(inner);
                }
            }
            Value::Array(items) => {
                for item in items {
                    self.inner().expand(item);
                }
            }
            Value::Number(_) => self.form().settle_number(value),
            _ => {}
        }
    }

    /// Rewrites `value` itself as its long form, and leaves what is inside it.
    pub fn expand_here(self, value: &mut Value) {
        if !self.is_short(value) {
            return;
        }
        match self.short_step() {
            Some(Segment::Key(key)) => *value = Value::Object(Map::from_iter([(key, value.take())])),
            Some(Segment::Index(_)) => *value = Value::Array(vec![value.take()]),
            None => {}
        }
    }

    /// Whether `value` is in a short form that leaves out this step.
    fn leaves_out(self, value: &Value, step: &Segment) -> bool {
        self.is_short(value) && self.short_step().as_ref() == Some(step)
    }

    /// The value at `path`, whichever form it is written in.
    pub fn get<'v>(self, value: &'v Value, path: &[Segment]) -> Option<&'v Value> {
        let Some((step, rest)) = path.split_first() else { return Some(value) };
        let inner = if self.leaves_out(value, step) { value } else { step.find(value)? };
        self.child(step).get(inner, rest)
    }

    /// `path` without the steps that short forms in `value` leave out.
    pub fn as_written(self, value: &Value, path: &[Segment]) -> Path {
        let mut written = Path::default();
        let mut shape = self;
        let mut value = Some(value);
        for step in path {
            let is_left_out = value.is_some_and(|value| shape.leaves_out(value, step));
            if !is_left_out {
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
            let message = format!("`{}` cannot hold null", Path(path.to_vec()));
            return Err(PathError::new(message, "unset it instead"));
        }
        // Any value makes the place, and whatever is missing on the way to it.
        self.set(value, path, Value::Bool(true))?;
        if let Some(place) = self.as_written(value, path).find_mut(value) {
            *place = Value::Null;
        }
        Ok(())
    }

    /// As [`Shape::set`], for the `value` that is `depth` steps along `path`. A failure may leave it half changed.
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
        let is_last = depth + 1 == path.len();
        let unsetting = new.is_null() && is_last;
        if self.leaves_out(value, step) && !unsetting {
            return self.child(step).set_from(value, path, depth + 1, new);
        }
        self.expand_here(value);
        if value.is_null() {
            if new.is_null() {
                return Ok(());
            }
            *value = self.empty_for(step);
        }
        let here = &path[..depth];
        let inner = match (value, step) {
            (Value::Object(map), Segment::Key(key)) => {
                let is_new_key = !map.contains_key(key);
                if is_new_key {
                    self.check_new_key(map, key, here)?;
                }
                if unsetting && self.is_null_when_unset(key) {
                    map.insert(key.clone(), Value::Null);
                    return Ok(());
                }
                if unsetting || (new.is_null() && is_new_key) {
                    map.shift_remove(key);
                    return Ok(());
                }
                map.entry(key).or_insert(Value::Null)
            }
            (Value::Array(items), &Segment::Index(index)) => {
                let appends = index == items.len() && !new.is_null() && (is_last || index == 0);
                if appends {
                    items.push(Value::Null);
                } else if index >= items.len() {
                    return Err(past_the_end(here, items.len(), index));
                }
                if unsetting {
                    items.remove(index);
                    return Ok(());
                }
                &mut items[index]
            }
            (other, _) => return Err(wrong_step(other, here)),
        };
        self.child(step).set_from(inner, path, depth + 1, new)
    }

    /// An empty map or list for `step` to go into, or null if this shape has no such step.
    fn empty_for(self, step: &Segment) -> Value {
        match (self.form(), step) {
            (Form::Record | Form::Map | Form::Any, Segment::Key(_)) => Value::Object(Map::new()),
            (Form::List | Form::Any, Segment::Index(_)) => Value::Array(Vec::new()),
            _ => Value::Null,
        }
    }

    fn check_new_key(self, map: &Map<String, Value>, key: &str, here: &[Segment]) -> Result<(), PathError> {
        if self.form() == Form::Record && self.field(key).is_none() && !self.is_open() {
            let keys = self.fields().filter(|field| !field.hidden).map(|field| field.key);
            let message = format!("{} has no field `{key}`", described(here));
            return Err(PathError::new(message, did_you_mean(key, keys)));
        }
        if self.is_variant(key)
            && let Some(present) = map.keys().find(|present| self.is_variant(present))
        {
            let message = format!("{} is `{present}`, not `{key}`", described(here));
            return Err(PathError::new(message, "check the position, or set the whole item"));
        }
        Ok(())
    }

    fn is_variant(self, key: &str) -> bool {
        self.variants().iter().any(|variant| variant == key)
    }

    /// The smallest value of this shape, to start a new item from.
    pub fn blank(self) -> Value {
        self.blank_within(0)
    }

    /// A custom schema may require itself, or a great many items.
    fn blank_within(self, depth: usize) -> Value {
        const DEEPEST: usize = 6;
        const MOST_ITEMS: usize = 8;
        if depth > DEEPEST {
            return Value::Null;
        }
        match self.form() {
            Form::Flag | Form::Expression(crate::expr::Type::Condition) => Value::Bool(true),
            Form::Integer | Form::Number => {
                let (least, most) = self.bounds();
                let at_least_one = least.unwrap_or(0).max(1);
                Value::from(at_least_one.min(most.unwrap_or(i64::MAX)))
            }
            Form::Expression(_) => Value::from(1),
            Form::String | Form::Any => Value::from(self.choices().first().map_or("", |choice| &choice.value)),
            Form::List if self.short_step().is_some() => self.inner().blank(),
            // One item is easily added, but needing several is a surprise.
            Form::List if self.least_items() > 1 => {
                let item = self.inner().blank_within(depth + 1);
                Value::Array(vec![item; self.least_items().min(MOST_ITEMS)])
            }
            Form::List => Value::Array(Vec::new()),
            Form::Map => Value::Object(Map::new()),
            Form::Record => self.blank_record(depth),
        }
    }

    fn blank_record(self, depth: usize) -> Value {
        if let Some(variant) = self.variants().first() {
            return self.blank_variant(variant);
        }
        let required = || self.fields().filter(|field| field.required);
        if let Some(short) = self.short_step()
            && required().all(|field| Some(field.key) == short.as_key())
        {
            return self.child(&short).blank();
        }
        let start_of = |field: Field<'_>| match field.default {
            Some(default) => default.clone(),
            None => field.shape.blank_within(depth + 1),
        };
        required().map(|field| (field.key, start_of(field))).collect()
    }

    /// The smallest value of one of this record's variants.
    pub fn blank_variant(self, variant: &str) -> Value {
        let mut keys = vec![variant];
        // The last variant owns the keys that mark none, and needs the first of them.
        let is_last = self.variants().last().is_some_and(|last| last == variant);
        if is_last && let Some(field) = self.fields().find(|field| !self.is_variant(field.key)) {
            keys.push(field.key);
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
        model.shape("cards").set(&mut card, &path.parse::<Path>().unwrap(), new).map_err(|error| error.to_string())?;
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
