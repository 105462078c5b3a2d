//! Saving a game at any decision, and going on from there, with the same pack or a later version of it.

use dossier_schema::{Address, Argument, Joint, Pack};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::options::{PlayError, PlayOptions};
use super::{Checkpoint, Heirs, Session};
use crate::rng::Rng;
use crate::{Event, MAX_SEED, MatchupRequest, Policy, SetupError};

const SAVE_FORMAT: u32 = 1;

/// A game as what was asked for, its seed and the player's actions. A campaign's also has its latest checkpoints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    format: u32,
    /// The id of the pack that it was played with.
    pack: String,
    /// The hash of the content that it was begun with, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    pub(super) request: MatchupRequest,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<u64>,
    enemy_policy: Policy,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    plays_enemy: bool,
    pub(super) actions: Vec<String>,
    /// Where the chance of `auto` stands.
    adviser: String,
    /// The numbers that were on show, to tell whether the pack has changed since.
    #[serde(default)]
    table: Value,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    checkpoints: Vec<Checkpoint>,
}

impl Save {
    /// The most that a file of one may hold. A whole campaign takes about a hundredth of that.
    pub const LARGEST_MB: u64 = 16;

    /// Reads a save or a record, or an answer of the protocol that holds one.
    pub fn from_json(text: &str) -> Result<Self, serde_json::Error> {
        let mut value: Value = serde_json::from_str(text)?;
        for key in ["save", "record"] {
            if let Some(inner) = value.get_mut(key) {
                value = inner.take();
            }
        }
        // A later format may have other keys, and the remedy for that is not the one for damage.
        if let Some(format) = value["format"].as_u64().filter(|&format| format != u64::from(SAVE_FORMAT)) {
            let message = format!("it has format {format}, and this Dossier reads only {SAVE_FORMAT}");
            return Err(serde::de::Error::custom(message));
        }
        serde_json::from_value(value)
    }

    pub fn pack(&self) -> &str {
        &self.pack
    }

    pub fn content(&self) -> Option<&str> {
        self.content.as_deref()
    }

    pub fn request(&self) -> &MatchupRequest {
        &self.request
    }

    pub fn decisions(&self) -> &[String] {
        &self.actions
    }

    pub fn options(&self) -> PlayOptions {
        let run = self.run.unwrap_or(PlayOptions::default().run);
        PlayOptions { seed: self.seed, run, enemy_policy: self.enemy_policy, plays_enemy: self.plays_enemy }
    }

    /// The same game, with its last decision taken back. `None` if none has been made.
    pub fn before_last_decision(mut self) -> Option<Self> {
        self.actions.pop()?;
        self.checkpoints.retain(|checkpoint| checkpoint.decisions <= self.actions.len());
        self.table = Value::Null;
        Some(self)
    }

    /// The decisions alone, which hold nothing that the player has not seen. Only the same content plays them again.
    #[must_use]
    pub fn into_record(self) -> Self {
        Self { checkpoints: Vec::new(), ..self }
    }
}

/// One try at getting back to where a save was made.
struct Attempt {
    session: Session,
    gone: Vec<Address>,
    /// Why the decision after the session's last could not be made again, if there is one.
    obstacle: Option<PlayError>,
}

impl Session {
    pub fn save(&mut self) -> Save {
        Save {
            format: SAVE_FORMAT,
            pack: self.pack.clone(),
            content: self.content.clone(),
            request: self.request.clone(),
            seed: self.options.seed,
            run: Some(self.options.run).filter(|&run| run != PlayOptions::default().run),
            enemy_policy: self.options.enemy_policy,
            plays_enemy: self.options.plays_enemy,
            actions: self.taken.clone(),
            adviser: self.change(|play| play.advisers_rng().to_hex()),
            table: self.table(),
            checkpoints: self.read(|play| play.checkpoints()),
        }
    }

    /// It has no words and no ids, so that another language or a rename does not show in it.
    fn table(&self) -> Value {
        let view = self.read(|play| play.view());
        let mut rows = vec![view.figures.iter().map(|figure| figure.value).collect::<Vec<_>>()];
        for seat in &view.seats {
            let figures = seat.figures.iter().map(|figure| figure.value);
            let stacks = seat.statuses.iter().map(|status| status.stacks);
            let costs = seat.hand.iter().filter_map(|card| card.cost);
            rows.push([seat.hp, seat.max_hp].into_iter().chain(figures).chain(stacks).chain(costs).collect());
        }
        json!([view.phase, rows])
    }

    /// Goes on with a save. If the pack has changed what came of its decisions, the first frame's events say so.
    pub fn resume(pack: &Pack, save: &Save) -> Result<Self, SetupError> {
        Self::resume_as_it_is(pack, save).map_err(|error| explained(pack, save, error))
    }

