//! What a game tells its players of the words on a card that are no entry's name.

use dossier_schema::expedition::{ArmorExpiry, Resource, Settings};
use dossier_schema::{Pack, Phrase, phrase};

pub(super) fn keywords(pack: &Pack) -> Vec<(Phrase, Phrase)> {
    let Some(settings) = pack.get::<Settings>(Settings::ID) else { return Vec::new() };
    let name = |resource| Phrase::of(settings.names.of(resource));
    let armor = match settings.armor_expires {
        ArmorExpiry::Never => phrase!("Takes a hit before HP does, and stays until it is used up."),
        ArmorExpiry::TurnStart => phrase!("Takes a hit before HP does, and lasts until the unit's next turn."),
        ArmorExpiry::RoundEnd => phrase!("Takes a hit before HP does, and lasts until the end of the round."),
    };
    vec![
        (name(Resource::Armor), armor),
        (name(Resource::Stamina), phrase!("Pays for cards. A unit gains more at the start of its turn.")),
        (name(Resource::Mana), phrase!("Pays for abilities.")),
        (phrase!("Exhaust"), phrase!("An exhausted card is out of the rest of this fight.")),
        (phrase!("Retain"), phrase!("The card stays in the hand at the end of the turn.")),
        (phrase!("Ethereal"), phrase!("The card is exhausted if it is still in the hand at the end of the turn.")),
        (phrase!("Innate"), phrase!("The card starts on top of the draw pile.")),
        (phrase!("Vanish"), phrase!("The card leaves the fight once it is played.")),
    ]
}
