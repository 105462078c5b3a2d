//! The lab's commands, and the campaign's previews.

use crate::Sandbox;

/// AEGIS draws only Jabs, plays three, and is then felled. So it wins if and only if three Jabs make 13.
fn game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    sandbox.write("p/cards/a.yaml", "id: jab\nname: Jab\nfaction: neutral\ntype: attack\nrarity: starter\ncost: 1\neffects:\n  - damage: 4  # tuned\n");
    sandbox.write("p/decks/a.yaml", "{id: jabs, name: Jabs, faction: aegis, cards: {jab: 12}}");
    sandbox.write("p/limits/a.yaml", "{id: design, remove: true}");
    sandbox.write(
        "p/enemies/a.yaml",
        "{id: doom, name: Doom, hp: 13, speed: 1, moves: [{id: end, name: End, weight: 100, effects: [{damage: 99}]}]}",
    );
    sandbox
        .write("p/matchups/a.yaml", "{id: flip, name: '<b>Flip</b> | @all', players: [{deck: jabs}], enemies: [doom]}");
    sandbox.write("p/targets/a.yaml", "- {id: wins, matchup: flip, expect: win_rate > 0.9}\n- {id: known, matchup: flip, expect: rounds > 3, known_miss: Later.}");
    sandbox
}

#[test]
fn only_a_new_miss_fails_balance_and_tune_mends_it() {
    let sandbox = game();
    assert_eq!(sandbox.json(1, "balance p --matchup flip")["new_misses"], 1);
    assert_eq!(sandbox.json(0, "balance p --target known")["targets"][0]["verdict"], "missed");
    sandbox.expect(0, "balance p --matchup flip --expect win_rate>0.5 --runs 2");
    sandbox.expect(1, "balance p --matchup flip --expect win_rate>0.5 --runs 2 --strict");

    let tune = "tune p --target wins --runs 20 --vary cards.jab.effects[0].damage";
    assert_eq!(sandbox.json(1, &format!("{tune}=1..4 --apply"))["files"], serde_json::json!([]));
    assert_eq!(sandbox.json(0, &format!("{tune}=1..9 --out tuned"))["changes"][0]["new"], 5);
    let markdown = sandbox.expect(0, "compare p tuned --matchup flip --runs 20 --format markdown --html r.html").stdout;
    assert!(
        markdown.contains(r"| &lt;b&gt;Flip&lt;/b&gt; \| @&#8203;all | win\_rate | 0.0% | 100.0% | +100.0 |"),
        "{markdown}"
    );
    assert!(sandbox.read("r.html").contains("&lt;b&gt;Flip"));
    assert!(!sandbox.read("r.html").contains("<b>"));
    sandbox.write("p/cards/b.yaml", "{id: twin, name: Twin, faction: neutral, type: skill, rarity: starter, cost: 1, effects: [{apply: {status: poison, stacks: 9}}]}");
    let capped = sandbox
        .json(1, "tune p --matchup specter_vs_aegis --expect rounds>9 --runs 5 --vary statuses.poison.max_stacks=1..8");
    assert_eq!(capped["changes"], serde_json::json!([]), "a cap below 9 would be an error");
    sandbox.expect(0, &format!("{tune}=1..9 --apply"));
    assert!(sandbox.read("p/cards/a.yaml").ends_with("  - damage: 5  # tuned\n"));
}

#[test]
fn strength_scales_the_enemy() {
    let sandbox = game();
    let win_rate = |percent| sandbox.json(0, &format!("sim p --matchup flip --runs 5 --strength {percent}"));
    // Three Jabs deal 12. 13 HP at 95% are 12, rounded down.
    assert_eq!(win_rate(100)["matchups"][0]["win_rate"], 0.0);
    assert_eq!(win_rate(95)["matchups"][0]["win_rate"], 1.0);
}

#[test]
fn a_heavy_blow_goes_to_the_toughest_enemy_that_it_fells() {
    let sandbox = game();
    sandbox.write(
        "p/cards/b.yaml",
        "{id: nova, name: Nova, faction: neutral, type: attack, rarity: starter, cost: 3, effects: [{damage: 13}]}",
    );
    sandbox.write("p/decks/b.yaml", "{id: novas, name: Novas, faction: eclipse, cards: {nova: 12}}");
    // Doom would end the fight if it got a turn, and the Scout has the least HP.
    let report = sandbox.json(0, "sim p --player novas --enemy scout,doom --runs 20");
    assert_eq!(report["matchups"][0]["win_rate"], 1.0);
}

#[test]
fn a_matrix_prints_the_flags_that_replay_a_timeout() {
    let sandbox = Sandbox::new();
    let report = sandbox.expect(0, "matrix expedition --player aegis --enemy aegis --runs 2 --seed 5").stdout;
    let flags = &report[report.find("--player").unwrap()..];
    assert_eq!(sandbox.json(0, &format!("sim expedition {flags}"))["replays"][0]["outcome"], "timeout");
}

#[test]
fn each_run_is_a_line_of_csv() {
    let sandbox = game();
    sandbox.expect(0, "sim p --matchup flip --runs 2 --seed 3 --csv runs.csv");
    let header = "matchup,seed,run,outcome,rounds,hp_left,damage_dealt,damage_taken,cards_played";
    assert_eq!(sandbox.read("runs.csv"), format!("{header}\nflip,3,1,loss,1,0,12,30,3\nflip,3,2,loss,1,0,12,30,3\n"));
}

#[test]
fn the_campaign_is_previewed_and_simulated_from_a_given_state() {
    let sandbox = Sandbox::new();
    let board = sandbox.json(0, "roll board expedition --given supplies=0");
    assert_eq!(board["boards"][0]["hooks"][0]["id"], "low_supplies");
    assert_eq!(sandbox.json(0, "roll shop expedition --count 2")["shops"][1]["gear"].as_array().unwrap().len(), 3);
    let refused = &sandbox.json(0, "roll story expedition --event installments --choice 1 --given gold=0")["events"][0];
    assert!(refused["choices"][0]["refusal"].is_string());
    assert!(refused["log"] == serde_json::json!([]));
    let last = &sandbox.json(0, "sim expedition --campaign --style careful --given mission=15 --runs 1")["matchups"][0];
    assert_eq!(last["missions"].as_array().unwrap().len(), 15);
}

#[test]
fn a_short_path_changes_only_the_amount() {
    let sandbox = game();
    sandbox.expect(0, "set p cards.jab.effects[0].damage.hits 2");
    sandbox.expect(0, "set p cards.jab.effects[0].damage.amount 1");
    sandbox.expect(0, "tune p --target wins --runs 20 --vary cards.jab.effects[0].damage=1..9 --apply");
    assert!(sandbox.read("p/cards/a.yaml").contains("hits: 2"));
}
