//! Setting a campaign's state by hand, by the names that expressions read it with.

use std::rc::Rc;

use dossier_schema::expedition::campaign::{
    CampaignValue as C, Crowd, Hook, Lasting, MAX_ESCALATION, Meter, PersonRecord, PersonValue as V, Record, Situation,
    StoryName, StoryPlace, given_value,
};
use dossier_schema::expedition::{BossTrait, Gear, InjuryTier, MAX_PLAYERS, Settings};
use dossier_schema::expr::{self, Expr, Node, Type};
use dossier_schema::{Code, Pack};

use super::Campaign;
use super::goods::Goods;
use super::hooks::OpenHook;
use super::member::OwnedCard;
use super::reading::Scope;
use super::state::pairs;
use super::world::World;
use crate::{SetupError, find};

/// A campaign's state: a new one's, then a saved situation, then further settings such as `kira.stress == 7`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartingState {
    pub situation: Option<String>,
    pub given: Vec<String>,
}

impl StartingState {
    /// A setting may be written short, as `kira.stress=7`.
    pub fn new(situation: Option<String>, given: &[String]) -> Self {
        let as_condition = |given: &String| {
            let is_comparison = given.contains("==") || given.contains(['<', '>', '!']);
            if is_comparison { given.clone() } else { given.replacen('=', " == ", 1) }
        };
        Self { situation, given: given.iter().map(as_condition).collect() }
    }
}

/// The position of each item of `given` that cannot be set, and why. With no campaign to try them on, there are none.
pub fn situation_faults(pack: &Pack, situation: &Situation) -> Vec<(usize, SetupError)> {
    let Ok(mut campaign) = Campaign::staged(pack, &StartingState::default()) else { return Vec::new() };
    let place = StoryPlace::anywhere(pack);
    let mut faults = Vec::new();
    for (position, given) in situation.given.iter().enumerate() {
        // A fault in the expression itself has a diagnostic of its own.
        let is_sound = given.term().is_ok_and(|term| expr::check(&term, "", Type::Condition, &place).is_empty());
        if !is_sound {
            continue;
        }
        if let Err(error) = campaign.give(given) {
            faults.push((position, error));
        }
    }
    faults
}

fn copies(value: i32) -> usize {
    value.clamp(0, u8::MAX.into()) as usize
}

/// A meter that has a formula cannot be set.
fn stored_meter<'p>(pack: &'p Pack, id: &str) -> Option<&'p Meter> {
    pack.get::<Meter>(id).filter(|meter| meter.formula.is_none())
}

impl<'p> Campaign<'p> {
    /// A campaign in this state, with nobody listening yet.
    pub(super) fn staged(pack: &'p Pack, starting_state: &StartingState) -> Result<Self, SetupError> {
        let mut campaign = Self::new(Rc::new(World::new(pack)?));
        campaign.stage(starting_state)?;
        Ok(campaign)
    }

    pub(super) fn stage(&mut self, starting_state: &StartingState) -> Result<(), SetupError> {
        if let Some(id) = &starting_state.situation {
            let situation = find::<Situation>(self.world.pack, id)?;
            for given in &situation.given {
                self.give(given)?;
            }
        }
        for given in &starting_state.given {
            self.give(&Expr::new(given))?;
        }
        Ok(())
    }

    pub(super) fn give(&mut self, given: &Expr) -> Result<(), SetupError> {
        let refusal = |why: &str, help: &str| SetupError::request(format!("`{given}` cannot be set: {why}"), help);
        let term = given.term().map_err(|error| refusal(&error.to_string(), &error.help))?;
        let errors = expr::check(&term, &given.to_string(), Type::Condition, &StoryPlace::anywhere(self.world.pack));
        if let Some(error) = errors.first() {
            let is_bare_number = error.code == Code::ExpressionType && matches!(term.node, Node::Name(_));
            if is_bare_number {
                return Err(refusal("it needs a number", &format!("write it like `{given} == 1`")));
            }
            return Err(refusal(&error.to_string(), &error.help));
        }
        let Some((name, value)) = given_value(&term) else {
            return Err(refusal("it is no plain setting", "write `NAME == NUMBER`, `NAME` or `not NAME`"));
        };
        let derived = || refusal("it is worked out from other things", "set those");
        let parsed = self.parse(name, &Scope::default()).ok_or_else(derived)?;
        self.set(parsed, value).ok_or_else(derived)?;
        // A mean stands for everyone's value, and a hook's level for each of its kind, so reading back tells of any clamp.
        match self.read(name, &Scope::default()) {
            Some(held) if held != value => {
                Err(refusal(&format!("it cannot be {value}"), &format!("the nearest is {held}")))
            }
            _ => Ok(()),
        }
    }

