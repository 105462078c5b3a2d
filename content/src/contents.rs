//! What one file holds, before the layers are put together.

use std::sync::Arc;

use dossier_schema::{Address, Code, EntryKeys, Kind, Path};
use rayon::prelude::*;

use crate::entry_nodes::entry_nodes;
use crate::yaml::Node;
use crate::{Diagnostic, File, Site, SourceEntry};

/// What a thing written where an entry belongs is meant to do.
pub(crate) enum Role {
    Definition,
    Patch,
    Removal,
    /// It has no id.
    Stray,
}

pub(crate) struct Contents {
    pub entries: Vec<(Role, Arc<SourceEntry>)>,
    /// Entries in text that does not parse.
    pub hidden: Vec<Address>,
    /// Whether some entries may be wrapped in something that keeps them from being read.
    pub hides_entries: bool,
    pub diagnostics: Vec<Diagnostic>,
}

impl Contents {
    pub(crate) fn of(file: &Arc<File>, kind: &Kind) -> Self {
        // Fewer entries than this are not worth another thread.
        const LEAST_SHARE: usize = 1000;
        let keys = &kind.keys;
        let (nodes, misfits): (Vec<_>, Vec<_>) = entry_nodes(file).partition(|node| could_be_entry(file, *node, keys));
        let read = |node: Node<'_>| {
            let id = file.id_of(node, &keys.id);
            let address = Address::new(&kind.name, id);
            let definition = Site::new(file, node);
            let entry = SourceEntry { address, definition, patches: Vec::new(), base: None, keys: Arc::clone(keys) };
            (role_of(&entry), Arc::new(entry))
        };
        let entries: Vec<_> = nodes.into_par_iter().with_min_len(LEAST_SHARE).map(read).collect();

        let mut diagnostics = Vec::new();
        if let Some((first, others)) = misfits.split_first() {
            diagnostics.push(not_an_entry(file, *first, others.len(), kind));
        }
        let misplaced = misplaced_holder(file);
        let hides_entries =
            misplaced.is_some() || misfits.iter().any(|node| node.resolved().children().next().is_some());
        diagnostics.extend(misplaced);
        for (role, entry) in &entries {
            if matches!(role, Role::Definition) {
                continue;
            }
            for key in ["patch", "remove"] {
                if !keys.is_own(key) {
                    diagnostics.extend(not_plainly_true(entry, key));
                }
            }
        }
        Self {
            diagnostics,
            hidden: file.hidden_ids.iter().map(|id| Address::new(&kind.name, id)).collect(),
            hides_entries,
            entries,
        }
    }
}

fn role_of(entry: &SourceEntry) -> Role {
    let SourceEntry { address, definition: site, keys, .. } = entry;
    // Most entries have nothing that could mark a patch or a removal, and one pass over the keys shows that.
    let is_mark = |(key, value): (Node<'_>, Node<'_>)| {
        matches!(key.as_str(), "patch" | "remove" | "<<") || value.as_str() == "true"
    };
    let says = |key: &str| site.says(key) && !keys.is_own(key);
    if address.id.is_empty() {
        Role::Stray
    } else if !site.node().resolved().own_pairs().any(is_mark) {
        Role::Definition
    } else if says("remove") {
        Role::Removal
    } else if says("patch") || !keys.is_custom() && site.misspells("patch") {
        Role::Patch
    } else {
        Role::Definition
    }
}

/// A map with no plain value at all is a wrapper around entries, such as `cards:`, and not one itself.
pub(crate) fn could_be_entry(file: &File, node: Node<'_>, keys: &EntryKeys) -> bool {
    if !node.resolved().is_map() {
        return false;
    }
    if node.pair("id").is_some() || !file.id_of(node, &keys.id).is_empty() {
        return true;
    }
    let mut values = node.resolved().own_pairs().map(|(_, value)| value.resolved()).peekable();
    let is_wrapper = keys.is_custom() && wrapped_under(node, &keys.id).is_some();
    (values.peek().is_none() || values.any(Node::is_scalar)) && !is_wrapper
}

/// The key under which a whole document has a list of things with ids.
fn wrapped_under<'t>(node: Node<'t>, id_key: &str) -> Option<&'t str> {
    let has_ids = |list: Node<'_>| list.is_list() && list.children().any(|item| item.pair(id_key).is_some());
    let (key, _) = node.own_pairs().find(|(_, value)| node.index == 0 && has_ids(*value))?;
    Some(key.as_str())
}

fn not_an_entry(file: &Arc<File>, node: Node<'_>, more: usize, kind: &Kind) -> Diagnostic {
    let first_key = if node.is_map() { node.children().next() } else { None };
    let place = Site::new(file, first_key.unwrap_or(node)).find(&[]).head();
    let message = if more == 0 {
        "this is not an entry".to_owned()
    } else {
        format!("this is not an entry, and nor are {more} more in this file")
    };
    let declare = |what: String| format!("if the entries are {what} under `kinds.{}` in pack.yaml", kind.name);
    let help = match wrapped_under(node, &kind.keys.id) {
        Some(key) if kind.custom.is_some() => declare(format!("in `{key}`, write `entries: {key}`")),
        None if kind.custom.is_some() && node.is_map() => declare("a map by id, write `id_from: key`".into()),
        _ => "a file holds a list of entries with nothing around it; start each with `- id: `".to_owned(),
    };
    Diagnostic::new(Code::WrongType, place, message, help)
}

/// A file that lacks the key under which its kind keeps its entries.
fn misplaced_holder(file: &Arc<File>) -> Option<Diagnostic> {
    let holder = &file.arrangement()?.holder;
    let lacks_it =
        |document: &Node<'_>| holder.iter().try_fold(*document, |node, step| Some(node.child(step)?.1)).is_none();
    let document = file.documents().filter(|document| !document.is_null()).find(lacks_it)?;
    let place = Site::new(file, document).find(&[]).head();
    let help = "put its entries there, or leave the file out of the kind's `files`";
    Some(Diagnostic::new(Code::MissingKey, place, format!("this file has no `{holder}`"), help))
}

fn not_plainly_true(entry: &SourceEntry, key: &str) -> Option<Diagnostic> {
    let (_, value) = entry.definition.node().pair(key)?;
    if !entry.definition.says(key) || value.to_value(None) == true {
        return None;
    }
    let place = entry.find(&Path::of(key)).head();
    let message = format!("`{key}` must be `true` or `false`");
    Some(Diagnostic::new(Code::WrongType, place, message, "write `true`").about(&entry.address))
}
