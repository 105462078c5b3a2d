//! Where a pack comes from: a folder, the binary, a git revision or memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use dossier_schema::{MANIFEST_FILE, did_you_mean};
use include_dir::{Dir, DirEntry, include_dir};

use crate::{folder, git};

static BUILTIN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/packs");

/// The ids of the packs inside the binary.
pub fn builtin_ids() -> Vec<&'static str> {
    let mut ids: Vec<&str> = BUILTIN.dirs().filter_map(|dir| dir.path().to_str()).collect();
    ids.sort_unstable();
    ids
}

/// Why there is no pack to open. The text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(pub String);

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

/// One name in a folder of a pack.
pub(crate) struct Listed {
    pub name: String,
    pub is_folder: bool,
}

impl Origin {
    /// Reads a `PACK` argument. Without one, it is the pack around `current`.
    pub fn locate(argument: Option<&str>, current: &Path) -> Result<Self, OpenError> {
        let builtins = builtin_ids().join(", ");
        let around = || {
            let folder = current.ancestors().find(|folder| folder.join(MANIFEST_FILE).is_file());
            folder.map(Path::to_owned).ok_or_else(|| {
                OpenError(format!(
                    "there is no {MANIFEST_FILE} in {} or above it; name a pack's folder or a built-in pack ({builtins}), or start one with `dossier new DIR`",
                    current.display()
                ))
            })
        };
        let Some(argument) = argument else { return around().map(Self::Folder) };
        if let Some(id) = argument.strip_prefix("builtin:") {
            return Self::builtin(id);
        }
        if let Some(rest) = argument.strip_prefix("git:") {
            let (revision, folder) = match rest.split_once(':') {
                Some((revision, path)) => (revision, folder::tidy(&current.join(path))),
                None => (rest, folder::tidy(&around()?)),
            };
            let repository = git::repository_for(revision, &folder, current)?;
            return Ok(Self::Git { revision: revision.to_owned(), folder, repository });
        }
        let path = folder::tidy(&current.join(argument));
        match path.parent() {
            _ if path.join(MANIFEST_FILE).exists() => Ok(Self::Folder(path)),
            Some(folder) if path.ends_with(MANIFEST_FILE) && path.is_file() => Ok(Self::Folder(folder.to_owned())),
            _ if let Some(pack) =
                path.ancestors().find(|folder| path.exists() && folder.join(MANIFEST_FILE).is_file()) =>
            {
                Err(OpenError(format!(
                    "{argument} is only a part of a pack; name the pack's own folder, {}",
                    pack.display()
                )))
            }
            _ if path.is_dir() => Err(OpenError(format!(
                "{argument} has no {MANIFEST_FILE}, so it is not a pack; start one with `dossier new DIR`{}",
                if Self::builtin(argument).is_ok() {
                    format!(", or write builtin:{argument} for the built-in pack")
                } else {
                    String::new()
                }
            ))),
            _ => Self::builtin(argument).map_err(|_| {
                OpenError(format!(
                    "`{argument}` is neither a pack's folder nor a built-in pack; {}",
                    did_you_mean(argument, builtin_ids())
                ))
            }),
        }
    }

    /// A built-in pack, by its id with or without `@1`.
    pub fn builtin(id: &str) -> Result<Self, OpenError> {
        let found = builtin_ids().into_iter().find(|known| *known == id.strip_suffix("@1").unwrap_or(id));
        found
            .map(Self::Builtin)
            .ok_or_else(|| OpenError(format!("there is no built-in pack `{id}`; {}", did_you_mean(id, builtin_ids()))))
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
        if !(name.starts_with("./") || name.starts_with("../") || name == "..") {
            let id = name.strip_prefix("builtin:").unwrap_or(&name);
            return Self::builtin(id).map_err(|error| {
                OpenError(format!(
                    "{error}{} A folder's path starts with `./` or `../`",
                    if error.0.ends_with('?') { "" } else { "." }
                ))
            });
        }
        match self {
            Self::Folder(folder) => Ok(Self::Folder(folder::tidy(&folder.join(name)))),
            Self::Git { revision, folder, repository } => {
                let folder = folder::tidy(&folder.join(name));
                if git::has_history(repository, revision, &folder) {
                    Ok(Self::Git { revision: revision.clone(), folder, repository: repository.clone() })
                } else {
                    // The revision says nothing of a parent outside its repository, so that is read as it is now.
                    Ok(Self::Folder(folder))
                }
            }
            Self::Memory { files, root } => Ok(Self::Memory { files: Arc::clone(files), root: joined(root, &name) }),
            Self::Builtin(_) | Self::Fetched(_) => {
                Err(OpenError("a built-in pack has no folder to start from; save it to a folder first".into()))
            }
        }
    }

    /// An origin that can be listed and read. Only a git revision has to be fetched first.
    pub(crate) fn fetched(&self) -> Result<Self, OpenError> {
        match self {
            Self::Git { revision, folder, repository } => {
                Ok(Self::Fetched(Arc::new(git::snapshot(repository, revision, folder)?)))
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
