//! The statistics, on cases whose answers are known.

use crate::balance::{balance, goals};
use crate::compare::compare;
use crate::impact::impact;
use crate::matrix::matrix;
use crate::measure::Measure;
use crate::stats::Moments;
use crate::sweep::sweep;
use crate::tune::{TuneLimits, tune};
use crate::*;
use dossier_engine::Claim;
use dossier_engine::Unit;

use dossier_engine::Rng;

/// Both of Expedition's built-in packs, with these files layered on top.
fn pack(files: &[(&str, &str)]) -> Pack {
    let manifest =
        "{format: 1, id: test, name: Test, version: '1', ruleset: expedition, extends: [expedition_veterans]}";
    let origin = dossier_content::Origin::memory([("pack.yaml", manifest)].into_iter().chain(files.iter().copied()));
    dossier_validator::check(&dossier_content::Project::open(origin).unwrap()).pack
}

/// The share of 400 experiments in which `is_right` says so.
fn share_right(is_right: impl Fn(&mut Rng) -> bool) -> f64 {
    (0..400).filter(|&experiment| is_right(&mut Rng::for_run(5, experiment))).count() as f64 / 400.0
}

fn covers(estimate: Option<Estimate>, truth: f64) -> bool {
    estimate.is_none_or(|estimate| (estimate.interval[0]..=estimate.interval[1]).contains(&truth))
}

type Draw = fn(&mut Rng) -> (u32, u32);

/// A fair rate, a rare one, a die, a rare count, and a ratio of totals.
const SOURCES: [(Draw, Unit, f64); 5] = [
    (|rng| ((rng.below(10) < 3).into(), 1), Unit::Share, 0.3),
    (|rng| ((rng.below(200) == 0).into(), 1), Unit::Share, 0.005),
    (|rng| (rng.below(6) as u32 + 1, 1), Unit::Count, 3.5),
    (|rng| ((rng.below(100) == 0).into(), 1), Unit::Count, 0.01),
    (
        |rng| (0..=rng.below(4)).fold((0, 0), |(won, played), _| (won + u32::from(rng.below(4) > 0), played + 1)),
        Unit::Share,
        0.75,
    ),
];

#[test]
fn a_running_interval_holds_at_every_look_where_a_fixed_one_does_not() {
    for (draw, unit, truth) in SOURCES {
        let always = |estimate: &dyn Fn(&Moments<2>) -> Option<Estimate>| {
            share_right(|rng| {
                let mut sum = Moments::default();
                (0..20).all(|_| {
                    for _ in 0..25 {
                        sum.take(draw(rng));
                    }
                    covers(estimate(&sum), truth)
                })
            })
        };
        assert!(always(&|sum| sum.running_estimate(unit, 0.05)) >= 0.95, "{truth}");
        assert!(truth < 0.1 || always(&|sum| sum.estimate(unit)) < 0.9, "{truth}");
    }
}

#[test]
fn fixed_and_paired_intervals_cover_95_in_100() {
    // Three standard errors of 400 experiments are 0.033.
    for (draw, unit, truth) in SOURCES {
        let covered = share_right(|rng| {
            let mut sum = Moments::default();
            for _ in 0..400 {
                sum.take(draw(rng));
            }
            covers(sum.estimate(unit), truth)
        });
        assert!(covered > 0.917, "{truth}: {covered}");
        assert!(covered < 0.983 || truth < 0.1, "{truth}: {covered}");
    }
    // On the same roll, one side wins 4 in 10, and the other 5 in 10.
    let paired = |rng: &mut Rng| {
        let mut sum = Moments::default();
        for roll in (0..400).map(|_| rng.below(10)) {
            sum.add([(roll < 4).into(), 1, (roll < 5).into(), 1]);
        }
        sum.difference()
    };
    assert!((0.917..0.983).contains(&share_right(|rng| covers(paired(rng), 0.1))));
    // 1.96 * sqrt(0.1 * 0.9 / 400) = 0.029, where two separate samples would give 0.069.
    let [low, high] = paired(&mut Rng::for_run(1, 1)).unwrap().interval;
    assert!((0.024..0.035).contains(&((high - low) / 2.0)));
}

