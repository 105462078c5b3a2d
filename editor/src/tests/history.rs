//! Random edits give the intended data with every other comment intact, and undoing them restores the bytes.

use dossier_content::{Change, Edit};
use dossier_schema::{Address, Path};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use super::*;
use crate::document::Document;
use crate::page::Page;

const WORDS: [&str; 12] = [
    "plain",
    "no",
    "007",
    "a: b",
    "it's",
    "say \"so\"",
    "x #y",
    "two\nlines",
    " padded ",
    "- [é]",
    "*star",
    "back\\slash",
];

#[derive(Clone, Debug)]
enum Step {
    Change(&'static str, Change),
    Move(&'static str),
    Add,
    Delete,
}

fn step() -> impl Strategy<Value = Step> {
    let number = || (0..30u8).prop_map(|number: u8| json!(number));
    let word = || select(&WORDS[..]).prop_map(|word| json!(word));
    prop_oneof![
        (select(&["cost", "unlock_level"][..]), number()).prop_map(|(path, new)| Step::Change(path, Change::Set(new))),
        (select(&["name", "flavor", "art.artist"][..]), word())
            .prop_map(|(path, new)| Step::Change(path, Change::Set(new))),
        select(&["flavor", "effects[1]", "tags"][..]).prop_map(|path| Step::Change(path, Change::Set(Value::Null))),
        (0..2usize, number())
            .prop_map(|(at, amount)| Step::Change("effects", Change::Insert(at, json!({ "heal": amount })))),
        (0..2usize, word()).prop_map(|(at, tag)| Step::Change("tags", Change::Insert(at, tag))),
        (0..3usize, 0..3usize).prop_map(|(from, to)| Step::Change("effects", Change::Move(from, to))),
        select(&["cards/a.yaml", "cards/b.yaml", "cards/new.yaml"][..]).prop_map(Step::Move),
        Just(Step::Add),
        Just(Step::Delete),
    ]
}

/// Each comment names its card, and sits where no edit above removes it but deleting that card.
fn card(id: &str, is_flow: bool) -> String {
    let effects = if is_flow { " [{damage: 1}, {armor: 2}]" } else { "\n    - damage: 1\n    - armor: 2" };
    format!(
        "- id: {id}  # {id} id\n  name: 'N'  # {id} name\n  # {id} above cost\n  cost: 1\n  effects:{effects}\n  flavor: >\n    Folded\n    text\n  rarity: rare  # {id} last\n"
    )
}

fn check(steps: &[(Index, Step)]) {
    let first = format!("# a heading\n\n{}\n{}", card("one", false), card("two", true));
    let second = format!("{}{}", card("three", true), card("four", false)).replace('\n', "\r\n");
    let folders = Folders::new(&[SMALL_GAME[0], ("cards/a.yaml", &first), ("cards/b.yaml", &second)]);
    let mut document = Document::new(folders.project());
    let model = document.project().model().clone();
    let data = |project: &Project| {
        project
            .entries()
            .map(|entry| (entry.address.clone(), entry.value(&model)))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    let mut intended = data(document.project());
    for (number, (index, step)) in steps.iter().enumerate() {
        let entry = intended.keys().nth(index.index(intended.len())).unwrap().clone();
        let edit = match step {
            Step::Change(path, change) => {
                let path: Path = path.parse().unwrap();
                if change.apply(model.shape("cards"), intended.get_mut(&entry).unwrap(), &path).is_err() {
                    continue;
                }
                Edit::Value { entry: Some(entry), path, change: change.clone() }
            }
            Step::Move(file) => Edit::Move { entry, file: (*file).into() },
            Step::Delete if intended.len() > 1 => Edit::Delete(intended.remove_entry(&entry).unwrap().0),
            Step::Add | Step::Delete => {
                let value = json!({ "id": format!("new_{number}"), "effects": [{ "draw": 1 }] });
                intended.insert(Address::new("cards", &format!("new_{number}")), value.clone());
                Edit::Add { file: "cards/b.yaml".into(), entry: value }
            }
        };
        document.advance(document.project().apply(&edit).unwrap(), &Page::Overview, None);
    }
    document.project().save(document.saved()).unwrap();
    document.mark_saved(document.project().clone());
    let on_disk = folders.project();
    assert_eq!(data(&on_disk), intended);
    let text: String = on_disk.own().files().map(|file| file.text()).collect();
    let kept =
        ["one", "two", "three", "four"].into_iter().filter(|id| intended.contains_key(&Address::new("cards", id)));
    for comment in kept
        .flat_map(|id| ["id", "name", "above cost", "last"].map(|place| format!("# {id} {place}")))
        .chain(["# a heading".into()])
    {
        assert_eq!(text.matches(&comment).count(), 1, "{comment} in\n{text}");
    }

    while document.can_undo() {
        document.undo().unwrap();
    }
    document.project().save(document.saved()).unwrap();
    assert_eq!(
        (folders.read("cards/a.yaml"), folders.read("cards/b.yaml"), folders.path("cards/new.yaml").exists()),
        (first, second, false)
    );
}

#[test]
fn random_edits_do_what_was_meant_and_undo_restores_the_bytes() {
    let config = ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let steps = proptest::collection::vec((any::<Index>(), step()), 1..20);
    let outcome = TestRunner::new(config).run(&steps, |steps| {
        check(&steps);
        Ok(())
    });
    outcome.unwrap();
}
