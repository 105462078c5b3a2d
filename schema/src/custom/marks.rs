//! What a declaration says of its kind's fields, written into their outlines.

use serde_json::{Map, Value, json};

use super::{ANY_DEPTH, ANY_KEY, DeclarationFault, FaceMapping, IdSource, KindDeclaration, ROOT, escaped, keys_of};
use crate::json_schema::referent;
use crate::{Path, Piece, closest, did_you_mean, pieces};

type Object = Map<String, Value>;

/// Whether the field at a declared path, or one around it, is private.
pub(super) fn is_private(outlines: &Object, path: &str) -> bool {
    let mut outline = &outlines[ROOT];
    for key in keys_of(path) {
        while let Some(items) = outline.get("items") {
            outline = items;
        }
        let record = referent(outline).and_then(|name| outlines.get(name)).unwrap_or(outline);
        outline = &record["properties"][key];
        if outline["x-private"] == true {
            return true;
        }
    }
    false
}

/// Where an outline is: the name of a definition, and a pointer into it.
#[derive(Clone, PartialEq)]
struct Spot {
    name: String,
    pointer: String,
}

impl Spot {
    fn outline<'o>(&self, outlines: &'o mut Object) -> Option<&'o mut Value> {
        outlines.get_mut(&self.name)?.pointer_mut(&self.pointer)
    }

    fn under(&self, steps: &str) -> Self {
        Self { name: self.name.clone(), pointer: format!("{}/{steps}", self.pointer) }
    }

    /// The record or map that is here, through any lists and any reference.
    fn opened(mut self, outlines: &mut Object) -> Self {
        while self.under("items").outline(outlines).is_some() {
            self = self.under("items");
        }
        match self.outline(outlines).and_then(|outline| referent(outline)) {
            Some(target) => Self { name: target.to_owned(), pointer: String::new() },
            None => self,
        }
    }

    /// Each field of the record here, or the values of the map.
    fn members(&self, outlines: &mut Object) -> Vec<Self> {
        let Some(outline) = self.outline(outlines) else { return Vec::new() };
        let keys = outline["properties"].as_object().into_iter().flat_map(Map::keys);
        let mut members: Vec<Self> = keys.map(|key| self.under(&format!("properties/{}", escaped(key)))).collect();
        if outline["additionalProperties"].is_object() {
            members.push(self.under("additionalProperties"));
        }
        members
    }

    /// This and every record or map inside it, each once.
    fn with_all_inside(self, outlines: &mut Object) -> Vec<Self> {
        let mut all = vec![self];
        let mut next = 0;
        while let Some(spot) = all.get(next).cloned() {
            next += 1;
            for member in spot.members(outlines) {
                let inner = member.opened(outlines);
                let has_members = inner
                    .outline(outlines)
                    .is_some_and(|outline| outline["type"] == "object" || outline["properties"].is_object());
                if has_members && !all.contains(&inner) {
                    all.push(inner);
                }
            }
        }
        all
    }

    /// The field under a key, or else the keys that there are. A record that allows other keys gains the field, unless
    /// that looks like a misspelling of one that it has.
    fn field(&self, outlines: &mut Object, key: &str) -> Result<Self, Vec<String>> {
        let record = self.outline(outlines).ok_or_else(Vec::new)?;
        if record["type"] == "any" && record["properties"].is_null() {
            *record = json!({ "type": "object", "properties": {}, "additionalProperties": false, "x-open": true });
        }
        let known: Vec<String> = record["properties"].as_object().into_iter().flat_map(Map::keys).cloned().collect();
        if !known.iter().any(|known| known == key) {
            if record["x-open"] != true || closest(key, &known).is_some() {
                return Err(known);
            }
            record["properties"][key] = json!({ "type": "any" });
        }
        Ok(self.under(&format!("properties/{}", escaped(key))))
    }

    /// What `*` stands for here. In a list, that is its items.
    fn any_key(&self, outlines: &mut Object) -> Vec<Self> {
        match self.outline(outlines) {
            Some(outline) if outline["type"] == "array" => return vec![self.clone()],
            Some(outline) if outline["type"] == "any" => {
                *outline = json!({ "type": "object", "additionalProperties": { "type": "any" } });
            }
            _ => {}
        }
        self.clone().opened(outlines).members(outlines)
    }
}

