//! The flags that several commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use dossier_exchange::Overwrite;

use crate::console::{Failure, Verdict, print, print_json};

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
