//! Taking out of an entry what players must not be told.

use std::collections::HashSet;

use dossier_schema::expr::Expr;
use dossier_schema::{Address, Form, Pack, Role, Shape};
use serde_json::Value;

/// The entries that a game hides.
#[derive(Default)]
pub(super) struct Secrets(HashSet<Address>);

impl Secrets {
    pub(super) fn of(packs: [&Pack; 2]) -> Self {
        Self(packs.into_iter().flat_map(|pack| pack.manifest.ruleset.hidden_from_players(pack)).collect())
    }

    pub(super) fn holds(&self, kind: &str, id: &str) -> bool {
        !self.0.is_empty() && self.0.contains(&Address::new(kind, id))
    }

    /// Whether a translation's key is that of a hidden entry's text.
    pub(super) fn holds_text(&self, key: &str) -> bool {
        Address::split(key).is_ok_and(|(entry, _)| self.0.contains(&entry))
    }

    fn is_named_by(&self, shape: Shape<'_>, text: &str) -> bool {
        matches!(shape.role(), Role::Ref { kind, .. } if self.holds(kind, text))
    }

    fn is_read_by(&self, expression: &str) -> bool {
        let is_hidden = |part: &str| self.0.iter().any(|hidden| hidden.id == part);
        Expr::new(expression).term().is_ok_and(|term| term.names().iter().any(|name| name.split('.').any(is_hidden)))
    }

    pub(super) fn remove_from(&self, shape: Shape<'_>, entry: &mut Value) {
        if !self.0.is_empty() {
            self.redact(shape, entry);
        }
    }

    /// Removes the secret parts of a value, and says whether what is left should go too.
    fn redact(&self, shape: Shape<'_>, value: &mut Value) -> bool {
        match value {
            Value::String(text) if matches!(shape.form(), Form::Expression(_)) => self.is_read_by(text),
            Value::String(text) => self.is_named_by(shape, text),
            Value::Array(items) => {
                items.retain_mut(|item| {
                    let is_secret = self.redact(shape.inner(), item);
                    !is_secret
                });
                false
            }
            Value::Object(map) => {
                // In `{meter: trust, by: 2}`, the 2 is as secret as the name.
                let names_one = |(key, inner): (&String, &Value)| {
                    inner.as_str().is_some_and(|text| self.is_named_by(shape.under(key), text))
                };
                let is_about_one = map.iter().any(names_one);
                let had_fields = !map.is_empty();
                map.retain(|key, inner| {
                    if self.is_named_by(shape.keys(), key) {
                        return false;
                    }
                    let is_secret = self.redact(shape.under(key), inner);
                    !is_secret
                });
                let is_emptied_record = had_fields && map.is_empty() && shape.form() == Form::Record;
                is_about_one || is_emptied_record
            }
            _ => false,
        }
    }
}
