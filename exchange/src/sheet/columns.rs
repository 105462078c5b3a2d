//! The columns of a kind's table or sheet, from its schema, and how their cells are read and written.

use dossier_content::{Change, Edit, Project, parse_value, to_flow_yaml};
use dossier_schema::expr::Type;
use dossier_schema::{Address, Field, Form, Path, Role, Segment, Shape, plain_text};
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::amounts::{AmountAbout, AmountInBranch, Upgrades};
use super::cell::parse_single;
use super::folded;

/// What a cell says for the value null, since an empty cell is a field that is not set.
pub(super) const NULL: &str = "null";

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its name in filters and formulas.
    pub key: String,
    pub source: Source,
    /// Set for a field that the schema does not list, and that some entry has.
    unlisted: Option<Unlisted>,
}

/// What the entries hold in a field that the schema says nothing of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unlisted {
    Text,
    Numbers,
    Anything,
}

impl Unlisted {
    fn of(value: &Value) -> Self {
        match value {
            Value::String(_) => Self::Text,
            Value::Number(_) => Self::Numbers,
            _ => Self::Anything,
        }
    }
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
    About(AmountAbout),
    InBranch(AmountInBranch),
    /// Another column's value after this many upgrades.
    Upgraded(usize, Box<Column>),
    /// A number that the entry does not hold, with what it is. Whoever adds the column works it out.
    Worked(String),
}

fn is_single(shape: Shape<'_>) -> bool {
    !matches!(shape.form(), Form::List | Form::Record | Form::Map)
}

/// Every column that a kind's table could have.
pub fn columns(project: &Project, kind: &str) -> Vec<Column> {
    let mut all = listed_columns(project.model().shape(kind));
    for (key, sort) in untyped_fields(project, kind) {
        let source = Source::Field(Path::of(&key));
        match all.iter_mut().find(|column| column.source == source) {
            Some(column) => column.unlisted = Some(sort),
            None => all.push(Column { unlisted: Some(sort), ..Column::new(Path::of(&key).to_string(), source) }),
        }
    }
    all
}

/// The fields that entries have and that the schema gives no type, in the order that they turn up.
fn untyped_fields(project: &Project, kind: &str) -> IndexMap<String, Unlisted> {
    let shape = project.model().shape(kind);
    let mut fields = IndexMap::new();
    if !shape.is_open() {
        return fields;
    }
    for entry in project.entries_of(kind) {
        let value = entry.value(project.model());
        let untyped = value.as_object().into_iter().flatten().filter(|(key, _)| shape.under(key).form() == Form::Any);
        for (key, value) in untyped.filter(|(key, value)| *key != shape.id_key() && !value.is_null()) {
            let sort = fields.entry(key.clone()).or_insert(Unlisted::of(value));
            if *sort != Unlisted::of(value) {
                *sort = Unlisted::Anything;
            }
        }
    }
    fields
}

/// Whether what is typed at a place with no type is text: it is if all that entries have there is.
pub fn holds_text(project: &Project, kind: &str, path: &Path) -> bool {
    let shape = project.model().shape(kind);
    if shape.at(path).form() != Form::Any || project.model().kind(kind).is_none_or(|kind| kind.custom.is_none()) {
        return false;
    }
    let values = project.entries_of(kind).filter_map(|entry| shape.get(&entry.value(project.model()), path).cloned());
    let mut values = values.filter(|value| !value.is_null()).peekable();
    values.peek().is_some() && values.all(|value| value.is_string())
}

fn listed_columns(shape: Shape<'_>) -> Vec<Column> {
    let mut all = vec![Column::new(shape.id_key().into(), Source::Id)];
    add_fields(shape, &Path::default(), &mut all);
    let is_rules_text =
        |column: &Column| matches!(&column.source, Source::Field(path) if *shape.at(path).role() == Role::RulesText);
    if let Some(position) = all.iter().position(is_rules_text) {
        let after_effects =
            all.iter().rposition(|column| matches!(column.source, Source::Effect { .. })).map(|last| last + 1);
        all.insert(after_effects.unwrap_or(position), Column::new("rules".into(), Source::Rules));
    }
    all
}

