//! Reading a pack's folder. Links are followed only while they stay inside it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

pub(crate) const LEADS_OUTSIDE: &str = "it is a link that leads outside the pack";
pub(crate) const LEADS_BACK: &str = "it is a link back to a folder that holds it";
pub(crate) const LINK_IN_A_LINK: &str = "it is a link inside a linked folder";

/// One spelling for a path, so that two routes to the same file compare equal. Links are followed as far as it exists.
pub fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for existing in path.ancestors() {
        if let (Ok(real), Ok(missing)) = (dunce::canonicalize(existing), path.strip_prefix(existing)) {
            return without_dots(&real.join(missing));
        }
    }
    without_dots(&path)
}

fn without_dots(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => {
                tidied.pop();
            }
            other => tidied.push(other),
        }
    }
    tidied
}

/// The real place of `path`, which must be inside the pack.
pub(crate) fn contained(root: &Path, path: &str) -> io::Result<PathBuf> {
    let real = match root.join(path).canonicalize() {
        Ok(real) => real,
        // Some of Windows' drives, such as RAM disks, cannot say where a file really is.
        Err(_) if cfg!(windows) && is_just_what_it_says(root, path) => return Ok(root.join(path)),
        Err(error) => return Err(error),
    };
    let is_git = |part: Component<'_>| part.as_os_str().eq_ignore_ascii_case(".git");
    let is_inside = real.strip_prefix(root.canonicalize()?).is_ok_and(|inside| !inside.components().any(is_git));
    if is_inside { Ok(real) } else { Err(io::Error::other(LEADS_OUTSIDE)) }
}

/// Whether `path` exists, with no link, `.git`, stream or short name such as `GIT~1` on the way.
fn is_just_what_it_says(root: &Path, path: &str) -> bool {
    // Windows drops the dots and spaces at the end of a name.
    let is_git = |name: &str| name.trim_end_matches(['.', ' ']).eq_ignore_ascii_case(".git");
    let is_plain = |part: Component<'_>| matches!(part, Component::Normal(name) if !is_git(&name.to_string_lossy()));
    let has_link = Path::new(path).ancestors().any(|above| root.join(above).is_symlink());
    root.join(path).exists() && Path::new(path).components().all(is_plain) && !path.contains(['~', ':']) && !has_link
}

/// As [`contained`], for a file that may not exist yet.
pub(crate) fn contained_to_be(root: &Path, path: &str) -> io::Result<PathBuf> {
    let existing = Path::new(path).ancestors().find(|ancestor| root.join(ancestor).exists()).unwrap_or(Path::new(""));
    let mut file = contained(root, &existing.to_string_lossy())?;
    if let Ok(missing) = Path::new(path).strip_prefix(existing) {
        // Step by step, since joining an empty path would add a slash.
        file.extend(missing);
    }
    Ok(file)
}

/// A pack's own links must not lead a write out of it, whichever command is writing.
pub(crate) fn check_way_to(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let is_plain = |below: &Path| below.components().all(|part| part != Component::ParentDir);
    let Some(existing) = path.ancestors().find(|ancestor| ancestor.exists()) else { return Ok(()) };
    for root in existing.ancestors().filter(|folder| folder.join(dossier_schema::MANIFEST_FILE).is_file()) {
        if let Ok(below) = existing.strip_prefix(root)
            && is_plain(below)
        {
            contained(root, &below.to_string_lossy())?;
        }
    }
    Ok(())
}

pub(crate) fn list(root: &Path, prefix: &str) -> io::Result<Vec<Listed>> {
    let folder = contained(root, prefix)?;
    let is_same_as_an_ancestor = |ancestor: &Path| root.join(ancestor).canonicalize().is_ok_and(|real| real == folder);
    if Path::new(prefix).ancestors().skip(1).any(is_same_as_an_ancestor) {
        return Err(io::Error::other(LEADS_BACK));
    }
    // Links to folders of links multiply: a few dozen would make millions of paths.
    let is_link = |ancestor: &&Path| !ancestor.as_os_str().is_empty() && root.join(ancestor).is_symlink();
    if Path::new(prefix.trim_end_matches('/')).ancestors().filter(is_link).count() > 1 {
        return Err(io::Error::other(LINK_IN_A_LINK));
    }
    let mut listed = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let file_type = entry.file_type()?;
        let is_folder = file_type.is_dir() || file_type.is_symlink() && entry.path().is_dir();
        listed.push(Listed { name: entry.file_name().to_string_lossy().into_owned(), is_folder });
    }
    Ok(listed)
}

pub(crate) fn read(root: &Path, path: &str) -> io::Result<Vec<u8>> {
    let real = contained(root, path)?;
    let metadata = fs::metadata(&real)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    fs::read(real)
}

/// A number that changes when the file does.
pub(crate) fn stamp(root: &Path, path: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    let metadata = fs::metadata(root.join(path)).ok();
    let size_and_time = metadata.map(|metadata| (metadata.len(), metadata.modified().ok()));
    size_and_time.hash(&mut hasher);
    hasher.finish()
}

/// The largest content file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// One name in a folder of a pack.
pub(crate) struct Listed {
    pub name: String,
    pub is_folder: bool,
}
