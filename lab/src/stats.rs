//! Estimates and their intervals.

use serde::Serialize;

use dossier_engine::Unit;
use dossier_engine::{Quantity, Z_95, exact_interval};

/// A metric, with a 95% interval. A rate's is exact. Any other is approximate, and cannot allow for a large event that no
/// run has shown yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    pub value: f64,
    pub interval: [f64; 2],
}

impl Estimate {
    pub fn exact(value: f64) -> Self {
        Self { value, interval: [value; 2] }
    }

    /// A difference of two rates cannot pass 1 either way.
    pub(crate) fn within(self, unit: Unit) -> Self {
        if unit != Unit::Share {
            return self;
        }
        Self { interval: self.interval.map(|end| end.clamp(-1.0, 1.0)), ..self }
    }

    /// Whether the interval leaves out 0.
    pub fn is_clear(&self) -> bool {
        self.interval[0] > 0.0 || self.interval[1] < 0.0
    }
}

/// Sums over runs of `N` whole numbers, and of their products.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moments<const N: usize> {
    pub runs: u64,
    sums: [u128; N],
    products: [[u128; N]; N],
    /// The sums of the first three powers of each run's amount, or with two variants of their difference.
    powers: [i128; 3],
}

impl<const N: usize> Default for Moments<N> {
    fn default() -> Self {
        Self { runs: 0, sums: [0; N], products: [[0; N]; N], powers: [0; 3] }
    }
}

impl<const N: usize> Moments<N> {
    pub(crate) fn add(&mut self, values: [u32; N]) {
        self.runs += 1;
        let amount = match values.get(2) {
            Some(&second) => i128::from(second) - i128::from(values[0]),
            None => i128::from(values[0]),
        };
        for (sum, power) in self.powers.iter_mut().zip(1..) {
            *sum = sum.saturating_add(amount.pow(power));
        }
        for (row, &value) in values.iter().enumerate() {
            self.sums[row] += u128::from(value);
            for (product, other) in self.products[row].iter_mut().zip(values) {
                *product += u128::from(u64::from(value) * u64::from(other));
            }
        }
    }

    pub(crate) fn merge(&mut self, more: &Self) {
        self.runs += more.runs;
        for (ours, theirs) in self.powers.iter_mut().zip(more.powers) {
            *ours = ours.saturating_add(theirs);
        }
        let ours = self.sums.iter_mut().chain(self.products.as_flattened_mut());
        for (ours, theirs) in ours.zip(more.sums.iter().chain(more.products.as_flattened())) {
            *ours += theirs;
        }
    }

    /// The metric whose amounts are at `at`, and whose counts follow.
    pub(crate) fn ratio(&self, at: usize) -> Option<f64> {
        (self.sums[at + 1] > 0).then(|| self.sums[at] as f64 / self.sums[at + 1] as f64)
    }

    /// How much that ratio moves with each of the `N` sums.
    fn slopes(&self, at: usize) -> [f64; N] {
        let mut slopes = [0.0; N];
        let count = self.sums[at + 1] as f64;
        slopes[at] = 1.0 / count;
        slopes[at + 1] = -self.ratio(at).unwrap_or(0.0) / count;
        slopes
    }

    /// The variance of a function of ratios that has these slopes, by the delta method.
    fn variance(&self, slopes: [f64; N]) -> f64 {
        let terms = (0..N)
            .flat_map(|row| (0..N).map(move |column| slopes[row] * slopes[column] * self.products[row][column] as f64));
        terms.sum::<f64>().max(0.0) * self.runs as f64 / (self.runs.max(2) - 1) as f64
    }

    /// The size and the direction of the runs' rare events. It is the third moment over the second, which is just that size
    /// where all else is constant, and near 0 where the runs spread evenly.
    fn skew(&self) -> f64 {
        let [mean, squares, cubes] = self.powers.map(|sum| sum as f64 / self.runs as f64);
        let second = squares - mean * mean;
        let third = cubes - 3.0 * mean * squares + 2.0 * mean * mean * mean;
        // Below this, what is left of the subtraction is rounding.
        if second > squares * 1e-9 { third / second } else { 0.0 }
    }

    /// How far one such event moves the metric. It counts as at least 1, so that a sample with no spread yet is not taken
    /// for certainty.
    fn step(&self) -> f64 {
        self.skew().abs().max(1.0) / self.sums[1] as f64
    }

