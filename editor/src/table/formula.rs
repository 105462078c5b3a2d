//! The expression language over a row's columns: filters, and arithmetic on cells.

use dossier_schema::expr::{self, Node, Op, Term};
use dossier_schema::{Shape, did_you_mean};
use serde_json::{Value, json};

use crate::widgets::shown;
use dossier_exporter::sheet::Column;

/// An expression whose names are known to be columns, or words to compare a column with.
pub(crate) struct Formula<'f> {
    term: Term,
    columns: &'f [Column],
    shape: Shape<'f>,
}

impl<'f> Formula<'f> {
    pub(crate) fn new(text: &str, columns: &'f [Column], shape: Shape<'f>) -> Result<Self, String> {
        let term = expr::parse(text).map_err(|error| format!("{}; {}", error.message, error.help))?;
        let formula = Self { term, columns, shape };
        formula.check(&formula.term)?;
        Ok(formula)
    }

    fn column(&self, term: &Term) -> Option<(usize, &'f Column)> {
        let Node::Name(name) = &term.node else { return None };
        self.columns.iter().enumerate().find(|(_, column)| column.key == *name)
    }

    /// A column of words and the word that it is compared with, as in `rarity == rare`.
    fn word_test<'t>(&self, left: &'t Term, right: &'t Term) -> Option<(usize, &'t str)> {
        let test = |column: &Term, word: &'t Term| match (self.column(column), &word.node) {
            (Some((index, column)), Node::Name(word)) if !column.is_numeric(self.shape) => Some((index, word.as_str())),
            _ => None,
        };
        test(left, right).or_else(|| test(right, left))
    }

    fn check(&self, term: &Term) -> Result<(), String> {
        match &term.node {
            Node::Binary(Op::Equal | Op::NotEqual, left, right)
                if let Some((index, word)) = self.word_test(left, right) =>
            {
                let known =
                    self.columns[index].shape(self.shape).of_scalar().choices().iter().map(|choice| &choice.value);
                if known.len() == 0 || known.clone().any(|known| known == word) {
                    Ok(())
                } else {
                    Err(format!("`{}` is never `{word}`; {}", self.columns[index].key, did_you_mean(word, known)))
                }
            }
            Node::Binary(_, left, right) => self.check(left).and_then(|()| self.check(right)),
            Node::Not(inner) => self.check(inner),
            Node::Name(name) if self.column(term).is_none() => Err(format!(
                "there is no column `{name}`; {}",
                did_you_mean(name, self.columns.iter().map(|column| &column.key))
            )),
            _ => Ok(()),
        }
    }

    /// `cells` follow the columns. An empty cell counts as 0, and one that holds words as 1.
    pub(crate) fn value(&self, cells: &[Value]) -> i32 {
        self.value_of(&self.term, cells)
    }

    fn divides_by_zero(&self, cells: &[Value]) -> bool {
        let mut is_found = false;
        self.term.walk(&mut |term| {
            is_found |= matches!(&term.node, Node::Binary(Op::Divide, _, divisor) if self.value_of(divisor, cells) == 0)
        });
        is_found
    }

    fn value_of(&self, term: &Term, cells: &[Value]) -> i32 {
        match &term.node {
            Node::Binary(op @ (Op::Equal | Op::NotEqual), left, right)
                if let Some((index, word)) = self.word_test(left, right) =>
            {
                let words = cells[index].as_array().map_or(std::slice::from_ref(&cells[index]), Vec::as_slice);
                op.apply(words.iter().any(|known| shown(known).eq_ignore_ascii_case(word)).into(), 1)
            }
            Node::Binary(op, left, right) => op.apply(self.value_of(left, cells), self.value_of(right, cells)),
            Node::Decimal(_) => 0,
            Node::Not(inner) => (self.value_of(inner, cells) == 0).into(),
            Node::Number(number) => *number,
            Node::Truth(truth) => (*truth).into(),
            Node::Name(_) => match self.column(term).map(|(index, _)| &cells[index]) {
                Some(Value::Number(number)) => {
                    number.as_i64().unwrap_or(0).clamp(i32::MIN.into(), i32::MAX.into()) as i32
                }
                Some(Value::Bool(truth)) => (*truth).into(),
                Some(Value::Array(items)) => items.len() as i32,
                Some(Value::Null) | None => 0,
                Some(_) => 1,
            },
        }
    }
}

/// What was typed over some cells of one column.
pub(crate) enum Input<'f> {
    Value(Value),
    /// Such as `=cost * 2`, or with `is_relative` `+1` or `*3/2`.
    Formula {
        formula: Formula<'f>,
        is_relative: bool,
    },
}

impl<'f> Input<'f> {
    pub(crate) fn new(text: &str, column: &Column, columns: &'f [Column], shape: Shape<'f>) -> Result<Self, String> {
        let formula =
            |text: &str, is_relative| Ok(Self::Formula { formula: Formula::new(text, columns, shape)?, is_relative });
        match text.trim_start().chars().next().filter(|_| column.is_numeric(shape)) {
            Some('=') => formula(&text.trim_start()[1..], false),
            Some('+' | '-' | '*' | '/') => formula(&format!("{} {text}", column.key), true),
            _ => column.parse(shape, text).map(Self::Value),
        }
    }

    /// `None` where there is no number to change, as in a card that deals no damage.
    pub(crate) fn for_row(&self, old: &Value, cells: &[Value]) -> Result<Option<Value>, String> {
        match self {
            Self::Value(value) => Ok(Some(value.clone())),
            Self::Formula { is_relative: true, .. } if !old.is_number() => Ok(None),
            Self::Formula { formula, .. } if formula.divides_by_zero(cells) => {
                Err("this divides by 0; change the formula".into())
            }
            Self::Formula { formula, .. } => Ok(Some(json!(formula.value(cells)))),
        }
    }
}
