//! `review`.

use std::path::PathBuf;

use clap::Args;
use dossier_content::write_atomically;
use dossier_exporter::Reviewed;
use dossier_lab::report::is_html_report;
use serde_json::json;

use crate::console::{Failure, Verdict};
use crate::flags::{Force, ReportFormat};
use crate::loaded::{Loaded, at_the_place_of, check_once, open};
use crate::matchup::RunFlags;
use crate::progress::{busy, with_progress};
use crate::report_file::check_report_file;

#[derive(Args)]
pub(crate) struct Review {
    /// The pack before: a folder, a built-in pack's id, or git:REV[:PATH]
    #[arg(value_name = "A")]
    before: String,
    /// The pack after [default: the pack around this folder]
    #[arg(value_name = "B")]
    after: Option<String>,
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    pub format: ReportFormat,
    /// Also write the report, with the faces before and after, as one HTML file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    running: RunFlags,
}

pub(crate) fn review(arguments: &Review) -> Result<Verdict, Failure> {
    let loaded = Loaded::open_for(arguments.after.as_deref(), arguments.format == ReportFormat::Json)?;
    check_report_file(arguments.html.as_deref(), &arguments.force, &loaded, is_html_report)?;
    let old = open(Some(&at_the_place_of(&arguments.before, arguments.after.as_deref())))?;
    let old_checked = check_once(&old);
    let before = Reviewed { project: &old, checked: &old_checked };
    let after = Reviewed { project: &loaded.project, checked: &loaded.checked };

    let review =
        with_progress(|progress| dossier_exporter::review(before, after, &arguments.running.options(), progress));
    let subject = &loaded.project.manifest().name;
    if let Some(file) = &arguments.html {
        write_atomically(file, busy("Drawing the faces", || review.to_html(subject, before, after)).as_bytes())?;
    }
    let text = if arguments.format == ReportFormat::Markdown { review.to_markdown(subject) } else { review.to_text() };
    loaded.finish(true, || json!(review), &text)
}