    /// How far the interval reaches below the estimate, and above it. Towards the rare events it reaches further than the
    /// normal one, as a Poisson count's score interval does. With many events the two agree.
    fn reach(&self, slopes: [f64; N]) -> [f64; 2] {
        let shift = Z_95 * self.step() / 2.0;
        let near = Z_95 * (self.variance(slopes) + shift * shift).sqrt();
        let far = near + Z_95 * shift;
        match self.skew() {
            0.5.. => [near, far],
            ..=-0.5 => [far, near],
            _ => [far, far],
        }
    }
}

/// One metric.
impl Moments<2> {
    pub(crate) fn take(&mut self, (amount, out_of): Quantity) {
        self.add([amount, out_of]);
    }

    /// Successes and trials, if each run is at most one trial.
    fn binomial(&self, unit: Unit) -> Option<(u64, u64)> {
        // Only 0 and 1 equal their own squares.
        let is_zero_or_one = |at: usize| self.products[at][at] == self.sums[at];
        if unit != Unit::Share || !is_zero_or_one(0) || !is_zero_or_one(1) {
            return None;
        }
        Some((self.sums[0] as u64, self.sums[1] as u64))
    }

    fn around(value: f64, [below, above]: [f64; 2], unit: Unit) -> Estimate {
        let most = if unit == Unit::Share { 1.0 } else { f64::MAX };
        Estimate { value, interval: [(value - below).max(0.0), (value + above).min(most)] }
    }

    /// For a number of runs that was fixed beforehand.
    pub(crate) fn estimate(&self, unit: Unit) -> Option<Estimate> {
        let value = self.ratio(0)?;
        Some(match self.binomial(unit) {
            Some((successes, trials)) => Estimate { value, interval: exact_interval(successes, trials) },
            None => Self::around(value, self.reach(self.slopes(0)), unit),
        })
    }

    /// An interval that holds at every look at once, but for a chance of `risk`, so that sampling may stop whenever it
    /// decides. For a rate it is Robbins's beta-binomial mixture, which is exact. For any other metric it is the normal
    /// mixture with an estimated variance, which holds in the limit.
    pub(crate) fn running_estimate(&self, unit: Unit, risk: f64) -> Option<Estimate> {
        const TIGHTEST_AT: f64 = 1000.0;
        let value = self.ratio(0)?;
        let Some((successes, trials)) = self.binomial(unit) else {
            let spread = self.runs as f64 * 8.0 / TIGHTEST_AT;
            let z_squared = 2.0 * (spread + 1.0) / spread * libm::log((spread + 1.0).sqrt() / risk);
            let variance = self.variance(self.slopes(0)) + 4.0 * self.step() * self.step();
            let reach = (z_squared * variance).sqrt();
            return Some(Self::around(value, [reach; 2], unit));
        };
        let hits = successes as f64;
        let misses = (trials - successes) as f64;
        let evidence = libm::lgamma(hits + 1.0) + libm::lgamma(misses + 1.0) - libm::lgamma(hits + misses + 2.0);
        let weighed = |count: f64, chance: f64| if count == 0.0 { 0.0 } else { count * libm::log(chance) };
        let is_plausible = |rate: f64| weighed(hits, rate) + weighed(misses, 1.0 - rate) - evidence >= libm::log(risk);
        // Bisects for where the rates stop being plausible, between the estimate and `end`.
        let edge = |end: f64| {
            let mut inside = value;
            let mut outside = end;
            for _ in 0..50 {
                let middle = f64::midpoint(inside, outside);
                if is_plausible(middle) {
                    inside = middle;
                } else {
                    outside = middle;
                }
            }
            outside
        };
        Some(Estimate { value, interval: [edge(0.0), edge(1.0)] })
    }
}

/// One metric in two variants of a matchup, run on the same seeds.
impl Moments<4> {
    /// Whether every run came out the same in both.
    pub(crate) fn never_differs(&self) -> bool {
        let products = &self.products;
        (0..2).all(|at| products[at][at] + products[at + 2][at + 2] == 2 * products[at][at + 2])
    }

    /// The second less the first.
    pub(crate) fn difference(&self) -> Option<Estimate> {
        let value = self.ratio(2)? - self.ratio(0)?;
        let before = self.slopes(0);
        let after = self.slopes(2);
        let [below, above] = self.reach(std::array::from_fn(|at| after[at] - before[at]));
        Some(Estimate { value, interval: [value - below, value + above] })
    }
}
