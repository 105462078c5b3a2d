//! Campaign content that cannot work as it is written, and hooks that nothing answers.

use std::collections::BTreeSet;

use dossier_engine::expedition::campaign::situation_faults;
use dossier_schema::expedition::campaign::{
    Campaign, Consequence, Contract, Failure, Hook, Meter, MeterScope, Offering, ResolveMode, Situation, Teammate,
};
use dossier_schema::expedition::{Encounter, Node, Tag, TagGroup};
use dossier_schema::{Address, Code, Entry, Pack, Path, word_for};

use super::links::Story;
use super::reach::misgrouped;
use super::{Findings, each};
use crate::finding::Finding;

fn impossible(path: Path, message: impl Into<String>, help: impl Into<String>) -> Finding {
    Finding::new(Code::ImpossibleCampaign, path, message, help)
}

/// `is_whole` says that no entry is hidden by a fault, so that what is missing is really missing.
pub(super) fn check(pack: &Pack, story: &Story, is_whole: bool) -> Findings {
    let of_situation = |situation: &Situation| {
        let fault = |(position, why): (usize, String)| {
            let (message, help) = why.rsplit_once("; ").unwrap_or((&why, "change it"));
            impossible(Path::of("given").index(position), message, help)
        };
        situation_faults(pack, situation).into_iter().map(fault)
    };
    let mut findings = [
        each(pack, |contract: &Contract| check_contract(pack, contract)),
        each(pack, check_meter),
        each(pack, of_situation),
        each(pack, |teammate: &Teammate| {
            let need = misgrouped(pack, "need", teammate.need.as_slice(), TagGroup::Need);
            let need = need.into_iter().map(|finding| Finding { path: Path::of("need"), ..finding });
            misgrouped(pack, "traits", &teammate.traits, TagGroup::Trait).into_iter().chain(need)
        }),
        each(pack, |hook: &Hook| misgrouped(pack, "shop_tags", &hook.shop_tags, TagGroup::Counter)),
        each(pack, |encounter: &Encounter| {
            let node = encounter.node.filter(|node| !matches!(node, Node::Combat | Node::Elite | Node::Boss))?;
            Some(impossible(
                Path::of("node"),
                format!("a `{}` node has no fight", node.name()),
                "use `combat`, `elite` or `boss`",
            ))
        }),
        each(pack, |campaign: &Campaign| {
            let events = campaign.expedition.events;
            (events.min > events.max)
                .then(|| impossible(Path::of("expedition").key("events"), "the least is above the most", "swap them"))
        }),
    ]
    .concat();
    findings.extend(
        story.deeds.iter().filter_map(|((entry, path), deed)| Some((entry.clone(), check_deed(pack, path, deed)?))),
    );
    if is_whole && pack.all::<Contract>().next().is_some() {
        findings.extend(check_spine(pack));
        findings.extend(each(pack, |hook: &Hook| check_answers(pack, hook)));
    }
    findings
}

fn check_contract(pack: &Pack, contract: &Contract) -> Vec<Finding> {
    let mut findings = [
        misgrouped(pack, "risk_tags", &contract.risk_tags, TagGroup::Risk),
        misgrouped(pack, "reward_tags", &contract.reward_tags, TagGroup::Reward),
    ]
    .concat();
    match (contract.offered == Offering::Main, contract.mission) {
        (true, None) => findings.push(impossible(
            Path::of("offered"),
            "this main contract has no place in the spine",
            "give it a `mission`",
        )),
        (false, Some(_)) => findings.push(impossible(
            Path::of("mission"),
            "only a main contract has a mission",
            "remove it, or write `offered: main`",
        )),
        _ => {}
    }
    if contract.failure != Failure::Escalate && contract.follow_up.is_none() {
        findings.push(impossible(
            Path::of("failure"),
            format!("`{}` needs a hook to lead to", word_for(&contract.failure)),
            "name it in `follow_up`",
        ));
    }
    for (index, resolution) in contract.resolves.iter().enumerate() {
        let lack = match (resolution.mode, pack.get::<Hook>(&resolution.hook)) {
            (ResolveMode::Convert, Some(hook)) if hook.converts_to.is_none() => "a `converts_to`",
            (ResolveMode::Suppress, Some(hook)) if !hook.suppressible => "`suppressible: true`",
            _ => continue,
        };
        let message = format!("`{}` does not allow `{}`", resolution.hook, word_for(&resolution.mode));
        findings.push(impossible(
            Path::of("resolves").index(index).key("mode"),
            message,
            format!("use another mode, or give the hook {lack}"),
        ));
    }
    findings
}

