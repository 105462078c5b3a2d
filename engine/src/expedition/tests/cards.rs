//! Cards as things: what they keep between fights, what stops them growing without end, and how policies pick them.

use super::*;
use crate::expedition::random_cards;
use crate::{PlayOptions, Session};

const CARD: &str = "name: A, faction: neutral, type: skill, rarity: common";

/// Ten of the card `a`, against an enemy that never falls.
fn with_card(rest: &str) -> Pack {
    let card = format!("{{id: a, {CARD}, {rest}}}");
    let files = [
        ("cards/a.yaml", card.as_str()),
        ("decks/a.yaml", "{id: all_a, name: A, faction: lamplighter, cards: {a: 10}}"),
        ("enemies/a.yaml", "{id: dummy, name: Dummy, hp: 60000, speed: 1}"),
    ];
    crate::test_packs::pack("deckbuilder", &files)
}

#[test]
fn whatever_grows_without_end_is_a_loop_that_names_its_card() {
    let endless = [
        "cost: 1, effects: [{add_cards: {card: a, count: 2000}}]",
        "cost: 1, effects: [{copy_cards: {cards: {from: deck, pick: all}, to: discard_pile}}]",
        "cost: 1, effects: [{play_cards: this}]",
        "cost: 1, effects: [], when_drawn: [{move_cards: {cards: this, to: draw_top}}, {draw: 1}]",
        "cost: 1, effects: [{repeat: {times: 9999, effects: [{transform_cards: {cards: {from: deck, pick: all}, into: a}}]}}]",
    ];
    for card in endless {
        let report = simulate(&with_card(card), "all_a", "dummy", SimOptions { runs: 2, ..SimOptions::default() });
        assert_eq!(report.outcomes["loop"], 2, "{card}");
        assert_eq!(report.details["loop_entries"], json!(["cards.a"]), "{card}");
    }
}

#[test]
fn what_a_copy_keeps_for_the_campaign_comes_back_in_the_next_fight() {
    // One card against three enemies of 1 HP, one to a fight. It lasts the campaign, so it gains a notch in each.
    let card = "{id: knife, name: Knife, faction: neutral, type: attack, rarity: common, cost: 1, effects: [
        {change_cards: {cards: this, counter: bloom, add: 1, lasts: campaign}},
        {change_cards: {cards: this, counter: bloom, add: 10}},
        {upgrade_cards: {cards: this, permanent: true}},
        {damage: 5}], upgrades: [{cost: 0}]}";
    let files = [
        ("cards/a.yaml", card),
        ("decks/a.yaml", "{id: knife, name: Knife, faction: specter, cards: {knife: 1}}"),
        ("teammates/a.yaml", "{id: aa, name: Walker, deck: knife}"),
        ("styles/a.yaml", "{id: walker, name: Walker, deploy: 'when(who.is.aa, 1)'}"),
        (
            "campaigns/a.yaml",
            "{id: main, patch: true, squad_size: 1, company: {champion: false}, shop: null, expedition: {events: {min: 0, max: 0}}}",
        ),
        ("enemies/a.yaml", "{id: mark, name: Mark, hp: 1, speed: 0}"),
        ("encounters/a.yaml", "{id: mark, name: Mark, enemies: [mark], node: combat, weight: 1000000}"),
        (
            "node_tables/a.yaml",
            "{id: road, name: Road, steps: [{both: {combat: 1}}, {both: {combat: 1}}, {both: {boss: 1}}]}",
        ),
        (
            "contracts/a.yaml",
            "{id: road, name: Road, offered: enabler, table: road, boss: mark, gold: 1, lines: {offer: a, win: b, retreat: c, defeat: d}}",
        ),
    ];
    let request = MatchupRequest::default().with("contract", "road").with("style", "walker");
    let simulation = simulations(&pack(&files), &request).unwrap().remove(0);
    let log = simulation.replay(&SimOptions::default(), 1).log;
    let told: Vec<&str> = log.iter().map(|line| line.trim()).filter(|line| line.contains("'s Bloom is")).collect();
    let expected = [("Knife", 1), ("Knife", 11), ("Knife+", 2), ("Knife+", 12), ("Knife+", 3), ("Knife+", 13)];
    assert_eq!(told, expected.map(|(card, bloom)| format!("{card}'s Bloom is {bloom}.")));
}

/// What `policy` answers when the card `a` is played, with these other cards in the deck.
fn answer(policy: Policy, effect: &str, others: &str) -> String {
    let card = format!("{{id: a, {CARD}, cost: 0, effects: [{effect}]}}");
    let deck = format!("{{id: few, name: Few, faction: lamplighter, cards: {{a: 1, {others}}}}}");
    let pack = crate::test_packs::pack("deckbuilder", &[("cards/a.yaml", &card), ("decks/a.yaml", &deck)]);
    let request = MatchupRequest::of_sides("few", "tallow_drip");
    let mut session = Session::start(&pack, &request, PlayOptions::default()).unwrap();
    let play = session.frame().actions.into_iter().find(|action| action.label.to_string().starts_with('A')).unwrap();
    session.act(&play.id).unwrap();
    let advice = session.advice(policy).unwrap();
    session.frame().actions.into_iter().find(|action| action.id == advice).unwrap().label.to_string()
}

#[test]
fn policies_give_up_their_worst_card_and_favor_their_best() {
    let options = "{choose_one: [{name: Less, effects: [{damage: 1}]}, {name: More, effects: [{damage: 12}]}]}";
    let cases = [
        ("{exhaust_cards: hand}", "marsh_light: 1, soot: 1, jab: 1", "Soot"),
        ("{copy_cards: hand}", "soot: 1, marsh_light: 1, jab: 1", "Marsh Light"),
        ("{discard_cards: {from: hand, up_to: true}}", "marsh_light: 1", "No more"),
        (options, "soot: 1", "More"),
    ];
    for (effect, others, expected) in cases {
        for policy in [Policy::Scripted, Policy::Search] {
            assert_eq!(answer(policy, effect, others), expected, "{policy:?}: {effect}");
        }
    }
}

#[test]
fn no_copy_of_a_made_up_card_is_ever_in_two_places() {
    let pack = random_cards::pack(101..=300);
    let mut outcomes = std::collections::BTreeSet::new();
    for (seed, matchup) in (0..).zip(pack.all::<Matchup>()) {
        let program = Compiler::new(&pack, matchup, Unlocks::ByDeck).unwrap().finish().unwrap();
        let mut fight = program.start(Rng::for_run(seed, 1), Audience::Nobody);
        let mut players = Players::for_run([Policy::Random, Policy::Scripted], seed, 1);
        while let Turn::Side(side) = fight.turn() {
            let action = players.decide(&fight, side);
            assert_eq!(fight.check(action), Ok(()));
            fight.apply(action);
            for id in fight.present().iter() {
                let piles =
                    [Pile::Hand, Pile::Draw, Pile::Discard, Pile::Exhaust].map(|pile| fight.unit(id).pile(pile));
                let copies: std::collections::BTreeSet<u16> = piles.concat().iter().map(|card| card.copy).collect();
                assert_eq!(copies.len(), piles.concat().len(), "{}", matchup.id);
                assert!(piles[0].len() <= 10, "{} passes the hand's cap", matchup.id);
            }
        }
        outcomes.extend(fight.outcome.map(|outcome| Outcome::NAMES[outcome as usize]));
    }
    assert_eq!(Vec::from_iter(outcomes), ["loop", "loss", "timeout", "win"]);
}
