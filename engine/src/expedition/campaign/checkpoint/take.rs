//! Writing a checkpoint. Each struct is taken apart whole, so that a new field cannot be forgotten.

use dossier_schema::Entry;
use dossier_schema::expedition::Enemy;
use dossier_schema::expedition::campaign::{Meter, MeterScope, Record};

use super::{
    Checkpoint, Place, SavedAhead, SavedCard, SavedChange, SavedExpedition, SavedHook, SavedMember, SavedMeter,
    SavedOffer, SavedRecord, SavedSequel,
};
use crate::expedition::campaign::board::Offer;
use crate::expedition::campaign::hooks::OpenHook;
use crate::expedition::campaign::ledger::Count;
use crate::expedition::campaign::member::{Member, OwnedCard};
use crate::expedition::campaign::run::{Phase, Purchase, Run};
use crate::expedition::campaign::scenes::Pending;
use crate::expedition::campaign::state::{Ahead, Expedition, State};
use crate::expedition::campaign::world::World;
use crate::expedition::card_program::Change;

/// A count that no game takes past the type that stores it.
fn small<T: TryInto<u16>>(count: T) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

fn large(count: u64) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

fn owned<'i>(ids: impl IntoIterator<Item = &'i str>) -> Vec<String> {
    ids.into_iter().map(str::to_owned).collect()
}

impl Run<'_> {
    fn place(&self) -> Option<Place> {
        match self.phase {
            _ if !self.campaign.state.choices.is_empty() => None,
            Phase::Hub => Some(Place::Hub),
            Phase::Lane => Some(Place::Lane),
            Phase::Trail { may_camp } => Some(Place::Trail { may_camp }),
            Phase::Debrief(finish) => Some(Place::Debrief(finish)),
            _ => None,
        }
    }

    #[expect(clippy::too_many_lines, reason = "a line for each field")]
    pub(in crate::expedition::campaign) fn take_checkpoint(&self) -> Option<Checkpoint> {
        let place = self.place()?;
        let campaign = &self.campaign;
        let world = &*campaign.world;
        let State {
            gold,
            supplies,
            mission,
            drop_mission,
            visit,
            expeditions,
            last_seen,
            sequels,
            side_contracts_due,
            retreats,
            defeats,
            dry_shops,
            discount_percent,
            free_rerolls,
            members,
            squad,
            champion,
            spare_cards,
            spare_gear,
            choices: _,
            target,
            hooks,
            hooks_made,
            board,
            main_offer,
            expedition,
            ahead,
            meters: _,
            records: _,
        } = &campaign.state;
        let id_of = |who: usize| world.id(who).to_owned();
        let purchase =
            |purchase: &Purchase| (world.services[purchase.service].id.to_string(), purchase.client.map(id_of));
        Some(Checkpoint {
            place,
            chance: campaign.rng.to_hex(),
            chatter: campaign.chatter.to_hex(),
            memory: campaign.memory.borrow().clone(),
            fuel: campaign.fuel,
            fights: large(campaign.ledger.total(Count::Fights)),
            gold: *gold,
            supplies: *supplies,
            mission: small(*mission),
            drop_mission: small(*drop_mission),
            visit: small(*visit),
            expeditions: small(*expeditions),
            side_contracts_due: *side_contracts_due,
            retreats: small(*retreats),
            defeats: small(*defeats),
            dry_shops: small(*dry_shops),
            discount_percent: *discount_percent,
            free_rerolls: *free_rerolls,
            members: members.iter().map(saved_member).collect(),
            squad: people(world, squad),
            champion: champion.map(id_of),
            target: target.map(id_of),
            spare_cards: spare_cards.iter().map(saved_card).collect(),
            spare_gear: owned(spare_gear.iter().map(|gear| &*gear.id)),
            meters: saved_meters(world, &campaign.state),
            records: saved_records(world, &campaign.state),
            last_seen: last_seen.iter().map(|(&id, &when)| (id.to_owned(), small(when))).collect(),
            sequels: sequels.iter().map(|pending| saved_sequel(world, pending)).collect(),
            hooks: hooks.iter().map(|hook| saved_hook(world, hook)).collect(),
            hooks_made: small(*hooks_made),
            board: board.iter().map(|offer| saved_offer(world, offer)).collect(),
            main_offer: main_offer.as_ref().map(|offer| saved_offer(world, offer)),
            purchases: self.purchases.iter().map(purchase).collect(),
            expedition: saved_expedition(world, expedition),
            ahead: saved_ahead(ahead),
            lanes: self.lanes.clone(),
            lane: self.lane,
        })
    }
}

fn people(world: &World<'_>, people: &[usize]) -> Vec<String> {
    owned(people.iter().map(|&who| world.id(who)))
}

fn saved_member(member: &Member<'_>) -> SavedMember {
    let Member {
        teammate,
        starting_deck,
        faction,
        xp,
        level,
        tags,
        injuries,
        endured,
        new_injury,
        rested,
        max_hp,
        wounds,
        max_hp_lost,
        deck,
        gear,
        items,
        passives,
        is_benched,
        is_picked,
        hp_lost,
        xp_gained,
    } = member;
    SavedMember {
        teammate: teammate.id.to_string(),
        starting_deck: starting_deck.id.to_string(),
        faction: faction.id.to_string(),
        xp: *xp,
        level: small(*level),
        tags: owned(tags.iter().copied()),
        injuries: owned(injuries.iter().map(|injury| &*injury.id)),
        endured: endured.iter().map(|(&id, &count)| (id.to_owned(), count)).collect(),
        new_injury: small(*new_injury),
        rested: *rested,
        max_hp: *max_hp,
        wounds: *wounds,
        max_hp_lost: *max_hp_lost,
        deck: deck.iter().map(saved_card).collect(),
        gear: owned(gear.iter().map(|gear| &*gear.id)),
        items: owned(items.iter().copied()),
        passives: passives.iter().map(|&(id, lasting)| (id.to_owned(), lasting)).collect(),
        benched: *is_benched,
        picked: *is_picked,
        hp_lost: *hp_lost,
        xp_gained: *xp_gained,
    }
}

