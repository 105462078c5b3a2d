//! Content that never reaches the player, threats with no answer, and ids that the language keeps.

use std::collections::HashSet;

use dossier_schema::expedition::campaign::{Campaign, Teammate};
use dossier_schema::expedition::{
    BossTrait, Card, Counter, Gear, Item, Name, Passive, RewardBundle, Status, Tag, TagGroup,
};
use dossier_schema::{Address, Code, Entry, Pack, Path, Ref};

use super::{Findings, each};
use crate::finding::Finding;
use crate::survey::Survey;

pub(super) fn check(survey: &Survey<'_>) -> Findings {
    let pack = survey.pack;
    let mut findings = [
        each(pack, |gear: &Gear| check_source(pack, gear)),
        each(pack, |status: &Status| reserved(&status.id)),
        each(pack, |counter: &Counter| reserved(&counter.id)),
        each(pack, |gear: &Gear| misgrouped(pack, "counter_tags", &gear.counter_tags, TagGroup::Counter)),
        each(pack, |boss_trait: &BossTrait| {
            let mut findings = misgrouped(pack, "counter_tags", &boss_trait.counter_tags, TagGroup::Counter);
            findings.extend(misgrouped(pack, "risk_tags", &boss_trait.risk_tags, TagGroup::Risk));
            findings
        }),
    ]
    .concat();
    let Some(is_mentioned) = survey.is_mentioned else { return findings };
    let unused = |kind: &str, id: &str, why: &str, help: &str| {
        if is_mentioned(&Address::new(kind, id)) { None } else { Some(unobtainable(id, why, help)) }
    };
    findings.extend(each(pack, |status: &Status| {
        unused(Status::KIND, &status.id, "nothing applies", "`apply` it from a card, a move or a trigger")
    }));
    findings.extend(each(pack, |passive: &Passive| {
        if passive.faction.is_some() {
            return None;
        }
        let help = "give it a `faction`, or list it in a faction's or an enemy's `passives`";
        unused(Passive::KIND, &passive.id, "no unit holds", help)
    }));
    findings.extend(each(pack, |bundle: &RewardBundle| {
        unused(RewardBundle::KIND, &bundle.id, "no trial offers", "list it in a trial's `rewards`")
    }));
    findings.extend(unanswered_tags(pack));
    findings
}

fn unobtainable(id: &str, why: &str, help: &str) -> Finding {
    Finding::new(Code::UnobtainableEntry, Path::of("id"), format!("{why} `{id}`"), help)
}

fn check_source(pack: &Pack, gear: &Gear) -> Option<Finding> {
    // With no campaign, it is the game's own code that hands gear out.
    let has_campaign = pack.all::<Campaign>().next().is_some();
    let is_issued = || pack.all::<Teammate>().flat_map(|teammate| &teammate.gear).any(|id| **id == *gear.id);
    if !has_campaign || gear.price.is_some() || gear.drops.is_some() || gear.boss_reward || is_issued() {
        return None;
    }
    Some(unobtainable(&gear.id, "no shop sells and nothing drops", "give it a `price`, `drops` or `boss_reward: true`"))
}

fn reserved(id: &str) -> Option<Finding> {
    if !Name::RESERVED.contains(&id) {
        return None;
    }
    let message = format!("`{id}` is the name of a built-in stat");
    Some(Finding::new(Code::InvalidId, Path::of("id"), message, "pick another id"))
}

pub(super) fn misgrouped(pack: &Pack, key: &str, tags: &[Ref<Tag>], wanted: TagGroup) -> Vec<Finding> {
    let group = |group: TagGroup| dossier_schema::word_for(&group);
    let mut findings = Vec::new();
    for (index, id) in tags.iter().enumerate() {
        let Some(tag) = pack.get::<Tag>(id) else { continue };
        if tag.group != wanted {
            let message =
                format!("`{}` is declared as a {} tag, not a {} tag", tag.id, group(tag.group), group(wanted));
            let help = format!("use a tag with `group: {}`", group(wanted));
            findings.push(Finding::new(Code::UndeclaredTag, Path::of(key).index(index), message, help));
        }
    }
    findings
}

fn unanswered_tags(pack: &Pack) -> Findings {
    let mut offered: HashSet<&Ref<Tag>, foldhash::fast::RandomState> = HashSet::default();
    offered.extend(pack.all::<Card>().flat_map(|card| &card.tags));
    offered.extend(pack.all::<Gear>().flat_map(|gear| &gear.counter_tags));
    offered.extend(pack.all::<Item>().flat_map(|item| &item.tags));
    each(pack, |boss_trait: &BossTrait| {
        let mut findings = Vec::new();
        for (index, tag) in boss_trait.counter_tags.iter().enumerate() {
            let is_counter = pack.get::<Tag>(tag).is_some_and(|tag| tag.group == TagGroup::Counter);
            if is_counter && !offered.contains(tag) {
                let path = Path::of("counter_tags").index(index);
                let message = format!("no card, item or gear answers `{tag}`");
                let help = "add it to the `tags` of a card or the `counter_tags` of a gear piece that does";
                findings.push(Finding::new(Code::UnansweredCounterTag, path, message, help));
            }
        }
        findings
    })
}
