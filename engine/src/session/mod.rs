//! Playing any game by hand, one decision at a time. `dossier play` and the editor's table both use this.

mod heirs;
mod options;
mod play;
mod save;

use dossier_schema::{Pack, did_you_mean};
pub use options::{PlayError, PlayOptions};
use serde::Serialize;

pub(crate) use heirs::Heirs;
pub(crate) use play::{AnyPlay, Checkpoint, Play, Transcript};
pub use save::Save;

use crate::interface::{Audience, Whereabouts};
use crate::{
    Event, Forecast, LegalAction, Listing, MatchupRequest, Offer, Policy, SetupError, Simulation, View, simulations,
};

/// The game at one of the player's decisions, or at its end.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// The game's own word for how it ended, once it has.
    pub outcome: Option<&'static str>,
    pub phase: &'static str,
    pub view: View,
    /// Every legal action once. It is empty only when the game is over.
    pub actions: Vec<LegalAction>,
    /// What the player has seen happen since the last decision.
    pub events: Vec<Event>,
}

type BoxedPlay<'s> = Box<dyn AnyPlay + 's>;

self_cell::self_cell!(
    /// A compiled matchup, and the game that is being played on it.
    struct Owned {
        owner: Simulation,
        #[not_covariant]
        dependent: BoxedPlay,
    }
);

/// One game in progress. It owns all that it needs, so it outlives the pack that it was started from.
pub struct Session {
    owned: Owned,
    pack: String,
    content: Option<String>,
    request: MatchupRequest,
    options: PlayOptions,
    /// The ids of the actions taken by hand. With the seed, they are the whole game.
    taken: Vec<String>,
}

impl Session {
    /// Starts the first matchup that `request` asks for.
    pub fn start(pack: &Pack, request: &MatchupRequest, options: PlayOptions) -> Result<Self, SetupError> {
        let Some(simulation) = simulations(pack, request)?.into_iter().next() else {
            return Err(SetupError::no_matchup("this pack has no default matchup"));
        };
        let audience = if options.plays_enemy { Audience::Director } else { Audience::Player };
        Ok(Self {
            owned: Owned::new(simulation, |simulation| simulation.game.play(options, audience)),
            pack: pack.manifest.id.to_string(),
            content: pack.content_hash.clone(),
            request: request.clone(),
            options,
            taken: Vec::new(),
        })
    }

    fn read<T>(&self, read: impl FnOnce(&dyn AnyPlay) -> T) -> T {
        self.owned.with_dependent(|_, play| read(&**play))
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut dyn AnyPlay) -> T) -> T {
        self.owned.with_dependent_mut(|_, play| change(&mut **play))
    }

    /// What is being played.
    pub fn simulation(&self) -> &Simulation {
        self.owned.borrow_owner()
    }

    pub fn outcome(&self) -> Option<&'static str> {
        self.read(|play| play.outcome())
    }

    /// Whether it has ended in any of the ways that are a win for the player's side.
    pub fn is_won(&self) -> bool {
        self.read(|play| play.is_won())
    }

    pub fn frame(&self) -> Frame {
        let view = self.read(|play| play.view());
        let mut events = self.events();
        events.retain(|event| !event.is_secret());
        let outcome = self.outcome();
        let phase = if outcome.is_some() { "over" } else { view.phase };
        Frame { outcome, phase, view, actions: self.read(|play| play.actions()), events }
    }

    /// The frame's actions alone.
    pub fn actions(&self) -> Vec<LegalAction> {
        self.read(|play| play.actions())
    }

    /// Everything since the last decision, secrets too.
    pub fn events(&self) -> Vec<Event> {
        self.read(|play| play.events().to_vec())
    }

    /// Takes the legal action with this id, and plays on to the next decision.
    pub fn act(&mut self, id: &str) -> Result<(), PlayError> {
        if self.outcome().is_some() {
            return Err(self.refusal_of(id));
        }
        let is_taken = self.change(|play| play.act(id));
        if !is_taken {
            return Err(self.refusal_of(id));
        }
        self.taken.push(id.to_owned());
        Ok(())
    }

    /// What the legal action with this id would do. Asking changes nothing, and tells of nothing hidden.
    pub fn forecast(&self, id: &str) -> Result<Forecast, PlayError> {
        self.read(|play| play.forecast(id)).ok_or_else(|| self.refusal_of(id))
    }

    fn refusal_of(&self, id: &str) -> PlayError {
        if self.outcome().is_some() {
            return PlayError::Over;
        }
        let legal = self.read(|play| play.actions());
        let help = did_you_mean(id, legal.iter().map(|action| &action.id));
        PlayError::Illegal { id: id.to_owned(), help }
    }

    /// Takes the action that `policy` picks.
    pub fn auto(&mut self, policy: Policy) -> Result<(), PlayError> {
        let id = self.change(|play| play.auto(policy)).ok_or(PlayError::Over)?;
        self.taken.push(id);
        Ok(())
    }

    /// The id of the action that [`Session::auto`] would take. Asking changes nothing.
    pub fn advice(&self, policy: Policy) -> Option<String> {
        self.read(|play| play.advice(policy))
    }

    /// The ids of the actions that have been taken.
    pub fn decisions(&self) -> &[String] {
        &self.taken
    }

    pub(crate) fn secrets(&self) -> Vec<Listing> {
        self.read(|play| play.secrets())
    }

    pub(crate) fn whereabouts(&self) -> Whereabouts {
        self.read(|play| play.whereabouts())
    }

    pub(crate) fn offers(&self) -> Vec<Offer> {
        self.read(|play| play.offers())
    }

    pub(crate) fn transcript(&mut self) -> Transcript {
        self.change(|play| play.transcript())
    }
}
