//! The targets that are met as the pack is, and that a repair must not break.

use dossier_engine::{MatchupRequest, find};

use crate::balance::{Goal, balance, goals};
use crate::bans::{bans, judge_ban};
use crate::{Cancellable, Lab, LabOptions, Verdict};

pub(super) struct Guards {
    pub goals: Vec<Goal>,
    /// The ids of those that forbid combos.
    bans: Vec<String>,
}

impl Guards {
    pub(super) fn of(lab: &Lab<'_>, wanted: &[Goal]) -> Cancellable<Self> {
        // Each is played as the pack has it, whatever the tuning was asked to play.
        let options = LabOptions { runs: None, policy: None, enemy_policy: None, ..*lab.options };
        let lab = Lab { request: &MatchupRequest::default(), options: &options, ..*lab };
        let mut others = goals(&lab, &[], None)?;
        others.retain(|goal| wanted.iter().all(|wanted| wanted.id != goal.id));
        let Some(report) = balance(lab.pack, &others, lab.progress)? else { return Ok(None) };
        others.retain(|goal| report.targets.iter().any(|it| it.id == goal.id && it.verdict == Verdict::Met));

        let mut guards = Self { goals: others, bans: Vec::new() };
        for ban in bans(&lab, &[]) {
            let Some(report) = judge_ban(&lab, ban)? else { return Ok(None) };
            if report.verdict == Verdict::Met {
                guards.bans.push(report.id);
            }
        }
        Ok(Some(guards))
    }

    pub(super) fn ids(&self) -> Vec<String> {
        self.goals.iter().map(|goal| &goal.id).chain(&self.bans).cloned().collect()
    }

    /// Whether `balance` would still find each met, in the lab's pack.
    pub(super) fn hold_in(&self, lab: &Lab<'_>) -> Cancellable<bool> {
        let Some(report) = balance(lab.pack, &self.goals, lab.progress)? else { return Ok(None) };
        if report.met < self.goals.len() {
            return Ok(Some(false));
        }
        for id in &self.bans {
            let Some(report) = judge_ban(lab, find(lab.pack, id)?)? else { return Ok(None) };
            if report.verdict != Verdict::Met {
                return Ok(Some(false));
            }
        }
        Ok(Some(true))
    }
}
