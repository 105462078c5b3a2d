//! What a faction may bring to a fight, for the lab to build decks from.

use dossier_schema::expedition::{Card, Deck, Enemy, Faction, Gear, Limits, Loadout, Settings};
use dossier_schema::{Address, Entry, Pack};
use serde_json::{Value, json};

use super::request::PLAYER_KINDS;
use crate::error::resolve;
use crate::kit::{Armory, Kit, Piece};
use crate::request::addresses;
use crate::{MatchupRequest, SetupError, find};

/// Each faction that has a deck to begin from.
pub(super) fn deck_builders(pack: &Pack) -> Vec<String> {
    let mut factions: Vec<String> = addresses(pack, Faction::KIND).collect();
    factions.retain(|faction| armory(pack, faction, None).is_ok());
    factions
}

pub(super) fn toughest_enemy(pack: &Pack) -> Option<String> {
    let toughest = pack.all::<Enemy>().min_by_key(|enemy| std::cmp::Reverse(enemy.hp))?;
    Some(Address::new(Enemy::KIND, &toughest.id).to_string())
}

/// With no level, it is the lowest that unlocks every card of the faction.
pub(super) fn armory(pack: &Pack, player: &str, level: Option<u16>) -> Result<Armory, SetupError> {
    let faction = match resolve(pack, player, PLAYER_KINDS)? {
        (Deck::KIND, id) => find::<Faction>(pack, &find::<Deck>(pack, id)?.faction)?,
        (_, id) => find::<Faction>(pack, id)?,
    };
    let limits = find::<Limits>(pack, Limits::ID)?;
    let own_cards = || pack.all::<Card>().filter(|card| card.suits(&faction.id));
    let level = level.or_else(|| own_cards().map(|card| card.unlock_level).max()).unwrap_or(1);
    let starter = faction.starter_deck.as_ref().and_then(|id| pack.get::<Deck>(id));
    let smallest = usize::from(limits.deck_size.min).max(1);

    let mut cards = Vec::new();
    for card in own_cards().filter(|card| card.unlock_level <= level) {
        let limit = limits.max_copies.get(&card.rarity).copied();
        let most = usize::from(limit.unwrap_or(u16::MAX)).min(u8::MAX.into());
        if most > 0 {
            cards.push(Piece { entry: Address::new(Card::KIND, &card.id), name: card.name.to_string(), most, slot: 0 });
        }
    }
    if cards.iter().map(|card| card.most).sum::<usize>() < smallest {
        let message = format!("`{}` has too few cards for a legal deck at level {level}", faction.id);
        return Err(SetupError::request(message, "give a higher level, or add cards"));
    }

    let mut armory = Armory {
        player: Address::new(Faction::KIND, &faction.id),
        name: faction.name.to_string(),
        level,
        cards,
        gear: Vec::new(),
        slots: Vec::new(),
        smallest,
        largest: usize::from(limits.deck_size.max).max(smallest),
        known_decks: Vec::new(),
    };
    add_gear(pack, faction, &mut armory);
    let others = pack.all::<Deck>().filter(|deck| *deck.faction == *faction.id && Some(*deck) != starter);
    armory.known_decks = starter.into_iter().chain(others).map(|deck| cards_of(&armory, deck)).collect();
    Ok(armory)
}

/// A teammate is about level N at mission N, so gear that drops only later is out of reach.
fn add_gear(pack: &Pack, faction: &Faction, armory: &mut Armory) {
    let latest = pack.all::<Gear>().filter_map(|gear| gear.drops).map(|drops| drops.min).max().unwrap_or(1);
    let mut slots = Vec::new();
    for gear in pack.all::<Gear>().filter(|gear| gear.faction.as_deref().is_none_or(|only| only == &*faction.id)) {
        let first_found = gear.drops.map_or(if gear.price.is_some() { 1 } else { latest }, |drops| drops.min);
        if first_found > armory.level {
            continue;
        }
        let slot = slots.iter().position(|known| *known == &gear.slot).unwrap_or(slots.len());
        if slot == slots.len() {
            slots.push(&gear.slot);
            armory.slots.push(Settings::room_in(pack, &gear.slot));
        }
        armory.gear.push(Piece {
            entry: Address::new(Gear::KIND, &gear.id),
            name: gear.name.to_string(),
            most: 1,
            slot,
        });
    }
}

/// Those of a deck's cards that are on offer, without their upgrades.
fn cards_of(armory: &Armory, deck: &Deck) -> Vec<usize> {
    let mut cards = Vec::new();
    for (reference, &copies) in &deck.cards {
        if let Some(card) = armory.cards.iter().position(|card| card.entry.id == reference.id()) {
            cards.extend(std::iter::repeat_n(card, copies.into()));
        }
    }
    cards
}

pub(super) fn request_with(armory: &Armory, kit: &Kit, base: &MatchupRequest) -> MatchupRequest {
    let mut request = base.clone();
    if request.matchup.is_none() {
        request.players = vec![armory.player.to_string()];
    }
    request.set("level", vec![armory.level.to_string()]);
    request.set("deck", kit.cards.iter().map(|&card| armory.cards[card].entry.id.clone()).collect());
    for &piece in &kit.gear {
        request = request.with("gear", &armory.gear[piece].entry.to_string());
    }
    request
}

/// A deck, and a loadout of the same id if there is any gear.
pub(super) fn entries_for(armory: &Armory, kit: &Kit, id: &str, name: &str) -> Vec<(&'static str, Value)> {
    let faction = &armory.player.id;
    let cards = armory.copies(kit);
    let deck = json!({ "id": id, "name": name, "faction": faction, "level": armory.level, "cards": cards });
    let mut entries = vec![(Deck::KIND, deck)];
    if !kit.gear.is_empty() {
        let gear: Vec<&String> = kit.gear.iter().map(|&piece| &armory.gear[piece].entry.id).collect();
        entries.push((Loadout::KIND, json!({ "id": id, "name": name, "faction": faction, "gear": gear })));
    }
    entries
}
