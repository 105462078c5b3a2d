//! `validate` and `explain`.

use clap::{Args, ValueEnum};
use dossier_content::Project;
use dossier_schema::{Code, closest, count_of};
use dossier_validator::{Checked, Checker, Format, Report, apply_safe_fixes};
use serde_json::{Value, json};

use crate::console::{
    Failure, JSON_BRACKET, Verdict, XML_BRACKET, print, print_data, print_exactly, print_json, print_styled, printable,
    remark,
};
use crate::flags::Reporting;
use crate::loaded::{base_of, check, open, until_saved};
use crate::watch::watch;

pub(crate) fn validate(arguments: &Validate) -> Result<Verdict, Failure> {
    let mut project = open(arguments.pack.as_deref())?;
    let mut checker = if arguments.pseudo { Checker::with_pseudo() } else { Checker::default() };
    if arguments.watch {
        return watch(project, |project| {
            let checked = check(&mut checker, project);
            report(arguments, project, &checked)?;
            remark(&format!("Read {} anew. Watching for changes; Ctrl-C stops.", count_of(checked.rechecked, "entry")));
            Ok(())
        });
    }
    if arguments.fix {
        project = until_saved(project, fix)?;
    }
    let mut checker = checker.for_one_check();
    let mut checked = check(&mut checker, &project);
    if arguments.fix {
        // What is left could not be written without changing something else, so it is not offered again.
        for fix in checked.diagnostics.iter_mut().filter_map(|left| left.fix.as_mut()) {
            fix.safe = false;
        }
    }
    let verdict = report(arguments, &project, &checked);
    // The process is about to end, and freeing a large pack piece by piece would add a tenth to the time.
    std::mem::forget((project, checker, checked));
    verdict
}

fn fix(project: &Project) -> Result<Project, Failure> {
    let (mended, fixed) = apply_safe_fixes(project);
    if !fixed.is_empty() {
        let files = mended.save(project)?;
        let base = base_of(project);
        for diagnostic in fixed.iter().rev() {
            remark(&printable(&format!("Fixed {base}{}: {}", diagnostic.place, diagnostic.message)));
        }
        remark(&format!("Made {} in {}.", count_of(fixed.len(), "fix"), count_of(files.len(), "file")));
    }
    Ok(mended)
}

fn report(arguments: &Validate, project: &Project, checked: &Checked) -> Result<Verdict, Failure> {
    let report = Report { checked, base: &base_of(project), deny_warnings: arguments.deny.is_some() };
    match arguments.format {
        ValidateFormat::Human => print_styled(&report.render(Format::Human))?,
        ValidateFormat::Json if arguments.watch => print_json(report.to_json())?,
        ValidateFormat::Json => print_data(&report.render(Format::Json), JSON_BRACKET)?,
        ValidateFormat::Sarif => print_data(&report.render(Format::Sarif), JSON_BRACKET)?,
        ValidateFormat::Github => print_exactly(&report.render(Format::Github))?,
        ValidateFormat::Junit => print_data(&report.render(Format::Junit), XML_BRACKET)?,
    }
    Ok(Verdict::of(report.passes()))
}

pub(crate) fn explain(arguments: &Explain) -> Result<Verdict, Failure> {
    match &arguments.code {
        Some(typed) => explain_code(find_code(typed)?, &arguments.report)?,
        None => list_codes(&arguments.report)?,
    }
    Ok(Verdict::Passed)
}

fn find_code(typed: &str) -> Result<Code, Failure> {
    let name = typed.to_lowercase().replace('-', "_");
    if let Some(code) = Code::from_name(&name) {
        return Ok(code);
    }
    let near = closest(typed, Code::ALL.iter().map(|code| code.name()));
    let hint = near.map(|near| format!("did you mean `{near}`? ")).unwrap_or_default();
    Err(Failure(format!("there is no code `{typed}`; {hint}`dossier explain` lists them all")))
}

fn code_json(code: Code) -> Value {
    let explanation = dossier_validator::explain(code);
    json!({
        "code": code,
        "severity": code.default_severity(),
        "adjustable": code.is_adjustable(),
        "summary": explanation.summary,
        "page": explanation.page,
    })
}

fn list_codes(report: &Reporting) -> Result<(), Failure> {
    if report.is_json() {
        let codes: Vec<Value> = Code::ALL.iter().copied().map(code_json).collect();
        return print_json(json!({ "codes": codes }));
    }
    let mut text = String::new();
    for &code in Code::ALL {
        let severity = code.default_severity().to_string();
        let summary = dossier_validator::explain(code).summary;
        text += &format!("{:24}{severity:9}{summary}\n", code.name());
    }
    print(&text)
}

fn explain_code(code: Code, report: &Reporting) -> Result<(), Failure> {
    if report.is_json() {
        return print_json(code_json(code));
    }
    let severity = code.default_severity();
    let level = if code.is_adjustable() {
        "by default; `checks` in pack.yaml and `allow` on an entry change that"
    } else {
        "always"
    };
    let page = dossier_validator::explain(code).page;
    print(&format!("{code} ({severity}, {level})\n\n{page}"))
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum ValidateFormat {
    Human,
    Json,
    Sarif,
    Github,
    Junit,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Deny {
    Warnings,
}

#[derive(Args)]
pub(crate) struct Validate {
    /// A pack's folder, a built-in pack's id, or git:REV[:PATH] [default: the pack around this folder]
    pub pack: Option<String>,
    /// Fail on warnings too
    #[arg(long, value_enum)]
    pub deny: Option<Deny>,
    /// First make the edits that can only mean one thing
    #[arg(long, conflicts_with = "watch")]
    pub fix: bool,
    /// Also check that the words fit when they are a quarter longer, as translations often are
    #[arg(long)]
    pub pseudo: bool,
    /// Check again whenever a file changes
    #[arg(long)]
    pub watch: bool,
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    pub format: ValidateFormat,
}

#[derive(Args)]
pub(crate) struct Explain {
    /// A code, such as unknown_key. Left out, all are listed
    pub code: Option<String>,
    #[command(flatten)]
    pub report: Reporting,
}
