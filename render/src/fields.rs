//! An entry's fields as a face shows them, and the choice of its template.

use std::sync::Arc;

use dossier_schema::{Entry, FaceTemplate, Pack, Path, Role, Segment, Shape, TemplateLayer, plain_text, sentence_case};
use serde_json::Value;

use crate::face::{FieldValues, Zones, is_zone, names_in};
use crate::{Face, Look, Template};

#[derive(Clone, Copy)]
pub(crate) struct Fields<'f> {
    pub pack: &'f Pack,
    pub shape: Shape<'f>,
    pub entry: &'f Value,
}

impl Fields<'_> {
    /// A path goes on through a reference into the entry that it names, as in `faction.color`.
    pub(crate) fn at(self, path: &str) -> FieldValues {
        let path = if self.entry.get(path).is_some() { Path::of(path) } else { Path::or_key(path) };
        let mut values = FieldValues::default();
        self.gather(&path, 0, &mut values);
        values
    }

    fn gather(self, path: &[Segment], hops: usize, values: &mut FieldValues) {
        // Through lists of references, each hop multiplies the work.
        const MOST_HOPS: usize = 3;
        let Self { pack, shape, entry } = self;
        match (entry, path.split_first()) {
            (Value::Null, _) | (Value::Object(_), None) => {}
            (Value::Array(items), None | Some((Segment::Key(_), _))) => {
                for item in items {
                    Fields { pack, shape: shape.child(&Segment::Index(0)), entry: item }.gather(path, hops, values);
                }
            }
            (Value::Array(_) | Value::Object(_), Some((step, rest))) => {
                let inner = step.find(entry).unwrap_or(&Value::Null);
                Fields { pack, shape: shape.child(step), entry: inner }.gather(rest, hops, values);
            }
            (id, Some(_)) => {
                if hops < MOST_HOPS
                    && let Some((shape, entry)) = self.referent(&plain_text(id))
                {
                    Fields { pack, shape, entry: &entry }.gather(path, hops + 1, values);
                }
            }
            (value, None) => {
                let written = plain_text(value);
                if !written.is_empty() {
                    values.shown.push(self.shown(&written));
                    values.written.push(written);
                }
            }
        }
    }

    fn referent(&self, id: &str) -> Option<(Shape<'_>, Value)> {
        let Role::Ref { kind, .. } = self.shape.role() else { return None };
        Some((self.pack.model().shape(kind), self.pack.entry(kind, id)?.to_value()))
    }

    /// An id shows as its entry's name, and one of a fixed list of words is tidied.
    fn shown(self, written: &str) -> String {
        if let Some((shape, entry)) = self.referent(written)
            && let Some(name) = entry[shape.name_key()].as_str()
        {
            return name.to_owned();
        }
        let is_a_code = matches!(self.shape.role(), Role::Ref { .. }) || !self.shape.choices().is_empty();
        if is_a_code { tidied(written) } else { written.to_owned() }
    }
}

/// What an entry's field holds, as it is written: a value, or one for each item of a list.
pub fn field_values(pack: &Pack, kind: &str, entry: &Value, path: &str) -> Vec<String> {
    Fields { pack, shape: pack.model().shape(kind), entry }.at(path).written
}

/// `FIRE_MAGE` and `fire_mage` both become `Fire mage`. A short word in capitals may be an acronym, and stays.
pub(crate) fn tidied(code: &str) -> String {
    let is_shouted = code.len() > 3 && !code.contains(char::is_lowercase);
    sentence_case(&if is_shouted { code.to_lowercase() } else { code.to_owned() })
}

/// The zones and fields that a template shows or tests.
fn names_used_by(template: &FaceTemplate) -> Vec<&str> {
    let mut names: Vec<&str> = template.conditions.iter().map(|condition| condition.field.as_str()).collect();
    let mut texts: Vec<&String> = template.background.iter().collect();
    for color in template.colors.values() {
        names.extend(color.by.as_deref());
        texts.extend(color.values.values().chain([&color.color]));
    }
    names.extend(template.fonts.values().filter_map(|font| font.by.as_deref()));
    let mut layers: Vec<&TemplateLayer> = template.layers.iter().chain(&template.back).collect();
    while let Some(layer) = layers.pop() {
        layers.extend(&layer.layers);
        names.extend(layer.conditions.iter().chain(&layer.unless).map(|condition| condition.field.as_str()));
        names.extend(layer.badges.as_ref().map(|name| name.trim_matches(['{', '}'])));
        let colors = [&layer.color, &layer.fill, &layer.stroke, &layer.highlight, &layer.flavor_color];
        texts.extend([&layer.text, &layer.flavor, &layer.picture, &layer.icon].into_iter().chain(colors).flatten());
        texts.extend(layer.repeat.as_ref().map(|repeat| &repeat.times));
    }
    names.extend(texts.into_iter().flat_map(|text| names_in(text)));
    names
}

/// Whether a template asks for a kind by name, which gives it a face even if it has no rules.
pub(crate) fn is_asked_for(pack: &Pack, kind: &str) -> bool {
    pack.all::<FaceTemplate>().any(|template| template.kinds.iter().any(|wanted| wanted == kind))
}

impl Face {
    /// The face as a template draws it. `entry` is the entry's data.
    #[must_use]
    pub fn drawn_by(mut self, template: Template, pack: &Pack, entry: &Value) -> Self {
        let fields = Fields { pack, shape: pack.model().shape(&self.kind), entry };
        let names = template.own().map(names_used_by).unwrap_or_default();
        for name in names.into_iter().filter(|name| !is_zone(name)) {
            let mut values = fields.at(name);
            for text in &mut values.shown {
                *text = crate::placeholders::with_numbers(text, fields.shape, entry);
            }
            self.fields.insert(name.to_owned(), values);
        }
        self.reverse = self.reverse.map(|reverse| Box::new(reverse.drawn_by(template.clone(), pack, entry)));
        Self { template, ..self }
    }

    /// Whether its own template is meant for it.
    pub fn suits_its_template(&self) -> bool {
        let zones = Zones { face: self, look: Look::default() };
        self.template.own().is_none_or(|template| {
            let is_for_the_kind = template.kinds.is_empty() || template.kinds.contains(&self.kind);
            is_for_the_kind && template.conditions.iter().all(|condition| zones.holds(condition))
        })
    }

    /// With the last of the pack's templates that suits it, if any does.
    pub(crate) fn in_the_packs_look(self, pack: &Pack, entry: &Value) -> Self {
        let candidates = pack.shared_entries(FaceTemplate::KIND).rev();
        let mut drawn = candidates.map(|own| self.clone().drawn_by(Template::Own(Arc::clone(own)), pack, entry));
        drawn.find(Self::suits_its_template).unwrap_or(self)
    }
}
