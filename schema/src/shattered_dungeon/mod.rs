//! Shattered Dungeon's kinds of entry.

mod card;
mod deck;
mod dungeon;
mod effect;
mod equipment;
mod names;
mod play;
mod profile;
mod settings;
mod visitor;

pub use card::{Card, CardType, Category, Morph};
pub use deck::{Cards, Composition, Deck, Quota};
pub use dungeon::{AutoEffect, Dungeon, Outcome, Room, Route, Setup, Stage, Swap, Verb};
pub use effect::{Bonus, Effect, Fortify, Keywords, Portion, Resource, Side};
pub use equipment::{Boost, Equipment, Rescue, Slot, Tier};
pub use play::{Counter, Cue, Disrupt, Empower, Energy, EnergyKind, Offer, Play, React, Reshape, Strike, Test, Trap};
pub use profile::{Focus, Profile, Weight};
pub use settings::{Limits, Reward, RollTier, Settings};
pub use visitor::{Member, Modifiers, Visitor};

use crate::expr::Family;
use crate::model::ModelBuilder;
use crate::ruleset::Game;
use crate::tabletop::add_play;

pub(crate) struct ShatteredDungeon;

kinds! {
    Card "cards" "card",
    Deck "decks" "deck",
    Room "rooms" "room",
    Dungeon "dungeons" "dungeon",
    Visitor "visitors" "visitor",
    Member "members" "party member",
    Equipment "equipment" "piece of equipment",
    Profile "profiles" "profile",
    Composition "compositions" "composition",
    Settings "settings" "settings entry",
}

impl Game for ShatteredDungeon {
    fn kinds(&self, model: ModelBuilder) -> ModelBuilder {
        add_play::<Setup>(add_kinds(model))
    }

    fn glossary(&self) -> &'static [Family] {
        names::GLOSSARY
    }
}
