//! `roll`.

mod hub;
mod map;
mod story;

use clap::{Args, Subcommand, value_parser};
use dossier_engine::{MAX_SEED, SetupError};
use serde_json::Value;

use crate::console::{Failure, Verdict};
use crate::flags::Common;
use crate::loaded::Loaded;

/// What was rolled, in both formats.
struct Rolled {
    json: Value,
    text: String,
}

#[derive(Subcommand)]
pub(crate) enum Roll {
    /// Draw maps from a node table
    Map(map::RollMap),
    /// Fill the contract board for a state of the campaign
    Board(hub::RollHub),
    /// Stock the shop for a state of the campaign
    Shop(hub::RollHub),
    /// Draw story events for a state of the campaign, or play one
    Story(story::RollStory),
}

#[derive(Args)]
pub(crate) struct Sampling {
    #[command(flatten)]
    common: Common,
    /// How many to draw
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(0..=1_000_000))]
    count: u64,
    /// The same seed draws the same
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: u64,
}

impl Sampling {
    fn draw<T>(&self, roll: impl Fn(u64, u64) -> Result<T, SetupError>) -> Result<Vec<T>, SetupError> {
        (1..=self.count).map(|number| roll(self.seed, number)).collect()
    }
}

impl Roll {
    pub(crate) fn common(&self) -> &Common {
        match self {
            Self::Map(arguments) => &arguments.sampling.common,
            Self::Board(arguments) | Self::Shop(arguments) => &arguments.sampling.common,
            Self::Story(arguments) => &arguments.sampling.common,
        }
    }
}

pub(crate) fn roll(arguments: &Roll) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(arguments.common())?;
    let pack = &loaded.checked.pack;
    if pack.manifest.ruleset != dossier_schema::Ruleset::Expedition {
        return Err(Failure(
            "`roll` is for Expedition's maps, board, shop and story; this pack is of another game".into(),
        ));
    }
    let rolled = match arguments {
        Roll::Map(arguments) => map::maps(pack, arguments),
        Roll::Board(arguments) => hub::boards(pack, arguments),
        Roll::Shop(arguments) => hub::shops(pack, arguments),
        Roll::Story(arguments) => match &arguments.lang {
            Some(code) => story::stories(&loaded.story_in(code)?, arguments),
            None => story::stories(pack, arguments),
        },
    };
    match rolled {
        Ok(Rolled { json, text }) => loaded.finish(true, || json, &text),
        Err(error) => loaded.cannot_play(&error),
    }
}
