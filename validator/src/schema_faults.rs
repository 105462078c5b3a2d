//! The JSON Schema's verdict on an entry, as one finding for each mistake.

use std::collections::HashSet;
use std::sync::Arc;

use dossier_schema::expr::Type;
use dossier_schema::{Code, Form, Id, Path, Role, Segment, Shape, closest, count_of, list_of};
use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Kind;
use serde_json::{Map, Value};

use crate::custom_schema::CustomSchema;
use crate::finding::{Finding, Mark, quoted};

/// The pattern that the schema gives an [`Id`].
const ID_PATTERN: &str = "^[a-z][a-z0-9_]*$";

#[derive(Default)]
pub(crate) struct SchemaFaults {
    pub findings: Vec<Finding>,
    /// Strings that a comma cut short, whose own faults would be noise.
    pub cut_short: Vec<Path>,
}

/// `errors` are those of `{KIND: entry}`.
pub(crate) fn read_faults(
    errors: Vec<ValidationError<'_>>,
    entry: &Value,
    shape: Shape<'_>,
    custom: Option<&CustomSchema>,
) -> SchemaFaults {
    let mut reader = ErrorReader {
        root: entry,
        shape,
        custom,
        start: None,
        opened: HashSet::new(),
        faults: SchemaFaults::default(),
        explained: HashSet::new(),
    };
    reader.read_all(errors);
    reader.faults
}

struct ErrorReader<'r> {
    root: &'r Value,
    shape: Shape<'r>,
    custom: Option<&'r CustomSchema>,
    /// The inner value whose errors are being read, if they are not the whole entry's.
    start: Option<Path>,
    /// The inner values whose errors have been fetched, each with the address of the validator that gave them.
    opened: HashSet<(Path, usize)>,
    faults: SchemaFaults,
    /// Paths whose trouble has been told, such as the key that a misspelt one stands for.
    explained: HashSet<Path>,
}

