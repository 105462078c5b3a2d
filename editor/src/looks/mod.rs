//! Face templates: starting one, and what its form and its live card both need to know.

mod assets;
mod canvas;

use dossier_content::{Edit, Project};
use dossier_render::{ZONES, builtin_template};
use dossier_schema::{Address, Choice, Entry, FaceTemplate, Path, TemplateBase, sentence_case};
use egui::{Context, Id};
use serde_json::{Value, json};

pub(crate) use assets::{AssetUse, add_file_task, add_font_task};
pub(crate) use canvas::Canvas;

use crate::ids::free_id;
use crate::patterns::{NewEntry, Pattern};
use crate::scene::Scene;
use crate::widgets::choice;

/// What part of a template is being worked on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Front,
    Back,
    /// Its size, colors and fonts, and which entries it draws.
    Card,
}

/// What is selected in one template.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Focus {
    pub tab: Tab,
    pub layer: Option<Path>,
    /// The entry that it is tried on. With none, it is the first that it suits.
    pub sample: Option<Address>,
}

impl Focus {
    pub(crate) fn load(context: &Context, template: &Address) -> Self {
        context.data(|data| data.get_temp(Id::unique(("template", template)))).unwrap_or_default()
    }

    pub(crate) fn store(self, context: &Context, template: &Address) {
        if self != Self::load(context, template) {
            context.data_mut(|data| data.insert_temp(Id::unique(("template", template)), self));
            context.request_repaint();
        }
    }
}

pub(crate) fn is_template(entry: &Address) -> bool {
    entry.kind == FaceTemplate::KIND
}

/// A built-in template, whole, for a pack to make its own.
fn copy_of(base: TemplateBase) -> Value {
    fn prune(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|_, inner| *inner != json!([]));
                for inner in fields.values_mut() {
                    prune(inner);
                }
            }
            Value::Array(items) => {
                for item in items {
                    prune(item);
                }
            }
            _ => {}
        }
    }
    let mut template = builtin_template(base);
    prune(&mut template);
    template
}

pub(crate) const PATTERNS: &[Pattern] = &[
    Pattern {
        name: "Plain",
        help: "Dark words on light paper. Every box can be moved.",
        make: |_| copy_of(TemplateBase::Plain).into(),
    },
    Pattern {
        name: "Dossier",
        help: "Expedition's amber on a dark panel. Every box can be moved.",
        make: |_| copy_of(TemplateBase::Dossier).into(),
    },
    Pattern {
        name: "Plain, with more on top",
        help: "Holds only your colors, fonts and extra layers.",
        make: |_| json!({ "based_on": "plain" }).into(),
    },
];

/// A new template for one kind, which starts as that kind looks now.
pub(crate) fn own_copy(project: &Project, kind: &str, base: TemplateBase) -> (Address, Edit) {
    let id = free_id(project, FaceTemplate::KIND, kind);
    let mut start = copy_of(base);
    start["kinds"] = json!([kind]);
    let new = NewEntry { project, kind: FaceTemplate::KIND, id: &id, name: &sentence_case(kind), beside: None };
    let edit = new.edit_from(start.into(), project.placement(FaceTemplate::KIND).file_for(&id));
    (Address::new(FaceTemplate::KIND, &id), edit)
}

/// The kinds that a template draws.
fn kinds_of<'s>(scene: &Scene<'s>, template: &Value) -> Vec<&'s str> {
    let listed = &template["kinds"];
    let is_listed = |kind: &str| listed == kind || listed.as_array().is_some_and(|kinds| kinds.contains(&json!(kind)));
    let kinds = scene.project.model().kinds().iter().map(|kind| kind.name.as_str());
    kinds
        .filter(|kind| if listed.is_null() { dossier_render::has_faces(scene.pack, kind) } else { is_listed(kind) })
        .collect()
}

/// What a template's key can name: zones and fields, in braces where it takes words.
pub(crate) fn names_for(scene: &Scene<'_>, template: &Value, key: &str) -> Vec<Choice> {
    let in_braces = match key {
        "text" | "flavor" | "times" => true,
        "field" | "by" | "badges" => false,
        _ => return Vec::new(),
    };
    let word = |name: &str, help: &str| choice(if in_braces { format!("{{{name}}}") } else { name.to_owned() }, help);
    let mut words = Vec::new();
    for kind in kinds_of(scene, template) {
        for field in scene.project.model().shape(kind).fields().filter(|field| !field.hidden) {
            let word = word(field.key, field.help);
            if words.iter().all(|known: &Choice| known.value != word.value) {
                words.push(word);
            }
        }
    }
    words.extend(ZONES.iter().map(|(name, help)| word(name, help)));
    words
}

/// The entries that a template could be tried on.
pub(crate) fn samples(scene: &Scene<'_>, template: &Address) -> Vec<Choice> {
    let written = scene.project.entry(template).map(|entry| entry.value(scene.project.model())).unwrap_or_default();
    let entries = kinds_of(scene, &written).into_iter().flat_map(|kind| scene.project.entries_of(kind));
    entries.map(|entry| choice(entry.address.to_string(), crate::scene::name_of(entry))).collect()
}
