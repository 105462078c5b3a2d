//! What must hold for every game, checked by playing each at random.

use std::collections::BTreeSet;

use dossier_schema::Pack;
use dossier_schema::expedition::campaign::Meter;
use serde_json::{Value, json};

use crate::events::Log;
use crate::interface::{Audience, Game, State, Turn, Whereabouts};
use crate::policy::Players;
use crate::rng::Rng;
use crate::test_packs::pack;
use crate::{
    MatchupRequest, PlayError, PlayOptions, Playtest, Policy, Progress, Save, Session, SimOptions, matchup_ids,
    replay_scenario, simulations,
};

const PACKS: [&str; 5] = ["expedition_veterans", "deckbuilder", "forward", "cardshark", "shattered_dungeon"];

/// A campaign has thousands of decisions, and its first few hundred have every sort.
const MOST_DECISIONS: usize = 300;

const MADE_UP_FIGHTS: u64 = 60;

/// What a run came across, to show that the checks had something to check.
#[derive(Default)]
pub(crate) struct Seen {
    phases: BTreeSet<&'static str>,
    /// How often dealing again changed what the other side holds.
    secrets: usize,
}

/// Every saved matchup of every game, a whole campaign, and fights with cards that are made up at random.
fn everything() -> Vec<(Pack, Vec<MatchupRequest>)> {
    let with_requests = |id: &str| {
        let pack = pack(id, &[]);
        let mut requests: Vec<_> = matchup_ids(&pack).map(MatchupRequest::of_matchup).collect();
        requests.retain(|request| simulations(&pack, request).unwrap()[0].is_single);
        if id == PACKS[0] {
            requests.push(MatchupRequest::default().with("campaign", "true").with("style", "careful"));
        }
        (pack, requests)
    };
    let mut everything: Vec<_> = PACKS.map(with_requests).into();
    let made_up = crate::expedition::random_cards::pack(1..=MADE_UP_FIGHTS);
    let requests =
        matchup_ids(&made_up).filter(|id| id.starts_with("made_up")).map(MatchupRequest::of_matchup).collect();
    everything.push((made_up, requests));
    everything
}

/// All that anyone can see of a state, with what has happened since it was last looked at.
fn observed<S: State>(state: &mut S) -> Value {
    json!([state.view(0), state.view(1), state.snapshot(), state.events().take()])
}

fn check_listed_actions<S: State>(state: &S) {
    let legal = state.legal_actions();
    assert!(!legal.is_empty(), "a side has to decide, and has no action");
    let ids: BTreeSet<String> = legal.iter().map(|&action| state.describe(action).id).collect();
    assert_eq!(ids.len(), legal.len(), "two of {legal:?} share an id: {ids:?}");
    for action in legal {
        assert!(!state.describe(action).label.to_string().is_empty());
        state.clone().apply(action);
    }
}

/// Whatever a side cannot see may be dealt again, and nothing that it is shown, or that a policy does, may change.
fn check_secrets<S: State>(state: &S, side: usize, rng: &mut Rng, seen: &mut Seen) {
    let mut other_world = state.clone();
    other_world.redeal(side, rng.fork());
    assert_eq!(json!(other_world.view(side)), json!(state.view(side)));
    assert_eq!(other_world.legal_actions(), state.legal_actions());
    assert_eq!(other_world.scripted(&mut rng.clone()), state.scripted(&mut rng.clone()));
    seen.secrets += usize::from(other_world.view(1 - side) != state.view(1 - side));
}

pub(crate) fn check_states<G: Game>(game: &G, seed: u64) -> Seen {
    let mut seen = Seen::default();
    let mut state = game.start(Rng::for_run(seed, 1), Audience::Player);
    let mut rng = Rng::for_run(seed, 2);
    for _ in 0..MOST_DECISIONS {
        let Turn::Side(side) = state.turn() else { break };
        seen.phases.insert(state.view(side).phase);
        check_listed_actions(&state);
        check_secrets(&state, side, &mut rng, &mut seen);

        let legal = state.legal_actions();
        let policy = [Policy::Random, Policy::Scripted, Policy::Scripted][rng.below(3)];
        let picked = Players::for_run([policy; 2], rng.below(1 << 30) as u64, 1).decide(&state, side);
        assert!(legal.contains(&picked), "{policy:?} picks {picked:?}, which is not among {legal:?}");

        let action = if rng.below(4) == 0 { legal[rng.below(legal.len())] } else { picked };
        let mut twin = state.clone();
        state.apply(action);
        twin.apply(action);
        assert_eq!(observed(&mut twin), observed(&mut state), "a clone went its own way after {action:?}");
    }
    seen
}

