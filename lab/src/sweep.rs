//! A metric across a range of one or two numbers.

use serde::Serialize;

use crate::knob::{Knob, turned};
use crate::measure::Measure;
use crate::stats::Estimate;
use crate::{Cancellable, Lab, simulation, telling_fights};
use dossier_engine::{MatchupRequest, SetupError, Simulation, Unit, simulations};

const MOST_MATCHUPS: usize = 4;
const MOST_POINTS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    pub seed: u64,
    pub metric: String,
    pub vary: Vec<Knob>,
    pub matchups: Vec<SweptMatchup>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SweptMatchup {
    pub id: String,
    pub name: String,
    pub runs: u64,
    /// The last number changes fastest.
    pub points: Vec<SweepPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SweepPoint {
    pub values: Vec<i64>,
    pub estimate: Option<Estimate>,
}

/// Every way to pick one value of each list, the last changing fastest.
pub(crate) fn combinations<'v>(lists: impl Iterator<Item = &'v [i64]>) -> Vec<Vec<i64>> {
    let mut combinations: Vec<Vec<i64>> = vec![Vec::new()];
    for list in lists {
        let mut longer = Vec::new();
        for start in &combinations {
            for &value in list {
                longer.push([start.as_slice(), &[value]].concat());
            }
        }
        combinations = longer;
    }
    combinations
}

impl Knob {
    /// Whether turning it could change a simulation.
    pub(crate) fn bears_on(&self, simulation: &Simulation) -> bool {
        let is_its_matchup = self.entry.kind == "matchups" && self.entry.id == simulation.id;
        is_its_matchup || simulation.entries.contains(&self.entry.to_string())
    }
}

/// With no matchup named, the fights in which the numbers matter most: of the saved ones, and of the close ones that the
/// first number's entry is brought into.
fn most_sensitive(lab: &Lab<'_>, knobs: &[Knob], metric: &[String]) -> Cancellable<Vec<(MatchupRequest, Simulation)>> {
    let compiled = |request: MatchupRequest| {
        simulations(lab.pack, &request).map(|all| all.into_iter().map(move |simulation| (request.clone(), simulation)))
    };
    if lab.names_a_matchup() {
        return Ok(Some(compiled(lab.request.clone())?.collect()));
    }
    let involved = |requests: Vec<MatchupRequest>| {
        let all = requests.into_iter().filter_map(|request| compiled(request).ok()).flatten();
        all.filter(|(_, simulation)| knobs.iter().all(|knob| knob.bears_on(simulation))).collect::<Vec<_>>()
    };
    let mut found = involved(lab.requests());
    for fight in
        involved(telling_fights(lab, &knobs[0].entry, MOST_MATCHUPS).into_iter().map(|probe| probe.with).collect())
    {
        if found.iter().all(|(request, _)| *request != fight.0) {
            found.push(fight);
        }
    }
    if found.is_empty() {
        return Err(SetupError::no_matchup(format!("no fight has `{}` in it", knobs[0].entry)));
    }
    let corners: Vec<Vec<i64>> =
        knobs.iter().map(|knob| vec![knob.values[0], knob.values[knob.values.len() - 1]]).collect();
    let corners = combinations(corners.iter().map(Vec::as_slice))
        .iter()
        .map(|values| turned(lab.pack, knobs, values))
        .collect::<Result<Vec<_>, _>>()?;
    let mut ranked = Vec::new();
    for (request, base) in found {
        let options = lab.options.for_simulation(&base);
        let mut figures = Vec::new();
        for pack in &corners {
            let changed = simulation(pack, &request, &base.id)?;
            let Some(sums) = changed.measure(&options, 1..options.runs.min(100) + 1, metric, lab.progress) else {
                return Ok(None);
            };
            figures.extend(sums[0].ratio(0));
        }
        let highest = figures.iter().copied().fold(f64::MIN, f64::max);
        let lowest = figures.iter().copied().fold(f64::MAX, f64::min);
        ranked.push((highest - lowest, request, base));
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let moving = ranked.iter().filter(|(spread, ..)| *spread > 0.0).count();
    let most = if knobs.len() == 1 { MOST_MATCHUPS } else { 1 };
    Ok(Some(ranked.into_iter().take(moving.clamp(1, most)).map(|(_, request, base)| (request, base)).collect()))
}

/// Every point is played on the same seeds.
pub(crate) fn sweep(lab: &Lab<'_>, knobs: &[Knob], metric: &str) -> Cancellable<Sweep> {
    Knob::check_distinct(knobs)?;
    if !(1..=2).contains(&knobs.len()) || knobs.iter().map(|knob| knob.values.len()).product::<usize>() > MOST_POINTS {
        return Err(SetupError::request(
            "this sweep is too large",
            format!("vary one or two numbers, over at most {MOST_POINTS} points"),
        ));
    }
    let grid = combinations(knobs.iter().map(|knob| knob.values.as_slice()));
    let metrics = [metric.to_owned()];
    let Some(chosen) = most_sensitive(lab, knobs, &metrics)? else { return Ok(None) };
    let runs: u64 = chosen.iter().map(|(_, base)| lab.options.for_simulation(base).runs).sum();
    lab.progress.expect(lab.progress.runs_done().saturating_add(runs.saturating_mul(grid.len() as u64)));
    let mut matchups = Vec::new();
    for (request, base) in chosen {
        base.check_metric(metric)?;
        let options = lab.options.for_simulation(&base);
        let mut points = Vec::new();
        for values in &grid {
            let changed = simulation(&turned(lab.pack, knobs, values)?, &request, &base.id)?;
            let Some(sums) = changed.measure(&options, 1..options.runs + 1, &metrics, lab.progress) else {
                return Ok(None);
            };
            points.push(SweepPoint { values: values.clone(), estimate: sums[0].estimate(Unit::of_metric(metric)) });
        }
        matchups.push(SweptMatchup { id: base.id, name: base.name, runs: options.runs, points });
    }
    Ok(Some(Sweep { seed: lab.options.seed, metric: metric.to_owned(), vary: knobs.to_vec(), matchups }))
}
