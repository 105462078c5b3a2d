//! Rooms, rounds and turns: how each begins and ends.

use dossier_schema::shattered_dungeon::{Outcome, Resource, Side};
use dossier_schema::{Argument, sentence_case, word_for};

use super::delve::{Both, Delve, Gauge, Stance, named_resource};
use super::piles::Piles;
use crate::phrasebook::label;
use crate::tabletop::percent_of;

/// Each reducer with what its loss means, in the order that they are checked.
const DEFEATS: [(Resource, Outcome); 6] = [
    (Resource::Vitality, Outcome::Kill),
    (Resource::Resolve, Outcome::Break),
    (Resource::Nerve, Outcome::Panic),
    (Resource::Structure, Outcome::Overcome),
    (Resource::Veil, Outcome::Inert),
    (Resource::Presence, Outcome::Dominate),
];

impl Delve<'_> {
    pub(super) fn enter(&mut self, chamber: usize) {
        let layout = self.layout;
        let pool = self.layout.settings.pool.into();
        self.chamber = chamber;
        self.round = 0;
        self.tally.rooms += 1;
        event!(self.flow.events, Heading "room", "{room}", room = self.named_room());
        let maxima = [layout.dungeon.structure, layout.dungeon.veil, layout.dungeon.presence];
        for (resource, most) in Side::Dungeon.reducers().into_iter().zip(maxima) {
            self.gauges[resource as usize] = Gauge::full(most.max(1));
        }
        self.deal(Side::Dungeon, self.here().deck.clone());
        self.regroup();
        let stance = Stance { pool, energy: pool, ..Stance::default() };
        self.stances = Both([stance.clone(), stance]);
        self.apply_boosts(Side::Dungeon);
        self.apply_boosts(Side::Visitor);
        self.begin_round();
    }

    /// Raises a side's reducers for this room, as its equipment says.
    fn apply_boosts(&mut self, side: Side) {
        for (piece, wearer) in self.equipment(side) {
            for boost in &piece.boosts {
                if side.reducers().contains(&boost.resource) && self.holds(side, boost.condition.as_ref()) {
                    let amount = i32::from(boost.amount);
                    let gauge = self.gauge_mut(boost.resource, wearer);
                    gauge.now += amount;
                    gauge.most += amount;
                    gauge.boost += amount;
                }
            }
        }
    }

    /// The visitor keeps its wounds. A party keeps its hand and piles too, and a creature deals again.
    fn regroup(&mut self) {
        if self.tally.rooms == 1 {
            self.deal(Side::Visitor, self.layout.visitor_deck.clone());
            return;
        }
        let unboosted =
            |gauge: Gauge| Gauge { now: (gauge.now - gauge.boost).max(1), most: gauge.most - gauge.boost, boost: 0 };
        for resource in [Resource::Resolve, Resource::Nerve] {
            self.gauges[resource as usize] = unboosted(self.gauges[resource as usize]);
        }
        for body in &mut self.bodies {
            body.vitality = unboosted(body.vitality);
            body.is_pierced = false;
            if body.is_down {
                body.is_down = false;
                body.vitality.now = percent_of(body.vitality.most, self.layout.settings.recovery_percent.clamp(1, 100));
            }
        }
        let Piles { draw, hand, discard, in_play, benched } = &mut self.piles[Side::Visitor];
        discard.append(in_play);
        discard.append(benched);
        discard.extend(self.stances[Side::Visitor].traps.iter().map(|(trap, _)| *trap));
        if !self.layout.is_party() {
            let deck = [&draw[..], hand, discard].concat();
            self.deal(Side::Visitor, deck);
        }
    }

    fn begin_round(&mut self) {
        self.round += 1;
        self.flow.rounds += 1;
        event!(self.flow.events, Heading "round", "Round {round}", round = self.round);
        self.because(label("the room"), Self::press);
        for side in [Side::Dungeon, Side::Visitor] {
            for resource in std::mem::take(&mut self.stances[side].erosion) {
                event!(self.flow.events, Step "eroded", "{resource} erodes.", resource = named_resource(resource));
                self.lose(resource, 1, None);
            }
        }
        let escalation = self.amount(Side::Dungeon, &self.layout.settings.escalation);
        if escalation > 0 {
            event!(self.flow.events, Step "escalated", "The encounter escalates.");
            self.lose(Resource::Vitality, escalation, None);
            self.lose(Resource::Structure, escalation, None);
        }
        let has_room_ended = self.check_defeats();
        if !has_room_ended {
            self.begin_turn(self.here().room.initiative);
        }
    }

    /// The room's auto-effects.
    fn press(&mut self) {
        let round = self.round;
        for effect in self.here().room.auto_effects.iter().filter(|effect| round % i32::from(effect.every.max(1)) == 0)
        {
            let deepened = self
                .here()
                .items
                .iter()
                .filter_map(|item| item.deepens.as_ref())
                .filter(|more| more.resource == effect.resource);
            let more: i32 = deepened.map(|more| i32::from(more.amount)).sum();
            let members = if effect.spread && effect.resource == Resource::Vitality {
                self.standing().map(Some).collect()
            } else {
                vec![None]
            };
            for member in members {
                match i32::from(effect.amount) {
                    loss @ ..0 => {
                        self.lose(effect.resource, more - loss, member);
                    }
                    gain => self.gain(effect.resource, gain, member),
                }
            }
        }
    }

    fn begin_turn(&mut self, side: Side) {
        self.turn = side;
        self.actions_this_turn = 0;
        let stance = &mut self.stances[side];
        stance.ward = 0;
        stance.has_restrained = false;
        stance.is_pinned = std::mem::take(&mut stance.is_entangled);
        for fortification in &mut stance.fortified {
            fortification.turns_left -= 1;
        }
        stance.fortified.retain(|fortification| fortification.turns_left > 0);
        event!(self.flow.events, Subheading "turn", "{side}", side = self.named(side));
    }

    pub(super) fn end_turn(&mut self) {
        if self.turn == Side::Visitor {
            self.sort_out_bench(true);
        }
        let has_room_ended = self.check_defeats();
        if has_room_ended {
            return;
        }
        if self.turn == self.here().room.initiative {
            self.begin_turn(self.turn.other());
        } else {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        let settings = &self.layout.settings;
        if self.gauge(Resource::Trust).now.min(self.gauge(Resource::Rapport).now) >= settings.bond.into() {
            self.leave(Outcome::Bond, false);
            return;
        }
        if self.round >= settings.max_rounds.into() {
            self.leave(Outcome::Survive, false);
            return;
        }
        for side in [Side::Dungeon, Side::Visitor] {
            let lacking = usize::from(settings.least_hand).saturating_sub(self.piles[side].hand.len());
            self.draw(side, lacking.max(settings.draw.into()));
            let stance = &mut self.stances[side];
            stance.energy = stance.pool;
            stance.gained = 0;
            stance.attuned.clear();
        }
        self.begin_round();
    }

    /// Returns whether the room has ended.
    pub(super) fn check_defeats(&mut self) -> bool {
        for (resource, outcome) in DEFEATS {
            if resource == Resource::Vitality && self.layout.is_party() {
                let needed = self.bodies.len().min(self.layout.settings.kill_knockouts.max(1).into());
                if self.knockouts() < needed {
                    continue;
                }
            } else {
                if self.gauge(resource).now > 0 {
                    continue;
                }
                let is_saved = self.make_last_stand(resource);
                if is_saved {
                    continue;
                }
            }
            self.leave(outcome, false);
            return true;
        }
        false
    }

    /// Uses a piece of equipment to hold an empty resource at 1. Returns whether there was one to use.
    fn make_last_stand(&mut self, resource: Resource) -> bool {
        let side = resource.side();
        for (piece, _) in self.equipment(side) {
            if piece.last_stand != Some(resource) {
                continue;
            }
            let is_fresh = self.use_once(side, piece);
            if is_fresh {
                self.gauge_mut(resource, 0).now = 1;
                return true;
            }
        }
        false
    }

    pub(super) fn leave(&mut self, outcome: Outcome, has_fled: bool) {
        event!(self.flow.events, Heading "room_ended", "{room} ends: {outcome}", room = self.named_room(), outcome = Argument::named(&word_for(&outcome), &sentence_case(&word_for(&outcome))));
        self.pay(outcome, has_fled);
        let route = self.here().routes.iter().find(|route| route.after.is_none_or(|after| after == outcome));
        let next = match route {
            // A route counts rooms from 1.
            Some(route) => route.to.and_then(|to| usize::from(to).checked_sub(1)),
            None => Some(self.chamber + 1),
        };
        let goes_on = !has_fled && !matches!(outcome, Outcome::Kill | Outcome::Break | Outcome::Panic | Outcome::Bond);
        let later_rooms = self.chamber + 1..self.layout.chambers.len();
        match next {
            Some(next) if goes_on && later_rooms.contains(&next) => self.enter(next),
            _ => self.flow.outcome = Some(outcome as usize),
        }
    }

    fn pay(&mut self, outcome: Outcome, has_fled: bool) {
        let settings = &self.layout.settings;
        if matches!(outcome, Outcome::Bond | Outcome::Survive) {
            self.tally.hospitable_rooms += 1;
        }
        let Some(reward) = settings.rewards.iter().find(|reward| reward.outcome == outcome) else { return };
        let essence = self.amount(Side::Dungeon, &reward.essence).max(0);
        let knowledge = self.amount(Side::Dungeon, &reward.knowledge).max(0);
        let gold = self.amount(Side::Dungeon, &reward.gold).max(0);
        let tally = &mut self.tally;
        let cap = i32::from(settings.reward_cap);
        tally.essence += essence.min(cap);
        tally.knowledge += knowledge.min(cap);
        let purse = percent_of(tally.gold, reward.kept_percent) + gold;
        let carried_percent = if has_fled { settings.fled_gold_percent } else { 100 };
        tally.gold = percent_of(purse, carried_percent);
        event!(self.flow.events, Step "rewarded", "So far: {essence} Essence, {knowledge} World Knowledge and {gold} gold.", essence = self.tally.essence, knowledge = self.tally.knowledge, gold = self.tally.gold);
    }
}
