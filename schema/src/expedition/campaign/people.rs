//! The roster, and what is kept track of about it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Hook, Moment};
use crate::expedition::{Deck, Gear, Item, Row, Tag};
use crate::expr::{Amount, Condition};
use crate::story_text::Pronouns;
use crate::{Id, Ref, StoryLine, Text};

/// One of the roster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Teammate {
    pub id: Id,
    /// What the terminal calls them.
    pub name: Text,
    #[serde(default)]
    pub pronouns: Pronouns,
    /// The deck that they start with, which sets their faction. A champion may be given another faction's.
    pub deck: Ref<Deck>,
    /// Where they stand in a fight.
    #[serde(default)]
    pub row: Row,
    /// Their character, as tags of the group `trait`.
    #[serde(default)]
    pub traits: Vec<Ref<Tag>>,
    /// What they want most, as a tag of the group `need`.
    pub need: Option<Ref<Tag>>,
    /// What they start out wearing.
    #[serde(default)]
    pub gear: Vec<Ref<Gear>>,
    /// What they are issued for each expedition.
    #[serde(default)]
    pub items: Vec<Ref<Item>>,
    /// Who they are.
    pub description: Option<Text>,
}

/// Who has a meter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MeterScope {
    /// There is one. Its id alone reads it.
    #[default]
    Campaign,
    /// Each teammate has one, read as `who.ID`.
    Teammate,
    /// Each pair of teammates has one, read as `who.other.ID`.
    Pair,
}

/// A number that the campaign keeps, such as stress, trust, debt or the rival's clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Meter {
    pub id: Id,
    /// What it is called.
    pub name: Text,
    #[serde(default)]
    pub of: MeterScope,
    /// The least that it can be.
    #[serde(default)]
    pub min: i16,
    /// The most that it can be. No limit by default.
    pub max: Option<i16>,
    /// What it is at first.
    #[serde(default)]
    pub start: i16,
    /// Makes it a reading of the campaign's other numbers, which nothing changes directly.
    pub formula: Option<Amount>,
    /// Whether players must never see the number.
    #[serde(default)]
    pub hidden: bool,
    /// An event's choice that raises it must also raise one of these.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub requires_hook: Vec<Ref<Hook>>,
    /// What it measures.
    pub description: Option<Text>,
}

impl Meter {
    /// The least and the most that it can be.
    pub fn bounds(&self) -> (i32, i32) {
        let most = self.max.map_or(i32::MAX, |max| max.max(self.min).into());
        (self.min.into(), most)
    }

    pub fn clamp(&self, value: i32) -> i32 {
        let (least, most) = self.bounds();
        value.clamp(least, most)
    }
}

/// A promise that the player can make, and then keep or break.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vow {
    pub id: Id,
    /// What receipts call it.
    pub name: Text,
    /// What is promised.
    pub description: Option<Text>,
}

/// Things that a teammate may say in passing. They change nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bark {
    pub id: Id,
    /// The moments at which they may be said.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub when: Vec<Moment>,
    /// Who may say them: `who` speaks, and `other` listens. Anyone by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// How often they speak up, out of 100.
    #[schemars(range(max = 100))]
    pub percent: u8,
    /// How many visits pass before one of its lines is said again.
    #[serde(default = "usual_bark_cooldown")]
    pub cooldown: u16,
    /// The one that has gone unsaid for longest is picked.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub lines: Vec<StoryLine>,
}

fn usual_bark_cooldown() -> u16 {
    15
}