#[test]
fn every_state_lists_its_actions_hides_its_secrets_and_can_be_cloned() {
    let mut phases = BTreeSet::new();
    let mut secrets = 0;
    for (pack, requests) in everything() {
        for (seed, request) in (1..).zip(&requests) {
            let simulation = simulations(&pack, request).unwrap().remove(0);
            for extra in 0..if simulation.is_single { 1 } else { 4 } {
                let seen = simulation.game.check_random_play(seed + 100 * extra);
                phases.extend(seen.phases);
                secrets += seen.secrets;
            }
        }
    }
    for phase in ["champion", "fight", "hub", "outfit", "debrief", "deploy", "lane", "trail", "event"] {
        assert!(phases.contains(phase), "no run came to `{phase}`, only to {phases:?}");
    }
    assert!(secrets > 0);
}

/// Between fights it takes any action at all. In them it mostly plays well, so that it does get on.
#[test]
fn a_campaign_played_at_random_always_has_a_way_on_and_comes_to_an_end() {
    let mut outcomes = BTreeSet::new();
    for (seed, id) in (1..).zip(["expedition", "expedition_tuned", "expedition_extras", "expedition_veterans"]) {
        let pack = pack(id, &[]);
        let request = MatchupRequest::default().with("campaign", "true").with("style", "random");
        let mut session = Session::start(&pack, &request, PlayOptions { seed, ..PlayOptions::default() }).unwrap();
        let mut rng = Rng::for_run(seed, 5);
        while session.outcome().is_none() {
            let odds = if session.whereabouts() == Whereabouts::Fight { 50 } else { 4 };
            if rng.below(odds) == 0 {
                let mut actions = session.frame().actions;
                assert!(!actions.is_empty(), "{id} came to a dead end");
                // A player who turned back as often as not would never finish.
                let keeps_going = rng.below(10) > 0 && actions.len() > 1;
                actions.retain(|action| !(keeps_going && action.id == "retreat"));
                session.act(&actions[rng.below(actions.len())].id).unwrap();
            } else {
                session.auto(Policy::Scripted).unwrap();
            }
        }
        outcomes.extend(session.outcome());
    }
    assert!(outcomes.contains("win") && !outcomes.contains("fault"), "{outcomes:?}");
}

fn reloaded(pack: &Pack, session: &mut Session) -> Session {
    let text = serde_json::to_string(&session.save()).unwrap();
    Session::resume(pack, &serde_json::from_str::<Save>(&text).unwrap()).unwrap()
}

/// Takes the scripted action, or sometimes any that is listed.
fn take_some_action(session: &mut Session, rng: &mut Rng) {
    let actions = session.frame().actions;
    match rng.below(4) {
        0 => session.act(&actions[rng.below(actions.len())].id).unwrap(),
        1 => session.auto(Policy::Random).unwrap(),
        _ => session.auto(Policy::Scripted).unwrap(),
    }
}

#[test]
fn a_save_goes_on_as_its_game_does() {
    for (pack, requests) in everything() {
        for (seed, request) in (1..).zip(&requests) {
            let options = PlayOptions { seed, enemy_policy: Policy::Random, ..PlayOptions::default() };
            let mut session = Session::start(&pack, request, options).unwrap();
            let mut resumed = reloaded(&pack, &mut session);
            let mut rng = Rng::for_run(seed, 3);
            for decision in 0..MOST_DECISIONS {
                assert_eq!(json!(resumed.frame()), json!(session.frame()), "{request:?}");
                if session.outcome().is_some() {
                    break;
                }
                take_some_action(&mut resumed, &mut rng.clone());
                take_some_action(&mut session, &mut rng);
                if decision % 37 == 2 {
                    resumed = reloaded(&pack, &mut session);
                }
            }
        }
    }
}

