//! What every run has: its chance, its log and its ending.

use std::collections::VecDeque;

use serde_json::Value;

use crate::rng::Rng;

/// Adds a line to a state's log. Nothing is formatted unless there is one.
macro_rules! say {
    ($state:expr, $($line:tt)*) => {
        if $state.flow.is_logged {
            let line = format!($($line)*);
            $state.flow.log.push(line);
        }
    };
}

#[derive(Clone, Debug)]
pub(crate) struct Flow {
    pub rng: Rng,
    /// What a scenario says that the next dice show.
    pub rolls: VecDeque<u8>,
    /// One of those that its die does not have, with the die's sides.
    pub misroll: Option<(u8, u8)>,
    pub is_logged: bool,
    pub log: Vec<String>,
    /// What a narrator is told. Kept only with the log.
    pub narration: Vec<Value>,
    pub outcome: Option<usize>,
    pub rounds: usize,
    pub plays: u64,
}

impl Flow {
    pub(super) fn new(rng: Rng, is_logged: bool) -> Self {
        Self {
            rng,
            is_logged,
            rolls: VecDeque::new(),
            misroll: None,
            log: Vec::new(),
            narration: Vec::new(),
            outcome: None,
            rounds: 0,
            plays: 0,
        }
    }

    /// From 1 to `sides`.
    pub(crate) fn die(&mut self, sides: u8) -> i32 {
        match self.rolls.pop_front() {
            Some(given) if (1..=sides).contains(&given) => given.into(),
            other => {
                self.misroll = self.misroll.or(other.map(|given| (given, sides)));
                self.rng.below(sides.into()) as i32 + 1
            }
        }
    }

    /// What is sure either way rolls nothing.
    pub(crate) fn chance(&mut self, percent: i32) -> bool {
        percent >= 100 || percent > 0 && self.die(100) <= percent
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome.is_some()
    }
}
