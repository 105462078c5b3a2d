//! What names are worth, and lines with their placeholders filled in.

use arrayvec::ArrayVec;
use dossier_schema::expedition::InjuryTier;
use dossier_schema::expedition::campaign::{
    Aggregate, CampaignValue, Crowd, MAX_CAST, Meter, MeterScope, Offering, PersonRecord, PersonValue, ROLES, Record,
    StoryName, Vow,
};
use dossier_schema::expr::{Expr, Type};
use dossier_schema::{Id, list_of};

use super::Campaign;
use super::board::Offer;
use super::state::pairs;

pub(super) type Cast = ArrayVec<usize, MAX_CAST>;

/// The numbers of a contract that expressions can read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Terms<'p> {
    pub name: &'p str,
    pub gold: i32,
    pub risk: i32,
    pub own_risk: i32,
    pub trait_risk: i32,
    pub hooks: i32,
    pub offered: Option<Offering>,
}

/// What a style is thinking of buying.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WareFacts {
    pub price: i32,
    pub gain: i32,
    pub is_gear: bool,
    pub is_item: bool,
    pub is_counter: bool,
}

/// Everything that an expression needs to know of its surroundings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scope<'p> {
    /// An event's own roles. Elsewhere they are [`ROLES`].
    pub roles: Option<&'p [Id]>,
    pub cast: Cast,
    pub vow: Option<&'p Vow>,
    /// The contract in hand by default.
    pub terms: Option<Terms<'p>>,
    pub amount: i32,
    pub escalation: i32,
    pub luck: i32,
    pub ware: WareFacts,
    pub kin: i32,
    /// In the order of `FightFact`.
    pub fight: [i32; 4],
    /// Whether it is a scenario that asks, and so may name what other expressions decide.
    pub sees_verdicts: bool,
    pub in_formula: bool,
}

impl Scope<'_> {
    pub(super) fn of(cast: impl IntoIterator<Item = usize>) -> Self {
        Self { cast: cast.into_iter().take(MAX_CAST).collect(), ..Self::default() }
    }

    pub(super) fn role(&self, word: &str) -> Option<usize> {
        match self.roles {
            Some(roles) => roles.iter().position(|role| **role == *word),
            None => ROLES.iter().position(|role| *role == word),
        }
    }
}

fn count(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}

impl<'p> Campaign<'p> {
    /// An expression that `validate` would refuse is worth 0.
    pub(super) fn value(&self, expr: &Expr, scope: &Scope<'p>) -> i32 {
        expr.term().ok().and_then(|term| term.evaluate(&|name| self.read(name, scope))).unwrap_or(0)
    }

    pub(super) fn holds(&self, condition: &Expr, scope: &Scope<'p>) -> bool {
        self.value(condition, scope) != 0
    }

    pub(super) fn person(&self, word: &str, scope: &Scope<'p>) -> Option<usize> {
        match scope.role(word) {
            Some(role) => scope.cast.get(role).copied(),
            None => self.world.position(word),
        }
    }

    pub(super) fn parse<'n>(&self, text: &'n str, scope: &Scope<'p>) -> Option<StoryName<'n>> {
        StoryName::parse(text, self.world.pack, |word| {
            scope.role(word).is_some() || self.world.position(word).is_some()
        })
    }

    pub(super) fn read(&self, text: &str, scope: &Scope<'p>) -> Option<i32> {
        let meter = |id: &str| self.world.pack.get::<Meter>(id);
        match self.parse(text, scope)? {
            StoryName::Value(value) => Some(self.campaign_value(value, scope)),
            StoryName::Fight(fact) => Some(scope.fight[fact as usize]),
            StoryName::Card(_) => None,
            StoryName::Meter(id) => self.meter_value(meter(id)?, (0, 0), scope),
            StoryName::Record(record, id) => self.record_value(record, id, scope),
            StoryName::Person(who, value) => self.person_value(self.person(who, scope)?, value, scope),
            StoryName::Pair(who, other, id) => {
                let pair = (self.person(who, scope)?, self.person(other, scope)?);
                self.meter_value(meter(id)?, pair, scope)
            }
            StoryName::Count(crowd) => Some(count(self.crowd(crowd).len())),
            StoryName::Crowd(crowd, how, value) => {
                let people = self.crowd(crowd);
                let values: Option<Vec<i32>> = match self.pair_meter(value) {
                    Some(meter) => pairs(&people).map(|pair| self.meter_value(meter, pair, scope)).collect(),
                    None => people.iter().map(|&who| self.person_value(who, value, scope)).collect(),
                };
                values.map(|values| aggregate(how, values))
            }
        }
    }

