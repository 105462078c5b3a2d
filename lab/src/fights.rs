//! Choosing the fights that say most about an entry. A sure win stays one whatever is edited, so those are close ones.

use dossier_engine::{
    MAX_SEED, MatchupRequest, Policy, Probe, STRENGTH_KEY, SimOptions, Simulation, candidates, matchup_ids, probes,
    setup_slots, simulations,
};
use dossier_schema::Address;

use crate::Lab;
use crate::measure::Measure;

/// Enough to tell a close fight from a sure one.
const SCOUTING_RUNS: u64 = 48;
/// If these all end alike, the fight is taken for a sure one.
const FIRST_RUNS: u64 = 12;
/// A fight is close if its win rate is no further than this from a half.
const CLOSE: f64 = 0.36;
const MOST_SAVED_CONSIDERED: usize = 24;
/// How many sure fights are evened out for each one that is wanted.
const TRIES_FOR_EACH: usize = 2;
/// The enemy's strength, in percent, is sought between these.
const WEAKEST: f64 = 5.0;
const STRONGEST: f64 = 2000.0;
const HALVINGS: usize = 8;

/// A fight that has been played a few times.
pub(crate) struct Scouted {
    pub probe: Probe,
    name: String,
    win_rate: f64,
    timeout_rate: f64,
}

impl Scouted {
    /// 0 for an even fight. One that times out is slow, and close to nothing.
    pub(crate) fn lopsidedness(&self) -> f64 {
        (self.win_rate - 0.5).abs() + self.timeout_rate
    }

    fn is_close(&self) -> bool {
        self.lopsidedness() <= CLOSE
    }

    /// How far the enemy's strength is from what is written, as a logarithm.
    pub(crate) fn handicap(&self) -> f64 {
        let percent = self.probe.with.get(STRENGTH_KEY).last().and_then(|text| text.parse().ok());
        libm::log(percent.unwrap_or(100.0_f64) / 100.0).abs()
    }
}

fn compiled(lab: &Lab<'_>, request: &MatchupRequest) -> Option<Simulation> {
    simulations(lab.pack, request).ok()?.pop()
}

/// `None` if it cannot be set up, or the work was cancelled.
fn scout(lab: &Lab<'_>, probe: Probe) -> Option<Scouted> {
    let simulation = compiled(lab, &probe.with)?;
    let usual = lab.options.for_simulation(&simulation);
    let is_slow = usual.policy == Policy::Search;
    let options = if is_slow { usual } else { SimOptions { threads: 1, ..usual } };
    let metrics = ["win_rate".to_owned(), "timeout_rate".to_owned()];
    let rates = |runs: u64| {
        // Other runs than those of any measurement, so that the choice does not bias it.
        let sums = simulation.measure(&options, MAX_SEED - runs..MAX_SEED, &metrics, lab.progress)?;
        Some([0, 1].map(|metric| sums[metric].ratio(0).unwrap_or(0.0)))
    };
    let [mut win_rate, mut timeout_rate] = rates(FIRST_RUNS)?;
    if win_rate > 0.0 && win_rate < 1.0 && simulation.is_single && !is_slow {
        [win_rate, timeout_rate] = rates(SCOUTING_RUNS)?;
    }
    Some(Scouted { probe, name: simulation.name, win_rate, timeout_rate })
}

/// The same fight, with the enemy as strong as makes it closest.
fn evened(lab: &Lab<'_>, sure: &Scouted) -> Option<Scouted> {
    let (mut low, mut high) = if sure.win_rate > 0.5 { (100.0, STRONGEST) } else { (WEAKEST, 100.0) };
    let mut best: Option<Scouted> = None;
    for _ in 0..HALVINGS {
        let middle = libm::sqrt(low * high);
        let tried = scout(lab, sure.probe.with_setting(STRENGTH_KEY, &format!("{middle:.0}")))?;
        if tried.win_rate > 0.5 {
            low = middle;
        } else {
            high = middle;
        }
        if best.as_ref().is_none_or(|best| tried.lopsidedness() < best.lopsidedness()) {
            best = Some(tried);
        }
    }
    best.filter(Scouted::is_close)
}

/// Every fight that can be set up, the closest first. Of two with one name, the earlier stays.
fn by_closeness(lab: &Lab<'_>, probes: Vec<Probe>) -> Vec<Scouted> {
    let mut scouted: Vec<Scouted> = Vec::new();
    for fight in probes.into_iter().filter_map(|probe| scout(lab, probe)) {
        if scouted.iter().all(|known| known.name != fight.name) {
            scouted.push(fight);
        }
    }
    scouted.sort_by(|a, b| a.lopsidedness().total_cmp(&b.lopsidedness()));
    scouted
}

