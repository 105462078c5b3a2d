//! Whether a pack meets its targets.

use dossier_schema::{BalanceTarget, Entry, Pack};
use indexmap::IndexMap;
use serde::Serialize;

use crate::measure::Measure;
use crate::measure::merge_all;
use crate::stats::{Estimate, Moments};
use crate::{Cancellable, Combo, Lab, LabOptions, simulation};
use dossier_engine::{Claim, Span, UNKNOWN_SPAN, Unit};
use dossier_engine::{
    MatchupRequest, Policy, Progress, SetupError, SimOptions, Simulation, find, simulations, target_fault,
};

/// The chance that a verdict of met or missed is wrong.
const RISK: f64 = 0.05;

/// A target, ready to be judged.
#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub(crate) id: String,
    name: String,
    expect: String,
    known_miss: Option<String>,
    pub(crate) claim: Claim,
    pub(crate) request: MatchupRequest,
    pub(crate) matchup: String,
    pub(crate) options: LabOptions,
}

impl Goal {
    fn on_the_spot(lab: &Lab<'_>, simulation: &Simulation, expect: &str) -> Result<Self, SetupError> {
        Ok(Self {
            id: simulation.id.clone(),
            name: simulation.name.clone(),
            expect: expect.to_owned(),
            known_miss: None,
            claim: Claim::new(lab.pack, expect)?,
            request: lab.request.clone(),
            matchup: simulation.id.clone(),
            options: *lab.options,
        })
    }

    fn shares_runs_with(&self, other: &Self) -> bool {
        self.request == other.request && self.matchup == other.matchup && self.options == other.options
    }

