//! Hooks: raised, ignored, escalated and resolved.

use dossier_schema::Argument;
use dossier_schema::expedition::campaign::{
    Consequence, Contract, Failure, Hook, MAX_ESCALATION, Record, ResolveMode, Subject, Vow,
};

use super::Campaign;
use super::ledger::Count;
use super::reading::{Cast, Scope};

/// From this level, a hook's penalty applies and its contracts are harder.
pub(super) const PENALTY_LEVEL: u8 = 2;

#[derive(Clone, Debug)]
pub(super) struct OpenHook<'p> {
    pub def: &'p Hook,
    /// Tells it from every other hook of the campaign.
    pub serial: u32,
    pub people: Cast,
    pub vow: Option<&'p Vow>,
    pub level: u8,
    pub is_suppressed: bool,
    /// Whether it has been raised since the last departure.
    pub is_fresh: bool,
    /// Whether it was raised at the hub, after the board was filled. No contract could have answered it.
    pub is_unposted: bool,
}

impl<'p> OpenHook<'p> {
    pub(super) fn scope(&self) -> Scope<'p> {
        Scope { cast: self.people.clone(), vow: self.vow, escalation: self.level.into(), ..Scope::default() }
    }
}

impl<'p> Campaign<'p> {
    pub(super) fn hook_title(&self, hook: &OpenHook<'p>) -> String {
        let about: Vec<&str> =
            hook.people.iter().map(|&who| self.world.name(who)).chain(hook.vow.map(|vow| &*vow.name)).collect();
        if about.is_empty() { hook.def.name.to_string() } else { format!("{} ({})", hook.def.name, about.join(", ")) }
    }

    fn named_hook(&self, hook: &OpenHook<'p>) -> Argument {
        Argument::named(&hook.def.id, &self.hook_title(hook))
    }

