//! Events and endings that no campaign can reach, and tags and vows that nothing sets.
//!
//! It starts from what is set outside events, and adds each event that has become possible until no more do.

use std::collections::{BTreeSet, HashMap, HashSet};

use dossier_schema::expedition::campaign::{
    Aggregate, Campaign, CampaignValue, Consequence, Contract, Crowd, Ending, EventChoice, Meter, MeterScope,
    PersonRecord, PersonValue, Record, StoryEvent, StoryName, StoryPlace, Teammate, Vow,
};
use dossier_schema::expedition::{Act, Tag};
use dossier_schema::expr::{Names, Node, Term, Type};
use dossier_schema::{Address, AnyEntry, Code, Entry, Pack, Path, count_of};

use super::Findings;
use super::links::{NameUse, PlacedConsequence, Story};
use crate::conditions::{can_hold, range};
use crate::finding::{Finding, Mark};

/// Something that can come about, with the id that it is of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Tagged,
    Made,
    Kept,
    Broken,
    Seen,
    /// As a sequel.
    Called,
    Raised,
    Lowered,
}

type Facts<'s> = HashSet<(Fact, &'s str)>;

fn facts_of(consequence: &Consequence) -> Vec<(Fact, &str)> {
    match consequence {
        Consequence::Tag(tagging) => vec![(Fact::Tagged, &tagging.tag)],
        Consequence::Sequel(sequel) => vec![(Fact::Called, &sequel.event)],
        Consequence::MakeVow(id) => vec![(Fact::Made, id)],
        Consequence::KeepVow(id) => vec![(Fact::Kept, id)],
        Consequence::BreakVow(id) => vec![(Fact::Broken, id)],
        Consequence::Change(change) => {
            // A meter that is set, or moved by an amount that varies, can go either way.
            let by = if change.to.is_none() { change.by.constant() } else { None };
            let mut facts = Vec::new();
            if by.is_none_or(|by| by > 0) {
                facts.push((Fact::Raised, &*change.meter));
            }
            if by.is_none_or(|by| by < 0) {
                facts.push((Fact::Lowered, &*change.meter));
            }
            facts
        }
        _ => Vec::new(),
    }
}

/// What must have come about for a name to be other than 0.
fn needs_of<'n>(name: StoryName<'n>) -> Vec<(Fact, &'n str)> {
    match name {
        StoryName::Record(Record::Flag, id)
        | StoryName::Person(_, PersonValue::Record(PersonRecord::Has, id))
        | StoryName::Crowd(_, _, PersonValue::Record(PersonRecord::Has, id)) => vec![(Fact::Tagged, id)],
        StoryName::Record(Record::Vow, id) => vec![(Fact::Made, id)],
        StoryName::Record(Record::Kept, id) => vec![(Fact::Made, id), (Fact::Kept, id)],
        StoryName::Record(Record::Broken, id) => vec![(Fact::Made, id), (Fact::Broken, id)],
        StoryName::Record(Record::Due, id) => vec![(Fact::Called, id)],
        StoryName::Record(Record::Seen, id) => vec![(Fact::Seen, id)],
        _ => Vec::new(),
    }
}

/// A place's names, each held to what the known facts allow.
struct Narrowed<'n> {
    pack: &'n Pack,
    place: StoryPlace<'n>,
    facts: &'n Facts<'n>,
    extent: Extent,
}

/// What it would take a pass over the pack to work out for each name.
#[derive(Clone, Copy)]
struct Extent {
    roster: i32,
    seats: usize,
    mission_after_last: i32,
    last_level: i32,
    last_act: i32,
}

impl Extent {
    fn of(pack: &Pack, campaign: &Campaign) -> Self {
        let roster = pack.ids(Teammate::KIND).count();
        let last_mission = pack.all::<Contract>().filter_map(|contract| contract.mission).max();
        let mission_after_last = last_mission.map_or(i32::MAX, |last| i32::from(last) + 1);
        let levels = &campaign.company.levels;
        Self {
            roster: roster as i32,
            seats: roster.min(campaign.squad_size.into()),
            mission_after_last,
            last_level: if levels.is_empty() { mission_after_last } else { levels.len() as i32 + 1 },
            last_act: pack.all::<Act>().map(|act| act.number.into()).max().unwrap_or(1),
        }
    }
}

