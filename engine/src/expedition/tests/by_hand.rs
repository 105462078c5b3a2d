//! Hand play, probes and act scaling.

use super::*;
use crate::expedition::enemy_by_act;
use crate::{Playtest, Table, probes};

fn duel(player: &str, enemy: &str) -> Playtest {
    Playtest { request: MatchupRequest::of_sides(player, enemy), ..Playtest::default() }
}

fn take(playtest: &mut Playtest, pack: &Pack, offer: &str) -> Table {
    let offers = playtest.table(pack).unwrap().offers;
    playtest.decisions.push(offers.iter().find(|known| known.name == offer).unwrap().ways[0].decision.clone());
    playtest.table(pack).unwrap()
}

#[test]
fn a_card_is_forecast_played_and_dropped_once_an_edit_rules_it_out() {
    let deck = ("decks/a.yaml", "{id: strikes, name: Strikes, faction: aegis, cards: {strike: 10}}");
    let before = pack(&[DUMMY, deck]);
    let mut playtest = duel("strikes", "dummy");
    assert!(
        playtest.table(&before).unwrap().offers[0].ways[0]
            .forecast
            .iter()
            .any(|line| line.text == "  Dummy loses 6 HP, and has 7.")
    );
    let table = take(&mut playtest, &before, "Strike");
    assert_eq!((table.view.seats[1].hp, table.taken), (7, 1));

    let after = pack(&[DUMMY, deck, ("cards/a.yaml", "{id: strike, patch: true, cost: 4}")]);
    let table = playtest.table(&after).unwrap();
    assert_eq!((table.view.seats[1].hp, table.taken), (13, 0));
    assert_eq!(table.offers[0].refusal.as_deref(), Some("it costs 4, and the unit has 3"));
}

#[test]
fn a_choice_in_the_middle_of_a_card_is_put_to_the_user() {
    let card =
        "{id: sift, name: Sift, faction: neutral, type: skill, rarity: common, cost: 0, effects: [{discard: 1}]}";
    let deck = "{id: three, name: Three, faction: aegis, cards: {sift: 1, strike: 1, brace: 1}}";
    let pack = pack(&[DUMMY, ("cards/a.yaml", card), ("decks/a.yaml", deck)]);
    let mut playtest = duel("three", "dummy");
    let question = take(&mut playtest, &pack, "Sift").view.question.unwrap();
    assert_eq!(question.to_string(), "Which card does AEGIS discard?");
    let table = take(&mut playtest, &pack, "Strike");
    let hand: Vec<&str> =
        table.offers.iter().filter(|offer| offer.group == crate::Group::Hand).map(|offer| &*offer.name).collect();
    assert_eq!((hand, &table.scenario.as_ref().unwrap()["choose"]), (vec!["Brace"], &json!(["strike"])));
}

#[test]
fn a_probe_adds_a_card_only_where_it_is_allowed() {
    let pack = pack(&[]);
    let probes = probes(&pack, &Address::new("cards", "slash"));
    let against = |id: &str| {
        simulations(&pack, &probes.iter().find(|probe| probe.with.matchup.as_deref() == Some(id)).unwrap().with)
    };
    assert!(against("eclipse_vs_scout").is_ok());
    assert!(against("aegis_vs_scout").err().unwrap().problem.message.contains("no player unit may hold `slash`"));
}

#[test]
fn a_scout_scales_by_act() {
    // 12 HP at 100%, 120% and 140%, rounded down; its two attacks gain 1 and then 2.
    let scaled = enemy_by_act(&pack(&[]), "scout").unwrap().into_iter().map(|act| (act.hp, act.moves));
    assert_eq!(scaled.collect::<Vec<_>>(), [(12, vec![5, 4, 0]), (14, vec![6, 5, 0]), (16, vec![7, 6, 0])]);
}
