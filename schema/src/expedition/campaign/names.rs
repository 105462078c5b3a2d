//! The names that a campaign's expressions can use, and what each means.

use super::Meter;
use crate::expr::Type;
use crate::{Entry, Pack};

words! {
    /// Something about the campaign, or the decision at hand.
    CampaignValue {
        Gold "gold" "The gold in hand.",
        Supplies "supplies" "The supplies in hand.",
        Mission "mission" "The number of the next main mission.",
        Level "level" "The highest level on the roster.",
        Act "act" "The number of the act.",
        Visit "visit" "How many times the squad has come to the hub.",
        MainOpen "main_open" "Whether the next main mission can be taken.",
        Retreats "retreats" "How many expeditions have ended in retreat.",
        Defeats "defeats" "How many expeditions have ended in defeat.",
        OpenHooks "open_hooks" "How many hooks are open.",
        DryShops "dry_shops" "How many shops in a row have had no answer to the boss ahead.",
        Step "step" "The nodes done in this expedition.",
        StepsLeft "steps_left" "The nodes still ahead, the boss included.",
        Wave "wave" "Which fight of this expedition is next, from 1.",
        Haul "haul" "The gold gathered in this expedition, which is paid on return.",
        Amount "amount" "The moment's number.",
        Escalation "escalation" "The level of the hook in question, from 0 to 3.",
        Luck "luck" "A fresh roll of 0 to 99.",
        ContractGold "contract.gold" "What the contract pays.",
        ContractRisk "contract.risk" "The contract's risk score.",
        ContractOwnRisk "contract.own_risk" "The contract's own `risk`.",
        ContractTraitRisk "contract.trait_risk" "The risk scores of its boss's traits, added up.",
        ContractHooks "contract.hooks" "How many open hooks the contract answers.",
        ContractMain "contract.main" "Whether it is the main contract.",
        ContractRival "contract.rival" "Whether it is the rival's contract.",
        WarePrice "ware.price" "What the ware or the service costs.",
        WareGear "ware.gear" "Whether the ware is gear.",
        WareItem "ware.item" "Whether the ware is an item.",
        WareGain "ware.gain" "How far a card is above a deck's mean `card_worth`, or the rarities that gear is above what it replaces.",
        Kin "kin" "How many of those already picked for the squad are of the same faction as `who`.",
        Collected "collection.cards" "How many cards wait in the collection.",
        Stored "collection.gear" "How many pieces of gear wait there.",
        Warnings "warnings" "How many warnings the player is given before going on.",
        WareCounter "ware.counter" "Whether the ware answers the boss ahead.",
        Resolvers "resolvers" "How many contracts on the board answer a hook.",
        Offers "offers" "How many contracts are on the board.",
    }
}

words! {
    /// Something about a card, for a style to judge it by. Amounts are as it would play in the middle of a fight.
    CardFact {
        Cost "card.cost" "What it costs.",
        Rank "card.rank" "The place of its rarity, from 0 for the lowest.",
        Damage "card.damage" "The damage that it deals.",
        Armor "card.armor" "The Armor that it gives.",
        Healing "card.healing" "The HP that it restores.",
        Stacks "card.stacks" "The stacks that it applies, of all statuses together.",
        Draw "card.draw" "The cards that it draws.",
    }
}

words! {
    /// Something about the fight under way, for a style to flee by.
    FightFact {
        Round "fight.round" "The round.",
        Standing "fight.standing" "How many of the squad still stand.",
        Hp "fight.hp" "Their HP, added up.",
        EnemyHp "fight.enemy_hp" "The enemies' HP, added up.",
    }
}