impl ErrorReader<'_> {
    fn read_all(&mut self, mut errors: Vec<ValidationError<'_>>) {
        // An unknown key or a wrong type accounts for most other errors at the same place.
        errors.sort_by_key(|error| match error.kind() {
            Kind::AdditionalProperties { .. } => 0,
            Kind::Type { .. } => 1,
            _ => 2,
        });
        for error in &errors {
            self.read(error);
        }
    }

    /// The errors of an inner value, if this one stands for them.
    fn hidden_errors(&self, error: &ValidationError<'_>) -> Option<(usize, Vec<ValidationError<'static>>)> {
        let Kind::Not { schema } = error.kind() else { return None };
        let validator = self.custom?.hidden_by(schema)?;
        let errors = validator.iter_errors(error.instance()).map(ValidationError::to_owned).collect();
        Some((Arc::as_ptr(&validator).addr(), errors))
    }

    /// Whether a branch fails on the value's type, or on a field that tells the branches apart.
    fn rules_out(&self, failure: &ValidationError<'_>, choice: &ValidationError<'_>) -> bool {
        let is_a_word = |error: &ValidationError<'_>| matches!(error.kind(), Kind::Constant { .. } | Kind::Enum { .. });
        let is_a_scalar = || !failure.instance().is_object() && !failure.instance().is_array();
        let is_wrong_type =
            || failure.instance_path() == choice.instance_path() && matches!(failure.kind(), Kind::Type { .. });
        let hides_a_word = || self.hidden_errors(failure).is_some_and(|(_, inner)| inner.iter().any(is_a_word));
        is_a_word(failure) || is_wrong_type() || (is_a_scalar() && hides_a_word())
    }

    fn path_of(&self, error: &ValidationError<'_>) -> Path {
        let mut path = self.start.clone().unwrap_or_default();
        let mut value = path.find(self.root).unwrap_or(&Value::Null);
        // A JSON pointer starts with `/`, and the entry's own errors go on with its kind.
        let skipped = if self.start.is_some() { 1 } else { 2 };
        for step in error.instance_path().as_str().split('/').skip(skipped) {
            let step = match step.parse::<usize>() {
                Ok(index) if value.is_array() => Segment::Index(index),
                _ => Segment::Key(step.replace("~1", "/").replace("~0", "~")),
            };
            value = step.find(value).unwrap_or(&Value::Null);
            path.0.push(step);
        }
        path
    }

    fn read(&mut self, error: &ValidationError<'_>) {
        let path = self.path_of(error);
        if let Some((validator, errors)) = self.hidden_errors(error) {
            let is_new = self.opened.insert((path.clone(), validator));
            if is_new {
                let outer = self.start.replace(path);
                self.read_all(errors);
                self.start = outer;
            }
            return;
        }
        let shape = self.shape.at(&path);
        let value = path.find(self.root).unwrap_or(&Value::Null);
        match error.kind() {
            Kind::AdditionalProperties { unexpected } | Kind::UnevaluatedProperties { unexpected } => {
                self.unknown_keys(&path, shape, value, unexpected);
            }
            Kind::Required { property } => self.missing_key(&path, shape, property.as_str().unwrap_or_default()),
            Kind::PropertyNames { error } => {
                let key = error.instance().as_str().unwrap_or_default();
                self.faults.findings.push(unknown_map_key(path.key(key), key, shape.keys()));
            }
            _ if self.explained.contains(&path) => {}
            Kind::AnyOf { context } | Kind::OneOfNotValid { context }
                if let Some(branch) = self.meant_branch(context, error) =>
            {
                for inner in &context[branch] {
                    self.read(inner);
                }
            }
            _ => {
                self.faults.findings.push(invalid_value(error, path.clone(), shape, value));
                self.explained.insert(path);
            }
        }
    }

    /// The position of the alternative that was meant: of those that are not ruled out, the one with the fewest faults.
    fn meant_branch(&self, branches: &[Vec<ValidationError<'_>>], choice: &ValidationError<'_>) -> Option<usize> {
        let is_possible = |&branch: &usize| !branches[branch].iter().any(|failure| self.rules_out(failure, choice));
        (0..branches.len()).filter(is_possible).min_by_key(|&branch| branches[branch].len())
    }

    fn unknown_keys(&mut self, path: &Path, shape: Shape<'_>, value: &Value, unexpected: &[String]) {
        let Some(map) = value.as_object() else { return };
        self.explained.insert(path.clone());
        let absent: Vec<&str> =
            shape.fields().filter(|field| !map.contains_key(field.key)).map(|field| field.key).collect();
        let mut last_known: Option<(&String, &Value)> = None;
        for (key, inner) in map {
            if !unexpected.contains(key) {
                last_known = Some((key, inner));
                continue;
            }
            // In `{ }`, a comma ends a value, and what follows it is read as a key with none.
            let may_follow_a_comma = inner.is_null() && !key.contains(':') && closest(key, &absent).is_none();
            let cut = match last_known {
                Some((before, Value::String(_))) if may_follow_a_comma => Some(path.key(before)),
                _ => None,
            };
            let finding = match cut {
                Some(before) if self.faults.cut_short.contains(&before) => continue,
                Some(before) if map.keys().any(|key| key.contains([')', ' '])) => {
                    self.faults.cut_short.push(before.clone());
                    let message = "inside `{ }`, the comma after this ends the value";
                    Finding::new(Code::YamlSyntax, before, message, "put the whole value in quotes")
                }
                _ => unknown_key(path.key(key), key, shape, map, &absent),
            };
            // A key that belongs one level down leaves its parent with no value.
            for (parent, value) in map {
                if value.is_null() && shape.under(parent).field(key).is_some() {
                    self.explained.insert(path.key(parent));
                }
            }
            // The key that a misspelt one stands for is not also missing.
            if let Some(meant) = key.split(':').next().and_then(|key| closest(key, &absent)) {
                self.explained.insert(path.key(meant));
            }
            self.faults.findings.push(finding);
        }
    }

    fn missing_key(&mut self, path: &Path, shape: Shape<'_>, key: &str) {
        if self.explained.contains(&path.key(key)) {
            return;
        }
        if !shape.variants().is_empty() && path.find(self.root).is_some_and(|item| item.get("if").is_none()) {
            self.explained.extend(shape.fields().map(|field| path.key(field.key)));
            let help = "`then` and `else` line up with their `if`, with no `- ` of their own";
            let message = format!("{} has no `if`", subject(path));
            self.faults.findings.push(Finding::new(Code::MissingKey, path.clone(), message, help));
            return;
        }
        let example = shape.field(key).map(|field| describe(field.shape)).unwrap_or_default();
        let has_id = path.is_empty() && self.root.get(self.shape.id_key()).is_some();
        let at = if has_id { Path::of(self.shape.id_key()) } else { path.clone() };
        let message = format!("{} has no `{key}`", subject(path));
        let help = if self.custom.is_some() && path.is_empty() && key == self.shape.id_key() {
            format!("add `{key}`, or say where the id is in pack.yaml, as with `id: code` or `id_from: file_name`")
        } else {
            format!("add `{key}`: {example}")
        };
        self.faults.findings.push(Finding::new(Code::MissingKey, at, message, help));
    }
}