fn saved_card(card: &OwnedCard<'_>) -> SavedCard {
    let change = |change: &Change<&str>| match *change {
        Change::AddCost(amount) => SavedChange::AddCost(amount),
        Change::SetCost(cost) => SavedChange::SetCost(cost),
        Change::Counter(counter, amount) => SavedChange::Counter(counter.to_owned(), amount),
        Change::Upgrade => SavedChange::Upgrade,
    };
    SavedCard { card: card.reference().0, issued: card.is_issued, changes: card.changes.iter().map(change).collect() }
}

fn saved_meters(world: &World<'_>, state: &State<'_>) -> Vec<SavedMeter> {
    let mut saved = Vec::new();
    for (&(id, (who, other)), &value) in &state.meters {
        let of = match world.pack.get::<Meter>(id).map(|meter| meter.of) {
            Some(MeterScope::Teammate) => people(world, &[who]),
            Some(MeterScope::Pair) => people(world, &[who, other]),
            Some(MeterScope::Campaign) | None => Vec::new(),
        };
        saved.push(SavedMeter { meter: id.to_owned(), of, value });
    }
    saved
}

fn saved_records(world: &World<'_>, state: &State<'_>) -> Vec<SavedRecord> {
    let mut saved = Vec::new();
    for (&(record, id), &value) in &state.records {
        let (word, _) = Record::WORDS[usize::from(record)];
        // No expression can read one that is about no entry.
        if Record::from_word(word).is_some_and(|record| world.pack.declares(record.kind(), id)) {
            saved.push(SavedRecord(word.to_owned(), id.to_owned(), value));
        }
    }
    saved
}

fn saved_sequel(world: &World<'_>, pending: &Pending<'_>) -> SavedSequel {
    let Pending { event, kept, due, is_next, if_away } = pending;
    let roles = event.cast.iter().zip(kept);
    let cast = roles.filter_map(|(role, who)| Some((role.to_string(), world.id((*who)?).to_owned()))).collect();
    SavedSequel { event: event.id.to_string(), cast, due: *due, next: *is_next, if_away: *if_away }
}

fn saved_hook(world: &World<'_>, hook: &OpenHook<'_>) -> SavedHook {
    let OpenHook { def, serial, people: about, vow, level, is_suppressed, is_fresh, is_unposted } = hook;
    SavedHook {
        hook: def.id.to_string(),
        serial: *serial,
        people: people(world, about),
        vow: vow.map(|vow| vow.id.to_string()),
        level: *level,
        suppressed: *is_suppressed,
        fresh: *is_fresh,
        unposted: *is_unposted,
    }
}

fn saved_offer(world: &World<'_>, offer: &Offer<'_>) -> SavedOffer {
    let Offer { contract, hook, scope, traits, terms } = offer;
    SavedOffer {
        contract: contract.id.to_string(),
        hook: *hook,
        cast: people(world, &scope.cast),
        vow: scope.vow.map(|vow| vow.id.to_string()),
        escalation: scope.escalation.try_into().unwrap_or(0),
        traits: owned(traits.iter().map(|threat| &*threat.id)),
        gold: terms.gold,
        risk: terms.risk,
        trait_risk: terms.trait_risk,
        hooks: terms.hooks,
    }
}

fn saved_expedition(world: &World<'_>, expedition: &Expedition<'_>) -> SavedExpedition {
    let Expedition {
        offer,
        is_under_way,
        answered,
        threats,
        step,
        length,
        fights_won,
        haul,
        events,
        injuries,
        gains,
        pay,
        harm,
    } = expedition;
    let gains = gains.iter().map(|goods| goods.label()).map(|(kind, id, _)| (kind.to_owned(), id.to_owned()));
    let harm = harm.iter().filter(|(id, _)| world.pack.declares(Enemy::KIND, id));
    SavedExpedition {
        offer: offer.as_ref().map(|offer| saved_offer(world, offer)),
        under_way: *is_under_way,
        answered: answered.clone(),
        threats: owned(threats.iter().map(|threat| &*threat.id)),
        step: small(*step),
        length: small(*length),
        fights_won: small(*fights_won),
        haul: *haul,
        events: owned(events.iter().copied()),
        injuries: injuries.map(large),
        gains: gains.collect(),
        pay: *pay,
        harm: harm.map(|(&id, &amount)| (id.to_owned(), large(amount))).collect(),
    }
}

fn saved_ahead(ahead: &Ahead<'_>) -> SavedAhead {
    let Ahead { trials, intrusions, fortified, ambush } = ahead;
    SavedAhead {
        trials: owned(trials.iter().copied()),
        intrusions: owned(intrusions.iter().copied()),
        fortified: fortified.iter().map(|&(id, lasting, is_for_boss)| (id.to_owned(), lasting, is_for_boss)).collect(),
        ambush: ambush.map(|encounter| encounter.id.to_string()),
    }
}
