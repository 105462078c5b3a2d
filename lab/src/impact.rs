//! What each card and piece of gear is worth.

use dossier_engine::{
    Candidate, MatchupRequest, Policy, Probe, STRENGTH_KEY, SetupError, Simulation, Swap, candidates, proving_grounds,
    simulations,
};
use dossier_schema::Address;
use serde::Serialize;

use crate::fights::closest;
use crate::measure::{Measure, merge_all};
use crate::stats::{Estimate, Moments};
use crate::{Cancellable, Lab, LabOptions};

/// How many fights each is measured in, when none is named.
const GROUNDS: usize = 3;

/// An expert's run takes a thousand times a casual one's, so few entries get them.
const MOST_FOR_THE_EXPERT: usize = 8;
const EXPERT_RUNS: u64 = 120;
/// A card that an expert plays in this share of fights is not unplayable.
const OFTEN: f64 = 0.25;

/// An outlier is this many times the usual distance from its peers.
const OUTLIER_DEVIATIONS: f64 = 2.0;
/// It is also at least this far from them, as a win rate.
const LEAST_OUTLIER_DISTANCE: f64 = 0.02;
const METRICS: [&str; 4] = ["win_rate", "drawn_win_rate", "drawn_rate", "played_rate"];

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
    /// For the few that stand out most, unless a policy is named.
    pub expert: Option<ExpertImpact>,
    /// Whether it is worth so much more or less to an expert that `effect` says more of its pilot than of it.
    pub is_pilot: bool,
    /// The ids of the fights that it was measured in.
    pub matchups: Vec<String>,
    #[serde(skip)]
    rank: i32,
}

/// The same under `search`, in a fight that is close for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExpertImpact {
    pub effect: Estimate,
    pub played_rate: Option<f64>,
    pub runs: u64,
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
    if lab.names_a_matchup() {
        let is_fight = simulations(lab.pack, lab.request)?.iter().all(|simulation| simulation.is_single);
        if !is_fight {
            return Err(SetupError::request("impact is measured in single fights", "pick one"));
        }
        return Ok(Some(vec![lab.request.clone()]));
    }
    let mut scouted = Vec::new();
    // Each player needs fights of its own, for the cards that only it may hold.
    for duels in proving_grounds(lab.pack).chunk_by(|a, b| a.players == b.players) {
        let with_additions = |duel: &MatchupRequest| {
            let mut request = lab.request.clone();
            request.players.clone_from(&duel.players);
            request.enemies.clone_from(&duel.enemies);
            Probe::alone(request)
        };
        scouted.extend(closest(lab, duels.iter().map(with_additions).collect(), GROUNDS));
    }
    if lab.progress.is_cancelled() {
        return Ok(None);
    }
    scouted.sort_by(|a, b| a.handicap().total_cmp(&b.handicap()).then(a.lopsidedness().total_cmp(&b.lopsidedness())));
    Ok(Some(scouted.into_iter().map(|fight| fight.probe.with).collect()))
}

/// The entries with these ids, or else every card and piece of gear.
fn wanted(lab: &Lab<'_>, only: &[String]) -> Result<Vec<Candidate>, SetupError> {
    let mut all = candidates(lab.pack);
    let is_named =
        |candidate: &Candidate, text: &String| *text == candidate.entry.id || *text == candidate.entry.to_string();
    if let Some(unknown) = only.iter().find(|text| !all.iter().any(|candidate| is_named(candidate, text))) {
        let help = dossier_schema::did_you_mean(unknown, all.iter().map(|candidate| &candidate.entry.id));
        return Err(SetupError::unknown(format!("there is no card or gear `{unknown}`"), help));
    }
    all.retain(|candidate| only.is_empty() || only.iter().any(|text| is_named(candidate, text)));
    Ok(all)
}

/// The first few fights that can hold an entry, each without it and with it.
fn pairs_for(lab: &Lab<'_>, entry: &Address, grounds: &[MatchupRequest]) -> Vec<(Simulation, Simulation)> {
    let swapped = |ground: &MatchupRequest, is_in| {
        let mut request = ground.clone();
        request.swap = Some(Swap { entry: entry.clone(), is_in });
        simulations(lab.pack, &request).ok()?.pop()
    };
    grounds.iter().filter_map(|ground| swapped(ground, false).zip(swapped(ground, true))).take(GROUNDS).collect()
}

