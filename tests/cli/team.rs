//! Two branches of one pack: merging them, mending what a rename leaves, and the review.

use std::process::Command;

use serde_json::json;

use crate::Sandbox;

fn git(sandbox: &Sandbox, arguments: &str) -> bool {
    let mut command = Command::new("git");
    command.current_dir(sandbox.path("")).args(["-c", "user.name=A", "-c", "user.email=a@example.com"]);
    command.args(arguments.split(' ')).output().unwrap().status.success()
}

fn commit(sandbox: &Sandbox) {
    assert!(git(sandbox, "add ."));
    assert!(git(sandbox, "commit -m change"));
}

fn card(id: &str, effects: &str) -> String {
    format!(
        "- id: {id}\n  name: {id}\n  type: attack\n  faction: neutral\n  rarity: common\n  cost: 1\n  effects: {effects}\n"
    )
}

fn repository() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    sandbox.write("p/cards/new.yaml", &card("jab", "[{damage: 6}]"));
    sandbox.write("p/statuses/new.yaml", "- {id: chill, name: Chill, max_stacks: 3}\n");
    sandbox.write("notes.yaml", "one\ntwo\nthree\nfour\n");
    assert!(git(&sandbox, "init -b main"));
    commit(&sandbox);
    sandbox
}

/// Makes a change on another branch and one on this, and says whether they merge.
fn merge(sandbox: &Sandbox, theirs: impl Fn(), ours: impl Fn()) -> bool {
    assert!(git(sandbox, "switch -C other"));
    theirs();
    commit(sandbox);
    assert!(git(sandbox, "switch main"));
    ours();
    commit(sandbox);
    git(sandbox, "merge other --no-edit")
}

#[test]
fn git_merges_by_entry_once_it_is_set_up() {
    let sandbox = repository();
    assert!(sandbox.read("p/.gitattributes").contains("*.yaml merge=dossier"));
    sandbox.expect(0, "merge --install");
    let attributes = sandbox.read(".git/info/attributes");
    sandbox.expect(0, "merge --install");
    assert_eq!(sandbox.read(".git/info/attributes"), attributes);

    let change = |id: &str, field: &str, line: &str| {
        sandbox.write("p/cards/new.yaml", &(sandbox.read("p/cards/new.yaml") + &card(id, "[{damage: 6}]")));
        sandbox.run_in(".", &format!("set p cards.slash.{field}"));
        sandbox.write("notes.yaml", &sandbox.read("notes.yaml").replace(line, "changed"));
    };
    assert!(merge(&sandbox, || change("theirs", "cost 2", "one"), || change("ours", "name Cut", "four")));
    assert_eq!(
        sandbox.read("p/cards/new.yaml"),
        ["jab", "ours", "theirs"].map(|id| card(id, "[{damage: 6}]")).concat()
    );
    assert_eq!(sandbox.read("p/cards/eclipse.yaml"), "- id: slash\n  patch: true\n  name: Cut\n  cost: 2\n");
    assert_eq!(sandbox.read("notes.yaml"), "changed\ntwo\nthree\nchanged\n");

    let cost = |cost: u8| {
        sandbox.run_in(".", &format!("set p cards.slash.cost {cost}"));
    };
    assert!(!merge(&sandbox, || cost(3), || cost(0)));
    let markers = "<<<<<<< ours\n  cost: 0\n=======\n  cost: 3\n>>>>>>> theirs\n";
    assert_eq!(sandbox.read("p/cards/eclipse.yaml"), format!("- id: slash\n  patch: true\n  name: Cut\n{markers}"));
}

#[test]
fn git_merges_by_entry_where_the_pack_is_the_whole_repository() {
    let sandbox = Sandbox::new();
    assert!(git(&sandbox, "init -b main"));
    sandbox.write("pack.yaml", "format: 1\nid: p\nname: P\nversion: 0.1.0\nruleset: custom\n");
    sandbox.expect(0, "merge --install");
    assert!(sandbox.read(".git/info/attributes").contains("*.yaml merge=dossier"));
}

#[test]
fn a_new_pack_keeps_the_attributes_that_its_folder_has() {
    let sandbox = Sandbox::new();
    sandbox.write("p/.gitattributes", "*.png filter=lfs\n");
    sandbox.expect(0, "new p --ruleset custom");
    assert!(sandbox.read("p/.gitattributes").ends_with("merge=dossier\n*.png filter=lfs\n"));
}

#[test]
fn outside_a_repository_the_set_up_is_a_wrong_call() {
    assert!(Sandbox::new().expect(2, "merge --install").stderr.contains("inside a git repository"));
}

#[test]
fn without_the_driver_patches_of_different_entries_merge_too() {
    let sandbox = repository();
    let set = |value: &str| {
        sandbox.run_in(".", &format!("set p {value}"));
    };
    assert!(merge(&sandbox, || set("cards.slash.cost 2"), || set("cards.brace.cost 2")));
}

