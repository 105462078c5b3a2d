//! Git's side of a merge: the set-up that makes it call Dossier, and the versions that it keeps of a file in conflict.

use std::io;
use std::path::{Path, PathBuf};

use super::program::{self, run};
use crate::atomic::replace_wherever_it_is;

/// The lines of a `.gitattributes` file that send content and translations to the driver. Git merges by lines wherever
/// the driver is not set up.
const ATTRIBUTES: &str = "\
# These merge by entry and field, after `dossier merge --install`.
*.yaml merge=dossier
*.yml merge=dossier
*.json merge=dossier
*.csv merge=dossier
*.tsv merge=dossier
*.po merge=dossier
*.pot merge=dossier
";

const DRIVER_KEY: &str = "merge.dossier.driver";

/// Whether a folder's repository merges by entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeSetup {
    NoRepository,
    Unfinished,
    Done,
}

fn ask(folder: &Path, arguments: &[&str]) -> io::Result<String> {
    let answer = run(folder, arguments, String::new())?;
    Ok(String::from_utf8_lossy(&answer).into_owned())
}

impl MergeSetup {
    pub fn of(folder: &Path) -> Self {
        let Ok(attribute) = ask(folder, &["check-attr", "merge", "--", dossier_schema::MANIFEST_FILE]) else {
            return Self::NoRepository;
        };
        let has_driver = ask(folder, &["config", "--get", DRIVER_KEY]).is_ok();
        if has_driver && attribute.trim_end().ends_with(": dossier") { Self::Done } else { Self::Unfinished }
    }
}

/// Git fills in the `%` fields, and runs this in a shell on every system.
fn driver_command(program: &Path) -> String {
    let path = program.to_string_lossy();
    let path = if cfg!(windows) { path.replace('\\', "/") } else { path.into_owned() };
    let quoted = format!("'{}'", path.replace('\'', r"'\''").replace('%', "%%"));
    // If the driver could not start, git would leave our side alone in the file, with no marker to show the loss.
    let by_entry = "merge --marker-size %L -- %O %A %B %P";
    let by_lines = "git merge-file --marker-size %L -L ours -L base -L theirs %A %O %B";
    format!(
        "if [ -x {quoted} ]; then {quoted} {by_entry}; \
         elif command -v dossier >/dev/null; then dossier {by_entry}; \
         else {by_lines}; fi"
    )
}

/// Makes the repository around `folder` merge with `program`, and returns its top folder. Only git's own files change.
pub fn install_merge_driver(folder: &Path, program: &Path) -> io::Result<PathBuf> {
    let top = program::top_of(folder)?;
    ask(&top, &["config", "--local", "merge.dossier.name", "Dossier: by entry and field"])?;
    ask(&top, &["config", "--local", DRIVER_KEY, &driver_command(program)])?;

    // A pack may be the whole repository, and a write on a pack's behalf never enters `.git`.
    let file = program::store_of(&top)?.join("info/attributes");
    let text = with_attributes(&file)?;
    replace_wherever_it_is(&file, |draft| draft.write_all(text.as_bytes()))?;
    Ok(top)
}

/// The text of a file of attributes, which need not exist, with the lines that it lacks.
pub(crate) fn with_attributes(file: &Path) -> io::Result<String> {
    let known = match std::fs::read_to_string(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        read => read?,
    };
    let missing = ATTRIBUTES.lines().filter(|line| !known.lines().any(|other| other == *line));
    // They go first, since a later line of the user's own must win.
    Ok(missing.flat_map(|line| [line, "\n"]).chain([known.as_str()]).collect())
}

/// Merges three files by lines, as git would have, into `ours`. Returns whether there was no conflict.
pub fn merge_lines(base: &Path, ours: &Path, theirs: &Path, marker_size: usize) -> io::Result<bool> {
    let mut command = std::process::Command::new("git");
    command.args(["merge-file", "-L", "ours", "-L", "base", "-L", "theirs"]);
    command.arg(format!("--marker-size={marker_size}")).arg("--").args([ours, base, theirs]);
    Ok(command.status()?.success())
}

/// The base, ours and theirs of a file in `folder` that a merge has left in conflict. The base of a new file is empty.
pub fn conflicted_versions(folder: &Path, path: &str) -> Option<[Vec<u8>; 3]> {
    let stage = |number: u8| run(folder, &["cat-file", "blob", &format!(":{number}:./{path}")], String::new());
    Some([stage(1).unwrap_or_default(), stage(2).ok()?, stage(3).ok()?])
}
