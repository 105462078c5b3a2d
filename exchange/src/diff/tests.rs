use dossier_content::Origin;

use super::*;

fn version(files: &[(&str, &str)]) -> Version {
    let manifest = ("pack.yaml", "{format: 1, id: a, name: A, version: '1', ruleset: expedition}");
    let project = Project::open(Origin::memory(files.iter().copied().chain([manifest]))).unwrap();
    let pack = dossier_validator::check(&project).pack;
    Version::of_project(project, pack)
}

fn card(rest: &str) -> String {
    format!(
        "- {{name: Cut, faction: neutral, type: attack, rarity: common, cost: 1, effects: [{{damage: 4}}], {rest}}}"
    )
}

fn removed(before: &str, after: &str) -> Vec<String> {
    diff(&version(&[("cards/a.yaml", &card(before))]), &version(&[("cards/a.yaml", &card(after))])).removed
}

#[test]
fn whatever_a_saved_game_could_name_counts_as_removed() {
    assert_eq!(removed("id: cut, aliases: [nick]", "id: cut"), ["cards.nick"]);
    assert_eq!(removed("id: cut, aliases: [nick]", "id: gash, aliases: [cut]"), ["cards.nick"]);
    assert_eq!(removed("id: cut, aliases: [nick]", "id: nick, aliases: [cut]"), [""; 0]);
    assert_eq!(removed("id: cut, upgrades: [{cost: 0}, {cost: 2}]", "id: cut, upgrades: [{cost: 0}]"), ["cards.cut++"]);
    assert_eq!(removed("id: cut, upgrades: [{cost: 0}]", "id: gash, aliases: [cut]"), ["cards.cut+"]);
}

#[test]
fn edited_translations_and_pictures_are_changes() {
    let side = |id: &str, rest: &str, name: &str, picture: &str| {
        let po = format!("msgctxt \"cards.{id}.name\"\nmsgid \"Cut\"\nmsgstr \"{name}\"\n");
        version(&[
            ("cards/a.yaml", &card(&format!("id: {id}{rest}"))),
            ("locales/fr.po", &po),
            ("assets/a.txt", picture),
        ])
    };
    let before = side("cut", "", "Coupe", "1");
    assert_eq!(
        diff(&before, &side("cut", "", "Entaille", "2")).to_text(),
        "Translation: fr\n  cards.cut.name: “Coupe” → “Entaille”\n\nFiles\n  assets/a.txt: changed\n"
    );
    assert_eq!(diff(&before, &side("gash", ", aliases: [cut]", "Coupe", "1")).translations, []);
}

#[test]
fn patch_notes_say_nothing_of_a_hidden_meter() {
    let side = |most: u32, by: u32, gold: u32| {
        let meters = format!("- {{id: trust, name: Trust, of: teammate, hidden: true, max: {most}}}");
        let effects = format!("[{{change: {{meter: trust, by: {by}}}}}, {{gold: {gold}}}]");
        let event = format!(
            "- {{id: talk, name: Talk, type: loyalty_test, cast: [a], if: a.trust > {by}, prompt: Hi., choices: [{{text: Go, effects: {effects}}}, {{text: Stay}}]}}"
        );
        version(&[("meters/a.yaml", &meters), ("events/a.yaml", &event)])
    };
    let before = side(10, 1, 5);
    let after = side(20, 3, 6);
    assert_eq!(
        diff(&before, &after).to_text(),
        "Events\n  Talk: if a.trust > 1 → a.trust > 3; choices 1 change by 1 → 3; choices 1 gold 5 → 6\n\nMeters\n  Trust: max 10 → 20\n"
    );
    assert_eq!(diff_for_players(&before, &after).to_markdown(), "### Events\n\n- **Talk**: choices 1 gold 5 → 6\n");
}

#[test]
fn a_new_order_is_a_change_only_where_the_rules_follow_it() {
    let side = |first: &str, second: &str| {
        let statuses = format!("- {{id: {first}, name: S}}\n- {{id: {second}, name: S}}");
        let cards = format!("{}\n{}", card(&format!("id: {first}")), card(&format!("id: {second}")));
        version(&[("statuses/a.yaml", &statuses), ("cards/a.yaml", &cards)])
    };
    assert_eq!(diff(&side("a", "b"), &side("b", "a")).reordered, ["statuses"]);
    assert_eq!(diff(&side("a", "b"), &side("a", "c")).reordered, [""; 0]);
}
