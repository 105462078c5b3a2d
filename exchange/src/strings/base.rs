//! What a message held when it was exported. One that held nothing has no base.

use std::collections::HashMap;

use dossier_render::language::Message;

use crate::clash::fingerprint;
use crate::sheet::{decode, encode};

/// The header field of a PO file whose messages have bases.
pub(super) const HEADER: &str = "X-Dossier-Base";
/// Starts the note that holds one. Translators' tools keep such notes.
pub(super) const NOTE: &str = "Dossier base, do not edit: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Base {
    pub forms: [u8; 5],
    pub comments: [u8; 4],
    pub is_stale: bool,
}

fn lines_print<const N: usize>(lines: &[String]) -> [u8; N] {
    let lines: Vec<String> =
        lines.iter().map(|line| line.trim().replace("\r\n", "\n")).filter(|line| !line.is_empty()).collect();
    fingerprint(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

fn identity_print(message: &Message) -> [u8; 6] {
    let (key, source) = message.identity();
    fingerprint(&[key, source.trim()])
}

impl Base {
    pub(super) fn of(message: &Message) -> Self {
        let is_stale = message.is_stale && message.is_translated();
        Self { forms: lines_print(&message.forms), comments: lines_print(&message.comments), is_stale }
    }

    pub(super) fn nothing() -> Self {
        Self::of(&Message::default())
    }

    /// The text that goes out with a message.
    pub(super) fn text_for(message: &Message) -> Option<String> {
        let base = Self::of(message);
        if base == Self::nothing() {
            return None;
        }
        let bytes = [&identity_print(message)[..], &base.forms, &base.comments, &[base.is_stale.into()]].concat();
        Some(encode(bytes))
    }
}

/// Every base in a file, whichever message or row it has ended up with.
#[derive(Default)]
pub(super) struct Bases(HashMap<[u8; 6], Base>);

impl Bases {
    /// One that has been edited is left out, so its message counts as new, and replaces nothing unasked.
    pub(super) fn add(&mut self, text: &str) {
        let read = |bytes: &[u8]| {
            let (identity, rest) = bytes.split_first_chunk()?;
            let (forms, rest) = rest.split_first_chunk()?;
            let (comments, rest) = rest.split_first_chunk()?;
            Some((*identity, Base { forms: *forms, comments: *comments, is_stale: rest == [1] }))
        };
        if let Some((identity, base)) = decode(text).and_then(|bytes| read(&bytes)) {
            self.0.insert(identity, base);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn of(&self, message: &Message) -> Base {
        self.0.get(&identity_print(message)).copied().unwrap_or_else(Base::nothing)
    }
}
