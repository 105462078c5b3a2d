//! How a file's entries lie in it, and where each one's id is written.

use dossier_schema::{IdSource, KindDeclaration, Path};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    /// The list or map that holds them. With no steps, it is the whole file.
    pub holder: Path,
    pub id_source: IdSource,
    pub id_key: String,
}

impl Arrangement {
    /// `None` for the usual one: a list of entries or just one, each with its id in a field.
    pub(crate) fn declared_by(declaration: &KindDeclaration) -> Option<Self> {
        let is_usual = declaration.entries.is_none() && declaration.id_from.is_none();
        (!is_usual).then(|| Self {
            holder: declaration.entries.as_deref().map(Path::or_key).unwrap_or_default(),
            id_source: declaration.id_source(),
            id_key: declaration.id.clone(),
        })
    }
}
