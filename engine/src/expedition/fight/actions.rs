//! What can be decided in a fight, and what comes of it.

use dossier_schema::expedition::{Event, Pile, Side, Source, Stat};

use super::effects::EFFECT_BUDGET;
use super::unit::Intent;
use super::{CardAt, CardCopy, Cause, Context, Fight, Outcome, UnitId};
use crate::expedition::program::{ActionDef, ActionId};
use crate::interface::PLAYER;

/// Something that a unit has, by its position among its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Choice {
    Card(usize),
    Ability(usize),
    Item(usize),
    Move(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    /// It has no target where there is none to choose.
    Use(Choice, Option<UnitId>),
    /// Make the next announced move.
    FollowIntent,
    /// Answer a question with what it offers at this position.
    Pick(usize),
    EndTurn,
    Retreat,
}

/// Why the rules refuse an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::expedition) enum Refusal {
    #[error("the fight is over")]
    Over,
    #[error("a card has to be picked first")]
    Waiting,
    #[error("there is no such card to pick")]
    NoPick,
    #[error("the unit is down")]
    Down,
    #[error("it has announced no move")]
    NoIntent,
    #[error("it costs {0}, and the unit has {1}")]
    Cost(i32, i32),
    #[error("it is unplayable")]
    Unplayable,
    #[error("it has no uses left")]
    Spent,
    #[error("it has made all of this turn's moves")]
    MoveLimit,
    #[error("no more items can be used this turn")]
    ItemLimit,
    #[error("its `requires` does not hold")]
    Requirement,
    #[error("a rule forbids it")]
    Forbidden,
    #[error("that target is out of reach")]
    Target,
}

