//! An entry as it is written: its definition and patches, and where each value comes from.

use std::ops::Range;
use std::sync::Arc;

use dossier_schema::{Address, Code, EntryKeys, Form, Model, Path, PathError, Segment, Shape, closest};
use serde_json::{Map, Value};

use crate::yaml::Node;
use crate::{Diagnostic, File, Place};

/// Where one definition or patch is written.
#[derive(Clone, Debug)]
pub struct Site {
    pub file: Arc<File>,
    pub(crate) index: u32,
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.index == other.index
    }
}

/// Where a value is written, or the nearest thing around it that is.
#[derive(Clone, Debug)]
pub struct Found {
    pub value: Place,
    /// Its key, if it is in a map.
    pub key: Option<Place>,
    /// Whether it is inside `{ }` or `[ ]`.
    pub in_flow: bool,
    site: Site,
}

impl Site {
    pub(crate) fn new(file: &Arc<File>, node: Node<'_>) -> Self {
        Self { file: Arc::clone(file), index: node.index }
    }

    pub(crate) fn node(&self) -> Node<'_> {
        self.file.node(self.index)
    }

    /// The data written here.
    pub fn value(&self, shape: Shape<'_>) -> Value {
        self.node().to_value(Some(shape))
    }

    /// The text that it takes up.
    pub fn text(&self) -> &str {
        self.node().source()
    }

    /// The start of a comment that follows it, which may be a part of its text that was cut off.
    pub fn rest_of_line(&self) -> &str {
        let rest = &self.file.text()[self.node().span().end..];
        if rest.starts_with(" #") { rest.lines().next().unwrap_or(rest) } else { "" }
    }

    /// Whether it surely holds the same data as `other`, wherever in which file that is.
    fn reads_like(&self, other: &Self) -> bool {
        self == other
            || self.file.label() == other.file.label() && self.text() == other.text() && self.rest_of_line() == other.rest_of_line() && !self.node().holds_alias()
                // Blank lines after a block of text are outside its span, and may be part of its value.
                && !self.text().contains("|+") && !self.text().contains(">+")
    }

    pub fn place(&self) -> Place {
        Place::new(&self.file, self.node().span())
    }

    pub fn find(&self, path: &[Segment]) -> Found {
        self.descend(path).0
    }

    /// Follows `path` as far as it goes. Also says whether a map on the way, outside any list, lacks its key.
    fn descend(&self, path: &[Segment]) -> (Found, bool) {
        let mut key = None;
        let mut node = self.node();
        let mut in_flow = false;
        let mut is_absent = false;
        for (depth, step) in path.iter().enumerate() {
            let Some(child) = node.child(step) else {
                is_absent = node.resolved().is_map() && path[..depth].iter().all(|step| step.as_key().is_some());
                break;
            };
            in_flow = node.resolved().is_flow();
            (key, node) = child;
        }
        let place = |node: Node<'_>| Place::new(&self.file, node.span());
        (
            Found { value: place(node), key: key.map(place), in_flow, site: Self::new(&self.file, node.resolved()) },
            is_absent,
        )
    }

    pub(crate) fn misspells(&self, key: &str) -> bool {
        self.node()
            .own_pairs()
            .any(|(found, value)| value.as_str() == "true" && closest(found.as_str(), [key]).is_some())
    }

    pub(crate) fn says(&self, key: &str) -> bool {
        // Anything but a plain no shows the intent. If it is not `true`, that is a fault of its own.
        self.node()
            .pair(key)
            .is_some_and(|(_, value)| !["false", "no", "off"].contains(&value.as_str().to_lowercase().as_str()))
    }
}

