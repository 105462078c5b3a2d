//! What the lab needs to know of Expedition: what to measure, and in which fights.

use dossier_schema::expedition::campaign::{Contract, Style};
use dossier_schema::expedition::{
    Ability, BossTrait, Card, Deck, Encounter, Enemy, Faction, Gear, Matchup, Passive, Tactics, Tier, Trial,
};
use dossier_schema::{Address, Entry, Pack, Path, word_for};

use super::request::SLOTS;
use crate::request::addresses;
use crate::{Axis, Candidate, Grid, MatchupRequest, Probe, SlotRole, matchup_ids};

/// More would only slow the search for a close fight.
const MOST_TRIED: usize = 24;

pub(super) const AXES: &[Axis] = &[
    Axis { name: "enemies", kind: Enemy::KIND },
    Axis { name: "encounters", kind: Encounter::KIND },
    Axis { name: "decks", kind: Deck::KIND },
    Axis { name: "traits", kind: BossTrait::KIND },
    Axis { name: "trials", kind: Trial::KIND },
];

/// Tactics and `use_if` only steer the simulated player, and the limits only stop a simulation.
pub(super) fn is_tunable(entry: &Address, field: &Path) -> bool {
    const NOT_BALANCE: [&str; 6] =
        ["use_if", "round_limit", "action_limit", "trigger_depth_limit", "level", "unlock_level"];
    let first_key = field.first().and_then(|step| step.as_key());
    entry.kind != Tactics::KIND && first_key.is_none_or(|key| !NOT_BALANCE.contains(&key))
}

pub(super) fn candidates(pack: &Pack) -> Vec<Candidate> {
    let cards = pack.all::<Card>().map(|card| {
        let rank = card.rarity.rank(pack.model()) as i32;
        Candidate::of::<Card>(&card.id, &card.name, card.cost.fixed().map(Into::into), word_for(&card.rarity), rank)
    });
    let gear = pack
        .all::<Gear>()
        .map(|gear| Candidate::of::<Gear>(&gear.id, &gear.name, None, word_for(&gear.rarity), gear.rarity as i32));
    cards.chain(gear).collect()
}

/// Each faction's starter deck against everything.
pub(super) fn proving_grounds(pack: &Pack) -> Vec<MatchupRequest> {
    let mut duels = Vec::new();
    for player in addresses(pack, Faction::KIND) {
        for kind in [Faction::KIND, Enemy::KIND, Encounter::KIND] {
            let enemies = addresses(pack, kind).take(MOST_TRIED);
            duels.extend(enemies.map(|enemy| MatchupRequest::of_sides(&player, &enemy)));
        }
    }
    duels
}

/// A player against each other faction, enemy and squad. A layer's own come last in a pack, so long lists are cut at the front.
fn duels(pack: &Pack, player: &str) -> Vec<MatchupRequest> {
    let mut duels = Vec::new();
    for kind in [Faction::KIND, Enemy::KIND, Encounter::KIND] {
        let enemies = last_of(opponents(pack, kind)).into_iter().filter(|enemy| enemy != player);
        duels.extend(enemies.map(|enemy| MatchupRequest::of_sides(player, &enemy)));
    }
    duels
}

fn last_of(mut all: Vec<String>) -> Vec<String> {
    all.split_off(all.len().saturating_sub(MOST_TRIED))
}

/// Each faction's duels.
fn all_duels(pack: &Pack) -> Vec<MatchupRequest> {
    const MOST_FACTIONS: usize = 6;
    let factions: Vec<String> = addresses(pack, Faction::KIND).collect();
    factions[factions.len().saturating_sub(MOST_FACTIONS)..].iter().flat_map(|player| duels(pack, player)).collect()
}

