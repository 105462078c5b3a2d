//! A pack with its layers resolved and its entries typed.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};

use crate::{Address, AnyEntry, Entry, Manifest, Model};

/// The ids are apart from the entries, so that replacing an entry in a copy does not copy them.
#[derive(Clone, Debug, Default)]
struct Entries {
    ids: Arc<IndexSet<String, RandomState>>,
    /// One that is declared but too broken to read is `None`: references to it are not at fault.
    values: Vec<Option<Arc<dyn AnyEntry>>>,
    /// Just past the last one replaced. Entries mostly come in order, and looking here first spares a search.
    cursor: usize,
    /// Made when it is first asked for.
    names: OnceLock<Names>,
}

#[derive(Clone, Debug)]
struct Names {
    /// The first entry that has each.
    positions: HashMap<String, usize, RandomState>,
    /// Whether a name starts with each byte, which rules out most words of a text.
    initials: [bool; 256],
    longest: usize,
}

impl Entries {
    fn names(&self, key: &str) -> &Names {
        self.names.get_or_init(|| {
            let mut names = Names { positions: HashMap::default(), initials: [false; 256], longest: 0 };
            for (position, entry) in self.values.iter().enumerate() {
                let value = entry.as_ref().map(|entry| entry.to_value()).unwrap_or_default();
                if let Some(name) = value[key].as_str()
                    && let Some(initial) = name.bytes().next()
                {
                    names.initials[usize::from(initial)] = true;
                    names.longest = names.longest.max(name.len());
                    names.positions.entry(name.to_owned()).or_insert(position);
                }
            }
            names
        })
    }
}

/// Typed entries by kind and id, in the order that the layers declare them.
#[derive(Clone, Debug)]
pub struct Pack {
    pub manifest: Manifest,
    /// The code of the language that its words have been translated into, if they have.
    pub language: Option<String>,
    /// The hash of its untranslated bundle, once that is known. A game's record has it.
    pub content_hash: Option<String>,
    model: Arc<Model>,
    kinds: IndexMap<String, Arc<Entries>, RandomState>,
    aliases: IndexMap<Address, Vec<String>>,
}

impl Pack {
    pub fn new(manifest: Manifest, model: Arc<Model>) -> Self {
        let kinds = model.kinds().iter().map(|kind| (kind.name.clone(), Arc::default())).collect();
        Self { manifest, language: None, content_hash: None, model, kinds, aliases: IndexMap::new() }
    }

    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    /// Adds or replaces an entry. `None` declares the id of a broken one.
    pub fn insert(&mut self, kind: &str, id: &str, entry: Option<Arc<dyn AnyEntry>>) {
        let Some(Entries { ids, values, cursor, names }) = self.kinds.get_mut(kind).map(Arc::make_mut) else { return };
        names.take();
        let is_at_cursor = ids.get_index(*cursor).is_some_and(|next| next == id);
        let position = if is_at_cursor { Some(*cursor) } else { ids.get_index_of(id) };
        match position {
            Some(position) => {
                values[position] = entry;
                *cursor = position + 1;
            }
            None => {
                Arc::make_mut(ids).insert(id.to_owned());
                values.push(entry);
            }
        }
    }

    pub fn set_aliases(&mut self, aliases: IndexMap<Address, Vec<String>>) {
        self.aliases = aliases;
    }

    /// The entries that once had other ids, with those ids.
    pub fn aliases(&self) -> &IndexMap<Address, Vec<String>> {
        &self.aliases
    }

    /// The entries of a kind that can be read, to be kept for longer than the pack.
    pub fn shared_entries(&self, kind: &str) -> impl DoubleEndedIterator<Item = &Arc<dyn AnyEntry>> {
        self.kinds.get(kind).into_iter().flat_map(|entries| entries.values.iter().flatten())
    }

    /// Whether the id exists, broken or not.
    pub fn declares(&self, kind: &str, id: &str) -> bool {
        self.kinds.get(kind).is_some_and(|entries| entries.ids.contains(id))
    }

    /// Where an entry is among those of its kind.
    pub fn position(&self, kind: &str, id: &str) -> Option<usize> {
        self.kinds.get(kind)?.ids.get_index_of(id)
    }

    /// The pack's own copy of an id that it declares.
    pub fn own_id(&self, kind: &str, id: &str) -> Option<&str> {
        self.kinds.get(kind)?.ids.get(id).map(String::as_str)
    }

    /// Every id of a kind, broken or not.
    pub fn ids(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.kinds.get(kind).into_iter().flat_map(|entries| entries.ids.iter().map(String::as_str))
    }

    pub fn entry(&self, kind: &str, id: &str) -> Option<&dyn AnyEntry> {
        let entries = self.kinds.get(kind)?;
        entries.values[entries.ids.get_index_of(id)?].as_deref()
    }

    /// The readable entries of a kind, with their ids.
    pub fn entries(&self, kind: &str) -> impl Iterator<Item = (&str, &dyn AnyEntry)> {
        let entries = self.kinds.get(kind).into_iter().flat_map(|entries| entries.ids.iter().zip(&entries.values));
        entries.filter_map(|(id, entry)| Some((id.as_str(), entry.as_deref()?)))
    }

    pub fn get<T: Entry>(&self, id: &str) -> Option<&T> {
        self.entry(T::KIND, id)?.downcast()
    }

    /// The entries whose names are in `text` as whole words. The cost does not grow with the number of entries.
    pub fn named_in<T: Entry>(&self, text: &str) -> Vec<&T> {
        let Some(entries) = self.kinds.get(T::KIND) else { return Vec::new() };
        let names = entries.names("name");
        let is_inside_a_word =
            |at: usize| text[..at].ends_with(char::is_alphanumeric) && text[at..].starts_with(char::is_alphanumeric);
        let is_edge = |at: &usize| text.is_char_boundary(*at) && !is_inside_a_word(*at);
        let mut found: IndexSet<usize, RandomState> = IndexSet::default();
        for (start, initial) in text.bytes().enumerate() {
            if initial == b' ' || !names.initials[usize::from(initial)] || !is_edge(&start) {
                continue;
            }
            for end in (start + 1..=text.len().min(start + names.longest)).filter(is_edge) {
                if let Some(&position) = names.positions.get(&text[start..end]) {
                    found.insert(position);
                }
            }
        }
        found.into_iter().filter_map(|position| entries.values[position].as_deref()?.downcast()).collect()
    }

    pub fn all<T: Entry>(&self) -> impl Iterator<Item = &T> {
        self.entries(T::KIND).filter_map(|(_, entry)| entry.downcast())
    }
}

impl dyn AnyEntry + '_ {
    /// The entry as its own type, if that is `T`.
    pub fn downcast<T: Entry>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(self.as_any())
    }
}