impl Found {
    /// The place to underline for the value as a whole: a scalar itself, else its key or first line.
    pub fn head(&self) -> Place {
        let node = self.site.node();
        let file = &self.value.file;
        let rest = &file.text()[self.value.span.start..];
        let line_end =
            self.value.span.start + rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(rest.len());
        match &self.key {
            Some(key) if self.value.span.is_empty() || !node.is_scalar() && self.value.span.end > line_end => {
                key.clone()
            }
            Some(key) if !node.is_scalar() && !node.is_flow() => key.clone(),
            _ => Place::new(file, self.value.span.start..self.value.span.end.min(line_end).max(self.value.span.start)),
        }
    }

    /// The value's own characters, if it is a scalar with no quotes.
    pub fn unquoted(&self) -> Option<&str> {
        let node = self.site.node();
        node.is_plain().then(|| node.source())
    }

    /// The place of some bytes of a string's value.
    pub fn within(&self, part: Range<usize>) -> Place {
        let node = self.site.node();
        let value = node.as_str();
        let source = &self.site.file.text()[node.span()];
        let start = node.verbatim_span().map(|span| span.start + part.start).or_else(|| {
            // Escapes and folded lines shift positions, so the same occurrence is looked for in the source.
            let wanted = value.get(part.clone()).filter(|wanted| !wanted.is_empty())?;
            let earlier = value[..part.start].matches(wanted).count();
            Some(node.span().start + source.match_indices(wanted).nth(earlier)?.0)
        });
        match start.filter(|_| part.end <= value.len()) {
            Some(start) => Place::new(&self.site.file, start..start + part.len()),
            None => self.head(),
        }
    }
}

/// An entry as its layers write it: one definition, then any patches.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceEntry {
    pub address: Address,
    pub definition: Site,
    pub patches: Vec<Site>,
    pub keys: Arc<EntryKeys>,
}

impl SourceEntry {
    /// The definition, then the patches.
    pub fn sites(&self) -> impl DoubleEndedIterator<Item = &Site> {
        std::iter::once(&self.definition).chain(&self.patches)
    }

    /// Its `name`, without reading the rest of it.
    pub fn name(&self) -> Option<&str> {
        self.sites()
            .rev()
            .find_map(|site| Some(site.node().pair(&self.keys.name)?.1.resolved().as_str()))
            .filter(|name| !name.is_empty())
    }

    /// The path of its id.
    pub fn id_path(&self) -> Path {
        Path::of(&self.keys.id)
    }

    /// Whether the open pack defines or patches it.
    pub fn is_own(&self) -> bool {
        self.own_site().is_some()
    }

    /// Where the open pack defines or patches it.
    pub fn own_site(&self) -> Option<&Site> {
        self.sites().find(|site| !site.file.is_inherited())
    }

    /// The entry without the open pack's patch.
    #[must_use]
    pub fn inherited(&self) -> Self {
        let patches = self.patches.iter().filter(|site| site.file.is_inherited()).cloned().collect();
        Self { patches, ..self.clone() }
    }

    /// Whether it is written just as `other` is, although the text around it may differ.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.patches.len() == other.patches.len() && self.sites().zip(other.sites()).all(|(a, b)| a.reads_like(b))
    }

    /// Whether its text could hold this word: a cheap test before reading it.
    pub fn may_hold(&self, word: &str) -> bool {
        self.sites().any(|site| {
            site.text().contains(word)
                || site.text().contains('\\')
                || site.text().contains('*') && site.node().holds_alias()
        })
    }

    /// The data after every patch.
    pub fn value(&self, model: &Model) -> Value {
        self.merge(model).0
    }

    /// The data after every patch, with the faults in the patches' own paths.
    pub fn merge(&self, model: &Model) -> (Value, Vec<Diagnostic>) {
        let shape = model.shape(&self.address.kind);
        let mut value = self.definition.value(shape);
        let mut diagnostics = Vec::new();
        for site in &self.patches {
            for (path, code, error) in apply_patch(&mut value, site.value(shape), shape) {
                let found = site.find(&path);
                let (message, help) = error.0.split_once("; ").unwrap_or((&error.0, ""));
                diagnostics.push(
                    Diagnostic::new(code, found.key.clone().unwrap_or_else(|| found.head()), message, help)
                        .about(&self.address),
                );
            }
        }
        (value, diagnostics)
    }

    /// Where the value at `path` comes from: the last layer that sets it.
    pub fn find(&self, path: &[Segment]) -> Found {
        for site in self.patches.iter().rev() {
            let set = site.node().pair("set").into_iter().flat_map(|(_, set)| set.resolved().own_pairs());
            // A path as written may stop short of the long form that `set` names.
            let overlaps = |target: &Path| {
                path.starts_with(target) || target.split_last().is_some_and(|(parent, _)| *parent == *path)
            };
            if let Some((key, target)) =
                set.filter_map(|(key, _)| Some((key, key.as_str().parse().ok().filter(overlaps)?))).last()
            {
                return site
                    .find(&Path::of("set").key(key.as_str()).join(path.get(target.len()..).unwrap_or_default()));
            }
            if let (found, false) = site.descend(path) {
                return found;
            }
        }
        self.definition.find(path)
    }
}

