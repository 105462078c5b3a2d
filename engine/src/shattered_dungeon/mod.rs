//! Shattered Dungeon: a visitor's run through a dungeon's rooms.

mod actions;
mod cards;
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

use dossier_schema::shattered_dungeon::{Card, Dungeon, Equipment, Setup, Visitor};
use dossier_schema::{Entry, Pack, tabletop, word_for};

use crate::lab::{Axis, Candidate};
use crate::tabletop::{Design, Finder, Flow, outcome_names};
use crate::{SetupError, SetupSlot};
use delve::Delve;
pub(crate) use layout::Layout;

impl Design for Layout {
    type Setup = Setup;
    type State<'d> = Delve<'d>;

    const OUTCOMES: &'static [&'static str] = &outcome_names::<8>(<Setup as tabletop::Setup>::OUTCOMES);
    const NOUNS: [&'static str; 2] = ["run", "round"];
    const HEADLINES: &'static [&'static str] =
        &["win_rate", "kill_rate", "break_rate", "panic_rate", "bond_rate", "escape_rate", "rounds"];
    const SLOTS: &'static [SetupSlot] = &[
        SetupSlot::new("Dungeon", &[Dungeon::KIND], |request| &mut request.players),
        SetupSlot::new("Visitor", &[Visitor::KIND], |request| &mut request.enemies),
        SetupSlot::new("Card", &[Card::KIND], |request| &mut request.cards),
        SetupSlot::new("Equipment", &[Equipment::KIND], |request| &mut request.gear),
    ];
    const KEYS: &'static [&'static [&'static str]] = &[&["dungeon"], &["visitor"], &["cards[]"], &["equipment[]"]];
    const AXES: &'static [Axis] = &[Axis { name: "visitors", kind: Visitor::KIND }];
    const FORESIGHT: (usize, usize) = (6, 1);
    const RULE_PARTS: &'static [&'static str] = &["Effect", "Bonus", "AutoEffect", "Boost"];

    fn compile(finder: &mut Finder<'_>, setup: &Setup) -> Result<Self, SetupError> {
        Self::new(finder, setup)
    }

    fn title(&self) -> String {
        format!("{} vs {}", self.dungeon.name, self.visitor.name)
    }

    fn piece(&self, index: usize) -> &str {
        &self.cards[index].id
    }

    fn pinned(&self) -> Vec<String> {
        dossier_schema::shattered_dungeon::Resource::ALL.iter().map(word_for).chain(["room".to_owned()]).collect()
    }

    fn start(&self, flow: Flow) -> Delve<'_> {
        Delve::new(self, flow)
    }

    fn candidates(pack: &Pack) -> Vec<Candidate> {
        // One side's cards raise the win rate and the other's lower it, so they are never peers.
        let cards = pack.all::<Card>().map(|card| {
            Candidate::of::<Card>(
                &card.id,
                &card.name,
                Some(card.cost.into()),
                (2 * card.side as i32, word_for(&card.side)),
            )
        });
        cards
            .chain(pack.all::<Equipment>().map(|piece| {
                Candidate::of::<Equipment>(&piece.id, &piece.name, None, (2 * piece.slot as i32, word_for(&piece.tier)))
            }))
            .collect()
    }
}
