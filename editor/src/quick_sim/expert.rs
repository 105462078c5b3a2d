//! An expert's figure for each of the quick sim's fights. It comes a few runs at a time, once the casual ones are in.

use std::sync::Arc;
use std::time::Duration;

use dossier_engine::{MatchupRequest, Progress, SimOptions, simulations};
use dossier_lab::ExpertPlay;

use super::trials::Outcome;
use crate::analysis::Analysis;
use crate::worker::Worker;

const RUNS: u64 = 30;
const RUNS_AT_A_TIME: u64 = 3;
/// It leaves the cores to the next keystroke between one few runs and the next.
const PAUSE: Duration = Duration::from_millis(100);

struct Request {
    analysis: Arc<Analysis>,
    fight: MatchupRequest,
    so_far: ExpertPlay,
    progress: Arc<Progress>,
}

struct Answer {
    revision: u64,
    fight: MatchupRequest,
    /// `None` if the fight cannot be played.
    play: Option<ExpertPlay>,
}

pub(super) struct Expert {
    worker: Worker<Request, Option<Answer>>,
    /// They are all of one revision.
    answers: Vec<Answer>,
}

fn play(request: Request) -> Option<Answer> {
    let Request { analysis, fight, so_far, progress } = request;
    let options = SimOptions { threads: 1, ..SimOptions::default() };
    let simulation = simulations(&analysis.pack, &fight).ok().and_then(|mut all| all.pop());
    let play = simulation.and_then(|simulation| so_far.played_on(&simulation, &options, RUNS_AT_A_TIME, &progress));
    (!progress.is_cancelled()).then_some(Answer { revision: analysis.revision, fight, play })
}

impl Expert {
    pub(super) fn new(context: &egui::Context) -> Self {
        Self { worker: Worker::patient(context, PAUSE, play), answers: Vec::new() }
    }

    pub(super) fn play_of(&self, outcome: &Outcome) -> Option<ExpertPlay> {
        self.answers.iter().find(|answer| answer.fight == outcome.request)?.play
    }

    /// Takes in what has come, and asks for more of whichever fight has had least.
    pub(super) fn refresh(&mut self, analysis: &Arc<Analysis>, outcomes: &[Outcome], progress: &Arc<Progress>) {
        for answer in self.worker.take_answers().into_iter().flatten() {
            self.answers.retain(|known| known.fight != answer.fight);
            self.answers.push(answer);
        }
        self.answers.retain(|answer| answer.revision == analysis.revision);
        if self.worker.is_busy() || progress.is_cancelled() {
            return;
        }
        let so_far = |outcome: &Outcome| match self.answers.iter().find(|answer| answer.fight == outcome.request) {
            Some(answer) => answer.play,
            None => Some(ExpertPlay::default()),
        };
        let waiting = outcomes.iter().filter(|outcome| outcome.is_fight).filter_map(|it| Some((it, so_far(it)?)));
        if let Some((outcome, so_far)) = waiting.filter(|(_, play)| play.runs < RUNS).min_by_key(|(_, play)| play.runs)
        {
            let fight = outcome.request.clone();
            self.worker.ask(Request { analysis: Arc::clone(analysis), fight, so_far, progress: Arc::clone(progress) });
        }
    }
}
