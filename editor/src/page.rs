//! What the middle of the window shows, and the way back.

use dossier_content::Diagnostic;
use dossier_schema::{Address, MANIFEST_FILE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum View {
    #[default]
    Form,
    Table,
    Gallery,
    Yaml,
}

impl View {
    pub(crate) const ALL: [Self; 4] = [Self::Form, Self::Table, Self::Gallery, Self::Yaml];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Form => "Form",
            Self::Table => "Table",
            Self::Gallery => "Gallery",
            Self::Yaml => "YAML",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Welcome,
    Overview,
    Manifest,
    Changes,
    Playtest,
    /// A campaign or a contract, by hand.
    Play,
    /// Previews and simulations of everything outside a fight.
    Campaign,
    Lab,
    Lines,
    Graph,

    /// The entries of a kind, with the current one. Its id is empty if there is none.
    Entries(Address, View),
    /// One of the pack's own files, as text.
    File(String),
}

impl Page {
    pub(crate) fn form(entry: &Address) -> Self {
        Self::Entries(entry.clone(), View::Form)
    }

    pub(crate) fn entry(&self) -> Option<&Address> {
        match self {
            Self::Entries(entry, _) if !entry.id.is_empty() => Some(entry),
            _ => None,
        }
    }

    pub(crate) fn kind(&self) -> Option<&str> {
        if let Self::Entries(entry, _) = self { Some(&entry.kind) } else { None }
    }

    pub(crate) fn view(&self) -> Option<View> {
        if let Self::Entries(_, view) = self { Some(*view) } else { None }
    }

    /// Where a problem can be mended: in the form if the form can reach it, else in the file's text.
    pub(crate) fn of(diagnostic: &Diagnostic) -> Option<Self> {
        let file = &diagnostic.place.file;
        let in_form = file.is_well_formed() && !diagnostic.path.is_empty();
        match &diagnostic.entry {
            Some(entry) if in_form || file.is_inherited() => Some(Self::form(entry)),
            _ if file.is_inherited() => None,
            _ if in_form && file.path() == MANIFEST_FILE => Some(Self::Manifest),
            _ => Some(Self::File(file.path().to_owned())),
        }
    }
}

/// The pages visited, as a browser keeps them.
pub(crate) struct Trail {
    pages: Vec<Page>,
    position: usize,
}

impl Trail {
    pub(crate) fn new(page: Page) -> Self {
        Self { pages: vec![page], position: 0 }
    }

    pub(crate) fn page(&self) -> &Page {
        &self.pages[self.position]
    }

    pub(crate) fn visit(&mut self, page: Page) {
        if page != *self.page() {
            self.pages.truncate(self.position + 1);
            self.pages.push(page);
            self.position += 1;
        }
    }

    pub(crate) fn replace(&mut self, page: Page) {
        self.pages[self.position] = page;
    }

    pub(crate) fn can_step(&self, by: isize) -> bool {
        self.position.checked_add_signed(by).is_some_and(|position| position < self.pages.len())
    }

    pub(crate) fn step(&mut self, by: isize) {
        self.position = self.position.saturating_add_signed(by).min(self.pages.len() - 1);
    }
}
