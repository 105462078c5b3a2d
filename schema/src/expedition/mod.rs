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
mod pick;
mod place;
mod rule;
mod scenario;
mod settings;
mod unit;
mod verb;

pub use card::{
    Ability, Card, CardMoment, CardRef, CardType, Deck, FactionOrNeutral, Item, LocalCard, Rarity, Side, Upgrade,
};
pub use challenge::{
    BossTrait, Holders, Intrusion, Line, ReceiptLines, ResultHooks, RewardBundle, Signal, Tag, TagGroup, Trial,
};
pub use effect::{Effect, EffectTemplate, MAX_PARAMS};
pub use enemy::{Act, Aim, Drop, DropKind, Enemy, Loot, Move, MoveRef, Phase, Priority, Tier};
pub use fight::{Encounter, Fighter, Matchup, PlayRule, Tactics};
pub use gear::{Gear, GearRarity, Injury, InjuryTier, Loadout, Slot};
pub use map::{Clamp, Lane, MapRule, MapStep, Node, NodeCount, NodeTable};
pub use metric::{CampaignMetric, FightMetric, MAX_MANA_WATCHED, RunMetric};
pub use names::{CardValue, FightValue, Group, GroupValue, Name, Pile, UnitValue, Who};
pub use pick::{
    AddCards, AnswerRef, CardSource, Cards, ChangeCards, ChosenOption, CopyCards, Destination, Lasts, MAX_OPTIONS,
    MoveCards, Options, Pick, TransformCards, UpgradeCards,
};
pub use place::Place;
pub use rule::{Event, Filter, Limit, Modifier, Period, Source, Stat, Trigger, Whose};
pub use scenario::{Command, Scenario, ScenarioUnit, Step};
pub use settings::{
    ArmorExpiry, Limits, MAX_ENEMIES, MAX_PLAYERS, Opener, PowerBudget, Resource, ResourceNames, Settings,
    resource_name,
};
pub use unit::{Counter, Faction, Holder, Passive, Status};
pub use verb::{
    Apply, Branch, Chance, Cleanse, Count, Damage, Discard, Double, Doubled, ForEach, Grant, MoveTo, OneOf, Partner,
    PickCard, Quantity, Remove, Repeat, Row, Subject, Summon, Target, Use,
};

use crate::expr::Names;
use crate::model::ModelBuilder;
use crate::ruleset::Game;
use crate::{Address, Entry, Pack, Path};
use campaign::{
    Bark, BossVariant, Campaign, Contract, Ending, Hook, Incident, Meter, Reaction, Service, Shop, Situation,
    StoryEvent, Style, Teammate, Vow,
};
use serde_json::Value;

pub(crate) struct Expedition;

impl Game for Expedition {
    fn kinds(&self, model: ModelBuilder) -> ModelBuilder {
        add_kinds(model)
    }

    fn names_at<'p>(&self, pack: &'p Pack, kind: &str, entry: &Value, path: &Path) -> Box<dyn Names + 'p> {
        crate::not_in_a_game();
        place::names_at(pack, kind, entry, path)
    }

    fn local_kind<'k>(&self, key: &'k str) -> &'k str {
        if key == "cast" { Teammate::KIND } else { key }
    }

    fn local_ids(&self, pack: &Pack, entry: &Value, wanted: &str) -> Option<Vec<String>> {
        crate::not_in_a_game();
        place::local_ids(pack, entry, wanted)
    }

    fn hidden_from_players(&self, pack: &Pack) -> Vec<Address> {
        let hidden = pack.all::<Meter>().filter(|meter| meter.hidden);
        hidden.map(|meter| Address::new(Meter::KIND, &meter.id)).collect()
    }

    fn rules_fields(&self) -> &'static [&'static str] {
        &["effects", "moves", "triggers", "modifiers", "when_drawn", "when_discarded", "when_exhausted", "when_held"]
    }

    fn flavor_fields(&self) -> &'static [&'static str] {
        &["flavor", "telegraph", "description"]
    }

    fn follows_order_of(&self, kind: &str) -> bool {
        let in_fights = [Status::KIND, Passive::KIND, Ability::KIND];
        let in_campaigns = [
            Teammate::KIND,
            Style::KIND,
            Reaction::KIND,
            Hook::KIND,
            Contract::KIND,
            Service::KIND,
            Ending::KIND,
            BossVariant::KIND,
        ];
        in_fights.contains(&kind) || in_campaigns.contains(&kind)
    }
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
