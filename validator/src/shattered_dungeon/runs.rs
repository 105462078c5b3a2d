//! Routes between rooms, and the tiers of a roll.

use dossier_schema::shattered_dungeon::{Dungeon, Outcome, Settings};
use dossier_schema::{Code, Path};

use crate::finding::Finding;

pub(super) fn check_routes(dungeon: &Dungeon) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (place, stage) in dungeon.rooms.iter().enumerate() {
        for (index, route) in stage.routes.iter().enumerate() {
            let path = Path::of("rooms").index(place).key("routes").index(index);
            if route.to.is_some_and(|to| !(place + 2..=dungeon.rooms.len()).contains(&to.into())) {
                findings.push(Finding::new(
                    Code::OutOfRange,
                    path.key("to"),
                    "this is not the place of a later room",
                    "count the rooms from 1, or leave `to` out to end the run",
                ));
            }
            let is_final = matches!(route.after, Some(Outcome::Kill | Outcome::Break | Outcome::Panic | Outcome::Bond));
            if is_final
                || stage.routes[..index].iter().any(|earlier| earlier.after.is_none() || earlier.after == route.after)
            {
                let message = if is_final {
                    "that outcome ends the run, so this route is never taken"
                } else {
                    "an earlier route always comes first"
                };
                findings.push(Finding::new(Code::UnreachablePriority, path, message, "take it out"));
            }
        }
    }
    findings
}

pub(super) fn check_tiers(settings: &Settings) -> Vec<Finding> {
    let hidden =
        (1..settings.tiers.len()).filter(|&place| settings.tiers[place - 1].margin <= settings.tiers[place].margin);
    hidden
        .map(|place| {
            Finding::new(
                Code::UnreachablePriority,
                Path::of("tiers").index(place),
                "the tier before this one takes all of its margins",
                "list the tiers from best to worst",
            )
        })
        .collect()
}
