//! A target's condition, judged on intervals.

use dossier_schema::expr::{self, Node, Op, Term, Type};
use dossier_schema::{BalanceTarget, Entry, Pack, Path};

use crate::{MatchupRequest, SetupError, SetupErrorKind, Unit, Workshop, simulations};

/// The least and the most that something may be. For a condition, 0 is false and 1 is true.
pub type Span = [f64; 2];

pub const UNKNOWN_SPAN: Span = [0.0, f64::INFINITY];

/// Why a target cannot be judged on its matchup, if the matchup itself can be played.
pub fn target_fault(pack: &Pack, target: &BalanceTarget) -> Option<SetupError> {
    let (matchup, expect) = match (&target.matchup, &target.expect, target.forbid.is_empty()) {
        (Some(matchup), Some(expect), true) => (matchup, expect),
        (_, None, false) => return Workshop::of(pack).err(),
        (_, Some(_), false) => {
            return Some(SetupError::content("it has both `expect` and `forbid`", "make two targets"));
        }
        _ => return Some(SetupError::content("it claims nothing", "give it a `matchup` and an `expect`, or `forbid`")),
    };
    let simulation = simulations(pack, &MatchupRequest::of_matchup(matchup)).ok()?.pop()?;
    match Claim::new(pack, expect) {
        Ok(claim) => claim.metrics.iter().find_map(|name| simulation.check_metric(name).err()),
        // A fault in the expression itself has a diagnostic of its own.
        Err(error) if error.kind == SetupErrorKind::Expression => None,
        Err(error) => Some(error),
    }
}

#[derive(Clone, Debug)]
pub struct Claim {
    term: Term,
    pub metrics: Vec<String>,
}

impl Claim {
    pub fn new(pack: &Pack, text: &str) -> Result<Self, SetupError> {
        let names =
            pack.manifest.ruleset.names_at(pack, BalanceTarget::KIND, &serde_json::Value::Null, &Path::of("expect"));
        let invalid = |error: expr::ExprError| SetupError::expression(text, &error);
        let term = names.parse(text).map_err(invalid)?;
        if let Some(error) = expr::check(&term, text, Type::Condition, &*names).into_iter().next() {
            return Err(invalid(error));
        }
        let claim = Self { metrics: term.names().into_iter().map(str::to_owned).collect(), term };
        match claim.metrics.iter().find(|metric| {
            Unit::of_metric(metric) == Unit::Share && claim.band(metric).into_iter().flatten().any(|bound| bound > 1.0)
        }) {
            Some(rate) => Err(SetupError::request(format!("`{rate}` is never above 1"), "write `0.85` for 85%")),
            None => Ok(claim),
        }
    }

    /// `None` while the spans, one for each metric, allow either answer.
    pub fn holds(&self, spans: &[Span]) -> Option<bool> {
        let [least, most] = self.span(&self.term, spans);
        (least == most).then_some(least == 1.0)
    }

    /// How far it is from holding for everything in the spans, in proportion to the figures compared. It is 0 if it does.
    pub fn gap(&self, spans: &[Span]) -> f64 {
        self.gap_of(&self.term, spans, true)
    }

    /// What it allows one metric to be, as far as it is a plain run of bounds.
    pub fn band(&self, metric: &str) -> [Option<f64>; 2] {
        let mut band = [None; 2];
        self.narrow(&self.term, metric, &mut band);
        band
    }

    fn narrow(&self, term: &Term, metric: &str, band: &mut [Option<f64>; 2]) {
        let Node::Binary(op, left, right) = &term.node else { return };
        let is_metric = |side: &Term| matches!(&side.node, Node::Name(name) if name == metric);
        let (op, figure) = match op {
            Op::And => {
                self.narrow(left, metric, band);
                self.narrow(right, metric, band);
                return;
            }
            _ if is_metric(left) && right.names().is_empty() => (*op, self.span(right, &[])[0]),
            _ if is_metric(right) && left.names().is_empty() => (op.mirrored(), self.span(left, &[])[0]),
            _ => return,
        };
        match op {
            Op::Greater | Op::AtLeast => band[0] = Some(figure),
            Op::Less | Op::AtMost => band[1] = Some(figure),
            _ => {}
        }
    }

