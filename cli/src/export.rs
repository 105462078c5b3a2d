//! `export` and `build`.

use std::path::PathBuf;

use clap::Args;
use dossier_content::Project;
use dossier_engine::TestReport;
use dossier_exchange::strings::Tally;
use dossier_exporter::{ExportOptions, Exported, TypeLanguage};
use dossier_schema::{count_of, list_of};
use dossier_validator::{Checker, Format, Report};
use serde_json::{Value, json};

use crate::console::{Failure, Verdict, print, print_json, print_styled};
use crate::flags::{Common, Output, named};
use crate::loaded::{Loaded, base_of, check, open};
use crate::progress::busy;
use crate::watch::watch;
use crate::{sim, test};

/// Past this, a list is cut short for people.
const MOST_NAMED: usize = 5;

#[derive(Args)]
#[command(next_help_heading = "What goes with the bundle")]
struct Extras {
    /// Card images: of every kind, or with --faces=cards,gear of those
    #[arg(long, value_name = "KINDS", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    faces: Option<Vec<String>>,
    /// The pack's pictures, under hashed names
    #[arg(long)]
    art: bool,
    /// The same bundle in these languages
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    lang: Vec<String>,
    /// The engine as WebAssembly, with an ES module and its types
    #[arg(long)]
    runtime: bool,
    /// The game as a static site, with the runtime and every face
    #[arg(long)]
    game: bool,
    /// Expressions, scenarios and recorded fights, to test a game's own engine against
    #[arg(long)]
    conformance: bool,
    /// Types and a loader in these languages too
    #[arg(long, value_name = "LANGUAGES", value_delimiter = ',', value_parser = named(TypeLanguage::ALL, TypeLanguage::name))]
    types: Vec<TypeLanguage>,
    /// All of it in bundle.zip too
    #[arg(long)]
    zip: bool,
}

impl Extras {
    fn options(&self) -> ExportOptions {
        let mut options = ExportOptions::default();
        options.faces = self.faces.clone();
        options.languages = self.lang.clone();
        options.art = self.art;
        options.conformance = self.conformance;
        options.runtime = self.runtime;
        options.game = self.game;
        options.types = self.types.clone();
        options.zip = self.zip;
        options
    }
}

#[derive(Args)]
pub(crate) struct Export {
    #[command(flatten)]
    pub output: Output,
    /// Export again whenever a file changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    extras: Extras,
}

#[derive(Args)]
pub(crate) struct Build {
    #[command(flatten)]
    pub common: Common,
    /// The folder to write the bundle to
    #[arg(long, value_name = "DIR", default_value = "dist")]
    out: PathBuf,
    #[command(flatten)]
    extras: Extras,
}

pub(crate) fn export(arguments: &Export) -> Result<Verdict, Failure> {
    let common = &arguments.output.common;
    let project = open(common.pack.as_deref())?;
    let mut checker = Checker::default();
    if !arguments.watch {
        return export_once(arguments, &project, &mut checker.for_one_check());
    }
    watch(project, |project| {
        if let Err(failure) = export_once(arguments, project, &mut checker) {
            failure.report(common.report.is_json());
        }
        Ok(())
    })
}

fn export_once(arguments: &Export, project: &Project, checker: &mut Checker) -> Result<Verdict, Failure> {
    let Output { common, out } = &arguments.output;
    let checked = check(checker, project);
    let loaded = Loaded::of(project.clone(), checked, common.report.is_json());
    let options = arguments.extras.options();
    match busy("Exporting", || dossier_exporter::export(project, &loaded.checked, out, &options)) {
        Ok(exported) => loaded.finish(true, || exported_json(&exported), &exported_text(&exported)),
        Err(error) => loaded.give_up(&error.to_string()),
    }
}

fn exported_json(exported: &Exported) -> Value {
    json!({
        "file": exported.file.display().to_string(),
        "hash": exported.hash,
        "entries": exported.entries,
        "files": exported.files,
        "removed": exported.removed,
        "languages": exported.languages,
        "left_out": exported.left_out,
    })
}

fn language_line(code: &str, tally: &Tally) -> String {
    let texts = count_of(tally.total, "text");
    let left = tally.total - tally.translated;
    if left == 0 {
        format!("{code}: all {texts} are translated.\n")
    } else {
        format!("{code}: {left} of {texts} ship untranslated ({} missing, {} stale).\n", tally.missing, tally.stale)
    }
}

fn exported_text(exported: &Exported) -> String {
    let mut text = String::new();
    for (code, tally) in &exported.languages {
        text += &language_line(code, tally);
    }
    for part in exported.left_out.iter().take(MOST_NAMED) {
        let why = part.why.lines().next().unwrap_or_default();
        text += &format!("conformance.json leaves out {}, since {why}\n", part.entry);
    }
    if exported.left_out.len() > MOST_NAMED {
        let more = exported.left_out.len() - MOST_NAMED;
        text += &format!("It leaves out {more} more, and lists them all under `left_out`.\n");
    }
    if !exported.removed.is_empty() {
        text += &format!("Deleted {}, left by an earlier export.\n", list_of(&exported.removed, "and"));
    }
    let entries = count_of(exported.entries, "entry");
    let others = count_of(exported.files.len() - 1, "file");
    let file = exported.file.display();
    text + &format!("Wrote {file} with {entries} (hash {:.12}), and {others} beside it.\n", exported.hash)
}

/// Nothing, if the pack inherits no scenarios.
fn inherited_text(tests: &TestReport) -> String {
    let all = count_of(tests.passed + tests.failed, "inherited scenario");
    let named: Vec<&str> = tests.failures.iter().take(MOST_NAMED).map(|failure| failure.id.as_str()).collect();
    match tests.failed {
        0 if tests.passed == 0 => String::new(),
        0 => format!("This pack changes the result of none of its {all}.\n"),
        failed => format!(
            "This pack changes the result of {failed} of its {all}: {}{}. `dossier test --inherited` shows how.\n",
            named.join(", "),
            if failed > named.len() { " and others" } else { "" }
        ),
    }
}

pub(crate) fn build(arguments: &Build) -> Result<Verdict, Failure> {
    let project = open(arguments.common.pack.as_deref())?;
    let options = arguments.extras.options();
    let build = busy("Building", || dossier_exporter::build(&project, &arguments.out, &options))?;
    let report = Report { checked: &build.checked, base: &base_of(&project), deny_warnings: false };
    if arguments.common.report.is_json() {
        print_json(json!({
            "passed": build.exported.is_some(),
            "validate": report.to_json(),
            "test": build.tests.as_ref().map(|tests| test::to_json(&project, tests)).transpose()?,
            "inherited_test": build.inherited_tests.as_ref().map(|tests| test::to_json(&project, tests)).transpose()?,
            "sim": build.matchups.as_ref().map(|matchups| json!({ "matchups": matchups })),
            "export": build.exported.as_ref().map(exported_json),
        }))?;
    } else {
        print_styled(&report.render(Format::Human))?;
        print(&stages_text(&project, &build))?;
    }
    Ok(Verdict::of(build.exported.is_some()))
}

/// What the stages after validation gave.
fn stages_text(project: &Project, build: &dossier_exporter::Build) -> String {
    let mut text = String::new();
    if let Some(tests) = &build.tests {
        text += &test::to_text(project, tests);
    }
    if let Some(tests) = &build.inherited_tests {
        text += &inherited_text(tests);
    }
    if let Some(matchups) = &build.matchups {
        text += &sim::summary_text(matchups);
    }
    match &build.exported {
        Some(exported) => text + &exported_text(exported),
        None => text + "Nothing was exported.\n",
    }
}
