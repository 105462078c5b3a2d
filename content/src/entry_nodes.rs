//! Finding a file's entries and their ids, however they are arranged.

use serde_json::Value;

use dossier_schema::{IdSource, Path, Shape};

use crate::File;
use crate::arrangement::Arrangement;
use crate::yaml::Node;

fn descend<'t>(node: Node<'t>, path: &Path) -> Option<Node<'t>> {
    path.iter().try_fold(node, |node, step| Some(node.child(step)?.1))
}

/// The nodes that stand where entries belong: a document, or the members of the list or map that holds them.
pub(crate) fn entry_nodes(file: &File) -> impl Iterator<Item = Node<'_>> {
    file.holders().flat_map(|holder| {
        let is_keyed = *file.id_source() == IdSource::Key;
        if holder.is_list() && !is_keyed {
            holder.all_children()
        } else if holder.is_map() && is_keyed {
            holder.own_pairs().filter(|(key, _)| key.as_str() != "$schema").map(|(_, entry)| entry).collect()
        } else {
            vec![holder]
        }
    })
}

impl File {
    pub(crate) fn id_source(&self) -> &IdSource {
        self.arrangement().map_or(&IdSource::Field, |arrangement| &arrangement.id_source)
    }

    /// Whether there is nothing around its entries, and each has its id within it.
    pub(crate) fn is_bare(&self) -> bool {
        let is_bare = |it: &Arrangement| it.holder.is_empty() && matches!(it.id_source, IdSource::Nested(_));
        self.arrangement().is_none_or(is_bare)
    }

    /// In each document, what holds the entries or is the only one.
    pub(crate) fn holders(&self) -> impl Iterator<Item = Node<'_>> {
        let holder = |document| match self.arrangement() {
            Some(arrangement) => descend(document, &arrangement.holder),
            None => Some(document),
        };
        self.documents().filter_map(holder).filter(|holder| !holder.is_null())
    }

    /// Its name, without its folder or its extension.
    pub fn stem(&self) -> &str {
        let name = self.path().rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Where an entry's id is written, unless that is in the file's name.
    pub(crate) fn id_node<'f>(&'f self, entry: Node<'f>, id_key: &str) -> Option<Node<'f>> {
        match self.id_source() {
            IdSource::Field => entry.pair(id_key).map(|(_, id)| id),
            // A map's keys and values take turns, and a key is one node.
            IdSource::Key => Some(self.node(entry.index.checked_sub(1)?)).filter(|key| key.is_scalar()),
            IdSource::FileName => None,
            IdSource::Nested(path) => descend(entry, path),
        }
    }

    /// It is empty if the entry has none.
    pub(crate) fn id_of<'f>(&'f self, entry: Node<'f>, id_key: &str) -> &'f str {
        if *self.id_source() == IdSource::FileName {
            return self.stem();
        }
        self.id_node(entry, id_key).filter(|id| !id.is_null()).map_or("", Node::as_str)
    }

    /// An entry's data. Its id is among its fields, wherever it is written.
    pub(crate) fn value_of(&self, entry: Node<'_>, shape: Shape<'_>) -> Value {
        let mut value = entry.to_value(Some(shape));
        if *self.id_source() != IdSource::Field
            && let Value::Object(fields) = &mut value
        {
            let key = shape.id_key();
            let id = self.id_of(self.node(entry.index), key);
            if !id.is_empty() {
                fields.shift_insert(0, key.to_owned(), shape.under(key).id_value(id));
            }
        }
        value
    }

    pub(crate) fn values(&self, shape: Shape<'_>) -> Vec<Value> {
        entry_nodes(self).map(|entry| self.value_of(entry, shape)).collect()
    }
}
