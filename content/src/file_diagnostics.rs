//! What is wrong with a file on its own, as diagnostics.

use std::sync::Arc;

use dossier_schema::Code;

use crate::diagnostic::{Diagnostic, Fix, Place};
use crate::fault::Fault;
use crate::yaml::Node;
use crate::{Edit, File};

impl Fault {
    pub(crate) fn in_file(&self, file: &Arc<File>) -> Diagnostic {
        let mut diagnostic = Diagnostic::new(self.code, Place::new(file, self.span.clone()), &self.message, &self.help);
        if let Some(span) = &self.first_seen {
            diagnostic = diagnostic.also_at(Place::new(file, span.clone()), "first given here");
        }
        if let Some(text) = &self.mended {
            let edit = Edit::Text { file: file.path().to_owned(), text: text.clone() };
            diagnostic.fix = Some(Box::new(Fix { title: "Indent with spaces".into(), safe: true, edit }));
        }
        diagnostic
    }
}

impl File {
    pub(crate) fn diagnostics(self: &Arc<Self>) -> impl Iterator<Item = Diagnostic> {
        self.faults.iter().map(|fault| fault.in_file(self))
    }

    /// For a content file: other programs will read it as JSON.
    pub(crate) fn json_diagnostic(self: &Arc<Self>) -> Option<Diagnostic> {
        let found = self.not_json.as_ref()?.in_file(self);
        // YAML takes a comment of JavaScript's for part of the value before it.
        let has_swallowed_a_comment = |scalar: Node<'_>| scalar.is_plain() && scalar.source().contains(['/', '*']);
        let safe = !self.documents().flat_map(Node::scalars).any(has_swallowed_a_comment);
        let mut diagnostic = Diagnostic { code: Code::NotJson, fix: None, ..found };
        if safe && !self.is_inherited() {
            let edit = Edit::MendJson { file: self.path.clone() };
            diagnostic.fix = Some(Box::new(Fix { title: "Write it as JSON".into(), safe, edit }));
        }
        Some(diagnostic)
    }
}
