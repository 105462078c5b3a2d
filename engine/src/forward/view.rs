//! A walk as the hero sees it, and its actions in words.

use dossier_schema::forward::{Card, Effect, Verb};
use dossier_schema::{Address, Argument, Entry, Joint, Phrase, phrase};

use super::walk::{Phase, Walk, landed};
use crate::tabletop::Action;
use crate::{Figure, Group, Intent, LegalAction, Seat, Status, View};

impl Walk<'_> {
    pub(super) fn as_seen(&self) -> View {
        let phase = match self.phase {
            Phase::Flip => "flip",
            Phase::Shuffle => "shuffle",
            Phase::Fight => "fight",
            Phase::Failure => "failure",
            Phase::Dilemma => "dilemma",
            Phase::FullSlots => "full_slots",
        };
        let mut seats = vec![self.hero_seat()];
        if self.phase == Phase::Fight {
            seats.push(self.enemy_seat());
        }
        let is_face_up = !matches!(self.phase, Phase::Flip | Phase::Shuffle);
        let source = is_face_up.then(|| Address::new(Card::KIND, &self.card().id));
        View { phase, round: self.flow.rounds, seats, source, ..View::default() }
    }

    fn hero_seat(&self) -> Seat {
        let held = self.held.iter().map(|&card| &self.trail.cards[card]);
        let mut statuses: Vec<Status> =
            held.map(|card| Status::helpful(&card.id, &card.name, 0).of_kind(Card::KIND)).collect();
        if self.is_snared {
            statuses.push(Status::harmful("snared", "Snared", 0));
        }
        let cards_left = (self.deck.len() + self.lineup.len()) as i32;
        Seat {
            id: "hero".into(),
            name: self.trail.hero.name.to_string(),
            is_player: true,
            is_active: true,
            hp: self.hp,
            max_hp: self.trail.hero.hp.into(),
            figures: vec![Figure::new("lux", "Lux", self.lux), Figure::new("cards_left", "Cards left", cards_left)],
            statuses,
            ..Seat::default()
        }
    }

    fn enemy_seat(&self) -> Seat {
        let rolled = phrase!("Rolled {roll}: {face}", roll = self.enemy_die, face = &self.enemy_face().name);
        Seat {
            id: "enemy".into(),
            name: self.card().name.to_string(),
            hp: self.enemy_hp,
            max_hp: self.card().hp.unwrap_or(0).into(),
            intents: vec![Intent::new(rolled)],
            source: Some(Address::new(Card::KIND, &self.card().id)),
            ..Seat::default()
        }
    }

    pub(super) fn described(&self, action: Action<Verb>) -> LegalAction {
        let mut described = action.described(self.piece(action), self.label(action));
        let source = |card: usize| (Address::new(Card::KIND, &self.trail.cards[card].id), 0);
        described.source = action.with.map(source);
        match action.verb {
            Verb::Flip => {
                described.group = Group::Hand;
                if let (card, true) = self.lineup[action.place()] {
                    described.source = Some(source(card));
                    described.hint = Some(phrase!("It is {card}.", card = self.trail.named(card)));
                    described = described.with("card", &*self.trail.cards[card].id);
                }
            }
            Verb::Heal | Verb::Peek | Verb::Reroll => described.cost = Some(1),
            Verb::Pick => {
                let own = self.face(self.dice[action.place()]);
                let other = self.enemy_face();
                described.hint = Some(phrase!(
                    "Deals {dealt}, and takes {taken}.",
                    dealt = landed(own, other),
                    taken = landed(other, own)
                ));
            }
            Verb::Shuffle | Verb::Use | Verb::Swap | Verb::Choose | Verb::Accept => {}
        }
        described
    }

    fn label(&self, action: Action<Verb>) -> Phrase {
        let place = action.place();
        let places = Argument::list(action.at.numbers(), Joint::AND);
        let piece = || self.trail.named(action.with.unwrap_or(0));
        match action.verb {
            Verb::Flip => phrase!("Flip card {places}", places),
            Verb::Heal => phrase!("Heal {amount} HP", amount = self.trail.hero.lux_heal),
            Verb::Peek => phrase!("Peek at {places}", places),
            Verb::Shuffle if action.at.len() == 0 => phrase!("Keep them all"),
            Verb::Shuffle => phrase!("Shuffle back {places}", places),
            Verb::Use => phrase!("Use {card}", card = piece()),
            Verb::Swap => phrase!("Drop {card}", card = piece()),
            Verb::Pick => {
                phrase!("Use the {roll}: {face}", roll = self.dice[place], face = &self.face(self.dice[place]).name)
            }
            Verb::Reroll if self.phase == Phase::Failure => phrase!("Reroll"),
            Verb::Reroll => phrase!("Reroll the {roll}", roll = self.dice[place]),
            Verb::Choose => choice_label(&self.card().choices[place]),
            Verb::Accept if self.phase == Phase::Failure => phrase!("Take the failure"),
            Verb::Accept => phrase!("Leave {card}", card = &self.card().name),
        }
    }
}

fn choice_label(choice: &Effect) -> Phrase {
    match *choice {
        Effect::Heal(amount) => phrase!("Heal {amount} HP", amount),
        Effect::Damage(amount) => phrase!("Lose {amount} HP", amount),
        Effect::GainLux(amount) => phrase!("Gain {amount} Lux", amount),
        Effect::SpendLux(amount) => phrase!("Lose {amount} Lux", amount),
        Effect::Snare(true) => phrase!("Be Snared"),
        Effect::Snare(false) => phrase!("Cleanse the Snare"),
        Effect::DiscardEquipment(pieces) => phrase!("Lose {pieces} equipment", pieces),
    }
}
