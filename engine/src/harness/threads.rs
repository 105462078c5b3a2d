//! Sharing runs among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Progress;

/// Hands out batches of `numbers`. Each thread gets a worker from `start`, which adds what it finds to that thread's sums.
/// `None` if it was cancelled. The result shows no trace of the threads as long as `merge` ignores order.
pub(crate) fn in_parallel<Sums: Send, Worker: FnMut(u64, &mut Sums)>(
    numbers: Range<u64>,
    (batch, threads, progress): (u64, usize, &Progress),
    start: impl Fn() -> (Sums, Worker) + Sync,
    merge: impl Fn(&mut Sums, Sums),
) -> Option<Sums> {
    let next = AtomicU64::new(numbers.start);
    let work = || {
        let (mut sums, mut worker) = start();
        loop {
            let first = next.fetch_add(batch, Ordering::Relaxed);
            if first >= numbers.end || progress.is_cancelled() {
                return sums;
            }
            let end = numbers.end.min(first + batch);
            for number in first..end {
                worker(number, &mut sums);
            }
            progress.done.fetch_add(end - first, Ordering::Relaxed);
        }
    };
    let threads = if threads == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { threads };
    let threads = (threads as u64).min(numbers.end.saturating_sub(numbers.start).div_ceil(batch));
    let sums = std::thread::scope(|scope| {
        // A thread that cannot start just leaves its batches to the others.
        let helpers: Vec<_> =
            (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let mut sums = work();
        for helper in helpers {
            merge(&mut sums, helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        sums
    });
    (!progress.is_cancelled()).then_some(sums)
}