words! {
    /// Something about one entry, whose id follows.
    Record {
        Flag "flags" "Whether this flag is set.",
        Vow "vows" "Whether this vow stands.",
        Kept "kept" "Whether this vow has ever been kept.",
        Broken "broken" "Whether this vow has ever been broken.",
        Hooks "hooks" "How many of this hook are open.",
        HookLevel "hook_level" "The highest level of this hook now.",
        HookPeak "hook_peak" "The highest level that this hook has ever reached.",
        Ignored "ignored" "How many times this hook has been ignored.",
        Seen "seen" "How many times this event has been played.",
        Due "due" "Whether this event has been called for as a sequel, and is still to come.",
Completed "completed" "How many times this contract has been won.",
        Bought "bought" "How many times this service has been bought.",
        Met "met" "How many times this encounter has been fought.",
        Fought "fought" "How many enemies of this faction the latest expedition has fought.",
        Faced "faced" "How many of this enemy it has fought.",
        Owned "collected" "How many copies of this card wait in the collection.",
        Spare "stored" "How many of this piece of gear wait there.",
        Threat "threat" "Whether the boss ahead has this trait.",
        Offered "offered" "Whether this contract is on the board.",
        Eligible "eligible" "Whether this event could be drawn now.",
        Ending "ending" "Whether the campaign would end this way now.",
        Variant "variant" "Whether the last boss would have this variant now.",
        Trial "trials" "Whether this trial is on the expedition.",
        Fortified "fortified" "Whether the enemy holds this passive.",
    }
}

impl Record {
    /// The kind that its id is of.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Flag => "tags",
            Self::Vow | Self::Kept | Self::Broken => "vows",
            Self::Hooks | Self::HookLevel | Self::HookPeak | Self::Ignored => "hooks",
            Self::Seen | Self::Due | Self::Eligible => "events",
            Self::Completed | Self::Offered => "contracts",
            Self::Bought => "services",
            Self::Met => "encounters",
            Self::Fought => "factions",
            Self::Faced => "enemies",
            Self::Owned => "cards",
            Self::Spare => "gear",
            Self::Threat => "boss_traits",
            Self::Ending => "endings",
            Self::Variant => "boss_variants",
            Self::Trial => "trials",
            Self::Fortified => "passives",
        }
    }

    /// Whether it is worked out by other expressions, so that only a scenario may ask.
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Eligible | Self::Ending | Self::Variant)
    }
}

words! {
    /// Something about a teammate and one entry, whose id follows.
    PersonRecord {
        Has "has" "Whether they have this trait, need or history tag.",
        Is "is" "Whether they are this teammate.",
        Faction "faction" "Whether they are of this faction.",
        Wears "wears" "Whether they wear this gear.",
        Holds "holds" "Whether they have been given this passive.",
        Copies "copies" "How many copies of this card their deck has.",
        Upgrades "upgrades" "How many upgrades those copies have between them.",
        Carries "carries" "How many of this item they carry.",
        Endured "endured" "How many expeditions they have come back from with this injury, while they still have it.",
        Hooks "hooks" "How many of this hook are open about them.",
        HookLevel "hook_level" "The level of this hook about them.",
    }
}

impl PersonRecord {
    /// The kind that its id is of.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Has => "tags",
            Self::Is => "teammates",
            Self::Faction => "factions",
            Self::Wears => "gear",
            Self::Holds => "passives",
            Self::Copies | Self::Upgrades => "cards",
            Self::Carries => "items",
            Self::Endured => "injuries",
            Self::Hooks | Self::HookLevel => "hooks",
        }
    }
}

