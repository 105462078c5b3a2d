//! Working out a number with its modifiers.

use dossier_schema::expedition::Stat;
use dossier_schema::{Argument, Joint, Phrase, phrase, word_for};

use super::hooks::{Held, Occasion};
use super::{Cause, Fight, UnitId};
use crate::expedition::program::{Hook, Operation};

/// The modifiers of one step, gathered before any is applied.
pub(super) struct Tally {
    base: i32,
    add: i64,
    /// The product of the percentages, as a fraction.
    scale: (i128, i128),
    min: i32,
    max: i32,
    set: Option<i32>,
    /// Each change with where it came from, if anyone is listening.
    terms: Option<Vec<(Operation, Phrase)>>,
}

impl Tally {
    fn take(&mut self, operation: Operation, value: i32) {
        // Exact for nine percentages at once; past that, the fraction is rounded to stay in range.
        const LARGEST: i128 = 1_000_000_000_000_000_000;
        match operation {
            Operation::Add => self.add += i64::from(value),
            Operation::Min => self.min = self.min.max(value),
            Operation::Max => self.max = self.max.min(value),
            Operation::Set => self.set = Some(value),
            Operation::Percent => {
                let above = self.scale.0.saturating_mul(value.max(0).into());
                let below = self.scale.1 * 100;
                self.scale = if below > LARGEST { (above / 100, below / 100) } else { (above, below) };
            }
        }
    }

    pub(super) fn total(&self) -> i32 {
        let sum = (i64::from(self.base) + self.add).clamp(0, i32::MAX.into()) as i32;
        let scaled = match self.scale {
            (_, 1) => sum,
            // Dividing 128 bits is slow, and seldom needed.
            (above @ ..=0xffff_ffff, below @ ..=0xffff_ffff) => {
                (above as u64 * sum as u64 / below as u64).min(i32::MAX as u64) as i32
            }
            (above, below) => (above.saturating_mul(sum.into()) / below).min(i32::MAX.into()) as i32,
        };
        self.set.unwrap_or(scaled.max(self.min).min(self.max)).max(0)
    }

    /// The changes in the order that they apply, such as `+2 Predator ×150% Enraged`. `None` if there were none.
    #[cold]
    fn explain(&self) -> Option<Phrase> {
        let mut terms = self.terms.clone().filter(|terms| !terms.is_empty())?;
        terms.sort_by_key(|(operation, _)| *operation as u8);
        Some(Phrase::list(terms.into_iter().map(|(_, term)| term), Joint::SPACE))
    }
}

