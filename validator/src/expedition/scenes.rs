//! Beats that cannot be reached, scenes that cannot end, and sequels that lose their cast.

use std::collections::{HashMap, HashSet};

use dossier_schema::expedition::campaign::{Consequence, EventChoice, ROLES, StoryEvent};
use dossier_schema::{Code, Entry, Pack, Path, list_of};

use super::Findings;
use super::links::{PlacedConsequence, Story};
use crate::finding::Finding;

/// All that can be come to from `starts`, and those too.
fn reached<'e>(starts: Vec<&'e str>, ways: &HashMap<&'e str, Vec<&'e str>>) -> HashSet<&'e str> {
    let mut seen = HashSet::new();
    let mut open = starts;
    while let Some(beat) = open.pop() {
        if seen.insert(beat) {
            open.extend(ways.get(beat).into_iter().flatten());
        }
    }
    seen
}

pub(super) fn check_beats(event: &StoryEvent) -> Vec<Finding> {
    // No id can be this.
    const END: &str = "";
    fn ways_of(choices: &[EventChoice]) -> Vec<&str> {
        let ways = choices.iter().flat_map(EventChoice::ways_on).map(|beat| beat.map_or(END, |beat| &beat.0));
        if choices.is_empty() { vec![END] } else { ways.collect() }
    }
    let mut findings = Vec::new();
    let mut onward: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut back: HashMap<&str, Vec<&str>> = HashMap::new();
    for (index, beat) in event.beats.iter().enumerate() {
        for next in ways_of(&beat.choices) {
            back.entry(next).or_default().push(&beat.id);
        }
        if onward.insert(&beat.id, ways_of(&beat.choices)).is_some() {
            let path = Path::of("beats").index(index).key("id");
            findings.push(Finding::new(
                Code::DuplicateId,
                path,
                format!("two beats are called `{}`", beat.id),
                "rename one",
            ));
        }
    }
    // A `then` that names no beat is reported by itself, and would explain the rest.
    let mut named = onward.values().flatten().copied().chain(ways_of(&event.choices));
    if !findings.is_empty() || named.any(|beat| beat != END && !onward.contains_key(beat)) {
        return findings;
    }

    let entered = reached(ways_of(&event.choices), &onward);
    let ending = reached(vec![END], &back);
    for (index, beat) in event.beats.iter().enumerate() {
        let path = Path::of("beats").index(index).key("id");
        if !entered.contains(&*beat.id) {
            let help = format!("add `then: {}` to a choice, or take the beat out", beat.id);
            findings.push(Finding::new(Code::UnreachableBeat, path, "no choice leads to this beat", help));
        } else if !ending.contains(&*beat.id) {
            let help = "give it, or a beat that it leads to, a choice with no `then`";
            findings.push(Finding::new(Code::EndlessScene, path, "the scene cannot end once it is here", help));
        }
    }
    findings
}

/// A role is kept by its name, so one that is left over on each side has most likely been misnamed.
pub(super) fn check_sequels(pack: &Pack, story: &Story) -> Findings {
    let mut findings = Findings::new();
    for PlacedConsequence { entry, path, consequence } in &story.consequences {
        let Consequence::Sequel(sequel) = consequence else { continue };
        let Some(called) = pack.get::<StoryEvent>(&sequel.event) else { continue };
        let caller = pack.get::<StoryEvent>(&entry.id).filter(|_| entry.kind == StoryEvent::KIND);
        let roles: Vec<&str> = caller.map_or(ROLES.to_vec(), |caller| caller.cast.iter().map(|role| &**role).collect());
        let is_any_kept = called.cast.iter().any(|role| roles.contains(&&**role));
        if is_any_kept || roles.is_empty() || called.cast.is_empty() {
            continue;
        }
        let roles: Vec<String> = roles.iter().map(|role| format!("`{role}`")).collect();
        let message = format!("`{}` has none of these roles, so it is cast afresh", called.id);
        let help = format!("name a role of it {}", list_of(&roles, "or"));
        findings.push((entry.clone(), Finding::new(Code::LostCast, path.clone(), message, help)));
    }
    findings
}
