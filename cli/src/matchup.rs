//! The flags that say what to simulate, and how.

use clap::{Args, value_parser};
use dossier_engine::expedition::campaign::Premise;
use dossier_engine::lab::LabOptions;
use dossier_engine::{MAX_SEED, MatchupRequest, Policy, SimOptions};

use crate::arguments::named;

#[derive(Args)]
#[command(next_help_heading = "What to play")]
pub(crate) struct MatchupFlags {
    /// The player's side; in Expedition, a faction or a deck. Repeat it, or use commas, for a squad
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    player: Vec<String>,
    /// What it meets; in Expedition, an enemy, encounter, faction or deck. Repeat it, or use commas, for a squad
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    enemy: Vec<String>,
    /// A saved matchup [default: the pack's default matchups]
    #[arg(long, value_name = "ID", conflicts_with_all = ["player", "enemy"])]
    matchup: Option<String>,
    /// Gear or a loadout for each player unit
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    gear: Vec<String>,
    /// Cards to add to each player deck that may hold them; name one twice for two copies
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    cards: Vec<String>,
    /// Injuries for each player unit
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    injuries: Vec<String>,
    /// Items for each player unit
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    items: Vec<String>,
    /// The player units' level, which unlocks abilities and passives
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    level: Option<u16>,
    /// Boss traits for the enemy's boss, or else its first unit
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    traits: Vec<String>,
    /// Trials in force
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    trials: Vec<String>,
    /// Rival intrusions in force
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    intrusions: Vec<String>,
    /// The act, which scales the enemies
    #[arg(long, value_name = "N")]
    act: Option<u16>,
    /// One expedition on this contract
    #[arg(long, value_name = "ID", conflicts_with_all = ["player", "enemy", "matchup"])]
    contract: Option<String>,
    /// The whole campaign
    #[arg(long, conflicts_with_all = ["player", "enemy", "matchup", "contract"])]
    campaign: bool,
    /// Who plays the expedition or the campaign [default: each of the pack's styles]
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    style: Vec<String>,
    #[command(flatten)]
    state: StateFlags,
}

impl MatchupFlags {
    pub(crate) fn request(&self) -> MatchupRequest {
        let mut request = MatchupRequest::default();
        let premise = self.state.premise();
        request.matchup = self.matchup.clone();
        request.players = self.player.clone();
        request.enemies = self.enemy.clone();
        request.gear = self.gear.clone();
        request.injuries = self.injuries.clone();
        request.items = self.items.clone();
        request.traits = self.traits.clone();
        request.trials = self.trials.clone();
        request.intrusions = self.intrusions.clone();
        request.cards = self.cards.clone();
        request.level = self.level;
        request.act = self.act;
        request.contract = self.contract.clone();
        request.campaign = self.campaign;
        request.styles = self.style.clone();
        request.situation = premise.situation;
        request.given = premise.given;
        request
    }
}

#[derive(Args)]
pub(crate) struct StateFlags {
    /// A saved state of the campaign to start from [default: a new campaign]
    #[arg(long, value_name = "ID")]
    situation: Option<String>,
    /// Set one thing in that state: kira.stress=7, threat.armor_wall or 'not kira.deployed'. Repeat it, or use commas
    #[arg(long, value_name = "SETTING", value_delimiter = ',')]
    given: Vec<String>,
}

impl StateFlags {
    pub(crate) fn premise(&self) -> Premise {
        let as_condition =
            |given: &String| if given.contains("==") { given.clone() } else { given.replacen('=', " == ", 1) };
        let mut premise = Premise::default();
        premise.situation = self.situation.clone();
        premise.given = self.given.iter().map(as_condition).collect();
        premise
    }
}

#[derive(Args)]
#[command(next_help_heading = "How to play it")]
pub(crate) struct RunFlags {
    /// How many runs of each matchup [default: 1000, or 100 of a campaign; a fifth of that with search]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SEED))]
    pub runs: Option<u64>,
    /// The same seed gives the same results
    #[arg(long, value_name = "S", default_value_t = SimOptions::default().seed, value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// How the player's side plays [default: scripted]
    #[arg(long, value_name = "P", value_parser = named(Policy::ALL, Policy::name))]
    policy: Option<Policy>,
    /// How enemies that have decks play [default: scripted]
    #[arg(long, value_name = "P", value_parser = named(Policy::ALL, Policy::name))]
    enemy_policy: Option<Policy>,
}

impl RunFlags {
    pub(crate) fn options(&self) -> LabOptions {
        let mut options = LabOptions::default();
        options.runs = self.runs;
        options.seed = self.seed;
        options.threads = self.threads.map_or(0, usize::from);
        options.policy = self.policy;
        options.enemy_policy = self.enemy_policy;
        options
    }
}
