//! One matchup's content, compiled to small indices. It holds only what the fight can reach.

use std::sync::OnceLock;

use dossier_schema::expedition::{
    Aim, Event, Limit, Loot, MAX_PARAMS, Phase, PickCard, ReceiptLines, Resource, Row, Settings, Side, Source, Stat,
    Target, Whose,
};
use dossier_schema::{Address, Argument};

use super::card_program::{Addition, CardDef, CardEffect, Mark, OptionDef};
use super::fight::{PlainAction, Staging};
use super::formula::Formula;

/// The most statuses and counters in one fight.
pub(super) const MAX_SLOTS: usize = 64;

/// After a longer run of one move, an enemy's weights are worked out each time.
pub(super) const LONGEST_KNOWN_STREAK: usize = 3;

/// What a rule of tactics makes of a card, most important first.
pub(super) type Score = [i32; 4];

/// A status's or counter's place in a unit's stacks.
pub(super) type Slot = u8;
/// An interned id, compared in place of the string.
pub(super) type Word = u16;
pub(super) type ActionId = u16;
pub(super) type LabelId = u16;

/// A stat or an event, as one bit of a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hook(pub u8);

impl Hook {
    pub(super) const COUNT: usize = Stat::COUNT + Event::COUNT;

    pub(super) const fn stat(stat: Stat) -> Self {
        Self(stat as u8)
    }

    pub(super) const fn event(event: Event) -> Self {
        Self(Stat::COUNT as u8 + event as u8)
    }

    pub(super) const fn is_stat(self) -> bool {
        (self.0 as usize) < Stat::COUNT
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }
}

const _: () = assert!(Hook::COUNT <= 64);

pub(super) const fn source_bit(source: Source) -> u8 {
    1 << source as u8
}

#[derive(Debug)]
pub(crate) struct Program {
    pub(super) settings: Settings,
    pub(super) act: i32,
    pub(super) wave: i32,
    /// The largest share of a roll that an enemy's basic moves can have.
    pub(super) basic_percent: Option<u8>,
    pub(super) labels: Vec<Label>,
    pub(super) slots: Vec<SlotDef>,
    pub(super) actions: Vec<ActionDef>,
    pub(super) rules: Vec<Rule>,
    pub(super) templates: Vec<Vec<Instruction>>,
    /// The cards that effects can bring in.
    pub(super) pools: Vec<Vec<ActionId>>,
    pub(super) options: Vec<OptionDef>,
    pub(super) tactics: Vec<TacticsDef>,
    pub(super) units: Vec<UnitDef>,
    /// The units that start on each side, as indices into `units`.
    pub(super) sides: [Vec<usize>; 2],
    /// The units that can be summoned, as they are on each side.
    pub(super) summons: Vec<[usize; 2]>,
    /// The ids of the campaign hooks that can be raised.
    pub(super) raisable: Vec<String>,
    pub(super) raisable_names: Vec<String>,
    pub(super) traits: Vec<TraitDef>,
    /// Each with the unit that shows it, as an index into `units`.
    pub(super) signals: Vec<(usize, SignalDef)>,
    /// How many rules have a limit to count.
    pub(super) limited_rules: usize,
    /// How many entries go to one player unit at random.
    pub(super) lotteries: usize,
    pub(super) swap: Option<Swap>,
    /// How a scenario lays the fight out. Any other is dealt.
    pub(super) staging: Option<Staging>,
    /// Whether anything can happen to a card but being drawn, played and discarded. Without that, a fight takes short cuts.
    pub(super) handles_cards: bool,
    /// The events that end grants.
    pub(super) grants_until: Vec<Event>,
    /// Whether a trigger can ask for a card to be picked, so that any action may.
    pub(super) rules_ask: bool,
    /// Whether a trigger or any action can.
    pub(super) anything_asks: bool,
    /// The hooks that some rule listens to on other units.
    pub(super) watched: u64,
    /// The slots whose stacks absorb hits.
    pub(super) absorbing: u64,
    /// By action, the cost of each that is simply playable. They lie together, as every decision goes through a hand.
    pub(super) simple_costs: Vec<Option<i32>>,
    /// No card can cost less, but by a modifier or a change to one copy.
    pub(super) least_cost: i32,
}

/// A card whose worth is being measured.
#[derive(Debug)]
pub(super) struct Swap {
    pub card: ActionId,
    /// Whether it takes the place of another card, or gives up one of its own places.
    pub is_in: bool,
    /// The player units whose decks change, by position. With none, the card is only watched.
    pub holders: Vec<usize>,
}

