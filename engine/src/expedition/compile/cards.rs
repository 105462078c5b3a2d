//! The effects that pick, make and change cards, and the cards that those bring into a fight.

use dossier_schema::expedition::{
    AddCards, Card, CardMoment, CardRef, Cards, ChangeCards, Enemy, Lasts, Options, Scenario, Tag,
};
use dossier_schema::{Entry, Ref};

use super::{CardScope, Compiled, Compiler};
use crate::expedition::card_program::{
    Addition, CardChange, CardDef, CardEffect, CardVerb, Change, Mark, OptionDef, Selector,
};
use crate::expedition::formula::Formula;
use crate::expedition::program::{ActionId, Instruction, LabelId, UnitEffect};

/// Cards that an effect can bring in. They are compiled last, since a card may bring in itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pool {
    cards: Vec<CardRef>,
    tag: Option<Ref<Tag>>,
    /// The enemy whose own cards it may name.
    enemy: Option<LabelId>,
}

impl<'p> Compiler<'p> {
    /// `card` is `base` after `tier` upgrades.
    pub(super) fn card_def(&mut self, base: &Card, card: &Card, tier: usize) -> Compiled<CardDef> {
        let mut cost = None;
        if card.cost.fixed().is_none() {
            self.may_set_a_cost = true;
            cost = Some(self.formula(&card.cost)?);
            self.may_set_a_cost = false;
        }
        let mut moments: [Vec<Instruction>; 4] = Default::default();
        for moment in CardMoment::ALL {
            moments[moment as usize] = self.code(card.effects_at(moment))?;
        }
        Ok(CardDef {
            card_type: self.word(card.card_type.as_str())?,
            rarity: self.word(card.rarity.as_str())?,
            cost,
            costs_x: card.costs_x(),
            retain: card.retain,
            ethereal: card.ethereal,
            innate: card.innate,
            unplayable: card.unplayable,
            vanish: card.vanish,
            is_upgraded: tier > 0,
            has_next_tier: tier < base.upgrades.len(),
            next_tier: None,
            moments,
        })
    }

    pub(super) fn on_cards(
        &mut self,
        cards: &Cards,
        verb: impl FnOnce(&mut Self) -> Compiled<CardVerb>,
    ) -> Compiled<Instruction> {
        self.program.handles_cards = true;
        self.to(cards.target, |c| {
            let selector = Selector {
                from: cards.from,
                pick: cards.pick,
                count: c.formula(&cards.count)?,
                up_to: cards.up_to,
                look: c.optional(cards.look.as_ref())?,
                condition: c.optional(cards.condition.as_ref())?,
            };
            let verb = verb(c)?;
            c.can_upgrade |= matches!(verb, CardVerb::Upgrade { .. });
            Ok(UnitEffect::Cards(Box::new(CardEffect { selector, verb, then: c.code(&cards.then)? })))
        })
    }

    pub(super) fn card_change(&mut self, change: &ChangeCards) -> Compiled<CardVerb> {
        let value = self.optional(change.set.as_ref().or(change.add.as_ref()))?;
        Ok(CardVerb::Change(CardChange {
            counter: change.counter.as_ref().map(|id| self.counter(id)).transpose()?,
            value: value.unwrap_or(Formula::Number(0)),
            replaces: change.set.is_some(),
            lasts: change.lasts,
        }))
    }

    pub(super) fn addition(&mut self, add: &AddCards) -> Compiled<UnitEffect> {
        self.program.handles_cards = true;
        Ok(UnitEffect::AddCards(Box::new(Addition {
            pool: self.pool(&add.card, add.tag.as_ref()),
            condition: self.optional(add.condition.as_ref())?,
            count: self.formula(&add.count)?,
            offer: self.optional(add.offer.as_ref())?,
            to: add.to,
            then: self.code(&add.then)?,
        })))
    }

    pub(super) fn choose_one(&mut self, options: &Options) -> Compiled<Instruction> {
        let mut positions = Vec::new();
        for option in &options.0 {
            let code = self.code(&option.effects)?;
            positions.push(self.program.options.len());
            self.program.options.push(OptionDef { name: option.name.to_string(), code });
        }
        Ok(Instruction::ChooseOne(positions))
    }

    pub(super) fn pool(&mut self, cards: &[CardRef], tag: Option<&Ref<Tag>>) -> usize {
        let is_of_enemy = self.program.label(self.label).address.kind == Enemy::KIND;
        let pool = Pool { cards: cards.to_vec(), tag: tag.cloned(), enemy: is_of_enemy.then_some(self.label) };
        self.pools.insert_full(pool).0
    }

    /// The cards that the entry with this label defines for itself.
    fn scope_of(&self, label: LabelId) -> Option<CardScope<'p>> {
        let address = &self.program.label(label).address;
        match address.kind.as_str() {
            Enemy::KIND => self.pack.get(&address.id).map(CardScope::of_enemy),
            Scenario::KIND => self.scenario,
            _ => None,
        }
    }

    /// Compiles the next pool that is waiting. Returns whether there was one.
    pub(super) fn next_pool(&mut self) -> Compiled<bool> {
        let Some(pool) = self.pools.get_index(self.program.pools.len()).cloned() else { return Ok(false) };
        let mut scopes: Vec<CardScope<'p>> = self.scenario.into_iter().collect();
        scopes.extend(pool.enemy.and_then(|enemy| self.scope_of(enemy)));

        let mut references = pool.cards;
        if let Some(tag) = &pool.tag {
            let local = scopes.iter().flat_map(|scope| scope.cards).map(|local| &local.0);
            let tagged = self.pack.all::<Card>().chain(local).filter(|card| card.tags.contains(tag));
            references.extend(tagged.map(|card| CardRef(card.id.to_string())));
        }
        let cards = references.iter().map(|card| self.card(card, &scopes)).collect::<Compiled<_>>()?;
        self.program.pools.push(cards);
        Ok(true)
    }

    fn next_tier_of(&mut self, card: ActionId) -> Compiled<Option<ActionId>> {
        let def = self.program.action(card);
        if !def.card.has_next_tier {
            return Ok(None);
        }
        let reference = CardRef(format!("{}+", def.id));
        let scope = self.scope_of(def.label);
        Ok(Some(self.card(&reference, scope.as_slice())?))
    }

    /// Links the next action to its upgrade, if anything can upgrade cards. Returns whether one was waiting.
    pub(super) fn next_upgrade(&mut self) -> Compiled<bool> {
        let position = self.linked_upgrades;
        if !self.can_upgrade || position == self.program.actions.len() {
            return Ok(false);
        }
        self.program.actions[position].card.next_tier = self.next_tier_of(position as ActionId)?;
        self.linked_upgrades += 1;
        Ok(true)
    }

    /// Gives one copy in a player unit's deck a change that it has kept from an earlier fight.
    pub(in crate::expedition) fn restore(&mut self, position: usize, copy: u16, change: Change<&str>) -> Compiled<()> {
        let unit = self.program.sides[0][position];
        let change = change.renamed(|id| self.counter(id))?;
        if change == Change::Upgrade {
            let card = self.program.units[unit].deck[usize::from(copy)];
            self.program.units[unit].deck[usize::from(copy)] = self.next_tier_of(card)?.unwrap_or(card);
        }
        self.program.handles_cards = true;
        self.program.units[unit].marks.push(Mark { copy, lasts: Lasts::Campaign, change });
        Ok(())
    }
}
