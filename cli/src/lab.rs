//! The lab's commands, each of which is one experiment.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};
use dossier_content::write_atomically;
use dossier_engine::MatchupRequest;
use dossier_lab::report::{Document, is_html_report};
use dossier_lab::{Experiment, Findings, Lab, Records, Targets, USUAL_TRIES, write_layer};
use dossier_schema::{MANIFEST_FILE, count_of, list_of};
use serde_json::json;

use crate::console::{Failure, Verdict};
use crate::flags::{Force, ReportFormat};
use crate::loaded::{Loaded, at_the_place_of};
use crate::matchup::{MatchupFlags, RunFlags};
use crate::progress::with_previews;
use crate::report_file::{check_report_file, write_html};

#[derive(Subcommand)]
pub(crate) enum LabCommand {
    /// Check the pack's balance targets
    Balance(Box<Balance>),
    /// Measure what differs between two packs, on the same seeds
    Compare(Box<Compare>),
    /// Measure a metric across a range of one or two numbers
    Sweep(Box<Sweep>),
    /// Find a small change that meets some targets
    Tune(Box<Tune>),
    /// Measure what each card and piece of gear adds to the win rate
    Impact(Box<Impact>),
    /// Play every deck against every enemy, trait or trial
    Matrix(Box<Matrix>),
    /// Find the strongest legal decks and gear for a player
    Decks(Box<Decks>),
    /// Find endless loops, one-turn kills and pairs that are worth more than their parts
    Combos(Box<Combos>),
    /// Replay people's recorded games, and set them beside the policies'
    Playtests(Box<Playtests>),
}

#[derive(Args)]
struct LabFlags {
    /// How to print the report
    #[arg(long, value_enum, default_value = "human")]
    format: ReportFormat,
    /// Also write the report, with its plots, as one HTML file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    matchup: MatchupFlags,
    #[command(flatten)]
    running: RunFlags,
}

#[derive(Args)]
struct Subject {
    /// A pack's folder, a built-in pack's id, or git:REV[:PATH] [default: the pack around this folder]
    pack: Option<String>,
    #[command(flatten)]
    flags: LabFlags,
}

#[derive(Args)]
struct Goals {
    /// Only this target. Repeat it, or use commas
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    target: Vec<String>,
    /// A target made on the spot for the matchup that is named, such as 'win_rate >= 0.6'
    #[arg(long, value_name = "CONDITION")]
    expect: Option<String>,
}

#[derive(Args)]
struct Keeping {
    /// Make the change in the pack
    #[arg(long, group = "keep")]
    apply: bool,
    /// Write the change as a layer, in this new folder
    #[arg(long, value_name = "DIR", group = "keep")]
    out: Option<PathBuf>,
    /// Which of several to keep
    #[arg(long, value_name = "N", default_value_t = 1, requires = "keep", value_parser = value_parser!(u8).range(1..))]
    pick: u8,
}

#[derive(Args)]
pub(crate) struct Balance {
    #[command(flatten)]
    goals: Goals,
    /// Fail on an undecided target too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    subject: Subject,
}

#[derive(Args)]
pub(crate) struct Compare {
    /// The pack before: a folder, a built-in pack's id, or git:REV[:PATH]
    #[arg(value_name = "A")]
    before: String,
    /// The pack after [default: the pack around this folder]
    #[arg(value_name = "B")]
    after: Option<String>,
    #[command(flatten)]
    flags: LabFlags,
}

#[derive(Args)]
pub(crate) struct Sweep {
    /// A number and its range, such as cards.slash.cost=0..3, with an optional :STEP. Give two for a heat map
    #[arg(long, value_name = "PATH=LO..HI", required = true)]
    vary: Vec<String>,
    /// What to measure
    #[arg(long, value_name = "NAME", default_value = "win_rate")]
    metric: String,
    #[command(flatten)]
    subject: Subject,
}

#[derive(Args)]
pub(crate) struct Tune {
    /// A number that may move, and its range, with an optional :STEP. Repeat it [default: it chooses the numbers too]
    #[arg(long, value_name = "PATH=LO..HI")]
    vary: Vec<String>,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    keeping: Keeping,
    /// Keep the nearest change even if it does not meet every target
    #[arg(long, requires = "keep")]
    nearest: bool,
    /// The most settings to try
    #[arg(long, value_name = "N", default_value_t = USUAL_TRIES as u32, value_parser = value_parser!(u32).range(1..=1_000_000))]
    tries: u32,
    #[command(flatten)]
    subject: Subject,
}

#[derive(Args)]
pub(crate) struct Impact {
    /// Only these cards and pieces of gear
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    only: Vec<String>,
    #[command(flatten)]
    subject: Subject,
}

#[derive(Args)]
pub(crate) struct Matrix {
    /// What the columns are. Expedition has enemies, encounters, decks, traits and trials [default: the game's first]
    #[arg(long, value_name = "WHAT")]
    against: Option<String>,
    #[command(flatten)]
    subject: Subject,
}

