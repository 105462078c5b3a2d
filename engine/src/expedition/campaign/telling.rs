//! Lines as the player reads them, and what has been said so far, so that it is not said again too soon.

use std::collections::BTreeMap;

use dossier_schema::expedition::campaign::{StoryName, StoryWord};
use dossier_schema::story_text::{self, Group, GroupKind, Part, Pronoun, Pronouns};
use dossier_schema::{StoryLine, expr};
use serde::{Deserialize, Serialize};

use super::Campaign;
use super::reading::Scope;
use crate::phrasebook::plural_branch;
use crate::rng::Rng;

/// It changes only what is shown, and never how a run goes. Texts are known by their [`key`]. Saves hold it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Memory {
    /// What shuffles are drawn from.
    pub seed: u64,
    /// How often each group of variants has been told.
    variants: BTreeMap<u32, u32>,
    /// The visit in which each line of a list was last said, and its place among all that have been.
    said: BTreeMap<u32, (i32, u32)>,
    sayings: u32,
}

/// Which of `count` variants is told at this turn. Each comes once in a round, and never twice running.
fn shuffled(seed: u64, turn: u64, count: usize) -> usize {
    let order_of = |round: u64| {
        let mut order: Vec<usize> = (0..count).collect();
        Rng::for_run(seed, round).shuffle(&mut order);
        order
    };
    // Two can only take turns.
    let round = if count > 2 { turn / count as u64 } else { 0 };
    let mut order = order_of(round);
    // The swap leaves a round's last alone, so the round before can be worked out by itself.
    if round > 0 && order_of(round - 1).last() == order.first() {
        order.swap(0, 1);
    }
    order[(turn % count as u64) as usize]
}

/// The same on every machine.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

/// Small enough for any JSON reader. Two texts that share one would only share their turns.
fn key(text: &str) -> u32 {
    fingerprint(text) as u32
}

/// One line on its way to the player.
struct Telling<'t, 'p> {
    campaign: &'t Campaign<'p>,
    scope: &'t Scope<'p>,
    line: &'t str,
    /// Whether its variants move on. If not, they stay as they were last told.
    is_afresh: bool,
    told: String,
    /// What `#` stands for, inside a `plural`.
    counted: Option<i32>,
    /// The byte of `told` at which each speech starts, and whose it is.
    speeches: Vec<(usize, usize)>,
}

impl Telling<'_, '_> {
    fn tell(&mut self, parts: &[Part<'_>]) {
        for part in parts {
            match part {
                Part::Text(words) => match self.counted {
                    Some(number) => self.told += &words.replace('#', &number.to_string()),
                    None => self.told += words,
                },
                Part::Stray(at) => self.told += &self.line[*at..=*at],
                Part::Name(name) => match self.campaign.placeholder(name.text, self.scope) {
                    Some(words) => self.told += &words,
                    None => self.told += &self.line[name.braced()],
                },
                Part::Group(group) => self.tell_group(group),
            }
        }
    }

    fn tell_group(&mut self, group: &Group<'_>) {
        let Some(branch) = self.branch_of(group).and_then(|position| group.branches.get(position)) else { return };
        if let GroupKind::Plural(name) = &group.kind {
            let outer = std::mem::replace(&mut self.counted, self.campaign.read(name.text, self.scope));
            self.tell(&branch.parts);
            self.counted = outer;
            return;
        }
        let GroupKind::Says(speaker) = &group.kind else { return self.tell(&branch.parts) };
        if let Some(who) = self.campaign.person(speaker.text, self.scope) {
            self.speeches.push((self.told.len(), who));
        }
        self.told += &self.campaign.placeholder(speaker.text, self.scope).unwrap_or_else(|| speaker.text.to_owned());
        self.told += ": \"";
        self.tell(&branch.parts);
        self.told += "\"";
    }

    fn branch_of(&self, group: &Group<'_>) -> Option<usize> {
        let campaign = self.campaign;
        let scope = self.scope;
        let count = group.branches.len();
        let place_of = |key: &str| group.branches.iter().position(|branch| branch.key == key);
        match &group.kind {
            GroupKind::Todo => None,
            GroupKind::Says(_) => Some(0),
            GroupKind::If(condition) => {
                let term = expr::parse(condition.text).ok();
                let value = term.and_then(|term| term.evaluate(&|name| campaign.read(name, scope)));
                Some(usize::from(value.unwrap_or(0) == 0))
            }
            GroupKind::Verb(who) => Some(usize::from(campaign.pronouns_of(who.text, scope) == Pronouns::They)),
            GroupKind::Select(who) => {
                campaign.pronouns_of(who.text, scope).keys().iter().copied().chain(["other"]).find_map(place_of)
            }
            GroupKind::Plural(name) => {
                let number = campaign.read(name.text, scope).unwrap_or(0);
                plural_branch(group, campaign.world.pack.language.as_deref(), number)
            }
            GroupKind::Cycle => Some((self.turn_of(group) % count as u64) as usize),
            GroupKind::Shuffle => {
                let seed = campaign.memory.borrow().seed ^ fingerprint(&self.line[group.span.clone()]);
                Some(shuffled(seed, self.turn_of(group), count))
            }
        }
    }

    /// Counted from 0.
    fn turn_of(&self, group: &Group<'_>) -> u64 {
        let mut memory = self.campaign.memory.borrow_mut();
        // Only a telling may change the memory: whether a game was looked at must not show in its save.
        if !self.is_afresh {
            let tellings = memory.variants.get(&key(&self.line[group.span.clone()]));
            return tellings.map_or(0, |tellings| tellings.saturating_sub(1).into());
        }
        let tellings = memory.variants.entry(key(&self.line[group.span.clone()])).or_default();
        *tellings = tellings.saturating_add(1);
        tellings.saturating_sub(1).into()
    }
}

impl<'p> Campaign<'p> {
    /// A line as it is told now. A placeholder that means nothing is left as it is written.
    pub(super) fn told(&self, line: &str, scope: &Scope<'p>) -> String {
        self.telling_of(line, scope, true).told
    }

