//! Finding the rules that apply, in their fixed order, and running triggers.

use dossier_schema::expedition::{Event, Period, Stat, Whose};

use super::picking::NO_COPY;
use super::unit::{Granted, Uses};
use super::{CardAt, CardCopy, Cause, Context, Fight, UnitId, UnitSet};
use crate::expedition::program::{Gate, Hook, Instruction, LabelId, Rule, RuleList};

/// A step or an event, as rules see it.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    pub hook: Hook,
    /// Whose number or event it is.
    pub subject: UnitId,
    pub other: Option<UnitId>,
    pub cause: Cause,
    pub amount: i32,
}

impl Occasion {
    #[inline]
    fn card(&self) -> Option<CardAt> {
        let card = CardCopy { action: self.cause.action?, copy: self.cause.copy.unwrap_or(NO_COPY) };
        Some(CardAt { holder: self.subject, card })
    }
}

/// A position among one unit's rules for one hook. It borrows nothing from the fight, since
/// triggers change the fight as it is walked.
pub(super) struct Cursor<'p> {
    holder: UnitId,
    early: std::slice::Iter<'p, usize>,
    next_granted: usize,
    late: std::slice::Iter<'p, usize>,
    grants_before: u32,
}

/// A rule as one unit has it.
#[derive(Clone, Copy)]
pub(super) struct Held<'p, 'f> {
    pub rule: &'p Rule,
    holder: UnitId,
    granted: Option<&'f Granted>,
}

impl<'p> Fight<'p> {
    /// Whether any rule could apply. Most steps and events stop here.
    #[inline]
    pub(super) fn is_hooked(&self, unit: UnitId, hook: Hook) -> bool {
        self.unit(unit).now.hooked & hook.bit() != 0
    }

    /// Whether this unit may itself have a rule for the hook.
    #[inline]
    pub(super) fn may_hold(&self, unit: UnitId, hook: Hook) -> bool {
        self.unit(unit).now.hooks & hook.bit() != 0
    }

    /// The subject, then the units that may be watching it.
    pub(super) fn holders(&self, occasion: &Occasion) -> impl Iterator<Item = UnitId> + use<> {
        let watchers = if self.program.watched & occasion.hook.bit() == 0 {
            UnitSet::NONE
        } else {
            self.alive.without(occasion.subject)
        };
        std::iter::once(occasion.subject).chain(watchers.iter())
    }

