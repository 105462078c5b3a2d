//! Modifiers and triggers: the one mechanism behind statuses, passives, powers, gear, traits,
//! trials and injuries.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Status, Tag};
use crate::Ref;
use crate::expr::{Amount, Condition};
use crate::fields::one;

/// A number that modifiers can change, at the step where the rules work it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Each hit that the unit deals, before Armor. `add` joins the base.
    DamageDealt,
    /// Each hit that the unit deals, after the percentages and before Armor.
    DamageBonus,
    /// Each hit aimed at the unit, before Armor. It is worked out together with `damage_dealt`.
    DamageIncoming,
    /// What is left of each hit on the unit after Armor.
    DamageTaken,
    /// The HP that an opponent's `lose_hp` takes from the unit. It is no hit, so Armor does not stop it.
    DirectDamage,
    /// The HP that the unit loses at the start of its turn, ignoring Armor. It starts from 0.
    TickDamage,
    /// Armor that the unit's effects give to anyone.
    ArmorGiven,
    /// Armor that the unit gains.
    ArmorGained,
    /// HP that the unit's effects restore to anyone.
    HealingGiven,
    /// HP that the unit regains.
    HealingReceived,
    /// Stacks that the unit applies to anyone.
    StatusGiven,
    /// Stacks that are applied to the unit.
    StatusReceived,
    /// The Stamina that a card costs.
    CardCost,
    /// 1 if the unit may play a card, 0 if not.
    CanPlayCard,
    /// 1 if the unit may stand in the front row, 0 if not.
    CanStandInFront,
    /// 1 if the unit's squad may retreat, 0 if not.
    CanRetreat,
    /// The most HP, worked out once, at set-up.
    MaxHp,
    /// HP at set-up. It is never below 1, and gives no Mana.
    StartingHp,
    /// Armor at set-up. It does not count as gained.
    StartingArmor,
    /// Mana at set-up.
    StartingMana,
    /// Cards drawn at set-up.
    OpeningHand,
    /// Speed, which sets the turn order at set-up.
    Speed,
    /// Stamina gained at the start of the turn.
    StaminaPerTurn,
    /// Mana gained at the start of the turn.
    ManaPerTurn,
    /// Cards drawn at the start of the turn.
    DrawPerTurn,
    /// Items that may be used in one turn.
    ItemsPerTurn,
    /// Moves that an enemy makes in one turn, up to 4.
    MovesPerTurn,
    /// The HP to lose for each point of Mana.
    HpPerMana,
    /// The most Armor.
    ArmorCap,
    /// The most Mana.
    ManaCap,
    /// The most Stamina.
    StaminaCap,
    /// The most cards kept at the end of the turn.
    HandLimit,
    /// The most Armor that is kept when Armor expires. It starts from 0.
    ArmorKept,
    /// 1 if the unit may draw cards, 0 if not.
    CanDraw,
}

impl Stat {
    pub const COUNT: usize = Self::CanDraw as usize + 1;

    /// Whether the step is about one card, so that its expressions can name `card`.
    pub(crate) fn is_about_a_card(self) -> bool {
        matches!(self, Self::CardCost | Self::CanPlayCard)
    }
}

/// Something that happens to a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The fight is set up and opening hands are drawn, or the unit is summoned.
    FightStart,
    /// A round begins.
    RoundStart,
    /// The unit has lost HP to ticks. `event.amount` is the HP lost.
    Tick,
    /// Its turn begins: after ticks, before Stamina, Mana and the draw.
    TurnStart,
    /// It has gained its Stamina and Mana and drawn, and is about to act.
    TurnReady,
    /// Its turn ends, before the hand limit.
    TurnEnd,
    /// It has finished playing a card. `event.amount` is the Stamina paid.
    CardPlayed,
    /// It has finished using an ability. `event.amount` is the Mana paid.
    AbilityUsed,
    /// It has finished using an item.
    ItemUsed,
    /// It has finished an Attack card or an attacking move. `target` is who it was aimed at, and
    /// `event.amount` the HP that its hits took.
    AttackMade,
    /// It has dealt one hit to `target`. `event.amount` is the HP really lost.
    HitDealt,
    /// It has been hit by `target`. `event.amount` is the HP really lost.
    HitTaken,
    /// It has lost HP from any source, and still stands. `event.amount` is the HP lost.
    HpLost,
    /// It has gained Armor. `event.amount` is what it really gained, after the cap.
    ArmorGained,
    /// It has regained HP. `event.amount` is what it really regained.
    Healed,
    /// It has applied a status to `target`. `event.amount` is the stacks added.
    StatusGiven,
    /// `target` has applied a status to it. `event.amount` is the stacks added.
    StatusReceived,
    /// One of its statuses has dropped to 0.
    StatusEnded,
    /// It has entered a new phase; see `self.phase`.
    PhaseStart,
    /// It has brought `target` down.
    Kill,
    /// Its HP has reached 0. A `revive` here keeps it in the fight.
    Downed,
    /// `target` has tried to apply a status to it, and modifiers have left no stack of that.
    StatusBlocked,
    /// It has drawn a card.
    CardDrawn,
    /// An effect has discarded one of its cards. What goes at the end of the turn does not count.
    CardDiscarded,
    /// One of its cards has been exhausted.
    CardExhausted,
    /// It has been given a new card, or a copy.
    CardCreated,
    /// Its discard pile has been shuffled to become its draw pile.
    Shuffled,
    /// Every unit has had its turn in the round.
    RoundEnd,
    /// The fight is decided, and the unit still stands. Nothing here changes who has won.
    FightEnd,
}

