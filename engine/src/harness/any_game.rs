//! What can be done with a game of any type: simulating, replaying and measuring it.

use super::recording::{self, Recording};
use super::report::Tally;
use super::{Details, Game, MatchupReport, Pilot, Progress, Replay, Run, SimOptions, in_parallel};
use crate::rng::Rng;
use crate::{Policy, Seat};

/// What one run adds to a metric: an amount, and how many it is out of. The metric is the ratio of their totals.
pub(crate) type Quantity = (u32, u32);

/// Plays single runs, and measures each.
pub(crate) trait Sampler {
    /// The outcome's name, and a quantity for each metric.
    fn sample(&mut self, number: u64) -> (&'static str, &[Quantity]);
}

/// One run, with the table after each action.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Film {
    pub outcome: &'static str,
    pub log: Vec<String>,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    pub round: usize,
    pub seats: Vec<Seat>,
    /// How many lines of the log have been written.
    pub lines: usize,
}

pub(crate) trait AnyGame: Send + Sync {
    /// `None` if it was cancelled.
    fn simulate(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport>;
    fn replay(&self, options: &SimOptions, number: u64) -> Replay;
    fn film(&self, options: &SimOptions, number: u64) -> Film;
    fn recording(&self, policy: Policy, rng: Rng) -> Option<Recording>;
    fn verify(&self, recording: &Recording) -> Result<(), String>;
    fn has_metric(&self, name: &str) -> bool;
    /// A metric that the game does not have is out of 0.
    fn sampler(&self, options: &SimOptions, metrics: &[String]) -> Box<dyn Sampler + '_>;
    /// How many runs a thread takes at a time.
    fn batch(&self, options: &SimOptions) -> u64;
}

enum Metric<Own> {
    Outcome(&'static str),
    Wins,
    Rounds,
    WinRounds,
    CardsPlayed,
    Own(Own),
}

fn metric<G: Game>(game: &G, name: &str) -> Option<Metric<G::Metric>> {
    let outcome = || G::OUTCOMES.iter().find(|outcome| name.strip_suffix("_rate") == Some(outcome));
    match name {
        "win_rate" => Some(Metric::Wins),
        "rounds" => Some(Metric::Rounds),
        "win_rounds" => Some(Metric::WinRounds),
        "cards_played" => Some(Metric::CardsPlayed),
        _ => outcome().map(|outcome| Metric::Outcome(outcome)).or_else(|| game.metric(name).map(Metric::Own)),
    }
}

struct Measurer<'g, G: Game> {
    game: &'g G,
    run: G::Run<'g>,
    pilot: Pilot<G::Run<'g>>,
    seed: u64,
    metrics: Vec<Option<Metric<G::Metric>>>,
    quantities: Vec<Quantity>,
}

impl<G: Game> Sampler for Measurer<'_, G> {
    fn sample(&mut self, number: u64) -> (&'static str, &[Quantity]) {
        let outcome = self.pilot.play(&mut self.run, Rng::for_run(self.seed, number));
        let rounds = self.run.rounds() as u32;
        let has_won = u32::from(outcome < G::WINS);
        self.quantities.clear();
        self.quantities.extend(self.metrics.iter().map(|metric| match metric {
            Some(Metric::Outcome(wanted)) => ((G::OUTCOMES[outcome] == *wanted).into(), 1),
            Some(Metric::Wins) => (has_won, 1),
            Some(Metric::Rounds) => (rounds, 1),
            Some(Metric::WinRounds) => (rounds * has_won, has_won),
            Some(Metric::CardsPlayed) => (self.run.cards_played().try_into().unwrap_or(u32::MAX), 1),
            Some(Metric::Own(own)) => self.game.measure(&self.run, own),
            None => (0, 0),
        }));
        (G::OUTCOMES[outcome], &self.quantities)
    }
}

fn policies(options: &SimOptions) -> [Policy; 2] {
    [options.policy, options.enemy_policy]
}

impl<G: Game + Send> AnyGame for G {
    fn simulate(&self, options: &SimOptions, progress: &Progress) -> Option<MatchupReport> {
        let start = || {
            let mut run = self.blank_run(policies(options), false);
            let mut pilot = Pilot::new(policies(options));
            let play = move |number, (tally, totals): &mut (Tally, G::Totals)| {
                let outcome = pilot.play(&mut run, Rng::for_run(options.seed, number));
                tally.add(number, outcome, run.rounds(), run.cards_played());
                self.record(&run, totals);
            };
            ((Tally::new(G::OUTCOMES.len(), G::WINS), self.blank_totals()), play)
        };
        let merge = |(tally, totals): &mut (Tally, G::Totals), more: (Tally, G::Totals)| {
            tally.merge(&more.0);
            self.merge(totals, &more.1);
        };
        let (tally, totals) =
            in_parallel(1..options.runs + 1, (self.batch(options), options.threads, progress), start, merge)?;
        Some(tally.report(options, G::OUTCOMES, self.details(&totals)))
    }

    fn replay(&self, options: &SimOptions, number: u64) -> Replay {
        let mut run = self.blank_run(policies(options), true);
        let outcome = Pilot::new(policies(options)).play(&mut run, Rng::for_run(options.seed, number));
        let mut totals = self.blank_totals();
        self.record(&run, &mut totals);
        let Details { json: details, highlights, .. } = self.details(&totals);
        Replay {
            id: String::new(),
            run: number,
            seed: options.seed,
            outcome: G::OUTCOMES[outcome],
            rounds: run.rounds(),
            cards_played: run.cards_played(),
            details,
            highlights,
            log: run.take_log(),
        }
    }

    fn film(&self, options: &SimOptions, number: u64) -> Film {
        const MOST_FRAMES: usize = 3000;
        let mut run = self.blank_run(policies(options), true);
        let mut pilot = Pilot::new(policies(options));
        let mut film = Film::default();
        run.set_up(Rng::for_run(options.seed, number));
        loop {
            if film.frames.len() < MOST_FRAMES || run.outcome().is_some() {
                film.log.extend(run.take_log());
                film.frames.push(Frame { round: run.rounds(), seats: run.seats(), lines: film.log.len() });
            }
            if let Some(outcome) = run.outcome() {
                return Film { outcome: G::OUTCOMES[outcome], ..film };
            }
            let action = pilot.next_action(&mut run);
            run.apply(action);
        }
    }

    fn recording(&self, policy: Policy, rng: Rng) -> Option<Recording> {
        recording::record(self, policy, rng)
    }

    fn verify(&self, recording: &Recording) -> Result<(), String> {
        recording::verify(self, recording)
    }

    fn has_metric(&self, name: &str) -> bool {
        metric(self, name).is_some()
    }

    fn sampler(&self, options: &SimOptions, metrics: &[String]) -> Box<dyn Sampler + '_> {
        let run = self.blank_run(policies(options), false);
        let pilot = Pilot::new(policies(options));
        let metrics = metrics.iter().map(|name| metric(self, name)).collect();
        Box::new(Measurer { game: self, run, pilot, seed: options.seed, metrics, quantities: Vec::new() })
    }

    fn batch(&self, options: &SimOptions) -> u64 {
        if policies(options).contains(&Policy::Search) { 1 } else { G::BATCH }
    }
}
