//! Drives the editor by its labels, as a user would, and checks the files on disk.

mod answers;
mod exchange;
mod finding;
mod forms;
mod gestures;
mod history;
mod lab;
mod looks;
mod play;
mod review;
mod safety;
mod sheet;
mod starting;
mod story;
mod tables;
mod views;

use std::fs;
use std::path::PathBuf;

use dossier_content::{Origin, Project};
use egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use crate::app::Editor;

const CARDS: &str = "\
# The test set

- id: jab
  name: 'Jab'  # quick
  faction: red
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 4
    - armor: 2
  upgrades:
    - {\"effects[0].damage.amount\": 6}

# A slow one
- id: smash
  name: Smash
  faction: red
  type: attack
  rarity: rare
  cost: 3
  effects:
    - damage: 12 + target.dazed

- id: block
  name: Block
  faction: neutral
  type: skill
  rarity: common
  cost: 2
  effects:
    - armor: 5
  flavor: Hold fast.
";

const SETTINGS: &str = "{id: combat, opening_hand: 4, draw_per_turn: 1, hand_limit: 8, stamina_per_turn: 3, stamina_cap: 3, starting_mana: 0,
  mana_per_turn: 0, mana_per_card: 0, hp_per_mana: 0, mana_cap: 5, armor_cap: 20, items_per_turn: 1, item_slots: 1, round_limit: 1,
  action_limit: 50, trigger_depth_limit: 8, tactics: greedy}";

/// A whole game, small enough to work out by hand: three Jabs a turn, for one round, against 13 HP.
const SMALL_GAME: [(&str, &str); 11] = [
    ("pack.yaml", "format: 1\nid: small\nname: Small\nversion: '1'\nruleset: expedition\n"),
    ("cards/cards.yaml", CARDS),
    ("settings/combat.yaml", SETTINGS),
    ("tactics/all.yaml", "{id: greedy, rules: [{best: card.damage}]}"),
    ("factions/all.yaml", "- {id: red, name: Red, hp: 20, speed: 5, starter_deck: jabs}\n"),
    ("decks/all.yaml", "- id: jabs\n  name: Jabs\n  faction: red\n  cards:\n    jab: 10\n"),
    ("statuses/all.yaml", "- {id: dazed, name: Dazed, max_stacks: 3}\n"),
    ("tags/all.yaml", "- {id: swift, name: Swift, group: card}\n"),
    (
        "enemies/all.yaml",
        "- id: rat\n  name: Rat\n  hp: 13\n  speed: 1\n  moves:\n    - {id: bite, name: Bite, weight: 100, effects: [{damage: 9}]}\n  priorities:\n    - {if: self.hp < 5, move: bite}\n",
    ),
    ("matchups/all.yaml", "- {id: cellar, name: Cellar, players: [{faction: red}], enemies: [rat]}\n"),
    (
        "scenarios/all.yaml",
        "- {id: one_jab, players: [{faction: red, hand: [jab]}], enemies: [{enemy: rat}], steps: [{play: jab}], expect: enemy.hp == 9}\n",
    ),
];

const LAYER: (&str, &str) =
    ("pack.yaml", "format: 1\nid: layer\nname: Layer\nversion: '1'\nruleset: expedition\nextends: expedition\n");

/// A pack's folder, and the editor's own beside it.
struct Folders(TempDir);

impl Folders {
    fn new(files: &[(&str, &str)]) -> Self {
        let folders = Self(tempfile::tempdir().unwrap());
        for (path, text) in files.iter() {
            folders.write(path, text);
        }
        folders
    }

    fn small() -> Self {
        Self::new(&SMALL_GAME)
    }

