//! Showing that long work is under way. Nothing is shown unless standard error is a terminal.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use dossier_engine::Progress;
use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, if that is a terminal.
pub(crate) fn progress_bar(total: u64, things: &str) -> ProgressBar {
    ProgressBar::new(total).with_style(bar_style(things))
}

fn bar_style(things: &str) -> ProgressStyle {
    ProgressStyle::with_template(&format!("{{bar:40}} {{human_pos}} of {{human_len}} {things}, {{eta}} left"))
        .unwrap_or_else(|_| ProgressStyle::default_bar())
}

/// Runs `work`, and calls `show` now and then once it has taken more than a moment.
fn watched<T>(bar: ProgressBar, show: impl Fn(&ProgressBar) + Send, work: impl FnOnce() -> T) -> T {
    // Nothing is ever sent. Dropping the sender wakes the other thread at once.
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
                show(&bar);
            }
            bar.finish_and_clear();
        });
        let result = work();
        drop(running);
        result
    })
}

fn spinner(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::new_spinner().with_style(style)
}

/// Work whose size is not known.
pub(crate) fn busy<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    watched(spinner(&format!("{{spinner}} {doing}, {{elapsed}}")), ProgressBar::tick, work)
}

/// A simulation.
pub(crate) fn with_progress<T>(work: impl FnOnce(&Progress) -> T) -> T {
    with_previews(|progress, _| work(progress))
}

/// The same, for work that has something to print above its bar meanwhile.
pub(crate) fn with_previews<T>(work: impl FnOnce(&Progress, &dyn Fn(String)) -> T) -> T {
    let progress = Progress::default();
    let show = |bar: &ProgressBar| {
        if progress.runs_expected() > 0 {
            bar.set_style(bar_style("runs"));
            bar.set_length(progress.runs_expected());
        }
        bar.set_position(progress.runs_done());
    };
    let bar = spinner("{spinner} {human_pos} runs");
    watched(bar.clone(), show, || work(&progress, &|text| bar.println(text)))
}
