//! Saying what to play. Every game has two sides and saved matchups, and declares the rest of its set-up for itself.

use std::collections::BTreeMap;

use dossier_schema::{Address, Entry, Pack, list_of};
use serde::{Deserialize, Serialize};

use crate::SetupError;

const PLAYER_KEY: &str = "player";
const ENEMY_KEY: &str = "enemy";
/// The slot, in a game that has it, that makes the enemy stronger or weaker by a percentage.
pub const STRENGTH_KEY: &str = "strength";

/// Which matchups to play. With no matchup and no sides, it means the pack's default ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchupRequest {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matchup: Option<String>,
    /// Ids, or `kind.id` where an id is of several kinds.
    #[serde(rename = "player", skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    #[serde(rename = "enemy", skip_serializing_if = "Vec::is_empty")]
    pub enemies: Vec<String>,
    /// The game's own settings, by the keys of its [`SetupSlot`]s. None is empty.
    #[serde(flatten)]
    pub(crate) settings: BTreeMap<String, Vec<String>>,
    #[serde(skip)]
    pub swap: Option<Swap>,
}

/// An entry to measure: the matchup has it in or out, and is otherwise as it would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    pub entry: Address,
    pub is_in: bool,
}

impl MatchupRequest {
    pub fn of_matchup(id: &str) -> Self {
        Self::default().on(id)
    }

    pub fn of_sides(player: &str, enemy: &str) -> Self {
        Self::default().with(PLAYER_KEY, player).with(ENEMY_KEY, enemy)
    }

    /// The same additions, to this saved matchup.
    #[must_use]
    pub fn on(&self, matchup: &str) -> Self {
        Self { matchup: Some(matchup.to_owned()), ..self.clone() }
    }

    /// What is given for a slot. A switch that is on has one value.
    pub fn get(&self, key: &str) -> &[String] {
        match key {
            PLAYER_KEY => &self.players,
            ENEMY_KEY => &self.enemies,
            _ => self.settings.get(key).map_or(&[], Vec::as_slice),
        }
    }

    /// Each slot that is given something, with its values. The sides come first.
    pub fn slots(&self) -> impl Iterator<Item = (&str, &[String])> {
        let keys = [PLAYER_KEY, ENEMY_KEY].into_iter().chain(self.settings.keys().map(String::as_str));
        keys.map(|key| (key, self.get(key))).filter(|(_, values)| !values.is_empty())
    }

    pub fn set(&mut self, key: &str, values: Vec<String>) {
        match key {
            PLAYER_KEY => self.players = values,
            ENEMY_KEY => self.enemies = values,
            _ if values.is_empty() => {
                self.settings.remove(key);
            }
            _ => {
                self.settings.insert(key.to_owned(), values);
            }
        }
    }

    /// The same, with one more value for a slot.
    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        let mut values = self.get(key).to_vec();
        values.push(value.to_owned());
        self.set(key, values);
        self
    }

    /// Refuses a setting that the game does not have.
    pub(crate) fn check_keys(&self, slots: &[SetupSlot]) -> Result<(), SetupError> {
        let Some(stray) = self.settings.keys().find(|key| slots.iter().all(|slot| slot.key != *key)) else {
            return Ok(());
        };
        let known: Vec<String> = slots.iter().map(|slot| format!("`{}`", slot.key)).collect();
        let help = format!("leave it out, and use only {}", list_of(&known, "and"));
        Err(SetupError::request(format!("a matchup of this game has no `{stray}`"), help))
    }
}

/// One thing that a game's set-up can be given. The command line has a flag for it, and the editor a picker.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SetupSlot {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// The kinds whose ids it takes.
    pub kinds: &'static [&'static str],
    pub form: SlotForm,
    pub role: SlotRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotForm {
    Ids,
    Id,
    Number,
    Switch,
    /// Any number of settings such as `gold=500`.
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotRole {
    Side,
    /// Something that is added to any matchup.
    Addition,
    /// Another way to say what is played, in place of two sides.
    Matchup,
    /// How such a matchup is played.
    HowPlayed,
}

impl SetupSlot {
    pub(crate) const fn player(label: &'static str, kinds: &'static [&'static str]) -> Self {
        let help = "The player's side. Repeat it, or use commas, for a squad";
        Self { role: SlotRole::Side, ..Self::addition(PLAYER_KEY, label, kinds, help) }
    }

    pub(crate) const fn enemy(label: &'static str, kinds: &'static [&'static str]) -> Self {
        let help = "What it meets. Repeat it, or use commas, for a squad";
        Self { role: SlotRole::Side, ..Self::addition(ENEMY_KEY, label, kinds, help) }
    }

    pub(crate) const fn addition(
        key: &'static str,
        label: &'static str,
        kinds: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self { key, label, help, kinds, form: SlotForm::Ids, role: SlotRole::Addition }
    }

    pub(crate) const fn shaped(self, form: SlotForm, role: SlotRole) -> Self {
        Self { form, role, ..self }
    }
}

/// A matchup with one entry brought into it, and if there is one, the same matchup without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    pub with: MatchupRequest,
    pub without: Option<MatchupRequest>,
}

impl Probe {
    pub fn alone(with: MatchupRequest) -> Self {
        Self { with, without: None }
    }

    /// A matchup, with and without an entry in one of its slots.
    pub(crate) fn adding(without: MatchupRequest, key: &str, entry: &Address) -> Self {
        Self { with: without.clone().with(key, &entry.to_string()), without: Some(without) }
    }

    /// Both fights, with one more value for a slot.
    #[must_use]
    pub fn with_setting(&self, key: &str, value: &str) -> Self {
        let changed = |request: &MatchupRequest| request.clone().with(key, value);
        Self { with: changed(&self.with), without: self.without.as_ref().map(changed) }
    }
}

/// Something whose worth can be measured.
#[non_exhaustive]
pub struct Candidate {
    pub entry: Address,
    pub name: String,
    pub cost: Option<i32>,
    pub rarity: String,
    /// Entries whose ranks are at most 1 apart can be each other's peers.
    pub rank: i32,
}

impl Candidate {
    pub(crate) fn of<T: Entry>(id: &str, name: &str, cost: Option<i32>, rarity: String, rank: i32) -> Self {
        Self { entry: Address::new(T::KIND, id), name: name.to_owned(), cost, rarity, rank }
    }
}

/// What a matrix's columns can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Axis {
    pub name: &'static str,
    pub kind: &'static str,
}

/// A matrix's matchups. Rows and columns are ids, and an empty column is the matchup with nothing added.
#[non_exhaustive]
pub struct Grid {
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    pub base: MatchupRequest,
    /// The slot that a column is added to. With none, it is the enemy.
    pub(crate) added_to: Option<&'static str>,
}

impl Grid {
    pub fn cell(&self, row: &str, column: &str) -> MatchupRequest {
        let mut request = self.base.clone();
        request.players = vec![row.to_owned()];
        match self.added_to {
            None => request.enemies = vec![column.to_owned()],
            Some(_) if column.is_empty() => {}
            Some(key) => request = request.with(key, column),
        }
        request
    }
}

/// Each entry of a kind, as a request names it.
pub(crate) fn addresses<'p>(pack: &'p Pack, kind: &'p str) -> impl Iterator<Item = String> + 'p {
    pack.ids(kind).map(move |id| Address::new(kind, id).to_string())
}
