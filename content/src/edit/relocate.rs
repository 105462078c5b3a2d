//! Moving an entry to another file.

use super::batch::drop_last_gap;
use super::request::EditError;
use super::rewrite;
use super::rewrite::append_all;
use crate::{File, Project, Site, SourceEntry};

impl Project {
    /// The two files after the move.
    pub(super) fn relocate(&self, entry: &SourceEntry, path: &str) -> Result<Vec<File>, EditError> {
        let address = &entry.address;
        let shape = self.shape_in(path);
        let Some(site) = entry.own_site() else {
            let help = format!("move it in {}", entry.definition.file.label());
            return Err(EditError::new(format!("`{address}` is inherited"), help));
        };
        if self.own().kind_of(path) != Some(&address.kind) {
            let example = self.placement(&address.kind).file_for(&address.id);
            let message = format!("`{path}` is no place for {}", address.kind);
            return Err(EditError::new(message, format!("name a file such as {example}")));
        }
        if site.file.path() == path {
            return Ok(Vec::new());
        }
        let to = self.own_file(path)?;

        // Moving the data is always right, but loses comments. It shows what moving the text must come to.
        let left = rewrite::remove(site, shape)?;
        let grown = append_all(&to, shape, [site.value(shape)].iter())?;
        let by_value = vec![left, grown];
        let data = |file: &File| file.values(shape);
        let means_the_same = |as_text: &Vec<File>| {
            as_text.iter().zip(&by_value).all(|(ours, meant)| ours.is_well_formed() && data(ours) == data(meant))
        };
        let after = site.file.text()[site.node().span().end..].lines().next().unwrap_or_default();
        let has_comments = site.text().contains(" #") || after.trim_start_matches([' ', '\t', ',']).starts_with('#');
        match as_text(site, &to).filter(means_the_same) {
            Some(files) => Ok(files),
            None if !has_comments => Ok(by_value),
            None => {
                let message = format!("moving `{address}` to {path} would drop its comments");
                Err(EditError::new(message, "pick a YAML file that is a plain list"))
            }
        }
    }
}

/// Cuts the entry's lines from one file and pastes them into the other, so that nothing about them changes.
fn as_text(site: &Site, to: &File) -> Option<Vec<File>> {
    if to.is_json() || to.is_table() {
        return None;
    }
    let from = &site.file;
    let items = from.items()?;
    let lines = items.lines(items.position(site.index)?);
    let before = &from.text()[..lines.start];
    let after = &from.text()[lines.end..];
    let after_gap = after.strip_prefix(from.line_break()).unwrap_or(after);
    let mut left = format!("{before}{after_gap}");
    if after.is_empty() {
        drop_last_gap(&mut left, from.line_break());
    }
    let line_break = if to.text().is_empty() { from.line_break() } else { to.line_break() };
    let mut grown = to.text().to_owned();
    // A blank line sets the entry apart from the one before it.
    let gap = line_break.repeat(2);
    while !grown.is_empty() && !grown.ends_with(&gap) {
        grown.push_str(line_break);
    }
    for line in from.text()[lines].lines() {
        grown.push_str(line);
        grown.push_str(line_break);
    }
    Some(vec![from.with_text(left), to.with_text(grown)])
}
