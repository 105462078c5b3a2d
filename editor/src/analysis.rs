//! The latest check of the pack, indexed for the views.

use std::collections::HashMap;
use std::sync::Arc;

use dossier_content::{Diagnostic, Project};
use dossier_schema::{Address, Pack, Severity};
use dossier_validator::{Checked, Checker, Speller};

use crate::document::Document;
use crate::worker::Worker;

pub(crate) struct Analysis {
    /// The document's revision that it is of. 0 before the first check.
    pub revision: u64,
    pub pack: Pack,
    pub checked: Option<Checked>,
    pub saved: Saved,
    pub speller: Speller,
    by_entry: HashMap<Address, Vec<usize>>,
    by_kind: HashMap<String, Tally>,
}

/// The pack as last saved, which changes are measured against.
#[derive(Clone)]
pub(crate) struct Saved {
    pub revision: u64,
    pub pack: Arc<Pack>,
}

/// How many problems, and the worst of them.
pub(crate) type Tally = (usize, Severity);

impl Analysis {
    pub(crate) fn pending(project: &Project) -> Self {
        let pack = Pack::new(project.manifest().clone(), Arc::clone(project.model()));
        let saved = Saved { revision: 0, pack: Arc::new(pack.clone()) };
        Self {
            revision: 0,
            pack,
            checked: None,
            saved,
            speller: Speller::new(project),
            by_entry: HashMap::new(),
            by_kind: HashMap::new(),
        }
    }

    fn new(revision: u64, checked: Checked, saved: Saved, speller: Speller) -> Self {
        let mut by_entry = HashMap::<_, Vec<_>>::new();
        let mut by_kind = HashMap::<_, Tally>::new();
        for (index, diagnostic) in checked.diagnostics.iter().enumerate() {
            if let Some(entry) = &diagnostic.entry {
                by_entry.entry(entry.clone()).or_default().push(index);
            }
            let folder = diagnostic.place.file.path().split('/').next().unwrap_or_default();
            let kind = diagnostic.entry.as_ref().map_or(folder, |entry| &entry.kind);
            let (count, worst) = by_kind.entry(kind.to_owned()).or_insert((0, diagnostic.severity));
            *count += 1;
            *worst = diagnostic.severity.max(*worst);
        }
        Self { revision, pack: checked.pack.clone(), checked: Some(checked), saved, speller, by_entry, by_kind }
    }

    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        self.checked.as_ref().map_or(&[], |checked| &checked.diagnostics)
    }

    pub(crate) fn of_entry(&self, entry: &Address) -> impl Iterator<Item = &Diagnostic> {
        self.by_entry.get(entry).into_iter().flatten().map(|&index| &self.diagnostics()[index])
    }

    pub(crate) fn tally_of_entry(&self, entry: &Address) -> Option<Tally> {
        let worst = self.of_entry(entry).map(|found| found.severity).max()?;
        Some((self.of_entry(entry).count(), worst))
    }

    /// `kind` may also be the manifest's file name.
    pub(crate) fn tally_of_kind(&self, kind: &str) -> Option<Tally> {
        self.by_kind.get(kind).copied()
    }
}

pub(crate) struct Analyst(Worker<Request, Arc<Analysis>>);

struct Request {
    revision: u64,
    project: Project,
    saved_revision: u64,
    saved: Project,
}

impl Analyst {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let mut checker = Checker::default();
        let mut last_saved = None::<Saved>;
        Self(Worker::new(context, move |request: Request| {
            let checked = checker.check(&request.project);
            let saved = match last_saved.take() {
                Some(saved) if saved.revision == request.saved_revision => saved,
                _ => {
                    let is_edited = request.project.differs_from(&request.saved);
                    let pack = if is_edited { checker.check(&request.saved).pack } else { checked.pack.clone() };
                    Saved { revision: request.saved_revision, pack: Arc::new(pack) }
                }
            };
            last_saved = Some(saved.clone());
            Arc::new(Analysis::new(request.revision, checked, saved, Speller::new(&request.project)))
        }))
    }

    pub(crate) fn ask(&mut self, document: &Document) {
        let project = document.project().clone();
        let saved = document.saved().clone();
        self.0.ask(Request {
            revision: document.revision(),
            project,
            saved_revision: document.saved_revision(),
            saved,
        });
    }

    pub(crate) fn take_answer(&mut self) -> Option<Arc<Analysis>> {
        self.0.take_answer()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.0.is_busy()
    }
}
