//! All chance: seeded, dictated by a scenario, or played back from a recording.
//!
//! The generator is xoshiro256++, seeded through SplitMix64, so a seed gives the same results on every platform.

use std::collections::VecDeque;

use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub struct Rng {
    generator: Xoshiro256PlusPlus,
    /// Simulations have none, and so pay nothing for what follows.
    tape: Option<Box<Tape>>,
}

/// A scenario dictates each of these in a list of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dice {
    Any,
    /// An enemy's roll for its next move.
    Move,
}

/// Results as a scenario writes them, counted from 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct Results {
    pub rolls: VecDeque<u32>,
    pub move_rolls: VecDeque<u32>,
    /// For each shuffle of two or more, where each item of the new order was before.
    pub shuffles: VecDeque<Vec<u32>>,
}

/// A dictated result that chance could not have given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("the roll {roll} does not fit: this one takes 1 to {sides}")]
    Roll { roll: u32, sides: usize },
    #[error("a shuffle does not fit: this one takes each of 1 to {0} once")]
    Shuffle(usize),
}

/// What stands in for chance, and what chance has done.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tape {
    /// Used up ahead of chance.
    pub dictated: Results,
    pub misfit: Option<Misfit>,
    /// Whether a chance with no dictated roll fails, in place of being rolled.
    pub fails_unrolled: bool,
    /// What would dictate everything so far.
    pub seen: Results,
    /// A recording's draws, used up ahead of chance. Each is how many results there could be, and which there was.
    pub given: VecDeque<[u32; 2]>,
    /// Every draw so far.
    pub made: Vec<[u32; 2]>,
}

impl Results {
    fn of(&mut self, dice: Dice) -> &mut VecDeque<u32> {
        match dice {
            Dice::Any => &mut self.rolls,
            Dice::Move => &mut self.move_rolls,
        }
    }
}

