//! What scenarios cannot state. The rules themselves are tested by the built-in packs' scenarios.

mod by_hand;
mod campaigns;
mod cards;
mod hub;
mod live_fields;
mod maps;
mod searching;
mod solved;
mod story;

use dossier_schema::expedition::{Fighter, Matchup, Pile, Stat};
use dossier_schema::{Address, Pack};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::json;

use super::compile::{Compiler, Unlocks};
use super::fight::{Fight, Outcome};
use crate::interface::{Audience, Game, State, Turn};
use crate::policy::Players;
use crate::rng::Rng;
use crate::{MatchupReport, MatchupRequest, Policy, Progress, SimOptions, coverage, run_scenarios, simulations};

/// Both built-in packs, with these files layered on top.
fn pack(files: &[(&str, &str)]) -> Pack {
    crate::test_packs::pack("expedition_veterans", files)
}

fn simulate(pack: &Pack, player: &str, enemy: &str, options: SimOptions) -> MatchupReport {
    let request = MatchupRequest::of_sides(player, enemy);
    simulations(pack, &request).unwrap()[0].run(&options, &Progress::default()).unwrap()
}

const DUMMY: (&str, &str) = ("enemies/dummy.yaml", "{id: dummy, name: Dummy, hp: 13, speed: 1}");

#[test]
fn metrics_match_a_fight_worked_out_by_hand() {
    // Ten Strikes against 13 HP: 6, 6 and the last 1 in the first turn, for 1 + 3 Mana.
    let pack = pack(&[DUMMY, ("decks/a.yaml", "{id: strikes, name: Strikes, faction: aegis, cards: {strike: 10}}")]);
    let report =
        simulate(&pack, "strikes", "dummy", SimOptions { runs: 10, policy: Policy::Random, ..SimOptions::default() });
    assert_eq!((report.win_rate, report.rounds.max, report.cards_played), (1.0, 1, 30));
    let player = &report.details["player"];
    let figures = [
        &player["damage_dealt"],
        &player["mana_generated"],
        &player["hp_left_in_wins"],
        &player["max_armor"],
        &player["cards"]["strike"]["uses"],
    ];
    assert_eq!(figures, [13.0, 4.0, 30.0, 5.0, 3.0]);
}

#[test]
fn fights_that_do_not_end_are_timeouts_or_loops() {
    let decks = "[{id: walls, name: Walls, faction: specter, cards: {defend: 10}}, {id: spin, name: Spin, faction: specter, cards: {focus: 10}}]";
    let pack = pack(&[DUMMY, ("decks/a.yaml", decks)]);
    let options = SimOptions { runs: 2, policy: Policy::Random, ..SimOptions::default() };
    let stalled = simulate(&pack, "walls", "dummy", options);
    assert_eq!((stalled.outcomes["timeout"], stalled.rounds.min, stalled.win_rate), (2, 100, 0.0));
    let looped = simulate(&pack, "spin", "dummy", options);
    assert_eq!(
        (looped.outcomes["loop"], looped.cards_played, &looped.details["loop_entries"]),
        (2, 400, &json!(["cards.focus"]))
    );
}

#[test]
fn a_chain_of_summons_that_keeps_one_round_going_is_a_loop() {
    let relay = "{id: relay, name: Relay, hp: 100, speed: 9, moves: [{id: pass, name: Pass, weight: 100, effects: [{summon: relay}, {lose_hp: self.hp}]}]}";
    let options = SimOptions { runs: 2, ..SimOptions::default() };
    assert_eq!(simulate(&pack(&[("enemies/a.yaml", relay)]), "aegis", "relay", options).outcomes["loop"], 2);
}

#[test]
fn the_thread_count_changes_nothing_and_the_seed_does() {
    let pack = pack(&[]);
    let with = |threads, seed| {
        simulate(&pack, "aegis", "eclipse", SimOptions { runs: 600, threads, seed, ..SimOptions::default() })
    };
    assert_eq!(with(1, 1), with(3, 1));
    assert_ne!(with(1, 1).cards_played, with(1, 2).cards_played);
}

#[test]
fn an_ambiguous_id_is_refused() {
    let pack = pack(&[("decks/a.yaml", "{id: scout, name: Scout, faction: aegis, cards: {strike: 10}}")]);
    let request = |enemy: &str| MatchupRequest::of_sides("aegis", enemy);
    assert_eq!(
        simulations(&pack, &request("scout")).err().unwrap().to_string(),
        "`scout` is ambiguous; write `enemies.scout` or `decks.scout`"
    );
    assert!(simulations(&pack, &request("decks.scout")).is_ok());
}

