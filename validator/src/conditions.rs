//! Whether some conditions can hold together. When in doubt it says yes, so a warning is never wrong.
//!
//! A name compared with a figure is tried at each value around that figure. Any other comparison is
//! settled by its sides' ranges if it can be, and is otherwise tried both ways.

use dossier_schema::expr::{Names, Node, Op, Term};

const MAX_TRIALS: usize = 20_000;

enum Logic {
    Fixed(bool),
    /// A variable, by position, against a figure.
    Compare(usize, Op, i32),
    Not(Box<Logic>),
    Join(Op, Box<Logic>, Box<Logic>),
}

struct Variable {
    key: String,
    bounds: (i32, i32),
    trials: Vec<i32>,
}

/// Whether each term can have its given truth at the same moment.
pub(crate) fn can_hold(claims: &[(&Term, bool)], names: &dyn Names) -> bool {
    // The names in a `count` stand for each card in turn, and not for one value.
    if claims.iter().any(|(term, _)| term.has_count()) {
        return true;
    }
    let mut reader = Reader { names, variables: Vec::new() };
    let claims: Vec<(Logic, bool)> = claims.iter().map(|(term, truth)| (reader.logic(term), *truth)).collect();
    let variables = &reader.variables;
    let count = variables.iter().fold(1usize, |count, variable| count.saturating_mul(variable.trials.len()));
    if count > MAX_TRIALS {
        return true;
    }
    (0..count).any(|trial| {
        let values = values_in_trial(variables, trial);
        claims.iter().all(|(logic, truth)| logic.holds(&values) == *truth)
    })
}

/// A trial's number has one digit for each variable, which picks one of that variable's values.
fn values_in_trial(variables: &[Variable], mut trial: usize) -> Vec<i32> {
    let mut values = Vec::with_capacity(variables.len());
    for variable in variables {
        values.push(variable.trials[trial % variable.trials.len()]);
        trial /= variable.trials.len();
    }
    values
}

impl Logic {
    fn holds(&self, values: &[i32]) -> bool {
        match self {
            Self::Fixed(truth) => *truth,
            Self::Compare(variable, op, figure) => op.apply(values[*variable], *figure) != 0,
            Self::Not(inner) => !inner.holds(values),
            Self::Join(op, left, right) => op.apply(left.holds(values).into(), right.holds(values).into()) != 0,
        }
    }
}

struct Reader<'n> {
    names: &'n dyn Names,
    variables: Vec<Variable>,
}

impl Reader<'_> {
    fn logic(&mut self, term: &Term) -> Logic {
        let fixed = |term: &Term| term.evaluate(&|_| None);
        if let Some(value) = fixed(term) {
            return Logic::Fixed(value != 0);
        }
        match &term.node {
            Node::Not(inner) => Logic::Not(Box::new(self.logic(inner))),
            Node::Binary(op @ (Op::And | Op::Or), left, right) => {
                Logic::Join(*op, Box::new(self.logic(left)), Box::new(self.logic(right)))
            }
            Node::Binary(op, left, right) if op.is_comparison() => match (fixed(left), fixed(right)) {
                (_, Some(figure)) => self.compare_term(left, *op, figure),
                (Some(figure), _) => self.compare_term(right, op.mirrored(), figure),
                _ if left.to_json() == right.to_json() => Logic::Fixed(op.apply(0, 0) != 0),
                _ => self.difference(*op, left, right),
            },
            _ => self.compare_term(term, Op::NotEqual, 0),
        }
    }

    fn compare_term(&mut self, term: &Term, op: Op, figure: i32) -> Logic {
        let bounds = range(term, self.names);
        self.compare(term.to_json().to_string(), bounds, op, figure)
    }

    /// Two varying sides compare as their difference does with 0.
    fn difference(&mut self, op: Op, left: &Term, right: &Term) -> Logic {
        let keys = [left, right].map(|side| side.to_json().to_string());
        // In one order, so that `a < b` and `b > a` share a variable.
        if keys[0] > keys[1] {
            return self.difference(op.mirrored(), right, left);
        }
        let (mut low, mut high) = combined(Op::Subtract, range(left, self.names), range(right, self.names));
        if let (Node::Name(left), Node::Name(right)) = (&left.node, &right.node) {
            if self.names.never_exceeds(left, right) {
                high = high.min(0);
            }
            if self.names.never_exceeds(right, left) {
                low = low.max(0);
            }
        }
        self.compare(keys.join("-"), (low, high), op, 0)
    }

    fn compare(&mut self, key: String, bounds: (i32, i32), op: Op, figure: i32) -> Logic {
        let known = self.variables.iter().position(|variable| variable.key == key);
        let position = known.unwrap_or(self.variables.len());
        if known.is_none() {
            self.variables.push(Variable { key, bounds, trials: Vec::new() });
        }
        let Variable { bounds: (low, high), trials, .. } = &mut self.variables[position];
        for near in [figure.saturating_sub(1), figure, figure.saturating_add(1)] {
            let trial = near.max(*low).min(*high);
            if !trials.contains(&trial) {
                trials.push(trial);
            }
        }
        Logic::Compare(position, op, figure)
    }
}

/// The least and the most that a term can be worth. Truth is 1.
pub(crate) fn range(term: &Term, names: &dyn Names) -> (i32, i32) {
    match &term.node {
        Node::Number(number) => (*number, *number),
        Node::Name(name) => names.bounds(name),
        Node::Binary(op, left, right) if !op.is_comparison() && !matches!(op, Op::And | Op::Or) => {
            combined(*op, range(left, names), range(right, names))
        }
        _ => (0, 1),
    }
}

/// These operations take their extremes at the corners, unless a divisor can be 0 or change sign.
fn combined(op: Op, left: (i32, i32), right: (i32, i32)) -> (i32, i32) {
    if op == Op::Divide && (right.0..=right.1).contains(&0) {
        return (i32::MIN, i32::MAX);
    }
    let corners = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)]
        .map(|(left, right)| op.apply(left, right));
    corners.iter().fold((i32::MAX, i32::MIN), |(low, high), &corner| (low.min(corner), high.max(corner)))
}
