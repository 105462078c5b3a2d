//! Finding a small change that meets some targets.

use std::collections::BTreeMap;

use dossier_schema::{Address, Path};
use serde::Serialize;
use serde_json::Value;

use crate::balance::{Goal, Group, TargetReport, Verdict, balance, spans};
use crate::knob::{Knob, turned};
use crate::measure::Measure;
use crate::stats::Estimate;
use crate::sweep::combinations;
use crate::{Cancellable, Lab, LabOptions};
use dossier_engine::{MAX_SEED, Rng, SetupError, Unit};

/// How many settings a search plays, unless it is told otherwise.
pub const USUAL_TRIES: usize = 400;
/// How many settings that look right are tried on fresh seeds before the search gives up.
const MOST_CONFIRMATIONS: u64 = 8;
/// How many values of one number a step of the descent tries.
const LINE_POINTS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    pub path: String,
    pub old: i64,
    pub new: i64,
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    pub entry: Address,
    #[serde(skip)]
    pub field: Path,
    /// What the field is set to. It is an expression if the number is inside one.
    #[serde(skip)]
    pub written: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    pub seed: u64,
    /// Whether every target was met on fresh seeds. If not, the changes are the nearest that were found.
    pub met: bool,
    pub changes: Vec<Change>,
    /// How many settings were played.
    pub tried: usize,
    pub before: Vec<TargetReport>,
    /// On seeds that the search did not use.
    pub after: Vec<TargetReport>,
    pub confirmation_seed: u64,
    /// The rest is for a tuning that chose the numbers itself. The first of these is `changes`.
    pub repairs: Vec<Repair>,
    /// Every number that could be moved, the most helpful first.
    pub ranking: Vec<Influence>,
    /// The ids of the other targets that are met, and that no repair breaks.
    pub kept_targets: Vec<String>,
}

impl Tuning {
    pub(crate) fn unchanged(seed: u64, before: Vec<TargetReport>) -> Self {
        Self {
            seed,
            met: before.iter().all(|report| report.verdict == Verdict::Met),
            changes: Vec::new(),
            tried: 0,
            after: before.clone(),
            before,
            confirmation_seed: seed,
            repairs: Vec::new(),
            ranking: Vec::new(),
            kept_targets: Vec::new(),
        }
    }
}

/// How far a search may go.
pub(crate) struct TuneLimits<'l> {
    /// If not, only the goals that one of the knobs could move are kept.
    pub are_goals_named: bool,
    pub most_tries: usize,
    /// Whether the pack would still be valid.
    pub allows: &'l (dyn Fn(&[Change]) -> bool + Sync),
}

pub(crate) fn changes(knobs: &[Knob], values: &[i64]) -> Vec<Change> {
    let moved = knobs.iter().zip(values).filter(|(knob, new)| knob.current != **new);
    moved
        .map(|(knob, &new)| Change {
            path: knob.path.clone(),
            label: knob.label.clone(),
            old: knob.current,
            new,
            entry: knob.entry.clone(),
            field: knob.field.clone(),
            written: knob.written(knobs, values),
        })
        .collect()
}

/// Lower is better, field by field.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Score {
    /// How far the estimates are from the targets.
    gap: f64,
    size: f64,
    /// How far their intervals are, which tells a safe setting from one on the edge.
    doubt: f64,
}

struct Search<'s> {
    lab: &'s Lab<'s>,
    knobs: &'s [Knob],
    goals: &'s [Goal],
    most_tries: usize,
    allows: &'s dyn Fn(&[Change]) -> bool,
    scores: BTreeMap<Vec<i64>, Score>,
}

/// Why the search stops early.
enum Halt {
    Cancelled,
    Spent,
    Fault(SetupError),
}

