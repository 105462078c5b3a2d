//! The `dossier` program.

fn main() -> std::process::ExitCode {
    dossier_cli::run()
}
