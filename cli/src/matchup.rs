//! The flags that say what to play, and how.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use dossier_engine::expedition::campaign::StartingState;
use dossier_engine::{MAX_SEED, MatchupRequest, Policy, SetupSlot, SimOptions, SlotForm, SlotRole, setup_slots};
use dossier_lab::LabOptions;
use dossier_schema::Ruleset;

use crate::flags::named;

/// `--matchup`, and a flag for each thing that some game's set-up takes.
pub(crate) struct MatchupFlags {
    pub request: MatchupRequest,
}

/// Where games share a key, the first one's words stand for all.
fn all_slots() -> Vec<&'static SetupSlot> {
    let mut slots: Vec<&SetupSlot> = Vec::new();
    for slot in Ruleset::ALL.iter().flat_map(|&ruleset| setup_slots(ruleset)) {
        if slots.iter().all(|known| known.key != slot.key) {
            slots.push(slot);
        }
    }
    slots
}

fn flag(slot: &SetupSlot) -> Arg {
    let flag = Arg::new(slot.key).long(slot.key).help(slot.help);
    let flag = match slot.form {
        SlotForm::Ids => flag.value_name("IDS").value_delimiter(',').action(ArgAction::Append),
        SlotForm::Settings => flag.value_name("SETTING").value_delimiter(',').action(ArgAction::Append),
        SlotForm::Id => flag.value_name("ID"),
        SlotForm::Number => flag.value_name("N"),
        SlotForm::Switch => flag.action(ArgAction::SetTrue),
    };
    match slot.role {
        SlotRole::Side => flag.conflicts_with("matchup"),
        SlotRole::Matchup => flag.conflicts_with_all(["matchup", "player", "enemy"]),
        SlotRole::Addition | SlotRole::HowPlayed => flag,
    }
}

impl Args for MatchupFlags {
    fn augment_args(command: Command) -> Command {
        let help = "A saved matchup [default: the pack's default matchups]";
        let matchup = Arg::new("matchup").long("matchup").value_name("ID").help(help);
        command.next_help_heading("What to play").arg(matchup).args(all_slots().into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for MatchupFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut request = MatchupRequest::default();
        request.matchup = matches.get_one::<String>("matchup").cloned();
        for slot in all_slots() {
            if slot.form == SlotForm::Switch {
                if matches.get_flag(slot.key) {
                    request = request.with(slot.key, "true");
                }
                continue;
            }
            let values = matches.get_many::<String>(slot.key).into_iter().flatten();
            request.set(slot.key, values.cloned().collect());
        }
        Ok(Self { request })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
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
    pub(crate) fn starting_state(&self) -> StartingState {
        StartingState::new(self.situation.clone(), &self.given)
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
        LabOptions {
            runs: self.runs,
            seed: self.seed,
            threads: self.threads.map_or(0, usize::from),
            policy: self.policy,
            enemy_policy: self.enemy_policy,
            names_in_words: false,
        }
    }
}