fn check_meter(meter: &Meter) -> Option<Finding> {
    if meter.max.is_some_and(|max| max < meter.min) {
        Some(impossible(Path::of("max"), "the most is below the least", "swap them"))
    } else if meter.formula.is_some() && meter.of != MeterScope::Campaign {
        Some(impossible(Path::of("of"), "only a meter of the campaign can have a formula", "remove one of the two"))
    } else {
        let is_outside = meter.start != 0 && meter.clamp(meter.start.into()) != i32::from(meter.start);
        is_outside
            .then(|| impossible(Path::of("start"), "it starts outside its own range", "keep it from `min` to `max`"))
    }
}

fn check_deed(pack: &Pack, path: &Path, deed: &Consequence) -> Option<Finding> {
    match deed {
        Consequence::Change(change) => {
            let meter = pack.get::<Meter>(&change.meter).filter(|meter| meter.formula.is_some())?;
            Some(impossible(
                path.key("change").key("meter"),
                format!("`{}` is worked out by a formula", meter.id),
                "change what the formula reads",
            ))
        }
        Consequence::Tag(tagging) | Consequence::Untag(tagging) => {
            let tag = pack.get::<Tag>(&tagging.tag).filter(|tag| {
                !matches!(tag.group, TagGroup::Trait | TagGroup::Need | TagGroup::History | TagGroup::Flag)
            })?;
            let message = format!("`{}` is a {} tag, which the story cannot set", tag.id, word_for(&tag.group));
            Some(Finding::new(
                Code::UndeclaredTag,
                path.clone(),
                message,
                "use a tag with `group: history` or `group: flag`",
            ))
        }
        _ => None,
    }
}

/// The first mission after each gap in the numbering.
fn check_spine(pack: &Pack) -> Findings {
    let spine = || pack.all::<Contract>().filter(|contract| contract.offered == Offering::Main);
    let numbers: BTreeSet<u16> = spine().filter_map(|contract| contract.mission).collect();
    let stranded = |contract: &Contract| {
        let missing = contract.mission?.checked_sub(1).filter(|&before| before > 0 && !numbers.contains(&before))?;
        let finding = impossible(
            Path::of("mission"),
            format!("there is no mission {missing}, so this one is never reached"),
            "add it, or number the missions without a gap",
        );
        Some((Address::new(Contract::KIND, &contract.id), finding))
    };
    spine().filter_map(stranded).collect()
}

fn check_answers(pack: &Pack, hook: &Hook) -> Option<Finding> {
    let ends_it = |contract: &&Contract| {
        contract
            .resolves
            .iter()
            .any(|it| *it.hook == *hook.id && matches!(it.mode, ResolveMode::Full | ResolveMode::Convert))
    };
    let lists_it = |contract: &&Contract| contract.resolves.iter().any(|it| *it.hook == *hook.id);
    let offerings: Vec<Offering> = pack.all::<Contract>().filter(lists_it).map(|contract| contract.offered).collect();
    let (lack, help) = if !pack.all::<Contract>().any(|contract| ends_it(&contract)) {
        ("no contract resolves", "list it in a contract's `resolves`, with the mode `full` or `convert`")
    } else if !offerings
        .iter()
        .any(|offered| matches!(offered, Offering::Resolver | Offering::Enabler | Offering::Wildcard))
    {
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
