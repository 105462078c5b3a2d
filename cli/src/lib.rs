//! Dossier's command line: arguments in, reports out.

mod adopt;
mod arguments;
mod change;
mod console;
mod diff;
mod exchange;
mod export;
mod flags;
mod lab;
mod lines;
mod loaded;
mod matchup;
mod merge;
mod pack;
mod play;
mod progress;
mod render;
mod report_file;
mod review;
mod roll;
mod script;
mod sim;
mod test;
mod validate;
mod watch;

use std::process::ExitCode;
use std::sync::Once;

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command};
use console::{Failure, Verdict};

/// Runs the command that the process was started with. The status is 0 if all is fine, 1 if the
/// content failed, 2 for a wrong call or an I/O failure, and 130 after Ctrl-C.
pub fn run() -> ExitCode {
    let command = Arguments::parse().command.unwrap_or(Command::Edit { pack: None });
    let wants_json = command.wants_json();
    // Without a handler Ctrl-C still stops it, and the next command tidies up.
    let _ = ctrlc::set_handler(interrupt);
    match dispatch(command) {
        Err(_) if dossier_content::is_stopping() => stop(),
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::from(1),
        Err(failure) => {
            failure.report(wants_json);
            ExitCode::from(2)
        }
    }
}

/// The editor treats the first Ctrl-C as a click on its close button, so that it can ask about unsaved edits.
fn interrupt() {
    #[cfg(feature = "gui")]
    if dossier_editor::ask_to_close() {
        return;
    }
    stop();
}

fn stop() -> ! {
    static SAID: Once = Once::new();
    dossier_content::stop_writing();
    // The codes wipe a progress bar's line.
    SAID.call_once(|| console::remark("\r\x1b[2KStopped. No file is half written."));
    std::process::exit(130)
}

fn dispatch(command: Command) -> Result<Verdict, Failure> {
    match command {
        Command::Edit { pack } => edit(pack.as_deref()),
        Command::New(arguments) => pack::new(&arguments),
        Command::Adopt(arguments) => adopt::adopt(&arguments),
        Command::Validate(arguments) => validate::validate(&arguments),
        Command::Explain(arguments) => validate::explain(&arguments),
        Command::Test(arguments) => test::test(&arguments),
        Command::Play(arguments) => play::play(&arguments),
        Command::Sim(arguments) => sim::sim(&arguments),
        Command::Lab(experiment) => lab::run(&experiment),
        Command::Roll(arguments) => roll::roll(&arguments),
        Command::Lines(arguments) => lines::lines(&arguments),
        Command::Script(arguments) => script::script(&arguments),
        Command::Render(arguments) => render::render(&arguments),
        Command::Set(arguments) => change::set(&arguments),
        Command::Rename(arguments) => change::rename(&arguments),
        Command::Schema(arguments) => pack::schema(&arguments),
        Command::Export(arguments) => export::export(&arguments),
        Command::Diff(arguments) => diff::diff(&arguments),
        Command::Review(arguments) => review::review(&arguments),
        Command::Lsp { .. } => Ok(Verdict::of(dossier_language_server::serve_standard_streams()?)),
        Command::Merge(arguments) => merge::merge(&arguments),
        Command::Sheet(command) => exchange::sheet(&command),
        Command::Strings(command) => exchange::strings(&command),
        Command::Build(arguments) => export::build(&arguments),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Verdict, Failure> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "dossier", &mut script);
    console::print(&String::from_utf8_lossy(&script))?;
    Ok(Verdict::Passed)
}

#[cfg(feature = "gui")]
fn edit(pack: Option<&str>) -> Result<Verdict, Failure> {
    let closed = match pack {
        Some(folder) if dossier_exchange::Adoption::could_suit(folder.as_ref()) => dossier_editor::run_adopting(folder),
        Some(_) => dossier_editor::run(Some(loaded::open(pack)?)),
        None => dossier_editor::run(loaded::open(None).ok()),
    };
    closed.map_err(|why| {
        Failure(format!("cannot open the editor's window: {why}\nIt needs a display. Without one, `dossier build PACK` checks, tests, simulates and exports a pack."))
    })?;
    Ok(Verdict::Passed)
}

#[cfg(not(feature = "gui"))]
fn edit(_: Option<&str>) -> Result<Verdict, Failure> {
    Err(Failure("this build has no editor; `dossier build PACK` checks, tests, simulates and exports a pack, and `dossier --help` lists the rest".into()))
}
