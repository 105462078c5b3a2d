//! The rules of a walk.

use dossier_schema::forward::{Card, CardType, DieFace, Effect, Verb};

use dossier_schema::{Argument, Joint, Noun, Phrase};

use super::Trail;
use crate::phrasebook::label;
use crate::tabletop::{Action, Flow, Rulebook};

const CARD: Noun = Noun::new("card", "cards");

/// A fight that lasts this many rolls cannot end.
const MOST_ROLLS: u32 = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Win,
    Loss,
    Timeout,
}

/// What the hero has to decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Flip,
    Shuffle,
    Fight,
    /// A roll in a challenge has failed.
    Failure,
    Dilemma,
    FullSlots,
}

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub damage: i32,
    pub healing: i32,
    pub lux: i32,
    pub rerolls: i32,
    pub peeks: i32,
}

#[derive(Clone)]
pub(crate) struct Walk<'t> {
    pub(super) trail: &'t Trail,
    pub(super) flow: Flow,
    pub(super) phase: Phase,
    pub(super) hp: i32,
    pub(super) lux: i32,
    pub(super) is_snared: bool,
    /// Equipment and items, oldest first.
    pub(super) held: Vec<usize>,
    /// The top is last.
    pub(super) deck: Vec<usize>,
    /// Each with whether the hero has seen it.
    pub(super) lineup: Vec<(usize, bool)>,
    /// The card being resolved.
    pub(super) current: usize,
    pub(super) enemy_hp: i32,
    pub(super) dice: Vec<i32>,
    pub(super) enemy_die: i32,
    rolls: u32,
    pub(super) successes: i32,
    pub(super) failures: i32,
    pub(super) tally: Tally,
}

/// The damage that one face gets past another.
pub(super) fn landed(own: &DieFace, other: &DieFace) -> i32 {
    if other.blocks && !own.pierces { 0 } else { own.damage.into() }
}

impl<'t> Walk<'t> {
    pub(super) fn new(trail: &'t Trail, mut flow: Flow) -> Self {
        let mut deck = trail.deck.clone();
        if trail.is_stacked {
            deck.reverse();
        } else {
            flow.rng.shuffle(&mut deck);
        }
        if !trail.early.is_empty() {
            deck.extend(&trail.early);
            let top = deck.len().saturating_sub(trail.within.max(trail.early.len()));
            flow.rng.shuffle(&mut deck[top..]);
        }
        let mut walk = Self {
            trail,
            flow,
            deck,
            phase: Phase::Flip,
            hp: trail.hero.hp.into(),
            lux: trail.hero.lux.min(trail.hero.max_lux).into(),
            is_snared: false,
            held: trail.carried.clone(),
            lineup: Vec::new(),
            current: 0,
            enemy_hp: 0,
            dice: Vec::new(),
            enemy_die: 1,
            rolls: 0,
            successes: 0,
            failures: 0,
            tally: Tally::default(),
        };
        while walk.lineup.len() < trail.lineup
            && let Some(card) = walk.deck.pop()
        {
            walk.lineup.push((card, false));
        }
        walk.move_on();
        walk
    }

