//! Which columns a kind's table shows, and how its rows are grouped and summed. It is kept with the user's settings.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TableLayout {
    pub hidden: Vec<String>,
    /// Columns that are shown even while they are empty.
    pub shown: Vec<String>,
    pub formulas: Vec<FormulaColumn>,
    pub group_by: Option<String>,
    pub total: Total,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FormulaColumn {
    pub key: String,
    pub formula: String,
}

/// What stands under each heading of numbers, and on each group's line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Total {
    #[default]
    Sum,
    Mean,
    Least,
    Most,
}

impl Total {
    pub(super) const ALL: [Self; 4] = [Self::Sum, Self::Mean, Self::Least, Self::Most];

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Mean => "mean",
            Self::Least => "least",
            Self::Most => "most",
        }
    }

    /// Of the cells that hold a number. `None` if none does.
    pub(super) fn of<'v>(self, cells: impl Iterator<Item = &'v Value>) -> Option<f64> {
        let numbers: Vec<f64> = cells.filter_map(Value::as_f64).collect();
        let all = || numbers.iter().copied();
        match self {
            Self::Sum => all().reduce(|sum, number| sum + number),
            Self::Mean => all().reduce(|sum, number| sum + number).map(|sum| sum / numbers.len() as f64),
            Self::Least => all().reduce(f64::min),
            Self::Most => all().reduce(f64::max),
        }
    }
}

impl TableLayout {
    pub(super) fn show(&mut self, key: &str, is_shown: bool) {
        self.hidden.retain(|known| known != key);
        self.shown.retain(|known| known != key);
        let list = if is_shown { &mut self.shown } else { &mut self.hidden };
        list.push(key.to_owned());
    }
}

/// With at most two decimals, and none that are 0.
pub(super) fn figure(number: f64) -> String {
    let text = format!("{:.2}", number + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
