use dossier_content::{Change, Edit, Origin};
use dossier_schema::{Address, Path};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;

const MANIFEST: &str = "{format: 1, id: p, name: P, version: '1', ruleset: expedition}";
const CARDS: &str = "cards/all.yaml";

const BASE: &str = "\
# The starting cards.

- id: slash
  name: Slash
  cost: 1 # cheap on purpose
  tags: [blade, basic]
  effects:
    - damage: 6

# Defence

# The plain one.
- id: brace
  name: Brace
  cost: 1
  effects:
    - block: 5

- {id: jab, name: Jab, cost: 0}
";

fn merge_in(project: &Project, path: &str, base: &str, ours: &str, theirs: &str) -> Merge {
    let files = Versions { base, ours, theirs }.map(|text| project.file_from(path, text.into()));
    merge_file(project, files.as_ref()).unwrap()
}

fn merge_at(path: &str, base: &str, ours: &str, theirs: &str) -> Merge {
    let project = Project::open(Origin::memory([("pack.yaml", MANIFEST)])).unwrap();
    merge_in(&project, path, base, ours, theirs)
}

fn marked(base: &str, ours: &str, theirs: &str) -> String {
    merge_at(CARDS, base, ours, theirs).with_markers(7)
}

/// Makes one replacement on each side, and expects both.
#[track_caller]
fn both_apply(base: &str, ours: (&str, &str), theirs: (&str, &str)) {
    assert!(base.contains(ours.0));
    assert!(base.contains(theirs.0));
    let one = base.replacen(ours.0, ours.1, 1);
    let other = base.replacen(theirs.0, theirs.1, 1);
    let both = one.replacen(theirs.0, theirs.1, 1);
    assert_eq!(marked(base, &one, &other), both);
    assert_eq!(marked(base, &other, &one), both);
}

fn hunk(ours: &str, theirs: &str) -> String {
    format!("<<<<<<< ours\n{ours}=======\n{theirs}>>>>>>> theirs\n")
}

#[test]
fn different_fields_of_one_entry_merge_with_every_comment() {
    both_apply(BASE, ("name: Slash", "name: Cut"), ("cost: 1 #", "cost: 2 #"));
    both_apply(BASE, ("cost: 1 #", "cost: 2 #"), ("cheap on purpose", "for now"));
    both_apply(BASE, ("name: Jab", "name: 'Poke'"), ("cost: 0", "cost: 3"));
    both_apply(BASE, ("[blade, ", "["), ("basic]", "basic, fast]"));
    both_apply(BASE, ("# The plain one.", "# Dull."), ("block: 5", "block: 7"));
    both_apply(BASE, ("    - damage", "    - draw: 1\n    - damage"), ("damage: 6", "damage: 8"));
    both_apply(BASE, ("- id: slash\n", "- id: cut\n"), ("damage: 6", "damage: 8"));
    both_apply(BASE, ("- id: slash\n  name: Slash", "- id: cut\n  aliases: [slash]\n  name: Cut"), ("6", "8"));
    both_apply(BASE, ("\n- {id: jab, name: Jab, cost: 0}\n", ""), ("block: 5", "block: 7"));
}

#[test]
fn entries_added_on_both_sides_stay_whole() {
    let ours = "\n# Mine\n- id: a\n  name: A\n  cost: 1\n";
    let theirs = "\n- id: b\n  name: B\n  cost: 1\n";
    assert_eq!(marked(BASE, &format!("{BASE}{ours}"), &format!("{BASE}{theirs}")), format!("{BASE}{ours}{theirs}"));
    assert_eq!(marked("", "- id: a\n", "- id: b\n"), "- id: a\n\n- id: b\n");
    assert_eq!(marked("[]\n", "- id: a\n", "- id: b\n"), "- id: a\n\n- id: b\n");
    assert_eq!(marked("- id: a\n", "", "- id: a\n- id: b\n").trim_end(), "- id: b");
    assert_eq!(marked("id: a\n", "id: a\n---\nid: b\n", "id: a\n---\nid: c\n"), "id: a\n---\nid: b\n---\nid: c\n");
}

