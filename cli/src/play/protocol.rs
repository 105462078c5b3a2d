//! Playing through JSON lines: one frame to start with, and then one answer for each request.

use dossier_engine::Session;
use dossier_runtime::Game;

use super::read_line;
use crate::console::{Failure, JSON_BRACKET, print_data};

pub(super) fn serve(session: Session) -> Result<(), Failure> {
    let mut game = Game::new(session);
    print_line(&game.frame())?;
    while let Some(line) = read_line()? {
        print_line(&game.answer(&line))?;
    }
    Ok(())
}

pub(super) fn print_line(json: &str) -> Result<(), Failure> {
    print_data(&format!("{json}\n"), JSON_BRACKET)
}
