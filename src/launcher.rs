//! Opens the editor with no console behind it. Windows gives one to `dossier` itself, since that is a command line too.
#![windows_subsystem = "windows"]

use std::io;
use std::process::{Command, ExitCode, Stdio};

/// Runs the `dossier` beside this program until it ends. The error says why it failed.
fn edit() -> io::Result<()> {
    let program = std::env::current_exe()?.with_file_name(format!("dossier{}", std::env::consts::EXE_SUFFIX));
    let mut command = Command::new(&program);
    command.arg("edit").args(std::env::args_os().nth(1)).stdin(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let output = command.output().map_err(|error| {
        io::Error::other(format!("Cannot start {}: {error}. Keep the two programs in one folder.", program.display()))
    })?;
    if output.status.success() { Ok(()) } else { Err(io::Error::other(String::from_utf8_lossy(&output.stderr))) }
}

fn main() -> ExitCode {
    let Err(error) = edit() else { return ExitCode::SUCCESS };
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Dossier");
    dialog.set_description(error.to_string()).show();
    ExitCode::from(2)
}
