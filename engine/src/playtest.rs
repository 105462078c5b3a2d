//! Playing a matchup by hand. A play is its seed and its decisions, so undo is dropping the last one.

use dossier_schema::Address;
use serde_json::Value;

use crate::MatchupRequest;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Playtest {
    pub request: MatchupRequest,
    pub seed: u64,
    /// Whether the enemy's side is played by hand too.
    pub plays_enemy: bool,
    pub decisions: Vec<Decision>,
}

/// One thing that the user decided. Each comes from a [`Way`].
#[derive(Clone, Debug, PartialEq)]
pub struct Decision(pub(crate) Decided);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decided {
    /// A step of the game's scenarios.
    Step(Value),
    /// The answer to a question.
    Answer(String),
}

/// What the user sees after the decisions so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Table {
    pub round: usize,
    pub outcome: Option<&'static str>,
    pub seats: Vec<Seat>,
    /// Asked in the middle of an action. The offers are then its answers.
    pub question: Option<String>,
    pub offers: Vec<Offer>,
    /// What the `scripted` policy would decide.
    pub advice: Option<Decision>,
    pub log: Vec<String>,
    /// How many of the decisions still fit. An edit to the pack can rule out the later ones.
    pub taken: usize,
    /// The play so far as a scenario that expects what happened, without an id.
    pub scenario: Value,
}

/// One unit at the table.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Seat {
    pub name: String,
    pub is_player: bool,
    pub is_active: bool,
    /// Where it stands, such as `Back row`.
    pub position: String,
    /// In a game of rows, its slot from 0, and how many a row has.
    pub slot: Option<(usize, usize)>,
    pub hp: i32,
    pub max_hp: i32,
    /// What those two are called, if not HP.
    pub hp_name: Option<&'static str>,
    /// Its other numbers.
    pub figures: Vec<(&'static str, i32)>,
    /// Each status with its stacks, and whether it is harmful.
    pub statuses: Vec<(String, i32, bool)>,
    /// Each move that it has announced, with the log that it would leave if made now.
    pub intents: Vec<(String, Vec<String>)>,
}

/// Something that the unit whose turn it is has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Offer {
    /// Such as `Hand` or `Abilities`.
    pub group: &'static str,
    pub name: String,
    /// What it costs now.
    pub cost: Option<i32>,
    pub printed_cost: Option<i32>,
    /// The entry that describes it, and its upgrade tier.
    pub source: Option<(Address, usize)>,
    /// Why it cannot be used now. There are then no ways.
    pub refusal: Option<String>,
    pub ways: Vec<Way>,
}

/// One way to take an offer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Way {
    /// The target, as a position in [`Table::seats`].
    pub seat: Option<usize>,
    pub decision: Decision,
    /// The log that it would leave.
    pub forecast: Vec<String>,
}
