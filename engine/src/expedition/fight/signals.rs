//! The warnings that boss traits show while they apply.

use dossier_schema::{Phrase, phrase};

use super::{Context, Fight, UnitId};
use crate::expedition::program::SignalDef;

/// A signal that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lit {
    /// A position among the program's signals.
    signal: usize,
    holder: UnitId,
    target: Option<UnitId>,
}

impl Fight<'_> {
    pub(super) fn signals_of(&self, holder: UnitId) -> Vec<Lit> {
        let mut lit = Vec::new();
        if self.outcome.is_some() || !self.alive.contains(holder) {
            return lit;
        }
        self.is_reading_signals.set(true);
        for (signal, (unit, def)) in self.program.signals.iter().enumerate() {
            if *unit != self.unit(holder).def_index || !self.is_due(holder, def) {
                continue;
            }
            let targets: Vec<Option<UnitId>> =
                if def.names_target { self.opponents(holder).iter().map(Some).collect() } else { vec![None] };
            for target in targets {
                let context = Context { me: holder, target, ..Context::default() };
                if self.holds(def.condition.as_ref(), &context) {
                    lit.push(Lit { signal, holder, target });
                }
            }
        }
        self.is_reading_signals.set(false);
        lit
    }

    fn is_due(&self, holder: UnitId, signal: &SignalDef) -> bool {
        let Some(rule) = signal.rule.map(|rule| &self.program.rules[rule]) else { return true };
        let next_turn = self.unit(holder).now.turn.saturating_add(1);
        rule.every.is_none_or(|every| next_turn.is_multiple_of(every)) && self.within_limit(rule, holder, None, false)
    }

    pub(super) fn signal_words(&self, lit: Lit) -> Phrase {
        let signal = &self.program.signals[lit.signal].1.name;
        match lit.target {
            Some(target) => phrase!("{signal}, on {target}", signal, target = self.named(target)),
            None => Phrase::of(signal),
        }
    }

    /// Tells of each signal that has come on since the last action.
    #[cold]
    pub(super) fn tell_signals(&mut self) {
        let showing: Vec<Lit> = self.alive.iter().flat_map(|holder| self.signals_of(holder)).collect();
        for &lit in showing.iter().filter(|lit| !self.told_signals.contains(lit)) {
            event!(self.events, Step "signal", "{unit} shows {signal}.", unit = self.named(lit.holder), signal = self.signal_words(lit));
        }
        self.told_signals = showing;
    }
}
