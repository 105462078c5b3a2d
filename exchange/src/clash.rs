//! A value that was changed both in a returning file and in the pack, and the user's answer.

use std::collections::HashMap;

use serde::Serialize;
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Pack,
    File,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clash {
    /// Where it is in the file: a cell such as `C12`, or a line of a PO file.
    pub cell: String,
    /// The address of the value, or of its whole entry.
    pub subject: String,
    /// What the pack has now. `None` if the entry has been removed.
    pub pack: Option<String>,
    pub file: String,
}

impl std::fmt::Display for Clash {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let shown = |text: &str| match text.trim() {
            "" => "nothing".to_owned(),
            text => format!("`{}`", text.replace('\n', " / ")),
        };
        match &self.pack {
            Some(pack) => {
                write!(
                    f,
                    "`{}` has {} here, and has since become {} in the pack",
                    self.subject,
                    shown(&self.file),
                    shown(pack)
                )
            }
            None => write!(f, "`{}` is edited here, and has since been removed from the pack", self.subject),
        }
    }
}

/// Which side wins each clash. With no answer for one of them, nothing is imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// By [`Clash::cell`].
    pub by_cell: HashMap<String, Side>,
    pub otherwise: Option<Side>,
}

impl Choices {
    pub fn all(side: Side) -> Self {
        Self { by_cell: HashMap::new(), otherwise: Some(side) }
    }

    pub(crate) fn side_for(&self, clash: &Clash) -> Option<Side> {
        self.by_cell.get(&clash.cell).copied().or(self.otherwise)
    }
}

/// The first bytes of a hash of some texts. Files that are out with people hold these, so it must never change.
pub(crate) fn fingerprint<const N: usize>(texts: &[&str]) -> [u8; N] {
    let mut hasher = Sha256::new();
    for text in texts {
        hasher.update(text);
        hasher.update([0]);
    }
    let hash = hasher.finalize();
    std::array::from_fn(|at| hash[at])
}
