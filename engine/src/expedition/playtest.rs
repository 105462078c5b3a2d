//! A fight played by hand. It runs as a scenario that is written as it goes, so the saved one replays it exactly.

use dossier_schema::expedition::{Card, Deck, Faction, Fighter, Matchup, Scenario, Step};
use dossier_schema::{Entry, Pack};
use serde_json::{Value, json};

use super::fight::{Action, Choice, Fight, Improviser, Outcome, Question, Script, UnitId};
use super::lineup::enemy_fighters;
use super::program::{ActionDef, Program};
use super::request::{compiled, matchups};
use super::scenario::{prepare, take_step};
use crate::playtest::{Decided, Decision, Offer, Playtest, Table, Way};
use crate::rng::Rng;
use crate::{Policy, SetupError};

pub(crate) fn table(pack: &Pack, playtest: &Playtest) -> Result<Table, SetupError> {
    let matchup = matchups(pack, &playtest.request)?.into_iter().next();
    let matchup =
        matchup.ok_or_else(|| SetupError("there is nothing to play; pick a matchup, or both sides".into()))?;
    let mut dice = Rng::for_run(playtest.seed, 0);
    let mut written = opening(pack, &matchup, &compiled(pack, &matchup, &playtest.request)?, &mut dice);
    let mut typed = written.clone();
    typed["id"] = json!("playtest");
    typed["expect"] = json!([]);
    let scenario: Scenario =
        pack.model().parse_as(typed).map_err(|error| SetupError(format!("{error}; run `dossier validate`")))?;
    let play = prepare(pack, &scenario)?;

    let mut fight = Fight::new(&play.program, [Policy::Scripted; 2], true);
    let decisions = playtest.decisions.iter().map(|decision| decision.0.clone()).collect();
    let improviser =
        Improviser { dice, record: Script::default(), plays_enemy: playtest.plays_enemy, decisions, question: None };
    fight.script = Some(Box::new(Script { improviser: Some(Box::new(improviser)), ..Script::default() }));
    play.set_up(&mut fight);
    let (steps, before_question) = play_on(&mut fight, playtest.plays_enemy);

    let (question, left) =
        fight.improviser().map_or((None, 0), |improviser| (improviser.question.take(), improviser.decisions.len()));
    let mut log = fight.log.replace(Vec::new()).unwrap_or_default();
    let mut fight = before_question.unwrap_or(fight);
    for improviser in fight.improviser() {
        improviser.decisions.clear();
    }
    log.truncate(question.as_ref().map_or(usize::MAX, |question| question.log_length));
    write_result(&mut fight, steps, &mut written);
    let is_open = question.is_none() && fight.outcome.is_none();
    Ok(Table {
        round: fight.round().into(),
        outcome: fight.outcome.map(|outcome| Outcome::NAMES[outcome as usize]),
        seats: fight.present().iter().map(|id| fight.seat(id)).collect(),
        offers: match &question {
            Some(question) => answers(fight.program, question),
            None if is_open => offers(&mut fight),
            None => Vec::new(),
        },
        question: question.map(|question| question.text),
        advice: is_open.then(|| Decision(Decided::Step(advised_step(&mut fight)))),
        log,
        taken: playtest.decisions.len() - left,
        scenario: written,
    })
}

/// The matchup as the start of a scenario, with each deck shuffled.
fn opening(pack: &Pack, matchup: &Matchup, program: &Program, dice: &mut Rng) -> Value {
    let mut side = |fighters: &[Fighter], units: &[usize]| -> Value {
        let unit = |(fighter, &unit): (&Fighter, &usize)| {
            let mut cards: Vec<&str> =
                program.units[unit].deck.iter().map(|&card| program.action(card).id.as_str()).collect();
            dice.shuffle(&mut cards);
            let mut written = json!(without_deck(pack, fighter));
            written["draw_pile"] = json!(cards);
            without_blanks(written)
        };
        fighters.iter().zip(units).map(unit).collect()
    };
    without_blanks(json!({
        "players": side(&matchup.players, &program.sides[0]),
        "enemies": side(&enemy_fighters(pack, matchup), &program.sides[1]),
        "trials": matchup.trials,
        "intrusions": matchup.intrusions,
        "act": Some(matchup.act).filter(|&act| act != 1),
        "wave": Some(matchup.wave).filter(|&wave| wave != 1),
        "opening": true,
    }))
}

/// A scenario's units have no deck, so its faction and level are spelt out.
fn without_deck(pack: &Pack, fighter: &Fighter) -> Fighter {
    let starter = || pack.get::<Faction>(fighter.faction.as_ref()?)?.starter_deck.as_ref();
    let deck = fighter.deck.as_ref().or_else(starter).and_then(|id| pack.get::<Deck>(id));
    let faction = fighter.faction.clone().or(deck.map(|deck| deck.faction.clone()));
    let level = faction.as_ref().map(|_| fighter.level.or(deck.map(|deck| deck.level)).unwrap_or(1));
    Fighter { faction, deck: None, level, ..fighter.clone() }
}

fn without_blanks(mut record: Value) -> Value {
    for fields in record.as_object_mut() {
        fields.retain(|_, value| !value.is_null() && *value != json!([]));
    }
    record
}

fn take(fight: &mut Fight<'_>, step: &Value) -> Result<(), String> {
    take_step(fight, &serde_json::from_value::<Step>(step.clone()).map_err(|error| error.to_string())?)
}