#[test]
fn an_action_that_is_not_listed_is_refused_and_changes_nothing() {
    for (pack, requests) in everything() {
        let mut known = BTreeSet::from(["no_such_action".to_owned()]);
        for request in [&requests[0], &requests[requests.len() - 1]] {
            let mut session = Session::start(&pack, request, PlayOptions::default()).unwrap();
            let mut rng = Rng::for_run(4, 4);
            for _ in 0..60 {
                let frame = session.frame();
                if frame.outcome.is_some() {
                    assert_eq!(session.act("no_such_action"), Err(PlayError::Over));
                    break;
                }
                let listed: BTreeSet<String> = frame.actions.iter().map(|action| action.id.clone()).collect();
                // These were all legal at some other time.
                for id in known.difference(&listed) {
                    assert!(matches!(session.act(id), Err(PlayError::Illegal { .. })), "`{id}` was taken");
                }
                assert_eq!(session.frame(), frame);
                known.extend(listed);
                take_some_action(&mut session, &mut rng);
            }
        }
    }
}

#[test]
fn no_frame_of_a_campaign_names_a_hidden_meter() {
    let pack = pack(PACKS[0], &[]);
    let hidden: Vec<&Meter> = pack.all::<Meter>().filter(|meter| meter.hidden).collect();
    let request = MatchupRequest::default().with("campaign", "true").with("style", "careful");
    let mut session = Session::start(&pack, &request, PlayOptions::default()).unwrap();
    let mut secret_events = 0;
    for _ in 0..1500 {
        let frame = json!(session.frame()).to_string();
        for meter in &hidden {
            assert!(!frame.contains(&format!("\"{}\"", meter.id)), "{frame}");
        }
        secret_events += session.events().iter().filter(|event| event.is_secret()).count();
        if session.auto(Policy::Scripted).is_err() {
            break;
        }
    }
    assert!(secret_events > 0, "no hidden meter moved, so nothing was shown to be hidden");
}

#[test]
fn play_by_hand_that_follows_a_policy_is_that_policys_first_run() {
    for (pack, requests) in everything() {
        for request in &requests {
            let mut session = Session::start(&pack, request, PlayOptions::default()).unwrap();
            let mut log = Log::default();
            log.add(&session.events());
            while session.auto(Policy::Scripted).is_ok() {
                log.add(&session.events());
            }

            let replay = session.simulation().replay(&SimOptions::default(), 1);
            // A campaign's replay sums each fight up in a line, where a player sees all of it.
            let mut by_hand = log.0.iter();
            for line in &replay.log {
                assert!(by_hand.any(|shown| shown == line), "{request:?} never came to `{line}`");
            }
            assert_eq!(session.outcome(), Some(replay.outcome));
        }
    }
}

#[test]
fn a_replay_is_its_run_whatever_the_threads() {
    for (pack, requests) in everything() {
        let simulation = simulations(&pack, &requests[0]).unwrap().remove(0);
        let on_threads = |threads| {
            let options = SimOptions { runs: 200, threads, ..SimOptions::default() };
            simulation.run(&options, &Progress::default()).unwrap()
        };
        let report = on_threads(1);
        assert_eq!(report, on_threads(2));
        for (outcome, &run) in &report.first_runs {
            assert_eq!(simulation.replay(&SimOptions::default(), run).outcome, *outcome);
        }
    }
}

#[test]
fn play_by_hand_passes_when_it_is_saved_as_a_scenario() {
    for (mut pack, requests) in everything() {
        let saved = requests.into_iter().filter(|request| request.matchup.is_some());
        for (seed, request) in (0..).zip(saved) {
            let options = PlayOptions { seed, plays_enemy: seed % 3 == 2, ..PlayOptions::default() };
            let mut session = Session::start(&pack, &request, options).unwrap();
            let mut decisions = Vec::new();
            while let Some(advice) = session.advice(Policy::Scripted)
                && (decisions.len() < 25 || session.frame().view.question.is_some())
            {
                session.act(&advice).unwrap();
                decisions.push(advice);
            }

            let playtest = Playtest { request, options, decisions, handover: None };
            let table = playtest.table(&pack).unwrap();
            assert_eq!(table.taken, playtest.decisions.len());
            let mut scenario = table.scenario.unwrap();
            scenario["id"] = json!("played");
            let model = pack.model().clone();
            model.shape("scenarios").expand(&mut scenario);
            pack.insert("scenarios", "played", Some(model.parse("scenarios", scenario).unwrap()));
            assert_eq!(replay_scenario(&pack, "played").0, [""; 0], "{:?}", playtest.request);
        }
    }
}
