//! The targets that forbid combos.

use dossier_engine::{MatchupRequest, Policy, SetupError};
use dossier_schema::{BalanceTarget, ComboKind, sentence_case, word_for};

use crate::combos::combos;
use crate::{Cancellable, Estimate, Lab, LabOptions, TargetReport, Verdict};

/// Those among the targets with these ids, or else among all.
pub(crate) fn bans<'p>(lab: &Lab<'p>, ids: &[String]) -> Vec<&'p BalanceTarget> {
    let is_named = |target: &BalanceTarget| {
        ids.iter().any(|id| id.strip_prefix("targets.").unwrap_or(id) == &*target.id)
            || (ids.is_empty() && !lab.names_a_matchup())
    };
    lab.pack.all::<BalanceTarget>().filter(|target| !target.forbid.is_empty() && is_named(target)).collect()
}

pub(crate) fn judge_ban(lab: &Lab<'_>, target: &BalanceTarget) -> Cancellable<TargetReport> {
    let request = target.matchup.as_deref().map(MatchupRequest::of_matchup).unwrap_or_default();
    let options = LabOptions { runs: None, ..*lab.options };
    let within = |error: SetupError| error.within(format_args!("`targets.{}`", target.id));
    let hunted = combos(&Lab { request: &request, options: &options, ..*lab }, &target.forbid, &[]);
    let Some(report) = hunted.map_err(within)? else { return Ok(None) };

    let count = |kind: &ComboKind| report.combos.iter().filter(|combo| combo.kind == *kind).count() as f64;
    let counts = target.forbid.iter().map(|kind| (word_for(kind), Some(Estimate::exact(count(kind)))));
    let words: Vec<String> = target.forbid.iter().map(word_for).collect();
    Ok(Some(TargetReport {
        id: target.id.to_string(),
        name: target.name.as_ref().map_or_else(|| sentence_case(&target.id), ToString::to_string),
        matchup: target.matchup.clone().unwrap_or_default(),
        policy: Policy::Random,
        enemy_policy: Policy::default(),
        expect: format!("no {}", words.join(", no ")),
        verdict: if report.combos.is_empty() { Verdict::Met } else { Verdict::Missed },
        known_miss: target.known_miss.clone(),
        runs: report.tried as u64,
        metrics: counts.collect(),
        bands: vec![[None, Some(0.0)]; target.forbid.len()],
        is_of_one_fight: false,
        combos: Some(report.combos),
    }))
}