impl Search<'_> {
    fn size(&self, values: &[i64]) -> f64 {
        self.knobs.iter().zip(values).map(|(knob, &value)| knob.size_of_change(value)).sum()
    }

    fn score(&mut self, values: &[i64]) -> Result<Score, Halt> {
        if let Some(&known) = self.scores.get(values) {
            return Ok(known);
        }
        if self.scores.len() >= self.most_tries {
            return Err(Halt::Spent);
        }
        let mut score = Score { gap: 0.0, size: self.size(values), doubt: 0.0 };
        if !(self.allows)(&changes(self.knobs, values)) {
            score.gap = f64::INFINITY;
            self.scores.insert(values.to_vec(), score);
            return Ok(score);
        }
        let pack = turned(self.lab.pack, self.knobs, values).map_err(Halt::Fault)?;
        for group in Group::all(&pack, self.goals).map_err(Halt::Fault)? {
            let sums = group
                .simulation
                .measure(&group.options, 1..group.options.runs + 1, &group.metrics, self.lab.progress)
                .ok_or(Halt::Cancelled)?;
            for goal in &group.goals {
                let estimates = group.estimates(goal, &sums, |sum, metric| sum.estimate(Unit::of_metric(metric)));
                let points: Vec<_> =
                    estimates.iter().map(|known| known.map(|known| Estimate::exact(known.value))).collect();
                score.gap += goal.claim.gap(&spans(&points));
                score.doubt += goal.claim.gap(&spans(&estimates));
            }
        }
        self.scores.insert(values.to_vec(), score);
        Ok(score)
    }

    fn choices(&self) -> Vec<Vec<i64>> {
        let with_current = |knob: &Knob| {
            let mut values = [knob.values.as_slice(), &[knob.current]].concat();
            values.sort_unstable();
            values.dedup();
            values
        };
        self.knobs.iter().map(with_current).collect()
    }

    /// Tries every setting, the smallest change first, if there are few enough. Otherwise descends from the present
    /// numbers, and then from others at random.
    fn explore(&mut self, is_rejected: &dyn Fn(&[i64]) -> bool) -> Result<(), Halt> {
        let choices = self.choices();
        if choices.iter().map(Vec::len).fold(1, usize::saturating_mul) <= self.most_tries {
            let mut all = combinations(choices.iter().map(Vec::as_slice));
            all.sort_by(|a, b| self.size(a).total_cmp(&self.size(b)));
            for values in all.iter().filter(|values| !is_rejected(values)) {
                if self.score(values)?.gap == 0.0 {
                    break;
                }
            }
            return Ok(());
        }
        let mut start = self.knobs.iter().map(|knob| knob.current).collect::<Vec<_>>();
        let mut rng = Rng::for_run(self.lab.options.seed, 0);
        for _ in 0..self.most_tries {
            if self.descend(start, &choices, is_rejected)?.gap == 0.0 {
                break;
            }
            // Half of the numbers stay as they are in the best setting so far.
            start = self.best(&|_| false).unwrap_or_default();
            for (value, choices) in start.iter_mut().zip(&choices) {
                if let Some(picked) = rng.pick(choices)
                    && rng.below(2) == 0
                {
                    *value = picked;
                }
            }
        }
        Ok(())
    }

    /// Moves one number at a time to its best value, until none helps. With the targets met, that shrinks the change.
    fn descend(
        &mut self,
        mut here: Vec<i64>,
        choices: &[Vec<i64>],
        is_rejected: &dyn Fn(&[i64]) -> bool,
    ) -> Result<Score, Halt> {
        let rank = |score: Score, values: &[i64]| Score {
            gap: score.gap + if is_rejected(values) { score.doubt.max(1e-9) } else { 0.0 },
            ..score
        };
        let mut best = rank(self.score(&here)?, &here);
        loop {
            let before = best;
            let from = here.clone();
            for (position, line) in choices.iter().enumerate() {
                let at = line.iter().position(|value| *value == from[position]).unwrap_or(0);
                let near = line[at.saturating_sub(2)..line.len().min(at + 3)].iter();
                let spaced = line.iter().step_by(line.len().div_ceil(LINE_POINTS)).chain(line.last());
                let current = self.knobs[position].current;
                for &value in spaced.chain(near).chain([&current]) {
                    let mut there = from.clone();
                    there[position] = value;
                    let score = rank(self.score(&there)?, &there);
                    if score < best {
                        best = score;
                        here = there;
                    }
                }
            }
            if best == before {
                return Ok(best);
            }
        }
    }

    fn best(&self, is_rejected: &dyn Fn(&[i64]) -> bool) -> Option<Vec<i64>> {
        let open = self.scores.iter().filter(|(values, _)| !is_rejected(values));
        open.min_by(|a, b| a.1.partial_cmp(b.1).unwrap_or(std::cmp::Ordering::Equal)).map(|(values, _)| values.clone())
    }
}

