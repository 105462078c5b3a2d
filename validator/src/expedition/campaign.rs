//! Campaign content that cannot work as it is written, and hooks that nothing answers.

use std::collections::BTreeSet;

use dossier_engine::expedition::campaign::situation_faults;
use dossier_schema::expedition::campaign::{
    Campaign, Consequence, Contract, Failure, Hook, Meter, MeterScope, Offering, ResolveMode, Situation, Teammate,
};
use dossier_schema::expedition::{Encounter, Node, Tag, TagGroup};
use dossier_schema::{Address, Code, Entry, Pack, Path, word_for};

use super::links::{PlacedConsequence, Story};
use super::reach::misgrouped;
use super::{Findings, each};
use crate::finding::Finding;
use crate::survey::{Survey, each_heard};

fn impossible(path: Path, message: impl Into<String>, help: impl Into<String>) -> Finding {
    Finding::new(Code::ImpossibleCampaign, path, message, help)
}

/// `is_whole` says that no entry is hidden by a fault, so that what is missing is really missing.
pub(super) fn check(survey: &Survey<'_>, story: &Story, is_whole: bool) -> Findings {
    let pack = survey.pack;
    let of_situation = |situation: &Situation| {
        let fault = |(position, error): (usize, dossier_engine::SetupError)| {
            impossible(Path::of("given").index(position), &error.problem.message, &error.problem.help)
        };
        situation_faults(pack, situation).into_iter().map(fault)
    };
    let mut findings = [
        each(pack, |contract: &Contract| check_contract(pack, contract)),
        each(pack, check_meter),
        each_heard(survey, of_situation),
        each(pack, |teammate: &Teammate| check_teammate(pack, teammate)),
        each(pack, |hook: &Hook| misgrouped(pack, "shop_tags", &hook.shop_tags, TagGroup::Counter)),
        each(pack, check_node),
        each(pack, check_event_count),
    ]
    .concat();
    for PlacedConsequence { entry, path, consequence } in &story.consequences {
        if let Some(finding) = check_consequence(pack, path, consequence) {
            findings.push((entry.clone(), finding));
        }
    }
    if is_whole && pack.all::<Contract>().next().is_some() {
        findings.extend(check_spine(pack));
        findings.extend(each(pack, |hook: &Hook| check_answers(pack, hook)));
    }
    findings
}

fn check_teammate(pack: &Pack, teammate: &Teammate) -> Vec<Finding> {
    let mut findings = misgrouped(pack, "traits", &teammate.traits, TagGroup::Trait);
    for finding in misgrouped(pack, "need", teammate.need.as_slice(), TagGroup::Need) {
        // `need` is not a list, so its path has no index.
        findings.push(Finding { path: Path::of("need"), ..finding });
    }
    findings
}

fn check_node(encounter: &Encounter) -> Option<Finding> {
    let node = encounter.node?;
    if matches!(node, Node::Combat | Node::Elite | Node::Boss) {
        return None;
    }
    let message = format!("a `{}` node has no fight", node.name());
    Some(impossible(Path::of("node"), message, "use `combat`, `elite` or `boss`"))
}

fn check_event_count(campaign: &Campaign) -> Option<Finding> {
    let events = campaign.expedition.events;
    if events.min <= events.max {
        return None;
    }
    Some(impossible(Path::of("expedition").key("events"), "the least is above the most", "swap them"))
}

fn check_contract(pack: &Pack, contract: &Contract) -> Vec<Finding> {
    let mut findings = misgrouped(pack, "risk_tags", &contract.risk_tags, TagGroup::Risk);
    findings.extend(misgrouped(pack, "reward_tags", &contract.reward_tags, TagGroup::Reward));
    let is_main = contract.offered == Offering::Main;
    if is_main && contract.mission.is_none() {
        let message = "this main contract has no place in the spine";
        findings.push(impossible(Path::of("offered"), message, "give it a `mission`"));
    }
    if !is_main && contract.mission.is_some() {
        let message = "only a main contract has a mission";
        findings.push(impossible(Path::of("mission"), message, "remove it, or write `offered: main`"));
    }
    if contract.failure != Failure::Escalate && contract.follow_up.is_none() {
        let message = format!("`{}` needs a hook to lead to", word_for(&contract.failure));
        findings.push(impossible(Path::of("failure"), message, "name it in `follow_up`"));
    }
    for (index, resolution) in contract.resolves.iter().enumerate() {
        let lack = match (resolution.mode, pack.get::<Hook>(&resolution.hook)) {
            (ResolveMode::Convert, Some(hook)) if hook.converts_to.is_none() => "a `converts_to`",
            (ResolveMode::Suppress, Some(hook)) if !hook.suppressible => "`suppressible: true`",
            _ => continue,
        };
        let message = format!("`{}` does not allow `{}`", resolution.hook, word_for(&resolution.mode));
        let path = Path::of("resolves").index(index).key("mode");
        findings.push(impossible(path, message, format!("use another mode, or give the hook {lack}")));
    }
    findings
}

