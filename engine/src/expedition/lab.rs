//! What the lab needs to know of Expedition: what to measure, and in which fights.

use dossier_schema::expedition::campaign::{Contract, Style};
use dossier_schema::expedition::{BossTrait, Card, Deck, Encounter, Enemy, Faction, Gear, Matchup, Tier, Trial};
use dossier_schema::{Address, Entry, Pack, word_for};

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

/// Fights that show what an entry does, for one that no saved matchup uses.
pub(super) fn probes(pack: &Pack, entry: &Address) -> Vec<Probe> {
    let name = entry.to_string();
    let requests: Vec<MatchupRequest> = match entry.kind.as_str() {
        Enemy::KIND | Encounter::KIND => {
            let players = addresses(pack, Faction::KIND).take(MOST_TRIED);
            players.map(|player| MatchupRequest::of_sides(&player, &name)).collect()
        }
        Deck::KIND | Faction::KIND => {
            let enemies = addresses(pack, Faction::KIND).chain(addresses(pack, Enemy::KIND)).take(MOST_TRIED);
            enemies.map(|enemy| MatchupRequest::of_sides(&name, &enemy)).collect()
        }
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
            let Some(slot) = slot else { return Vec::new() };
            return matchup_ids(pack).take(MOST_TRIED).map(|id| Probe::adding(id, slot.key, entry)).collect();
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
