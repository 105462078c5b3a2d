//! What a card of each category does when it is played.

use dossier_schema::shattered_dungeon::{
    Card, Category, Counter, Cue, Effect, Energy, EnergyKind, Play, Resource, Side, Test,
};

use dossier_schema::Phrase;

use super::delve::{Charge, Delve};
use super::piles::Held;
use crate::phrasebook::label;

fn cue_of(category: Category) -> Option<Cue> {
    Some(match category {
        Category::Strike => Cue::Strike,
        Category::Empower => Cue::Empower,
        Category::Disrupt => Cue::Disrupt,
        Category::Counter => Cue::Counter,
        Category::Reshape => Cue::Reshape,
        Category::Test => Cue::Test,
        Category::Offer => Cue::Offer,
        Category::Energy | Category::React | Category::Trap => return None,
    })
}

impl<'l> Delve<'l> {
    /// The card has left the hand, and is paid for.
    pub(super) fn resolve(&mut self, side: Side, held: Held, aim: Option<usize>) {
        let card = self.card(held.card);
        let other = side.other();
        match &card.play {
            Play::Trap(_) => event!(self.flow.events, Step "trap_set", "{side} sets a Trap.", side = self.named(side)),
            _ => {
                event!(self.flow.events, Step "played", "{side} plays {card}.", side = self.named(side), card = self.named_card(held.card));
            }
        }
        if let Some(cue) = cue_of(card.play.category()) {
            self.spring(other, cue);
        }
        match &card.play {
            // These three decide for themselves where the card goes.
            Play::Energy(energy) => return self.energize(side, held, card, energy),
            Play::Strike(strike) => return self.strike(side, held, strike, aim),
            Play::Trap(_) => {
                let charges = self.equipment(side).iter().map(|(piece, _)| i32::from(piece.trap_charges)).sum::<i32>();
                self.stances[side].traps.push((held, 1 + charges));
                return;
            }
            Play::Empower(empower) => {
                self.stances[side].empowers.push(Charge {
                    advantage: empower.advantage,
                    power: empower.power.into(),
                    keywords: empower.keywords.clone(),
                });
                event!(self.flow.events, Detail "empowered", "Its next Strike is Empowered.");
                self.run_all(side, &empower.effects);
            }
            Play::Disrupt(disrupt) => {
                self.stances[other].disrupts.push(disrupt);
                self.stances[other].is_restoration_weak |= disrupt.weakens_restoration;
                event!(self.flow.events, Detail "disrupted", "The next Strike of {side} is Disrupted.", side = self.named(other));
                self.run_all(side, &disrupt.effects);
            }
            Play::Counter(counter) => self.counter(side, counter),
            Play::React(react) => self.react(side, card, react),
            Play::Offer(offer) => self.make_offer(side, &offer.effects),
            Play::Test(test) => self.test(side, held, test),
            Play::Reshape(reshape) => self.run_all(side, &reshape.effects),
        }
        self.discard(side, held);
    }

    fn make_offer(&mut self, side: Side, effects: &[Effect]) {
        let settings = &self.layout.settings;
        let is_accepted = self.answers(side, &settings.offer_chance, [label("It is accepted"), label("It is refused")]);
        if !is_accepted {
            self.lose(side.promoter(), settings.refusal_cost.into(), None);
            return;
        }
        self.run_all(side, effects);
        let has_sprung = self.spring(side, Cue::AcceptedOffer);
        self.tally.has_deceived |= has_sprung && side == Side::Dungeon;
    }

