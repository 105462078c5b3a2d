//! Which entries set and read what a story remembers.

use dossier_schema::{Address, Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Touch {
    /// It gives the tag, makes the vow or raises the hook.
    Sets,
    /// It takes the tag away, keeps or breaks the vow, or resolves the hook.
    Ends,
    Reads,
}

/// One place where an entry touches a tag, a vow or a hook.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    pub entry: Address,
    pub path: Path,
    pub touch: Touch,
    pub subject: Address,
}
