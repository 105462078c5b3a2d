//! What a compiled fight has to be ready for, and what it can work out once.

use std::sync::OnceLock;

use dossier_schema::expedition::{CardSource, Event, Pick, Source, Stat, Whose};

use super::card_program::{CardVerb, Selector};
use super::fight::{PlainAction, is_estimate_fixed};
use super::formula::Reading;
use super::program::{Hook, Instruction, LONGEST_KNOWN_STREAK, Program, UnitEffect, Verb};

impl Program {
    /// Called once everything is compiled.
    pub(super) fn survey(&mut self) {
        self.find_questions();
        self.find_card_handling();
        self.make_room_for_what_is_fixed();
        for rule in self.rules.iter().filter(|rule| rule.of != Whose::Own) {
            self.watched |= rule.hook.bit();
        }
        for (slot, def) in self.slots.iter().enumerate() {
            self.absorbing |= u64::from(def.absorbs_hits) << slot;
        }
    }

    fn find_questions(&mut self) {
        // A template comes after those that it uses.
        let mut templates = Vec::new();
        for code in &self.templates {
            templates.push(asks(code, &templates));
        }
        for action in &mut self.actions {
            action.asks = asks(&action.code, &templates);
        }
        let triggered = self.rules.iter().map(|rule| &rule.code);
        let reactions = self.actions.iter().flat_map(|action| &action.card.moments);
        self.rules_ask = triggered.chain(reactions).any(|code| asks(code, &templates));
        self.anything_asks = self.rules_ask || self.actions.iter().any(|action| action.asks);
    }

    fn find_card_handling(&mut self) {
        let pile_events = [Event::CardDrawn, Event::CardExhausted, Event::Shuffled].map(Hook::event);
        let is_ended_by_piles = self.grants_until.iter().any(|&event| pile_events.contains(&Hook::event(event)));
        self.handles_cards |= is_ended_by_piles
            || self.rules.iter().any(|rule| pile_events.contains(&rule.hook) || rule.hook == Hook::stat(Stat::CanDraw))
            || self.actions.iter().any(|action| action.card.needs_handling());
    }

    fn make_room_for_what_is_fixed(&mut self) {
        for action in &mut self.actions {
            action.is_estimate_fixed = is_estimate_fixed(&action.code);
            action.plain = if self.handles_cards { None } else { PlainAction::of(action) };
            self.simple_costs.push(action.is_simply_playable.then_some(action.cost));
        }
        let cards = self.actions.iter().filter(|action| action.is(Source::Card));
        self.least_cost = cards.map(|card| if card.is_simply_playable { card.cost } else { 0 }).min().unwrap_or(0);
        for rule in self.tactics.iter_mut().flat_map(|tactics| &mut tactics.rules) {
            if rule.cards.iter().chain(&rule.best).all(|formula| formula.reads_only(Reading::is_printed_on_card)) {
                rule.known_scores = vec![OnceLock::new(); self.actions.len()];
            }
        }
        for unit in &mut self.units {
            if unit.weights.iter().flatten().all(|weight| weight.reads_only(Reading::is_own_streak)) {
                let count = unit.weights.len() * unit.moves.len() * (LONGEST_KNOWN_STREAK + 1);
                unit.known_weights = vec![OnceLock::new(); count];
            }
        }
    }
}

/// Whether some effects can ask a question. `templates` says which of those do.
fn asks(code: &[Instruction], templates: &[bool]) -> bool {
    code.iter().any(|instruction| match instruction {
        Instruction::To(_, UnitEffect::Cards(effect)) => {
            let Selector { from, pick, up_to, .. } = effect.selector;
            let is_chosen = pick == Pick::Chosen && (up_to || from != CardSource::This);
            // The card that it plays may be any.
            is_chosen || matches!(effect.verb, CardVerb::Play) || asks(&effect.then, templates)
        }
        Instruction::To(_, UnitEffect::AddCards(addition)) => {
            addition.offer.is_some() || asks(&addition.then, templates)
        }
        Instruction::To(_, unit_effect) => matches!(unit_effect, UnitEffect::Plain(Verb::Discard | Verb::Recall, _)),
        Instruction::ChooseOne(_) => true,
        Instruction::If(_, then, otherwise) => asks(then, templates) || asks(otherwise, templates),
        Instruction::Chance(_, code) | Instruction::Repeat(_, code) | Instruction::ForEach(_, code) => {
            asks(code, templates)
        }
        Instruction::OneOf(options) => options.iter().any(|(_, code)| asks(code, templates)),
        Instruction::Call(template, _) => templates[*template],
        Instruction::Summon(..) | Instruction::LoseSupplies(_) | Instruction::Raise(_) => false,
    })
}
