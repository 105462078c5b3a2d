//! A fight that was played by hand, as a scenario that plays it again.

use dossier_schema::Pack;
use dossier_schema::expedition::{Deck, Faction, Fighter};
use serde_json::{Value, json};

use super::lineup::enemy_fighters;
use super::program::{Program, UnitDef};
use super::request::Request;
use crate::MatchupRequest;
use crate::rng::Results;
use crate::scenarios::without_blanks;
use crate::session::Transcript;

pub(super) fn scenario_of(pack: &Pack, request: &MatchupRequest, transcript: Transcript) -> Option<Value> {
    // A scenario has no training dummies.
    if !request.get(crate::DUMMY_KEY).is_empty() {
        return None;
    }
    let request = Request::read(request).ok()?;
    let matchup = request.matchups(pack).ok()?.into_iter().next()?;
    let program = request.compiled(pack, &matchup).ok()?;
    let Transcript { steps, mut results, expect, .. } = transcript;

    let mut sides = [Vec::new(), Vec::new()];
    for (side, fighters) in [matchup.players.clone(), enemy_fighters(pack, &matchup)].iter().enumerate() {
        for (fighter, &unit) in fighters.iter().zip(&program.sides[side]) {
            let mut written = json!(without_deck(pack, fighter));
            written["draw_pile"] = json!(opening_pile(&program, &program.units[unit], &mut results)?);
            sides[side].push(written);
        }
    }
    // A pick is an action of its own in play, and a scenario lists them apart.
    let (picks, steps): (Vec<Value>, Vec<Value>) = steps.into_iter().partition(|step| step.get("choose").is_some());
    let choose: Vec<&Value> = picks.iter().map(|pick| &pick["choose"]).collect();
    Some(without_blanks(json!({
        "players": sides[0],
        "enemies": sides[1],
        "trials": matchup.trials,
        "intrusions": matchup.intrusions,
        "act": Some(matchup.act).filter(|&act| act != 1),
        "wave": Some(matchup.wave).filter(|&wave| wave != 1),
        "strength": matchup.strength,
        "opening": true,
        "rolls": results.rolls,
        "move_rolls": results.move_rolls,
        "shuffles": results.shuffles,
        "choose": choose,
        "steps": steps,
        "expect": expect,
    })))
}

/// A unit's deck as it was shuffled, top first. The first shuffles of a fight are those of its units' decks, in order.
fn opening_pile<'p>(program: &'p Program, unit: &UnitDef, results: &mut Results) -> Option<Vec<&'p str>> {
    let order = if unit.deck.len() > 1 { results.shuffles.pop_front()? } else { vec![1; unit.deck.len()] };
    let card_at = |place: &u32| Some(program.action(*unit.deck.get(*place as usize - 1)?).id.as_str());
    order.iter().rev().map(card_at).collect()
}

/// A scenario's units have no deck, so its faction and level are spelt out.
fn without_deck(pack: &Pack, fighter: &Fighter) -> Fighter {
    let starter = || pack.get::<Faction>(fighter.faction.as_ref()?)?.starter_deck.as_ref();
    let deck = fighter.deck.as_ref().or_else(starter).and_then(|id| pack.get::<Deck>(id));
    let faction = fighter.faction.clone().or(deck.map(|deck| deck.faction.clone()));
    let level = faction.as_ref().map(|_| fighter.level.or(deck.map(|deck| deck.level)).unwrap_or(1));
    Fighter { faction, deck: None, level, ..fighter.clone() }
}
