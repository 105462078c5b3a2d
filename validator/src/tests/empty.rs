//! Content that was started and left, and references to an old id.

use super::*;

fn messages(file: &str, text: &str) -> Vec<String> {
    let checked = check(&project(true, &[(file, text)]));
    let empty = checked.diagnostics.iter().filter(|found| matches!(found.code, Code::DoesNothing | Code::BlankLine));
    empty.map(|found| found.message.clone()).collect()
}

#[test]
fn each_empty_thing_is_a_problem() {
    let card = |effects: &str| CARD.replace("- damage: 6", effects);
    let event = "{id: a, name: A, type: bond, prompt: ' ', choices: [{text: A}, {text: B}]}";
    let cases = [
        ("factions/a.yaml", "{id: a, name: A, hp: 9, speed: 1}", "this faction has no deck"),
        ("enemies/a.yaml", "{id: a, name: A, hp: 9, speed: 1}", "this enemy has no moves"),
        ("cards/a.yaml", &card("- grant: {turns: 2}"), "this grants nothing"),
        ("cards/a.yaml", &card("- grant: {triggers: [{when: turn_start, effects: []}]}"), "this trigger does nothing"),
        ("cards/a.yaml", &card("[]"), "playing this does nothing"),
        ("gear/a.yaml", "{id: a, name: A, slot: weapon, rarity: common, price: 5}", "this has no rules"),
        ("events/a.yaml", event, "this line is blank"),
    ];
    for (file, text, expected) in cases {
        let found = messages(file, text);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{expected}: {found:?}");
    }
}

#[test]
fn a_card_that_only_takes_up_room_is_meant_to() {
    let wound = format!("{}  unplayable: true\n", CARD.replace("- damage: 6", "[]"));
    assert_eq!(messages("cards/a.yaml", &wound), [""; 0]);
}

#[test]
fn a_reference_to_an_alias_offers_the_new_id() {
    let card = format!("{CARD}  aliases: [gash]\n");
    let deck = "{id: a, name: A, faction: aegis, cards: {gash: 1, brace: 3, defend: 3, shield_bash: 3}}";
    let checked = check(&project(true, &[("cards/a.yaml", &card), ("decks/a.yaml", deck)]));
    let found = checked.diagnostics.iter().find(|found| found.code == Code::UnknownReference).unwrap();
    assert_eq!(found.message, "`gash` is now called `cut`");
}
