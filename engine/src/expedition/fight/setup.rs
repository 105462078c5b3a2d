//! Bringing units into the fight, at its start or by summons.

use std::cmp::Reverse;

use dossier_schema::expedition::{Event, Opener, Pile, Stat};

use super::effects::EFFECT_BUDGET;
use super::questions::Work;
use super::{Fight, UnitId, UnitSet};
use crate::expedition::program::Swap;

impl Fight<'_> {
    /// Sets the fight up, and plays on to its first decision.
    pub(in crate::expedition) fn begin(&mut self) {
        self.pause = None;
        self.carry_out(Work::Begin);
    }

    pub(super) fn set_up(&mut self) {
        self.place_units();
        if let Some(staging) = &self.program.staging {
            self.stage(staging);
            return;
        }
        if let Some(swap) = &self.program.swap {
            self.swap_card(swap);
        }
        for id in self.alive.iter() {
            self.shuffle(id);
        }
        self.draw_opening_hands();
        self.run_fight_start();
        self.open();
    }

    /// Clears the last fight, and places each unit with its stats.
    pub(in crate::expedition) fn place_units(&mut self) {
        self.present = UnitSet::NONE;
        self.alive = UnitSet::NONE;
        self.outcome = None;
        self.round = 1;
        self.active = UnitId::default();
        self.grants_made = 0;
        self.recent_count = 0;
        self.effects_left = EFFECT_BUDGET;
        self.order.clear();
        self.turns_this_round = 0;
        self.actions_this_turn = 0;
        self.excess_cards = 0;
        // The last run may have been left while it waited for a pick, inside an action.
        self.in_action = false;
        self.trigger_depth = 0;
        self.effect_depth = 0;
        self.metrics.clear();
        self.dropped.clear();
        self.mana_turns = Default::default();
        for (side, defs) in self.program.sides.iter().enumerate() {
            for (position, &def) in defs.iter().enumerate() {
                self.place(UnitId::at(side, position), def);
            }
        }
        self.lottery.clear();
        for _ in 0..self.program.lotteries {
            if let Some(drawn) = self.any_of(self.standing(0)) {
                self.lottery.push(drawn);
            }
        }
        self.preview_traits();
        for id in self.alive.iter() {
            self.work_out_stats(id, None);
        }
    }

    /// Changes one copy in each holder's deck, by dice of its own, so that the shuffle is the same as without it.
    fn swap_card(&mut self, swap: &Swap) {
        let mut dice = self.rng.clone().fork();
        for &position in &swap.holders {
            let deck = self.unit_mut(UnitId::at(0, position)).pile_mut(Pile::Draw);
            let (own, others): (Vec<usize>, Vec<usize>) =
                (0..deck.len()).partition(|&place| deck[place].action == swap.card);
            match (dice.pick(&others), own.first()) {
                (Some(other), _) if swap.is_in => deck[other].action = swap.card,
                (Some(other), Some(&own)) => deck[own].action = deck[other].action,
                _ => {}
            }
        }
    }

    fn place(&mut self, id: UnitId, def: usize) {
        self.units[id.index()].reset(def, self.program);
        self.stand_in(id, self.program.units[def].row);
        self.present = self.present.with(id);
        self.alive = self.alive.with(id);
        self.order.push(id);
    }

    /// `given_hp` is final: no modifier changes it.
    fn work_out_stats(&mut self, id: UnitId, given_hp: Option<i32>) {
        let def = self.unit(id).def;
        let max_hp = given_hp.unwrap_or_else(|| {
            let rolled_hp = def.hp + self.roll(usize::from(def.hp_spread) + 1) as i32;
            self.adjust_alone(Stat::MaxHp, id, rolled_hp).max(1)
        });
        let hp = self.adjust_alone(Stat::StartingHp, id, (max_hp - def.wounds).max(1)).clamp(1, max_hp);
        let armor = self.adjust_alone(Stat::StartingArmor, id, def.armor).min(self.cap(Stat::ArmorCap, id));
        let mana = self
            .adjust_alone(Stat::StartingMana, id, self.program.settings.starting_mana)
            .min(self.cap(Stat::ManaCap, id));
        let now = &mut self.unit_mut(id).now;
        now.max_hp = max_hp;
        now.hp = hp;
        now.armor = armor;
        now.mana = mana;
        self.metrics.saw_armor(id.side(), armor);
        self.move_to(id, def.row);
        event!(self.events, Step "entered", "{unit} enters: {summary}.", unit = self.named(id), summary = self.summary(id));
    }

    fn shuffle(&mut self, id: UnitId) {
        self.rng.shuffle(self.units[id.index()].pile_mut(Pile::Draw));
    }

    pub(super) fn draw_opening_hands(&mut self) {
        for id in self.alive.iter() {
            self.draw_opening_hand(id);
        }
    }

    fn draw_opening_hand(&mut self, id: UnitId) {
        if self.program.handles_cards {
            self.lift_innate_cards(id);
        }
        let cards = self.adjust_alone(Stat::OpeningHand, id, self.program.settings.opening_hand);
        self.draw(id, cards);
    }

    pub(in crate::expedition) fn run_fight_start(&mut self) {
        for id in self.alive.iter() {
            self.fire_alone(Event::FightStart, id);
        }
    }

    /// Fixes the turn order by Speed, and starts the first round.
    pub(super) fn open(&mut self) {
        let mut order = self.order.clone();
        // Summoned units go last, in the order that they came.
        let later_side = match self.program.settings.opener {
            Opener::Fastest => None,
            Opener::Players => Some(1),
            Opener::Enemies => Some(0),
        };
        order.sort_by_key(|&id| {
            let is_summoned = self.unit(id).now.summoned;
            let speed = if is_summoned { 0 } else { self.speed(id) };
            (is_summoned, Some(id.side()) == later_side, Reverse(speed))
        });
        self.order = order;
        if !self.settle() {
            for id in self.alive.iter() {
                self.announce(id);
            }
            self.start_round();
            self.next_turn();
        }
    }

    /// Starts in the first player unit's main phase, in listed order, as a scenario does.
    pub(super) fn open_mid_turn(&mut self) {
        self.next_in_order = 1;
        self.hand_turn_to(UnitId::default());
        for id in self.alive.iter() {
            self.announce(id);
        }
        self.settle();
    }

    /// Returns whether there was room.
    pub(super) fn summon(&mut self, summon: usize, hp: Option<i32>, summoner: UnitId) -> bool {
        let places = UnitSet::side(summoner.side());
        // The acting units' places stay theirs even if they have just fallen.
        let fallen = places.outside(self.alive).without(summoner).without(self.active);
        let Some(id) = places.outside(self.present).first().or(fallen.first()) else { return false };
        if let Some(position) = self.order.iter().position(|&earlier| earlier == id) {
            self.order.remove(position);
            if position < self.next_in_order {
                self.next_in_order -= 1;
            }
        }
        for unit in self.units.iter_mut() {
            unit.now.guarding = unit.now.guarding.without(id);
        }
        self.place(id, self.program.summons[summon][summoner.side()]);
        self.unit_mut(id).now.summoned = true;
        self.work_out_stats(id, hp);
        self.shuffle(id);
        self.draw_opening_hand(id);
        self.fire_alone(Event::FightStart, id);
        self.announce(id);
        true
    }
}
