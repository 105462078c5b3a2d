//! What the hero may do, and what `scripted` does.

use dossier_schema::forward::{CardType, Effect, Verb};

use super::walk::{Phase, Walk};
use crate::rng::Rng;
use crate::tabletop::{Action, Places};

impl Walk<'_> {
    pub(super) fn list_legal(&self, into: &mut Vec<Action<Verb>>) {
        let can_spend = self.can_spend(1);
        let peek = usize::from(self.trail.hero.peek);
        let each = |verb, count: usize| (0..count).map(move |place| Action::new(verb).at(place));
        let sets = |verb| Places::subsets(self.lineup.len()).map(move |at| Action { at, ..Action::new(verb) });
        let holding = |verb, sort| {
            let distinct: indexmap::IndexSet<usize> = self.held_of(sort).collect();
            distinct.into_iter().map(move |card| Action::new(verb).with(card))
        };
        match self.phase {
            Phase::Flip => {
                into.extend(each(Verb::Flip, self.lineup.len()));
                if can_spend && peek > 0 {
                    let count = peek.min(self.lineup.len());
                    into.extend(sets(Verb::Peek).filter(|action| action.at.len() == count));
                }
            }
            Phase::Shuffle => into.extend(sets(Verb::Shuffle).filter(|action| action.at.len() <= peek)),
            Phase::Fight => {
                into.extend(each(Verb::Pick, self.dice.len()));
                if can_spend {
                    into.extend(each(Verb::Reroll, self.dice.len()));
                }
            }
            Phase::Failure => into.extend([Action::new(Verb::Accept), Action::new(Verb::Reroll)]),
            Phase::Dilemma => into.extend(
                each(Verb::Choose, self.card().choices.len())
                    .filter(|action| self.can_choose(&self.card().choices[action.place()])),
            ),
            Phase::FullSlots => {
                into.extend(holding(Verb::Swap, self.card().card_type));
                into.push(Action::new(Verb::Accept));
            }
        }
        if matches!(self.phase, Phase::Flip | Phase::Fight) {
            if can_spend && self.hp < self.trail.hero.hp.into() {
                into.push(Action::new(Verb::Heal));
            }
            into.extend(holding(Verb::Use, CardType::Item));
        }
    }

    pub(super) fn scripted_choice(&self, rng: &mut Rng) -> Action<Verb> {
        let hero = &self.trail.hero;
        let cards = &self.trail.cards;
        match self.phase {
            Phase::Flip => {
                let is_hurt = self.hp <= hero.heals_at.into() && self.hp < hero.hp.into();
                let helps = |effect: &Effect| match effect {
                    Effect::Heal(_) => is_hurt,
                    Effect::GainLux(_) => self.lux < hero.max_lux.into(),
                    Effect::Snare(is_snared) => self.is_snared && !is_snared,
                    _ => false,
                };
                let item = self.held_of(CardType::Item).find(|&card| cards[card].effects.iter().any(helps));
                match item {
                    Some(item) => Action::new(Verb::Use).with(item),
                    None if is_hurt && self.can_spend(1) => Action::new(Verb::Heal),
                    None => Action::new(Verb::Flip).at(rng.below(self.lineup.len())),
                }
            }
            Phase::Shuffle => Action::new(Verb::Shuffle),
            Phase::Fight => {
                let highest = (0..self.dice.len()).max_by_key(|&place| self.dice[place]);
                Action::new(Verb::Pick).at(highest.unwrap_or(0))
            }
            Phase::Dilemma => {
                let options = self.card().choices.iter().enumerate().filter(|(_, option)| self.can_choose(option));
                let gentlest =
                    options.min_by_key(|(_, option)| if let Effect::Damage(amount) = option { *amount } else { 0 });
                Action::new(Verb::Choose).at(gentlest.map_or(0, |(place, _)| place))
            }
            Phase::FullSlots => {
                let is_useful = |card: usize| {
                    cards[card].unlocks_lux || !cards[card].faces.is_empty() || !cards[card].effects.is_empty()
                };
                let worst =
                    self.held_of(self.card().card_type).find(|&card| !is_useful(card) && is_useful(self.current));
                worst.map_or(Action::new(Verb::Accept), |card| Action::new(Verb::Swap).with(card))
            }
            Phase::Failure => Action::new(Verb::Accept),
        }
    }

    /// Roughly the HP that a card gains or costs, in tenths, for `search` to weigh what is still to come.
    fn worth_of(&self, card: usize) -> i32 {
        let card = &self.trail.cards[card];
        let of_effect = |effect: &Effect| match *effect {
            Effect::Heal(amount) => 7 * i32::from(amount),
            Effect::Damage(amount) => -10 * i32::from(amount),
            Effect::GainLux(amount) => 30 * i32::from(amount),
            _ => 0,
        };
        let challenge = card.challenge.as_ref().map_or(0, |challenge| 12 * i32::from(challenge.damage));
        let worst = card.choices.iter().map(of_effect).min().unwrap_or(0);
        let effects = card.effects.iter().map(of_effect).fold(0, i32::saturating_add).clamp(-999, 999);
        let fight = 4 * i32::from(card.hp.unwrap_or(0));
        (effects + worst - challenge - fight).clamp(-999, 999)
    }

    pub(super) fn prospects(&self) -> i32 {
        let ahead: i32 = self
            .deck
            .iter()
            .copied()
            .chain(self.lineup.iter().map(|(card, _)| *card))
            .map(|card| self.worth_of(card))
            .sum();
        let per_lux =
            i32::from(self.trail.hero.lux_heal.min(99)) * if self.is_unlocked() && !self.is_snared { 8 } else { 5 };
        (10 * self.hp + per_lux * self.lux.min(99) - 4 * self.enemy_hp + ahead).clamp(-3000, 3000) * 30
    }
}
