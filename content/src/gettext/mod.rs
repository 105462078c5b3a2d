//! Translation files: reading and editing gettext's PO format, with its plural rules and language tags.

mod cldr;
mod message;
mod plural;
mod po;
mod story;
mod tag;

pub use message::Message;
pub use plural::{Conversion, PluralRule};
pub use po::{PoError, PoFile};
pub use tag::{canonical_code, is_same_language};

/// The key of a generated sentence.
pub const RULES: &str = "rules";
/// The key of a word or a phrase that faces print, such as `Stamina`.
pub const LABEL: &str = "label";
/// The key of what the game itself says, such as `End turn`.
pub const GAME: &str = "game";
/// The keys that many texts share, since no entry holds them.
pub const SHARED_KEYS: [&str; 3] = [RULES, LABEL, GAME];
