//! A walk as the harness, scenarios and the table see it.

use dossier_schema::forward::{Card, Effect, Verb};
use dossier_schema::{Address, Entry, list_of};

use super::walk::{Outcome, Phase, Walk, landed};
use crate::Seat;
use crate::harness::Quantity;
use crate::tabletop::{Action, Caption, Flow, State, total};

impl State for Walk<'_> {
    type Verb = Verb;

    fn flow(&self) -> &Flow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut Flow {
        &mut self.flow
    }

    fn side_to_act(&self) -> usize {
        0
    }

    fn legal(&self, into: &mut Vec<Action<Verb>>) {
        self.list_legal(into);
    }

    fn scripted(&mut self) -> Action<Verb> {
        self.scripted_choice()
    }

    fn apply(&mut self, action: Action<Verb>) {
        self.take(action);
    }

    fn redeal(&mut self) {
        self.deck.extend(self.lineup.iter().filter(|(_, is_known)| !is_known).map(|(card, _)| card));
        self.flow.rng.shuffle(&mut self.deck);
        for (card, _) in self.lineup.iter_mut().filter(|(_, is_known)| !is_known) {
            *card = self.deck.pop().unwrap_or(*card);
        }
    }

    fn advantage(&self) -> i32 {
        self.prospects()
    }

    fn value(&self, name: &str) -> Option<i32> {
        let is = |card: usize, id: &str| *self.trail.cards[card].id == *id;
        Some(match name.split_once('.').unwrap_or((name, "")) {
            ("hp", _) => self.hp,
            ("lux", _) => self.lux,
            ("enemy_hp", _) => self.enemy_hp,
            ("successes", _) => self.successes,
            ("failures", _) => self.failures,
            ("cards_left", _) => (self.deck.len() + self.lineup.len()) as i32,
            ("known", _) => self.lineup.iter().filter(|(_, is_known)| *is_known).count() as i32,
            ("snared", _) => self.is_snared.into(),
            ("can_spend", _) => self.can_spend(1).into(),
            ("holds", id) => self.held.iter().filter(|&&card| is(card, id)).count() as i32,
            ("lineup", id) => self.lineup.iter().filter(|(card, _)| is(*card, id)).count() as i32,
            _ => return None,
        })
    }

    fn set(&mut self, name: &str, value: i32) -> bool {
        match name {
            "hp" => self.hp = value.max(1),
            "lux" => self.lux = value.max(0),
            "snared" => self.is_snared = value != 0,
            _ => return false,
        }
        true
    }

    fn measure(&self, metric: &str) -> Option<Quantity> {
        match metric {
            "ending_hp" => total(self.hp).filter(|_| self.flow.outcome == Some(Outcome::Win as usize)),
            "damage_taken" => total(self.tally.damage),
            "healing" => total(self.tally.healing),
            "lux_spent" => total(self.tally.lux),
            "rerolls" => total(self.tally.rerolls),
            "peeks" => total(self.tally.peeks),
            _ => None,
        }
    }

    fn seats(&self) -> Vec<Seat> {
        let held = self.held.iter().map(|&card| (self.trail.cards[card].name.to_string(), 0, false));
        let hero = Seat {
            name: self.trail.hero.name.to_string(),
            is_player: true,
            is_active: true,
            hp: self.hp,
            max_hp: self.trail.hero.hp.into(),
            figures: vec![("Lux", self.lux), ("Cards left", self.value("cards_left").unwrap_or(0))],
            statuses: held.chain(self.is_snared.then(|| ("Snared".to_owned(), 0, true))).collect(),
            ..Seat::default()
        };
        let enemy = (self.phase == Phase::Fight).then(|| Seat {
            name: self.card().name.to_string(),
            hp: self.enemy_hp,
            max_hp: self.card().hp.unwrap_or(0).into(),
            intents: vec![(format!("Rolled {}: {}", self.enemy_die, self.enemy_face().name), Vec::new())],
            ..Seat::default()
        });
        std::iter::once(hero).chain(enemy).collect()
    }

    fn caption(&self, action: Action<Verb>) -> Caption {
        let place = action.place();
        let places = list_of(&action.at.numbers().iter().map(u8::to_string).collect::<Vec<_>>(), "and");
        let source = |card: usize| Some(Address::new(Card::KIND, &self.trail.cards[card].id));
        let with = |verb: &str| {
            action
                .with
                .map(|card| Caption {
                    source: source(card),
                    ..Caption::of(format!("{verb} {}", self.trail.cards[card].name))
                })
                .unwrap_or_default()
        };
        let for_lux = |name: String| Caption { cost: Some(1), ..Caption::of(name) };
        match action.verb {
            Verb::Flip => {
                let (card, is_known) = self.lineup[place];
                Caption {
                    is_card: true,
                    source: source(card).filter(|_| is_known),
                    ..Caption::of(format!("Card {places}"))
                }
            }
            Verb::Heal => for_lux(format!("Heal {} HP", self.trail.hero.lux_heal)),
            Verb::Peek => for_lux(format!("Peek at {places}")),
            Verb::Shuffle if places.is_empty() => Caption::of("Keep them all"),
            Verb::Shuffle => Caption::of(format!("Shuffle back {places}")),
            Verb::Use => with("Use"),
            Verb::Swap => with("Drop"),
            Verb::Pick => {
                let own = self.face(self.dice[place]);
                let other = self.enemy_face();
                let hint = Some(format!("Deals {}, and takes {}.", landed(own, other), landed(other, own)));
                Caption { hint, ..Caption::of(format!("Use the {}: {}", self.dice[place], own.name)) }
            }
            Verb::Reroll if self.phase == Phase::Failure => for_lux("Reroll".into()),
            Verb::Reroll => for_lux(format!("Reroll the {}", self.dice[place])),
            Verb::Choose => Caption::of(match self.card().choices[place] {
                Effect::Heal(amount) => format!("Heal {amount} HP"),
                Effect::Damage(amount) => format!("Lose {amount} HP"),
                Effect::GainLux(amount) => format!("Gain {amount} Lux"),
                Effect::SpendLux(amount) => format!("Lose {amount} Lux"),
                Effect::Snare(is_snared) => (if is_snared { "Be Snared" } else { "Cleanse the Snare" }).into(),
                Effect::DiscardEquipment(pieces) => format!("Lose {pieces} equipment"),
            }),
            Verb::Accept if self.phase == Phase::Failure => Caption::of("Take the failure"),
            Verb::Accept => Caption::of(format!("Leave {}", self.card().name)),
        }
    }
}
