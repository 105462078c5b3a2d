//! Checks of an enemy's moves, priorities and phases.

use dossier_schema::expedition::{Aim, Enemy, Move, Place};
use dossier_schema::expr::Term;
use dossier_schema::{AnyEntry, Code, Entry, Pack, Path};

use crate::conditions::can_hold;
use crate::finding::Finding;

pub(super) fn check(pack: &Pack, enemy: &Enemy) -> Vec<Finding> {
    let mut findings = Vec::new();
    let own_weights = (!enemy.moves.is_empty())
        .then(|| (Path::of("moves"), enemy.moves.iter().map(|known| u32::from(known.weight)).sum::<u32>()));
    let phases = enemy.phases.iter().enumerate().filter(|(_, phase)| !phase.weights.is_empty());
    let phase_weights = phases.map(|(index, phase)| {
        (Path::of("phases").index(index).key("weights"), phase.weights.values().copied().map(u32::from).sum())
    });
    for (path, total) in own_weights.into_iter().chain(phase_weights).filter(|(_, total)| *total != 100) {
        let help = format!(
            "{} {} across the `weight` of its moves",
            if total > 100 { "take away" } else { "add" },
            total.abs_diff(100)
        );
        findings.push(Finding::new(Code::MoveWeights, path, format!("these weights add up to {total}, not 100"), help));
    }
    for (list, ids) in [
        ("moves", enemy.moves.iter().map(|known| &known.id).collect::<Vec<_>>()),
        ("cards", enemy.cards.iter().map(|card| &card.0.id).collect()),
    ] {
        for (index, id) in ids.iter().enumerate().filter(|(index, id)| ids[..*index].contains(id)) {
            findings.push(Finding::new(
                Code::DuplicateId,
                Path::of(list).index(index).key("id"),
                format!("`{id}` is already one of this enemy's {list}"),
                "give one of them another id",
            ));
        }
    }
    for (index, _) in
        enemy.phases.windows(2).enumerate().filter(|(_, pair)| pair[1].at_hp_percent >= pair[0].at_hp_percent)
    {
        let path = Path::of("phases").index(index + 1).key("at_hp_percent");
        findings.push(Finding::new(
            Code::OutOfRange,
            path,
            "this phase does not start below the one before it",
            "list phases from the highest HP to the lowest",
        ));
    }
    findings.extend(unreachable_priorities(pack, enemy));
    findings
}

fn unreachable_priorities(pack: &Pack, enemy: &Enemy) -> Vec<Finding> {
    let names = Place::at(pack, Enemy::KIND, &enemy.to_value(), &Path::of("priorities"));
    let read = |priority: &dossier_schema::expedition::Priority| {
        Some((
            priority.condition.term().ok()?.into_owned(),
            enemy.moves.iter().find(|known| *known.id == priority.chosen.0)?,
        ))
    };
    let priorities: Vec<Option<(Term, &Move)>> = enemy.priorities.iter().map(read).collect();
    let is_unreachable = |index: usize, (term, chosen): &(Term, &Move)| {
        // An earlier priority counts only if it is always on offer, and judges the same unit.
        let shadows = |(earlier, its_move): &&(Term, &Move)| {
            let same_target = (its_move.aim, its_move.ignores_rows) == (chosen.aim, chosen.ignores_rows);
            let needs_no_target =
                its_move.aim != Aim::MostWoundedAlly && earlier.names().iter().all(|name| !name.starts_with("target."));
            its_move.uses.is_none() && (same_target || needs_no_target)
        };
        let mut claims: Vec<(&Term, bool)> =
            priorities[..index].iter().flatten().filter(shadows).map(|(earlier, _)| (earlier, false)).collect();
        claims.push((term, true));
        // A condition that is never true has a warning of its own.
        can_hold(&[(term, true)], &names) && !can_hold(&claims, &names)
    };
    let unreachable = priorities
        .iter()
        .enumerate()
        .filter(|(index, priority)| priority.as_ref().is_some_and(|priority| is_unreachable(*index, priority)));
    let finding = |(index, _)| {
        let message = "this priority is never reached: whenever it holds, an earlier one does too";
        Finding::new(
            Code::UnreachablePriority,
            Path::of("priorities").index(index).key("if"),
            message,
            "move it up the list, or narrow the ones above it",
        )
    };
    unreachable.map(finding).collect()
}
