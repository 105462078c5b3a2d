//! What the unit whose turn it is can do.

use dossier_schema::expedition::{Event, Pile, Side, Source, Stat};

use super::effects::EFFECT_BUDGET;
use super::{CardCopy, Cause, Fight, Frame, Outcome, UnitId};
use crate::expedition::program::{ActionDef, ActionId};

/// Something that a unit has, by its position among its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Card(usize),
    Ability(usize),
    Item(usize),
    Move(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Use(Choice, Option<UnitId>),
    EndTurn,
    Retreat,
}

/// Why the rules refuse an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::expedition) enum Refusal {
    #[error("the fight is over")]
    Over,
    #[error("the unit is down")]
    Down,
    #[error("it costs {0} Stamina, and the unit has {1}")]
    Stamina(i32, i32),
    #[error("it costs {0} Mana, and the unit has {1}")]
    Mana(i32, i32),
    #[error("it has no uses left")]
    Spent,
    #[error("no more items can be used this turn")]
    ItemLimit,
    #[error("its `requires` does not hold")]
    Requirement,
    #[error("a rule forbids it")]
    Forbidden,
    #[error("that target is out of reach")]
    Target,
}

impl<'p> Fight<'p> {
    #[inline(always)]
    pub(in crate::expedition) fn action_of(&self, choice: Choice) -> (ActionId, &'p ActionDef) {
        let unit = self.unit(self.active);
        let id = match choice {
            Choice::Card(position) => unit.pile(Pile::Hand)[position].action,
            Choice::Ability(position) => unit.def.abilities[position],
            Choice::Item(position) => unit.items[position],
            Choice::Move(position) => unit.def.moves[position],
        };
        (id, self.program.action(id))
    }

    #[inline]
    pub(super) fn card_cause(&self, card: CardCopy) -> Cause {
        Cause {
            sources: self.program.action(card.action).sources,
            status: None,
            action: Some(card.action),
            copy: Some(card.copy),
        }
    }

    /// Whether the active unit can use this, whatever it aims at.
    #[inline]
    pub(in crate::expedition) fn usable(&self, choice: Choice) -> Result<(), Refusal> {
        let me = self.active;
        let unit = self.unit(self.active);
        let def = self.action_of(choice).1;
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        match choice {
            Choice::Card(position) => {
                let cause = self.card_cause(unit.pile(Pile::Hand)[position]);
                let cost = self.peek(Stat::CardCost, me, cause, def.cost);
                require(cost <= unit.now.stamina, Refusal::Stamina(cost, unit.now.stamina))?;
                require(self.allows(Stat::CanPlayCard, me, cause), Refusal::Forbidden)?;
                let frame = || Frame { me, target: self.default_target(me, def), ..Frame::default() };
                require(def.requires.is_none() || self.holds(def.requires.as_ref(), &frame()), Refusal::Requirement)
            }
            Choice::Ability(position) | Choice::Move(position) => {
                require(def.uses.is_none_or(|uses| unit.uses[position] < uses), Refusal::Spent)?;
                require(def.cost <= unit.now.mana, Refusal::Mana(def.cost, unit.now.mana))
            }
            Choice::Item(_) => {
                let allowed =
                    self.peek(Stat::ItemsPerTurn, me, Cause::default(), self.program.settings.items_per_turn.into());
                require(i32::from(unit.now.items_used) < allowed, Refusal::ItemLimit)
            }
        }
    }

