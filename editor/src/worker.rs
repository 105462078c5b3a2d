//! Slow work, off the UI thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// A thread that answers only the latest request, so that fast typing builds no queue.
pub(crate) struct Worker<Request, Answer> {
    requests: Sender<(u64, Request)>,
    answers: Receiver<(u64, Answer)>,
    asked: u64,
    answered: u64,
}

impl<Request: Send + 'static, Answer: Send + 'static> Worker<Request, Answer> {
    pub(crate) fn new(context: &egui::Context, work: impl FnMut(Request) -> Answer + Send + 'static) -> Self {
        Self::patient(context, Duration::ZERO, work)
    }

    /// Waits for a pause in the requests, which leaves the cores to more urgent work while the user types.
    pub(crate) fn patient(
        context: &egui::Context,
        pause: Duration,
        mut work: impl FnMut(Request) -> Answer + Send + 'static,
    ) -> Self {
        const MOST_PAUSES: u32 = 8;
        let (requests, inbox) = mpsc::channel::<(u64, Request)>();
        let (outbox, answers) = mpsc::channel();
        let context = context.clone();
        std::thread::spawn(move || {
            while let Ok(oldest) = inbox.recv() {
                let deadline = Instant::now() + pause * MOST_PAUSES;
                let newer = std::iter::from_fn(|| {
                    inbox.recv_timeout(pause.min(deadline.saturating_duration_since(Instant::now()))).ok()
                });
                let (number, request) = newer.last().unwrap_or(oldest);
                if outbox.send((number, work(request))).is_ok() {
                    context.request_repaint();
                }
            }
        });
        Self { requests, answers, asked: 0, answered: 0 }
    }

    pub(crate) fn ask(&mut self, request: Request) {
        self.asked += u64::from(self.requests.send((self.asked + 1, request)).is_ok());
    }

    /// The answers that have come since the last call, oldest first.
    pub(crate) fn take_answers(&mut self) -> Vec<Answer> {
        let (numbers, answers): (Vec<u64>, Vec<Answer>) = self.answers.try_iter().unzip();
        self.answered = numbers.last().copied().unwrap_or(self.answered);
        answers
    }

    /// The newest of those.
    pub(crate) fn take_answer(&mut self) -> Option<Answer> {
        self.take_answers().pop()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.answered < self.asked
    }
}
