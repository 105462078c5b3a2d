use dossier_content::Origin;
use dossier_engine::{MatchupRequest, Progress, SimOptions, simulations};
use dossier_exchange::{Diff, Version, diff};
use dossier_schema::Bundle;
use dossier_schema::BundleError;
use dossier_schema::expr::{Term, parse};
use dossier_validator::check;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

fn loaded(id: &'static str) -> (Checked, Bundle) {
    let checked = check(&Project::open(Origin::Builtin(id)).unwrap());
    let bytes = json_line(&bundle(&checked, None).unwrap()).unwrap();
    (checked, Bundle::from_json(&bytes).unwrap())
}

#[test]
fn a_bundle_fits_its_schema_and_alone_plays_as_its_pack_does() {
    for id in dossier_content::builtin_ids().into_iter().filter(|id| !["expedition", "expedition_tuned"].contains(id)) {
        let (checked, bundle) = loaded(id);
        let pack = bundle.to_pack().unwrap();
        let validator = jsonschema::validator_for(&bundle_schema(checked.pack.model())).unwrap();
        let mut document = json!(bundle);
        assert_eq!(
            validator.iter_errors(&document).next().map(|error| format!("{}: {error}", error.instance_path())),
            None
        );
        document["content"]["cards"] = json!({ "odd": { "id": 3 } });
        assert!(!validator.is_valid(&document));
        assert_eq!(content_hash(&pack), bundle.hash, "{id}");
        let source = Version::of_project(Project::open(Origin::Builtin(id)).unwrap(), checked.pack.clone());
        assert_eq!(diff(&source, &Version::of_bundle(bundle.clone(), Vec::new()).unwrap()), Diff::default());

        let mut options = SimOptions::default();
        let mut request = MatchupRequest::default();
        options.runs = 3;
        for matchup in
            dossier_engine::matchup_ids(&pack).chain(pack.ids("matchups").filter(|id| *id == "first_mission"))
        {
            request.matchup = Some(matchup.into());
            let report = |pack| simulations(pack, &request).unwrap()[0].run(&options, &Progress::default());
            assert_eq!(report(&pack), report(&checked.pack), "{matchup}");
        }

        let outgoing = super::bundle(&checked, None).unwrap();
        let mut data: Conformance =
            serde_json::from_slice(&json_line(&conformance(&checked.pack, &outgoing)).unwrap()).unwrap();
        assert!(data.fights.len() >= 2);
        assert!(!data.scenarios.is_empty());
        assert_eq!(data.replay(&bundle), [""; 0]);
        data.scenarios.clear();
        for [count, result] in data.fights[0].steps.iter_mut().flat_map(|step| &mut step.draws) {
            *result = (*result + 1) % *count;
        }
        assert_eq!(data.replay(&bundle).len(), 1, "{id}");
    }
}

#[test]
fn the_kits_fights_reach_every_effect_stat_and_event() {
    let kit = conformance::kit_pack().unwrap();
    let fights = conformance(&kit, &content::of_pack(&kit, None)).fights;
    let mut reached = std::collections::BTreeSet::new();
    let mut wanted = std::collections::BTreeSet::new();
    for kind in kit.model().kinds() {
        let shape = kit.model().shape(&kind.name);
        for (id, entry) in kit.entries(&kind.name) {
            let whole = entry.to_value();
            shape.walk(&whole, &mut |path, part, value| {
                let (words, word): (Vec<&str>, _) = match part.name() {
                    Some("Effect") => {
                        let verbs: Vec<&str> = part.variants().iter().map(String::as_str).collect();
                        let verb = verbs.iter().find(|verb| value.get(verb).is_some()).copied();
                        (verbs, verb)
                    }
                    Some(name @ ("Modifier" | "Trigger")) => {
                        let key = if name == "Modifier" { "adjust" } else { "when" };
                        (part.under(key).choices().iter().map(|choice| &*choice.value).collect(), value[key].as_str())
                    }
                    _ => return,
                };
                let named = |word: &str| format!("{} {word}", part.name().unwrap());
                wanted.extend(words.into_iter().map(named));
                // It is reached if some recording no longer holds once it is taken out.
                let word = named(word.unwrap());
                let mut without = whole.clone();
                if reached.contains(&word) || shape.set(&mut without, path, Value::Null).is_err() {
                    return;
                }
                let Ok(mutated) = kit.model().parse(&kind.name, without) else { return };
                let mut mutant = kit.clone();
                mutant.insert(&kind.name, id, Some(mutated));
                if fights.iter().any(|fight| conformance::replay_fight(&mutant, fight).is_err()) {
                    reached.insert(word);
                }
            });
        }
    }
    assert!(wanted.len() > 32 + 34 + 28, "{wanted:?}");
    assert_eq!(wanted.difference(&reached).collect::<Vec<_>>(), [""; 0]);
}

fn small() -> Value {
    let card = "{id: jab, name: Jab, faction: neutral, type: attack, rarity: starter, cost: 1, effects: [{damage: self.hp / 2}], upgrades: [{cost: 0}]}";
    let project = Project::open(Origin::memory([
        ("pack.yaml", "{format: 1, id: a, name: A, version: '1', ruleset: expedition}"),
        ("cards/a.yaml", card),
    ]))
    .unwrap();
    json!(bundle(&check(&project), None).unwrap())
}

#[test]
fn a_newer_or_an_altered_bundle_is_refused() {
    let refusal = |bundle: Value| Bundle::from_json(bundle.to_string().as_bytes()).unwrap_err();
    let mut newer = small();
    newer["format"] = json!(2);
    assert_eq!(refusal(newer), BundleError::Format(2));
    let mut altered = small();
    altered["content"]["cards"]["jab"]["cost"] = json!(0);
    assert_eq!(refusal(altered), BundleError::Hash);
}

fn trees() -> impl Strategy<Value = Value> {
    let leaves =
        prop_oneof![(-99..99).prop_map(|number| json!(number)), "[a-c]\\.hp".prop_map(|name| json!({ "name": name }))];
    leaves.prop_recursive(5, 24, 2, |inner| {
        let operation = (proptest::sample::select(dossier_schema::expr::Op::ALL), inner.clone(), inner.clone())
            .prop_map(|(op, left, right)| json!({ "op": op.symbol(), "args": [left, right] }));
        prop_oneof![4 => operation, 1 => inner.prop_map(|only| json!({ "op": "not", "args": [only] }))]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_tree_is_the_same_after_it_has_been_text(tree in trees()) {
        prop_assert_eq!(parse(&Term::from_json(&tree).unwrap().to_string()).unwrap().to_json(), tree);
    }

    #[test]
    fn no_value_in_a_bundle_panics_the_loader(at: prop::sample::Index, junk in proptest::sample::select(vec![json!(null), json!(-1), json!("x"), json!([]), json!([[3]]), json!({}), json!({ "op": "+" })])) {
        static SMALL: std::sync::LazyLock<Value> = std::sync::LazyLock::new(small);
        let mut bundle = SMALL.clone();
        let mut paths = Vec::new();
        let card = &mut bundle["content"]["cards"]["jab"];
        dossier_schema::Ruleset::Custom.model().shape("").walk(card, &mut |path, _, _| paths.push(path.clone()));
        *at.get(&paths).find_mut(card).unwrap() = junk;
        let loaded = serde_json::from_value::<Bundle>(bundle).unwrap().to_pack();
        prop_assert!(loaded.map_or_else(|error| error.to_string().contains("cards.jab"), |pack| pack.entry("cards", "jab").is_some()));
    }
}
