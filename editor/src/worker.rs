//! Slow work, off the UI thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// A thread that answers only the latest request, so that fast typing builds no queue.
pub(crate) struct Worker<Request, Answer> {
    requests: Sender<(u64, Request)>,
    /// `None` for work that panicked.
    answers: Receiver<(u64, Option<Answer>)>,
    asked: u64,
    answered: u64,
}

/// Skips to the last request before a pause. Typing that never pauses still gets an answer now and then.
fn newest<T>(inbox: &Receiver<T>, oldest: T, pause: Duration) -> T {
    const MOST_PAUSES: u32 = 8;
    let deadline = Instant::now() + pause * MOST_PAUSES;
    let mut newest = oldest;
    loop {
        let time_left = deadline.saturating_duration_since(Instant::now());
        match inbox.recv_timeout(pause.min(time_left)) {
            Ok(newer) => newest = newer,
            Err(_) => return newest,
        }
    }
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
        Self::keeping(context, pause, move |(): &mut (), request| work(request))
    }

    /// The work keeps a state from one request to the next, which never leaves its thread.
    pub(crate) fn keeping<Kept: Default>(
        context: &egui::Context,
        pause: Duration,
        mut work: impl FnMut(&mut Kept, Request) -> Answer + Send + 'static,
    ) -> Self {
        let (requests, inbox) = mpsc::channel::<(u64, Request)>();
        let (outbox, answers) = mpsc::channel();
        let context = context.clone();
        std::thread::spawn(move || {
            let mut kept = Kept::default();
            while let Ok(oldest) = inbox.recv() {
                let (number, request) = newest(&inbox, oldest, pause);
                let answer = crate::faults::guarded(&context, || work(&mut kept, request));
                let sent = outbox.send((number, answer));
                if sent.is_ok() {
                    context.request_repaint();
                }
            }
        });
        Self { requests, answers, asked: 0, answered: 0 }
    }

    pub(crate) fn ask(&mut self, request: Request) {
        let number = self.asked + 1;
        let sent = self.requests.send((number, request));
        if sent.is_ok() {
            self.asked = number;
        }
    }

    /// The answers that have come since the last call, oldest first.
    pub(crate) fn take_answers(&mut self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for (number, answer) in self.answers.try_iter() {
            self.answered = number;
            if let Some(answer) = answer {
                answers.push(answer);
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_reported_and_the_next_request_is_answered() {
        let context = egui::Context::default();
        let mut worker = Worker::new(&context, |number: u32| number.checked_sub(1).expect("too small"));
        let mut answer_to = |number| {
            worker.ask(number);
            let mut answer = None;
            while worker.is_busy() {
                answer = worker.take_answer();
                std::thread::yield_now();
            }
            answer
        };
        assert_eq!(answer_to(0), None);
        assert!(crate::faults::take(&context).unwrap().contains("too small"));
        assert_eq!(answer_to(5), Some(4));
        assert_eq!(crate::faults::take(&context), None);
    }
}
