//! Where a pack comes from: a folder, the binary, a git revision or memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use dossier_schema::{MANIFEST_FILE, Problem, did_you_mean};
use include_dir::{Dir, DirEntry, include_dir};

use crate::folder::Listed;
use crate::open_error::OpenError;
use crate::{folder, git};

static BUILTIN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/packs");

/// The ids of the packs inside the binary.
pub fn builtin_ids() -> Vec<&'static str> {
    let mut ids: Vec<&str> = BUILTIN.dirs().filter_map(|dir| dir.path().to_str()).collect();
    ids.sort_unstable();
    ids
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    Folder(PathBuf),
    Builtin(&'static str),
    /// The pack in `folder` as it was at a revision of `repository`.
    Git {
        revision: String,
        folder: PathBuf,
        repository: PathBuf,
    },
    /// What a revision holds, once it has been read.
    Fetched(Arc<git::Snapshot>),
    /// The files under `root`, which is empty or ends with `/`.
    Memory {
        files: Arc<BTreeMap<String, Vec<u8>>>,
        root: String,
    },
}

impl Origin {
    /// Reads a `PACK` argument. Without one, it is the pack around `current`.
    pub fn locate(argument: Option<&str>, current: &Path) -> Result<Self, OpenError> {
        let Some(argument) = argument else { return pack_around(current).map(Self::Folder) };
        if let Some(id) = argument.strip_prefix("builtin:") {
            return Self::builtin(id);
        }
        if let Some(rest) = argument.strip_prefix("git:") {
            let (revision, folder) = match rest.split_once(':') {
                Some((revision, path)) => (revision, folder::real_path(&current.join(path))),
                None => (rest, folder::real_path(&pack_around(current)?)),
            };
            let repository = git::repository_for(revision, &folder, current)?;
            return Ok(Self::Git { revision: revision.to_owned(), folder, repository });
        }
        Self::folder_or_builtin(argument, current)
    }

    /// An argument with no prefix is a path if anything is there, and else a built-in pack's id.
    fn folder_or_builtin(argument: &str, current: &Path) -> Result<Self, OpenError> {
        let path = folder::real_path(&current.join(argument));
        if path.join(MANIFEST_FILE).exists() {
            return Ok(Self::Folder(path));
        }
        if path.ends_with(MANIFEST_FILE)
            && path.is_file()
            && let Some(folder) = path.parent()
        {
            return Ok(Self::Folder(folder.to_owned()));
        }
        if path.exists()
            && let Ok(pack) = pack_around(&path)
        {
            let help = format!("name the pack's own folder, {}", pack.display());
            return Err(OpenError::new(format!("{argument} is only a part of a pack"), help));
        }
        if path.is_dir() {
            let mut help = "pick a pack's own folder, start a new pack, or adopt the cards that are there".to_owned();
            if Self::builtin(argument).is_ok() {
                help += &format!(", or write builtin:{argument} for the built-in pack");
            }
            return Err(OpenError::new(format!("{argument} has no {MANIFEST_FILE}, so it is not a pack"), help));
        }
        Self::builtin(argument).map_err(|_| {
            let message = format!("`{argument}` is neither a pack's folder nor a built-in pack");
            OpenError::new(message, did_you_mean(argument, builtin_ids()))
        })
    }

    /// A built-in pack, by its id with or without `@1`.
    pub fn builtin(id: &str) -> Result<Self, OpenError> {
        let bare_id = id.strip_suffix("@1").unwrap_or(id);
        match builtin_ids().into_iter().find(|known| *known == bare_id) {
            Some(known) => Ok(Self::Builtin(known)),
            None => Err(OpenError::new(format!("there is no built-in pack `{id}`"), did_you_mean(id, builtin_ids()))),
        }
    }

