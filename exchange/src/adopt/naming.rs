//! What to call each kind.

use std::collections::HashSet;

use dossier_schema::{Id, snake_case};

use super::face::looks_like_cards;
use super::translations::is_language;
use super::{Draft, key_counts};

/// Folders that say nothing of what is in them.
const VAGUE: [&str; 11] =
    ["data", "json", "yaml", "csv", "csvs", "db", "src", "main", "resources", "content", "assets"];
/// Folders that are named after how their cards are divided.
const DIVISIONS: [&str; 7] = ["pack", "packs", "set", "sets", "expansions", "editions", "card"];
/// A pack's own files and folders have these names.
const TAKEN: [&str; 6] = ["pack", "assets", "locales", "schemas", "dist", "face_templates"];

/// The steps of a group's path that say something, the last first.
fn telling_steps(path: &str) -> Vec<String> {
    let steps = path.rsplit('/').filter(|step| !is_language(step)).map(snake_case);
    steps.filter(|step| !step.is_empty() && !VAGUE.contains(&step.as_str())).collect()
}

/// A kind is named after its folder or its file. If that name is taken, the folder above goes before it.
pub(super) fn name_kinds(drafts: &mut [Draft]) {
    drafts.sort_by_key(|draft| draft.name.trim_start_matches('/').matches('/').count());
    let mut taken: HashSet<String> = TAKEN.map(str::to_owned).into();
    for draft in drafts {
        let mut steps = telling_steps(&draft.name).into_iter();
        let are_cards = looks_like_cards(key_counts(&draft.records()).into_keys());
        let own = match steps.next() {
            Some(step) if Id::is_valid(&step) && !(are_cards && DIVISIONS.contains(&step.as_str())) => step,
            _ if are_cards => "cards".to_owned(),
            _ => "entries".to_owned(),
        };
        let qualified = steps.next().map(|above| format!("{above}_{own}")).filter(|name| Id::is_valid(name));
        let numbered = (2..).map(|number| format!("{own}_{number}"));
        let mut names = std::iter::once(own.clone()).chain(qualified).chain(numbered);
        draft.name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        taken.insert(draft.name.clone());
    }
}
