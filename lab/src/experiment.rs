//! Every experiment behind one call, for the command line and the editor alike.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use dossier_content::{Edit, Project, SaveError, Start, create_pack};
use dossier_engine::{MatchupRequest, SetupError, Workshop, matrix_axes};
use dossier_schema::{Address, ComboKind, Pack, Severity};
use dossier_validator::Checker;
use serde::Serialize;
use serde_json::{Value, json};

use crate::balance::{balance, goals, no_targets};
use crate::bans::{bans, judge_ban};
use crate::combos::combos;
use crate::decks::decks;
use crate::fights::{nearest_to_even, possible_fights};
use crate::impact::impact;
use crate::knob::labelled;
use crate::locks::Locks;
use crate::matrix::matrix;
use crate::playtests::playtests;
use crate::repair::repair;
use crate::report::Document;
use crate::sweep::sweep;
use crate::tune::{TuneLimits, tune};
use crate::{BalanceReport, Cancellable, Change, DeckReport, Knob, Lab, Records, Tuning, compare};

pub enum Experiment {
    /// Whether the pack meets its targets. If `is_strict`, one that stays undecided fails too.
    Balance { targets: Targets, is_strict: bool },
    /// What has moved since an earlier pack.
    Compare { before: Box<Pack> },
    /// A metric across one or two ranges, each written as `PATH=LO..HI`.
    Sweep { ranges: Vec<String>, metric: String },
    /// A small change within some ranges that meets the targets. With no ranges, it chooses the numbers too.
    Tune { ranges: Vec<String>, targets: Targets, most_tries: usize },
    /// What each of these entries is worth, or else each card and piece of gear.
    Impact { only: Vec<String> },
    /// Every deck against every opponent of one sort, which is the game's first by default.
    Matrix { against: Option<String> },
    /// The strongest legal decks. `effort` multiplies the work that the search may do.
    Decks { seeks_gear: bool, effort: u64 },
    /// Loops, kills and synergies: of these cards, or else of all.
    Combos { only: Vec<String> },
    /// People's recorded games, beside the policies'.
    Playtests(Records),
}

/// With neither field, it means all of the pack's.
#[derive(Clone, Debug, Default)]
pub struct Targets {
    pub ids: Vec<String>,
    /// A target made on the spot, for the matchup that is named.
    pub expect: Option<String>,
}

#[non_exhaustive]
pub struct Findings {
    pub json: Value,
    pub document: Document,
    /// Whether it should pass in CI.
    pub has_passed: bool,
    /// What could be kept, of which one is meant to be: repairs, or decks. The best is first.
    pub edits: Vec<Edit>,
}

impl Findings {
    fn of<T: Serialize>(report: &T) -> Self
    where
        Document: for<'t> From<&'t T>,
    {
        Self { json: json!(report), document: Document::from(report), has_passed: true, edits: Vec::new() }
    }

    fn of_tuning(tuning: &Tuning) -> Self {
        let mut edits: Vec<Edit> = tuning.repairs.iter().map(|repair| edit_for(&repair.changes)).collect();
        if edits.is_empty() && !tuning.changes.is_empty() {
            edits.push(edit_for(&tuning.changes));
        }
        Self { has_passed: tuning.met, edits, ..Self::of(tuning) }
    }
}

impl Experiment {
    /// `project` is the text of the lab's pack. A tuning tries its changes on it, to keep to those that leave it valid.
    pub fn run(&self, lab: &Lab<'_>, project: &Project) -> Cancellable<Findings> {
        self.run_showing(lab, project, &|_| {})
    }

    /// The same. Where a first answer is ready long before the last, `preview` is shown what there is so far.
    pub fn run_showing(&self, lab: &Lab<'_>, project: &Project, preview: &dyn Fn(Document)) -> Cancellable<Findings> {
        Ok(match self {
            Self::Balance { targets, is_strict } => judge_targets(lab, targets)?.map(|report| {
                let is_too_close = *is_strict && report.undecided > 0;
                Findings { has_passed: report.new_misses == 0 && !is_too_close, ..Findings::of(&report) }
            }),
            Self::Compare { before } => compare(before, lab)?.as_ref().map(Findings::of),
            Self::Sweep { ranges, metric } => {
                let knobs = labelled(lab, Knob::to_sweep(lab.pack, ranges)?);
                sweep(lab, &knobs, metric)?.as_ref().map(Findings::of)
            }
            Self::Tune { ranges, targets, most_tries } => {
                let show = |so_far: &Tuning| preview(Document::of_unfinished_tuning(so_far));
                tuning(lab, project, ranges, targets, *most_tries, &show)?.as_ref().map(Findings::of_tuning)
            }
            Self::Impact { only } => impact(lab, only, &|so_far| preview(so_far.into()))?.as_ref().map(Findings::of),
            Self::Matrix { against } => {
                let first = matrix_axes(lab.pack.manifest.ruleset).first().map_or("enemies", |axis| axis.name);
                let against = against.as_deref().unwrap_or(first);
                matrix(lab, against, &|so_far| preview(so_far.into()))?.as_ref().map(Findings::of)
            }
            Self::Decks { seeks_gear, effort } => match decks(lab, *seeks_gear, *effort)? {
                Some(report) => Some(Findings { edits: deck_edits(lab, project, &report)?, ..Findings::of(&report) }),
                None => None,
            },
            Self::Combos { only } => {
                combos(lab, &[ComboKind::Loop, ComboKind::Kill, ComboKind::Synergy], only)?.as_ref().map(Findings::of)
            }
            Self::Playtests(records) => playtests(lab, records, &|so_far| preview(so_far.into()))?
                .map(|report| Findings { has_passed: report.records > 0, ..Findings::of(&report) }),
        })
    }
}

