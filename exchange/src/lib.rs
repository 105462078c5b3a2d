//! Content that leaves a pack and comes back: spreadsheets, translations, merges, and the differences between two versions.
//!
//! A file that is sent out carries its base, a fingerprint of each value as it was then. When it comes back, only what
//! was edited in it is applied. A value that has changed on both sides is a [`Clash`].

mod adopt;
mod clash;
mod diff;
mod files;
pub mod merge;
pub mod script;
pub mod sheet;
pub mod strings;

pub use adopt::{AdoptError, Adoption, FoundKind, LeftOut};
pub use clash::{Choices, Clash, Side};
pub use diff::{
    Diff, EntryDiff, FileChange, Status, TextChange, ValueChange, Version, changes_in_words, diff, diff_for_players,
    remedy_for_lost, value_in_words,
};
pub use files::{MAX_FILE_BYTES, Overwrite, WriteError, check_report_target, read_file};