    pub(super) fn card(&self) -> &'t Card {
        &self.trail.cards[self.current]
    }

    pub(super) fn held_of(&self, card_type: CardType) -> impl DoubleEndedIterator<Item = usize> {
        self.held.iter().copied().filter(move |&card| self.trail.cards[card].card_type == card_type)
    }

    pub(super) fn is_unlocked(&self) -> bool {
        self.trail.hero.lux_is_free || self.held_of(CardType::Equipment).any(|card| self.trail.cards[card].unlocks_lux)
    }

    pub(super) fn can_spend(&self, lux: i32) -> bool {
        self.lux >= lux && !self.is_snared && self.is_unlocked()
    }

    /// The newest equipment has the last word.
    pub(super) fn face(&self, roll: i32) -> &'t DieFace {
        let trail = self.trail;
        let changed = self
            .held_of(CardType::Equipment)
            .rev()
            .flat_map(|card| &trail.cards[card].faces)
            .find(|change| i32::from(change.roll) == roll);
        changed.map_or(&trail.faces[0][roll as usize - 1], |change| &change.becomes)
    }

    pub(super) fn enemy_face(&self) -> &'t DieFace {
        &self.trail.faces[1][self.enemy_die as usize - 1]
    }

    pub(super) fn can_choose(&self, option: &Effect) -> bool {
        match *option {
            Effect::SpendLux(lux) => self.can_spend(lux.into()),
            Effect::DiscardEquipment(pieces) => self.held_of(CardType::Equipment).count() >= pieces.into(),
            _ => true,
        }
    }

    pub(super) fn take(&mut self, action: Action<Verb>) {
        let place = action.place();
        let piece = action.with.unwrap_or(0);
        match action.verb {
            Verb::Flip => self.flip(place),
            Verb::Heal => {
                self.run(&Effect::SpendLux(1));
                self.run(&Effect::Heal(self.trail.hero.lux_heal));
            }
            Verb::Peek => {
                self.run(&Effect::SpendLux(1));
                self.phase = Phase::Shuffle;
                self.tally.peeks += 1;
                for place in action.at.iter() {
                    self.lineup[place].1 = true;
                    event!(self.flow.events, Step "peeked", "Peek: card {place} is {card}.", place = place + 1, card = self.trail.named(self.lineup[place].0));
                }
            }
            Verb::Shuffle => {
                self.phase = Phase::Flip;
                if action.at.len() > 0 {
                    event!(self.flow.events, Step "shuffled_back", "Shuffled back: {count} {cards}.", count = action.at.len(), cards = CARD.after(action.at.len() as i64));
                    self.deck.extend(action.at.iter().map(|place| self.lineup[place].0));
                    self.flow.rng.shuffle(&mut self.deck);
                    for place in action.at.iter() {
                        self.replace(place);
                    }
                }
            }
            Verb::Use => {
                event!(self.flow.events, Step "used", "Used {card}.", card = self.trail.named(piece));
                self.drop(piece);
                for effect in self.trail.cards[piece].effects.iter() {
                    self.run(effect);
                }
            }
            Verb::Pick => self.clash(self.dice[place]),
            Verb::Reroll => self.reroll(place),
            Verb::Choose => {
                self.run(&self.card().choices[place]);
                self.move_on();
            }
            Verb::Swap => {
                event!(self.flow.events, Step "swapped", "Dropped {dropped} for {card}.", dropped = self.trail.named(piece), card = self.trail.named(self.current));
                self.drop(piece);
                self.held.push(self.current);
                self.move_on();
            }
            Verb::Accept if self.phase == Phase::Failure => {
                self.fail();
                self.climb();
            }
            Verb::Accept => {
                event!(self.flow.events, Step "left", "Left {card} behind.", card = self.trail.named(self.current));
                self.move_on();
            }
        }
    }

    fn drop(&mut self, card: usize) {
        if let Some(place) = self.held.iter().rposition(|&held| held == card) {
            self.held.remove(place);
        }
    }

    fn replace(&mut self, place: usize) {
        match self.deck.pop() {
            Some(card) => self.lineup[place] = (card, false),
            None => {
                self.lineup.remove(place);
            }
        }
    }

    fn flip(&mut self, place: usize) {
        self.current = self.lineup[place].0;
        self.replace(place);
        self.flow.rounds += 1;
        self.flow.plays += 1;
        self.successes = 0;
        self.failures = 0;
        let card = self.card();
        event!(self.flow.events, Heading "flipped", "Card {number}: {card}", number = self.flow.rounds, card = self.trail.named(self.current));
        // An item's effects wait until it is used.
        if card.card_type != CardType::Item {
            for effect in &card.effects {
                self.run(effect);
            }
        }
        if self.flow.is_over() {
            return;
        }
        match card.card_type {
            CardType::Beast | CardType::Hollow if let Some(hp) = card.hp => {
                self.phase = Phase::Fight;
                self.enemy_hp = hp.into();
                self.rolls = 0;
                self.roll();
            }
            CardType::Pit => self.climb(),
            CardType::Terror if card.choices.iter().any(|option| self.can_choose(option)) => {
                self.phase = Phase::Dilemma;
            }
            CardType::Equipment | CardType::Item => {
                if self.held_of(card.card_type).count() >= self.trail.slots_for(card.card_type) {
                    self.phase = Phase::FullSlots;
                } else {
                    self.held.push(self.current);
                    self.move_on();
                }
            }
            _ => self.move_on(),
        }
    }

    fn move_on(&mut self) {
        self.phase = Phase::Flip;
        self.enemy_hp = 0;
        if self.lineup.is_empty() {
            self.end(Outcome::Win, label("The way is clear"));
        }
    }

    fn end(&mut self, outcome: Outcome, words: &'static str) {
        if !self.flow.is_over() {
            self.flow.outcome = Some(outcome as usize);
            event!(self.flow.events, Heading "ended", "{words}", words = Phrase::plain(words), outcome = Trail::OUTCOMES[outcome as usize]);
        }
    }

    fn run(&mut self, effect: &Effect) {
        if self.flow.is_over() {
            return;
        }
        match *effect {
            Effect::Heal(amount) => {
                let healed = (i32::from(self.trail.hero.hp) - self.hp).clamp(0, amount.into());
                self.hp += healed;
                self.tally.healing = self.tally.healing.saturating_add(healed);
                event!(self.flow.events, Detail "healed", "Healed {amount}, to {hp} HP.", amount = healed, hp = self.hp);
            }
            Effect::Damage(amount) => self.hurt(amount.into()),
            Effect::GainLux(amount) => {
                self.lux = (self.lux + i32::from(amount)).min(self.trail.hero.max_lux.into());
                event!(self.flow.events, Detail "lux_gained", "Lux is now {lux}.", lux = self.lux);
            }
            Effect::SpendLux(amount) => {
                let spent = self.lux.min(amount.into());
                self.lux -= spent;
                self.tally.lux = self.tally.lux.saturating_add(spent);
                event!(self.flow.events, Detail "lux_spent", "Spent {amount} Lux, leaving {lux}.", amount = spent, lux = self.lux);
            }
            Effect::Snare(is_snared) if is_snared != self.is_snared => {
                self.is_snared = is_snared;
                if is_snared {
                    event!(self.flow.events, Detail "snared", "Snared: no Lux can be spent.");
                } else {
                    event!(self.flow.events, Detail "cleansed", "The Snare is cleansed.");
                }
            }
            Effect::Snare(_) => {}
            Effect::DiscardEquipment(pieces) => {
                for card in self.held_of(CardType::Equipment).rev().take(pieces.into()).collect::<Vec<_>>() {
                    event!(self.flow.events, Detail "lost", "Lost {card}.", card = self.trail.named(card));
                    self.drop(card);
                }
            }
        }
    }

    fn hurt(&mut self, amount: i32) {
        if amount > 0 {
            self.hp = (self.hp - amount).max(0);
            self.tally.damage = self.tally.damage.saturating_add(amount);
            event!(self.flow.events, Detail "damage", "Took {amount}, leaving {hp} HP.", amount, hp = self.hp);
        }
        if self.hp <= 0 {
            self.end(Outcome::Loss, label("The walk ends here"));
        }
    }

    fn roll(&mut self) {
        self.dice.clear();
        self.dice.extend((0..self.trail.hero.dice.clamp(1, 8)).map(|_| self.flow.rng.die(6)));
        self.enemy_die = self.flow.rng.die(6);
        self.rolls += 1;
        event!(self.flow.events, Step "rolled", "Rolled [{dice}] against {enemy_die} ({face}).", dice = Argument::list(self.dice.clone(), Joint::COMMA), enemy_die = self.enemy_die, face = &self.enemy_face().name);
    }

    fn clash(&mut self, roll: i32) {
        let own = self.face(roll);
        let other = self.enemy_face();
        self.enemy_hp = (self.enemy_hp - landed(own, other)).max(0);
        event!(self.flow.events, Detail "struck", "Used the {roll} ({face}): dealt {amount}, leaving it {enemy_hp} HP.", roll, face = &own.name, amount = landed(own, other), enemy_hp = self.enemy_hp);
        self.hurt(landed(other, own));
        if self.flow.is_over() {
            return;
        }
        if self.enemy_hp == 0 {
            self.move_on();
        } else if self.rolls >= MOST_ROLLS {
            self.end(Outcome::Timeout, label("This fight cannot end"));
        } else {
            self.roll();
        }
    }

    fn reroll(&mut self, place: usize) {
        self.run(&Effect::SpendLux(1));
        self.tally.rerolls += 1;
        if self.phase == Phase::Failure {
            self.climb();
            return;
        }
        self.dice[place] = self.flow.rng.die(6);
        event!(self.flow.events, Step "rerolled", "Rerolled, to [{dice}].", dice = Argument::list(self.dice.clone(), Joint::COMMA));
    }

    fn fail(&mut self) {
        self.failures += 1;
        self.hurt(self.card().challenge.as_ref().map_or(0, |challenge| challenge.damage.into()));
    }

    /// Rolls until the challenge ends, or a failure could be rerolled.
    fn climb(&mut self) {
        let Some(challenge) = &self.card().challenge else {
            self.move_on();
            return;
        };
        while self.successes < challenge.successes.into()
            && self.failures < challenge.failures.into()
            && !self.flow.is_over()
        {
            let roll = self.flow.rng.die(6);
            let has_passed = roll >= challenge.target.into();
            if has_passed {
                event!(self.flow.events, Step "passed", "Rolled {roll}: a success.", roll);
                self.successes += 1;
                continue;
            }
            event!(self.flow.events, Step "failed", "Rolled {roll}: a failure.", roll);
            if self.can_spend(1) {
                self.phase = Phase::Failure;
                return;
            }
            self.fail();
        }
        self.move_on();
    }
}
