//! How a game is played by hand, and why an action can be refused.

use crate::Policy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayOptions {
    pub seed: u64,
    /// The game is dealt as this run of the seed is in a simulation, counted from 1.
    pub run: u64,
    pub enemy_policy: Policy,
    /// Whether the enemy's side is played by hand too.
    pub plays_enemy: bool,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { seed: 1, run: 1, enemy_policy: Policy::default(), plays_enemy: false }
    }
}

/// Why a request is refused. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    #[error("the game is over")]
    Over,
    #[error("`{id}` is not a legal action now; {help}")]
    Illegal { id: String, help: String },
}
