//! Expedition's own checks.

mod campaign;
mod cards;
mod effects;
mod empty;
mod enemies;
mod limits;
mod links;
mod maps;
mod reach;
mod scenes;
mod story;
mod story_reach;

use dossier_content::SourceEntry;
use dossier_engine::expedition::{LineupFault, fighter_faults, matchup_faults, scenario_faults};
use dossier_schema::expedition::campaign::{Hook, Meter, StoryEvent};
use dossier_schema::expedition::{
    BossTrait, Card, Counter, EffectTemplate, Encounter, Enemy, Faction, Fighter, Gear, Limits, Loadout, MAX_ENEMIES,
    Matchup, NodeTable, Passive, Scenario, Settings, Status, Tag,
};
use dossier_schema::{AnyEntry, Code, Entry, Pack, Path, Ref, Shape};
use rayon::prelude::*;
use serde_json::Value;

use crate::finding::Finding;
use crate::lints::{Lints, Owner};
use crate::story_links::Link;
use crate::survey::{Findings, Survey, each, each_heard};

pub use cards::budget_percent;
pub use limits::{limits_of, with_its_limits};

pub(crate) struct Expedition;

impl Lints for Expedition {
    fn context_kinds(&self) -> &'static [&'static str] {
        // The last five lend their names and rules to other entries' faces.
        &[
            Limits::KIND,
            Settings::KIND,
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
            // They name the resources that any text may speak of.
            Some(Settings::KIND) => true,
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
        Owner { kind, entry }: Owner<'_>,
        path: &Path,
        shape: Shape<'_>,
        value: &Value,
        findings: &mut Vec<Finding>,
    ) {
        if shape.name() == Some("CardSource") && value == "this" {
            findings.extend(effects::check_this(pack, kind, entry, path));
        }
        effects::check_value(pack, kind, path, shape, value, findings);
        // A scenario's own cards and rules may be idle on purpose.
        if kind != Scenario::KIND {
            findings.extend(empty::check_value(path, shape, value));
        }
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
        let mut findings = Vec::from_iter(empty::check_entry(entry));
        if let Some(card) = entry.downcast::<Card>() {
            findings.extend(cards::check_upgrades(pack, entry, card, check_variant));
            findings.extend(cards::check_alone(pack, card));
            findings.extend(limits::check_card(pack, card));
        }
        if let Some(status) = entry.downcast::<Status>() {
            findings.extend(effects::check_sentence(status.sentence.as_deref(), &["stacks", "target"]));
        }
        if let Some(template) = entry.downcast::<EffectTemplate>() {
            let params: Vec<&str> = template.params.iter().map(|param| &**param).collect();
            findings.extend(effects::check_sentence(template.sentence.as_deref(), &params));
        }
        if let Some(event) = entry.downcast::<StoryEvent>() {
            findings.extend(story::check_event(pack, event));
        }
        if let Some(table) = entry.downcast::<NodeTable>() {
            findings.extend(maps::check(table));
        }
        if let Some(enemy) = entry.downcast::<Enemy>() {
            findings.extend(enemies::check(pack, enemy));
        }
        if let Some(boss_trait) = entry.downcast::<BossTrait>() {
            findings.extend(enemies::check_signals(boss_trait));
        }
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
    // What is found depends on `is_whole` too, so a repeated entry gives that case a key of its own.
    if is_whole && let Some(&first) = group.first() {
        group.push(first);
    }
    survey.remembering(&group, || {
        let story = links::Story::of(pack);
        let mut findings = campaign::check(survey, &story, is_whole);
        findings.extend(scenes::check_sequels(pack, &story));
        if is_whole {
            findings.extend(story_reach::check(pack, &story));
        }
        findings
    })
}

fn check_fights(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    [
        crate::playable::check_targets(survey),
        each(pack, |matchup: &Matchup| as_findings(matchup_faults(pack, matchup))),
        each_heard(survey, |scenario: &Scenario| as_findings(scenario_faults(pack, scenario))),
        each(pack, |encounter: &Encounter| check_encounter(pack, encounter)),
        each(pack, |loadout: &Loadout| check_loadout(pack, loadout)),
    ]
    .concat()
}

fn as_findings(faults: Vec<LineupFault>) -> Vec<Finding> {
    faults.into_iter().map(|fault| Finding::new(Code::ImpossibleSetup, fault.path, fault.message, fault.help)).collect()
}

fn check_encounter(pack: &Pack, encounter: &Encounter) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, unit) in encounter.enemies.iter().enumerate() {
        let faults = fighter_faults(pack, unit, &Path::of("enemies").index(index));
        findings.extend(as_findings(faults));
    }
    if encounter.enemies.len() > MAX_ENEMIES {
        let message = format!("this squad has more than {MAX_ENEMIES} units");
        findings.push(Finding::new(Code::ImpossibleSetup, Path::of("enemies"), message, "leave some out"));
    }
    findings
}

/// A loadout with no faction is tried on the first one that its gear names.
fn check_loadout(pack: &Pack, loadout: &Loadout) -> Vec<Finding> {
    let of_gear = || loadout.gear.iter().find_map(|id| pack.get::<Gear>(id)?.faction.clone());
    let faction = loadout.faction.clone().or_else(of_gear).unwrap_or_else(|| Ref::new(""));
    let wearer = Fighter { faction: Some(faction), gear: loadout.gear.clone(), ..Fighter::default() };
    as_findings(fighter_faults(pack, &wearer, &Path::default()))
}
