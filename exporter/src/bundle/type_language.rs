//! The languages other than TypeScript that the bundle's types come in.

use serde_json::Value;

use super::classes::classes;
use super::{csharp, gdscript};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeLanguage {
    CSharp,
    GdScript,
}

impl TypeLanguage {
    pub const ALL: &[Self] = &[Self::CSharp, Self::GdScript];

    pub fn name(self) -> &'static str {
        match self {
            Self::CSharp => "csharp",
            Self::GdScript => "gdscript",
        }
    }

    /// Its file's name and text.
    pub(super) fn file(self, bundle_schema: &Value) -> (&'static str, String) {
        let classes = classes(bundle_schema);
        match self {
            Self::CSharp => ("Bundle.cs", csharp::file(&classes)),
            Self::GdScript => ("dossier_bundle.gd", gdscript::file(&classes)),
        }
    }
}
