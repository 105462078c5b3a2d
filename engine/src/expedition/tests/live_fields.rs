//! Each setting of the campaign changes how it is played.

use super::*;

/// A kind, an id, and one value to set on that entry. Settings that seldom come into play have scenarios instead.
const CHANGES: &[(&str, &str, &str)] = &[
    ("campaigns", "main", "gold: 500"),
    ("campaigns", "main", "supplies: 9"),
    ("campaigns", "main", "squad_size: 4"),
    ("campaigns", "main", "side_contracts: 0"),
    ("campaigns", "main", "visit_limit: 2"),
    ("campaigns", "main", "company.champion: false"),
    ("campaigns", "main", "company.levels: []"),
    ("campaigns", "main", "company.collection: false"),
    ("campaigns", "main", "company.upgrade_one_copy: false"),
    ("campaigns", "main", "company.empty_places: 1"),
    ("campaigns", "main", "board.side_slots: 1"),
    ("campaigns", "main", "board.resolvers: 0"),
    ("campaigns", "main", "board.risk_score: 1"),
    ("campaigns", "main", "board.escalation_gold_percent: 90"),
    ("campaigns", "main", "board.escalation_passive: null"),
    ("campaigns", "main", "expedition.events: {min: 0, max: 0}"),
    ("campaigns", "main", "expedition.wave_gold: [90]"),
    ("campaigns", "main", "expedition.boss_gold: 90"),
    ("campaigns", "main", "expedition.loot_percent: 10"),
    ("campaigns", "main", "expedition.retreat_shares: []"),
    ("campaigns", "main", "expedition.hub_heal_percent: 1"),
    ("campaigns", "main", "injuries.minors: 1"),
    ("campaigns", "main", "injuries.minor_rest: 9"),
    ("campaigns", "main", "injuries.low_hp: 90"),
    ("shops", "quartermaster", "gear: 1"),
    ("shops", "quartermaster", "cards: 1"),
    ("shops", "quartermaster", "cards_if: level > 99"),
    ("shops", "quartermaster", "items: 0"),
    ("shops", "quartermaster", "services: 0"),
    ("shops", "quartermaster", "reroll_price: 1"),
    ("shops", "quartermaster", "card_prices: {common: 1, rare: 1, epic: 1}"),
    ("shops", "quartermaster", "pools: {normal: 1, counters: 98, condition: 1}"),
    ("shops", "quartermaster", "slot_weights: {weapon: 1, armor: 1, accessory: 900}"),
    ("shops", "quartermaster", "empty_slot_percent: 900"),
    ("styles", "random", "champion: when(who.is.oda, 1)"),
    ("styles", "random", "card_worth: card.cost"),
    ("styles", "random", "flee_if: fight.round > 1"),
    ("gear", "iron_ring", "drops: {min: 9, max: 9}"),
    ("items", "tonic", "price: null"),
    ("cards", "iron_will", "signature_of: oda"),
    ("teammates", "kira", "gear: []"),
    ("contracts", "induction", "waves: []"),
    ("encounters", "intake_basics", "briefing: []"),
    ("acts", "act_1", "basic_percent: 1"),
];

fn played(files: &[(&str, &str)]) -> Vec<String> {
    let request = MatchupRequest::default().with("campaign", "true").with("style", "random");
    let mut all = vec![("contracts/short.yaml", SHORT_SPINE)];
    all.extend(files);
    let simulation = simulations(&pack(&all), &request).unwrap().remove(0);
    (1..=3).map(|run| simulation.replay(&SimOptions::default(), run).log.join("\n")).collect()
}

/// Ends the campaign after its first act.
const SHORT_SPINE: &str = "
- {id: cold_storage, remove: true}
- {id: the_actuary, remove: true}
- {id: house_odds, remove: true}
- {id: company_nine, remove: true}
- {id: the_forecast, remove: true}
- {id: off_the_books, remove: true}
- {id: three_signatures, remove: true}
- {id: final_notice, remove: true}
- {id: the_mast, remove: true}
- {id: the_empty_chair, remove: true}
";

#[test]
fn no_setting_of_the_campaign_is_dead() {
    let unchanged = played(&[]);
    assert_eq!(played(&[]), unchanged, "the same content must play the same, or any change would pass");
    let is_dead = |(kind, id, change): &&(&str, &str, &str)| {
        let patch = format!("id: {id}\npatch: true\nset:\n  {change}");
        played(&[(&format!("{kind}/change.yaml"), &patch)]) == unchanged
    };
    let dead: Vec<_> = CHANGES.iter().filter(is_dead).collect();
    assert!(dead.is_empty(), "these change nothing: {dead:?}");
}
