//! Adopting a database, and changing, saving and printing its faces.

use egui::vec2;
use serde_json::json;

use super::*;

const DATABASE: &str = r#"[
  {"id": "orb", "name": "Orb", "cost": 1, "text": "Draw.", "set": "core", "count": 4},
  {"id": "rod", "name": "Rod", "cost": 2, "text": "Zap.", "set": "core", "count": 6}
]
"#;

/// A card of 100 by 100 mm, with one box.
const TEMPLATE: &str = "id: own\nwidth: 100\nheight: 100\nlayers:\n  - {name: Title, text: '{name}', x: 30, y: 40, width: 40, height: 20}\n";

fn adopted() -> Folders {
    let folders = Folders::new(&[("sets/core.json", DATABASE)]);
    dossier_exchange::Adoption::study(&folders.beside("pack")).unwrap().write().unwrap();
    folders
}

fn on_the_template() -> (Folders, Window) {
    let folders = adopted();
    folders.write("face_templates/own.yaml", TEMPLATE);
    let mut window = folders.open();
    window.go("Change how it looks");
    assert!(window.is_on("face_templates.own"));
    (folders, window)
}

#[test]
fn a_database_is_adopted_only_when_the_user_says_so_and_a_new_card_joins_its_set() {
    let folders = Folders::new(&[("sets/core.json", DATABASE)]);
    let mut window = folders.open_on(Project::open(Origin::Builtin("deckbuilder")).unwrap());
    window.drop_file(folders.beside("pack"));
    assert!(window.shows("2 entries in sets/*.json"));
    assert!(!folders.path("pack.yaml").exists());
    window.click("Adopt it");
    assert!(window.is_on("cards.orb"));

    window.command(Key::N);
    window.click("Add");
    window.save();
    assert_eq!(folders.entry("cards", "new_card")["set"], "core");
    assert!(folders.read("sets/core.json").contains("new_card"));
}

#[test]
fn a_box_is_moved_and_sized_with_the_mouse_as_one_step_each() {
    const CARD: &str = "The template on a card";
    let (folders, mut window) = on_the_template();
    let card = window.node(CARD).rect();
    let millimeter = card.width() / 100.0;
    window.drag(CARD, &[card.center() + vec2(5.0, 0.0) * millimeter, card.center() + vec2(10.0, -20.0) * millimeter]);
    window.save();
    assert_eq!(folders.read("face_templates/own.yaml"), TEMPLATE.replace("x: 30, y: 40", "x: 40, y: 20"));

    let corner = card.min + vec2(80.0, 40.0) * millimeter;
    let further = corner + vec2(10.0, 5.0) * millimeter;
    window.0.hover_at(corner);
    window.0.drag_at(corner);
    window.0.hover_at(further);
    window.0.hover_at(further);
    window.0.drop_at(further);
    window.settle();
    window.key(Key::ArrowLeft);
    window.save();
    let layer = json!({ "name": "Title", "text": "{name}", "x": 39.9, "y": 20, "width": 50, "height": 25 });
    assert_eq!(folders.entry("face_templates", "own")["layers"][0], layer);

    for _ in 0..3 {
        window.command(Key::Z);
    }
    window.save();
    assert_eq!(folders.read("face_templates/own.yaml"), TEMPLATE);
}

#[test]
fn a_picked_font_is_copied_into_the_pack() {
    let (folders, mut window) = on_the_template();
    let bytes = dossier_render::Font::Regular.bytes();
    fs::write(folders.beside("My Font.ttf"), bytes).unwrap();
    fs::write(folders.beside("not.ttf"), "words").unwrap();
    window.click("Layer Title");
    window.pick("Pick layers[0].font", "Add a file");
    window.fill("File", &folders.beside("not.ttf").display().to_string());
    window.click("Use it");
    assert!(window.shows("is not a TrueType or OpenType font"));
    window.fill("File", &folders.beside("My Font.ttf").display().to_string());
    window.click("Use it");
    window.save();
    assert_eq!(folders.entry("face_templates", "own")["layers"][0]["font"], "assets/fonts/my_font.ttf");
    assert!(fs::read(folders.path("assets/fonts/my_font.ttf")).unwrap() == bytes);
}

#[test]
fn a_missing_glyph_offers_to_add_a_font() {
    let folders = adopted();
    folders.write("sets/core.json", &DATABASE.replace("Draw.", "🐉"));
    fs::write(folders.beside("more.ttf"), dossier_render::Font::Regular.bytes()).unwrap();
    let mut window = folders.open();
    window.click("Add a font…");
    window.fill("File", &folders.beside("more.ttf").display().to_string());
    window.click("Use it");
    window.save();
    assert_eq!(folders.project().manifest().fonts, ["assets/fonts/more.ttf"]);
}

#[test]
fn a_built_in_look_is_copied_whole_for_the_kind() {
    for (folders, card) in [(adopted(), "Orb"), (Folders::small(), "Smash")] {
        let mut window = folders.open();
        window.go(card);
        window.go("Change how it looks");
        window.save();
        assert!(window.is_on("face_templates.cards"));
        assert_eq!(folders.entry("face_templates", "cards")["kinds"], json!(["cards"]));
        assert!(!dossier_validator::check(&folders.project()).has_errors());
    }
}

#[test]
fn a_face_is_saved_and_a_count_field_is_printed() {
    let folders = adopted();
    let mut window = folders.open();
    window.go("Save the face");
    window.click("Write it");
    assert!(fs::read(folders.path("dist/orb.png")).unwrap().starts_with(b"\x89PNG"));

    window.go("Print");
    assert!(window.shows("Page 1 of 1 · 2 cards in all"));
    // Nine to a page.
    window.pick("Copies", "count");
    assert!(window.shows("Page 1 of 2 · 10 cards in all"));
    window.click("Backs");
    assert!(window.shows("Page 1 of 4"));
    window.click("Make the PDF");
    assert!(fs::read(folders.path("dist/print/print.pdf")).unwrap().starts_with(b"%PDF"));
}