    pub(in crate::expedition) fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.outcome.is_some() => Err(Refusal::Over),
            Action::EndTurn => Ok(()),
            _ if !self.alive.contains(self.active) => Err(Refusal::Down),
            Action::Retreat => {
                let is_open = self.active.side() == 0
                    && self.standing(0).iter().all(|id| self.allows(Stat::CanRetreat, id, Cause::default()));
                if is_open { Ok(()) } else { Err(Refusal::Forbidden) }
            }
            Action::Use(choice, target) => {
                self.usable(choice)?;
                let legal = self.legal_targets(self.active, self.action_of(choice).1);
                if target.map_or(legal.is_empty(), |target| legal.contains(target)) {
                    Ok(())
                } else {
                    Err(Refusal::Target)
                }
            }
        }
    }

    /// Takes an action that [`Fight::check`] allows.
    pub(in crate::expedition) fn act(&mut self, action: Action) {
        self.effects_left = EFFECT_BUDGET;
        match action {
            Action::EndTurn => self.end_turn(),
            Action::Retreat => self.end(Outcome::Retreat),
            Action::Use(..) if self.actions_this_turn == self.program.settings.action_limit => {
                self.end_in_loop("one turn does not end")
            }
            Action::Use(choice, target) => {
                self.actions_this_turn += 1;
                self.perform(choice, target);
                self.settle();
            }
        }
    }

    fn perform(&mut self, choice: Choice, target: Option<UnitId>) {
        let me = self.active;
        let (id, def) = self.action_of(choice);
        self.remember(def.label);
        if self.log.is_some() {
            let at = target
                .filter(|_| def.side.is_some())
                .map(|target| format!(" at {}", self.name(target)))
                .unwrap_or_default();
            note!(self, "{} {} {}{at}.", self.name(me), if def.is(Source::Card) { "plays" } else { "uses" }, def.name);
        }
        self.in_action = true;
        let card = self.take_up(choice);
        let cause = card
            .map_or(Cause { sources: def.sources, action: Some(id), ..Cause::default() }, |card| self.card_cause(card));
        let paid = self.pay(choice, def, cause);
        self.metrics.saw_action(me.side(), id, paid, card.is_some());
        let target = target.map(|target| if def.strikes { self.after_guards(target) } else { target });
        let mut frame = Frame { me, target, cause, ..Frame::default() };
        self.run(&def.code, &mut frame);

        if let Some(card) = card {
            self.put_away(card, def);
        }
        let opponent = target.filter(|_| def.side != Some(Side::Ally));
        if def.is(Source::Attack) {
            self.fire(Event::AttackMade, me, opponent, cause, frame.damage);
        }
        match choice {
            Choice::Card(_) => self.fire(Event::CardPlayed, me, opponent, cause, paid),
            Choice::Ability(_) => self.fire(Event::AbilityUsed, me, opponent, cause, paid),
            Choice::Item(_) => self.fire(Event::ItemUsed, me, opponent, cause, 0),
            Choice::Move(_) => {}
        }
        self.in_action = false;
    }

    /// Takes the thing out of the unit's keeping, or counts its use. Returns it if it is a card.
    fn take_up(&mut self, choice: Choice) -> Option<CardCopy> {
        let unit = self.unit_mut(self.active);
        match choice {
            Choice::Card(position) => return Some(unit.pile_mut(Pile::Hand).remove(position)),
            Choice::Item(position) => {
                unit.items.remove(position);
                unit.now.items_used += 1;
            }
            Choice::Ability(position) | Choice::Move(position) => {
                unit.uses[position] = unit.uses[position].saturating_add(1);
                unit.now.moves_made += u16::from(matches!(choice, Choice::Move(_)));
                if let Some(announced) = unit.intents.iter().position(|intent| intent.position == position) {
                    unit.intents.remove(announced);
                }
            }
        }
        None
    }

    fn pay(&mut self, choice: Choice, def: &ActionDef, cause: Cause) -> i32 {
        let me = self.active;
        if !matches!(choice, Choice::Card(_)) {
            self.unit_mut(me).now.mana -= def.cost;
            self.metrics.sides[me.side()].mana_spent += def.cost as u64;
            return def.cost;
        }
        let cost = self.adjust(Stat::CardCost, me, None, cause, def.cost);
        let now = &mut self.unit_mut(me).now;
        now.stamina = (now.stamina - cost).max(0);
        cost
    }

    fn put_away(&mut self, card: CardCopy, def: &ActionDef) {
        let me = self.active;
        let settings = &self.program.settings;
        let unit = self.unit_mut(me);
        unit.pile_mut(if def.exhaust { Pile::Exhaust } else { Pile::Discard }).push(card);
        unit.now.cards_played += 1;
        let room = settings.card_mana_limit.map_or(i32::MAX, |limit| i32::from(limit) - unit.now.card_mana);
        self.unit_mut(me).now.card_mana += self.gain_mana(me, room.min(settings.mana_per_card.into()));
    }
}
