use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{Sandbox, repository};

#[test]
fn build_carries_the_built_in_pack_to_a_bundle() {
    let sandbox = Sandbox::new();
    let report = sandbox.expect(0, "build expedition").stdout;
    assert!(
        ["0 failed", "AEGIS vs Scout", "ECLIPSE vs Scout", "SPECTER vs Scout"].iter().all(|part| report.contains(part)),
        "{report}"
    );
    let mut bundle: Value = serde_json::from_str(&sandbox.read("dist/bundle.json")).unwrap();
    let counts = ["cards", "abilities", "items", "gear", "boss_traits", "trials", "intrusions", "injuries"]
        .map(|kind| bundle["content"][kind].as_object().unwrap().len());
    assert_eq!(counts, [69, 9, 6, 30, 12, 15, 7, 24]);
    let cards = &bundle["content"]["cards"];
    assert_eq!(cards["slash"]["upgrades"][0]["rules_text"], "Deal 8 damage. Apply Bleeding 2.");
    assert_eq!(
        cards["counter_strike"]["effects"][0]["damage"]["amount"],
        json!({"op": "min", "args": [{"name": "self.armor"}, 12]})
    );
    assert!(cards.as_object().unwrap().values().all(|card| card["upgrades"][0].is_object()));
    assert!(!bundle.to_string().contains("\"notes\""));
    // With ASCII keys and whole numbers only, sorted compact JSON is the canonical form.
    bundle["content"].sort_all_objects();
    assert_eq!(bundle["hash"], format!("{:x}", Sha256::digest(bundle["content"].to_string())));
}

#[test]
fn every_part_of_the_built_in_packs_has_a_scenario() {
    for pack in ["expedition", "expedition_veterans", "deckbuilder"] {
        let report = Sandbox::new().json(0, &format!("test {pack} --coverage"));
        assert!(report["coverage"]["total"].as_u64() > Some(30));
        assert_eq!((&report["failed"], &report["coverage"]["uncovered"]), (&json!(0), &json!([])));
    }
}

#[test]
fn each_other_game_builds_and_has_the_lab() {
    let sandbox = Sandbox::new();
    for game in ["forward", "cardshark", "shattered_dungeon"] {
        assert!(sandbox.json(0, &format!("build {game} --out {game}_out"))["test"]["passed"].as_u64() > Some(40));
        assert!(
            sandbox.json(0, &format!("matrix {game} --runs 4 --policy scripted"))["cells"][0]["win_rate"].is_number()
        );
        sandbox.expect(0, &format!("new my_{game} --ruleset {game}"));
        sandbox.expect(0, &format!("build my_{game} --out empty"));
    }
    let rules = sandbox
        .command(".", "test --format json")
        .arg(repository().join("tests/fixtures/delve_rules"))
        .output()
        .unwrap();
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&rules.stdout).unwrap()["passed"], 7);
    // Without its Blessing, the hero has 10 HP less to live on.
    assert!(
        sandbox.json(0, "impact forward --only blessing --runs 300 --policy scripted")["entries"][0]["effect"]["interval"][0].as_f64()
            > Some(0.1)
    );
}

#[test]
fn set_changes_one_number_and_says_what_it_breaks() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new mine --from expedition");
    let before = std::fs::read_to_string(repository().join("content/packs/expedition/cards/eclipse.yaml")).unwrap();
    sandbox.expect(0, "set mine cards.slash.cost 2");
    assert_eq!(sandbox.read("mine/cards/eclipse.yaml"), before.replacen("cost: 1", "cost: 2", 1));
    assert_eq!(sandbox.run_in("mine/cards", "set trials.thick_hide.modifiers[0].add -2").status, 0);
    assert!(sandbox.expect(2, "set mine cards.slash.cots 2").stderr.contains("did you mean `cost`?"));
    assert!(sandbox.expect(2, "set expedition cards.slash.cost 2").stderr.contains("dossier new"));

    assert_eq!(sandbox.json(1, "set mine cards.slash.cost 9")["diagnostics"][0]["code"], "cost_out_of_range");
    sandbox.expect(1, "export mine --out out");
    assert!(!sandbox.path("out").exists());
    sandbox.expect(0, "set mine cards.slash.cost 1");
    sandbox.expect(0, "set mine cards.slash.effects[0].damage.amount 7");
    let failure = &sandbox.json(1, "test mine --filter card_slash")["failures"][0];
    assert!(failure["message"].as_str().unwrap().contains("but enemy.hp is"));
    assert!(failure["file"].as_str().unwrap().starts_with("scenarios/"));
}

#[test]
fn new_packs_are_valid_and_ready_for_a_text_editor() {
    let sandbox = Sandbox::new();
    for (start, cards) in [
        ("bare --ruleset expedition", 0),
        ("layer --extends expedition", 69),
        ("deep/top --extends layer", 69),
        ("copy --from deep/top", 69),
    ] {
        sandbox.expect(0, &format!("new {start}"));
        let folder = start.split(' ').next().unwrap();
        assert_eq!(sandbox.json(0, &format!("validate {folder} --deny warnings"))["entries"]["cards"], cards);
        sandbox.expect(0, &format!("build {folder} --out {folder}/dist"));
    }
    let settings: Value = serde_json::from_str(&sandbox.read("layer/.vscode/settings.json")).unwrap();
    assert!(
        settings["yaml.schemas"]
            .as_object()
            .unwrap()
            .keys()
            .all(|schema| sandbox.path(&format!("layer/{schema}")).is_file())
    );
    assert!(sandbox.expect(2, "new layer").stderr.contains("already holds files"));
}

