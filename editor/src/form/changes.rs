//! Upgrades: maps from a path in the entry to a new value, edited with that value's own widget.

use dossier_schema::{Choice, Form as Kind, Path, Role, Segment, Shape, sentence_case};
use egui::{Label, RichText, Ui};
use serde_json::{Value, json};

use super::{Form, Slot, expanded, line_ui};
use crate::blank;
use crate::widgets::{Picker, caption, choice, column, removes, shown};

/// What every entry has, and no upgrade can change.
const FIXED_KEYS: [&str; 4] = ["id", "aliases", "notes", "allow"];

/// `effects[0].damage.amount` as `Effects 1, damage, amount`.
fn in_words(path: &Path) -> String {
    let word = |step: &Segment| match step {
        Segment::Key(key) => format!(", {key}"),
        Segment::Index(index) => format!(" {}", index + 1),
    };
    sentence_case(path.iter().map(word).collect::<String>().trim_start_matches([',', ' ']))
}

/// Every path that can be changed in `value`. Numbers that are set come first.
fn targets(shape: Shape<'_>, value: &Value) -> Vec<Choice> {
    let mut found: Vec<(u8, Path, String)> = Vec::new();
    shape.walk(value, &mut |path, shape, value| match value {
        Value::Object(map) if shape.variants().is_empty() => {
            let unset = shape.fields().filter(|field| !field.hidden && !map.contains_key(field.key));
            found.extend(unset.map(|field| (3, path.key(field.key), "not set".into())));
        }
        Value::Array(items) => found.push((1, path.index(items.len()), "one more".into())),
        Value::Object(_) => {}
        value => found.push((
            if matches!(shape.form(), Kind::Integer | Kind::Expression(_)) { 0 } else { 2 },
            path.clone(),
            format!("now {}", shown(value)),
        )),
    });
    let is_fixed = |key: &str| FIXED_KEYS.contains(&key) || *shape.under(key).inner().role() == Role::Changes;
    found.retain(|(_, path, _)| !path.keys().next().is_some_and(is_fixed));
    found.sort_by_key(|(rank, ..)| *rank);
    found.into_iter().map(|(_, path, help)| choice(path.to_string(), format!("{}: {help}", in_words(&path)))).collect()
}

impl Form<'_> {
    /// The place that a path inside a change stands for.
    pub(super) fn meant(&self, path: &Path) -> Path {
        let within = |(at, ..): &(Path, _, _)| {
            let (map, key) = at.split_last()?;
            Some(map.owner().join(&key.as_key()?.parse::<Path>().ok()?).join(path.get(at.len()..)?))
        };
        self.graft.as_ref().and_then(within).unwrap_or_else(|| path.clone())
    }

    /// The record that the changes in `list` apply to, after the first `count` of them.
    fn changed(&self, list: &Path, count: usize) -> Value {
        let owner = list.owner();
        let shape = self.shape.at(&list.owner());
        let mut value = self.value_at(&owner);
        for changes in (0..count).map(|index| self.value_at(&list.index(index))) {
            for (path, new) in changes
                .as_object()
                .into_iter()
                .flatten()
                .filter_map(|(key, new)| Some((key.parse::<Path>().ok()?, new)))
            {
                // One that does not apply has a diagnostic of its own.
                let _ = shape.set(&mut value, &path, new.clone());
            }
        }
        expanded(shape, value)
    }

    /// A new item for a list of changes: the record's last number, as it is now.
    pub(super) fn first_change(&self, list: &Path) -> Value {
        let shape = self.shape.at(&list.owner());
        let before = self.changed(list, self.value_at(list).as_array().map_or(0, Vec::len));
        let numbers = targets(shape, &before).into_iter().filter_map(|target| {
            Some((shape.get(&before, &target.value.parse::<Path>().ok()?)?.as_i64()?, target.value))
        });
        let number = numbers.min_by_key(|(_, path)| !path.contains('['));
        number.map_or(json!({}), |(number, path)| json!({ path: number }))
    }

    pub(super) fn changes_ui(&mut self, ui: &mut Ui, map: &Slot<'_>) {
        let (list, index) = match map.path.split_last() {
            Some((list, &Segment::Index(index))) => (list, index),
            _ => (map.path.clone(), 0),
        };
        let owner = self.shape.at(&list.owner());
        let before = self.changed(&list, index);
        for (key, written) in map.value.as_object().into_iter().flatten() {
            let target = key.parse::<Path>().unwrap_or_else(|_| Path::of(key));
            let at = map.path.key(key);
            let shape = owner.at(&target);
            let value = expanded(shape, written.clone());
            let slot = Slot::new(at.clone(), shape, &value);
            ui.push_id(key, |ui| {
                line_ui(ui, &slot, |ui| {
                    if removes(ui, "Remove", &format!("Remove {at}")) {
                        self.set(&at, Value::Null);
                    }
                    column(ui, if slot.is_block() { 70.0 } else { 200.0 }, |ui| {
                        ui.add(Label::new(RichText::new(in_words(&target))).truncate())
                    });
                    let outer = self.graft.replace((at.clone(), shape, written.clone()));
                    match slot.value {
                        Value::Object(_) | Value::Array(_) if slot.is_block() => {
                            drop(ui.vertical(|ui| self.value_ui(ui, &slot)))
                        }
                        _ => self.value_ui(ui, &slot),
                    }
                    self.graft = outer;
                    if let Some(old) = owner.get(&before, &target).filter(|old| old.is_number() && value.is_number()) {
                        caption(ui, format!("from {old}"));
                    }
                });
                self.problems_ui(ui, &at);
            });
        }
        let options =
            || targets(owner, &before).into_iter().filter(|target| map.value.get(&target.value).is_none()).collect();
        let Some((target, key)) =
            self.add_ui(ui, &map.path, Some(owner), options).and_then(|key| Some((key.parse::<Path>().ok()?, key)))
        else {
            return;
        };
        self.start(
            &map.path.key(&key),
            owner.get(&before, &target).cloned().unwrap_or_else(|| self.blank(owner.at(&target))),
        );
    }

    /// Lets the effect that a change adds become another. Blocks in lists are added and deleted instead.
    pub(super) fn variant_picker_ui(&self, ui: &mut Ui, slot: &Slot<'_>, label: RichText) {
        let variants =
            || slot.shape.variants().iter().filter_map(|key| Some(choice(key, slot.shape.field(key)?.help))).collect();
        let name = format!("Kind of {}", slot.path);
        if let (_, Some(variant)) =
            Picker::named(&name).show(ui, crate::widgets::drop_down(label).min_size(egui::Vec2::ZERO), variants)
        {
            self.start(
                &slot.path,
                blank::filled_in(self.scene.project, slot.shape, slot.shape.blank_variant(&variant)),
            );
        }
    }
}
