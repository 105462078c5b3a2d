//! The injury ladder, up and down.

use dossier_schema::expedition::InjuryTier::{self, Grave, Minor, Serious};
use dossier_schema::expedition::campaign::Moment;

use dossier_schema::{Argument, word_for};

use super::Campaign;
use super::reading::Scope;

impl Campaign<'_> {
    pub(super) fn knock_out(&mut self, who: usize) {
        let member = &mut self.state.members[who];
        member.wounds = member.max_hp;
        event!(self.events, Detail "knocked_out", "{unit} is knocked out.", unit = self.world.named(who));
        self.injure(who);
        self.fire(Moment::KnockedOut, &Scope::of([who]));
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
            self.state.members[who].injuries.retain(|injury| injury.tier != Minor);
            self.suffer(who, Serious);
        } else {
            self.suffer(who, Minor);
        }
    }

    pub(super) fn turn_grave(&mut self, who: usize) {
        if self.lift(who, Serious) {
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
        event!(self.events, Detail "injury_lifted", "{unit} no longer has {injury}.", unit = self.world.named(who), injury = Argument::named(&injury.id, &injury.name));
        true
    }

    pub(super) fn treat(&mut self, who: usize, tier: InjuryTier, is_cure: bool) {
        if self.lift(who, tier) && !is_cure && tier != Minor {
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
