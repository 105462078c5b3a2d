//! JUnit XML: a test case for each diagnostic, which fails if the diagnostic fails the run.

use dossier_content::Diagnostic;
use dossier_schema::xml_escaped as escaped;

use super::Report;

pub(super) fn render(report: &Report<'_>) -> String {
    let diagnostics = &report.checked.diagnostics;
    let pack = escaped(&report.checked.pack.manifest.id);
    let mut cases: String = diagnostics.iter().map(|diagnostic| case(report, diagnostic)).collect();
    // Some readers treat a report with no test in it as a failure.
    if cases.is_empty() {
        cases = format!("    <testcase name=\"validate\" classname=\"{pack}\" time=\"0\"/>\n");
    }
    let counts = format!(
        r#"tests="{}" failures="{}" errors="0" time="0""#,
        diagnostics.len().max(1),
        diagnostics.iter().filter(|found| report.fails(found)).count()
    );
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"dossier validate\" {counts}>\n  <testsuite name=\"{pack}\" {counts} skipped=\"0\">\n{cases}  </testsuite>\n</testsuites>\n"
    )
}

fn case(report: &Report<'_>, diagnostic: &Diagnostic) -> String {
    let Diagnostic { code, severity, message, help, place, .. } = diagnostic;
    let file = escaped(&report.path(place.file.label()));
    let (line, column) = place.start();
    let details = format!("{file}:{line}:{column}: {severity}: {}&#10;help: {}", escaped(message), escaped(help));
    let body = if report.fails(diagnostic) {
        format!(r#"<failure type="{code}" message="{}">{details}</failure>"#, escaped(message))
    } else {
        format!("<system-out>{details}</system-out>")
    };
    format!(
        "    <testcase name=\"{code} at {line}:{column}\" classname=\"{file}\" file=\"{file}\" line=\"{line}\" time=\"0\">\n      {body}\n    </testcase>\n"
    )
}
