//! A panic in work off the UI thread: the thread lives on, and the window says what happened.

use std::panic::{AssertUnwindSafe, catch_unwind};

use egui::{Context, Id};

#[derive(Clone, Default)]
struct Fault(String);

fn id() -> Id {
    Id::unique("fault in a thread")
}

/// `None` if `work` panicked. All work reads a copy of the pack, so the document is as it was.
pub(crate) fn guarded<T>(context: &Context, work: impl FnOnce() -> T) -> Option<T> {
    let panic = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(value) => return Some(value),
        Err(panic) => panic,
    };
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    context.data_mut(|data| data.insert_temp(id(), Fault(message.unwrap_or("no message").to_owned())));
    context.request_repaint();
    None
}

/// What to tell the user of the last panic, once.
pub(crate) fn take(context: &Context) -> Option<String> {
    let Fault(message) = context.data_mut(|data| data.remove_temp(id()))?;
    Some(format!(
        "an internal fault ({message}) stopped some work, so the problems and previews may be out of date. Your edits are \
         still here, and the next edit tries again. Save them, and report this"
    ))
}
