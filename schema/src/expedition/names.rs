//! The names that Expedition's expressions can use, and what each means.

use super::{Card, Counter, MAX_ENEMIES, MAX_PLAYERS, Status};
use crate::expr::Type;
use crate::{Entry, Pack};

words! {
    /// Something about one unit.
    UnitValue<'n> {
        Hp "hp" "Its HP.",
        MaxHp "max_hp" "Its most HP.",
        Armor "armor" "Its Armor.",
        Stamina "stamina" "Its Stamina.",
        Mana "mana" "Its Mana.",
        Speed "speed" "Its Speed, with modifiers.",
        MissingHp "missing_hp" "Its most HP less its HP.",
        HpPercent "hp_percent" "Its HP as a percentage of its most, rounded down.",
        Turn "turn" "How many turns it has begun.",
        Phase "phase" "Its phase, from 1.",
        CardsPlayed "cards_played" "The cards that it has played since its turn began.",
        AttacksInHand "attacks_in_hand" "The Attack cards in its hand.",
        Deck "deck" "The cards in its hand, its draw pile and its discard pile, and any that it is playing.",
        Moves "moves" "How many moves it has made.",
        Items "items" "The items that it still carries.",
        Stress "stress" "The stress that it has gained in this fight.",
        CriticalHits "critical_hits" "The critical hits that it has taken in this fight.",
        Rescues "rescues" "How many of its allies it has rescued in this fight.",
        Signals "signals" "How many warnings its boss traits show now.",
        Attacking "attacking" "Whether it has announced a move that hits.",
        Alive "alive" "Whether it is still standing.",
        InFront "in_front" "Whether it is in the front row.",
        Leads "leads" "Whether it is the first unit of its side still standing.",
        Acting "acting" "Whether it is this unit's turn.",
        Hostile "hostile" "Whether it is on the other side from `self`.",
    } {
        Status(&'n str),
        Counter(&'n str),
        /// The cards in a pile, or the copies of one card there.
        Pile(Pile, Option<&'n str>),
        /// Whether it belongs to this faction.
        Faction(&'n str),
        /// How many times this move is among those that it has announced.
        Intent(&'n str),
        /// How many times it has made this move.
        Made(&'n str),
        /// How many times running it has just made this move.
        Streak(&'n str),
        /// How many other moves it has made since this one.
        Since(&'n str),
    }
}

words! {
    /// A place for cards.
    Pile {
        Hand "hand" "The cards in its hand.",
        Draw "draw_pile" "The cards in its draw pile.",
        Discard "discard_pile" "The cards in its discard pile.",
        Exhaust "exhaust_pile" "The cards that it has exhausted.",
    }
}

words! {
    /// The units still standing in one part of the fight.
    Group {
        Enemies "enemies" "The opposing units.",
        Allies "allies" "The other units on this side.",
        Squad "squad" "This unit and its allies.",
    }
}

words! {
    /// Something about a group.
    GroupValue<'n> {
        Count "count" "How many are standing.",
        Summoned "summoned" "How many of those were summoned.",
    } {
        /// Their stacks of a status, added up.
        Status(&'n str),
        /// How many belong to this faction.
        Faction(&'n str),
        /// How many are this enemy.
        Enemy(&'n str),
    }
}

words! {
    /// Something about the card in question.
    CardValue<'n> {
        Cost "cost" "Its printed cost, or 0 if that is `X` or an expression.",
        CostNow "cost_now" "What it would cost to play now. No cost and no modifier can name this.",
        Upgraded "upgraded" "Whether it has an upgrade on it.",
        Playable "playable" "Whether it is not `unplayable`.",
        Attack "attack" "Whether it is an Attack.",
        Skill "skill" "Whether it is a Skill.",
        Power "power" "Whether it is a Power.",
        Damage "damage" "The base damage that it would deal now, all hits together.",
        Pierce "pierce" "The most Armor that one of its hits would ignore now.",
        Armor "armor" "The Armor that it would give now.",
        Healing "healing" "The HP that it would restore now.",
    } {
        /// The stacks of this status that it would apply now.
        Applies(&'n str),
        /// Whether it is of this type.
        Type(&'n str),
        /// Whether it is of this rarity.
        Rarity(&'n str),
        /// Whether it has this tag.
        Tag(&'n str),
        /// Whether it is this card, upgraded or not.
        Is(&'n str),
        /// This copy's own counter.
        Counter(&'n str),
    }
}

impl<'n> CardValue<'n> {
    /// Reads what follows `card.`.
    fn parse(text: &'n str, pack: &Pack) -> Option<Self> {
        let is_choice = |field: &str, word: &str| {
            pack.model().shape(Card::KIND).under(field).choices().iter().any(|choice| choice.value == word)
        };
        match text.split_once('.') {
            None => Self::from_word(text).or_else(|| pack.declares(Counter::KIND, text).then_some(Self::Counter(text))),
            Some(("applies", id)) => Some(Self::Applies(id)),
            Some(("type", word)) if is_choice("type", word) => Some(Self::Type(word)),
            Some(("rarity", word)) if is_choice("rarity", word) => Some(Self::Rarity(word)),
            Some(("tag", id)) => Some(Self::Tag(id)),
            Some(("is", id)) => Some(Self::Is(id)),
            Some(_) => None,
        }
    }

    /// Whether it says what the card would do, which only tactics may ask.
    pub fn is_estimate(self) -> bool {
        matches!(self, Self::Damage | Self::Pierce | Self::Armor | Self::Healing | Self::Applies(_))
    }
}

words! {
    /// Something about the fight, or the effects now running.
    FightValue {
        Round "round" "The round, from 1.",
        Act "act" "The number of the act.",
        Wave "wave" "Which fight of its mission this is, from 1.",
        Kills "this.kills" "The units that these effects have brought down so far.",
        Damage "this.damage" "The HP that these effects' hits have taken so far.",
        Removed "this.removed" "The stacks that the latest `remove` or `cleanse` took away.",
        Cards "this.cards" "How many cards the latest effect on cards picked, made or discarded.",
        X "X" "The Stamina that was paid for the card. As its cost, all that the unit has.",
        EventAmount "event.amount" "The event's number. In a modifier, the number before any modifier.",
        Won "won" "Whether the player's side has won.",
        Lost "lost" "Whether the player's side has lost.",
        Retreated "retreated" "Whether the player's side has retreated.",
        TimedOut "timed_out" "Whether the fight has run out of rounds.",
        Looped "looped" "Whether the fight has ended in a loop.",
        Gold "gold" "The gold won.",
        Drops "drops" "The cards and gear dropped.",
        SuppliesLost "supplies_lost" "The supplies lost.",
    }
}

/// A unit that an expression can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Own,
    Target,
    /// A unit of the player's side, by its 0-based position.
    Player(usize),
    Enemy(usize),
}

impl Who {
    /// Reads `self`, `target`, `player`, `player2`, `enemy`, `enemy2` and so on.
    pub fn parse(word: &str) -> Option<Self> {
        let position = |prefix: &str, most: usize| match word.strip_prefix(prefix)? {
            "" => Some(0),
            digit => {
                let number = digit.parse::<usize>().ok()?;
                if digit.len() == 1 && (1..=most).contains(&number) { Some(number - 1) } else { None }
            }
        };
        match word {
            "self" => Some(Self::Own),
            "target" => Some(Self::Target),
            _ => position("player", MAX_PLAYERS)
                .map(Self::Player)
                .or_else(|| position("enemy", MAX_ENEMIES).map(Self::Enemy)),
        }
    }
}

/// What a name means, wherever it is used. [`Place`](super::Place) says where it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'n> {
    Unit(Who, UnitValue<'n>),
    Group(Group, GroupValue<'n>),
    Card(CardValue<'n>),
    Fight(FightValue),
    /// How many times this hook has been raised.
    Hook(&'n str),
    /// A template's parameter, by position.
    Param(usize),
}

impl<'n> Name<'n> {
    /// The words that a pack's own ids never shadow.
    pub const RESERVED: [&'static str; 6] = ["hp", "max_hp", "armor", "stamina", "mana", "speed"];

    /// Reads a name. Only ids that decide its meaning, those of statuses and counters, are looked up.
    pub fn parse(text: &'n str, pack: &Pack, params: &[impl std::borrow::Borrow<str>]) -> Option<Self> {
        if let Some(position) = params.iter().position(|param| param.borrow() == text) {
            return Some(Self::Param(position));
        }
        if let Some(value) = FightValue::from_word(text) {
            return Some(Self::Fight(value));
        }
        let (owner, rest) = text.split_once('.')?;
        let declared = |kind| !Self::RESERVED.contains(&rest) && pack.declares(kind, rest);
        if let Some(who) = Who::parse(owner) {
            let value = match rest.split_once('.') {
                None if declared(Status::KIND) => UnitValue::Status(rest),
                None if declared(Counter::KIND) => UnitValue::Counter(rest),
                None => match UnitValue::from_word(rest) {
                    Some(value) => value,
                    None => UnitValue::Pile(Pile::from_word(rest)?, None),
                },
                Some(("faction", id)) => UnitValue::Faction(id),
                Some(("intent", id)) => UnitValue::Intent(id),
                Some(("made", id)) => UnitValue::Made(id),
                Some(("streak", id)) => UnitValue::Streak(id),
                Some(("since", id)) => UnitValue::Since(id),
                Some((pile, id)) => UnitValue::Pile(Pile::from_word(pile)?, Some(id)),
            };
            return Some(Self::Unit(who, value));
        }
        match (owner, rest.split_once('.')) {
            ("hooks", None) => Some(Self::Hook(rest)),
            ("card", _) => CardValue::parse(rest, pack).map(Self::Card),
            (_, inner) => {
                let value = match inner {
                    None if declared(Status::KIND) => GroupValue::Status(rest),
                    None => GroupValue::from_word(rest)?,
                    Some(("faction", id)) => GroupValue::Faction(id),
                    Some(("enemy", id)) => GroupValue::Enemy(id),
                    Some(_) => return None,
                };
                Some(Self::Group(Group::from_word(owner)?, value))
            }
        }
    }

    pub(crate) fn value_type(self) -> Type {
        use {CardValue as C, FightValue as F, UnitValue as U};
        match self {
            Self::Unit(_, U::Alive | U::Attacking | U::InFront | U::Leads | U::Acting | U::Hostile | U::Faction(_))
            | Self::Card(C::Attack | C::Skill | C::Power | C::Upgraded | C::Playable)
            | Self::Card(C::Type(_) | C::Rarity(_) | C::Tag(_) | C::Is(_))
            | Self::Fight(F::Won | F::Lost | F::Retreated | F::TimedOut | F::Looped) => Type::Condition,
            _ => Type::Number,
        }
    }

    /// The entry that the name mentions, as its kind and id. The id always ends the name.
    pub(crate) fn mentions(self) -> Option<(&'static str, &'n str)> {
        use {GroupValue as G, UnitValue as U};
        Some(match self {
            Self::Unit(_, U::Status(id)) | Self::Group(_, G::Status(id)) | Self::Card(CardValue::Applies(id)) => {
                ("statuses", id)
            }
            Self::Unit(_, U::Faction(id)) | Self::Group(_, G::Faction(id)) => ("factions", id),
            Self::Unit(_, U::Counter(id)) | Self::Card(CardValue::Counter(id)) => ("counters", id),
            Self::Unit(_, U::Pile(_, Some(id))) | Self::Card(CardValue::Is(id)) => ("cards", id),
            Self::Unit(_, U::Intent(id) | U::Made(id) | U::Streak(id) | U::Since(id)) => ("moves", id),
            Self::Card(CardValue::Tag(id)) => ("tags", id),
            Self::Group(_, G::Enemy(id)) => ("enemies", id),
            Self::Hook(id) => ("hooks", id),
            _ => return None,
        })
    }
}
