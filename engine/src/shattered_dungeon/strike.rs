//! A Strike, from its roll to what follows a hit, and the React that may answer it.

use dossier_schema::shattered_dungeon::{
    Bonus, Card, CardType, Equipment, Keywords, Play, React, Resource, RollTier, Side, Strike,
};

use dossier_schema::{Phrase, phrase};

use super::delve::{Blow, Delve, named_resource};
use super::piles::Held;
use crate::phrasebook::label;
use crate::tabletop::percent_of;

impl<'l> Delve<'l> {
    fn equipment_for(&self, side: Side, card: usize) -> impl Iterator<Item = &'l Equipment> + use<'l> {
        let card_type = self.card(card).card_type;
        self.equipment(side)
            .into_iter()
            .map(|(piece, _)| piece)
            .filter(move |piece| piece.card_type.is_none_or(|own| own == card_type))
    }

    /// Those that it would have if it were played now.
    pub(super) fn keywords_for(&self, side: Side, card: usize, strike: &Strike) -> Keywords {
        let stance = &self.stances[side];
        if stance.disrupts.iter().any(|disrupt| disrupt.strip) {
            return Keywords::default();
        }
        let granted = stance.empowers.iter().fold(strike.keywords.clone(), |all, charge| all.with(&charge.keywords));
        self.equipment_for(side, card).fold(granted, |all, piece| all.with(&piece.keywords))
    }

    pub(super) fn bonus(&self, side: Side, bonuses: &[Bonus]) -> i32 {
        bonuses
            .iter()
            .filter(|bonus| self.holds(side, Some(&bonus.condition)))
            .map(|bonus| i32::from(bonus.power))
            .fold(0, i32::saturating_add)
            .clamp(-999, 999)
    }

    /// The power that it would have if it were played now.
    pub(super) fn power_of(&self, side: Side, card: usize, strike: &Strike, keywords: &Keywords) -> i32 {
        let stance = &self.stances[side];
        let resonance = keywords.resonate && stance.last_type == Some(self.card(card).card_type);
        let mut power = i32::from(strike.power) + self.bonus(side, &strike.bonuses) + i32::from(resonance);
        for charge in &stance.empowers {
            power = power.saturating_add(charge.power);
        }
        for piece in self.equipment_for(side, card) {
            power = power.saturating_add(self.bonus(side, &piece.bonuses));
        }
        power.clamp(0, 9999)
    }

    /// `edge` is above 0 for advantage, and below for disadvantage.
    fn roll(&mut self, side: Side, card_type: CardType, edge: i32) -> i32 {
        let first = self.flow.rng.die(6);
        let second = self.flow.rng.die(6);
        // With no edge, the third is a 0 that is never kept.
        let third = if edge == 0 { 0 } else { self.flow.rng.die(6) };
        let mut dice = [first, second, third];
        dice.sort_unstable();
        let [lowest, middle, highest] = dice;
        let kept = if edge < 0 { lowest + middle } else { middle + highest };
        let modifiers =
            if side == Side::Dungeon { &self.layout.dungeon.modifiers } else { &self.layout.visitor.modifiers };
        kept + modifiers.of(card_type)
    }

    /// Returns the tier, and whether it is the best.
    fn contest(&mut self, side: Side, card_type: CardType, edge: i32) -> (&'l RollTier, bool) {
        let own = self.roll(side, card_type, edge);
        let other = self.roll(side.other(), card_type, 0);
        let tiers = &self.layout.settings.tiers;
        let place = tiers
            .iter()
            .position(|tier| tier.margin.is_none_or(|least| own - other >= least.into()))
            .unwrap_or(tiers.len() - 1);
        event!(self.flow.events, Detail "contest", "{own}{edge} against {other}: {tier}.", own, edge = edge_words(edge), other, tier = &tiers[place].name);
        (&tiers[place], place == 0)
    }