    /// Rolls for whether the other side says yes.
    fn answers(&mut self, side: Side, chance: &dossier_schema::expr::Amount, [yes, no]: [&'static str; 2]) -> bool {
        let chance = self.amount(side, chance).clamp(0, 100);
        let is_willing = self.flow.rng.chance(chance);
        event!(self.flow.events, Detail "answered", "{answer}. The chance of a yes was {chance}%.", answer = Phrase::plain(if is_willing { yes } else { no }), chance);
        is_willing
    }

    /// Returns whether any of `side`'s Traps sprang.
    fn spring(&mut self, side: Side, cue: Cue) -> bool {
        let mut has_sprung = false;
        for (held, mut charges) in std::mem::take(&mut self.stances[side].traps) {
            if let Play::Trap(trap) = &self.card(held.card).play
                && trap.cue == cue
            {
                event!(self.flow.events, Step "trap_sprung", "{card} springs.", card = self.named_card(held.card));
                self.because(label("the Trap"), |delve| delve.run_all(side, &trap.effects));
                has_sprung = true;
                charges -= 1;
            }
            if charges > 0 {
                self.stances[side].traps.push((held, charges));
            } else {
                self.discard(side, held);
            }
        }
        has_sprung
    }

    pub(super) fn is_lasting(&self, side: Side, energy: &Energy) -> bool {
        match energy.kind {
            EnergyKind::Standard | EnergyKind::Attune => true,
            EnergyKind::Surge => false,
            EnergyKind::Siphon => self.holds(side, energy.condition.as_ref()),
        }
    }

    fn energize(&mut self, side: Side, held: Held, card: &Card, energy: &Energy) {
        let is_lasting = self.is_lasting(side, energy);
        let amount = i32::from(energy.amount);
        let stance = &mut self.stances[side];
        stance.energy += amount;
        if is_lasting {
            stance.pool += amount;
        }
        if energy.kind == EnergyKind::Attune {
            stance.attuned.push(energy.attunes.unwrap_or(card.card_type));
        }
        event!(self.flow.events, Detail "energy", "{energy} Energy to spend, and a pool of {pool}.", energy = self.stances[side].energy, pool = self.stances[side].pool);
        self.run_all(side, &energy.effects);
        if is_lasting {
            self.piles[side].in_play.push(held);
        } else {
            self.discard(side, held);
        }
    }

    fn counter(&mut self, side: Side, counter: &Counter) {
        let empower = self.stances[side.other()].empowers.pop();
        let mut has_removed = true;
        let mut punishment = 0;
        if let Some(empower) = empower {
            punishment = i32::from(counter.punish);
            if counter.steal {
                event!(self.flow.events, Detail "countered", "It steals an Empower.");
                self.stances[side].empowers.push(empower);
            } else {
                event!(self.flow.events, Detail "countered", "It removes an Empower.");
            }
        } else {
            has_removed = self.stances[side].disrupts.pop().is_some();
            if has_removed {
                event!(self.flow.events, Detail "countered", "It removes a Disrupt.");
            }
        }
        self.stances[side.other()].is_restoration_blocked |= counter.blocks_restoration;
        match &counter.chip {
            Some(chip) => self.inflict(side, chip.resource, i32::from(chip.amount) + punishment),
            None => self.inflict(side, side.other().reducers()[0], punishment),
        }
        if has_removed {
            self.run_all(side, &counter.effects);
        }
    }

    fn test(&mut self, side: Side, held: Held, test: &Test) {
        let settings = &self.layout.settings;
        let words = [label("The answer is cooperation"), label("The answer is defection")];
        let cooperates = self.answers(side, &settings.cooperation_chance, words);
        if cooperates {
            self.tally.cooperations += 1;
            for promoter in [Resource::Trust, Resource::Rapport] {
                self.gain(promoter, test.reward.into(), None);
            }
            let tester = (side == Side::Visitor).then_some(held.owner);
            self.because(label("exposure"), |delve| {
                delve.lose(test.exposure.resource, test.exposure.amount.into(), tester)
            });
            self.run_all(side, &test.effects);
        } else {
            self.stances[side.other()]
                .empowers
                .push(Charge { power: settings.defection_power.into(), ..Charge::default() });
            self.crash();
        }
    }
}
