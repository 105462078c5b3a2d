//! However the built-in packs are damaged, nothing panics and every diagnostic has a place.

use std::cell::RefCell;

use dossier_content::{Edit, Origin, Project, builtin_ids};
use dossier_engine::{MatchupRequest, SimOptions, run_scenarios, scenario_ids, simulations};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::{Checker, Format, Report};

const JUNK: [&str; 26] = [
    "",
    " ",
    "\t",
    "\n",
    "\r",
    "- ",
    ": ",
    "#",
    "'",
    "\"",
    "{",
    "}",
    "[",
    "]",
    ",",
    "&a ",
    "*a",
    "!x ",
    "|\n",
    "<<: ",
    "---\n",
    "é夜",
    "null",
    "-1",
    "99999999999",
    "? ",
];

fn damaged(text: &str, (how, at, other, junk): (u8, Index, Index, Index)) -> String {
    let boundary = |index: Index| text.floor_char_boundary(index.index(text.len() + 1));
    let at = boundary(at);
    let junk = JUNK[junk.index(JUNK.len())];
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let start = text[..at].trim_end_matches(is_word).len();
    let end = text.len() - text[at..].trim_start_matches(is_word).len();
    let line_end = text[at..].find('\n').map_or(text.len(), |length| at + length);
    match how {
        0 => format!("{}{junk}{}", &text[..at], &text[at..]),
        1 => format!("{}{junk}{}", &text[..start], &text[end..]),
        2 => format!("{}{}", &text[..text[..at].rfind('\n').unwrap_or(0)], &text[line_end..]),
        3 => text[..at].to_owned(),
        _ => format!("{}{}{}", &text[..start], words.get(other.index(words.len().max(1))).unwrap_or(&""), &text[end..]),
    }
}

#[test]
fn random_damage_never_panics_and_always_has_a_place() {
    for id in builtin_ids() {
        let whole = Project::open(Origin::Builtin(id)).unwrap();
        let checker = RefCell::new(Checker::default());
        let config = ProptestConfig {
            cases: whole.own().files().count() as u32 + 20,
            rng_seed: RngSeed::Fixed(4),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let harms = prop::collection::vec((0..7u8, any::<Index>(), any::<Index>(), any::<Index>()), 1..5);
        let run = |(file, harms): (Index, Vec<_>)| {
            let file = whole.own().files().nth(file.index(whole.own().files().count())).unwrap();
            let text = harms.into_iter().fold(file.text().to_owned(), |text, harm| damaged(&text, harm));
            let checked =
                checker.borrow_mut().check(&whole.apply(&Edit::Text { file: file.path().into(), text }).unwrap());
            for found in &checked.diagnostics {
                prop_assert!(found.place.file.text().get(found.place.span.clone()).is_some(), "{found:?}");
                prop_assert!(!found.place.file.label().is_empty(), "{found:?}");
                prop_assert!(!found.message.is_empty(), "{found:?}");
                prop_assert!(!found.help.is_empty(), "{found:?}");
            }
            for format in [Format::Human, Format::Json, Format::Github, Format::Junit] {
                Report { checked: &checked, base: "", deny_warnings: false }.render(format);
            }
            // What is left of the pack must be safe to use.
            let pack = &checked.pack;
            let kind = file.path().split('/').next().unwrap();
            for (_, entry) in pack.entries(kind).take(80) {
                dossier_render::face(pack, kind, entry);
            }
            run_scenarios(pack, &scenario_ids(pack).step_by(40).collect::<Vec<_>>());
            for fight in simulations(pack, &MatchupRequest::default()).iter().flatten() {
                fight.replay(&SimOptions::default(), 1);
            }
            Ok(())
        };
        TestRunner::new(config).run(&(any::<Index>(), harms), run).unwrap();
    }
}
