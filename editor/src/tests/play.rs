//! The Play page.

use super::*;

fn on_the_play_page(folders: &Folders) -> Window {
    let mut window = folders.open();
    window.key_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::T);
    window
}

fn at_the_hub(folders: &Folders) -> Window {
    let mut window = on_the_play_page(folders);
    // Her card below has the same name, and leads to her entry.
    window.0.get_all_by_label("Kira").next().unwrap().click();
    window.settle();
    window.click("AEGIS");
    window
}

#[test]
fn a_campaign_is_played_handed_over_and_taken_back() {
    let folders = Folders::layer();
    let mut window = at_the_hub(&folders);
    assert!(window.shows("Kira is the champion, for AEGIS"));
    assert!(window.shows("Visit 1") && !window.shows("Visit 2"));

    window.click("To the hub");
    assert!(window.shows("Visit 2"));
    window.click("Take back");
    assert!(window.shows("Kira is the champion") && !window.shows("Visit 2"), "a stretch goes back as one step");
}

#[test]
fn only_the_authors_view_shows_hidden_meters() {
    let folders = Folders::layer();
    let mut window = at_the_hub(&folders);
    assert!(!window.shows("Trust"));
    window.click("Author's view");
    assert!(window.shows("Trust"));
}

#[test]
fn a_game_is_saved_and_loaded() {
    let folders = Folders::layer();
    let file = folders.beside("game.json").display().to_string();
    let mut window = at_the_hub(&folders);
    window.click("Save game…");
    window.command(Key::A);
    window.type_text(&file);
    window.key(Key::Enter);

    let mut window = on_the_play_page(&folders);
    assert!(!window.shows("Kira is the champion"));
    window.click("Load…");
    window.command(Key::A);
    window.type_text(&file);
    window.key(Key::Enter);
    window.wait_for("Kira is the champion, for AEGIS");
}

#[test]
fn a_record_from_a_browser_is_loaded_with_its_large_seed() {
    let folders = Folders::layer();
    let file = folders.beside("game.record");
    let pack = dossier_validator::check(&folders.project()).pack;
    let request = dossier_engine::MatchupRequest::default().with("campaign", "true");
    let options = dossier_engine::PlayOptions { seed: u32::MAX.into(), ..Default::default() };
    let mut session = dossier_engine::Session::start(&pack, &request, options).unwrap();
    session.act("choose_champion:kira").unwrap();
    std::fs::write(&file, serde_json::to_string(&session.save().into_record()).unwrap()).unwrap();

    let mut window = on_the_play_page(&folders);
    window.click("Load…");
    window.command(Key::A);
    window.type_text(&file.display().to_string());
    window.key(Key::Enter);
    window.wait_for("Which faction does Kira fight for?");
}