#[test]
fn after_a_rename_with_an_alias_fix_mends_the_other_branch_and_the_layers() {
    let sandbox = repository();
    let user = card("icicle", "[{apply: chill}, {damage: 2 * target.chill + self.chill}]");
    let rename = || {
        sandbox.expect(0, "rename p statuses.chill frost --alias");
    };
    assert!(merge(&sandbox, || sandbox.write("p/cards/more.yaml", &user), rename));
    sandbox.expect(1, "validate p");
    sandbox.expect(0, "validate p --fix");
    assert_eq!(sandbox.read("p/cards/more.yaml"), user.replace("chill", "frost"));

    sandbox.expect(0, "new layer --extends ./p");
    sandbox.write("layer/statuses/new.yaml", "- {id: chill, patch: true, max_stacks: 5} # colder\n");
    sandbox.expect(0, "validate layer --fix");
    assert_eq!(sandbox.read("layer/statuses/new.yaml"), "- {id: frost, patch: true, max_stacks: 5} # colder\n");
}

/// In `a`, three Jabs of 5 fell Doom, who has 13 HP and wins otherwise. `b` starts the same.
fn two_versions() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new parent --from expedition");
    for folder in ["targets", "matchups", "scenarios"] {
        std::fs::remove_dir_all(sandbox.path("parent").join(folder)).unwrap();
    }
    sandbox.write("parent/cards/a.yaml", &(card("jab", "[{damage: 5}]") + &card("spare", "[{damage: 1}]")));
    sandbox.write("parent/decks/a.yaml", "{id: jabs, name: Jabs, faction: aegis, cards: {jab: 12}}");
    let doom =
        "{id: doom, name: Doom, hp: 13, speed: 1, moves: [{id: end, name: End, weight: 100, effects: [{damage: 99}]}]}";
    sandbox.write("parent/enemies/a.yaml", doom);
    sandbox.write(
        "parent/matchups/a.yaml",
        "{id: flip, name: '<b>Flip</b> @all', players: [{deck: jabs}], enemies: [doom]}",
    );
    sandbox.write(
        "parent/targets/a.yaml",
        "- {id: wins, matchup: flip, expect: win_rate > 0.5}\n- {id: long, matchup: flip, expect: rounds > 3}",
    );
    let scenario = "{id: jab_hits, players: [{faction: aegis, hand: [jab]}], enemies: [{faction: eclipse, hp: 50}], steps: [{play: jab}], expect: [enemy.hp == 45]}";
    sandbox.write("parent/scenarios/a.yaml", scenario);
    for layer in ["a", "b"] {
        sandbox.expect(0, &format!("new {layer} --extends ./parent"));
        sandbox.write(&format!("{layer}/limits/a.yaml"), "{id: design, remove: true}");
    }
    sandbox
}

#[test]
fn a_review_leads_with_what_matters() {
    let sandbox = two_versions();
    assert!(sandbox.expect(0, "review a b --runs 20").stdout.starts_with("Nothing that the game loads has changed.\n"));
    let patches = "- {id: jab, patch: true, effects: [{damage: 4}]}\n- {id: spare, remove: true}\n";
    sandbox.write("b/cards/a.yaml", &format!("{patches}{}", card("poke", "[{damage: 2}]")));

    let review = sandbox.json(0, "review a b --runs 20");
    assert_eq!(review["newly_missed"][0]["after"]["id"], "wins");
    assert_eq!(review["still_missed"][0]["after"]["id"], "long");
    assert_eq!(review["diff"]["removed"], json!(["cards.spare"]));
    assert_eq!(review["win_rates"][0]["change"]["value"], -1.0);
    assert_eq!(review["scenarios"][0]["id"], "jab_hits");

    let markdown = sandbox.expect(0, "review a b --runs 20 --format markdown --html review.html").stdout;
    let mut rest = markdown.as_str();
    for part in [
        "Targets newly missed\n\n- **Wins**: win rate 100.0% → 0.0%",
        "Saves that would break\n\n- **cards.spare**",
        "- **&lt;b&gt;Flip&lt;/b&gt; @&#8203;all**: 100.0% → 0.0%",
        "Inherited scenarios that change",
        "damage 5 → 4",
        "- **poke (cards)**: Deal 2 damage.",
        "rarity: common",
        "<details><summary>Targets that were missed already (1)",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part}\n{markdown}")).1;
    }
    let html = sandbox.read("review.html");
    assert!(!html.contains("<b>Flip"));
    // Jab has a face before and after, and the new card and the removed one have one each.
    assert_eq!(html.matches("<img ").count(), 4);
}

#[test]
fn a_review_of_any_size_fits_in_a_comment() {
    let sandbox = two_versions();
    let cards: String = (0..1500).map(|number| card(&format!("card_{number}"), "[{damage: 2}]")).collect();
    sandbox.write("b/cards/a.yaml", &cards);
    let markdown = sandbox.expect(0, "review a b --runs 20 --format markdown").stdout;
    assert!(markdown.chars().count() <= 65_536);
    assert!(markdown.contains("more, which `dossier review` lists in a terminal"));
    assert_eq!(markdown.matches("<details>").count(), markdown.matches("</details>").count());
    assert!(markdown.contains("Targets that were missed already"));
}
