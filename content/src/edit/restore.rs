//! Putting one entry back as another state of the pack has it.

use dossier_schema::{Address, MANIFEST_FILE, Shape};

use super::request::EditError;
use super::rewrite;
use crate::{File, Project, Site};

impl Project {
    /// The pack with none of its own content, which leaves what it inherits.
    #[must_use]
    pub fn inherited(&self) -> Self {
        let mut own = self.own().clone();
        own.files.retain(|path, _| path == MANIFEST_FILE);
        self.with_own(own)
    }

    /// Where this pack defines, patches or removes an entry.
    fn site_of(&self, address: &Address) -> Option<&Site> {
        match self.entry(address) {
            Some(entry) => entry.own_site(),
            None => self.removal(address).filter(|site| !site.file.is_inherited()),
        }
    }

    /// This project, with what it writes of one entry as `other` writes it.
    pub fn with_entry_of(&self, other: &Self, address: &Address) -> Result<Self, EditError> {
        let shape = self.model().shape(&address.kind);
        let file = match (self.site_of(address), other.site_of(address)) {
            (None, None) => return Ok(self.clone()),
            (Some(site), None) => rewrite::remove(site, shape)?,
            (Some(site), Some(wanted)) => match with_text_of(site, wanted, shape) {
                Some(file) => file,
                None => rewrite::rewrite(site, shape, &wanted.value(shape), None)?,
            },
            (None, Some(wanted)) => {
                let file = self.own_file(wanted.file.path())?;
                match put_back(&file, wanted, shape) {
                    Some(file) => file,
                    None => rewrite::append(&file, shape, &[&wanted.value(shape)])?,
                }
            }
        };
        Ok(self.with_entries_in(vec![file]))
    }
}

/// Swaps in the other's very text, comments and all, if that gives the right data.
fn with_text_of(site: &Site, wanted: &Site, shape: Shape<'_>) -> Option<File> {
    let meant = rewrite::rewrite(site, shape, &wanted.value(shape), None).ok()?;
    let (old, new) = match (lines_of(site), lines_of(wanted)) {
        (Some(old), Some(new)) => (old, new),
        _ => (site.place().span, wanted.place().span),
    };
    let mut text = site.file.text().to_owned();
    text.replace_range(old, &wanted.file.text()[new]);
    let file = site.file.with_text(text);
    (file.is_well_formed() && file.values(shape) == meant.values(shape)).then_some(file)
}

/// The lines of an item of a list, with its comments.
fn lines_of(site: &Site) -> Option<std::ops::Range<usize>> {
    let items = site.file.items()?;
    Some(items.lines(items.position(site.index)?))
}

/// Puts a deleted entry's lines back at its old position in the list, or else last.
fn put_back(file: &File, wanted: &Site, shape: Shape<'_>) -> Option<File> {
    let lines = &wanted.file.text()[lines_of(wanted)?];
    let position = wanted.file.items()?.position(wanted.index)?;
    let mut meant = file.values(shape);
    let has_gaps = wanted.file.text().contains(&wanted.file.line_break().repeat(2));
    let gap = if has_gaps { file.line_break() } else { "" };
    // Deleting an entry leaves the comments above it, since they may head several.
    let comments: String = lines.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
    let mut text = file.text().to_owned();
    if position < meant.len() {
        let start = file.items()?.lines(position).start;
        let left_behind = if text[start..].starts_with(&comments) { comments.len() } else { 0 };
        text.replace_range(start..start + left_behind, &format!("{lines}{gap}"));
    } else if !comments.is_empty() && text.ends_with(&comments) {
        text.push_str(&lines[comments.len()..]);
    } else {
        text.push_str(&format!("{gap}{lines}"));
    }
    meant.insert(position.min(meant.len()), wanted.value(shape));
    let file = file.with_text(text);
    (file.is_well_formed() && file.values(shape) == meant).then_some(file)
}
