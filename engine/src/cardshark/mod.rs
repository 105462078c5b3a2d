//! CardShark: a fight on two rows of five slots.

mod actions;
mod attack;
mod battle;
mod behavior;
mod ending;
mod lineup;
mod narrator;
mod state;
mod view;

use dossier_schema::cardshark::{Enemy, Gear, Hero, Item, Party, Room, Setup};
use dossier_schema::{Entry, Pack, tabletop, word_for};

use crate::tabletop::{Finder, Flow, Rulebook, Slot, outcome_names};
use crate::{Axis, Candidate, Quantity, SetupError, SetupSlot};
use battle::Battle;
pub(crate) use lineup::Lineup;

impl Rulebook for Lineup {
    type Setup = Setup;
    type State<'r> = Battle<'r>;

    const OUTCOMES: &'static [&'static str] = &outcome_names::<4>(<Setup as tabletop::Setup>::OUTCOMES);
    const NOUN: &'static str = "fight";
    const ROUND_NOUN: &'static str = "round";
    const HEADLINES: &'static [&'static str] =
        &["win_rate", "rounds", "hp_left", "knockouts", "hit_rate", "xp", "gold"];
    const SLOTS: &'static [SetupSlot] = &[
        SetupSlot::player("Party", &[Party::KIND, Hero::KIND]),
        SetupSlot::enemy("Room", &[Room::KIND, Enemy::KIND]),
        SetupSlot::addition("gear", "Gear", &[Gear::KIND], "Gear for each hero"),
        SetupSlot::addition("items", "Item", &[Item::KIND], "Items for each hero"),
    ];
    const FIELDS: &'static [&'static [Slot]] = &[
        &[Slot::One("party"), Slot::Many("heroes")],
        &[Slot::One("room"), Slot::Many("enemies")],
        &[Slot::Many("gear")],
        &[Slot::Many("items")],
    ];
    const AXES: &'static [Axis] =
        &[Axis { name: "rooms", kind: Room::KIND }, Axis { name: "enemies", kind: Enemy::KIND }];
    const RULE_PARTS: &'static [&'static str] = &["Priority", "Affliction"];

    fn compile(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        Self::new(finder, setup)
    }

    fn title(&self) -> String {
        format!("{} vs {}", self.names[0], self.names[1])
    }

    fn start(&self, flow: Flow) -> Battle<'_> {
        Battle::new(self, flow)
    }

    fn value(state: &Battle<'_>, name: &str) -> Option<i32> {
        state.value(name)
    }

    fn set(state: &mut Battle<'_>, name: &str, value: i32) -> bool {
        state.set(name, value)
    }

    fn measure(state: &Battle<'_>, metric: &str) -> Option<Quantity> {
        state.measure(metric)
    }

    fn narration<'s>(state: &'s Battle<'_>) -> &'s [serde_json::Value] {
        &state.narrator.narration
    }

    fn candidates(pack: &Pack) -> Vec<Candidate> {
        let gear = pack
            .all::<Gear>()
            .map(|gear| Candidate::of::<Gear>(&gear.id, &gear.name, None, word_for(&gear.slot), 2 * gear.slot as i32));
        gear.chain(pack.all::<Item>().map(|item| Candidate::of::<Item>(&item.id, &item.name, None, "item".into(), 0)))
            .collect()
    }
}

#[cfg(test)]
mod tests;
