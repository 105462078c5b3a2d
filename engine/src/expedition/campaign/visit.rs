//! The three turns of a visit: arriving at the hub, leaving it, and coming back.

use dossier_schema::expedition::campaign::{Contract, Finish, Lasting, Moment, Offering, Record};
use dossier_schema::expedition::{InjuryTier, NodeTable};
use dossier_schema::{Argument, Joint, StoryLine, sentence_case, word_for};

use super::board::Offer;
use super::hooks::PENALTY_LEVEL;
use super::ledger::Count;
use super::reading::Scope;
use super::state::{Ahead, Expedition, pairs, share};
use super::{Campaign, FUEL};

impl<'p> Campaign<'p> {
    pub(super) fn arrive(&mut self) {
        self.fuel = FUEL;
        self.state.visit += 1;
        let state = &self.state;
        event!(self.events, Heading "visit", "Visit {visit}: mission {mission}, {gold} gold, {supplies} supplies", visit = state.visit, mission = state.mission, gold = state.gold, supplies = state.supplies);
        self.state.drop_mission = self.mission_in_play();
        for member in &mut self.state.members {
            member.wounds = (member.wounds.min(member.max_hp)
                - share(member.max_hp, self.world.rules.expedition.hub_heal_percent).max(1))
            .max(0);
            member.reissue_items(self.world.item_slots);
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
        self.freshest(lines, 0).map(|line| self.told(line, scope))
    }

    fn say(&mut self, lines: &[StoryLine], scope: &Scope<'p>) {
        if self.events.are_heard()
            && let Some(line) = self.one_of(lines, scope)
        {
            event!(self.events, Story "line", "{line}", line);
        }
    }

    /// Takes a contract, and leaves the rest of the board behind. `ranked` is who should go, with those most wanted first.
    pub(super) fn accept(&mut self, offer: Offer<'p>, ranked: &[usize]) {
        let contract = offer.contract;
        event!(self.events, Step "contract_taken", "Contract: {contract} (risk {risk}, {gold} gold).", contract = Argument::named(&contract.id, &contract.name), risk = offer.terms.risk, gold = offer.terms.gold);
        self.say(&contract.lines.offer, &offer.scope);
        for member in &mut self.state.members {
            member.new_injury = 0;
            member.hp_lost = 0;
            member.xp_gained = 0;
        }
        self.state.drop_mission = self.mission_in_play();
        if contract.offered == Offering::Main {
            self.ledger.add(Count::LevelAt(self.state.mission), "", self.level() as u64);
        }
        let answered: Vec<u32> = self.answered_by(&offer).into_iter().map(|(serial, _)| serial).collect();
        self.state.expedition = Expedition {
            threats: offer.traits.clone(),
            length: self.length_of(contract) as i32,
            offer: Some(offer),
            answered: answered.clone(),
            ..Expedition::default()
        };
        self.muster(ranked);
        for passed in std::mem::take(&mut self.state.board) {
            if passed.contract.id != contract.id {
                self.run_after_posting(&passed.contract.on_ignore, &passed.scope);
            }
        }
        self.leave_hooks(&answered);
        self.state.forget_the_fought();
    }

    /// How many nodes a contract's expedition has.
    pub(super) fn length_of(&self, contract: &Contract) -> usize {
        self.world.pack.get::<NodeTable>(&contract.table).map_or(0, |table| table.steps.len())
    }

    /// Sets out on the contract in hand. The squad is made up again, since leaving the board may have benched someone.
    pub(super) fn set_out(&mut self, ranked: &[usize]) {
        let Some(Offer { contract, scope, .. }) = self.state.expedition.offer.clone() else { return };
        self.muster(ranked);
        for member in &mut self.state.members {
            member.is_benched = false;
        }
        let squad = || Argument::list(self.state.squad.iter().map(|&who| self.world.named(who)), Joint::COMMA);
        event!(self.events, Step "squad", "Squad: {squad}.", squad = squad());
        if scope.escalation >= PENALTY_LEVEL.into()
            && let Some(passive) = self.world.rules.board.escalation_passive.as_deref()
        {
            self.state.ahead.fortified.push((passive, Lasting::Expedition, false));
        }
        self.state.expedition.is_under_way = true;
        self.state.expeditions += 1;
        self.run(&contract.on_start, &scope);
        self.fire(Moment::Departure, &Scope::default());
        let squad = self.state.squad.clone();
        for &who in &squad {
            self.ledger.add(Count::Places, self.world.id(who), 1);
            self.ledger.add(Count::FactionPlaces, &self.state.members[who].faction.id, 1);
            self.fire(Moment::Deployed, &Scope::of([who]));
        }
        for (who, other) in pairs(&squad) {
            self.fire(Moment::Paired, &Scope::of([who, other]));
            self.fire(Moment::Paired, &Scope::of([other, who]));
        }
    }

    /// How many go on the next expedition.
    pub(super) fn squad_places(&self) -> usize {
        let empty = self.value(&self.world.rules.company.empty_places, &Scope::default()).max(0) as usize;
        usize::from(self.world.rules.squad_size).saturating_sub(empty).max(1)
    }

    fn muster(&mut self, ranked: &[usize]) {
        let required = self.state.expedition.offer.as_ref().map_or(&[][..], Offer::required);
        let mut squad = ranked.to_vec();
        squad.retain(|&who| !self.state.members[who].is_benched);
        squad.sort_by_key(|&who| (self.state.champion != Some(who), !required.contains(&who)));
        squad.truncate(self.squad_places());
        // Someone has to go, even if everyone is benched.
        if squad.is_empty() {
            squad.extend(ranked.first());
        }
        squad.sort_unstable();
        self.state.squad = squad;
    }

    pub(super) fn retreat_percent(&self) -> u8 {
        let rules = &self.world.rules.expedition;
        let expedition = &self.state.expedition;
        let reached = rules
            .retreat_shares
            .iter()
            .filter(|share| i32::from(share.nodes) <= expedition.step)
            .max_by_key(|share| share.nodes);
        if expedition.step >= expedition.length - 1 {
            rules.retreat_before_boss_percent
        } else {
            reached.map_or(0, |share| share.percent)
        }
    }

    pub(super) fn finish(&mut self, finish: Finish) {
        let Some(offer) = self.state.expedition.offer.clone() else { return };
        let lines = &offer.contract.lines;
        let scope = &offer.scope;
        let mission = self.state.mission;
        let (percent, lines) = match finish {
            Finish::Win => (100, &lines.win),
            Finish::Retreat => (self.retreat_percent(), &lines.retreat),
            Finish::Defeat => (0, &lines.defeat),
        };
        let pay = share(std::mem::take(&mut self.state.expedition.haul).saturating_add(offer.terms.gold), percent);
        self.state.expedition.is_under_way = false;
        self.state.expedition.pay = pay;
        self.state.gold = self.state.gold.saturating_add(pay);
        event!(self.events, Subheading "expedition_ended", "{finish}: {gold} gold", finish = Argument::named(&word_for(&finish), &sentence_case(&word_for(&finish))), gold = pay);
        self.say(lines, scope);
        // What is given from here on is for the next expedition.
        self.state.ahead = Ahead::default();
        for member in self.state.members.iter_mut() {
            member.passives.clear();
        }
        if finish == Finish::Win {
            self.win(&offer);
        } else {
            self.fail(&offer, finish);
        }
        for who in self.state.squad.clone() {
            let member = &mut self.state.members[who];
            for injury in &member.injuries {
                let endured = member.endured.entry(&injury.id).or_default();
                *endured = endured.saturating_add(1);
            }
            self.fire(Moment::Returned, &Scope::of([who]));
        }
        self.fire(Moment::Homecoming, &Scope::default());
        let rested: Vec<usize> = self.state.party().into_iter().filter(|who| !self.state.squad.contains(who)).collect();
        for who in rested {
            self.convalesce(who);
        }
        self.settle_hooks();
        let has_fresh_hook = self.state.hooks.iter().any(|hook| hook.is_fresh);
        if finish == Finish::Retreat
            && !has_fresh_hook
            && let Some(hook) = self.world.pack.get(&self.world.rules.expedition.retreat_hook)
        {
            self.raise(hook, &Scope::default());
        }
        let main_mission = if offer.contract.offered == Offering::Main { Some(mission) } else { None };
        self.ledger.close_expedition(&self.state, finish, pay, main_mission);
        self.ledger.add(Count::Contract(finish), &offer.contract.id, 1);
    }

    fn win(&mut self, offer: &Offer<'p>) {
        let contract = offer.contract;
        let answered = std::mem::take(&mut self.state.expedition.answered);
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
            for who in self.state.party() {
                self.promote(who);
            }
            self.fire(Moment::MissionWon, &Scope::default());
        } else {
            self.state.side_contracts_due = self.state.side_contracts_due.saturating_sub(1);
        }
    }

    fn fail(&mut self, offer: &Offer<'p>, finish: Finish) {
        let answered = std::mem::take(&mut self.state.expedition.answered);
        self.run(&offer.contract.on_fail, &offer.scope);
        self.fail_hooks(offer.contract, &answered, &offer.scope);
        if finish == Finish::Defeat {
            self.state.defeats = self.state.defeats.saturating_add(1);
            return self.fire(Moment::Defeat, &Scope::default());
        }
        self.state.retreats = self.state.retreats.saturating_add(1);
        for who in self.state.squad.clone() {
            if self.state.members[who].injured(InjuryTier::Serious) > 0
                && self.rng.chance(self.world.rules.injuries.retreat_grave_percent.into())
            {
                self.turn_grave(who);
            }
        }
        self.fire(Moment::Retreat, &Scope::default());
    }
}