#[test]
fn a_scenario_fails_with_actual_values_and_its_log() {
    let scenario = |id: &str, rest: &str| {
        format!(
            "- {{id: {id}, players: [{{faction: eclipse, hand: [strike]}}], enemies: [{{enemy: scout}}], {rest}}}\n"
        )
    };
    let cases = [
        ("steps: [{play: strike}], expect: enemy.hp == 7", "expected `enemy.hp == 7`, but enemy.hp is 6"),
        ("steps: [{play: slash}], expect: won", "step 1: ECLIPSE cannot play `slash`: it has only strike"),
        ("rolls: [1], expect: enemy.hp == 12", "1 of `rolls` went unused"),
        ("expect: enemy2.hp == 0", "expected `enemy2.hp == 0`, but enemy2.hp names nothing in this game"),
    ];
    for (rest, message) in cases {
        let report = run_scenarios(&pack(&[("scenarios/a.yaml", &scenario("wrong", rest))]), &["wrong"]);
        assert_eq!(report.failures[0].message, message);
        assert_eq!(report.failures[0].log[0].text, "ECLIPSE enters: 20/20 HP, 0 Armor, 0 Mana.");
    }
}

#[test]
fn coverage_finds_the_effect_that_no_scenario_checks() {
    let card = "{id: jab, name: Jab, faction: neutral, type: attack, rarity: rare, cost: 1, effects: [{armor: 2}, {damage: 3}], upgrades: [{\"effects[1].damage\": 4}]}";
    let scenario = "{id: jabs, players: [{faction: eclipse, hand: [jab+]}], enemies: [{enemy: scout}], steps: [{play: jab+}], expect: enemy.hp == 8}";
    let found = coverage(
        &pack(&[("cards/a.yaml", card), ("scenarios/a.yaml", scenario)]),
        &[Address::new("cards", "jab")],
        &["jabs"],
    );
    assert_eq!(
        (found.total, found.uncovered.iter().map(|part| part.path.to_string()).collect::<Vec<_>>()),
        (2, vec!["effects[0]".to_owned()])
    );
}

/// Any lineup of the pack's content, each player with a deck of its own drawn from every card.
fn any_matchup(pack: &Pack) -> impl Strategy<Value = (serde_json::Value, Vec<Vec<String>>)> + use<> {
    let ids = |kind: &str| pack.ids(kind).map(str::to_owned).collect::<Vec<_>>();
    let some = |kind: &str, most: usize| subsequence(ids(kind), 0..=most);
    let cards =
        prop::collection::vec((select(ids("cards")), select(vec!["", "+"])).prop_map(|(id, tier)| id + tier), 0..16);
    let player = (select(ids("factions")), 1..=15, some("gear", 3), some("injuries", 3), some("items", 3), select(vec!["front", "back"]))
        .prop_map(|(faction, level, gear, injuries, items, row)| json!({"faction": faction, "level": level, "gear": gear, "injuries": injuries, "items": items, "row": row}));
    let enemy = prop_oneof![
        4 => (select(ids("enemies")), some("boss_traits", 2)).prop_map(|(enemy, traits)| json!({"enemy": enemy, "traits": traits})),
        1 => select(ids("decks")).prop_map(|deck| json!({"deck": deck})),
    ];
    (prop::collection::vec((player, cards), 1..=4), prop::collection::vec(enemy, 1..=4), some("trials", 3), some("intrusions", 2), 1..=3).prop_map(
        |(players, enemies, trials, intrusions, act)| {
            let (players, decks): (Vec<_>, Vec<_>) = players.into_iter().unzip();
            (json!({"id": "random", "players": players, "enemies": enemies, "trials": trials, "intrusions": intrusions, "act": act}), decks)
        },
    )
}

/// Gives each player its deck, and drops the gear and trials that the rules would refuse.
fn made_legal(pack: &mut Pack, matchup: serde_json::Value, decks: &[Vec<String>]) -> Matchup {
    let mut matchup: Matchup = pack.model().parse_as(matchup).unwrap();
    for (index, (player, cards)) in matchup.players.iter_mut().zip(decks).enumerate() {
        let id = format!("deck_{index}");
        let deck = json!({"id": id, "name": id, "faction": player.faction, "cards": cards.iter().map(|card| (card.clone(), json!(2))).collect::<serde_json::Map<_, _>>()});
        pack.insert("decks", &id, Some(pack.model().parse("decks", deck).unwrap()));
        *player = Fighter { deck: Some(dossier_schema::Ref::new(&id)), ..player.clone() };
        while !super::fighter_faults(pack, player, &Default::default()).is_empty() && player.gear.pop().is_some() {}
    }
    while !super::matchup_faults(pack, &matchup).is_empty() && matchup.trials.pop().is_some() {}
    matchup
}

fn assert_sound(fight: &Fight<'_>) {
    for id in fight.present().iter() {
        let unit = fight.unit(id);
        let program = fight.program;
        let now = &unit.now;
        assert!((0..=now.max_hp).contains(&now.hp));
        if now.hp > 0 {
            for (stock, cap) in
                [(now.armor, Stat::ArmorCap), (now.mana, Stat::ManaCap), (now.stamina, Stat::StaminaCap)]
            {
                assert!((0..=fight.cap(cap, id)).contains(&stock), "{cap:?}");
            }
        }
        assert!(
            (0..).zip(&program.slots).all(|(slot, def)| !def.is_status || (0..=def.max).contains(&unit.stacks(slot)))
        );
        // A card that is waiting for an answer is in no pile.
        if fight.question().is_some() {
            continue;
        }
        let mut cards: Vec<_> = [Pile::Hand, Pile::Draw, Pile::Discard, Pile::Exhaust]
            .iter()
            .flat_map(|&pile| unit.pile(pile))
            .map(|card| (card.copy, card.action))
            .collect();
        cards.sort_unstable();
        assert!(cards.into_iter().eq((0..).zip(unit.def.deck.iter().copied())), "a card was created or lost");
    }
}