    pub(super) fn cursor(&self, holder: UnitId, hook: Hook, grants_before: u32) -> Cursor<'p> {
        let RuleList { early, late } = &self.unit(holder).def.by_hook[usize::from(hook.0)];
        Cursor { holder, early: early.iter(), next_granted: 0, late: late.iter(), grants_before }
    }

    /// The holder's next rule for this occasion, whatever its condition and its limit say.
    #[inline(always)]
    pub(super) fn next_rule(&self, cursor: &mut Cursor<'p>, occasion: &Occasion) -> Option<Held<'p, '_>> {
        let holder = cursor.holder;
        let unit = self.unit(holder);
        loop {
            let (rule, granted) = if let Some(&rule) = cursor.early.next() {
                (rule, None)
            } else if let Some(granted) =
                unit.granted.get(cursor.next_granted).filter(|granted| granted.serial < cursor.grants_before)
            {
                cursor.next_granted += 1;
                (granted.rule, Some(granted))
            } else {
                (*cursor.late.next()?, None)
            };
            let rule = &self.program.rules[rule];
            let is_held = match rule.gate {
                Gate::Open => true,
                Gate::Status(slot) => unit.stacks(slot) > 0,
                Gate::Lottery(draw) => self.lottery[draw] == holder,
            };
            let held = Held { rule, holder, granted };
            if is_held && rule.hook == occasion.hook && self.matches(&held, occasion) {
                return Some(held);
            }
        }
    }

    /// The frame to run a rule in, if its condition and its limit allow. `spend` counts it against its limit.
    #[inline(always)]
    pub(super) fn admit(&self, held: &Held<'_, '_>, occasion: &Occasion, spend: bool) -> Option<Context> {
        let Held { rule, holder, granted } = *held;
        let remembered = || granted?.target.filter(|&target| self.alive.contains(target));
        let other = if holder == occasion.subject { occasion.other } else { Some(occasion.subject) };
        let context = Context {
            me: holder,
            target: other.or_else(remembered).or_else(|| self.opponents_in_reach(holder).first()),
            cause: Cause::TRIGGER,
            card: occasion.card(),
            event_amount: occasion.amount,
            arguments: granted.map(|granted| granted.arguments).unwrap_or_default(),
            in_speed: occasion.hook == Hook::stat(Stat::Speed),
            ..Context::default()
        };
        let is_admitted = self.holds(rule.condition.as_ref(), &context)
            && self.within_limit(rule, holder, granted.map(|granted| &granted.uses), spend);
        is_admitted.then_some(context)
    }

    /// Out of line, so that the loops over rules stay cheap to enter.
    #[inline(never)]
    fn matches(&self, held: &Held<'_, '_>, occasion: &Occasion) -> bool {
        let Held { rule, holder, granted } = *held;
        let Occasion { subject, cause, .. } = *occasion;
        let is_in_force =
            |granted: &Granted| !granted.ended && granted.copy.is_none_or(|copy| cause.copy == Some(copy));
        let is_about = || match rule.of {
            Whose::Own => holder == subject,
            Whose::Allies => holder != subject && holder.side() == subject.side(),
            Whose::Enemies => holder.side() != subject.side(),
        };
        let count = || {
            if [Event::RoundStart, Event::RoundEnd].map(Hook::event).contains(&rule.hook) {
                self.round
            } else {
                self.unit(holder).now.turn
            }
        };
        granted.is_none_or(is_in_force)
            && is_about()
            // A unit that falls during its own action finishes it with the modifiers that it had.
            && (self.alive.contains(holder) || (rule.hook.is_stat() && self.in_action && holder == self.active))
            && (rule.sources == 0 || rule.sources & cause.sources != 0)
            && rule.status.is_none_or(|slot| cause.status == Some(slot))
            && rule
                .harmful
                .is_none_or(|harmful| cause.status.is_some_and(|slot| self.program.slot(slot).harmful == harmful))
            && rule
                .tag
                .is_none_or(|tag| cause.action.is_some_and(|action| self.program.action(action).tags.contains(&tag)))
            && rule.every.is_none_or(|every| count() > 0 && count().is_multiple_of(every))
    }

    pub(super) fn within_limit(&self, rule: &Rule, holder: UnitId, of_grant: Option<&Uses>, spend: bool) -> bool {
        let Some((limit, index)) = rule.limit else { return true };
        let uses = of_grant.unwrap_or(&self.unit(holder).limits[index]);
        let period = match limit.per {
            Period::Turn => self.unit(holder).now.turn,
            Period::Round => self.round,
            Period::Fight => 0,
        };
        let (counted_in, count) = uses.get();
        let used = if counted_in == period { count } else { 0 };
        if used < limit.times && spend {
            uses.set((period, used + 1));
        }
        used < limit.times
    }

    /// Runs the triggers for something that has happened to `subject`.
    #[inline(always)]
    pub(super) fn fire(&mut self, event: Event, subject: UnitId, other: Option<UnitId>, cause: Cause, amount: i32) {
        if self.is_hooked(subject, Hook::event(event)) {
            self.run_triggers(event, &Occasion { hook: Hook::event(event), subject, other, cause, amount });
        }
    }

    /// [`Fight::fire`] for an event that involves no one else.
    #[inline]
    pub(super) fn fire_alone(&mut self, event: Event, subject: UnitId) {
        self.fire(event, subject, None, Cause::default(), 0);
    }

    /// Runs effects that the entry with this label has for something that has happened.
    #[inline(never)]
    pub(super) fn run_trigger(&mut self, label: LabelId, code: &'p [Instruction], context: &mut Context) {
        self.remember(label);
        if self.trigger_depth == self.program.settings.trigger_depth_limit {
            return self.end_in_loop("triggers keep setting each other off");
        }
        let told_before = self.events.len();
        let picks_before = self.picks_made();
        event!(self.events, Step "trigger", "{rule} of {unit}:", rule = self.program.label(label).named(), unit = self.named(context.me));
        self.trigger_depth += 1;
        let depth = self.events.depth;
        self.events.depth = depth.saturating_add(1);
        self.run(code, context);
        self.events.depth = depth;
        self.trigger_depth -= 1;
        // A trigger that did nothing is not told of, unless it asked for a pick, and so has been told of already.
        if self.events.len() == told_before + 1 && self.picks_made() == picks_before {
            self.events.truncate(told_before);
        }
    }

    #[inline(never)]
    fn admit_trigger(&self, held: &Held<'_, '_>, occasion: &Occasion) -> Option<Context> {
        self.admit(held, occasion, true)
    }

    #[inline(never)]
    fn run_triggers(&mut self, event: Event, occasion: &Occasion) {
        let grants_before = self.grants_made;
        for holder in self.holders(occasion) {
            if !self.may_hold(holder, occasion.hook) {
                continue;
            }
            let mut cursor = self.cursor(holder, occasion.hook, grants_before);
            // Once a unit is back up, its other ways to cheat death are kept for later.
            while self.outcome.is_none()
                && !(event == Event::Downed && self.unit(occasion.subject).now.hp > 0)
                && let Some(held) = self.next_rule(&mut cursor, occasion)
            {
                let rule = held.rule;
                if let Some(context) = &mut self.admit_trigger(&held, occasion) {
                    self.run_trigger(rule.label, &rule.code, context);
                }
            }
        }
        let granted = self.unit_mut(occasion.subject).granted.iter_mut();
        for granted in granted.filter(|granted| granted.until == Some(event) && granted.serial < grants_before) {
            granted.ended = true;
        }
    }
}
