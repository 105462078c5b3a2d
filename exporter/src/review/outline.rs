//! A review as sections of plain words, in the order that they matter. Each format only lays these out.

use dossier_engine::Unit;
use dossier_exchange::{EntryDiff, Status};
use dossier_lab::TargetReport;
use dossier_schema::{count_of, list_of};

use super::{MissedTarget, NewProblem, Review, WinRate};

/// How many moves in win rate are shown before the fold.
const LARGEST_MOVES: usize = 5;
/// Further items of an open section go under a fold.
const MOST_IN_VIEW: usize = 15;
/// One changed number can change dozens of scenarios, which must not push the change itself out of sight.
const MOST_SAMPLED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    /// Something has broken.
    Alarm,
    Plain,
    /// A few of its items say enough.
    Sampled,
    /// It is shown only to those who open it.
    Folded,
}

pub(super) struct Section {
    pub title: &'static str,
    pub weight: Weight,
    pub items: Vec<Item>,
}

impl Section {
    /// How many of its items stay above its fold.
    pub(super) fn in_view(&self) -> usize {
        let most = match self.weight {
            Weight::Alarm | Weight::Plain => MOST_IN_VIEW,
            Weight::Sampled => MOST_SAMPLED,
            Weight::Folded => 0,
        };
        self.items.len().min(most)
    }
}

pub(super) struct Item {
    pub name: String,
    pub words: String,
    pub details: Vec<String>,
}

fn item(name: impl Into<String>, words: impl Into<String>) -> Item {
    Item { name: name.into(), words: words.into(), details: Vec::new() }
}

/// A message on one line, without the marks around its code.
fn plain(message: &str) -> String {
    message.replace('`', "").replace('\n', "; ")
}

fn problem_item(problem: &NewProblem) -> Item {
    item(&problem.place, plain(&problem.message))
}

fn target_item(MissedTarget { before, after }: &MissedTarget) -> Item {
    let figure = |report: &TargetReport, metric: &str| {
        let estimate = report.metrics.get(metric).copied().flatten()?;
        Some(Unit::of_metric(metric).show(estimate.value))
    };
    let mut parts = Vec::new();
    for metric in after.metrics.keys() {
        let now = figure(after, metric).unwrap_or_else(|| "not measured".to_owned());
        let old = before.as_ref().and_then(|before| figure(before, metric)).filter(|old| *old != now);
        let old = old.map(|old| format!("{old} → ")).unwrap_or_default();
        parts.push(format!("{} {old}{now}", metric.replace(['_', '.'], " ")));
    }
    parts.extend(after.combos.iter().map(|combos| format!("{} found", count_of(combos.len(), "combo"))));
    item(&after.name, format!("{}; it expects {}", parts.join(", "), after.expect))
}

fn win_rate_item(rate: &WinRate) -> Item {
    let [before, after] = [rate.before, rate.after].map(|figure| Unit::Share.show(figure));
    let [low, high] = rate.change.interval;
    let points = rate.change.value * 100.0;
    let margin = (high - low) * 100.0 / 2.0;
    item(&rate.name, format!("{before} → {after} ({points:+.1} ± {margin:.1} points)"))
}

fn entry_item(entry: &EntryDiff) -> Item {
    item(format!("{} ({})", entry.name, entry.kind.replace('_', " ")), entry.summary())
}

impl Review {
    /// The whole review in one sentence.
    pub(super) fn verdict(&self) -> String {
        let (inherited, own): (Vec<_>, Vec<_>) = self.scenarios.iter().partition(|scenario| scenario.inherited);
        let counts = [
            (self.new_errors.len(), "new error", ""),
            (self.newly_missed.len(), "target", " newly missed"),
            (self.diff.removed.len(), "id", " gone from saves"),
            (own.len(), "scenario", " failing"),
            (self.win_rates.len(), "win rate", " moved"),
            (inherited.len(), "inherited scenario", " changed"),
        ];
        let found = counts.iter().filter(|(count, ..)| *count > 0);
        let found: Vec<String> = found.map(|(count, noun, rest)| count_of(*count, noun) + rest).collect();
        match (found.is_empty(), self.diff == dossier_exchange::Diff::default()) {
            (false, _) => format!("{}.", list_of(&found, "and")),
            (true, _) if !self.not_measured.is_empty() => "Nothing breaks, as far as it could be measured.".to_owned(),
            (true, false) => "Nothing breaks, and no win rate moves.".to_owned(),
            (true, true) => "Nothing that the game loads has changed.".to_owned(),
        }
    }

    pub(super) fn sections(&self) -> Vec<Section> {
        let diff = &self.diff;
        let mut sections = Vec::new();
        let mut add = |title, weight, items: Vec<Item>| {
            if !items.is_empty() {
                sections.push(Section { title, weight, items });
            }
        };
        let scenarios = |inherited: bool| {
            let failed = self.scenarios.iter().filter(|scenario| scenario.inherited == inherited);
            failed.map(|scenario| item(&scenario.id, plain(&scenario.message))).collect()
        };
        let (largest, smaller) = self.win_rates.split_at(self.win_rates.len().min(LARGEST_MOVES));
        let lost = diff.removed.iter().map(|name| item(name, dossier_exchange::remedy_for_lost(name)));

        add("New errors", Weight::Alarm, self.new_errors.iter().map(problem_item).collect());
        add("Targets newly missed", Weight::Alarm, self.newly_missed.iter().map(target_item).collect());
        add("Saves that would break", Weight::Alarm, lost.collect());
        add("Scenarios that now fail", Weight::Alarm, scenarios(false));
        add("Largest moves in win rate", Weight::Plain, largest.iter().map(win_rate_item).collect());
        add("Inherited scenarios that change", Weight::Sampled, scenarios(true));
        add("Changed", Weight::Plain, self.changed_items());
        add("New", Weight::Plain, self.new_items());

        add("Smaller moves in win rate", Weight::Folded, smaller.iter().map(win_rate_item).collect());
        add("Targets that were missed already", Weight::Folded, self.still_missed.iter().map(target_item).collect());
        add("New warnings", Weight::Folded, self.new_warnings.iter().map(problem_item).collect());
        let translations =
            diff.translations.iter().map(|it| item(format!("{} ({})", it.key, it.language), it.summary()));
        add("Translations", Weight::Folded, translations.collect());
        add("Pictures and fonts", Weight::Folded, diff.files.iter().map(|it| item(&it.file, it.summary())).collect());
        add("Not measured", Weight::Folded, self.not_measured.iter().map(|why| item("", plain(why))).collect());
        sections
    }

    fn changed_items(&self) -> Vec<Item> {
        let changed = self.diff.entries.iter().filter(|entry| entry.status != Status::Added);
        let reordered =
            self.diff.reordered.iter().map(|kind| item(kind, "listed in another order, which the rules follow"));
        changed.map(entry_item).chain(reordered).collect()
    }

    fn new_items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for entry in &self.new_entries {
            let name = format!("{} ({})", entry.name, entry.kind.replace('_', " "));
            items.push(Item { name, words: entry.rules.replace('\n', " "), details: entry.fields.clone() });
        }
        items
    }
}
