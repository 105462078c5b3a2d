//! A unit of a fight: one picker for what it is, whichever field that takes.

use dossier_content::{Change, Edit};
use dossier_schema::{Address, Field, Path, Role, Shape};
use egui::{Button, Ui};
use serde_json::{Value, json};

use super::{Form, Slot};
use crate::sides::pick_entry;
use crate::widgets::drop_down;

/// The side that a list of units is, and the fields that can say what one of them is.
pub(super) struct Side<'s> {
    pub label: &'static str,
    /// The kinds on offer for this side.
    kinds: Vec<&'static str>,
    /// Each with the kind that it names. A unit of either side may have any of them.
    fields: Vec<(Field<'s>, &'s str)>,
}

impl Side<'_> {
    pub(super) fn is_identity(&self, key: &str) -> bool {
        self.fields.iter().any(|(field, _)| field.key == key)
    }

    fn key_for(&self, entry: &Address) -> Option<&str> {
        self.fields.iter().find(|(_, kind)| *kind == entry.kind).map(|(field, _)| field.key)
    }
}

impl Form<'_> {
    /// `None` unless the list's items are units.
    pub(super) fn side_of<'s>(&self, list: &Path, unit: Shape<'s>) -> Option<Side<'s>> {
        let position = crate::games::side_of(self.scene, list.keys().next_back()?, unit)?;
        let slots = dossier_engine::setup_slots(self.scene.pack.manifest.ruleset).get(..2)?;
        let mut fields = Vec::new();
        for field in unit.fields() {
            if let Role::Ref { kind, .. } = field.shape.role()
                && slots.iter().any(|slot| slot.kinds.contains(&kind.as_str()))
            {
                fields.push((field, kind.as_str()));
            }
        }
        let mut kinds = slots[position].kinds.to_vec();
        kinds.retain(|kind| fields.iter().any(|(_, known)| known == kind));
        Some(Side { label: slots[position].label, kinds, fields })
    }

    /// The list's Add button. Returns the new unit.
    pub(super) fn add_unit_ui(
        &mut self,
        ui: &mut Ui,
        list: &Path,
        side: &Side<'_>,
        button: Button<'_>,
    ) -> Option<Value> {
        let (response, picked) = pick_entry(ui, self.scene, &format!("Add to {list}"), button, &side.kinds);
        self.note_widget(list, response.id);
        let picked = picked?;
        Some(json!({ side.key_for(&picked)?: picked.id }))
    }

    pub(super) fn unit_picker_ui(&mut self, ui: &mut Ui, unit: &Slot<'_>, side: &Side<'_>) {
        let is_set = |key: &str| !unit.value[key].is_null();
        // A deck says more than its faction does.
        let current = side.fields.iter().rev().find(|(field, _)| is_set(field.key));
        let current =
            current.map(|(field, kind)| Address::new(kind, unit.value[field.key].as_str().unwrap_or_default()));
        let name = unit.path.to_string();
        let button = drop_down(current.as_ref().map_or("Pick one".to_owned(), |entry| self.scene.name_of(entry)));
        let (response, picked) = pick_entry(ui, self.scene, &name, button, &side.kinds);
        self.note_widget(&unit.path, response.id);
        if let Some(current) = current.filter(|entry| self.scene.project.entry(entry).is_some()) {
            let arrow = crate::widgets::icon_button(ui, "→", "Open it", &format!("Go to {name}"));
            if arrow.clicked() {
                self.go_to(&current);
            }
        }

        let Some(picked) = picked else { return };
        let Some(key) = side.key_for(&picked) else { return };
        let mut edits = vec![self.edit_for(&unit.path.key(key), Change::Set(json!(picked.id)))];
        for (field, _) in side.fields.iter().filter(|(field, _)| field.key != key && is_set(field.key)) {
            edits.push(self.edit_for(&unit.path.key(field.key), Change::Set(Value::Null)));
        }
        self.scene.edit(Edit::Many(edits));
    }
}
