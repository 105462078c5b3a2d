//! A parsed file, kept compact: nodes in one list, with scalars read from the text itself.

use std::ops::Range;

use dossier_schema::{Form, Segment, Shape};
use serde_json::{Map, Number, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    /// Unquoted, but tagged as a string.
    Tagged,
    SingleQuoted,
    DoubleQuoted,
    Literal,
    Folded,
    BlockList,
    FlowList,
    BlockMap,
    FlowMap,
    Alias,
    /// In a CSV or TSV file.
    Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Raw {
    pub start: u32,
    pub end: u32,
    /// The index just past this node's descendants.
    pub next: u32,
    /// An alias's target. For a scalar, 1 + its place in `strings`, or 0 if the text spells it out.
    pub link: u32,
    pub style: Style,
}

/// Nodes in document order. A map's children alternate between keys and values.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Tree {
    pub(super) nodes: Vec<Raw>,
    pub(super) strings: Vec<Box<str>>,
    /// Whether the file is JSON, where a number is never text.
    pub is_json: bool,
    /// Most files have none, which spares looking for one in each entry.
    pub(super) has_aliases: bool,
    /// The children of the first node, which are usually the entries. Finding them again would take a cache miss each.
    pub(super) top: Vec<u32>,
}

impl Tree {
    pub(crate) fn node<'t>(&'t self, text: &'t str, index: u32) -> Node<'t> {
        Node { tree: self, text, index }
    }

    pub(crate) fn documents<'t>(&'t self, text: &'t str) -> impl Iterator<Item = Node<'t>> {
        self.siblings(text, 0, self.nodes.len() as u32)
    }

    /// Is called once every node is in place.
    pub(super) fn note_top(&mut self) {
        let end = self.nodes.first().map_or(0, |first| first.next);
        self.top = self.siblings("", 1, end).map(|node| node.index).collect();
    }

    fn siblings<'t>(&'t self, text: &'t str, first: u32, end: u32) -> impl Iterator<Item = Node<'t>> {
        let within = move |index: u32| (index < end).then_some(index);
        std::iter::successors(within(first), move |&index| within(self.nodes[index as usize].next))
            .map(move |index| self.node(text, index))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'t> {
    tree: &'t Tree,
    text: &'t str,
    pub index: u32,
}

impl<'t> Node<'t> {
    fn raw(self) -> Raw {
        self.tree.nodes[self.index as usize]
    }

    pub(crate) fn style(self) -> Style {
        self.raw().style
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.raw().start as usize..self.raw().end as usize
    }

    /// The text of the whole file.
    pub(crate) fn text(self) -> &'t str {
        self.text
    }

    /// The scalars in it, keys too, in order. Aliases are not followed.
    pub(crate) fn scalars(self) -> impl Iterator<Item = Self> {
        (self.index..self.raw().next).map(move |index| Self { index, ..self }).filter(|node| node.is_scalar())
    }

    pub(crate) fn is_plain(self) -> bool {
        self.style() == Style::Plain
    }

