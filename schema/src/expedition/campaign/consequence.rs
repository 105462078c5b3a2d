//! What the story can do to a campaign: one verb an item.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Hook, Meter, Sequel, Vow};
use crate::expedition::{DropKind, Encounter, GearRarity, InjuryTier, Passive, Tag, Trial};
use crate::expr::{Amount, Condition};
use crate::{Path, Ref, StoryLine};

/// A role, a teammate's id, `party` (the whole roster), `squad` (those deployed), `anyone` (one of the squad, at
/// random) or `targeted` (the rival's target).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Person(#[schemars(extend("x-ref" = "teammates", "x-ref-also" = Person::WORDS))] pub String);

impl Person {
    pub const WORDS: [&str; 4] = ["party", "squad", "anyone", "targeted"];
}

/// One thing that happens to the campaign. Where `who` is left out it is the first role, or with no role the squad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(!remote, rename = "Consequence", extend("x-sentence" = true, "x-spread" = crate::spread::branch_schema::<Fork>(generator)))]
pub enum Consequence {
    /// Log a line on the terminal.
    Receipt(StoryLine),
    /// Move a meter, such as stress, trust or a bond.
    Change(MeterChange),
    /// Gain gold, or lose it if the amount is negative.
    Gold(Amount),
    /// Gain supplies, or lose them if the amount is negative.
    Supplies(Amount),
    /// Give a teammate a tag, or set a flag.
    Tag(Tagging),
    /// Take a tag away, or clear a flag.
    Untag(Tagging),
    /// Raise a hook, for the board to answer.
    RaiseHook(HookOn),
    /// Resolve a hook in full.
    ResolveHook(HookOn),
    /// Make a vow.
    MakeVow(Ref<Vow>),
    /// End a standing vow as kept.
    KeepVow(Ref<Vow>),
    /// End a standing vow as broken.
    BreakVow(Ref<Vow>),
    /// Make someone the rival's target.
    Target(Person),
    /// Restore a share of the most HP. It also gets the fallen back up.
    Heal(Share),
    /// Take a share of the most HP, but never the last point.
    Hurt(Share),
    /// Lower the most HP by a share, for good.
    LoseMaxHp(Share),
    /// Move someone a step up the injury ladder, as a knockout does.
    Injure(Person),
    /// Ease or cure an injury.
    Treat(Treatment),
    /// Keep someone out of the next squad.
    Bench(Person),
    /// Give teammates a passive for a while.
    GivePassive(Boon),
    /// Give the enemy a passive for a while.
    Fortify(Fortification),
    /// Put a trial on every fight of this expedition, or at the hub of the next.
    Trial(Ref<Trial>),
    /// Draw an incident, or an intrusion for the next fight.
    Draw(Pool),
    /// Fight this encounter before the next node.
    Ambush(Ref<Encounter>),
    /// Call for an event to follow, with the same teammates in the roles of the same names.
    Sequel(Sequel),
    /// Find a card or a piece of gear.
    Find(Find),
    /// Offer several cards or pieces of gear, of which the player takes one.
    Draft(Draft),
    /// Gain XP, which brings levels.
    Xp(Award),
    /// Upgrade a card of the player's choice in someone's deck.
    UpgradeCard(Person),
    /// Take a card of the player's choice out of someone's deck, for good.
    RemoveCard(Person),
    /// Do something only some of the time.
    Chance(Gamble),
    /// Written as the keys `if`, `then` and `else`, side by side.
    #[serde(skip)]
    If(Fork),
}

with_spread_branch!(Consequence, Fork);

impl Consequence {
    /// The lists directly inside this one, which is at `at`, each with its path.
    pub fn branches(&self, at: &Path) -> Vec<(Path, &[Self])> {
        let (inside, then, otherwise) = match self {
            Self::If(fork) => (at.clone(), &fork.then, &fork.otherwise),
            Self::Chance(gamble) => (at.key("chance"), &gamble.then, &gamble.otherwise),
            _ => return Vec::new(),
        };
        vec![(inside.key("then"), then), (inside.key("else"), otherwise)]
    }
}

