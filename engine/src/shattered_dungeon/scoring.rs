//! How much a profile wants to play a card now.

use dossier_schema::shattered_dungeon::{Category, Effect, Play, Side, Strike};

use super::delve::Delve;

/// The weight, and the worth, of an ordinary card.
const USUAL: i32 = 10;

impl Delve<'_> {
    pub(super) fn is_cooperating(&self, side: Side) -> bool {
        self.profile(side).cooperates_if.as_ref().is_some_and(|condition| self.holds(side, Some(condition)))
    }

    pub(super) fn weight(&self, side: Side, category: Category) -> i32 {
        self.profile(side)
            .weights
            .iter()
            .find(|weight| weight.category == category)
            .map_or(0, |weight| self.amount(side, &weight.weight).clamp(0, 999))
    }

    /// 0 for a card that is not worth playing.
    pub(super) fn score(&self, side: Side, card: usize) -> i32 {
        let play = &self.card(card).play;
        let settings = &self.layout.settings;
        let own = &self.stances[side];
        let other = &self.stances[side.other()];
        let effects = play
            .effects()
            .iter()
            .map(|effect| self.worth_of(side, effect))
            .fold(0, i32::saturating_add)
            .clamp(-999, 999);
        let holds_one = |category| self.distinct(side).any(|card| self.category(card) == category);
        let worth = match play {
            Play::Strike(_) if self.is_cooperating(side) => 0,
            Play::Strike(strike) => self.worth_of_strike(side, card, strike) + effects / 2,
            Play::Empower(_) if self.is_cooperating(side) => effects,
            Play::Empower(empower) => {
                let worth = USUAL + 2 * i32::from(empower.power);
                if holds_one(Category::Strike) { worth + effects } else { worth / 3 + effects }
            }
            Play::Disrupt(_) => USUAL / (1 + other.disrupts.len() as i32) + effects,
            Play::Counter(counter) => {
                let has_use = !other.empowers.is_empty()
                    || !own.disrupts.is_empty()
                    || counter.blocks_restoration && self.restorable().is_some();
                let chip = match &counter.chip {
                    Some(chip) if !self.is_cooperating(side) => 3 * i32::from(chip.amount),
                    _ => 0,
                };
                chip + if has_use { USUAL + effects } else { 0 }
            }
            Play::Trap(_) => (USUAL + effects) / (1 + own.traps.len() as i32),
            Play::Offer(_) => (USUAL + effects.max(0)) * self.amount(side, &settings.offer_chance).clamp(0, 100) / 60,
            Play::Test(_) => {
                let chance = self.amount(side, &settings.cooperation_chance);
                if (50..=80).contains(&chance) { USUAL + USUAL / 2 } else { USUAL }
            }
            Play::Reshape(_) => effects,
            Play::React(_) | Play::Energy(_) => USUAL,
        };
        worth.clamp(0, 999) * self.weight(side, play.category())
    }

    fn worth_of_strike(&self, side: Side, card: usize, strike: &Strike) -> i32 {
        let keywords = self.keywords_for(side, card, strike);
        let target = self.gauge(strike.target);
        let power = self.power_of(side, card, strike, &keywords);
        let is_low = |resource| self.gauge(resource).percent() <= 30;
        let reasons = [
            (self.profile(side).targets.contains(&strike.target), 4),
            (power >= target.now, 2 * USUAL),
            (keywords.entangle && !self.stances[side.other()].is_entangled, 3),
            (keywords.erode.is_some(), 2),
            (keywords.drain.is_some_and(|resource| self.gauge(resource).percent() < 100), 3),
            (keywords.overwhelm.is_some() && is_low(strike.target), 3),
            (keywords.exhaust && target.percent() > 50, -3 * power),
            (strike.self_cost.as_ref().is_some_and(|cost| is_low(cost.resource)), -USUAL),
        ];
        4 + 3 * power + reasons.into_iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum::<i32>()
    }

    fn worth_of(&self, side: Side, effect: &Effect) -> i32 {
        let other = &self.stances[side.other()];
        if let Some((resource, amount)) = effect.change() {
            return if resource.is_promoter() {
                2 * amount
            } else if resource.side() == side {
                let gauge = self.gauge(resource);
                3 * amount.min(gauge.most - gauge.now)
            } else {
                -3 * amount.min(0)
            };
        }
        match effect {
            Effect::Ward(amount) => 2 * i32::from(*amount),
            Effect::Fortify(fortify) => 2 * i32::from(fortify.amount) * i32::from(fortify.rounds.min(3)),
            Effect::Entangle(_) => 2,
            Effect::Draw(count) => 3 * i32::from(*count),
            Effect::Dispel(count) => 6 * other.empowers.len().min((*count).into()) as i32,
            Effect::Reveal(count) => 6 * other.traps.len().min((*count).into()) as i32,
            Effect::Restore(_) if self.restorable().is_some() => 5 * USUAL,
            _ => 0,
        }
    }
}
