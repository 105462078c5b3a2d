//! Merging two sides' changes to one file: by entry, and then by field.
//!
//! The result is made of stretches of the two sides' own text, so comments, order and layout stay. Git's merge driver
//! and the editor both come here.

mod catalog;
mod identity;
mod order;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod yaml;

use dossier_content::{File, Project};
use dossier_schema::MANIFEST_FILE;

pub use text::{Conflict, Merge, Pick, Subject};

/// The three versions of something.
#[derive(Clone, Copy, Debug)]
pub struct Versions<T> {
    /// What both sides began with.
    pub base: T,
    pub ours: T,
    pub theirs: T,
}

impl<T> Versions<T> {
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Versions<U> {
        Versions { base: change(self.base), ours: change(self.ours), theirs: change(self.theirs) }
    }

    pub fn as_ref(&self) -> Versions<&T> {
        Versions { base: &self.base, ours: &self.ours, theirs: &self.theirs }
    }

    fn all(self) -> [T; 3] {
        [self.base, self.ours, self.theirs]
    }

    fn side(self, pick: Pick) -> T {
        match pick {
            Pick::Ours => self.ours,
            Pick::Theirs => self.theirs,
        }
    }

    /// The side that holds every change. `None` if the two have changed it in different ways.
    fn winner_by(&self, is_same: impl Fn(&T, &T) -> bool) -> Option<Pick> {
        if is_same(&self.theirs, &self.base) || is_same(&self.ours, &self.theirs) {
            Some(Pick::Ours)
        } else if is_same(&self.ours, &self.base) {
            Some(Pick::Theirs)
        } else {
            None
        }
    }
}

impl<T: PartialEq> Versions<T> {
    fn winner(&self) -> Option<Pick> {
        self.winner_by(T::eq)
    }

    /// The winner's version, and ours where there is none: for what is only layout.
    fn newest(self) -> T {
        let pick = self.winner().unwrap_or(Pick::Ours);
        self.side(pick)
    }
}

impl<T> Versions<Option<T>> {
    fn transpose(self) -> Option<Versions<T>> {
        Some(Versions { base: self.base?, ours: self.ours?, theirs: self.theirs? })
    }
}

/// Merges three versions of a file of `project`, which need not hold any of them.
///
/// `None` if the file is neither content nor a translation, or a version of it cannot be read.
pub fn merge_file(project: &Project, files: Versions<&File>) -> Option<Merge> {
    if !files.all().iter().all(|file| file.is_well_formed()) {
        return None;
    }
    let line_break = files.map(File::line_break).newest();
    let relined = files.map(|file| with_line_break(file, line_break));
    let files = Versions {
        base: relined.base.as_ref().unwrap_or(files.base),
        ours: relined.ours.as_ref().unwrap_or(files.ours),
        theirs: relined.theirs.as_ref().unwrap_or(files.theirs),
    };

    let path = files.ours.path();
    let model = project.model();
    let merge = if files.ours.is_catalog() {
        catalog::merge(files)?
    } else if path == MANIFEST_FILE {
        yaml::merge(files, model.manifest_shape(), None)
    } else {
        let kind = project.own().kind_of(path).or_else(|| project.own().kind_translated_in(path))?;
        let shape = model.shape(&model.kind(kind)?.name);
        if files.ours.is_table() {
            table::merge(files, shape.id_key())
        } else {
            yaml::merge(files, shape, Some(shape.id_key()))
        }
    };
    Some(merge)
}

/// `None` if the file has that line end already.
fn with_line_break(file: &File, line_break: &str) -> Option<File> {
    let differs = file.line_break() != line_break;
    differs.then(|| file.with_text(file.text().replace("\r\n", "\n").replace('\n', line_break)))
}

/// Both sides in full, as one conflict, unless only one of them has changed.
fn merge_whole(files: Versions<&File>) -> Merge {
    let texts = files.map(File::text);
    match texts.winner() {
        Some(pick) => Merge::agreed(texts.side(pick)),
        None => Merge::conflict(Subject::File, texts.ours, texts.theirs),
    }
}
