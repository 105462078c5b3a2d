//! The effects that pick cards and do something with each, and those that make new ones.

use dossier_schema::expedition::{CardSource, Destination, Event, Lasts, Pick, Pile};

use super::questions::{Answer, Purpose, Question};
use super::{CardAt, CardCopy, Context, Fight, UnitId};
use crate::expedition::card_program::{Addition, CardEffect, CardVerb, Change, Mark, Selector};
use crate::expedition::formula::Formula;
use crate::expedition::program::{ActionId, Instruction};

/// The most cards that one unit can come to have, in all its piles.
const MAX_CARDS: usize = 1_000;

/// The number of a card that is only thought of, as one of a pool is.
pub(super) const NO_COPY: u16 = u16::MAX;

fn purpose_of(verb: &CardVerb) -> Purpose {
    match verb {
        CardVerb::Copy(..) => Purpose::Copy,
        CardVerb::Move(to) => Purpose::Move(*to),
        CardVerb::Discard => Purpose::Discard,
        CardVerb::Exhaust => Purpose::Exhaust,
        CardVerb::Transform(_) => Purpose::Transform,
        CardVerb::Upgrade { .. } => Purpose::Upgrade,
        CardVerb::Change(change) => {
            let raises_cost =
                change.counter.is_none() && !change.replaces && matches!(change.value, Formula::Number(1..));
            Purpose::Change { is_welcome: !raises_cost }
        }
        CardVerb::Play => Purpose::Play,
        CardVerb::Leave => Purpose::Pick,
    }
}

impl<'p> Fight<'p> {
    pub(super) fn affect_cards(&mut self, effect: &'p CardEffect, unit: UnitId, context: &mut Context) {
        let outer = context.card;
        let holder = match (effect.selector.from, outer) {
            (CardSource::This, Some(this)) => this.holder,
            _ => unit,
        };
        let offered = self.cards_on_offer(effect, holder, context);
        let picked = self.pick_among(offered, effect, holder, context);
        for &card in &picked {
            if !self.has_budget() {
                break;
            }
            // What was done for an earlier card may have changed this one, or taken it out of the fight.
            let Some(card) = self.unit(holder).find_card(card.copy) else { continue };
            context.card = Some(CardAt { holder, card });
            let card = self.do_with_card(&effect.verb, holder, card, context);
            self.follow_up(&effect.then, holder, card, context);
        }
        context.card = outer;
        context.cards = picked.len() as i32;
    }

    fn follow_up(&mut self, then: &'p [Instruction], holder: UnitId, card: CardCopy, context: &mut Context) {
        if !then.is_empty() {
            context.card = Some(CardAt { holder, card });
            self.run_nested(then, context);
        }
    }

    /// The cards that the effect could pick, top first.
    fn cards_on_offer(&self, effect: &CardEffect, holder: UnitId, context: &Context) -> Vec<CardCopy> {
        let Selector { from, look, condition, .. } = &effect.selector;
        let unit = self.unit(holder);
        let piles: &[Pile] = match from {
            CardSource::Hand => &[Pile::Hand],
            CardSource::DrawPile => &[Pile::Draw],
            CardSource::DiscardPile => &[Pile::Discard],
            CardSource::ExhaustPile => &[Pile::Exhaust],
            CardSource::Deck => &[Pile::Hand, Pile::Draw, Pile::Discard],
            CardSource::This => &[],
        };
        let mut cards: Vec<CardCopy> = piles.iter().flat_map(|&pile| unit.pile(pile).iter().rev()).copied().collect();
        if *from == CardSource::This {
            cards.extend(context.card.and_then(|this| unit.find_card(this.card.copy)));
        }
        if let Some(look) = look {
            cards.truncate(self.amount(look, context) as usize);
        }
        cards.retain(|&card| {
            let def = &self.program.action(card.action).card;
            let is_suited = match effect.verb {
                CardVerb::Upgrade { .. } => def.next_tier.is_some(),
                CardVerb::Play => !def.unplayable,
                _ => true,
            };
            is_suited && self.holds(condition.as_ref(), &context.asking_about(holder, card))
        });
        cards
    }

