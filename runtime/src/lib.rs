//! The engine for a game that ships: a bundle in, and frames out, all as JSON.
//!
//! `dossier play --format json`, the WebAssembly module and the C library are three doors to this one protocol.

#[cfg(not(target_family = "wasm"))]
pub mod files;
mod game;
mod options;

use std::sync::Arc;

use dossier_engine::{Phrasebook, Save, Session, SetupError};
use dossier_schema::{Bundle, BundleError, Pack};

pub use game::Game;

/// Why a bundle cannot be opened, or a game begun. The text includes the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Bundle(#[from] BundleError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("this does not say what to play: {0}; give an object such as {{\"matchup\": ID, \"seed\": 7}}")]
    Options(String),
    #[error("this is not a saved game: {0}; give what a game's `save` answered")]
    Save(String),
}

/// One bundle, from which any number of games can be played.
pub struct Runtime {
    pack: Pack,
    phrasebook: Arc<Phrasebook>,
}

impl Runtime {
    /// `bundle` is what `bundle.json` holds.
    pub fn open(bundle: &[u8]) -> Result<Self, Error> {
        let mut bundle = Bundle::from_json(bundle)?;
        let phrasebook = Phrasebook::new(bundle.language.clone(), std::mem::take(&mut bundle.phrases));
        Ok(Self { pack: bundle.into_pack()?, phrasebook: Arc::new(phrasebook) })
    }

    /// `options` is a JSON object with a key for each of the flags of `dossier play`.
    pub fn start(&self, options: &str) -> Result<Game, Error> {
        let (request, options) = options::read(options).map_err(Error::Options)?;
        let session = Session::start(&self.pack, &request, options)?;
        Ok(Game::in_language(session, Arc::clone(&self.phrasebook)))
    }

    /// `save` is a save or a record, as JSON.
    pub fn resume(&self, save: &str) -> Result<Game, Error> {
        if save.len() as u64 > Save::LARGEST_MB << 20 {
            return Err(Error::Save(format!("it is over {} MB", Save::LARGEST_MB)));
        }
        let save = Save::from_json(save).map_err(|error| Error::Save(error.to_string()))?;
        let session = Session::resume(&self.pack, &save)?;
        Ok(Game::in_language(session, Arc::clone(&self.phrasebook)))
    }
}
