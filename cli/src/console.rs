//! What every command shares: finding the pack, printing, and the two ways to fail.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use dossier_content::{Origin, Project};
use dossier_engine::Progress;
use dossier_validator::{Checked, Format, REPORT_FORMAT, Report};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::arguments::Common;

/// What a command that ran found of the content.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    pub(crate) fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

/// A wrong call or an I/O failure, with its remedy.
pub(crate) struct Failure(pub String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl Failure {
    pub(crate) fn report(&self, wants_json: bool) {
        remark(&format!("\x1b[1;31merror:\x1b[0m {}", printable(&self.0)));
        if wants_json {
            let _ = print_json(json!({ "error": self.0 }));
        }
    }
}

/// A pack's own text must not steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// Prints text whose colors are Dossier's own. They are dropped when no terminal is reading.
pub(crate) fn print_styled(text: &str) -> Result<(), Failure> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        // A reader that has seen enough, such as `head`, does not change the verdict.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure(format!("cannot print the report: {error}")))
        }
        _ => Ok(()),
    }
}

pub(crate) fn print(text: &str) -> Result<(), Failure> {
    print_styled(&printable(text))
}

/// Prints one JSON report, with its version first.
pub(crate) fn print_json(body: Value) -> Result<(), Failure> {
    let mut document = json!({ "format": REPORT_FORMAT });
    body.as_object().into_iter().flatten().for_each(|(key, value)| document[key] = value.clone());
    print_styled(&format!("{document:#}\n"))
}

/// Prints a line on standard error.
pub(crate) fn remark(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// A bar on standard error, if that is a terminal.
pub(crate) fn progress_bar(total: u64, things: &str) -> ProgressBar {
    ProgressBar::new(total).with_style(bar_style(things))
}

fn bar_style(things: &str) -> ProgressStyle {
    ProgressStyle::with_template(&format!("{{bar:40}} {{human_pos}} of {{human_len}} {things}, {{eta}} left"))
        .unwrap_or_else(|_| ProgressStyle::default_bar())
}

/// Runs a simulation. A bar appears on a terminal if it takes more than a moment.
pub(crate) fn with_progress<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            let counter = ProgressStyle::with_template("{spinner} {human_pos} runs");
            let bar =
                ProgressBar::new_spinner().with_style(counter.unwrap_or_else(|_| ProgressStyle::default_spinner()));
            while finished.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
                if progress.runs_expected() > 0 {
                    bar.set_style(bar_style("runs"));
                    bar.set_length(progress.runs_expected());
                }
                bar.set_position(progress.runs_done());
            }
            bar.finish_and_clear();
        });
        let result = work(progress);
        drop(running);
        result
    })
}

pub(crate) fn open(pack: Option<&str>) -> Result<Project, Failure> {
    Ok(Project::open(Origin::locate(pack, &std::env::current_dir()?)?)?)
}

/// A revision with no path, as the first of two packs, is that of the second one's folder.
pub(crate) fn at_the_place_of(first: &str, second: Option<&str>) -> String {
    let is_bare = first.strip_prefix("git:").is_some_and(|revision| !revision.contains(':'));
    second
        .filter(|second| is_bare && Path::new(second).join(dossier_schema::MANIFEST_FILE).is_file())
        .map_or(first.to_owned(), |folder| format!("{first}:{folder}"))
}

/// What to put before a file's path in the pack, so that it can be opened from here.
pub(crate) fn base_of(project: &Project) -> String {
    let here = std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    let shown = |folder: &Path| {
        let up = here.strip_prefix(folder).ok().map(|below| "../".repeat(below.components().count()));
        up.unwrap_or_else(|| format!("{}/", folder.strip_prefix(&here).unwrap_or(folder).display()).replace('\\', "/"))
    };
    match project.origin() {
        Origin::Folder(folder) | Origin::Git { folder, .. } => shown(folder),
        other => format!("{other}/"),
    }
}

/// A pack, checked. Errors do not stop a command from using what is sound, but they fail it.
pub(crate) struct Loaded {
    pub project: Project,
    pub checked: Checked,
    wants_json: bool,
}

impl Loaded {
    /// Any errors are shown at once: on standard error, or later inside the JSON report.
    pub(crate) fn open(common: &Common) -> Result<Self, Failure> {
        Self::open_for(common.pack.as_deref(), common.report.is_json())
    }

    pub(crate) fn open_for(pack: Option<&str>, wants_json: bool) -> Result<Self, Failure> {
        let project = open(pack)?;
        let checked = dossier_validator::check(&project);
        Ok(Self::of(project, checked, wants_json))
    }

    pub(crate) fn of(project: Project, checked: Checked, wants_json: bool) -> Self {
        let loaded = Self { project, checked, wants_json };
        if loaded.checked.has_errors() && !loaded.wants_json {
            remark(&loaded.with_report(|report| report.render(Format::Human)));
        }
        loaded
    }

    fn with_report<T>(&self, render: impl FnOnce(Report<'_>) -> T) -> T {
        render(Report { checked: &self.checked, base: &base_of(&self.project), deny_warnings: false })
    }

    /// Prints the command's report in the format that was asked for.
    pub(crate) fn finish(&self, passed: bool, mut json: Value, text: &str) -> Result<Verdict, Failure> {
        if self.checked.has_errors() {
            json["diagnostics"] = self.with_report(|report| report.to_json())["diagnostics"].take();
        }
        if self.wants_json {
            print_json(json)?
        } else {
            print(text)?
        }
        Ok(Verdict::of(passed && !self.checked.has_errors()))
    }

    /// Ends a command that could not run. If the pack has errors, those are taken to be why.
    pub(crate) fn give_up(&self, why: &str) -> Result<Verdict, Failure> {
        if !self.checked.has_errors() {
            return Err(Failure(why.to_owned()));
        }
        Failure(why.to_owned()).report(false);
        self.finish(false, json!({ "error": why }), "")
    }
}