impl Fight<'_> {
    pub(super) fn tally(&self, base: i32) -> Tally {
        Tally {
            base,
            add: 0,
            scale: (1, 1),
            min: i32::MIN,
            max: i32::MAX,
            set: None,
            terms: self.events.are_heard().then(Vec::new),
        }
    }

    /// Adds the modifiers of `subject`'s stat to a tally. `spend` counts them against their limits.
    #[inline]
    pub(super) fn gather(
        &self,
        tally: &mut Tally,
        stat: Stat,
        subject: UnitId,
        other: Option<UnitId>,
        cause: Cause,
        spend: bool,
    ) {
        if self.is_hooked(subject, Hook::stat(stat)) {
            let occasion = Occasion { hook: Hook::stat(stat), subject, other, cause, amount: tally.base };
            self.gather_hooked(tally, &occasion, spend);
        }
    }

    fn gather_hooked(&self, tally: &mut Tally, occasion: &Occasion, spend: bool) {
        for holder in self.holders(occasion) {
            if !self.may_hold(holder, occasion.hook) {
                continue;
            }
            let mut cursor = self.cursor(holder, occasion.hook, self.grants_made);
            while let Some(held) = self.next_rule(&mut cursor, occasion) {
                self.take_modifier(tally, &held, occasion, spend);
            }
        }
    }

    #[inline(never)]
    fn take_modifier(&self, tally: &mut Tally, held: &Held<'_, '_>, occasion: &Occasion, spend: bool) {
        let Some(context) = &self.admit(held, occasion, spend) else { return };
        for (operation, formula) in &held.rule.changes {
            let value = self.value(formula, context);
            tally.take(*operation, value);
            if let Some(terms) = &mut tally.terms {
                terms.push((*operation, term(*operation, value, &self.program.label(held.rule.label).name)));
            }
        }
    }

    /// A stat that is only looked at, so that no limit is used up.
    #[inline(always)]
    pub(super) fn peek(&self, stat: Stat, unit: UnitId, cause: Cause, base: i32) -> i32 {
        if self.is_hooked(unit, Hook::stat(stat)) { self.peek_hooked(stat, unit, cause, base) } else { base }
    }

    #[inline(never)]
    fn peek_hooked(&self, stat: Stat, unit: UnitId, cause: Cause, base: i32) -> i32 {
        let mut tally = Tally { terms: None, ..self.tally(base) };
        self.gather(&mut tally, stat, unit, None, cause, false);
        tally.total()
    }

    /// A stat that takes effect now.
    #[inline(always)]
    pub(super) fn adjust(&mut self, stat: Stat, unit: UnitId, other: Option<UnitId>, cause: Cause, base: i32) -> i32 {
        if self.is_hooked(unit, Hook::stat(stat)) { self.adjust_hooked(stat, unit, other, cause, base) } else { base }
    }

    #[inline(never)]
    fn adjust_hooked(&mut self, stat: Stat, unit: UnitId, other: Option<UnitId>, cause: Cause, base: i32) -> i32 {
        let mut tally = self.tally(base);
        self.gather(&mut tally, stat, unit, other, cause, true);
        self.settle_tally(&tally, stat)
    }

    /// [`Fight::adjust`] for a stat that involves no one else.
    #[inline]
    pub(super) fn adjust_alone(&mut self, stat: Stat, unit: UnitId, base: impl Into<i32>) -> i32 {
        self.adjust(stat, unit, None, Cause::default(), base.into())
    }

    /// An amount on its way from one unit to another, with the modifiers of both.
    #[inline(always)]
    pub(super) fn transfer(&mut self, stats: (Stat, Stat), from: UnitId, to: UnitId, cause: Cause, base: i32) -> i32 {
        if base == 0 || !(self.is_hooked(from, Hook::stat(stats.0)) || self.is_hooked(to, Hook::stat(stats.1))) {
            return base;
        }
        self.transfer_hooked(stats, from, to, cause, base)
    }

    #[inline(never)]
    fn transfer_hooked(&mut self, stats: (Stat, Stat), from: UnitId, to: UnitId, cause: Cause, base: i32) -> i32 {
        let mut tally = self.tally(base);
        self.gather(&mut tally, stats.0, from, Some(to), cause, true);
        self.gather(&mut tally, stats.1, to, Some(from), cause, true);
        self.settle_tally(&tally, stats.0)
    }

    fn settle_tally(&mut self, tally: &Tally, stat: Stat) -> i32 {
        if tally.terms.is_some()
            && let Some(changes) = tally.explain()
        {
            let word = word_for(&stat);
            let stat = Argument::named(&word, &word.replace('_', " "));
            event!(self.events, Step "modified", "{stat}: {base} {changes} = {total}", stat, base = tally.base, changes, total = tally.total());
        }
        tally.total()
    }

    #[inline(always)]
    pub(in crate::expedition) fn cap(&self, stat: Stat, unit: UnitId) -> i32 {
        let settings = &self.program.settings;
        let base = match stat {
            Stat::ArmorCap => settings.armor_cap,
            Stat::ManaCap if !settings.has_mana => return 0,
            Stat::ManaCap => settings.mana_cap,
            _ => settings.stamina_cap,
        };
        self.peek(stat, unit, Cause::default(), base.into())
    }

    /// Whether a yes-or-no stat lets the unit go ahead.
    pub(super) fn allows(&self, stat: Stat, unit: UnitId, cause: Cause) -> bool {
        self.peek(stat, unit, cause, 1) > 0
    }
}

/// One change to a number, with the name of the rule that makes it.
#[cold]
fn term(operation: Operation, value: i32, rule: &str) -> Phrase {
    match operation {
        Operation::Add => phrase!("{value} {rule}", value = Argument::signed(value), rule),
        Operation::Percent => phrase!("×{value}% {rule}", value, rule),
        Operation::Min => phrase!("at least {value} by {rule}", value, rule),
        Operation::Max => phrase!("at most {value} by {rule}", value, rule),
        Operation::Set => phrase!("set to {value} by {rule}", value, rule),
    }
}