impl Event {
    pub const COUNT: usize = Self::FightEnd as usize + 1;

    /// Whether it is about one card, so that its expressions can name `card`.
    pub fn is_about_a_card(self) -> bool {
        matches!(
            self,
            Self::CardPlayed | Self::CardDrawn | Self::CardDiscarded | Self::CardExhausted | Self::CardCreated
        )
    }

    /// Whether the event offers `event.amount`.
    pub(crate) fn has_amount(self) -> bool {
        use Event::*;
        matches!(
            self,
            Tick | CardPlayed
                | AbilityUsed
                | AttackMade
                | HitDealt
                | HitTaken
                | HpLost
                | ArmorGained
                | Healed
                | StatusGiven
                | StatusReceived
        )
    }
}

/// Whose numbers or events a rule is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    /// The holder's own.
    #[default]
    #[serde(rename = "self")]
    Own,
    /// Each ally's. `target` is then that ally.
    Allies,
    /// Each enemy's. `target` is then that enemy.
    Enemies,
}

/// What an effect came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// An Attack card, or an enemy move that deals a hit.
    Attack,
    /// A Skill card, or an enemy move that deals no hit.
    Skill,
    /// A Power card.
    Power,
    /// Any card.
    Card,
    /// Any enemy move.
    Move,
    /// An ability.
    Ability,
    /// An item.
    Item,
    /// A trigger.
    Trigger,
}

/// When a limit starts afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    /// Each time the holder's turn begins.
    Turn,
    /// Each time a round begins.
    Round,
    /// Never.
    Fight,
}

/// How often a rule can apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    /// How many times.
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    pub times: u16,
    /// In what stretch.
    pub per: Period,
}

/// Changes a number. At each step, every `add` comes first, then every `percent` with one rounding
/// down, then `min` and `max`. A `set` overrides them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    /// The number to change.
    pub adjust: Stat,
    /// Add this, or subtract it if it is negative.
    pub add: Option<Amount>,
    /// Multiply by this percentage: 150 is half as much again.
    pub percent: Option<Amount>,
    /// Keep it at or above this.
    pub min: Option<Amount>,
    /// Keep it at or below this.
    pub max: Option<Amount>,
    /// Make it exactly this.
    pub set: Option<Amount>,
    /// Whose number.
    #[serde(default)]
    pub of: Whose,
    /// Only when it comes from one of these.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub from: Vec<Source>,
    /// Only for this status.
    pub status: Option<Ref<Status>>,
    /// Only for statuses that are harmful (true) or not (false).
    pub harmful: Option<bool>,
    /// Only for cards with this tag.
    pub tag: Option<Ref<Tag>>,
    /// Only while this holds.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Only so often.
    pub limit: Option<Limit>,
}

/// Effects that run when something happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// What it reacts to.
    pub when: Event,
    /// Who that must happen to.
    #[serde(default)]
    pub of: Whose,
    /// Only in every Nth turn of the holder's; for `round_start` and `round_end`, in every Nth round.
    #[schemars(range(min = 2))]
    pub every: Option<u16>,
    /// Only when it comes from one of these.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub from: Vec<Source>,
    /// Only for this status.
    pub status: Option<Ref<Status>>,
    /// Only for statuses that are harmful (true) or not (false).
    pub harmful: Option<bool>,
    /// Only for cards with this tag.
    pub tag: Option<Ref<Tag>>,
    /// Only if this holds.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// Only so often.
    pub limit: Option<Limit>,
    /// What happens, in order.
    pub effects: Vec<Effect>,
}

/// The fields that narrow a modifier and a trigger in the same way.
#[derive(Clone, Copy, Debug)]
pub struct Filter<'r> {
    pub of: Whose,
    pub from: &'r [Source],
    pub status: Option<&'r str>,
    pub harmful: Option<bool>,
    pub tag: Option<&'r str>,
    pub condition: Option<&'r Condition>,
    pub limit: Option<Limit>,
}

macro_rules! filtered {
    ($($rule:ty),*) => {$(
        impl $rule {
            pub fn filter(&self) -> Filter<'_> {
                Filter {
                    of: self.of,
                    from: &self.from,
                    status: self.status.as_deref(),
                    harmful: self.harmful,
                    tag: self.tag.as_deref(),
                    condition: self.condition.as_ref(),
                    limit: self.limit,
                }
            }
        }
    )*};
}

filtered!(Modifier, Trigger);
