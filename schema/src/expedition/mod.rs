//! Expedition's kinds of entry.

pub mod campaign;
mod card;
mod challenge;
mod effect;
mod enemy;
mod fight;
mod gear;
mod map;
mod metric;
mod names;
mod place;
mod rule;
mod scenario;
mod settings;
mod unit;
mod verb;

pub use card::{Ability, Card, CardRef, CardType, Deck, FactionOrNeutral, Item, LocalCard, Rarity, Side, Upgrade};
pub use challenge::{
    BossTrait, Holders, Intrusion, Line, ReceiptLines, ResultHooks, RewardBundle, Tag, TagGroup, Trial,
};
pub use effect::{Effect, EffectTemplate, MAX_PARAMS};
pub use enemy::{Act, Aim, Drop, DropKind, Enemy, Loot, Move, MoveRef, Phase, Priority, Tier};
pub use fight::{Encounter, Fighter, Matchup, PlayRule, Tactics};
pub use gear::{Gear, GearRarity, Injury, InjuryTier, Loadout, Slot};
pub use map::{Clamp, Lane, MapRule, MapStep, Node, NodeCount, NodeTable};
pub use metric::{CampaignMetric, FightMetric, MAX_MANA_WATCHED, RunMetric};
pub use names::{CardValue, FightValue, Group, GroupValue, Name, Pile, UnitValue, Who};
pub use place::Place;
pub(crate) use place::{local_ids, names_at};
pub use rule::{Event, Filter, Limit, Modifier, Period, Source, Stat, Trigger, Whose};
pub use scenario::{Command, Scenario, ScenarioUnit, Step};
pub use settings::{Limits, MAX_ENEMIES, MAX_PLAYERS, PowerBudget, Settings};
pub use unit::{Counter, Faction, Passive, Status};
pub use verb::{
    Apply, Branch, Chance, Cleanse, Count, Damage, Discard, Double, Doubled, ForEach, Grant, MoveTo, OneOf, Partner,
    PickCard, Quantity, Remove, Repeat, Row, Summon, Target, Use,
};

use crate::model::ModelBuilder;
use crate::{Entry, Model};
use campaign::{
    Bark, BossVariant, Campaign, Contract, Ending, Hook, Incident, Meter, Reaction, Service, Shop, Situation,
    StoryEvent, Style, Teammate, Vow,
};

macro_rules! kinds {
    ($($type:ident $kind:literal $noun:literal $(exported = $exported:literal)?,)*) => {
        $(impl Entry for $type {
            const KIND: &'static str = $kind;
            const NOUN: &'static str = $noun;
            $(const EXPORTED: bool = $exported;)?
        })*

        pub(crate) fn model() -> Model {
            ModelBuilder::new()$(.kind::<$type>())*.kind::<crate::BalanceTarget>().build()
        }
    };
}

kinds! {
    Card "cards" "card",
    Deck "decks" "deck",
    Faction "factions" "faction",
    Ability "abilities" "ability",
    Passive "passives" "passive",
    Status "statuses" "status",
    Item "items" "item",
    Gear "gear" "gear piece",
    Loadout "loadouts" "loadout",
    Injury "injuries" "injury",
    Enemy "enemies" "enemy",
    Encounter "encounters" "encounter",
    BossTrait "boss_traits" "boss trait",
    Trial "trials" "trial",
    Intrusion "intrusions" "intrusion",
    RewardBundle "reward_bundles" "reward bundle",
    Act "acts" "act",
    NodeTable "node_tables" "node table",
    Contract "contracts" "contract",
    Hook "hooks" "hook",
    StoryEvent "events" "event",
    Incident "incidents" "incident",
    Bark "barks" "set of barks",
    Teammate "teammates" "teammate",
    Vow "vows" "vow",
    Ending "endings" "ending",
    BossVariant "boss_variants" "boss variant",
    Service "services" "service",
    Shop "shops" "shop",
    Meter "meters" "meter",
    Reaction "reactions" "reaction",
    Campaign "campaigns" "campaign",
    EffectTemplate "effect_templates" "effect template",
    Counter "counters" "counter",
    Tag "tags" "tag",
    Tactics "tactics" "set of tactics",
    Style "styles" "style",
    Situation "situations" "situation" exported = false,
    Matchup "matchups" "matchup",
    Scenario "scenarios" "scenario" exported = false,
    Settings "settings" "settings entry",
    Limits "limits" "limits entry",
}