/// The duels of the faction that earns an ability or a passive, at the level that does.
fn duels_at_unlock(pack: &Pack, entry: &Address) -> Option<Vec<MatchupRequest>> {
    let known = pack.entry(&entry.kind, &entry.id)?;
    let (faction, level) = if let Some(ability) = known.downcast::<Ability>() {
        (&ability.faction, ability.unlock_level)
    } else {
        let passive = known.downcast::<Passive>()?;
        (passive.faction.as_ref()?, passive.unlock_level)
    };
    let duels = duels(pack, &Address::new(Faction::KIND, faction).to_string());
    Some(duels.into_iter().map(|duel| duel.with("level", &level.max(1).to_string())).collect())
}

/// Fights that could show what an entry does, whether or not a saved matchup uses it.
pub(super) fn probes(pack: &Pack, entry: &Address) -> Vec<Probe> {
    let name = entry.to_string();
    let requests: Vec<MatchupRequest> = match entry.kind.as_str() {
        Enemy::KIND | Encounter::KIND => {
            let players = [Faction::KIND, Deck::KIND].map(|kind| last_of(addresses(pack, kind).collect())).concat();
            // A starter deck is its faction over again.
            let is_starter = |player: &String| {
                let mut starters = pack.all::<Faction>().filter_map(|faction| faction.starter_deck.as_ref());
                starters.any(|deck| *player == Address::new(Deck::KIND, deck).to_string())
            };
            players
                .iter()
                .filter(|player| !is_starter(player))
                .map(|player| MatchupRequest::of_sides(player, &name))
                .collect()
        }
        Deck::KIND | Faction::KIND => duels(pack, &name),
        Ability::KIND | Passive::KIND if let Some(duels) = duels_at_unlock(pack, entry) => duels,
        Matchup::KIND => vec![MatchupRequest::of_matchup(&name)],
        Contract::KIND => {
            let expedition = MatchupRequest::default().with("contract", &name);
            addresses(pack, Style::KIND)
                .take(MOST_TRIED)
                .map(|style| expedition.clone().with("style", &style))
                .collect()
        }
        kind => {
            let slot = SLOTS.iter().find(|slot| slot.role == SlotRole::Addition && slot.kinds.contains(&kind));
            let Some(slot) = slot else { return all_duels(pack).into_iter().map(Probe::alone).collect() };
            let saved = matchup_ids(pack).take(MOST_TRIED).map(MatchupRequest::of_matchup);
            return saved.chain(all_duels(pack)).map(|ground| Probe::adding(ground, slot.key, entry)).collect();
        }
    };
    requests.into_iter().map(Probe::alone).collect()
}

/// The request's players are the rows, or else every deck. Its enemies carry a trait or a trial, or else the first boss does.
pub(super) fn matrix_grid(pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Grid {
    let rows = if request.players.is_empty() { addresses(pack, Deck::KIND).collect() } else { request.players.clone() };
    let mut base = request.clone();
    let added_to = match axis.kind {
        BossTrait::KIND => "traits",
        Trial::KIND => "trials",
        kind => {
            let columns = if request.enemies.is_empty() { opponents(pack, kind) } else { request.enemies.clone() };
            return Grid { rows, columns, base, added_to: None };
        }
    };
    if base.enemies.is_empty() {
        let strongest = pack.all::<Enemy>().min_by_key(|enemy| std::cmp::Reverse(enemy.tier as u8));
        if let Some(enemy) = strongest {
            base.enemies.push(Address::new(Enemy::KIND, &enemy.id).to_string());
        }
    }
    // The first column is the same fight with nothing added.
    let columns = std::iter::once(String::new()).chain(addresses(pack, axis.kind)).collect();
    Grid { rows, columns, base, added_to: Some(added_to) }
}

/// A minion is no fight by itself.
fn opponents(pack: &Pack, kind: &str) -> Vec<String> {
    let is_minion =
        |id: &str| kind == Enemy::KIND && pack.get::<Enemy>(id).is_some_and(|enemy| enemy.tier == Tier::Minion);
    pack.ids(kind).filter(|id| !is_minion(id)).map(|id| Address::new(kind, id).to_string()).collect()
}
