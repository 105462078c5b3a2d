//! The effect language: one verb an item.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::campaign::Hook;
use super::{
    AddCards, Apply, Branch, Cards, Chance, ChangeCards, Cleanse, CopyCards, Count, Damage, Discard, Double, ForEach,
    Grant, MoveCards, MoveTo, OneOf, Options, Partner, Quantity, Remove, Repeat, Subject, Summon, TransformCards,
    UpgradeCards, Use,
};
use crate::expr::Amount;
use crate::{Id, Path, Ref};

/// One thing that happens. Each effect sees the result of the one before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(!remote, rename = "Effect", extend("x-spread" = crate::spread::branch_schema::<Branch>(generator)))]
pub enum Effect {
    /// Hit a unit. Armor and damage modifiers apply.
    Damage(Damage),
    /// Gain Armor.
    Armor(Quantity),
    /// Restore HP.
    Heal(Quantity),
    /// Add stacks of a status.
    Apply(Apply),
    /// Draw cards.
    Draw(Quantity),
    /// Lose HP directly: no Armor and no modifiers.
    LoseHp(Quantity),
    /// Lose Armor.
    LoseArmor(Quantity),
    /// Gain Stamina for this turn.
    Stamina(Quantity),
    /// Lose Stamina.
    LoseStamina(Quantity),
    /// Gain Mana.
    Mana(Quantity),
    /// Lose Mana.
    LoseMana(Quantity),
    /// Take away stacks of a status. `this.removed` is then how many went.
    Remove(Remove),
    /// Take away every harmful status. `this.removed` is then how many stacks went.
    Cleanse(Cleanse),
    /// Double Armor or statuses. It counts as gaining or applying them.
    Double(Double),
    /// Discard cards from hand.
    Discard(Discard),
    /// Return chosen cards from the discard pile to hand.
    Recall(Quantity),
    /// Make new cards.
    AddCards(Box<AddCards>),
    /// Make copies of cards.
    CopyCards(Box<CopyCards>),
    /// Move cards to another pile. It does not count as drawing or discarding them.
    MoveCards(Box<MoveCards>),
    /// Discard cards, from any pile.
    DiscardCards(Box<Cards>),
    /// Exhaust cards.
    ExhaustCards(Box<Cards>),
    /// Turn cards into others.
    TransformCards(Box<TransformCards>),
    /// Upgrade cards.
    UpgradeCards(Box<UpgradeCards>),
    /// Change what single copies of cards cost, or a counter that they keep.
    ChangeCards(Box<ChangeCards>),
    /// Play cards for nothing, at the chosen target if they can be, and otherwise at a random one.
    PlayCards(Box<Cards>),
    /// Pick cards and leave them where they are, for the sake of `then`.
    PickCards(Box<Cards>),
    /// Shuffle the discard pile and the draw pile together. It sets off `shuffled`.
    Shuffle(Subject),
    /// Gain max HP for this fight, and as much HP.
    MaxHp(Quantity),
    /// Drop the moves that an enemy has announced, and have it choose again. In the middle of its own move, nothing happens.
    Replan(Subject),
    /// Move to a row.
    MoveTo(MoveTo),
    /// Trade rows with another unit.
    Swap(Partner),
    /// Take the next single-target attack that is aimed at an ally.
    Guard(Partner),
    /// Give a unit modifiers and triggers for a while.
    Grant(Box<Grant>),
    /// Bring an enemy into the fight on this unit's side, if there is room.
    Summon(Summon),
    /// Get back up with this much HP. It works only in a `downed` trigger.
    Revive(Quantity),
    /// Change a counter.
    Count(Count),
    /// Do something only some of the time.
    Chance(Chance),
    /// Do one of several things, picked at random.
    OneOf(Vec<OneOf>),
    /// Do one of several things, chosen by the acting unit.
    ChooseOne(Options),
    /// Do something several times.
    Repeat(Repeat),
    /// Do something once for each of several units, with that unit as `target`.
    ForEach(ForEach),
    /// Run an effect template.
    Use(Use),
    /// Gain stress, which outlasts the fight.
    Stress(Quantity),
    /// Take supplies from the player's squad, for after the fight.
    LoseSupplies(Amount),
    /// Raise a hook for the campaign to pick up after the fight.
    RaiseHook(Ref<Hook>),
    /// Written as the keys `if`, `then` and `else`, side by side.
    #[serde(skip)]
    If(Branch),
}

with_spread_branch!(Effect, Branch);

impl Effect {
    /// The lists of effects directly inside this one, each with its path from here.
    pub fn nested(&self) -> Vec<(Path, &[Self])> {
        let inside = |verb: &str| Path::of(verb).key("effects");
        match self {
            Self::If(branch) => vec![(Path::of("then"), &branch.then), (Path::of("else"), &branch.otherwise)],
            Self::Chance(chance) => vec![(inside("chance"), &chance.effects)],
            Self::Repeat(repeat) => vec![(inside("repeat"), &repeat.effects)],
            Self::ForEach(each) => vec![(inside("for_each"), &each.effects)],
            Self::OneOf(options) => {
                let paths = (0..).map(|index| Path::of("one_of").index(index).key("effects"));
                paths.zip(options.iter().map(|option| option.effects.as_slice())).collect()
            }
            Self::ChooseOne(options) => {
                let paths = (0..).map(|index| Path::of("choose_one").index(index).key("effects"));
                paths.zip(options.0.iter().map(|option| option.effects.as_slice())).collect()
            }
            Self::AddCards(add) => vec![(Path::of("add_cards").key("then"), &add.then)],
            Self::Grant(grant) => {
                let paths = (0..).map(|index| Path::of("grant").key("triggers").index(index).key("effects"));
                paths.zip(grant.triggers.iter().map(|trigger| trigger.effects.as_slice())).collect()
            }
            _ => self.cards().map(|(path, cards)| (path.key("then"), cards.then.as_slice())).into_iter().collect(),
        }
    }

    /// The cards that it picks, with their path from here.
    pub fn cards(&self) -> Option<(Path, &Cards)> {
        let inside = |verb: &str| Path::of(verb).key("cards");
        Some(match self {
            Self::CopyCards(copy) => (inside("copy_cards"), &copy.cards),
            Self::MoveCards(movement) => (inside("move_cards"), &movement.cards),
            Self::TransformCards(transform) => (inside("transform_cards"), &transform.cards),
            Self::UpgradeCards(upgrade) => (inside("upgrade_cards"), &upgrade.cards),
            Self::ChangeCards(change) => (inside("change_cards"), &change.cards),
            Self::DiscardCards(cards) => (Path::of("discard_cards"), cards),
            Self::ExhaustCards(cards) => (Path::of("exhaust_cards"), cards),
            Self::PlayCards(cards) => (Path::of("play_cards"), cards),
            Self::PickCards(cards) => (Path::of("pick_cards"), cards),
            _ => return None,
        })
    }
}

/// The most parameters that a template takes.
pub const MAX_PARAMS: usize = 4;

/// A named list of effects that other entries run with `use`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EffectTemplate {
    pub id: Id,
    /// Numbers that each `use` supplies, and that the effects can name.
    #[serde(default)]
    #[schemars(length(max = MAX_PARAMS))]
    pub params: Vec<Id>,
    /// What rules text says in place of its effects, such as `Channel {amount} Lightning`. A parameter in braces shows its number.
    pub sentence: Option<String>,
    /// The keyword that its reminder stands under. Its id, tidied, by default.
    pub name: Option<crate::Text>,
    /// A line that explains it, on each card that uses it.
    pub reminder: Option<String>,
    /// What happens, in order.
    pub effects: Vec<Effect>,
}