    /// An empty layer over the built-in Expedition.
    fn layer() -> Self {
        Self::new(&[LAYER])
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    fn path(&self, file: &str) -> PathBuf {
        self.beside("pack").join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        dossier_content::write_atomically(&self.path(file), text.as_bytes()).unwrap();
    }

    fn cards(&self) -> String {
        self.read("cards/cards.yaml")
    }

    fn project(&self) -> Project {
        Project::open(Origin::Folder(self.beside("pack"))).unwrap()
    }

    /// An entry as it is on disk.
    fn entry(&self, kind: &str, id: &str) -> serde_json::Value {
        let project = self.project();
        project.require(&dossier_schema::Address::new(kind, id)).unwrap().value(project.model())
    }

    fn open(&self) -> Window {
        self.open_on(self.project())
    }

    fn open_on(&self, project: Project) -> Window {
        let home = self.beside("home");
        let mut window = Window(
            Harness::builder()
                .with_size([1700.0, 1500.0])
                .build_eframe(|context| Editor::new(&context.egui_ctx, project, home)),
        );
        window.settle();
        window
    }
}

struct Window(Harness<'static, Editor>);

impl Window {
    /// Steps until the background work, and what that leads to, is in.
    fn settle(&mut self) {
        let quiet_frames = std::cell::Cell::new(0);
        self.wait_until(|window| {
            quiet_frames.replace(if window.0.state().is_busy() { 0 } else { quiet_frames.get() + 1 }) >= 3
                && !window.0.state().is_busy()
        });
    }

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            self.0.step();
            if is_done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(if self.0.state().is_busy() { 10 } else { 2 }));
        }
        panic!("the editor never got there");
    }

    #[track_caller]
    fn wait_for(&mut self, part: &str) {
        self.wait_until(|window| window.shows(part));
    }

    /// Where a label is used twice, a dialog's or a menu's comes last.
    #[track_caller]
    fn node<'w>(&'w self, label: &'w str) -> egui_kittest::Node<'w> {
        self.0.query_all_by_label(label).last().unwrap_or_else(|| panic!("nothing is labelled `{label}`"))
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.click_with(Modifiers::NONE, label);
    }

    #[track_caller]
    fn click_with(&mut self, modifiers: Modifiers, label: &str) {
        self.node(label).click_modifiers(modifiers);
        self.settle();
    }

    fn send(&mut self, event: Event) {
        self.0.event(event);
        self.settle();
    }

    fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
    }

    #[track_caller]
    fn fill(&mut self, label: &str, text: &str) {
        self.node(label).focus();
        self.0.step();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.type_text(text);
    }

    /// Opens a picker, and takes the first choice that has these letters.
    #[track_caller]
    fn pick(&mut self, label: &str, letters: &str) {
        self.click(label);
        self.type_text(letters);
        self.key(Key::Enter);
    }

    #[track_caller]
    fn drag(&mut self, label: &str, stops: &[egui::Pos2]) {
        let start = self.node(label).rect().center();
        self.0.hover_at(start);
        self.0.drag_at(start);
        for &stop in stops.iter() {
            self.0.hover_at(stop);
        }
        self.0.hover_at(stops[stops.len() - 1]);
        self.0.drop_at(stops[stops.len() - 1]);
        self.settle();
    }

    fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn key(&mut self, key: Key) {
        self.key_with(Modifiers::NONE, key);
    }

    fn command(&mut self, key: Key) {
        self.key_with(Modifiers::COMMAND, key);
    }

    fn save(&mut self) {
        self.command(Key::S);
    }

    /// Takes the palette's first hit.
    fn go(&mut self, words: &str) {
        self.command(Key::P);
        self.type_text(words);
        self.key(Key::Enter);
    }

    fn drop_file(&mut self, path: PathBuf) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &std::path::Path {
                &self.0
            }
            fn bytes(&self) -> Result<Vec<u8>, String> {
                fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        self.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
        self.settle();
    }

    fn is_on(&self, entry: &str) -> bool {
        self.0.state().page().entry().is_some_and(|current| current.to_string() == entry)
    }

    /// The labels that contain `part`.
    fn labels_with(&self, part: &str) -> Vec<String> {
        let nodes = self.0.query_all_by_label_contains(part);
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    fn shows(&self, part: &str) -> bool {
        self.0.query_all_by_label_contains(part).next().is_some()
    }
}
