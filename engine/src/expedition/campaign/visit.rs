//! The three turns of a visit: arriving at the hub, leaving it, and coming back.

use dossier_schema::StoryLine;
use dossier_schema::expedition::campaign::{Finish, Lasting, Moment, Offering, Record};
use dossier_schema::expedition::{InjuryTier, NodeTable};

use super::board::Offer;
use super::hooks::PENALTY_LEVEL;
use super::ledger::Count;
use super::reading::Scope;
use super::state::{Ahead, Trip, share};
use super::{FUEL, Play};

impl<'p> Play<'p> {
    pub(super) fn arrive(&mut self) {
        self.fuel = FUEL;
        self.state.visit = self.state.visit + 1;
        let state = &self.state;
        note!(
            self,
            "== Visit {}: mission {}, {} gold, {} supplies ==",
            state.visit,
            state.mission,
            state.gold,
            state.supplies
        );
        for (member, (teammate, ..)) in self.state.members.iter_mut().zip(&self.world.roster) {
            member.wounds = (member.wounds.min(member.max_hp)
                - share(member.max_hp, self.world.rules.expedition.hub_heal_percent).max(1))
            .max(0);
            member.items = teammate.items.iter().map(|item| &**item).collect();
        }
        self.fire(Moment::Arrival, &Scope::default());
        self.settle_hooks();
        for hook in self.state.hooks.iter_mut() {
            hook.is_unposted = false;
        }
        self.fill_board();
    }

    /// One of the lines, as the player sees it.
    pub(super) fn one_of(&mut self, lines: &[StoryLine], scope: &Scope<'p>) -> Option<String> {
        lines.get(self.chatter.below(lines.len())).map(|line| self.filled(line, scope))
    }

    fn say(&mut self, lines: &[StoryLine], scope: &Scope<'p>) {
        if let Some(line) = self.log.is_some().then(|| self.one_of(lines, scope)).flatten() {
            note!(self, "> {line}");
        }
    }

    /// Sets out. `ranked` is the roster, with those most wanted first.
    pub(super) fn take(&mut self, offer: Offer<'p>, ranked: &[usize]) {
        let contract = offer.contract;
        let scope = offer.scope.clone();
        note!(self, "Contract: {} (risk {}, {} gold).", contract.name, offer.terms.risk, offer.terms.gold);
        self.say(&contract.lines.offer, &scope);
        let answered: Vec<u32> = self.answered_by(&offer).into_iter().map(|(serial, _)| serial).collect();
        let length = self.world.pack.get::<NodeTable>(&contract.table).map_or(0, |table| table.steps.len() as i32);
        for member in self.state.members.iter_mut() {
            member.new_injury = 0;
        }
        self.state.trip = Trip {
            threats: offer.traits.clone(),
            length,
            offer: Some(offer),
            answered: answered.clone(),
            ..Trip::default()
        };
        let required = if contract.deploys_cast { scope.cast.to_vec() } else { Vec::new() };
        self.muster(&required, ranked);
        for passed in std::mem::take(&mut self.state.board).iter().filter(|passed| passed.contract.id != contract.id) {
            self.run_after_posting(&passed.contract.on_ignore, &passed.scope);
        }
        self.leave_hooks(&answered);
        // A breaking point may have benched someone.
        self.muster(&required, ranked);
        for member in self.state.members.iter_mut() {
            member.is_benched = false;
        }
        note!(
            self,
            "Squad: {}.",
            self.state.squad.iter().map(|&who| self.world.name(who)).collect::<Vec<_>>().join(", ")
        );
        let harder =
            self.world.rules.board.escalation_passive.as_deref().filter(|_| scope.escalation >= PENALTY_LEVEL.into());
        self.state.ahead.fortified.extend(harder.map(|passive| (passive, Lasting::Expedition, false)));
        self.state.trip.is_under_way = true;
        self.run(&contract.on_start, &scope);
        self.fire(Moment::Departure, &Scope::default());
    }

    fn muster(&mut self, required: &[usize], ranked: &[usize]) {
        let mut squad = ranked.to_vec();
        squad.retain(|&who| !self.state.members[who].is_benched);
        squad.sort_by_key(|who| !required.contains(who));
        squad.truncate(self.world.rules.squad_size.into());
        squad.extend(ranked.first().filter(|_| squad.is_empty()));
        squad.sort_unstable();
        self.state.squad = squad;
    }

