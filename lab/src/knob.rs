//! A number in a pack that an experiment may turn.

use std::ops::Range;

use dossier_schema::expr::{Expr, Node};
use dossier_schema::{Address, Form, Pack, Path, did_you_mean, sentence_case};
use serde::Serialize;
use serde_json::Value;

use dossier_engine::SetupError;

use crate::Lab;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Knob {
    /// Its address, as `set` takes it.
    pub path: String,
    /// What the pack has.
    pub current: i64,
    pub values: Vec<i64>,
    /// What a report calls it.
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    pub entry: Address,
    #[serde(skip)]
    pub field: Path,
    /// The least and the most that its field allows.
    #[serde(skip)]
    pub(crate) limits: [i64; 2],
    #[serde(skip)]
    inside: Option<Literal>,
}

/// A number that is written inside an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Literal {
    expression: String,
    span: Range<usize>,
}

/// Each number that an expression spells out, from the left. A minus sign stays outside it.
fn literals_in(expression: &str) -> Vec<(Literal, i64)> {
    let mut literals = Vec::new();
    let parsed = Expr::new(expression);
    let Ok(term) = parsed.term() else { return literals };
    term.walk(&mut |part| {
        let text = expression.get(part.span.clone()).unwrap_or_default();
        let digits = text.trim_matches(|character: char| !character.is_ascii_digit());
        if let (Node::Number(_), Ok(value), Some(offset)) = (&part.node, digits.parse(), text.find(digits)) {
            let start = part.span.start + offset;
            literals.push((Literal { expression: expression.to_owned(), span: start..start + digits.len() }, value));
        }
    });
    literals.sort_by_key(|(literal, _)| literal.span.start);
    literals
}

impl Knob {
    /// A range with no step gets at most 21 points on a curve, or 11 along a heat map.
    pub fn to_sweep(pack: &Pack, ranges: &[String]) -> Result<Vec<Self>, SetupError> {
        let most = if ranges.len() == 1 { 21 } else { 11 };
        ranges.iter().map(|range| Self::parse(pack, range, most)).collect()
    }

    /// A range with no step gets at most 201 values.
    pub fn to_tune(pack: &Pack, ranges: &[String]) -> Result<Vec<Self>, SetupError> {
        ranges.iter().map(|range| Self::parse(pack, range, 201)).collect()
    }

    /// Reads `PATH=LO..HI` or `PATH=LO..HI:STEP`. With no step, it takes the least that gives at most `most` values.
    pub(crate) fn parse(pack: &Pack, text: &str, most: usize) -> Result<Self, SetupError> {
        const MOST_VALUES: i64 = 1000;
        let malformed = || {
            SetupError::request(
                format!("`{text}` is not a range"),
                "write it like `cards.slash.cost=0..3`, in whole numbers",
            )
        };
        let (path, range) = text.rsplit_once('=').ok_or_else(malformed)?;
        let (range, step) = match range.split_once(':') {
            Some((range, step)) => (range, Some(step)),
            None => (range, None),
        };
        let (low, high) = range.split_once("..").ok_or_else(malformed)?;
        let number = |text: &str| text.trim().parse::<i32>().map(i64::from).map_err(|_| malformed());
        let low = number(low)?;
        let high = number(high)?;
        let step = match step {
            Some(step) => number(step)?,
            None => {
                let width = (high - low).max(1) as u64;
                let most_steps = most.max(2) as u64 - 1;
                width.div_ceil(most_steps) as i64
            }
        };
        if low > high || step < 1 || (high - low) / step >= MOST_VALUES {
            return Err(SetupError::request(
                format!("`{text}` cannot be stepped through"),
                format!("put its lower end first, and take a step that gives at most {MOST_VALUES} values"),
            ));
        }
        let values: Vec<i64> = (low..high).step_by(step as usize).chain([high]).collect();
        let knob = Self { values, ..Self::at(pack, path.trim())? };
        let [least, greatest] = knob.limits;
        if low < least {
            let message = format!("`{}` cannot be below {least}", knob.path);
            return Err(SetupError::request(message, "raise the range's lower end"));
        }
        if high > greatest {
            let message = format!("`{}` cannot be above {greatest}", knob.path);
            return Err(SetupError::request(message, "lower the range's upper end"));
        }
        Ok(knob)
    }

