//! Joining the user's unsaved edits to a file with what another program has done to it.

use dossier_content::{Edit, Project};
use dossier_exchange::{Merge, merge_file};
use dossier_schema::{Address, MANIFEST_FILE};

/// One file in three states.
pub(crate) struct Versions<'v> {
    pub path: &'v str,
    /// The text that both sides began with.
    pub base: Option<&'v str>,
    pub mine: &'v Project,
    pub on_disk: &'v Project,
    /// Both sides' lines, if they changed different ones.
    pub by_lines: Option<&'v str>,
}

/// The file's entries, in order.
fn entries_in<'p>(project: &'p Project, path: &str) -> Vec<&'p Address> {
    let is_here = |entry: &&dossier_content::SourceEntry| entry.own_site().is_some_and(|site| site.file.path() == path);
    project.entries().filter(is_here).map(|entry| &entry.address).collect()
}

impl Versions<'_> {
    /// The merge by entry and field. `None` if it cannot be had, or would lose something of the user's.
    pub(crate) fn merge(&self) -> Option<Merge> {
        let path = self.path;
        let base = self.with_text(self.base.unwrap_or_default())?;
        let theirs = self.mine.with_files_of(self.on_disk.own(), &[path]);
        let is_sound = |side: &Project| side.own().file(path).is_some_and(|file| file.is_well_formed());
        if path == MANIFEST_FILE || !is_sound(self.mine) || !is_sound(&theirs) {
            return None;
        }
        let merge = merge_file(&base, self.mine, &theirs, path).ok()?;
        // Merging lines keeps every comment and every move, but can put a value in the wrong entry.
        let by_lines = self.by_lines.and_then(|text| self.with_text(text));
        if let Some(by_lines) =
            by_lines.filter(|project| is_sound(project) && self.has_same_data(project, &merge.merged))
            && merge.clashes.is_empty()
        {
            return Some(Merge { merged: by_lines, ..merge });
        }
        (self.keeps_my_comments(&merge) && !self.have_i_reordered(&base)).then_some(merge)
    }

    fn with_text(&self, text: &str) -> Option<Project> {
        self.mine.apply(&Edit::Text { file: self.path.to_owned(), text: text.to_owned() }).ok()
    }

    fn has_same_data(&self, one: &Project, other: &Project) -> bool {
        let data = |project: &Project, address: &Address| {
            let mut value = project.entry(address)?.value(project.model());
            project.model().shape(&address.kind).expand(&mut value);
            Some(value)
        };
        let mut addresses = [one, other].into_iter().flat_map(|project| entries_in(project, self.path));
        addresses.all(|address| data(one, address) == data(other, address))
    }

    fn keeps_my_comments(&self, merge: &Merge) -> bool {
        let text =
            |project: &'_ Project| project.own().file(self.path).map(|file| file.text().to_owned()).unwrap_or_default();
        let merged = text(&merge.merged);
        let base: std::collections::HashSet<&str> = self.base.unwrap_or_default().lines().collect();
        let mine = text(self.mine);
        let mut comments = mine.lines().filter(|line| !base.contains(line)).filter_map(|line| line.split_once('#'));
        comments.all(|(_, comment)| merged.contains(comment) || self.base.is_some_and(|base| base.contains(comment)))
    }

    fn have_i_reordered(&self, base: &Project) -> bool {
        let mut before = entries_in(base, self.path);
        let mut now = entries_in(self.mine, self.path);
        before.retain(|address| self.mine.entry(address).is_some());
        now.retain(|address| base.entry(address).is_some());
        before != now
    }
}