    fn resume_as_it_is(pack: &Pack, save: &Save) -> Result<Self, SetupError> {
        let adviser = Rng::from_hex(&save.adviser).ok_or_else(damaged)?;
        // Only a decision that is made again gives the frame its events, so that is tried first.
        let latest = save.checkpoints.last();
        let earlier = save.checkpoints.iter().rfind(|checkpoint| checkpoint.decisions < save.actions.len());
        let mut attempt = Attempt::new(pack, save, earlier, |_| {})?;
        if latest != earlier && attempt.session.read(|play| play.checkpoints()).last() != latest {
            attempt = Attempt::new(pack, save, latest, |_| {})?;
        }

        let Attempt { mut session, gone, obstacle } = attempt;
        let lost = save.actions.len() - session.taken.len();
        // A fight can be begun again, and half of one is worth little. A campaign goes on from as far as it can.
        if let Some(obstacle) = obstacle.filter(|_| session.simulation().is_single) {
            return Err(cannot_replay(save, &session, &obstacle));
        }
        session.change(|play| *play.advisers_rng() = adviser);
        // Its first decisions were made on that version, whichever this is.
        session.content.clone_from(&save.content);
        let is_changed = lost > 0 || (!save.table.is_null() && session.table() != save.table);
        session.change(|play| {
            for event in news(is_changed, &gone, lost) {
                play.remark(event);
            }
        });
        Ok(session)
    }

    /// Takes a saved action, under whatever id it now has.
    fn act_again(&mut self, saved: &str, heirs: &Heirs<'_>) -> Result<(), PlayError> {
        let Err(obstacle) = self.act(saved) else { return Ok(()) };
        let legal = self.read(|play| play.actions());
        match legal.iter().find(|action| heirs.is_renamed(saved, &action.id)) {
            Some(action) => self.act(&action.id),
            None => Err(obstacle),
        }
    }

    /// Plays a record from its start, and shows `watch` the game at each decision and at the end.
    pub fn replay(pack: &Pack, record: &Save, watch: impl FnMut(&Self)) -> Result<Self, SetupError> {
        let attempt = Attempt::new(pack, record, None, watch).map_err(|error| explained(pack, record, error))?;
        let Attempt { session, obstacle, .. } = attempt;
        if let Some(obstacle) = obstacle {
            return Err(explained(pack, record, cannot_replay(record, &session, &obstacle)));
        }
        if !record.table.is_null() && session.table() != record.table {
            let error = SetupError::content("these decisions now lead somewhere else", SAME_PACK);
            return Err(explained(pack, record, error));
        }
        Ok(session)
    }
}

impl Attempt {
    fn new(
        pack: &Pack,
        save: &Save,
        from: Option<&Checkpoint>,
        mut watch: impl FnMut(&Session),
    ) -> Result<Self, SetupError> {
        let done = from.map_or(0, |checkpoint| checkpoint.decisions);
        if save.seed > MAX_SEED || done > save.actions.len() {
            return Err(damaged());
        }
        let heirs = Heirs::new(pack);
        let respelled = || save.request.respelled(pack.manifest.ruleset, |id, kinds| heirs.respelled(id, kinds));
        let mut session = Session::start(pack, &save.request, save.options())
            .or_else(|_| Session::start(pack, &respelled(), save.options()))?;
        let mut gone = Vec::new();
        if let Some(checkpoint) = from {
            gone = session.change(|play| play.restore(checkpoint)).ok_or_else(damaged)?;
            session.taken = save.actions[..done].to_vec();
        }
        watch(&session);
        for id in &save.actions[done..] {
            if let Err(obstacle) = session.act_again(id, &heirs) {
                return Ok(Self { session, gone, obstacle: Some(obstacle) });
            }
            watch(&session);
        }
        Ok(Self { session, gone, obstacle: None })
    }
}

const SAME_PACK: &str = "load it with the pack as it was when the game was saved";

fn damaged() -> SetupError {
    SetupError::request("this save is damaged", "use an unedited copy")
}

fn cannot_replay(save: &Save, session: &Session, obstacle: &PlayError) -> SetupError {
    let why = match obstacle {
        PlayError::Over => "the game is now over by then",
        _ => "it is no longer legal",
    };
    let position = session.taken.len();
    let message = format!("decision {} of this save is `{}`, and {why}", position + 1, save.actions[position]);
    SetupError::content(message, SAME_PACK)
}

/// What the player is told of a pack that has changed.
fn news(is_changed: bool, gone: &[Address], lost: usize) -> Vec<Event> {
    let mut events = Vec::new();
    if is_changed {
        events
            .push(aside!("pack_changed", "The pack has changed since this game was saved, and it goes on from here."));
    }
    if !gone.is_empty() {
        let entries = Argument::list(gone.iter().map(ToString::to_string), Joint::COMMA);
        events.push(aside!("gone", "No longer in the pack, and so left out: {entries}.", entries));
    }
    if lost > 0 {
        events.push(aside!(
            "decisions_lost",
            "Decisions that no longer fit, and are taken back: {count}.",
            count = lost
        ));
    }
    events
}

/// With another pack than the save's, that is the likely cause.
fn explained(pack: &Pack, save: &Save, error: SetupError) -> SetupError {
    if *pack.manifest.id == *save.pack {
        return error;
    }
    let message = format!("this save is of the pack `{}`, not of `{}`", save.pack, pack.manifest.id);
    SetupError::request(message, "load it with that pack")
}
