//! Lining up three versions of a sequence whose items have keys, in the order that the merged one takes.

use std::collections::HashMap;
use std::hash::Hash;

use super::Versions;

/// Where one item is in each version.
pub(super) type Positions = Versions<Option<usize>>;

pub(super) struct LinedUp {
    /// Every item that either side has.
    pub items: Vec<Positions>,
    /// Whether both sides have put what they share in a new order, and not the same one. The items then follow ours.
    pub is_reordered_twice: bool,
}

/// Numbers each repeat of a key, so that no two are the same.
pub(super) fn numbered<K: Clone + Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<(K, usize)> {
    let mut seen: HashMap<K, usize> = HashMap::new();
    let number = |key: K| {
        let count = seen.entry(key.clone()).or_default();
        *count += 1;
        (key, *count)
    };
    keys.map(number).collect()
}

/// No version may have a key twice. Where both sides add at one place, ours come first.
pub(super) fn line_up<K: Eq + Hash>(keys: Versions<&[K]>) -> LinedUp {
    let positions = keys.map(|keys| keys.iter().zip(0..).collect::<HashMap<&K, usize>>());
    let is_shared = |key: &&K| positions.as_ref().all().iter().all(|version| version.contains_key(key));
    let orders = keys.map(|keys| keys.iter().filter(is_shared).collect::<Vec<&K>>());
    let follows_theirs = orders.ours == orders.base && orders.theirs != orders.base;
    let (leading, other) = if follows_theirs { (keys.theirs, keys.ours) } else { (keys.ours, keys.theirs) };
    let (in_leading, in_other) =
        if follows_theirs { (&positions.theirs, &positions.ours) } else { (&positions.ours, &positions.theirs) };

    // What only the other side has goes after the item that it follows there.
    let mut followers: HashMap<Option<&K>, Vec<&K>> = HashMap::new();
    let mut anchor = None;
    for key in other {
        if in_leading.contains_key(key) {
            anchor = Some(key);
        } else {
            followers.entry(anchor).or_default().push(key);
        }
    }
    let mut order: Vec<&K> = Vec::new();
    let mut waiting = followers.remove(&None).unwrap_or_default();
    for key in leading {
        let is_new_here = !positions.base.contains_key(key) && !in_other.contains_key(key);
        if is_new_here {
            // What was there before both sides' additions stays before them.
            let old = waiting.iter().take_while(|key| positions.base.contains_key(*key)).count();
            order.extend(waiting.drain(..old));
        } else {
            order.append(&mut waiting);
        }
        order.push(key);
        waiting.extend(followers.remove(&Some(key)).unwrap_or_default());
    }
    order.append(&mut waiting);

    let items = order.into_iter().map(|key| positions.as_ref().map(|version| version.get(key).copied())).collect();
    LinedUp { items, is_reordered_twice: orders.winner().is_none() }
}

impl Positions {
    /// The item itself, in each version that has it.
    pub(super) fn pick_from<T>(self, versions: Versions<&[T]>) -> Versions<Option<&T>> {
        Versions {
            base: self.base.map(|at| &versions.base[at]),
            ours: self.ours.map(|at| &versions.ours[at]),
            theirs: self.theirs.map(|at| &versions.theirs[at]),
        }
    }
}