/// A setting, judged on seeds that the search did not use.
struct Confirmation {
    values: Vec<i64>,
    reports: Vec<TargetReport>,
    seed: u64,
}

impl Confirmation {
    fn unmet(&self) -> usize {
        self.reports.iter().filter(|report| report.verdict != Verdict::Met).count()
    }
}

/// The verdicts on one setting. A goal's `runs` is for each try of the search; a verdict takes as many as it needs.
pub(crate) fn judge(
    lab: &Lab<'_>,
    knobs: &[Knob],
    goals: &[Goal],
    values: &[i64],
    seed: u64,
) -> Cancellable<Vec<TargetReport>> {
    let afresh: Vec<Goal> =
        goals.iter().map(|goal| goal.with_options(LabOptions { seed, runs: None, ..goal.options })).collect();
    let pack = turned(lab.pack, knobs, values)?;
    let report = balance(&pack, &afresh, lab.progress)?;
    Ok(report.map(|report| report.targets))
}

pub(crate) fn tune(lab: &Lab<'_>, knobs: &[Knob], goals: &[Goal], limits: &TuneLimits<'_>) -> Cancellable<Tuning> {
    Knob::check_distinct(knobs)?;
    let groups = Group::all(lab.pack, goals)?;
    let movable = groups
        .iter()
        .filter(|group| limits.are_goals_named || knobs.iter().any(|knob| knob.bears_on(&group.simulation)));
    let goals: Vec<Goal> = movable.flat_map(|group| group.goals.iter().map(|&goal| goal.clone())).collect();
    if goals.is_empty() || knobs.is_empty() {
        return Err(SetupError::request("no target's fight has those numbers in it", "name the targets to meet"));
    }
    let present: Vec<i64> = knobs.iter().map(|knob| knob.current).collect();
    let Some(before) = judge(lab, knobs, &goals, &present, lab.options.seed)? else { return Ok(None) };
    let mut search = Search {
        lab,
        knobs,
        goals: &goals,
        most_tries: limits.most_tries.max(1),
        allows: limits.allows,
        scores: BTreeMap::new(),
    };
    let mut judged: Vec<Confirmation> = Vec::new();
    for attempt in 1..=MOST_CONFIRMATIONS {
        let is_rejected = |values: &[i64]| judged.iter().any(|known| known.values == values);
        match search.explore(&is_rejected) {
            Err(Halt::Cancelled) => return Ok(None),
            Err(Halt::Fault(error)) => return Err(error),
            Ok(()) | Err(Halt::Spent) => {}
        }
        let Some(values) = search.best(&is_rejected) else { break };
        // One that only comes near is judged just so that the report can say how near.
        if !judged.is_empty() && search.scores[&values].gap != 0.0 {
            break;
        }
        let seed = lab.options.seed.wrapping_add(attempt) & MAX_SEED;
        let Some(reports) = judge(lab, knobs, &goals, &values, seed)? else { return Ok(None) };
        let confirmation = Confirmation { values, reports, seed };
        let is_met = confirmation.unmet() == 0;
        judged.push(confirmation);
        if is_met {
            break;
        }
    }
    let unchanged = Confirmation { values: present, reports: before.clone(), seed: lab.options.seed };
    let best = judged.into_iter().min_by_key(Confirmation::unmet).unwrap_or(unchanged);
    Ok(Some(Tuning {
        met: best.unmet() == 0,
        changes: changes(knobs, &best.values),
        tried: search.scores.len(),
        after: best.reports,
        confirmation_seed: best.seed,
        ..Tuning::unchanged(lab.options.seed, before)
    }))
}

/// One number, and what it does for the targets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Influence {
    pub path: String,
    pub value: i64,
    /// Of a small and a large step each way, the value that comes nearest to them.
    pub tried: i64,
    /// The share of the distance to them that this covers. It is below 0 if every step leads away.
    pub gain: f64,
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    pub entry: Address,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// Whether the targets were met on fresh seeds.
    pub met: bool,
    pub changes: Vec<Change>,
    pub after: Vec<TargetReport>,
}
