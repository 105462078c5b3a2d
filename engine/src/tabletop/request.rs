//! From a request to compiled matchups.

use dossier_schema::tabletop::Matchup;
use dossier_schema::{Address, Entry, Id, Pack, list_of};
use serde_json::{Value, json};

use super::Design;
use super::session::Played;
use crate::{MatchupRequest, Probe, SetupError, SimOptions, Simulation, find, matchup_ids, resolve};

/// More would only slow the search for a telling matchup.
const MOST_TRIED: usize = 12;

/// Looks entries up, and remembers which a matchup is made of.
pub(crate) struct Finder<'p> {
    pub pack: &'p Pack,
    pub(super) entries: Vec<Address>,
    pub(super) has_missed: bool,
    swap: Option<&'p (Address, bool)>,
}

impl<'p> Finder<'p> {
    pub(super) fn new(pack: &'p Pack, swap: Option<&'p (Address, bool)>) -> Self {
        Self { pack, entries: Vec::new(), has_missed: false, swap }
    }

    pub(crate) fn get<T: Entry>(&mut self, id: &str) -> Result<&'p T, SetupError> {
        if self.entries.iter().all(|known| known.id != id || known.kind != T::KIND) {
            self.entries.push(Address::new(T::KIND, id));
        }
        find(self.pack, id).inspect_err(|_| self.has_missed = true)
    }

    /// An entry's place in `held`, to which it is added if it is new.
    pub(crate) fn intern<T: Entry + Clone>(
        &mut self,
        held: &mut Vec<T>,
        id: &str,
        id_of: fn(&T) -> &str,
    ) -> Result<usize, SetupError> {
        if let Some(known) = held.iter().position(|entry| id_of(entry) == id) {
            return Ok(known);
        }
        held.push(self.get::<T>(id)?.clone());
        Ok(held.len() - 1)
    }

    /// Says that the error to come is an entry's own, which its checks report.
    pub(crate) fn blame_entry(&mut self) {
        self.has_missed = true;
    }

    /// Nothing names the settings, so no other check reports that they are missing.
    pub(crate) fn settings<T: Entry>(&mut self) -> Result<&'p T, SetupError> {
        const ID: &str = dossier_schema::tabletop::SettingsId::ID;
        if self.pack.declares(T::KIND, ID) {
            self.get(ID)
        } else {
            Err(SetupError(format!("this pack has no settings; add `{}.{ID}`, or extend the built-in pack", T::KIND)))
        }
    }

    /// The entry of this kind that `impact` is measuring, if it is to be in (`true`) or out (`false`).
    pub(crate) fn swapped<T: Entry>(&self, is_in: bool) -> Option<&'p str> {
        self.swap.filter(|(entry, wanted)| entry.kind == T::KIND && *wanted == is_in).map(|(entry, _)| &*entry.id)
    }
}

pub(super) fn matchups<D: Design>(pack: &Pack, request: &MatchupRequest) -> Result<Vec<Matchup<D::Setup>>, SetupError> {
    let saved = |matchup: &Matchup<D::Setup>| serde_json::to_value(matchup).unwrap_or_default();
    let bases: Vec<Value> = match (&request.matchup, request.players.is_empty(), request.enemies.is_empty()) {
        (None, true, true) => pack.all::<Matchup<D::Setup>>().filter(|matchup| matchup.default).map(saved).collect(),
        (Some(id), true, true) => vec![saved(find(pack, resolve(pack, id, &[<Matchup<D::Setup>>::KIND])?.1)?)],
        (None, false, false) => {
            let ids = |texts: &[String]| {
                texts.iter().filter_map(|text| text.rsplit('.').next()).collect::<Vec<_>>().join("_")
            };
            vec![json!({ "id": Id(format!("{}_vs_{}", ids(&request.players), ids(&request.enemies))), "setup": {} })]
        }
        _ => return Err(SetupError("give both --player and --enemy, or --matchup alone".into())),
    };
    bases.into_iter().map(|base| outfitted::<D>(pack, base, request)).collect()
}

