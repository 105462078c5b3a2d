//! GitHub Actions workflow commands, which annotate a pull request.

use dossier_content::Diagnostic;
use dossier_schema::Severity;

use super::Report;

pub(super) fn render(report: &Report<'_>) -> String {
    report.checked.diagnostics.iter().map(|diagnostic| command(report, diagnostic)).collect()
}

fn command(report: &Report<'_>, diagnostic: &Diagnostic) -> String {
    let level = match diagnostic.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "notice",
    };
    let (line, column) = diagnostic.place.start();
    let (end_line, end_column) = diagnostic.place.end();
    // GitHub takes columns only for an annotation on one line, and counts the last one in.
    let columns = if line == end_line {
        format!(",col={column},endColumn={}", column.max(end_column - 1))
    } else {
        String::new()
    };
    let file = property(&report.path(diagnostic.place.file.label()));
    let message = data(&format!("{}\n{}", diagnostic.message, diagnostic.help));
    format!("::{level} file={file},line={line},endLine={end_line}{columns},title={}::{message}\n", diagnostic.code)
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