impl Impact {
    /// `sums` are in the order of [`METRICS`]. `None` if no run was played.
    fn new(candidate: &Candidate, sums: &[Moments<4>; METRICS.len()], matchups: Vec<String>) -> Option<Self> {
        let [wins, wins_when_drawn, drawn, played] = sums;
        let drawn_rate = drawn.ratio(2);
        let played_rate = played.ratio(2);
        Some(Self {
            kind: candidate.entry.kind.clone(),
            id: candidate.entry.id.clone(),
            name: candidate.name.clone(),
            cost: candidate.cost,
            rarity: candidate.rarity.clone(),
            rank: candidate.rank,
            effect: wins.difference()?,
            expected: None,
            outlier: None,
            win_rate_when_drawn: wins_when_drawn.ratio(2),
            drawn_rate,
            played_rate,
            never_played: drawn_rate > Some(0.0) && played_rate == Some(0.0),
            expert: None,
            is_pilot: false,
            matchups,
        })
    }
}

/// Measures the entries with these ids, or else every card and piece of gear. `preview` is shown the report while the
/// expert's figures come in.
pub(crate) fn impact(lab: &Lab<'_>, only: &[String], preview: &dyn Fn(&ImpactReport)) -> Cancellable<ImpactReport> {
    let wanted = wanted(lab, only)?;
    let Some(grounds) = grounds(lab)? else { return Ok(None) };
    let metrics = METRICS.map(str::to_owned);
    let mut report = ImpactReport { seed: lab.options.seed, runs: 0, entries: Vec::new(), unmeasured: Vec::new() };
    let scouting_runs = lab.progress.runs_done();
    let measurements = (wanted.len() * grounds.len().min(GROUNDS)) as u64;
    for candidate in &wanted {
        let pairs = pairs_for(lab, &candidate.entry, &grounds);
        let mut sums = [Moments::default(); METRICS.len()];
        for (position, (without, with)) in pairs.iter().enumerate() {
            let mut options = lab.options.for_simulation(with);
            // Each fight gets its own seeds, so that the pooled runs are independent.
            options.seed = options.seed.wrapping_add(position as u64) & dossier_engine::MAX_SEED;
            report.runs = options.runs;
            lab.progress.expect(scouting_runs.saturating_add(options.runs.saturating_mul(measurements)));
            let Some(more) = without.measure_against(with, &options, &metrics, lab.progress) else { return Ok(None) };
            merge_all(&mut sums, &more);
        }
        let matchups = pairs.iter().map(|(_, with)| with.id.clone()).collect();
        match Impact::new(candidate, &sums, matchups) {
            Some(impact) => report.entries.push(impact),
            None => report.unmeasured.push(candidate.entry.to_string()),
        }
    }
    if report.entries.is_empty() {
        let message = "no player in those fights may hold any of the cards or gear";
        return Err(SetupError::request(message, "pick one of their faction"));
    }
    report.entries.sort_by(|a, b| a.kind.cmp(&b.kind).then(b.effect.value.total_cmp(&a.effect.value)));
    for of_one_kind in report.entries.chunk_by_mut(|a, b| a.kind == b.kind) {
        flag_outliers(of_one_kind);
    }
    if lab.wants_an_expert() && ask_the_expert(lab, &grounds, &mut report, preview).is_none() {
        return Ok(None);
    }
    Ok(Some(report))
}

/// The entries whose casual figures are the likeliest to mislead, by position.
fn most_doubtful(entries: &[Impact]) -> Vec<usize> {
    let stands_out = |entry: &Impact| entry.never_played || entry.outlier.is_some() || entry.effect.interval[1] < 0.0;
    let mut positions: Vec<usize> = (0..entries.len()).collect();
    positions.retain(|&position| entries.len() <= MOST_FOR_THE_EXPERT || stands_out(&entries[position]));
    let oddness =
        |entry: &Impact| f64::from(entry.never_played) + (entry.effect.value - entry.expected.unwrap_or(0.0)).abs();
    positions.sort_by(|&one, &other| oddness(&entries[other]).total_cmp(&oddness(&entries[one])));
    positions.truncate(MOST_FOR_THE_EXPERT);
    positions
}