#[test]
fn rare_events_are_covered_at_every_rate() {
    const RUNS: u32 = 200;
    // How a number of events, of some size, is estimated: as a rate, as a mean, and as a difference.
    let estimates = |events: u32, size: u32| {
        let mut rate = Moments::<2>::default();
        let mut mean = Moments::<2>::default();
        let mut paired = Moments::<4>::default();
        for run in 0..RUNS {
            let happens = u32::from(run < events);
            rate.take((happens, 1));
            mean.take((happens * size, 1));
            paired.add([9, 1, 9 + happens * size, 1]);
        }
        [(rate.estimate(Unit::Share), 1), (mean.estimate(Unit::Count), size), (paired.difference(), size)]
    };
    // A large event has to have been seen, which is likely from 4 in 200 on.
    for (size, least_expected) in [(1, 0.02), (30, 4.0)] {
        let by_events: Vec<_> = (0..=60).map(|events| estimates(events, size)).collect();
        for expected in (0..1000).map(|step| least_expected + f64::from(step) * 0.02) {
            let chance = expected / f64::from(RUNS);
            let mut likelihood = (1.0 - chance).powi(RUNS as i32);
            let mut covered = [0.0; 3];
            for (events, estimates) in (0..).zip(&by_events) {
                for (sum, (estimate, size)) in covered.iter_mut().zip(estimates) {
                    *sum += if covers(*estimate, chance * f64::from(*size)) { likelihood } else { 0.0 };
                }
                likelihood *= f64::from(RUNS - events) / f64::from(events + 1) * chance / (1.0 - chance);
            }
            assert!(covered.iter().all(|&share| share >= 0.95), "{expected} events of {size}: {covered:?}");
        }
    }
}

#[test]
fn robbinss_interval_matches_a_hand_calculation() {
    // With no success in 99, the upper end solves 100 * (1 - p)^99 = 0.05.
    let mut sum = Moments::default();
    for _ in 0..99 {
        sum.take((0, 1));
    }
    let [low, high] = sum.running_estimate(Unit::Share, 0.05).unwrap().interval;
    assert_eq!(low, 0.0, "{high}");
    assert!((high - 0.073_903).abs() < 1e-5, "{high}");
}

#[test]
fn a_claim_is_decided_only_when_the_whole_interval_agrees() {
    let pack = pack(&[]);
    let holds = |text, spans: &[[f64; 2]]| Claim::new(&pack, text).unwrap().holds(spans);
    let band = "win_rate >= 0.6 and win_rate <= .7";
    assert_eq!(
        [[0.61, 0.69], [0.55, 0.65], [0.71, 0.9]].map(|span| holds(band, &[span])),
        [Some(true), None, Some(false)]
    );
    assert_eq!(holds("not (hp_left / rounds > 2.5)", &[[4.0, 5.0], [2.0, 3.0]]), Some(true));
    assert_eq!(holds("hp_left / rounds > 2.5", &[[4.0, 5.0], [0.0, 3.0]]), None);
    assert!(Claim::new(&pack, "win_rate > 60%").unwrap_err().to_string().contains("write `0.85` for 85%"));
}

/// The player has one turn, and the Stamina for one Coin, which wins 30 times in 100.
const COIN: [(&str, &str); 5] = [
    (
        "cards/a.yaml",
        "- {id: coin, name: Coin, faction: neutral, type: skill, rarity: common, cost: 3, effects: [{chance: {percent: 30, effects: [{damage: 50}]}}]}",
    ),
    ("decks/a.yaml", "{id: coins, name: Coins, faction: aegis, cards: {coin: 10}}"),
    (
        "enemies/a.yaml",
        "{id: doom, name: Doom, hp: 50, speed: 1, moves: [{id: end, name: End, weight: 100, effects: [{damage: 99}]}]}",
    ),
    ("matchups/a.yaml", "{id: flip, players: [{deck: coins}], enemies: [doom]}"),
    ("targets/a.yaml", TARGETS),
];
const TARGETS: &str = "
- {id: near, matchup: flip, expect: win_rate > 0.25 and win_rate < 0.35 and rounds < 1.5}
- {id: far, matchup: flip, expect: win_rate >= 0.67 and win_rate <= 0.73}
- {id: known, matchup: flip, expect: win_rate < 0.1, known_miss: Not yet.}
- {id: edge, matchup: flip, expect: win_rate >= 0.3}";
const PERCENT: &str = "cards.coin.effects[0].chance.percent";