/// A card, an ability, an item or a move that has been paid for.
#[derive(Clone, Copy)]
struct Use {
    me: UnitId,
    id: ActionId,
    card: Option<CardCopy>,
    target: Option<UnitId>,
    paid: i32,
    /// What has happened to the unit once it is done.
    event: Option<Event>,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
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
        let sources = self.program.action(card.action).sources;
        Cause { sources, status: None, action: Some(card.action), copy: Some(card.copy) }
    }

    /// Everything that the active unit has, usable or not. Its moves are its own business, unless it is directed.
    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        let unit = self.unit(self.active);
        let cards = (0..unit.pile(Pile::Hand).len()).map(Choice::Card);
        let abilities = (0..unit.def.abilities.len()).map(Choice::Ability);
        let items = (0..unit.items.len()).map(Choice::Item);
        let move_count = if self.is_directed { unit.def.moves.len() } else { 0 };
        let moves = (0..move_count).map(Choice::Move);
        cards.chain(abilities).chain(items).chain(moves)
    }

    /// Copies that nothing tells apart are one choice, which is the first of them.
    #[inline]
    pub(super) fn first_alike(&self, choice: Choice) -> Choice {
        let unit = self.unit(self.active);
        match choice {
            Choice::Card(position) => Choice::Card(unit.first_alike(Pile::Hand, position)),
            Choice::Item(position) => {
                let first = unit.items.iter().position(|&item| item == unit.items[position]);
                Choice::Item(first.unwrap_or(position))
            }
            Choice::Ability(_) | Choice::Move(_) => choice,
        }
    }

    /// What it costs now.
    pub(in crate::expedition) fn cost_of(&self, choice: Choice) -> Option<i32> {
        match choice {
            Choice::Card(position) => {
                Some(self.card_cost(self.active, self.unit(self.active).pile(Pile::Hand)[position]))
            }
            Choice::Ability(_) => Some(self.action_of(choice).1.cost),
            Choice::Item(_) | Choice::Move(_) => None,
        }
    }

    /// Whether the active unit can use this, whatever it aims at.
    #[inline]
    pub(in crate::expedition) fn usable(&self, choice: Choice) -> Result<(), Refusal> {
        let me = self.active;
        let unit = self.unit(me);
        let def = self.action_of(choice).1;
        match choice {
            Choice::Card(position) => {
                let card = unit.pile(Pile::Hand)[position];
                require(!def.card.unplayable, Refusal::Unplayable)?;
                let cost = self.card_cost(me, card);
                require(cost <= unit.now.stamina, Refusal::Cost(cost, unit.now.stamina))?;
                require(self.allows(Stat::CanPlayCard, me, self.card_cause(card)), Refusal::Forbidden)?;
                let Some(requirement) = &def.requires else { return Ok(()) };
                let context = Context { me, target: self.default_target(me, def), ..Context::default() };
                require(self.holds(Some(requirement), &self.about(&context, me, card)), Refusal::Requirement)
            }
            Choice::Ability(position) => self.has_use_left(position, def),
            Choice::Move(position) => {
                require(self.has_move_left(), Refusal::MoveLimit)?;
                self.has_use_left(position, def)
            }
            Choice::Item(_) => {
                let usual = self.program.settings.items_per_turn.into();
                let allowed = self.peek(Stat::ItemsPerTurn, me, Cause::default(), usual);
                require(i32::from(unit.now.items_used) < allowed, Refusal::ItemLimit)
            }
        }
    }

    #[inline]
    pub(super) fn has_use_left(&self, position: usize, def: &ActionDef) -> Result<(), Refusal> {
        let unit = self.unit(self.active);
        require(def.uses.is_none_or(|uses| unit.uses[position] < uses), Refusal::Spent)?;
        require(def.cost <= unit.now.mana, Refusal::Cost(def.cost, unit.now.mana))
    }

    pub(in crate::expedition) fn check(&self, action: Action) -> Result<(), Refusal> {
        require(self.outcome.is_none(), Refusal::Over)?;
        if self.question().is_some() {
            let Action::Pick(position) = action else { return Err(Refusal::Waiting) };
            return require(position < self.answer_count(), Refusal::NoPick);
        }
        match action {
            Action::Pick(_) => Err(Refusal::NoPick),
            Action::EndTurn => Ok(()),
            _ if !self.alive.contains(self.active) => Err(Refusal::Down),
            Action::FollowIntent => require(!self.unit(self.active).intents.is_empty(), Refusal::NoIntent),
            Action::Retreat => {
                let may_leave = |id| self.allows(Stat::CanRetreat, id, Cause::default());
                require(self.active.side() == PLAYER && self.standing(PLAYER).iter().all(may_leave), Refusal::Forbidden)
            }
            Action::Use(choice, target) => {
                self.usable(choice)?;
                let def = self.action_of(choice).1;
                let legal = self.legal_targets(self.active, def);
                let is_well_aimed = match target {
                    Some(target) => legal.contains(target),
                    None => def.side.is_none() || legal.is_empty(),
                };
                require(is_well_aimed, Refusal::Target)
            }
        }
    }

    /// Adds the ways to aim something that is usable.
    pub(super) fn add_uses(&self, choice: Choice, into: &mut Vec<Action>) {
        let def = self.action_of(choice).1;
        let legal = self.legal_targets(self.active, def);
        if def.side.is_some() && !legal.is_empty() {
            into.extend(legal.iter().map(|target| Action::Use(choice, Some(target))));
        } else {
            into.push(Action::Use(choice, None));
        }
    }

    /// Whether the active unit has announced a move that it is bound to make.
    pub(super) fn is_bound(&self) -> bool {
        !self.is_directed && !self.unit(self.active).intents.is_empty()
    }

    pub(super) fn list_legal(&self, into: &mut Vec<Action>) {
        if self.question().is_some() {
            for position in 0..self.answer_count() {
                if self.first_alike_answer(position) == position {
                    into.push(Action::Pick(position));
                }
            }
            return;
        }
        if self.check(Action::FollowIntent).is_ok() {
            into.push(Action::FollowIntent);
        }
        if self.is_bound() {
            return;
        }
        if self.alive.contains(self.active) {
            for choice in self.choices() {
                if self.first_alike(choice) == choice && self.usable(choice).is_ok() {
                    self.add_uses(choice, into);
                }
            }
        }
        into.push(Action::EndTurn);
        if self.check(Action::Retreat).is_ok() {
            into.push(Action::Retreat);
        }
    }

    /// Takes an action that [`Fight::check`] allows.
    pub(super) fn act(&mut self, action: Action) {
        self.effects_left = EFFECT_BUDGET;
        match action {
            Action::EndTurn => self.end_turn(),
            Action::Retreat => self.end(Outcome::Retreat),
            Action::Pick(position) => self.discard_excess(position),
            _ if self.actions_this_turn >= self.program.settings.action_limit => {
                self.end_in_loop("one turn does not end");
            }
            Action::Use(choice, target) => {
                let target = target.or_else(|| self.default_target(self.active, self.action_of(choice).1));
                if !self.perform_plainly(choice, target) {
                    self.perform(choice, target);
                }
            }
            Action::FollowIntent => {
                let Intent { position, target } = self.next_intent();
                if !self.perform_plainly(Choice::Move(position), target) {
                    self.perform(Choice::Move(position), target);
                }
            }
        }
    }

    #[inline(never)]
    fn perform(&mut self, choice: Choice, target: Option<UnitId>) {
        let me = self.active;
        let (id, def) = self.action_of(choice);
        self.begin_use(me, def, target);
        self.in_action = true;
        self.events.depth = 1;

        let card = self.take_up(choice);
        let paid = self.pay(def, card);
        let event = match choice {
            Choice::Card(_) => Some(Event::CardPlayed),
            Choice::Ability(_) => Some(Event::AbilityUsed),
            Choice::Item(_) => Some(Event::ItemUsed),
            Choice::Move(_) => None,
        };
        self.resolve(&Use { me, id, card, target, paid, event });

        self.in_action = false;
        self.events.depth = 0;
        self.settle();
    }

    /// Plays a card from wherever it is, at `wanted` if it can be aimed there. It counts as an action, so that a card that
    /// plays itself comes to an end.
    #[inline(never)]
    pub(super) fn play_for_nothing(&mut self, me: UnitId, card: CardCopy, wanted: Option<UnitId>) {
        if self.actions_this_turn >= self.program.settings.action_limit {
            return self.end_in_loop("cards keep being played");
        }
        if self.opponents(me).is_empty() {
            return;
        }
        let def = self.program.action(card.action);
        let legal = self.legal_targets(me, def);
        let target = match wanted {
            Some(wanted) if legal.contains(wanted) => Some(wanted),
            _ if def.side.is_some() => self.any_of(legal),
            _ => self.default_target(me, def),
        };
        self.begin_use(me, def, target);
        self.unit_mut(me).take_card(card);

        let depth = self.events.depth;
        self.events.depth = depth.saturating_add(1);
        self.resolve(&Use { me, id: card.action, card: Some(card), target, paid: 0, event: Some(Event::CardPlayed) });
        self.events.depth = depth;
    }

    #[inline(always)]
    fn begin_use(&mut self, me: UnitId, def: &ActionDef, target: Option<UnitId>) {
        self.actions_this_turn += 1;
        self.remember(def.label);
        if self.events.are_heard() {
            self.tell_use(me, def, target);
        }
    }

    /// Runs something that has been paid for, and all that it sets off.
    #[inline(always)]
    fn resolve(&mut self, used: &Use) {
        let Use { me, id, card, target, paid, event } = *used;
        let def = self.program.action(id);
        let cause = Cause { sources: def.sources, status: None, action: Some(id), copy: card.map(|card| card.copy) };
        self.metrics.saw_action(me.side(), id, paid, card.is_some());
        if self.program.handles_cards
            && let Some(card) = card
        {
            self.unit_mut(me).in_play.push(card);
            self.unit_mut(me).spend_marks(card, true);
        }

        let target = match target {
            Some(target) if def.strikes => Some(self.after_guards(target)),
            _ => target,
        };
        let card_at = card.map(|card| CardAt { holder: me, card });
        let mut context = Context { me, target, cause, card: card_at, paid, ..Context::default() };
        self.run(&def.code, &mut context);
        if let Some(card) = card {
            self.put_away(me, card, def);
        }

        let opponent = if def.side == Some(Side::Ally) { None } else { target };
        if def.is(Source::Attack) {
            self.fire(Event::AttackMade, me, opponent, cause, context.damage);
        }
        if let Some(event) = event {
            self.fire(event, me, opponent, cause, paid);
        }
    }

    #[cold]
    fn tell_use(&mut self, me: UnitId, def: &ActionDef, target: Option<UnitId>) {
        let unit = self.named(me);
        let aimed_at = if def.side.is_some() { target.map(|target| self.named(target)) } else { None };
        match (def.is(Source::Card), aimed_at) {
            (true, Some(target)) => {
                event!(self.events, Step "played", "{unit} plays {card} at {target}.", unit, card = def.named(), target);
            }
            (true, None) => event!(self.events, Step "played", "{unit} plays {card}.", unit, card = def.named()),
            (false, Some(target)) => {
                event!(self.events, Step "used", "{unit} uses {action} at {target}.", unit, action = def.named(), target);
            }
            (false, None) => event!(self.events, Step "used", "{unit} uses {action}.", unit, action = def.named()),
        }
    }

    /// Takes the thing out of the unit's keeping, or counts its use. Returns it if it is a card.
    #[inline(always)]
    pub(super) fn take_up(&mut self, choice: Choice) -> Option<CardCopy> {
        let unit = self.unit_mut(self.active);
        match choice {
            Choice::Card(position) => return Some(unit.pile_mut(Pile::Hand).remove(position)),
            Choice::Item(position) => {
                unit.items.remove(position);
                unit.now.items_used += 1;
            }
            Choice::Ability(position) => unit.uses[position] = unit.uses[position].saturating_add(1),
            Choice::Move(position) => {
                unit.uses[position] = unit.uses[position].saturating_add(1);
                unit.now.moves_made += 1;
                unit.history.push(position);
                if let Some(announced) = unit.intents.iter().position(|intent| intent.position == position) {
                    unit.intents.remove(announced);
                }
            }
        }
        None
    }
    /// Returns what was paid.
    fn pay(&mut self, def: &ActionDef, card: Option<CardCopy>) -> i32 {
        let me = self.active;
        let Some(card) = card else {
            self.unit_mut(me).now.mana -= def.cost;
            self.metrics.sides[me.side()].mana_spent += def.cost as u64;
            return def.cost;
        };
        let cost = if def.card.costs_x {
            self.unit(me).now.stamina
        } else {
            self.adjust(Stat::CardCost, me, None, self.card_cause(card), self.own_cost(me, card))
        };
        let now = &mut self.unit_mut(me).now;
        now.stamina = (now.stamina - cost).max(0);
        cost
    }

    /// A card's own effects may have moved it already, or upgraded it.
    #[inline(never)]
    fn put_away_with_care(&mut self, me: UnitId, played: CardCopy, def: &ActionDef) {
        let unit = self.unit_mut(me);
        unit.spend_marks(played, false);
        let Some(position) = unit.in_play.iter().position(|card| card.copy == played.copy) else { return };
        let card = unit.in_play[position];
        if def.exhaust {
            return self.exhaust_card(me, card);
        }
        unit.in_play.remove(position);
        if !def.card.vanish {
            unit.pile_mut(Pile::Discard).push(card);
        }
    }

    #[inline(always)]
    fn put_away(&mut self, me: UnitId, card: CardCopy, def: &ActionDef) {
        if self.program.handles_cards {
            self.put_away_with_care(me, card, def);
        } else if def.exhaust {
            self.exhaust_card(me, card);
        } else {
            self.unit_mut(me).pile_mut(Pile::Discard).push(card);
        }
        self.count_played_card(me);
    }

    #[inline(always)]
    pub(super) fn count_played_card(&mut self, me: UnitId) {
        let settings = &self.program.settings;
        let now = &mut self.unit_mut(me).now;
        now.cards_played = now.cards_played.saturating_add(1);
        let room = settings.card_mana_limit.map_or(i32::MAX, |limit| i32::from(limit) - now.card_mana);
        let gained = self.gain_mana(me, room.min(settings.mana_per_card.into()));
        self.unit_mut(me).now.card_mana += gained;
    }
}
