//! Expedition's own checks.

mod cards;
mod effects;
mod enemies;
mod limits;
mod maps;
mod reach;

use dossier_content::SourceEntry;
use dossier_engine::expedition::{LineupFault, fighter_faults, matchup_faults, scenario_faults};
use dossier_schema::expedition::{
    Card, Counter, EffectTemplate, Encounter, Enemy, Faction, Fighter, Gear, Hook, Limits, Loadout, Matchup, NodeTable,
    Passive, Scenario, Status, Tag,
};
use dossier_schema::{Address, AnyEntry, Code, Entry, Pack, Path, Shape};
use serde_json::Value;

use crate::finding::Finding;
use crate::games::{Findings, Lints, Survey};

pub(crate) struct Expedition;

/// Runs `check` on every readable entry of a kind.
fn each<T: Entry, F: IntoIterator<Item = Finding>>(pack: &Pack, check: impl Fn(&T) -> F) -> Findings {
    let entries = pack.entries(T::KIND).filter_map(|(id, entry)| Some((id, entry.downcast::<T>()?)));
    entries
        .flat_map(|(id, entry)| check(entry).into_iter().map(move |finding| (Address::new(T::KIND, id), finding)))
        .collect()
}

impl Lints for Expedition {
    fn context_kinds(&self) -> &'static [&'static str] {
        // The last five lend their names and rules to other entries' faces.
        &[
            Limits::KIND,
            Status::KIND,
            Enemy::KIND,
            EffectTemplate::KIND,
            Faction::KIND,
            Passive::KIND,
            Tag::KIND,
            Counter::KIND,
            Hook::KIND,
        ]
    }

    fn reaches_everything(&self, old: Option<&SourceEntry>, new: Option<&SourceEntry>) -> bool {
        match old.or(new).map(|entry| entry.address.kind.as_str()) {
            Some(Limits::KIND) => true,
            // A status's name is a keyword in any text.
            Some(Status::KIND) => old.map(SourceEntry::name) != new.map(SourceEntry::name),
            _ => false,
        }
    }

    fn tag_kind(&self) -> &'static str {
        Tag::KIND
    }

    fn check_value(
        &self,
        pack: &Pack,
        kind: &str,
        path: &Path,
        shape: Shape<'_>,
        value: &Value,
        findings: &mut Vec<Finding>,
    ) {
        effects::check_value(pack, kind, path, shape, value, findings);
    }

    fn check_entry(
        &self,
        pack: &Pack,
        entry: &dyn AnyEntry,
        check_variant: &dyn Fn(Value) -> Vec<Finding>,
    ) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let Some(card) = entry.downcast::<Card>() {
            findings.extend(cards::check_upgrades(pack, card, check_variant));
            findings.extend(cards::check_alone(pack, card));
            findings.extend(limits::check_card(pack, card));
        }
        findings.extend(entry.downcast::<NodeTable>().map(maps::check).unwrap_or_default());
        findings.extend(entry.downcast::<Enemy>().map(|enemy| enemies::check(pack, enemy)).unwrap_or_default());
        findings
    }

    fn check_pack(&self, survey: &Survey<'_>) -> Findings {
        let checks: [fn(&Survey<'_>) -> Findings; 5] =
            [limits::check, cards::check, reach::check, effects::check_templates, check_fights];
        checks.into_iter().flat_map(|check| check(survey)).collect()
    }
}

fn check_fights(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let told = |faults: Vec<LineupFault>| {
        faults.into_iter().map(|fault| Finding::new(Code::ImpossibleFight, fault.path, fault.message, fault.help))
    };
    let of_encounter = |encounter: &Encounter| {
        let units = encounter
            .enemies
            .iter()
            .enumerate()
            .flat_map(|(index, unit)| fighter_faults(pack, unit, &Path::of("enemies").index(index)));
        let most = dossier_schema::expedition::MAX_ENEMIES;
        let crowd = LineupFault {
            path: Path::of("enemies"),
            message: format!("this squad has more than {most} units"),
            help: "leave some out".into(),
        };
        told(units.chain((encounter.enemies.len() > most).then_some(crowd)).collect())
    };
    let of_loadout = |loadout: &Loadout| {
        let wearer = loadout
            .faction
            .clone()
            .or_else(|| loadout.gear.iter().find_map(|id| pack.get::<Gear>(id)?.faction.clone()));
        let unit = Fighter {
            faction: Some(wearer.unwrap_or_else(|| dossier_schema::Ref::new(""))),
            gear: loadout.gear.clone(),
            ..Fighter::default()
        };
        told(fighter_faults(pack, &unit, &Path::default()))
    };
    let of_matchup = |matchup: &Matchup| told(matchup_faults(pack, matchup));
    let of_scenario = |scenario: &Scenario| told(scenario_faults(pack, scenario));
    [each(pack, of_matchup), each(pack, of_scenario), each(pack, of_encounter), each(pack, of_loadout)].concat()
}