/// Runs an experiment on one thread and on three, which must agree to the byte.
fn on_any_threads<T: serde::Serialize>(
    pack: &Pack,
    request: &MatchupRequest,
    runs: Option<u64>,
    run: impl Fn(&Lab<'_>) -> Cancellable<T>,
) -> T {
    let [one, three] = [1, 3].map(|threads| {
        let options = LabOptions { threads, runs, ..LabOptions::default() };
        run(&Lab { pack, request, options: &options, progress: &Progress::default() }).unwrap().unwrap()
    });
    assert_eq!(serde_json::to_string(&one).unwrap(), serde_json::to_string(&three).unwrap());
    one
}

fn casual_impact(lab: &Lab<'_>, only: &[String]) -> Cancellable<ImpactReport> {
    let options = LabOptions { policy: Some(Policy::Scripted), ..*lab.options };
    impact(&Lab { options: &options, ..*lab }, only, &|_| {})
}

#[test]
fn the_searches_give_the_same_on_any_threads() {
    let pack = pack(&COIN);
    let request = flip().with("level", "1");
    let kinds = [dossier_schema::ComboKind::Kill, dossier_schema::ComboKind::Synergy];
    let found = on_any_threads(&pack, &request, Some(20), |lab| crate::combos::combos(lab, &kinds, &["coin".into()]));
    assert_eq!(found.combos[0].cards, ["coin"]);
}

fn flip() -> MatchupRequest {
    MatchupRequest::default().on("flip")
}

#[test]
fn balance_stops_when_it_can_and_says_when_it_cannot() {
    let report = on_any_threads(&pack(&COIN), &flip(), Some(8000), |lab| {
        balance(lab.pack, &goals(lab, &[], None)?, lab.progress)
    });
    let verdicts: Vec<_> = report.targets.iter().map(|target| target.verdict).collect();
    assert_eq!(verdicts, [Verdict::Met, Verdict::Missed, Verdict::Missed, Verdict::Undecided]);
    assert_eq!((report.new_misses, report.targets[1].runs, report.targets[3].runs), (1, 500, 8000));
}

#[test]
fn compare_finds_a_planted_change_and_none_in_a_pack_against_itself() {
    let before = pack(&COIN);
    let same = on_any_threads(&before, &MatchupRequest::default(), Some(20), |lab| compare(&before, lab));
    assert!(same.matchups.len() > 10);
    assert!(
        same.matchups
            .iter()
            .flat_map(|matchup| matchup.metrics.values())
            .all(|metric| metric.is_same && metric.change.value == 0.0)
    );
    let after =
        knob::turned(&before, &[Knob::parse(&before, &format!("{PERCENT}=0..100"), 9).unwrap()], &[35]).unwrap();
    let changed = on_any_threads(&after, &flip(), None, |lab| compare(&before, lab));
    let metrics = &changed.matchups[0].metrics;
    assert!(covers(Some(metrics["win_rate"].change), 0.05));
    assert!(metrics["win_rate"].moved);
    assert!(!metrics["rounds"].moved);
}

#[test]
fn a_sweep_follows_the_known_curve_in_the_fight_that_it_picks() {
    let pack = pack(&COIN);
    let knobs = [
        Knob::parse(&pack, &format!("{PERCENT}=0..100"), 5).unwrap(),
        Knob::parse(&pack, "enemies.doom.hp=50..51", 5).unwrap(),
    ];
    let swept = on_any_threads(&pack, &MatchupRequest::default(), Some(400), |lab| sweep(lab, &knobs, "win_rate"));
    assert_eq!((&swept.matchups[0].id[..], &knobs[0].values), ("flip", &vec![0, 25, 50, 75, 100]));
    for point in &swept.matchups[0].points {
        let truth = if point.values[1] == 50 { point.values[0] as f64 / 100.0 } else { 0.0 };
        assert!((point.estimate.unwrap().value - truth).abs() < 0.075, "{point:?}");
    }
    let refusal = |text| Knob::parse(&pack, text, 5).unwrap_err().to_string();
    assert!(refusal("cards.coin.cots=1..2").ends_with("did you mean `cost`?"));
    assert!(refusal("enemies.doom.hp=0..2").contains("below 1"));
}

#[test]
fn tune_recovers_a_planted_number_moves_no_other_and_says_how_near_it_came() {
    let pack = pack(&COIN);
    let tuned = |ranges: &[&str], tries| {
        let knobs: Vec<Knob> = ranges.iter().map(|range| Knob::parse(&pack, range, 200).unwrap()).collect();
        on_any_threads(&pack, &flip(), None, |lab| {
            tune(
                lab,
                &knobs,
                &goals(lab, &["far".into()], None)?,
                &TuneLimits { are_goals_named: true, most_tries: tries, allows: &|_| true },
            )
        })
    };
    // The first is searched whole, and the second by descent.
    for tuning in [
        tuned(&[&format!("{PERCENT}=0..100:10")], 50),
        tuned(&[&format!("{PERCENT}=0..100:5"), "enemies.doom.hp=30..60", "factions.aegis.hp=20..40"], 150),
    ] {
        assert_eq!((tuning.met, tuning.changes.len(), tuning.changes[0].new), (true, 1, 70));
        assert_ne!(tuning.confirmation_seed, tuning.seed);
    }
    let short = tuned(&[&format!("{PERCENT}=0..50:10")], 50);
    assert_eq!((short.met, short.changes[0].new, short.after[0].verdict), (false, 50, Verdict::Missed));
}

#[test]
fn impact_finds_a_planted_card_and_one_that_is_never_played() {
    let card = |id: &str, more: &str| {
        format!("- {{id: {id}, name: A, faction: neutral, type: attack, rarity: common, cost: 1, {more}}}\n")
    };
    let cards =
        card("planted", "effects: [{damage: 500}]") + &card("stuck", "requires: round > 500, effects: [{damage: 6}]");
    let pack = pack(&[("cards/a.yaml", &cards)]);
    let peers = pack
        .all::<dossier_schema::expedition::Card>()
        .filter(|card| card.plain_cost() == 1 && card.rarity.rank(pack.model()) <= 1)
        .map(|card| format!("cards.{}", card.id));
    let only = peers.collect::<Vec<_>>();
    let duel = MatchupRequest::default().with("player", "aegis").with("enemy", "the_reaper");
    let report = on_any_threads(&pack, &duel, Some(40), |lab| casual_impact(lab, &only));
    let strong: Vec<&str> = report
        .entries
        .iter()
        .filter(|entry| entry.outlier == Some(Outlier::Strong))
        .map(|entry| entry.id.as_str())
        .collect();
    assert_eq!((strong, report.entries[0].id.as_str()), (vec!["planted"], "planted"));
    assert_eq!(
        report.entries.iter().filter(|entry| entry.never_played).map(|entry| &entry.id[..]).collect::<Vec<_>>(),
        ["stuck"]
    );
    assert!(report.unmeasured.contains(&"cards.slash".to_owned()));
}

#[test]
fn a_cards_effect_is_that_of_one_copy_in_place_of_another() {
    // A sure thing wins whenever it is in the first hand, where a Coin would win 3 times in 10.
    let sure =
        "\n- {id: sure, name: Sure, faction: neutral, type: attack, rarity: common, cost: 3, effects: [{damage: 50}]}";
    let cards = format!("{}{sure}", COIN[0].1);
    let pack = pack(&[&[("cards/a.yaml", cards.as_str())], &COIN[1..]].concat());
    let settings = pack.get::<dossier_schema::expedition::Settings>("combat").unwrap();
    let seen = f64::from(settings.opening_hand + settings.draw_per_turn) / 10.0;
    let sure = &on_any_threads(&pack, &flip(), Some(3000), |lab| casual_impact(lab, &["sure".into()])).entries[0];
    assert!(covers(Some(sure.effect), seen * 0.7), "{sure:?}");
    assert!((sure.drawn_rate.unwrap() - seen).abs() < 0.03, "{sure:?}");
    assert_eq!(sure.win_rate_when_drawn, Some(1.0));
}

#[test]
fn the_matrix_names_a_run_that_times_out_and_its_film_is_its_replay() {
    let pack = pack(&[]);
    let request = MatchupRequest::default().with("player", "aegis").with("enemy", "aegis").with("enemy", "scout");
    let matrix = on_any_threads(&pack, &request, Some(3), |lab| matrix(lab, "enemies", &|_| {}));
    assert_eq!((matrix.cells[0].outcomes["timeout"], matrix.cells[1].win_rate), (3, Some(1.0)));
    let cell = &matrix.cells[0];
    let run = matrix.cells[0].first_runs["timeout"];
    let simulation = simulations(&pack, &cell.request).unwrap().remove(0);
    let playback = simulation.playback(&cell.options, run);
    assert_eq!((playback.outcome, &playback.log), ("timeout", &simulation.replay(&cell.options, run).log));
    assert_eq!((playback.steps[0].seats[0].hp, playback.steps.last().unwrap().lines), (30, playback.log.len()));
}

#[test]
fn seven_mana_arrives_on_the_turn_that_the_rules_give() {
    // Each turn gives 1 Mana, and its three Defends 3 more: 4, and then 8.
    let pack = pack(&[
        ("decks/a.yaml", "{id: wall, name: Wall, faction: specter, cards: {defend: 10}}"),
        ("enemies/a.yaml", "{id: post, name: Post, hp: 9, speed: 1}"),
    ]);
    let request = MatchupRequest::default().with("player", "wall").with("enemy", "post");
    let options = SimOptions { policy: Policy::Random, ..SimOptions::default() };
    let metrics = ["mana_turn.4", "mana_turn.5", "mana_turn.7", "mana_turn.13"].map(str::to_owned);
    let sums =
        simulations(&pack, &request).unwrap()[0].measure(&options, 1..3, &metrics, &Progress::default()).unwrap();
    assert_eq!(sums.iter().map(|sum| sum.ratio(0)).collect::<Vec<_>>(), [Some(1.0), Some(2.0), Some(2.0), None]);
}

#[test]
fn search_beats_the_script_where_there_is_room() {
    let pack = pack(&[]);
    let request = MatchupRequest::default().on("aegis_vs_eclipse");
    let win_rate = |policy| {
        simulations(&pack, &request).unwrap()[0]
            .run(&SimOptions { runs: 60, policy, ..SimOptions::default() }, &Progress::default())
            .unwrap()
            .win_rate
    };
    assert!(win_rate(Policy::Search) >= win_rate(Policy::Scripted) + 0.1);
}
