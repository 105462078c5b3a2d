//! The columns of a kind's table or sheet, from its schema, and how their cells are read and written.

use dossier_content::{Change, Edit, Project, parse_value, to_flow_yaml};
use dossier_schema::expr::Type;
use dossier_schema::{Address, Field, Form, Path, Role, Shape, plain_text};
use serde_json::{Value, json};

use super::cell::parse_single;

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its heading, and its name in filters and formulas.
    pub key: String,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Id,
    /// A single value or a list of them.
    Field(Path),
    /// The amount of the first effect in a list that has this verb.
    Effect {
        list: String,
        verb: String,
    },
    /// The generated rules text.
    Rules,
}

fn is_single(shape: Shape<'_>) -> bool {
    !matches!(shape.form(), Form::List | Form::Record | Form::Map)
}

/// Every column that the kind could have.
pub fn columns(shape: Shape<'_>) -> Vec<Column> {
    let mut all = vec![Column { key: shape.id_key().into(), source: Source::Id }];
    add_fields(shape, &Path::default(), &mut all);
    if let Some(position) = all
        .iter()
        .position(|column| matches!(&column.source, Source::Field(path) if *shape.at(path).role() == Role::RulesText))
    {
        let after_effects =
            all.iter().rposition(|column| matches!(column.source, Source::Effect { .. })).map(|last| last + 1);
        all.insert(after_effects.unwrap_or(position), Column { key: "rules".into(), source: Source::Rules });
    }
    all
}

/// The columns of a sheet: those of the table, and one of YAML for each field that they leave out.
pub(super) fn sheet_columns(shape: Shape<'_>) -> Vec<Column> {
    let mut all = columns(shape);
    let nested = |field: &Field<'_>| !field.hidden && !is_flat(field.shape, 1);
    let whole: Vec<Path> = shape.fields().filter(nested).map(|field| Path::of(field.key)).collect();
    all.retain(
        |column| !matches!(&column.source, Source::Field(path) if whole.iter().any(|whole| path.starts_with(whole))),
    );
    all.extend(whole.into_iter().map(|path| Column { key: path.to_string(), source: Source::Field(path) }));
    all
}

const DEEPEST: usize = 3;

/// Whether the table's columns hold all of a value.
fn is_flat(shape: Shape<'_>, depth: usize) -> bool {
    match shape.form() {
        Form::Record => {
            depth < DEEPEST && !shape.is_open() && shape.fields().all(|field| is_flat(field.shape, depth + 1))
        }
        Form::List => is_single(shape.inner()),
        _ => is_single(shape),
    }
}

fn add_fields(record: Shape<'_>, at: &Path, all: &mut Vec<Column>) {
    for field in record.fields().filter(|field| !(field.hidden || at.is_empty() && field.key == record.id_key())) {
        let (path, inner) = (at.key(field.key), field.shape.inner());
        match field.shape.form() {
            Form::Record if path.len() < DEEPEST => add_fields(field.shape, &path, all),
            Form::List if at.is_empty() && !inner.variants().is_empty() => {
                let has_amount =
                    |verb: &&String| inner.under(verb).of_scalar().form() == Form::Expression(Type::Number);
                for verb in inner.variants().iter().filter(has_amount) {
                    let is_taken = record.field(verb).is_some() || all.iter().any(|column| column.key == *verb);
                    let key = if is_taken { format!("{}.{verb}", field.key) } else { verb.clone() };
                    all.push(Column { key, source: Source::Effect { list: field.key.into(), verb: verb.clone() } });
                }
            }
            form if is_single(field.shape) || form == Form::List && is_single(inner) => {
                all.push(Column { key: path.to_string(), source: Source::Field(path) })
            }
            _ => {}
        }
    }
}

impl Column {
    pub fn is_editable(&self) -> bool {
        matches!(self.source, Source::Field(_) | Source::Effect { .. })
    }

    /// Whether it is left out while no entry has a value for it.
    pub fn is_optional(&self) -> bool {
        match &self.source {
            Source::Field(path) => path.len() > 1 || self.key == "aliases",
            source => matches!(source, Source::Effect { .. }),
        }
    }

