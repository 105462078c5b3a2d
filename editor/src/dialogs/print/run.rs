//! A printing that is under way. Dropping it stops it.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::Context;

use super::order::Order;
use crate::scene::Scene;

pub(super) struct Run {
    faces_done: Arc<AtomicUsize>,
    answer: Receiver<Result<Vec<PathBuf>, String>>,
}

impl Run {
    pub(super) fn start(context: &Context, scene: &Scene<'_>, order: Order, folder: PathBuf) -> Self {
        let (sender, answer) = mpsc::channel();
        let faces_done = Arc::<AtomicUsize>::default();
        let counter = Arc::downgrade(&faces_done);
        let project = scene.project.clone();
        let analysis = Arc::clone(scene.analysis);
        let context = context.clone();
        std::thread::spawn(move || {
            // With the counter gone, nobody is waiting.
            let on_face = || counter.upgrade().map(|counter| counter.fetch_add(1, Ordering::Relaxed)).is_some();
            let make = || order.make(&project, &analysis.pack, &folder, &on_face).map_err(|error| error.to_string());
            if let Some(made) = crate::faults::guarded(&context, make)
                && sender.send(made).is_ok()
            {
                context.request_repaint();
            }
        });
        Self { faces_done, answer }
    }

    pub(super) fn faces_done(&self) -> usize {
        self.faces_done.load(Ordering::Relaxed)
    }

    /// The files, once they are written.
    pub(super) fn take_answer(&self) -> Option<Result<Vec<PathBuf>, String>> {
        match self.answer.try_recv() {
            Ok(made) => Some(made),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err("that stopped with an internal fault; report this".into())),
        }
    }
}