/// The finding for an error that is about the value itself, and not about one of its keys or branches.
fn invalid_value(error: &ValidationError<'_>, path: Path, shape: Shape<'_>, value: &Value) -> Finding {
    let name = subject(&path);
    match error.kind() {
        Kind::Type { .. } => wrong_type(path, &name, shape, value),
        Kind::Enum { options } => unknown_value(path, &name, shape, value, options),
        Kind::AnyOf { .. } | Kind::OneOfNotValid { .. } => {
            let message = format!("{name} is none of the things that the schema allows here");
            Finding::new(Code::InvalidValue, path, message, format!("write {}", describe(shape)))
        }
        Kind::Pattern { pattern } if pattern == ID_PATTERN => invalid_id(path, value.as_str().unwrap_or_default()),
        Kind::Pattern { pattern } => {
            let message = format!("{name} does not have the form that the schema asks for");
            Finding::new(Code::InvalidValue, path, message, format!("make it match {}", quoted(pattern)))
        }
        Kind::Minimum { limit } => {
            let message = format!("{name} cannot be less than {limit}");
            Finding::new(Code::OutOfRange, path, message, format!("use {limit} or more"))
        }
        Kind::Maximum { limit } => {
            let message = format!("{name} cannot be more than {limit}");
            Finding::new(Code::OutOfRange, path, message, format!("use {limit} or less"))
        }
        Kind::MinItems { limit: limit @ 2.. } | Kind::MinLength { limit: limit @ 2.. } => {
            let help = format!("it needs a length of at least {limit}");
            Finding::new(Code::InvalidValue, path, format!("{name} is too short"), help)
        }
        Kind::MinProperties { .. } | Kind::MinItems { .. } | Kind::MinLength { .. } => {
            Finding::new(Code::InvalidValue, path, format!("{name} cannot be empty"), "fill it in")
        }
        Kind::MaxProperties { .. } => conflicting_keys(path, value),
        Kind::MaxItems { limit } => {
            let message = format!("{name} holds at most {}", count_of(*limit as usize, "item"));
            Finding::new(Code::InvalidValue, path, message, "remove the rest")
        }
        Kind::MaxLength { limit } => {
            let message = format!("{name} is longer than {limit} characters");
            Finding::new(Code::InvalidValue, path, message, "shorten it")
        }
        _ => Finding::new(Code::InvalidValue, path, error.masked_with(name).to_string(), "change this value"),
    }
}

fn unknown_value(path: Path, name: &str, shape: Shape<'_>, value: &Value, options: &Value) -> Finding {
    const MOST_LISTED: usize = 12;
    let words = choices(shape.of_scalar());
    if let Some(typed) = value.as_str()
        && !words.is_empty()
    {
        let message = format!("{name} cannot be {}", quoted(typed));
        return Finding::misspelt(Code::UnknownValue, path, Mark::Value, message, typed, &words);
    }
    let options = options.as_array().into_iter().flatten().take(MOST_LISTED);
    let listed: Vec<String> = options.map(|option| format!("`{option}`")).collect();
    let message = format!("{name} cannot be {}", quoted(&value.to_string()));
    Finding::new(Code::UnknownValue, path, message, format!("use {}", list_of(&listed, "or")))
}

