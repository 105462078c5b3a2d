//! Moving entries, and carrying changes between states of a pack.

use dossier_schema::{Address, Path};
use serde_json::json;

use super::{project, text_of};
use crate::{Clash, Edit, Project};

const TAGS: &str = "# Heading\n\n# About a\n- id: a  # first\n  name: 'A'\n\n- id: b\n  name: B\n";

fn named(project: &Project, id: &str, name: &str) -> Project {
    project.apply(&Edit::set(&Address::new("tags", id), Path::of("name"), json!(name))).unwrap()
}

fn two_files() -> Project {
    project(false, &[("tags/one.yaml", TAGS), ("tags/two.yaml", "- id: c\r\n  name: C\r\n")])
}

#[test]
fn a_moved_entry_takes_its_comments_and_the_new_files_line_ends() {
    let moved =
        two_files().apply(&Edit::Move { entry: Address::new("tags", "a"), file: "tags/two.yaml".into() }).unwrap();
    assert_eq!(text_of(&moved, "tags/one.yaml"), "# Heading\n\n- id: b\n  name: B\n");
    assert_eq!(
        text_of(&moved, "tags/two.yaml"),
        "- id: c\r\n  name: C\r\n\r\n# About a\r\n- id: a  # first\r\n  name: 'A'\r\n"
    );
    let outside = Edit::Move { entry: Address::new("tags", "a"), file: "cards/a.yaml".into() };
    assert!(two_files().apply(&outside).unwrap_err().0.message.contains("is no place for tags"));
}

#[test]
fn changes_carry_over_and_clash_only_in_the_same_file() {
    let saved = two_files();
    let ours = named(&saved, "a", "Ours");
    let (both, clashes) = named(&saved, "c", "Theirs").carry(saved.own(), ours.own());
    assert!(clashes.is_empty());
    assert!(text_of(&both, "tags/one.yaml").contains("Ours"));
    assert!(text_of(&both, "tags/two.yaml").contains("Theirs"));
    let (kept, clashes) = named(&saved, "b", "Theirs").carry(saved.own(), ours.own());
    assert_eq!(clashes, [Clash { path: "tags/one.yaml".into(), base: Some(TAGS.into()) }]);
    assert!(!kept.differs_from(&ours));
}

#[test]
fn a_draft_restores_text_and_pictures() {
    let picture = Edit::Asset { path: "assets/a.png".into(), bytes: Some([0, 255, 7].into()) };
    let edited = named(&two_files(), "a", "Ours").apply(&picture).unwrap();
    let stored = serde_json::to_string(&edited.draft(&two_files())).unwrap();
    let (restored, clashes) = two_files().restore(&serde_json::from_str(&stored).unwrap()).unwrap();
    assert!(clashes.is_empty());
    assert!(!restored.differs_from(&edited));
    assert_eq!(restored.own().read_asset("assets/a.png").unwrap(), [0, 255, 7]);
    assert!(two_files().apply(&Edit::Asset { path: "assets/../../a.png".into(), bytes: None }).is_err());
}
