//! An entry as it is written: its definition and patches, and where each value comes from.

use std::ops::Range;
use std::sync::Arc;

use dossier_schema::{Address, Code, EntryKeys, Form, IdSource, Model, Path, Problem, Segment, Shape, closest};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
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

struct Descent {
    found: Found,
    /// Whether a map on the way, outside any list, lacks its key. A patch then leaves the value as it is inherited.
    is_absent: bool,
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
        self.file.value_of(self.node(), shape)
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
        if self == other {
            return true;
        }
        let text = self.text();
        let is_written_alike = self.file.label() == other.file.label()
            && text == other.text()
            && self.file.headings() == other.file.headings()
            && self.rest_of_line() == other.rest_of_line();
        // Blank lines after a block of text are outside its span, and may be part of its value.
        let keeps_blank_lines = || text.contains('+') && (text.contains("|+") || text.contains(">+"));
        is_written_alike && !self.node().holds_alias() && !keeps_blank_lines()
    }

    pub fn place(&self) -> Place {
        Place::new(&self.file, self.node().span())
    }

    pub fn find(&self, path: &[Segment]) -> Found {
        self.descend(path).found
    }

    /// If the path is that of the id, and no field holds it: where it is written.
    fn id_written_apart(&self, path: &[Segment]) -> Option<Node<'_>> {
        let id_key = &self.file.arrangement()?.id_key;
        let is_id = matches!(path, [Segment::Key(key)] if key == id_key);
        if is_id && *self.file.id_source() != IdSource::Field { self.file.id_node(self.node(), id_key) } else { None }
    }

    /// Follows `path` as far as it goes.
    fn descend(&self, path: &[Segment]) -> Descent {
        if let Some(id) = self.id_written_apart(path) {
            return Self::new(&self.file, id).descend(&[]);
        }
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
        let site = Self::new(&self.file, node.resolved());
        let found = Found { value: place(node), key: key.map(place), in_flow, site };
        Descent { found, is_absent }
    }

    pub(crate) fn misspells(&self, key: &str) -> bool {
        self.node()
            .own_pairs()
            .any(|(found, value)| value.as_str() == "true" && closest(found.as_str(), [key]).is_some())
    }

    pub(crate) fn says(&self, key: &str) -> bool {
        let Some((_, value)) = self.node().pair(key) else { return false };
        // Anything but a plain no shows the intent. If it is not `true`, that is a fault of its own.
        !matches!(value.as_str().to_lowercase().as_str(), "false" | "no" | "off")
    }
}

impl Found {
    /// The place to underline for the value as a whole: a scalar itself, else its key or first line.
    pub fn head(&self) -> Place {
        let node = self.site.node();
        let Place { file, span } = &self.value;
        let rest = &file.text()[span.clone()];
        let line_length = rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(rest.len());
        let line_end = span.start + line_length;
        let is_flow_on_one_line = node.is_flow() && span.end <= line_end;
        let shows_itself = !span.is_empty() && (node.is_scalar() || is_flow_on_one_line);
        match &self.key {
            Some(key) if !shows_itself => key.clone(),
            _ => Place::new(file, span.start..span.end.clamp(span.start, line_end)),
        }
    }

    /// The value's own characters, if it is a scalar with no quotes.
    pub fn unquoted(&self) -> Option<&str> {
        let node = self.site.node();
        node.is_plain().then(|| node.source())
    }

    /// The place of some bytes of a string's value.
    pub fn within(&self, part: Range<usize>) -> Place {
        match self.start_of(&part) {
            Some(start) => Place::new(&self.site.file, start..start + part.len()),
            None => self.head(),
        }
    }

    /// Where in the file a part of the string's value starts.
    fn start_of(&self, part: &Range<usize>) -> Option<usize> {
        let node = self.site.node();
        let value = node.as_str();
        if part.end > value.len() {
            return None;
        }
        if let Some(span) = node.verbatim_span() {
            return Some(span.start + part.start);
        }
        // Escapes and folded lines shift positions, so the same occurrence is looked for in the source.
        let wanted = value.get(part.clone()).filter(|wanted| !wanted.is_empty())?;
        let earlier = value[..part.start].matches(wanted).count();
        let (offset, _) = node.source().match_indices(wanted).nth(earlier)?;
        Some(node.span().start + offset)
    }
}

/// An entry as its layers write it: one definition, then any patches.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceEntry {
    pub address: Address,
    pub definition: Site,
    pub patches: Vec<Site>,
    /// The entry of its kind that it takes its missing fields from.
    pub base: Option<Arc<SourceEntry>>,
    pub keys: Arc<EntryKeys>,
}

impl SourceEntry {
    /// The definition, then the patches.
    pub fn sites(&self) -> impl DoubleEndedIterator<Item = &Site> {
        std::iter::once(&self.definition).chain(&self.patches)
    }

    /// Its `name`, without reading the rest of it.
    pub fn name(&self) -> Option<&str> {
        self.text_of(&self.keys.name).or_else(|| self.base.as_ref()?.name())
    }

    /// A plain field, as its own sites write it.
    pub(crate) fn text_of(&self, key: &str) -> Option<&str> {
        let (_, value) = self.sites().rev().find_map(|site| site.node().pair(key))?;
        Some(value.as_str()).filter(|text| !text.is_empty() && !value.is_null())
    }

    /// The entry that the field at the start of this path is taken from, if it has none of its own.
    pub fn lender_of(&self, path: &[Segment]) -> Option<&Self> {
        let base = self.base.as_deref()?;
        let key = path.first()?.as_key().filter(|key| self.is_lent(key))?;
        let writes = |entry: &Self| entry.sites().any(|site| site.node().pair(key).is_some());
        if writes(self) {
            None
        } else if writes(base) {
            Some(base)
        } else {
            base.lender_of(path)
        }
    }