#[test]
fn markers_stand_around_the_value_alone() {
    let ours = BASE.replace("cost: 1 #", "cost: 2 #").replace("name: Brace", "name: Hold");
    let theirs = BASE.replace("cost: 1 #", "cost: 3 #").replace("damage: 6", "damage: 7");
    let line = |cost: u8| format!("  cost: {cost} # cheap on purpose\n");
    let agreed = BASE.replace("name: Brace", "name: Hold").replace("damage: 6", "damage: 7");
    assert_eq!(marked(BASE, &ours, &theirs), agreed.replace(&line(1), &hunk(&line(2), &line(3))));

    let merge = merge_at(CARDS, BASE, &ours, &theirs);
    let subject = Subject::Value { entry: "slash".into(), path: Path::of("cost"), ours: json!(2), theirs: json!(3) };
    assert_eq!(merge.conflicts().map(|conflict| &conflict.subject).collect::<Vec<_>>(), [&subject]);
    let read_back = Merge::from_markers(&merge.with_markers(7)).unwrap();
    assert_eq!(read_back.settled(|_| Pick::Theirs), agreed.replace(&line(1), &line(3)));
}

#[test]
fn a_deleted_entry_that_was_edited_has_markers_of_its_own() {
    let base = "- id: a\n  cost: 1\n\n- id: b\n  name: B\n";
    let merged = marked(base, "- id: a\n  cost: 2\n\n- id: b\n  name: Bee\n", "- id: a\n  cost: 3\n");
    assert_eq!(
        merged,
        format!("- id: a\n{}{}", hunk("  cost: 2\n", "  cost: 3\n"), hunk("\n- id: b\n  name: Bee\n", ""))
    );
    let merged = marked(base, "- id: b\n  name: B\n", "- id: a\n  cost: 2\n\n- id: b\n  name: B\n");
    assert_eq!(merged, hunk("", "- id: a\n  cost: 2\n\n") + "- id: b\n  name: B\n");
}

#[test]
fn two_new_entries_with_one_id_clash_and_two_patches_merge() {
    let [ours, theirs] = ["- id: new\n  cost: 1\n", "- id: new\n  name: New\n"];
    assert_eq!(
        marked("- id: a\n", &format!("- id: a\n{ours}"), &format!("- id: a\n{theirs}")),
        format!("- id: a\n{}", hunk(ours, theirs))
    );
    let patch = "- id: slash\n  patch: true\n";
    assert_eq!(
        marked("", &format!("{patch}  cost: 2\n"), &format!("{patch}  name: Cut\n")),
        format!("{patch}  cost: 2\n  name: Cut\n")
    );
}

#[test]
fn a_value_in_another_form_still_merges_by_field() {
    let ours = BASE.replace("damage: 6", "damage: {amount: 6, hits: 2}");
    let theirs = BASE.replace("damage: 6", "damage: 4");
    assert_eq!(marked(BASE, &ours, &theirs), BASE.replace("damage: 6", "damage: {amount: 4, hits: 2}"));
}

#[test]
fn what_would_change_its_meaning_is_never_merged_in_silence() {
    let is_clean = |ours: (&str, &str), theirs: (&str, &str)| {
        merge_at(CARDS, BASE, &BASE.replace(ours.0, ours.1), &BASE.replace(theirs.0, theirs.1)).is_clean()
    };
    let upgrade = ("name: Slash", "name: Slash\n  upgrades: [{'effects[0].damage.amount': 9}]");
    assert!(!is_clean(("    - damage", "    - damage: 1\n    - damage"), upgrade));
    assert!(is_clean(("damage: 6", "damage: 7"), upgrade));
    assert!(!is_clean(("damage: 6", "draw: 1"), ("damage: 6", "block: 1")));
    assert!(!is_clean(("damage: 6", "draw: 1"), ("damage: 6", "damage: 7")));
    assert!(!is_clean(("blade", "axe"), ("blade", "club")));
    assert!(!is_clean(("The plain one", "Mine"), ("The plain one", "Theirs")));
}

