//! What each game supplies to show its entries.

use std::sync::Arc;

use dossier_schema::{Address, AnyEntry, Pack, Phrase};

use crate::Face;
use crate::generated::Rules;

/// How a game's entries read and look. Each method serves the function in `games.rs` that has its name.
pub(crate) trait Presentation {
    fn generated_rules(&self, _pack: &Pack, _entry: &dyn AnyEntry) -> Option<Rules> {
        None
    }

    /// Fills the zones that [`Face::plain`] leaves.
    fn dress(&self, _pack: &Pack, _entry: &dyn AnyEntry, face: Face) -> Face {
        face
    }

    fn upgrades(&self, _pack: &Pack, _entry: &dyn AnyEntry) -> Option<Vec<Arc<dyn AnyEntry>>> {
        None
    }

    fn keywords(&self, _pack: &Pack) -> Vec<(Phrase, Phrase)> {
        Vec::new()
    }

    fn deck_contents(&self, _pack: &Pack, _deck: &str) -> Option<Vec<(Address, usize, usize)>> {
        None
    }
}
