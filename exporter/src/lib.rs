//! What leaves a pack and what comes back: the bundle, card faces, spreadsheets, translations, diffs and reports.

mod build;
mod bundle;
mod diff;
mod faces;
pub mod lab;
mod print;
pub mod sheet;
pub mod strings;

pub use build::{Build, build, own_scenarios};
pub use bundle::{BUNDLE_FILE, Conformance, ExportOptions, Exported, export};
pub use diff::{Diff, EntryDiff, Status, ValueChange, diff};
pub use faces::{ImageType, Picked, Press, Selection};
pub use print::{MAX_BLEED_MM, Paper, Print};

/// Why nothing was written. The text includes the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    #[error("the pack has errors, so it was not exported; mend them first")]
    Invalid,
    /// What was asked for cannot be made.
    #[error("{0}")]
    Choice(String),
    #[error(transparent)]
    Render(#[from] dossier_render::RenderError),
    #[error(transparent)]
    Write(#[from] dossier_content::SaveError),
    #[error(transparent)]
    Setup(#[from] dossier_engine::SetupError),
    #[error("cannot encode the bundle: {0}; report this as a bug")]
    Encode(#[from] serde_json::Error),
}

/// Authored text that stays text in Markdown, on one line. It can neither link, mention nor break a table.
fn markdown_escaped(text: &str) -> String {
    let escaped = |c: char| match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => format!("\\{c}"),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        '@' => "@&#8203;".into(),
        c if c.is_control() => " ".into(),
        c => c.into(),
    };
    text.chars().map(escaped).collect()
}
