//! `play --replay`: someone's game again, from its first decision to its last.

use std::path::Path;

use dossier_engine::{Save, Session};
use dossier_runtime::Game;

use super::protocol::print_line;
use crate::console::{Failure, Verdict, print};
use crate::loaded::Loaded;

pub(super) fn show(loaded: &Loaded, record: &Save, file: &Path, wants_json: bool) -> Result<Verdict, Failure> {
    let mut printed = Ok(());
    let replayed = Session::replay(&loaded.checked.pack, record, |session| {
        if printed.is_err() {
            return;
        }
        let frame = session.frame();
        printed = if wants_json {
            print_line(&Game::line(&frame))
        } else {
            print(&frame.events.iter().map(|event| event.line().text + "\n").collect::<String>())
        };
    });
    printed?;
    let session = match replayed {
        Ok(session) => session,
        Err(error) => return loaded.cannot_play(&error.within(file.display())),
    };
    if !wants_json {
        match session.outcome() {
            Some(outcome) => print(&format!("\nThe game ended: {outcome}.\n"))?,
            None => print(&format!("\nThe record stops here. `dossier play --load {}` goes on.\n", file.display()))?,
        }
    }
    Ok(Verdict::of(!loaded.checked.has_errors()))
}
