//! The writers' pages, and the campaign's page.

use super::*;

const TOLL: &str = "\
- id: toll
  name: Toll
  type: loyalty_test
  cast: [guard]
  if: guard.stress >= 7
  prompt: \"{guard} has fuond a meter on the zorbly door.\"
  choices:
    - text: Pay it.
      effects:
        - change: {meter: trust, by: 2, who: guard}
        - make_vow: share_loot
    - text: Go around.
";

fn with_toll() -> Folders {
    Folders::new(&[LAYER, ("events/toll.yaml", TOLL)])
}

#[test]
fn an_event_is_written_played_and_keeps_its_place() {
    let folders = with_toll();
    let mut window = folders.open();
    window.go("events.toll");
    assert!(window.shows("Not eligible"));
    assert!(window.shows("guard.stress is 0"));
    assert!(window.shows("13 words in all"));
    window.fill("Set ilse.stress", "7");
    window.key(Key::Enter);
    assert!(!window.shows("Not eligible"));
    window.click("Choose 1");
    assert!(window.shows("Trust: Ilse 10 → 12."));
    window.fill("choices[0].effects[0].change.by", "3");
    assert!(window.shows("Trust: Ilse 10 → 13."));
    window.pick("choices[0].effects[0].change.meter", "stress");
    assert!(window.shows("Stress: Ilse 7 → 10."));
    window.fill("choices[0].outcome", "It eats the coin. {g");
    window.key(Key::Tab);
    window.type_text(" waits.");
    assert!(window.shows("It eats the coin. Ilse waits."));
    window.fill("cast[0]", "sentry");
    window.key(Key::Enter);
    window.save();
    let written = folders.read("events/toll.yaml");
    assert_eq!((written.matches("sentry").count(), written.matches("guard").count()), (5, 0), "{written}");
}

#[test]
fn a_new_scene_is_typed_from_top_to_bottom() {
    let folders = with_toll();
    let mut window = folders.open();
    window.go("events.toll");
    window.command(Key::N);
    window.type_text("Tin");
    window.key(Key::Enter);
    for text in ["A tin.", "Open it.", "Salt.", "Leave it."] {
        window.type_text(text);
        window.command(Key::Enter);
    }
    window.save();
    let project = folders.project();
    let tin = project.entry(&dossier_schema::Address::new("events", "tin")).unwrap().value(project.model());
    assert_eq!(tin["prompt"], "A tin.");
    assert_eq!(tin["choices"], serde_json::json!([{"text": "Open it.", "outcome": "Salt."}, {"text": "Leave it."}]));
}

#[test]
fn lines_are_searched_edited_and_spell_checked() {
    let folders = with_toll();
    let mut window = folders.open();
    window.click("Lines");
    window.click("Only misspelled");
    assert!(window.shows("1 line, 9 words"));
    window.click("Spelling of events.toll.prompt");
    window.click("found");
    window.click("Spelling of events.toll.prompt");
    window.click("Add “zorbly” to the word list");
    assert!(window.shows("No lines match"));
    window.click("Only misspelled");
    window.fill("Search the lines", "go AROUND.");
    window.fill("events.toll.choices[1].text", "Climb over.");
    window.save();
    assert_eq!(folders.read("events/toll.yaml"), TOLL.replace("fuond", "found").replace("Go around", "Climb over"));
    assert_eq!(folders.project().manifest().words, ["zorbly"]);
}

#[test]
fn a_scene_gains_a_beat_and_a_check_and_is_played_through_them() {
    let folders = with_toll();
    let mut window = folders.open();
    window.go("events.toll");
    window.click("Add choices[1].then");
    window.type_text("There is a second door.");
    window.click("Add choices[1].check");
    window.fill("choices[1].check.percent", "100");
    window.fill("choices[1].check.success.outcome", "Nobody looks.");
    window.fill("beats[0].id", "behind");
    window.key(Key::Enter);
    window.click("Choose 2");
    assert!(window.shows("The 100% check succeeds."));
    assert!(window.shows("There is a second door."));
    window.save();
    let event = folders.entry("events", "toll");
    assert_eq!((&event["choices"][1]["then"], &event["beats"][0]["id"]), (&"behind".into(), &"behind".into()));
    assert_eq!(event["choices"][1]["check"]["success"]["outcome"], "Nobody looks.");
}

#[test]
fn words_are_replaced_after_a_preview_and_names_in_braces_are_not() {
    let written = TOLL.replace("Go around.", "Ask the guard about {guard}.");
    let folders = Folders::new(&[LAYER, ("events/toll.yaml", &written)]);
    let mut window = folders.open();
    window.click("Lines");
    window.command(Key::M);
    window.fill("Search the lines", "guard");
    window.click("Replace with");
    window.fill("The replacement", "porter");
    assert!(window.shows("Ask the porter about {guard}."));
    window.click("Replace in 1 line");
    window.save();
    assert_eq!(folders.read("events/toll.yaml"), written.replace("the guard", "the porter"));
}

#[test]
fn an_arc_is_drawn_through_its_sequels_and_vows() {
    let event = |id: &str, more: &str, effect: &str| {
        format!(
            "- {{id: {id}, name: The {id}, type: bond, {more} prompt: a, choices: [{{text: a, effects: [{effect}]}}, {{text: b}}]}}\n"
        )
    };
    let events = event("aaa", "", "{sequel: oath}")
        + &event("oath", "weight: 0,", "{make_vow: silence}")
        + &event("test", "if: vows.silence,", "{keep_vow: silence}");
    let folders = Folders::new(&[LAYER, ("events/a.yaml", &events), ("vows/a.yaml", "{id: silence, name: Silence}")]);
    let mut window = folders.open();
    window.click("Graph");
    let left_of = |window: &Window, name| window.node(name).rect().left();
    assert!(left_of(&window, "The oath") < left_of(&window, "The test"));
    window.click("The test");
    assert!(window.is_on("events.test"));
}

#[test]
fn the_graph_leads_from_a_vow_to_the_events_that_touch_it() {
    let folders = with_toll();
    let mut window = folders.open();
    window.click("Graph");
    assert!(!window.shows("Setter events.toll"));
    window.click("Vows only");
    window.click("Setter events.toll");
    assert!(window.shows("Subject vows.share_loot"));
    assert!(!window.shows("Subject vows.no_retreat"));
    window.click("Open Toll");
    assert!(window.is_on("events.toll"));
}

#[test]
fn the_board_the_shop_and_the_simulation_follow_the_state() {
    let folders = with_toll();
    let mut window = folders.open();
    window.click("Campaign");
    assert!(window.shows("No open hooks."));
    window.fill("Set kira.minor_injuries", "2");
    window.key(Key::Enter);
    assert!(window.shows("Major Injury (Kira), level 0"));
    window.click("Shop");
    assert!(window.shows("Counter offer"));
    window.click("Eligible events");
    assert!(window.shows("guard.stress is 0"));
    window.click("Simulation");
    window.pick("What to simulate", "supply_convoy");
    window.fill("Runs", "3");
    window.key(Key::Enter);
    window.click("Simulate");
    window.wait_for("Supply Convoy, Greedy");
    assert!(window.shows("Events seen"));
}
