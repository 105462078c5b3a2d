//! Edits to many entries at once. Each entry is cut out of its file, edited and verified alone, and put back.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use dossier_schema::{Address, IdSource};
use indexmap::IndexMap;
use rayon::prelude::*;
use serde_json::Value;

use super::entry;
use super::kin::NewPatch;
use super::request::{Edit, EditError};
use super::rewrite::{append_all, with_line_breaks_of};
use crate::entry_nodes::entry_nodes;
use crate::yaml::Node;
use crate::{File, Project, Site, SourceEntry};

/// An entry, with its edits in order.
struct EntryEdits<'e> {
    entry: &'e SourceEntry,
    edits: Vec<&'e Edit>,
}

/// The new text of one entry.
struct Part<'e> {
    entry: &'e SourceEntry,
    /// The bytes that it replaces. Empty for an entry that the file does not have yet.
    span: Range<usize>,
    file: Arc<File>,
}

/// The new text of one entry in JSON or a table, and what it means.
struct Record {
    index: u32,
    span: Range<usize>,
    text: String,
    value: Value,
}

/// An entry's bytes, with its key if that is its id.
fn record_span(file: &File, entry: Node<'_>) -> Range<usize> {
    let key = file.id_node(entry, "").filter(|_| *file.id_source() == IdSource::Key);
    key.unwrap_or(entry).span().start..entry.span().end
}

impl Project {
    /// The file that an entry's edits go to. That of an inherited one may be new.
    fn file_to_edit(&self, entry: &SourceEntry) -> String {
        match entry.own_site() {
            Some(site) => site.file.path().to_owned(),
            None => self.file_for_patch(entry),
        }
    }

    /// The files after a run of additions.
    pub(super) fn add_entries(&self, run: &[Edit]) -> Result<Vec<File>, EditError> {
        let mut by_file: IndexMap<&str, Vec<&Value>> = IndexMap::new();
        for edit in run {
            if let Edit::Add { file, entry } = edit {
                by_file.entry(file).or_default().push(entry);
            }
        }
        let mut placements = HashMap::new();
        let mut files = Vec::new();
        for (path, entries) in by_file {
            let old = self.own_file(path)?;
            let shape = self.shape_in(path);
            let kind = self.own().kind_of(path).unwrap_or_default();
            let placement = placements.entry(kind).or_insert_with(|| self.placement(kind));
            let alone = match entries.as_slice() {
                [only] if old.text().is_empty() => placement.text_for(path, only).map(|text| old.with_text(text)),
                _ => None,
            };
            let is_faithful =
                |file: &File| file.is_well_formed() && file.values(shape).iter().eq(entries.iter().copied());
            match alone.filter(is_faithful) {
                Some(file) => files.push(file),
                None => files.push(append_all(&old, shape, entries.into_iter())?),
            }
        }
        Ok(files)
    }

    /// Every edit of `run` names an entry.
    pub(super) fn change_entries(&self, run: &[Edit]) -> Result<Self, EditError> {
        let mut by_entry: IndexMap<&Address, Vec<&Edit>> = IndexMap::new();
        for edit in run {
            if let Some(address) = edit.entry() {
                by_entry.entry(address).or_default().push(edit);
            }
        }
        let mut by_file: BTreeMap<String, Vec<EntryEdits<'_>>> = BTreeMap::new();
        for (address, edits) in by_entry {
            let entry = self.require(address)?;
            by_file.entry(self.file_to_edit(entry)).or_default().push(EntryEdits { entry, edits });
        }
        let mut files = Vec::new();
        let mut in_whole_files = Vec::new();
        for (path, work) in by_file {
            let old = self.own_file(&path)?;
            match self.change_items(&old, &work)? {
                Some(file) => files.push(file),
                None => in_whole_files.extend(work),
            }
        }
        let mut project = self.with_entries_in(files);
        for EntryEdits { entry, edits } in in_whole_files {
            for edit in edits {
                project = project.change_in_whole_file(&entry.address, edit)?;
            }
        }
        Ok(project)
    }

    /// The slow way, which reads the entry's whole file again.
    fn change_in_whole_file(&self, address: &Address, edit: &Edit) -> Result<Self, EditError> {
        let entry = self.require(address)?;
        let old = self.own_file(&self.file_to_edit(entry))?;
        let changed = entry::edited(self.model(), entry, edit, &old)?;
        Ok(self.with_entries_in(changed.into_iter().collect()))
    }

