//! Dossier's content model.
//!
//! Each kind of entry is one Rust type. Its doc comments and `schemars` attributes yield the JSON
//! Schema, and from that the [`Shape`] that drives forms, references and export.

#[macro_use]
mod macros;

mod bundle;
mod canonical;
#[doc(hidden)]
pub mod cardshark;
mod code;
mod custom;
mod entry;
#[doc(hidden)]
pub mod expedition;
#[doc(hidden)]
pub mod expr;
mod extensions;
mod fields;
#[doc(hidden)]
pub mod forward;
mod icon;
mod json_schema;
mod manifest;
mod model;
mod pack;
mod path;
mod phrase;
mod placeholder;
mod problem;
mod ruleset;
mod shape;
mod shape_paths;
mod shape_words;
#[doc(hidden)]
pub mod shattered_dungeon;
mod spread;
pub mod story_text;
#[doc(hidden)]
pub mod tabletop;
mod target;
mod template;
pub mod typed;
mod words;

pub use bundle::{BUNDLE_FORMAT, Bundle, BundleEntry, BundleError, BundlePack, ByEntry};
pub use code::{Code, Level, Severity};
pub use custom::{CustomKind, DeclarationFault, FaceMapping, IdSource, KindDeclaration, SchemaSource, schema_id};
pub use entry::{AnyEntry, Entry, ParseError};
pub use extensions::Extensions;
pub use fields::{Art, Id, Passage, Range, Ref, RulesText, StoryLine, Text};
pub use icon::{Frame, Icon};
pub use manifest::{MANIFEST_FILE, Manifest, PACK_FORMAT};
pub use model::{EntryKeys, Kind, Model};
pub use pack::Pack;
pub use path::{Address, Path, PathError, Segment, field};
pub use phrase::{Argument, Joint, Noun, Part, Phrase};
pub use placeholder::{Piece, pieces};
pub use problem::Problem;
pub use ruleset::Ruleset;
pub use shape::{Choice, Field, Form, Role, Shape, Widget};
pub use target::{BalanceTarget, ComboKind, Policy};
pub use template::{
    FaceTemplate, TemplateAlign, TemplateBase, TemplateColor, TemplateCondition, TemplateFont, TemplateLayer,
    TemplateRepeat, TemplateShape, TemplateUnits, TextIcon,
};
pub use words::{
    article_for, closest, count_of, did_you_mean, is_language_code, list_of, markdown_escaped, pascal_case, plain_text,
    plural_of, sentence_case, snake_case, with_article, word_for, xml_escaped,
};

/// Starts a trait's method that only the tools call. A trait object keeps all of its methods alive, so without this
/// every player would download the lab and the validator's parts with the WebAssembly module.
#[doc(hidden)]
#[inline(always)]
pub fn not_in_a_game() {
    if cfg!(target_family = "wasm") {
        unreachable!("this is left out of the WebAssembly module");
    }
}
