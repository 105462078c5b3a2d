//! One set of diagnostics, in the format of each place that shows them.

mod github;
mod human;
mod json;
mod junit;
mod sarif;

use dossier_content::Diagnostic;
use dossier_schema::Severity;

use crate::Checked;

/// The version of every JSON report's layout.
pub const REPORT_FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// With ANSI colors, for the caller to strip where they are not wanted.
    Human,
    Json,
    Sarif,
    Github,
    Junit,
}

/// The result of `validate`, ready to print.
#[derive(Clone, Copy, Debug)]
pub struct Report<'r> {
    pub checked: &'r Checked,
    /// The way from the reader's folder to the pack's: empty, or ending with `/`. JSON does not use it.
    pub base: &'r str,
    /// Whether warnings fail the run.
    pub deny_warnings: bool,
}

impl Report<'_> {
    pub fn passes(&self) -> bool {
        !self.checked.diagnostics.iter().any(|diagnostic| self.fails(diagnostic))
    }

    fn fails(&self, diagnostic: &Diagnostic) -> bool {
        let least = if self.deny_warnings { Severity::Warning } else { Severity::Error };
        diagnostic.severity >= least
    }

    /// A file's path from the reader's folder, without needless `..`.
    fn path(&self, label: &str) -> String {
        if label.starts_with("builtin:") {
            return label.to_owned();
        }
        let mut base = self.base;
        let mut label = label;
        let ends_in_a_folder = |base: &str| base.len() > 1 && !base.ends_with("../") && !base.starts_with("builtin:");
        while ends_in_a_folder(base)
            && let Some(rest) = label.strip_prefix("../")
        {
            base = base[..base.len() - 1].rfind('/').map_or("", |slash| &base[..=slash]);
            label = rest;
        }
        format!("{base}{label}")
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(json::document(self)).unwrap_or_default()
    }

    /// The whole report, ending with a line break.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Human => human::render(self),
            Format::Json => serde_json::to_string_pretty(&json::document(self)).unwrap_or_default() + "\n",
            Format::Sarif => serde_json::to_string_pretty(&sarif::document(self)).unwrap_or_default() + "\n",
            Format::Github => github::render(self),
            Format::Junit => junit::render(self),
        }
    }
}
