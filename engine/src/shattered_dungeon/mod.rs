//! Shattered Dungeon: a visitor's run through a dungeon's rooms.

mod actions;
mod cards;
mod dealing;
mod delve;
mod layout;
mod names;
mod piles;
mod planner;
mod resources;
mod rooms;
mod scoring;
mod state;
mod strike;
mod view;

use dossier_schema::shattered_dungeon::{Card, Dungeon, Equipment, Setup, Side, Visitor};
use dossier_schema::{Entry, Pack, tabletop, word_for};

use crate::tabletop::{Finder, Flow, Rulebook, Slot, outcome_names};
use crate::{Axis, Candidate, Quantity, SetupError, SetupSlot};
use delve::Delve;
pub(crate) use layout::Layout;

impl Rulebook for Layout {
    type Setup = Setup;
    type State<'r> = Delve<'r>;

    const OUTCOMES: &'static [&'static str] = &outcome_names::<8>(<Setup as tabletop::Setup>::OUTCOMES);
    const NOUN: &'static str = "run";
    const ROUND_NOUN: &'static str = "round";
    const HEADLINES: &'static [&'static str] =
        &["win_rate", "kill_rate", "break_rate", "panic_rate", "bond_rate", "escape_rate", "rounds"];
    const SLOTS: &'static [SetupSlot] = &[
        SetupSlot::player("Dungeon", &[Dungeon::KIND]),
        SetupSlot::enemy("Visitor", &[Visitor::KIND]),
        SetupSlot::addition("cards", "Card", &[Card::KIND], "Cards to add, or to morph into"),
        SetupSlot::addition("gear", "Equipment", &[Equipment::KIND], "Equipment, or items for each room"),
    ];
    const FIELDS: &'static [&'static [Slot]] =
        &[&[Slot::One("dungeon")], &[Slot::One("visitor")], &[Slot::Many("cards")], &[Slot::Many("equipment")]];
    const AXES: &'static [Axis] = &[Axis { name: "visitors", kind: Visitor::KIND }];
    const RULE_PARTS: &'static [&'static str] = &["Effect", "Bonus", "AutoEffect", "Boost"];

    fn compile(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        Self::new(finder, setup)
    }

    fn title(&self) -> String {
        format!("{} vs {}", self.dungeon.name, self.visitor.name)
    }

    fn start(&self, flow: Flow) -> Delve<'_> {
        Delve::new(self, flow)
    }

    fn value(state: &Delve<'_>, name: &str) -> Option<i32> {
        state.value_for(Side::Dungeon, name)
    }

    fn set(state: &mut Delve<'_>, name: &str, value: i32) -> bool {
        state.set_value(name, value)
    }

    fn measure(state: &Delve<'_>, metric: &str) -> Option<Quantity> {
        state.measure(metric)
    }

    fn candidates(pack: &Pack) -> Vec<Candidate> {
        // One side's cards raise the win rate and the other's lower it, so they are never peers.
        let cards = pack.all::<Card>().map(|card| {
            Candidate::of::<Card>(
                &card.id,
                &card.name,
                Some(card.cost.into()),
                word_for(&card.side),
                2 * card.side as i32,
            )
        });
        cards
            .chain(pack.all::<Equipment>().map(|piece| {
                Candidate::of::<Equipment>(&piece.id, &piece.name, None, word_for(&piece.tier), 2 * piece.slot as i32)
            }))
            .collect()
    }
}
