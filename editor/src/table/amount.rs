//! Arithmetic on cells. A custom kind may hold fractions and 64-bit numbers, which the games' own arithmetic does not.

use std::cmp::Ordering;

use dossier_schema::expr::Op;
use serde_json::Value;

#[derive(Clone, Copy, Debug)]
pub(super) enum Amount {
    Whole(i128),
    Fraction(f64),
}

impl From<bool> for Amount {
    fn from(truth: bool) -> Self {
        Self::Whole(truth.into())
    }
}

impl Amount {
    pub(super) fn of(value: &Value) -> Option<Self> {
        let number = value.as_number()?;
        number.as_i128().map(Self::Whole).or(number.as_f64().map(Self::Fraction))
    }

    /// With the noise of binary arithmetic taken off, so that 0.1 * 3 is 0.3.
    fn as_float(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Fraction(fraction) => format!("{fraction:.14e}").parse().unwrap_or(fraction),
        }
    }

    pub(super) fn is_zero(self) -> bool {
        self.as_float() == 0.0
    }

    pub(super) fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Whole(left), Self::Whole(right)) => left.cmp(&right),
            // Adding 0 makes -0 into 0.
            _ => (self.as_float() + 0.0).total_cmp(&(other.as_float() + 0.0)),
        }
    }

    /// Division by zero gives 0. That of whole numbers rounds down, as in the games, unless `keeps_fractions`.
    pub(super) fn apply(self, op: Op, right: Self, keeps_fractions: bool) -> Self {
        let order = self.compare(right);
        match op {
            Op::Divide if right.is_zero() => Self::Whole(0),
            Op::Add | Op::Subtract | Op::Multiply | Op::Divide => self.calculate(op, right, keeps_fractions),
            Op::Min if order.is_le() => self,
            Op::Max if order.is_ge() => self,
            Op::When if self.is_zero() => Self::Whole(0),
            Op::Min | Op::Max | Op::When => right,
            Op::Count if right.is_zero() => Self::Whole(0),
            Op::Count => self,
            Op::Less => order.is_lt().into(),
            Op::AtMost => order.is_le().into(),
            Op::Greater => order.is_gt().into(),
            Op::AtLeast => order.is_ge().into(),
            Op::Equal => order.is_eq().into(),
            Op::NotEqual => order.is_ne().into(),
            Op::And => (!self.is_zero() && !right.is_zero()).into(),
            Op::Or => (!self.is_zero() || !right.is_zero()).into(),
        }
    }

    /// Whole numbers stay exact unless they overflow, or a division leaves a fraction that is to be kept.
    fn calculate(self, op: Op, right: Self, keeps_fractions: bool) -> Self {
        if let (Self::Whole(left), Self::Whole(right)) = (self, right) {
            let exact = match op {
                Op::Add => left.checked_add(right),
                Op::Subtract => left.checked_sub(right),
                Op::Multiply => left.checked_mul(right),
                _ if keeps_fractions && left.checked_rem(right) != Some(0) => None,
                // Euclidean division rounds down only if the divisor is positive, so its sign moves to the left.
                _ => left.checked_mul(right.signum()).and_then(|left| left.checked_div_euclid(right.saturating_abs())),
            };
            if let Some(exact) = exact {
                return Self::Whole(exact);
            }
        }
        let left = self.as_float();
        let right = right.as_float();
        Self::Fraction(match op {
            Op::Add => left + right,
            Op::Subtract => left - right,
            Op::Multiply => left * right,
            _ => left / right,
        })
    }

    /// `None` if it is too large to store.
    pub(super) fn to_value(self, keeps_fractions: bool) -> Option<Value> {
        let number = match self {
            Self::Fraction(_) if keeps_fractions => serde_json::Number::from_f64(self.as_float()),
            Self::Fraction(_) => serde_json::Number::from_i128(self.as_float().floor() as i128),
            Self::Whole(whole) => serde_json::Number::from_i128(whole),
        };
        number.map(Value::Number)
    }
}
