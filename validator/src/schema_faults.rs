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
        is_a_word(failure)
            || failure.instance_path() == choice.instance_path() && matches!(failure.kind(), Kind::Type { .. })
            || is_a_scalar() && self.hidden_errors(failure).is_some_and(|(_, inner)| inner.iter().any(is_a_word))
    }

    fn path_of(&self, error: &ValidationError<'_>) -> Path {
        let mut path = self.start.clone().unwrap_or_default();
        let mut value = path.find(self.root).unwrap_or(&Value::Null);
        // The entry's own errors start with its kind.
        for step in error.instance_path().as_str().split('/').skip(if self.start.is_some() { 1 } else { 2 }) {
            let step = step
                .parse()
                .ok()
                .filter(|_| value.is_array())
                .map_or_else(|| Segment::Key(step.replace("~1", "/").replace("~0", "~")), Segment::Index);
            value = step.find(value).unwrap_or(&Value::Null);
            path.0.push(step);
        }
        path
    }

    fn read(&mut self, error: &ValidationError<'_>) {
        let path = self.path_of(error);
        if let Some((validator, errors)) = self.hidden_errors(error) {
            if self.opened.insert((path.clone(), validator)) {
                let outer = self.start.replace(path);
                self.read_all(errors);
                self.start = outer;
            }
            return;
        }
        let shape = self.shape.at(&path);
        let value = path.find(self.root).unwrap_or(&Value::Null);
        let name = subject(&path);
        let finding = match error.kind() {
            Kind::AdditionalProperties { unexpected } | Kind::UnevaluatedProperties { unexpected } => {
                return self.unknown_keys(&path, shape, value, unexpected);
            }
            Kind::Required { property } => {
                return self.missing_key(&path, shape, property.as_str().unwrap_or_default());
            }
            Kind::PropertyNames { error } => {
                let key = error.instance().as_str().unwrap_or_default();
                return self.faults.findings.push(unknown_map_key(path.key(key), key, shape.keys()));
            }
            _ if self.explained.contains(&path) => return,
            Kind::Type { .. } => wrong_type(path.clone(), &name, shape, value),
            Kind::Enum { options } if !value.is_string() || shape.of_scalar().choices().is_empty() => {
                let listed: Vec<String> =
                    options.as_array().into_iter().flatten().take(12).map(|option| format!("`{option}`")).collect();
                Finding::new(
                    Code::UnknownValue,
                    path.clone(),
                    format!("{name} cannot be {}", quoted(&value.to_string())),
                    format!("use {}", list_of(&listed, "or")),
                )
            }
            Kind::AnyOf { context } | Kind::OneOfNotValid { context } => {
                // The alternative that was meant is the one that gets furthest, with the fewest faults.
                let is_here = |inner: &&ValidationError<'_>| self.rules_out(inner, error);
                let nearest = context
                    .iter()
                    .min_by_key(|errors| (errors.iter().filter(is_here).count(), errors.len()))
                    .filter(|errors| !errors.iter().any(|inner| is_here(&inner)));
                if let Some(errors) = nearest {
                    return errors.iter().for_each(|inner| self.read(inner));
                }
                Finding::new(
                    Code::InvalidValue,
                    path.clone(),
                    format!("{name} is none of the things that the schema allows here"),
                    format!("write {}", describe(shape)),
                )
            }
            Kind::Pattern { pattern } if pattern != "^[a-z][a-z0-9_]*$" => Finding::new(
                Code::InvalidValue,
                path.clone(),
                format!("{name} does not have the form that the schema asks for"),
                format!("make it match {}", quoted(pattern)),
            ),
            Kind::MinItems { limit: limit @ 2.. } | Kind::MinLength { limit: limit @ 2.. } => Finding::new(
                Code::InvalidValue,
                path.clone(),
                format!("{name} is too short"),
                format!("it needs a length of at least {limit}"),
            ),
            Kind::Enum { .. } => {
                let typed = value.as_str().unwrap_or_default();
                Finding::misspelt(
                    Code::UnknownValue,
                    path.clone(),
                    Mark::Value,
                    format!("{name} cannot be {}", quoted(typed)),
                    typed,
                    &choices(shape.of_scalar()),
                )
            }
            Kind::Minimum { limit } => Finding::new(
                Code::OutOfRange,
                path.clone(),
                format!("{name} cannot be less than {limit}"),
                format!("use {limit} or more"),
            ),
            Kind::Maximum { limit } => Finding::new(
                Code::OutOfRange,
                path.clone(),
                format!("{name} cannot be more than {limit}"),
                format!("use {limit} or less"),
            ),
            Kind::Pattern { .. } => invalid_id(path.clone(), value.as_str().unwrap_or_default()),
            Kind::MaxProperties { .. } => {
                let keys: Vec<&String> = value.as_object().into_iter().flat_map(Map::keys).collect();
                let listed = list_of(&keys.iter().map(|key| quoted(key)).collect::<Vec<_>>(), "and");
                let at = keys.get(1).map_or(path.clone(), |key| path.key(key));
                Finding::new(
                    Code::ConflictingKeys,
                    at,
                    format!("one item cannot hold {listed}"),
                    "start each with its own `- `; what an `if` controls goes under `then`",
                )
                .marking(Mark::Key)
            }
            Kind::MinProperties { .. } | Kind::MinItems { .. } | Kind::MinLength { .. } => {
                Finding::new(Code::InvalidValue, path.clone(), format!("{name} cannot be empty"), "fill it in")
            }
            Kind::MaxItems { limit } => Finding::new(
                Code::InvalidValue,
                path.clone(),
                format!("{name} holds at most {}", count_of(*limit as usize, "item")),
                "remove the rest",
            ),
            Kind::MaxLength { limit } => Finding::new(
                Code::InvalidValue,
                path.clone(),
                format!("{name} is longer than {limit} characters"),
                "shorten it",
            ),
            _ => {
                Finding::new(Code::InvalidValue, path.clone(), error.masked_with(name).to_string(), "change this value")
            }
        };
        self.explained.insert(path);
        self.faults.findings.push(finding);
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
            let cut = last_known.filter(|(_, before)| {
                before.is_string() && inner.is_null() && closest(key, &absent).is_none() && !key.contains(':')
            });
            let finding = match cut.map(|(before, _)| path.key(before)) {
                Some(before) if self.faults.cut_short.contains(&before) => continue,
                Some(before) if map.keys().any(|key| key.contains([')', ' '])) => {
                    self.faults.cut_short.push(before.clone());
                    Finding::new(
                        Code::YamlSyntax,
                        before,
                        "inside `{ }`, the comma after this ends the value",
                        "put the whole value in quotes",
                    )
                }
                _ => unknown_key(path.key(key), key, shape, map, &absent),
            };
            // A key that belongs one level down leaves its parent with no value.
            self.explained.extend(
                map.iter()
                    .filter(|(parent, value)| value.is_null() && shape.under(parent).field(key).is_some())
                    .map(|(parent, _)| path.key(parent)),
            );
            let meant = key.split(':').next().and_then(|key| closest(key, &absent));
            self.explained.extend(meant.map(|meant| path.key(meant)));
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
            return self.faults.findings.push(Finding::new(
                Code::MissingKey,
                path.clone(),
                format!("{} has no `if`", subject(path)),
                help,
            ));
        }
        let field = shape.field(key);
        let example = field.map(|field| describe(field.shape)).unwrap_or_default();
        let has_id = path.is_empty() && self.root.get(self.shape.id_key()).is_some();
        let finding = Finding::new(
            Code::MissingKey,
            if has_id { Path::of(self.shape.id_key()) } else { path.clone() },
            format!("{} has no `{key}`", subject(path)),
            format!("add `{key}`: {example}"),
        );
        self.faults.findings.push(finding);
    }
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
    shape.short_step().map_or(long.to_owned(), |short| format!("{}, or {long}", describe(shape.child(&short))))
}