    pub(crate) fn with_options(&self, options: LabOptions) -> Self {
        Self { options, ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Met,
    Missed,
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TargetReport {
    pub id: String,
    pub name: String,
    pub matchup: String,
    pub policy: Policy,
    pub enemy_policy: Policy,
    pub expect: String,
    pub verdict: Verdict,
    /// The reason, if a miss is expected.
    pub known_miss: Option<String>,
    /// How many it took.
    pub runs: u64,
    /// `None` where no run had anything to measure.
    pub metrics: IndexMap<String, Option<Estimate>>,
    /// For a target that forbids combos, those that were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub combos: Option<Vec<Combo>>,
    #[serde(skip)]
    pub is_of_one_fight: bool,
    /// For each metric, the bounds that the target sets it.
    #[serde(skip)]
    pub bands: Vec<[Option<f64>; 2]>,
}

impl TargetReport {
    pub fn is_new_miss(&self) -> bool {
        self.verdict == Verdict::Missed && self.known_miss.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BalanceReport {
    pub seed: u64,
    pub met: usize,
    pub missed: usize,
    /// Those of the missed that are not known misses.
    pub new_misses: usize,
    pub undecided: usize,
    pub targets: Vec<TargetReport>,
}

/// The targets with these ids, or else all of them, on the lab's matchup if it names one. `expect` is a target made on the spot.
/// Those that forbid combos are left out.
pub(crate) fn goals(lab: &Lab<'_>, ids: &[String], expect: Option<&str>) -> Result<Vec<Goal>, SetupError> {
    let Lab { pack, request, .. } = *lab;
    let named = if lab.names_a_matchup() { simulations(pack, request)? } else { Vec::new() };
    let mut goals = Vec::new();
    if let Some(expect) = expect {
        if named.is_empty() {
            return Err(SetupError::request(
                "a condition to expect needs a matchup",
                "name one, or a player and an enemy",
            ));
        }
        for simulation in &named {
            goals.push(Goal::on_the_spot(lab, simulation, expect)?);
        }
    }
    let listed: Vec<&str> = match (ids, expect) {
        ([], None) => pack.ids(BalanceTarget::KIND).collect(),
        _ => ids.iter().map(|id| id.strip_prefix("targets.").unwrap_or(id)).collect(),
    };
    for id in listed {
        let target = find::<BalanceTarget>(pack, id)?;
        let within = |error: SetupError| error.within(format_args!("`targets.{id}`"));
        let (Some(matchup), Some(condition), []) = (&target.matchup, &target.expect, target.forbid.as_slice()) else {
            match target_fault(pack, target) {
                Some(fault) => return Err(within(fault)),
                None => continue,
            }
        };
        if !named.is_empty() && ids.is_empty() && named.iter().all(|simulation| simulation.id != *matchup) {
            continue;
        }
        let request = if named.is_empty() { request.on(matchup) } else { request.clone() };
        let policy = lab.options.policy.or(Some(target.policy));
        let enemy_policy = lab.options.enemy_policy.or(Some(target.enemy_policy));
        let played = simulations(pack, &request).map_err(within)?;
        let first = played.iter().find(|simulation| simulation.id == *matchup).or(played.first());
        let mut name = target.name.as_ref().map_or_else(|| dossier_schema::sentence_case(id), ToString::to_string);
        if let Some(first) = first
            && first.id != *matchup
        {
            name.push_str(&format!(" (played as {})", first.name));
        }
        goals.push(Goal {
            id: id.to_owned(),
            name,
            expect: condition.clone(),
            known_miss: target.known_miss.clone(),
            claim: Claim::new(pack, condition).map_err(within)?,
            matchup: first.map(|simulation| simulation.id.clone()).unwrap_or_default(),
            request,
            options: LabOptions { policy, enemy_policy, ..*lab.options },
        });
    }
    Ok(goals)
}

pub(crate) fn no_targets(lab: &Lab<'_>) -> SetupError {
    SetupError::request(
        format!("there are no targets{}", if lab.names_a_matchup() { " for that matchup" } else { "" }),
        "add one to `targets`, or give a matchup and a condition to expect",
    )
}

/// Goals that are judged on the same runs.
pub(crate) struct Group<'g> {
    pub goals: Vec<&'g Goal>,
    pub simulation: Simulation,
    pub options: SimOptions,
    pub metrics: Vec<String>,
}

impl<'g> Group<'g> {
    pub(crate) fn all(pack: &Pack, goals: &'g [Goal]) -> Result<Vec<Self>, SetupError> {
        let mut groups: Vec<Self> = Vec::new();
        for goal in goals {
            let position =
                groups.iter().position(|group| group.goals[0].shares_runs_with(goal)).unwrap_or(groups.len());
            if position == groups.len() {
                let simulation = simulation(pack, &goal.request, &goal.matchup)?;
                groups.push(Self {
                    goals: Vec::new(),
                    options: goal.options.for_simulation(&simulation),
                    simulation,
                    metrics: Vec::new(),
                });
            }
            let group = &mut groups[position];
            for metric in &goal.claim.metrics {
                group
                    .simulation
                    .check_metric(metric)
                    .map_err(|error| error.within(format_args!("the target `{}`", goal.id)))?;
                if !group.metrics.contains(metric) {
                    group.metrics.push(metric.clone());
                }
            }
            group.goals.push(goal);
        }
        Ok(groups)
    }

    /// What `estimate` makes of each of a goal's metrics.
    pub(crate) fn estimates(
        &self,
        goal: &Goal,
        sums: &[Moments<2>],
        estimate: impl Fn(&Moments<2>, &str) -> Option<Estimate>,
    ) -> Vec<Option<Estimate>> {
        let own = |metric: &String| estimate(&sums[self.metrics.iter().position(|known| known == metric)?], metric);
        goal.claim.metrics.iter().map(own).collect()
    }

    fn report(&self, goal: &Goal, sums: &[Moments<2>], runs: u64) -> TargetReport {
        let risk = RISK / goal.claim.metrics.len().max(1) as f64;
        let estimates = self.estimates(goal, sums, |sum, metric| sum.running_estimate(Unit::of_metric(metric), risk));
        let verdict = match goal.claim.holds(&spans(&estimates)) {
            Some(true) => Verdict::Met,
            Some(false) => Verdict::Missed,
            None => Verdict::Undecided,
        };
        TargetReport {
            id: goal.id.clone(),
            name: goal.name.clone(),
            matchup: goal.matchup.clone(),
            policy: self.options.policy,
            enemy_policy: self.options.enemy_policy,
            expect: goal.expect.clone(),
            verdict,
            known_miss: goal.known_miss.clone(),
            runs,
            combos: None,
            is_of_one_fight: self.simulation.is_single,
            metrics: goal.claim.metrics.iter().cloned().zip(estimates).collect(),
            bands: goal.claim.metrics.iter().map(|metric| goal.claim.band(metric)).collect(),
        }
    }

    /// Doubles the runs until each goal is decided. A goal keeps the first look that decides it.
    fn judge(&self, progress: &Progress) -> Option<Vec<TargetReport>> {
        let usual = LabOptions { runs: None, ..self.goals[0].options }.for_simulation(&self.simulation).runs;
        let most_multiple = if self.simulation.is_single { 64 } else { 8 };
        let most = self.goals[0].options.runs.unwrap_or(usual * most_multiple);
        let mut sums = vec![Moments::default(); self.metrics.len()];
        let mut done = 0;
        let mut reports: Vec<TargetReport> = self.goals.iter().map(|goal| self.report(goal, &sums, 0)).collect();
        while done < most && reports.iter().any(|report| report.verdict == Verdict::Undecided) {
            let next = (2 * done).max(usual.div_ceil(2)).min(most);
            let more = self.simulation.measure(&self.options, done + 1..next + 1, &self.metrics, progress)?;
            merge_all(&mut sums, &more);
            done = next;
            for (report, goal) in reports.iter_mut().zip(&self.goals) {
                if report.verdict == Verdict::Undecided {
                    *report = self.report(goal, &sums, done);
                }
            }
        }
        for report in reports.iter_mut().filter(|report| report.verdict == Verdict::Undecided) {
            // Such as the length of the wins, where no run is won. What is never there has not met its target.
            if report.metrics.values().any(Option::is_none) {
                report.verdict = Verdict::Missed;
            }
        }
        Some(reports)
    }
}

pub(crate) fn spans(estimates: &[Option<Estimate>]) -> Vec<Span> {
    estimates.iter().map(|estimate| estimate.map_or(UNKNOWN_SPAN, |estimate| estimate.interval)).collect()
}

pub(crate) fn balance(pack: &Pack, goals: &[Goal], progress: &Progress) -> Cancellable<BalanceReport> {
    let mut targets: Vec<TargetReport> = Vec::new();
    for group in Group::all(pack, goals)? {
        let Some(reports) = group.judge(progress) else { return Ok(None) };
        targets.extend(reports);
    }
    targets.sort_by_key(|report| goals.iter().position(|goal| goal.id == report.id));
    Ok(Some(BalanceReport::new(goals.first().map_or(0, |goal| goal.options.seed), targets)))
}

impl BalanceReport {
    pub(crate) fn new(seed: u64, targets: Vec<TargetReport>) -> Self {
        let count = |verdict| targets.iter().filter(|report| report.verdict == verdict).count();
        Self {
            seed,
            met: count(Verdict::Met),
            missed: count(Verdict::Missed),
            new_misses: targets.iter().filter(|report| report.is_new_miss()).count(),
            undecided: count(Verdict::Undecided),
            targets,
        }
    }
}
