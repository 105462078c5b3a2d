//! The strongest decks that a player can build against some opponents.

mod climb;
mod tester;

use dossier_engine::{Armory, Kit, MatchupRequest, Policy, SetupError, SimOptions, Workshop};
use indexmap::IndexMap;
use serde::Serialize;

use crate::measure::each_in_parallel;
use crate::{Cancellable, Lab};
use tester::Tester;

/// At first each starts from a deck of its own, so a card that they all end with is no accident.
const CLIMBS: usize = 8;
const STAGES: usize = 2;
const MOST_SHOWN: usize = 5;
/// The runs that put the climbs' decks in order.
const RANKING_RUNS: u64 = 400;
/// A deck is strong if its win rate is within this of the best.
const STRONG: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FoundDeck {
    /// Copies, by id.
    pub cards: IndexMap<String, usize>,
    pub gear: Vec<String>,
    pub win_rate: f64,
    pub win_rate_ci95: [f64; 2],
    pub rounds: f64,
    pub hp_left: f64,
    pub is_strong: bool,
    #[serde(skip)]
    pub kit: Kit,
    #[serde(skip)]
    pub request: MatchupRequest,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DeckReport {
    pub player: String,
    pub level: u16,
    pub seed: u64,
    /// The figures are from this seed, which the search did not use.
    pub confirmation_seed: u64,
    pub runs: u64,
    pub policy: Policy,
    /// How many decks were played.
    pub tried: usize,
    /// Best first.
    pub decks: Vec<FoundDeck>,
    /// The player's starter deck, with none of the gear that was sought.
    pub starter: Option<FoundDeck>,
    pub in_every_strong_deck: Vec<String>,
    pub in_no_strong_deck: Vec<String>,
    #[serde(skip)]
    pub fight: String,
    #[serde(skip)]
    pub armory: Armory,
    #[serde(skip)]
    pub options: SimOptions,
}

/// The lab's request with its sides spelled out, if it names a saved matchup. This tells who fights; a matchup has more to
/// it, such as its act and its traits, so what is played is the lab's own request.
pub(crate) fn with_sides(lab: &Lab<'_>) -> Result<MatchupRequest, SetupError> {
    let mut request = lab.request.clone();
    if let Some(id) = request.matchup.take() {
        dossier_engine::simulations(lab.pack, &MatchupRequest::of_matchup(&id))?;
        let sides = dossier_engine::sides_of(lab.pack, &id).unwrap_or_default();
        request.players = sides.players;
        request.enemies = sides.enemies;
    }
    Ok(request)
}

pub(crate) fn level_of(request: &MatchupRequest) -> Result<Option<u16>, SetupError> {
    let Some(text) = request.get("level").last() else { return Ok(None) };
    match text.parse() {
        Ok(level @ 1..) => Ok(Some(level)),
        _ => Err(SetupError::request(format!("there is no level `{text}`"), "give a whole number from 1")),
    }
}

/// `effort` multiplies the work that the search may do.
pub(crate) fn decks(lab: &Lab<'_>, seeks_gear: bool, effort: u64) -> Cancellable<DeckReport> {
    let lab = &Lab { pack: &dossier_validator::with_its_limits(lab.pack), ..*lab };
    let workshop = Workshop::of(lab.pack)?;
    let base = lab.request;
    let sides = with_sides(lab)?;
    let ([player], [_, ..]) = (sides.players.as_slice(), sides.enemies.as_slice()) else {
        return Err(SetupError::request("a deck is built for one player, against some enemy", "name one of each"));
    };
    let mut armory = workshop.armory(player, level_of(base)?)?;
    if !seeks_gear || !base.get("gear").is_empty() {
        armory.gear.clear();
    }
    let tester = Tester { lab, workshop, armory: &armory, base };
    let starter = armory.starter();
    let fight = tester.compile(&starter)?;

    let Some(promising) = climb::promising_cards(&tester, &starter) else { return Ok(None) };
    let mut kits: Vec<Option<Kit>> = vec![None; CLIMBS];
    let mut finalists = Vec::new();
    let mut tried = 0;
    for stage in 0..STAGES {
        let starts: Vec<(usize, Option<Kit>)> = (stage * CLIMBS..).zip(kits).collect();
        let climb =
            |(number, kit): &(usize, Option<Kit>)| climb::climb(&tester, *number, kit.clone(), &promising, effort);
        let Some(summits) = each_in_parallel(lab, &starts, climb) else { return Ok(None) };
        tried += summits.iter().map(|summit| summit.tried).sum::<usize>();
        let Some(best) = ranked(&tester, summits.into_iter().map(|summit| summit.kit).collect()) else {
            return Ok(None);
        };
        // The climbs that have got stuck take up the decks of those that have not.
        kits = best.iter().take(CLIMBS / 2).cycle().take(CLIMBS).cloned().map(Some).collect();
        finalists = best;
    }

    let options = SimOptions { seed: lab.fresh_seed(), ..lab.options.for_simulation(&fight) };
    let mut found = Vec::new();
    for kit in finalists.into_iter().chain([starter]) {
        let Some(deck) = confirmed(&tester, kit, &options)? else { return Ok(None) };
        found.push(deck);
    }
    let starter = found.pop().filter(|_| !armory.known_decks.is_empty());
    // The sort is stable, so decks that always win stay in the order of how well they do it.
    found.sort_by(|one, other| other.win_rate.total_cmp(&one.win_rate));
    let best = found.first().map_or(0.0, |deck| deck.win_rate);
    for deck in &mut found {
        deck.is_strong = deck.win_rate > 0.0 && deck.win_rate >= best - STRONG;
    }

    let (in_every_strong_deck, in_no_strong_deck) = staples_and_outcasts(&armory, &found);
    Ok(Some(DeckReport {
        player: armory.player.id.clone(),
        level: armory.level,
        seed: lab.options.seed,
        confirmation_seed: options.seed,
        runs: options.runs,
        policy: options.policy,
        tried,
        decks: found,
        starter,
        in_every_strong_deck,
        in_no_strong_deck,
        fight: fight.name,
        options,
        armory,
    }))
}

/// The best few that differ, on runs that no climb has seen.
fn ranked(tester: &Tester<'_>, mut kits: Vec<Kit>) -> Option<Vec<Kit>> {
    kits.sort();
    kits.dedup();
    let worth =
        |kit: &Kit| tester.compile(kit).map_or(i64::MIN, |fight| tester.play(&fight, 1..RANKING_RUNS + 1).worth);
    let mut ranked: Vec<(i64, Kit)> = each_in_parallel(tester.lab, &kits, worth)?.into_iter().zip(kits).collect();
    ranked.sort_by_key(|(worth, _)| std::cmp::Reverse(*worth));
    Some(ranked.into_iter().take(MOST_SHOWN).map(|(_, kit)| kit).collect())
}

fn confirmed(tester: &Tester<'_>, kit: Kit, options: &SimOptions) -> Cancellable<FoundDeck> {
    let Some(report) = tester.compile(&kit)?.run(options, tester.lab.progress) else { return Ok(None) };
    let armory = tester.armory;
    Ok(Some(FoundDeck {
        cards: armory.copies(&kit),
        gear: kit.gear.iter().map(|&piece| armory.gear[piece].entry.id.clone()).collect(),
        win_rate: report.win_rate,
        win_rate_ci95: report.win_rate_ci95,
        rounds: report.rounds.mean,
        hp_left: report.metric("player.hp_left").unwrap_or(0.0),
        is_strong: false,
        request: tester.request(&kit),
        kit,
    }))
}

/// The ids of the cards that every strong deck has, and of those that none has.
fn staples_and_outcasts(armory: &Armory, decks: &[FoundDeck]) -> (Vec<String>, Vec<String>) {
    let strong: Vec<&FoundDeck> = decks.iter().filter(|deck| deck.is_strong).collect();
    let mut staples = Vec::new();
    let mut outcasts = Vec::new();
    if strong.is_empty() {
        return (staples, outcasts);
    }
    for card in &armory.cards {
        let holders = strong.iter().filter(|deck| deck.cards.contains_key(&card.entry.id)).count();
        if holders == strong.len() {
            staples.push(card.entry.id.clone());
        } else if holders == 0 {
            outcasts.push(card.entry.id.clone());
        }
    }
    (staples, outcasts)
}
