//! Rounds, and the start and end of a turn.

use dossier_schema::expedition::{ArmorExpiry, Event, Lasts, Pile, Resource, Stat};

use super::{Cause, Fight, Outcome, UnitId};

/// Summons join the round under way, so a chain of them could keep it going for ever.
const MAX_TURNS_IN_A_ROUND: u16 = 200;

impl Fight<'_> {
    #[inline(never)]
    pub(super) fn end_turn(&mut self) {
        let me = self.active;
        self.fire_alone(Event::TurnEnd, me);
        if self.program.handles_cards && self.can_go_on(me) {
            self.close_hand(me);
        } else if self.program.settings.discard_hand && self.can_go_on(me) {
            self.discard_hand(me);
        }
        if self.settle() {
            return;
        }
        let limit = self.peek(Stat::HandLimit, me, Cause::default(), self.program.settings.hand_limit.into());
        let excess = self.unit(me).pile(Pile::Hand).len() as i32 - limit;
        if excess > 0 && self.alive.contains(me) {
            self.excess_cards = excess;
        } else {
            self.pass_turn();
        }
    }

    /// Discards one of the cards over the hand limit. The turn passes with the last.
    pub(super) fn discard_excess(&mut self, position: usize) {
        self.drop_card(self.active, self.unit(self.active).pile(Pile::Hand)[position]);
        self.excess_cards -= 1;
        if self.excess_cards == 0 {
            self.pass_turn();
        }
    }

    fn pass_turn(&mut self) {
        let me = self.active;
        self.unit_mut(me).now.stamina = 0;
        if self.program.handles_cards {
            self.unit_mut(me).marks.retain(|mark| mark.lasts != Lasts::Turn);
        }
        self.expire_grants();
        self.unit_mut(me).intents.clear();
        self.announce(me);
        self.next_turn();
    }

    fn expire_grants(&mut self) {
        if self.grants_made == 0 {
            return;
        }
        for id in self.alive.iter() {
            let unit = &mut self.units[id.index()];
            if !unit.granted.is_empty() {
                unit.granted.retain(|granted| !granted.ended && granted.turns_left != Some(0));
                unit.refresh_hooks(self.program);
            }
        }
    }

    /// Moves on until a unit is ready to act, or the fight is over.
    pub(super) fn next_turn(&mut self) {
        while self.outcome.is_none() {
            let Some(&id) = self.order.get(self.next_in_order) else {
                self.end_round();
                if self.outcome.is_some() {
                    return;
                }
                if self.round >= self.program.settings.round_limit {
                    return self.end(Outcome::Timeout);
                }
                self.round += 1;
                self.start_round();
                continue;
            };
            if self.turns_this_round == MAX_TURNS_IN_A_ROUND {
                return self.end_in_loop("one round does not end");
            }
            self.next_in_order += 1;
            self.turns_this_round += 1;
            if !self.alive.contains(id) {
                continue;
            }
            let is_waiting = self.start_turn(id);
            if is_waiting {
                return;
            }
        }
    }

    fn end_round(&mut self) {
        for id in self.alive.iter() {
            self.fire_alone(Event::RoundEnd, id);
        }
        if !self.settle() && self.program.settings.armor_expires == ArmorExpiry::RoundEnd {
            for id in self.alive.iter() {
                self.expire_armor(id);
            }
        }
    }

    #[inline(never)]
    fn expire_armor(&mut self, id: UnitId) {
        let kept = self.peek(Stat::ArmorKept, id, Cause::default(), 0);
        let lost = self.unit(id).now.armor - kept;
        if lost > 0 {
            self.unit_mut(id).now.armor = kept;
            event!(self.events, Step "armor_expired", "{unit}'s {amount} {resource} runs out.", unit = self.named(id), amount = lost, resource = self.program.resource(Resource::Armor));
        }
    }

    pub(super) fn start_round(&mut self) {
        self.next_in_order = 0;
        self.turns_this_round = 0;
        event!(self.events, Heading "round", "Round {round}", round = self.round);
        for id in self.alive.iter() {
            self.fire_alone(Event::RoundStart, id);
        }
        self.settle();
    }

    /// Makes it `id`'s turn, with nothing else happening.
    pub(super) fn hand_turn_to(&mut self, id: UnitId) {
        self.active = id;
        self.actions_this_turn = 0;
        let unit = self.unit_mut(id);
        unit.now.turn += 1;
        unit.now.cards_played = 0;
        unit.now.items_used = 0;
        unit.now.moves_made = 0;
        unit.now.card_mana = 0;
        for turns in unit.granted.iter_mut().filter_map(|granted| granted.turns_left.as_mut()) {
            *turns = (*turns - 1).max(0);
        }
    }

    /// Returns whether the unit gets to act.
    fn start_turn(&mut self, id: UnitId) -> bool {
        self.hand_turn_to(id);
        if self.program.settings.armor_expires == ArmorExpiry::TurnStart {
            // Nobody has had a chance to hit what the opening side came in with.
            let is_opening = self.round == 1 && self.order[0].side() == id.side();
            if !is_opening {
                self.expire_armor(id);
            }
        }
        event!(self.events, Subheading "turn", "{unit}'s turn: {summary}", unit = self.named(id), summary = self.summary(id));
        let tick = self.adjust_alone(Stat::TickDamage, id, 0);
        if tick > 0 {
            let lost = self.lose_hp(id, tick, None, Cause::default()).lost;
            self.metrics.sides[id.side()].tick_damage_taken += lost as u64;
            self.fire(Event::Tick, id, None, Cause::default(), lost);
        }
        if self.can_go_on(id) {
            self.fire_alone(Event::TurnStart, id);
        }
        if self.can_go_on(id) {
            let settings = &self.program.settings;
            let stamina = self.adjust_alone(Stat::StaminaPerTurn, id, settings.stamina_per_turn);
            self.gain_stamina(id, stamina);
            let mana = self.adjust_alone(Stat::ManaPerTurn, id, settings.mana_per_turn);
            self.gain_mana(id, mana);
            let cards = self.adjust_alone(Stat::DrawPerTurn, id, settings.draw_per_turn);
            self.draw(id, cards);
            self.fire_alone(Event::TurnReady, id);
        }
        if !self.can_go_on(id) {
            self.expire_grants();
        }
        self.can_go_on(id)
    }

    fn can_go_on(&mut self, id: UnitId) -> bool {
        !self.settle() && self.alive.contains(id)
    }
}
