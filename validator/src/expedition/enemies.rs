//! Checks of an enemy's moves, priorities and phases, and of a boss trait's signals.

use dossier_schema::expedition::{Aim, BossTrait, Enemy, Move, Place, Priority};
use dossier_schema::expr::Term;
use dossier_schema::{AnyEntry, Code, Entry, Id, Pack, Path};

use crate::conditions::can_hold;
use crate::finding::Finding;

pub(super) fn check(pack: &Pack, enemy: &Enemy) -> Vec<Finding> {
    let mut findings = Vec::new();
    // Only plain numbers that are always in the roll are percentages.
    let is_rolled_plainly = enemy.cycle.is_empty() && enemy.moves.iter().all(|known| known.condition.is_none());
    let weights: Option<Vec<u16>> = enemy.moves.iter().map(|known| known.weight.fixed()).collect();
    if let Some(weights) = weights
        && is_rolled_plainly
        && !weights.is_empty()
    {
        findings.extend(check_weights(Path::of("moves"), weights.into_iter()));
    } else if enemy.cycle.is_empty()
        && !enemy.moves.is_empty()
        && enemy.moves.iter().all(|known| known.weight.fixed() == Some(0))
    {
        let help = "give one a `weight`, or the enemy a `cycle`";
        findings.push(Finding::new(Code::MoveWeights, Path::of("moves"), "no move can be rolled", help));
    }
    if enemy.hp_up_to.is_some_and(|most| most < enemy.hp) {
        findings.push(Finding::new(Code::OutOfRange, Path::of("hp_up_to"), "this is below `hp`", "swap the two"));
    }
    for (index, phase) in enemy.phases.iter().enumerate() {
        if !phase.weights.is_empty() {
            let path = Path::of("phases").index(index).key("weights");
            findings.extend(check_weights(path, phase.weights.values().copied()));
        }
    }
    findings.extend(repeated_ids("moves", enemy.moves.iter().map(|known| &known.id)));
    findings.extend(repeated_ids("cards", enemy.cards.iter().map(|card| &card.0.id)));
    for (index, pair) in enemy.phases.windows(2).enumerate() {
        if pair[1].at_hp_percent >= pair[0].at_hp_percent {
            let path = Path::of("phases").index(index + 1).key("at_hp_percent");
            let message = "this phase does not start below the one before it";
            let help = "list phases from the highest HP to the lowest";
            findings.push(Finding::new(Code::OutOfRange, path, message, help));
        }
    }
    findings.extend(unreachable_priorities(pack, enemy));
    findings
}

pub(super) fn check_signals(boss_trait: &BossTrait) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, signal) in boss_trait.signals.iter().enumerate() {
        if signal.trigger.is_some_and(|number| usize::from(number) > boss_trait.triggers.len()) {
            let path = Path::of("signals").index(index).key("trigger");
            let message = format!("this trait has {}", dossier_schema::count_of(boss_trait.triggers.len(), "trigger"));
            findings.push(Finding::new(Code::OutOfRange, path, message, "give the number of one, counted from 1"));
        }
    }
    findings
}

fn check_weights(path: Path, weights: impl Iterator<Item = u16>) -> Option<Finding> {
    let total: u32 = weights.map(u32::from).sum();
    if total == 100 {
        return None;
    }
    let verb = if total > 100 { "take away" } else { "add" };
    let help = format!("{verb} {} across the `weight` of its moves", total.abs_diff(100));
    Some(Finding::new(Code::MoveWeights, path, format!("these weights add up to {total}, not 100"), help))
}

fn repeated_ids<'e>(list: &str, ids: impl Iterator<Item = &'e Id>) -> Vec<Finding> {
    let ids: Vec<&Id> = ids.collect();
    let mut findings = Vec::new();
    for (index, id) in ids.iter().enumerate() {
        if ids[..index].contains(id) {
            let path = Path::of(list).index(index).key("id");
            let message = format!("`{id}` is already one of this enemy's {list}");
            findings.push(Finding::new(Code::DuplicateId, path, message, "give one of them another id"));
        }
    }
    findings
}

/// A priority whose condition can be read and whose move exists.
struct ParsedPriority<'e> {
    condition: Term,
    chosen: &'e Move,
}

impl<'e> ParsedPriority<'e> {
    fn of(enemy: &'e Enemy, priority: &Priority) -> Option<Self> {
        let condition = priority.condition.term().ok()?.into_owned();
        let chosen = enemy.moves.iter().find(|known| *known.id == priority.chosen.0)?;
        Some(Self { condition, chosen })
    }

    /// An earlier priority counts only if it is always on offer, and judges the same unit.
    fn can_shadow(&self, later: &Self) -> bool {
        let has_same_target =
            self.chosen.aim == later.chosen.aim && self.chosen.ignores_rows == later.chosen.ignores_rows;
        let reads_target = self.condition.names().iter().any(|name| name.starts_with("target."));
        let needs_no_target = self.chosen.aim != Aim::MostWoundedAlly && !reads_target;
        self.chosen.uses.is_none() && self.chosen.condition.is_none() && (has_same_target || needs_no_target)
    }
}

fn unreachable_priorities(pack: &Pack, enemy: &Enemy) -> Vec<Finding> {
    let names = Place::at(pack, Enemy::KIND, &enemy.to_value(), &Path::of("priorities"));
    let priorities: Vec<Option<ParsedPriority<'_>>> =
        enemy.priorities.iter().map(|priority| ParsedPriority::of(enemy, priority)).collect();
    let mut findings = Vec::new();
    for (index, priority) in priorities.iter().enumerate() {
        let Some(priority) = priority else { continue };
        // A condition that is never true has a warning of its own.
        if !can_hold(&[(&priority.condition, true)], &names) {
            continue;
        }
        let shadowing = priorities[..index].iter().flatten().filter(|earlier| earlier.can_shadow(priority));
        let mut claims: Vec<(&Term, bool)> = shadowing.map(|earlier| (&earlier.condition, false)).collect();
        claims.push((&priority.condition, true));
        if !can_hold(&claims, &names) {
            let path = Path::of("priorities").index(index).key("if");
            let message = "this priority is never reached: whenever it holds, an earlier one does too";
            let help = "move it up the list, or narrow the ones above it";
            findings.push(Finding::new(Code::UnreachablePriority, path, message, help));
        }
    }
    findings
}