/// The targets that are played, and then those that forbid combos.
pub fn judge_targets(lab: &Lab<'_>, targets: &Targets) -> Cancellable<BalanceReport> {
    let goals = goals(lab, &targets.ids, targets.expect.as_deref())?;
    let bans = bans(lab, &targets.ids);
    if goals.is_empty() && bans.is_empty() {
        return Err(no_targets(lab));
    }
    let Some(BalanceReport { mut targets, .. }) = balance(lab.pack, &goals, lab.progress)? else { return Ok(None) };
    for ban in bans {
        let Some(report) = judge_ban(lab, ban)? else { return Ok(None) };
        targets.push(report);
    }
    Ok(Some(BalanceReport::new(lab.options.seed, targets)))
}

fn tuning(
    lab: &Lab<'_>,
    project: &Project,
    ranges: &[String],
    targets: &Targets,
    most_tries: usize,
    preview: &dyn Fn(&Tuning),
) -> Cancellable<Tuning> {
    let knobs = labelled(lab, Knob::to_tune(lab.pack, ranges)?);
    let locks = Locks::of(project, lab.pack)?;
    locks.check_free(&knobs)?;
    let request = fight_to_tune(lab, targets, &knobs);
    let lab = &Lab { request: request.as_ref().unwrap_or(lab.request), ..*lab };
    if let Some(ban) = bans(lab, &targets.ids).first().filter(|_| !targets.ids.is_empty()) {
        let message = format!("`{}` forbids combos, which no number can be tuned toward", ban.id);
        return Err(SetupError::request(message, "see which cards they take with `combos`, and change one"));
    }
    let goals = goals(lab, &targets.ids, targets.expect.as_deref())?;
    if goals.is_empty() {
        return Err(no_targets(lab));
    }
    let are_goals_named = !targets.ids.is_empty() || targets.expect.is_some();
    let limits = TuneLimits { are_goals_named, most_tries, allows: &soundness(project) };
    if knobs.is_empty() { repair(lab, &goals, &locks, &limits, preview) } else { tune(lab, &knobs, &goals, &limits) }
}

/// Each adds one of the decks to the pack, under an id that nothing has.
fn deck_edits(lab: &Lab<'_>, project: &Project, report: &DeckReport) -> Result<Vec<Edit>, SetupError> {
    let workshop = Workshop::of(lab.pack)?;
    let armory = &report.armory;
    let mut numbers = 1..;
    let mut edits = Vec::new();
    for deck in &report.decks {
        let entries_as = |number: u32| {
            let id = format!("{}_lab_{number}", armory.player.id);
            (workshop.entries(armory, &deck.kit, &id, &format!("{} Lab {number}", armory.name)), id)
        };
        let is_free = |(entries, id): &(Vec<(&str, Value)>, String)| {
            entries.iter().all(|(kind, _)| project.entry(&Address::new(kind, id)).is_none())
        };
        let (entries, id) = numbers.by_ref().map(entries_as).find(is_free).unwrap_or_default();
        let add = |(kind, entry)| Edit::Add { file: project.placement(kind).file_for(&id), entry };
        edits.push(Edit::Many(entries.into_iter().map(add).collect()));
    }
    Ok(edits)
}

/// For a condition that names no fight, the closest that has the first number in it. It is not evened out, since that is
/// what the tuning is for.
fn fight_to_tune(lab: &Lab<'_>, targets: &Targets, knobs: &[Knob]) -> Option<MatchupRequest> {
    if targets.expect.is_none() || !targets.ids.is_empty() || lab.names_a_matchup() {
        return None;
    }
    let closest = nearest_to_even(lab, possible_fights(lab, &knobs.first()?.entry))?;
    Some(closest.with)
}

/// Tells whether some changes bring no new error into a project.
fn soundness(project: &Project) -> impl Fn(&[Change]) -> bool + Sync {
    let checker = Mutex::new(Checker::default());
    let errors = move |project: &Project| {
        checker.lock().unwrap_or_else(PoisonError::into_inner).check(project).count(Severity::Error)
    };
    let known = errors(project);
    move |changes| project.apply(&edit_for(changes)).is_ok_and(|tuned| errors(&tuned) <= known)
}

fn edit_for(changes: &[Change]) -> Edit {
    Edit::Many(
        changes.iter().map(|change| Edit::set(&change.entry, change.field.clone(), change.written.clone())).collect(),
    )
}

/// Starts a layer over `parent` that holds only this edit.
pub fn write_layer(parent: &Project, edit: &Edit, folder: &Path) -> Result<Project, SaveError> {
    let empty = create_pack(folder, Start::Layer(parent.clone()))?;
    let layer = empty.apply(edit).map_err(|error| SaveError::Other(error.to_string()))?;
    layer.save(&empty)?;
    Ok(layer)
}
