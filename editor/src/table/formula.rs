//! The expression language over a row's columns: filters, and arithmetic on cells.

use dossier_exchange::sheet::{Column, Source};
use dossier_schema::expr::{self, Node, Op, Term};
use dossier_schema::{Form, Shape, did_you_mean};
use serde_json::Value;

use super::amount::Amount;
use crate::widgets::shown;

/// An expression whose names are known to be columns, or words to compare a column with.
pub(crate) struct Formula<'f> {
    term: Term,
    columns: &'f [Column],
    shape: Shape<'f>,
}

impl<'f> Formula<'f> {
    pub(crate) fn new(text: &str, columns: &'f [Column], shape: Shape<'f>) -> Result<Self, String> {
        let term = expr::parse_with_decimals(text).map_err(|error| format!("{}; {}", error.message, error.help))?;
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
                self.check_word(&self.columns[index], word)
            }
            Node::Binary(_, left, right) => {
                self.check(left)?;
                self.check(right)
            }
            Node::Not(inner) => self.check(inner),
            Node::Name(name) if self.column(term).is_none() => {
                let keys = self.columns.iter().map(|column| &column.key);
                Err(format!("there is no column `{name}`; {}", did_you_mean(name, keys)))
            }
            _ => Ok(()),
        }
    }

    /// A column that lists its words can be compared only with one of them.
    fn check_word(&self, column: &Column, word: &str) -> Result<(), String> {
        let choices = column.shape(self.shape).of_scalar().choices();
        if choices.is_empty() || choices.iter().any(|choice| choice.value == word) {
            return Ok(());
        }
        let known = choices.iter().map(|choice| &choice.value);
        Err(format!("`{}` is never `{word}`; {}", column.key, did_you_mean(word, known)))
    }

    /// Whether a row passes, as a filter. `cells` follow the columns.
    pub(crate) fn holds(&self, cells: &[Value]) -> bool {
        !self.value_of(&self.term, cells, false).is_zero()
    }

    /// The new value of a row's cell. `None` where there is no number to work from, as in a card that deals no damage, or
    /// one whose damage is an expression.
    pub(crate) fn result_for(&self, target: &Column, cells: &[Value]) -> Result<Option<Value>, String> {
        let old = self.columns.iter().position(|column| column == target).map_or(&Value::Null, |index| &cells[index]);
        let keeps_fractions = matches!(target.shape(self.shape).form(), Form::Number | Form::Any);
        let mut lacks_a_number = old.is_null() && matches!(target.source, Source::Effect { .. });
        let mut divides_by_zero = false;
        self.term.walk(&mut |term| {
            if let Some((index, column)) = self.column(term)
                && column.is_numeric(self.shape)
            {
                let is_expression = cells[index].is_string();
                let is_target_without_number = column == target && !old.is_number();
                lacks_a_number |= is_expression || is_target_without_number;
            }
            if let Node::Binary(Op::Divide, _, divisor) = &term.node {
                divides_by_zero |= self.value_of(divisor, cells, keeps_fractions).is_zero();
            }
        });
        if lacks_a_number {
            return Ok(None);
        }
        if divides_by_zero {
            return Err("this divides by 0; change the formula".into());
        }
        let result = self.value_of(&self.term, cells, keeps_fractions).to_value(keeps_fractions);
        if result.is_none() {
            return Err("the result is too large; change the formula".into());
        }
        Ok(result)
    }

    /// Its value as a column of its own. `None` where it divides by 0, or has an expression or no number at all to work from.
    pub(crate) fn worked_out(&self, cells: &[Value]) -> Option<Value> {
        let mut is_workable = true;
        let mut read: Vec<&Value> = Vec::new();
        self.term.walk(&mut |term| {
            if let Some((index, column)) = self.column(term) {
                is_workable &= !(column.is_numeric(self.shape) && cells[index].is_string());
                read.push(&cells[index]);
            }
            if let Node::Binary(Op::Divide, dividend, divisor) = &term.node {
                let is_empty = self.column(dividend).is_some_and(|(index, _)| cells[index].is_null());
                is_workable &= !is_empty && !self.value_of(divisor, cells, true).is_zero();
            }
        });
        let has_input = read.is_empty() || read.iter().any(|cell| !cell.is_null());
        if is_workable && has_input { self.value_of(&self.term, cells, true).to_value(true) } else { None }
    }

    /// An empty cell counts as 0, a list as its length, and words as 1.
    fn value_of(&self, term: &Term, cells: &[Value], keeps_fractions: bool) -> Amount {
        let value_of = |term: &Term| self.value_of(term, cells, keeps_fractions);
        match &term.node {
            Node::Binary(op @ (Op::Equal | Op::NotEqual), left, right)
                if let Some((index, word)) = self.word_test(left, right) =>
            {
                let is_there = has_word(&cells[index], word);
                Amount::from(if *op == Op::Equal { is_there } else { !is_there })
            }
            Node::Binary(op, left, right) => value_of(left).apply(*op, value_of(right), keeps_fractions),
            Node::Decimal(millionths) => Amount::Fraction(*millionths as f64 / 1e6),
            Node::Not(inner) => value_of(inner).is_zero().into(),
            Node::Number(number) => Amount::Whole((*number).into()),
            Node::Truth(truth) => (*truth).into(),
            Node::Name(_) => match self.column(term).map(|(index, _)| &cells[index]) {
                Some(Value::Bool(truth)) => (*truth).into(),
                Some(Value::Array(items)) => Amount::Whole(items.len() as i128),
                Some(Value::Null) | None => Amount::Whole(0),
                Some(value) => Amount::of(value).unwrap_or(Amount::Whole(1)),
            },
        }
    }
}

/// Whether a cell is the word, or a list that holds it.
fn has_word(cell: &Value, word: &str) -> bool {
    let is_word = |value: &Value| shown(value).eq_ignore_ascii_case(word);
    match cell {
        Value::Array(items) => items.iter().any(is_word),
        _ => is_word(cell),
    }
}

/// What was typed over some cells of one column.
pub(crate) enum Input<'f> {
    Text(&'f str),
    /// Such as `=cost * 2`, `+1` or `*3/2`.
    Formula(Formula<'f>),
}

impl<'f> Input<'f> {
    pub(crate) fn new(text: &'f str, column: &Column, columns: &'f [Column], shape: Shape<'f>) -> Result<Self, String> {
        if !column.is_numeric(shape) {
            return Ok(Self::Text(text));
        }
        let formula = |text: &str| Formula::new(text, columns, shape).map(Self::Formula);
        let trimmed = text.trim_start();
        match trimmed.chars().next() {
            Some('=') => formula(&trimmed[1..]),
            Some('+' | '-' | '*' | '/') => formula(&format!("{} {text}", column.key)),
            _ => Ok(Self::Text(text)),
        }
    }
}
