//! What `search` finds that `scripted` does not.

use super::{pack, simulate};
use crate::{MatchupRequest, PlayOptions, Policy, Session, SimOptions};

/// It strikes first after the player's first turn, and that ends the fight.
const HEADSMAN: (&str, &str) = (
    "enemies/headsman.yaml",
    "{id: headsman, name: Headsman, hp: 40, speed: 1, moves: [{id: chop, name: Chop, weight: 1, effects: [{damage: 999}]}]}",
);

fn card(id: &str, cost: u8, effects: &str) -> String {
    format!(
        "- {{id: {id}, name: {id}, faction: neutral, type: attack, rarity: starter, cost: {cost}, effects: {effects}}}\n"
    )
}

fn win_rates(cards: &str, deck: &str) -> [f64; 2] {
    let deck = format!("{{id: trick, name: Trick, faction: aegis, cards: {deck}}}");
    let counters = "[{id: wound, name: Wound}, {id: primed, name: Primed}]";
    let pack = pack(&[HEADSMAN, ("cards/a.yaml", cards), ("decks/a.yaml", &deck), ("counters/a.yaml", counters)]);
    [Policy::Scripted, Policy::Search].map(|policy| {
        simulate(&pack, "trick", "headsman", SimOptions { runs: 20, policy, ..SimOptions::default() }).win_rate
    })
}

#[test]
fn it_finds_a_turn_of_three_cards_that_do_nothing_alone() {
    // The hand is the whole deck. Only wind, prime and loose, in that order, deal 40; `scripted` begins with the lure.
    let cards = card("wind", 1, "[{count: {counter: wound, add: 1}}]")
        + &card("prime", 1, "[{count: {counter: primed, add: self.wound}}]")
        + &card("loose", 1, "[{damage: 1 + 39 * self.primed}]")
        + &card("lure", 1, "[{damage: 9}]");
    assert_eq!(win_rates(&cards, "{wind: 1, prime: 1, loose: 1, lure: 1}"), [0.0, 1.0]);
}

#[test]
fn it_makes_the_choice_in_the_middle_of_a_card() {
    // The first option is the heavier by its printed numbers, and only the second wins.
    let options = "[{choose_one: [{name: Wall, effects: [{armor: 50}]}, {name: Blow, effects: [{damage: 40}]}]}]";
    assert_eq!(win_rates(&card("fork", 3, options), "{fork: 10}"), [0.0, 1.0]);
}

#[test]
fn it_makes_a_campaigns_decisions_itself() {
    // One choice is sure to sink the expedition, and the style, which sees only the gold, would take it.
    let event = "{id: bribe, name: Bribe, type: loyalty_test, prompt: A purse., weight: 60000, choices: [\
        {text: Take it., effects: [{gold: 500}, {ambush: doom}]}, {text: Leave it.}]}";
    let doom = "{id: doom, name: Doom, enemies: [{enemy: reaper_of_all}]}";
    let reaper = "{id: reaper_of_all, name: R, hp: 9999, speed: 99, moves: [{id: all, name: All, weight: 1, \
        effects: [{damage: {amount: 999, target: all_enemies}}]}]}";
    let pack = pack(&[("events/a.yaml", event), ("encounters/a.yaml", doom), ("enemies/a.yaml", reaper)]);
    let request = MatchupRequest::default().with("campaign", "true").with("style", "greedy");
    let mut session = Session::start(&pack, &request, PlayOptions::default()).unwrap();
    let is_there = |session: &Session| {
        let is_bribe = session.actions()[0].fields.get("event").is_some_and(|event| event == "bribe");
        is_bribe && session.advice(Policy::Search) != session.advice(Policy::Scripted)
    };
    // An ambush can be outlived where the expedition is all but over, so it may take more than one meeting.
    while !is_there(&session) {
        session.auto(Policy::Scripted).unwrap();
    }
    assert_eq!(session.advice(Policy::Scripted).unwrap(), "choose:1");
    assert_eq!(session.advice(Policy::Search).unwrap(), "choose:2");
}
