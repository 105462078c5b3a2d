//! From the ids on a command line to matchups.

use dossier_schema::expedition::{
    Card, CardRef, Deck, Encounter, Enemy, Faction, Fighter, Gear, Loadout, Matchup, Tier,
};
use dossier_schema::{Entry, Id, Pack, Ref, did_you_mean, list_of};

use super::compile::{Compiler, Unlocks, find};
use super::lineup::enemy_fighters;
use super::program::Program;
use crate::{MatchupRequest, SetupError, Simulation};

pub(crate) fn simulations(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
    matchups(pack, request)?.iter().map(|matchup| simulation(pack, matchup, request)).collect()
}

pub(super) fn matchups(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Matchup>, SetupError> {
    let matchups: Vec<Matchup> = match (&request.matchup, request.players.is_empty(), request.enemies.is_empty()) {
        (None, true, true) => pack.all::<Matchup>().filter(|matchup| matchup.default).cloned().collect(),
        (Some(id), true, true) => vec![find::<Matchup>(pack, resolve(pack, id, &[Matchup::KIND])?.1)?.clone()],
        (None, false, false) => vec![improvised(pack, request)?],
        _ => return Err(SetupError("give both --player and --enemy, or --matchup alone".into())),
    };
    matchups.into_iter().map(|matchup| equipped(pack, matchup, request)).collect()
}

pub(super) fn compiled(pack: &Pack, matchup: &Matchup, request: &MatchupRequest) -> Result<Program, SetupError> {
    matchup.encounter.as_ref().map(|id| find::<Encounter>(pack, id)).transpose()?;
    let mut compiler = Compiler::new(pack, matchup, Unlocks::ByDeck)?;
    for text in &request.cards {
        let base = text.trim_end_matches('+');
        compiler.add_to_decks(&CardRef(format!("{}{}", resolve(pack, base, &[Card::KIND])?.1, &text[base.len()..])))?;
    }
    compiler.finish()
}

fn simulation(pack: &Pack, matchup: &Matchup, request: &MatchupRequest) -> Result<Simulation, SetupError> {
    let program = compiled(pack, matchup, request)?;
    let names = program
        .sides
        .each_ref()
        .map(|side| list_of(&side.iter().map(|&unit| &program.units[unit].name).collect::<Vec<_>>(), "and"));
    Ok(Simulation {
        id: matchup.id.to_string(),
        name: matchup.name.as_ref().map_or_else(|| names.join(" vs "), ToString::to_string),
        entries: program.labels.iter().map(|label| label.address.to_string()).collect(),
        game: Box::new(program),
    })
}

/// Reads `id` or `kind.id` as an entry of one of `kinds`.
fn resolve<'t>(pack: &Pack, text: &'t str, kinds: &[&'static str]) -> Result<(&'static str, &'t str), SetupError> {
    let (wanted, id) = text.split_once('.').map_or((None, text), |(kind, id)| (Some(kind), id));
    let found: Vec<&str> = kinds
        .iter()
        .copied()
        .filter(|kind| wanted.is_none_or(|wanted| wanted == *kind) && pack.declares(kind, id))
        .collect();
    match found.as_slice() {
        [kind] => Ok((kind, id)),
        [] => {
            let remedy = did_you_mean(id, kinds.iter().flat_map(|kind| pack.ids(kind)));
            Err(SetupError(format!("there is no `{text}` in {}; {remedy}", list_of(kinds, "or"))))
        }
        _ => {
            let choices: Vec<String> = found.iter().map(|kind| format!("`{kind}.{id}`")).collect();
            Err(SetupError(format!("`{id}` is ambiguous; write {}", list_of(&choices, "or"))))
        }
    }
}

fn references<T: Entry>(pack: &Pack, ids: &[String]) -> Result<Vec<Ref<T>>, SetupError> {
    ids.iter().map(|id| Ok(Ref::new(resolve(pack, id, &[T::KIND])?.1))).collect()
}

fn improvised(pack: &Pack, request: &MatchupRequest) -> Result<Matchup, SetupError> {
    let side = |texts: &[String], kinds: &[&'static str]| {
        let (mut ids, mut fighters) = (Vec::new(), Vec::new());
        for text in texts {
            let (kind, id) = resolve(pack, text, kinds)?;
            ids.push(id);
            match kind {
                Encounter::KIND => fighters.extend(find::<Encounter>(pack, id)?.enemies.clone()),
                Faction::KIND => fighters.push(Fighter { faction: Some(Ref::new(id)), ..Fighter::default() }),
                Deck::KIND => fighters.push(Fighter { deck: Some(Ref::new(id)), ..Fighter::default() }),
                _ => fighters.push(Fighter { enemy: Some(Ref::new(id)), ..Fighter::default() }),
            }
        }
        Ok::<_, SetupError>((ids.join("_"), fighters))
    };
    let (player_ids, players) = side(&request.players, &[Faction::KIND, Deck::KIND])?;
    let (enemy_ids, enemies) = side(&request.enemies, &[Enemy::KIND, Encounter::KIND, Faction::KIND, Deck::KIND])?;
    Ok(matchup_of(&format!("{player_ids}_vs_{enemy_ids}"), players, enemies))
}

pub(super) fn matchup_of(id: &str, players: Vec<Fighter>, enemies: Vec<Fighter>) -> Matchup {
    Matchup {
        id: Id(id.to_owned()),
        name: None,
        default: false,
        players,
        encounter: None,
        enemies,
        trials: Vec::new(),
        intrusions: Vec::new(),
        act: 1,
        wave: 1,
    }
}

/// The matchup with the request's gear, traits and the rest added.
fn equipped(pack: &Pack, mut matchup: Matchup, request: &MatchupRequest) -> Result<Matchup, SetupError> {
    let mut gear = Vec::new();
    for text in &request.gear {
        match resolve(pack, text, &[Gear::KIND, Loadout::KIND])? {
            (Gear::KIND, id) => gear.push(Ref::new(id)),
            (_, id) => gear.extend(find::<Loadout>(pack, id)?.gear.clone()),
        }
    }
    for player in &mut matchup.players {
        player.gear.extend(gear.clone());
        player.injuries.extend(references(pack, &request.injuries)?);
        player.items.extend(references(pack, &request.items)?);
        player.level = request.level.or(player.level);
    }
    if !request.traits.is_empty() {
        matchup.enemies = enemy_fighters(pack, &matchup);
        matchup.encounter = None;
        let is_boss = |fighter: &Fighter| {
            fighter.enemy.as_ref().and_then(|id| pack.get::<Enemy>(id)).is_some_and(|enemy| enemy.tier == Tier::Boss)
        };
        let holder = matchup.enemies.iter().position(is_boss).unwrap_or(0);
        if let Some(holder) = matchup.enemies.get_mut(holder) {
            holder.traits.extend(references(pack, &request.traits)?);
        }
    }
    matchup.trials.extend(references(pack, &request.trials)?);
    matchup.intrusions.extend(references(pack, &request.intrusions)?);
    matchup.act = request.act.unwrap_or(matchup.act);
    Ok(matchup)
}