    /// `PATH`, or `PATH#N` for the Nth number in an expression.
    fn at(pack: &Pack, path: &str) -> Result<Self, SetupError> {
        let (address, place) = path.rsplit_once('#').map_or((path, None), |(address, place)| (address, Some(place)));
        let (entry, field) =
            Address::split(address).map_err(|error| SetupError::request(error.0.message, error.0.help))?;
        // `effects[0].damage` stands for its amount, and is the same number to a lock and to an edit.
        let short_step = pack.model().shape(&entry.kind).at(&field).short_step();
        let long = Path(field.iter().cloned().chain(short_step).collect());
        let Some(place) = place else {
            let current = current(pack, &entry, &long)?;
            return Ok(Self::plain(pack, &entry, long, current));
        };
        let wanted = format!("{entry}.{long}#{place}");
        let mut inside = Self::all_in(pack, &entry);
        inside.retain(|knob| knob.inside.is_some());
        let help = did_you_mean(path, inside.iter().map(|knob| &knob.path));
        let found = inside.into_iter().find(|knob| knob.path == wanted);
        found.ok_or_else(|| SetupError::request(format!("`{path}` is no number inside an expression"), help))
    }

    fn plain(pack: &Pack, entry: &Address, field: Path, current: i64) -> Self {
        let (least, greatest) = pack.model().shape(&entry.kind).at(&field).of_scalar().bounds();
        let path = format!("{entry}.{field}");
        Self {
            label: path.clone(),
            path,
            current,
            values: Vec::new(),
            entry: entry.clone(),
            field,
            limits: [least.unwrap_or(i32::MIN.into()), greatest.unwrap_or(i32::MAX.into())],
            inside: None,
        }
    }

    /// Every number of an entry, those inside expressions too. None may cross 0, and only a cost may fall to it: that
    /// would take a rule away, and not tune it.
    pub(crate) fn all_in(pack: &Pack, entry: &Address) -> Vec<Self> {
        let mut knobs = Vec::new();
        for (field, number) in numbers_in(pack, entry) {
            let mut knob = Self::plain(pack, entry, field, number);
            let is_cost = knob.field.last().and_then(|step| step.as_key()) == Some("cost");
            if number >= 0 {
                knob.limits[0] = knob.limits[0].max(if is_cost { 0 } else { number.min(1) });
            }
            knobs.push(knob);
        }
        let value = pack.entry(&entry.kind, &entry.id).map(|entry| entry.to_value()).unwrap_or_default();
        pack.model().shape(&entry.kind).walk(&value, &mut |field, shape, value| {
            let (Form::Expression(_), Some(expression)) = (shape.form(), value.as_str()) else { return };
            for (position, (literal, number)) in literals_in(expression).into_iter().enumerate() {
                let path = format!("{entry}.{field}#{}", position + 1);
                let limits = [number.min(1), i32::MAX.into()];
                let whole = Self::plain(pack, entry, field.clone(), number);
                knobs.push(Self { label: path.clone(), path, limits, inside: Some(literal), ..whole });
            }
        });
        knobs
    }

    pub(crate) fn everything_in(pack: &Pack) -> Vec<Self> {
        let kinds = pack.model().kinds().iter().filter(|kind| kind.exported);
        let entries = kinds.flat_map(|kind| pack.ids(&kind.name).map(|id| Address::new(&kind.name, id)));
        entries.flat_map(|entry| Self::all_in(pack, &entry)).collect()
    }

    /// A number that moves counts for 1, and for its change in proportion to what it was.
    pub(crate) fn size_of_change(&self, value: i64) -> f64 {
        if value == self.current {
            0.0
        } else {
            1.0 + (value - self.current).abs() as f64 / self.current.abs().max(2) as f64
        }
    }

    /// What its field holds with each of `knobs` at its value. Several may be inside one expression.
    pub(crate) fn written(&self, knobs: &[Self], values: &[i64]) -> Value {
        let in_field =
            knobs.iter().zip(values).filter(|(knob, _)| knob.entry == self.entry && knob.field == self.field);
        let Some(Literal { expression, .. }) = &self.inside else {
            return in_field.map(|(_, &value)| value).next().unwrap_or(self.current).into();
        };
        let mut splices: Vec<_> =
            in_field.filter_map(|(knob, value)| Some((knob.inside.clone()?.span, value))).collect();
        splices.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = expression.clone();
        for (span, value) in splices {
            text.replace_range(span, &value.to_string());
        }
        text.into()
    }

    pub(crate) fn check_distinct(knobs: &[Self]) -> Result<(), SetupError> {
        for (position, knob) in knobs.iter().enumerate() {
            if knobs[..position].iter().any(|other| other.path == knob.path) {
                return Err(SetupError::request(format!("`{}` is varied twice", knob.path), "give it one range"));
            }
        }
        Ok(())
    }
}

