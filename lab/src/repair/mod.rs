//! Tuning with no numbers named: which of them matter to a target, and a few small ways to meet it.

mod gauge;
mod guards;
mod search;

use dossier_engine::{SetupError, is_tunable};
use dossier_schema::Address;
use serde::Serialize;

use crate::balance::{Goal, Group};
use crate::knob::turned;
use crate::locks::Locks;
use crate::measure::each_in_parallel;
use crate::tune::{TuneLimits, changes, judge};
use crate::{Cancellable, Change, Knob, Lab, TargetReport, Tuning, USUAL_TRIES, Verdict};
use gauge::Gauge;
use guards::Guards;
use search::{Draft, Lever, Searcher};

/// So many of the numbers that matter most are searched among,
const LEVERS: usize = 12;
/// and a repair is begun from each of so many.
const STARTS: usize = 6;
const MOST_OFFERED: usize = 3;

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

/// Every number that the goals' fights reach, but for those that are locked.
fn reachable(lab: &Lab<'_>, groups: &[Group<'_>], locks: &Locks) -> Vec<Knob> {
    let mut entries: Vec<&String> = groups.iter().flat_map(|group| &group.simulation.entries).collect();
    entries.sort_unstable();
    entries.dedup();
    let entries = entries.into_iter().filter_map(|text| Address::split(text).ok());
    let mut knobs: Vec<Knob> = entries.flat_map(|(entry, _)| Knob::all_in(lab.pack, &entry)).collect();
    knobs.retain(|knob| !locks.hold(knob) && is_tunable(lab.pack.manifest.ruleset, &knob.entry, &knob.field));
    crate::knob::labelled(lab, knobs)
}

/// The goals that this can work on. A campaign draws on every number of the pack, and takes too long to try each.
fn of_single_fights(lab: &Lab<'_>, goals: &[Goal], are_named: bool) -> Result<Vec<Goal>, SetupError> {
    let mut kept = Vec::new();
    for group in Group::all(lab.pack, goals)? {
        if group.simulation.is_single {
            kept.extend(group.goals.into_iter().cloned());
        } else if are_named {
            let message = format!("`{}` is not about a single fight, and reaches too many numbers", group.goals[0].id);
            return Err(SetupError::request(message, "name the numbers to vary"));
        }
    }
    if kept.is_empty() {
        return Err(SetupError::request("no target is about a single fight", "name the numbers to vary"));
    }
    Ok(kept)
}

pub(crate) fn repair(lab: &Lab<'_>, goals: &[Goal], locks: &Locks, limits: &TuneLimits<'_>) -> Cancellable<Tuning> {
    let seed = lab.options.seed;
    let mut goals = of_single_fights(lab, goals, limits.are_goals_named)?;
    let Some(mut before) = judge(lab, &[], &goals, &[], seed)? else { return Ok(None) };
    let is_met = before.iter().all(|report| report.verdict == Verdict::Met);
    if !is_met && !limits.are_goals_named {
        before.retain(|report| report.verdict != Verdict::Met);
        goals.retain(|goal| before.iter().any(|report| report.id == goal.id));
    }
    let mut tuning = Tuning::unchanged(seed, before);
    if is_met {
        return Ok(Some(tuning));
    }

    let knobs = reachable(lab, &Group::all(lab.pack, &goals)?, locks);
    if knobs.is_empty() {
        return Err(SetupError::request("every number in those fights is locked", "take some out of `locked`"));
    }
    let Some(guards) = Guards::of(lab, &goals)? else { return Ok(None) };
    tuning.kept_targets = guards.ids();
    let Some(gauge) = Gauge::new(lab, &knobs, &goals, &guards.goals)? else { return Ok(None) };
    let Some(levers) = search::levers(&gauge) else { return Ok(None) };
    tuning.ranking = levers.iter().map(|lever| influence(&knobs[lever.knob], lever)).collect();

    let searcher = Searcher::new(&gauge, &levers, limits, limits.most_tries as f64 / USUAL_TRIES as f64);
    let Some(mut drafts) = each_in_parallel(lab, &searcher.starts(), |start| searcher.draft_from(start)) else {
        return Ok(None);
    };
    tuning.tried = gauge.settings_tried();
    drafts.retain(|draft| !draft.setting.is_empty());
    drafts.sort_by(Draft::better_first);

    tuning.confirmation_seed = lab.fresh_seed();
    let Some(repairs) = confirmed(lab, &knobs, &goals, &guards, &drafts)? else { return Ok(None) };
    if let Some(first) = repairs.first() {
        tuning.met = first.met;
        tuning.changes.clone_from(&first.changes);
        tuning.after.clone_from(&first.after);
    }
    tuning.repairs = repairs;
    Ok(Some(tuning))
}

fn influence(knob: &Knob, lever: &Lever) -> Influence {
    Influence {
        path: knob.path.clone(),
        value: knob.current,
        tried: lever.tried,
        gain: lever.gain,
        label: knob.label.clone(),
        entry: knob.entry.clone(),
    }
}

/// The drafts that hold up on fresh seeds and break nothing. If none meets the goals, it is the nearest that breaks nothing.
fn confirmed(
    lab: &Lab<'_>,
    knobs: &[Knob],
    goals: &[Goal],
    guards: &Guards,
    drafts: &[Draft],
) -> Cancellable<Vec<Repair>> {
    let seed = lab.fresh_seed();
    let mut repairs: Vec<Repair> = Vec::new();
    let mut nearest = None;
    for (position, draft) in drafts.iter().enumerate() {
        let is_repeat = drafts[..position].iter().any(|earlier| earlier.is_part_of(draft));
        let is_needless = !draft.is_met && (nearest.is_some() || !repairs.is_empty());
        if is_repeat || is_needless || repairs.len() == MOST_OFFERED {
            continue;
        }
        let (moved, values) = draft.knobs_and_values(knobs);
        let Some(after) = judge(lab, &moved, goals, &values, seed)? else { return Ok(None) };
        let met = after.iter().all(|report| report.verdict == Verdict::Met);
        if !met && (nearest.is_some() || !repairs.is_empty()) {
            continue;
        }
        let pack = turned(lab.pack, &moved, &values)?;
        let Some(breaks_nothing) = guards.hold_in(&Lab { pack: &pack, ..*lab })? else { return Ok(None) };
        let repair = Repair { met, changes: changes(&moved, &values), after };
        if breaks_nothing && met {
            repairs.push(repair);
        } else if breaks_nothing {
            nearest = Some(repair);
        }
    }
    Ok(Some(if repairs.is_empty() { nearest.into_iter().collect() } else { repairs }))
}