    pub(super) fn open_hook(&self, serial: u32) -> Option<&OpenHook<'p>> {
        self.state.hooks.iter().find(|hook| hook.serial == serial)
    }

    /// `cast`, cut or filled up to `size` with others from `pool`, at random.
    pub(super) fn filled_cast(&mut self, cast: &[usize], size: usize, mut pool: Vec<usize>) -> Cast {
        let mut cast: Cast = cast.iter().copied().take(size).collect();
        pool.retain(|who| !cast.contains(who));
        while cast.len() < size && !pool.is_empty() {
            let position = self.rng.below(pool.len());
            cast.push(pool.remove(position));
        }
        cast
    }

    /// One that is open already stays as it is.
    pub(super) fn raise(&mut self, def: &'p Hook, scope: &Scope<'p>) {
        let people = self.filled_cast(&scope.cast, def.about.roles(), self.state.squad.clone());
        let vow = if def.about == Subject::Vow { scope.vow } else { None };
        // A vow's hook that names no vow is about whichever is open.
        let is_same = |hook: &&mut OpenHook<'p>| {
            hook.def.id == def.id
                && people.iter().all(|who| hook.people.contains(who))
                && vow.is_none_or(|vow| hook.vow.is_none_or(|own| own.id == vow.id))
        };
        if let Some(open) = self.state.hooks.iter_mut().find(is_same) {
            open.vow = open.vow.or(vow);
            return;
        }
        self.state.hooks_made += 1;
        let hook = OpenHook {
            def,
            serial: self.state.hooks_made,
            people,
            vow,
            level: 0,
            is_suppressed: false,
            is_fresh: true,
            is_unposted: false,
        };
        event!(self.events, Detail "hook_raised", "Hook raised: {hook}.", hook = self.named_hook(&hook));
        self.ledger.add(Count::HookLevel(0), &def.id, 1);
        self.state.hooks.push(hook);
    }

    pub(super) fn set_level(&mut self, serial: u32, level: u8) {
        let Some(hook) = self.state.hooks.iter_mut().find(|hook| hook.serial == serial) else { return };
        let before = std::mem::replace(&mut hook.level, level.min(MAX_ESCALATION));
        let def = hook.def;
        let hook = hook.clone();
        if hook.level > before {
            self.ledger.add(Count::HookLevel(hook.level), &def.id, 1);
        }
        if hook.level != before {
            event!(self.events, Detail "hook_level", "{hook} is now at level {level}.", hook = self.named_hook(&hook), level = hook.level);
        }
        let peak = self.state.record_mut(Record::HookPeak, &def.id);
        *peak = (*peak).max(hook.level.into());
    }

    pub(super) fn close_hooks(&mut self, is_resolved: impl Fn(&OpenHook<'p>) -> bool) {
        let resolved: Vec<OpenHook<'p>> = self.state.hooks.extract_if(.., |hook| is_resolved(hook)).collect();
        for hook in resolved {
            event!(self.events, Detail "hook_resolved", "Hook resolved: {hook}.", hook = self.named_hook(&hook));
        }
    }

    /// Resolves each hook whose cause has gone.
    pub(super) fn settle_hooks(&mut self) {
        let is_settled =
            |hook: &&OpenHook<'p>| hook.def.resolved_if.as_ref().is_some_and(|done| self.holds(done, &hook.scope()));
        let settled: Vec<u32> = self.state.hooks.iter().filter(is_settled).map(|hook| hook.serial).collect();
        self.close_hooks(|hook| settled.contains(&hook.serial));
    }

    /// Runs effects at the hub, once the board is up.
    pub(super) fn run_after_posting(&mut self, effects: &'p [Consequence], scope: &Scope<'p>) {
        let before = self.state.hooks_made;
        self.run(effects, scope);
        for hook in &mut self.state.hooks {
            hook.is_unposted |= hook.serial > before;
        }
    }

    /// What leaving the hub does to the open hooks, of which the contract in hand answers these.
    pub(super) fn leave_hooks(&mut self, answered: &[u32]) {
        for hook in &mut self.state.hooks {
            hook.is_fresh = false;
        }
        let open = self.state.hooks.clone();
        for hook in &mut self.state.hooks {
            hook.is_suppressed = false;
            hook.is_unposted = false;
        }
        for hook in open.iter().filter(|hook| !hook.is_suppressed && !hook.is_unposted) {
            if hook.level >= PENALTY_LEVEL {
                self.run(&hook.def.penalty, &hook.scope());
            }
            if answered.contains(&hook.serial) {
                continue;
            }
            self.state.count(Record::Ignored, &hook.def.id);
            if hook.level == MAX_ESCALATION {
                event!(self.events, Detail "breaking_point", "{hook} is ignored at its breaking point.", hook = self.named_hook(hook));
                self.ledger.add(Count::BreakingPoint, &hook.def.id, 1);
                self.run(&hook.def.breaking_point, &hook.scope());
            } else {
                self.set_level(hook.serial, hook.level + 1);
            }
        }
    }

    /// A mode that the hook does not allow counts as `partial`.
    pub(super) fn resolve(&mut self, serial: u32, mode: ResolveMode) {
        let Some(hook) = self.open_hook(serial).cloned() else { return };
        let converted = hook.def.converts_to.as_ref().and_then(|id| self.world.pack.get::<Hook>(id));
        match (mode, converted) {
            (ResolveMode::Full, _) => self.close_hooks(|open| open.serial == serial),
            (ResolveMode::Convert, Some(next)) => self.replace_hook(&hook, next),
            (ResolveMode::Suppress, _) if hook.def.suppressible => {
                for open in self.state.hooks.iter_mut().filter(|open| open.serial == serial) {
                    open.is_suppressed = true;
                }
                event!(self.events, Detail "hook_suppressed", "{hook} is suppressed for a visit.", hook = self.named_hook(&hook));
            }
            _ => self.set_level(serial, hook.level.saturating_sub(1)),
        }
    }

    fn replace_hook(&mut self, hook: &OpenHook<'p>, next: &'p Hook) {
        self.state.hooks.retain(|open| open.serial != hook.serial);
        event!(self.events, Detail "hook_changed", "{hook} becomes {next}.", hook = self.named_hook(hook), next = Argument::named(&next.id, &next.name));
        self.raise(next, &hook.scope());
    }

    /// What failing a contract does to the hooks that it was for.
    pub(super) fn fail_hooks(&mut self, contract: &'p Contract, answered: &[u32], scope: &Scope<'p>) {
        let follow_up = contract.follow_up.as_ref().and_then(|id| self.world.pack.get::<Hook>(id));
        let hooks: Vec<OpenHook<'p>> = answered.iter().filter_map(|&serial| self.open_hook(serial).cloned()).collect();
        match follow_up {
            Some(next) if contract.failure == Failure::Mutate && !hooks.is_empty() => {
                for hook in hooks.iter().filter(|hook| hook.def.id != next.id) {
                    self.replace_hook(hook, next);
                }
            }
            Some(next) if contract.failure != Failure::Escalate => self.raise(next, scope),
            _ => {
                for hook in &hooks {
                    self.set_level(hook.serial, hook.level + 1);
                }
            }
        }
    }
}
