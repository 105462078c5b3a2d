//! The guarantees of the board and the shop, over many states and seeds.

use dossier_schema::expedition::campaign::{Contract, Hook, Offering};
use dossier_schema::expedition::{BossTrait, Card, Gear, GearRarity, Slot, Tag, TagGroup};
use dossier_schema::{Entry, Ref};

use super::*;
use crate::expedition::campaign::{StartingState, Stock, StockItem, roll_board, roll_shop};

fn starting_state(given: &[&str]) -> StartingState {
    StartingState { situation: None, given: given.iter().map(|&given| given.to_owned()).collect() }
}

fn states(pack: &Pack) -> impl Strategy<Value = (StartingState, i32, u64)> + use<> {
    let named = |prefix: &str, kind| pack.ids(kind).map(|id| format!("{prefix}{id}")).collect::<Vec<_>>();
    let hooks = proptest::collection::vec((select(named("hook_level.", Hook::KIND)), 0..=3), 0..6);
    let extras = [
        "clock == 6",
        "not main_open",
        "kira.minor_injuries == 2",
        "supplies == 0",
        "dry_shops == 2",
        "kira.wears.iron_ring",
        "kira.targeted",
    ];
    let extras = subsequence(extras.map(str::to_owned).to_vec(), 0..4);
    let threats = subsequence(named("threat.", BossTrait::KIND), 0..3);
    (1..=15, 0..1500, hooks, extras, threats, any::<u32>()).prop_map(|(mission, gold, hooks, extras, threats, seed)| {
        let numbers = hooks.into_iter().chain([("mission".into(), mission), ("gold".into(), gold)]);
        let given = numbers.map(|(name, value)| format!("{name} == {value}")).chain(extras).chain(threats).collect();
        (StartingState { situation: None, given }, mission, seed.into())
    })
}

fn for_many_states(pack: &Pack, check: impl Fn(&StartingState, i32, u64)) {
    let config = ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let checked = TestRunner::new(config).run(&states(pack), |(starting_state, mission, seed)| {
        check(&starting_state, mission, seed);
        Ok(())
    });
    checked.unwrap();
}

#[test]
fn every_board_keeps_its_guarantees() {
    let pack = pack(&[]);
    for_many_states(&pack, |starting_state, mission, seed| {
        let board = roll_board(&pack, starting_state, seed, 1).unwrap();
        let has = |given: &str| starting_state.given.iter().any(|own| own == given);
        let posted = |offering| board.contracts.iter().filter(move |posting| posting.offered == offering);
        assert_eq!(board.contracts.len(), if has("not main_open") { 3 } else { 4 });
        assert_eq!(posted(Offering::Rival).count(), usize::from(has("clock == 6")));
        assert!(
            posted(Offering::Main).all(|main| pack.get::<Contract>(&main.id).unwrap().mission == Some(mission as u16))
        );
        assert_eq!(posted(Offering::Main).count(), usize::from(!has("not main_open")));
        assert!(
            board.hooks.is_empty()
                || board.contracts.iter().filter(|posting| !posting.resolves.is_empty()).count() >= 2
        );
        assert!(posted(Offering::HardResolver).all(|hard| hard.resolves.iter().any(|hook| hook.level == 3)));
        assert_eq!(posted(Offering::HardResolver).count() > 0, board.hooks.iter().any(|hook| hook.level == 3));
        let pressing = board.hooks.iter().filter(|hook| hook.level == 3).count().min(2);
        assert!(
            posted(Offering::HardResolver).flat_map(|hard| &hard.resolves).filter(|hook| hook.level == 3).count()
                >= pressing
        );
        for (position, posting) in board.contracts.iter().enumerate() {
            assert!(board.contracts[..position].iter().all(|other| other.id != posting.id
                || posting.offered == Offering::HardResolver && other.resolves != posting.resolves));
            assert!((1..=2).contains(&posting.traits.len()), "{posting:?}");
            assert!(!posting.lines.concat().contains('{'), "{posting:?}");
        }
    });
}

fn tags_of<'p>(pack: &'p Pack, item: &StockItem) -> &'p [Ref<Tag>] {
    if item.kind == Gear::KIND {
        &pack.get::<Gear>(&item.id).unwrap().counter_tags
    } else {
        &pack.get::<Card>(&item.id).unwrap().tags
    }
}

