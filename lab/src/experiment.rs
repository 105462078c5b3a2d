//! Every experiment behind one call, for the command line and the editor alike.

use std::cell::RefCell;
use std::path::Path;

use dossier_content::{Edit, Project, SaveError, Start, create_pack};
use dossier_engine::{MatchupRequest, SetupError, matrix_axes};
use dossier_schema::{Pack, Severity};
use dossier_validator::Checker;
use serde::Serialize;
use serde_json::{Value, json};

use crate::balance::{Goal, balance, goals};
use crate::compare::compare;
use crate::fights::{nearest_to_even, possible_fights};
use crate::impact::impact;
use crate::matrix::matrix;
use crate::report::Document;
use crate::sweep::sweep;
use crate::tune::{TuneLimits, tune};
use crate::{Cancellable, Change, Knob, Lab, Tuning, number_in_words};

pub enum Experiment {
    /// Whether the pack meets its targets. If `is_strict`, one that stays undecided fails too.
    Balance { targets: Targets, is_strict: bool },
    /// What has moved since an earlier pack.
    Compare { before: Box<Pack> },
    /// A metric across one or two ranges, each written as `PATH=LO..HI`.
    Sweep { ranges: Vec<String>, metric: String },
    /// A small change within some ranges that meets the targets.
    Tune { ranges: Vec<String>, targets: Targets, most_tries: usize },
    /// What each of these entries is worth, or else each card and piece of gear.
    Impact { only: Vec<String> },
    /// Every deck against every opponent of one sort, which is the game's first by default.
    Matrix { against: Option<String> },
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
    /// The change that a tuning found, if it found one.
    pub edit: Option<Edit>,
}

impl Findings {
    fn of<T: Serialize>(report: &T) -> Self
    where
        Document: for<'t> From<&'t T>,
    {
        Self { json: json!(report), document: Document::from(report), has_passed: true, edit: None }
    }

    fn of_tuning(tuning: &Tuning) -> Self {
        let edit = (!tuning.changes.is_empty()).then(|| edit_for(&tuning.changes));
        Self { has_passed: tuning.met, edit, ..Self::of(tuning) }
    }
}

impl Targets {
    fn goals(&self, lab: &Lab<'_>) -> Result<Vec<Goal>, SetupError> {
        goals(lab, &self.ids, self.expect.as_deref())
    }
}

impl Experiment {
    /// `project` is the text of the lab's pack. A tuning tries its changes on it, to keep to those that leave it valid.
    pub fn run(&self, lab: &Lab<'_>, project: &Project) -> Cancellable<Findings> {
        Ok(match self {
            Self::Balance { targets, is_strict } => {
                balance(lab.pack, &targets.goals(lab)?, lab.progress)?.map(|report| {
                    let is_too_close = *is_strict && report.undecided > 0;
                    Findings { has_passed: report.new_misses == 0 && !is_too_close, ..Findings::of(&report) }
                })
            }
            Self::Compare { before } => compare(before, lab)?.as_ref().map(Findings::of),
            Self::Sweep { ranges, metric } => {
                let knobs = labelled(lab, Knob::to_sweep(lab.pack, ranges)?);
                sweep(lab, &knobs, metric)?.as_ref().map(Findings::of)
            }
            Self::Tune { ranges, targets, most_tries } => {
                let knobs = labelled(lab, Knob::to_tune(lab.pack, ranges)?);
                let request = fight_to_tune(lab, targets, &knobs);
                let lab = &Lab { request: request.as_ref().unwrap_or(lab.request), ..*lab };
                let are_goals_named = !targets.ids.is_empty() || targets.expect.is_some();
                let limits = TuneLimits { are_goals_named, most_tries: *most_tries, allows: &soundness(project) };
                tune(lab, &knobs, &targets.goals(lab)?, &limits)?.as_ref().map(Findings::of_tuning)
            }
            Self::Impact { only } => impact(lab, only)?.as_ref().map(Findings::of),
            Self::Matrix { against } => {
                let first = matrix_axes(lab.pack.manifest.ruleset).first().map_or("enemies", |axis| axis.name);
                matrix(lab, against.as_deref().unwrap_or(first))?.as_ref().map(Findings::of)
            }
        })
    }
}

fn labelled(lab: &Lab<'_>, mut knobs: Vec<Knob>) -> Vec<Knob> {
    if lab.options.names_in_words {
        for knob in &mut knobs {
            knob.label = number_in_words(lab.pack, &knob.entry, &knob.field);
        }
    }
    knobs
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
fn soundness(project: &Project) -> impl Fn(&[Change]) -> bool {
    let checker = RefCell::new(Checker::default());
    let errors = move |project: &Project| checker.borrow_mut().check(project).count(Severity::Error);
    let known = errors(project);
    move |changes| project.apply(&edit_for(changes)).is_ok_and(|tuned| errors(&tuned) <= known)
}

fn edit_for(changes: &[Change]) -> Edit {
    Edit::Many(changes.iter().map(|change| Edit::set(&change.entry, change.field.clone(), change.new.into())).collect())
}

/// Starts a layer over `parent` that holds only this edit.
pub fn write_layer(parent: &Project, edit: &Edit, folder: &Path) -> Result<Project, SaveError> {
    let empty = create_pack(folder, Start::Layer(parent.clone()))?;
    let layer = empty.apply(edit).map_err(|error| SaveError::Other(error.to_string()))?;
    layer.save(&empty)?;
    Ok(layer)
}
