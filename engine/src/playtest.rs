//! The editor's table. A play is its seed and its decisions, so undo is dropping the last one, and an edit to the pack
//! shows at once.

use std::collections::VecDeque;

use dossier_schema::Pack;
use serde_json::Value;

use crate::games::rules;
use crate::interface::Whereabouts;
use crate::{Decision, Listing, LogLine, MatchupRequest, Offer, PlayOptions, Policy, Save, Session, SetupError, View};

/// A whole campaign's log is longer than anyone scrolls back.
const MOST_LOG_LINES: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playtest {
    pub request: MatchupRequest,
    pub options: PlayOptions,
    pub decisions: Vec<Decision>,
    /// What a policy plays after those.
    pub handover: Option<(Policy, Stretch)>,
}

/// How far a policy plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stretch {
    Decision,
    /// To the end of this fight, or of the next.
    Fight,
    /// Until the squad is next at the hub.
    Expedition,
    Game,
}

/// What an author sees after the decisions so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Table {
    pub outcome: Option<&'static str>,
    pub view: View,
    pub offers: Vec<Offer>,
    /// What the `scripted` policy would decide.
    pub advice: Option<Decision>,
    /// The latest lines, with the secrets and without.
    pub log: Vec<LogLine>,
    pub players_log: Vec<LogLine>,
    pub secrets: Vec<Listing>,
    /// How many of the decisions still fit. An edit to the pack can rule out the later ones.
    pub taken: usize,
    /// The fights that an edit has changed, and that `scripted` has finished so that the decisions after them can stand.
    pub refought: usize,
    /// The decisions that do lead here, those of a policy included.
    pub decisions: Vec<Decision>,
    /// The play so far as a scenario that expects what happened, without an id. `None` in the middle of an action.
    pub scenario: Option<Value>,
    pub save: Save,
}

impl Playtest {
    /// Plays from the start, as far as the decisions go.
    pub fn table(&self, pack: &Pack) -> Result<Table, SetupError> {
        Dealer::default().table(self, pack, 0)
    }
}

/// A game, with all that has come of it.
struct Dealt {
    session: Session,
    request: MatchupRequest,
    options: PlayOptions,
    revision: u64,
    /// Each line, and whether it is secret.
    log: VecDeque<(LogLine, bool)>,
    /// For each decision, whether it was made in a campaign's fight.
    in_fight: Vec<bool>,
}

impl Dealt {
    fn start(playtest: &Playtest, pack: &Pack, revision: u64) -> Result<Self, SetupError> {
        let session = Session::start(pack, &playtest.request, playtest.options)?;
        let request = playtest.request.clone();
        let options = playtest.options;
        let mut dealt = Self { session, request, options, revision, log: VecDeque::new(), in_fight: Vec::new() };
        dealt.read_log();
        Ok(dealt)
    }

    fn leads_to(&self, playtest: &Playtest, revision: u64) -> bool {
        (&self.request, self.options, self.revision) == (&playtest.request, playtest.options, revision)
            && playtest.decisions.starts_with(self.session.decisions())
    }

    fn read_log(&mut self) {
        self.log.extend(self.session.events().iter().map(|event| (event.line(), event.is_secret())));
        self.log.drain(..self.log.len().saturating_sub(MOST_LOG_LINES));
    }

    fn is_in_fight(&self) -> bool {
        self.session.whereabouts() == Whereabouts::Fight
    }

    /// Returns whether the decision was made.
    fn decide(&mut self, decide: impl FnOnce(&mut Session) -> bool) -> bool {
        let is_in_fight = self.is_in_fight();
        let is_made = decide(&mut self.session);
        if is_made {
            self.in_fight.push(is_in_fight);
            self.read_log();
        }
        is_made
    }

