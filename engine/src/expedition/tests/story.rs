//! How lines are told, and how often the same one comes.

use super::*;
use crate::expedition::campaign::{EventSetup, StartingState, play_event};
use crate::{PlayOptions, Session};

fn told_by(receipts: &str, steps: usize) -> Vec<String> {
    let reaction = format!("{{id: chat, when: rescued, effects: [{receipts}]}}");
    let casts = ["[kira, renn]", "[marcus, ilse]", "[renn, marcus]"].into_iter().cycle().take(steps);
    let steps: Vec<String> = casts.map(|cast| format!("{{moment: rescued, cast: {cast}}}")).collect();
    let scenario = format!("{{id: chat, campaign: {{steps: [{}]}}, expect: gold == 0}}", steps.join(", "));
    let pack = pack(&[("reactions/a.yaml", &reaction), ("scenarios/a.yaml", &scenario)]);
    let (_, log) = crate::replay_scenario(&pack, "chat");
    log.iter().filter_map(|line| line.trim().strip_prefix("> ")).map(str::to_owned).collect()
}

#[test]
fn pronouns_and_verbs_follow_the_cast() {
    let told =
        told_by("{receipt: '{who.They} ow{who:es|e} {other.them} {who.their} life; {rival.they} | {{saw}}.'}", 3);
    let expected = ["She owes them her life", "He owes her his life", "They owe him their life"];
    assert_eq!(told, expected.map(|start| format!("{start}; she | {{saw}}.")));
}

#[test]
fn a_cycle_goes_round_and_one_inside_another_keeps_its_own_count() {
    let told = told_by("{receipt: '{cycle: a|{cycle: b|c}}{if who.is.marcus: !}'}", 6);
    assert_eq!(told, ["a", "b!", "a", "c", "a!", "b"]);
}

#[test]
fn a_plural_takes_an_exact_number_before_its_form() {
    let line = "{receipt: '{gold, plural, =0 {none} one {# coin} other {# coins}} #1'}, {gold: 1}";
    assert_eq!(told_by(line, 3), ["none #1", "1 coin #1", "2 coins #1"]);
}

#[test]
fn a_bark_is_previewed_with_a_speaker_who_may_say_it() {
    let bark = "{id: hum, when: [rested, arrival], if: who.is.renn, percent: 1, lines: ['{who.They} hum.', Hm.]}";
    let pack = pack(&[("barks/a.yaml", bark)]);
    let passages = crate::expedition::campaign::bark_passages(&pack, &StartingState::default(), "hum", 1).unwrap();
    assert_eq!(passages[0].moment, "rested, arrival");
    assert_eq!(passages[0].lines, ["Renn: \"They hum.\"", "Renn: \"Hm.\""]);
    assert_eq!(passages[0].obstacle, None);
}

#[test]
fn a_typical_campaign_shows_no_event_more_than_twice_and_no_bark_more_than_twice() {
    let request = MatchupRequest::default().with("campaign", "true").with("style", "careful");
    let simulation = simulations(&pack(&[]), &request).unwrap().remove(0);
    let most_repeats = |run, is_counted: fn(&str) -> bool| {
        let log = simulation.replay(&SimOptions::default(), run).log;
        let lines: Vec<&str> = log.iter().map(|line| line.trim()).filter(|line| is_counted(line)).collect();
        lines.iter().map(|line| lines.iter().filter(|other| *other == line).count()).max().unwrap()
    };
    let is_an_event: fn(&str) -> bool = |line| line.starts_with("Event: ");
    let is_a_bark: fn(&str) -> bool = |line| line.starts_with("> Marcus: \"");
    for is_counted in [is_an_event, is_a_bark] {
        let repeats: Vec<usize> = (1..=5).map(|run| most_repeats(run, is_counted)).collect();
        assert!(repeats.iter().filter(|&&most| most <= 2).count() >= 3, "{repeats:?}");
    }
}

#[test]
fn an_event_that_is_never_seen_shows_which_condition_is_to_blame() {
    let event = |id: &str, conditions: &str| {
        format!(
            "- {{id: {id}, name: A, type: bond, once: true, weight: 999999, if: [{conditions}], prompt: a, choices: [{{text: a}}, {{text: b}}]}}\n"
        )
    };
    let events = event("never", "gold >= 0, gold > 999999") + &event("third", "mission == 3");
    let pack = pack(&[("events/a.yaml", &events)]);
    let careful = |id| crate::expedition::campaign::sightings(&pack, id, 1).unwrap().remove(0);
    let never = careful("never");
    assert!(never.draws >= 15);
    assert_eq!((never.seen_in, never.failures), (0, vec![0, never.draws]));
    assert_eq!(careful("third").by_mission, [(3, 1)].into());
}

#[test]
fn a_speech_on_its_own_line_names_its_speaker() {
    let event = r#"{id: talk, name: A, type: bond, cast: guard, prompt: a, choices: [{text: a, outcome: "Quiet.\n{guard says: Hm.}"}, {text: b}]}"#;
    let setup = EventSetup { choice: Some(0), ..EventSetup::default() };
    let pack = pack(&[("events/a.yaml", event)]);
    let played = play_event(&pack, &StartingState::default(), "talk", &setup).unwrap();
    let events = json!(played.events);
    assert_eq!((&events[0]["speaker"], &events[1]["speaker"]), (&json!(null), &json!("ilse")));
}

#[test]
fn a_player_sees_the_odds_and_the_locked_choices_and_the_sequel_follows_at_once() {
    let events = "
- id: door
  name: Door
  type: bond
  cast: guard
  weight: 1000000
  prompt: '{cycle: A door.|Another door.}'
  choices:
    - {text: Force it., check: {percent: 60 + 40}, effects: [{sequel: hall}]}
    - {text: Pay., if: gold > 999, locked: Too dear.}
- {id: hall, name: Hall, type: bond, cast: guard, weight: 0, prompt: A hall., choices: [{text: In.}, {text: Out.}]}";
    let pack = pack(&[("events/a.yaml", events)]);
    let request = MatchupRequest::default().with("contract", "induction").with("style", "careful");
    let mut session = Session::start(&pack, &request, PlayOptions::default()).unwrap();
    while session.frame().view.phase != "event" {
        session.auto(Policy::Scripted).unwrap();
    }
    let frame = json!(session.frame());
    assert_eq!(frame["actions"].as_array().unwrap().len(), 1);
    assert_eq!(frame["actions"][0]["label"], "Force it. (100%)");
    assert_eq!(frame["view"]["lists"][0]["items"][0]["text"], "A door.");
    assert_eq!(frame["view"]["lists"][1]["items"][0]["text"], "Pay. (Too dear.)");
    session.auto(Policy::Scripted).unwrap();
    assert_eq!(json!(session.frame())["view"]["lists"][0]["items"][0]["text"], "A hall.");
}
