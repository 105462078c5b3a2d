//! Ending the process on request, with no write left half done.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{RwLock, RwLockReadGuard};

static IS_STOPPING: AtomicBool = AtomicBool::new(false);
static WRITERS: RwLock<()> = RwLock::new(());

/// Makes every write, from now on, fail and clear its drafts away, unless it is past undoing. Returns once none is at work.
pub fn stop_writing() {
    IS_STOPPING.store(true, Ordering::SeqCst);
    // The lock is given only once every writer has let go of it.
    let _no_writers = WRITERS.write();
}

pub fn is_stopping() -> bool {
    IS_STOPPING.load(Ordering::SeqCst)
}

fn go_on() -> io::Result<()> {
    if is_stopping() { Err(io::Error::other("the program is stopping")) } else { Ok(()) }
}

/// Held throughout a write.
pub(crate) fn writing() -> io::Result<RwLockReadGuard<'static, ()>> {
    let guard = WRITERS.read().unwrap_or_else(|poisoned| poisoned.into_inner());
    go_on()?;
    Ok(guard)
}

/// A writer that fails once the program is stopping, so that a long write does not hold it up.
pub(crate) struct Stoppable<W>(pub W);

impl<W: Write> Write for Stoppable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        go_on()?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