    /// A line as it was last told, for something that stays on the screen.
    pub(super) fn filled(&self, line: &str, scope: &Scope<'p>) -> String {
        self.telling_of(line, scope, false).told
    }

    fn telling_of<'t>(&'t self, line: &'t str, scope: &'t Scope<'p>, is_afresh: bool) -> Telling<'t, 'p> {
        let mut telling = Telling {
            campaign: self,
            scope,
            line,
            is_afresh,
            told: String::new(),
            counted: None,
            speeches: Vec::new(),
        };
        telling.tell(&story_text::parse(line));
        telling
    }

    /// Tells each line of a passage. A group may run over several.
    pub(super) fn tell(&mut self, passage: &str, scope: &Scope<'p>) {
        if !self.events.are_heard() {
            return;
        }
        let Telling { told, speeches, .. } = self.telling_of(passage, scope, true);
        for line in told.lines().filter(|line| !line.trim().is_empty()) {
            // Each line is a slice of `told`.
            let start = line.as_ptr().addr() - told.as_ptr().addr();
            match speeches.iter().find(|(at, _)| *at == start).map(|(_, who)| *who) {
                Some(who) => event!(self.events, Story "line", "{line}", line, speaker = self.world.named(who)),
                None => event!(self.events, Story "line", "{line}", line),
            }
        }
    }

    /// One of the lines that have gone unsaid for longest, unless even that was said in the last `cooldown` visits.
    pub(super) fn freshest<'l>(&mut self, lines: &'l [StoryLine], cooldown: u16) -> Option<&'l StoryLine> {
        let memory = self.memory.get_mut();
        let last_said = |line: &StoryLine| memory.said.get(&key(line)).copied();
        let oldest = lines.iter().map(last_said).min()?;
        if oldest.is_some_and(|(visit, _)| self.state.visit.saturating_sub(visit) < cooldown.into()) {
            return None;
        }
        let line = self.chatter.pick(&lines.iter().filter(|line| last_said(line) == oldest).collect::<Vec<_>>())?;
        memory.sayings = memory.sayings.saturating_add(1);
        memory.said.insert(key(line), (self.state.visit, memory.sayings));
        Some(line)
    }

    fn pronouns_of(&self, word: &str, scope: &Scope<'p>) -> Pronouns {
        match self.person(word, scope) {
            Some(who) => self.state.members[who].teammate.pronouns,
            None if StoryWord::from_word(word) == Some(StoryWord::Rival) => self.world.rules.rival_pronouns,
            None => Pronouns::They,
        }
    }

    fn placeholder(&self, name: &str, scope: &Scope<'p>) -> Option<String> {
        if let Some(who) = self.person(name, scope) {
            return Some(self.world.name(who).to_owned());
        }
        // A pack's own meter may be called `their`.
        if let Some(pronoun) = Pronoun::parse(name)
            && !matches!(self.parse(name, scope), Some(StoryName::Person(..)))
        {
            return Some(pronoun.word_for(self.pronouns_of(pronoun.owner, scope)));
        }
        Some(match StoryWord::from_word(name) {
            Some(StoryWord::Rival) => self.world.rules.rival.to_string(),
            Some(StoryWord::Contract) => self.terms_in(scope).map_or("the contract", |terms| terms.name).to_owned(),
            Some(StoryWord::Vow) => scope.vow.map_or("your word", |vow| &vow.name).to_owned(),
            None if scope.role(name).is_some() => "someone".to_owned(),
            None => self.read(name, scope)?.to_string(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::shuffled;

    #[test]
    fn a_shuffle_tells_each_variant_once_a_round_and_none_twice_running() {
        for (seed, count) in (0..40).flat_map(|seed| (2..6).map(move |count| (seed, count))) {
            let told: Vec<usize> = (0..count as u64 * 6).map(|turn| shuffled(seed, turn, count)).collect();
            assert!(told.windows(2).all(|pair| pair[0] != pair[1]), "{told:?}");
            assert!(told.chunks(count).all(|round| (0..count).all(|variant| round.contains(&variant))), "{told:?}");
        }
    }
}
