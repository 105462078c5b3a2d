//! Sharing runs among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Progress;

#[derive(Clone, Copy)]
pub struct Workload<'p> {
    /// How many runs a thread takes at a time.
    pub(crate) batch: u64,
    /// 0 is one for each core.
    pub(crate) threads: usize,
    pub(crate) progress: &'p Progress,
}

impl<'p> Workload<'p> {
    /// For jobs that are each many runs, which count themselves in `progress`.
    pub fn of_jobs(threads: usize, progress: &'p Progress) -> Self {
        Self { batch: 1, threads, progress }
    }

    fn threads_for(&self, runs: u64) -> u64 {
        let wanted = match self.threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        };
        (wanted as u64).min(runs.div_ceil(self.batch))
    }
}

/// Hands out batches of `numbers`. Each thread gets a worker from `start`, which adds what it finds to that thread's sums.
/// `None` if it was cancelled. The result shows no trace of the threads as long as `merge` ignores order.
pub fn in_parallel<Sums: Send, Worker: FnMut(u64, &mut Sums)>(
    numbers: Range<u64>,
    workload: Workload<'_>,
    start: impl Fn() -> (Sums, Worker) + Sync,
    merge: impl Fn(&mut Sums, Sums),
) -> Option<Sums> {
    let Workload { batch, progress, .. } = workload;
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
    let threads = workload.threads_for(numbers.end.saturating_sub(numbers.start));
    let sums = std::thread::scope(|scope| {
        // A thread that cannot start just leaves its batches to the others.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut sums = work();
        for other in others {
            let more = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            merge(&mut sums, more);
        }
        sums
    });
    if progress.is_cancelled() { None } else { Some(sums) }
}
