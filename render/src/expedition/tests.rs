use dossier_content::{Origin, Project};
use dossier_schema::{Address, Pack};

use crate::{face, rules_text};

fn pack(cards: &str) -> Pack {
    let manifest =
        "{format: 1, id: test, name: Test, version: '1', ruleset: expedition, extends: [expedition_veterans]}";
    let project = Project::open(Origin::memory([("pack.yaml", manifest), ("cards/a.yaml", cards)])).unwrap();
    let mut pack = Pack::new(project.manifest().clone(), project.model().clone());
    for entry in project.entries().filter(|entry| entry.address.kind != "scenarios") {
        let Address { kind, id } = &entry.address;
        pack.insert(kind, id, project.model().parse(kind, entry.value(project.model())).ok());
    }
    pack
}

fn text(pack: &Pack, address: &str) -> String {
    let (kind, id) = address.split_once('.').unwrap();
    rules_text(pack, kind, pack.entry(kind, id).unwrap()).unwrap()
}

#[test]
fn rules_read_as_a_person_would_write_them() {
    let pack = pack("");
    let expected = [
        ("cards.slash", "Deal 6 damage. Apply Bleeding 1."),
        ("cards.counter_strike", "Deal damage equal to your Armor (max 12)."),
        ("cards.retaliate", "Deal 6 damage. If you have 5 or more Armor, deal 10 damage instead."),
        ("cards.crushing_blow", "Deal 15 damage. Lose all Armor."),
        ("cards.prepare", "Next turn, you gain 2 more Stamina. Exhaust."),
        ("cards.protect_ally", "An ally gains 6 Armor. Take the next attack aimed at that ally."),
        ("passives.bloodlust", "You deal 2 more damage to enemies with Bleeding or Poison."),
        ("gear.stamina_band", "On your first turn, you gain 1 more Stamina."),
        ("injuries.mangled_hand", "Your cards that cost 4 or more cannot be played."),
    ];
    for (address, words) in expected {
        assert_eq!(text(&pack, address), words);
    }
}

#[test]
fn rules_say_who_how_long_and_whether_in_addition() {
    let pack = pack("");
    let expected = [
        ("cards.resilient_miasma", "If any enemy has Poison, gain 5 Armor as well."),
        ("cards.sepsis", "For the rest of the fight, at the start of your turn,"),
        ("passives.specter_fumigant", "When it enters phase 3, it applies Poison 1 to each of your units."),
        ("passives.aegis_airdrop", "When it enters phase 2, each of your units gains 8 Armor."),
        ("passives.discord", "In phase 1, each of your units regains 50% less HP from healing."),
        ("boss_traits.swarm", "it deals 2 damage to each of your units."),
        ("boss_traits.stun", "it applies Stunned 1 to your first unit in reach."),
        ("boss_traits.bleed_punisher", "your first unit in reach loses HP equal to twice this enemy's Bleeding"),
        ("gear.venomous_dagger", "The first time each turn that you attack,"),
        ("reward_bundles.rare_bundle", "gain a rare card."),
    ];
    for (address, words) in expected {
        assert!(text(&pack, address).contains(words), "{address}: {}", text(&pack, address));
    }
}

#[test]
fn no_built_in_text_shows_an_expression() {
    let pack = pack("");
    for kind in pack.model().kinds() {
        for (id, words) in
            pack.entries(&kind.name).filter_map(|(id, entry)| Some((id, rules_text(&pack, &kind.name, entry)?)))
        {
            let has_dotted_name =
                words.as_bytes().windows(2).any(|pair| pair[0] == b'.' && pair[1].is_ascii_lowercase());
            assert!(!words.is_empty(), "{id}: {words}");
            assert!(!has_dotted_name, "{id}: {words}");
            assert!(!words.contains(['_', '*', '/', '<', '>', '=']), "{id}: {words}");
        }
    }
}

#[test]
fn an_override_shows_live_numbers_and_the_face_follows() {
    let pack =
        pack("{id: slash, patch: true, text: 'Cut for {effects[0].damage}.', set: {\"effects[0].damage.amount\": 7}}");
    assert_eq!(text(&pack, "cards.slash"), "Cut for 7.");
    let face = face(&pack, "cards", pack.entry("cards", "slash").unwrap()).unwrap();
    assert_eq!(
        (face.title.as_str(), face.rules.as_str(), face.chip.map(|(figure, unit)| (figure, unit.text))),
        ("Slash", "Cut for 7.", Some(("1".into(), "Stamina".into())))
    );
}
