//! Between a request and a saved matchup.

use dossier_schema::expedition::{Deck, Encounter, Enemy, Faction, Fighter, Matchup};
use dossier_schema::{Address, Entry, Pack};
use serde_json::{Value, json};

use super::request::Request;
use crate::scenarios::without_blanks;
use crate::{MatchupRequest, SetupError};

fn matchup(pack: &Pack, request: &MatchupRequest) -> Result<Matchup, SetupError> {
    let first = Request::read(request)?.matchups(pack)?.into_iter().next();
    first.ok_or_else(|| SetupError::no_matchup("no sides are named"))
}

pub(super) fn matchup_of(pack: &Pack, request: &MatchupRequest) -> Result<Value, SetupError> {
    if !request.get("cards").is_empty() || !request.get("deck").is_empty() {
        return Err(SetupError::request("a matchup cannot hold added cards", "put them in a deck, and pick that deck"));
    }
    if !request.get(crate::DUMMY_KEY).is_empty() {
        return Err(SetupError::request("a matchup cannot be against a dummy", "add an enemy that has no moves"));
    }
    let matchup = matchup(pack, request)?;
    Ok(without_blanks(json!({
        "players": matchup.players,
        "encounter": matchup.encounter,
        "enemies": matchup.enemies,
        "trials": matchup.trials,
        "intrusions": matchup.intrusions,
        "act": Some(matchup.act).filter(|&act| act != 1),
        "wave": Some(matchup.wave).filter(|&wave| wave != 1),
        "strength": matchup.strength,
    })))
}

fn address_of(fighter: &Fighter) -> Option<String> {
    let address = match (&fighter.enemy, &fighter.deck, &fighter.faction) {
        (Some(id), ..) => Address::new(Enemy::KIND, id),
        (_, Some(id), _) => Address::new(Deck::KIND, id),
        (.., faction) => Address::new(Faction::KIND, faction.as_ref()?),
    };
    Some(address.to_string())
}

pub(super) fn sides_of(pack: &Pack, request: &MatchupRequest) -> Option<MatchupRequest> {
    let matchup = matchup(pack, request).ok()?;
    let mut sides = MatchupRequest::default();
    sides.players.extend(matchup.players.iter().filter_map(address_of));
    sides.enemies.extend(matchup.encounter.iter().map(|id| Address::new(Encounter::KIND, id).to_string()));
    sides.enemies.extend(matchup.enemies.iter().filter_map(address_of));
    Some(sides)
}
