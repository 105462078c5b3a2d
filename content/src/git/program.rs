//! Asking the `git` program what a revision holds.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    File,
    Link,
    Folder,
    Submodule,
}

/// One name in a tree.
pub(super) struct TreeEntry {
    pub mode: Mode,
    pub hash: String,
    pub path: String,
}

/// The top folder of the repository that `folder` is in. The folder itself may have been deleted.
pub(super) fn top_of(folder: &Path) -> io::Result<PathBuf> {
    let existing = folder.ancestors().find(|above| above.is_dir()).unwrap_or(folder);
    path_from(existing, "--show-toplevel")
}

/// The folder that git keeps its own files in, which all work trees share.
pub(super) fn store_of(repository: &Path) -> io::Result<PathBuf> {
    path_from(repository, "--git-common-dir")
}

fn path_from(folder: &Path, question: &str) -> io::Result<PathBuf> {
    let answer = run(folder, &["rev-parse", question], String::new())?;
    let answer = String::from_utf8_lossy(&answer);
    let path = folder.join(answer.trim_end_matches(['\r', '\n']));
    Ok(crate::folder::real_path(&path))
}

/// What is directly inside a revision or a tree.
pub(super) fn list(repository: &Path, tree: &str) -> io::Result<Vec<TreeEntry>> {
    let listing = run(repository, &["ls-tree", "-z", "--end-of-options", tree], String::new())?;
    Ok(entries(&listing))
}

/// Every file, link and submodule under one.
pub(super) fn list_all(repository: &Path, tree: &str) -> io::Result<Vec<TreeEntry>> {
    let listing = run(repository, &["ls-tree", "-r", "-z", "--end-of-options", tree], String::new())?;
    Ok(entries(&listing))
}

fn entries(listing: &[u8]) -> Vec<TreeEntry> {
    String::from_utf8_lossy(listing).split('\0').filter_map(parse_entry).collect()
}

/// A line is `MODE TYPE HASH`, a tab, and the path.
fn parse_entry(line: &str) -> Option<TreeEntry> {
    let (about, path) = line.split_once('\t')?;
    let mode = match about.split(' ').next()? {
        "120000" => Mode::Link,
        "040000" => Mode::Folder,
        "160000" => Mode::Submodule,
        _ => Mode::File,
    };
    let hash = about.rsplit(' ').next()?;
    Some(TreeEntry { mode, hash: hash.to_owned(), path: path.to_owned() })
}

/// The bytes of each file or link, in order.
pub(super) fn contents(repository: &Path, entries: &[&TreeEntry]) -> io::Result<Vec<Vec<u8>>> {
    let hashes = entries.iter().flat_map(|entry| [entry.hash.as_str(), "\n"]).collect();
    let output = run(repository, &["cat-file", "--batch=%(objectsize)"], hashes)?;
    let mut rest = output.as_slice();
    let mut contents = Vec::with_capacity(entries.len());
    for entry in entries {
        let Some((bytes, after)) = split_object(rest) else {
            return Err(io::Error::other(format!("git does not have {}", entry.path)));
        };
        contents.push(bytes.to_vec());
        rest = after;
    }
    Ok(contents)
}

/// The first object's bytes, and what follows them. Each has a line with its size before it, and a line end after it.
fn split_object(output: &[u8]) -> Option<(&[u8], &[u8])> {
    let line_end = output.iter().position(|&byte| byte == b'\n')?;
    let size: usize = str::from_utf8(&output[..line_end]).ok()?.parse().ok()?;
    let (bytes, after) = output[line_end + 1..].split_at_checked(size)?;
    Some((bytes, after.get(1..)?))
}

pub(super) fn run(folder: &Path, arguments: &[&str], input: String) -> io::Result<Vec<u8>> {
    let mut command = Command::new("git");
    // Inside a hook these are set, and would make git take any folder for the root of that one repository.
    command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    // A partial clone would go to the network for what it lacks.
    command.env("GIT_NO_LAZY_FETCH", "1");
    command.current_dir(folder).args(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    if let Some(mut stdin) = child.stdin.take() {
        // Written from a thread, since git answers as it reads and either pipe can fill.
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    }
    let output = child.wait_with_output()?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(io::Error::other(String::from_utf8_lossy(&output.stderr).trim().to_owned()))
    }
}