fn conflicting_keys(path: Path, value: &Value) -> Finding {
    let keys: Vec<&String> = value.as_object().into_iter().flat_map(Map::keys).collect();
    let listed: Vec<String> = keys.iter().map(|key| quoted(key)).collect();
    let at = match keys.get(1) {
        Some(second) => path.key(second),
        None => path,
    };
    let message = format!("one item cannot hold {}", list_of(&listed, "and"));
    let help = "start each with its own `- `; what an `if` controls goes under `then`";
    Finding::new(Code::ConflictingKeys, at, message, help).marking(Mark::Key)
}

/// What to call the value at `path` in a message.
fn subject(path: &Path) -> String {
    match (path.last(), path.keys().next_back()) {
        (Some(Segment::Key(key)), _) => quoted(key),
        (_, Some(list)) => format!("this item of {}", quoted(list)),
        _ => "this entry".into(),
    }
}

fn choices(shape: Shape<'_>) -> Vec<&str> {
    shape.choices().iter().map(|choice| choice.value.as_str()).collect()
}

fn describe(shape: Shape<'_>) -> String {
    if let Role::Ref { kind, also, .. } = shape.role() {
        return also.iter().fold(format!("an id from `{kind}`"), |words, word| format!("{words} or `{word}`"));
    }
    let long = match shape.form() {
        Form::String if !shape.choices().is_empty() => {
            return list_of(&choices(shape).into_iter().map(quoted).collect::<Vec<_>>(), "or");
        }
        Form::String if *shape.role() == Role::Id => "an id",
        Form::String => "text",
        Form::Flag => "`true` or `false`",
        Form::Integer => "a whole number",
        Form::Number => "a number",
        Form::Expression(Type::Number) => "a whole number or an expression",
        Form::Expression(Type::Condition) => "a condition",
        Form::List => "a list",
        Form::Record | Form::Map => "a map of `key: value`",
        Form::Any => "a value",
    };
    match shape.short_step() {
        Some(short) => format!("{}, or {long}", describe(shape.child(&short))),
        None => long.to_owned(),
    }
}

fn unknown_key(path: Path, key: &str, shape: Shape<'_>, map: &Map<String, Value>, absent: &[&str]) -> Finding {
    let finding =
        Finding::misspelt(Code::UnknownKey, path, Mark::Key, format!("unknown key {}", quoted(key)), key, absent);
    let parent = map.keys().find(|sibling| shape.field(sibling).is_some_and(|field| field.shape.field(key).is_some()));
    let twin = closest(key, map.keys().filter(|sibling| shape.field(sibling).is_some()));
    let help = if let Some((name, value)) = key.split_once(':')
        && absent.contains(&name)
    {
        format!("put a space after the colon: `{name}: {value}`")
    } else if shape.of_scalar().choices().iter().any(|choice| choice.value == key) {
        format!("write it with no colon: `- {key}`")
    } else if key == "set" && shape.field("patch").is_some() {
        "`set` works only beside `patch: true`".into()
    } else if let Some(parent) = parent {
        format!("it belongs inside `{parent}`, as in `{parent}: {{..., {key}: ...}}`")
    } else if finding.fix.is_some() {
        // A near spelling is likelier than the guesses below.
        return finding;
    } else if let Some(twin) = twin {
        format!("`{twin}` is already given; remove one of the two")
    } else if let Some((list, verb)) = holder_in_a_list(shape, key) {
        format!("it belongs inside a `{verb}`, under `{list}`")
    } else {
        return finding;
    };
    Finding { help, fix: None, ..finding }
}