/// `None` if it was cancelled.
fn ask_the_expert(
    lab: &Lab<'_>,
    grounds: &[MatchupRequest],
    report: &mut ImpactReport,
    preview: &dyn Fn(&ImpactReport),
) -> Option<()> {
    let runs = EXPERT_RUNS.min(report.runs);
    let options = LabOptions { policy: Some(Policy::Search), runs: Some(runs), ..*lab.options };
    let expert_lab = Lab { options: &options, ..*lab };
    lab.progress.expect(0);
    // A fight that is close for the casual player may be a sure win for the expert, whatever the card.
    let mut evened: Vec<Option<MatchupRequest>> = vec![None; grounds.len()];
    for position in most_doubtful(&report.entries) {
        preview(report);
        let entry = &mut report.entries[position];
        let address = Address::new(&entry.kind, &entry.id);
        let holds_it = |ground| !pairs_for(lab, &address, std::slice::from_ref(ground)).is_empty();
        let Some(ground) = grounds.iter().position(holds_it) else { continue };
        let fight = evened[ground].get_or_insert_with(|| evened_for(&expert_lab, &grounds[ground]));
        let Some((without, with)) = pairs_for(lab, &address, std::slice::from_ref(fight)).pop() else { continue };
        let metrics = METRICS.map(str::to_owned);
        let sums = without.measure_against(&with, &options.for_simulation(&with), &metrics, lab.progress)?;
        let Some(effect) = sums[0].difference() else { continue };
        let played_rate = sums[3].ratio(2);
        let is_apart = effect.interval[0] > entry.effect.interval[1] || effect.interval[1] < entry.effect.interval[0];
        entry.is_pilot = is_apart || (entry.never_played && played_rate > Some(OFTEN));
        entry.expert = Some(ExpertImpact { effect, played_rate, runs });
    }
    Some(()).filter(|()| !lab.progress.is_cancelled())
}

fn evened_for(lab: &Lab<'_>, ground: &MatchupRequest) -> MatchupRequest {
    let mut as_written = ground.clone();
    as_written.set(STRENGTH_KEY, Vec::new());
    closest(lab, vec![Probe::alone(as_written)], 1).pop().map_or_else(|| ground.clone(), |fight| fight.probe.with)
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    if values.is_empty() {
        return None;
    }
    values.sort_by(f64::total_cmp);
    let count = values.len();
    Some(f64::midpoint(values[(count - 1) / 2], values[count / 2]))
}

/// The median effect of an entry's peers. They have its cost and rarity, or if fewer than three do, are within one step
/// of both.
fn expected_effect(own: &Impact, entries: &[Impact]) -> Option<f64> {
    const FEWEST_PEERS: usize = 3;
    for reach in [0, 1] {
        let is_peer = |other: &&Impact| {
            other.id != own.id
                && (other.rank - own.rank).abs() <= reach
                && (other.cost.unwrap_or(0) - own.cost.unwrap_or(0)).abs() <= reach
        };
        let effects: Vec<f64> = entries.iter().filter(is_peer).map(|peer| peer.effect.value).collect();
        if effects.len() >= FEWEST_PEERS {
            return median(effects);
        }
    }
    None
}

fn flag_outliers(entries: &mut [Impact]) {
    let expectations: Vec<Option<f64>> = entries.iter().map(|entry| expected_effect(entry, entries)).collect();
    let distances = entries
        .iter()
        .zip(&expectations)
        .filter_map(|(entry, expected)| Some((entry.effect.value - (*expected)?).abs()));
    // 1.4826 times the median distance is the standard deviation of a normal spread.
    let far = (median(distances.collect()).unwrap_or(0.0) * 1.4826 * OUTLIER_DEVIATIONS).max(LEAST_OUTLIER_DISTANCE);
    for (entry, expected) in entries.iter_mut().zip(expectations) {
        let Estimate { value, interval: [low, high] } = entry.effect;
        entry.expected = expected;
        entry.outlier = match expected {
            Some(expected) if value - expected > far && low > expected => Some(Outlier::Strong),
            Some(expected) if expected - value > far && high < expected => Some(Outlier::Weak),
            _ => None,
        };
    }
}
