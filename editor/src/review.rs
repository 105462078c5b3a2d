//! What differs between the open pack and an earlier state of it, and taking a difference back.

use std::collections::HashSet;
use std::sync::Arc;

use dossier_content::{EditError, Origin, Project};
use dossier_exchange::changes_in_words;
use dossier_schema::{Address, MANIFEST_FILE, Pack};

use crate::scene::name_of;

/// What the pack is compared with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Baseline {
    #[default]
    LastSave,
    Parent,
    LastCommit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Added,
    Changed,
    Removed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    Entry(Address),
    /// One that differs in something other than its entries' data.
    File(String),
}

pub(crate) struct Difference {
    pub subject: Subject,
    pub name: String,
    pub fate: Fate,
    pub lines: Vec<String>,
}

pub(crate) struct Review {
    pub baseline: Baseline,
    /// Tells its faces from those of any other review.
    pub stamp: u64,
    pub before: Project,
    pub before_pack: Arc<Pack>,
    pub differences: Vec<Difference>,
}

/// The pack as it is, and as it was last saved.
pub(crate) struct States {
    pub now: Project,
    pub saved: Project,
    pub saved_pack: Arc<Pack>,
}

fn last_commit(project: &Project) -> Result<Project, String> {
    let folder = project.origin().folder().ok_or("this pack is in no folder yet; save it first")?;
    let opened = Origin::locate(Some("git:HEAD"), folder).and_then(Project::open);
    opened.map_err(|error| error.0.message)
}

impl Review {
    pub(crate) fn of(states: States, baseline: Baseline, stamp: u64) -> Result<Self, String> {
        let checked = |project: Project| (Arc::new(dossier_validator::check(&project).pack), project);
        let (before_pack, before) = match baseline {
            Baseline::LastSave => (states.saved_pack, states.saved),
            Baseline::Parent => checked(states.now.inherited()),
            Baseline::LastCommit => checked(last_commit(&states.now)?),
        };
        let mut differences = entry_differences(&before, &states.now);
        if baseline != Baseline::Parent {
            differences.extend(file_differences(&before, &states.now, &differences));
        }
        Ok(Self { baseline, stamp, before, before_pack, differences })
    }

    /// `now`, with one thing as it was.
    pub(crate) fn reverted(&self, now: &Project, subject: &Subject) -> Result<Project, EditError> {
        let address = match subject {
            Subject::File(path) => return Ok(now.with_files_of(self.before.own(), &[path])),
            Subject::Entry(address) => address,
        };
        let reverted = now.with_entry_of(&self.before, address)?;
        // A file that was made for this entry alone goes with it.
        let is_spent = |path: &&str| {
            self.before.own().file(path).is_none()
                && reverted.own().file(path).is_some_and(|file| matches!(file.text().trim(), "" | "[]"))
        };
        let spent: Vec<&str> = reverted.own().differences(now.own()).into_iter().filter(is_spent).collect();
        Ok(reverted.with_files_of(self.before.own(), &spent))
    }
}

fn entry_differences(before: &Project, now: &Project) -> Vec<Difference> {
    let mut differences = Vec::new();
    for entry in now.entries() {
        let (fate, lines) = match before.entry(&entry.address) {
            None => (Fate::Added, Vec::new()),
            Some(old) if old.reads_like(entry) => continue,
            Some(old) => {
                let shape = now.model().shape(&entry.address.kind);
                (Fate::Changed, changes_in_words(shape, &old.value(before.model()), &entry.value(now.model())))
            }
        };
        if fate == Fate::Added || !lines.is_empty() {
            differences.push(Difference {
                subject: Subject::Entry(entry.address.clone()),
                name: name_of(entry),
                fate,
                lines,
            });
        }
    }
    for old in before.entries().filter(|old| now.entry(&old.address).is_none()) {
        let subject = Subject::Entry(old.address.clone());
        differences.push(Difference { subject, name: name_of(old), fate: Fate::Removed, lines: Vec::new() });
    }
    differences
}

/// The files that differ, and that none of the `known` differences accounts for.
fn file_differences(before: &Project, now: &Project, known: &[Difference]) -> Vec<Difference> {
    let mut explained = HashSet::new();
    for difference in known {
        let Subject::Entry(address) = &difference.subject else { continue };
        for project in [before, now] {
            let site = project.entry(address).and_then(|entry| entry.own_site()).or(project.removal(address));
            explained.extend(site.map(|site| site.file.path()));
        }
    }
    let mut differences = Vec::new();
    for path in now.own().differences(before.own()).into_iter().filter(|path| !explained.contains(path)) {
        let has_it =
            |project: &Project| project.own().file(path).is_some() || project.own().assets().contains_key(path);
        let fate = match (has_it(before), has_it(now)) {
            (false, _) => Fate::Added,
            (_, false) => Fate::Removed,
            _ => Fate::Changed,
        };
        let is_content = now.own().file(path).is_some();
        // An asset's stamp depends on where it was read from, so only its bytes can tell.
        if fate == Fate::Changed && !is_content && before.own().read_asset(path).ok() == now.own().read_asset(path).ok()
        {
            continue;
        }
        let (name, lines) = match path {
            MANIFEST_FILE => ("Pack settings".to_owned(), manifest_changes(before, now)),
            _ if is_content && fate == Fate::Changed => (path.to_owned(), vec!["comments, layout or order".to_owned()]),
            _ => (path.to_owned(), Vec::new()),
        };
        differences.push(Difference { subject: Subject::File(path.to_owned()), name, fate, lines });
    }
    differences
}

fn manifest_changes(before: &Project, now: &Project) -> Vec<String> {
    let shape = now.model().manifest_shape();
    let [old, new] =
        [before, now].map(|project| project.own().manifest_site().map(|site| site.value(shape)).unwrap_or_default());
    changes_in_words(shape, &old, &new)
}
