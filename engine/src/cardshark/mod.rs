//! CardShark: a fight on two rows of five slots.

mod actions;
mod attack;
mod battle;
mod behavior;
mod ending;
mod lineup;
mod narrator;
mod state;

use dossier_schema::cardshark::{Enemy, Gear, Hero, Item, Party, Room, Setup};
use dossier_schema::{Entry, Pack, tabletop, word_for};

use crate::lab::{Axis, Candidate};
use crate::tabletop::{Design, Finder, Flow, outcome_names};
use crate::{SetupError, SetupSlot};
use battle::Battle;
pub(crate) use lineup::Lineup;

impl Design for Lineup {
    type Setup = Setup;
    type State<'d> = Battle<'d>;

    const OUTCOMES: &'static [&'static str] = &outcome_names::<4>(<Setup as tabletop::Setup>::OUTCOMES);
    const NOUNS: [&'static str; 2] = ["fight", "round"];
    const HEADLINES: &'static [&'static str] =
        &["win_rate", "rounds", "hp_left", "knockouts", "hit_rate", "xp", "gold"];
    const SLOTS: &'static [SetupSlot] = &[
        SetupSlot::new("Party", &[Party::KIND, Hero::KIND], |request| &mut request.players),
        SetupSlot::new("Room", &[Room::KIND, Enemy::KIND], |request| &mut request.enemies),
        SetupSlot::new("Gear", &[Gear::KIND], |request| &mut request.gear),
        SetupSlot::new("Item", &[Item::KIND], |request| &mut request.items),
    ];
    const KEYS: &'static [&'static [&'static str]] =
        &[&["party", "heroes[]"], &["room", "enemies[]"], &["gear[]"], &["items[]"]];
    const AXES: &'static [Axis] =
        &[Axis { name: "rooms", kind: Room::KIND }, Axis { name: "enemies", kind: Enemy::KIND }];
    const FORESIGHT: (usize, usize) = (12, 2);
    const RULE_PARTS: &'static [&'static str] = &["Priority", "Affliction"];

    fn compile(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        Self::new(finder, setup)
    }

    fn title(&self) -> String {
        format!("{} vs {}", self.names[0], self.names[1])
    }

    fn piece(&self, index: usize) -> &str {
        &self.items[index].id
    }

    fn pinned(&self) -> Vec<String> {
        self.units.iter().flat_map(|unit| ["hp", "slot"].map(|name| format!("{}.{name}", unit.label))).collect()
    }

    fn start(&self, flow: Flow) -> Battle<'_> {
        Battle::new(self, flow)
    }

    fn candidates(pack: &Pack) -> Vec<Candidate> {
        let gear = pack.all::<Gear>().map(|gear| {
            Candidate::of::<Gear>(&gear.id, &gear.name, None, (2 * gear.slot as i32, word_for(&gear.slot)))
        });
        gear.chain(pack.all::<Item>().map(|item| Candidate::of::<Item>(&item.id, &item.name, None, (0, "item".into()))))
            .collect()
    }
}

#[cfg(test)]
mod tests;