#[test]
fn line_ends_and_json_keep_their_form() {
    let ours = BASE.replace("name: Slash", "name: Cut").replace('\n', "\r\n");
    let merged = merge_at(CARDS, BASE, &ours, &BASE.replace("block: 5", "block: 6")).with_markers(7);
    assert_eq!(merged, ours.replace("block: 5", "block: 6"));

    let list = |ids: &[&str]| {
        let items: Vec<String> =
            ids.iter().map(|id| format!("\t{{\n\t\t\"id\": \"{id}\",\n\t\t\"name\": \"{id}!\"\n\t}}")).collect();
        format!("[\n{}\n]\n", items.join(",\n"))
    };
    let merged = merge_at("cards/all.json", &list(&["a", "b"]), &list(&["b", "c"]), &list(&["a", "b", "d"]));
    assert_eq!(merged.with_markers(7), list(&["b", "c", "d"]));
}

#[test]
fn a_table_merges_by_row_and_column() {
    let manifest =
        "{format: 1, id: p, name: P, version: '1', ruleset: custom, kinds: {cards: {schema: s.json, files: [c.csv]}}}";
    let project =
        Project::open(Origin::memory([("pack.yaml", manifest), ("s.json", "{\"type\": \"object\"}")])).unwrap();
    let merged =
        |ours, theirs| merge_in(&project, "c.csv", "id,name,cost\na,A,1\nb,B,2\n", ours, theirs).with_markers(7);
    assert_eq!(
        merged("id,name,tier,cost\na,\"A, too\",x,1\nb,B,,2\nc,C,y,3\n", "id,name,cost\na,A,5\nd,D,4\n"),
        "id,name,tier,cost\na,\"A, too\",x,5\nd,D,,4\nc,C,y,3\n"
    );
    assert_eq!(
        merged("id,name,cost\na,X,7\nb,B,2\n", "id,name,cost\na,A,8\nb,B,2\n"),
        format!("id,name,cost\n{}b,B,2\n", hunk("a,X,7\n", "a,X,8\n"))
    );
}

#[test]
fn translations_merge_by_message() {
    let header =
        |date: &str| format!("msgid \"\"\nmsgstr \"\"\n\"Language: fr\\n\"\n\"PO-Revision-Date: {date}\\n\"\n");
    let message = |id: &str, source: &str, text: &str| {
        format!("\nmsgctxt \"cards.{id}.name\"\nmsgid \"{source}\"\nmsgstr \"{text}\"\n")
    };
    let base = header("1") + &message("a", "A", "") + &message("b", "B", "");
    let merged = |ours: &str, theirs: &str| merge_at("locales/fr.po", &base, ours, theirs).with_markers(7);

    let ours = header("2") + &message("a", "A", "Un") + &message("b", "B", "") + &message("c", "C", "Trois");
    let theirs =
        header("3") + "\n# Check" + &message("a", "A", "") + &message("b", "B", "Deux") + &message("d", "D", "");
    let both = [message("a", "A", "Un"), message("b", "B", "Deux"), message("c", "C", "Trois"), message("d", "D", "")];
    assert_eq!(merged(&ours, &theirs), header("2") + "\n# Check" + &both.concat());

    let translated = |text: &str| header("1") + &message("a", "A", text) + &message("b", "B", "");
    let clash = hunk("msgstr \"Un\"\n", "msgstr \"Une\"\n");
    assert_eq!(merged(&translated("Un"), &translated("Une")), translated("?").replace("msgstr \"?\"\n", &clash));
    assert!(merged(&translated("Un"), &base.replace("msgid \"A\"", "msgid \"Other\"")).contains("<<<<<<<"));
}