/// A choice between two lists of consequences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fork {
    /// Do something only if a condition holds.
    #[serde(rename = "if")]
    pub condition: Condition,
    /// What happens if it holds.
    pub then: Vec<Consequence>,
    /// What happens if it does not.
    #[serde(default, rename = "else")]
    pub otherwise: Vec<Consequence>,
}

/// A roll between two lists of consequences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gamble {
    /// How often, out of 100.
    pub percent: Amount,
    /// What happens then.
    pub then: Vec<Consequence>,
    /// What happens the rest of the time.
    #[serde(default, rename = "else")]
    pub otherwise: Vec<Consequence>,
}

/// A change to a meter, kept within its range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeterChange {
    pub meter: Ref<Meter>,
    /// How far it moves. It may be negative.
    #[serde(default = "Amount::zero")]
    pub by: Amount,
    /// What it is set to first.
    pub to: Option<Amount>,
    /// Whose.
    pub who: Option<Person>,
    /// The other of a pair: the second role, or else the rest of the squad.
    pub with: Option<Person>,
}

/// A tag, and who has it. A flag belongs to no one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "tag"))]
pub struct Tagging {
    pub tag: Ref<Tag>,
    pub who: Option<Person>,
}

/// A hook, and who it is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "hook"))]
pub struct HookOn {
    pub hook: Ref<Hook>,
    /// Who it is about. Raising it on a group picks one at random.
    pub who: Option<Person>,
    /// The other of a pair.
    pub with: Option<Person>,
}

/// A share of someone's most HP. It is rounded down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "percent"))]
pub struct Share {
    /// How much, out of 100.
    pub percent: Amount,
    pub who: Option<Person>,
}

/// Care for one injury.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "tier"))]
pub struct Treatment {
    /// The tier that is treated. A minor injury heals, and a worse one eases by a tier.
    pub tier: InjuryTier,
    /// Whether it heals outright, whatever its tier.
    #[serde(default)]
    pub cure: bool,
    pub who: Option<Person>,
}

/// How long a passive is held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lasting {
    /// For the next fight.
    #[default]
    Fight,
    /// For this expedition, or at the hub for the next.
    Expedition,
}

/// A passive for teammates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "passive"))]
pub struct Boon {
    pub passive: Ref<Passive>,
    #[serde(default)]
    pub lasts: Lasting,
    pub who: Option<Person>,
}

/// A passive for enemies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "passive"))]
pub struct Fortification {
    pub passive: Ref<Passive>,
    #[serde(default)]
    pub lasts: Lasting,
    /// Whether only the boss gets it, or with no boss the first enemy.
    #[serde(default)]
    pub boss_only: bool,
}

/// What can be drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    /// The incidents of an Event node, once the expedition has had its story events.
    Trail,
    /// The incidents of a rest.
    Camp,
    /// The incidents of a trapped cache.
    Trap,
    /// The rival's intrusions.
    Intrusion,
}

/// XP for teammates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "amount"))]
pub struct Award {
    /// How much each gains.
    pub amount: Amount,
    pub who: Option<Person>,
}

/// A choice among cards or gear that suit the squad. The player may also take nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub kind: DropKind,
    /// How many are offered, as far as there are so many.
    #[schemars(range(min = 1, max = 12))]
    pub options: u8,
    /// By default, any card that the level has unlocked, or any gear that drops now.
    pub rarity: Option<GearRarity>,
    /// Whether it offers the gear that is marked `boss_reward`, whatever the mission.
    #[serde(default)]
    pub boss_reward: bool,
    /// Whether the player may take a card out of a deck instead.
    #[serde(default)]
    pub or_removal: bool,
}

/// A card or a piece of gear, at random among those that suit the finder. Gear is found only in the missions of its `drops`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "kind"))]
pub struct Find {
    pub kind: DropKind,
    /// By default, any card that the level has unlocked, or any gear. If no gear of it drops now, the next rarity down does.
    pub rarity: Option<GearRarity>,
    /// Who each find one. One of the squad by default.
    pub who: Option<Person>,
}