#[derive(Args)]
pub(crate) struct Decks {
    /// Look for cards alone. With --gear, it keeps to that gear
    #[arg(long)]
    no_gear: bool,
    /// Search this many times as long
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1000))]
    effort: u16,
    #[command(flatten)]
    keeping: Keeping,
    #[command(flatten)]
    subject: Subject,
}

#[derive(Args)]
pub(crate) struct Combos {
    /// Only the combos that one of these cards is in
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    only: Vec<String>,
    /// Write each loop and kill into this new folder, as a record for `play --replay`
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    #[command(flatten)]
    subject: Subject,
}

#[derive(Args)]
pub(crate) struct Playtests {
    /// Records, or folders of them. The pack may come first [default: the pack around this folder]
    #[arg(value_name = "[PACK] FILES", required = true)]
    paths: Vec<String>,
    /// Count a record of another version of the content too, if it still plays out the same
    #[arg(long)]
    any_version: bool,
    #[command(flatten)]
    flags: LabFlags,
}

impl Playtests {
    /// The first path is the pack, unless it is a file or a folder of records.
    fn pack_and_files(&self) -> (Option<&str>, &[String]) {
        let is_pack = |path: &Path| !path.exists() || path.join(MANIFEST_FILE).exists();
        match self.paths.split_first() {
            Some((first, files @ [_, ..])) if is_pack(Path::new(first)) => (Some(first), files),
            _ => (None, &self.paths),
        }
    }
}

impl Goals {
    fn targets(&self) -> Targets {
        Targets { ids: self.target.clone(), expect: self.expect.clone() }
    }
}

impl LabCommand {
    fn subject(&self) -> (Option<&str>, &LabFlags) {
        let subject = match self {
            Self::Compare(arguments) => return (arguments.after.as_deref(), &arguments.flags),
            Self::Balance(arguments) => &arguments.subject,
            Self::Sweep(arguments) => &arguments.subject,
            Self::Tune(arguments) => &arguments.subject,
            Self::Impact(arguments) => &arguments.subject,
            Self::Matrix(arguments) => &arguments.subject,
            Self::Decks(arguments) => &arguments.subject,
            Self::Combos(arguments) => &arguments.subject,
            Self::Playtests(arguments) => return (arguments.pack_and_files().0, &arguments.flags),
        };
        (subject.pack.as_deref(), &subject.flags)
    }

    pub(crate) fn wants_json(&self) -> bool {
        let (_, flags) = self.subject();
        flags.format == ReportFormat::Json
    }

    /// Where what it finds is to go, and whether even if it falls short.
    fn keeping(&self) -> Option<(&Keeping, bool)> {
        match self {
            Self::Tune(arguments) => Some((&arguments.keeping, arguments.nearest)),
            Self::Decks(arguments) => Some((&arguments.keeping, false)),
            _ => None,
        }
    }

    fn records_folder(&self) -> Option<&Path> {
        if let Self::Combos(arguments) = self { arguments.records.as_deref() } else { None }
    }

    fn experiment(&self, loaded: &Loaded) -> Result<Experiment, Failure> {
        Ok(match self {
            Self::Balance(arguments) => {
                Experiment::Balance { targets: arguments.goals.targets(), is_strict: arguments.strict }
            }
            Self::Compare(arguments) => {
                let name = at_the_place_of(&arguments.before, arguments.after.as_deref());
                // The report is about the newer pack, so this one's errors are summed up beside it.
                let before = Loaded::open_for(Some(&name), false)?;
                Experiment::Compare { before: Box::new(before.checked.pack) }
            }
            Self::Sweep(arguments) => {
                Experiment::Sweep { ranges: arguments.vary.clone(), metric: arguments.metric.clone() }
            }
            Self::Tune(arguments) => Experiment::Tune {
                ranges: arguments.vary.clone(),
                targets: arguments.goals.targets(),
                most_tries: arguments.tries as usize,
            },
            Self::Impact(arguments) => Experiment::Impact { only: arguments.only.clone() },
            Self::Matrix(arguments) => Experiment::Matrix { against: arguments.against.clone() },
            Self::Decks(arguments) => {
                Experiment::Decks { seeks_gear: !arguments.no_gear, effort: arguments.effort.into() }
            }
            Self::Combos(arguments) => Experiment::Combos { only: arguments.only.clone() },
            Self::Playtests(arguments) => {
                if arguments.flags.matchup.request != MatchupRequest::default() {
                    return Err(Failure("a record says for itself what was played; leave those flags out".into()));
                }
                Experiment::Playtests(Records {
                    paths: arguments.pack_and_files().1.iter().map(PathBuf::from).collect(),
                    content_hash: (!arguments.any_version)
                        .then(|| dossier_exporter::content_hash(&loaded.checked.pack)),
                })
            }
        })
    }
}