#[test]
fn random_fights_keep_every_invariant_and_replay_exactly() {
    let base = pack(&[]);
    // `search` costs a thousand times the others, and plays by the same rules.
    let policy = || prop_oneof![12 => Just(Policy::Scripted), 12 => Just(Policy::Random), 1 => Just(Policy::Search)];
    let policies = [policy(), policy()];
    let config = ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let run = |((matchup, decks), policies, seed): ((_, Vec<_>), [Policy; 2], u64)| {
        let mut pack = base.clone();
        let matchup = made_legal(&mut pack, matchup, &decks);
        let program = Compiler::new(&pack, &matchup, Unlocks::ByDeck).unwrap().finish().unwrap();
        let play = |fight: &mut Fight<'_>, number| {
            let mut players = Players::for_run(policies, seed, number);
            while let Turn::Side(side) = fight.turn() {
                assert_sound(fight);
                let action = players.decide(fight, side);
                assert_eq!(fight.check(action), Ok(()));
                fight.apply(action);
            }
            assert_sound(fight);
            assert_ne!(fight.outcome, Some(Outcome::Retreat));
            (fight.outcome, fight.round(), fight.metrics.clone())
        };
        // A bulk run reuses its state and keeps no log; a replay starts afresh with one.
        let mut bulk = program.start(Rng::for_run(seed, 1), Audience::Nobody);
        play(&mut bulk, 1);
        program.restart(&mut bulk, Rng::for_run(seed, 2));
        let mut replay = program.start(Rng::for_run(seed, 2), Audience::Reader);
        prop_assert_eq!(play(&mut bulk, 2), play(&mut replay, 2));
        Ok(())
    };
    TestRunner::new(config).run(&(any_matchup(&base), policies, any::<u64>()), run).unwrap();
}

#[test]
fn the_short_cuts_of_an_unheard_fight_lead_where_the_full_rules_do() {
    let cards = "[{id: both, name: Both, faction: neutral, type: attack, rarity: starter, cost: 1, effects: [{damage: 3}, {armor: 9}]}]";
    let deck = "{id: plain, name: Plain, faction: plain, cards: {strike: 4, defend: 3, both: 2, slash: 1}}";
    let faction = "{id: plain, name: Plain, hp: 60, speed: 3, starter_deck: plain}";
    let settings = "{id: combat, patch: true, discard_hand: true, hand_cap: 4, draw_per_turn: 5}";
    let files =
        [("cards/a.yaml", cards), ("decks/a.yaml", deck), ("factions/a.yaml", faction), ("settings/a.yaml", settings)];
    let pack = pack(&files);
    for enemy in pack.ids("enemies") {
        let sides = json!({"id": "a", "players": [{"faction": "plain"}], "enemies": [{"enemy": enemy}]});
        let matchup: Matchup = pack.model().parse_as(sides).unwrap();
        let program = Compiler::new(&pack, &matchup, Unlocks::ByDeck).unwrap().finish().unwrap();
        let mut fights =
            [Audience::Nobody, Audience::Reader].map(|audience| program.start(Rng::for_run(1, 1), audience));
        let mut players = Players::for_run([Policy::Random; 2], 1, 1);
        while let Turn::Side(side) = fights[0].turn() {
            let action = players.decide(&fights[0], side);
            let [unheard, heard] = fights.each_mut().map(|fight| {
                fight.apply(action);
                let units: Vec<_> = fight.present().iter().map(|id| fight.unit(id)).collect();
                format!("{units:?} {:?}", fight.metrics)
            });
            assert!(unheard == heard, "against {enemy}, after {action:?}");
        }
    }
}

#[test]
fn search_decides_the_same_whatever_the_order_of_the_hidden_cards() {
    let pack = pack(&[]);
    let policies = [Policy::Search, Policy::Scripted];
    let program = Compiler::new(&pack, pack.get::<Matchup>("eclipse_vs_specter").unwrap(), Unlocks::ByDeck)
        .unwrap()
        .finish()
        .unwrap();
    for seed in 0..10 {
        let fight = program.start(Rng::for_run(seed, 1), Audience::Nobody);
        let mut stacked = fight.clone();
        for id in fight.present().iter() {
            stacked.unit_mut(id).pile_mut(Pile::Draw).reverse();
        }
        let rival = stacked.unit_mut(super::fight::UnitId::at(1, 0));
        let held = rival.pile(Pile::Hand)[0];
        let next = rival.pile(Pile::Draw)[0];
        (rival.pile_mut(Pile::Hand)[0], rival.pile_mut(Pile::Draw)[0]) = (next, held);
        let decision = |fight: &Fight<'_>| Players::for_run(policies, seed, 1).decide(fight, 0);
        assert_eq!(decision(&fight), decision(&stacked));
    }
}
