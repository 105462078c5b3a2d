//! The pack's own file for a language, and changes to it that leave the rest as it is.

use std::collections::HashMap;

use dossier_content::{Edit, Project};
use dossier_render::language::{Message, PoFile, catalog_path};

use super::StringsError;
use super::catalog::Catalog;

pub(super) type Identity = (String, String);

pub(super) fn identity(message: &Message) -> Identity {
    let (key, source) = message.identity();
    (key.to_owned(), source.to_owned())
}

pub(super) struct Store {
    pub path: String,
    pub file: PoFile,
    pub is_new: bool,
    /// As they were read, under their entries' present ids.
    pub messages: Vec<Message>,
    positions: HashMap<Identity, usize>,
    /// For each text of the pack, the last stored message that comes before it.
    anchors: HashMap<Identity, Option<usize>>,
    is_changed: bool,
}

impl Store {
    pub(super) fn open(project: &Project, catalog: &Catalog) -> Result<Self, StringsError> {
        let language = &catalog.translation.language;
        let path = catalog_path(project, language);
        let is_new = !project.own().assets().contains_key(&path);
        let file = if is_new {
            PoFile::new(language, &catalog.translation.plural_rule)
        } else {
            let unreadable = |why: &dyn std::fmt::Display| StringsError::Unusable(format!("in {path}, {why}"));
            let text = project.own().asset_text(&path).map_err(|error| unreadable(&error))?;
            let mut file = PoFile::parse(text.text(), language).map_err(|error| unreadable(&error))?;
            file.plural_rule = catalog.translation.plural_rule.clone();
            file
        };

        let present =
            |message: &Message| Message { key: catalog.translation.present_key(&message.key), ..message.clone() };
        let messages: Vec<Message> = file.messages().map(present).collect();
        let mut by_rank: Vec<(usize, &Message)> = messages.iter().enumerate().collect();
        // Of two versions of one message, a change goes to the one that is in use.
        let is_in_use = |message: &Message| {
            catalog
                .translation
                .usable(&message.key, &message.source)
                .is_some_and(|used| used.message.line == message.line)
        };
        by_rank.sort_by_key(|(_, message)| is_in_use(message));
        let positions: HashMap<Identity, usize> =
            by_rank.into_iter().map(|(at, message)| (identity(message), at)).collect();

        let mut anchors = HashMap::new();
        let mut anchor = None;
        for message in &catalog.messages {
            anchor = positions.get(&identity(message)).copied().or(anchor);
            anchors.insert(identity(message), anchor);
        }
        Ok(Self { path, file, is_new, messages, positions, anchors, is_changed: false })
    }

    pub(super) fn get(&self, message: &Message) -> Option<&Message> {
        self.positions.get(&identity(message)).map(|&position| &self.messages[position])
    }

    /// Writes a message over its stored version, whose flags and notes it keeps, or else beside its neighbors in the pack.
    pub(super) fn put(&mut self, mut message: Message) {
        self.is_changed = true;
        let Some(&position) = self.positions.get(&identity(&message)) else {
            let last = self.messages.len().checked_sub(1);
            let anchor = self.anchors.get(&identity(&message)).copied().unwrap_or(last);
            self.file.insert_after(anchor, &message);
            return;
        };
        let stored = &self.messages[position];
        message.flags.retain(|flag| !stored.flags.contains(flag));
        message.flags.splice(..0, stored.flags.iter().cloned());
        message.context.clone_from(&stored.context);
        message.references.clone_from(&stored.references);
        self.file.replace(position, &message);
    }

    /// The project with the file as it now is.
    pub(super) fn close(mut self, project: &Project, language: &str) -> Result<Project, StringsError> {
        if !self.is_changed {
            return Ok(project.clone());
        }
        self.file.complete_header(language);
        let edit = Edit::Asset { path: self.path, bytes: Some(self.file.to_text().into_bytes().into()) };
        project.apply(&edit).map_err(|error| StringsError::Unusable(error.to_string()))
    }
}
