//! `play`: a person in the terminal or a browser, or a program through JSON lines.

mod protocol;
mod replay;
mod saves;
mod screen;
mod terminal;
mod web;

use std::io::{BufRead, Read};
use std::path::PathBuf;

use clap::{Args, value_parser};
use dossier_engine::{MAX_SEED, MatchupRequest, PlayOptions, Policy, Save, Session};

use crate::console::{Failure, Verdict, remark, stream_json};
use crate::flags::{Common, named};
use crate::loaded::Loaded;
use crate::matchup::MatchupFlags;

/// No request or answer comes near this.
const LONGEST_LINE: u64 = 64 * 1024;

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub common: Common,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "enemy_policy"])]
    load: Option<PathBuf>,
    /// Show a recorded or saved game from its start
    #[arg(long, value_name = "FILE", conflicts_with_all = ["load", "seed", "enemy_policy"])]
    replay: Option<PathBuf>,
    /// Serve the game to a browser on this machine, and follow each edit to the pack
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    web: bool,
    /// The port to serve it on [default: 7878, or the next that is free]
    #[arg(long, value_name = "N", requires = "web")]
    port: Option<u16>,
    /// The same seed deals the same game, which is run 1 of that seed in `sim`
    #[arg(long, value_name = "S", default_value_t = PlayOptions::default().seed, value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: u64,
    /// How enemies that have decks play [default: scripted]
    #[arg(long, value_name = "P", value_parser = named(Policy::ALL, Policy::name))]
    enemy_policy: Option<Policy>,
    #[command(flatten)]
    matchup: MatchupFlags,
}

pub(crate) fn play(arguments: &Play) -> Result<Verdict, Failure> {
    let wants_json = arguments.common.report.is_json();
    stream_json();
    let request = &arguments.matchup.request;
    let file = arguments.load.as_deref().or(arguments.replay.as_deref());
    if file.is_some() && *request != MatchupRequest::default() {
        return Err(Failure("a saved game says for itself what is played; leave the other flags out".into()));
    }
    let save = file.map(saves::read).transpose()?;
    let mut loaded = open(arguments, save.as_ref())?;
    loaded.checked.pack.content_hash = Some(dossier_exporter::content_hash(&loaded.checked.pack));
    if let (Some(record), Some(file)) = (&save, &arguments.replay) {
        return replay::show(&loaded, record, file, wants_json);
    }

    let pack = &loaded.checked.pack;
    let options = PlayOptions {
        seed: arguments.seed,
        enemy_policy: arguments.enemy_policy.unwrap_or_default(),
        ..PlayOptions::default()
    };
    if arguments.web {
        if *request != MatchupRequest::default()
            && let Err(error) = Session::start(pack, request, options)
        {
            return loaded.cannot_play(&error);
        }
        return web::serve(&loaded, request, options, arguments.port, wants_json);
    }
    let started = match &save {
        Some(save) => Session::resume(pack, save),
        None => Session::start(pack, request, options),
    };
    let session = match (started, &arguments.load) {
        (Ok(session), _) => session,
        (Err(error), Some(file)) => return loaded.cannot_play(&error.within(file.display())),
        (Err(error), None) => return loaded.cannot_play(&error),
    };

    if wants_json {
        if loaded.checked.has_errors() {
            remark("The pack has errors, which `dossier validate` lists. The game is played with what is sound.");
        }
        protocol::serve(session)?;
    } else {
        terminal::run(session, &loaded, arguments.load.clone())?;
    }
    Ok(Verdict::of(!loaded.checked.has_errors()))
}

/// A saved game of a built-in pack needs no pack to be named.
fn open(arguments: &Play, save: Option<&Save>) -> Result<Loaded, Failure> {
    let unnamed = save.map(Save::pack).filter(|_| arguments.common.pack.is_none());
    match (Loaded::open(&arguments.common), unnamed) {
        (Err(_), Some(id)) if dossier_content::builtin_ids().contains(&id) => {
            Loaded::open_for(Some(&format!("builtin:{id}")), arguments.common.report.is_json())
        }
        (Err(Failure(why)), Some(id)) => Err(Failure(format!("this game was saved with the pack `{id}`, and {why}"))),
        (opened, _) => opened,
    }
}

/// The next line of standard input, or `None` at its end. Only the start of one that is too long is kept.
fn read_line() -> Result<Option<String>, Failure> {
    let unreadable = |error| Failure(format!("cannot read standard input: {error}"));
    let mut input = std::io::stdin().lock();
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(unreadable)?;
    if length == 0 {
        return Ok(None);
    }
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(unreadable)?;
    }
    let text = String::from_utf8_lossy(&line);
    Ok(Some(text.trim_start_matches('\u{feff}').trim().to_owned()))
}