/// An entry that takes part, for logs and reports.
#[derive(Debug)]
pub(super) struct Label {
    pub address: Address,
    pub name: String,
}

impl Label {
    pub(super) fn named(&self) -> Argument {
        Argument::named(&self.address.id, &self.name)
    }
}

#[derive(Debug, Default)]
pub(super) struct SlotDef {
    pub label: LabelId,
    pub is_status: bool,
    pub max: i32,
    pub harmful: bool,
    pub absorbs_hits: bool,
    /// The hooks of its rules.
    pub hooks: u64,
}

/// An effect that takes one amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Armor,
    Heal,
    Draw,
    LoseHp,
    LoseArmor,
    Stamina,
    LoseStamina,
    Mana,
    LoseMana,
    Discard,
    DiscardAtRandom,
    Recall,
    Revive,
    Stress,
    MaxHp,
}

#[derive(Debug)]
pub(super) struct Strike {
    pub amount: Formula,
    pub hits: Formula,
    pub pierce: Formula,
    pub by: Target,
    pub retarget: bool,
}

#[derive(Debug)]
pub(super) struct GrantDef {
    pub turns: Option<Formula>,
    pub until: Option<Event>,
    pub card: Option<PickCard>,
    pub rules: Vec<usize>,
}

#[derive(Debug)]
pub(super) struct Summoning {
    /// A position among the program's summons.
    pub summon: usize,
    pub count: Formula,
    pub hp: Option<Formula>,
}

/// A compiled effect.
#[derive(Debug)]
#[repr(u8)]
pub(super) enum Instruction {
    /// Something done to each unit that `Target` picks.
    To(Target, UnitEffect),
    If(Formula, Vec<Self>, Vec<Self>),
    Chance(Formula, Vec<Self>),
    OneOf(Vec<(u16, Vec<Self>)>),
    /// Positions among the program's options.
    ChooseOne(Vec<usize>),
    Repeat(Formula, Vec<Self>),
    ForEach(Target, Vec<Self>),
    Call(usize, Box<[Formula; MAX_PARAMS]>),
    Summon(Summoning),
    LoseSupplies(Formula),
    Raise(usize),
}

#[derive(Debug)]
#[repr(u8)]
pub(super) enum UnitEffect {
    Damage(Strike),
    Plain(Verb, Formula),
    Apply {
        slot: Slot,
        stacks: Formula,
        max: Option<Formula>,
    },
    Remove(Vec<Slot>, Option<Formula>),
    Cleanse,
    /// `None` is Armor.
    Double(Vec<Option<Slot>>, Option<Formula>),
    MoveTo(Row),
    Swap,
    Guard,
    Shuffle,
    Replan,
    Grant(GrantDef),
    Cards(Box<CardEffect>),
    AddCards(Box<Addition>),
    Count {
        slot: Slot,
        value: Formula,
        replaces: bool,
    },
}

/// A card, ability, item or move.
#[derive(Debug)]
pub(super) struct ActionDef {
    pub label: LabelId,
    /// Its id as reports show it, with any `+`.
    pub id: String,
    pub name: String,
    pub word: Word,
    pub sources: u8,
    pub tags: Vec<Word>,
    pub cost: i32,
    pub exhaust: bool,
    pub uses: Option<u16>,
    /// The side of its chosen target, if it has one.
    pub side: Option<Side>,
    pub aim: Aim,
    /// Whether it is a single-target attack, which a guard can take.
    pub strikes: bool,
    pub ignores_rows: bool,
    /// Whether having its `cost` is all that it takes to play it.
    pub is_simply_playable: bool,
    /// Blank for what is no card.
    pub card: CardDef,
    pub requires: Option<Formula>,
    pub use_if: Option<Formula>,
    pub is_basic: bool,
    pub critical_if: Option<Formula>,
    /// Whether its effects can ask for a card to be picked.
    pub asks: bool,
    /// Whether what it would do is the same in every state.
    pub is_estimate_fixed: bool,
    pub plain: Option<PlainAction>,
    pub code: Vec<Instruction>,
}

impl ActionDef {
    pub(super) fn named(&self) -> Argument {
        Argument::named(&self.id, &self.name)
    }

    pub(super) fn is(&self, source: Source) -> bool {
        self.sources & source_bit(source) != 0
    }
}

/// What must be so for a unit that lists a rule to hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gate {
    Open,
    Status(Slot),
    Lottery(usize),
}

