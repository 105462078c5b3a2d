//! From a request to compiled matchups.

use dossier_schema::tabletop::Matchup;
use dossier_schema::{Address, Entry, Id, Pack};
use serde_json::{Value, json};

use super::Rulebook;
use super::finder::{Finder, Slot};
use crate::error::resolve;
use crate::request::addresses;
use crate::{MatchupRequest, Probe, SetupError, SimOptions, Simulation, find};

/// More would only slow the search for a telling matchup.
const MOST_TRIED: usize = 12;

pub(super) fn matchups<R: Rulebook>(
    pack: &Pack,
    request: &MatchupRequest,
) -> Result<Vec<Matchup<R::Setup>>, SetupError> {
    request.check_keys(R::SLOTS)?;
    let saved = |matchup: &Matchup<R::Setup>| json!(matchup);
    let has_player = !request.players.is_empty();
    let has_enemy = !request.enemies.is_empty();
    let bases: Vec<Value> = match &request.matchup {
        None if !has_player && !has_enemy => {
            pack.all::<Matchup<R::Setup>>().filter(|matchup| matchup.default).map(saved).collect()
        }
        Some(text) if !has_player && !has_enemy => {
            let (_, id) = resolve(pack, text, &[<Matchup<R::Setup>>::KIND])?;
            vec![saved(find(pack, id)?)]
        }
        None if has_player && has_enemy => {
            let id = format!("{}_vs_{}", joined_ids(&request.players), joined_ids(&request.enemies));
            vec![json!({ "id": Id(id), "setup": {} })]
        }
        None => return Err(SetupError::no_matchup("only one side is named")),
        Some(_) => {
            return Err(SetupError::request("both a matchup and a side are named", "ask for just one of them"));
        }
    };
    bases.into_iter().map(|base| outfitted::<R>(pack, base, request)).collect()
}

/// The first entry of each side's kinds that a set-up names.
pub(super) fn sides<R: Rulebook>(pack: &Pack, request: &MatchupRequest) -> Option<MatchupRequest> {
    let matchup = json!(matchups::<R>(pack, request).ok()?.first()?);
    let mut sides = MatchupRequest::default();
    for (slot, fields) in R::SLOTS.iter().zip(R::FIELDS).take(2) {
        for (kind, Slot::One(key) | Slot::Many(key)) in slot.kinds.iter().zip(*fields) {
            let named = &matchup["setup"][*key];
            let items = named.as_array().map_or(std::slice::from_ref(named), Vec::as_slice);
            for id in items.iter().filter_map(Value::as_str) {
                sides = sides.with(slot.key, &Address::new(kind, id).to_string());
            }
        }
    }
    Some(sides)
}

fn joined_ids(texts: &[String]) -> String {
    texts.iter().filter_map(|text| text.rsplit('.').next()).collect::<Vec<_>>().join("_")
}

/// Writes what the request names into a matchup's set-up.
fn outfitted<R: Rulebook>(
    pack: &Pack,
    mut matchup: Value,
    request: &MatchupRequest,
) -> Result<Matchup<R::Setup>, SetupError> {
    let setup = &mut matchup["setup"];
    for (slot, fields) in R::SLOTS.iter().zip(R::FIELDS) {
        for text in request.get(slot.key) {
            let (kind, id) = resolve(pack, text, slot.kinds)?;
            let position = slot.kinds.iter().position(|known| *known == kind).unwrap_or(0);
            match fields[position] {
                Slot::One(key) if setup[key].is_null() => setup[key] = json!(id),
                Slot::One(key) => {
                    return Err(SetupError::request(format!("a matchup has one {key}"), format!("leave `{text}` out")));
                }
                Slot::Many(key) => match &mut setup[key] {
                    Value::Array(listed) => listed.push(json!(id)),
                    unset => *unset = json!([id]),
                },
            }
        }
    }
    pack.model().shape(<Matchup<R::Setup>>::KIND).expand(&mut matchup);
    dossier_schema::typed::read(&matchup)
        .map_err(|error| SetupError::request(format!("that is no matchup: {error}"), "check what is named"))
}

pub(super) fn simulation<R: Rulebook>(
    pack: &Pack,
    matchup: &Matchup<R::Setup>,
    request: &MatchupRequest,
) -> Result<Simulation, SetupError> {
    let mut finder = Finder::new(pack, request.swap.as_ref());
    let rulebook = R::compile(&mut finder, &matchup.setup)?;
    Ok(Simulation {
        id: matchup.id.to_string(),
        name: matchup.name.as_ref().map_or_else(|| rulebook.title(), ToString::to_string),
        entries: finder.entries.iter().map(Address::to_string).collect(),
        noun: R::NOUN,
        is_single: true,
        round_noun: R::ROUND_NOUN,
        usual_runs: SimOptions::default().runs,
        metrics: R::HEADLINES,
        game: Box::new(rulebook),
    })
}

fn some_of<R: Rulebook>(pack: &Pack, side: usize) -> impl Iterator<Item = String> {
    addresses(pack, R::SLOTS[side].kinds[0]).take(MOST_TRIED)
}

pub(super) fn pairings<R: Rulebook>(pack: &Pack) -> Vec<MatchupRequest> {
    let mut pairings = Vec::new();
    for player in some_of::<R>(pack, 0) {
        pairings.extend(some_of::<R>(pack, 1).map(|enemy| MatchupRequest::of_sides(&player, &enemy)));
    }
    pairings
}

pub(super) fn probes<R: Rulebook>(pack: &Pack, entry: &Address) -> Vec<Probe> {
    let name = entry.to_string();
    match R::SLOTS.iter().position(|slot| slot.kinds.contains(&&*entry.kind)) {
        Some(0) => some_of::<R>(pack, 1).map(|enemy| Probe::alone(MatchupRequest::of_sides(&name, &enemy))).collect(),
        Some(1) => some_of::<R>(pack, 0).map(|player| Probe::alone(MatchupRequest::of_sides(&player, &name))).collect(),
        Some(slot) => {
            let saved = pack.all::<Matchup<R::Setup>>().take(MOST_TRIED);
            let saved = saved.map(|matchup| MatchupRequest::of_matchup(&matchup.id));
            let grounds = saved.chain(pairings::<R>(pack).into_iter().take(MOST_TRIED));
            grounds.map(|ground| Probe::adding(ground, R::SLOTS[slot].key, entry)).collect()
        }
        None => Vec::new(),
    }
}