    /// The meter that a value names, if pairs have it.
    pub(super) fn pair_meter(&self, value: PersonValue<'_>) -> Option<&'p Meter> {
        let PersonValue::Meter(id) = value else { return None };
        self.world.pack.get::<Meter>(id).filter(|meter| meter.of == MeterScope::Pair)
    }

    pub(super) fn crowd(&self, crowd: Crowd) -> Vec<usize> {
        if crowd == Crowd::Squad { self.state.squad.clone() } else { self.state.party() }
    }

    pub(super) fn meter_value(&self, meter: &'p Meter, owner: (usize, usize), scope: &Scope<'p>) -> Option<i32> {
        let Some(formula) = &meter.formula else { return Some(self.state.meter(meter, owner)) };
        // One formula may not read another, which could go round for ever.
        if scope.in_formula {
            return None;
        }
        let value = self.value(formula, &Scope { in_formula: true, ..Scope::default() });
        Some(meter.clamp(value))
    }

    /// The scope's own terms, or else those of the contract in hand.
    pub(super) fn terms_in(&self, scope: &Scope<'p>) -> Option<Terms<'p>> {
        let in_hand = self.state.expedition.offer.as_ref().map(|offer| offer.terms);
        scope.terms.or(in_hand)
    }

    fn campaign_value(&self, value: CampaignValue, scope: &Scope<'p>) -> i32 {
        use CampaignValue as C;
        let state = &self.state;
        let expedition = &self.state.expedition;
        let terms = || self.terms_in(scope).unwrap_or_default();
        let answers = |offer: &&Offer<'p>| !self.answered_by(offer).is_empty();
        match value {
            C::Gold => state.gold,
            C::Supplies => state.supplies,
            C::Mission => state.mission,
            C::Level => self.level(),
            C::Act => self.world.act_of(state.mission).into(),
            C::Visit => state.visit,
            C::MainOpen => (state.side_contracts_due == 0).into(),
            C::Retreats => state.retreats,
            C::Defeats => state.defeats,
            C::OpenHooks => count(state.hooks.len()),
            C::DryShops => state.dry_shops,
            C::Step => expedition.step,
            C::StepsLeft => expedition.length.saturating_sub(expedition.step).max(0),
            C::Wave => count(expedition.fights_won + 1),
            C::Haul => expedition.haul,
            C::Amount => scope.amount,
            C::Escalation => scope.escalation,
            C::Luck => scope.luck,
            C::ContractGold => terms().gold,
            C::ContractRisk => terms().risk,
            C::ContractOwnRisk => terms().own_risk,
            C::ContractTraitRisk => terms().trait_risk,
            C::ContractHooks => terms().hooks,
            C::ContractMain => (terms().offered == Some(Offering::Main)).into(),
            C::ContractRival => (terms().offered == Some(Offering::Rival)).into(),
            C::WarePrice => scope.ware.price,
            C::WareGain => scope.ware.gain,
            C::WareGear => scope.ware.is_gear.into(),
            C::WareItem => scope.ware.is_item.into(),
            C::WareCounter => scope.ware.is_counter.into(),
            C::Kin => scope.kin,
            C::Collected => count(state.spare_cards.len()),
            C::Stored => count(state.spare_gear.len()),
            C::Warnings => count(self.warnings().len()),
            C::Resolvers => count(state.board.iter().filter(answers).count()),
            C::Offers => count(state.board.len()),
        }
    }

    fn record_value(&self, record: Record, id: &str, scope: &Scope<'p>) -> Option<i32> {
        let state = &self.state;
        let id = self.world.pack.own_id(record.kind(), id)?;
        let hooks = || state.hooks.iter().filter(|hook| *hook.def.id == *id);
        if record.is_verdict() && !scope.sees_verdicts {
            return None;
        }
        Some(match record {
            Record::Hooks => count(hooks().count()),
            Record::HookLevel => hooks().map(|hook| hook.level.into()).max().unwrap_or(0),
            Record::Threat => state.expedition.threats.iter().any(|threat| *threat.id == *id).into(),
            Record::Offered => state.board.iter().any(|offer| *offer.contract.id == *id).into(),
            Record::Owned => count(state.spare_cards.iter().filter(|card| card.id == id).count()),
            Record::Spare => count(state.spare_gear.iter().filter(|gear| *gear.id == *id).count()),
            Record::Due => state.sequels.iter().any(|pending| *pending.event.id == *id).into(),
            Record::Trial => state.ahead.trials.contains(&id).into(),
            Record::Fortified => state.ahead.fortified.iter().any(|(passive, ..)| *passive == id).into(),
            Record::Eligible => (!self.eligible_casts(self.world.pack.get(id)?).is_empty()).into(),
            Record::Ending => self.ending().is_some_and(|ending| *ending.id == *id).into(),
            Record::Variant => self.variants().iter().any(|(variant, _)| *variant.id == *id).into(),
            _ => state.record(record, id),
        })
    }

    fn person_value<'v>(&self, who: usize, value: PersonValue<'v>, scope: &Scope<'p>) -> Option<i32> {
        use {PersonRecord as R, PersonValue as V};
        let member = &self.state.members[who];
        let hooks =
            |id: &'v str| self.state.hooks.iter().filter(move |hook| *hook.def.id == *id && hook.people.contains(&who));
        Some(match value {
            V::Hp => member.hp(),
            V::MaxHp => member.max_hp,
            V::HpPercent => member.hp().saturating_mul(100) / member.max_hp.max(1),
            V::Injuries => count(member.injuries.len()),
            V::Minor => count(member.injured(InjuryTier::Minor)),
            V::Serious => count(member.injured(InjuryTier::Serious)),
            V::Grave => count(member.injured(InjuryTier::Grave)),
            V::NewInjury => member.new_injury,
            V::Level => member.level,
            V::Xp => member.xp,
            V::Champion => (self.state.champion == Some(who)).into(),
            V::Cards => count(member.deck.len()),
            V::UpgradePrice => self.upgrade_price(who),
            V::Deployed => self.state.squad.contains(&who).into(),
            V::Down => (member.hp() == 0).into(),
            V::Targeted => (self.state.target == Some(who)).into(),
            V::Meter(id) => self.meter_value(self.world.pack.get(id)?, (who, who), scope)?,
            V::Record(R::Has, id) => member.tags.contains(id).into(),
            V::Record(R::Is, id) => (*member.teammate.id == *id).into(),
            V::Record(R::Faction, id) => (*member.faction.id == *id).into(),
            V::Record(R::Wears, id) => member.wears(id).into(),
            V::Record(R::Copies, id) => count(member.copies_of(id).count()),
            V::Record(R::Upgrades, id) => count(member.copies_of(id).map(|card| card.tier).sum()),
            V::Record(R::Carries, id) => count(member.items.iter().filter(|item| **item == id).count()),
            V::Record(R::Endured, id) => member.endured.get(id).copied().unwrap_or(0),
            V::Record(R::Holds, id) => member.passives.iter().any(|(passive, _)| *passive == id).into(),
            V::Record(R::Hooks, id) => count(hooks(id).count()),
            V::Record(R::HookLevel, id) => hooks(id).map(|hook| hook.level.into()).max().unwrap_or(0),
        })
    }

    /// The value of each name in an expression, in words.
    pub(super) fn actuals(&self, expr: &Expr, scope: &Scope<'p>) -> String {
        let Ok(term) = expr.term() else { return "it does not parse".into() };
        let actual = |name: &str| match (self.read(name, scope), self.parse(name, scope).map(StoryName::value_type)) {
            (None, _) => format!("{name} is unknown"),
            (Some(value), Some(Type::Condition)) => format!("{name} is {}", value != 0),
            (Some(value), _) => format!("{name} is {value}"),
        };
        list_of(&term.names().into_iter().map(actual).collect::<Vec<_>>(), "and")
    }
}

fn aggregate(how: Aggregate, mut values: Vec<i32>) -> i32 {
    values.sort_unstable_by(|a, b| b.cmp(a));
    let total = |most: usize| values.iter().take(most).fold(0, |total: i32, &value| total.saturating_add(value));
    match how {
        Aggregate::Total => total(usize::MAX),
        Aggregate::Mean => total(usize::MAX).div_euclid(count(values.len()).max(1)),
        Aggregate::Most => total(1),
        Aggregate::Least => values.last().copied().unwrap_or(0),
        Aggregate::BestThree => total(3),
    }
}
