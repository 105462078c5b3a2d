//! The list of games: the one place where this crate names them.

use dossier_schema::expedition::Card;
use dossier_schema::{AnyEntry, Pack, Ruleset};

/// The forms that an entry takes when upgraded, if its kind has upgrades. A bundle holds them worked out.
pub(crate) fn upgrades(pack: &Pack, entry: &dyn AnyEntry) -> Option<Vec<Box<dyn AnyEntry>>> {
    match pack.manifest.ruleset {
        Ruleset::Expedition => {
            let card = entry.downcast::<Card>()?;
            let tiers = (1..=card.upgrades.len()).filter_map(|tier| card.upgraded(tier, pack.model()).ok());
            Some(tiers.map(|tier| Box::new(tier.into_owned()) as Box<dyn AnyEntry>).collect())
        }
    }
}
