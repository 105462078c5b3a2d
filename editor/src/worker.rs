//! Slow work, off the UI thread.

use std::sync::mpsc::{self, Receiver, Sender};

/// A thread that answers only the latest request, so that fast typing builds no queue.
pub(crate) struct Worker<Request, Answer> {
    requests: Sender<(u64, Request)>,
    answers: Receiver<(u64, Answer)>,
    asked: u64,
    answered: u64,
}

impl<Request: Send + 'static, Answer: Send + 'static> Worker<Request, Answer> {
    pub(crate) fn new(context: &egui::Context, mut work: impl FnMut(Request) -> Answer + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel::<(u64, Request)>();
        let (outbox, answers) = mpsc::channel();
        let context = context.clone();
        std::thread::spawn(move || {
            while let Ok(oldest) = inbox.recv() {
                let (number, request) = inbox.try_iter().last().unwrap_or(oldest);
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

    /// The newest answer that has come since the last call.
    pub(crate) fn take_answer(&mut self) -> Option<Answer> {
        let (number, answer) = self.answers.try_iter().last()?;
        self.answered = number;
        Some(answer)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.answered < self.asked
    }
}
