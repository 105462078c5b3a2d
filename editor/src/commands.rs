//! What the user can ask for. Buttons and keys send the same values.

use dossier_content::Edit;
use dossier_schema::{Address, Path};
use egui::{Key, KeyboardShortcut, Modifiers};

/// What the middle of the window shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Selection {
    Manifest,
    Entry(Address),
    /// One of the pack's own files, as text.
    File(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Edit(Edit),
    Select(Selection),
    /// Scrolls the form to the field at this path.
    Reveal(Path),
    /// Adds an entry of a kind: a copy of this one, or a blank.
    Add {
        kind: String,
        like: Option<Address>,
    },
    Undo,
    Redo,
    Save,
    SaveAs,
    Open,
    Export,
    QuickSim,
}

impl Command {
    /// In the order to test them: Redo's keys include Undo's.
    pub(crate) const WITH_KEYS: [Self; 7] =
        [Self::Redo, Self::Undo, Self::SaveAs, Self::Save, Self::Open, Self::Export, Self::QuickSim];

    pub(crate) fn shortcut(&self) -> Option<KeyboardShortcut> {
        let (shift, key) = match self {
            Self::Undo => (Modifiers::NONE, Key::Z),
            Self::Redo => (Modifiers::SHIFT, Key::Z),
            Self::Save => (Modifiers::NONE, Key::S),
            Self::SaveAs => (Modifiers::SHIFT, Key::S),
            Self::Open => (Modifiers::NONE, Key::O),
            Self::Export => (Modifiers::NONE, Key::E),
            Self::QuickSim => (Modifiers::NONE, Key::R),
            _ => return None,
        };
        Some(KeyboardShortcut::new(Modifiers::COMMAND | shift, key))
    }
}
