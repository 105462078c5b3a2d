//! What sets one copy of a card apart from the others: its own cost and its counters.

use dossier_schema::expedition::{Lasts, Stat};

use super::{CardAt, CardCopy, Context, Fight, Unit, UnitId};
use crate::expedition::card_program::{CardChange, Change, Mark};
use crate::expedition::program::Slot;

/// The most changes that one unit's cards hold at once. Those that can be added up count as one.
const MAX_MARKS: usize = 2_000;

impl Unit<'_> {
    fn marks_on(&self, card: CardCopy) -> impl DoubleEndedIterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.copy == card.copy)
    }

    /// Whether a change or a granted rule is about this copy alone.
    pub(super) fn is_singled_out(&self, card: CardCopy) -> bool {
        self.marks_on(card).next().is_some() || self.granted.iter().any(|granted| granted.copy == Some(card.copy))
    }

    pub(super) fn counter_on(&self, card: CardCopy, slot: Slot) -> i32 {
        let mut total: i32 = 0;
        for mark in self.marks_on(card) {
            if let Change::Counter(counter, amount) = mark.change
                && counter == slot
            {
                total = total.saturating_add(amount);
            }
        }
        total
    }

    /// The counters that this copy has, each once.
    pub(super) fn counters_on(&self, card: CardCopy) -> Vec<Slot> {
        let mut slots = Vec::new();
        for mark in self.marks_on(card) {
            if let Change::Counter(slot, _) = mark.change
                && !slots.contains(&slot)
            {
                slots.push(slot);
            }
        }
        slots
    }

    pub(super) fn add_mark(&mut self, new: Mark) {
        if let Change::SetCost(_) = new.change {
            self.marks.retain(|old| !(old.copy == new.copy && old.lasts == new.lasts && old.change.is_to_cost()));
        }
        // Costs apply in order, so only the latest can be added to.
        let is_rival = |old: &&mut Mark| match (old.change, new.change) {
            (Change::Counter(known, _), Change::Counter(counter, _)) => known == counter && old.lasts == new.lasts,
            _ => old.change.is_to_cost() && new.change.is_to_cost(),
        };
        let latest = self.marks.iter_mut().rev().filter(|old| old.copy == new.copy).find(is_rival);
        match (latest.filter(|old| old.lasts == new.lasts).map(|old| &mut old.change), new.change) {
            (Some(Change::AddCost(total)), Change::AddCost(more))
            | (Some(Change::Counter(_, total)), Change::Counter(_, more)) => *total = total.saturating_add(more),
            _ => self.marks.push(new),
        }
    }

    /// Gives a new copy the cost and the counters of its original, for no longer than the fight.
    pub(super) fn copy_marks(&mut self, original: CardCopy, new: CardCopy) {
        let mut marks: Vec<Mark> = self.marks_on(original).copied().collect();
        marks.retain(|mark| mark.change != Change::Upgrade);
        for mark in marks {
            let lasts = if mark.lasts == Lasts::Campaign { Lasts::Fight } else { mark.lasts };
            self.marks.push(Mark { copy: new.copy, lasts, change: mark.change });
        }
    }

    /// Ends the changes that last until a card is played: those to its cost, or else the others.
    pub(super) fn spend_marks(&mut self, card: CardCopy, to_cost: bool) {
        self.marks.retain(|mark| {
            mark.copy != card.copy || mark.lasts != Lasts::UntilPlayed || mark.change.is_to_cost() != to_cost
        });
    }
}

impl Fight<'_> {
    /// A context in which `card` is this copy, and `X` is what playing it would pay.
    #[inline]
    pub(super) fn about(&self, context: &Context, holder: UnitId, card: CardCopy) -> Context {
        let def = self.program.action(card.action);
        let paid = if def.card.costs_x { self.unit(holder).now.stamina } else { def.cost };
        Context { card: Some(CardAt { holder, card }), paid, ..*context }
    }

    /// What a copy costs before any modifier.
    #[inline]
    pub(super) fn own_cost(&self, holder: UnitId, card: CardCopy) -> i32 {
        let def = self.program.action(card.action);
        if def.card.cost.is_none() && self.unit(holder).marks.is_empty() {
            def.cost
        } else {
            self.changed_cost(holder, card)
        }
    }

    #[inline(never)]
    fn changed_cost(&self, holder: UnitId, card: CardCopy) -> i32 {
        let def = self.program.action(card.action);
        let context = Context { me: holder, target: self.default_target(holder, def), ..Context::default() };
        let mut cost = match &def.card.cost {
            Some(formula) => self.value(formula, &self.about(&context, holder, card)),
            None => def.cost,
        };
        for mark in self.unit(holder).marks_on(card) {
            match mark.change {
                Change::AddCost(more) => cost = cost.saturating_add(more),
                Change::SetCost(new) => cost = new,
                Change::Counter(..) | Change::Upgrade => {}
            }
        }
        cost.max(0)
    }

    /// What it would cost to play now. Nothing changes a cost of `X`.
    #[inline]
    pub(super) fn card_cost(&self, holder: UnitId, card: CardCopy) -> i32 {
        if self.program.action(card.action).card.costs_x {
            return self.unit(holder).now.stamina;
        }
        self.peek(Stat::CardCost, holder, self.card_cause(card), self.own_cost(holder, card))
    }

    pub(super) fn change_card(&mut self, holder: UnitId, card: CardCopy, change: &CardChange, context: &Context) {
        let value = self.value(&change.value, context);
        let unit = self.unit_mut(holder);
        let made = match (change.counter, change.replaces) {
            (Some(slot), true) => Change::Counter(slot, value.saturating_sub(unit.counter_on(card, slot))),
            (Some(slot), false) => Change::Counter(slot, value),
            (None, true) => Change::SetCost(value),
            (None, false) => Change::AddCost(value),
        };
        unit.add_mark(Mark { copy: card.copy, lasts: change.lasts, change: made });
        if let Some(slot) = change.counter {
            event!(self.events, Step "card_counter", "{card}'s {counter} is {total}.", card = self.named_card(card), counter = self.program.named_slot(slot), total = self.unit(holder).counter_on(card, slot), unit = self.named(holder));
        } else {
            event!(self.events, Step "card_cost", "{card} now costs {cost}.", card = self.named_card(card), cost = self.own_cost(holder, card), unit = self.named(holder));
        }
        self.hide_from_player(holder);
        self.limit_marks(holder);
    }

    pub(super) fn limit_marks(&mut self, holder: UnitId) {
        if self.unit(holder).marks.len() > MAX_MARKS {
            self.end_in_loop("changes to cards keep piling up");
        }
    }
}