    pub fn shape<'m>(&self, entry: Shape<'m>) -> Shape<'m> {
        match &self.source {
            Source::Field(path) => entry.at(path),
            Source::Effect { list, verb } => entry.under(list).inner().under(verb).of_scalar(),
            Source::Id => entry.under(entry.id_key()),
            Source::Rules => entry.under("text"),
        }
    }

    pub fn is_numeric(&self, entry: Shape<'_>) -> bool {
        matches!(self.shape(entry).form(), Form::Integer | Form::Number | Form::Expression(Type::Number))
    }

    pub fn help(&self, entry: Shape<'_>) -> String {
        match &self.source {
            Source::Field(path) => path
                .split_last()
                .and_then(|(owner, key)| entry.at(&owner).field(key.as_key()?))
                .map_or("", |field| field.help)
                .into(),
            Source::Effect { verb, .. } => format!("The amount of the first `{verb}` effect."),
            Source::Id => "What other entries call it. F2 renames it.".into(),
            Source::Rules => "The rules text, written from the effects.".into(),
        }
    }

    /// Where the cell is in this entry, in long form.
    pub fn path(&self, shape: Shape<'_>, entry: &Value) -> Option<Path> {
        match &self.source {
            Source::Id => Some(Path::of(shape.id_key())),
            Source::Field(path) => Some(path.clone()),
            Source::Effect { list, verb } => {
                let effect = Path::of(list)
                    .index(entry[list].as_array()?.iter().position(|effect| effect.get(verb).is_some())?)
                    .key(verb);
                Some(effect.join(shape.at(&effect).short_step().as_slice()))
            }
            Source::Rules => None,
        }
    }

    /// The value, or else the default, and whether it is set.
    pub fn read(&self, shape: Shape<'_>, entry: &Value) -> (Value, bool) {
        let Some(path) = self.path(shape, entry) else { return (Value::Null, false) };
        let default = || {
            path.split_last()
                .and_then(|(owner, key)| shape.get(entry, &owner).and(shape.at(&owner).field(key.as_key()?))?.default)
                .cloned()
        };
        shape.get(entry, &path).map_or_else(|| (default().unwrap_or_default(), false), |value| (value.clone(), true))
    }

    /// A list of sentences has one on each line, and any other has commas.
    fn separator(&self, shape: Shape<'_>) -> &'static str {
        let item = self.shape(shape).inner();
        if matches!(item.role(), Role::Text { .. }) || matches!(item.form(), Form::Expression(_)) { "\n" } else { ", " }
    }

    pub fn text(&self, shape: Shape<'_>, value: &Value) -> String {
        let (form, separator) = (self.shape(shape).form(), self.separator(shape));
        let would_split = |item: &Value| {
            item.as_str().is_none_or(|text| {
                text.contains(separator.trim_end_matches(' '))
                    || text.starts_with('[')
                    || text.trim() != text
                    || text.is_empty()
            }) && !item.is_number()
        };
        match value {
            Value::Array(items) if form == Form::List && !items.iter().any(would_split) => {
                items.iter().map(plain_text).collect::<Vec<_>>().join(separator)
            }
            Value::Array(_) | Value::Object(_) => to_flow_yaml(value),
            Value::String(_) if !is_single(self.shape(shape).of_scalar()) || form == Form::Any => to_flow_yaml(value),
            _ => plain_text(value),
        }
    }

    /// What typed or pasted text stands for. Nothing unsets the cell.
    pub fn parse(&self, shape: Shape<'_>, text: &str) -> Result<Value, String> {
        let own = self.shape(shape);
        if text.trim().is_empty() || own.form() != Form::List {
            return parse_single(own, text);
        }
        let as_list = Some(text).filter(|text| text.trim_start().starts_with('[')).map(|text| parse_value(text, own));
        if let Some(list) = as_list.filter(|list| !is_single(own.inner()) || list.is_ok()) {
            return list;
        }
        if !is_single(own.inner()) {
            return parse_value(text, own);
        }
        let separator = self.separator(shape).trim_end_matches(' ');
        let items = text
            .split(separator)
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(|item| parse_single(own.inner(), item));
        let mut items = items.collect::<Result<Vec<_>, _>>()?;
        Ok(if items.len() == 1 && own.short_step().is_some() { items.remove(0) } else { Value::Array(items) })
    }

    /// The change that gives the cell this value. `None` if it has it already.
    pub fn change(&self, shape: Shape<'_>, entry: &Value, new: Value) -> Option<(Path, Change)> {
        let (old, is_set) = self.read(shape, entry);
        let expanded = |mut value: Value| {
            self.shape(shape).expand(&mut value);
            self.text(shape, &value)
        };
        if expanded(old) == expanded(new.clone()) || new.is_null() && !is_set || !self.is_editable() {
            return None;
        }
        match (&self.source, self.path(shape, entry)) {
            (Source::Effect { .. }, Some(path)) if new.is_null() => Some((Path(path[..2].to_vec()), Change::Set(new))),
            (Source::Effect { list, verb }, None) => {
                Some((Path::of(list), Change::Insert(entry[list].as_array().map_or(0, Vec::len), json!({ verb: new }))))
            }
            (_, path) => Some((path?, Change::Set(new))),
        }
    }
}

/// Changes to one entry, each worked out on the result of those before it.
pub struct RowEdit<'r> {
    pub shape: Shape<'r>,
    pub value: Value,
    changes: Vec<(Path, Change)>,
}

impl<'r> RowEdit<'r> {
    pub fn new(project: &'r Project, kind: &str, value: Value) -> Self {
        Self { shape: project.model().shape(kind), value, changes: Vec::new() }
    }

    pub fn set(&mut self, column: &Column, new: Value) -> Result<(), String> {
        if let Some((path, change)) = column.change(self.shape, &self.value, new) {
            change.apply(self.shape, &mut self.value, &path).map_err(|error| error.0)?;
            self.changes.push((path, change));
        }
        Ok(())
    }

    pub fn edits(self, entry: &Address) -> impl Iterator<Item = Edit> {
        self.changes.into_iter().map(|(path, change)| Edit::Value { entry: Some(entry.clone()), path, change })
    }
}
