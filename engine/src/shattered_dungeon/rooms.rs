//! Rooms, rounds and turns: how each begins and ends.

use dossier_schema::shattered_dungeon::{Outcome, Resource, Side};
use dossier_schema::{Argument, sentence_case, word_for};

use super::delve::{Both, Delve, Gauge, Stance, named_resource};
use super::piles::Piles;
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
        self.tally.rooms = self.tally.rooms + 1;
        event!(self.flow.events, Heading "room", "{room}", room = self.named_room());
        for (resource, most) in Side::Dungeon.reducers().into_iter().zip([
            layout.dungeon.structure,
            layout.dungeon.veil,
            layout.dungeon.presence,
        ]) {
            self.gauges[resource as usize] = Gauge::full(most.max(1));
        }
        self.deal(Side::Dungeon, self.here().deck.clone());
        self.regroup();
        self.stances = Both([(); 2].map(|()| Stance { pool, energy: pool, ..Stance::default() }));
        for (side, (piece, wearer)) in [Side::Dungeon, Side::Visitor]
            .into_iter()
            .flat_map(|side| self.equipment(side).into_iter().map(move |worn| (side, worn)))
            .collect::<Vec<_>>()
        {
            for boost in piece.boosts.iter().filter(|boost| side.reducers().contains(&boost.resource)) {
                let amount = i32::from(boost.amount) * i32::from(self.holds(side, boost.condition.as_ref()));
                let gauge = self.gauge_mut(boost.resource, wearer);
                *gauge = Gauge { now: gauge.now + amount, most: gauge.most + amount, boost: gauge.boost + amount };
            }
        }
        self.begin_round();
    }

    /// The visitor keeps its wounds. A party keeps its hand and piles too, and a creature deals again.
    fn regroup(&mut self) {
        if self.tally.rooms == 1 {
            return self.deal(Side::Visitor, self.layout.visitor_deck.clone());
        }
        let unboosted =
            |gauge: Gauge| Gauge { now: (gauge.now - gauge.boost).max(1), most: gauge.most - gauge.boost, boost: 0 };
        for resource in [Resource::Resolve, Resource::Nerve] {
            self.gauges[resource as usize] = unboosted(self.gauges[resource as usize]);
        }
        for body in &mut self.bodies {
            body.vitality = unboosted(body.vitality);
            body.is_pierced = false;
            if std::mem::take(&mut body.is_down) {
                body.vitality.now = percent_of(body.vitality.most, self.layout.settings.recovery_percent.clamp(1, 100));
            }
        }
        let Piles { draw, hand, discard, in_play, benched } = &mut self.piles[Side::Visitor];
        discard.extend(
            in_play
                .drain(..)
                .chain(benched.drain(..))
                .chain(self.stances[Side::Visitor].traps.iter().map(|(trap, _)| *trap)),
        );
        if !self.layout.is_party() {
            let deck = [&draw[..], hand, discard].concat();
            self.deal(Side::Visitor, deck);
        }
    }

    fn begin_round(&mut self) {
        self.round = self.round + 1;
        self.flow.rounds = self.flow.rounds + 1;
        event!(self.flow.events, Heading "round", "Round {round}", round = self.round);
        self.because("the room", Self::press);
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
        if !self.check_defeats() {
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
        for (.., turns) in stance.fortified.iter_mut() {
            *turns -= 1;
        }
        stance.fortified.retain(|(.., turns)| *turns > 0);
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
            return self.leave(Outcome::Bond, false);
        }
        if self.round >= settings.max_rounds.into() {
            return self.leave(Outcome::Survive, false);
        }
        for side in [Side::Dungeon, Side::Visitor] {
            self.draw(
                side,
                usize::from(settings.least_hand).saturating_sub(self.piles[side].hand.len()).max(settings.draw.into()),
            );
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
                if self.knockouts() < self.bodies.len().min(self.layout.settings.kill_knockouts.max(1).into()) {
                    continue;
                }
            } else if self.gauge(resource).now > 0 {
                continue;
            } else if self
                .equipment(resource.side())
                .into_iter()
                .any(|(piece, _)| piece.last_stand == Some(resource) && self.use_once(resource.side(), piece))
            {
                self.gauge_mut(resource, 0).now = 1;
                continue;
            }
            self.leave(outcome, false);
            return true;
        }
        false
    }

    pub(super) fn leave(&mut self, outcome: Outcome, has_fled: bool) {
        event!(self.flow.events, Heading "room_ended", "{room} ends: {outcome}", room = self.named_room(), outcome = Argument::named(&word_for(&outcome), &sentence_case(&word_for(&outcome))));
        self.pay(outcome, has_fled);
        let route = self.here().routes.iter().find(|route| route.after.is_none_or(|after| after == outcome));
        let next = route.map_or(Some(self.chamber + 1), |route| usize::from(route.to?).checked_sub(1));
        let goes_on = !has_fled && !matches!(outcome, Outcome::Kill | Outcome::Break | Outcome::Panic | Outcome::Bond);
        match next.filter(|next| goes_on && (self.chamber + 1..self.layout.chambers.len()).contains(next)) {
            Some(next) => self.enter(next),
            None => self.flow.outcome = Some(outcome as usize),
        }
    }

    fn pay(&mut self, outcome: Outcome, has_fled: bool) {
        let settings = &self.layout.settings;
        self.tally.hospitable_rooms += u32::from(matches!(outcome, Outcome::Bond | Outcome::Survive));
        let Some(reward) = settings.rewards.iter().find(|reward| reward.outcome == outcome) else { return };
        let [essence, knowledge, gold] =
            [&reward.essence, &reward.knowledge, &reward.gold].map(|amount| self.amount(Side::Dungeon, amount).max(0));
        let tally = &mut self.tally;
        let cap = i32::from(settings.reward_cap);
        tally.essence = tally.essence + essence.min(cap);
        tally.knowledge = tally.knowledge + knowledge.min(cap);
        tally.gold = percent_of(
            percent_of(tally.gold, reward.kept_percent) + gold,
            if has_fled { settings.fled_gold_percent } else { 100 },
        );
        event!(self.flow.events, Step "rewarded", "So far: {essence} Essence, {knowledge} World Knowledge and {gold} gold.", essence = self.tally.essence, knowledge = self.tally.knowledge, gold = self.tally.gold);
    }
}
