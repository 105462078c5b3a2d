//! `rename`.

use std::fs;

use crate::{Sandbox, repository};

#[test]
fn a_status_is_renamed_in_references_keys_and_expressions() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new game --from expedition");
    sandbox.expect(0, "rename game statuses.poison venom");
    sandbox.expect(0, "validate game --deny warnings");
    sandbox.expect(0, "test game");
    let cards = sandbox.read("game/cards/specter.yaml");
    assert!(cards.contains("target.venom"));
    assert!(!cards.contains("target.poison"));

    sandbox.expect(0, "rename game venom poison");
    let original = fs::read_to_string(repository().join("content/packs/expedition/cards/specter.yaml")).unwrap();
    assert_eq!(sandbox.read("game/cards/specter.yaml"), original);
}

#[test]
fn a_card_takes_its_art_and_translations_along_and_can_keep_an_alias() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new game --from expedition");
    sandbox.expect(0, "render game --card slash --out faces");
    let picture = fs::read(sandbox.path("faces/cards/slash.png")).unwrap();
    fs::create_dir_all(sandbox.path("game/assets/cards/art")).unwrap();
    fs::write(sandbox.path("game/assets/cards/art/art_slash_v01.png"), &picture).unwrap();
    sandbox.write("game/locales/fr.po", "msgctxt \"cards.slash.name\"\nmsgid \"Slash\"\nmsgstr \"Taillade\"\n");

    assert_eq!(sandbox.json(0, "rename game cards.slash cut --alias")["new"], "cards.cut");
    assert_eq!(fs::read(sandbox.path("game/assets/cards/art/art_cut_v01.png")).unwrap(), picture);
    assert!(!sandbox.path("game/assets/cards/art/art_slash_v01.png").exists());
    assert!(sandbox.read("game/locales/fr.po").starts_with("msgctxt \"cards.cut.name\"\nmsgid \"Slash\""));
    assert!(
        sandbox.read("game/enemies/scouts.yaml").contains("- id: slash\n"),
        "a move of the same id is not the card"
    );
    sandbox.expect(0, "test game");
    sandbox.expect(0, "export game --out out");
    let bundle: serde_json::Value = serde_json::from_str(&sandbox.read("out/bundle.json")).unwrap();
    assert_eq!(bundle["content"]["cards"]["cut"]["aliases"], serde_json::json!(["slash"]));
    assert!(sandbox.expect(1, "set game cards.strike.aliases [slash]").stdout.contains("`slash` already stands for"));
}

#[test]
fn a_rename_that_cannot_be_done_says_why() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new game --from expedition");
    sandbox.expect(0, "new layer --extends expedition");
    for (arguments, reason) in [
        ("game cards.slash strike", "already exists"),
        ("game cards.slash Cut!", "is not an id"),
        ("game statuses.poison hp", "already means something else"),
        ("layer cards.slash cut", "is inherited"),
    ] {
        assert!(sandbox.expect(2, &format!("rename {arguments}")).stderr.contains(reason), "{arguments}");
    }
}
