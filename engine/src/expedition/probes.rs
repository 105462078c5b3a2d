//! Fights that show what an entry does, for one that no saved matchup uses.

use dossier_schema::expedition::campaign::{Contract, Style};
use dossier_schema::expedition::{
    BossTrait, Card, Deck, Encounter, Enemy, Faction, Gear, Injury, Intrusion, Item, Loadout, Matchup, Trial,
};
use dossier_schema::{Address, Entry, Pack};

use crate::{MatchupRequest, Probe};

/// More would only slow the search for a telling one.
const MAX_BASES: usize = 24;

pub(crate) fn probes(pack: &Pack, entry: &Address) -> Vec<Probe> {
    let qualified = |kind: &'static str| pack.ids(kind).map(move |id| format!("{kind}.{id}"));
    let duel = |player: String, enemy: String| Probe {
        with: MatchupRequest { players: vec![player], enemies: vec![enemy], ..MatchupRequest::default() },
        without: None,
    };
    let added: fn(&mut MatchupRequest) -> &mut Vec<String> = match entry.kind.as_str() {
        Enemy::KIND | Encounter::KIND => {
            return qualified(Faction::KIND).take(MAX_BASES).map(|player| duel(player, entry.to_string())).collect();
        }
        Deck::KIND | Faction::KIND => {
            let enemies = qualified(Faction::KIND).chain(qualified(Enemy::KIND));
            return enemies.take(MAX_BASES).map(|enemy| duel(entry.to_string(), enemy)).collect();
        }
        Matchup::KIND => {
            return vec![Probe {
                with: MatchupRequest { matchup: Some(entry.to_string()), ..MatchupRequest::default() },
                without: None,
            }];
        }
        Contract::KIND => {
            let under = |style| MatchupRequest {
                contract: Some(entry.to_string()),
                styles: vec![style],
                ..MatchupRequest::default()
            };
            return qualified(Style::KIND)
                .take(MAX_BASES)
                .map(|style| Probe { with: under(style), without: None })
                .collect();
        }
        Card::KIND => |request| &mut request.cards,
        Gear::KIND | Loadout::KIND => |request| &mut request.gear,
        Injury::KIND => |request| &mut request.injuries,
        Item::KIND => |request| &mut request.items,
        BossTrait::KIND => |request| &mut request.traits,
        Trial::KIND => |request| &mut request.trials,
        Intrusion::KIND => |request| &mut request.intrusions,
        _ => return Vec::new(),
    };
    let probe = |id: &str| {
        let without = MatchupRequest { matchup: Some(id.to_owned()), ..MatchupRequest::default() };
        let mut with = without.clone();
        added(&mut with).push(entry.to_string());
        Probe { with, without: Some(without) }
    };
    crate::matchup_ids(pack).take(MAX_BASES).map(probe).collect()
}
