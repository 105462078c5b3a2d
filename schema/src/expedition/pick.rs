//! Picking cards, and what can be done with those picked.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CardRef, Counter, Effect, Tag, Target};
use crate::expr::{Amount, Condition};
use crate::{Ref, Text};

/// Where cards are picked from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardSource {
    /// The hand.
    Hand,
    /// The draw pile.
    DrawPile,
    /// The discard pile.
    DiscardPile,
    /// The exhausted cards.
    ExhaustPile,
    /// The hand, the draw pile and the discard pile together.
    Deck,
    /// The card in question: the one with these effects, the one that a trigger is about, or in `then` the one just picked.
    This,
}

/// Which of the cards on offer are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// Their holder chooses.
    #[default]
    Chosen,
    /// Chance chooses.
    Random,
    /// Those nearest the top. In the hand, the newest.
    Top,
    /// Those nearest the bottom. In the hand, the oldest.
    Bottom,
    /// Every one, whatever the `count`.
    All,
}

/// Some of a unit's cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "from"))]
pub struct Cards {
    pub from: CardSource,
    #[serde(default)]
    pub pick: Pick,
    /// How many. With fewer on offer, it takes those.
    #[serde(default = "Amount::one")]
    pub count: Amount,
    /// Whether one who chooses may stop short of `count`.
    #[serde(default)]
    pub up_to: bool,
    /// Only among this many from the top.
    pub look: Option<Amount>,
    /// Only cards for which this holds, such as `card.attack`.
    #[serde(rename = "where")]
    pub condition: Option<Condition>,
    /// Whose cards.
    #[serde(default = "Target::own")]
    pub target: Target,
    /// What happens next, once for each card. `card` is then that card.
    #[serde(default)]
    pub then: Vec<Effect>,
}

/// Where a card goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    /// The hand, or the discard pile if the hand is full.
    #[default]
    Hand,
    /// A random place in the draw pile.
    DrawPile,
    /// The top of the draw pile.
    DrawTop,
    /// The bottom of the draw pile.
    DrawBottom,
    /// The discard pile.
    DiscardPile,
}

/// Cards to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "cards"))]
pub struct MoveCards {
    pub cards: Cards,
    #[serde(default)]
    pub to: Destination,
}

/// Cards to copy. A copy has the changes that the original has now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "cards"))]
pub struct CopyCards {
    pub cards: Cards,
    /// How many copies of each.
    #[serde(default = "Amount::one")]
    pub copies: Amount,
    #[serde(default)]
    pub to: Destination,
}

/// New cards, from a pool. They last for the fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "card"))]
pub struct AddCards {
    /// The card, or several to pick from at random.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub card: Vec<CardRef>,
    /// Every card with this tag is in the pool too.
    pub tag: Option<Ref<Tag>>,
    /// Only cards of the pool for which this holds.
    #[serde(rename = "where")]
    pub condition: Option<Condition>,
    /// How many are added. Each is picked afresh.
    #[serde(default = "Amount::one")]
    pub count: Amount,
    /// This many different cards of the pool are shown, and whoever gets the card chooses one.
    pub offer: Option<Amount>,
    #[serde(default)]
    pub to: Destination,
    /// Who gets them.
    #[serde(default = "Target::own")]
    pub target: Target,
    /// What happens next, once for each card. `card` is then that card.
    #[serde(default)]
    pub then: Vec<Effect>,
}

/// Cards that become others, where they lie, for the fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TransformCards {
    pub cards: Cards,
    /// The new card, or several to pick from at random.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub into: Vec<CardRef>,
    /// Every card with this tag is in the pool too.
    pub tag: Option<Ref<Tag>>,
}

/// How long a change to one copy of a card stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    /// Until the end of its holder's turn.
    Turn,
    /// Until it has next been played.
    UntilPlayed,
    /// Until the fight ends.
    #[default]
    Fight,
    /// For the rest of the campaign. On a card that was made in a fight, for that fight.
    Campaign,
}

/// Cards that gain their next upgrade. Only those that have one are on offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "cards"))]
pub struct UpgradeCards {
    pub cards: Cards,
    /// Whether it lasts for the rest of the campaign, and not only for the fight.
    #[serde(default)]
    pub permanent: bool,
}

/// A change to the cost or a counter of single copies of cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangeCards {
    pub cards: Cards,
    /// The counter to change, which `card.ID` reads. Left out, the cost changes.
    pub counter: Option<Ref<Counter>>,
    /// What to add. It may be negative.
    pub add: Option<Amount>,
    /// A new value, used instead of adding.
    pub set: Option<Amount>,
    #[serde(default)]
    pub lasts: Lasts,
}

/// The most things that one `choose_one` offers.
pub const MAX_OPTIONS: usize = 6;

/// One of the things that a unit may choose to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChosenOption {
    /// A word or two for its button.
    pub name: Text,
    /// What happens if it is chosen.
    pub effects: Vec<Effect>,
}

/// Things to choose one of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Options(#[schemars(length(min = 2, max = MAX_OPTIONS))] pub Vec<ChosenOption>);

/// A card's id with any `+`, `done` to stop picking, or `option1`, `option2` and so on for a `choose_one`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct AnswerRef(
    #[schemars(extend(
        "x-ref" = "cards",
        "x-ref-suffix" = "+",
        "x-ref-also" = ["done", "option1", "option2", "option3", "option4", "option5", "option6"]
    ))]
    pub String,
);
