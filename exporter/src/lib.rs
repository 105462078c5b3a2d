//! The build pipeline, and the bundle that a game loads.

mod build;
mod bundle;
mod games;

pub use build::{Build, Exported, build, export, own_scenarios};
pub use bundle::{BUNDLE_FILE, bundle};

/// Why nothing was written. The text includes the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    #[error("the pack has errors, so it was not exported; mend them first")]
    Invalid,
    #[error(transparent)]
    Write(#[from] dossier_content::SaveError),
    #[error(transparent)]
    Setup(#[from] dossier_engine::SetupError),
    #[error("cannot encode the bundle: {0}; report this as a bug")]
    Encode(#[from] serde_json::Error),
}
