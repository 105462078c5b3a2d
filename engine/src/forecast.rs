//! What an action would do to each unit, for a player who is about to take it.

use serde::Serialize;

use crate::Seat;
use crate::events::Events;
use crate::interface::{State, Turn};
use crate::rng::Rng;

/// How many times an action is tried. Each try has a deal and dice of its own, so none tells of the real ones.
const TRIES: u64 = 12;

/// The units that an action may change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    pub units: Vec<UnitForecast>,
}

/// Each pair is the least and the most that a number changed by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnitForecast {
    pub id: String,
    pub hp: [i32; 2],
    #[serde(serialize_with = "crate::view::as_map")]
    pub figures: Vec<(String, [i32; 2])>,
    #[serde(serialize_with = "crate::view::as_map")]
    pub statuses: Vec<(String, [i32; 2])>,
}

pub(crate) fn of<S: State>(state: &S, action: S::Action) -> Forecast {
    let Turn::Side(side) = state.turn() else { return Forecast::default() };
    let mut afterwards = Vec::new();
    for number in 0..TRIES {
        let mut trial = state.clone();
        *trial.events() = Events::default();
        trial.redeal(side, Rng::for_run(0, number));
        trial.apply(action);
        afterwards.push(trial.view(side).seats);
    }
    let mut units = Vec::new();
    for before in state.view(side).seats {
        let tries: Vec<&Seat> = afterwards.iter().flatten().filter(|seat| seat.id == before.id).collect();
        let unit = compared(&before, &tries);
        if unit.hp != [0, 0] || !unit.figures.is_empty() || !unit.statuses.is_empty() {
            units.push(unit);
        }
    }
    Forecast { units }
}

fn compared(before: &Seat, tries: &[&Seat]) -> UnitForecast {
    let span = |number: &dyn Fn(&Seat) -> i32| {
        let changes = || tries.iter().map(|after| number(after).saturating_sub(number(before)));
        [changes().min().unwrap_or(0), changes().max().unwrap_or(0)]
    };
    let mut figures = Vec::new();
    for figure in &before.figures {
        let value = |seat: &Seat| seat.figures.iter().find(|own| own.key == figure.key).unwrap_or(figure).value;
        figures.push((figure.key.clone(), span(&value)));
    }
    let mut statuses: Vec<(String, [i32; 2])> = Vec::new();
    for status in tries.iter().chain([&before]).flat_map(|seat| &seat.statuses) {
        // One that has no stacks counts as 1 while it is there.
        let stacks =
            |seat: &Seat| seat.statuses.iter().find(|own| own.id == status.id).map_or(0, |own| own.stacks.max(1));
        if statuses.iter().all(|(known, _)| *known != status.id) {
            statuses.push((status.id.clone(), span(&stacks)));
        }
    }
    figures.retain(|(_, change)| *change != [0, 0]);
    statuses.retain(|(_, change)| *change != [0, 0]);
    // A game may stop showing a unit that falls.
    let mut hp = span(&|seat| seat.hp.max(0));
    if tries.len() < TRIES as usize {
        hp = [-before.hp, if tries.is_empty() { -before.hp } else { hp[1] }];
    }
    UnitForecast { id: before.id.clone(), hp, figures, statuses }
}