fn current(pack: &Pack, entry: &Address, field: &Path) -> Result<i64, SetupError> {
    let Address { kind, id } = entry;
    let missing = || {
        if pack.model().kind(kind).is_none() {
            let kinds = pack.model().kinds().iter().map(|kind| &kind.name);
            SetupError::unknown(format!("there is no kind `{kind}`"), did_you_mean(kind, kinds))
        } else if pack.declares(kind, id) {
            SetupError::broken(format!("`{entry}` has errors"))
        } else {
            SetupError::unknown(format!("there is no `{entry}`"), did_you_mean(id, pack.ids(kind)))
        }
    };
    let value = pack.entry(kind, id).ok_or_else(missing)?.to_value();
    field.find(&value).and_then(Value::as_i64).ok_or_else(|| {
        let own = numbers_in(pack, entry).into_iter().map(|(path, _)| path.to_string());
        SetupError::request(
            format!("`{entry}.{field}` is not set to a plain number"),
            format!("give it one first, or {}", did_you_mean(&field.to_string(), own)),
        )
    })
}

/// The same, named in words if the lab's reports are to be.
pub(crate) fn labelled(lab: &Lab<'_>, mut knobs: Vec<Knob>) -> Vec<Knob> {
    for knob in knobs.iter_mut().filter(|_| lab.options.names_in_words) {
        knob.label = number_in_words(lab.pack, &knob.entry, &knob.field);
        if let Some(Literal { expression, .. }) = &knob.inside {
            knob.label += &format!(", the {} in `{expression}`", knob.current);
        }
    }
    knobs
}

/// The pack with each knob at its value.
pub(crate) fn turned(pack: &Pack, knobs: &[Knob], values: &[i64]) -> Result<Pack, SetupError> {
    let mut pack = pack.clone();
    for (knob, &value) in knobs.iter().zip(values).filter(|(knob, value)| knob.current != **value) {
        let Address { kind, id } = &knob.entry;
        let model = pack.model().clone();
        let shape = model.shape(kind);
        let refusal =
            |why: String, help: String| SetupError::request(format!("`{}` cannot be {value}: {why}", knob.path), help);
        let mut entry = pack.entry(kind, id).map(|entry| entry.to_value()).unwrap_or_default();
        shape
            .set(&mut entry, &knob.field, knob.written(knobs, values))
            .map_err(|error| refusal(error.0.message, error.0.help))?;
        let parsed = model.parse(kind, entry).map_err(|error| refusal(error.message, error.help))?;
        pack.insert(kind, id, Some(parsed));
    }
    Ok(pack)
}

fn numbers_in(pack: &Pack, entry: &Address) -> Vec<(Path, i64)> {
    let mut found = Vec::new();
    let value = pack.entry(&entry.kind, &entry.id).map(|entry| entry.to_value()).unwrap_or_default();
    pack.model().shape(&entry.kind).walk(&value, &mut |path, shape, value| {
        if let Some(number) = value.as_i64()
            && shape.form() != Form::Any
        {
            found.push((path.clone(), number));
        }
    });
    found
}

/// Such as `Slash: damage`.
pub fn number_in_words(pack: &Pack, entry: &Address, field: &Path) -> String {
    let value = pack.entry(&entry.kind, &entry.id).map(|entry| entry.to_value()).unwrap_or_default();
    let shape = pack.model().shape(&entry.kind);
    let name = value[shape.name_key()].as_str().map_or_else(|| sentence_case(&entry.id), str::to_owned);
    format!("{name}: {}", shape.in_words(&value, field))
}

/// From half of a number to half as much again, as far as its field allows.
pub fn usual_range(pack: &Pack, path: &str, value: i64) -> [i64; 2] {
    let bounds = |(entry, field): (Address, Path)| pack.model().shape(&entry.kind).at(&field).of_scalar().bounds();
    let (least, greatest) = Address::split(path).map(bounds).unwrap_or_default();
    let reach = (value.abs() / 2).max(2);
    [
        (value - reach).max(least.unwrap_or(i64::MIN)).max(value.min(0) * 2),
        (value + reach).min(greatest.unwrap_or(i64::MAX)),
    ]
}

/// The address and the value of every number that could be turned.
pub fn numbers(pack: &Pack) -> Vec<(String, i64)> {
    let mut found = Vec::new();
    for kind in pack.model().kinds().iter().filter(|kind| kind.exported) {
        for id in pack.ids(&kind.name) {
            let entry = Address::new(&kind.name, id);
            for (path, number) in numbers_in(pack, &entry) {
                found.push((format!("{entry}.{path}"), number));
            }
        }
    }
    found
}
