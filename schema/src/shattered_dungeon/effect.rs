//! Resources, and what changes them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::expr::Condition;
use crate::fields::one;

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The player's side.
    #[default]
    Dungeon,
    /// What walks in.
    Visitor,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Dungeon { Self::Visitor } else { Self::Dungeon }
    }

    /// The first is its primary one.
    pub fn reducers(self) -> [Resource; 3] {
        match self {
            Self::Dungeon => [Resource::Structure, Resource::Veil, Resource::Presence],
            Self::Visitor => [Resource::Vitality, Resource::Resolve, Resource::Nerve],
        }
    }

    pub fn promoter(self) -> Resource {
        if self == Self::Dungeon { Resource::Rapport } else { Resource::Trust }
    }
}

/// Each side has three reducers, which lose it the room at 0, and one promoter, which builds toward a Bond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    /// The visitor's body. At 0, a Kill.
    Vitality,
    /// The visitor's will. At 0, a Break.
    Resolve,
    /// The visitor's courage. At 0, a Panic.
    Nerve,
    /// The visitor's promoter.
    Trust,
    /// The dungeon's walls. At 0, it is Overcome.
    Structure,
    /// The dungeon's magic. At 0, it is Inert.
    Veil,
    /// The dungeon's authority. At 0, it is Dominated.
    Presence,
    /// The dungeon's promoter.
    Rapport,
}

impl Resource {
    pub const ALL: [Self; 8] = [
        Self::Vitality,
        Self::Resolve,
        Self::Nerve,
        Self::Trust,
        Self::Structure,
        Self::Veil,
        Self::Presence,
        Self::Rapport,
    ];

    pub fn side(self) -> Side {
        match self {
            Self::Vitality | Self::Resolve | Self::Nerve | Self::Trust => Side::Visitor,
            Self::Structure | Self::Veil | Self::Presence | Self::Rapport => Side::Dungeon,
        }
    }

    pub fn is_promoter(self) -> bool {
        self == self.side().promoter()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Vitality => "Vitality",
            Self::Resolve => "Resolve",
            Self::Nerve => "Nerve",
            Self::Trust => "Trust",
            Self::Structure => "Structure",
            Self::Veil => "Veil",
            Self::Presence => "Presence",
            Self::Rapport => "Rapport",
        }
    }
}

/// Something that a card does. A resource takes a change: below 0 is a loss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Change Vitality. A party's loss falls on its weakest member, and a gain on its most hurt.
    Vitality(i16),
    /// Change Resolve.
    Resolve(i16),
    /// Change Nerve.
    Nerve(i16),
    /// Change Trust.
    Trust(i16),
    /// Change Structure.
    Structure(i16),
    /// Change Veil.
    Veil(i16),
    /// Change Presence.
    Presence(i16),
    /// Change Rapport.
    Rapport(i16),
    /// Take this much off the next damage from the opponent's cards, until your next turn.
    Ward(u16),
    /// Take some off all such damage to one resource.
    Fortify(Fortify),
    /// With `true`, Entangle the opponent. With `false`, free yourself.
    Entangle(bool),
    /// Draw cards.
    Draw(u8),
    /// Remove this many of the opponent's Empowers.
    Dispel(u8),
    /// Find this many of the opponent's Traps, which are discarded.
    Reveal(u8),
    /// Bring back a knocked-out member, with this percent of its Vitality, rounded up.
    Restore(u8),
}

impl Effect {
    /// The resource that it changes, and by how much.
    pub fn change(&self) -> Option<(Resource, i32)> {
        let (resource, amount) = match *self {
            Self::Vitality(amount) => (Resource::Vitality, amount),
            Self::Resolve(amount) => (Resource::Resolve, amount),
            Self::Nerve(amount) => (Resource::Nerve, amount),
            Self::Trust(amount) => (Resource::Trust, amount),
            Self::Structure(amount) => (Resource::Structure, amount),
            Self::Veil(amount) => (Resource::Veil, amount),
            Self::Presence(amount) => (Resource::Presence, amount),
            Self::Rapport(amount) => (Resource::Rapport, amount),
            _ => return None,
        };
        Some((resource, amount.into()))
    }
}

/// Lasting protection for one resource.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fortify {
    /// One of your reducers.
    pub resource: Resource,
    /// Taken off each damage.
    #[serde(default = "one")]
    pub amount: u16,
    /// It ends as this many more of your turns have begun.
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    pub rounds: u16,
}

/// Some of a resource.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "resource"))]
pub struct Portion {
    /// Which.
    pub resource: Resource,
    /// How much.
    #[serde(default = "one")]
    pub amount: u16,
}

/// A trigger: more power while something holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// When, such as `opponent.entangled`.
    #[serde(rename = "if")]
    pub condition: Condition,
    /// Added to its power.
    pub power: i16,
}

/// What a Strike does beside its damage. A hit is a roll that deals some, before any is stopped.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Keywords {
    /// A hit Entangles the opponent.
    #[serde(default)]
    pub entangle: bool,
    /// After a hit, the opponent loses 1 of this next round, unless the room already drains it.
    pub erode: Option<Resource>,
    /// You regain this by the damage dealt, up to the settings' cap.
    pub drain: Option<Resource>,
    /// Damage past what the target has left spills into this.
    pub overwhelm: Option<Resource>,
    /// It has 1 more power if your last card had its type.
    #[serde(default)]
    pub resonate: bool,
    /// It leaves the run once played.
    #[serde(default)]
    pub exhaust: bool,
    /// Against a party's Vitality, it deals half, rounded up, to every member.
    #[serde(default)]
    pub cleave: bool,
    /// It must hit the member with the least Vitality.
    #[serde(default)]
    pub focused: bool,
    /// A member that it knocks out cannot be restored in this room.
    #[serde(default)]
    pub piercing: bool,
}

impl Keywords {
    /// Both sets. Where each names a resource, this one's stands.
    pub fn with(&self, more: &Self) -> Self {
        Self {
            entangle: self.entangle || more.entangle,
            erode: self.erode.or(more.erode),
            drain: self.drain.or(more.drain),
            overwhelm: self.overwhelm.or(more.overwhelm),
            resonate: self.resonate || more.resonate,
            exhaust: self.exhaust || more.exhaust,
            cleave: self.cleave || more.cleave,
            focused: self.focused || more.focused,
            piercing: self.piercing || more.piercing,
        }
    }
}
