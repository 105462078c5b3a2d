//! Moving an entry to another file.

use serde_json::Value;

use super::batch::{append_all, drop_last_gap};
use super::{EditError, rewrite};
use crate::contents::entry_nodes;
use crate::{File, Project, Site, SourceEntry};

impl Project {
    /// The two files after the move.
    pub(super) fn relocate(&self, entry: &SourceEntry, path: &str) -> Result<Vec<File>, EditError> {
        let address = &entry.address;
        let shape = self.shape_in(path);
        let site = entry.own_site().ok_or_else(|| {
            EditError(format!("`{address}` is inherited; move it in {}", entry.definition.file.label()))
        })?;
        if self.own().kind_of(path) != Some(&address.kind) {
            return Err(EditError(format!(
                "`{path}` is no place for {}; name a file such as {}",
                address.kind,
                self.placement(&address.kind).file_for(&address.id)
            )));
        }
        if site.file.path() == path {
            return Ok(Vec::new());
        }
        let to = self.own_file(path)?;
        let by_value = vec![rewrite::remove(site, shape)?, append_all(&to, shape, [site.value(shape)].iter())?];
        let data = |file: &File| entry_nodes(file).map(|node| node.to_value(Some(shape))).collect::<Vec<Value>>();
        let means_the_same = |as_text: &Vec<File>| {
            as_text.iter().zip(&by_value).all(|(ours, meant)| ours.is_well_formed() && data(ours) == data(meant))
        };
        match as_text(site, &to).filter(means_the_same) {
            Some(files) => Ok(files),
            None if !site.text().contains(" #") => Ok(by_value),
            None => Err(EditError(format!(
                "moving `{address}` to {path} would drop its comments; pick a YAML file that is a plain list"
            ))),
        }
    }
}

/// Cuts the entry's lines from one file and pastes them into the other, so that nothing about them changes.
fn as_text(site: &Site, to: &File) -> Option<Vec<File>> {
    let from = &site.file;
    let items = site.file.items().filter(|_| !to.is_json())?;
    let lines = items.lines(items.position(site.index)?);
    let after = &from.text()[lines.end..];
    let mut left = format!("{}{}", &from.text()[..lines.start], after.strip_prefix(from.line_break()).unwrap_or(after));
    if after.is_empty() {
        drop_last_gap(&mut left, from.line_break());
    }
    let line_break = if to.text().is_empty() { from.line_break() } else { to.line_break() };
    let gap = match to.text() {
        "" => 0,
        text => 2 - (1..=2).take_while(|&count| text.ends_with(&line_break.repeat(count))).count(),
    };
    let moved: String = from.text()[lines].lines().flat_map(|line| [line, line_break]).collect();
    Some(vec![from.with_text(left), to.with_text(format!("{}{}{moved}", to.text(), line_break.repeat(gap)))])
}
