//! Judging drafts on fresh seeds.

use std::collections::HashMap;

use super::gauge::Setting;
use super::guards::Guards;
use super::search::Draft;
use crate::balance::Goal;
use crate::knob::turned;
use crate::tune::{Repair, changes, judge};
use crate::{Cancellable, Knob, Lab, Verdict};

const MOST_OFFERED: usize = 3;

pub(super) struct Confirmer<'c> {
    lab: &'c Lab<'c>,
    knobs: &'c [Knob],
    goals: &'c [Goal],
    guards: &'c Guards,
    /// Whether each setting that has been checked breaks nothing. That can take a whole campaign to tell.
    harmless: HashMap<Setting, bool>,
}

impl<'c> Confirmer<'c> {
    pub(super) fn new(lab: &'c Lab<'c>, knobs: &'c [Knob], goals: &'c [Goal], guards: &'c Guards) -> Self {
        Self { lab, knobs, goals, guards, harmless: HashMap::new() }
    }

    /// The drafts that hold up and break nothing. If none meets the goals, it is the nearest that breaks nothing.
    pub(super) fn repairs(&mut self, drafts: &[Draft]) -> Cancellable<Vec<Repair>> {
        let mut repairs: Vec<Repair> = Vec::new();
        let mut nearest = None;
        for (position, draft) in drafts.iter().enumerate() {
            let is_repeat = drafts[..position].iter().any(|earlier| earlier.is_part_of(draft));
            let has_answer = nearest.is_some() || !repairs.is_empty();
            if is_repeat || (has_answer && !draft.is_met) || repairs.len() == MOST_OFFERED {
                continue;
            }
            let (moved, values) = draft.knobs_and_values(self.knobs);
            let Some(after) = judge(self.lab, &moved, self.goals, &values, self.lab.fresh_seed())? else {
                return Ok(None);
            };
            let met = after.iter().all(|report| report.verdict == Verdict::Met);
            if has_answer && !met {
                continue;
            }
            let Some(is_harmless) = self.is_harmless(draft)? else { return Ok(None) };
            let repair = Repair { met, changes: changes(&moved, &values), after };
            if is_harmless && met {
                repairs.push(repair);
            } else if is_harmless {
                nearest = Some(repair);
            }
        }
        Ok(Some(if repairs.is_empty() { nearest.into_iter().collect() } else { repairs }))
    }

    fn is_harmless(&mut self, draft: &Draft) -> Cancellable<bool> {
        if let Some(&known) = self.harmless.get(&draft.setting) {
            return Ok(Some(known));
        }
        let (moved, values) = draft.knobs_and_values(self.knobs);
        let pack = turned(self.lab.pack, &moved, &values)?;
        let verdict = self.guards.hold_in(&Lab { pack: &pack, ..*self.lab })?;
        self.harmless.extend(verdict.map(|holds| (draft.setting.clone(), holds)));
        Ok(verdict)
    }
}