    fn span(&self, term: &Term, spans: &[Span]) -> Span {
        let exactly = |number: f64| [number; 2];
        let (op, left, right) = match &term.node {
            Node::Number(number) => return exactly((*number).into()),
            Node::Decimal(millionths) => return exactly(*millionths as f64 / 1e6),
            Node::Truth(truth) => return exactly(u8::from(*truth).into()),
            Node::Name(name) => {
                return self
                    .metrics
                    .iter()
                    .position(|metric| metric == name)
                    .and_then(|at| spans.get(at))
                    .copied()
                    .unwrap_or(UNKNOWN_SPAN);
            }
            Node::Not(inner) => {
                let [least, most] = self.span(inner, spans);
                return [1.0 - most, 1.0 - least];
            }
            Node::Binary(op, left, right) => (*op, self.span(left, spans), self.span(right, spans)),
        };
        let truth = |surely: bool, maybe: bool| [surely, maybe].map(|holds| u8::from(holds).into());
        let is_same = left[0] == right[1] && left[1] == right[0];
        let overlaps = left[0] <= right[1] && right[0] <= left[1];
        let corners = |apply: fn(f64, f64) -> f64| {
            let values = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(ours, theirs)| apply(left[ours], right[theirs]));
            let known = [
                values.into_iter().fold(f64::INFINITY, f64::min),
                values.into_iter().fold(f64::NEG_INFINITY, f64::max),
            ];
            if values.iter().any(|value| value.is_nan()) { [f64::NEG_INFINITY, f64::INFINITY] } else { known }
        };
        match op {
            Op::Add => corners(|a, b| a + b),
            Op::Subtract => corners(|a, b| a - b),
            Op::Multiply | Op::When | Op::Count => corners(|a, b| a * b),
            Op::Divide if right == [0.0; 2] => exactly(0.0),
            Op::Divide if right[0] <= 0.0 && right[1] >= 0.0 => [f64::NEG_INFINITY, f64::INFINITY],
            Op::Divide => corners(|a, b| a / b),
            Op::Min | Op::And => corners(f64::min),
            Op::Max | Op::Or => corners(f64::max),
            Op::Less => truth(left[1] < right[0], left[0] < right[1]),
            Op::AtMost => truth(left[1] <= right[0], left[0] <= right[1]),
            Op::Greater => truth(left[0] > right[1], left[1] > right[0]),
            Op::AtLeast => truth(left[0] >= right[1], left[1] >= right[0]),
            Op::Equal => truth(is_same, overlaps),
            Op::NotEqual => truth(!overlaps, !is_same),
        }
    }

    fn gap_of(&self, term: &Term, spans: &[Span], wanted: bool) -> f64 {
        const SLIGHT: f64 = 1e-9;
        if self.span(term, spans) == [f64::from(u8::from(wanted)); 2] {
            return 0.0;
        }
        match &term.node {
            Node::Not(inner) => self.gap_of(inner, spans, !wanted),
            Node::Binary(op @ (Op::And | Op::Or), left, right) => {
                let left = self.gap_of(left, spans, wanted);
                let right = self.gap_of(right, spans, wanted);
                if (*op == Op::And) == wanted { left + right } else { left.min(right) }
            }
            Node::Binary(op, left, right) => {
                let left = self.span(left, spans);
                let right = self.span(right, spans);
                let (ours, theirs) = if matches!(op, Op::Less | Op::AtMost) == wanted {
                    (left[1], right[0])
                } else {
                    (left[0], right[1])
                };
                // Rates are compared in points, and larger figures in proportion.
                let gap = (ours - theirs).abs() / ours.abs().max(theirs.abs()).max(1.0);
                if gap.is_finite() { gap.max(SLIGHT) } else { 1.0 }
            }
            _ => 1.0,
        }
    }
}
