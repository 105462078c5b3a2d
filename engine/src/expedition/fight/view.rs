//! A fight as one side sees it, and what the playtest table offers. Nothing here changes the fight.

use dossier_schema::expedition::{BossTrait, Pile, Resource, Row};
use dossier_schema::{Entry, Phrase, phrase};

use super::piles::place_words;
use super::questions::{Purpose, Question, Work};
use super::{Action, Choice, Fight, UnitId, unit};
use crate::events::{Events, Log};
use crate::interface::{PLAYER, State};
use crate::phrasebook::label;
use crate::rng::Rng;
use crate::view::offers_of;
use crate::{Figure, Group, HeldCard, Intent, Listed, Listing, Offer, Power, Seat, Status, View};

impl Fight<'_> {
    pub(super) fn view_for(&self, side: usize) -> View {
        let question = self.question().map(|question| self.asked(question));
        let seats = self.present.iter().map(|id| self.seat(id, side)).collect();
        View { phase: "fight", round: self.round.into(), question, seats, ..View::default() }
    }

    fn asked(&self, question: Question) -> Phrase {
        let unit = self.named(question.unit);
        match question.purpose {
            Purpose::Discard => phrase!("Which card does {unit} discard?", unit),
            Purpose::TakeBack => phrase!("Which card does {unit} take back?", unit),
            Purpose::Exhaust => phrase!("Which card does {unit} exhaust?", unit),
            Purpose::Move(to) => phrase!("Which card does {unit} put {place}?", unit, place = place_words(to)),
            Purpose::Copy => phrase!("Which card does {unit} copy?", unit),
            Purpose::Transform => phrase!("Which card does {unit} transform?", unit),
            Purpose::Upgrade => phrase!("Which card does {unit} upgrade?", unit),
            Purpose::Change { .. } => phrase!("Which card does {unit} change?", unit),
            Purpose::Play => phrase!("Which card does {unit} play?", unit),
            Purpose::Pick => phrase!("Which card does {unit} pick?", unit),
            Purpose::Gain => phrase!("Which new card does {unit} take?", unit),
            Purpose::Option => phrase!("What does {unit} choose?", unit),
        }
    }

    fn seat(&self, id: UnitId, side: usize) -> Seat {
        let unit = self.unit(id);
        let settings = &self.program.settings;
        let mut figures = vec![Figure::new("armor", settings.names.of(Resource::Armor), unit.now.armor)];
        if unit.piles.iter().any(|pile| !pile.is_empty()) {
            let size = |pile| unit.pile(pile).len() as i32;
            figures.push(Figure::new("stamina", settings.names.of(Resource::Stamina), unit.now.stamina));
            if settings.has_mana {
                figures.push(Figure::new("mana", settings.names.of(Resource::Mana), unit.now.mana));
            }
            if id.side() != side {
                figures.push(Figure::new("hand", "Hand", size(Pile::Hand)));
            }
            figures.push(Figure::new("draw_pile", "Draw", size(Pile::Draw)));
            figures.push(Figure::new("discard_pile", "Discard", size(Pile::Discard)));
        }
        let status = |slot| {
            let def = self.program.slot(slot);
            let label = self.program.label(def.label);
            let status = Status::helpful(&label.address.id, &label.name, unit.stacks(slot));
            Status { is_harmful: def.harmful, source: Some(label.address.clone()), ..status }
        };
        let is_going_on = self.outcome.is_none();
        let intents = if is_going_on { unit.intents.as_slice() } else { &[] };
        Seat {
            id: id.to_string(),
            name: self.name(id),
            is_player: id.side() == PLAYER,
            is_active: id == self.active && is_going_on,
            position: if unit.now.row == Row::Back { phrase!("Back row") } else { Phrase::default() },
            is_in_back_row: unit.now.row == Row::Back,
            hp: unit.now.hp,
            max_hp: unit.now.max_hp,
            figures,
            statuses: unit.statuses().map(status).collect(),
            powers: self.powers_of(id),
            traits: self.traits_of(id),
            piles: if id.side() == side && id == self.active { self.piles_of(id) } else { Vec::new() },
            signals: self.signals_of(id).into_iter().map(|lit| self.signal_words(lit)).collect(),
            source: unit.def.source.clone(),
            intents: intents.iter().map(|&intent| self.shown_intent(id, intent, side)).collect(),
            hand: if id.side() == side { self.hand_of(id) } else { Vec::new() },
            ..Seat::default()
        }
    }

    fn traits_of(&self, id: UnitId) -> Vec<Status> {
        let own = self.program.traits.iter().filter(|known| known.unit == self.unit(id).def_index);
        own.map(|known| Status::harmful(&known.id, &known.name, 0).of_kind(BossTrait::KIND)).collect()
    }

    fn piles_of(&self, id: UnitId) -> Vec<Listing> {
        let piles =
            [(Pile::Draw, "draw_pile", phrase!("Draw pile")), (Pile::Discard, "discard_pile", phrase!("Discard pile"))];
        let mut lists = Vec::new();
        for (pile, kind, title) in piles {
            let mut defs: Vec<_> =
                self.unit(id).pile(pile).iter().map(|card| self.program.action(card.action)).collect();
            defs.sort_unstable_by_key(|def| (&def.name, &def.id));
            let mut items = Vec::new();
            for copies in defs.chunk_by(|one, other| one.id == other.id) {
                let def = copies[0];
                let (source, tier) = self.source_of(def, true).unzip();
                let listed = Listed::new(def.id.trim_end_matches('+'), Phrase::of(&def.name));
                items.push(Listed { source, tier: tier.unwrap_or(0), copies: Some(copies.len()), ..listed });
            }
            lists.push(Listing::new(kind, title, items));
        }
        lists.retain(|list| !list.items.is_empty());
        lists
    }

    fn powers_of(&self, id: UnitId) -> Vec<Power> {
        let mut granted: Vec<_> = self.unit(id).granted.iter().filter(|granted| !granted.ended).collect();
        // One grant may give several rules.
        granted.dedup_by_key(|granted| granted.serial);
        let power = |granted: &unit::Granted| {
            let label = self.program.label(self.program.rules[granted.rule].label);
            Power { name: label.name.clone(), turns_left: granted.turns_left, source: label.address.clone() }
        };
        granted.into_iter().map(power).collect()
    }

    fn hand_of(&self, id: UnitId) -> Vec<HeldCard> {
        let mut hand = Vec::new();
        let cards = self.unit(id).pile(Pile::Hand);
        for (position, &card) in cards.iter().enumerate() {
            let def = self.program.action(card.action);
            let cost = if def.card.unplayable { None } else { Some(self.card_cost(id, card)) };
            let first_alike = self.unit(id).first_alike(Pile::Hand, position);
            let copy = cards[..=first_alike].iter().filter(|other| other.action == card.action).count();
            hand.push(HeldCard {
                id: def.id.clone(),
                name: self.copy_name(id, card),
                cost,
                copy: Some(copy).filter(|&copy| copy > 1),
                source: self.source_of(def, true),
            });
        }
        hand
    }

    fn shown_intent(&self, id: UnitId, intent: unit::Intent, side: usize) -> Intent {
        let intent_position = intent.position;
        let aimed_at = intent.target;
        let known = self.move_of(id, intent.position);
        let target = if known.side.is_some() { intent.target } else { None };
        let mut forecast = Vec::new();
        let mut damage = 0;
        let mut blocked = 0;
        if self.question().is_none() {
            // It is tried on a deal of its own, so that it tells nothing of the real one.
            let mut trial = self.trial();
            trial.deal_again(side, Rng::for_run(0, 0));
            trial.rng.tape();
            let lost = trial.make_move_now(id, intent.position, intent.target);
            let is_sure = trial.rng.tape().seen.rolls.len() == trial.placing_rolls;
            if is_sure {
                damage = lost;
                blocked = (self.armor_against(id) - trial.armor_against(id)).max(0);
            }
            forecast = Log::of(&trial.events.take());
        }
        let intent = known.named();
        let aim = target.map(|target| self.named(target));
        let words = match (aim.clone(), damage) {
            (None, 0) => phrase!("{intent}", intent = intent.clone()),
            (None, _) => phrase!("{intent}, to take {damage} HP", intent = intent.clone(), damage),
            (Some(target), 0) => phrase!("{intent} at {target}", intent = intent.clone(), target),
            (Some(target), _) => {
                phrase!("{intent} at {target}, to take {damage} HP", intent = intent.clone(), target, damage)
            }
        };
        // A program gets the same fields whether or not it is critical.
        let mut arguments = words.arguments().to_vec();
        if blocked > 0 {
            arguments.push(("blocked", blocked.into()));
        }
        let action = self.unit(id).def.moves[intent_position];
        if !aimed_at.is_some_and(|target| self.is_critical(Some(action), id, target)) {
            return Intent { phrase: Phrase::new(words.template(), arguments), forecast };
        }
        arguments.push(("critical", words.into()));
        Intent { phrase: Phrase::new(label("{critical} (critical)"), arguments), forecast }
    }

    /// All that the other side has.
    fn armor_against(&self, id: UnitId) -> i64 {
        let opponents = self.present.iter().filter(|other| other.side() != id.side());
        opponents.map(|other| i64::from(self.unit(other).now.armor)).sum()
    }

    /// A copy to try something on, which tells only of that.
    fn trial(&self) -> Self {
        let mut trial = self.clone();
        trial.events = Events::new(true);
        trial
    }

    /// Makes a move out of turn. Returns the HP that the other side loses.
    pub(in crate::expedition) fn make_move_now(&mut self, id: UnitId, position: usize, target: Option<UnitId>) -> u64 {
        let other_side = 1 - id.side();
        let lost_before = self.metrics.sides[other_side].damage_taken;
        self.active = id;
        self.actions_this_turn = 0;
        let legal = self.legal_targets(id, self.move_of(id, position));
        let target = target.filter(|&target| legal.contains(target)).or(legal.first());
        self.do_work(Work::Act(Action::Use(Choice::Move(position), target)));
        self.metrics.sides[other_side].damage_taken - lost_before
    }

    /// Unlike the legal actions, these have each copy of a card, and what cannot be used now.
    pub(super) fn list_offers(&self) -> Vec<Offer> {
        if self.question().is_some() {
            let answers = (0..self.answer_count()).map(|position| Action::Pick(self.first_alike_answer(position)));
            return answers.flat_map(|answer| self.offer(&[answer])).collect();
        }
        let mut offers = Vec::new();
        if self.check(Action::FollowIntent).is_ok() {
            offers.extend(self.offer(&[Action::FollowIntent]));
        }
        for choice in self.choices() {
            let choice = self.first_alike(choice);
            let mut uses = Vec::new();
            self.add_uses(choice, &mut uses);
            offers.extend(self.offer(&uses));
        }
        offers.extend(self.offer(&[Action::EndTurn]));
        offers.extend(self.offer(&[Action::Retreat]));
        offers
    }

    /// `actions` are the ways to do one thing.
    fn offer(&self, actions: &[Action]) -> Option<Offer> {
        let mut offer = offers_of(actions.iter().map(|&action| self.described(action))).pop()?;
        if let Err(refusal) = self.check(*actions.first()?) {
            return Some(Offer { refusal: Some(refusal.to_string()), ways: Vec::new(), ..offer });
        }
        if offer.group != Group::EndTurn && self.question().is_none() {
            for (way, &action) in offer.ways.iter_mut().zip(actions) {
                let mut trial = self.trial();
                trial.apply(action);
                way.forecast = Log::of(&trial.events.take());
            }
        }
        Some(offer)
    }
}
