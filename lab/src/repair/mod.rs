//! Tuning with no numbers named: which of them matter to a target, and a few small ways to meet it.

mod confirm;
mod gauge;
mod guards;
mod search;

use dossier_engine::{SetupError, is_tunable};
use dossier_schema::Address;

use crate::balance::{Goal, Group};
use crate::locks::Locks;
use crate::measure::each_in_parallel;
use crate::tune::{Influence, TuneLimits, judge};
use crate::{Cancellable, Knob, Lab, Tuning, USUAL_TRIES, Verdict};
use confirm::Confirmer;
use gauge::Gauge;
use guards::Guards;
use search::{Draft, Lever, Searcher};

/// So many of the numbers that matter most are searched among,
const LEVERS: usize = 12;
/// and a repair is begun from each of so many.
const STARTS: usize = 6;
/// What comes of so many is shown before the rest are begun.
const FIRST_STARTS: usize = 2;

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

/// `preview` is shown the ranking, and then the first repairs.
pub(crate) fn repair(
    lab: &Lab<'_>,
    goals: &[Goal],
    locks: &Locks,
    limits: &TuneLimits<'_>,
    preview: &dyn Fn(&Tuning),
) -> Cancellable<Tuning> {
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
    let mut confirmer = Confirmer::new(lab, &knobs, &goals, &guards);
    tuning.confirmation_seed = lab.fresh_seed();
    let starts = searcher.starts();
    let (first, rest) = starts.split_at(FIRST_STARTS.min(starts.len()));
    let mut drafts = Vec::new();
    for starts in [first, rest] {
        preview(&tuning);
        let Some(more) = each_in_parallel(lab, starts, |start| searcher.draft_from(start)) else { return Ok(None) };
        drafts.extend(more.into_iter().filter(|draft| !draft.setting.is_empty()));
        drafts.sort_by(Draft::better_first);
        let Some(repairs) = confirmer.repairs(&drafts)? else { return Ok(None) };
        tuning.repairs = repairs;
    }
    tuning.tried = gauge.settings_tried();
    if let Some(first) = tuning.repairs.first() {
        tuning.met = first.met;
        tuning.changes.clone_from(&first.changes);
        tuning.after.clone_from(&first.after);
    }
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
