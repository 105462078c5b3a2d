//! What holds for every game with a rulebook. Their rules are tested by their packs' scenarios.

use std::collections::BTreeSet;

use dossier_schema::tabletop::{Matchup, Setup};
use dossier_schema::{Pack, Path, Segment};
use serde_json::{Value, json};

use super::{Finder, Rulebook};
use crate::cardshark::Lineup;
use crate::forward::Trail;
use crate::interface::{Audience, Game, State, Turn};
use crate::rng::Rng;
use crate::shattered_dungeon::Layout;
use crate::test_packs::pack;
use crate::{MatchupRequest, Policy, Progress, SimOptions, replay_scenario, simulations};

/// Mixes scripted and random actions, and hands each run's end to `check`.
fn play_around<R: Rulebook>(pack: &Pack, runs: u64, mut check: impl FnMut(&<R as Rulebook>::State<'_>)) {
    for matchup in pack.all::<Matchup<R::Setup>>() {
        let Ok(rulebook) = R::compile(&mut Finder::new(pack, None), &matchup.setup) else { continue };
        for run in 0..runs {
            let audience = if run == 0 { Audience::Reader } else { Audience::Nobody };
            let mut state = Game::start(&rulebook, Rng::for_run(5, run), audience);
            let mut rng = Rng::for_run(6, run);
            while let Turn::Side(side) = state.turn() {
                let scripted = state.scripted(&mut rng);
                assert!(state.legal_actions().contains(&scripted), "{}: {scripted:?} is not legal", matchup.id);
                assert!(!state.offers().is_empty());
                state.clone().redeal(side, rng.fork());
                assert!(state.standing(side).abs() < 100_000);
                let action = if rng.below(3) == 0 { state.random(&mut rng) } else { scripted };
                state.apply(action);
            }
            check(&state);
        }
    }
}

fn answers_its_glossary<R: Rulebook>(game: &str) {
    let pack = pack(game, &[]);
    let mut names = pack.manifest.ruleset.names_at(&pack, "scenarios", &Value::Null, &Path::default()).all();
    // The scenario runner answers the first two sorts, and a later unit may not be there.
    names.retain(|name| {
        !<R as Rulebook>::OUTCOMES.contains(&name.as_str()) && name != "rounds" && !name.contains(['2', '3', '4', '5'])
    });
    let mut unmeasured: BTreeSet<&str> = R::Setup::METRICS.iter().map(|(metric, _)| *metric).collect();
    // Mixed play may never reach a Bond.
    unmeasured.remove("cooperations");

    play_around::<R>(&pack, 12, |state| {
        for name in &names {
            assert!(R::value(state, name).is_some(), "{game} has no {name}");
        }
        unmeasured.retain(|metric| <R as Rulebook>::measure(state, metric).is_none());
    });
    assert_eq!(unmeasured, BTreeSet::new(), "{game}");
}

#[test]
fn scripted_play_is_legal_and_every_listed_name_has_a_value() {
    answers_its_glossary::<Trail>("forward");
    answers_its_glossary::<Lineup>("cardshark");
    answers_its_glossary::<Layout>("shattered_dungeon");
}

/// The same pack, with one number at an extreme in about a third of its entries.
fn with_wild_numbers(sound: &Pack, rng: &mut Rng) -> Pack {
    const EXTREMES: [i32; 8] = [0, 1, 255, -32768, 32767, 65535, i32::MAX, i32::MIN];
    let mut wild = sound.clone();
    for kind in sound.model().kinds().iter().filter(|kind| kind.exported) {
        let shape = sound.model().shape(&kind.name);
        for (id, entry) in sound.entries(&kind.name) {
            let mut value = entry.to_value();
            let mut paths = Vec::new();
            shape.walk(&value, &mut |path, _, inner| {
                // Round limits are left alone only to keep this quick.
                if inner.is_number() && path.last() != Some(&Segment::Key("max_rounds".into())) {
                    paths.push(path.clone());
                }
            });
            let Some(path) = paths.get(rng.below(paths.len())).filter(|_| rng.below(3) == 0) else { continue };
            shape.set(&mut value, path, json!(rng.pick(&EXTREMES))).unwrap();
            if let Ok(entry) = sound.model().parse(&kind.name, value) {
                wild.insert(&kind.name, id, Some(entry));
            }
        }
    }
    wild
}

fn survives_wild_numbers<R: Rulebook>(game: &str) {
    let sound = pack(game, &[]);
    let mut rng = Rng::for_run(9, 9);
    for _ in 0..12 {
        play_around::<R>(&with_wild_numbers(&sound, &mut rng), 1, |state| assert!(!state.view(0).seats.is_empty()));
    }
}

#[test]
fn no_number_makes_a_game_panic_or_hang() {
    survives_wild_numbers::<Trail>("forward");
    survives_wild_numbers::<Lineup>("cardshark");
    survives_wild_numbers::<Layout>("shattered_dungeon");
}

#[test]
fn a_scenario_fails_for_each_sort_of_mistake() {
    let cases = [
        ("expect: hp == 19", "expected `hp == 19`, but hp is 20"),
        (
            "steps: [heal], expect: hp == 20",
            "step 1: the side to act cannot do `heal`: the rules allow only {do: flip, at: 1}",
        ),
        (
            "steps: [{do: flip, refused: true}], expect: hp == 20",
            "step 1: the side to act can do `flip`, but the step says that it is refused",
        ),
        ("steps: [{do: flip, rolls: [7]}], expect: hp == 20", "step 1: the roll 7 does not fit: this one takes 1 to 6"),
        ("steps: [{do: flip, rolls: [1, 1, 1, 1, 1]}], expect: hp == 20", "step 1: 1 of its `rolls` went unused"),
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
fn a_setting_that_the_game_does_not_have_is_refused() {
    let request = MatchupRequest::default().with("level", "3");
    let error = simulations(&pack("forward", &[]), &request).err().unwrap();
    assert_eq!(error.problem.message, "a matchup of this game has no `level`");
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