fn unknown_key(path: Path, key: &str, shape: Shape<'_>, map: &Map<String, Value>, absent: &[&str]) -> Finding {
    let finding =
        Finding::misspelt(Code::UnknownKey, path, Mark::Key, format!("unknown key {}", quoted(key)), key, absent);
    let parent = map.keys().find(|sibling| shape.field(sibling).is_some_and(|field| field.shape.field(key).is_some()));
    let twin = closest(key, map.keys().filter(|sibling| shape.field(sibling).is_some()));
    let help = match (key.split_once(':'), parent, twin) {
        (Some((name, value)), ..) if absent.contains(&name) => {
            format!("put a space after the colon: `{name}: {value}`")
        }
        _ if shape.of_scalar().choices().iter().any(|choice| choice.value == key) => {
            format!("write it with no colon: `- {key}`")
        }
        _ if key == "set" && shape.field("patch").is_some() => "`set` works only beside `patch: true`".into(),
        (_, Some(parent), _) => format!("it belongs inside `{parent}`, as in `{parent}: {{..., {key}: ...}}`"),
        (.., Some(twin)) if finding.fix.is_none() => format!("`{twin}` is already given; remove one of the two"),
        _ if let Some((list, verb)) = holder_in_a_list(shape, key).filter(|_| finding.fix.is_none()) => {
            format!("it belongs inside a `{verb}`, under `{list}`")
        }
        _ => return finding,
    };
    Finding { help, fix: None, ..finding }
}

