use dossier_schema::{Address, Form, Path};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{change, project, text_of, value_at};
use crate::Change::{self, Insert, Move, RenameKey, Set};
use crate::Edit;

/// Makes the edit to `cards.a`, with LF and with CRLF line ends.
#[track_caller]
fn check(before: &str, path: &str, edit: Change, after: &str) {
    let file = if before.starts_with(['[', '{']) { "cards/a.json" } else { "cards/a.yaml" };
    for line_end in ["\n", "\r\n"] {
        let edited = change(
            &project(false, &[(file, &before.replace('\n', line_end))]),
            &format!("cards.a.{path}"),
            edit.clone(),
        );
        assert_eq!(text_of(&edited.unwrap(), file), after.replace('\n', line_end));
    }
}

#[test]
fn a_scalar_keeps_its_quotes_and_comment() {
    check("id: a\ncost:   1  # cheap\n", "cost", Set(json!(2)), "id: a\ncost:   2  # cheap\n");
    check("id: a\nname: 'Épée'\n", "name", Set(json!("Ça'")), "id: a\nname: 'Ça'''\n");
    check("id: a\nname: Plain\n", "name", Set(json!("No")), "id: a\nname: \"No\"\n");
    check("id: a\nname: Plain\n", "name", Set(json!("a: b # c")), "id: a\nname: \"a: b # c\"\n");
    check("id: a\nname:  # soon\n", "name", Set(json!("Now")), "id: a\nname: Now  # soon\n");
    check(
        "id: a\nnotes: >- # why\n  old\n\ncost: 1\n",
        "notes",
        Set(json!("new words")),
        "id: a\nnotes: >- # why\n  new words\n\ncost: 1\n",
    );
}

#[test]
fn a_short_form_grows_only_when_it_must() {
    let before = "id: a\neffects:\n  - damage: 6 # hit\n";
    check(before, "effects[0].damage.amount", Set(json!(7)), "id: a\neffects:\n  - damage: 7 # hit\n");
    check(before, "effects[0].damage.hits", Set(json!(2)), "id: a\neffects:\n  - damage: {amount: 6, hits: 2} # hit\n");
    let flow = "id: a\neffects: [{damage: {amount: 6}}]\n";
    check(
        flow,
        "effects[0].damage.amount",
        Set(json!("min(1, 2)")),
        "id: a\neffects: [{damage: {amount: \"min(1, 2)\"}}]\n",
    );
}

#[test]
fn keys_come_and_go_in_place() {
    check(
        "- id: a\n  cost: 1 # one\n  effects: []\n",
        "exhaust",
        Set(json!(true)),
        "- id: a\n  cost: 1 # one\n  exhaust: true\n  effects: []\n",
    );
    check("- cost: 1\n  id: a\n", "cost", Set(Value::Null), "- id: a\n");
    check("- {id: a, cost: 1, name: A}\n", "cost", Set(Value::Null), "- {id: a, name: A}\n");
    check("id: a\nCost: 1 # one\n", "Cost", RenameKey("cost".into()), "id: a\ncost: 1 # one\n");
}

#[test]
fn list_items_take_their_comments_along() {
    let before = "id: a\neffects:\n# first\n- armor: 1\n- draw: 1 # second\n";
    check(before, "effects", Move(0, 1), "id: a\neffects:\n- draw: 1 # second\n# first\n- armor: 1\n");
    check(
        before,
        "effects",
        Insert(2, json!({"heal": 3})),
        "id: a\neffects:\n# first\n- armor: 1\n- draw: 1 # second\n- heal: 3\n",
    );
    check(
        "id: a\neffects:\n  - draw: 1 # x\n  - draw: 1 # y\n",
        "effects[0]",
        Set(Value::Null),
        "id: a\neffects:\n  - draw: 1 # y\n",
    );
    check(
        "id: a\neffects: [] # none\n",
        "effects",
        Insert(0, json!({"draw": 1})),
        "id: a\neffects: # none\n  - draw: 1\n",
    );
    check("id: a\neffects: # none\n  - draw: 1\n", "effects[0]", Set(Value::Null), "id: a\neffects: [] # none\n");
}

#[test]
fn json_stays_json() {
    check(
        "[\n\t{\n\t\t\"id\": \"a\"\n\t}\n]\n",
        "name",
        Set(json!("A")),
        "[\n\t{\n\t\t\"id\": \"a\",\n\t\t\"name\": \"A\"\n\t}\n]\n",
    );
    check("{\"id\": \"a\", \"tags\": []}\n", "tags", Insert(0, json!("aoe")), "{\"id\": \"a\", \"tags\": [\"aoe\"]}\n");
}