impl Narrowed<'_> {
    fn meter_bounds(&self, meter: &Meter) -> (i32, i32) {
        let (least, most) = meter.bounds();
        let (low, high) = if let Some(term) = meter.formula.as_ref().and_then(|formula| formula.term().ok()) {
            // Formulas that read formulas are not followed, since they could go in a circle.
            let has_formula = |name: &&str| self.pack.get::<Meter>(name).is_some_and(|read| read.formula.is_some());
            if term.names().iter().any(has_formula) { (least, most) } else { range(&term, self) }
        } else {
            let start = meter.clamp(meter.start.into());
            let can_be = |fact| self.facts.contains(&(fact, &*meter.id));
            let low = if can_be(Fact::Lowered) { least } else { start };
            let high = if can_be(Fact::Raised) { most } else { start };
            (low, high)
        };
        (meter.clamp(low), meter.clamp(high))
    }
}

impl Names for Narrowed<'_> {
    fn type_of(&self, name: &str) -> Option<Type> {
        self.place.type_of(name)
    }

    fn all(&self) -> Vec<String> {
        self.place.all()
    }

    fn remedy(&self, name: &str) -> String {
        self.place.remedy(name)
    }

    fn bounds(&self, text: &str) -> (i32, i32) {
        let pack = self.pack;
        let loose = self.place.bounds(text);
        let Some(name) = self.place.read(text) else { return loose };
        if needs_of(name).iter().any(|need| !self.facts.contains(need)) {
            return (0, 0);
        }
        let meter = match name.mentions() {
            Some((Meter::KIND, id)) => pack.get::<Meter>(id),
            _ => None,
        };
        let Extent { roster, mission_after_last, last_level, last_act, .. } = self.extent;
        match (name, meter) {
            (StoryName::Count(Crowd::Party), _) => (roster, roster),
            (StoryName::Crowd(Crowd::Party, how @ (Aggregate::Total | Aggregate::BestThree), _), Some(meter)) => {
                let all = if meter.of == MeterScope::Pair { roster.saturating_mul(roster - 1) / 2 } else { roster };
                let count = if how == Aggregate::Total { all } else { all.min(3) };
                let (low, high) = self.meter_bounds(meter);
                (low.saturating_mul(count), high.saturating_mul(count))
            }
            (StoryName::Crowd(_, Aggregate::Total | Aggregate::BestThree, _), _) => loose,
            (_, Some(meter)) => self.meter_bounds(meter),
            (StoryName::Value(CampaignValue::Mission), _) => (1, mission_after_last),
            (StoryName::Value(CampaignValue::Level), _) => (1, last_level),
            (StoryName::Value(CampaignValue::Act), _) => (1, last_act),
            _ => loose,
        }
    }
}

pub(super) fn check(pack: &Pack, story: &Story) -> Findings {
    let Some(campaign) = pack.get::<Campaign>(Campaign::ID) else { return Vec::new() };
    let innate = pack
        .all::<Teammate>()
        .flat_map(|teammate| teammate.traits.iter().chain(&teammate.need))
        .map(|tag| (Fact::Tagged, &**tag));
    let mut facts: Facts<'_> = innate.collect();
    let mut by_event: HashMap<&str, Vec<(Fact, &str)>> = HashMap::new();
    for PlacedConsequence { entry, consequence, .. } in &story.consequences {
        if entry.kind == StoryEvent::KIND {
            by_event.entry(&entry.id).or_default().extend(facts_of(consequence));
        } else {
            facts.extend(facts_of(consequence));
        }
    }
    let everything: Facts<'_> = facts.iter().chain(by_event.values().flatten()).copied().collect();
    let mut findings = never_set(pack, story, &everything);

    let extent = Extent::of(pack, campaign);
    let events: Vec<&StoryEvent> = pack.all().collect();
    let readers = readers_of(story, &events);
    let mut obstacles: Vec<Option<Finding>> = vec![None; events.len()];
    // An event is looked at again only when something that it reads has become possible.
    let mut due: BTreeSet<usize> = (0..events.len()).collect();
    while !due.is_empty() {
        let mut news = Vec::new();
        for position in std::mem::take(&mut due) {
            let event = events[position];
            obstacles[position] = obstacle(pack, event, extent, &facts);
            if obstacles[position].is_none() {
                news.push((Fact::Seen, &*event.id));
                news.extend(by_event.remove(&*event.id).unwrap_or_default());
            }
        }
        for (fact, id) in news {
            let is_new = facts.insert((fact, id));
            if is_new {
                due.extend(readers.get(id).into_iter().flatten().filter(|&&reader| obstacles[reader].is_some()));
            }
        }
    }

    let unreached = events
        .iter()
        .zip(obstacles)
        .filter_map(|(event, obstacle)| Some((Address::new(StoryEvent::KIND, &event.id), obstacle?)));
    // A tag that nothing sets has been reported, and is the reason.
    let told: HashSet<Address> = findings.iter().map(|(entry, _)| entry.clone()).collect();
    findings.extend(unreached.chain(check_endings(pack, extent, &facts)).filter(|(entry, _)| !told.contains(entry)));
    findings
}

