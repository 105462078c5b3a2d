//! All that a game of listed actions needs beside its rules: simulation, scenarios, hand play and the lab.
//!
//! A game gives a [`Design`], which is one matchup compiled, and a [`State`], which is one run of it.

#[macro_use]
mod flow;

mod action;
mod hand_play;
mod request;
mod scenario;
mod session;

use std::marker::PhantomData;

use dossier_schema::expr::Expr;
use dossier_schema::tabletop::{Matchup, Scenario, Setup};
use dossier_schema::{Address, AnyEntry, Entry, Pack};

pub(crate) use action::{Action, Caption, Places};
pub(crate) use flow::Flow;
pub(crate) use request::Finder;
pub(crate) use session::outcome_names;

use crate::games::Rules;
use crate::harness::Quantity;
use crate::lab::{Axis, Candidate, Grid};
use crate::scenarios::Verdict;
use crate::{MatchupRequest, Offer, Playtest, Probe, Seat, SetupError, SetupSlot, Simulation, Table};

type Verb<D> = <<D as Design>::Setup as Setup>::Verb;

/// One matchup, holding all of the pack that it needs.
pub(crate) trait Design: Sized + Send + Sync + 'static {
    type Setup: Setup;
    type State<'d>: State<Verb = Verb<Self>>;

    /// The words of [`Setup::OUTCOMES`].
    const OUTCOMES: &'static [&'static str];
    /// What a run and a round are called.
    const NOUNS: [&'static str; 2];
    /// The metrics that say most.
    const HEADLINES: &'static [&'static str];
    /// The player's side, the other side, and then what can be added.
    const SLOTS: &'static [SetupSlot];
    /// For each of those and each of its kinds, the key in the set-up. That of a list ends in `[]`.
    const KEYS: &'static [&'static [&'static str]];
    /// Each is a kind of the other side.
    const AXES: &'static [Axis];
    /// How many deals `search` tries, and how many rounds it looks ahead.
    const FORESIGHT: (usize, usize);
    /// The schema definitions whose list items `coverage` removes.
    const RULE_PARTS: &'static [&'static str];

    fn compile(finder: &mut Finder<'_>, setup: &Self::Setup) -> Result<Self, SetupError>;
    fn title(&self) -> String;
    /// The id of what an action is done with.
    fn piece(&self, index: usize) -> &str;
    /// The names that a saved hand play pins.
    fn pinned(&self) -> Vec<String>;
    fn start(&self, flow: Flow) -> Self::State<'_>;
    /// What `impact` measures.
    fn candidates(pack: &Pack) -> Vec<Candidate>;
}

/// One run, waiting for a decision or over.
pub(crate) trait State: Clone {
    type Verb: Copy + PartialEq;

    fn flow(&self) -> &Flow;
    fn flow_mut(&mut self) -> &mut Flow;
    /// 0 for the player's side.
    fn side_to_act(&self) -> usize;
    /// Each legal action once. Never empty before the end.
    fn legal(&self, into: &mut Vec<Action<Self::Verb>>);
    fn scripted(&mut self) -> Action<Self::Verb>;
    fn apply(&mut self, action: Action<Self::Verb>);
    /// Deals afresh all that the side to act cannot see.
    fn redeal(&mut self);
    /// How well the player's side is doing, within 100,000 of 0.
    fn advantage(&self) -> i32;
    /// A name of the game's glossary.
    fn value(&self, name: &str) -> Option<i32>;
    /// Returns whether that name can be set.
    fn set(&mut self, name: &str, value: i32) -> bool;
    fn measure(&self, metric: &str) -> Option<Quantity>;
    fn seats(&self) -> Vec<Seat>;
    fn caption(&self, action: Action<Self::Verb>) -> Caption;

    /// What the side to act holds and cannot use now.
    fn idle_offers(&self) -> Vec<Offer> {
        Vec::new()
    }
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

/// The rules of the game that `D` is a matchup of.
pub(crate) struct Tabletop<D>(PhantomData<D>);

impl<D> Tabletop<D> {
    pub(crate) const RULES: Self = Self(PhantomData);
}

impl<D: Design> Rules for Tabletop<D> {
    fn simulations(&self, pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
        request::matchups::<D>(pack, request)?
            .iter()
            .map(|matchup| request::simulation::<D>(pack, matchup, request))
            .collect()
    }

    fn matchup_ids<'p>(&self, pack: &'p Pack) -> Vec<&'p str> {
        pack.all::<Matchup<D::Setup>>().map(|matchup| &*matchup.id).collect()
    }

    fn probes(&self, pack: &Pack, entry: &Address) -> Vec<Probe> {
        request::probes::<D>(pack, entry)
    }

    fn table(&self, pack: &Pack, playtest: &Playtest) -> Result<Table, SetupError> {
        hand_play::table::<D>(pack, playtest)
    }

    fn run_scenario(&self, pack: &Pack, id: &str, logged: bool) -> Verdict {
        scenario::run::<D>(pack, id, logged)
    }

    fn rule_parts(&self) -> &'static [&'static str] {
        D::RULE_PARTS
    }

    fn candidates(&self, pack: &Pack) -> Vec<Candidate> {
        D::candidates(pack)
    }

    fn proving_grounds(&self, pack: &Pack) -> Vec<MatchupRequest> {
        request::pairings::<D>(pack)
    }

    fn setup_slots(&self) -> &'static [SetupSlot] {
        D::SLOTS
    }

    fn setup_fault(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<SetupError> {
        let saved = entry.downcast::<Matchup<D::Setup>>().map(|matchup| &matchup.setup);
        let setup = saved.or_else(|| entry.downcast::<Scenario<D::Setup>>().map(|scenario| &scenario.setup))?;
        let mut finder = Finder::new(pack, None);
        D::compile(&mut finder, setup).err().filter(|_| !finder.has_missed)
    }

    fn matrix_axes(&self) -> &'static [Axis] {
        D::AXES
    }

    fn matrix_grid(&self, pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Result<Grid, SetupError> {
        if request.matchup.is_some() {
            return Err(SetupError("a matrix makes its own matchups; narrow it with --player and --enemy".into()));
        }
        let or_all = |named: &[String], kind| {
            if named.is_empty() { request::addresses(pack, kind).collect() } else { named.to_vec() }
        };
        Ok(Grid {
            rows: or_all(&request.players, D::SLOTS[0].kinds[0]),
            columns: or_all(&request.enemies, axis.kind),
            base: request.clone(),
            place: |request, column| request.enemies = vec![column],
        })
    }
}

impl Candidate {
    pub(crate) fn of<T: Entry>(id: &str, name: &str, cost: Option<i32>, rarity: (i32, String)) -> Self {
        Self { entry: Address::new(T::KIND, id), name: name.to_owned(), cost, rarity }
    }
}

#[cfg(test)]
pub(crate) mod tests;
