//! For a terminal: the source line, the characters at fault, and the remedy.

use std::collections::HashMap;

use annotate_snippets::{Annotation, AnnotationKind, Level, Renderer, Snippet};
use dossier_content::{Diagnostic, Place};
use dossier_schema::{Code, Severity, count_of};
use rayon::prelude::*;

use super::Report;

/// Lines longer than this, as in minified JSON, are pointed at but not shown.
const MAX_LINE_BYTES: usize = 2000;
/// Past this many of one code, each gets a single line.
const MOST_IN_FULL: usize = 100;

pub(super) fn render(report: &Report<'_>) -> String {
    let mut seen: HashMap<Code, usize> = HashMap::new();
    let mut full: Vec<&Diagnostic> = Vec::new();
    let mut brief: Vec<&Diagnostic> = Vec::new();
    for diagnostic in &report.checked.diagnostics {
        let count = seen.entry(diagnostic.code).or_default();
        *count += 1;
        if *count <= MOST_IN_FULL {
            full.push(diagnostic);
        } else {
            brief.push(diagnostic);
        }
    }
    // What can be read comes last, where a terminal stops.
    let mut text: String = brief.par_iter().map(|diagnostic| one_line(report, diagnostic)).collect();
    if !brief.is_empty() {
        text.push('\n');
    }
    text.par_extend(full.par_iter().map(|diagnostic| in_full(report, diagnostic) + "\n\n"));
    text + &summary(report) + "\n"
}

fn one_line(report: &Report<'_>, Diagnostic { place, severity, code, message, .. }: &Diagnostic) -> String {
    let path = report.path(place.file.label());
    let (line, column) = place.start();
    printable(&format!("{path}:{line}:{column}: {severity}[{code}]: {message}")) + "\n"
}

fn in_full(report: &Report<'_>, diagnostic: &Diagnostic) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Info => Level::INFO,
    };
    let mut group =
        annotate_snippets::Group::with_title(level.primary_title(&diagnostic.message).id(diagnostic.code.name()));
    let primary = std::iter::once((&diagnostic.place, AnnotationKind::Primary, None));
    let related = diagnostic.related.iter().map(|(place, why)| (place, AnnotationKind::Context, Some(why.as_str())));
    for (place, kind, label) in primary.chain(related) {
        let path = report.path(place.file.label());
        group = match snippet(place, kind, label) {
            Some(snippet) => group.element(snippet.path(path)),
            None => {
                let (line, column) = place.start();
                group.element(annotate_snippets::Origin::path(path).line(line).char_column(column))
            }
        };
    }
    Renderer::styled().render(&[group.element(Level::HELP.message(printable(&diagnostic.help)))])
}

fn snippet<'d>(place: &'d Place, kind: AnnotationKind, label: Option<&'d str>) -> Option<Snippet<'d, Annotation<'d>>> {
    let number = place.start().0;
    let line = place.file.line_span(number);
    let source = place.file.text().get(line.clone())?;
    if source.is_empty() || source.len() > MAX_LINE_BYTES {
        return None;
    }
    let inside = |offset: usize| source.floor_char_boundary(offset.saturating_sub(line.start));
    let span = inside(place.span.start)..inside(place.span.end);
    Some(Snippet::source(source).line_start(number).annotation(kind.span(span).label(label)))
}

/// Help is printed as it stands, so it must not carry a pack's own terminal codes.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn summary(report: &Report<'_>) -> String {
    let checked = report.checked;
    let entries = count_of(checked.entries.values().sum(), "entry");
    let Some(first) = checked.diagnostics.first() else { return format!("Checked {entries}: no problems.") };
    let mut counts = Vec::new();
    for (severity, noun) in [(Severity::Error, "error"), (Severity::Warning, "warning"), (Severity::Info, "note")] {
        let count = checked.count(severity);
        if count > 0 {
            counts.push(count_of(count, noun));
        }
    }
    let fixable =
        checked.diagnostics.iter().filter(|diagnostic| diagnostic.fix.as_ref().is_some_and(|fix| fix.safe)).count();
    let fixable = if fixable > 0 { format!(" `dossier validate --fix` mends {fixable}.") } else { String::new() };
    format!(
        "Checked {entries}: {}.{fixable} For more on a code, run `dossier explain {}`.",
        counts.join(", "),
        first.code
    )
}