    /// `None` if the file's entries cannot be edited alone.
    fn change_items<'e>(&self, file: &File, work: &[EntryEdits<'e>]) -> Result<Option<File>, EditError> {
        if let [EntryEdits { entry, edits }] = work
            && entry.own_site().is_some()
            && entry_nodes(file).count() == 1
            && file.items().is_none()
        {
            // A file that is one entry is edited alone already, and needs no layering between its edits.
            let copy = Arc::new(file.with_text(file.text().to_owned()));
            let changed = self.change_alone(entry, edits, copy)?;
            return Ok(Arc::into_inner(changed));
        }
        if work.len() > 1 && (file.is_json() || file.is_table()) {
            return self.change_records(file, work);
        }
        let Some(spans) = spans_in(file, work) else { return Ok(None) };
        let change = |(one, span): (&EntryEdits<'e>, Range<usize>)| -> Result<Part<'e>, EditError> {
            let old = Arc::new(file.part(span.clone()));
            Ok(Part { entry: one.entry, span, file: self.change_alone(one.entry, &one.edits, old)? })
        };
        // Waking the thread pool for one entry would make typing wait on whatever it is doing.
        let parts: Result<Vec<Part<'e>>, EditError> = if work.len() == 1 {
            work.iter().zip(spans).map(change).collect()
        } else {
            work.par_iter().zip(spans).map(change).collect()
        };
        self.put_back(file, parts?)
    }

    /// The same for JSON and tables. Each entry is edited between the file's own start and end, with the others left out.
    fn change_records(&self, file: &File, work: &[EntryEdits<'_>]) -> Result<Option<File>, EditError> {
        let text = file.text();
        let (Some(first), Some(last)) = (entry_nodes(file).next(), entry_nodes(file).last()) else { return Ok(None) };
        let head = &text[..record_span(file, first).start];
        let tail = &text[last.span().end..];
        let change = |one: &EntryEdits<'_>| -> Result<Option<Record>, EditError> {
            let Some(site) = one.entry.own_site() else { return Ok(None) };
            let span = record_span(file, site.node());
            let alone = file.with_text(format!("{head}{}{tail}", &text[span.clone()]));
            let changed = self.change_alone(one.entry, &one.edits, Arc::new(alone))?;
            let new = changed.text().strip_prefix(head).and_then(|rest| rest.strip_suffix(tail));
            let value = changed.values(self.shape_in(file.path())).pop();
            Ok(new.zip(value).map(|(new, value)| Record { index: site.index, span, text: new.to_owned(), value }))
        };
        let records: Result<Option<Vec<Record>>, EditError> = work.par_iter().map(change).collect();
        let Some(mut records) = records? else { return Ok(None) };
        records.sort_by_key(|record| record.index);

        let shape = self.shape_in(file.path());
        let positions: HashMap<_, usize> = entry_nodes(file).map(|node| node.index).zip(0..).collect();
        let mut meant = file.values(shape);
        let mut new = String::with_capacity(text.len());
        let mut copied = 0;
        for record in records {
            new += &text[copied..record.span.start];
            new += &record.text;
            copied = record.span.end;
            meant[positions[&record.index]] = record.value;
        }
        let changed = file.with_text(new + &text[copied..]);
        Ok((changed.is_well_formed() && changed.values(shape) == meant).then_some(changed))
    }

    /// `file` with its parts replaced, and the new ones beside their kin. `None` if they do not parse together.
    fn put_back(&self, file: &File, mut parts: Vec<Part<'_>>) -> Result<Option<File>, EditError> {
        parts.sort_by_key(|part| part.span.start);
        let mut added = Vec::new();
        let mut text = String::with_capacity(file.text().len() + 64);
        let mut copied = 0;
        for Part { entry, span, file: part } in &parts {
            if span.is_empty() {
                let says_something = entry_nodes(part).next().is_some();
                added.extend(says_something.then(|| NewPatch { entry, file: Arc::clone(part) }));
                continue;
            }
            text.push_str(&file.text()[copied..span.start]);
            text.push_str(&with_line_breaks_of(file, span, part));
            copied = span.end;
            if copied == file.text().len() && part.text().is_empty() {
                drop_last_gap(&mut text, file.line_break());
            }
        }
        let changed = file.with_text(text + &file.text()[copied..]);
        if copied > 0 && !changed.is_well_formed() {
            return Ok(None);
        }
        self.with_patches(changed, added).map(Some)
    }

    /// `part` holds what this pack writes of the entry, which may be nothing.
    fn change_alone(&self, entry: &SourceEntry, edits: &[&Edit], mut part: Arc<File>) -> Result<Arc<File>, EditError> {
        for edit in edits {
            let mut alone = entry.inherited();
            match entry_nodes(&part).next().map(|node| Site::new(&part, node)) {
                Some(site) if entry.definition.file.is_inherited() => alone.patches.push(site),
                Some(site) => alone.definition = site,
                None if entry.definition.file.is_inherited() => {}
                None => {
                    let message = format!("`{}` has just been deleted", entry.address);
                    return Err(EditError::new(message, "leave that edit out"));
                }
            }
            if let Some(changed) = entry::edited(self.model(), &alone, edit, &part)? {
                part = Arc::new(changed);
            }
        }
        Ok(part)
    }
}

/// The bytes of each entry, which are none for one that this pack does not write yet. `None` if one cannot be cut out.
fn spans_in(file: &File, work: &[EntryEdits<'_>]) -> Option<Vec<Range<usize>>> {
    let items = file.items();
    let mut spans = Vec::with_capacity(work.len());
    for one in work {
        let Some(site) = one.entry.own_site() else {
            spans.push(0..0);
            continue;
        };
        let items = items.as_ref()?;
        let position = items.position(site.index)?;
        spans.push(items.span(position..position + 1));
    }
    Some(spans)
}

pub(super) fn drop_last_gap(text: &mut String, line_break: &str) {
    if text.ends_with(&line_break.repeat(2)) {
        text.truncate(text.len() - line_break.len());
    }
}
