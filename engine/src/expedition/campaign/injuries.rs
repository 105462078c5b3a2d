//! The injury ladder, up and down.

use dossier_schema::expedition::InjuryTier::{self, Grave, Minor, Serious};
use dossier_schema::expedition::campaign::Moment;
use dossier_schema::{Argument, Noun, Phrase, phrase, word_for};

use super::Campaign;
use super::reading::Scope;

const MINOR_INJURY: Noun = Noun::new("minor injury", "minor injuries");

impl Campaign<'_> {
    pub(super) fn knock_out(&mut self, who: usize) {
        let member = &mut self.state.members[who];
        member.wounds = member.max_hp;
        event!(self.events, Detail "knocked_out", "{unit} is knocked out.", unit = self.world.named(who));
        self.injure(who);
        self.fire(Moment::KnockedOut, &Scope::of([who]));
    }

    /// What a fight leaves on someone who still stands: at most one minor injury. `lowest_hp` is the least that they had
    /// when they were hit, or 0.
    pub(super) fn take_stock_of_blows(&mut self, who: usize, has_critical: bool, lowest_hp: i32) {
        let ladder = &self.world.rules.injuries;
        let was_low = lowest_hp > 0 && self.is_low(who, lowest_hp);
        let is_hurt = (has_critical && ladder.critical_percent > 0 && self.rng.chance(ladder.critical_percent.into()))
            || (was_low && ladder.low_hp_percent > 0 && self.rng.chance(ladder.low_hp_percent.into()));
        if is_hurt {
            self.suffer(who, Minor);
        }
    }

    fn is_low(&self, who: usize, hp: i32) -> bool {
        let line = i64::from(self.state.members[who].max_hp) * i64::from(self.world.rules.injuries.low_hp);
        i64::from(hp) * 100 < line
    }

    /// What the next knockout would mean, if it is worse than another minor injury.
    pub(super) fn risk_to(&self, who: usize) -> Option<Phrase> {
        let member = &self.state.members[who];
        let unit = &member.teammate.name;
        let minors = member.injured(Minor);
        if member.injured(Serious) > 0 {
            Some(phrase!("{unit} has a serious injury. The next knockout leaves a grave one, which never heals.", unit))
        } else if minors > 0 && minors >= self.world.rules.injuries.minors.into() {
            Some(phrase!(
                "{unit} has {injuries}. The next knockout risks a serious one.",
                unit,
                injuries = MINOR_INJURY.counted(minors as i64)
            ))
        } else {
            None
        }
    }

    /// What the player is told before sending the squad on.
    pub(super) fn warnings(&self) -> Vec<Phrase> {
        const TOO_MANY_INJURED: usize = 3;
        let mut warnings = Vec::new();
        let squad = &self.state.squad;
        for &who in squad {
            warnings.extend(self.risk_to(who));
            let hp = self.state.members[who].hp();
            if hp > 0 && self.is_low(who, hp) && self.world.rules.injuries.low_hp_percent > 0 {
                warnings.push(phrase!(
                    "{unit} is so low on HP that any hit may leave an injury.",
                    unit = self.world.name(who)
                ));
            }
        }
        let injured = squad.iter().filter(|&&who| self.state.members[who].new_injury > 0).count();
        if injured >= TOO_MANY_INJURED {
            warnings.push(phrase!("{injured} of the squad have been injured. It may be wise to turn back.", injured));
        }
        warnings
    }

    /// One step up the ladder.
    pub(super) fn injure(&mut self, who: usize) {
        let ladder = &self.world.rules.injuries;
        let member = &self.state.members[who];
        if member.injured(Serious) > 0 {
            return self.turn_grave(who);
        }
        let is_at_risk = member.injured(Minor) >= ladder.minors.into();
        if is_at_risk && self.rng.chance(ladder.serious_percent.into()) {
            let member = &mut self.state.members[who];
            member.injuries.retain(|injury| injury.tier != Minor);
            member.endured.retain(|id, _| member.injuries.iter().any(|injury| *injury.id == **id));
            self.suffer(who, Serious);
        } else {
            self.suffer(who, Minor);
        }
    }

    pub(super) fn turn_grave(&mut self, who: usize) {
        let was_serious = self.lift(who, Serious);
        if was_serious {
            self.suffer(who, Grave);
        }
    }

    fn suffer(&mut self, who: usize, tier: InjuryTier) {
        self.inflict(who, tier);
        let member = &mut self.state.members[who];
        let amount = tier as i32 + 1;
        member.rested = 0;
        member.new_injury = member.new_injury.max(amount);
        self.state.expedition.injuries[tier as usize] += 1;
        if self.events.are_heard()
            && let Some(risk) = self.risk_to(who)
        {
            event!(self.events, Detail "warning", "Warning: {risk}", risk);
        }
        self.fire(Moment::Injured, &Scope { amount, ..Scope::of([who]) });
    }

    /// Adds one of the tier that they do not have yet, if there is one.
    fn inflict(&mut self, who: usize, tier: InjuryTier) {
        let held = &self.state.members[who].injuries;
        let fresh = self
            .world
            .injuries
            .iter()
            .filter(|injury| injury.tier == tier && held.iter().all(|own| own.id != injury.id));
        if let Some(injury) = self.rng.pick(&fresh.copied().collect::<Vec<_>>()) {
            self.state.members[who].injuries.push(injury);
            event!(self.events, Detail "injured", "{unit} suffers {injury} ({tier}).", unit = self.world.named(who), injury = Argument::named(&injury.id, &injury.name), tier = word_for(&tier));
        }
    }

    /// Takes away the oldest of the tier. Returns whether there was one.
    fn lift(&mut self, who: usize, tier: InjuryTier) -> bool {
        let injuries = &mut self.state.members[who].injuries;
        let Some(position) = injuries.iter().position(|injury| injury.tier == tier) else { return false };
        let injury = injuries.remove(position);
        self.state.members[who].endured.remove(&*injury.id);
        event!(self.events, Detail "injury_lifted", "{unit} no longer has {injury}.", unit = self.world.named(who), injury = Argument::named(&injury.id, &injury.name));
        true
    }

    pub(super) fn treat(&mut self, who: usize, tier: InjuryTier, is_cure: bool) {
        let was_injured = self.lift(who, tier);
        if was_injured && !is_cure && tier != Minor {
            self.inflict(who, if tier == Grave { Serious } else { Minor });
        }
    }

    /// What sitting out one expedition mends.
    pub(super) fn convalesce(&mut self, who: usize) {
        let ladder = &self.world.rules.injuries;
        let member = &mut self.state.members[who];
        member.rested = member.rested.saturating_add(1);
        let rested = member.rested;
        for (tier, rest) in [(Minor, ladder.minor_rest), (Serious, ladder.serious_rest)] {
            while rested >= rest && self.lift(who, tier) {}
        }
    }
}