/// The one variant that has such a field, and the first list that can hold it.
fn holder_in_a_list<'m>(shape: Shape<'m>, key: &str) -> Option<(&'m str, &'m str)> {
    let mut holders = Vec::new();
    for list in shape.fields().filter(|list| list.shape.form() == Form::List) {
        let item = list.shape.inner();
        for verb in item.variants() {
            if item.under(verb).field(key).is_some() {
                holders.push((list.key, verb.as_str()));
            }
        }
    }
    holders.dedup_by_key(|(_, verb)| *verb);
    if let [only] = holders[..] { Some(only) } else { None }
}

fn unknown_map_key(path: Path, key: &str, keys: Shape<'_>) -> Finding {
    if keys.choices().is_empty() {
        let message = format!("{} cannot be a key here", quoted(key));
        let help = "check it against the schema; a name is usually lower-case letters, digits and `_`";
        return Finding::new(Code::InvalidId, path, message, help).marking(Mark::Key);
    }
    // `checks` and `allow` take only the codes whose level can be changed.
    if keys.name() == Some("Check")
        && let Some(code) = Code::from_name(key)
    {
        let message = format!("`{code}` is always an error");
        let help = "content with this fault cannot be used; mend the fault instead";
        return Finding::new(Code::UnknownValue, path, message, help).marking(Mark::Key);
    }
    let message = format!("{} is not one of the keys that this map takes", quoted(key));
    Finding::misspelt(Code::UnknownValue, path, Mark::Key, message, key, &choices(keys))
}

fn invalid_id(path: Path, typed: &str) -> Finding {
    let rule = "lower-case letters, digits and `_`, starting with a letter";
    let help = match Id::from_name(typed) {
        Some(id) => format!("did you mean `{id}`? An id is {rule}"),
        None => format!("an id is {rule}"),
    };
    Finding::new(Code::InvalidId, path, format!("{} is not a valid id", quoted(typed)), help)
}

fn wrong_type(path: Path, name: &str, shape: Shape<'_>, value: &Value) -> Finding {
    let wanted = describe(shape);
    let found = match value {
        Value::Null => {
            let hint = if shape.form() == Form::String { "; text that starts with `#` needs quotes" } else { "" };
            let help = format!("give it {wanted}{hint}");
            return Finding::new(Code::WrongType, path, format!("{name} has no value"), help);
        }
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "a map".to_owned(),
        Value::String(text) => format!("the text {}", quoted(text)),
        other => format!("`{other}`"),
    };
    let finding =
        |help: &str| Finding::new(Code::WrongType, path.clone(), format!("{name} must be {wanted}, not {found}"), help);
    let text = value.as_str().unwrap_or_default().trim().to_lowercase();
    let truth = match text.as_str() {
        "yes" | "on" | "y" | "true" => Some(true),
        "no" | "off" | "n" | "false" => Some(false),
        _ => None,
    };
    match (shape.of_scalar().form(), value) {
        (Form::Integer, _) if let Ok(number) = text.parse::<i64>() => {
            finding("remove the quotes").fixed_by(number.into(), true)
        }
        (Form::Flag, _) if let Some(truth) = truth => finding(&format!("write `{truth}`")).fixed_by(truth.into(), true),
        (Form::Integer | Form::Expression(Type::Number), Value::Number(_)) => finding("round it to a whole number"),
        (Form::Expression(Type::Condition), Value::Number(_)) => finding("compare two numbers, as in `self.hp < 10`"),
        (Form::String, Value::Number(_) | Value::Bool(_)) => {
            finding("put it in quotes").fixed_by(value.to_string().into(), true)
        }
        (Form::String, Value::Object(_) | Value::Array(_)) => {
            finding("if it is text that holds `: ` or starts with a bracket, put it in quotes")
        }
        (Form::List, _) => {
            finding("start each item with `- `, or write `[a, b]`").fixed_by(Value::Array(vec![value.clone()]), false)
        }
        (Form::Record, Value::String(word)) if shape.field(word).is_some() => {
            finding(&format!("give it a value: `{word}: ...`"))
        }
        (Form::Record, Value::String(word)) if word.contains(':') => finding("put a space after the colon"),
        _ => finding(&format!("write {wanted}")),
    }
}
