//! What can be done with a game of any type: simulating, replaying and measuring it.

use dossier_schema::not_in_a_game;

use super::recording::{self, Recording};
use super::report::{Quantity, Tally};
use super::{Details, MatchupReport, Progress, Replay, SimOptions, Workload, in_parallel};
use crate::events::Log;
use crate::interface::{Audience, Game, PLAYER, State, Turn};
use crate::policy::Players;
use crate::rng::Rng;
use crate::session::{AnyPlay, Play};
use crate::{Hunt, LogLine, PlayOptions, Policy, Quarry, Seat};

/// Plays single runs, and measures each.
pub trait Sampler {
    /// The outcome's name, and a quantity for each metric.
    fn sample(&mut self, number: u64) -> (&'static str, &[Quantity]);
}

/// One run, with the table after each action.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Playback {
    pub outcome: &'static str,
    pub log: Vec<LogLine>,
    pub steps: Vec<PlaybackStep>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlaybackStep {
    pub round: usize,
    pub seats: Vec<Seat>,
    /// How many lines of the log have been written.
    pub lines: usize,
}

/// [`Game`], whatever its type. Each method serves the one of [`crate::Simulation`] that has its name.
pub(crate) trait AnyGame: Send + Sync {
    fn simulate(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport>;
    fn replay(&self, options: &SimOptions, number: u64) -> Replay;
    fn playback(&self, options: &SimOptions, number: u64) -> Playback;
    fn record(&self, policy: Policy, number: u64) -> Option<Recording>;
    fn verify(&self, recording: &Recording) -> Result<(), String>;
    fn hunt(&self, hunt: &Hunt<'_>) -> Quarry;
    fn has_metric(&self, name: &str) -> bool;
    fn sampler(&self, options: &SimOptions, metrics: &[String]) -> Box<dyn Sampler + '_>;
    fn workload<'p>(&self, options: &SimOptions, progress: &'p Progress) -> Workload<'p>;
    fn play(&self, options: PlayOptions, audience: Audience) -> Box<dyn AnyPlay + '_>;
    #[cfg(test)]
    fn check_random_play(&self, seed: u64) -> crate::random_play::Seen;
}

/// Plays one run after another for one thread, in the same memory.
struct Runner<'g, G: Game> {
    game: &'g G,
    options: SimOptions,
    state: G::State<'g>,
}

impl<'g, G: Game> Runner<'g, G> {
    fn new(game: &'g G, options: &SimOptions) -> Self {
        Self { game, options: *options, state: game.start(Rng::for_run(0, 0), Audience::Nobody) }
    }

    /// Returns the outcome, and leaves the state at the run's end.
    fn play(&mut self, number: u64) -> usize {
        let seed = self.options.seed;
        self.game.restart(&mut self.state, Rng::for_run(seed, number));
        Players::for_run(self.options.policies(), seed, number).play_out(&mut self.state)
    }
}

/// Plays one run with its log, and shows `watch` the state and the log's length at each decision and at the end.
fn watched<'g, G: Game>(
    game: &'g G,
    options: &SimOptions,
    number: u64,
    mut watch: impl FnMut(&G::State<'g>, usize),
) -> (G::State<'g>, &'static str, Log) {
    let mut state = game.start(Rng::for_run(options.seed, number), Audience::Reader);
    let mut players = Players::for_run(options.policies(), options.seed, number);
    let mut log = Log::default();
    loop {
        log.add(&state.events().take());
        watch(&state, log.0.len());
        match state.turn() {
            Turn::Side(side) => state.apply(players.decide(&state, side)),
            Turn::Over(outcome) => return (state, G::OUTCOMES[outcome], log),
        }
    }
}

enum Metric<Own> {
    Outcome(usize),
    Wins,
    Rounds,
    WinRounds,
    CardsPlayed,
    Own(Own),
}

fn metric<G: Game>(game: &G, name: &str) -> Option<Metric<G::Metric>> {
    let outcome = G::OUTCOMES.iter().position(|outcome| name.strip_suffix("_rate") == Some(outcome));
    match (name, outcome) {
        ("win_rate", _) => Some(Metric::Wins),
        ("rounds", _) => Some(Metric::Rounds),
        ("win_rounds", _) => Some(Metric::WinRounds),
        ("cards_played", _) => Some(Metric::CardsPlayed),
        (_, Some(outcome)) => Some(Metric::Outcome(outcome)),
        (_, None) => game.metric(name).map(Metric::Own),
    }
}

struct Measurer<'g, G: Game> {
    runner: Runner<'g, G>,
    metrics: Vec<Option<Metric<G::Metric>>>,
    quantities: Vec<Quantity>,
}