/// A modifier or a trigger.
#[derive(Debug)]
pub(super) struct Rule {
    pub label: LabelId,
    pub hook: Hook,
    pub gate: Gate,
    pub of: Whose,
    /// 0 lets every source through.
    pub sources: u8,
    pub status: Option<Slot>,
    pub harmful: Option<bool>,
    pub tag: Option<Word>,
    pub every: Option<u16>,
    pub condition: Option<Formula>,
    /// The limit, and where each unit counts its uses.
    pub limit: Option<(Limit, usize)>,
    pub changes: Vec<(Operation, Formula)>,
    pub code: Vec<Instruction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Add,
    Percent,
    Min,
    Max,
    Set,
}

/// A unit's lasting rules for one hook. Grants go between the two lists.
#[derive(Clone, Debug, Default)]
pub(super) struct RuleList {
    pub early: Vec<usize>,
    pub late: Vec<usize>,
}

#[derive(Debug, Default)]
pub(super) struct UnitDef {
    /// The entry that describes it.
    pub source: Option<Address>,
    pub name: String,
    pub faction: Option<Word>,
    pub enemy: Option<Word>,
    pub hp: i32,
    /// The most that is rolled on top of that.
    pub hp_spread: u16,
    /// The HP that it is missing from earlier fights.
    pub wounds: i32,
    pub armor: i32,
    pub speed: i32,
    pub row: Row,
    pub deck: Vec<ActionId>,
    /// What its cards have kept from earlier fights.
    pub marks: Vec<Mark>,
    /// Costliest first.
    pub abilities: Vec<ActionId>,
    pub items: Vec<ActionId>,
    pub moves: Vec<ActionId>,
    /// Each condition, with the position of its move.
    pub priorities: Vec<(Formula, usize)>,
    /// The moves' weights in each phase.
    pub weights: Vec<Vec<Formula>>,
    /// What they come to, by phase, last move and its streak. It is empty if they depend on anything else.
    pub known_weights: Vec<OnceLock<Box<[u16]>>>,
    /// Positions among its moves.
    pub opening: Vec<usize>,
    pub cycle: Vec<usize>,
    pub phases: Vec<Phase>,
    pub tactics: Option<usize>,
    pub loot: Option<Loot>,
    /// All of its lasting rules but the statuses'.
    pub own_rules: RuleList,
    /// Its lasting rules, the statuses' included, for each hook.
    pub by_hook: Vec<RuleList>,
    /// The hooks of `own_rules`.
    pub hooks: u64,
}

#[derive(Debug)]
pub(super) struct TacticsDef {
    pub rules: Vec<PlayRuleDef>,
    pub keep: Option<Formula>,
}

#[derive(Debug)]
pub(super) struct PlayRuleDef {
    pub condition: Option<Formula>,
    pub cards: Option<Formula>,
    pub best: Vec<Formula>,
    /// By action, for those whose estimate is fixed. It is empty if the rule asks about more than the card.
    pub known_scores: Vec<OnceLock<Option<Score>>>,
}

#[derive(Debug)]
pub(super) struct SignalDef {
    pub name: String,
    pub condition: Option<Formula>,
    /// Whether it is shown for each opponent.
    pub names_target: bool,
    /// The trigger that it gives notice of.
    pub rule: Option<usize>,
}

/// What a boss trait does around the fight.
#[derive(Debug)]
pub(super) struct TraitDef {
    pub id: String,
    /// Whose it is, as a position among the program's units.
    pub unit: usize,
    pub name: String,
    pub boss: String,
    pub telegraph: String,
    pub lines: ReceiptLines,
    /// The hooks to raise on a win, a retreat and a defeat.
    pub raises: [Vec<usize>; 3],
}

impl Program {
    pub(super) fn action(&self, id: ActionId) -> &ActionDef {
        &self.actions[usize::from(id)]
    }

    pub(super) fn slot(&self, slot: Slot) -> &SlotDef {
        &self.slots[usize::from(slot)]
    }

    pub(super) fn label(&self, id: LabelId) -> &Label {
        &self.labels[usize::from(id)]
    }

    pub(super) fn named_slot(&self, slot: Slot) -> Argument {
        self.label(self.slot(slot).label).named()
    }

    pub(super) fn resource(&self, resource: Resource) -> Argument {
        let id = match resource {
            Resource::Armor => "armor",
            Resource::Stamina => "stamina",
            Resource::Mana => "mana",
        };
        Argument::named(id, self.settings.names.of(resource))
    }
}