    /// `None` if the name cannot be set.
    fn set(&mut self, name: StoryName<'_>, value: i32) -> Option<()> {
        use dossier_schema::expedition::campaign::Aggregate::{Least, Mean, Most};
        let pack = self.world.pack;
        let scope = Scope::default();
        match name {
            StoryName::Value(which) => self.set_value(which, value.max(0))?,
            StoryName::Meter(id) => self.state.set_meter(stored_meter(pack, id)?, (0, 0), value),
            StoryName::Pair(who, other, id) => {
                let who = self.person(who, &scope)?;
                let other = self.person(other, &scope)?;
                if who == other {
                    return None;
                }
                self.state.set_meter(stored_meter(pack, id)?, (who, other), value);
            }
            StoryName::Record(record, id) => self.set_record(record, pack.own_id(record.kind(), id)?, value.max(0))?,
            StoryName::Person(who, which) => self.set_personal(self.person(who, &scope)?, which, value)?,
            StoryName::Crowd(crowd, Mean | Most | Least, which) => self.set_for_crowd(crowd, which, value)?,
            StoryName::Card(_) | StoryName::Fight(_) | StoryName::Count(_) | StoryName::Crowd(..) => return None,
        }
        Some(())
    }

    fn set_for_crowd(&mut self, crowd: Crowd, which: V<'_>, value: i32) -> Option<()> {
        let people = self.crowd(crowd);
        if let Some(meter) = self.pair_meter(which)
            && meter.formula.is_none()
        {
            for pair in pairs(&people) {
                self.state.set_meter(meter, pair, value);
            }
        } else {
            for who in people {
                self.set_personal(who, which, value)?;
            }
        }
        Some(())
    }

    fn set_value(&mut self, which: C, value: i32) -> Option<()> {
        let state = &mut self.state;
        match which {
            C::Gold => state.gold = value,
            C::Supplies => state.supplies = value,
            C::Mission | C::Level => self.set_mission(value.clamp(1, u16::MAX.into())),
            C::Act => {
                let first =
                    (1..=self.world.last_mission).find(|&mission| i32::from(self.world.act_of(mission)) == value);
                self.set_mission(first.unwrap_or(if value > 1 { self.world.last_mission.max(1) } else { 1 }));
            }
            C::Visit => state.visit = value.min(u16::MAX.into()),
            C::MainOpen => state.side_contracts_due = u8::from(value == 0),
            C::Retreats => state.retreats = value,
            C::Defeats => state.defeats = value,
            C::DryShops => state.dry_shops = value,
            C::Step => state.expedition.step = value,
            C::Wave => state.expedition.fights_won = (value.max(1) - 1) as usize,
            C::Haul => state.expedition.haul = value,
            _ => return None,
        }
        Some(())
    }

    /// Everyone is given the level of that mission, with the cards that it unlocks.
    fn set_mission(&mut self, mission: i32) {
        self.state.mission = mission;
        self.state.drop_mission = self.mission_in_play();
        for who in self.state.party() {
            self.set_level_of(who, mission);
        }
    }

    fn set_record(&mut self, record: Record, id: &'p str, value: i32) -> Option<()> {
        match record {
            Record::Hooks | Record::HookLevel => {
                self.set_hook(self.world.pack.get(id)?, None, record == Record::HookLevel, value);
            }
            Record::Threat => {
                self.state.expedition.threats.retain(|threat| *threat.id != *id);
                if value != 0
                    && let Some(threat) = self.world.pack.get::<BossTrait>(id)
                {
                    self.state.expedition.threats.push(threat);
                }
            }
            Record::Owned => {
                self.state.spare_cards.retain(|card| card.id != id);
                self.state.spare_cards.extend(std::iter::repeat_n(OwnedCard::new(id), copies(value)));
            }
            Record::Spare => {
                self.state.spare_gear.retain(|gear| *gear.id != *id);
                self.state.spare_gear.extend(std::iter::repeat_n(self.world.pack.get::<Gear>(id)?, copies(value)));
            }
            Record::Offered | Record::Due | Record::Trial | Record::Fortified => return None,
            _ if record.is_verdict() => return None,
            _ => *self.state.record_mut(record, id) = value,
        }
        Some(())
    }

    fn set_hook(&mut self, def: &'p Hook, who: Option<usize>, is_level: bool, value: i32) {
        let is_it = |hook: &OpenHook<'p>| hook.def.id == def.id && who.is_none_or(|who| hook.people.contains(&who));
        if !is_level && value <= 0 {
            self.state.hooks.retain(|hook| !is_it(hook));
            return;
        }
        if !self.state.hooks.iter().any(is_it) {
            let others = self.state.squad.iter().copied().filter(|&other| Some(other) != who);
            self.raise(def, &Scope::of(who.into_iter().chain(others)));
        }
        if !is_level {
            return;
        }
        let serials: Vec<u32> = self.state.hooks.iter().filter(|hook| is_it(hook)).map(|hook| hook.serial).collect();
        for serial in serials {
            self.set_level(serial, value.clamp(0, MAX_ESCALATION.into()) as u8);
        }
    }

