//! Reading a pack out of a git revision, through the `git` program.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::OpenError;

/// Every ordinary file under `folder` at `revision`, by its path from there.
pub(crate) fn read_tree(revision: &str, folder: &Path) -> Result<BTreeMap<String, Vec<u8>>, OpenError> {
    read(revision, folder).map_err(|error| {
        OpenError(format!(
            "cannot read {} at revision `{revision}`: {error}; check that git is installed and knows the revision",
            folder.display()
        ))
    })
}

fn read(revision: &str, folder: &Path) -> io::Result<BTreeMap<String, Vec<u8>>> {
    // The folder may have been deleted since that revision.
    let existing = folder.ancestors().find(|ancestor| ancestor.is_dir()).unwrap_or(folder);
    let below = folder.strip_prefix(existing).unwrap_or(folder).to_string_lossy().replace('\\', "/");
    let tree = format!("{revision}:./{below}");
    let listing = git(existing, &["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", &tree], String::new())?;
    let listing = String::from_utf8_lossy(&listing);
    let ordinary = listing.split('\0').filter(|line| line.starts_with("100"));
    let blobs: Vec<(&str, &str)> = ordinary.filter_map(|line| line.splitn(3, ' ').nth(2)?.split_once('\t')).collect();

    let output = git(
        existing,
        &["cat-file", "--batch=%(objectsize)"],
        blobs.iter().flat_map(|(hash, _)| [hash, "\n"]).collect(),
    )?;
    let mut rest = output.as_slice();
    let mut next_blob = || {
        let (size, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')?);
        let (bytes, after) = after[1..].split_at_checked(str::from_utf8(size).ok()?.parse().ok()?)?;
        rest = after.get(1..)?;
        Some(bytes.to_vec())
    };
    let files = blobs.iter().map(|(_, path)| Some(((*path).to_owned(), next_blob()?)));
    files.collect::<Option<_>>().ok_or_else(|| io::Error::other("git's answer was cut short"))
}

fn git(folder: &Path, arguments: &[&str], input: String) -> io::Result<Vec<u8>> {
    let mut command = Command::new("git");
    // Inside a hook these are set, and would make git take the pack's folder for the repository's root.
    command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE");
    let mut child = command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let stdin = child.stdin.take();
    // Written from a thread, since git answers as it reads and either pipe can fill.
    std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output()?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(io::Error::other(String::from_utf8_lossy(&output.stderr).trim().to_owned()))
    }
}
