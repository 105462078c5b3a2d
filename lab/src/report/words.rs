//! Small things in words, for every report.

use dossier_engine::{DUMMY_KEY, MatchupRequest, Unit};

use crate::Combo;

/// The flags that ask for the same.
pub(crate) fn flags_of(request: &MatchupRequest) -> String {
    let mut flags: Vec<String> = request.matchup.iter().map(|id| format!("--matchup {id}")).collect();
    for (key, values) in request.slots() {
        let is_switch = key == DUMMY_KEY;
        flags.push(if is_switch { format!("--{key}") } else { format!("--{key} {}", values.join(",")) });
    }
    flags.join(" ")
}

pub(crate) fn span(unit: Unit, [low, high]: [f64; 2]) -> String {
    format!("{} to {}", unit.show(low).trim_end_matches('%'), unit.show(high))
}

pub(crate) fn cards_in_words(combo: &Combo) -> String {
    if combo.names.is_empty() { "No card at all".to_owned() } else { combo.names.join(" + ") }
}
