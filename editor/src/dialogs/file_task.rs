//! Work with a file outside the pack, which waits for the user to give its path.

use std::error::Error;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use dossier_content::Project;
use dossier_exchange::{Choices, Clash, Overwrite, WriteError, check_report_target};
use dossier_schema::Pack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Folder,
    /// One to write to, which need not be there yet.
    NewFolder,
    File,
    NewFile,
    Picture,
    /// A picture, which may be an SVG.
    Drawing,
    Font,
}

impl Pick {
    pub(super) fn is_a_folder(self) -> bool {
        matches!(self, Self::Folder | Self::NewFolder)
    }
}

/// What the user has said so far.
#[derive(Clone, Default)]
pub(crate) struct Answers {
    pub path: String,
    pub overwrite: Overwrite,
    pub choices: Choices,
    pub encoding: Option<String>,
    /// Whether the user has seen how the text reads in that encoding.
    pub is_encoding_confirmed: bool,
}

/// What the work cannot go on without.
#[derive(Clone)]
pub(crate) enum Question {
    /// With what would be lost.
    Overwrite(String),
    Clashes(Vec<Clash>),
    /// The encoding that a sheet was read in, and some of its text.
    Encoding {
        name: String,
        sample: Vec<String>,
    },
}

pub(crate) enum Outcome {
    Done {
        /// The project, if it has changed.
        edited: Option<Project>,
        said: String,
        /// What was left out.
        remarks: Vec<String>,
    },
    Ask(Question),
}

pub(crate) type Attempt = Result<Outcome, Box<dyn Error>>;

impl Outcome {
    /// A file that holds work is asked about.
    pub(crate) fn of_writing(written: Result<String, WriteError>) -> Attempt {
        match written {
            Ok(said) => Ok(Self::Done { edited: None, said, remarks: Vec::new() }),
            Err(WriteError::HoldsWork { file, loss }) => {
                Ok(Self::Ask(Question::Overwrite(format!("{} {loss}", file.display()))))
            }
            Err(error) => Err(error.into()),
        }
    }
}

type Work = dyn Fn(&Answers, &Project, &Pack) -> Attempt + Send + Sync;

#[derive(Clone)]
pub(crate) struct FileTask {
    pub heading: &'static str,
    pub guidance: &'static str,
    pub pick: Pick,
    /// From the pack's folder.
    pub suggestion: String,
    pub work: Arc<Work>,
}

impl FileTask {
    /// It replaces a file unasked only if `is_report` knows it by its first bytes.
    pub(crate) fn writing(
        heading: &'static str,
        guidance: &'static str,
        pick: Pick,
        suggestion: &str,
        is_report: fn(&[u8]) -> bool,
        write: impl Fn(&Path) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        let work = move |answers: &Answers, project: &Project, _: &Pack| {
            let path = Path::new(&answers.path);
            let checked = check_report_target(project, path, answers.overwrite, is_report);
            let written = checked.and_then(|()| write(path).map_err(WriteError::Unusable));
            Outcome::of_writing(written.map(|()| format!("Wrote {}.", path.display())))
        };
        Self { heading, guidance, pick, suggestion: suggestion.to_owned(), work: Arc::new(work) }
    }
}

impl fmt::Debug for FileTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading.fmt(f)
    }
}

impl PartialEq for FileTask {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.work, &other.work)
    }
}