#[test]
fn an_edit_never_leaks_through_an_anchor() {
    let before = "- &base\n  id: b\n  cost: 1\n- <<: *base\n  id: a\n";
    check(before, "cost", Set(json!(2)), "- &base\n  id: b\n  cost: 1\n- <<: *base\n  id: a\n  cost: 2\n");
    let edited = change(&project(false, &[("cards/a.yaml", before)]), "cards.b.cost", Set(json!(3))).unwrap();
    assert_eq!(value_at(&edited, "cards.b.cost"), 3);
    assert_eq!(value_at(&edited, "cards.a.cost"), 1);
    let refused = change(&edited, "cards.b.exhaust", Set(json!(true))).unwrap_err();
    assert!(refused.0.message.contains("cards/a.yaml:4"), "{refused}");
}

#[test]
fn a_file_that_does_not_parse_is_changed_only_as_text() {
    let broken = project(false, &[("cards/a.yaml", "- id: a\n  cost: 1\n- id: b\n  name: \"open\n")]);
    assert!(change(&broken, "cards.a.cost", Set(json!(2))).unwrap_err().0.message.contains("does not parse"));
    assert_eq!(broken.hidden_entries(), [Address::new("cards", "b")]);
    assert!(broken.apply(&Edit::Text { file: "../escape.yaml".into(), text: "id: a".into() }).is_err());
}

#[test]
fn adding_then_deleting_an_entry_restores_the_bytes() {
    let before = "# Header\n\n- id: a\n  cost: 1\n\n- id: b\n";
    let added = project(false, &[("cards/a.yaml", before)])
        .apply(&Edit::Add { file: "cards/a.yaml".into(), entry: json!({"id": "c", "cost": 2}) })
        .unwrap();
    assert_eq!(text_of(&added, "cards/a.yaml"), format!("{before}\n- id: c\n  cost: 2\n"));
    assert_eq!(text_of(&added.apply(&Edit::Delete(Address::new("cards", "c"))).unwrap(), "cards/a.yaml"), before);
}

const AWKWARD: &str = r#"# keep: header
- id: a  # keep: id
  name: 'Rime'
  faction: [aegis,
    eclipse]
  cost: 2
  effects:
  - damage: {amount: 3, hits: 2}
  - if: "target.bleeding > 0"
    then:
        -   heal: 1
        -
          apply:
            status: poison
    else: []
  - draw: 1
  tags: [
    aoe,
    burst,
  ]
  notes: |
    Two
    lines

# keep: between
- {id: b, cost: 0, effects: [{armor: 1}, {draw: 2}]} # keep: last
"#;

/// A change that suits the value at `path`.
fn some_change(form: Form, value: &Value, choice: usize, text: &str) -> Change {
    let length = value.as_array().map_or(0, Vec::len);
    let item = if value[0].is_string() {
        json!(text)
    } else {
        json!({"if": text, "then": [{"damage": {"amount": 1, "hits": 2}}]})
    };
    match (form, choice % 4) {
        (Form::List, 0 | 1) => Insert(choice / 4 % (length + 1), item),
        (Form::List, 2) if length > 1 => Move(choice / 4 % length, choice / 16 % length),
        (Form::String | Form::Expression(_), 0..=2) => Set(json!(text)),
        (Form::Integer, 0..=2) => Set(json!(choice)),
        _ => Set(Value::Null),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_edits_give_the_meant_data_and_keep_other_comments(
        crlf in any::<bool>(),
        edits in prop::collection::vec((any::<bool>(), any::<Index>(), 0..256usize, r#"([a-z ]{1,5}|[-:#,\[\]{}'"\\\n\t&*!|>%@é1.]|no|null){1,4}"#), 1..8),
    ) {
        let mut pack = project(false, &[("cards/a.yaml", &AWKWARD.replace('\n', if crlf { "\r\n" } else { "\n" }))]);
        let model = pack.model().clone();
        for (second, place, choice, text) in edits {
            let address = Address::new("cards", if second { "b" } else { "a" });
            let mut meant = pack.entry(&address).unwrap().value(&model);
            let mut places = Vec::new();
            model.shape("cards").walk(&meant, &mut |path, shape, value| places.push((path.clone(), shape.form(), value.clone())));
            places.retain(|(path, ..)| !path.is_empty() && *path != Path::of("id"));
            let Some((path, form, value)) = places.get(place.index(places.len().max(1))) else { continue };
            let change = some_change(*form, value, choice, &text);
            change.apply(model.shape("cards"), &mut meant, path).unwrap();
            let edit = Edit::Value { entry: Some(address.clone()), path: path.clone(), change };
            let edited = pack.apply(&edit);
            prop_assert!(edited.is_ok(), "{edit:?} on\n{}", text_of(&pack, "cards/a.yaml"));
            pack = edited.unwrap();
            prop_assert_eq!(pack.entry(&address).unwrap().value(&model), meant);
        }
        let text = text_of(&pack, "cards/a.yaml");
        prop_assert_eq!(text.matches("# keep: ").count(), 4);
        prop_assert_eq!(text.matches("\r\n").count(), if crlf { text.matches('\n').count() } else { 0 });
    }
}