    fn set_personal(&mut self, who: usize, which: V<'_>, value: i32) -> Option<()> {
        let pack = self.world.pack;
        let is_on = value != 0;
        let member = &mut self.state.members[who];
        match which {
            V::Hp => member.wounds = member.max_hp - value.clamp(0, member.max_hp),
            // Rounded up, so that it reads back as it was set wherever it can.
            V::HpPercent => member.wounds = member.max_hp - (member.max_hp * value.clamp(0, 100) + 99) / 100,
            V::Down => member.wounds = if is_on { member.max_hp } else { member.wounds.min(member.max_hp - 1) },
            V::NewInjury => member.new_injury = value.clamp(0, 3),
            V::Injuries => {
                member.injuries.clear();
                self.set_injuries(who, InjuryTier::Minor, value);
            }
            V::Minor => self.set_injuries(who, InjuryTier::Minor, value),
            V::Serious => self.set_injuries(who, InjuryTier::Serious, value),
            V::Grave => self.set_injuries(who, InjuryTier::Grave, value),
            V::Level => self.set_level_of(who, value),
            V::Xp => {
                member.xp = value.max(0);
                self.settle_level(who);
            }
            V::Champion if is_on => {
                self.state.champion = Some(who);
                self.set_deployed(who, true);
            }
            V::Champion => self.state.champion = self.state.champion.filter(|&champion| champion != who),
            V::Deployed => self.set_deployed(who, is_on),
            V::Targeted => {
                if is_on {
                    self.state.target = Some(who);
                } else if self.state.target == Some(who) {
                    self.state.target = None;
                }
            }
            V::Meter(id) => self.state.set_meter(stored_meter(pack, id)?, (who, who), value),
            V::Record(record, id) => self.set_person_record(who, record, pack.own_id(record.kind(), id)?, value)?,
            V::MaxHp | V::Cards | V::UpgradePrice => return None,
        }
        Some(())
    }

    /// The squad is never left empty. One who joins a full squad takes the place of someone who was not picked.
    fn set_deployed(&mut self, who: usize, is_on: bool) {
        self.state.members[who].is_picked = is_on;
        let members = &self.state.members;
        let squad = &mut self.state.squad;
        let size = usize::from(self.world.rules.squad_size).clamp(1, MAX_PLAYERS);
        if is_on || squad.len() > 1 {
            squad.retain(|&other| other != who);
        }
        squad.sort_by_key(|&other| !members[other].is_picked);
        if is_on {
            squad.truncate(size - 1);
            squad.push(who);
        } else {
            squad.truncate(size);
        }
        squad.sort_unstable();
    }

    fn set_person_record(&mut self, who: usize, record: PersonRecord, id: &'p str, value: i32) -> Option<()> {
        let pack = self.world.pack;
        let is_on = value != 0;
        let member = &mut self.state.members[who];
        match record {
            PersonRecord::Has => {
                if is_on {
                    member.tags.insert(id);
                } else {
                    member.tags.remove(id);
                }
            }
            PersonRecord::Wears => {
                let gear = pack.get::<Gear>(id)?;
                if is_on {
                    if member.suits(Goods::Gear(gear)) {
                        member.wear(gear, Settings::room_in(pack, &gear.slot));
                    }
                } else {
                    member.gear.retain(|worn| worn.id != gear.id);
                }
            }
            PersonRecord::Holds => {
                member.passives.retain(|(held, _)| *held != id);
                if is_on {
                    member.passives.push((id, Lasting::Expedition));
                }
            }
            PersonRecord::Hooks | PersonRecord::HookLevel => {
                self.set_hook(pack.get(id)?, Some(who), record == PersonRecord::HookLevel, value);
            }
            PersonRecord::Copies => {
                member.deck.retain(|card| card.id != id);
                if member.suits(Goods::Card(pack.get(id)?)) {
                    member.deck.extend(std::iter::repeat_n(OwnedCard::new(id), copies(value)));
                }
            }
            PersonRecord::Carries => {
                member.items.retain(|item| *item != id);
                let room = self.world.item_slots.saturating_sub(member.items.len());
                member.items.extend(std::iter::repeat_n(id, copies(value).min(room)));
            }
            PersonRecord::Endured => {
                if member.injuries.iter().all(|injury| *injury.id != *id) {
                    member.injuries.push(pack.get(id)?);
                }
                member.endured.insert(id, value.max(0));
            }
            PersonRecord::Is | PersonRecord::Faction | PersonRecord::Upgrades => return None,
        }
        Some(())
    }

    fn set_injuries(&mut self, who: usize, tier: InjuryTier, count: i32) {
        let injuries = &mut self.state.members[who].injuries;
        injuries.retain(|injury| injury.tier != tier);
        injuries.extend(self.world.injuries.iter().filter(|injury| injury.tier == tier).take(count.max(0) as usize));
    }
}