/// The same cards, as people and programs lay them out.
const LAYOUTS: [(&str, &str); 3] = [
    (
        CARDS,
        "# Head\n\n- id: c0\n  name: Zero # named\n  cost: 0\n  tags: [a, b]\n  effects:\n    - damage: 6\n    - draw: 1\n\n\
         # Section\n\n# Above\n- id: c1\n  name: 'One'\n  cost: 1\n  flavor: |\n    Two\n    lines\n  tags:\n  - a\n  effects:\n  - damage: {amount: 2}\n\n\
         - {id: c2, name: Two, cost: 2, tags: [b], effects: [{damage: 3}]}\n\n- id: c3\n  name: Three\n  cost: 3\n  tags: [c]\n  effects: [{damage: 1}]\n",
    ),
    (
        CARDS,
        "- {id: c0, name: Zero, cost: 0, tags: [a], effects: [{damage: 6}]}\r\n- {id: c1, name: One, cost: 1, tags: [a], effects: [{damage: 2}]}\r\n\
         - {id: c2, name: Two, cost: 2, tags: [b], effects: [{damage: 3}]} # two\r\n- {id: c3, name: Three, cost: 3, tags: [c], effects: [{damage: 1}]}",
    ),
    (
        "cards/all.json",
        "[\n  {\n    \"id\": \"c0\",\n    \"name\": \"Zero\",\n    \"cost\": 0,\n    \"tags\": [\"a\"],\n    \"effects\": [{\"damage\": 6}]\n  },\n  \
         {\"id\": \"c1\", \"name\": \"One\", \"cost\": 1, \"tags\": [\"a\"], \"effects\": [{\"damage\": 2}]},\n  \
         {\"id\": \"c2\", \"name\": \"Two\", \"cost\": 2, \"tags\": [\"b\"], \"effects\": [{\"damage\": 3}]},\n  \
         {\"id\": \"c3\", \"name\": \"Three\", \"cost\": 3, \"tags\": [\"c\"], \"effects\": [{\"damage\": 1}]}\n]\n",
    ),
];

const FIELDS: [&str; 6] = ["name", "cost", "flavor", "tags", "effects[0].damage.amount", "effects[0].damage.hits"];

fn card(number: usize) -> Address {
    Address::new("cards", &format!("c{number}"))
}

/// An edit that gives a field a value that it does not have, and another for each `mark`.
fn edit_of(entry: usize, field: usize, mark: usize) -> Edit {
    let path: Path = FIELDS[field].parse().unwrap();
    let change = match FIELDS[field] {
        "name" => Change::Set(json!(format!("Name {mark}"))),
        "flavor" => Change::Set(json!(format!("Line: {mark}\nand more\n"))),
        "tags" => Change::Set(json!([format!("tag{mark}")])),
        _ => Change::Set(json!(10 + mark)),
    };
    Edit::Value { entry: Some(card(entry)), path, change }
}

/// What is done to one card: which side edits each field, if any, or which side deletes it.
#[derive(Clone, Debug)]
enum Plan {
    Edit(Vec<Option<bool>>),
    Delete(bool),
}

fn plans() -> impl Strategy<Value = Vec<Plan>> {
    let edit = proptest::collection::vec(proptest::option::weighted(0.4, any::<bool>()), FIELDS.len());
    proptest::collection::vec(prop_oneof![4 => edit.prop_map(Plan::Edit), 1 => any::<bool>().prop_map(Plan::Delete)], 4)
}

/// Each side's edits.
fn edits_of(plans: &[Plan], added: &[bool], path: &str) -> [Vec<Edit>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    for (number, &side) in added.iter().enumerate() {
        let entry = json!({ "id": format!("new{number}"), "name": format!("New {number}"), "cost": 1 });
        sides[usize::from(side)].push(Edit::Add { file: path.to_owned(), entry });
    }
    for (entry, plan) in plans.iter().enumerate() {
        match plan {
            Plan::Delete(side) => sides[usize::from(*side)].push(Edit::Delete(card(entry))),
            Plan::Edit(fields) => {
                for (field, side) in fields.iter().enumerate().filter_map(|(field, side)| Some((field, (*side)?))) {
                    sides[usize::from(side)].push(edit_of(entry, field, 0));
                }
            }
        }
    }
    sides
}

struct Fixture {
    path: &'static str,
    base: Project,
}

impl Fixture {
    fn new(layout: usize) -> Self {
        let (path, text) = LAYOUTS[layout];
        Self { path, base: Project::open(Origin::memory([("pack.yaml", MANIFEST), (path, text)])).unwrap() }
    }

    fn after(&self, edits: &[Edit]) -> Project {
        self.base.apply(&Edit::Many(edits.to_vec())).unwrap()
    }

