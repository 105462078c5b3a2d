//! Making a `.json` file valid JSON. That has no comments, so theirs move to the `notes` of the nearest entry.

use dossier_schema::{Address, Path};
use indexmap::IndexMap;

use super::request::{Edit, EditError};
use crate::Project;
use crate::entry_nodes::entry_nodes;
use crate::yaml::{Node, as_json, comments_in};

impl Project {
    pub(super) fn with_json_mended(&self, path: &str) -> Result<Self, EditError> {
        let file = self.own_file(path)?;
        let kind = self.own().kind_of(path).and_then(|kind| self.model().kind(kind));
        let kind = match kind {
            Some(kind) if file.is_well_formed() => kind,
            _ => return Err(EditError::new(format!("{path} cannot be read"), "mend it as text")),
        };
        let shape = self.model().shape(&kind.name);
        let documents: Vec<Node<'_>> = file.documents().filter(|document| !document.is_null()).collect();
        let entries: Vec<Node<'_>> = entry_nodes(&file).collect();

        let no_place = || EditError::new(format!("there is no place for the comments in {path}"), "move them by hand");
        let mut notes: IndexMap<Address, String> = IndexMap::new();
        for comment in comments_in(file.text(), documents.iter().copied(), 0..file.text().len()) {
            if kind.keys.is_own("notes") {
                return Err(no_place());
            }
            // It belongs to the entry that it is in or beside, or else to the next.
            let line_start = file.text()[..comment.start].rfind('\n').map_or(0, |end| end + 1);
            let position = entries.partition_point(|entry| entry.span().end < line_start);
            let owner = entries.get(position).or(entries.last()).ok_or_else(no_place)?;
            let id = Some(file.id_of(*owner, &kind.keys.id)).filter(|id| !id.is_empty()).ok_or_else(no_place)?;
            let written = owner.pair("notes").map_or("", |(_, notes)| notes.as_str());
            let address = Address::new(&kind.name, id);
            let text = notes.entry(address).or_insert_with(|| written.trim_end().to_owned());
            if !text.is_empty() {
                text.push('\n');
            }
            text.push_str(file.text()[comment].trim_start_matches('#').trim());
        }

        let mut edits = vec![Edit::Text { file: path.to_owned(), text: as_json(file.text(), &documents, shape) }];
        edits.extend(notes.into_iter().map(|(entry, text)| Edit::set(&entry, Path::of("notes"), text.into())));
        self.apply(&Edit::Many(edits))
    }
}