    pub(super) fn strike(&mut self, side: Side, held: Held, strike: &Strike, aim: Option<usize>) {
        let other = side.other();
        let striker = (side == Side::Visitor).then_some(held.owner);
        let keywords = self.keywords_for(side, held.card, strike);
        let power = self.power_of(side, held.card, strike, &keywords);
        if self.gauge(other.promoter()).now > self.layout.settings.betrayal_above.into() {
            event!(self.flow.events, Detail "betrayal", "It is a betrayal.");
            self.tally.betrayals += 1;
            self.tally.has_deceived |= side == Side::Dungeon;
            self.crash();
        }
        let empowers = std::mem::take(&mut self.stances[side].empowers);
        let disrupts = std::mem::take(&mut self.stances[side].disrupts);
        if let Some(cost) = &strike.self_cost {
            self.because(label("its cost"), |delve| delve.lose(cost.resource, cost.amount.into(), striker));
        }
        for thorns in disrupts.iter().filter_map(|disrupt| disrupt.thorns.as_ref()) {
            event!(self.flow.events, Detail "thorns", "Thorns bite.");
            let amount = self.past_defenses(thorns.resource, thorns.amount.into());
            self.lose(thorns.resource, amount, striker);
        }
        let target = if disrupts.iter().any(|disrupt| disrupt.randomize) {
            other.reducers()[self.flow.rng.die(3) as usize - 1]
        } else {
            strike.target
        };
        let edge = i32::from(empowers.iter().any(|charge| charge.advantage))
            - i32::from(disrupts.iter().any(|disrupt| disrupt.disadvantage));
        event!(self.flow.events, Detail "strike", "Power {power}, at {resource}.", power, resource = named_resource(target));
        let (tier, _) = self.contest(side, self.card(held.card).card_type, edge);
        let damage = percent_of(power, tier.attack_percent);
        let backlash = power * i32::from(tier.backlash_percent) / 100;
        let blow = Blow {
            held,
            target,
            member: if keywords.focused { None } else { aim },
            keywords,
            is_hit: damage > 0,
            damage,
            backlash,
            rallies: tier.rallies,
        };
        if blow.is_hit && self.reacts(other).next().is_some() {
            self.pending = Some(blow);
        } else {
            self.land(&blow);
        }
    }

    pub(super) fn react(&mut self, side: Side, card: &Card, react: &React) {
        let Some(mut blow) = self.pending.take() else { return };
        let power = (i32::from(react.power) + self.bonus(side, &react.bonuses)).max(0);
        let (tier, is_best) = self.contest(side, card.card_type, 0);
        let stopped = percent_of(power, tier.attack_percent).min(blow.damage);
        blow.damage -= stopped;
        event!(self.flow.events, Detail "stopped", "It stops {amount}.", amount = stopped);
        self.run_all(side, &react.effects);
        if react.reflect && is_best {
            self.because(label("reflected"), |delve| delve.inflict(side, side.other().reducers()[0], stopped));
        }
        self.land(&blow);
    }

    pub(super) fn land(&mut self, blow: &Blow) {
        let side = self.turn;
        let keywords = &blow.keywords;
        let settings = &self.layout.settings;
        if blow.is_hit {
            let dealt = self.deal_damage(blow);
            if let Some(resource) = keywords.drain {
                self.because(label("Drain"), |delve| delve.gain(resource, dealt.min(settings.drain_cap.into()), None));
            }
            if keywords.entangle {
                self.entangle(side.other());
            }
            let is_drained = |resource: &Resource| {
                self.here().room.auto_effects.iter().any(|effect| effect.resource == *resource && effect.amount < 0)
            };
            if let Some(resource) = keywords.erode.filter(|resource| !is_drained(resource)) {
                self.stances[resource.side()].erosion.push(resource);
            }
            if let Play::Strike(strike) = &self.card(blow.held.card).play {
                self.run_all(side, &strike.effects);
            }
            for piece in self.equipment_for(side, blow.held.card) {
                self.run_all(side, &piece.effects);
            }
        }
        if blow.rallies
            && let Some(resource) = side.reducers().into_iter().min_by_key(|&resource| self.gauge(resource).now)
        {
            self.because(label("rally"), |delve| delve.gain(resource, settings.rally.into(), None));
        }
        let striker = (side == Side::Visitor).then_some(blow.held.owner);
        self.because(label("backlash"), |delve| delve.lose(side.reducers()[0], blow.backlash, striker));
        if !keywords.exhaust {
            self.discard(side, blow.held);
        }
    }

    /// Returns what the opponent lost, before any spill.
    fn deal_damage(&mut self, blow: &Blow) -> i32 {
        let mut damage = self.past_defenses(blow.target, blow.damage);
        let mut dealt = 0;
        let mut excess = 0;
        let mut members =
            vec![blow.member.filter(|&member| !self.bodies[member].is_down).unwrap_or_else(|| self.weakest())];
        if blow.keywords.cleave && blow.target == Resource::Vitality && self.layout.is_party() {
            members = self.standing().collect();
            damage = percent_of(damage, 50);
        }
        for member in members {
            let lost = self.lose(blow.target, damage, Some(member));
            dealt += lost;
            excess += damage - lost;
            self.bodies[member].is_pierced |= blow.keywords.piercing && self.bodies[member].is_down;
        }
        if let Some(resource) = blow.keywords.overwhelm {
            self.because(label("Overwhelm"), |delve| delve.lose(resource, excess, None));
        }
        dealt
    }
}

fn edge_words(edge: i32) -> Phrase {
    match edge {
        ..0 => phrase!(" with disadvantage"),
        0 => Phrase::default(),
        1.. => phrase!(" with advantage"),
    }
}
