//! Events, incidents, endings and the last boss's variants.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Consequence, Pool};
use crate::expr::{Amount, Condition};
use crate::{Id, Passage, Path, Ref, StoryLine, Text};

/// The kinds whose words a story is told in.
pub const STORY_KINDS: [&str; 9] =
    ["events", "teammates", "campaigns", "contracts", "vows", "reactions", "incidents", "barks", "endings"];

/// The most roles in one event.
pub const MAX_CAST: usize = 3;

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EventType {
    /// Two teammates, and what is between them.
    Bond,
    /// One teammate's need, trust or stress.
    LoyaltyTest,
    /// A quarrel under stress.
    CampArgument,
    /// What an injury leaves behind.
    InjuryFallout,
    /// The rival works on the squad.
    RivalIntrusion,
}

/// A scene with a choice. An expedition has one or two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StoryEvent {
    pub id: Id,
    /// Its title.
    pub name: Text,
    #[serde(rename = "type")]
    pub event_type: EventType,
    /// Its roles. Each goes to a different member of the squad, so that the conditions hold.
    #[serde(default)]
    #[schemars(length(max = MAX_CAST), extend("x-single" = true))]
    pub cast: Vec<Id>,
    /// What must all hold for it to be drawn.
    #[serde(default, rename = "if")]
    #[schemars(extend("x-single" = true))]
    pub conditions: Vec<Condition>,
    /// Its weight among the eligible events. It counts for less the more often and the more lately it has been seen. With
    /// 0, it comes only as a sequel.
    #[serde(default = "Amount::one")]
    pub weight: Amount,
    /// Whether a campaign sees it at most once.
    #[serde(default)]
    pub once: bool,
    /// How many expeditions pass before it can be drawn again.
    #[serde(default = "usual_cooldown")]
    pub cooldown: u16,
    pub prompt: Passage,
    /// What the player can do.
    #[schemars(length(min = 2, max = 3))]
    pub choices: Vec<EventChoice>,
    /// Further parts of the scene, which a choice leads to with `then`.
    #[serde(default)]
    pub beats: Vec<Beat>,
}

fn usual_cooldown() -> u16 {
    3
}

impl StoryEvent {
    pub fn beat(&self, id: &BeatRef) -> Option<&Beat> {
        self.beats.iter().find(|beat| *beat.id == id.0)
    }

    /// Each call for a sequel, wherever in the scene it is.
    pub fn sequels(&self) -> Vec<&Sequel> {
        let mut open: Vec<&Consequence> = Vec::new();
        for (_, choice) in self.all_choices() {
            open.extend(&choice.effects);
            open.extend(choice.check.iter().flat_map(|own| own.success.effects.iter().chain(&own.failure.effects)));
        }
        open.reverse();
        let mut sequels = Vec::new();
        while let Some(effect) = open.pop() {
            open.extend(effect.branches(&Path::default()).into_iter().flat_map(|(_, inner)| inner));
            if let Consequence::Sequel(sequel) = effect {
                sequels.push(sequel);
            }
        }
        sequels
    }

    /// Each choice of each beat, with its place in the event.
    pub fn all_choices(&self) -> impl Iterator<Item = (Path, &EventChoice)> {
        let later = self.beats.iter().enumerate().map(|(index, beat)| (Path::of("beats").index(index), &beat.choices));
        let lists = std::iter::once((Path::default(), &self.choices)).chain(later);
        lists.flat_map(|(at, list)| {
            list.iter().enumerate().map(move |(index, own)| (at.key("choices").index(index), own))
        })
    }
}

/// A further part of a scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    pub id: Id,
    pub prompt: Passage,
    /// What the player can do. With none on offer, the scene ends here.
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub choices: Vec<EventChoice>,
}

/// The id of one of the event's beats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct BeatRef(#[schemars(extend("x-ref" = "beats"))] pub String);

/// A roll whose odds the player sees before choosing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "StoryCheck")]
pub struct Check {
    /// How often it succeeds, out of 100.
    pub percent: Amount,
    #[serde(default)]
    pub success: CheckResult,
    #[serde(default)]
    pub failure: CheckResult,
}

/// One way that a check can go.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CheckResult {
    /// What the player then reads.
    pub outcome: Option<Passage>,
    /// What it does.
    pub effects: Vec<Consequence>,
    /// The beat that follows, in place of the choice's own.
    pub then: Option<BeatRef>,
}

/// An event that is to follow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "event"))]
pub struct Sequel {
    pub event: Ref<StoryEvent>,
    /// How many expeditions later it can come. With 0, it follows the scene at once.
    #[serde(default)]
    pub after: u16,
    #[serde(default)]
    pub if_away: Away,
}

/// What becomes of a sequel that is due while one of its cast is not in the squad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Away {
    /// It waits until they all go together.
    #[default]
    Wait,
    /// Another of the squad takes that role.
    Recast,
    /// It never comes.
    Drop,
}

/// One answer to an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventChoice {
    /// What the player picks.
    pub text: StoryLine,
    /// When it is on offer. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Why it is not on offer, in words for the player. Left out, a choice that is not on offer is not shown.
    pub locked: Option<StoryLine>,
    /// What the player then reads.
    pub outcome: Option<Passage>,
    /// What it does.
    #[serde(default)]
    pub effects: Vec<Consequence>,
    /// A roll that follows its effects.
    pub check: Option<Check>,
    /// The beat that follows. Left out, the scene ends.
    pub then: Option<BeatRef>,
}

impl EventChoice {
    /// Each beat that can follow it, with `None` for the end of the scene.
    pub fn ways_on(&self) -> Vec<Option<&BeatRef>> {
        let own = self.then.as_ref();
        match &self.check {
            Some(check) => vec![check.success.then.as_ref().or(own), check.failure.then.as_ref().or(own)],
            None => vec![own],
        }
    }
}

/// A small happening with no choice. `who` and `other` are two of the squad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Incident {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// Where it can be drawn.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub pools: Vec<Pool>,
    /// When it can be drawn. Always by default.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Its weight in its pools.
    #[serde(default = "Amount::one")]
    pub weight: Amount,
    /// What it does.
    pub effects: Vec<Consequence>,
}

/// How a campaign closes. It gets the first, by priority, whose condition holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// The lowest is tried first.
    pub priority: u16,
    /// When it is earned. The last ending needs none.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What the player reads.
    pub epilogue: Passage,
    /// What it does, such as receipts that depend on the vows.
    #[serde(default)]
    pub effects: Vec<Consequence>,
}

/// A way that the last mission's boss fights. Each phase gets the first, by priority, whose condition holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossVariant {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// The phase that it is for.
    #[schemars(range(min = 1))]
    pub phase: u16,
    /// The lowest is tried first.
    #[serde(default)]
    pub priority: u16,
    /// Whether it is picked apart from the phase's main variant, to go on top of it.
    #[serde(default)]
    pub overlay: bool,
    /// When it applies. `who` is the first of the squad for whom it holds.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// What it does as the fight begins, such as `fortify` with a passive that tests `self.phase`.
    pub effects: Vec<Consequence>,
}
