use dossier_content::{Edit, Origin, Project};
use dossier_schema::{Address, Path};
use proptest::prelude::*;
use serde_json::json;

use super::*;

const TYPES: [SheetType; 3] = [SheetType::Csv, SheetType::Tsv, SheetType::Xlsx];
const CARDS: &str = "\
- id: jab  # quick
  name: Jab
  faction: neutral
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 4  # tuned
    - if: self.hp < 9
      then: [{armor: 2}]
";

fn project() -> Project {
    Project::open(Origin::memory([
        ("pack.yaml", "{format: 1, id: a, name: A, version: '1', ruleset: expedition}"),
        ("cards/cards.yaml", CARDS),
    ]))
    .unwrap()
}

fn sheet(project: &Project, kind: &str, sheet_type: SheetType) -> Vec<u8> {
    export(project, &dossier_validator::check(project).pack, kind, sheet_type).unwrap().0
}

fn import(project: &Project, kind: &str, bytes: &[u8]) -> Result<Import, SheetError> {
    super::import(project, kind, bytes, &ImportOptions::default())
}

fn imported(bytes: &[u8]) -> Result<String, String> {
    import(&project(), "cards", bytes)
        .map(|done| done.project.own().file("cards/cards.yaml").unwrap().text().to_owned())
        .map_err(|error| error.to_string())
}

/// The same rows, as if they had been typed.
fn without_base(bytes: &[u8], sheet_type: SheetType) -> Vec<u8> {
    let wanted = Wanted { name: "cards", key: "id", others: Vec::new() };
    let grid = Book::read(bytes, &wanted, &ReadOptions::default()).unwrap().grids.remove(0);
    let mut rows = vec![grid.headings.iter().map(|heading| json!(heading)).collect::<Vec<_>>()];
    for row in grid.rows {
        let mut cells: Vec<_> = row.cells().map(|cell| json!(cell.unwrap())).collect();
        *cells.last_mut().unwrap() = json!(null);
        rows.push(cells);
    }
    sheet_type.write("cards", rows).unwrap()
}

#[test]
fn every_built_in_kind_comes_back_unchanged() {
    let project = Project::open(Origin::Builtin("expedition")).unwrap();
    let pack = dossier_validator::check(&project).pack;
    for (kind, sheet_type) in project.model().kinds().iter().zip(TYPES.into_iter().cycle()) {
        let done = import(&project, &kind.name, &export(&project, &pack, &kind.name, sheet_type).unwrap().0).unwrap();
        assert!(done.rows == project.entries_of(&kind.name).len(), "{}: {:?}", kind.name, done.changes);
        assert!(!done.project.differs_from(&project), "{}: {:?}", kind.name, done.changes);
    }
}

#[test]
fn sheets_are_read_as_people_save_them() {
    let wanted = CARDS.replace("name: Jab", "name: Épée").replace("damage: 4", "damage: 7");
    let utf16: Vec<u8> =
        "\u{feff}id\tname\tdamage\r\njab\tÉpée\t7\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [&[u8]; 4] = [
        "\u{feff}id,name,damage\njab,Épée,7.0".as_bytes(),
        b"Cards, spring set;;\r\n;;\r\n ID ;Name;Damage\r\n\r\njab;\xc9p\xe9e;7,0\r\n;;\r\n",
        &utf16,
        "sep=;\nid;cost;Unlock Level;name;damage\njab;1;1;Épée;7".as_bytes(),
    ];
    for bytes in saved {
        assert_eq!(imported(bytes).as_ref(), Ok(&wanted));
    }
}