/// By id, the positions of the events that read it, themselves or through a meter's formula.
fn readers_of<'s>(story: &'s Story, events: &[&'s StoryEvent]) -> HashMap<&'s str, Vec<usize>> {
    let mut read_by: HashMap<&Address, Vec<&Address>> = HashMap::new();
    for NameUse { entry, subject, .. } in &story.name_uses {
        read_by.entry(entry).or_default().push(subject);
    }
    let mut readers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (position, event) in events.iter().enumerate() {
        // A call for it as a sequel is news of the event itself.
        readers.entry(&event.id).or_default().push(position);
        for &subject in read_by.get(&Address::new(StoryEvent::KIND, &event.id)).into_iter().flatten() {
            readers.entry(&subject.id).or_default().push(position);
            if subject.kind != Meter::KIND {
                continue;
            }
            for &in_formula in read_by.get(subject).into_iter().flatten() {
                readers.entry(&in_formula.id).or_default().push(position);
            }
        }
    }
    readers
}

fn never_set(pack: &Pack, story: &Story, facts: &Facts<'_>) -> Findings {
    let mut told = HashSet::new();
    let mut findings = Findings::new();
    for NameUse { entry, path, name: text, span, subject } in &story.name_uses {
        if ![Tag::KIND, Vow::KIND].contains(&subject.kind.as_str()) {
            continue;
        }
        // Whether the name is about a role makes no difference to what it needs.
        let is_role = |word: &str| {
            Crowd::from_word(word).is_none() && text.split('.').count() == 3 && text.starts_with(&format!("{word}."))
        };
        let Some(name) = StoryName::parse(text, pack, is_role) else { continue };
        let Some((fact, id)) = needs_of(name).into_iter().find(|need| !facts.contains(need)) else { continue };
        let is_first = told.insert((entry, fact, id));
        if !is_first {
            continue;
        }
        let (verb, effect) = match fact {
            Fact::Made => ("makes the vow", "make_vow"),
            Fact::Kept => ("keeps the vow", "keep_vow"),
            Fact::Broken => ("breaks the vow", "break_vow"),
            _ => ("sets the tag", "tag"),
        };
        let message = format!("nothing {verb} `{id}`");
        let help = format!("add `{effect}: {id}` to a choice, or stop asking for it");
        let finding = Finding::new(Code::NeverSet, path.clone(), message, help).marking(Mark::Part(span.clone()));
        findings.push((entry.clone(), finding));
    }
    findings
}

fn obstacle(pack: &Pack, event: &StoryEvent, extent: Extent, facts: &Facts<'_>) -> Option<Finding> {
    let seats = extent.seats;
    let barred = |path: Path, why: &str, help: &str| {
        Some(Finding::new(Code::UnreachableEvent, path, format!("this event is never drawn: {why}"), help))
    };
    if event.cast.len() > seats {
        let why = format!("it has {}, and a squad has {seats}", count_of(event.cast.len(), "role"));
        return barred(Path::of("cast"), &why, "give it fewer roles");
    }
    let place = StoryPlace::at(pack, StoryEvent::KIND, &event.to_value(), &Path::of("if"))?;
    let names = Narrowed { pack, place, facts, extent };
    let terms: Vec<_> = event.conditions.iter().map(|condition| condition.term().ok()).collect::<Option<_>>()?;
    let claims: Vec<(&Term, bool)> = terms.iter().map(|term| (&**term, true)).collect();
    // One that can never hold in any pack is a `constant_condition` already.
    if claims.iter().any(|claim| !can_hold(&[*claim], &names.place)) {
        return None;
    }
    if let Some(first) = (0..claims.len()).find(|&last| !can_hold(&claims[..=last], &names)) {
        let (why, help) = if can_hold(&claims[first..=first], &names) {
            ("this contradicts an earlier condition", "loosen one of them")
        } else {
            ("nothing that can happen makes this true", "loosen it, or add a choice that leads to it")
        };
        return barred(Path::of("if").index(first), why, help);
    }
    let is_called = facts.contains(&(Fact::Called, &*event.id));
    if !is_called && event.weight.term().is_ok_and(|weight| range(&weight, &names).1 <= 0) {
        return barred(Path::of("weight"), "its weight is never above 0", "raise it, or call for it with `sequel`");
    }
    let is_offered = |choice: &EventChoice| {
        let term = choice.condition.as_ref().and_then(|condition| condition.term().ok());
        term.is_none_or(|term| can_hold(&[claims.as_slice(), &[(&*term, true)]].concat(), &names))
    };
    if event.choices.iter().any(is_offered) {
        None
    } else {
        barred(Path::of("choices"), "none of its choices can be on offer", "take the `if` off one")
    }
}

fn check_endings(pack: &Pack, extent: Extent, facts: &Facts<'_>) -> Findings {
    // Leaving some out can only miss a warning, and more than this are too many to try together anyway.
    const MOST_COMPARED: usize = 64;
    let names = Narrowed { pack, place: StoryPlace::anywhere(pack), facts, extent };
    let mut endings: Vec<&Ending> = pack.all().collect();
    endings.sort_by_key(|ending| ending.priority);
    let terms: Option<Vec<Term>> = endings.iter().copied().map(condition_of).collect();
    let Some(terms) = terms else { return Vec::new() };
    let passed_over: Vec<(&Term, bool)> = terms.iter().map(|term| (term, false)).collect();

    let mut findings = Vec::new();
    for (position, (ending, term)) in endings.iter().zip(&terms).enumerate() {
        let holds = [(term, true)];
        // One that can never hold in any pack is a `constant_condition` already.
        if !can_hold(&holds, &names.place) {
            continue;
        }
        let is_first_to_hold = [&passed_over[..position.min(MOST_COMPARED)], holds.as_slice()].concat();
        let finding = if !can_hold(&holds, &names) {
            let help = "loosen it, or add choices that move what it reads";
            unreachable_ending("if", "nothing that can happen makes this true", help)
        } else if !can_hold(&is_first_to_hold, &names) {
            let help = "give it a lower `priority`, or tighten the earlier ones";
            unreachable_ending("priority", "an earlier ending always takes its place", help)
        } else {
            continue;
        };
        findings.push((Address::new(Ending::KIND, &ending.id), finding));
    }
    if let Some(last) = endings.last()
        && can_hold(&passed_over, &names)
    {
        let message = "a campaign can close with no ending";
        let help = "take the `if` off the last ending, or add one with none";
        let finding = Finding::new(Code::ImpossibleCampaign, Path::of("if"), message, help);
        findings.push((Address::new(Ending::KIND, &last.id), finding));
    }
    findings
}

/// `None` if it cannot be read.
fn condition_of(ending: &Ending) -> Option<Term> {
    match &ending.condition {
        Some(condition) => Some(condition.term().ok()?.into_owned()),
        None => Some(Term { span: 0..0, node: Node::Truth(true) }),
    }
}

fn unreachable_ending(key: &str, why: &str, help: &str) -> Finding {
    Finding::new(Code::UnreachableEnding, Path::of(key), format!("this ending is never reached: {why}"), help)
}
