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

    /// A request's value, such as `cards.slash`, with each alias of one of these kinds replaced. No kinds means any.
    pub(super) fn respelled(&self, text: &str, kinds: &[&str]) -> String {
        let is_wanted = |holder: &&Address| kinds.is_empty() || kinds.contains(&holder.kind.as_str());
        let mut respelled = String::new();
        for part in text.split_inclusive(ends_a_word) {
            let word = part.trim_end_matches(ends_a_word);
            let is_current = kinds.iter().any(|kind| self.pack.declares(kind, word));
            let heir = self.holders_of(word).find(is_wanted).filter(|_| !is_current);
            respelled += heir.map_or(word, |heir| &heir.id);
            respelled += &part[word.len()..];
        }
        respelled
    }

    /// Whether `current` is the action that was saved as `saved`, such as `play_card:slash+:enemy`, but for renames.
    pub(super) fn is_renamed(&self, saved: &str, current: &str) -> bool {
        let is_same = |(old, new): (&str, &str)| old == new || self.holders_of(old).any(|heir| heir.id == new);
        let has_same_marks = saved.matches(ends_a_word).eq(current.matches(ends_a_word));
        has_same_marks && saved.split(ends_a_word).zip(current.split(ends_a_word)).all(is_same)
    }
}

fn ends_a_word(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}