#[test]
fn every_shop_keeps_its_layout_caps_and_gates() {
    let pack = pack(&[]);
    for_many_states(&pack, |starting_state, mission, seed| {
        let Stock { counter_offer, gear, cards, items, services } = roll_shop(&pack, starting_state, seed, 1).unwrap();
        let offer = counter_offer.unwrap();
        let has = |start: &str| starting_state.given.iter().any(|own| own.starts_with(start));
        // Cards are sold from level 3.
        let cards_on_sale = if mission >= 3 { 3 } else { 0 };
        assert_eq!((gear.len(), cards.len(), items.len(), services.len()), (3, cards_on_sale, 2, 2));
        assert!(
            gear.iter().filter(|item| item.slot == Some(Slot::ACCESSORY)).count() <= if mission <= 10 { 1 } else { 2 }
        );
        let wares: Vec<&StockItem> = gear.iter().chain(&cards).chain([&offer]).collect();
        for (position, item) in wares.iter().enumerate() {
            assert!(wares[..position].iter().all(|other| (other.kind, &other.id) != (item.kind, &item.id)));
            assert!(item.rarity.unwrap() <= if mission <= 5 { GearRarity::Rare } else { GearRarity::Epic });
        }
        assert!(tags_of(&pack, &offer).iter().any(|tag| pack.get::<Tag>(tag).unwrap().group == TagGroup::Counter));
        assert!(!(has("kira.wears") && offer.slot == Some(Slot::ACCESSORY)));
        assert!(!(has("dry_shops") && has("threat.") && offer.answers.is_empty()), "the bad-luck buffer");
    });
}

fn share_of(pack: &Pack, given: &[&str], count: impl Fn(&Stock) -> bool) -> f64 {
    (1..=1000).filter(|&number| count(&roll_shop(pack, &starting_state(given), 3, number).unwrap())).count() as f64
        / 1000.0
}

#[test]
fn rarities_follow_each_acts_gates() {
    let pack = pack(&[]);
    // Three standard errors of 1000 draws are at most 0.048.
    for (mission, rarity, expected) in [
        (1, GearRarity::Common, 0.7),
        (6, GearRarity::Rare, 0.5),
        (6, GearRarity::Epic, 0.1),
        (11, GearRarity::Epic, 0.3),
    ] {
        let share = share_of(&pack, &[&format!("mission == {mission}")], |stock| stock.gear[0].rarity == Some(rarity));
        assert!((share - expected).abs() < 0.048, "{mission} {rarity:?} {share}");
    }
}

#[test]
fn slots_are_weighted_and_the_boss_ahead_draws_its_counters() {
    let pack = pack(&[]);
    // Every slot is empty, so all three are raised alike: 0.6 / (1 + 1 + 0.6).
    let accessories = share_of(&pack, &[], |stock| stock.gear[0].slot == Some(Slot::ACCESSORY));
    assert!((accessories - 0.6 / 2.6).abs() < 0.04, "{accessories}");
    let wanted = &pack.get::<BossTrait>("armor_wall").unwrap().counter_tags;
    let answers = |stock: &Stock| tags_of(&pack, &stock.cards[0]).iter().any(|tag| wanted.contains(tag));
    let plain = share_of(&pack, &["level == 3"], answers);
    let leaning = share_of(&pack, &["level == 3", "threat.armor_wall"], answers);
    // The counters' pool takes 30% of the draws.
    assert!((leaning - (0.3 + 0.7 * plain)).abs() < 0.07, "{plain} {leaning}");
}

#[test]
fn a_counter_offer_is_affordable_and_only_a_crippled_squad_is_offered_an_epic_early() {
    let pack = pack(&[]);
    assert_eq!(share_of(&pack, &["gold == 60"], |stock| stock.counter_offer.as_ref().unwrap().price <= 60), 1.0);
    let is_epic = |stock: &Stock| stock.counter_offer.as_ref().unwrap().rarity == Some(GearRarity::Epic);
    assert_eq!(share_of(&pack, &["gold == 9000"], is_epic), 0.0);
    let rescued =
        share_of(&pack, &["gold == 9000", "kira.serious_injuries == 1", "oda.serious_injuries == 1"], is_epic);
    assert!(rescued > 0.0, "{rescued}");
    assert!(rescued <= 0.05, "{rescued}");
}

#[test]
fn a_state_that_cannot_be_set_says_why() {
    let pack = pack(&[]);
    let refusal = |given| roll_board(&pack, &starting_state(&[given]), 1, 1).unwrap_err().to_string();
    assert!(refusal("kira.stres == 7").ends_with("did you mean `kira.stress`?"));
    assert!(refusal("kira.stress == 70").ends_with("it cannot be 70; the nearest is 10"));
    assert!(refusal("loyalty == 70").contains("worked out from other things"));
    assert!(refusal("gold > 7").contains("`NAME == NUMBER`"));
}
