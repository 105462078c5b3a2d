//! The commands and their flags.

use clap::{Parser, Subcommand};

use crate::adopt::Adopt;
use crate::change::{Rename, Set};
use crate::diff::Diff;
use crate::exchange::{Sheet, Strings};
use crate::export::{Build, Export};
use crate::flags::{Output, ReportFormat};
use crate::lab::LabCommand;
use crate::lines::Lines;
use crate::merge::Merge;
use crate::pack::New;
use crate::play::Play;
use crate::render::Render;
use crate::review::Review;
use crate::roll::Roll;
use crate::script::Script;
use crate::sim::Sim;
use crate::test::Test;
use crate::validate::{Explain, Validate, ValidateFormat};

/// Edit, check, simulate and export card game content. With no command, opens the editor.
///
/// PACK is a folder, or else a built-in pack's id; `builtin:ID` and `git:REV[:PATH]` say so outright.
/// Left out, it is the pack around the current folder.
///
/// Exit status: 0 fine; 1 the content failed; 2 a wrong call or an I/O failure; 130 stopped by Ctrl-C.
#[derive(Parser)]
#[command(name = "dossier", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Open the editor
    Edit {
        /// A pack's folder, or a built-in pack's id
        pack: Option<String>,
    },
    /// Start a pack: a copy, a layer, or the smallest valid one
    New(New),
    /// Make a pack of a card database where it lies
    Adopt(Adopt),
    /// Check a pack
    Validate(Validate),
    /// Say what a diagnostic code means, with a bad and a good example
    Explain(Explain),
    /// Run a pack's scenarios
    Test(Test),
    /// Play a fight, an expedition or a campaign yourself, or let a program play it
    Play(Box<Play>),
    /// Simulate fights, expeditions or campaigns
    Sim(Box<Sim>),
    #[command(flatten)]
    Lab(LabCommand),
    /// Sample a generator
    #[command(subcommand)]
    Roll(Roll),
    /// List every line that players read, or those with a misspelling
    Lines(Lines),
    /// Write the story as a script to read or print
    Script(Script),
    /// Draw card faces, a contact sheet, a PDF to print, or Tabletop Simulator sheets
    Render(Box<Render>),
    /// Change one value, and nothing else in the file
    Set(Set),
    /// Give an entry a new id, and update everything that names it
    Rename(Rename),
    /// Write a JSON Schema for each kind
    Schema(Output),
    /// Write the bundle that a game loads
    Export(Export),
    /// Say what differs between two packs, bundles or revisions
    Diff(Diff),
    /// Write the one report that a pull request needs: what broke, what moved and what changed
    Review(Review),
    /// Merge two branches' changes to a file by entry and field, as git's merge driver
    Merge(Merge),
    /// Move one kind to a spreadsheet and back
    #[command(subcommand)]
    Sheet(Sheet),
    /// Move the pack's words to a translator and back
    #[command(subcommand)]
    Strings(Strings),
    /// Validate, test, simulate and export in one go
    Build(Build),
    /// Serve a text editor, as a language server on standard input and output
    Lsp {
        /// Some clients pass this. It is what happens anyway
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Print a script that completes commands and flags in a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    pub(crate) fn wants_json(&self) -> bool {
        match self {
            Self::Edit { .. } | Self::Lsp { .. } | Self::Completions { .. } => false,
            Self::Review(arguments) => arguments.format == ReportFormat::Json,
            Self::Validate(arguments) => arguments.format == ValidateFormat::Json,
            Self::New(New { report, .. })
            | Self::Adopt(Adopt { report, .. })
            | Self::Explain(Explain { report, .. })
            | Self::Merge(Merge { report, .. })
            | Self::Set(Set { report, .. })
            | Self::Rename(Rename { report, .. }) => report.is_json(),
            Self::Test(Test { common, .. })
            | Self::Lines(Lines { common, .. })
            | Self::Script(Script { common, .. })
            | Self::Schema(Output { common, .. })
            | Self::Export(Export { output: Output { common, .. }, .. })
            | Self::Build(Build { common, .. }) => common.report.is_json(),
            Self::Render(arguments) => arguments.output.common.report.is_json(),
            Self::Lab(experiment) => experiment.wants_json(),
            Self::Diff(arguments) => arguments.format == ReportFormat::Json,
            Self::Sheet(command) => command.report().is_json(),
            Self::Strings(command) => command.report().is_json(),
            Self::Roll(roll) => roll.common().report.is_json(),
            Self::Play(arguments) => arguments.common.report.is_json(),
            Self::Sim(arguments) => arguments.common.report.is_json(),
        }
    }
}