/// The fields that a declared path names, or else the keys that there are in place of a missing one.
fn fields(outlines: &mut Object, path: &str) -> Result<Vec<Spot>, Vec<String>> {
    let mut spots = vec![Spot { name: ROOT.to_owned(), pointer: String::new() }];
    let mut is_at_any_depth = false;
    for key in keys_of(path) {
        let mut found = Vec::new();
        let mut known = Vec::new();
        for spot in spots {
            if key == ANY_KEY {
                found.extend(spot.any_key(outlines));
                continue;
            }
            let record = spot.opened(outlines);
            let listed = record.under(&format!("properties/{}", escaped(&key)));
            if key == ANY_DEPTH {
                found.extend(record.with_all_inside(outlines));
            } else if is_at_any_depth {
                found.extend(listed.outline(outlines).is_some().then_some(listed));
            } else {
                match record.field(outlines, &key) {
                    Ok(field) => found.push(field),
                    Err(keys) => known = keys,
                }
            }
        }
        if found.is_empty() {
            return Err(known);
        }
        is_at_any_depth = key == ANY_DEPTH;
        spots = found;
    }
    Ok(spots)
}

/// What a declaration says of one field.
struct Mark {
    /// Where the declaration says it.
    at: Path,
    /// The field's path, as it is written there.
    path: String,
    /// What the field's outline gains.
    keywords: Value,
}

impl Mark {
    fn new(at: Path, path: &str, keywords: Value) -> Self {
        Self { at, path: path.to_owned(), keywords }
    }
}

/// The private fields come first, so that they are known by the time that a field is to be shown.
fn declared_marks(kind: &str, declaration: &KindDeclaration, has_name: bool) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (index, path) in declaration.private.iter().enumerate() {
        marks.push(Mark::new(Path::of("private").index(index), path, json!({ "x-private": true })));
    }
    marks.push(Mark::new(Path::of("id"), &declaration.id, json!({ "x-id": true })));
    if has_name && declaration.name != declaration.id {
        marks.push(Mark::new(Path::of("name"), &declaration.name, json!({ "x-text": true })));
    }
    for (path, kind) in &declaration.references {
        marks.push(Mark::new(
            Path::of("references").key(path),
            path,
            json!({ "x-ref": kind, "x-ref-also": declaration.not_ids }),
        ));
    }
    if let Some(path) = &declaration.inherits {
        marks.push(Mark::new(Path::of("inherits"), path, json!({ "x-ref": kind })));
    }
    if let (IdSource::Nested(_), Some(path)) = (declaration.id_source(), &declaration.id_from) {
        marks.push(Mark::new(Path::of("id_from"), path, json!({ "x-id": true })));
    }
    for (index, path) in declaration.text.iter().enumerate() {
        marks.push(Mark::new(Path::of("text").index(index), path, json!({ "x-text": true })));
    }
    if let Some(face) = &declaration.face {
        marks.extend(face_marks(face, &Path::of("face"), &declaration.id));
    }
    marks
}

