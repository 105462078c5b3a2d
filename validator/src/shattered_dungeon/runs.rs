//! Routes between rooms, and the tiers of a roll.

use dossier_schema::shattered_dungeon::{Dungeon, Outcome, Settings};
use dossier_schema::{Code, Path};

use crate::finding::Finding;

pub(super) fn check_routes(dungeon: &Dungeon) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (place, stage) in dungeon.rooms.iter().enumerate() {
        for (index, route) in stage.routes.iter().enumerate() {
            let path = Path::of("rooms").index(place).key("routes").index(index);
            // Rooms are counted from 1.
            let later_rooms = place + 2..=dungeon.rooms.len();
            if route.to.is_some_and(|to| !later_rooms.contains(&to.into())) {
                let message = "this is not the place of a later room";
                let help = "count the rooms from 1, or leave `to` out to end the run";
                findings.push(Finding::new(Code::OutOfRange, path.key("to"), message, help));
            }
            let is_final = matches!(route.after, Some(Outcome::Kill | Outcome::Break | Outcome::Panic | Outcome::Bond));
            let is_shadowed =
                stage.routes[..index].iter().any(|earlier| earlier.after.is_none() || earlier.after == route.after);
            let message = if is_final {
                "that outcome ends the run, so this route is never taken"
            } else if is_shadowed {
                "an earlier route always comes first"
            } else {
                continue;
            };
            findings.push(Finding::new(Code::UnreachablePriority, path, message, "take it out"));
        }
    }
    findings
}

pub(super) fn check_tiers(settings: &Settings) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, pair) in settings.tiers.windows(2).enumerate() {
        if pair[0].margin <= pair[1].margin {
            let path = Path::of("tiers").index(index + 1);
            let message = "the tier before this one takes all of its margins";
            findings.push(Finding::new(Code::UnreachablePriority, path, message, "list the tiers from best to worst"));
        }
    }
    findings
}
