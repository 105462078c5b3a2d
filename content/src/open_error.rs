//! Why a pack cannot be opened.

use dossier_schema::Problem;

/// Why there is no pack to open, and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(pub Problem);

impl OpenError {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(Problem::new(message, help))
    }
}
