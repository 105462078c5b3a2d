//! Compiling, reporting and testing a game whose set-up is one plain record, and whose actions are a verb, a piece and
//! some places. Such a game implements [`Rulebook`], and [`State`] for its runs.

mod action;
mod finder;
mod flow;
mod game;
mod request;
mod scenario;

use std::marker::PhantomData;

use dossier_schema::expr::Expr;
use dossier_schema::tabletop::{Matchup, Scenario, Setup};
use dossier_schema::{Address, AnyEntry, Pack, not_in_a_game};
use serde_json::Value;

pub(crate) use action::{Action, Places};
pub(crate) use finder::{Finder, Slot};
pub(crate) use flow::Flow;
pub(crate) use game::{expectations, outcome_names, snapshot};

use crate::harness::Quantity;
use crate::interface::State;
use crate::request::addresses;
use crate::rules::Rules;
use crate::scenarios::Verdict;
use crate::session::Transcript;
use crate::{Axis, Candidate, Grid, MatchupRequest, Probe, SetupError, SetupSlot, Simulation};

type Verb<R> = <<R as Rulebook>::Setup as Setup>::Verb;

/// One matchup, holding all of the pack that it needs.
pub(crate) trait Rulebook: Sized + Send + Sync + 'static {
    type Setup: Setup;
    type State<'r>: State<Action = Action<Verb<Self>>>;

    /// The words of [`Setup::OUTCOMES`].
    const OUTCOMES: &'static [&'static str];
    /// What a run is called.
    const NOUN: &'static str;
    const ROUND_NOUN: &'static str;
    /// The metrics that say most.
    const HEADLINES: &'static [&'static str];
    /// The player's side, the other side, and then what can be added.
    const SLOTS: &'static [SetupSlot];
    /// For each of those and each of its kinds, where it goes in the set-up.
    const FIELDS: &'static [&'static [Slot]];
    /// Each is a kind of the other side.
    const AXES: &'static [Axis];
    /// The schema definitions whose list items `coverage` removes.
    const RULE_PARTS: &'static [&'static str];

    fn compile(finder: &mut Finder<'_>, setup: &Self::Setup) -> Result<Self, SetupError>;
    fn title(&self) -> String;
    fn start(&self, flow: Flow) -> Self::State<'_>;

    /// A name of the game's glossary.
    fn value(state: &Self::State<'_>, name: &str) -> Option<i32>;
    /// Returns whether that name can be set.
    fn set(state: &mut Self::State<'_>, name: &str, value: i32) -> bool;
    fn measure(state: &Self::State<'_>, metric: &str) -> Option<Quantity>;

    /// What a game could hand to a narrator of its own.
    fn narration<'s>(_state: &'s Self::State<'_>) -> &'s [Value] {
        &[]
    }

    /// The entries whose worth can be measured.
    fn candidates(pack: &Pack) -> Vec<Candidate>;
}

/// Whether a condition holds. No condition always does.
pub(crate) fn holds(
    condition: Option<&impl std::ops::Deref<Target = Expr>>,
    lookup: &dyn Fn(&str) -> Option<i32>,
) -> bool {
    condition.is_none_or(|condition| condition.bounded(lookup) != 0)
}

/// A share in percent, rounded up.
pub(crate) fn percent_of(amount: i32, percent: impl Into<i64>) -> i32 {
    (i64::from(amount) * percent.into() + 99).div_euclid(100).clamp(-1_000_000, 1_000_000) as i32
}

/// A total for one run, as a metric has it.
pub(crate) fn total(amount: i32) -> Option<Quantity> {
    Some((amount.max(0).unsigned_abs(), 1))
}

/// The rules of the game that `R` is a matchup of.
pub(crate) struct Tabletop<R>(PhantomData<R>);

impl<R> Tabletop<R> {
    pub(crate) const RULES: Self = Self(PhantomData);
}

impl<R: Rulebook> Rules for Tabletop<R> {
    fn setup_slots(&self) -> &'static [SetupSlot] {
        R::SLOTS
    }

    fn simulations(&self, pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
        let matchups = request::matchups::<R>(pack, request)?;
        matchups.iter().map(|matchup| request::simulation::<R>(pack, matchup, request)).collect()
    }

    fn matchup_ids<'p>(&self, pack: &'p Pack) -> Vec<&'p str> {
        pack.all::<Matchup<R::Setup>>().map(|matchup| &*matchup.id).collect()
    }

    fn setup_fault(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<SetupError> {
        not_in_a_game();
        let setup = match entry.downcast::<Matchup<R::Setup>>() {
            Some(matchup) => &matchup.setup,
            None => &entry.downcast::<Scenario<R::Setup>>()?.setup,
        };
        let mut finder = Finder::new(pack, None);
        let error = R::compile(&mut finder, setup).err();
        if finder.has_missed { None } else { error }
    }

    fn run_scenario(&self, pack: &Pack, id: &str, is_logged: bool) -> Verdict {
        not_in_a_game();
        scenario::run::<R>(pack, id, is_logged)
    }

    fn scenario_of(&self, pack: &Pack, request: &MatchupRequest, transcript: Transcript) -> Option<Value> {
        not_in_a_game();
        scenario::of_transcript::<R>(pack, request, transcript)
    }

    fn matchup_of(&self, pack: &Pack, request: &MatchupRequest) -> Result<Value, SetupError> {
        not_in_a_game();
        let matchups = request::matchups::<R>(pack, request)?;
        let matchup = matchups.first().ok_or_else(|| SetupError::no_matchup("no sides are named"))?;
        Ok(crate::scenarios::without_blanks(serde_json::json!({ "setup": matchup.setup })))
    }

    fn sides_of(&self, pack: &Pack, request: &MatchupRequest) -> Option<MatchupRequest> {
        not_in_a_game();
        request::sides::<R>(pack, request)
    }

    fn rule_parts(&self) -> &'static [&'static str] {
        R::RULE_PARTS
    }

    fn probes(&self, pack: &Pack, entry: &Address) -> Vec<Probe> {
        not_in_a_game();
        request::probes::<R>(pack, entry)
    }

    fn candidates(&self, pack: &Pack) -> Vec<Candidate> {
        not_in_a_game();
        R::candidates(pack)
    }

    fn proving_grounds(&self, pack: &Pack) -> Vec<MatchupRequest> {
        not_in_a_game();
        request::pairings::<R>(pack)
    }

    fn matrix_axes(&self) -> &'static [Axis] {
        R::AXES
    }

    fn matrix_grid(&self, pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Result<Grid, SetupError> {
        not_in_a_game();
        let or_all =
            |named: &[String], kind| if named.is_empty() { addresses(pack, kind).collect() } else { named.to_vec() };
        let rows = or_all(&request.players, R::SLOTS[0].kinds[0]);
        let columns = or_all(&request.enemies, axis.kind);
        Ok(Grid { rows, columns, base: request.clone(), added_to: None })
    }
}

#[cfg(test)]
mod tests;
