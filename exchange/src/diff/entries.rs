//! Which entries of one kind were added, changed, renamed or removed.

use std::collections::{HashMap, HashSet};

use dossier_schema::{Address, AnyEntry, Kind, Pack};
use rayon::prelude::*;
use serde_json::Value;

use super::secrets::Secrets;
use super::values::{changes, settled};
use super::{Diff, EntryDiff, Status, ValueChange};

pub(super) struct KindDiff<'d> {
    before: &'d Pack,
    after: &'d Pack,
    kind: &'d Kind,
    secrets: &'d Secrets,
    /// Each alias that `after` has, with its entry's id.
    heirs: HashMap<&'d str, &'d str>,
}

fn aliases_of<'p>(pack: &'p Pack, kind: &str, id: &str) -> &'p [String] {
    pack.aliases().get(&Address::new(kind, id)).map_or(&[], Vec::as_slice)
}

fn tier_count(pack: &Pack, kind: &str, id: &str) -> Option<usize> {
    let entry = pack.entry(kind, id)?;
    let Some(key) = pack.model().shape(kind).tiers_key() else { return Some(0) };
    // As they are written: one that has an error is broken, not removed.
    Some(entry.to_value()[key].as_array().map_or(0, Vec::len))
}

impl<'d> KindDiff<'d> {
    pub(super) fn new(before: &'d Pack, after: &'d Pack, kind: &'d Kind, secrets: &'d Secrets) -> Self {
        let mut heirs = HashMap::new();
        for (entry, aliases) in after.aliases().iter().filter(|(entry, _)| entry.kind == kind.name) {
            heirs.extend(aliases.iter().map(|alias| (alias.as_str(), entry.id.as_str())));
        }
        Self { before, after, kind, secrets, heirs }
    }

    pub(super) fn add_to(&self, diff: &mut Diff) {
        let kind = self.kind.name.as_str();
        let is_shown = |id: &&str| !self.secrets.holds(kind, id);
        let present: Vec<&str> = self.after.ids(kind).filter(is_shown).collect();
        diff.entries.par_extend(present.into_par_iter().filter_map(|id| self.compare(id)));
        for id in self.before.ids(kind).filter(is_shown) {
            if self.present_id(id).is_none() {
                diff.entries.push(self.describe(self.before, id, Status::Removed));
            }
            diff.removed.extend(self.lost_names(id));
        }
        if self.after.manifest.ruleset.follows_order_of(kind) && self.is_reordered() {
            diff.reordered.push(kind.to_owned());
        }
    }

    /// The entry that a saved game would now get for this name.
    fn present_id(&self, name: &str) -> Option<&'d str> {
        self.after.own_id(&self.kind.name, name).or_else(|| self.heirs.get(name).copied())
    }

    /// The names that an old entry answered to, and that now lead nowhere.
    fn lost_names(&self, id: &str) -> Vec<String> {
        let kind = self.kind.name.as_str();
        let names = std::iter::once(id).chain(aliases_of(self.before, kind, id).iter().map(String::as_str));
        let gone = names.filter(|name| self.present_id(name).is_none());
        let mut lost: Vec<String> = gone.map(|name| Address::new(kind, name).to_string()).collect();
        let tiers_now = self.present_id(id).and_then(|heir| tier_count(self.after, kind, heir));
        if let Some((now, then)) = tiers_now.zip(tier_count(self.before, kind, id)) {
            lost.extend((now + 1..=then).map(|tier| format!("{}{}", Address::new(kind, id), "+".repeat(tier))));
        }
        lost
    }

    fn is_reordered(&self) -> bool {
        let kind = self.kind.name.as_str();
        let mut kept = HashSet::new();
        let mut old_order = Vec::new();
        for id in self.before.ids(kind).filter_map(|id| self.present_id(id)) {
            // Two old entries may have one heir.
            let is_first = kept.insert(id);
            if is_first {
                old_order.push(id);
            }
        }
        let new_order = self.after.ids(kind).filter(|id| kept.contains(id));
        !new_order.eq(old_order)
    }

    fn old_id(&self, id: &'d str) -> Option<&'d str> {
        let kind = self.kind.name.as_str();
        if self.before.declares(kind, id) {
            return Some(id);
        }
        let mut aliases = aliases_of(self.after, kind, id).iter().map(String::as_str);
        aliases.find(|old| self.before.declares(kind, old) && !self.after.declares(kind, old))
    }

    /// `None` if the entry is as it was.
    fn compare(&self, id: &'d str) -> Option<EntryDiff> {
        let kind = self.kind.name.as_str();
        let Some(old_id) = self.old_id(id) else { return Some(self.describe(self.after, id, Status::Added)) };
        let renamed_from = (old_id != id).then(|| old_id.to_owned());
        let Some((old, new)) = self.before.entry(kind, old_id).zip(self.after.entry(kind, id)) else {
            return Some(EntryDiff { old_id: renamed_from, ..self.describe(self.after, id, Status::Unreadable) });
        };
        let mut changes = self.value_changes(old, new);
        changes.extend(self.alias_change(old_id, id));
        if renamed_from.is_none() && changes.is_empty() {
            return None;
        }
        let status = if renamed_from.is_some() { Status::Renamed } else { Status::Changed };
        Some(EntryDiff { old_id: renamed_from, changes, ..self.describe(self.after, id, status) })
    }

    fn value_changes(&self, old: &dyn AnyEntry, new: &dyn AnyEntry) -> Vec<ValueChange> {
        if old.to_value() == new.to_value() {
            return Vec::new();
        }
        let shape = self.after.model().shape(&self.kind.name);
        let shown = |pack: &Pack, entry: &dyn AnyEntry| {
            let mut shown = settled(pack, &self.kind.name, entry);
            self.secrets.remove_from(shape, &mut shown.base);
            for tier in &mut shown.tiers {
                self.secrets.remove_from(shape, tier);
            }
            shown
        };
        changes(shape, &shown(self.before, old), &shown(self.after, new))
    }

    /// The alias that a rename adds is told with the rename.
    fn alias_change(&self, old_id: &str, id: &str) -> Option<ValueChange> {
        let old = aliases_of(self.before, &self.kind.name, old_id);
        let new = aliases_of(self.after, &self.kind.name, id);
        let gained = new.iter().filter(|alias| !old.contains(alias) && *alias != old_id);
        let lost = old.iter().filter(|alias| !new.contains(alias) && *alias != id);
        let mut parts: Vec<String> = gained.map(|alias| format!("gains the alias {alias}")).collect();
        parts.extend(lost.map(|alias| format!("loses the alias {alias}")));
        if parts.is_empty() {
            return None;
        }
        let listed = |aliases: &[String]| if aliases.is_empty() { Value::Null } else { aliases.into() };
        Some(ValueChange { path: "aliases".into(), old: listed(old), new: listed(new), summary: parts.join("; ") })
    }

    fn describe(&self, pack: &Pack, id: &str, status: Status) -> EntryDiff {
        let value = pack.entry(&self.kind.name, id).map(|entry| entry.to_value()).unwrap_or_default();
        EntryDiff {
            kind: self.kind.name.clone(),
            id: id.to_owned(),
            name: value[&self.kind.keys.name].as_str().unwrap_or(id).to_owned(),
            status,
            old_id: None,
            changes: Vec::new(),
        }
    }
}
