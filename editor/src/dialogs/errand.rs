//! Work with a file outside the pack, which waits for the user to give its path.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use dossier_content::Project;
use dossier_schema::Pack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Folder,
    File,
    NewFile,
    Picture,
}

/// The project, if it has changed, and what to say.
pub(crate) type Done = (Option<Project>, String);

type Work = dyn Fn(&Path, &Project, &Pack) -> Result<Done, String> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Errand {
    pub heading: &'static str,
    pub guidance: &'static str,
    pub pick: Pick,
    /// From the pack's folder.
    pub suggestion: String,
    pub work: Arc<Work>,
}

impl Errand {
    pub(crate) fn writing(
        heading: &'static str,
        guidance: &'static str,
        pick: Pick,
        suggestion: &str,
        work: impl Fn(&Path) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        let work =
            move |path: &Path, _: &Project, _: &Pack| work(path).map(|()| (None, format!("Wrote {}.", path.display())));
        Self { heading, guidance, pick, suggestion: suggestion.to_owned(), work: Arc::new(work) }
    }
}

impl fmt::Debug for Errand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading.fmt(f)
    }
}

impl PartialEq for Errand {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.work, &other.work)
    }
}