fn check_meter(meter: &Meter) -> Option<Finding> {
    if meter.max.is_some_and(|max| max < meter.min) {
        Some(impossible(Path::of("max"), "the most is below the least", "swap them"))
    } else if meter.formula.is_some() && meter.of != MeterScope::Campaign {
        Some(impossible(Path::of("of"), "only a meter of the campaign can have a formula", "remove one of the two"))
    } else if meter.start != 0 && meter.clamp(meter.start.into()) != i32::from(meter.start) {
        Some(impossible(Path::of("start"), "it starts outside its own range", "keep it from `min` to `max`"))
    } else {
        None
    }
}

fn check_consequence(pack: &Pack, path: &Path, consequence: &Consequence) -> Option<Finding> {
    match consequence {
        Consequence::Change(change) => {
            let meter = pack.get::<Meter>(&change.meter).filter(|meter| meter.formula.is_some())?;
            let message = format!("`{}` is worked out by a formula", meter.id);
            Some(impossible(path.key("change").key("meter"), message, "change what the formula reads"))
        }
        Consequence::Tag(tagging) | Consequence::Untag(tagging) => {
            let tag = pack.get::<Tag>(&tagging.tag)?;
            if matches!(tag.group, TagGroup::Trait | TagGroup::Need | TagGroup::History | TagGroup::Flag) {
                return None;
            }
            let message = format!("`{}` is a {} tag, which the story cannot set", tag.id, word_for(&tag.group));
            let help = "use a tag with `group: history` or `group: flag`";
            Some(Finding::new(Code::UndeclaredTag, path.clone(), message, help))
        }
        _ => None,
    }
}

/// The first mission after each gap in the numbering.
fn check_spine(pack: &Pack) -> Findings {
    let spine = || pack.all::<Contract>().filter(|contract| contract.offered == Offering::Main);
    let numbers: BTreeSet<u16> = spine().filter_map(|contract| contract.mission).collect();
    let mut findings = Findings::new();
    for contract in spine() {
        let Some(mission @ 2..) = contract.mission else { continue };
        let before = mission - 1;
        if !numbers.contains(&before) {
            let message = format!("there is no mission {before}, so this one is never reached");
            let finding = impossible(Path::of("mission"), message, "add it, or number the missions without a gap");
            findings.push((Address::new(Contract::KIND, &contract.id), finding));
        }
    }
    findings
}

fn check_answers(pack: &Pack, hook: &Hook) -> Option<Finding> {
    let mut can_end = false;
    let mut offerings = Vec::new();
    for contract in pack.all::<Contract>() {
        for resolution in contract.resolves.iter().filter(|resolution| *resolution.hook == *hook.id) {
            offerings.push(contract.offered);
            if matches!(resolution.mode, ResolveMode::Full | ResolveMode::Convert) {
                can_end = true;
            }
        }
    }
    let has_side_contract =
        offerings.iter().any(|offered| matches!(offered, Offering::Resolver | Offering::Enabler | Offering::Wildcard));
    let (lack, help) = if !can_end {
        ("no contract resolves", "list it in a contract's `resolves`, with the mode `full` or `convert`")
    } else if !has_side_contract {
        ("no side contract answers", "list it in the `resolves` of a contract with `offered: resolver`")
    } else if !offerings.contains(&Offering::HardResolver) {
        (
            "at level 3, no hard resolver answers",
            "list it in the `resolves` of a contract with `offered: hard_resolver`",
        )
    } else {
        return None;
    };
    Some(Finding::new(Code::UnresolvedHook, Path::of("id"), format!("{lack} `{}`", hook.id), help))
}
