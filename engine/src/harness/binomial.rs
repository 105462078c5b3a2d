//! 95% intervals for a rate.

pub const Z_95: f64 = 1.959_963_984_540_054;
/// The chance of each way to be wrong.
const TAIL: f64 = 0.025;

/// The chance of `hits` or more in `trials`, at a rate no higher than `hits / trials`.
fn chance_of_at_least(hits: u64, trials: u64, rate: f64) -> f64 {
    let k = hits as f64;
    let n = trials as f64;
    let ways = libm::lgamma(n + 1.0) - libm::lgamma(k + 1.0) - libm::lgamma(n - k + 1.0);
    let mut term = libm::exp(ways + k * libm::log(rate) + (n - k) * libm::log1p(-rate));
    let mut sum = 0.0;
    // The terms only shrink from here, so the sum stops when they no longer count.
    for count in hits..=trials {
        sum += term;
        term *= (trials - count) as f64 / (count + 1) as f64 * rate / (1.0 - rate);
        if term <= sum * 1e-12 {
            break;
        }
    }
    sum
}

/// The rate below which so many hits would be too unlikely.
fn least_rate(hits: u64, trials: u64) -> f64 {
    let mut too_low = 0.0;
    let mut plausible = hits as f64 / trials.max(1) as f64;
    if hits == 0 {
        return too_low;
    }
    for _ in 0..40 {
        let middle = f64::midpoint(too_low, plausible);
        if chance_of_at_least(hits, trials, middle) < TAIL {
            too_low = middle;
        } else {
            plausible = middle;
        }
    }
    too_low
}

/// Clopper and Pearson's interval, which holds the true rate at least 95 times in 100, whatever that is.
pub fn exact_interval(hits: u64, trials: u64) -> [f64; 2] {
    [least_rate(hits, trials), 1.0 - least_rate(trials - hits, trials)]
}

/// Wilson's interval, which holds it about 95 times in 100. After only a few hits or misses it would reach too little
/// towards the edge, so there it takes the exact bound.
pub(crate) fn wilson_interval(hits: u64, trials: u64) -> [f64; 2] {
    const FEW: u64 = 20;
    let n = trials.max(1) as f64;
    let lower_bound = |count: u64| {
        if count <= FEW && 2 * count <= trials {
            return least_rate(count, trials);
        }
        let rate = count as f64 / n;
        let center = rate + Z_95 * Z_95 / (2.0 * n);
        let spread = Z_95 * (rate * (1.0 - rate) / n + Z_95 * Z_95 / (4.0 * n * n)).sqrt();
        (center - spread) / (1.0 + Z_95 * Z_95 / n)
    };
    [lower_bound(hits), 1.0 - lower_bound(trials - hits)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(found: f64, wanted: f64) {
        assert!((found - wanted).abs() < 1e-4, "{found} is not {wanted}");
    }

    #[test]
    fn the_intervals_match_hand_calculations() {
        // (0.5 + 0.0192 ± 1.96 * sqrt(0.0025 + 0.000096)) / 1.0384
        assert_near(wilson_interval(50, 100)[0], 0.4038);
        assert_near(wilson_interval(50, 100)[1], 0.5962);
        // n / (n + 3.8415)
        assert_near(wilson_interval(10, 10)[0], 0.7225);
        // rate^10 = 0.025, and 1 - (1 - rate)^10 = 0.025
        assert_near(exact_interval(10, 10)[0], 0.6915);
        assert_near(exact_interval(1, 10)[0], 0.0025);
        assert_near(wilson_interval(1, 10)[0], 0.0025);
    }
}
