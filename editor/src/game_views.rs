//! The views that a game may add to a form.

use egui::Ui;

use dossier_schema::Address;

use crate::form::{Form, Slot};
use crate::scene::Scene;

/// Where a purpose-built view goes in the form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placement {
    /// Below the field's own row.
    Below,
    Instead,
}

pub(crate) type FieldView = fn(&mut Ui, &Scene<'_>, &Address);

/// A layout that takes the place of the plain form.
pub(crate) type PageView = fn(&mut Form<'_>, &mut Ui, &Slot<'_>);
