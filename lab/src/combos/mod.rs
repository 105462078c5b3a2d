//! Cards that break the game together: endless loops, one-turn kills, and pairs that are worth more than their parts.

mod breaks;
mod synergy;

use dossier_engine::{
    Armory, DUMMY_KEY, Kit, MatchupRequest, Save, SetupError, SimOptions, Simulation, Workshop, simulations,
};
use dossier_schema::{ComboKind, did_you_mean};
use indexmap::IndexMap;
use serde::Serialize;

use crate::decks::{level_of, with_sides};
use crate::{Cancellable, Estimate, Lab};
pub use synergy::SynergyMatrix;

/// Pairs grow with the square of this. Of a larger pool, a layer's own cards come last and are kept.
const MOST_PAIRED: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Combo {
    pub kind: ComboKind,
    pub player: String,
    /// Ids. None of them can be left out.
    pub cards: Vec<String>,
    /// For a synergy: what the pair adds beyond its parts, as a share of what the starter deck does.
    pub bonus: Option<Estimate>,
    pub replay: Replay,
    #[serde(skip)]
    pub names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Replay {
    /// The subcommand and flags that deal this very game.
    pub command: String,
    /// For a loop or a kill: what the player does, in words.
    pub steps: Vec<String>,
    /// The same, for `dossier play --replay`.
    pub record: Option<Save>,
    /// For a synergy: the run that shows it best.
    #[serde(skip)]
    pub run: Option<(MatchupRequest, SimOptions, u64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ComboReport {
    pub seed: u64,
    /// What kills were sought against.
    pub enemies: Vec<String>,
    /// How many decks were played.
    pub tried: usize,
    /// Loops, then kills, then synergies.
    pub combos: Vec<Combo>,
    /// How many more decks had a loop or a kill, beyond those that are listed.
    pub unlisted: usize,
    pub synergy: Vec<SynergyMatrix>,
    /// By player, how many cards were tried alone but in no pair.
    pub unpaired: IndexMap<String, usize>,
    #[serde(skip)]
    pub enemy_names: String,
}

/// One player's cards, and where they are tried.
struct CardPool<'r> {
    lab: &'r Lab<'r>,
    workshop: Workshop<'r>,
    armory: Armory,
    base: &'r MatchupRequest,
    /// Every set that is tried has one of these.
    subjects: Vec<usize>,
    /// What they are paired with.
    partners: Vec<usize>,
}

impl CardPool<'_> {
    fn request(&self, kit: &Kit, has_dummy: bool) -> MatchupRequest {
        let request = self.workshop.request(&self.armory, kit, self.base);
        if has_dummy { request.with(DUMMY_KEY, "true") } else { request }
    }

    /// `None` if one of the cards is broken, which `validate` tells of.
    fn compile(&self, kit: &Kit, has_dummy: bool) -> Option<Simulation> {
        simulations(self.lab.pack, &self.request(kit, has_dummy)).ok()?.pop()
    }

    /// Each once, with the lower position first.
    fn pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for &subject in self.subjects.iter().filter(|subject| self.partners.contains(subject)) {
            let others = self.partners.iter().filter(|&&partner| partner != subject);
            pairs.extend(others.map(|&partner| [subject.min(partner), subject.max(partner)]));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    fn combo(&self, kind: ComboKind, cards: &[usize], replay: Replay) -> Combo {
        let pieces = || cards.iter().map(|&card| &self.armory.cards[card]);
        Combo {
            kind,
            player: self.armory.player.id.clone(),
            cards: pieces().map(|card| card.entry.id.clone()).collect(),
            names: pieces().map(|card| card.name.clone()).collect(),
            bonus: None,
            replay,
        }
    }
}

fn pools<'r>(
    lab: &'r Lab<'r>,
    base: &'r MatchupRequest,
    players: Vec<String>,
    only: &[String],
) -> Result<Vec<CardPool<'r>>, SetupError> {
    let workshop = Workshop::of(lab.pack)?;
    let players = if players.is_empty() { workshop.builders() } else { players };
    let mut pools: Vec<CardPool<'r>> = Vec::new();
    for player in &players {
        let armory = workshop.armory(player, level_of(base)?)?;
        if pools.iter().any(|known| known.armory.player == armory.player) {
            continue;
        }
        let all = 0..armory.cards.len();
        let is_named = |&card: &usize| only.iter().any(|text| names(text, &armory.cards[card].entry));
        let subjects: Vec<usize> = all.clone().filter(|card| only.is_empty() || is_named(card)).collect();
        let first_partner = if only.is_empty() { all.end.saturating_sub(MOST_PAIRED) } else { 0 };
        let partners = (first_partner..all.end).collect();
        pools.push(CardPool { lab, workshop, armory, base, subjects, partners });
    }
    let cards = || pools.iter().flat_map(|pool| &pool.armory.cards);
    if let Some(unknown) = only.iter().find(|text| !cards().any(|card| names(text, &card.entry))) {
        let help = did_you_mean(unknown, cards().map(|card| &card.entry.id));
        return Err(SetupError::unknown(format!("none of those players may hold a card `{unknown}`"), help));
    }
    if pools.is_empty() {
        return Err(SetupError::content("no player has cards enough for a deck", "add a faction, and its cards"));
    }
    Ok(pools)
}

fn names(text: &str, entry: &dossier_schema::Address) -> bool {
    text == entry.id || text == entry.to_string()
}

/// Seeks these kinds, among the sets that have one of the cards in `only`, or else among all.
pub(crate) fn combos(lab: &Lab<'_>, kinds: &[ComboKind], only: &[String]) -> Cancellable<ComboReport> {
    let lab = &Lab { pack: &dossier_validator::with_its_limits(lab.pack), ..*lab };
    let mut base = lab.request.clone();
    let MatchupRequest { mut players, mut enemies, .. } = with_sides(lab)?;
    if base.matchup.is_some() {
        // Its other players fight on, with the decks that they have.
        players.truncate(1);
    } else if enemies.is_empty() {
        enemies.extend(Workshop::of(lab.pack)?.toughest_enemy());
        base.enemies.clone_from(&enemies);
    }
    let mut report = ComboReport { seed: lab.options.seed, enemies, ..ComboReport::default() };
    report.enemy_names =
        dossier_schema::list_of(&crate::matrix::named(lab.pack, &report.enemies).values().collect::<Vec<_>>(), "and");
    for pool in pools(lab, &base, players, only)? {
        // What is wrong with the request itself shows here, and not as a hunt that finds nothing.
        simulations(lab.pack, &pool.request(&pool.armory.starter(), false))?;

        let unpaired = pool.armory.cards.len() - pool.partners.len();
        if unpaired > 0 {
            report.unpaired.insert(pool.armory.player.id.clone(), unpaired);
        }
        let Some(found) = breaks::hunt(&pool, kinds.contains(&ComboKind::Kill)) else { return Ok(None) };
        report.tried += found.tried;
        report.unlisted += found.unlisted;
        report.combos.extend(found.combos.into_iter().filter(|combo| kinds.contains(&combo.kind)));
        if kinds.contains(&ComboKind::Synergy) {
            let Some(measured) = synergy::measure(&pool, &found.loops) else { return Ok(None) };
            report.tried += measured.tried;
            report.combos.extend(measured.combos);
            report.synergy.extend(measured.matrix);
        }
    }
    report.combos.sort_by_key(|combo| combo.kind);
    Ok(Some(report))
}
