//! Finding the entries that a matchup names.

use dossier_schema::{Address, Entry, Pack};

use crate::{SetupError, Swap, find};

/// A field of a set-up that a request can fill.
#[derive(Clone, Copy)]
pub(crate) enum Slot {
    One(&'static str),
    Many(&'static str),
}

/// Looks entries up, and remembers which a matchup is made of.
pub(crate) struct Finder<'p> {
    pub pack: &'p Pack,
    pub(super) entries: Vec<Address>,
    pub(super) has_missed: bool,
    swap: Option<&'p Swap>,
}

impl<'p> Finder<'p> {
    pub(super) fn new(pack: &'p Pack, swap: Option<&'p Swap>) -> Self {
        Self { pack, entries: Vec::new(), has_missed: false, swap }
    }

    pub(crate) fn get<T: Entry>(&mut self, id: &str) -> Result<&'p T, SetupError> {
        if self.entries.iter().all(|known| known.id != id || known.kind != T::KIND) {
            self.entries.push(Address::new(T::KIND, id));
        }
        let found = find(self.pack, id);
        self.has_missed |= found.is_err();
        found
    }

    /// An entry's place in `held`, to which it is added if it is new.
    pub(crate) fn intern<T: Entry + Clone>(
        &mut self,
        held: &mut Vec<T>,
        id: &str,
        id_of: fn(&T) -> &str,
    ) -> Result<usize, SetupError> {
        if let Some(known) = held.iter().position(|entry| id_of(entry) == id) {
            return Ok(known);
        }
        held.push(self.get::<T>(id)?.clone());
        Ok(held.len() - 1)
    }

    /// Says that the error to come is an entry's own, which its checks report.
    pub(crate) fn blame_entry(&mut self) {
        self.has_missed = true;
    }

    /// Nothing names the settings, so no other check reports that they are missing.
    pub(crate) fn settings<T: Entry>(&mut self) -> Result<&'p T, SetupError> {
        const ID: &str = dossier_schema::tabletop::SettingsId::ID;
        if self.pack.declares(T::KIND, ID) {
            self.get(ID)
        } else {
            Err(SetupError::content(
                "this pack has no settings",
                format!("add `{}.{ID}`, or extend the built-in pack", T::KIND),
            ))
        }
    }

    /// The entry of this kind that `impact` is measuring, if it is to be in (`true`) or out (`false`).
    pub(crate) fn swapped<T: Entry>(&self, is_in: bool) -> Option<&'p str> {
        self.swap.filter(|swap| swap.entry.kind == T::KIND && swap.is_in == is_in).map(|swap| &*swap.entry.id)
    }
}
