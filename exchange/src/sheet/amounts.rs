//! Finding the numbers that stand deep in an entry: in one effect of a list, in a branch, or in an upgrade.

use dossier_content::Change;
use dossier_schema::{Path, Shape};
use serde_json::{Value, json};

/// The `amount` of the first effect in `list` that has this verb, and is about `subject`.
#[derive(Clone, Debug, PartialEq)]
pub struct AmountAbout {
    pub list: String,
    pub verb: String,
    /// What the verb's short form stands for, such as a status.
    pub subject: String,
    pub amount: String,
}

impl AmountAbout {
    pub(super) fn path(&self, shape: Shape<'_>, entry: &Value) -> Option<Path> {
        let is_about = |effect: &Value| match effect.get(&self.verb) {
            Some(Value::Object(fields)) => {
                let main = shape.under(&self.list).inner().under(&self.verb).short_step();
                main.and_then(|step| fields.get(step.as_key()?)).is_some_and(|word| *word == self.subject)
            }
            Some(short) => *short == self.subject,
            None => false,
        };
        let position = entry[&self.list].as_array()?.iter().position(is_about)?;
        Some(Path::of(&self.list).index(position).key(&self.verb).key(&self.amount))
    }

    /// Adds the effect to an entry that has none.
    pub(super) fn addition(&self, shape: Shape<'_>, entry: &Value, new: Value) -> Option<(Path, Change)> {
        let main = shape.under(&self.list).inner().under(&self.verb).short_step()?;
        let end = entry[&self.list].as_array().map_or(0, Vec::len);
        let effect = json!({ &self.verb: { main.as_key()?: self.subject, &self.amount: new } });
        Some((Path::of(&self.list), Change::Insert(end, effect)))
    }
}

/// The amount of the first effect with this verb in a `branch`, such as `then`, of the effects in `list`.
#[derive(Clone, Debug, PartialEq)]
pub struct AmountInBranch {
    pub list: String,
    pub branch: String,
    pub verb: String,
}

impl AmountInBranch {
    pub(super) fn path(&self, shape: Shape<'_>, entry: &Value) -> Option<Path> {
        entry[&self.list].as_array()?.iter().enumerate().find_map(|(outer, effect)| {
            let inner =
                effect.get(&self.branch)?.as_array()?.iter().position(|effect| effect.get(&self.verb).is_some())?;
            let effect = Path::of(&self.list).index(outer).key(&self.branch).index(inner).key(&self.verb);
            Some(effect.join(shape.at(&effect).short_step().as_slice()))
        })
    }
}

/// An entry's list of upgrades, each a map from paths to new values.
pub(super) struct Upgrades<'u> {
    shape: Shape<'u>,
    key: &'u str,
    all: &'u [Value],
}

impl<'u> Upgrades<'u> {
    pub(super) fn of(shape: Shape<'u>, entry: &'u Value) -> Option<Self> {
        let key = shape.tiers_key()?;
        Some(Self { shape, key, all: entry[key].as_array().map_or(&[], Vec::as_slice) })
    }

    pub(super) fn has(&self, tier: usize) -> bool {
        (1..=self.all.len()).contains(&tier)
    }

    /// The key under which this upgrade itself sets `target`, with the value that it gives it.
    pub(super) fn setting(&self, tier: usize, target: &Path) -> Option<(&'u str, &'u Value)> {
        let changes = self.all.get(tier.checked_sub(1)?)?.as_object()?;
        changes.iter().rev().find_map(|(key, new)| {
            let changed: Path = key.parse().ok()?;
            let rest = target.strip_prefix(&changed[..])?;
            Some((key.as_str(), self.shape.at(&changed).get(new, rest)?))
        })
    }

    /// Has an upgrade set `target`, or with null leave it alone. One more upgrade can be added.
    pub(super) fn change(&self, tier: usize, target: &Path, new: Value) -> Option<(Path, Change)> {
        let list = Path::of(self.key);
        if tier == self.all.len() + 1 {
            return Some((list, Change::Insert(self.all.len(), json!({ target.to_string(): new }))));
        }
        let changes = self.all.get(tier - 1)?.as_object()?;
        // A key that sets more than this number stays, and the new one follows it.
        let own_key = self
            .setting(tier, target)
            .map(|(key, _)| key)
            .filter(|key| changes[*key].is_number() || changes[*key].is_string());
        let upgrade = list.index(tier - 1);
        match own_key {
            Some(_) if new.is_null() && changes.len() == 1 => Some((upgrade, Change::Set(new))),
            Some(key) => Some((upgrade.key(key), Change::Set(new))),
            None if new.is_null() => None,
            None => Some((upgrade.key(&target.to_string()), Change::Set(new))),
        }
    }
}
