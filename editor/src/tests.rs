//! Drives the editor by its labels, as a user would, and checks the files on disk.

use std::fs;
use std::path::Path;

use dossier_content::{Origin, Project, Start, create_pack};
use egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::app::Editor;
use crate::commands::{Command, Selection};

struct Window<'w>(Harness<'w, Editor>);

fn expedition() -> Project {
    Project::open(Origin::Builtin("expedition")).unwrap()
}

impl Window<'_> {
    fn open(project: Project) -> Self {
        let mut window = Self(
            Harness::builder()
                .with_size([1400.0, 1100.0])
                .build_eframe(|context| Editor::new(&context.egui_ctx, project)),
        );
        window.settle();
        window
    }

    /// Steps until the background work is in.
    fn settle(&mut self) {
        self.wait_for(|window| !window.0.state().is_busy());
        self.wait_for(|window| !window.0.state().is_busy());
    }

    fn wait_for(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            self.0.run_steps(2);
            if is_done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        panic!("the editor never got there");
    }

    fn click(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.settle();
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.get_by_label(label).type_text(text);
        self.settle();
    }

    fn press(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn shows(&self, part: &str) -> bool {
        self.0.query_all_by_label_contains(part).next().is_some()
    }
}

fn read(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap()
}

#[test]
fn a_changed_number_reaches_the_face_the_sim_and_one_line_on_disk() {
    let mut window = Window::open(expedition());
    window.click("slash");
    window.click("Quick sim");
    assert!(window.shows("AEGIS vs ECLIPSE") && !window.shows("rounds ("));
    window.fill("effects[0].damage.amount", "9");
    assert!(window.shows("Card face of Slash: Deal 9 damage. Apply Bleeding 1."));
    assert!(window.shows("rounds (-"), "a harder Slash ends fights sooner");

    let folder = tempfile::tempdir().unwrap();
    window.press(Key::S);
    window.fill("Folder", folder.path().to_str().unwrap());
    window.click("Save here");
    assert!(!window.shows("Unsaved edits"));
    for file in expedition().own().files() {
        let expected = if file.path() == "cards/eclipse.yaml" {
            file.text().replacen("- damage: 6\n", "- damage: 9\n", 1)
        } else {
            file.text().to_owned()
        };
        assert_eq!(read(folder.path(), file.path()), expected);
    }
}

#[test]
fn a_problem_is_listed_still_saves_and_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(create_pack(folder.path(), Start::Layer(expedition())).unwrap());
    window.fill("cost", "7");
    assert!(window.shows("1 error") && window.shows("cost must be 0 to 4, not 7"));
    window.click("Save");
    assert_eq!(read(folder.path(), "cards/patches.yaml"), "- id: shield_bash\n  patch: true\n  cost: 7\n");
    window.press(Key::Z);
    window.press(Key::S);
    assert!(window.shows("None in") && !folder.path().join("cards/patches.yaml").exists());
}

#[test]
fn a_new_card_is_built_from_the_form() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(create_pack(folder.path(), Start::Empty(Default::default())).unwrap());
    window.click("New card");
    window.click("Add to effects");
    window.click("damage");
    window.fill("effects[0].damage.amount", "min(self.armor, 12)");
    assert!(window.shows("Deal damage equal to your Armor (max 12)."));
    window.press(Key::S);
    let card = "- id: new_card\n  name: New card\n  faction: neutral\n  type: attack\n  rarity: starter\n  cost: 1\n  effects:\n    - damage: min(self.armor, 12)\n";
    assert_eq!(read(folder.path(), "cards/cards.yaml"), card);
}

#[test]
fn an_outside_change_is_taken_in_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(create_pack(folder.path(), Start::Copy(expedition())).unwrap());
    let change = |file: &str, old: &str, new: &str| {
        fs::write(folder.path().join(file), read(folder.path(), file).replacen(old, new, 1)).unwrap()
    };
    window.fill("cost", "2");
    change("cards/eclipse.yaml", "- id: slash", "- id: slice");
    window.wait_for(|window| window.0.query_by_label("slice").is_some());
    assert!(window.shows("Unsaved edits"));

    change("cards/aegis.yaml", "name: Brace", "name: Theirs");
    window.wait_for(|window| window.shows("changed on disk"));
    window.press(Key::S);
    assert!(window.shows("Unsaved edits") && read(folder.path(), "cards/aegis.yaml").contains("Theirs"));
    window.click("Open…");
    assert!(window.shows("Save your edits first?"));
}

#[test]
fn every_kind_has_a_form_that_changes_nothing_by_being_shown() {
    let (project, mut window) = (expedition(), Window::open(expedition()));
    for kind in project.model().kinds() {
        let entry =
            project.entries_of(&kind.name).max_by_key(|entry| entry.value(project.model()).to_string().len()).unwrap();
        window.0.state_mut().execute(Command::Select(Selection::Entry(entry.address.clone())));
        window.settle();
        assert!(window.shows(&format!("{} · ", entry.address)) && !window.shows("Unsaved edits"), "{}", entry.address);
    }
}
