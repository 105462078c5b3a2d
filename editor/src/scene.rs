//! What every view is given for one frame: the pack to read, and a way to ask for changes.

use std::cell::RefCell;
use std::sync::Arc;

use dossier_content::{Edit, Project, SourceEntry};
use dossier_schema::{Address, Pack, sentence_case};
use egui::{AsIdSalt, Id, Ui};

use crate::analysis::Analysis;
use crate::background;
use crate::commands::{Action, Command, Spot};
use crate::document::Document;
use crate::ids::free_id;
use crate::page::Page;
use crate::settings::Settings;

pub(crate) struct Scene<'s> {
    pub document: &'s Document,
    pub project: &'s Project,
    /// It may be an edit or two behind the project.
    pub analysis: &'s Arc<Analysis>,
    pub pack: &'s Pack,
    pub page: &'s Page,
    pub settings: &'s Settings,
    /// Set for the one frame in which the page should scroll to it.
    pub spot: Option<Spot>,
    commands: RefCell<Vec<Command>>,
    help: RefCell<String>,
}

impl<'s> Scene<'s> {
    /// Whether the analysis has caught up with the last edit.
    pub(crate) fn is_checked(&self) -> bool {
        self.analysis.revision == self.document.revision()
    }
    pub(crate) fn new(
        document: &'s Document,
        analysis: &'s Arc<Analysis>,
        page: &'s Page,
        settings: &'s Settings,
        spot: Option<Spot>,
    ) -> Self {
        Self {
            settings,
            document,
            project: document.project(),
            analysis,
            pack: &analysis.pack,
            page,
            spot,
            commands: RefCell::default(),
            help: RefCell::default(),
        }
    }

    pub(crate) fn send(&self, command: Command) {
        self.commands.borrow_mut().push(command);
    }

    pub(crate) fn edit(&self, edit: Edit) {
        self.send(Command::Edit(edit));
    }

    /// Has a new entry added, ahead of any edit that is sent after this. Returns its id.
    pub(crate) fn create(&self, kind: &str, name: &str) -> String {
        let id = free_id(self.project, kind, name);
        let is_plain = name.chars().all(|letter| !letter.is_uppercase());
        let name = if is_plain {
            name.split([' ', '_']).map(sentence_case).collect::<Vec<_>>().join(" ")
        } else {
            name.to_owned()
        };
        self.send(Command::Create { entry: Address::new(kind, &id), name });
        id
    }

    /// Whether lists leave out what is only inherited.
    pub(crate) fn is_only_mine(&self) -> bool {
        self.settings.only_mine && !self.project.manifest().extends.is_empty()
    }

    pub(crate) fn send_if(&self, is_wanted: bool, command: impl FnOnce() -> Command) {
        if is_wanted {
            self.send(command());
        }
    }

    pub(crate) fn do_if(&self, is_wanted: bool, action: Action) {
        self.send_if(is_wanted, || Command::Do(action));
    }

    /// Offers a line for the status bar. The first offer, which is the innermost field's, stands.
    pub(crate) fn explain(&self, help: impl FnOnce() -> String) {
        let mut shown = self.help.borrow_mut();
        if shown.is_empty() {
            *shown = help();
        }
    }

    /// The commands that were sent, and the line of help.
    pub(crate) fn finish(self) -> (Vec<Command>, String) {
        (self.commands.into_inner(), self.help.into_inner())
    }

    pub(crate) fn name_of(&self, address: &Address) -> String {
        self.project.entry(address).map_or_else(|| address.id.clone(), name_of)
    }

    /// Works a quick value out again only when the analysis or `key` has changed.
    pub(crate) fn cached<K, T>(&self, ui: &Ui, name: &str, key: K, work: impl FnOnce() -> T) -> Arc<T>
    where
        K: PartialEq + Send + Sync + 'static,
        T: Send + Sync + 'static,
    {
        let id = Id::unique(name);
        let key = (self.analysis.revision, key);
        let known = ui.data(|data| data.get_temp::<(Arc<(u64, K)>, Arc<T>)>(id));
        if let Some((known_key, value)) = known
            && *known_key == key
        {
            return value;
        }
        let value = Arc::new(work());
        ui.data_mut(|data| data.insert_temp(id, (Arc::new(key), Arc::clone(&value))));
        value
    }

    /// Works a value out off the UI thread, again whenever the analysis or `key` changes. Until then the last one stands.
    pub(crate) fn derived<K, T>(
        &self,
        ui: &Ui,
        name: impl AsIdSalt,
        key: K,
        work: impl FnOnce(&Pack, &K) -> T + Send + 'static,
    ) -> Option<Arc<T>>
    where
        K: Clone + PartialEq + Send + Sync + 'static,
        T: Send + Sync + 'static,
    {
        let is_checked = self.analysis.checked.is_some();
        if !is_checked {
            return None;
        }
        let analysis = Arc::clone(self.analysis);
        background::latest(ui.ctx(), name, (analysis.revision, key), move |(_, key)| work(&analysis.pack, key))
    }
}

pub(crate) fn name_of(entry: &SourceEntry) -> String {
    entry.name().map_or_else(|| sentence_case(&entry.address.id), str::to_owned)
}
