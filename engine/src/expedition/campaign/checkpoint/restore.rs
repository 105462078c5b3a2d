//! Going on from a checkpoint with the pack as it is now. What the pack no longer has is left out, and named.

use dossier_schema::expedition::campaign::{
    Contract, Hook, MAX_CAST, MAX_ESCALATION, Meter, ROLES, Record, Service, StoryEvent, Teammate, Vow,
};
use dossier_schema::expedition::{
    BossTrait, Card, CardRef, Counter, Deck, Encounter, Enemy, Faction, Gear, Injury, Intrusion, Item, Passive, Tag,
    Trial,
};
use dossier_schema::{Address, Entry};

use super::{
    Checkpoint, Place, SavedAhead, SavedCard, SavedChange, SavedExpedition, SavedHook, SavedMember, SavedOffer,
    SavedRecord, SavedSequel,
};
use crate::expedition::campaign::board::Offer;
use crate::expedition::campaign::goods::Goods;
use crate::expedition::campaign::hooks::OpenHook;
use crate::expedition::campaign::ledger::Count;
use crate::expedition::campaign::member::{Member, OwnedCard};
use crate::expedition::campaign::reading::{Cast, Scope, Terms};
use crate::expedition::campaign::run::{Phase, Purchase, Run, Task};
use crate::expedition::campaign::scenes::Pending;
use crate::expedition::campaign::state::{Ahead, Expedition, State};
use crate::expedition::campaign::world::World;
use crate::expedition::card_program::Change;
use crate::rng::Rng;
use crate::session::Heirs;

struct Restorer<'r, 'p> {
    world: &'r World<'p>,
    heirs: &'r mut Heirs<'p>,
}

impl<'p> Run<'p> {
    /// `None` if the checkpoint is damaged.
    pub(in crate::expedition::campaign) fn restore(&mut self, saved: Checkpoint, heirs: &mut Heirs<'p>) -> Option<()> {
        let world = std::rc::Rc::clone(&self.campaign.world);
        let mut restorer = Restorer { world: &world, heirs };
        let campaign = &mut self.campaign;
        campaign.state = restorer.state(&saved);
        campaign.rng = Rng::from_hex(&saved.chance)?;
        campaign.chatter = Rng::from_hex(&saved.chatter)?;
        campaign.fuel = saved.fuel.min(crate::expedition::campaign::FUEL);
        campaign.ledger.add(Count::Fights, "", saved.fights.into());
        campaign.events.take();
        self.purchases = saved.purchases.iter().filter_map(|(id, client)| restorer.purchase(id, client)).collect();
        self.campaign.memory.replace(saved.memory);
        self.lanes = saved.lanes;
        self.lane = saved.lane;
        self.go_back_to(saved.place);
        Some(())
    }

    /// If the place needs a contract that is gone, the squad is at the hub, and a new board is posted.
    fn go_back_to(&mut self, place: Place) {
        let state = &mut self.campaign.state;
        let has_contract = state.expedition.offer.is_some();
        let step = state.expedition.step as usize;
        let is_on_the_map = self.lane.is_some_and(|lane| step < self.lanes[lane as usize].len());
        self.agenda.clear();
        match place {
            Place::Hub if !state.board.is_empty() => self.phase = Phase::Hub,
            Place::Lane if has_contract => self.phase = Phase::Lane,
            Place::Trail { may_camp } if has_contract && is_on_the_map => {
                self.schedule(&[Task::Enter(step), Task::Leave(step)]);
                self.phase = Phase::Trail { may_camp };
            }
            Place::Debrief(finish) => {
                self.schedule(&[Task::Close(finish)]);
                self.phase = Phase::Debrief(finish);
            }
            _ => {
                state.expedition = Expedition::default();
                state.mission = state.mission.min(self.campaign.world.last_mission).max(1);
                self.phase = Phase::Between;
                self.go_on(Ok(()));
            }
        }
    }
}

