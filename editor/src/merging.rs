//! Merges that the user may have to settle: unsaved edits with another program's, and what git has left in conflict.

use std::collections::HashSet;

use dossier_content::{Edit, File, Project, conflicted_versions};
use dossier_exchange::merge::{Merge, Pick, Subject, Versions, merge_file};

/// The user's unsaved edits to a file, as ours, and what is on disk, as theirs. `None` if only whole texts can be compared.
pub(crate) fn merge_with_disk(path: &str, base: Option<&str>, mine: &Project, on_disk: &Project) -> Option<Merge> {
    let ours = mine.own().file(path)?;
    let theirs = on_disk.own().file(path)?;
    let base = ours.with_text(base.unwrap_or_default().to_owned());
    let merge = merge_file(mine, Versions { base: &base, ours, theirs })?;
    let is_whole = merge.conflicts().any(|conflict| conflict.subject == Subject::File);
    (!is_whole).then_some(merge)
}

/// A file with git's markers in it.
#[derive(Clone, Debug)]
pub(crate) struct Conflicted {
    pub path: String,
    pub merge: Merge,
    /// The pack with our side of each conflict, which gives the entries their names while the file does not parse.
    pub ours: Project,
    is_asset: bool,
}

impl Conflicted {
    pub(crate) fn read(project: &Project, file: &File) -> Result<Self, String> {
        let path = file.path();
        let Some(marked) = Merge::from_markers(file.text()) else {
            return Err(format!("the conflict markers in {path} do not pair up; mend them as text"));
        };
        let merge = merged_again(project, path, &marked).unwrap_or(marked);
        let as_ours = Edit::Text { file: path.to_owned(), text: merge.settled(|_| Pick::Ours) };
        let ours = project.apply(&as_ours).unwrap_or_else(|_| project.clone());
        Ok(Self { path: path.to_owned(), merge, ours, is_asset: project.own().file(path).is_none() })
    }

    pub(crate) fn settled(&self, picks: &[Pick]) -> Edit {
        let text = self.merge.settled(|number| picks[number]);
        if self.is_asset {
            Edit::Asset { path: self.path.clone(), bytes: Some(text.into_bytes().into()) }
        } else {
            Edit::Text { file: self.path.clone(), text }
        }
    }
}

/// Git may have merged by lines, and mixed two entries up. While it still has the three versions, they are merged
/// again, unless somebody has typed in the file since.
fn merged_again(project: &Project, path: &str, marked: &Merge) -> Option<Merge> {
    let [base, ours, theirs] = conflicted_versions(project.origin().folder()?, path)?;
    let files = Versions { base, ours, theirs }.map(|bytes| project.file_from(path, bytes));
    let merge = merge_file(project, files.as_ref())?;

    let both_ways = |merge: &Merge| [Pick::Ours, Pick::Theirs].map(|pick| merge.settled(|_| pick));
    let merged = both_ways(&merge);
    let versions = [files.ours.text(), files.theirs.text(), &merged[0], &merged[1]];
    let known: HashSet<&str> = versions.into_iter().flat_map(str::lines).collect();
    let is_untouched = both_ways(marked).iter().flat_map(|text| text.lines()).all(|line| known.contains(line));
    let is_whole = merge.conflicts().any(|conflict| conflict.subject == Subject::File);
    (is_untouched && !is_whole).then_some(merge)
}
