//! Cards made up at random from every part of the effect language, for tests to play.

use std::ops::RangeInclusive;

use dossier_schema::Pack;
use serde_json::{Map, Value, json};

use crate::rng::Rng;

const CARDS_IN_A_DECK: usize = 8;

const AMOUNTS: &[&str] = &[
    "1",
    "2",
    "3",
    "X",
    "card.edge + 1",
    "card.cost",
    "this.cards",
    "self.exhaust_pile",
    "count(self.hand, card.attack)",
];
const CONDITIONS: &[&str] =
    &["card.attack", "not card.playable", "card.cost_now > 0", "card.upgraded", "card.edge == 0"];
const COSTS: &[&str] = &["0", "1", "1", "2", "X", "3 - self.exhaust_pile", "count(self.hand, card.skill)"];
const PILES: &[&str] = &["hand", "hand", "draw_pile", "discard_pile", "exhaust_pile", "deck", "this"];
const DESTINATIONS: &[&str] = &["hand", "draw_pile", "draw_top", "draw_bottom", "discard_pile"];
const EVENTS: &[&str] = &["card_played", "card_drawn", "card_discarded", "card_exhausted", "card_created"];

/// `deckbuilder`, with a deck and a matchup `made_up_N` for each seed.
pub(crate) fn pack(seeds: RangeInclusive<u64>) -> Pack {
    let mut cards = Vec::new();
    let mut decks = Vec::new();
    let mut matchups = Vec::new();
    for seed in seeds {
        let id = format!("made_up_{seed}");
        let ids: Vec<String> = (0..CARDS_IN_A_DECK).map(|number| format!("{id}_{number}")).collect();
        let mut author = Author { rng: Rng::for_run(seed, 0), ids: &ids };
        cards.extend(ids.iter().map(|id| author.card(id)));

        let copies: Map<String, Value> = ids.iter().map(|id| (id.clone(), json!(2))).collect();
        decks.push(json!({ "id": id, "name": id, "faction": "lamplighter", "cards": copies }));
        // An enemy with the same deck has a hand to hide, and choices of its own to make.
        let enemy = if seed % 3 == 0 { json!({ "deck": id }) } else { json!({ "enemy": "the_snuffer" }) };
        matchups.push(json!({ "id": id, "players": [{ "deck": id }], "enemies": [enemy, { "enemy": "gutter_rat" }] }));
    }
    let [cards, decks, matchups] = [cards, decks, matchups].map(|entries| Value::Array(entries).to_string());
    let settings = "{id: combat, patch: true, round_limit: 6, action_limit: 30}";
    let files = [
        ("cards/a.json", cards.as_str()),
        ("decks/a.json", &decks),
        ("matchups/a.json", &matchups),
        ("settings/a.yaml", settings),
    ];
    crate::test_packs::pack("deckbuilder", &files)
}

struct Author<'i> {
    rng: Rng,
    /// The deck's cards, which its effects may bring in.
    ids: &'i [String],
}

impl Author<'_> {
    fn one_of(&mut self, words: &[&'static str]) -> &'static str {
        words[self.rng.below(words.len())]
    }

    fn one_time_in(&mut self, times: usize) -> bool {
        self.rng.below(times) == 0
    }

    fn pool(&mut self) -> Value {
        json!([self.ids[self.rng.below(self.ids.len())], self.one_of(&["spark", "soot", "damp", "honed_hook+"])])
    }

    fn card(&mut self, id: &str) -> Value {
        let mut card = json!({
            "id": id,
            "name": id,
            "faction": "neutral",
            "rarity": "common",
            "type": self.one_of(&["attack", "skill", "power", "burden"]),
            "cost": self.one_of(COSTS),
            "effects": [self.effect(2), self.effect(2)],
            "upgrades": [{ "cost": 0 }],
        });
        for keyword in ["exhaust", "retain", "ethereal", "innate", "unplayable", "vanish"] {
            card[keyword] = self.one_time_in(9).into();
        }
        for moment in ["when_drawn", "when_discarded", "when_exhausted", "when_held"] {
            if self.one_time_in(9) {
                card[moment] = json!([self.effect(0)]);
            }
        }
        card
    }

    /// `depth` is how many more effects may nest inside it.
    fn cards(&mut self, depth: usize) -> Value {
        let mut cards = json!({
            "from": self.one_of(PILES),
            "pick": self.one_of(&["chosen", "chosen", "random", "top", "bottom", "all"]),
            "count": self.one_of(AMOUNTS),
            "up_to": self.one_time_in(3),
            "target": self.one_of(&["self", "self", "self", "self", "target"]),
            "then": self.follow_up(depth),
        });
        if self.one_time_in(4) {
            cards["where"] = self.one_of(CONDITIONS).into();
        }
        if self.one_time_in(5) {
            cards["look"] = 3.into();
        }
        cards
    }

    fn follow_up(&mut self, depth: usize) -> Value {
        if depth > 0 && self.one_time_in(3) { json!([self.effect(depth - 1)]) } else { json!([]) }
    }

    fn effect(&mut self, depth: usize) -> Value {
        let amount = self.one_of(AMOUNTS);
        let to = self.one_of(DESTINATIONS);
        let sorts = if depth == 0 { 16 } else { 18 };
        match self.rng.below(sorts) {
            0 | 1 => json!({ "damage": { "amount": 5, "hits": amount } }),
            2 => json!({ self.one_of(&["armor", "draw", "stamina", "discard", "recall", "max_hp"]): amount }),
            3 => json!({ "draw": 2 }),
            4 => {
                json!({ "add_cards": { "card": self.pool(), "count": amount, "to": to, "then": self.follow_up(depth) } })
            }
            5 => json!({ "add_cards": { "card": self.pool(), "tag": "market", "offer": 3, "to": to } }),
            6 => json!({ "copy_cards": { "cards": self.cards(depth), "to": to } }),
            7 => json!({ "move_cards": { "cards": self.cards(depth), "to": to } }),
            8 | 9 => json!({ self.one_of(&["discard_cards", "exhaust_cards", "pick_cards"]): self.cards(depth) }),
            10 => json!({ "play_cards": self.cards(depth) }),
            11 => json!({ "transform_cards": { "cards": self.cards(depth), "into": self.pool() } }),
            12 => json!({ "upgrade_cards": { "cards": self.cards(depth), "permanent": self.one_time_in(2) } }),
            13 | 14 => self.change(depth),
            15 => json!({ self.one_of(&["shuffle", "replan"]): self.one_of(&["self", "all_enemies"]) }),
            16 => json!({ "choose_one": [
                { "name": "One", "effects": [self.effect(depth - 1)] },
                { "name": "Other", "effects": [self.effect(depth - 1)] },
            ] }),
            _ => json!({ "grant": { "target": "self", "triggers": [
                { "when": self.one_of(EVENTS), "limit": { "per": "turn" }, "effects": [self.effect(0)] },
            ] } }),
        }
    }

    fn change(&mut self, depth: usize) -> Value {
        let lasts = self.one_of(&["turn", "until_played", "fight", "campaign"]);
        let mut change = json!({ "cards": self.cards(depth), "lasts": lasts });
        change[self.one_of(&["add", "set"])] = self.one_of(&["-1", "0", "2"]).into();
        if self.one_time_in(2) {
            change["counter"] = "edge".into();
        }
        json!({ "change_cards": change })
    }
}