    /// What says which entry it is, or is said about it, stays with it.
    fn is_lent(&self, key: &str) -> bool {
        key != self.keys.id && (self.keys.is_own(key) || !["aliases", "notes"].contains(&key))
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
        let has_same_base = match (&self.base, &other.base) {
            (Some(ours), Some(theirs)) => ours.reads_like(theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        };
        has_same_base
            && self.patches.len() == other.patches.len()
            && self.sites().zip(other.sites()).all(|(a, b)| a.reads_like(b))
    }

    /// Whether its text could hold this word: a cheap test before reading it.
    pub fn may_hold(&self, word: &str) -> bool {
        if self.base.as_ref().is_some_and(|base| base.may_hold(word)) {
            return true;
        }
        self.sites().any(|site| {
            let text = site.text();
            // An escape or an alias can stand for the word without spelling it.
            text.contains(word)
                || text.contains('\\')
                || text.contains("\"\"") && word.contains('"')
                || text.contains('*') && site.node().holds_alias()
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
            for PatchFault { path, code, problem } in apply_patch(&mut value, site.value(shape), shape) {
                let found = site.find(&path);
                let place = found.key.clone().unwrap_or_else(|| found.head());
                diagnostics.push(Diagnostic::new(code, place, problem.message, problem.help).about(&self.address));
            }
        }
        if let Some(base) = &self.base
            && let (Value::Object(fields), Value::Object(lent)) = (&mut value, base.value(model))
        {
            for (key, inner) in lent.into_iter().filter(|(key, _)| self.is_lent(key)) {
                fields.entry(key).or_insert(inner);
            }
        }
        (value, diagnostics)
    }

    /// Where the value at `path` comes from: the last layer that sets it.
    pub fn find(&self, path: &[Segment]) -> Found {
        if let Some(lender) = self.lender_of(path) {
            return lender.find(path);
        }
        for site in self.patches.iter().rev() {
            if let Some(found) = find_under_set(site, path) {
                return found;
            }
            let descent = site.descend(path);
            if !descent.is_absent {
                return descent.found;
            }
        }
        self.definition.find(path)
    }
}

/// Where a patch's `set` gives the value at `path`. The last key that does so counts.
fn find_under_set(patch: &Site, path: &[Segment]) -> Option<Found> {
    let (_, set) = patch.node().pair("set")?;
    let mut last = None;
    for (key, _) in set.resolved().own_pairs() {
        let Ok(target) = key.as_str().parse::<Path>() else { continue };
        // A path as written may stop short of the long form that `set` names.
        let is_long_form = target.split_last().is_some_and(|(parent, _)| *parent == *path);
        if path.starts_with(&target) || is_long_form {
            let rest = path.get(target.len()..).unwrap_or_default();
            last = Some(Path::of("set").key(key.as_str()).join(rest));
        }
    }
    last.map(|written| patch.find(&written))
}

/// A part of a patch that cannot be applied.
pub(crate) struct PatchFault {
    /// Where it is in the patch.
    path: Path,
    code: Code,
    problem: Problem,
}

/// Applies a patch as written, and returns its faults.
pub(crate) fn apply_patch(value: &mut Value, patch: Value, shape: Shape<'_>) -> Vec<PatchFault> {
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
                if let Err(problem) = set_by_path(value, &key, new, shape) {
                    faults.push(PatchFault { path: Path::of("set").key(&key), code: Code::UnknownPath, problem });
                }
            }
        }
        Some(_) => {
            let problem = Problem::new("`set` must be a map", "write `set: {PATH: VALUE}`");
            faults.push(PatchFault { path: Path::of("set"), code: Code::WrongType, problem });
        }
        None => {}
    }
    faults
}

/// Applies one key of a patch's `set`.
fn set_by_path(value: &mut Value, key: &str, new: Value, shape: Shape<'_>) -> Result<(), Problem> {
    let path = key.parse::<Path>().map_err(|error| error.0)?;
    if path.keys().next() == Some(shape.id_key()) {
        return Err(Problem::new("a patch cannot change the id", "remove the entry and add a new one"));
    }
    let new = as_wanted(new, shape.at(&path));
    shape.set(value, &path, new).map_err(|error| error.0)
}

/// Under `set` the shape is known only once the path is, so a number as a name is mended here.
fn as_wanted(mut value: Value, shape: Shape<'_>) -> Value {
    shape.of_scalar().form().settle_number(&mut value);
    match value {
        Value::Number(_) | Value::Bool(_) if shape.of_scalar().form() == Form::String => Value::from(value.to_string()),
        other => other,
    }
}

fn merge(base: &mut Value, patch: Value, shape: Shape<'_>, path: &Path, faults: &mut Vec<PatchFault>) {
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
            let inner = map.entry(&key).or_insert(Value::Null);
            merge(inner, value, shape.under(&key), &path.key(&key), faults);
        } else if shape.is_null_when_unset(&key) {
            map.insert(key, Value::Null);
        } else {
            let removed = map.shift_remove(&key);
            let is_unknown = shape.form() == Form::Record && shape.field(&key).is_none() && !shape.is_open();
            if removed.is_none() && is_unknown {
                let help = dossier_schema::did_you_mean(&key, shape.fields().map(|field| field.key));
                let problem = Problem::new(format!("unknown key `{key}`"), help);
                faults.push(PatchFault { path: path.key(&key), code: Code::UnknownKey, problem });
            }
        }
    }
}

/// Shared, so that an edit copies little.
pub(crate) type Entries = Arc<IndexMap<Arc<str>, Arc<SourceEntry>, RandomState>>;