impl Rng {
    fn seeded(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), tape: None }
    }

    /// The rules' chance. The seed is mixed before the run is added, so that neighboring seeds share no runs.
    pub fn for_run(seed: u64, run: u64) -> Self {
        Self::seeded(SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(run))
    }

    /// A stream for one side's policy, so that nothing it draws can shift the rules' chance or the other side's.
    pub(crate) fn for_policy(seed: u64, run: u64, side: usize) -> Self {
        // Seeds have 53 bits, so no run's own stream has these set.
        Self::for_run(seed | (side as u64 + 1) << 62, run)
    }

    /// A generator of its own, so that what uses it cannot shift this one's later rolls.
    pub(crate) fn fork(&mut self) -> Self {
        Self::seeded(self.generator.next_u64())
    }

    /// Goes on as `source` would by chance alone.
    pub(crate) fn copy_generator(&mut self, source: &Self) {
        self.generator.clone_from(&source.generator);
        self.tape = None;
    }

    /// Lends the generator without its tape, and keeps what `borrower` draws from it.
    pub(crate) fn lend<T>(&mut self, borrower: impl FnOnce(&mut Self) -> T) -> T {
        let tape = self.tape.take();
        let result = borrower(self);
        self.tape = tape;
        result
    }

    /// The tape, which is put in if there is none yet.
    pub(crate) fn tape(&mut self) -> &mut Tape {
        self.tape.get_or_insert_default()
    }

    /// The generator's state as text, which JSON readers cannot round.
    pub(crate) fn to_hex(&self) -> String {
        let state = serde_json::to_value(&self.generator).unwrap_or_default();
        let words = state["s"].as_array().into_iter().flatten().filter_map(serde_json::Value::as_u64);
        words.map(|word| format!("{word:016x}")).collect::<Vec<_>>().join("-")
    }

    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        let mut bytes = Vec::new();
        for word in text.split('-') {
            bytes.extend(u64::from_str_radix(word, 16).ok()?.to_le_bytes());
        }
        Some(Self { generator: Xoshiro256PlusPlus::from_seed(bytes.try_into().ok()?), tape: None })
    }

    /// An even pick from `0..count`, which no scenario can dictate. A count of 1 or less draws nothing.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        if count <= 1 {
            0
        } else if self.tape.is_none() {
            self.draw(count as u32)
        } else {
            self.draw_with_tape(count as u32)
        }
    }

    /// Lemire's method.
    #[inline]
    fn draw(&mut self, count: u32) -> usize {
        loop {
            let product = u64::from(self.generator.next_u32()) * u64::from(count);
            let is_unbiased = product as u32 >= count || product as u32 >= count.wrapping_neg() % count;
            if is_unbiased {
                return (product >> 32) as usize;
            }
        }
    }

    #[cold]
    fn draw_with_tape(&mut self, count: u32) -> usize {
        let result = match self.tape().given.pop_front() {
            Some([_, given]) if given < count => given as usize,
            _ => self.draw(count),
        };
        self.tape().made.push([count, result as u32]);
        result
    }

    /// An even pick from `0..sides`, unless a scenario dictates it.
    #[inline]
    pub(crate) fn roll(&mut self, dice: Dice, sides: usize) -> usize {
        if sides > 1 && self.tape.is_some() { self.roll_with_tape(dice, sides) } else { self.below(sides) }
    }

    #[cold]
    fn roll_with_tape(&mut self, dice: Dice, sides: usize) -> usize {
        let result = match self.tape().dictated.of(dice).pop_front() {
            Some(roll) if (1..=sides).contains(&(roll as usize)) => roll as usize - 1,
            Some(roll) => {
                self.tape().misfit.get_or_insert(Misfit::Roll { roll, sides });
                self.below(sides)
            }
            None => self.below(sides),
        };
        self.tape().seen.of(dice).push_back(result as u32 + 1);
        result
    }

    /// From 1 to `sides`.
    pub(crate) fn die(&mut self, sides: u8) -> i32 {
        self.roll(Dice::Any, sides.into()) as i32 + 1
    }

    /// Whether something happens. What is sure either way rolls nothing.
    pub(crate) fn chance(&mut self, percent: i32) -> bool {
        if !(1..100).contains(&percent) {
            return percent > 0;
        }
        if let Some(tape) = self.tape.as_mut().filter(|tape| tape.fails_unrolled) {
            return tape.dictated.rolls.pop_front().is_some_and(|roll| roll <= percent.unsigned_abs());
        }
        self.die(100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One item, by its weight's share. A weight below 1 is never drawn, and one above a million counts as that.
    pub(crate) fn weighted<T>(&mut self, mut items: Vec<(i32, T)>) -> Option<T> {
        let weights = items.iter().map(|(weight, _)| (*weight).clamp(0, 1_000_000) as usize);
        let total = weights.clone().fold(0, usize::saturating_add).min(u32::MAX as usize);
        let position = position_among(weights, self.below(total))?;
        Some(items.swap_remove(position).1)
    }

    #[inline]
    pub(crate) fn shuffle<T: Copy>(&mut self, items: &mut [T]) {
        if items.len() > 1 && self.tape.is_some() {
            self.shuffle_with_tape(items);
        } else {
            self.shuffle_freely(items);
        }
    }

    #[inline]
    fn shuffle_freely<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    #[cold]
    fn shuffle_with_tape<T: Copy>(&mut self, items: &mut [T]) {
        let mut order: Vec<u32> = (1..=items.len() as u32).collect();
        match self.tape().dictated.shuffles.pop_front() {
            Some(dictated) if dictated.len() == order.len() && order.iter().all(|place| dictated.contains(place)) => {
                order = dictated;
            }
            Some(_) => {
                self.tape().misfit.get_or_insert(Misfit::Shuffle(items.len()));
            }
            None => self.shuffle_freely(&mut order),
        }
        let shuffled: Vec<T> = order.iter().map(|&place| items[place as usize - 1]).collect();
        items.copy_from_slice(&shuffled);
        self.tape().seen.shuffles.push_back(order);
    }
}

/// The position of the weight that `roll` falls in, when the weights are laid end to end from 0.
#[inline]
pub(crate) fn position_among(weights: impl Iterator<Item = usize>, mut roll: usize) -> Option<usize> {
    for (position, weight) in weights.enumerate() {
        if roll < weight {
            return Some(position);
        }
        roll -= weight;
    }
    None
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

    #[test]
    fn what_one_tape_has_seen_dictates_the_same_under_another_seed() {
        let play = |rng: &mut Rng| {
            let mut items = [1, 2, 3, 4, 5, 6];
            rng.shuffle(&mut items);
            (items, rng.die(20), rng.roll(Dice::Move, 1000))
        };
        let mut first = Rng::for_run(1, 1);
        first.tape();
        let results = play(&mut first);
        assert_eq!(results, play(&mut Rng::for_run(1, 1)), "a tape changes nothing");

        let mut second = Rng::for_run(2, 2);
        second.tape().dictated = first.tape().seen.clone();
        assert_eq!(play(&mut second), results);
    }

    #[test]
    fn a_generator_goes_on_from_its_text() {
        let mut rng = Rng::for_run(3, 4);
        let mut copy = Rng::from_hex(&rng.to_hex()).unwrap();
        assert_eq!(copy.below(1 << 30), rng.below(1 << 30));
        assert!(Rng::from_hex("12-34").is_none());
    }
}
