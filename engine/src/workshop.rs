//! Building decks for a pack's game.

use serde_json::Value;

use dossier_schema::Pack;

use crate::games::rules;
use crate::kit::{Armory, DeckBuilding, Kit};
use crate::{MatchupRequest, SetupError};

/// The way to a game's decks.
#[derive(Clone, Copy)]
pub struct Workshop<'p> {
    pack: &'p Pack,
    game: &'static (dyn DeckBuilding + Sync),
}

impl<'p> Workshop<'p> {
    pub fn of(pack: &'p Pack) -> Result<Self, SetupError> {
        let Some(game) = rules(pack.manifest.ruleset).deck_building() else {
            let message = format!("a player of `{}` builds no deck from a pool of cards", pack.manifest.ruleset.name());
            return Err(SetupError::request(message, "use `impact` to see what each card is worth"));
        };
        Ok(Self { pack, game })
    }

    /// Every player that a deck can be built for.
    pub fn builders(&self) -> Vec<String> {
        self.game.builders(self.pack)
    }

    /// The one with the most HP.
    pub fn toughest_enemy(&self) -> Option<String> {
        self.game.toughest_enemy(self.pack)
    }

    /// With no level, it is the lowest at which the player has every card.
    pub fn armory(&self, player: &str, level: Option<u16>) -> Result<Armory, SetupError> {
        self.game.armory(self.pack, player, level)
    }

    /// `base`, with this as its only player, or as the first of a saved matchup.
    pub fn request(&self, armory: &Armory, kit: &Kit, base: &MatchupRequest) -> MatchupRequest {
        self.game.request(armory, kit, base)
    }

    /// What would keep a kit in a pack, each with its kind.
    pub fn entries(&self, armory: &Armory, kit: &Kit, id: &str, name: &str) -> Vec<(&'static str, Value)> {
        self.game.entries(armory, kit, id, name)
    }
}