pub(crate) fn run(command: &LabCommand) -> Result<Verdict, Failure> {
    let (pack, flags) = command.subject();
    let loaded = Loaded::open_for(pack, command.wants_json())?;
    check_report_file(flags.html.as_deref(), &flags.force, &loaded, is_html_report)?;
    let experiment = command.experiment(&loaded)?;
    if let Some((keeping, _)) = command.keeping() {
        check_destination(&loaded, keeping)?;
    }
    check_empty(command.records_folder())?;

    let options = flags.running.options();
    let found = with_previews(|progress, print| {
        let lab = Lab { pack: &loaded.checked.pack, request: &flags.matchup.request, options: &options, progress };
        // The others redraw one table many times, which a terminal cannot do.
        let is_worth_showing = matches!(experiment, Experiment::Tune { .. });
        let preview = |so_far: Document| {
            if is_worth_showing {
                print(so_far.to_text());
            }
        };
        experiment.run_showing(&lab, &loaded.project, &preview)
    });
    let mut findings = match found {
        Ok(Some(findings)) => findings,
        Ok(None) => return Err(Failure("it was cancelled".into())),
        Err(error) => return loaded.cannot_play(&error),
    };

    let document = &findings.document;
    let mut text = if flags.format == ReportFormat::Markdown { document.to_markdown() } else { document.to_text() };
    if let Some((keeping, keeps_nearest)) = command.keeping() {
        let Kept { files, remark } = keep(&loaded, keeping, keeps_nearest, &findings)?;
        findings.json["files"] = json!(files);
        text += &remark;
    }
    if let LabCommand::Combos(arguments) = command {
        text += &write_records(arguments.records.as_deref(), &findings)?;
    }
    write_html(flags.html.as_deref(), document, &loaded)?;
    loaded.finish(findings.has_passed, || findings.json, &text)
}

/// A search can take minutes, so a place that its result cannot go to is refused first.
fn check_destination(loaded: &Loaded, keeping: &Keeping) -> Result<(), Failure> {
    let origin = loaded.project.origin();
    if keeping.apply && origin.folder().is_none() {
        return Err(Failure(format!("{origin} cannot be changed in place; use --out DIR for a layer")));
    }
    check_empty(keeping.out.as_deref())
}

fn check_empty(folder: Option<&Path>) -> Result<(), Failure> {
    match folder {
        Some(folder) if std::fs::read_dir(folder).is_ok_and(|mut listed| listed.next().is_some()) => {
            Err(dossier_content::SaveError::NotEmpty(folder.to_owned()).into())
        }
        _ => Ok(()),
    }
}

/// Returns a line that says what was written, or how to have it written.
fn write_records(folder: Option<&Path>, findings: &Findings) -> Result<String, Failure> {
    let combos = findings.json["combos"].as_array().into_iter().flatten();
    let records: Vec<_> = (1..).zip(combos).filter(|(_, combo)| !combo["replay"]["record"].is_null()).collect();
    if records.is_empty() {
        return Ok(String::new());
    }
    let Some(folder) = folder else {
        return Ok("\nTo watch one, add --records DIR, and give its file to `dossier play --replay`.\n".to_owned());
    };
    for (number, combo) in &records {
        let file = folder.join(format!("{number}.save"));
        write_atomically(&file, combo["replay"]["record"].to_string().as_bytes())?;
    }
    Ok(format!("\nWrote {} in {}, each named by its number.\n", count_of(records.len(), "record"), folder.display()))
}

/// What became of the change or the deck that was found.
#[derive(Default)]
struct Kept {
    /// The files that were written.
    files: Vec<String>,
    /// A line that says so, or says how to keep the change.
    remark: String,
}

fn keep(loaded: &Loaded, arguments: &Keeping, keeps_nearest: bool, findings: &Findings) -> Result<Kept, Failure> {
    if findings.edits.is_empty() {
        return Ok(Kept::default());
    }
    if !arguments.apply && arguments.out.is_none() {
        let apply = if loaded.project.origin().folder().is_some() { "--apply, or " } else { "" };
        let nearest = if findings.has_passed { "" } else { ", with --nearest" };
        let remark = match findings.edits.len() {
            1 => format!("\nTo keep this, add {apply}--out DIR for a layer{nearest}.\n"),
            _ => format!("\nTo keep the first, add {apply}--out DIR for a layer. For another, add --pick N too.\n"),
        };
        return Ok(Kept { files: Vec::new(), remark });
    }
    if !findings.has_passed && !keeps_nearest {
        let remark = "\nNothing was written. To keep it anyway, add --nearest.\n".to_owned();
        return Ok(Kept { files: Vec::new(), remark });
    }
    let Some(edit) = findings.edits.get(usize::from(arguments.pick) - 1) else {
        return Err(Failure(format!(
            "there is no number {} to pick; it found {}",
            arguments.pick,
            findings.edits.len()
        )));
    };
    let files: Vec<String> = match &arguments.out {
        Some(folder) => {
            write_layer(&loaded.project, edit, folder)?.own().files().map(|file| file.path().to_owned()).collect()
        }
        None => loaded.project.apply(edit)?.save(&loaded.project)?,
    };
    let place = arguments.out.as_ref().map(|folder| format!(" in {}", folder.display())).unwrap_or_default();
    let remark = format!("\nWrote {}{place}.\n", list_of(&files, "and"));
    Ok(Kept { files, remark })
}