words! {
    /// Something about one teammate.
    PersonValue<'n> {
        Hp "hp" "Their HP.",
        MaxHp "max_hp" "Their most HP.",
        HpPercent "hp_percent" "Their HP as a percentage of the most, rounded down.",
        Injuries "injuries" "How many injuries they have.",
        Minor "minor_injuries" "How many minor injuries they have.",
        Serious "serious_injuries" "How many serious injuries they have.",
        Grave "grave_injuries" "How many grave injuries they have.",
        NewInjury "new_injury" "Their worst injury of the latest expedition: 0 for none, 1 for minor, up to 3.",
        Level "level" "Their level.",
        Xp "xp" "Their XP.",
        Champion "champion" "Whether they are the champion.",
        Cards "cards" "How many cards their deck has.",
        UpgradePrice "upgrade_price" "What it costs to upgrade their least upgraded card, or 0 if none can be.",
        Deployed "deployed" "Whether they are in the squad.",
        Down "down" "Whether they are at 0 HP.",
        Targeted "targeted" "Whether they are the rival's target.",
    } {
        Meter(&'n str),
        Record(PersonRecord, &'n str),
    }
}

words! {
    /// Several teammates.
    Crowd {
        Party "party" "The whole roster.",
        Squad "squad" "Those deployed.",
    }
}

words! {
    /// How a value of each teammate, or of each pair, becomes one number. A condition counts as 1.
    Aggregate {
        Total "total" "Added up.",
        Mean "mean" "The mean, rounded down.",
        Most "most" "The highest.",
        Least "least" "The lowest.",
        BestThree "best_three" "The three highest, added up.",
    }
}

words! {
    /// A placeholder for words that is not a role.
    StoryWord {
        Rival "rival" "The rival's name.",
        Contract "contract" "The contract in hand.",
        Vow "vow" "The vow in question.",
    }
}

/// What a name means, wherever it is used. [`StoryPlace`](super::StoryPlace) says where it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoryName<'n> {
    Value(CampaignValue),
    Card(CardFact),
    Fight(FightFact),
    Meter(&'n str),
    Record(Record, &'n str),
    /// A role or a teammate's id, and something about them.
    Person(&'n str, PersonValue<'n>),
    /// Two of those, and their meter.
    Pair(&'n str, &'n str, &'n str),
    Count(Crowd),
    Crowd(Crowd, Aggregate, PersonValue<'n>),
}

impl<'n> StoryName<'n> {
    /// Reads a name. Only ids that decide its meaning, those of meters and people, are looked up.
    pub fn parse(text: &'n str, pack: &Pack, is_person: impl Fn(&str) -> bool) -> Option<Self> {
        let is_meter = |id: &str| pack.declares(Meter::KIND, id);
        let personal = |text: &'n str| match text.split_once('.') {
            None if is_meter(text) => Some(PersonValue::Meter(text)),
            None => PersonValue::from_word(text),
            Some((record, id)) => Some(PersonValue::Record(PersonRecord::from_word(record)?, id)),
        };
        let Some((owner, rest)) = text.split_once('.') else {
            if is_meter(text) {
                return Some(Self::Meter(text));
            }
            return CampaignValue::from_word(text).map(Self::Value);
        };
        if is_person(owner) {
            return match rest.split_once('.') {
                Some((other, meter)) if is_person(other) => Some(Self::Pair(owner, other, meter)),
                _ => Some(Self::Person(owner, personal(rest)?)),
            };
        }
        if let Some(crowd) = Crowd::from_word(owner) {
            if rest == "count" {
                return Some(Self::Count(crowd));
            }
            let (how, value) = rest.split_once('.')?;
            return Some(Self::Crowd(crowd, Aggregate::from_word(how)?, personal(value)?));
        }
        if let Some(record) = Record::from_word(owner) {
            return Some(Self::Record(record, rest));
        }
        let fact = || CardFact::from_word(text).map(Self::Card).or_else(|| FightFact::from_word(text).map(Self::Fight));
        CampaignValue::from_word(text).map(Self::Value).or_else(fact)
    }

    pub fn value_type(self) -> Type {
        use {CampaignValue as C, PersonRecord as P, PersonValue as V, Record as R};
        match self {
            Self::Record(R::Hooks | R::HookLevel | R::HookPeak | R::Ignored | R::Seen | R::Completed, _)
            | Self::Record(R::Bought | R::Met | R::Fought | R::Faced | R::Owned | R::Spare, _)
            | Self::Person(_, V::Record(P::Hooks | P::HookLevel, _))
            | Self::Person(_, V::Record(P::Copies | P::Upgrades | P::Carries | P::Endured, _)) => Type::Number,
            Self::Value(
                C::MainOpen | C::ContractMain | C::ContractRival | C::WareGear | C::WareItem | C::WareCounter,
            )
            | Self::Record(..)
            | Self::Person(_, V::Champion | V::Deployed | V::Down | V::Targeted | V::Record(..)) => Type::Condition,
            _ => Type::Number,
        }
    }

    /// The entry whose id ends the name, as its kind and id.
    pub fn mentions(self) -> Option<(&'static str, &'n str)> {
        match self {
            Self::Meter(id) | Self::Pair(_, _, id) => Some((Meter::KIND, id)),
            Self::Record(record, id) => Some((record.kind(), id)),
            Self::Person(_, value) | Self::Crowd(_, _, value) => match value {
                PersonValue::Meter(id) => Some((Meter::KIND, id)),
                PersonValue::Record(record, id) => Some((record.kind(), id)),
                _ => None,
            },
            Self::Value(_) | Self::Card(_) | Self::Fight(_) | Self::Count(_) => None,
        }
    }
}