/// Takes the decisions, and the pilot's steps between them. Returns the steps, and if one of them
/// raised a question, the fight as it was before that one.
fn play_on<'p>(fight: &mut Fight<'p>, plays_enemy: bool) -> (Vec<Value>, Option<Fight<'p>>) {
    let is_asking = |fight: &mut Fight<'_>| fight.improviser().is_some_and(|improviser| improviser.question.is_some());
    let mut steps = Vec::new();
    while fight.outcome.is_none() && !is_asking(fight) {
        let before = fight.rehearsal();
        let is_by_hand = fight.active().side() == 0 || plays_enemy;
        let step = match fight.improviser().and_then(|improviser| {
            improviser.decisions.pop_front_if(|next| is_by_hand && matches!(next, Decided::Step(_)))
        }) {
            Some(Decided::Step(step)) => step,
            _ if is_by_hand => break,
            _ => advised_step(fight),
        };
        if take(fight, &step).is_err() {
            for improviser in fight.improviser().filter(|_| is_by_hand) {
                improviser.decisions.push_front(Decided::Step(step.clone()));
            }
            break;
        }
        if is_asking(fight) {
            return (steps, Some(before));
        }
        steps.push(step);
    }
    (steps, None)
}

/// The pilot thinks on a copy, since breaking a tie draws on chance that the scenario would not.
fn advised_step(fight: &mut Fight<'_>) -> Value {
    match fight.rehearsal().scripted() {
        Action::Use(choice @ Choice::Move(_), _) if !fight.has_move_left() || fight.usable(choice).is_err() => {
            json!({ "do": "end_turn" })
        }
        Action::Use(choice, target) => step_for(fight, choice, target),
        Action::EndTurn | Action::Retreat => json!({ "do": "end_turn" }),
    }
}

fn step_for(fight: &Fight<'_>, choice: Choice, target: Option<UnitId>) -> Value {
    let def = fight.action_of(choice).1;
    let verb = words_for(choice).0;
    let target = target.filter(|&target| Some(target) != fight.default_target(fight.active(), def));
    without_blanks(json!({ verb: def.id, "target": target.map(|target| target.to_string()) }))
}

/// Its key in a step, and its heading at the table.
fn words_for(choice: Choice) -> (&'static str, &'static str) {
    match choice {
        Choice::Card(_) => ("play", "Hand"),
        Choice::Ability(_) => ("ability", "Abilities"),
        Choice::Item(_) => ("item", "Items"),
        Choice::Move(_) => ("move", "Moves"),
    }
}

fn offer_of(program: &Program, def: &ActionDef, group: &'static str) -> Offer {
    let address = program.label(def.label).address.clone();
    let tier = def.id.matches('+').count();
    // An enemy's own cards and moves are described by no entry of their own.
    let is_own = address.id == def.id.trim_end_matches('+') && (group != "Hand" || address.kind == Card::KIND);
    Offer {
        group,
        printed_cost: Some(def.cost),
        name: def.name.clone(),
        source: is_own.then_some((address, tier)),
        ..Offer::default()
    }
}

fn answers(program: &Program, question: &Question) -> Vec<Offer> {
    let answer = |&card| {
        let def = program.action(card);
        let way = Way { seat: None, decision: Decision(Decided::Answer(def.id.clone())), forecast: Vec::new() };
        Offer { cost: Some(def.cost), ways: vec![way], ..offer_of(program, def, "Hand") }
    };
    question.cards.iter().map(answer).collect()
}

fn offers(fight: &mut Fight<'_>) -> Vec<Offer> {
    let mut offers = Vec::new();
    for choice in fight.choices() {
        let mut offer = Offer {
            cost: fight.cost_of(choice),
            ..offer_of(fight.program, fight.action_of(choice).1, words_for(choice).1)
        };
        offer.refusal = fight.usable(choice).err().map(|refusal| refusal.to_string());
        for target in fight.targets_of(choice).into_iter().filter(|_| fight.usable(choice).is_ok()).collect::<Vec<_>>()
        {
            let step = step_for(fight, choice, target);
            add_way(fight, &mut offer, step, target);
        }
        offers.push(offer);
    }
    for (name, command) in [("End turn", "end_turn"), ("Retreat", "retreat")] {
        let mut offer = Offer { group: "Turn", name: name.into(), ..Offer::default() };
        add_way(fight, &mut offer, json!({ "do": command }), None);
        offers.push(offer);
    }
    offers
}

fn add_way(fight: &mut Fight<'_>, offer: &mut Offer, step: Value, target: Option<UnitId>) {
    let mut rehearsal = fight.rehearsal();
    match take(&mut rehearsal, &step) {
        Ok(()) => offer.ways.push(Way {
            seat: fight.present().iter().position(|id| Some(id) == target),
            decision: Decision(Decided::Step(step)),
            forecast: rehearsal.log.unwrap_or_default(),
        }),
        Err(why) => offer.refusal = Some(why),
    }
}

/// Adds what was rolled, chosen and done, and expects every unit's HP and Armor.
fn write_result(fight: &mut Fight<'_>, steps: Vec<Value>, written: &mut Value) {
    if let Some(Improviser { record, .. }) = fight.improviser() {
        written["rolls"] = json!(record.rolls);
        written["move_rolls"] = json!(record.move_rolls);
        written["choose"] = json!(record.choices);
    }
    written["steps"] = steps.into_iter().map(|step| step.get("do").cloned().unwrap_or(step)).collect();
    let vitals =
        |id: UnitId| format!("{id}.hp == {} and {id}.armor == {}", fight.unit(id).now.hp, fight.unit(id).now.armor);
    written["expect"] = fight.present().iter().map(vitals).collect();
    *written = without_blanks(written.take());
}
