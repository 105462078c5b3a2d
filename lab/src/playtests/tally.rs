//! What is counted of a game, from its frames alone. People's games and the policies' are counted alike.

use std::collections::{BTreeMap, BTreeSet};

use dossier_engine::{LegalAction, Session, exact_interval};
use serde::{Serialize, Serializer};
use serde_json::json;

/// How often something could be chosen, and how often it was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pick {
    pub offered: u64,
    pub taken: u64,
}

impl Pick {
    pub fn rate(&self) -> f64 {
        self.taken as f64 / self.offered.max(1) as f64
    }
}

/// Sums over games. Every map is in order of key, so that the order of the games cannot show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    /// Of those that were finished.
    pub outcomes: BTreeMap<&'static str, u64>,
    /// By an action's type and what it is about, as in `play_card cards.slash`.
    pub picks: BTreeMap<String, Pick>,
    /// By event, beat if it is not the first, and number, as in `the_fork 2`.
    pub choices: BTreeMap<String, Pick>,
    /// How often one of the player's units fell, by what had last been done to them.
    pub deaths: BTreeMap<String, u64>,
    /// Of those that were not finished, by where.
    pub stops: BTreeMap<String, u64>,
    /// The words of each of the `choices`.
    pub labels: BTreeMap<String, String>,
}

fn add_all<K: Ord>(counts: &mut BTreeMap<K, u64>, more: BTreeMap<K, u64>) {
    for (key, count) in more {
        *counts.entry(key).or_default() += count;
    }
}

fn add_picks(picks: &mut BTreeMap<String, Pick>, more: BTreeMap<String, Pick>) {
    for (key, pick) in more {
        let sum = picks.entry(key).or_default();
        sum.offered += pick.offered;
        sum.taken += pick.taken;
    }
}

impl Tally {
    pub fn finished(&self) -> u64 {
        self.outcomes.values().sum()
    }

    /// Among the finished games, with its interval.
    pub fn win_rate(&self) -> Option<(f64, [f64; 2])> {
        let finished = self.finished();
        (finished > 0).then(|| (self.wins as f64 / finished as f64, exact_interval(self.wins, finished)))
    }

    pub(super) fn merge(&mut self, more: Self) {
        self.games += more.games;
        self.wins += more.wins;
        add_all(&mut self.outcomes, more.outcomes);
        add_picks(&mut self.picks, more.picks);
        add_picks(&mut self.choices, more.choices);
        add_all(&mut self.deaths, more.deaths);
        add_all(&mut self.stops, more.stops);
        for (key, label) in more.labels {
            // A line can name whoever is there. The same one must stand for them all, whichever game came first.
            let known = self.labels.entry(key).or_insert_with(|| label.clone());
            if label < *known {
                *known = label;
            }
        }
    }
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (win_rate, interval) = self.win_rate().unzip();
        let fields = json!({
            "games": self.games,
            "finished": self.finished(),
            "win_rate": win_rate,
            "win_rate_ci95": interval,
            "outcomes": self.outcomes,
            "picks": self.picks,
            "choices": self.choices,
            "deaths": self.deaths,
            "stops": self.stops,
        });
        fields.serialize(serializer)
    }
}

/// Follows one game.
#[derive(Default)]
pub(super) struct Watcher {
    tally: Tally,
    /// At the last decision.
    offered: Vec<LegalAction>,
    /// What the other side last did, since the player last acted.
    last_blow: Option<String>,
}

/// An action's key, and whether it is a choice in a story. `None` for one that is about nothing, as ending a turn is.
fn key_of(action: &LegalAction) -> Option<(String, bool)> {
    let field = |key: &str| action.fields.get(key).map(dossier_schema::plain_text);
    if let (Some(event), Some(choice)) = (field("event"), field("choice")) {
        let beat = field("beat").map(|beat| format!(".{beat}")).unwrap_or_default();
        return Some((format!("{event}{beat} {choice}"), true));
    }
    let subject = action.source.as_ref().map(|(entry, _)| entry.to_string());
    let subject = subject.or_else(|| field("with")).or_else(|| field("lane"))?;
    Some((format!("{} {subject}", action.kind), false))
}

impl Watcher {
    /// Called at each decision, and at the end.
    pub(super) fn see(&mut self, session: &Session) {
        let offered = std::mem::replace(&mut self.offered, session.actions());
        if let Some(taken) = session.decisions().last().filter(|_| offered.len() > 1) {
            self.count_decision(&offered, taken);
        }
        for event in session.events() {
            let is_players = || event.named("unit").is_some_and(|(id, _)| id.starts_with("player"));
            match event.kind() {
                "turn" => self.last_blow = None,
                "played" | "used" if is_players() => self.last_blow = None,
                "played" | "used" => {
                    let what = event.named("card").or_else(|| event.named("action"));
                    self.last_blow = event.named("unit").zip(what).map(|((_, who), (_, what))| {
                        format!("{}: {what}", who.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end())
                    });
                }
                "down" if is_players() => {
                    let cause = self.last_blow.clone().unwrap_or_else(|| "A status, or their own card".to_owned());
                    *self.tally.deaths.entry(cause).or_default() += 1;
                }
                _ => {}
            }
        }
    }

    /// A card that has several targets is offered once.
    fn count_decision(&mut self, offered: &[LegalAction], taken: &str) {
        let taken_key = offered.iter().find(|action| action.id == taken).and_then(key_of).map(|(key, _)| key);
        let mut seen = BTreeSet::new();
        for action in offered {
            let Some((key, is_story)) = key_of(action).filter(|(key, _)| seen.insert(key.clone())) else { continue };
            if is_story && !self.tally.labels.contains_key(&key) {
                self.tally.labels.insert(key.clone(), action.label.to_string());
            }
            let is_taken = taken_key.as_ref() == Some(&key);
            let picks = if is_story { &mut self.tally.choices } else { &mut self.tally.picks };
            let pick = picks.entry(key).or_default();
            pick.offered += 1;
            pick.taken += u64::from(is_taken);
        }
    }

    pub(super) fn finish(mut self, session: &Session) -> Tally {
        self.tally.games = 1;
        match session.outcome() {
            Some(outcome) => {
                self.tally.outcomes.insert(outcome, 1);
                self.tally.wins = session.is_won().into();
            }
            None => {
                self.tally.stops.insert(whereabouts(session), 1);
            }
        }
        self.tally
    }
}

/// Such as `mission 3, shop`.
fn whereabouts(session: &Session) -> String {
    let frame = session.frame();
    match frame.view.figures.iter().find(|figure| figure.key == "mission") {
        Some(mission) => format!("mission {}, {}", mission.value, frame.phase),
        None => format!("{} {}", session.simulation().round_noun, frame.view.round),
    }
}
