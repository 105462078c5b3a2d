//! The story as a script, for people who will read it and not play it.

mod output;

use std::collections::HashSet;

use dossier_schema::expedition::campaign::{Bark, Consequence, Contract, Ending, EventChoice, Incident, StoryEvent};
use dossier_schema::story_text::{self, Group, GroupKind, Part, Pronoun, Pronouns};
use dossier_schema::{Pack, count_of, sentence_case, word_for};

pub use output::is_script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Part,
    Title,
    /// What players never read.
    Direction,
    Prose,
    Choice,
    Receipt,
}

#[derive(Clone, Debug)]
struct Line {
    style: Style,
    /// How far it is set in.
    depth: usize,
    text: String,
}

pub struct Script {
    title: String,
    lines: Vec<Line>,
    /// How many events, contracts and the like it holds.
    pub entries: usize,
}

/// A line with roles in capitals, and all of its variants in brackets.
fn readable(parts: &[Part<'_>], line: &str) -> String {
    let part = |part: &Part<'_>| match part {
        Part::Text(words) => (*words).to_owned(),
        Part::Stray(at) => line[*at..=*at].to_owned(),
        Part::Name(name) => match Pronoun::parse(name.text) {
            Some(pronoun) => pronoun.word_for(Pronouns::They),
            None => name.text.to_uppercase(),
        },
        Part::Group(group) => readable_group(group, line),
    };
    parts.iter().map(part).collect()
}

fn readable_group(group: &Group<'_>, line: &str) -> String {
    let mut texts: Vec<String> = group.branches.iter().map(|branch| readable(&branch.parts, line)).collect();
    match &group.kind {
        GroupKind::Todo => String::new(),
        // Everyone is "they" in a script.
        GroupKind::Verb(_) => texts.pop().unwrap_or_default(),
        GroupKind::Says(speaker) => format!("{}: \"{}\"", speaker.text.to_uppercase(), texts.concat()),
        GroupKind::If(condition) => format!("[if {}: {}]", condition.text, texts.join(" / otherwise: ")),
        GroupKind::Cycle | GroupKind::Shuffle | GroupKind::Select(_) | GroupKind::Plural(_) => {
            format!("[{}]", texts.join(" / "))
        }
    }
}

fn sequels_of(event: &StoryEvent) -> Vec<&str> {
    event.sequels().into_iter().map(|sequel| &*sequel.event).collect()
}

/// The events, with each sequel straight after the first that calls for it.
fn in_reading_order(pack: &Pack) -> Vec<&StoryEvent> {
    let called: HashSet<&str> = pack.all::<StoryEvent>().flat_map(sequels_of).collect();
    let mut open: Vec<&StoryEvent> = pack.all().collect();
    open.sort_by_key(|event| called.contains(&*event.id));
    open.reverse();
    let mut seen = HashSet::new();
    let mut ordered = Vec::new();
    while let Some(event) = open.pop() {
        if seen.insert(&*event.id) {
            ordered.push(event);
            open.extend(sequels_of(event).into_iter().rev().filter_map(|id| pack.get::<StoryEvent>(id)));
        }
    }
    ordered
}

impl Script {
    pub fn of(pack: &Pack) -> Self {
        let mut script = Self { title: pack.manifest.name.to_string(), lines: Vec::new(), entries: 0 };
        let mut contracts: Vec<&Contract> = pack.all().collect();
        contracts.sort_by_key(|contract| contract.mission.unwrap_or(u16::MAX));
        script.part("Contracts", contracts, |script, contract| script.contract(pack, contract));
        script.part("Events", in_reading_order(pack), |script, event| script.event(pack, event));
        script.part("Incidents", pack.all().collect(), |script, incident: &Incident| {
            script.add(Style::Title, 0, &incident.name);
            script.effects(pack, &incident.effects, 0);
        });
        script.part("Barks", pack.all().collect(), Self::bark);
        script.part("Endings", pack.all().collect(), |script, ending: &Ending| {
            script.add(Style::Title, 0, &ending.name);
            script.tell(Style::Prose, 0, &ending.epilogue);
            script.effects(pack, &ending.effects, 0);
        });
        script
    }

    fn part<T>(&mut self, name: &str, entries: Vec<&T>, write: impl Fn(&mut Self, &T)) {
        if !entries.is_empty() {
            self.add(Style::Part, 0, name);
        }
        self.entries += entries.len();
        for entry in entries {
            write(self, entry);
        }
    }

    fn add(&mut self, style: Style, depth: usize, text: &str) {
        self.lines.push(Line { style, depth, text: text.to_owned() });
    }

    fn tell(&mut self, style: Style, depth: usize, passage: &str) {
        for line in readable(&story_text::parse(passage), passage).lines().filter(|line| !line.trim().is_empty()) {
            self.add(style, depth, line);
        }
    }

