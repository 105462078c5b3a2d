//! Playing by numbered choices.

use std::io::IsTerminal;
use std::path::PathBuf;

use dossier_engine::{Policy, Session};

use super::screen::frame_text;
use super::{read_line, saves};
use crate::console::{Failure, print};
use crate::loaded::Loaded;

const HELP: &str = "Type a choice's number; its cost is in [brackets]. Or type:
  a        to let the scripted player decide once
  u        to undo your last decision
  s FILE   to save; the name can be left out
  q        to quit
";

enum Input<'l> {
    Choice(usize),
    Auto,
    Undo,
    Save(&'l str),
    Quit,
    Other,
}

impl<'l> Input<'l> {
    fn parse(line: &'l str) -> Self {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), line.parse()) {
            (_, Ok(number)) => Self::Choice(number),
            ("a" | "auto", _) => Self::Auto,
            ("u" | "undo", _) => Self::Undo,
            ("s" | "save", _) => Self::Save(rest.trim().trim_matches(['"', '\''])),
            ("q" | "quit" | "exit", _) => Self::Quit,
            _ => Self::Other,
        }
    }
}

struct Terminal<'l> {
    session: Session,
    loaded: &'l Loaded,
    /// Where the game was last loaded from or saved.
    file: Option<PathBuf>,
    has_unsaved_decisions: bool,
}

pub(super) fn run(session: Session, loaded: &Loaded, file: Option<PathBuf>) -> Result<(), Failure> {
    print(&format!("{}\n{HELP}\n", session.simulation().name))?;
    let mut terminal = Terminal { session, loaded, file, has_unsaved_decisions: false };
    terminal.show()?;
    let mut is_warned = false;
    while terminal.session.outcome().is_none() {
        print("> ")?;
        let line = match read_line()? {
            Some(line) => line,
            // A person who presses Ctrl+D is asked about an unsaved game, as with `q`.
            None if std::io::stdin().is_terminal() => "quit".to_owned(),
            None => return print("\n"),
        };
        let input = Input::parse(&line);
        let is_quit = matches!(input, Input::Quit);
        if is_quit && (is_warned || !terminal.has_unsaved_decisions) {
            return Ok(());
        }
        is_warned = is_quit;
        match terminal.obey(&input) {
            Ok(Some(said)) | Err(Failure(said)) => print(&format!("{said}\n"))?,
            Ok(None) => terminal.show()?,
        }
    }
    Ok(())
}

impl Terminal<'_> {
    fn show(&self) -> Result<(), Failure> {
        print(&frame_text(&self.session.frame(), &self.loaded.checked.pack))
    }

    /// Returns what there is to say, or `None` if the game has moved on. After an error it is as it was.
    fn obey(&mut self, input: &Input<'_>) -> Result<Option<String>, Failure> {
        match *input {
            Input::Choice(number) => {
                let actions = self.session.frame().actions;
                let Some(action) = number.checked_sub(1).and_then(|index| actions.get(index)) else {
                    return Ok(Some(format!("Type a number from 1 to {}.", actions.len())));
                };
                self.session.act(&action.id)?;
            }
            Input::Auto => self.session.auto(Policy::Scripted)?,
            Input::Undo => {
                let Some(earlier) = self.session.save().before_last_decision() else {
                    return Ok(Some("There is nothing to undo.".into()));
                };
                self.session = Session::resume(&self.loaded.checked.pack, &earlier)?;
                self.has_unsaved_decisions = true;
                // The events are those of the decision before, which is not being taken again.
                let mut frame = self.session.frame();
                frame.events.clear();
                let table = frame_text(&frame, &self.loaded.checked.pack);
                return Ok(Some(format!("Your last decision is taken back.\n{}", table.trim_end())));
            }
            Input::Save(name) => return self.save(name).map(Some),
            Input::Quit => return Ok(Some("The game is not saved. Type s to save it, or q again to leave.".into())),
            Input::Other => return Ok(Some(HELP.trim_end().into())),
        }
        self.has_unsaved_decisions = true;
        Ok(None)
    }

    fn save(&mut self, name: &str) -> Result<String, Failure> {
        let file = match (name, &self.file) {
            ("", Some(last)) => last.clone(),
            ("", None) => saves::fresh_name(&self.session.simulation().id),
            (name, _) => PathBuf::from(name),
        };
        // Any other file may be someone's work, another saved game included.
        if self.file.as_ref() != Some(&file) && file.exists() {
            return Err(Failure(format!("{} is there already; give another name", file.display())));
        }
        saves::write(&file, &self.session.save())?;
        let said = format!("Saved to {0}. `dossier play --load {0}` goes on from here.", file.display());
        self.file = Some(file);
        self.has_unsaved_decisions = false;
        Ok(said)
    }
}
