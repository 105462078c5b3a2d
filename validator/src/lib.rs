//! Checks a pack, and reports every problem once, with its place and a remedy.

mod aliases;
mod as_written;
mod blame;
mod cardshark;
mod checker;
mod completion;
mod conditions;
mod custom_schema;
mod dictionary;
mod expedition;
mod explain;
mod finding;
mod fit;
mod fix;
mod forward;
mod games;
mod levels;
mod lines;
mod lints;
mod output;
mod overrides;
mod playable;
mod reader;
mod references;
mod renamed;
mod schema_checks;
mod schema_faults;
mod shattered_dungeon;
mod spelling;
mod staleness;
mod story_lines;
mod story_links;
mod suggestions;
mod survey;
mod translations;

pub use checker::{Checked, Checker, check};
pub use completion::Completer;
#[doc(hidden)]
pub use expedition::{budget_percent, limits_of as expedition_limits, with_its_limits};
pub use explain::{Explanation, explain};
pub use fix::apply_safe_fixes;
pub use games::story_links;
pub use lines::{Line, lines, word_count};
pub use output::{Format, REPORT_FORMAT, Report};
pub use spelling::Speller;
pub use story_links::{Link, Touch};

#[cfg(test)]
mod tests;