    fn merge(&self, ours: &[Edit], theirs: &[Edit]) -> Merge {
        let projects = Versions { base: &[][..], ours, theirs }.map(|edits| self.after(edits));
        merge_file(&self.base, projects.as_ref().map(|project| project.own().file(self.path).unwrap().as_ref()))
            .unwrap()
    }

    fn with_text(&self, text: String) -> Project {
        self.after(&[Edit::Text { file: self.path.to_owned(), text }])
    }
}

fn data(project: &Project) -> std::collections::BTreeMap<String, Value> {
    let long_form = |entry: &dossier_content::SourceEntry| {
        let mut value = entry.value(project.model());
        project.model().shape("cards").expand(&mut value);
        (entry.address.id.clone(), value)
    };
    project.entries().map(long_form).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn disjoint_edits_merge_to_the_data_of_both(layout in 0..LAYOUTS.len(), plans in plans(), added in proptest::collection::vec(any::<bool>(), 0..4)) {
        let fixture = Fixture::new(layout);
        let [ours, theirs] = edits_of(&plans, &added, fixture.path);
        let merge = fixture.merge(&ours, &theirs);
        let text = merge.with_markers(7);
        prop_assert!(merge.is_clean(), "{}", text);
        prop_assert_eq!(data(&fixture.with_text(text.clone())), data(&fixture.after(&[ours, theirs].concat())), "{}", text);
    }

    #[test]
    fn a_clash_is_never_silent_and_keeping_both_sides_moves_no_value(
        layout in 0..LAYOUTS.len(), mut plans in plans(), entry in 0..4usize, field in 0..FIELDS.len(), is_deleted in any::<bool>(),
    ) {
        let fixture = Fixture::new(layout);
        plans[entry] = Plan::Edit(Vec::new());
        let [mut ours, mut theirs] = edits_of(&plans, &[true, false], fixture.path);
        let agreed = [ours.clone(), theirs.clone()].concat();
        let clashing = [edit_of(entry, field, 1), if is_deleted { Edit::Delete(card(entry)) } else { edit_of(entry, field, 2) }];
        ours.push(clashing[0].clone());
        theirs.push(clashing[1].clone());
        let merge = fixture.merge(&ours, &theirs);
        let text = merge.with_markers(7);
        prop_assert_eq!(merge.conflicts().count(), 1, "{}", text);

        let read_back = Merge::from_markers(&text).unwrap();
        for (pick, edit) in [Pick::Ours, Pick::Theirs].into_iter().zip(clashing) {
            let meant = data(&fixture.after(&[agreed.clone(), vec![edit]].concat()));
            prop_assert_eq!(data(&fixture.with_text(read_back.settled(|_| pick))), meant, "{}", text);
        }
        let is_marker = |line: &&str| ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker));
        let both: String = text.split_inclusive('\n').filter(|line| !is_marker(line)).collect();
        let others = data(&fixture.after(&agreed));
        for (id, value) in data(&fixture.with_text(both)).iter().filter(|(id, _)| **id != card(entry).id) {
            prop_assert_eq!(value, &others[id], "{}", text);
        }
    }

    #[test]
    fn no_three_texts_make_it_panic(
        layout in 0..LAYOUTS.len(),
        changes in proptest::collection::vec((0..400usize, 0..12usize, r#"(\n|\n- |\r\n|  |: |, |[a-z#'"|&*\[\]{}é?-]|\n---\n){0,3}"#), 3),
    ) {
        let fixture = Fixture::new(layout);
        let changed = |(at, cut, typed): &(usize, usize, String)| {
            let mut text = LAYOUTS[layout].1.to_owned();
            text.replace_range(text.floor_char_boundary(*at)..text.floor_char_boundary(at + cut), typed);
            fixture.base.file_from(fixture.path, text.into_bytes())
        };
        let files = Versions { base: &changes[0], ours: &changes[1], theirs: &changes[2] }.map(changed);
        if let Some(merge) = merge_file(&fixture.base, files.as_ref()) {
            prop_assert_eq!(Merge::from_markers(&merge.with_markers(7)).is_none(), merge.is_clean());
            prop_assert!(files.ours.with_text(merge.settled(|_| Pick::Theirs)).is_well_formed());
        }
    }
}
