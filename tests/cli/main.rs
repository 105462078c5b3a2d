//! End-to-end tests that run the binary.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod commands;
mod databases;
mod exchange;
mod faces;
mod formats;
mod game_source;
mod gates;
mod generated;
mod golden;
mod lab;
mod language;
mod manual;
mod planted;
mod play;
mod rename;
mod runtime;
mod saves;
mod shipped;
mod story;
mod team;
mod writes;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

/// An empty folder to run commands in.
struct Sandbox(tempfile::TempDir);

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn command(&self, folder: &str, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dossier"));
        command
            .current_dir(self.path(folder))
            .args(arguments.split_whitespace())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run_in(&self, folder: &str, arguments: &str) -> Outcome {
        let output = self.command(folder, arguments).output().unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Runs a command that must exit with `status`.
    #[track_caller]
    fn expect(&self, status: i32, arguments: &str) -> Outcome {
        let outcome = self.run_in(".", arguments);
        assert_eq!(outcome.status, status, "dossier {arguments}\n{}{}", outcome.stdout, outcome.stderr);
        outcome
    }

    /// The same with `--format json`, whose output must be one versioned document.
    #[track_caller]
    fn json(&self, status: i32, arguments: &str) -> Value {
        let document: Value =
            serde_json::from_str(&self.expect(status, &format!("{arguments} --format json")).stdout).unwrap();
        assert_eq!(document["format"], 1);
        document
    }
}

fn repository() -> &'static Path {
    // In a build for Windows that is made on Linux, the path has no drive yet.
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| std::path::absolute(env!("CARGO_MANIFEST_DIR")).unwrap());
    &ROOT
}