    pub(crate) fn source(self) -> &'t str {
        &self.text[self.span()]
    }

    /// The node that an alias stands for, or this one.
    pub(crate) fn resolved(self) -> Self {
        if self.is_alias() { Self { index: self.raw().link, ..self } } else { self }
    }

    pub(crate) fn is_alias(self) -> bool {
        self.style() == Style::Alias
    }

    pub(crate) fn holds_alias(self) -> bool {
        let nodes = || &self.tree.nodes[self.index as usize..self.raw().next as usize];
        self.tree.has_aliases && nodes().iter().any(|raw| raw.style == Style::Alias)
    }

    pub(crate) fn is_list(self) -> bool {
        matches!(self.style(), Style::BlockList | Style::FlowList)
    }

    pub(crate) fn is_map(self) -> bool {
        matches!(self.style(), Style::BlockMap | Style::FlowMap)
    }

    pub(crate) fn is_flow(self) -> bool {
        matches!(self.style(), Style::FlowList | Style::FlowMap)
    }

    pub(crate) fn is_scalar(self) -> bool {
        !self.is_list() && !self.is_map() && !self.is_alias()
    }

    pub(crate) fn is_null(self) -> bool {
        self.style() == Style::Plain && matches!(self.as_str(), "" | "~" | "null" | "Null" | "NULL")
    }

    /// Where a scalar's value is spelt out in the text, with no escapes or folded lines.
    pub(crate) fn verbatim_span(self) -> Option<Range<usize>> {
        if !self.is_scalar() || self.raw().link != 0 {
            return None;
        }
        let span = self.span();
        match self.style() {
            Style::SingleQuoted | Style::DoubleQuoted => Some(span.start + 1..span.end - 1),
            _ => Some(span),
        }
    }

    /// A scalar's text. Anything else has none.
    pub(crate) fn as_str(self) -> &'t str {
        let node = self.resolved();
        match node.verbatim_span() {
            Some(span) => &self.text[span],
            None if node.is_scalar() => &self.tree.strings[node.raw().link as usize - 1],
            None => "",
        }
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        self.tree.siblings(self.text, self.index + 1, self.raw().next)
    }

    /// The same, all at once.
    pub(crate) fn all_children(self) -> Vec<Self> {
        if self.index == 0 {
            self.tree.top.iter().map(|&index| Self { index, ..self }).collect()
        } else {
            self.children().collect()
        }
    }

    /// A map's keys and values as written, merge keys included.
    pub(crate) fn own_pairs(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children();
        std::iter::from_fn(move || {
            if !self.is_map() {
                return None;
            }
            let key = children.next()?;
            let value = children.next()?;
            Some((key, value))
        })
    }

    pub(crate) fn is_merge_key(self) -> bool {
        self.style() == Style::Plain && self.as_str() == "<<"
    }

    /// The maps that a merge key's value brings in, strongest first.
    pub(super) fn merged_maps(self) -> Vec<Self> {
        let value = self.resolved();
        if value.is_list() { value.children().map(Self::resolved).collect() } else { vec![value] }
    }

    /// The key and value under `key`, looking through merge keys.
    pub(crate) fn pair(self, key: &str) -> Option<(Self, Self)> {
        let map = self.resolved();
        if let Some(own) = map.own_pairs().find(|(found, _)| found.as_str() == key) {
            return Some(own);
        }
        let merges = map.own_pairs().filter(|(found, _)| found.is_merge_key());
        merges.flat_map(|(_, value)| value.merged_maps()).find_map(|merged| merged.pair(key))
    }

    /// The child at one step, with its key if it has one.
    pub(crate) fn child(self, step: &Segment) -> Option<(Option<Self>, Self)> {
        match step {
            Segment::Key(key) => self.pair(key).map(|(key, value)| (Some(key), value)),
            Segment::Index(index) if self.resolved().is_list() => {
                let item = self.resolved().children().nth(*index)?;
                Some((None, item))
            }
            Segment::Index(_) => None,
        }
    }

    /// The data. With a shape, a scalar is read as its place wants: `1984` as a name, `2.0` as a cost.
    pub(crate) fn to_value(self, shape: Option<Shape<'_>>) -> Value {
        let node = self.resolved();
        if node.is_list() {
            let item = shape.map(|shape| shape.child(&Segment::Index(0)));
            node.children().map(|child| child.to_value(item)).collect()
        } else if node.is_map() {
            let mut map = Map::with_capacity(node.own_pairs().count());
            node.fill(&mut map, shape);
            Value::Object(map)
        } else {
            node.scalar(shape.map(|shape| shape.of_scalar().form()))
        }
    }

    fn fill(self, map: &mut Map<String, Value>, shape: Option<Shape<'_>>) {
        let mut merged = Vec::new();
        for (key, value) in self.own_pairs() {
            let name = key.as_str();
            if name == "<<" && key.is_merge_key() {
                merged.extend(value.merged_maps());
            } else {
                map.entry(name).or_insert_with(|| value.to_value(shape.map(|shape| shape.under(name))));
            }
        }
        // The first value that a key is given stays, so the map's own keys win.
        for merged in merged {
            merged.fill(map, shape);
        }
    }

    fn scalar(self, form: Option<Form>) -> Value {
        let text = self.as_str();
        if self.is_null() {
            return Value::Null;
        }
        if self.style() == Style::Cell {
            return cell_value(text, form.unwrap_or_default());
        }
        if self.style() != Style::Plain {
            return Value::from(text);
        }
        let is_typed = || self.tree.is_json && serde_json::from_str::<Value>(text).is_ok();
        match form {
            Some(Form::String) if !is_typed() => return Value::from(text),
            // Nobody writes a quantity so. It is a code, such as `01002`.
            Some(Form::Any) if has_leading_zero(text) => return Value::from(text),
            _ => {}
        }
        let mut value = plain_value(text).unwrap_or_else(|| Value::from(text));
        if let Some(form) = form {
            form.settle_number(&mut value);
        }
        value
    }
}

/// A cell has no quotes to mark it as text. Where any type will do, it is a number only if nothing is lost by that.
pub(crate) fn cell_value(text: &str, form: Form) -> Value {
    let typed = match form {
        Form::String => None,
        Form::Any => plain_value(text).filter(|value| dossier_schema::plain_text(value) == text),
        _ => plain_value(text.trim()),
    };
    let mut value = typed.unwrap_or_else(|| Value::from(text));
    form.settle_number(&mut value);
    value
}

fn has_leading_zero(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// The boolean or number that unquoted text stands for in YAML 1.2's core schema.
pub(super) fn plain_value(text: &str) -> Option<Value> {
    match text {
        "true" | "True" | "TRUE" => return Some(Value::Bool(true)),
        "false" | "False" | "FALSE" => return Some(Value::Bool(false)),
        _ if !text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+' | '.')) => return None,
        _ => {}
    }
    if let Some(integer) = integer(text) {
        return Some(Value::from(integer));
    }
    if let Ok(large) = text.parse::<u64>() {
        return Some(Value::from(large));
    }
    let float: f64 = text.parse().ok()?;
    Number::from_f64(float).map(Value::Number)
}

fn integer(text: &str) -> Option<i64> {
    for (prefix, radix) in [("0x", 16), ("0o", 8)] {
        if let Some(digits) = text.strip_prefix(prefix) {
            // Rust allows a sign after the prefix, and YAML does not.
            if digits.starts_with(['-', '+']) {
                return None;
            }
            return i64::from_str_radix(digits, radix).ok();
        }
    }
    text.parse().ok()
}

/// The deepest nesting of lists and maps, aliases followed.
pub const MAX_DEPTH: usize = 64;
