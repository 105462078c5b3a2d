//! A pack's folder at one revision, read as a checkout of it would be: links are followed, and large files are whole.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::program::{self, Mode, TreeEntry};
use crate::folder::Listed;
use crate::origin::names_under;
use crate::{MAX_FILE_BYTES, folder};

/// More than this, on the way to one file, is a circle.
const MOST_LINKS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Item {
    File(Vec<u8>),
    /// A file that Git LFS keeps outside the tree, with the places where a copy may be.
    Large {
        hash: String,
        copies: [PathBuf; 2],
    },
    Link(String),
    /// A submodule that is not checked out, or lacks the commit.
    Unavailable,
}

/// By path from the pack's folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot(BTreeMap<String, Item>);

/// The hash that a Git LFS pointer gives, if this is one.
fn pointer_hash(bytes: &[u8]) -> Option<&str> {
    const MAX_POINTER_BYTES: usize = 1024;
    let rest = bytes.strip_prefix(b"version ").filter(|rest| rest.len() < MAX_POINTER_BYTES)?;
    let text = str::from_utf8(rest).ok()?;
    let hash = text.lines().find_map(|line| line.strip_prefix("oid sha256:"))?;
    (hash.len() == 64 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(hash)
}

/// Whether a checkout has left a Git LFS pointer in place of the file.
pub fn is_lfs_pointer(bytes: &[u8]) -> bool {
    pointer_hash(bytes).is_some()
}

impl Snapshot {
    /// Adds a tree of `repository` under `prefix`. `checkout` is where the pack's folder is on disk.
    pub(super) fn add(&mut self, repository: &Path, tree: &str, prefix: &str, checkout: &Path) -> io::Result<()> {
        let entries = program::list_all(repository, tree)?;
        let (submodules, files): (Vec<&TreeEntry>, Vec<&TreeEntry>) =
            entries.iter().partition(|entry| entry.mode == Mode::Submodule);
        let large_files = program::store_of(repository)?.join("lfs/objects");
        for (entry, bytes) in files.iter().zip(program::contents(repository, &files)?) {
            let path = format!("{prefix}{}", entry.path);
            let item = if entry.mode == Mode::Link {
                Item::Link(String::from_utf8_lossy(&bytes).into_owned())
            } else if let Some(hash) = pointer_hash(&bytes) {
                let stored = large_files.join(&hash[..2]).join(&hash[2..4]).join(hash);
                Item::Large { hash: hash.to_owned(), copies: [stored, checkout.join(&path)] }
            } else {
                Item::File(bytes)
            };
            self.0.insert(path, item);
        }
        for submodule in submodules {
            let path = format!("{prefix}{}", submodule.path);
            let added = self.add(&checkout.join(&path), &submodule.hash, &format!("{path}/"), checkout);
            // One that the pack does not use need not be there, so only reading it fails.
            if added.is_err() {
                self.0.insert(path, Item::Unavailable);
            }
        }
        Ok(())
    }

    /// `path` with every link on the way followed, and how many those were.
    fn resolved(&self, path: &str) -> io::Result<(String, usize)> {
        let outside = || io::Error::other(folder::LEADS_OUTSIDE);
        let mut ahead: Vec<&str> = path.rsplit('/').collect();
        let mut behind: Vec<&str> = Vec::new();
        let mut links = 0;
        while let Some(name) = ahead.pop() {
            match name {
                "" | "." => continue,
                ".." => {
                    behind.pop().ok_or_else(outside)?;
                    continue;
                }
                _ => behind.push(name),
            }
            match self.0.get(&behind.join("/")) {
                Some(Item::Link(_)) if links == MOST_LINKS => {
                    return Err(io::Error::other("its links go round in a circle"));
                }
                Some(Item::Link(target)) if target.starts_with('/') => return Err(outside()),
                Some(Item::Link(target)) => {
                    links += 1;
                    behind.pop();
                    ahead.extend(target.rsplit('/'));
                }
                Some(Item::Unavailable) => return Err(io::Error::other(super::NO_SUBMODULE)),
                _ => {}
            }
        }
        Ok((behind.join("/"), links))
    }

    fn has_folder(&self, path: &str) -> bool {
        let prefix = format!("{path}/");
        path.is_empty() || self.0.range(prefix.clone()..).next().is_some_and(|(first, _)| first.starts_with(&prefix))
    }

    /// What is directly inside `prefix`, which is empty or ends with `/`.
    pub(crate) fn list(&self, prefix: &str) -> io::Result<Vec<Listed>> {
        let (real, links) = self.resolved(prefix)?;
        let real_prefix = if real.is_empty() { real } else { format!("{real}/") };
        if links > 0 && prefix.starts_with(&real_prefix) {
            return Err(io::Error::other(folder::LEADS_BACK));
        }
        if links > 1 {
            return Err(io::Error::other(folder::LINK_IN_A_LINK));
        }
        let mut listed = names_under(&self.0, &real_prefix);
        for entry in listed.iter_mut().filter(|entry| !entry.is_folder) {
            let path = format!("{real_prefix}{}", entry.name);
            entry.is_folder = match self.0.get(&path) {
                Some(Item::Unavailable) => true,
                // One that cannot be followed is a folder if its name looks like one, so that it is reported as on disk.
                Some(Item::Link(_)) => {
                    self.resolved(&path).map_or(!entry.name.contains('.'), |(target, _)| self.has_folder(&target))
                }
                _ => false,
            };
        }
        Ok(listed)
    }

    pub(crate) fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let (real, _) = self.resolved(path)?;
        match self.0.get(&real) {
            Some(Item::File(bytes)) if bytes.len() as u64 > MAX_FILE_BYTES => Err(ErrorKind::FileTooLarge.into()),
            Some(Item::File(bytes)) => Ok(bytes.clone()),
            Some(Item::Large { hash, copies }) => {
                let is_small = |copy: &&PathBuf| {
                    copy.metadata().is_ok_and(|about| about.is_file() && about.len() <= MAX_FILE_BYTES)
                };
                let mut versions = copies.iter().filter(is_small).filter_map(|copy| std::fs::read(copy).ok());
                versions.find(|bytes| format!("{:x}", Sha256::digest(bytes)) == *hash).ok_or_else(|| {
                    io::Error::other("Git LFS has not downloaded this version (`git lfs fetch --all` does)")
                })
            }
            _ => Err(ErrorKind::NotFound.into()),
        }
    }
}
