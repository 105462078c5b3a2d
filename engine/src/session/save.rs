//! Saving a game at any decision, and going on from there.

use dossier_schema::{Pack, phrase};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{PlayError, PlayOptions, Session};
use crate::rng::Rng;
use crate::{Event, MAX_SEED, MatchupRequest, Playtest, Policy, SetupError};

const SAVE_FORMAT: u32 = 1;

/// A game as what was asked for, its seed and the player's actions. It holds nothing that the player has not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    format: u32,
    /// The id of the pack that it was played with.
    pack: String,
    request: MatchupRequest,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<u64>,
    enemy_policy: Policy,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    plays_enemy: bool,
    actions: Vec<String>,
    /// Where the chance of `auto` stands.
    adviser: String,
    /// How the game looked, to tell whether the pack has changed since.
    view: Value,
}

impl Save {
    /// The most that a file of one may hold. A whole campaign takes about a hundredth of that.
    pub const LARGEST_MB: u64 = 16;

    /// Reads a save, or an answer of the protocol that holds one.
    pub fn from_json(text: &str) -> Result<Self, serde_json::Error> {
        let mut value: Value = serde_json::from_str(text)?;
        if let Some(inner) = value.get_mut("save") {
            value = inner.take();
        }
        serde_json::from_value(value)
    }
    pub fn pack(&self) -> &str {
        &self.pack
    }

    fn options(&self) -> PlayOptions {
        let run = self.run.unwrap_or(PlayOptions::default().run);
        PlayOptions { seed: self.seed, run, enemy_policy: self.enemy_policy, plays_enemy: self.plays_enemy }
    }

    fn check_format(&self) -> Result<(), SetupError> {
        if self.format == SAVE_FORMAT {
            return Ok(());
        }
        let message = format!("this save has format {}, and only {SAVE_FORMAT} is known", self.format);
        Err(SetupError::request(message, "open it with a newer Dossier"))
    }

    /// The same game, for the editor's table.
    pub fn into_playtest(self) -> Result<Playtest, SetupError> {
        self.check_format()?;
        Ok(Playtest { options: self.options(), request: self.request, decisions: self.actions, handover: None })
    }

    /// The same game, with its last decision taken back. `None` if none has been made.
    pub fn before_last_decision(mut self) -> Option<Self> {
        self.actions.pop()?;
        self.view = Value::Null;
        Some(self)
    }
}

impl Session {
    pub fn save(&mut self) -> Save {
        Save {
            format: SAVE_FORMAT,
            pack: self.pack.clone(),
            request: self.request.clone(),
            seed: self.options.seed,
            run: Some(self.options.run).filter(|&run| run != PlayOptions::default().run),
            enemy_policy: self.options.enemy_policy,
            plays_enemy: self.options.plays_enemy,
            actions: self.taken.clone(),
            adviser: self.change(|play| play.advisers_rng().to_hex()),
            view: json!(self.read(|play| play.view())),
        }
    }

    /// Plays a save's actions again. If an edit to the pack has changed what came of them, the first frame says so.
    pub fn resume(pack: &Pack, save: &Save) -> Result<Self, SetupError> {
        save.check_format()?;
        let adviser = Rng::from_hex(&save.adviser).filter(|_| save.seed <= MAX_SEED);
        let Some(adviser) = adviser else {
            return Err(SetupError::request("this save's `seed` or `adviser` is damaged", "use an unedited copy"));
        };

        let options = save.options();
        let mut session = Self::start(pack, &save.request, options).map_err(|error| explained(pack, save, error))?;
        for (number, id) in (1..).zip(&save.actions) {
            let why = match session.act(id) {
                Ok(()) => continue,
                Err(PlayError::Over) => "the game is now over by then",
                Err(PlayError::Illegal { .. }) => "it is no longer legal",
            };
            let message = format!("decision {number} of this save is `{id}`, and {why}");
            let error = SetupError::content(message, "load it with the pack as it was when the game was saved");
            return Err(explained(pack, save, error));
        }

        session.change(|play| *play.advisers_rng() = adviser);
        let view = json!(session.read(|play| play.view()));
        if !save.view.is_null() && view != save.view {
            let phrase =
                phrase!("The pack has changed since this game was saved, and the same decisions now lead here.");
            session.change(|play| play.remark(Event::aside("pack_changed", phrase)));
        }
        Ok(session)
    }
}

/// With another pack than the save's, that is the likely cause.
fn explained(pack: &Pack, save: &Save, error: SetupError) -> SetupError {
    if *pack.manifest.id == *save.pack {
        return error;
    }
    let message = format!("this save is of the pack `{}`, not of `{}`", save.pack, pack.manifest.id);
    SetupError::request(message, "load it with that pack")
}
