//! Values that a view works out off the UI thread.

use std::any::{Any, TypeId};
use std::collections::HashMap;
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
    with_slots(context, HashMap::clear);
}

type Slots = HashMap<Id, Arc<dyn Any + Send + Sync>>;

fn with_slots<R>(context: &Context, use_them: impl FnOnce(&mut Slots) -> R) -> R {
    context.data_mut(|data| use_them(data.get_temp_mut_or_default(Id::unique("latest values"))))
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
    let id = Id::unique((TypeId::of::<Slot<K, T>>(), name));
    let mut shown = None;
    let known = with_slots(context, |slots| slots.get(&id).cloned());
    if let Some(slot) = known.as_ref().and_then(|slot| slot.downcast_ref::<Slot<K, T>>()) {
        let Some(finished) = slot.next.get() else { return slot.shown.clone() };
        if slot.key == key {
            return finished.clone();
        }
        shown = finished.clone();
    }

    let next = Arc::new(OnceLock::new());
    let slot = Slot { key: key.clone(), next: Arc::clone(&next), shown: shown.clone() };
    with_slots(context, |slots| slots.insert(id, Arc::new(slot)));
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
