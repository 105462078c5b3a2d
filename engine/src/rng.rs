//! Portable randomness: xoshiro256++, seeded for each run through SplitMix64.

use std::collections::VecDeque;

use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus, Option<Box<Tape>>);

/// Draws, each as how many results it could have had and which it had.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tape {
    /// What to give in place of chance, in order.
    pub given: VecDeque<[u32; 2]>,
    pub made: Vec<[u32; 2]>,
}

impl Rng {
    /// The seed is mixed before the run is added, so that neighboring seeds share no runs.
    pub(crate) fn for_run(seed: u64, run: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(run)), None)
    }

    /// An even pick from `0..count`, by Lemire's method. A count of 1 or less draws nothing.
    #[inline]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        if count <= 1 {
            return 0;
        }
        if self.1.is_some() { self.taped(count as u32) } else { self.roll(count as u32) }
    }

    #[cold]
    fn taped(&mut self, count: u32) -> usize {
        let given = self.1.as_mut().and_then(|tape| tape.given.pop_front()).filter(|[_, result]| *result < count);
        let result = given.map_or_else(|| self.roll(count), |[_, result]| result as usize);
        for tape in self.1.iter_mut() {
            tape.made.push([count, result as u32]);
        }
        result
    }

    /// Puts a tape in, or none, and hands back the one that was in.
    pub(crate) fn swap_tape(&mut self, tape: Option<Tape>) -> Tape {
        std::mem::replace(&mut self.1, tape.map(Box::new)).map(|tape| *tape).unwrap_or_default()
    }

    #[inline]
    fn roll(&mut self, count: u32) -> usize {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(count);
            if product as u32 >= count || product as u32 >= count.wrapping_neg() % count {
                return (product >> 32) as usize;
            }
        }
    }

    /// A generator of its own, so that what uses it cannot shift this one's later rolls.
    pub(crate) fn fork(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0.next_u64()), None)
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