    /// A pack made of these files and nothing on disk.
    pub fn memory<'f>(files: impl IntoIterator<Item = (&'f str, &'f str)>) -> Self {
        let files = files.into_iter().map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec()));
        Self::Memory { files: Arc::new(files.collect()), root: String::new() }
    }

    /// The folder that edits are saved to, if there is one.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder(folder) => Some(folder),
            _ => None,
        }
    }

    /// The pack that an item of this pack's `extends` names.
    pub(crate) fn parent(&self, name: &str) -> Result<Self, OpenError> {
        let name = name.replace('\\', "/");
        let is_path = name.starts_with("./") || name.starts_with("../") || name == "..";
        if !is_path {
            let id = name.strip_prefix("builtin:").unwrap_or(&name);
            return Self::builtin(id).map_err(|OpenError(Problem { message, help })| {
                let full_stop = if help.ends_with('?') { "" } else { "." };
                OpenError::new(message, format!("{help}{full_stop} A folder's path starts with `./` or `../`"))
            });
        }
        match self {
            Self::Folder(folder) => Ok(Self::Folder(folder::real_path(&folder.join(name)))),
            Self::Git { revision, folder, repository } => {
                let folder = folder::real_path(&folder.join(name));
                if git::has_history(repository, revision, &folder) {
                    Ok(Self::Git { revision: revision.clone(), folder, repository: repository.clone() })
                } else {
                    // The revision says nothing of a parent outside its repository, so that is read as it is now.
                    Ok(Self::Folder(folder))
                }
            }
            Self::Memory { files, root } => Ok(Self::Memory { files: Arc::clone(files), root: joined(root, &name) }),
            Self::Builtin(_) | Self::Fetched(_) => {
                Err(OpenError::new("a built-in pack has no folder to start from", "save it to a folder first"))
            }
        }
    }

    /// An origin that can be listed and read. Only a git revision has to be fetched first.
    pub(crate) fn fetched(&self) -> Result<Self, OpenError> {
        match self {
            Self::Git { revision, folder, repository } => {
                let snapshot = git::snapshot(repository, revision, folder)?;
                Ok(Self::Fetched(Arc::new(snapshot)))
            }
            other => Ok(other.clone()),
        }
    }

    /// What is directly inside `prefix`, which is empty or ends with `/`.
    pub(crate) fn list(&self, prefix: &str) -> io::Result<Vec<Listed>> {
        let mut listed = match self {
            Self::Folder(root) => folder::list(root, prefix)?,
            Self::Builtin(id) => {
                let entries = BUILTIN.get_dir(format!("{id}/{prefix}")).map_or(&[][..], Dir::entries);
                let name =
                    |entry: &DirEntry<'_>| entry.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
                entries.iter().map(|entry| Listed { name: name(entry), is_folder: entry.as_dir().is_some() }).collect()
            }
            Self::Memory { files, root } => names_under(files, &format!("{root}{prefix}")),
            Self::Fetched(snapshot) => snapshot.list(prefix)?,
            Self::Git { .. } => return self.fetched().map_err(io::Error::other)?.list(prefix),
        };
        listed.sort_by(|a: &Listed, b| a.name.cmp(&b.name));

        Ok(listed)
    }

    /// The bytes of a file inside the pack.
    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let found = match self {
            Self::Folder(root) => return folder::read(root, path),
            Self::Fetched(snapshot) => return snapshot.read(path),
            Self::Git { .. } => return self.fetched().map_err(io::Error::other)?.read(path),
            Self::Builtin(id) => BUILTIN.get_file(format!("{id}/{path}")).map(|file| file.contents().to_vec()),
            Self::Memory { files, root } => files.get(&format!("{root}{path}")).cloned(),
        };
        found.ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// The nearest folder with a manifest, from `place` upward.
fn pack_around(place: &Path) -> Result<PathBuf, OpenError> {
    if let Some(folder) = place.ancestors().find(|folder| folder.join(MANIFEST_FILE).is_file()) {
        return Ok(folder.to_owned());
    }
    let builtins = builtin_ids().join(", ");
    let message = format!("there is no {MANIFEST_FILE} in {} or above it", place.display());
    let help = format!("name a pack's folder or a built-in pack ({builtins}), or start one with `dossier new DIR`");
    Err(OpenError::new(message, help))
}

/// The names directly after `prefix` in a map of paths.
pub(crate) fn names_under<T>(paths: &BTreeMap<String, T>, prefix: &str) -> Vec<Listed> {
    let inside = paths.range(prefix.to_owned()..).map_while(|(path, _)| path.strip_prefix(prefix));
    let mut listed: Vec<Listed> = Vec::new();
    for rest in inside {
        let name = rest.split('/').next().unwrap_or(rest);
        if listed.last().is_none_or(|last| last.name != name) {
            listed.push(Listed { name: name.to_owned(), is_folder: rest.contains('/') });
        }
    }
    listed
}

/// `base` and then `relative`, without `.` or any `..` that can be worked out. Empty, or ends with `/`.
pub(crate) fn joined(base: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in base.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    parts.iter().flat_map(|part| [part, "/"]).collect()
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(f),
            Self::Builtin(id) => write!(f, "builtin:{id}"),
            Self::Git { revision, folder, .. } => write!(f, "git:{revision}:{}", folder.display()),
            Self::Fetched(_) => f.write_str("a git revision"),
            Self::Memory { root, .. } => write!(f, "memory:{root}"),
        }
    }
}
