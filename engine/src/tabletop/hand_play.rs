//! A matchup played by hand. The play is written as a scenario as it goes.

use dossier_schema::Pack;
use serde_json::{Value, json};

use super::session::written;
use super::{Caption, Design, Finder, Flow, State, request};
use crate::playtest::Decided;
use crate::rng::Rng;
use crate::{Decision, Offer, Playtest, SetupError, Table, Way};

pub(super) fn table<D: Design>(pack: &Pack, playtest: &Playtest) -> Result<Table, SetupError> {
    let none = || SetupError("there is no matchup to play; add one, or pick two sides".into());
    let matchup = request::matchups::<D>(pack, &playtest.request)?.into_iter().next().ok_or_else(none)?;
    let design = D::compile(&mut Finder::new(pack, None), &matchup.setup)?;
    let seed = playtest.seed as u32;
    let mut state = design.start(Flow::new(Rng::for_run(seed.into(), 1), true));
    let mut steps = Vec::new();
    let mut taken = 0;
    let mut legal = Vec::new();
    while !state.flow().is_over() {
        // Deciding may draw. Done on a copy, it leaves the dice as they are for the steps as written.
        let action = if state.side_to_act() == 1 && !playtest.plays_enemy {
            state.clone().scripted()
        } else {
            state.legal(&mut legal);
            let decided =
                |action: &_| playtest.decisions.get(taken) == Some(&Decision(Decided::Step(written(&design, *action))));
            let Some(action) = legal.iter().copied().find(decided) else { break };
            taken += 1;
            legal.clear();
            action
        };
        steps.push(written(&design, action));
        state.apply(action);
    }
    let decision = |action| Decision(Decided::Step(written(&design, action)));
    let mut offers: Vec<Offer> = Vec::new();
    for action in legal {
        let Caption { name, is_card, cost, printed_cost, source, seat, hint } = state.caption(action);
        let way = Way { seat, decision: decision(action), forecast: hint.into_iter().collect() };
        let group = if is_card {
            "Hand"
        } else if name == "End turn" {
            "Turn"
        } else {
            "Actions"
        };
        match offers.iter_mut().find(|offer| offer.name == name && seat.is_some()) {
            Some(offer) => offer.ways.push(way),
            None => offers.push(Offer {
                group,
                name,
                cost,
                printed_cost,
                source: source.map(|entry| (entry, 0)),
                refusal: None,
                ways: vec![way],
            }),
        }
    }
    let outcome = state.flow().outcome.map(|outcome| D::OUTCOMES[outcome]);
    offers.extend(outcome.map_or_else(|| state.idle_offers(), |_| Vec::new()));
    let pins = design.pinned().into_iter().filter_map(|name| Some(format!("{name} == {}", state.value(&name)?)));
    let expect: Vec<String> = outcome.map(str::to_owned).into_iter().chain(pins).collect();
    Ok(Table {
        round: state.flow().rounds,
        outcome,
        seats: state.seats(),
        question: None,
        offers,
        advice: outcome.is_none().then(|| decision(state.clone().scripted())),
        log: state.flow().log.clone(),
        taken,
        scenario: json!({ "setup": without_blanks(json!(matchup.setup)), "seed": seed, "steps": steps, "expect": expect }),
    })
}

fn without_blanks(value: Value) -> Value {
    let is_set = |(_, value): &(String, Value)| !value.is_null() && *value != json!([]);
    match value {
        Value::Object(map) => map.into_iter().filter(is_set).map(|(key, value)| (key, without_blanks(value))).collect(),
        Value::Array(items) => items.into_iter().map(without_blanks).collect(),
        other => other,
    }
}