#[test]
fn a_wrong_call_exits_2_and_says_what_to_type() {
    let sandbox = Sandbox::new();
    let calls = [
        ("validate", "dossier new DIR"),
        ("test expedtion", "did you mean `expedition`?"),
        ("sim expedition --player aegis --enemy scuot", "did you mean `scout`?"),
        ("sim expedition --player aegis --enemy scout --traits armor_wall --trials reinforced", "overlaps"),
        ("sim expedition --act 9", "use 1, 2 or 3"),
        ("explain unknown_kee", "did you mean `unknown_key`?"),
    ];
    for (arguments, remedy) in calls {
        assert!(sandbox.json(2, arguments)["error"].as_str().unwrap().contains(remedy), "{arguments}");
    }
    // Elsewhere there is always a display, and a window would open.
    if cfg!(target_os = "linux") {
        assert!(sandbox.expect(2, "").stderr.contains("dossier build"));
    }
}

#[test]
fn sim_takes_every_ingredient_and_repeats_to_the_byte() {
    let sandbox = Sandbox::new();
    let fight = "sim expedition --player fortress_wall,eclipse --enemy the_reaper --gear fortress_tank --traits stun --trials sunder --injuries dazed --act 2 --seed 9";
    let with = |more: &str| sandbox.expect(0, &format!("{fight} --runs 300 --format json {more}")).stdout;
    assert_eq!(with("--threads 1"), with("--threads 4"));
    let log = sandbox.expect(0, &format!("{fight} --replay 1")).stdout;
    assert!(
        ["Iron Gladius", "Telegraph of Stun", "Sunder", "Dazed", "×120% Act"].iter().all(|part| log.contains(part)),
        "{log}"
    );
    let bulk = sandbox.json(0, &format!("{fight} --runs 1"));
    let replay = sandbox.json(0, &format!("{fight} --replay 1"));
    assert_eq!(bulk["matchups"][0]["player"], replay["replays"][0]["player"]);
}

#[test]
fn validate_reports_positions_and_fixes_what_is_safe() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new frost --extends expedition");
    sandbox.write("frost/cards/a.yaml", "- {id: slash, patch: true, name: Épée, rarity: Rare, cost: 4}\n");
    let found = &sandbox.json(1, "validate frost")["diagnostics"][0];
    let fields = ["code", "severity", "file", "line", "column", "entry", "help"].map(|key| found[key].clone());
    assert_eq!(
        json!(fields),
        json!(["unknown_value", "error", "cards/a.yaml", 1, 48, "cards.slash", "did you mean `rare`?"])
    );
    assert!(
        sandbox
            .expect(1, "validate frost --format github")
            .stdout
            .starts_with("::error file=frost/cards/a.yaml,line=1,")
    );
    sandbox.expect(0, "validate frost --fix");
    assert!(sandbox.read("frost/cards/a.yaml").contains("rarity: rare"));
    sandbox.expect(1, "validate frost --deny warnings");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in ["completions bash", "explain", "lines forward --inherited --format json"] {
        let mut child =
            Sandbox::new().command(".", arguments).current_dir(repository()).stdout(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        assert!(child.wait().unwrap().success(), "{arguments}");
    }
    assert!(Sandbox::new().expect(0, "completions fish").stdout.contains("validate"));
}

#[test]
fn watch_checks_again_when_a_file_changes() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new frost");
    let mut watcher = sandbox
        .command(".", "validate frost --watch --format json")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut verdicts = BufReader::new(watcher.stdout.take().unwrap())
        .lines()
        .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()["passed"] == true);
    let at_first = verdicts.next();
    sandbox.write("frost/cards/a.yaml", "- id: [");
    let noticed = verdicts.any(|passed| !passed);
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!((at_first, noticed), (Some(true), true));
}

#[test]
fn a_git_revision_is_read_as_it_was() {
    let sandbox = Sandbox::new();
    let git = |arguments: &str| Command::new("git").current_dir(sandbox.path(".")).args(arguments.split(' ')).output();
    sandbox.expect(0, "new packs/frost --extends expedition");
    if git("init").is_err() {
        return assert!(sandbox.expect(2, "validate git:HEAD:packs/frost").stderr.contains("git is installed"));
    }
    git("add .").unwrap();
    git("-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -m Start").unwrap();
    sandbox.write("packs/frost/cards/a.yaml", "- id: [");
    sandbox.expect(1, "validate packs/frost");
    sandbox.expect(0, "validate git:HEAD:packs/frost");
    assert_eq!(sandbox.run_in("packs/frost", "validate git:HEAD").status, 0);
}

#[test]
fn roll_map_repeats_for_a_seed_and_gives_exact_odds() {
    let sandbox = Sandbox::new();
    let roll = |seed: u8| {
        sandbox.json(0, &format!("roll map expedition --table rival_extended --count 20 --seed {seed} --odds"))
    };
    let report = roll(3);
    assert!(report == roll(3));
    assert!(report["maps"] != roll(4)["maps"]);
    assert_eq!(
        (&report["maps"][19]["risk"][3], &report["maps"][0]["safe"][7]),
        (&"rival_intrusion".into(), &"boss".into())
    );
    // Only an event at step 7 fails, and only the half with no elite before it can roll one.
    assert!((report["odds"]["safe"]["acceptance"].as_f64().unwrap() - 0.9).abs() < 1e-9);
    assert!(sandbox.expect(2, "roll map expedition --table standart").stderr.contains("did you mean `standard`?"));
}
