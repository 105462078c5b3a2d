//! One matchup's content, compiled to small indices. It holds only what the fight can reach.

use dossier_schema::expedition::{
    Aim, CardSource, CardValue, Event, FightValue, Group, GroupValue, Limit, Loot, MAX_PARAMS, Phase, Pick, PickCard,
    Pile, ReceiptLines, Resource, Row, Settings, Side, Source, Stat, Target, UnitValue, Who, Whose,
};
use dossier_schema::expr::Op;
use dossier_schema::{Address, Argument};

use super::card_program::{Addition, CardDef, CardEffect, CardVerb, Mark, OptionDef, Selector};
use super::fight::Staging;

/// The most statuses and counters in one fight.
pub(super) const MAX_SLOTS: usize = 64;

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

#[derive(Clone, Debug)]
pub(super) enum Formula {
    Number(i32),
    Read(Reading),
    Not(Box<Formula>),
    Binary(Op, Box<(Formula, Formula)>),
    /// The cards of a pile for which something holds. With no pile, those of the whole deck.
    Count(Who, Option<Pile>, Box<Formula>),
}

impl Formula {
    /// The unit that it reads, if it is just a unit's name.
    pub(super) fn unit(&self) -> Option<Who> {
        use Reading::{Faction, History, Intent, Pile, Stacks, Unit};
        match *self {
            Self::Read(
                Unit(who, _) | Stacks(who, _) | Pile(who, ..) | Faction(who, _) | Intent(who, _) | History(who, ..),
            ) => Some(who),
            _ => None,
        }
    }
}

/// A name, resolved. The schema's own variants stand for those that mention no entry.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reading {
    Unit(Who, UnitValue<'static>),
    Stacks(Who, Slot),
    Pile(Who, Pile, Option<Word>),
    Faction(Who, Word),
    Intent(Who, Word),
    History(Who, MoveHistory, Word),
    Group(Group, GroupValue<'static>),
    GroupStacks(Group, Slot),
    GroupFaction(Group, Word),
    GroupEnemy(Group, Word),
    Card(CardValue<'static>),
    CardApplies(Slot),
    CardType(Word),
    CardRarity(Word),
    CardTag(Word),
    CardIs(Word),
    CardCounter(Slot),
    Fight(FightValue),
    Raised(usize),
    Param(usize),
}

/// What can be asked about one of a unit's moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum MoveHistory {
    Made,
    Streak,
    Since,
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
}

/// What a boss trait does around the fight.
#[derive(Debug)]
pub(super) struct SignalDef {
    pub name: String,
    pub condition: Option<Formula>,
    /// Whether it is shown for each opponent.
    pub names_target: bool,
    /// The trigger that it gives notice of.
    pub rule: Option<usize>,
}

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
    /// Works out what the fight has to be ready for, once everything is compiled.
    pub(super) fn survey(&mut self) {
        // A template comes after those that it uses.
        let mut templates = Vec::new();
        for code in &self.templates {
            templates.push(asks(code, &templates));
        }
        for action in &mut self.actions {
            action.asks = asks(&action.code, &templates);
        }
        let triggered = self.rules.iter().map(|rule| &rule.code);
        let reactions = self.actions.iter().flat_map(|action| &action.card.moments);
        self.rules_ask = triggered.chain(reactions).any(|code| asks(code, &templates));
        self.anything_asks = self.rules_ask || self.actions.iter().any(|action| action.asks);

        let pile_events = [Event::CardDrawn, Event::CardExhausted, Event::Shuffled].map(Hook::event);
        let is_ended_by_piles = self.grants_until.iter().any(|&event| pile_events.contains(&Hook::event(event)));
        self.handles_cards |= self.settings.discard_hand
            || self.settings.hand_cap.is_some()
            || is_ended_by_piles
            || self.rules.iter().any(|rule| pile_events.contains(&rule.hook) || rule.hook == Hook::stat(Stat::CanDraw))
            || self.actions.iter().any(|action| action.card.needs_handling());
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

/// Whether some effects can ask a question. `templates` says which of those do.
fn asks(code: &[Instruction], templates: &[bool]) -> bool {
    code.iter().any(|instruction| match instruction {
        Instruction::To(_, UnitEffect::Cards(effect)) => {
            let Selector { from, pick, up_to, .. } = effect.selector;
            let is_chosen = pick == Pick::Chosen && (up_to || from != CardSource::This);
            // The card that it plays may be any.
            is_chosen || matches!(effect.verb, CardVerb::Play) || asks(&effect.then, templates)
        }
        Instruction::To(_, UnitEffect::AddCards(addition)) => {
            addition.offer.is_some() || asks(&addition.then, templates)
        }
        Instruction::To(_, unit_effect) => matches!(unit_effect, UnitEffect::Plain(Verb::Discard | Verb::Recall, _)),
        Instruction::ChooseOne(_) => true,
        Instruction::If(_, then, otherwise) => asks(then, templates) || asks(otherwise, templates),
        Instruction::Chance(_, code) | Instruction::Repeat(_, code) | Instruction::ForEach(_, code) => {
            asks(code, templates)
        }
        Instruction::OneOf(options) => options.iter().any(|(_, code)| asks(code, templates)),
        Instruction::Call(template, _) => templates[*template],
        Instruction::Summon(..) | Instruction::LoseSupplies(_) | Instruction::Raise(_) => false,
    })
}
