//! Portable randomness: xoshiro256++, seeded for each run through SplitMix64.

use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The seed is mixed before the run is added, so that neighboring seeds share no runs.
    pub(crate) fn for_run(seed: u64, run: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(run)))
    }

    /// An even pick from `0..count`, by Lemire's method. A count of 1 or less draws nothing.
    #[inline]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        if count <= 1 {
            return 0;
        }
        let count = count as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(count);
            if product as u32 >= count || product as u32 >= count.wrapping_neg() % count {
                return (product >> 32) as usize;
            }
        }
    }

    /// A generator of its own, so that what uses it cannot shift this one's later rolls.
    pub(crate) fn fork(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0.next_u64()))
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One item, by its weight's share. A weight below 1 is never drawn, and one above a million counts as that.
    pub(crate) fn weighted<T>(&mut self, items: Vec<(i32, T)>) -> Option<T> {
        let weight = |weight: i32| weight.clamp(0, 1_000_000) as usize;
        let mut left =
            self.below(items.iter().map(|(own, _)| weight(*own)).fold(0, usize::saturating_add).min(u32::MAX as usize));
        items
            .into_iter()
            .find(|(own, _)| left.checked_sub(weight(*own)).map(|rest| left = rest).is_none())
            .map(|(_, item)| item)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_of_three_is_about_as_likely() {
        let mut counts = std::collections::BTreeMap::new();
        for run in 0..6000 {
            let mut items = [1, 2, 3];
            Rng::for_run(7, run).shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        // 1000 each, with a standard deviation of 29.
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
