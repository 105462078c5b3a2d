//! Where a new patch goes: in the file that has its parent's name, and in its parent's order. Two branches that patch
//! different entries then seldom touch the same lines.

use std::collections::HashMap;
use std::sync::Arc;

use dossier_schema::Address;

use super::request::EditError;
use super::rewrite::append_all;
use crate::entry_nodes::entry_nodes;
use crate::{File, Project, SourceEntry};

/// A patch or a removal of an entry that the pack has written nothing of until now.
pub(super) struct NewPatch<'p> {
    pub entry: &'p SourceEntry,
    /// It holds just that.
    pub file: Arc<File>,
}

impl Project {
    /// The file for the first patch of an inherited entry. It may be new.
    pub(super) fn file_for_patch(&self, entry: &SourceEntry) -> String {
        let kind = &entry.address.kind;
        let parents = &entry.definition.file;
        let stem = parents.path().rsplit_once('.').map_or(parents.path(), |(stem, _)| stem);
        let path = format!("{stem}.yaml");
        let is_usable = crate::names::is_plain_path(&path) && self.own().kind_of(&path) == Some(kind);
        if is_usable { path } else { self.placement(kind).file_for(&entry.address.id) }
    }

    /// `file`, with each patch before the first one there whose entry comes later in the parent, or else at the end.
    pub(super) fn with_patches(&self, file: File, mut patches: Vec<NewPatch<'_>>) -> Result<File, EditError> {
        let Some(first) = patches.first() else { return Ok(file) };
        let kind = first.entry.address.kind.as_str();
        let shape = self.model().shape(kind);
        let ranks: HashMap<&Address, usize> = self.entries_of(kind).map(|entry| &entry.address).zip(0..).collect();
        patches.sort_by_key(|patch| ranks.get(&patch.entry.address));
        let mut waiting = patches.iter().peekable();

        let mut text = String::new();
        let mut copied = 0;
        if let Some(items) = file.items() {
            let line_break = file.line_break();
            let gap = if items.len() == 1 || file.text().contains(&line_break.repeat(2)) { line_break } else { "" };
            for (position, node) in entry_nodes(&file).enumerate() {
                let address = Address::new(kind, file.id_of(node, shape.id_key()));
                let is_patch = self.entry(&address).is_some_and(|entry| entry.definition.file.is_inherited());
                let rank = ranks.get(&address).filter(|_| is_patch);
                while let Some(patch) = waiting.next_if(|patch| ranks.get(&patch.entry.address) < rank) {
                    let start = items.lines(position).start;
                    text += &file.text()[copied..start];
                    text += &patch.file.text().replace("\r\n", "\n").replace('\n', line_break);
                    text += gap;
                    copied = start;
                }
            }
        }
        let last: Vec<_> = waiting.flat_map(|patch| patch.file.values(shape)).collect();
        let file = if text.is_empty() { file } else { file.with_text(text + &file.text()[copied..]) };
        if last.is_empty() { Ok(file) } else { append_all(&file, shape, last.iter()) }
    }
}