#[test]
fn a_fault_names_its_cell() {
    for (text, start) in [
        ("Title\n\nid,cost\n\njab,two", "B5: in `cards.jab`, unknown name `two`; write numbers in digits"),
        ("id,unlock_level\njab,two", "B2: in `unlock_level` of `cards.jab`, `two` is not a whole number"),
        ("id,name,cost\njab,\"Two\nlines\",1\njab,Jab,1", "A3: `jab` is in row 2 too"),
        ("id,cots\njab,2", "B1: there is no field `cots`; did you mean `cost`?"),
        ("id,cost\njab,\"1,000\"", "B2: in `cost` of `cards.jab`, `1,000` could mean two numbers"),
        ("id,name\njab,One, two", "C2: this is past the last heading"),
        ("id,name,cost\njab,\"Jab,1\nhook,Hook,2\n", "B2: a quote opens here"),
        ("id,cost,damage\njab,2,self.hpp", "C2: in `cards.jab`, unknown name `self.hpp`"),
        (
            "id,damage,effects\njab,4,[{damage: 5}]",
            "B2: in `damage` of `cards.jab`, the list of effects has another amount",
        ),
        ("id,name\nhook,Hook", "A2: in `cards.hook`, this entry has no `"),
        ("id,cost\nJab,2", "A2: there is no `Jab`; did you mean `jab`?"),
    ] {
        assert!(
            imported(text.as_bytes()).as_ref().is_err_and(|error| error.starts_with(start)),
            "{text}: {:?}",
            imported(text.as_bytes())
        );
    }
}

#[test]
fn an_amount_and_the_effects_around_it_are_edited_apart() {
    let text = String::from_utf8(sheet(&project(), "cards", SheetType::Tsv))
        .unwrap()
        .replace("\t4\t", "\t6\t")
        .replace("armor: 2", "armor: 3");
    assert!(text.contains("$damage"));
    let once = import(&project(), "cards", text.as_bytes()).unwrap();
    assert_eq!(
        once.project.own().file("cards/cards.yaml").unwrap().text(),
        CARDS.replace("damage: 4", "damage: 6").replace("armor: 2", "armor: 3")
    );
    assert_eq!(import(&once.project, "cards", text.as_bytes()).unwrap().changes, []);
    let added = import(&once.project, "cards", text.replace("jab", "hook").as_bytes()).unwrap().project;
    let effects = |id| added.entry(&Address::new("cards", id)).unwrap().value(added.model())["effects"].clone();
    assert_eq!(effects("hook"), effects("jab"));
}

#[test]
fn text_that_starts_like_a_formula_is_guarded() {
    let edited = project().apply(&Edit::set(&Address::new("cards", "jab"), Path::of("name"), json!("=1+1"))).unwrap();
    assert!(String::from_utf8(sheet(&edited, "cards", SheetType::Csv)).unwrap().contains("jab,'=1+1,"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_sheet_carries_any_edit_back(words in "[=+@'\"a-zé0-]([=,;\t\n\"' a-zé語#:_x0]{0,12}[a-z\"])?", cost in 0..5, amount in 0..99, which in 0..3usize) {
        let set = |path: &str, value| Edit::set(&Address::new("cards", "jab"), path.parse().unwrap(), value);
        let edited = project().apply(&Edit::Many(vec![set("notes", json!(words)), set("cost", json!(cost)), set("effects[0].damage", json!(amount)), set("effects[1].then[0].armor", json!(amount))])).unwrap();
        let value = |project: &Project| project.entries().next().unwrap().value(project.model());
        let bytes = sheet(&edited, "cards", TYPES[which]);
        let by_hand = without_base(&bytes, TYPES[which]);
        prop_assert_eq!(value(&import(&project(), "cards", &by_hand).unwrap().project), value(&edited));
        prop_assert!(!import(&edited, "cards", &bytes).unwrap().project.differs_from(&edited));
    }

    #[test]
    fn no_damaged_sheet_panics(cuts in proptest::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6), which in 0..3usize) {
        let mut bytes = sheet(&project(), "cards", TYPES[which]);
        for (at, byte) in cuts {
            *at.get_mut(&mut bytes) = byte;
        }
        match import(&project(), "cards", &bytes) {
            Ok(done) => prop_assert!(!dossier_validator::check(&done.project).has_errors()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: proptest::test_runner::RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_sheet_is_refused_or_leaves_a_sound_pack(
        sort in 0..3usize,
        damage in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"\0\t\n\"',;:$-.0[]{}&*\xff"[..]), 0..4usize), 1..5),
    ) {
        static SHEETS: std::sync::LazyLock<[Vec<u8>; 3]> = std::sync::LazyLock::new(|| TYPES.map(|sort| sheet(&project(), "cards", sort)));
        let mut bytes = SHEETS[sort].clone();
        for (at, byte, cut) in damage {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + cut), [byte]);
        }
        if let Ok(done) = import(&project(), "cards", &bytes) {
            prop_assert!(!dossier_validator::check(&done.project).has_errors());
        }
    }
}