/// The columns of a sheet: those of the table, and one of YAML for each field that they leave out.
pub(super) fn sheet_columns(project: &Project, kind: &str) -> Vec<Column> {
    let shape = project.model().shape(kind);
    let mut all = columns(project, kind);
    let nested = |field: &Field<'_>| !field.hidden && !is_flat(field.shape, 1);
    let whole: Vec<Path> = shape.fields().filter(nested).map(|field| Path::of(field.key)).collect();
    all.retain(|column| match &column.source {
        Source::Field(path) => !whole.iter().any(|whole| path.starts_with(whole)),
        _ => true,
    });
    all.extend(whole.into_iter().map(|path| Column::new(path.to_string(), Source::Field(path))));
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
    for field in record.fields() {
        let is_id = at.is_empty() && field.key == record.id_key();
        if field.hidden || is_id {
            continue;
        }
        let path = at.key(field.key);
        let inner = field.shape.inner();
        match field.shape.form() {
            Form::Record if path.len() < DEEPEST => add_fields(field.shape, &path, all),
            Form::List if at.is_empty() && !inner.variants().is_empty() => {
                let has_amount =
                    |verb: &&String| inner.under(verb).of_scalar().form() == Form::Expression(Type::Number);
                for verb in inner.variants().iter().filter(has_amount) {
                    let is_taken = record.field(verb).is_some() || all.iter().any(|column| column.key == *verb);
                    let key = if is_taken { format!("{}.{verb}", field.key) } else { verb.clone() };
                    all.push(Column::new(key, Source::Effect { list: field.key.into(), verb: verb.clone() }));
                }
            }
            form if is_single(field.shape) || (form == Form::List && is_single(inner)) => {
                all.push(Column::new(path.to_string(), Source::Field(path)));
            }
            _ => {}
        }
    }
}

/// A field's default, if the entry has the record that the field belongs to.
fn default_at(shape: Shape<'_>, entry: &Value, path: &Path) -> Option<Value> {
    let (owner, key) = path.split_last()?;
    shape.get(entry, &owner)?;
    shape.at(&owner).field(key.as_key()?)?.default.cloned()
}

impl Column {
    pub fn new(key: String, source: Source) -> Self {
        Self { key, source, unlisted: None }
    }

    /// What people see: a field's own name, where its key needs quotes.
    pub fn heading(&self) -> &str {
        match &self.source {
            Source::Field(path) if let [Segment::Key(name)] = &path[..] => name,
            _ => &self.key,
        }
    }

    /// Whether a typed heading names it, in any case and spacing.
    pub fn answers_to(&self, heading: &str) -> bool {
        [self.heading(), &self.key].into_iter().any(|name| folded(name) == folded(heading))
    }

    /// Whether a cell that says `null` means that value.
    fn takes_null(&self, entry: Shape<'_>) -> bool {
        self.shape(entry).is_nullable() || self.unlisted.is_some()
    }

    /// A cell of a sheet: a number, a truth, text, or null for an empty one.
    pub(super) fn cell(&self, shape: Shape<'_>, entry: &Value) -> Value {
        match self.read(shape, entry) {
            (Value::Null, true) if self.takes_null(shape) => NULL.into(),
            (Value::String(text), _) if text == NULL && self.takes_null(shape) => format!("\"{NULL}\"").into(),
            (Value::Array(items), _) if items.is_empty() => Value::Null,
            (Value::Object(_), false) => Value::Null,
            (value @ (Value::Null | Value::Bool(_) | Value::Number(_)), _)
                if self.shape(shape).form() != Form::String =>
            {
                value
            }
            (value, _) => self.text(shape, &value).into(),
        }
    }

    pub fn is_editable(&self) -> bool {
        !matches!(self.source, Source::Id | Source::Rules | Source::Worked(_))
    }

    /// Whether it is left out while no entry has a value for it.
    pub fn is_optional(&self) -> bool {
        match &self.source {
            Source::Field(path) => path.len() > 1 || self.key == "aliases",
            Source::Id | Source::Rules | Source::Worked(_) => false,
            _ => true,
        }
    }

