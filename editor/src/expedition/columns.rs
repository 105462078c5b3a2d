//! The columns that Expedition adds to its tables.

use dossier_content::Project;
use dossier_exchange::sheet::{AmountAbout, AmountInBranch, Column, Source};
use dossier_schema::expedition::{Card, Status};
use dossier_schema::{Entry, Pack};
use serde_json::Value;

const LIST: &str = "effects";
const BUDGET: &str = "budget";
const MOST_UPGRADES: usize = 3;
/// Each is read for every row.
const MOST_STATUSES: usize = 40;

/// `known` are the columns that the schema gives.
pub(crate) fn extra_columns(project: &Project, kind: &str, known: &[Column]) -> Vec<Column> {
    let named = |key: &str| known.iter().find(|column| column.key == key);
    if named("damage").is_none_or(|damage| !matches!(&damage.source, Source::Effect { list, .. } if list == LIST)) {
        return Vec::new();
    }
    let statuses = project.entries_of(Status::KIND);
    let skipped = statuses.len().saturating_sub(MOST_STATUSES);
    let mut columns = Vec::new();
    for status in statuses.skip(skipped).map(|status| &status.address.id) {
        let key = if named(status).is_some() { format!("apply.{status}") } else { status.clone() };
        let about =
            AmountAbout { list: LIST.into(), verb: "apply".into(), subject: status.clone(), amount: "stacks".into() };
        columns.push(Column::new(key, Source::About(about)));
    }
    let stacks = columns.clone();
    for verb in ["damage", "armor", "heal", "draw"] {
        for branch in ["then", "else"] {
            let amount = AmountInBranch { list: LIST.into(), branch: branch.into(), verb: verb.into() };
            columns.push(Column::new(format!("{branch}.{verb}"), Source::InBranch(amount)));
        }
    }
    if kind != Card::KIND {
        return columns;
    }
    let help =
        "What it is worth, in percent of the power budget for its cost. Empty for a card that a sum cannot judge.";
    columns.push(Column::new(BUDGET.into(), Source::Worked(help.into())));
    for tier in 1..=MOST_UPGRADES {
        for base in ["cost", "damage", "armor"].into_iter().filter_map(named).chain(&stacks) {
            columns.push(Column::new(
                format!("upgrade{tier}.{}", base.key),
                Source::Upgraded(tier, Box::new(base.clone())),
            ));
        }
    }
    columns
}

/// The value of one of those columns that the entry does not hold.
pub(crate) fn worked_value(pack: &Pack, key: &str, id: &str) -> Option<Value> {
    if key != BUDGET {
        return None;
    }
    dossier_validator::budget_percent(pack, pack.get::<Card>(id)?).map(Value::from)
}