/// Applies a patch as written. Returns its faults, each with its path in the patch.
pub(crate) fn apply_patch(value: &mut Value, patch: Value, shape: Shape<'_>) -> Vec<(Path, Code, PathError)> {
    let Value::Object(mut fields) = patch else { return Vec::new() };
    let mut faults = Vec::new();
    fields.shift_remove("patch");
    // A custom kind may have a field of that name.
    let is_a_field = shape.field("set").is_some() && fields.get("set").is_some_and(|set| !set.is_object());
    let set = if is_a_field { None } else { fields.shift_remove("set") };
    merge(value, Value::Object(fields), shape, &Path::default(), &mut faults);
    match set {
        Some(Value::Object(set)) => {
            for (key, new) in set {
                let done = key.parse::<Path>().and_then(|path| match path.keys().next() {
                    Some(key) if key == shape.id_key() => {
                        Err(PathError("a patch cannot change the id; remove the entry and add a new one".into()))
                    }
                    _ => shape.set(value, &path, as_wanted(new, shape.at(&path))),
                });
                faults.extend(done.err().map(|error| (Path::of("set").key(&key), Code::UnknownPath, error)));
            }
        }
        Some(_) => faults.push((
            Path::of("set"),
            Code::WrongType,
            PathError("`set` must be a map; write `set: {PATH: VALUE}`".into()),
        )),
        None => {}
    }
    faults
}

/// Under `set` the shape is known only once the path is, so a number as a name is mended here.
fn as_wanted(mut value: Value, shape: Shape<'_>) -> Value {
    shape.of_scalar().form().settle_number(&mut value);
    match value {
        Value::Number(_) | Value::Bool(_) if shape.of_scalar().form() == Form::String => Value::from(value.to_string()),
        other => other,
    }
}

fn merge(base: &mut Value, patch: Value, shape: Shape<'_>, path: &Path, faults: &mut Vec<(Path, Code, PathError)>) {
    let Value::Object(fields) = patch else {
        *base = patch;
        return;
    };
    shape.expand_here(base);
    if !base.is_object() {
        *base = Value::Object(Map::new());
    }
    let Value::Object(map) = base else { return };
    for (key, value) in fields {
        if !value.is_null() {
            merge(map.entry(&key).or_insert(Value::Null), value, shape.under(&key), &path.key(&key), faults);
        } else if shape.is_null_when_unset(&key) {
            map.insert(key, Value::Null);
        } else if map.shift_remove(&key).is_none()
            && shape.form() == Form::Record
            && shape.field(&key).is_none()
            && !shape.is_open()
        {
            let help = dossier_schema::did_you_mean(&key, shape.fields().map(|field| field.key));
            faults.push((path.key(&key), Code::UnknownKey, PathError(format!("unknown key `{key}`; {help}"))));
        }
    }
}