    fn retreat_percent(&self) -> u8 {
        let rules = &self.world.rules.expedition;
        let trip = &self.state.trip;
        let reached = rules
            .retreat_shares
            .iter()
            .filter(|share| i32::from(share.nodes) <= trip.step)
            .max_by_key(|share| share.nodes);
        if trip.step >= trip.length - 1 {
            rules.retreat_before_boss_percent
        } else {
            reached.map_or(0, |share| share.percent)
        }
    }

    pub(super) fn finish(&mut self, finish: Finish) {
        let Some(offer) = self.state.trip.offer.clone() else { return };
        let lines = &offer.contract.lines;
        let scope = &offer.scope;
        let mission = self.state.mission;
        let (percent, lines) = match finish {
            Finish::Win => (100, &lines.win),
            Finish::Retreat => (self.retreat_percent(), &lines.retreat),
            Finish::Defeat => (0, &lines.defeat),
        };
        let pay = share(std::mem::take(&mut self.state.trip.haul).saturating_add(offer.terms.gold), percent);
        self.state.trip.is_under_way = false;
        self.state.gold = self.state.gold.saturating_add(pay);
        note!(self, "-- {finish:?}: {pay} gold --");
        self.say(lines, scope);
        // What is given from here on is for the next expedition.
        self.state.ahead = Ahead::default();
        for member in self.state.members.iter_mut() {
            member.passives.clear();
        }
        if finish == Finish::Win {
            self.win(&offer)
        } else {
            self.fail(&offer, finish)
        }
        for who in self.state.squad.clone() {
            self.fire(Moment::Returned, &Scope::of([who]));
        }
        self.fire(Moment::Homecoming, &Scope::default());
        let rested: Vec<usize> = self.state.party().into_iter().filter(|who| !self.state.squad.contains(who)).collect();
        for who in rested {
            self.convalesce(who);
        }
        self.settle_hooks();
        let fallback = self.world.pack.get(&self.world.rules.expedition.retreat_hook);
        if let Some(hook) =
            fallback.filter(|_| finish == Finish::Retreat && !self.state.hooks.iter().any(|hook| hook.is_fresh))
        {
            self.raise(hook, &Scope::default());
        }
        self.ledger.close_expedition(
            &self.state,
            finish,
            pay,
            Some(mission).filter(|_| offer.contract.offered == Offering::Main),
        );
        self.ledger.add(Count::Contract(finish), &offer.contract.id, 1);
    }

    fn win(&mut self, offer: &Offer<'p>) {
        let contract = offer.contract;
        let answered = std::mem::take(&mut self.state.trip.answered);
        self.state.count(Record::Completed, &contract.id);
        self.run(&contract.on_win, &offer.scope);
        for (serial, mode) in self.answered_by(offer).into_iter().filter(|(serial, _)| answered.contains(serial)) {
            self.resolve(serial, mode);
        }
        self.fire(Moment::Win, &Scope { amount: offer.terms.gold, ..Scope::default() });
        if contract.offered == Offering::Main {
            self.state.mission = contract.mission.map_or(self.state.mission, i32::from) + 1;
            self.state.side_contracts_due = self.world.rules.side_contracts;
            self.state.main_offer = None;
            self.fire(Moment::MissionWon, &Scope::default());
        } else {
            self.state.side_contracts_due = self.state.side_contracts_due.saturating_sub(1);
        }
    }

    fn fail(&mut self, offer: &Offer<'p>, finish: Finish) {
        let answered = std::mem::take(&mut self.state.trip.answered);
        self.run(&offer.contract.on_fail, &offer.scope);
        self.fail_hooks(offer.contract, &answered, &offer.scope);
        if finish == Finish::Defeat {
            self.state.defeats = self.state.defeats.saturating_add(1);
            return self.fire(Moment::Defeat, &Scope::default());
        }
        self.state.retreats = self.state.retreats.saturating_add(1);
        for who in self.state.squad.clone() {
            if self.state.members[who].injured(InjuryTier::Serious) > 0
                && self.chance(self.world.rules.injuries.retreat_grave_percent.into())
            {
                self.turn_grave(who);
            }
        }
        self.fire(Moment::Retreat, &Scope::default());
    }
}
