//! One game that is played by hand: its decisions, the way back through them, and the table that they lead to.

use std::time::Duration;

use dossier_engine::{Dealer, Decision, Playtest, Policy, Save, SetupError, Stretch, Table};
use dossier_schema::Pack;

use crate::scene::Scene;
use crate::worker::Worker;

/// With the revision of the pack.
type Request = (Playtest, Pack, u64);

pub(crate) struct Sitting {
    pub saves: super::saves::Saves,
    worker: Worker<Request, (Playtest, Result<Table, SetupError>)>,
    playtest: Playtest,
    asked: Option<(Playtest, u64)>,
    pub table: Option<Result<Table, SetupError>>,
    /// Whether the table is that of the decisions as they now stand.
    is_current: bool,
    /// The offer that waits for its target.
    pub aiming: Option<usize>,
    /// Taken back, and there to redo. The next is last.
    undone: Vec<Decision>,
    /// Where each stretch that a policy played begins and ends. It is taken back as one step.
    stretches: Vec<(usize, usize)>,
    /// The game that a new one took the place of. Undo brings it back.
    abandoned: Option<Playtest>,
    /// The game as it last stood whole, until someone has put it away.
    fresh_save: Option<Save>,
}

impl Sitting {
    pub(crate) fn new(context: &egui::Context) -> Self {
        let deal = |dealer: &mut Dealer, (playtest, pack, revision): Request| {
            let table = dealer.table(&playtest, &pack, revision);
            (playtest, table)
        };
        Self {
            saves: super::saves::Saves::default(),
            worker: Worker::keeping(context, Duration::ZERO, deal),
            playtest: Playtest::default(),
            asked: None,
            table: None,
            is_current: false,
            aiming: None,
            undone: Vec::new(),
            stretches: Vec::new(),
            abandoned: None,
            fresh_save: None,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Whether the table is that of the game and the pack as they now stand.
    pub(crate) fn is_up_to_date(&self) -> bool {
        self.is_current && !self.is_busy()
    }

    /// The same game, before its first decision.
    pub(crate) fn unplayed(&self) -> Playtest {
        Playtest { request: self.playtest.request.clone(), options: self.playtest.options, ..Playtest::default() }
    }

    pub(crate) fn start(&mut self, playtest: Playtest) {
        let old = std::mem::replace(&mut self.playtest, playtest);
        if !old.decisions.is_empty() {
            self.abandoned = Some(old);
        }
        self.undone.clear();
        self.stretches.clear();
        self.moved();
    }

    fn moved(&mut self) {
        self.aiming = None;
        self.is_current = false;
        self.asked = None;
    }

    /// Goes on from the table as it is shown, and so forgets the decisions that an edit to the pack has ruled out.
    fn adopt_table(&mut self) {
        if let Some(Ok(table)) = &self.table
            && self.is_up_to_date()
            && table.decisions != self.playtest.decisions
        {
            self.playtest.decisions.clone_from(&table.decisions);
            self.stretches.clear();
        }
    }

    /// Returns whether there is a table to go on from. A click on one that is out of date would mean something else.
    fn branch_off(&mut self) -> bool {
        if !self.is_up_to_date() {
            return false;
        }
        self.adopt_table();
        self.undone.clear();
        let made = self.playtest.decisions.len();
        self.stretches.retain(|&(_, end)| end <= made);
        self.moved();
        true
    }

    pub(crate) fn decide(&mut self, decision: Decision) {
        if self.branch_off() {
            self.playtest.decisions.push(decision);
        }
    }

    pub(crate) fn hand_over(&mut self, policy: Policy, stretch: Stretch) {
        if self.branch_off() {
            self.playtest.handover = Some((policy, stretch));
        }
    }

    /// How many decisions are made, and how many there are with those that were taken back.
    pub(crate) fn progress(&self) -> (usize, usize) {
        let made = self.playtest.decisions.len();
        (made, made + self.undone.len())
    }

    pub(crate) fn wind_to(&mut self, position: usize) {
        let decisions = &mut self.playtest.decisions;
        self.undone.extend(decisions.drain(position.min(decisions.len())..).rev());
        let kept = self.undone.len().saturating_sub(position - decisions.len());
        decisions.extend(self.undone.drain(kept..).rev());
        self.playtest.handover = None;
        self.moved();
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.playtest.decisions.is_empty() || self.abandoned.is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.adopt_table();
        let (made, _) = self.progress();
        if made == 0
            && let Some(abandoned) = self.abandoned.take()
        {
            return self.start(abandoned);
        }
        let stretch = self.stretches.iter().find(|&&(_, end)| end == made);
        self.wind_to(stretch.map_or(made.saturating_sub(1), |&(start, _)| start));
    }

    pub(crate) fn redo(&mut self) {
        let (made, _) = self.progress();
        let stretch = self.stretches.iter().find(|&&(start, _)| start == made);
        self.wind_to(stretch.map_or(made + 1, |&(_, end)| end));
    }

    pub(crate) fn poll(&mut self) {
        let Some((answered, table)) = self.worker.take_answer() else { return };
        self.is_current = answered == self.playtest;
        if self.is_current
            && self.playtest.handover.take().is_some()
            && let Ok(table) = &table
        {
            self.stretches.push((self.playtest.decisions.len(), table.decisions.len()));
            self.playtest.decisions.clone_from(&table.decisions);
        }
        if self.is_current
            && let Ok(table) = &table
            && table.decisions == self.playtest.decisions
        {
            self.fresh_save = Some(table.save.clone());
        }
        self.table = Some(table);
    }

    pub(crate) fn take_fresh_save(&mut self) -> Option<Save> {
        self.fresh_save.take()
    }

    /// Asks for the table again if the game or the pack has changed.
    pub(crate) fn keep_up(&mut self, scene: &Scene<'_>) {
        let revision = scene.analysis.revision;
        let is_asked = self.asked.as_ref().is_some_and(|asked| (&asked.0, asked.1) == (&self.playtest, revision));
        if !is_asked && scene.analysis.checked.is_some() {
            self.worker.ask((self.playtest.clone(), scene.pack.clone(), revision));
            self.asked = Some((self.playtest.clone(), revision));
        }
    }
}
