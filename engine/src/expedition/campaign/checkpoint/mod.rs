//! A campaign between fights, written down by its ids, so that it can go on after the pack has changed.
//!
//! These types are a stored format. A field that is added needs a default, and none is renamed.

mod restore;
mod take;

use dossier_schema::expedition::campaign::{Away, Finish, Lasting};
use dossier_schema::expedition::{Lane, Node};
use serde::{Deserialize, Serialize};

use super::telling::Memory;

#[derive(Serialize, Deserialize)]
pub(super) struct Checkpoint {
    place: Place,
    /// The generators of the rules and of what is only said.
    chance: String,
    chatter: String,
    memory: Memory,
    fuel: u32,
    fights: u32,

    gold: i32,
    supplies: i32,
    mission: u16,
    drop_mission: u16,
    visit: u16,
    expeditions: u16,
    side_contracts_due: u8,
    retreats: u16,
    defeats: u16,
    dry_shops: u16,
    discount_percent: i32,
    free_rerolls: u16,

    members: Vec<SavedMember>,
    squad: Vec<String>,
    champion: Option<String>,
    target: Option<String>,
    spare_cards: Vec<SavedCard>,
    spare_gear: Vec<String>,

    meters: Vec<SavedMeter>,
    records: Vec<SavedRecord>,
    last_seen: Vec<(String, u16)>,
    sequels: Vec<SavedSequel>,
    hooks: Vec<SavedHook>,
    hooks_made: u16,

    board: Vec<SavedOffer>,
    main_offer: Option<SavedOffer>,
    /// Each service taken here, and whom for.
    purchases: Vec<(String, Option<String>)>,
    expedition: SavedExpedition,
    ahead: SavedAhead,
    lanes: [Vec<Node>; 2],
    lane: Option<Lane>,
}

/// The decisions at which a checkpoint is taken. What is left to do follows from each.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    Hub,
    Lane,
    Trail { may_camp: bool },
    Debrief(Finish),
}

#[derive(Serialize, Deserialize)]
struct SavedMember {
    teammate: String,
    starting_deck: String,
    faction: String,
    xp: i32,
    level: u16,
    tags: Vec<String>,
    injuries: Vec<String>,
    endured: Vec<(String, i32)>,
    new_injury: u16,
    rested: u8,
    max_hp: i32,
    wounds: i32,
    max_hp_lost: i32,
    deck: Vec<SavedCard>,
    gear: Vec<String>,
    items: Vec<String>,
    passives: Vec<(String, Lasting)>,
    benched: bool,
    picked: bool,
    hp_lost: i32,
    xp_gained: i32,
}

#[derive(Serialize, Deserialize)]
struct SavedCard {
    /// With a `+` for each upgrade.
    card: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    issued: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<SavedChange>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedChange {
    AddCost(i32),
    SetCost(i32),
    Counter(String, i32),
    Upgrade,
}

#[derive(Serialize, Deserialize)]
struct SavedMeter {
    meter: String,
    /// Nobody, a teammate or a pair.
    of: Vec<String>,
    value: i32,
}

/// Its word in an expression, the id that it is about, and its value.
#[derive(Serialize, Deserialize)]
struct SavedRecord(String, String, i32);

#[derive(Serialize, Deserialize)]
struct SavedSequel {
    event: String,
    /// Each role that is kept, and who has it.
    cast: Vec<(String, String)>,
    due: i32,
    next: bool,
    if_away: Away,
}

#[derive(Serialize, Deserialize)]
struct SavedHook {
    hook: String,
    serial: u32,
    people: Vec<String>,
    vow: Option<String>,
    level: u8,
    suppressed: bool,
    fresh: bool,
    unposted: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedOffer {
    contract: String,
    hook: Option<u32>,
    cast: Vec<String>,
    vow: Option<String>,
    escalation: u8,
    traits: Vec<String>,
    gold: i32,
    risk: i32,
    trait_risk: i32,
    hooks: i32,
}

#[derive(Serialize, Deserialize)]
struct SavedExpedition {
    offer: Option<SavedOffer>,
    under_way: bool,
    answered: Vec<u32>,
    threats: Vec<String>,
    step: u16,
    length: u16,
    fights_won: u16,
    haul: i32,
    events: Vec<String>,
    injuries: [u32; 3],
    /// Each a kind and an id.
    gains: Vec<(String, String)>,
    pay: i32,
    harm: Vec<(String, u32)>,
}

#[derive(Serialize, Deserialize)]
struct SavedAhead {
    trials: Vec<String>,
    intrusions: Vec<String>,
    fortified: Vec<(String, Lasting, bool)>,
    ambush: Option<String>,
}
