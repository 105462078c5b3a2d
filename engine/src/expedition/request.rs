//! From the ids on a command line to matchups.

use dossier_schema::expedition::campaign::{Campaign, Contract, Style};
use dossier_schema::expedition::{
    Card, CardRef, Deck, Encounter, Enemy, Faction, Fighter, Gear, Loadout, Matchup, Tier,
};
use dossier_schema::{Entry, Id, Pack, Ref, list_of};

use super::compile::{Compiler, Unlocks};
use super::lineup::{enemy_fighters, matchup_faults, worn_gear};
use super::program::Program;
use crate::{MatchupRequest, SetupError, SimOptions, Simulation};
use crate::{find, resolve};

pub(crate) fn simulations(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Simulation>, SetupError> {
    matchups(pack, request)?.iter().map(|matchup| simulation(pack, matchup, request)).collect()
}

pub(super) fn matchups(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Matchup>, SetupError> {
    let is_venture = request.campaign || request.contract.is_some();
    let matchups: Vec<Matchup> = match (&request.matchup, request.players.is_empty(), request.enemies.is_empty()) {
        (None, true, true) if is_venture => vec![venture(pack, request)?],
        (None, true, true) => pack.all::<Matchup>().filter(|matchup| matchup.default).cloned().collect(),
        (Some(id), true, true) if !is_venture => {
            vec![find::<Matchup>(pack, resolve(pack, id, &[Matchup::KIND])?.1)?.clone()]
        }
        (None, false, false) if !is_venture => vec![improvised(pack, request)?],
        _ => {
            return Err(SetupError(
                "give both --player and --enemy, or one of --matchup, --contract and --campaign".into(),
            ));
        }
    };
    let outfitted = |matchup: Matchup| {
        if matchup.is_fight() { Ok(vec![equipped(pack, matchup, request)?]) } else { styled(pack, matchup, request) }
    };
    Ok(matchups.into_iter().map(outfitted).collect::<Result<Vec<_>, _>>()?.concat())
}

fn venture(pack: &Pack, request: &MatchupRequest) -> Result<Matchup, SetupError> {
    let contract = references::<Contract>(pack, request.contract.as_slice())?.pop();
    let blank = Matchup::of(contract.as_deref().unwrap_or("campaign"), Vec::new(), Vec::new());
    Ok(Matchup { campaign: request.campaign.then(|| Ref::new(Campaign::ID)), contract, ..blank })
}

/// An expedition or a campaign, once for each style that is to play it.
fn styled(pack: &Pack, mut matchup: Matchup, request: &MatchupRequest) -> Result<Vec<Matchup>, SetupError> {
    let for_fights = [
        &request.cards,
        &request.gear,
        &request.injuries,
        &request.items,
        &request.traits,
        &request.trials,
        &request.intrusions,
    ];
    if for_fights.iter().any(|ids| !ids.is_empty()) || request.level.or(request.act).is_some() {
        return Err(SetupError(
            "--act, --level, --gear, --cards and the like are for single fights; set a campaign's state with --given, as in --given act=3".into(),
        ));
    }
    if let Some(fault) = matchup_faults(pack, &matchup).into_iter().next() {
        return Err(SetupError(format!("{}; {}", fault.message, fault.help)));
    }
    matchup.situation = references(pack, request.situation.as_slice())?.pop().or(matchup.situation);
    let mut styles: Vec<Ref<Style>> = references(pack, &request.styles)?;
    if styles.is_empty() && request.matchup.is_none() && matchup.style.is_none() {
        styles.extend(pack.ids(Style::KIND).map(Ref::new));
    }
    let under = |style: &Ref<Style>| Matchup {
        id: Id(format!("{}_{style}", matchup.id)),
        name: None,
        style: Some(style.clone()),
        ..matchup.clone()
    };
    Ok(if styles.is_empty() { vec![matchup.clone()] } else { styles.iter().map(under).collect() })
}

pub(super) fn compiled(pack: &Pack, matchup: &Matchup, request: &MatchupRequest) -> Result<Program, SetupError> {
    if !matchup.is_fight() {
        return Err(SetupError(format!("`{}` is not a single fight; pick one that is", matchup.id)));
    }
    matchup.encounter.as_ref().map(|id| find::<Encounter>(pack, id)).transpose()?;
    let mut compiler = Compiler::new(pack, matchup, Unlocks::ByDeck)?;
    for text in &request.cards {
        let base = text.trim_end_matches('+');
        compiler.add_to_decks(&CardRef(format!("{}{}", resolve(pack, base, &[Card::KIND])?.1, &text[base.len()..])))?;
    }
    if let Some((card, is_in)) = request.swap.as_ref().filter(|(entry, _)| entry.kind == Card::KIND) {
        compiler.swap_card(&card.id, *is_in)?;
    }
    compiler.finish()
}

/// The unit that wears the piece already, or else the first that can, has it on or has that slot empty.
fn swap_gear(pack: &Pack, players: &mut [Fighter], id: &str, is_in: bool) -> Result<(), SetupError> {
    let piece = find::<Gear>(pack, id)?;
    let can_wear = |player: &Fighter| {
        let faction = player.faction.as_ref().or_else(|| Some(&pack.get::<Deck>(player.deck.as_ref()?)?.faction));
        piece.faction.is_none() || piece.faction.as_ref() == faction
    };
    let wearer = players
        .iter_mut()
        .filter(|player| can_wear(player))
        .min_by_key(|player| !worn_gear(pack, player).is_ok_and(|worn| worn.contains(&id)));
    let wearer =
        wearer.ok_or_else(|| SetupError(format!("no player unit can wear `{id}`; pick a player of its faction")))?;
    let others = worn_gear(pack, wearer)?
        .into_iter()
        .filter(|worn| pack.get::<Gear>(worn).is_none_or(|worn| worn.slot != piece.slot));
    wearer.gear = others.chain(is_in.then_some(id)).map(Ref::new).collect();
    wearer.loadout = None;
    Ok(())
}

fn simulation(pack: &Pack, matchup: &Matchup, request: &MatchupRequest) -> Result<Simulation, SetupError> {
    if !matchup.is_fight() {
        return super::campaign::simulation(pack, matchup, &request.given);
    }
    let program = compiled(pack, matchup, request)?;
    let mut names =
        program.sides.each_ref().map(|side| side.iter().map(|&unit| &*program.units[unit].name).collect::<Vec<&str>>());
    for (name, player) in names[0].iter_mut().zip(&matchup.players) {
        *name = player.deck.as_ref().and_then(|id| pack.get::<Deck>(id)).map_or(*name, |deck| &deck.name);
    }
    let names = names.map(|side| list_of(&side, "and"));
    Ok(Simulation {
        is_single: true,
        id: matchup.id.to_string(),
        name: matchup.name.as_ref().map_or_else(|| names.join(" vs "), ToString::to_string),
        entries: program.labels.iter().map(|label| label.address.to_string()).collect(),
        metrics: &[
            "win_rate",
            "timeout_rate",
            "loop_rate",
            "rounds",
            "hp_left",
            "damage_dealt",
            "damage_taken",
            "cards_played",
        ],
        noun: "fight",
        round_noun: "round",
        usual_runs: SimOptions::default().runs,
        game: Box::new(program),
    })
}

fn references<T: Entry>(pack: &Pack, ids: &[String]) -> Result<Vec<Ref<T>>, SetupError> {
    ids.iter().map(|id| Ok(Ref::new(resolve(pack, id, &[T::KIND])?.1))).collect()
}

fn improvised(pack: &Pack, request: &MatchupRequest) -> Result<Matchup, SetupError> {
    let side = |texts: &[String], kinds: &[&'static str]| {
        let mut ids = Vec::new();
        let mut fighters = Vec::new();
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
    Ok(Matchup::of(&format!("{player_ids}_vs_{enemy_ids}"), players, enemies))
}

/// The matchup with the request's gear, traits and the rest added.
fn equipped(pack: &Pack, mut matchup: Matchup, request: &MatchupRequest) -> Result<Matchup, SetupError> {
    if !(request.styles.is_empty() && request.given.is_empty() && request.situation.is_none()) {
        return Err(SetupError(
            "a style or a state is for an expedition or a campaign; add --contract or --campaign".into(),
        ));
    }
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
    if let Some((piece, is_in)) = request.swap.as_ref().filter(|(entry, _)| entry.kind == Gear::KIND) {
        swap_gear(pack, &mut matchup.players, &piece.id, *is_in)?;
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