fn face_marks(face: &FaceMapping, at: &Path, id: &str) -> Vec<Mark> {
    let zones = serde_json::to_value(face).unwrap_or_default();
    let mut marks = Vec::new();
    for (label, source) in &face.stats {
        marks.extend(paths_in(source).into_iter().map(|path| Mark::new(at.key("stats").key(label), path, json!({}))));
    }
    if let Some(back) = &face.back {
        marks.extend(face_marks(back, &at.key("back"), id));
    }
    for (zone, source) in zones.as_object().into_iter().flatten() {
        let Some(source) = source.as_str() else { continue };
        let keywords = match zone.as_str() {
            // It is shown as it is written, and names no field.
            "cost_label" => continue,
            "title" | "flavor" if source != id => json!({ "x-text": true }),
            "rules" => json!({ "x-text": true, "x-prose": true }),
            _ => json!({}),
        };
        for path in paths_in(source) {
            marks.push(Mark::new(at.key(zone), path, keywords.clone()));
        }
    }
    marks
}

/// A zone of a face is one path, or words with paths in braces.
fn paths_in(source: &str) -> Vec<&str> {
    if !source.contains('{') {
        return vec![source];
    }
    let mut paths = Vec::new();
    for piece in pieces(source) {
        if let Piece::Placeholder(path, _) = piece {
            paths.push(path);
        }
    }
    paths
}

/// Says which fields are the id and the name, and makes the id required.
fn identify(root: &mut Value, declaration: &KindDeclaration) {
    let id = &declaration.id;
    root["x-id-key"] = json!(id);
    root["x-name-key"] = json!(declaration.name);
    let is_open = root["x-open"] == true;
    if is_open && root["properties"].get(id).is_none() {
        root["properties"][id] = json!({ "type": "any" });
    }
    let mut required = root["required"].as_array().cloned().unwrap_or_default();
    required.push(json!(id));
    root["required"] = Value::Array(required);
}

/// Marks the id, the references and the words, as the declaration has them.
pub(super) fn annotate(outlines: &mut Object, kind: &str, declaration: &KindDeclaration) -> Vec<DeclarationFault> {
    identify(&mut outlines[ROOT], declaration);
    let has_name = outlines[ROOT]["properties"].get(&declaration.name).is_some();
    let mut faults = Vec::new();
    for Mark { at, path, keywords } in declared_marks(kind, declaration, has_name) {
        let is_shown = matches!(at.keys().next(), Some("id" | "name" | "face"));
        if is_shown && is_private(outlines, &path) {
            let help = "make it public, or use another field here".to_owned();
            faults.push((at, format!("`{path}` is private, and players would see it"), help));
            continue;
        }
        if is_shown && goes_through_a_reference(outlines, &path) {
            continue;
        }
        match fields(outlines, &path) {
            Ok(spots) => {
                for spot in spots {
                    if let Some(outline) = spot.outline(outlines) {
                        add_keywords(outline, &keywords);
                    }
                }
            }
            Err(keys) => {
                let help = did_you_mean(path.rsplit('.').next().unwrap_or(&path), keys);
                faults.push((at, format!("the schema has no field `{path}`"), help));
            }
        }
    }
    faults
}

/// Whether it names a field of another entry, as `faction.color` does.
fn goes_through_a_reference(outlines: &Object, path: &str) -> bool {
    let keys = keys_of(path);
    let [first, _, ..] = keys.as_slice() else { return false };
    outlines[ROOT]["properties"][first]["x-ref"].is_string()
}

/// A list is private as a whole. Anything else that is said of it is said of its items.
fn add_keywords(outline: &mut Value, keywords: &Value) {
    if keywords.get("x-private").is_none()
        && let Some(items) = outline.get_mut("items")
    {
        return add_keywords(items, keywords);
    }
    if let Some(kind) = keywords.get("x-ref")
        && outline["additionalProperties"].is_object()
    {
        outline["propertyNames"] = json!({ "type": "string", "x-ref": kind, "x-ref-also": keywords["x-ref-also"] });
        return;
    }
    // A word from a fixed list is a value, and translating it would make the entry invalid.
    let is_free_text = matches!(outline["type"].as_str(), Some("string" | "any")) && outline["enum"][0].is_null();
    for (key, value) in keywords.as_object().into_iter().flatten() {
        if key != "x-text" || is_free_text {
            outline[key] = value.clone();
        }
    }
}