/// Writes what the request names into a matchup's set-up.
fn outfitted<D: Design>(
    pack: &Pack,
    mut matchup: Value,
    request: &MatchupRequest,
) -> Result<Matchup<D::Setup>, SetupError> {
    let mut rest = MatchupRequest { matchup: None, swap: None, ..request.clone() };
    for (slot, keys) in D::SLOTS.iter().zip(D::KEYS) {
        for text in std::mem::take((slot.list)(&mut rest)) {
            let (kind, id) = resolve(pack, &text, slot.kinds)?;
            let key = keys[slot.kinds.iter().position(|known| *known == kind).unwrap_or(0)];
            match (&mut matchup["setup"][key.trim_end_matches("[]")], key.ends_with("[]")) {
                (Value::Array(listed), true) => listed.push(json!(id)),
                (unset @ Value::Null, is_list) => *unset = if is_list { json!([id]) } else { json!(id) },
                _ => return Err(SetupError(format!("a matchup has one {key}; leave `{text}` out"))),
            }
        }
    }
    if rest != MatchupRequest::default() {
        let taken: Vec<String> = D::SLOTS.iter().map(|slot| slot.label.to_lowercase()).collect();
        return Err(SetupError(format!(
            "a matchup of this game has only its {}; leave the other flags out",
            list_of(&taken, "and")
        )));
    }
    pack.model().shape(<Matchup<D::Setup>>::KIND).expand(&mut matchup);
    serde_json::from_value(matchup).map_err(|error| SetupError(format!("that is no matchup: {error}; check the flags")))
}

pub(super) fn simulation<D: Design>(
    pack: &Pack,
    matchup: &Matchup<D::Setup>,
    request: &MatchupRequest,
) -> Result<Simulation, SetupError> {
    let mut finder = Finder::new(pack, request.swap.as_ref());
    let design = D::compile(&mut finder, &matchup.setup)?;
    Ok(Simulation {
        id: matchup.id.to_string(),
        name: matchup.name.as_ref().map_or_else(|| design.title(), ToString::to_string),
        entries: finder.entries.iter().map(Address::to_string).collect(),
        noun: D::NOUNS[0],
        is_single: true,
        round_noun: D::NOUNS[1],
        usual_runs: SimOptions::default().runs,
        metrics: D::HEADLINES,
        game: Box::new(Played(design)),
    })
}

pub(super) fn addresses<'p>(pack: &'p Pack, kind: &'p str) -> impl Iterator<Item = String> + 'p {
    pack.ids(kind).map(move |id| Address::new(kind, id).to_string())
}

fn pairing(player: &str, enemy: &str) -> MatchupRequest {
    MatchupRequest { players: vec![player.to_owned()], enemies: vec![enemy.to_owned()], ..MatchupRequest::default() }
}

fn some_of<D: Design>(pack: &Pack, side: usize) -> impl Iterator<Item = String> {
    addresses(pack, D::SLOTS[side].kinds[0]).take(MOST_TRIED)
}

pub(super) fn pairings<D: Design>(pack: &Pack) -> Vec<MatchupRequest> {
    some_of::<D>(pack, 0).flat_map(|player| some_of::<D>(pack, 1).map(move |enemy| pairing(&player, &enemy))).collect()
}

pub(super) fn probes<D: Design>(pack: &Pack, entry: &Address) -> Vec<Probe> {
    let name = entry.to_string();
    let alone = |with| Probe { with, without: None };
    match D::SLOTS.iter().position(|slot| slot.kinds.contains(&&*entry.kind)) {
        Some(0) => some_of::<D>(pack, 1).map(|enemy| alone(pairing(&name, &enemy))).collect(),
        Some(1) => some_of::<D>(pack, 0).map(|player| alone(pairing(&player, &name))).collect(),
        Some(slot) => {
            let probe = |id| {
                let without = MatchupRequest::default().on(id);
                let mut with = MatchupRequest::default().on(id);
                (D::SLOTS[slot].list)(&mut with).push(name.clone());
                Probe { with, without: Some(without) }
            };
            matchup_ids(pack).take(MOST_TRIED).map(probe).collect()
        }
        None => Vec::new(),
    }
}
