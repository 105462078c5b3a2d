//! What the lab needs to know of Expedition: what to measure, and in which fights.

use dossier_schema::expedition::{
    BossTrait, Card, Deck, Encounter, Enemy, Faction, Gear, Injury, Intrusion, Item, Loadout, Tier, Trial,
};
use dossier_schema::{Address, Entry, Pack, word_for};

use crate::lab::{Axis, Candidate, Grid};
use crate::{MatchupRequest, SetupError, SetupSlot};

/// More would only slow the search for a close fight.
const MOST_OPPONENTS: usize = 24;

pub(crate) const AXES: &[Axis] = &[
    Axis { name: "enemies", kind: Enemy::KIND },
    Axis { name: "encounters", kind: Encounter::KIND },
    Axis { name: "decks", kind: Deck::KIND },
    Axis { name: "traits", kind: BossTrait::KIND },
    Axis { name: "trials", kind: Trial::KIND },
];

pub(crate) fn candidates(pack: &Pack) -> Vec<Candidate> {
    let cards = pack.all::<Card>().map(|card| Candidate {
        entry: Address::new(Card::KIND, &card.id),
        name: card.name.to_string(),
        cost: Some(card.cost.into()),
        rarity: (card.rarity as i32, word_for(&card.rarity)),
    });
    let gear = pack.all::<Gear>().map(|gear| Candidate {
        entry: Address::new(Gear::KIND, &gear.id),
        name: gear.name.to_string(),
        cost: None,
        rarity: (gear.rarity as i32, word_for(&gear.rarity)),
    });
    cards.chain(gear).collect()
}

fn qualified<T: Entry>(pack: &Pack) -> impl Iterator<Item = String> + Clone {
    pack.ids(T::KIND).map(|id| Address::new(T::KIND, id).to_string()).collect::<Vec<_>>().into_iter()
}

/// Each faction's starter deck against everything.
pub(crate) fn proving_grounds(pack: &Pack) -> Vec<MatchupRequest> {
    let opponents = [
        qualified::<Faction>(pack).collect::<Vec<_>>(),
        qualified::<Enemy>(pack).collect(),
        qualified::<Encounter>(pack).collect(),
    ];
    let opponents: Vec<&String> = opponents.iter().flat_map(|listed| listed.iter().take(MOST_OPPONENTS)).collect();
    let duel = |player: &String, enemy: &String| MatchupRequest {
        players: vec![player.clone()],
        enemies: vec![enemy.clone()],
        ..MatchupRequest::default()
    };
    qualified::<Faction>(pack)
        .flat_map(|player| opponents.iter().map(|enemy| duel(&player, enemy)).collect::<Vec<_>>())
        .collect()
}

/// The request's players are the rows, or else every deck. Its enemies carry a trait or a trial, or else the first boss does.
pub(crate) fn matrix_grid(pack: &Pack, axis: &Axis, request: &MatchupRequest) -> Result<Grid, SetupError> {
    if request.matchup.is_some() || request.contract.is_some() || request.campaign {
        return Err(SetupError("a matrix makes its own fights; narrow it with --player and --enemy".into()));
    }
    let rows: Vec<String> =
        if request.players.is_empty() { qualified::<Deck>(pack).collect() } else { request.players.clone() };
    let all = || pack.ids(axis.kind).map(|id| Address::new(axis.kind, id).to_string());
    let mut base = request.clone();
    if ![BossTrait::KIND, Trial::KIND].contains(&axis.kind) {
        let is_minion = |id: &str| {
            axis.kind == Enemy::KIND && pack.get::<Enemy>(id).is_some_and(|enemy| enemy.tier == Tier::Minion)
        };
        let standing = all().zip(pack.ids(axis.kind)).filter(|(_, id)| !is_minion(id)).map(|(address, _)| address);
        let columns = if request.enemies.is_empty() { standing.collect() } else { request.enemies.clone() };
        return Ok(Grid { rows, columns, base, place: |request, column| request.enemies = vec![column] });
    }
    if base.enemies.is_empty() {
        let strongest = pack.all::<Enemy>().min_by_key(|enemy| std::cmp::Reverse(enemy.tier as u8));
        base.enemies.extend(strongest.map(|enemy| Address::new(Enemy::KIND, &enemy.id).to_string()));
    }
    // The first column is the same fight with nothing added.
    let columns = std::iter::once(String::new()).chain(all()).collect();
    let place: fn(&mut MatchupRequest, String) = match axis.kind {
        Trial::KIND => |request, column| request.trials.extend(Some(column).filter(|column| !column.is_empty())),
        _ => |request, column| request.traits.extend(Some(column).filter(|column| !column.is_empty())),
    };
    Ok(Grid { rows, columns, base, place })
}

pub(crate) const SETUP_SLOTS: &[SetupSlot] = &[
    SetupSlot::new("Player", &[Faction::KIND, Deck::KIND], |request| &mut request.players),
    SetupSlot::new("Enemy", &[Enemy::KIND, Encounter::KIND, Faction::KIND, Deck::KIND], |request| &mut request.enemies),
    SetupSlot::new("Card", &[Card::KIND], |request| &mut request.cards),
    SetupSlot::new("Gear", &[Gear::KIND, Loadout::KIND], |request| &mut request.gear),
    SetupSlot::new("Item", &[Item::KIND], |request| &mut request.items),
    SetupSlot::new("Injury", &[Injury::KIND], |request| &mut request.injuries),
    SetupSlot::new("Trait", &[BossTrait::KIND], |request| &mut request.traits),
    SetupSlot::new("Trial", &[Trial::KIND], |request| &mut request.trials),
    SetupSlot::new("Intrusion", &[Intrusion::KIND], |request| &mut request.intrusions),
];
