//! What makes a fight harder: boss traits, trials and rival intrusions, with their vocabulary.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::campaign::Hook;
use super::{Modifier, Trigger};
use crate::expr::{Amount, Condition};
use crate::{Art, Id, Piece, Ref, RulesText, Text, pieces};

/// What a tag is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TagGroup {
    /// An answer to a threat. Boss traits ask for it; cards and gear offer it.
    Counter,
    /// A warning on a contract's preview.
    Risk,
    /// A label on cards, for rules to match.
    Card,
    /// What a contract's preview promises.
    Reward,
    /// A part of a teammate's character.
    Trait,
    /// What a teammate wants most.
    Need,
    /// Something that has happened to a teammate.
    History,
    /// Something that has happened to the campaign as a whole.
    Flag,
}

/// A word of the pack's vocabulary. Only declared tags can be used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tag {
    pub id: Id,
    /// How it is shown.
    pub name: Text,
    pub group: TagGroup,
    /// What it means.
    pub description: Option<Text>,
    /// An event's choice that sets it must also raise one of these.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub requires_hook: Vec<Ref<Hook>>,
}

/// A line for the terminal. It may name `{boss}`, `{trait}` and `{rounds}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Line(#[schemars(extend("x-text" = true, "x-placeholders" = ["boss", "trait", "rounds"]))] pub String);

impl Line {
    /// The line as the terminal shows it.
    pub fn filled(&self, boss: &str, boss_trait: &str, rounds: u16) -> String {
        let rounds = rounds.to_string();
        let filled = |piece| match piece {
            Piece::Text(text) => text,
            Piece::Placeholder("boss", _) => boss,
            Piece::Placeholder("trait", _) => boss_trait,
            Piece::Placeholder("rounds", _) => &rounds,
            Piece::Placeholder(..) | Piece::Stray(_) => "",
        };
        pieces(&self.0).into_iter().map(filled).collect()
    }
}

/// The hooks that each result raises.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ResultHooks {
    /// After a win.
    pub win: Vec<Ref<Hook>>,
    /// After a retreat.
    pub retreat: Vec<Ref<Hook>>,
    /// After a defeat.
    pub defeat: Vec<Ref<Hook>>,
}

/// What the terminal logs: 1 or 2 lines for each moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ReceiptLines {
    /// Before the fight.
    #[schemars(extend("x-single" = true))]
    pub preview: Vec<Line>,
    /// After a win.
    #[schemars(extend("x-single" = true))]
    pub win: Vec<Line>,
    /// After a retreat.
    #[schemars(extend("x-single" = true))]
    pub retreat: Vec<Line>,
    /// After a defeat.
    #[schemars(extend("x-single" = true))]
    pub defeat: Vec<Line>,
}

/// A rule that a boss fights under, shown to the player beforehand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossTrait {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// What it adds to a contract's risk.
    pub risk_score: u16,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// How the player sees it coming.
    pub telegraph: Text,
    /// The warnings that show on the boss, each for as long as it applies.
    #[serde(default)]
    #[schemars(length(max = 4))]
    pub signals: Vec<Signal>,
    /// What answers it. The shop leans toward these.
    #[serde(default)]
    pub counter_tags: Vec<Ref<Tag>>,
    /// The warnings on the contract's preview.
    #[serde(default)]
    pub risk_tags: Vec<Ref<Tag>>,
    /// Trials that punish the same thing, and so are not offered with it.
    #[serde(default)]
    pub overlaps: Vec<Ref<Trial>>,
    #[serde(default)]
    pub result_hooks: ResultHooks,
    pub receipt_lines: ReceiptLines,
    pub text: Option<RulesText>,
    pub art: Option<Art>,
}

/// A warning that a boss's trait is about to matter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Signal {
    /// What it says.
    pub name: Text,
    /// It shows only while this holds. If that names `target`, it shows for each opponent that it holds of.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// One of the trait's triggers, counted from 1. It shows only while that has a use left, and is due in the boss's
    /// next turn if it comes `every` few.
    #[schemars(range(min = 1))]
    pub trigger: Option<u8>,
}

/// Who holds a fight-wide rule. Each holder has its own copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Holders {
    /// Every enemy, summoned ones included. Test `self.leads` for something that should happen once.
    Enemies,
    /// Every unit of the player's squad.
    Players,
    /// One unit of the player's squad, at random.
    RandomPlayer,
}

/// A handicap that the player may accept on an elite fight, for a reward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub id: Id,
    /// Its title.
    pub name: Text,
    pub applies_to: Holders,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// The bundles that a winner picks one from.
    #[serde(default)]
    pub rewards: Vec<Ref<RewardBundle>>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
    pub art: Option<Art>,
}

impl Trial {
    /// Whether it may be offered beside this trait.
    pub fn is_offered_with(&self, boss_trait: &BossTrait) -> bool {
        boss_trait.overlaps.iter().all(|overlap| **overlap != *self.id)
    }
}

/// The rival's meddling with the next fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Intrusion {
    pub id: Id,
    /// Its title.
    pub name: Text,
    pub applies_to: Holders,
    /// Its weight when the rival intrudes, from the campaign's state.
    #[serde(default = "Amount::one")]
    pub weight: Amount,
    /// Numbers that it changes.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it reacts to.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
}

/// What the player can take for winning a trial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RewardBundle {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// Gold.
    #[serde(default)]
    pub gold: u16,
    /// Supplies.
    #[serde(default)]
    pub supplies: u16,
    /// Cards to upgrade for free.
    #[serde(default)]
    pub card_upgrades: u16,
    /// Free restocks of a shop.
    #[serde(default)]
    pub rerolls: u16,
    /// The chance of a rare unlock token, out of 100.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub rare_token_percent: u8,
    /// The discount at the next shop, in percent.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub shop_discount_percent: u8,
    /// HP restored to each unit, in percent of its most.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub heal_percent: u8,
    /// The chance that one injury eases by a tier, out of 100.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub ease_injury_percent: u8,
}