/// At most `most` fights: close ones as they are written, then sure ones evened out, and sure ones only if that fails.
pub(crate) fn closest(lab: &Lab<'_>, probes: Vec<Probe>, most: usize) -> Vec<Scouted> {
    let (mut chosen, sure): (Vec<Scouted>, Vec<Scouted>) =
        by_closeness(lab, probes).into_iter().partition(Scouted::is_close);
    let has_strength = setup_slots(lab.pack.manifest.ruleset).iter().any(|slot| slot.key == STRENGTH_KEY);
    if chosen.len() < most && has_strength {
        // They are taken from all along the list, so that they differ.
        let stride = sure.len().div_ceil((most - chosen.len()) * TRIES_FOR_EACH).max(1);
        let mut evened: Vec<Scouted> = sure.iter().step_by(stride).filter_map(|fight| evened(lab, fight)).collect();
        evened.sort_by(|a, b| a.handicap().total_cmp(&b.handicap()));
        chosen.extend(evened);
    }
    if chosen.is_empty() {
        chosen = sure;
    }
    chosen.truncate(most);
    chosen
}

/// The fight, as it is written, that is closest or would need the least evening out.
pub(crate) fn nearest_to_even(lab: &Lab<'_>, probes: Vec<Probe>) -> Option<Probe> {
    let mut probe = closest(lab, probes, TRIES_FOR_EACH).into_iter().next()?.probe;
    probe.with.set(STRENGTH_KEY, Vec::new());
    Some(probe)
}

fn takes_part(lab: &Lab<'_>, entry: &Address, request: &MatchupRequest) -> bool {
    compiled(lab, request).is_some_and(|simulation| {
        let is_its_matchup = entry.kind == "matchups" && entry.id == simulation.id;
        // A list of entries is kept only for single fights.
        is_its_matchup || !simulation.is_single || simulation.entries.contains(&entry.to_string())
    })
}

fn saved_fights(lab: &Lab<'_>, entry: &Address) -> Vec<Probe> {
    let requests = matchup_ids(lab.pack).map(|id| lab.request.on(id));
    let involved = requests.filter(|request| takes_part(lab, entry, request));
    involved.take(MOST_SAVED_CONSIDERED).map(Probe::alone).collect()
}

/// Fights that the entry is brought into. A status and the like come in with a card that names them.
fn other_fights(lab: &Lab<'_>, entry: &Address) -> Vec<Probe> {
    const MOST_CARRIERS: usize = 2;
    let mut fights = probes(lab.pack, entry);
    fights.retain(|probe| probe.without.is_some() || entry.kind == "encounters" || takes_part(lab, entry, &probe.with));
    if !fights.is_empty() {
        return fights;
    }
    let quoted_id = format!("\"{}\"", entry.id);
    let names_it = |carrier: &Address| {
        let known = lab.pack.entry(&carrier.kind, &carrier.id);
        known.is_some_and(|known| known.to_value().to_string().contains(&quoted_id))
    };
    // A layer's own entries come last.
    let carriers = candidates(lab.pack).into_iter().rev().map(|candidate| candidate.entry).filter(names_it);
    let carried = carriers.take(MOST_CARRIERS).flat_map(|carrier| probes(lab.pack, &carrier));
    carried.filter(|probe| takes_part(lab, entry, &probe.with)).map(|probe| Probe::alone(probe.with)).collect()
}

/// Every fight that an entry is in, or could be brought into.
pub(crate) fn possible_fights(lab: &Lab<'_>, entry: &Address) -> Vec<Probe> {
    let mut fights = saved_fights(lab, entry);
    fights.extend(other_fights(lab, entry));
    fights
}

/// At most `most` fights in which a change to an entry would show. A matchup's own fight comes first, however it goes.
pub fn telling_fights(lab: &Lab<'_>, entry: &Address, most: usize) -> Vec<Probe> {
    let possible = possible_fights(lab, entry);
    let mut fights = Vec::new();
    if entry.kind == "matchups" {
        fights.extend(possible.first().cloned());
    }
    for fight in closest(lab, possible, most) {
        if !fights.contains(&fight.probe) {
            fights.push(fight.probe);
        }
    }
    fights
}
