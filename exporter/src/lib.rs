//! What a pack is made into: the bundle, the game for a browser, card faces as files, and the review of a change.

mod build;
mod bundle;
mod cards;
mod paper;
mod press;
mod print;
mod review;
mod selection;
mod serve;
mod tabletop;

pub use build::{Build, build, own_scenarios};
pub use bundle::{
    BUNDLE_FILE, Conformance, ExportOptions, Exported, LeftOut, TypeLanguage, content_hash, export, playable_build,
};
pub use paper::{MAX_BLEED_MM, Paper, Print};
pub use press::{ImageType, Press, Product, for_print_shop};
pub use print::PagePreview;
pub use review::{Review, Reviewed, review};
pub use selection::{Picked, Selection, decks_of};
pub use serve::GameServer;

/// Why nothing was written. The text includes the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    #[error("the pack has errors, so it was not exported; mend them first")]
    Invalid,
    #[error("it was cancelled")]
    Cancelled,
    /// What was asked for cannot be made.
    #[error("{0}")]
    Choice(String),
    /// It can be written if it is insisted on.
    #[error("that would replace {0}, one of the pack's own files")]
    OwnFile(String),
    #[error(transparent)]
    Render(#[from] dossier_render::RenderError),
    #[error(transparent)]
    Write(#[from] dossier_content::SaveError),
    #[error(transparent)]
    Setup(#[from] dossier_engine::SetupError),
    #[error("cannot encode the bundle: {0}; report this as a bug")]
    Encode(#[from] serde_json::Error),
}
