//! Expedition's own checks.

mod campaign;
mod cards;
mod effects;
mod enemies;
mod limits;
mod links;
mod maps;
mod reach;
mod story;
mod story_reach;

use dossier_content::SourceEntry;
use dossier_engine::expedition::{LineupFault, fighter_faults, matchup_faults, scenario_faults};
use dossier_schema::expedition::campaign::{Hook, Meter, StoryEvent};
use dossier_schema::expedition::{
    Card, Counter, EffectTemplate, Encounter, Enemy, Faction, Fighter, Gear, Limits, Loadout, Matchup, NodeTable,
    Passive, Scenario, Status, Tag,
};
use dossier_schema::{AnyEntry, Code, Entry, Pack, Path, Shape};
use rayon::prelude::*;
use serde_json::Value;

use crate::finding::Finding;
use crate::games::Lints;
use crate::story_links::Link;
use crate::survey::{Findings, Survey, each};

pub use limits::limits_of;

pub(crate) struct Expedition;

impl Lints for Expedition {
    fn context_kinds(&self) -> &'static [&'static str] {
        // The last five lend their names and rules to other entries' faces.
        &[
            Limits::KIND,
            Meter::KIND,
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
            // A hidden meter is looked for by its name, in any text.
            Some(Limits::KIND | Meter::KIND) => true,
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
        if let Some(text) = value.as_str() {
            findings.append(&mut story::check_line(pack, path, shape, text));
        }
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
        findings
            .extend(entry.downcast::<StoryEvent>().map(|event| story::check_event(pack, event)).unwrap_or_default());
        findings.extend(entry.downcast::<NodeTable>().map(maps::check).unwrap_or_default());
        findings.extend(entry.downcast::<Enemy>().map(|enemy| enemies::check(pack, enemy)).unwrap_or_default());
        findings
    }

    fn story_links(&self, pack: &Pack) -> Vec<Link> {
        links::Story::of(pack).links
    }

    fn check_pack(&self, survey: &Survey<'_>) -> Findings {
        let checks: [fn(&Survey<'_>) -> Findings; 6] =
            [check_campaign, limits::check, cards::check, reach::check, effects::check_templates, check_fights];
        checks.into_par_iter().map(|check| check(survey)).reduce(Findings::new, |mut all, mut more| {
            all.append(&mut more);
            all
        })
    }
}

/// The campaign is checked as a whole, and only when one of its own entries has changed.
fn check_campaign(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let is_whole = survey.is_mentioned.is_some();
    let kinds = links::KINDS.iter().chain(&["situations", "tags", "vows", "acts"]);
    let mut group: Vec<&dyn AnyEntry> = kinds.flat_map(|kind| pack.entries(kind)).map(|(_, entry)| entry).collect();
    // What is found depends on this too, so it must change the key.
    group.extend(group.first().copied().filter(|_| is_whole));
    survey.memo.of_group(&group, || {
        let story = links::Story::of(pack);
        [campaign::check(pack, &story, is_whole), if is_whole { story_reach::check(pack, &story) } else { Vec::new() }]
            .concat()
    })
}

fn check_fights(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let told = |faults: Vec<LineupFault>| {
        faults.into_iter().map(|fault| Finding::new(Code::ImpossibleSetup, fault.path, fault.message, fault.help))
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
    [
        crate::playable::check_targets(pack),
        each(pack, of_matchup),
        each(pack, of_scenario),
        each(pack, of_encounter),
        each(pack, of_loadout),
    ]
    .concat()
}
