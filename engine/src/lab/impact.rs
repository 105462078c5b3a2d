//! What each card and piece of gear is worth.

use dossier_schema::Address;
use serde::Serialize;

use super::measure::merge_all;
use super::stats::{Estimate, Moments};
use super::{Cancellable, Lab};
use crate::games::rules;
use crate::{MatchupRequest, SetupError, Simulation, simulations};

/// How many fights each is measured in, when none is named.
const GROUNDS: usize = 3;
const SCOUTING_RUNS: u64 = 100;
/// An outlier is this many times the usual distance from its peers, and at least 2 points.
const FAR: (f64, f64) = (2.0, 0.02);
const METRICS: [&str; 4] = ["win_rate", "drawn_win_rate", "drawn_rate", "played_rate"];

/// Something to measure.
pub(crate) struct Candidate {
    pub entry: Address,
    pub name: String,
    pub cost: Option<i32>,
    /// Its rank and its name.
    pub rarity: (i32, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outlier {
    Strong,
    Weak,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Impact {
    pub kind: String,
    pub id: String,
    pub name: String,
    pub cost: Option<i32>,
    pub rarity: String,
    /// The win rate with it, less the win rate without.
    pub effect: Estimate,
    /// The median effect of its peers, if it has enough.
    pub expected: Option<f64>,
    pub outlier: Option<Outlier>,
    /// The next four are for cards.
    pub win_rate_when_drawn: Option<f64>,
    pub drawn_rate: Option<f64>,
    pub played_rate: Option<f64>,
    /// Whether it was drawn, and yet never played.
    pub never_played: bool,
    /// The ids of the fights that it was measured in.
    pub matchups: Vec<String>,
    #[serde(skip)]
    rank: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ImpactReport {
    pub seed: u64,
    /// For each fight, with and without.
    pub runs: u64,
    /// By kind, and then with the greatest effect first.
    pub entries: Vec<Impact>,
    /// What none of the fights could hold.
    pub unmeasured: Vec<String>,
}

/// The fights to measure in, the closest first: a sure win or loss hides what a card does.
fn grounds(lab: &Lab<'_>) -> Cancellable<Vec<MatchupRequest>> {
    if lab.request.names_a_matchup() {
        let is_fight = simulations(lab.pack, lab.request)?.iter().all(|simulation| simulation.is_single);
        return if is_fight {
            Ok(Some(vec![lab.request.clone()]))
        } else {
            Err(SetupError("impact is measured in single fights; pick one".into()))
        };
    }
    let mut scouted = Vec::new();
    for ground in rules(lab.pack.manifest.ruleset).proving_grounds(lab.pack) {
        let request = MatchupRequest { players: ground.players, enemies: ground.enemies, ..lab.request.clone() };
        let Some(simulation) = simulations(lab.pack, &request).ok().and_then(|mut all| all.pop()) else { continue };
        // Other seeds than those of the measurement, so that the choice does not bias it.
        let options = lab.options.for_simulation(&simulation);
        let scouts = crate::MAX_SEED - SCOUTING_RUNS..crate::MAX_SEED;
        let Some(sums) =
            simulation.measure(&options, scouts, &["win_rate".into(), "timeout_rate".into()], lab.progress)
        else {
            return Ok(None);
        };
        // A fight that times out is slow, and close to nothing.
        let [wins, timeouts] = [0, 1].map(|metric| sums[metric].ratio(0).unwrap_or(0.0));
        scouted.push(((wins - 0.5).abs() + timeouts, request));
    }
    scouted.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(Some(scouted.into_iter().map(|(_, request)| request).collect()))
}

/// Measures the entries with these ids, or else every card and piece of gear.
pub fn impact(lab: &Lab<'_>, only: &[String]) -> Cancellable<ImpactReport> {
    let mut wanted = rules(lab.pack.manifest.ruleset).candidates(lab.pack);
    let is_named =
        |candidate: &Candidate, text: &String| *text == candidate.entry.id || *text == candidate.entry.to_string();
    if let Some(unknown) = only.iter().find(|text| !wanted.iter().any(|candidate| is_named(candidate, text))) {
        let remedy = dossier_schema::did_you_mean(unknown, wanted.iter().map(|candidate| &candidate.entry.id));
        return Err(SetupError(format!("there is no card or gear `{unknown}`; {remedy}")));
    }
    wanted.retain(|candidate| only.is_empty() || only.iter().any(|text| is_named(candidate, text)));
    let Some(grounds) = grounds(lab)? else { return Ok(None) };
    let metrics = METRICS.map(str::to_owned);
    let mut report = ImpactReport { seed: lab.options.seed, runs: 0, entries: Vec::new(), unmeasured: Vec::new() };
    let scouting = lab.progress.runs_done();
    for candidate in &wanted {
        let swapped = |ground: &MatchupRequest, is_in| {
            simulations(lab.pack, &MatchupRequest { swap: Some((candidate.entry.clone(), is_in)), ..ground.clone() })
                .ok()?
                .pop()
        };
        let pairs: Vec<(Simulation, Simulation)> = grounds
            .iter()
            .filter_map(|ground| swapped(ground, false).zip(swapped(ground, true)))
            .take(GROUNDS)
            .collect();
        let mut sums = [Moments::default(); METRICS.len()];
        for (position, (without, with)) in pairs.iter().enumerate() {
            let mut options = lab.options.for_simulation(with);
            // Each fight gets its own seeds, so that the pooled runs are independent.
            report.runs = options.runs;
            options.seed = options.seed.wrapping_add(position as u64) & crate::MAX_SEED;
            lab.progress.expect(
                scouting
                    .saturating_add(options.runs.saturating_mul((wanted.len() * grounds.len().min(GROUNDS)) as u64)),
            );
            let Some(more) = without.measure_against(with, &options, &metrics, lab.progress) else { return Ok(None) };
            merge_all(&mut sums, &more);
        }
        let [win_rate_when_drawn, drawn_rate, played_rate] = [1, 2, 3].map(|metric| sums[metric].ratio(2));
        let Address { kind, id } = candidate.entry.clone();
        let Some(effect) = sums[0].difference() else {
            report.unmeasured.push(candidate.entry.to_string());
            continue;
        };
        report.entries.push(Impact {
            kind,
            id,
            name: candidate.name.clone(),
            cost: candidate.cost,
            rarity: candidate.rarity.1.clone(),
            rank: candidate.rarity.0,
            effect,
            expected: None,
            outlier: None,
            win_rate_when_drawn,
            drawn_rate,
            played_rate,
            never_played: drawn_rate > Some(0.0) && played_rate == Some(0.0),
            matchups: pairs.iter().map(|(_, with)| with.id.clone()).collect(),
        });
    }
    if report.entries.is_empty() {
        return Err(SetupError(
            "no player in those fights may hold any of the cards or gear; pick one of their faction".into(),
        ));
    }
    report.entries.sort_by(|a, b| a.kind.cmp(&b.kind).then(b.effect.value.total_cmp(&a.effect.value)));
    report.entries.chunk_by_mut(|a, b| a.kind == b.kind).for_each(flag_outliers);
    Ok(Some(report))
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    Some(f64::midpoint(*values.get(values.len().checked_sub(1)? / 2)?, values[values.len() / 2]))
}

/// An entry's peers have its cost and rarity, or if fewer than three do, are within one step of both.
fn flag_outliers(entries: &mut [Impact]) {
    const FEWEST_PEERS: usize = 3;
    let expected = |own: &Impact| {
        let peers = |reach: i32| {
            let is_peer = |other: &&Impact| {
                other.id != own.id
                    && (other.rank - own.rank).abs() <= reach
                    && (other.cost.unwrap_or(0) - own.cost.unwrap_or(0)).abs() <= reach
            };
            Some(entries.iter().filter(is_peer).map(|peer| peer.effect.value).collect::<Vec<_>>())
                .filter(|peers| peers.len() >= FEWEST_PEERS)
        };
        median(peers(0).or_else(|| peers(1))?)
    };
    let expectations: Vec<Option<f64>> = entries.iter().map(expected).collect();
    let distances = entries
        .iter()
        .zip(&expectations)
        .filter_map(|(entry, expected)| Some((entry.effect.value - (*expected)?).abs()));
    // 1.4826 times the median distance is the standard deviation of a normal spread.
    let far = (median(distances.collect()).unwrap_or(0.0) * 1.4826 * FAR.0).max(FAR.1);
    for (entry, expected) in entries.iter_mut().zip(expectations) {
        let Estimate { value, interval: [low, high] } = entry.effect;
        let mark = expected.unwrap_or(f64::NAN);
        entry.expected = expected;
        entry.outlier = (value - mark > far && low > mark)
            .then_some(Outlier::Strong)
            .or((mark - value > far && high < mark).then_some(Outlier::Weak));
    }
}