/// The list, and the one variant of its items, that has such a field.
fn holder_in_a_list<'m>(shape: Shape<'m>, key: &str) -> Option<(&'m str, &'m str)> {
    let holders = shape.fields().filter(|list| list.shape.form() == Form::List).flat_map(|list| {
        let item = list.shape.inner();
        item.variants()
            .iter()
            .filter(move |verb| item.under(verb).field(key).is_some())
            .map(move |verb| (list.key, verb.as_str()))
    });
    if let [only] = holders.collect::<Vec<_>>()[..] { Some(only) } else { None }
}

fn unknown_map_key(path: Path, key: &str, keys: Shape<'_>) -> Finding {
    if keys.choices().is_empty() {
        return Finding {
            mark: Mark::Key,
            ..Finding::new(
                Code::InvalidId,
                path,
                format!("{} cannot be a key here", quoted(key)),
                "check it against the schema; a name is usually lower-case letters, digits and `_`",
            )
        };
    }
    match Code::from_name(key).filter(|_| keys.name() == Some("Check")) {
        Some(code) => Finding::new(
            Code::UnknownValue,
            path,
            format!("`{code}` is always an error"),
            "content with this fault cannot be used; mend the fault instead",
        )
        .marking(Mark::Key),
        None => Finding::misspelt(
            Code::UnknownValue,
            path,
            Mark::Key,
            format!("{} is not one of the keys that this map takes", quoted(key)),
            key,
            &choices(keys),
        ),
    }
}

fn invalid_id(path: Path, typed: &str) -> Finding {
    let rule = "an id is lower-case letters, digits and `_`, starting with a letter";
    let help = Id::from_name(typed)
        .map_or(rule.to_owned(), |id| format!("did you mean `{id}`? {}{}", rule[..1].to_uppercase(), &rule[1..]));
    Finding::new(Code::InvalidId, path, format!("{} is not a valid id", quoted(typed)), help)
}

fn wrong_type(path: Path, name: &str, shape: Shape<'_>, value: &Value) -> Finding {
    let wanted = describe(shape);
    let found = match value {
        Value::Null => {
            return Finding::new(
                Code::WrongType,
                path,
                format!("{name} has no value"),
                format!(
                    "give it {wanted}{}",
                    if shape.form() == Form::String { "; text that starts with `#` needs quotes" } else { "" }
                ),
            );
        }
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "a map".to_owned(),
        Value::String(text) => format!("the text {}", quoted(text)),
        other => format!("`{other}`"),
    };
    let finding =
        |help: &str| Finding::new(Code::WrongType, path.clone(), format!("{name} must be {wanted}, not {found}"), help);
    let text = value.as_str().unwrap_or_default().trim().to_lowercase();
    let truth = [(["yes", "on", "y", "true"], true), (["no", "off", "n", "false"], false)]
        .into_iter()
        .find(|(words, _)| words.contains(&text.as_str()));
    match (shape.of_scalar().form(), text.parse::<i64>(), truth, value) {
        (Form::Integer, Ok(number), ..) => finding("remove the quotes").fixed_by(number.into(), true),
        (Form::Flag, _, Some((_, truth)), _) => finding(&format!("write `{truth}`")).fixed_by(truth.into(), true),
        (Form::Integer | Form::Expression(Type::Number), .., Value::Number(_)) => finding("round it to a whole number"),
        (Form::Expression(Type::Condition), .., Value::Number(_)) => {
            finding("compare two numbers, as in `self.hp < 10`")
        }
        (Form::String, .., Value::Number(_) | Value::Bool(_)) => {
            finding("put it in quotes").fixed_by(value.to_string().into(), true)
        }
        (Form::String, .., Value::Object(_) | Value::Array(_)) => {
            finding("if it is text that holds `: ` or starts with a bracket, put it in quotes")
        }
        (Form::List, ..) => {
            finding("start each item with `- `, or write `[a, b]`").fixed_by(Value::Array(vec![value.clone()]), false)
        }
        (Form::Record, .., Value::String(word)) if shape.field(word).is_some() => {
            finding(&format!("give it a value: `{word}: ...`"))
        }
        (Form::Record, .., Value::String(word)) if word.contains(':') => finding("put a space after the colon"),
        _ => finding(&format!("write {wanted}")),
    }
}