impl<'p> Restorer<'_, 'p> {
    fn ids<T: Entry>(&mut self, ids: &[String]) -> Vec<&'p str> {
        ids.iter().filter_map(|id| self.heirs.id(T::KIND, id)).collect()
    }

    fn entries<T: Entry>(&mut self, ids: &[String]) -> Vec<&'p T> {
        ids.iter().filter_map(|id| self.heirs.entry(id)).collect()
    }

    fn person(&mut self, id: &str) -> Option<usize> {
        self.world.position(self.heirs.id(Teammate::KIND, id)?)
    }

    /// `None` if any of them is gone.
    fn cast(&mut self, ids: &[String]) -> Option<Cast> {
        ids.iter().take(MAX_CAST).map(|id| self.person(id)).collect()
    }

    fn state(&mut self, saved: &Checkpoint) -> State<'p> {
        // A teammate who is new to the pack starts afresh.
        let mut state = State::new(self.world);
        state.gold = saved.gold;
        state.supplies = saved.supplies;
        state.mission = saved.mission.into();
        state.drop_mission = saved.drop_mission.into();
        state.visit = saved.visit.into();
        state.expeditions = saved.expeditions.into();
        state.side_contracts_due = saved.side_contracts_due;
        state.retreats = saved.retreats.into();
        state.defeats = saved.defeats.into();
        state.dry_shops = saved.dry_shops.into();
        state.discount_percent = saved.discount_percent;
        state.free_rerolls = saved.free_rerolls;

        for member in &saved.members {
            if let Some(who) = self.person(&member.teammate) {
                self.member(member, &mut state.members[who]);
            }
        }
        let mut squad: Vec<usize> = saved.squad.iter().filter_map(|id| self.person(id)).collect();
        squad.sort_unstable();
        squad.dedup();
        squad.truncate(self.world.rules.squad_size.into());
        if !squad.is_empty() {
            state.squad = squad;
        }
        state.champion = saved.champion.as_ref().and_then(|id| self.person(id));
        state.target = saved.target.as_ref().and_then(|id| self.person(id));
        state.spare_cards = saved.spare_cards.iter().filter_map(|card| self.card(card)).collect();
        state.spare_gear = self.entries(&saved.spare_gear);

        self.story(saved, &mut state);
        state.board = saved.board.iter().filter_map(|offer| self.offer(offer)).collect();
        state.main_offer = saved.main_offer.as_ref().and_then(|offer| self.offer(offer));
        state.expedition = self.expedition(&saved.expedition);
        state.ahead = self.ahead(&saved.ahead);
        state
    }

    fn story(&mut self, saved: &Checkpoint, state: &mut State<'p>) {
        for meter in &saved.meters {
            if let Some(known) = self.heirs.entry::<Meter>(&meter.meter)
                && let Some(people) = self.cast(&meter.of)
            {
                let who = people.first().copied().unwrap_or(0);
                let other = people.last().copied().unwrap_or(0);
                state.set_meter(known, (who, other), meter.value);
            }
        }
        for SavedRecord(word, id, value) in &saved.records {
            if let Some(record) = Record::from_word(word)
                && let Some(id) = self.heirs.id(record.kind(), id)
            {
                *state.record_mut(record, id) = *value;
            }
        }
        for (id, when) in &saved.last_seen {
            if let Some(id) = self.heirs.id(StoryEvent::KIND, id) {
                state.last_seen.insert(id, (*when).into());
            }
        }
        state.sequels = saved.sequels.iter().filter_map(|sequel| self.sequel(sequel)).collect();
        state.hooks = saved.hooks.iter().filter_map(|hook| self.hook(hook)).collect();
        state.hooks_made = saved.hooks_made.into();
    }

    fn member(&mut self, saved: &SavedMember, member: &mut Member<'p>) {
        let deck = self.heirs.entry::<Deck>(&saved.starting_deck);
        let faction = self.heirs.entry::<Faction>(&saved.faction);
        member.enlist(deck.unwrap_or(member.starting_deck), faction.unwrap_or(member.faction));
        let cards: Vec<OwnedCard<'p>> = saved.deck.iter().filter_map(|card| self.card(card)).collect();
        // With every card gone, they have their starting deck again.
        if !cards.is_empty() || saved.deck.is_empty() {
            member.deck.clear();
        }
        for card in cards {
            member.add_card(card);
        }
        member.xp = saved.xp;
        member.level = saved.level.max(1).into();
        member.tags = self.ids::<Tag>(&saved.tags).into_iter().collect();
        member.injuries = self.entries(&saved.injuries);
        let endured = saved.endured.iter().filter_map(|(id, count)| Some((self.heirs.id(Injury::KIND, id)?, *count)));
        member.endured = endured.collect();
        member.new_injury = saved.new_injury.into();
        member.rested = saved.rested;
        member.max_hp = saved.max_hp.max(0);
        member.wounds = saved.wounds.max(0);
        member.max_hp_lost = saved.max_hp_lost.max(0);
        member.gear = self.entries(&saved.gear);
        member.items = self.ids::<Item>(&saved.items);
        let passives = saved.passives.iter();
        member.passives =
            passives.filter_map(|(id, lasting)| Some((self.heirs.id(Passive::KIND, id)?, *lasting))).collect();
        member.is_benched = saved.benched;
        member.is_picked = saved.picked;
        member.hp_lost = saved.hp_lost;
        member.xp_gained = saved.xp_gained;
    }

    /// A card whose upgrade is gone has the last that is left.
    fn card(&mut self, saved: &SavedCard) -> Option<OwnedCard<'p>> {
        let reference = CardRef(saved.card.clone());
        let card = self.heirs.entry::<Card>(reference.id())?;
        let tier = reference.tier().min(card.upgrades.len());
        if tier < reference.tier() {
            self.heirs.miss(Address::new(Card::KIND, &saved.card));
        }
        let changes = saved.changes.iter().filter_map(|change| self.change(change)).collect();
        Some(OwnedCard { id: &card.id, tier, is_issued: saved.issued, changes })
    }

    fn change(&mut self, saved: &SavedChange) -> Option<Change<&'p str>> {
        Some(match saved {
            SavedChange::AddCost(amount) => Change::AddCost(*amount),
            SavedChange::SetCost(cost) => Change::SetCost(*cost),
            SavedChange::Counter(id, amount) => Change::Counter(self.heirs.id(Counter::KIND, id)?, *amount),
            SavedChange::Upgrade => Change::Upgrade,
        })
    }

    /// A role that is new, or whose holder is gone, is cast afresh.
    fn sequel(&mut self, saved: &SavedSequel) -> Option<Pending<'p>> {
        let event = self.heirs.entry::<StoryEvent>(&saved.event)?;
        let mut kept = Vec::new();
        for role in event.cast.iter() {
            let holder = saved.cast.iter().find(|(name, _)| **name == **role);
            kept.push(holder.and_then(|(_, id)| self.person(id)));
        }
        Some(Pending { event, kept, due: saved.due, is_next: saved.next, if_away: saved.if_away })
    }

    fn hook(&mut self, saved: &SavedHook) -> Option<OpenHook<'p>> {
        let vow = match &saved.vow {
            Some(id) => Some(self.heirs.entry::<Vow>(id)?),
            None => None,
        };
        Some(OpenHook {
            def: self.heirs.entry::<Hook>(&saved.hook)?,
            serial: saved.serial,
            people: self.cast(&saved.people)?,
            vow,
            level: saved.level.min(MAX_ESCALATION),
            is_suppressed: saved.suppressed,
            is_fresh: saved.fresh,
            is_unposted: saved.unposted,
        })
    }

    fn offer(&mut self, saved: &SavedOffer) -> Option<Offer<'p>> {
        let contract = self.heirs.entry::<Contract>(&saved.contract)?;
        let terms = Terms {
            name: &contract.name,
            gold: saved.gold,
            risk: saved.risk,
            own_risk: contract.risk.into(),
            trait_risk: saved.trait_risk,
            hooks: saved.hooks,
            offered: Some(contract.offered),
        };
        let scope = Scope {
            vow: saved.vow.as_ref().and_then(|id| self.heirs.entry(id)),
            escalation: saved.escalation.into(),
            terms: Some(terms),
            ..Scope::of(saved.cast.iter().take(ROLES.len()).filter_map(|id| self.person(id)))
        };
        Some(Offer { contract, hook: saved.hook, scope, traits: self.entries(&saved.traits), terms })
    }

    fn purchase(&mut self, id: &str, client: &Option<String>) -> Option<Purchase> {
        let id = self.heirs.id(Service::KIND, id)?;
        let service = self.world.services.iter().position(|service| *service.id == *id)?;
        let client = match client {
            Some(id) => Some(self.person(id)?),
            None => None,
        };
        Some(Purchase { service, client })
    }

    fn goods(&mut self, kind: &str, id: &str) -> Option<Goods<'p>> {
        match kind {
            Card::KIND => self.heirs.entry(id).map(Goods::Card),
            Gear::KIND => self.heirs.entry(id).map(Goods::Gear),
            _ => self.heirs.entry(id).map(Goods::Item),
        }
    }

    fn expedition(&mut self, saved: &SavedExpedition) -> Expedition<'p> {
        let harm =
            saved.harm.iter().filter_map(|(id, amount)| Some((self.heirs.id(Enemy::KIND, id)?, (*amount).into())));
        Expedition {
            harm: harm.collect(),
            offer: saved.offer.as_ref().and_then(|offer| self.offer(offer)),
            is_under_way: saved.under_way,
            answered: saved.answered.clone(),
            threats: self.entries::<BossTrait>(&saved.threats),
            step: saved.step.into(),
            length: saved.length.into(),
            fights_won: saved.fights_won.into(),
            haul: saved.haul,
            events: self.ids::<StoryEvent>(&saved.events),
            injuries: saved.injuries.map(u64::from),
            gains: saved.gains.iter().filter_map(|(kind, id)| self.goods(kind, id)).collect(),
            pay: saved.pay,
        }
    }

    fn ahead(&mut self, saved: &SavedAhead) -> Ahead<'p> {
        let mut fortified = Vec::new();
        for (id, lasting, is_for_boss) in &saved.fortified {
            if let Some(id) = self.heirs.id(Passive::KIND, id) {
                fortified.push((id, *lasting, *is_for_boss));
            }
        }
        Ahead {
            trials: self.ids::<Trial>(&saved.trials),
            intrusions: self.ids::<Intrusion>(&saved.intrusions),
            fortified,
            ambush: saved.ambush.as_ref().and_then(|id| self.heirs.entry::<Encounter>(id)),
        }
    }
}