    fn hand_over(&mut self, policy: Policy, stretch: Stretch) {
        let mut has_fought = self.is_in_fight();
        while self.decide(|session| session.auto(policy).is_ok()) {
            let is_done = match stretch {
                Stretch::Decision => true,
                Stretch::Fight => has_fought && !self.is_in_fight(),
                Stretch::Expedition => self.session.whereabouts() == Whereabouts::NewVisit,
                Stretch::Game => false,
            };
            if is_done {
                return;
            }
            has_fought |= self.is_in_fight();
        }
    }

    /// Takes decisions from `first` on, as far as they fit. `in_fight` says which were made in a campaign's fight.
    /// Returns how many fit, and how many fights had to be finished for them.
    fn replay(&mut self, decisions: &[Decision], first: usize, in_fight: &[bool]) -> (usize, usize) {
        let was_in_fight = |position: usize| in_fight.get(position).copied();
        let mut position = first;
        let mut refought = 0;
        while let Some(decision) = decisions.get(position) {
            let is_in_step = was_in_fight(position).is_none_or(|was| was == self.is_in_fight());
            if is_in_step && self.decide(|session| session.act(decision).is_ok()) {
                position += 1;
                continue;
            }
            let after_fight = (position..decisions.len()).find(|&later| was_in_fight(later) == Some(false));
            let is_a_fight_changed = self.is_in_fight() || was_in_fight(position) == Some(true);
            let Some(after_fight) = after_fight.filter(|_| is_a_fight_changed) else { break };
            if self.is_in_fight() {
                self.hand_over(Policy::Scripted, Stretch::Fight);
            }
            refought += 1;
            position = after_fight;
        }
        (position, refought)
    }
}

/// Keeps a game going from one table to the next, so that a long one is not played again for each decision.
#[derive(Default)]
pub struct Dealer {
    dealt: Option<Dealt>,
    /// The latest decisions that were all played as they stand, each with whether it was made in a campaign's fight.
    known: Vec<(Decision, bool)>,
}

impl Dealer {
    /// `revision` must change whenever the pack does.
    pub fn table(&mut self, playtest: &Playtest, pack: &Pack, revision: u64) -> Result<Table, SetupError> {
        let mut dealt = match self.dealt.take().filter(|dealt| dealt.leads_to(playtest, revision)) {
            Some(dealt) => dealt,
            None => Dealt::start(playtest, pack, revision)?,
        };
        let known = self.known.iter().zip(&playtest.decisions).take_while(|((known, _), wanted)| known == *wanted);
        let in_fight: Vec<bool> = known.map(|((_, in_fight), _)| *in_fight).collect();
        let (taken, refought) = dealt.replay(&playtest.decisions, dealt.in_fight.len(), &in_fight);
        if let Some((policy, stretch)) = playtest.handover {
            dealt.hand_over(policy, stretch);
        }
        let session = &mut dealt.session;
        if session.decisions().starts_with(&playtest.decisions) && session.decisions().len() > in_fight.len() {
            self.known = session.decisions().iter().cloned().zip(dealt.in_fight.iter().copied()).collect();
        }

        let frame = session.frame();
        let scenario = match frame.view.question {
            None => rules(pack.manifest.ruleset).scenario_of(pack, &playtest.request, session.transcript()),
            Some(_) => None,
        };
        let table = Table {
            outcome: frame.outcome,
            view: frame.view,
            offers: session.offers(),
            advice: session.advice(Policy::Scripted),
            log: dealt.log.iter().map(|(line, _)| line.clone()).collect(),
            players_log: dealt.log.iter().filter(|(_, is_secret)| !is_secret).map(|(line, _)| line.clone()).collect(),
            secrets: session.secrets(),
            taken,
            refought,
            decisions: session.decisions().to_vec(),
            scenario,
            save: session.save(),
        };
        self.dealt = Some(dealt);
        Ok(table)
    }
}

impl Save {
    /// The same game, for the editor's table.
    pub fn into_playtest(self) -> Playtest {
        Playtest {
            options: self.options(),
            request: self.request().clone(),
            decisions: self.decisions().to_vec(),
            handover: None,
        }
    }
}