    pub fn shape<'m>(&self, entry: Shape<'m>) -> Shape<'m> {
        match &self.source {
            Source::Field(path) => entry.at(path),
            Source::Effect { list, verb } => entry.under(list).inner().under(verb).of_scalar(),
            Source::Id => entry.under(entry.id_key()),
            Source::Rules => entry.under("text"),
            Source::About(about) => entry.under(&about.list).inner().under(&about.verb).under(&about.amount),
            Source::InBranch(branch) => entry.under(&branch.list).inner().under(&branch.verb).of_scalar(),
            Source::Upgraded(_, base) => base.shape(entry),
            // No field has an empty key, so this is the shape that allows anything.
            Source::Worked(_) => entry.under(""),
        }
    }

    pub fn is_numeric(&self, entry: Shape<'_>) -> bool {
        matches!(self.source, Source::Worked(_))
            || self.unlisted == Some(Unlisted::Numbers)
            || matches!(self.shape(entry).form(), Form::Integer | Form::Number | Form::Expression(Type::Number))
    }

    pub fn help(&self, entry: Shape<'_>) -> String {
        match &self.source {
            Source::Field(path) => {
                let field = path.split_last().and_then(|(owner, key)| entry.at(&owner).field(key.as_key()?));
                field.map_or("", |field| field.help).into()
            }
            Source::Effect { verb, .. } => format!("The amount of the first `{verb}` effect."),
            Source::Id => "What other entries call it. F2 renames it.".into(),
            Source::Rules => "The rules text, written from the effects.".into(),
            Source::About(AmountAbout { verb, subject, amount, .. }) => {
                format!("The {amount} of the first `{verb}` effect that is about `{subject}`.")
            }
            Source::InBranch(AmountInBranch { branch, verb, .. }) => {
                format!("The amount of the first `{verb}` effect in the `{branch}` of a condition.")
            }
            Source::Upgraded(tier, base) => format!("`{}` after upgrade {tier}.", base.key),
            Source::Worked(help) => help.clone(),
        }
    }

    /// Where the cell is in this entry, in long form.
    pub fn path(&self, shape: Shape<'_>, entry: &Value) -> Option<Path> {
        match &self.source {
            Source::Id => Some(Path::of(shape.id_key())),
            Source::Field(path) => Some(path.clone()),
            Source::Effect { list, verb } => {
                let position = entry[list].as_array()?.iter().position(|effect| effect.get(verb).is_some())?;
                let effect = Path::of(list).index(position).key(verb);
                Some(effect.join(shape.at(&effect).short_step().as_slice()))
            }
            Source::About(about) => about.path(shape, entry),
            Source::InBranch(branch) => branch.path(shape, entry),
            Source::Upgraded(tier, base) => {
                let (key, _) = Upgrades::of(shape, entry)?.setting(*tier, &base.path(shape, entry)?)?;
                Some(Path::of(shape.tiers_key()?).index(tier - 1).key(key))
            }
            Source::Rules | Source::Worked(_) => None,
        }
    }

    /// The value, or else the default, and whether it is set.
    pub fn read(&self, shape: Shape<'_>, entry: &Value) -> (Value, bool) {
        if let Source::Upgraded(tier, base) = &self.source {
            return base.read_upgraded(shape, entry, *tier).unwrap_or_default();
        }
        let Some(path) = self.path(shape, entry) else { return (Value::Null, false) };
        match shape.get(entry, &path) {
            Some(value) => (value.clone(), true),
            None => (default_at(shape, entry, &path).unwrap_or_default(), false),
        }
    }

    /// The value after some upgrades, and whether the last of them sets it.
    fn read_upgraded(&self, shape: Shape<'_>, entry: &Value, tier: usize) -> Option<(Value, bool)> {
        let upgrades = Upgrades::of(shape, entry).filter(|upgrades| upgrades.has(tier))?;
        let target = self.path(shape, entry)?;
        let latest =
            (1..=tier).rev().find_map(|earlier| Some((upgrades.setting(earlier, &target)?.1.clone(), earlier == tier)));
        Some(latest.unwrap_or_else(|| (self.read(shape, entry).0, false)))
    }

    /// A list of sentences has one on each line, and any other has commas.
    fn separator(&self, shape: Shape<'_>) -> &'static str {
        let item = self.shape(shape).inner();
        if matches!(item.role(), Role::Text { .. }) || matches!(item.form(), Form::Expression(_)) { "\n" } else { ", " }
    }

    pub fn text(&self, shape: Shape<'_>, value: &Value) -> String {
        let form = self.shape(shape).form();
        let separator = self.separator(shape);
        // Whether an item would be read back as something else from between separators.
        let would_split = |item: &Value| match item {
            Value::Number(_) => false,
            Value::String(text) => {
                text.contains(separator.trim_end_matches(' '))
                    || text.starts_with('[')
                    || text.trim() != text.as_str()
                    || text.is_empty()
            }
            _ => true,
        };
        match value {
            Value::Array(items) if form == Form::List && !items.iter().any(would_split) => {
                items.iter().map(plain_text).collect::<Vec<_>>().join(separator)
            }
            Value::Array(_) | Value::Object(_) => to_flow_yaml(value),
            Value::String(text) if self.unlisted == Some(Unlisted::Text) => text.clone(),
            Value::String(_) if !is_single(self.shape(shape).of_scalar()) || form == Form::Any => to_flow_yaml(value),
            _ => plain_text(value),
        }
    }

    /// What typed or pasted text stands for. Nothing unsets the cell.
    pub fn parse(&self, shape: Shape<'_>, text: &str) -> Result<Value, String> {
        let own = self.shape(shape);
        if self.unlisted == Some(Unlisted::Text) && !text.trim().is_empty() {
            return Ok(text.into());
        }
        if text.trim().is_empty() || own.form() != Form::List {
            return parse_single(own, text);
        }
        if !is_single(own.inner()) {
            return parse_value(text, own);
        }
        // Text that only starts like a YAML list is split as any other.
        if text.trim_start().starts_with('[')
            && let Ok(list) = parse_value(text, own)
        {
            return Ok(list);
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
        let is_unchanged = if new.is_null() {
            !is_set || old == json!([]) || old == ""
        } else {
            expanded(old) == expanded(new.clone())
        };
        if is_unchanged || !self.is_editable() {
            return None;
        }
        match (&self.source, self.path(shape, entry)) {
            // An effect with no amount is taken out of its list.
            (Source::Effect { .. } | Source::About(_), Some(path)) if new.is_null() => {
                Some((Path(path[..2].to_vec()), Change::Set(new)))
            }
            (Source::InBranch(_), Some(path)) if new.is_null() => Some((Path(path[..4].to_vec()), Change::Set(new))),
            (Source::About(about), None) => about.addition(shape, entry, new),
            (Source::Upgraded(tier, base), _) => {
                Upgrades::of(shape, entry)?.change(*tier, &base.path(shape, entry)?, new)
            }
            (Source::Effect { list, verb }, None) => {
                let end = entry[list].as_array().map_or(0, Vec::len);
                Some((Path::of(list), Change::Insert(end, json!({ verb: new }))))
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
        let is_wanted = !new.is_null() && column.read(self.shape, &self.value).0.is_null();
        match column.change(self.shape, &self.value, new) {
            Some((path, change)) => self.make(path, change),
            None if is_wanted && matches!(column.source, Source::InBranch(_) | Source::Upgraded(..)) => {
                Err("there is no such number to change; add it in the form first".into())
            }
            None => Ok(()),
        }
    }

    /// Gives a cell what was typed or pasted there.
    pub fn type_in(&mut self, column: &Column, text: &str) -> Result<(), String> {
        match (text.trim(), column.path(self.shape, &self.value)) {
            (NULL, Some(path)) if column.takes_null(self.shape) => self.make(path, Change::SetNull),
            (text, _) if text.trim_matches('"') == NULL && column.takes_null(self.shape) => {
                self.set(column, NULL.into())
            }
            _ => self.set(column, column.parse(self.shape, text)?),
        }
    }

    fn make(&mut self, path: Path, change: Change) -> Result<(), String> {
        change.apply(self.shape, &mut self.value, &path).map_err(|error| error.to_string())?;
        self.changes.push((path, change));
        Ok(())
    }

    pub fn edits(self, entry: &Address) -> impl Iterator<Item = Edit> {
        self.changes.into_iter().map(|(path, change)| Edit::Value { entry: Some(entry.clone()), path, change })
    }
}
