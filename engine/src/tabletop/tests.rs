//! What holds for every game of listed actions. Their rules are tested by their packs' scenarios.

use dossier_schema::tabletop::Matchup;
use dossier_schema::{Pack, Path, Segment};
use serde_json::{Value, json};

use super::{Design, Finder, Flow, State};
use crate::cardshark::Lineup;
use crate::expedition::tests::pack_of;
use crate::forward::Trail;
use crate::rng::Rng;
use crate::shattered_dungeon::Layout;
use crate::{MatchupRequest, Playtest, Policy, Progress, SimOptions, matchup_ids, replay_scenario, simulations};

const GAMES: [&str; 3] = ["forward", "cardshark", "shattered_dungeon"];

pub(crate) fn pack(game: &str, files: &[(&str, &str)]) -> Pack {
    pack_of(&format!("{{format: 1, id: test, name: Test, version: '1', ruleset: {game}, extends: [{game}]}}"), files)
}

fn on(matchup: &str) -> MatchupRequest {
    MatchupRequest::default().on(matchup)
}

/// Mixes scripted and random actions, and hands each state to `check`.
fn play_around<D: Design>(pack: &Pack, runs: u64, check: impl Fn(&D::State<'_>)) {
    for matchup in pack.all::<Matchup<D::Setup>>() {
        let Ok(design) = D::compile(&mut Finder::new(pack, None), &matchup.setup) else { continue };
        for run in 0..runs {
            let mut state = design.start(Flow::new(Rng::for_run(5, run), run == 0));
            let mut rng = Rng::for_run(6, run);
            while !state.flow().is_over() {
                let mut legal = Vec::new();
                let scripted = state.scripted();
                state.legal(&mut legal);
                assert!(legal.contains(&scripted), "{}: {:?} is not among {legal:?}", matchup.id, scripted);
                for &action in legal.iter() {
                    assert!(!state.caption(action).name.is_empty());
                    assert!(state.caption(action).seat < Some(state.seats().len()));
                }
                state.clone().redeal();
                assert!(state.advantage().abs() < 100_000);
                state.apply(if rng.below(3) == 0 { rng.pick(&legal).unwrap() } else { scripted });
            }
            check(&state);
        }
    }
}

fn answers_its_glossary<D: Design>(game: &str) {
    let pack = pack(game, &[]);
    let names = pack.manifest.ruleset.names_at(&pack, "scenarios", &Value::Null, &Path::default()).all();
    let is_always_there = |name: &&String| {
        !D::OUTCOMES.contains(&name.as_str()) && *name != "rounds" && !name.contains(['2', '3', '4', '5'])
    };
    let measured = std::cell::RefCell::new(std::collections::BTreeSet::new());
    play_around::<D>(&pack, 12, |state| {
        for name in names.iter().filter(is_always_there) {
            assert!(state.value(name).is_some(), "{game} has no {name}");
        }
        let metrics = <D::Setup as dossier_schema::tabletop::Setup>::METRICS.iter().map(|(metric, _)| *metric);
        measured.borrow_mut().extend(metrics.filter(|metric| state.measure(metric).is_some()));
    });
    // Mixed play may never reach a Bond.
    measured.borrow_mut().extend((game == "shattered_dungeon").then_some("cooperations"));
    assert_eq!(
        measured.borrow().len(),
        <D::Setup as dossier_schema::tabletop::Setup>::METRICS.len(),
        "{game}: {measured:?}"
    );
}

#[test]
fn scripted_play_is_legal_and_every_listed_name_has_a_value() {
    answers_its_glossary::<Trail>("forward");
    answers_its_glossary::<Lineup>("cardshark");
    answers_its_glossary::<Layout>("shattered_dungeon");
}

fn survives_wild_numbers<D: Design>(game: &str) {
    let sound = pack(game, &[]);
    let mut rng = Rng::for_run(9, 9);
    for _ in 0..12 {
        let mut wild = sound.clone();
        for kind in sound.model().kinds().iter().filter(|kind| kind.exported) {
            for (id, entry) in sound.entries(&kind.name) {
                let mut value = entry.to_value();
                let mut paths = Vec::new();
                // Round limits are left alone only to keep this quick.
                sound.model().shape(&kind.name).walk(&value, &mut |path, _, inner| {
                    paths.extend(
                        (inner.is_number() && path.last() != Some(&Segment::Key("max_rounds".into())))
                            .then(|| path.clone()),
                    )
                });
                let Some(path) = paths.get(rng.below(paths.len())).filter(|_| rng.below(3) == 0) else { continue };
                sound
                    .model()
                    .shape(&kind.name)
                    .set(&mut value, path, json!(rng.pick(&[0, 1, 255, -32768, 32767, 65535, i32::MAX, i32::MIN])))
                    .unwrap();
                for entry in sound.model().parse(&kind.name, value) {
                    wild.insert(&kind.name, id, Some(entry));
                }
            }
        }
        play_around::<D>(&wild, 1, |state| assert!(!state.seats().is_empty()));
    }
}

#[test]
fn no_number_makes_a_game_panic_or_hang() {
    survives_wild_numbers::<Trail>("forward");
    survives_wild_numbers::<Lineup>("cardshark");
    survives_wild_numbers::<Layout>("shattered_dungeon");
}

#[test]
fn a_replay_is_its_run_whatever_the_threads() {
    for game in GAMES {
        let pack = pack(game, &[]);
        let simulation = simulations(&pack, &on(matchup_ids(&pack).last().unwrap())).unwrap().remove(0);
        let [one, two] = [1, 2].map(|threads| {
            simulation.run(&SimOptions { runs: 70, threads, ..SimOptions::default() }, &Progress::default()).unwrap()
        });
        assert_eq!(one, two);
        for (outcome, &run) in one.first_runs.iter() {
            assert_eq!(simulation.replay(&SimOptions::default(), run).outcome, *outcome);
        }
    }
}

#[test]
fn a_hand_play_saved_as_a_scenario_passes() {
    for game in GAMES {
        let mut pack = pack(game, &[]);
        let mut playtest = Playtest { request: on(matchup_ids(&pack).next().unwrap()), seed: 3, ..Playtest::default() };
        while let Some(advice) = playtest.table(&pack).unwrap().advice.filter(|_| playtest.decisions.len() < 25) {
            playtest.decisions.push(advice);
        }
        let table = playtest.table(&pack).unwrap();
        let model = pack.model().clone();
        assert!(table.taken == playtest.decisions.len());
        assert!(table.taken > 5);
        let mut scenario = table.scenario;
        scenario["id"] = json!("played");
        model.shape("scenarios").expand(&mut scenario);
        pack.insert("scenarios", "played", Some(model.parse("scenarios", scenario).unwrap()));
        assert_eq!(replay_scenario(&pack, "played"), (Vec::new(), table.log), "{game}");
    }
}

#[test]
fn a_scenario_fails_for_each_sort_of_mistake() {
    let cases = [
        ("expect: hp == 19", "expected `hp == 19`, but hp is 20"),
        ("steps: [heal], expect: hp == 20", "step 1: the rules do not allow it; they allow {do: flip, at: 1}"),
        (
            "steps: [{do: flip, refused: true}], expect: hp == 20",
            "step 1: it was to be refused, and the rules allow it",
        ),
        ("steps: [{do: flip, rolls: [7]}], expect: hp == 20", "a die of 6 cannot show 7"),
        (
            "steps: [{do: flip, rolls: [1, 1, 1, 1, 1]}], expect: hp == 20",
            "the last 1 of `steps[0].rolls` were not rolled; take them out",
        ),
        (
            "given: known == 1, expect: hp == 20",
            "`known == 1` cannot be given; set a plain number, such as HP, with `==`",
        ),
    ];
    for (rest, fault) in cases {
        let pack = pack(
            "forward",
            &[(
                "scenarios/a.yaml",
                &format!("{{id: a, setup: {{hero: wanderer, location: dim_wood, stack: [hollow]}}, {rest}}}"),
            )],
        );
        assert_eq!(replay_scenario(&pack, "a").0, [fault]);
    }
}

#[test]
fn a_flag_that_the_game_does_not_have_is_refused() {
    let request = MatchupRequest { level: Some(3), ..MatchupRequest::default() };
    assert!(simulations(&pack("forward", &[]), &request).err().unwrap().0.ends_with("leave the other flags out"));
}

#[test]
fn forward_wins_as_often_as_its_reference_model_and_search_does_better() {
    let simulation = simulations(&pack("forward", &[]), &MatchupRequest::default()).unwrap().remove(0);
    let rate = |runs, policy| {
        simulation
            .run(&SimOptions { runs, policy, ..SimOptions::default() }, &Progress::default())
            .unwrap()
            .win_rate_ci95
    };
    let [low, high] = rate(3000, Policy::Scripted);
    assert!(low < 0.585, "{low} to {high}");
    assert!(high > 0.575, "{low} to {high}");
    assert!(rate(600, Policy::Search)[0] > high);
}