    fn pick_among(
        &mut self,
        mut offered: Vec<CardCopy>,
        effect: &CardEffect,
        holder: UnitId,
        context: &Context,
    ) -> Vec<CardCopy> {
        let selector = &effect.selector;
        let count = offered.len().min(self.amount(&selector.count, context) as usize);
        let leaves_no_choice = selector.from == CardSource::This || count == offered.len();
        match selector.pick {
            Pick::All => offered,
            Pick::Chosen if selector.up_to || !leaves_no_choice => self.have_chosen(offered, count, effect, holder),
            Pick::Random => (0..count).map(|_| offered.remove(self.roll(offered.len()))).collect(),
            Pick::Bottom => offered.into_iter().rev().take(count).collect(),
            Pick::Top | Pick::Chosen => offered.into_iter().take(count).collect(),
        }
    }

    fn have_chosen(
        &mut self,
        mut offered: Vec<CardCopy>,
        count: usize,
        effect: &CardEffect,
        holder: UnitId,
    ) -> Vec<CardCopy> {
        let selector = &effect.selector;
        match selector.from {
            _ if selector.look.is_some() => {}
            // Searching a pile must not show its order.
            CardSource::DrawPile | CardSource::Deck => {
                let unit = self.unit(holder);
                offered.sort_by_key(|&card| (card.action, unit.is_singled_out(card).then_some(card.copy)));
            }
            _ => offered.reverse(),
        }

        let mut picked = Vec::new();
        while picked.len() < count && self.outcome.is_none() {
            let mut answers: Vec<Answer> = offered.iter().copied().map(Answer::Card).collect();
            if selector.up_to {
                answers.push(Answer::Done);
            }
            let position = self.ask(Question { unit: holder, purpose: purpose_of(&effect.verb) }, answers);
            if position == offered.len() {
                break;
            }
            picked.push(offered.remove(position));
        }
        picked
    }

    /// Returns the card as it is afterwards. For a copy, that is the last one made.
    fn do_with_card(&mut self, verb: &'p CardVerb, holder: UnitId, card: CardCopy, context: &mut Context) -> CardCopy {
        match verb {
            CardVerb::Copy(copies, to) => return self.copy_card(holder, card, self.amount(copies, context), *to),
            CardVerb::Transform(pool) => return self.transform(holder, card, *pool),
            CardVerb::Upgrade { is_permanent } => return self.upgrade(holder, card, *is_permanent),
            CardVerb::Move(to) => self.move_card(holder, card, *to),
            CardVerb::Discard => self.discard_card(holder, card),
            CardVerb::Exhaust => self.exhaust_card(holder, card),
            CardVerb::Change(change) => self.change_card(holder, card, change, context),
            CardVerb::Play => self.play_for_nothing(holder, card, context.target),
            CardVerb::Leave => {}
        }
        card
    }

    fn copy_card(&mut self, holder: UnitId, original: CardCopy, copies: i32, to: Destination) -> CardCopy {
        let mut latest = original;
        for _ in 0..copies {
            let Some(copy) = self.new_copy(holder, original.action) else { break };
            self.unit_mut(holder).copy_marks(original, copy);
            self.limit_marks(holder);
            self.bring_in(holder, copy, to);
            latest = copy;
        }
        latest
    }

    fn transform(&mut self, holder: UnitId, card: CardCopy, pool: usize) -> CardCopy {
        let mut pool = self.program.pools[pool].clone();
        // It becomes something else, if there is anything else.
        if pool.iter().any(|&other| other != card.action) {
            pool.retain(|&other| other != card.action);
        }
        let Some(&action) = pool.get(self.roll(pool.len())) else { return card };
        // It gets a number of its own, so that what the old card keeps for the campaign stays with that.
        let Some(new) = self.new_copy(holder, action) else { return card };
        let unit = self.unit_mut(holder);
        if unit.in_play.contains(&card) {
            unit.take_card(card);
            unit.pile_mut(Pile::Discard).push(new);
        } else {
            unit.replace_card(card, new);
        }
        event!(self.events, Step "transformed", "{card} becomes {into}.", card = self.named_card(card), into = self.named_card(new), unit = self.named(holder));
        self.hide_from_player(holder);
        new
    }