impl<G: Game> Sampler for Measurer<'_, G> {
    fn sample(&mut self, number: u64) -> (&'static str, &[Quantity]) {
        let outcome = self.runner.play(number);
        let Runner { game, state, .. } = &self.runner;
        let rounds = state.rounds() as u32;
        let has_won = outcome < G::WINS;
        self.quantities.clear();
        self.quantities.extend(self.metrics.iter().map(|metric| match metric {
            Some(Metric::Outcome(wanted)) => ((outcome == *wanted).into(), 1),
            Some(Metric::Wins) => (has_won.into(), 1),
            Some(Metric::Rounds) => (rounds, 1),
            Some(Metric::WinRounds) if has_won => (rounds, 1),
            Some(Metric::CardsPlayed) => (state.cards_played().try_into().unwrap_or(u32::MAX), 1),
            Some(Metric::Own(own)) => game.measure(state, own),
            Some(Metric::WinRounds) | None => (0, 0),
        }));
        (G::OUTCOMES[outcome], &self.quantities)
    }
}

struct Sums<G: Game> {
    tally: Tally,
    totals: G::Totals,
}

impl<G: Game> AnyGame for G {
    fn simulate(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport> {
        not_in_a_game();
        let start = || {
            let mut runner = Runner::new(self, options);
            let play = move |number, sums: &mut Sums<G>| {
                let outcome = runner.play(number);
                sums.tally.add(number, outcome, runner.state.rounds(), runner.state.cards_played());
                Game::record(self, &runner.state, &mut sums.totals);
            };
            (Sums { tally: Tally::new(G::OUTCOMES.len(), G::WINS), totals: self.blank_totals() }, play)
        };
        let merge = |sums: &mut Sums<G>, more: Sums<G>| {
            sums.tally.merge(&more.tally);
            self.merge(&mut sums.totals, &more.totals);
        };
        let sums = in_parallel(1..options.runs + 1, self.workload(options, progress), start, merge)?;
        Some(sums.tally.report(options, G::OUTCOMES, self.details(&sums.totals)))
    }

    fn replay(&self, options: &SimOptions, number: u64) -> Replay {
        not_in_a_game();
        let (state, outcome, log) = watched(self, options, number, |_, _| {});
        let mut totals = self.blank_totals();
        Game::record(self, &state, &mut totals);
        let Details { json: details, highlights, .. } = self.details(&totals);
        Replay {
            id: String::new(),
            run: number,
            seed: options.seed,
            outcome,
            rounds: state.rounds(),
            cards_played: state.cards_played(),
            details,
            highlights,
            log: log.0,
        }
    }

    fn playback(&self, options: &SimOptions, number: u64) -> Playback {
        not_in_a_game();
        const MOST_STEPS: usize = 3000;
        let mut steps = Vec::new();
        let (_, outcome, log) = watched(self, options, number, |state, lines| {
            if steps.len() < MOST_STEPS || matches!(state.turn(), Turn::Over(_)) {
                steps.push(PlaybackStep { round: state.rounds(), seats: state.view(PLAYER).seats, lines });
            }
        });
        Playback { outcome, log: log.0, steps }
    }

    fn record(&self, policy: Policy, number: u64) -> Option<Recording> {
        not_in_a_game();
        recording::record(self, policy, number)
    }

    fn verify(&self, recording: &Recording) -> Result<(), String> {
        not_in_a_game();
        recording::verify(self, recording)
    }

    fn hunt(&self, hunt: &Hunt<'_>) -> Quarry {
        not_in_a_game();
        crate::hunt::hunt(self, hunt)
    }

    fn has_metric(&self, name: &str) -> bool {
        not_in_a_game();
        metric(self, name).is_some()
    }

    fn sampler(&self, options: &SimOptions, metrics: &[String]) -> Box<dyn Sampler + '_> {
        not_in_a_game();
        let metrics = metrics.iter().map(|name| metric(self, name)).collect();
        Box::new(Measurer { runner: Runner::new(self, options), metrics, quantities: Vec::new() })
    }

    fn workload<'p>(&self, options: &SimOptions, progress: &'p Progress) -> Workload<'p> {
        let batch = if options.policies().contains(&Policy::Search) { 1 } else { G::BATCH };
        Workload { batch, threads: options.threads, progress }
    }

    fn play(&self, options: PlayOptions, audience: Audience) -> Box<dyn AnyPlay + '_> {
        Box::new(Play::new(self, options, audience))
    }

    #[cfg(test)]
    fn check_random_play(&self, seed: u64) -> crate::random_play::Seen {
        crate::random_play::check_states(self, seed)
    }
}
