//! Filling the contract board.

use std::cmp::Reverse;
use std::rc::Rc;

use dossier_schema::expedition::BossTrait;
use dossier_schema::expedition::campaign::{Contract, MAX_ESCALATION, Offering, ROLES, ResolveMode};

use super::Campaign;
use super::hooks::OpenHook;
use super::reading::{Scope, Terms};
use super::state::share;

/// A contract as it is posted.
#[derive(Clone, Debug)]
pub(super) struct Offer<'p> {
    pub contract: &'p Contract,
    /// The hook that it was posted for.
    pub hook: Option<u32>,
    pub scope: Scope<'p>,
    pub traits: Vec<&'p BossTrait>,
    pub terms: Terms<'p>,
}

impl Offer<'_> {
    /// Those who must be in its squad.
    pub(super) fn required(&self) -> &[usize] {
        if self.contract.deploys_cast { &self.scope.cast } else { &[] }
    }
}

fn mode_for(contract: &Contract, hook: &OpenHook<'_>) -> Option<ResolveMode> {
    contract.resolves.iter().find(|resolution| *resolution.hook == *hook.def.id).map(|resolution| resolution.mode)
}

const SIDE: [Offering; 3] = [Offering::Resolver, Offering::Enabler, Offering::Wildcard];

impl<'p> Campaign<'p> {
    /// The hooks that the board must answer, the most pressing first.
    fn pressing(&self) -> Vec<OpenHook<'p>> {
        let mut hooks: Vec<OpenHook<'p>> =
            self.state.hooks.iter().filter(|hook| !hook.is_suppressed).cloned().collect();
        hooks.sort_by_key(|hook| Reverse(hook.level));
        hooks
    }

    /// The offer's own hook, and any other that the contract lists and that is about no one, `who`, or `who` and `other`.
    pub(super) fn answered_by(&self, offer: &Offer<'p>) -> Vec<(u32, ResolveMode)> {
        let mut answered = Vec::new();
        for hook in &self.state.hooks {
            let is_own = offer.hook == Some(hook.serial);
            let is_about_cast = offer.scope.cast.iter().take(hook.people.len()).all(|who| hook.people.contains(who));
            let is_near = is_own || (!hook.is_suppressed && is_about_cast);
            if is_near && let Some(mode) = mode_for(offer.contract, hook) {
                answered.push((hook.serial, mode));
            }
        }
        answered
    }

    pub(super) fn fill_board(&mut self) {
        self.state.board.clear();
        self.post_main();
        let has_rival = self.post_any(&[Offering::Rival]);
        let rules = &self.world.rules.board;
        let slots = rules.side_slots.saturating_sub(has_rival.into());
        let resolvers = rules.resolvers;
        let answering = self.post_resolvers(resolvers.min(slots));
        for slot in answering..slots {
            let is_last = slot + 1 == slots;
            let wanted: &[Offering] =
                if is_last { &[Offering::Enabler, Offering::Wildcard] } else { &[Offering::Enabler] };
            let is_filled = self.post_any(wanted);
            if !is_filled {
                self.post_any(&SIDE);
            }
        }
    }

    /// What posting does happens at once, since it may change the hooks that later slots must answer.
    fn pin_up(&mut self, offer: Offer<'p>) {
        self.state.board.push(offer.clone());
        self.run(&offer.contract.on_offer, &offer.scope);
    }

    fn post_main(&mut self) {
        let mission = self.state.mission;
        let world = Rc::clone(&self.world);
        let is_next = |contract: &Contract| {
            contract.offered == Offering::Main && contract.mission.map(i32::from) == Some(mission)
        };
        // With no side contracts to win, the gate could never open.
        let has_side_contracts = world.contracts.iter().any(|contract| SIDE.contains(&contract.offered));
        if self.state.side_contracts_due > 0 && has_side_contracts {
            return;
        }
        match self.state.main_offer.take().filter(|offer| is_next(offer.contract)) {
            Some(offer) => self.pin_up(offer),
            None => {
                self.post(&is_next, None);
            }
        }
        self.state.main_offer = self.state.board.last().cloned();
    }

    /// Gives each hook a contract in turn, and goes round again while slots are left. Returns how many were posted.
    fn post_resolvers(&mut self, slots: u8) -> u8 {
        let hooks = self.pressing();
        let mut posted = 0;
        let mut served = Vec::new();
        for hook in hooks.iter().filter(|hook| hook.level == MAX_ESCALATION) {
            if posted == slots {
                break;
            }
            let is_posted = self.post(&|contract| contract.offered == Offering::HardResolver, Some(hook));
            if is_posted {
                served.push(hook.serial);
                posted += 1;
            }
        }
        let unserved = hooks.iter().filter(|hook| !served.contains(&hook.serial));
        let further_rounds = hooks.iter().cycle().take(hooks.len() * usize::from(slots));
        for hook in unserved.chain(further_rounds) {
            if posted == slots {
                break;
            }
            let is_posted = self.post(&|contract| SIDE.contains(&contract.offered), Some(hook));
            if is_posted {
                posted += 1;
            }
        }
        posted
    }

    fn post_any(&mut self, offerings: &[Offering]) -> bool {
        self.post(&|contract| offerings.contains(&contract.offered), None)
    }

    /// Draws one contract that is not on the board yet, and that answers `hook` if there is one.
    fn post(&mut self, is_wanted: &dyn Fn(&Contract) -> bool, hook: Option<&OpenHook<'p>>) -> bool {
        let world = Rc::clone(&self.world);
        let pressing = self.pressing();
        let mut drafts = Vec::new();
        for &contract in world.contracts.iter().filter(|contract| is_wanted(contract)) {
            let answers = |hook: &&OpenHook<'p>| mode_for(contract, hook).is_some();
            if self.is_on_board(contract, hook) || hook.is_some_and(|hook| !answers(&hook)) {
                continue;
            }
            let draft = self.draft(contract, hook.or_else(|| pressing.iter().find(answers)));
            if self.allows(&contract.condition, &draft.scope) {
                drafts.push((self.value(&contract.weight, &draft.scope), draft));
            }
        }
        let Some(draft) = self.rng.weighted(drafts) else { return false };
        let offer = self.priced(draft);
        self.pin_up(offer);
        true
    }

    /// A hard resolver is posted again for a hook that its first posting leaves out.
    fn is_on_board(&self, contract: &Contract, hook: Option<&OpenHook<'p>>) -> bool {
        let mut postings = self.state.board.iter().filter(|offer| offer.contract.id == contract.id);
        match hook {
            Some(hook) if contract.offered == Offering::HardResolver => {
                postings.any(|offer| self.answered_by(offer).iter().any(|(serial, _)| *serial == hook.serial))
            }
            _ => postings.next().is_some(),
        }
    }

    /// The contract as it is on the board, or else as it would be posted now.
    pub(super) fn offer_of(&mut self, contract: &'p Contract) -> Offer<'p> {
        if let Some(posted) = self.state.board.iter().find(|offer| offer.contract.id == contract.id) {
            return self.as_it_stands(posted.clone());
        }
        let hook = self.pressing().into_iter().find(|hook| mode_for(contract, hook).is_some());
        let draft = self.draft(contract, hook.as_ref());
        self.priced(draft)
    }

    /// The same, once its posting has had its effects.
    pub(super) fn post_alone(&mut self, contract: &'p Contract) -> Offer<'p> {
        let offer = self.offer_of(contract);
        self.pin_up(offer.clone());
        offer
    }

    fn draft(&mut self, contract: &'p Contract, hook: Option<&OpenHook<'p>>) -> Offer<'p> {
        let mut scope = hook.map(OpenHook::scope).unwrap_or_default();
        if scope.cast.is_empty() && contract.offered == Offering::Rival {
            scope.cast.extend(self.state.target);
        }
        scope.cast = self.filled_cast(&scope.cast, ROLES.len(), self.state.party());
        let terms = Terms {
            name: &contract.name,
            offered: Some(contract.offered),
            own_risk: contract.risk.into(),
            ..Terms::default()
        };
        scope.terms = Some(terms);
        Offer { contract, hook: hook.map(|hook| hook.serial), scope, traits: Vec::new(), terms }
    }

    /// Draws its boss's traits, and works out its pay and its risk.
    fn priced(&mut self, mut offer: Offer<'p>) -> Offer<'p> {
        let contract = offer.contract;
        offer.traits = contract.traits.iter().filter_map(|id| self.world.pack.get(id)).collect();
        let mut pool: Vec<&BossTrait> = self.world.traits.clone();
        pool.retain(|spare| offer.traits.iter().all(|fixed| fixed.id != spare.id));
        let wanted = self.value(&contract.random_traits, &offer.scope).max(0) as usize;
        for _ in 0..wanted.min(pool.len()) {
            let position = self.rng.below(pool.len());
            offer.traits.push(pool.remove(position));
        }
        self.as_it_stands(offer)
    }

    /// Its pay and its risk now: a service may have settled its hook since it was posted.
    pub(super) fn as_it_stands(&self, mut offer: Offer<'p>) -> Offer<'p> {
        let contract = offer.contract;
        let rules = &self.world.rules.board;
        if offer.hook.is_some_and(|serial| self.open_hook(serial).is_none()) {
            offer.hook = None;
            offer.scope.escalation = 0;
        }
        let bonus = offer.scope.escalation * i32::from(rules.escalation_gold_percent);
        offer.terms.gold = share(self.value(&contract.gold, &offer.scope), 100 + bonus);
        offer.terms.trait_risk =
            offer.traits.iter().map(|threat| i32::from(threat.risk_score)).fold(0, i32::saturating_add);
        offer.terms.hooks = self.answered_by(&offer).len() as i32;
        // The risk score reads the other terms through the scope.
        offer.scope.terms = Some(offer.terms);
        offer.terms.risk = self.value(&rules.risk_score, &offer.scope);
        offer.scope.terms = Some(offer.terms);
        offer
    }
}