    fn upgrade(&mut self, holder: UnitId, card: CardCopy, is_permanent: bool) -> CardCopy {
        let Some(action) = self.program.action(card.action).card.next_tier else { return card };
        let upgraded = CardCopy { action, ..card };
        let unit = self.unit_mut(holder);
        unit.replace_card(card, upgraded);
        if is_permanent {
            unit.add_mark(Mark { copy: card.copy, lasts: Lasts::Campaign, change: Change::Upgrade });
        }
        event!(self.events, Step "upgraded", "{card} becomes {into}.", card = self.named_card(card), into = self.named_card(upgraded), unit = self.named(holder));
        self.hide_from_player(holder);
        upgraded
    }

    pub(super) fn add_cards(&mut self, addition: &'p Addition, holder: UnitId, context: &mut Context) {
        let outer = context.card;
        let mut pool = self.program.pools[addition.pool].clone();
        pool.retain(|&action| {
            let card = CardCopy { action, copy: NO_COPY };
            self.holds(addition.condition.as_ref(), &context.asking_about(holder, card))
        });
        let offer = addition.offer.as_ref().map(|offer| self.amount(offer, context) as usize);

        let mut added = 0;
        for _ in 0..self.amount(&addition.count, context) {
            let action = match offer {
                Some(offer) => self.choose_new_card(holder, pool.clone(), offer),
                None => pool.get(self.roll(pool.len())).copied(),
            };
            let Some(card) = action.and_then(|action| self.new_copy(holder, action)) else { break };
            self.bring_in(holder, card, addition.to);
            self.follow_up(&addition.then, holder, card, context);
            added += 1;
        }
        context.card = outer;
        context.cards = added;
    }

    fn choose_new_card(&mut self, holder: UnitId, mut pool: Vec<ActionId>, offer: usize) -> Option<ActionId> {
        let mut shown = Vec::new();
        while shown.len() < offer && !pool.is_empty() {
            // With room for them all, there is nothing to roll.
            let position = if pool.len() + shown.len() <= offer { 0 } else { self.roll(pool.len()) };
            let action = pool[position];
            pool.retain(|&other| other != action);
            shown.push(action);
        }
        if shown.is_empty() {
            return None;
        }
        let answers = shown.iter().map(|&action| Answer::Card(CardCopy { action, copy: NO_COPY })).collect();
        Some(shown[self.ask(Question { unit: holder, purpose: Purpose::Gain }, answers)])
    }

    /// A card with a number of its own, in no pile yet. `None` once the fight has ended in a loop.
    fn new_copy(&mut self, holder: UnitId, action: ActionId) -> Option<CardCopy> {
        let unit = self.unit(holder);
        let copy = unit.now.next_copy;
        let made = unit.piles.iter().map(Vec::len).sum::<usize>().saturating_sub(unit.def.deck.len());
        if made >= MAX_CARDS || copy == NO_COPY {
            self.end_in_loop("cards keep being made");
        }
        if self.outcome.is_some() || !self.has_budget() {
            return None;
        }
        self.unit_mut(holder).now.next_copy += 1;
        Some(CardCopy { action, copy })
    }

    fn bring_in(&mut self, holder: UnitId, card: CardCopy, to: Destination) {
        let to = self.put(holder, card, to);
        event!(self.events, Step "card_created", "{unit} gets {card}, {place}.", unit = self.named(holder), card = self.named_card(card), place = super::piles::place_words(to));
        self.hide_from_player(holder);
        self.fire(Event::CardCreated, holder, None, self.card_cause(card), 0);
    }

    pub(super) fn choose_one(&mut self, options: &[usize], context: &mut Context) {
        if options.is_empty() {
            return;
        }
        let answers = options.iter().map(|&option| Answer::Option(option)).collect();
        let position = self.ask(Question { unit: context.me, purpose: Purpose::Option }, answers);
        let option = &self.program.options[options[position]];
        event!(self.events, Step "chose", "{unit} chooses {option}.", unit = self.named(context.me), option = &option.name);
        self.run_nested(&option.code, context);
    }
}
