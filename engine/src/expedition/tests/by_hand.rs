//! Hand play, probes and act scaling.

use super::*;
use crate::expedition::enemy_by_act;
use crate::{Dealer, PlayOptions, Playtest, Stretch, Table, probes};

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

fn campaign(handover: Stretch) -> Playtest {
    let request = MatchupRequest::default().with("campaign", "true").with("style", "careful");
    Playtest { request, handover: Some((Policy::Scripted, handover)), ..Playtest::default() }
}

#[test]
fn a_policy_plays_the_stretch_that_it_is_handed() {
    let pack = pack(&[]);
    let table_after = |stretch| campaign(stretch).table(&pack).unwrap();
    assert_eq!(table_after(Stretch::Decision).decisions.len(), 1);
    let fights_in = |table: &Table| table.log.iter().filter(|line| line.text.contains(": win in round")).count();
    assert_eq!(fights_in(&table_after(Stretch::Fight)), 1);

    let mut playtest = campaign(Stretch::Expedition);
    playtest.decisions = playtest.table(&pack).unwrap().decisions;
    let home = playtest.table(&pack).unwrap();
    assert_eq!((home.view.phase, fights_in(&home)), ("hub", 3), "the first mission has three fights");
}

#[test]
fn any_simulated_run_can_be_opened() {
    let pack = pack(&[]);
    let mut playtest = campaign(Stretch::Game);
    playtest.request = playtest.request.with("given", "mission == 14");
    playtest.options = PlayOptions { run: 7, ..PlayOptions::default() };
    let table = playtest.table(&pack).unwrap();

    let replay = simulations(&pack, &playtest.request).unwrap()[0].replay(&SimOptions::default(), 7);
    let last_visit = replay.log.iter().rfind(|line| line.contains("Visit ")).unwrap();
    assert!(table.log.iter().any(|line| last_visit.contains(line.text.trim()) && line.text.contains("Visit ")));
    assert_eq!(table.outcome, Some(replay.outcome));
}

#[test]
fn a_campaign_goes_on_past_a_fight_that_an_edit_has_changed() {
    let before = pack(&[]);
    let mut dealer = Dealer::default();
    let mut playtest = campaign(Stretch::Fight);
    for _ in 0..2 {
        playtest.decisions = dealer.table(&playtest, &before, 0).unwrap().decisions;
    }
    playtest.handover = Some((Policy::Scripted, Stretch::Decision));
    playtest.decisions = dealer.table(&playtest, &before, 0).unwrap().decisions;
    playtest.handover = None;

    let after = pack(&[("enemies/a.yaml", "{id: yard_scout, patch: true, hp: 60}")]);
    let table = dealer.table(&playtest, &after, 1).unwrap();
    assert!(table.refought >= 1);
    assert!(table.log.iter().any(|line| line.text.contains("Yard Scout enters: 60/60 HP")));
    assert!(table.log.iter().any(|line| line.text.contains("Intake: Statuses: win")));

    let undone = dealer.table(&playtest, &before, 2).unwrap();
    assert_eq!((undone.refought, undone.decisions), (0, playtest.decisions));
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
