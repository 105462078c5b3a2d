//! Checks a pack, and reports every problem once, with its place and a remedy.

mod aliases;
mod cardshark;
mod changes;
mod checker;
mod conditions;
mod expedition;
mod explain;
mod finding;
mod fit;
mod fix;
mod forward;
mod games;
mod levels;
mod lines;
mod links;
mod output;
mod overrides;
mod playable;
mod reader;
mod schema_faults;
mod shattered_dungeon;
mod spelling;
mod strings;

pub use checker::{Checked, Checker, check};
pub use explain::{Explanation, explain};
pub use fix::apply_safe_fixes;
pub use lines::{Line, lines, word_count};
pub use links::{Link, Touch, story_links};
pub use output::{Format, REPORT_FORMAT, Report};
pub use spelling::Speller;

#[cfg(test)]
mod tests;
