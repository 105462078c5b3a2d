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

    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::CSharp => "Bundle.cs",
            Self::GdScript => "dossier_bundle.gd",
        }
    }

    pub(super) fn text(self, bundle_schema: &Value) -> String {
        let classes = classes(bundle_schema);
        match self {
            Self::CSharp => csharp::file(&classes),
            Self::GdScript => gdscript::file(&classes),
        }
    }
}
