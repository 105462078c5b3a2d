//! Content that never reaches the player, threats with no answer, and ids that the language keeps.

use std::collections::HashSet;

use dossier_schema::expedition::{
    BossTrait, Card, Counter, Gear, Item, Name, Passive, RewardBundle, Status, Tag, TagGroup,
};
use dossier_schema::{Address, Code, Entry, Pack, Path, Ref};

use super::{Findings, each};
use crate::finding::Finding;
use crate::survey::Survey;

pub(super) fn check(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let unobtainable = |id: &str, why: &str, help: &str| {
        Finding::new(Code::UnobtainableEntry, Path::of("id"), format!("{why} `{id}`"), help)
    };
    let mut findings = [
        each(pack, |gear: &Gear| {
            let has_source = gear.price.is_some() || gear.drops.is_some() || gear.boss_reward;
            (!has_source).then(|| {
                unobtainable(
                    &gear.id,
                    "no shop sells and nothing drops",
                    "give it a `price`, `drops` or `boss_reward: true`",
                )
            })
        }),
        each(pack, |status: &Status| reserved(&status.id)),
        each(pack, |counter: &Counter| reserved(&counter.id)),
        each(pack, |gear: &Gear| misgrouped(pack, "counter_tags", &gear.counter_tags, TagGroup::Counter)),
        each(pack, |boss_trait: &BossTrait| {
            [
                misgrouped(pack, "counter_tags", &boss_trait.counter_tags, TagGroup::Counter),
                misgrouped(pack, "risk_tags", &boss_trait.risk_tags, TagGroup::Risk),
            ]
            .concat()
        }),
    ]
    .concat();
    let Some(is_mentioned) = survey.is_mentioned else { return findings };
    let is_unused = |kind: &str, id: &str| !is_mentioned(&Address::new(kind, id));
    findings.extend(each(pack, |status: &Status| {
        is_unused(Status::KIND, &status.id)
            .then(|| unobtainable(&status.id, "nothing applies", "`apply` it from a card, a move or a trigger"))
    }));
    findings.extend(each(pack, |passive: &Passive| {
        let is_unheld = passive.faction.is_none() && is_unused(Passive::KIND, &passive.id);
        is_unheld.then(|| {
            unobtainable(
                &passive.id,
                "no unit holds",
                "give it a `faction`, or list it in a faction's or an enemy's `passives`",
            )
        })
    }));
    findings.extend(each(pack, |bundle: &RewardBundle| {
        is_unused(RewardBundle::KIND, &bundle.id)
            .then(|| unobtainable(&bundle.id, "no trial offers", "list it in a trial's `rewards`"))
    }));
    findings.extend(unanswered_tags(pack));
    findings
}

fn reserved(id: &str) -> Option<Finding> {
    Name::RESERVED.contains(&id).then(|| {
        Finding::new(
            Code::InvalidId,
            Path::of("id"),
            format!("`{id}` is the name of a built-in stat"),
            "pick another id",
        )
    })
}

pub(super) fn misgrouped(pack: &Pack, key: &str, tags: &[Ref<Tag>], wanted: TagGroup) -> Vec<Finding> {
    let group = |group: TagGroup| format!("{group:?}").to_lowercase();
    let strays = tags
        .iter()
        .enumerate()
        .filter_map(|(index, id)| Some((index, pack.get::<Tag>(id).filter(|tag| tag.group != wanted)?)));
    let finding = |(index, tag): (usize, &Tag)| {
        let message = format!("`{}` is declared as a {} tag, not a {} tag", tag.id, group(tag.group), group(wanted));
        Finding::new(
            Code::UndeclaredTag,
            Path::of(key).index(index),
            message,
            format!("use a tag with `group: {}`", group(wanted)),
        )
    };
    strays.map(finding).collect()
}

fn unanswered_tags(pack: &Pack) -> Findings {
    let offered = pack
        .all::<Card>()
        .map(|card| &card.tags)
        .chain(pack.all::<Gear>().map(|gear| &gear.counter_tags))
        .chain(pack.all::<Item>().map(|item| &item.tags));
    let offered: HashSet<&Ref<Tag>> = offered.flatten().collect();
    each(pack, |boss_trait: &BossTrait| {
        let is_unanswered = |tag: &Ref<Tag>| {
            !offered.contains(tag) && pack.get::<Tag>(tag).is_some_and(|tag| tag.group == TagGroup::Counter)
        };
        let finding = |(index, tag): (usize, &Ref<Tag>)| {
            let help = "add it to the `tags` of a card or the `counter_tags` of a gear piece that does";
            Finding::new(
                Code::UnansweredCounterTag,
                Path::of("counter_tags").index(index),
                format!("no card, item or gear answers `{tag}`"),
                help,
            )
        };
        boss_trait
            .counter_tags
            .iter()
            .enumerate()
            .filter(|(_, tag)| is_unanswered(tag))
            .map(finding)
            .collect::<Vec<_>>()
    })
}
