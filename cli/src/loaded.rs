//! Finding and checking the pack that a command works on.

use std::path::Path;

use dossier_content::{Origin, Project};
use dossier_engine::{SetupError, SetupErrorKind};
use dossier_schema::{MANIFEST_FILE, Problem, Severity, count_of};
use dossier_validator::{Checked, Checker, Report};
use serde_json::{Value, json};

use crate::console::{Failure, Verdict, print, print_json, remark};
use crate::flags::Common;
use crate::progress::busy;

pub(crate) fn open(pack: Option<&str>) -> Result<Project, Failure> {
    let origin = Origin::locate(pack, &std::env::current_dir()?)?;
    Ok(busy("Reading the pack", || Project::open(origin))?)
}

/// Runs a command that saves. If it fails and the pack has changed under it, as when two run at once, it starts again
/// from what is there now.
pub(crate) fn until_saved<T>(
    mut project: Project,
    mut attempt: impl FnMut(&Project) -> Result<T, Failure>,
) -> Result<T, Failure> {
    const MOST_TRIES: usize = 100;
    for _ in 1..MOST_TRIES {
        let failure = match attempt(&project) {
            Err(failure) if project.origin().folder().is_some() => failure,
            done => return done,
        };
        match project.reload() {
            Ok(reloaded) if reloaded.differs_from(&project) => project = reloaded,
            _ => return Err(failure),
        }
    }
    attempt(&project)
}

pub(crate) fn check(checker: &mut Checker, project: &Project) -> Checked {
    busy("Checking the pack", || checker.check(project))
}

pub(crate) fn check_once(project: &Project) -> Checked {
    busy("Checking the pack", || dossier_validator::check(project))
}

/// A revision with no path, as the first of two packs, is that of the second one's folder.
pub(crate) fn at_the_place_of(first: &str, second: Option<&str>) -> String {
    let is_bare = first.strip_prefix("git:").is_some_and(|revision| !revision.contains(':'));
    match second {
        Some(folder) if is_bare && Path::new(folder).join(MANIFEST_FILE).is_file() => format!("{first}:{folder}"),
        _ => first.to_owned(),
    }
}

/// What to put before a file's path in the pack, so that it can be opened from here.
pub(crate) fn base_of(project: &Project) -> String {
    match project.origin() {
        Origin::Folder(folder) | Origin::Git { folder, .. } => path_from_here(folder),
        other => format!("{other}/"),
    }
}

/// The way from the current folder to `folder`. Unless it is empty, it ends in `/`.
fn path_from_here(folder: &Path) -> String {
    let here = dossier_content::real_path(Path::new("."));
    if let Ok(below) = here.strip_prefix(folder) {
        return "../".repeat(below.components().count());
    }
    let path = folder.strip_prefix(&here).unwrap_or(folder);
    format!("{}/", path.display()).replace('\\', "/")
}

/// A pack, checked. Errors do not stop a command from using what is sound, but they fail it.
pub(crate) struct Loaded {
    pub project: Project,
    pub checked: Checked,
    wants_json: bool,
}

impl Loaded {
    /// Any errors are summed up at once on standard error, or listed later inside the JSON report.
    pub(crate) fn open(common: &Common) -> Result<Self, Failure> {
        Self::open_for(common.pack.as_deref(), common.report.is_json())
    }

    pub(crate) fn open_for(pack: Option<&str>, wants_json: bool) -> Result<Self, Failure> {
        let project = open(pack)?;
        let checked = check_once(&project);
        Ok(Self::of(project, checked, wants_json))
    }

    /// The pack, with its story in another language.
    pub(crate) fn story_in(&self, code: &str) -> Result<dossier_schema::Pack, Failure> {
        let translation = dossier_render::language::Translation::existing(&self.project, code).map_err(Failure)?;
        Ok(translation.story_pack(&self.checked.pack, &dossier_schema::expedition::campaign::STORY_KINDS))
    }

    pub(crate) fn of(project: Project, checked: Checked, wants_json: bool) -> Self {
        let loaded = Self { project, checked, wants_json };
        if loaded.checked.has_errors() && !loaded.wants_json {
            remark(summary(&loaded.project, &loaded.checked).trim_end());
        }
        loaded
    }

    fn with_report<T>(&self, render: impl FnOnce(Report<'_>) -> T) -> T {
        render(Report { checked: &self.checked, base: &base_of(&self.project), deny_warnings: false })
    }

    /// Prints the command's report in the format that was asked for. The JSON is made only then, since it can take as
    /// much memory as the pack.
    pub(crate) fn finish(&self, passed: bool, to_json: impl FnOnce() -> Value, text: &str) -> Result<Verdict, Failure> {
        if self.wants_json {
            let mut json = to_json();
            if self.checked.has_errors() {
                json["diagnostics"] = self.with_report(|report| report.to_json())["diagnostics"].take();
            }
            print_json(json)?;
        } else {
            print(text)?;
        }
        Ok(Verdict::of(passed && !self.checked.has_errors()))
    }

    /// Ends a command whose matchup cannot be set up, with the remedy in the command line's own terms.
    pub(crate) fn cannot_play(&self, error: &SetupError) -> Result<Verdict, Failure> {
        let help = match error.kind {
            SetupErrorKind::NoMatchup => "give --player and --enemy, or --matchup",
            SetupErrorKind::Broken => "run `dossier validate`",
            _ => &error.problem.help,
        };
        self.give_up(&Problem::new(&error.problem.message, help).to_string())
    }

    /// Ends a command that could not run. If the pack has errors, those are taken to be why.
    pub(crate) fn give_up(&self, why: &str) -> Result<Verdict, Failure> {
        if !self.checked.has_errors() {
            return Err(Failure(why.to_owned()));
        }
        Failure(why.to_owned()).report(false);
        self.finish(false, || json!({ "error": why }), "")
    }
}

/// One line on a pack's problems, with the first of its errors.
pub(crate) fn summary(project: &Project, checked: &Checked) -> String {
    let errors = count_of(checked.count(Severity::Error), "error");
    let warnings = checked.count(Severity::Warning);
    match checked.diagnostics.iter().find(|found| found.severity == Severity::Error) {
        Some(first) => {
            let fault = format!("{}{}: {}", base_of(project), first.place, first.message);
            format!(
                "The pack has {errors} ({}). `dossier validate` tells more.\n",
                fault.replace(char::is_control, " ")
            )
        }
        None if warnings > 0 => {
            format!("The pack has {}. `dossier validate` tells more.\n", count_of(warnings, "warning"))
        }
        None => "The pack has no problems.\n".to_owned(),
    }
}