    fn contract(&mut self, pack: &Pack, contract: &Contract) {
        let number = contract.mission.map(|mission| format!("Mission {mission}: ")).unwrap_or_default();
        self.add(Style::Title, 0, &format!("{number}{}", contract.name));
        let lines = &contract.lines;
        for (when, lines, effects) in [
            ("On the board", &lines.offer, &contract.on_start[..]),
            ("After a win", &lines.win, &contract.on_win),
            ("After a retreat", &lines.retreat, &[]),
            ("After a defeat", &lines.defeat, &contract.on_fail),
        ] {
            self.add(Style::Direction, 0, when);
            for line in lines {
                self.tell(Style::Receipt, 1, line);
            }
            self.effects(pack, effects, 1);
        }
    }

    fn bark(&mut self, bark: &Bark) {
        self.add(Style::Title, 0, &sentence_case(&bark.id));
        let moments: Vec<String> = bark.when.iter().map(|moment| word_for(moment).replace('_', " ")).collect();
        let condition = bark.condition.as_ref().map(|condition| format!(", if {}", **condition)).unwrap_or_default();
        self.add(Style::Direction, 0, &format!("At: {}{condition}", moments.join(", ")));
        for line in &bark.lines {
            self.tell(Style::Prose, 1, line);
        }
    }

    fn event(&mut self, pack: &Pack, event: &StoryEvent) {
        self.add(Style::Title, 0, &event.name);
        if !event.cast.is_empty() {
            let roles: Vec<String> = event.cast.iter().map(|role| role.to_uppercase()).collect();
            self.add(Style::Direction, 0, &format!("With {}", roles.join(", ")));
        }
        for condition in &event.conditions {
            self.add(Style::Direction, 0, &format!("Only if {}", **condition));
        }
        self.tell(Style::Prose, 0, &event.prompt);
        self.choices(pack, &event.choices);
        for beat in &event.beats {
            self.add(Style::Direction, 0, &format!("Beat: {}", sentence_case(&beat.id)));
            self.tell(Style::Prose, 0, &beat.prompt);
            self.choices(pack, &beat.choices);
        }
    }

    fn choices(&mut self, pack: &Pack, choices: &[EventChoice]) {
        let going_on = |beat: &str| format!("Goes on to: {}", sentence_case(beat));
        for (number, choice) in (1..).zip(choices) {
            self.tell(Style::Choice, 1, &format!("{number}. {}", choice.text));
            if let Some(condition) = &choice.condition {
                self.add(Style::Direction, 2, &format!("Only if {}", **condition));
            }
            if let Some(why) = &choice.locked {
                self.tell(Style::Prose, 2, &format!("[when it is not on offer: {why}]"));
            }
            self.tell(Style::Prose, 2, choice.outcome.as_deref().unwrap_or_default());
            self.effects(pack, &choice.effects, 2);
            if let Some(check) = &choice.check {
                let success = format!("If it succeeds (odds: {})", *check.percent);
                for (heading, result) in [(success.as_str(), &check.success), ("If it fails", &check.failure)] {
                    self.add(Style::Direction, 2, heading);
                    self.tell(Style::Prose, 3, result.outcome.as_deref().unwrap_or_default());
                    self.effects(pack, &result.effects, 3);
                    if let Some(beat) = &result.then {
                        self.add(Style::Direction, 3, &going_on(&beat.0));
                    }
                }
            }
            if let Some(beat) = &choice.then {
                self.add(Style::Direction, 2, &going_on(&beat.0));
            }
        }
    }

    /// Only what bears on the reading: receipts and sequels.
    fn effects(&mut self, pack: &Pack, effects: &[Consequence], depth: usize) {
        for effect in effects {
            match effect {
                Consequence::Receipt(line) => self.tell(Style::Receipt, depth, line),
                Consequence::Sequel(sequel) => {
                    let name = pack.get::<StoryEvent>(&sequel.event).map_or(&*sequel.event, |event| &event.name);
                    let wait = format!("{} later", count_of(usize::from(sequel.after), "expedition"));
                    let when = if sequel.after == 0 { "at once" } else { &wait };
                    self.add(Style::Direction, depth, &format!("Leads to {name}, {when}"));
                }
                Consequence::If(fork) => {
                    self.branch(pack, &format!("If {}", *fork.condition), &fork.then, depth);
                    self.branch(pack, &format!("Unless {}", *fork.condition), &fork.otherwise, depth);
                }
                Consequence::Chance(gamble) => {
                    self.branch(pack, "Sometimes", &gamble.then, depth);
                    self.branch(pack, "At other times", &gamble.otherwise, depth);
                }
                _ => {}
            }
        }
    }

    /// A branch with nothing to read is left out.
    fn branch(&mut self, pack: &Pack, heading: &str, effects: &[Consequence], depth: usize) {
        self.add(Style::Direction, depth, heading);
        let length = self.lines.len();
        self.effects(pack, effects, depth + 1);
        if self.lines.len() == length {
            self.lines.pop();
        }
    }
}
