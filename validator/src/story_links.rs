//! Which entries set and read what a story remembers.

use dossier_schema::{Address, Pack, Path};

use crate::games::lints;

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

pub fn story_links(pack: &Pack) -> Vec<Link> {
    lints(pack.manifest.ruleset).story_links(pack)
}
