//! Values that a view works out off the UI thread.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use egui::{AsIdSalt, Context, Id};

/// How many are being worked out.
#[derive(Clone, Default)]
struct Pending(Arc<AtomicUsize>);

fn pending(context: &Context) -> Pending {
    context.data_mut(|data| data.get_temp_mut_or_default::<Pending>(Id::unique("pending work")).clone())
}

pub(crate) fn is_busy(context: &Context) -> bool {
    pending(context).0.load(Ordering::Acquire) > 0
}

/// Makes every view start again, as it must with another pack.
pub(crate) fn forget_all(context: &Context) {
    context.data_mut(|data| *data.get_temp_mut_or_default::<u64>(Id::unique("pack number")) += 1);
}

struct Slot<K, T> {
    key: K,
    /// It is set to `None` if the work panics.
    next: Arc<OnceLock<Option<Arc<T>>>>,
    shown: Option<Arc<T>>,
}

/// The value for `key`, or until that is ready the last one under this name. One is worked out at a time.
pub(crate) fn latest<K, T>(
    context: &Context,
    name: impl AsIdSalt,
    key: K,
    work: impl FnOnce(&K) -> T + Send + 'static,
) -> Option<Arc<T>>
where
    K: Clone + PartialEq + Send + Sync + 'static,
    T: Send + Sync + 'static,
{
    let pack_number = context.data(|data| data.get_temp::<u64>(Id::unique("pack number")));
    let id = Id::unique(("latest", pack_number, name));
    let mut shown = None;
    if let Some(slot) = context.data(|data| data.get_temp::<Arc<Slot<K, T>>>(id)) {
        let Some(finished) = slot.next.get() else { return slot.shown.clone() };
        if slot.key == key {
            return finished.clone();
        }
        shown = finished.clone();
    }

    let next = Arc::new(OnceLock::new());
    let slot = Slot { key: key.clone(), next: Arc::clone(&next), shown: shown.clone() };
    context.data_mut(|data| data.insert_temp(id, Arc::new(slot)));
    let pending = pending(context);
    pending.0.fetch_add(1, Ordering::AcqRel);
    let context = context.clone();
    std::thread::spawn(move || {
        next.get_or_init(|| crate::faults::guarded(&context, || Arc::new(work(&key))));
        pending.0.fetch_sub(1, Ordering::AcqRel);
        context.request_repaint();
    });
    shown
}
