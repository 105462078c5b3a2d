//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

use dossier_exchange::Overwrite;
use dossier_schema::Ruleset;

use crate::adopt::Adopt;
use crate::console::{Failure, Verdict, print, print_json};
use crate::diff::Diff;
use crate::exchange::{Sheet, Strings};
use crate::export::{Build, Export};
use crate::lab::LabCommand;
use crate::lines::Lines;
use crate::merge::Merge;
use crate::play::Play;
use crate::render::Render;
use crate::review::Review;
use crate::roll::Roll;
use crate::script::Script;
use crate::sim::Sim;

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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Human,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum ReportFormat {
    Human,
    Json,
    Markdown,
}

#[derive(Args)]
pub(crate) struct Reporting {
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

impl Reporting {
    /// Prints a report of success in the format that was asked for.
    pub(crate) fn print(&self, json: serde_json::Value, text: &str) -> Result<Verdict, Failure> {
        if self.is_json() {
            print_json(json)?;
        } else {
            print(text)?;
        }
        Ok(Verdict::Passed)
    }

    pub(crate) fn is_json(&self) -> bool {
        self.format == Format::Json
    }
}

#[derive(Args)]
pub(crate) struct Common {
    /// A pack's folder, a built-in pack's id, or git:REV[:PATH] [default: the pack around this folder]
    pub pack: Option<String>,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Args)]
pub(crate) struct Force {
    /// Replace a file even if it holds work that would be lost
    #[arg(long)]
    force: bool,
}

impl Force {
    pub(crate) fn overwrite(&self) -> Overwrite {
        if self.force { Overwrite::Force } else { Overwrite::Refuse }
    }
}

#[derive(Args)]
pub(crate) struct New {
    /// A new or empty folder
    pub dir: PathBuf,
    /// Copy this pack
    #[arg(long, value_name = "PACK", group = "start")]
    pub from: Option<String>,
    /// Start an empty layer over this pack
    #[arg(long, value_name = "PACK", group = "start")]
    pub extends: Option<String>,
    /// Start the smallest valid pack for this game [default: expedition]
    #[arg(long, value_name = "NAME", group = "start", value_parser = named(Ruleset::ALL, Ruleset::name))]
    pub ruleset: Option<Ruleset>,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum ValidateFormat {
    Human,
    Json,
    Sarif,
    Github,
    Junit,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Deny {
    Warnings,
}

#[derive(Args)]
pub(crate) struct Validate {
    /// A pack's folder, a built-in pack's id, or git:REV[:PATH] [default: the pack around this folder]
    pub pack: Option<String>,
    /// Fail on warnings too
    #[arg(long, value_enum)]
    pub deny: Option<Deny>,
    /// First make the edits that can only mean one thing
    #[arg(long, conflicts_with = "watch")]
    pub fix: bool,
    /// Also check that the words fit when they are a quarter longer, as translations often are
    #[arg(long)]
    pub pseudo: bool,
    /// Check again whenever a file changes
    #[arg(long)]
    pub watch: bool,
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    pub format: ValidateFormat,
}

#[derive(Args)]
pub(crate) struct Explain {
    /// A code, such as unknown_key. Left out, all are listed
    pub code: Option<String>,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Args)]
pub(crate) struct Test {
    #[command(flatten)]
    pub common: Common,
    /// Run only the scenarios whose ids contain this
    #[arg(long, value_name = "TEXT")]
    pub filter: Option<String>,
    /// Run the parents' scenarios too, to see what this pack changes
    #[arg(long)]
    pub inherited: bool,
    /// List each effect, trigger and modifier whose removal fails no scenario
    #[arg(long)]
    pub coverage: bool,
}

#[derive(Args)]
#[command(override_usage = "dossier set [OPTIONS] [PACK] <PATH> <VALUE>")]
#[command(
    after_help = "PACK is a folder; by default, the pack around this one. PATH is what to change, such as cards.slash.cost or pack.version. VALUE is YAML, and `null` unsets it. Where a custom kind allows null itself, `~` writes that."
)]
pub(crate) struct Set {
    #[arg(required = true, num_args = 2..=3, hide = true, value_names = ["PACK", "PATH", "VALUE"], allow_negative_numbers = true)]
    pub words: Vec<String>,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Args)]
#[command(override_usage = "dossier rename [OPTIONS] [PACK] <ENTRY> <NEW_ID>")]
#[command(after_help = "PACK is a folder; by default, the pack around this one. ENTRY is such as cards.slash.")]
pub(crate) struct Rename {
    #[arg(required = true, num_args = 2..=3, hide = true, value_names = ["PACK", "ENTRY", "NEW_ID"])]
    pub words: Vec<String>,
    /// Record the old id under `aliases`, so that a game can still read saves that hold it
    #[arg(long)]
    pub alias: bool,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Args)]
pub(crate) struct Output {
    #[command(flatten)]
    pub common: Common,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
}

/// Accepts one of `all` by its name.
pub(crate) fn named<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(move |&choice| name(choice)))
        .try_map(move |typed| all.iter().copied().find(|&choice| name(choice) == typed).ok_or("unknown"))
}
