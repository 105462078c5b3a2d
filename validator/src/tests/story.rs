//! The campaign's checks, beyond their `explain` pages, and the spell check.

use super::*;
use crate::{Speller, lines};

fn event(id: &str, condition: &str, prompt: &str, effects: &str) -> String {
    let prompt = if prompt.is_empty() { "Well?" } else { prompt };
    format!(
        "- {{id: {id}, name: A, type: bond, cast: [a, b], if: \"{condition}\", prompt: \"{prompt}\", choices: [{{text: A, effects: [{effects}]}}, {{text: B}}]}}\n"
    )
}

#[test]
fn each_mistake_in_an_event_is_reported_once() {
    let fine = "a.stress > 2";
    let cases = [
        (event("role", fine, "{clerk} waits.", ""), Some("no role is called `clerk`; add it to `cast`")),
        (event("pair", fine, "{a.b.bond}", ""), Some("shows players Bond")),
        (event("mean", fine, "{squad.mean.trust}", ""), Some("shows players Trust")),
        (event("formula", fine, "{mood}", ""), Some("shows players Trust")),
        (event("spelled", fine, "TRUST +2.", ""), Some("shows players Trust")),
        (event("signed", fine, "-3 bond", ""), Some("shows players Bond")),
        (event("innocent", fine, "{a} has {a.stress}. 3 trusted hands hold a bond of 40.", ""), None),
        (event("scope", "trust > 3", "", ""), Some("say whose: `a.trust`")),
        (event("debt", fine, "", "{change: {meter: gold_debt, by: 50}}"), Some("`raise_hook: debt_pressure`")),
        (event("repaid", fine, "", "{change: {meter: gold_debt, by: -50}}"), None),
        (
            event("maybe", fine, "", "{tag: grief}, {chance: {percent: 50, then: [{raise_hook: grief_active}]}}"),
            Some("sets `grief`"),
        ),
        (event("surely", fine, "", "{raise_hook: grief_active}, {if: gold > 1, then: [{tag: grief}]}"), None),
        (event("own_key", "flags.key", "", "{tag: key}"), Some("nothing that can happen")),
        (event("second", "flags.door", "", ""), None),
        (event("first", fine, "", "{tag: door}"), None),
        (event("still", "frozen > 0", "", ""), Some("nothing that can happen")),
        (event("veteran", "level > 15", "", ""), Some("nothing that can happen")),
        (event("late", "mission > 20", "", ""), Some("nothing that can happen")),
        (event("unkept", "kept.silence", "", "{make_vow: silence}"), Some("nothing keeps the vow `silence`")),
    ];
    let check_these = |events: String| {
        let meters = "- {id: mood, name: Mood, formula: party.mean.trust}\n- {id: frozen, name: Frozen}";
        let flags = "- {id: key, name: Key, group: flag}\n- {id: door, name: Door, group: flag}";
        check(&project(
            true,
            &[
                ("events/a.yaml", &events),
                ("meters/a.yaml", meters),
                ("tags/a.yaml", flags),
                ("vows/a.yaml", "{id: silence, name: Silence}"),
            ],
        ))
    };
    // An unknown name hides what the whole pack would show, so those cases are checked apart.
    let is_sound = |text: &&String| !text.contains("id: role,") && !text.contains("id: scope,");
    let [whole, checked] = [true, false].map(|wanted| {
        check_these(cases.iter().map(|(event, _)| event).filter(|text| is_sound(text) == wanted).cloned().collect())
    });
    for (text, expected) in &cases {
        let run = if is_sound(&text) { &whole } else { &checked };
        let about =
            run.diagnostics.iter().filter(|found| text.contains(&format!("id: {},", found.entry.as_ref().unwrap().id)));
        let told: Vec<String> = about.map(|found| format!("{}; {}", found.message, found.help)).collect();
        assert!(told.len() == expected.iter().len(), "{text}{told:?}");
        assert!(expected.is_none_or(|part| told[0].contains(part)), "{text}{told:?}");
    }
}

#[test]
fn an_ending_that_needs_a_meter_which_nothing_raises_is_unreachable() {
    let files = [
        (
            "meters/a.yaml",
            "- {id: faith, name: Faith, of: teammate, max: 9}\n- {id: zeal, name: Zeal, formula: party.total.faith * 5 / party.count}",
        ),
        ("endings/a.yaml", "{id: saint, name: Saint, priority: 1, if: zeal >= 30, epilogue: Amen.}"),
        ("reactions/a.yaml", "{id: pray, when: rested, effects: [{change: {meter: faith, by: 1}}]}"),
    ];
    assert_eq!(codes(&check(&project(true, &files[..2]))), [Code::UnreachableEnding]);
    assert_eq!(codes(&check(&project(true, &files))), []);
}

#[test]
fn the_spell_check_knows_the_built_in_lines_and_a_packs_own_words() {
    let project = project(true, &[("pack.yaml", &format!("{MANIFEST}extends: expedition_veterans\nwords: [Zorbly]"))]);
    let speller = Speller::new(&project);
    let unknown =
        |text: &str| speller.misspellings(text).into_iter().map(|span| text[span].to_owned()).collect::<Vec<_>>();
    assert_eq!(lines(&project).iter().flat_map(|line| unknown(&line.text)).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(unknown("{gaurd}'s ZORBLY’s 'recieved' x86 ArmorBraek don’t Привет Kira"), ["recieved", "ArmorBraek"]);
    assert_eq!(speller.suggestions("recieved")[0], "received");
    assert_eq!(unknown("RECIEVED Recieved RECEIVED"), ["RECIEVED", "Recieved"]);
}

#[test]
fn a_pack_can_name_its_own_dictionary_in_the_encoding_that_it_came_in() {
    let named = project(true, &[("pack.yaml", &format!("{MANIFEST}dictionary: assets/fr.dic"))]);
    assert_eq!(codes(&check(&named)), [Code::UnusableAsset]);

    let add = |path: &str, bytes: &[u8]| dossier_content::Edit::Asset { path: path.into(), bytes: Some(bytes.into()) };
    let with_rules = named.apply(&add("assets/fr.aff", b"SET ISO8859-1\nSFX S Y 1\nSFX S 0 s .\n")).unwrap();
    let french = with_rules.apply(&add("assets/fr.dic", b"2\n\xe9p\xe9e/S\ndeux\n")).unwrap();
    assert_eq!(codes(&check(&french)), []);
    let text = "Deux épées swords";
    let unknown: Vec<_> = Speller::new(&french).misspellings(text).into_iter().map(|span| &text[span]).collect();
    assert_eq!(unknown, ["swords"]);
}

#[test]
fn a_tag_that_only_a_line_reads_must_still_be_set() {
    let files = [
        ("tags/a.yaml", "{id: cursed, name: Cursed, group: flag}"),
        ("barks/a.yaml", "{id: moan, when: rested, percent: 5, lines: '{if flags.cursed: Ow.|Fine.}'}"),
    ];
    assert_eq!(codes(&check(&project(true, &files))), [Code::NeverSet]);
}
