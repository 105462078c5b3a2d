//! What a save's ids stand for in the pack as it is now.

use dossier_schema::{Address, Entry, Pack};
use indexmap::IndexSet;

pub(crate) struct Heirs<'p> {
    pack: &'p Pack,
    /// What was asked for and is no longer there.
    gone: IndexSet<Address>,
}

impl<'p> Heirs<'p> {
    pub(crate) fn new(pack: &'p Pack) -> Self {
        Self { pack, gone: IndexSet::new() }
    }

    /// The id itself, or else that of the entry which has it as an alias.
    pub(crate) fn id(&mut self, kind: &str, id: &str) -> Option<&'p str> {
        let heir = || self.holders_of(id).find(|holder| holder.kind == kind).map(|holder| holder.id.as_str());
        let found = self.pack.own_id(kind, id).or_else(heir);
        if found.is_none() {
            self.miss(Address::new(kind, id));
        }
        found
    }

    pub(crate) fn entry<T: Entry>(&mut self, id: &str) -> Option<&'p T> {
        self.pack.get(self.id(T::KIND, id)?)
    }

    pub(crate) fn miss(&mut self, entry: Address) {
        self.gone.insert(entry);
    }

    pub(crate) fn into_gone(self) -> Vec<Address> {
        self.gone.into_iter().collect()
    }

    fn holders_of<'a>(&self, alias: &'a str) -> impl Iterator<Item = &'p Address> + use<'p, 'a> {
        let all = self.pack.aliases().iter();
        all.filter(move |(_, aliases)| aliases.iter().any(|known| known == alias)).map(|(holder, _)| holder)
    }

    /// An action's id or a request's value, such as `play_card:slash+:enemy`, with each alias in it replaced.
    pub(super) fn respelled(&self, text: &str) -> String {
        let is_in_id = |c: char| c.is_alphanumeric() || c == '_';
        let mut respelled = String::new();
        for part in text.split_inclusive(|c| !is_in_id(c)) {
            let word = part.trim_end_matches(|c| !is_in_id(c));
            respelled += self.holders_of(word).next().map_or(word, |holder| &holder.id);
            respelled += &part[word.len()..];
        }
        respelled
    }
}
