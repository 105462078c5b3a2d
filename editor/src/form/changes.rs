//! Upgrades: maps from a path in the entry to a new value, edited with that value's own widget.

use dossier_schema::{Choice, Form as Kind, Path, Role, Segment, Shape, sentence_case};
use egui::{Label, RichText, Ui};
use serde_json::{Value, json};

use super::blocks::variant_choices;
use super::collections::Added;
use super::{Form, Graft, Slot, expanded, line_ui};

use crate::widgets::{Picker, caption, choice, column, drop_down, removes, shown};

/// What every entry has, and no upgrade can change.
const FIXED_KEYS: [&str; 4] = ["id", "aliases", "notes", "allow"];

/// What a change can set, in the order that they are offered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Number,
    NewItem,
    OtherValue,
    UnsetField,
}

struct Target {
    group: Group,
    path: Path,
    remark: String,
}

/// Every path that can be changed in `value`.
fn targets(shape: Shape<'_>, value: &Value) -> Vec<Choice> {
    let mut found = Vec::new();
    let mut add = |group: Group, path: Path, remark: String| found.push(Target { group, path, remark });
    shape.walk(value, &mut |path, shape, value| match value {
        Value::Object(map) if shape.variants().is_empty() => {
            for field in shape.fields().filter(|field| !field.hidden && !map.contains_key(field.key)) {
                add(Group::UnsetField, path.key(field.key), "not set".into());
            }
        }
        Value::Object(_) => {}
        Value::Array(items) => add(Group::NewItem, path.index(items.len()), "one more".into()),
        value => {
            let is_number = matches!(shape.form(), Kind::Integer | Kind::Expression(_));
            let group = if is_number { Group::Number } else { Group::OtherValue };
            add(group, path.clone(), format!("now {}", shown(value)));
        }
    });
    let is_fixed = |key: &str| FIXED_KEYS.contains(&key) || *shape.under(key).inner().role() == Role::Changes;
    found.retain(|target| !target.path.keys().next().is_some_and(is_fixed));
    found.sort_by_key(|target| target.group);
    let as_choice = |target: Target| {
        let help = format!("{}: {}", sentence_case(&shape.in_words(value, &target.path)), target.remark);
        choice(target.path.to_string(), help)
    };
    found.into_iter().map(as_choice).collect()
}

impl<'f> Form<'f> {
    /// The place that a path inside a change stands for.
    pub(super) fn meant(&self, path: &Path) -> Path {
        let within = |graft: &Graft<'_>| {
            let (map, key) = graft.path.split_last()?;
            let target = key.as_key()?.parse::<Path>().ok()?;
            let rest = path.get(graft.path.len()..)?;
            Some(map.owner().join(&target).join(rest))
        };
        self.graft.as_ref().and_then(within).unwrap_or_else(|| path.clone())
    }

    /// The record that the changes in `list` apply to, after the first `count` of them.
    fn changed(&self, list: &Path, count: usize) -> Value {
        let owner = list.owner();
        let shape = self.shape.at(&owner);
        let mut value = self.value_at(&owner);
        for index in 0..count {
            let Value::Object(changes) = self.value_at(&list.index(index)) else { continue };
            for (key, new) in changes {
                let Ok(path) = key.parse::<Path>() else { continue };
                // One that does not apply has a diagnostic of its own.
                let _ = shape.set(&mut value, &path, new);
            }
        }
        expanded(shape, value)
    }

    /// A new item for a list of changes: one of the record's numbers, as it is now.
    pub(super) fn first_change(&self, list: &Path) -> Value {
        let shape = self.shape.at(&list.owner());
        let length = self.value_at(list).as_array().map_or(0, Vec::len);
        let before = self.changed(list, length);
        let numbers = targets(shape, &before).into_iter().filter_map(|target| {
            let path = target.value.parse::<Path>().ok()?;
            let number = shape.get(&before, &path)?.as_i64()?;
            Some((target.value, number))
        });
        // The first that is in a list, such as an effect's amount, or else the first of all.
        match numbers.min_by_key(|(path, _)| !path.contains('[')) {
            Some((path, number)) => json!({ path: number }),
            None => json!({}),
        }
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
            let graft = Graft { path: map.path.key(key), shape: owner.at(&target), value: written.clone() };
            let old = owner.get(&before, &target);
            ui.push_id(key, |ui| self.change_ui(ui, graft, &sentence_case(&owner.in_words(&before, &target)), old));
        }
        let options =
            || targets(owner, &before).into_iter().filter(|target| map.value.get(&target.value).is_none()).collect();
        let Some(Added::Picked(key)) = self.add_ui(ui, &map.path, Some(owner), options) else { return };
        let Ok(target) = key.parse::<Path>() else { return };
        let value = owner.get(&before, &target).cloned().unwrap_or_else(|| self.blank(owner.at(&target)));
        self.start(&map.path.key(&key), value);
    }

    /// One change, which sets `target`. `old` is what is there before it.
    fn change_ui(&mut self, ui: &mut Ui, graft: Graft<'f>, target: &str, old: Option<&Value>) {
        let value = expanded(graft.shape, graft.value.clone());
        let slot = Slot::new(graft.path.clone(), graft.shape, &value);
        line_ui(ui, &slot, |ui| {
            if removes(ui, "Remove", &format!("Remove {}", slot.path)) {
                self.set(&slot.path, Value::Null);
            }
            let width = if slot.is_block() { 70.0 } else { 200.0 };
            column(ui, width, |ui| ui.add(Label::new(RichText::new(target)).truncate()));
            let outer = self.graft.replace(graft);
            match slot.value {
                Value::Object(_) | Value::Array(_) => self.line_value_ui(ui, &slot),
                _ => self.value_ui(ui, &slot),
            }
            self.graft = outer;
            if let Some(old) = old
                && old.is_number()
                && value.is_number()
            {
                caption(ui, format!("from {old}"));
            }
        });
        self.problems_ui(ui, &slot.path);
    }

    /// Lets the effect that a change adds become another. Blocks in lists are added and deleted instead.
    pub(super) fn variant_picker_ui(&self, ui: &mut Ui, slot: &Slot<'_>, label: RichText) {
        let name = format!("Kind of {}", slot.path);
        let button = drop_down(label).min_size(egui::Vec2::ZERO);
        let (_, picked) = Picker::named(&name).show(ui, button, || variant_choices(self.scene, slot.shape));
        if let Some(variant) = picked {
            self.start(&slot.path, self.new_block(slot.shape, &variant));
        }
    }
}
