//! Builds a [`Tree`] from a parser's events, within limits that keep hostile files cheap.

use std::collections::HashMap;
use std::ops::Range;

use granit_parser::{Event, ScalarKind, StructureStyle, Tag};

use dossier_schema::Code;

use super::tree::{MAX_DEPTH, Raw, Style, Tree};
use super::{explain, scan};
use crate::fault::Fault;

/// The most values that a file's aliases may expand to.
pub(crate) const MAX_ALIAS_VALUES: usize = 500_000;

/// Long text counts as several values against that limit.
const BYTES_PER_VALUE: usize = 64;

/// How big a node is once its aliases are expanded.
#[derive(Clone, Copy)]
struct Bulk {
    values: usize,
    depth: usize,
}

/// A list or map whose end has not been reached.
struct Open {
    index: usize,
    anchor: usize,
    children: usize,
    bulk: Bulk,
}

#[derive(Default)]
pub(crate) struct Builder<'t> {
    text: &'t str,
    tree: Tree,
    faults: Vec<Fault>,
    open: Vec<Open>,
    anchors: HashMap<usize, (usize, Bulk)>,
    alias_values: usize,
    /// The end of the last thing that was read.
    cursor: usize,
}

impl<'t> Builder<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        const USUAL_BYTES_PER_NODE: usize = 7;
        let tree = Tree { nodes: Vec::with_capacity(text.len() / USUAL_BYTES_PER_NODE), ..Tree::default() };
        Self { text, tree, ..Self::default() }
    }

    pub(super) fn finish_file(mut self) -> (Tree, Vec<Fault>) {
        self.tree.nodes.shrink_to_fit();
        self.tree.note_top();
        (self.tree, self.faults)
    }

    pub(super) fn take(&mut self, event: Event<'_>, span: Range<usize>) -> Result<(), Fault> {
        if let Some(tag) = event.tag().filter(|tag| tag.core_suffix().is_none()) {
            let message = format!("`{}` is a YAML tag, which packs do not use", tag.original());
            let start = self.text[..span.start].rfind('!').unwrap_or(span.start);
            let help = "write `key: value`, or put text that starts with `!` in quotes";
            return Err(Fault::new(Code::YamlSyntax, start..span.start, message, help));
        }
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                self.scalar(&value, style.kind(), tag.as_deref(), anchor_id, span)
            }
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, span),
            Event::SequenceStart { style: StructureStyle::Flow, anchor_id, .. } => {
                self.begin(Style::FlowList, anchor_id, span)
            }
            Event::MappingStart { style: StructureStyle::Flow, anchor_id, .. } => {
                self.begin(Style::FlowMap, anchor_id, span)
            }
            Event::MappingStart { anchor_id, .. } => self.begin(Style::BlockMap, anchor_id, span),
            Event::SequenceStart { anchor_id, .. } => {
                // The parser starts an unindented list after its first dash.
                let found = if self.awaits_value() { scan::find_dash(self.text, self.cursor) } else { None };
                let dash = found.unwrap_or(span.start);
                self.begin(Style::BlockList, anchor_id, dash..dash)
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end(span),
            _ => Ok(()),
        }
    }

    /// The innermost open node, if it is a map.
    fn open_map(&self) -> Option<&Open> {
        self.open
            .last()
            .filter(|parent| matches!(self.tree.nodes[parent.index].style, Style::BlockMap | Style::FlowMap))
    }

    fn awaits_value(&self) -> bool {
        self.open_map().is_some_and(|parent| parent.children % 2 == 1)
    }

    fn push(&mut self, style: Style, span: Range<usize>, link: usize) -> usize {
        let index = self.tree.nodes.len();
        self.cursor = span.end;
        self.tree.nodes.push(Raw {
            start: span.start as u32,
            end: span.end as u32,
            next: index as u32 + 1,
            link: link as u32,
            style,
        });
        index
    }

    pub(super) fn scalar(
        &mut self,
        value: &str,
        kind: ScalarKind,
        tag: Option<&Tag>,
        anchor: usize,
        mut span: Range<usize>,
    ) -> Result<(), Fault> {
        let style = match kind {
            ScalarKind::Plain if tag.is_some_and(|tag| tag.core_suffix() == Some("str")) => Style::Tagged,
            ScalarKind::SingleQuoted => Style::SingleQuoted,
            ScalarKind::DoubleQuoted => Style::DoubleQuoted,
            ScalarKind::Literal => Style::Literal,
            ScalarKind::Folded => Style::Folded,
            _ => Style::Plain,
        };
        let source = &self.text[span.clone()];
        let spelt_out = match style {
            Style::SingleQuoted | Style::DoubleQuoted => source.get(1..source.len().saturating_sub(1)) == Some(value),
            Style::Literal | Style::Folded => {
                // The parser's span leaves out the header and takes in trailing blank lines.
                let header = scan::find_outside_comments(self.text, self.cursor, |_, byte| matches!(byte, b'|' | b'>'));
                let end = self.text[..span.end].trim_end().len();
                span = header.unwrap_or(span.start).min(end)..end;
                false
            }
            _ if span.is_empty() => {
                // An omitted value belongs after its colon or dash.
                let mark = if self.awaits_value() { b':' } else { b'-' };
                let at = match scan::next_is(self.text, self.cursor, mark) {
                    Some(found) if !self.open.is_empty() => found + 1,
                    _ => span.start,
                };
                span = at..at;
                true
            }
            _ => std::ptr::eq(source, value) || source == value,
        };
        let link = if spelt_out {
            0
        } else {
            self.tree.strings.push(value.into());
            self.tree.strings.len()
        };
        let index = self.push(style, span, link);
        self.finish(index, anchor, Bulk { values: 1 + value.len() / BYTES_PER_VALUE, depth: 0 })
    }

    fn alias(&mut self, anchor: usize, span: Range<usize>) -> Result<(), Fault> {
        let Some(&(target, bulk)) = self.anchors.get(&anchor) else {
            let message = "this alias is inside the value that it stands for";
            return Err(Fault::new(Code::YamlSyntax, span, message, "use it only after that value ends"));
        };
        self.alias_values += bulk.values;
        if self.alias_values > MAX_ALIAS_VALUES {
            let message = format!("this file's aliases expand to more than {MAX_ALIAS_VALUES} values");
            return Err(Fault::new(Code::LimitExceeded, span, message, "use fewer aliases, or split the file"));
        }
        self.check_depth(bulk.depth, &span)?;
        self.tree.has_aliases = true;
        let index = self.push(Style::Alias, span, target);
        self.finish(index, 0, bulk)
    }

    fn check_depth(&self, more: usize, span: &Range<usize>) -> Result<(), Fault> {
        if self.open.len() + more > MAX_DEPTH { Err(explain::too_deep(span.clone())) } else { Ok(()) }
    }

    pub(super) fn begin(&mut self, style: Style, anchor: usize, span: Range<usize>) -> Result<(), Fault> {
        self.check_depth(1, &span)?;
        let index = self.push(style, span.start..span.start, 0);
        self.open.push(Open { index, anchor, children: 0, bulk: Bulk { values: 1, depth: 1 } });
        Ok(())
    }

    pub(super) fn end(&mut self, span: Range<usize>) -> Result<(), Fault> {
        let Some(Open { index, anchor, bulk, .. }) = self.open.pop() else { return Ok(()) };
        let next = self.tree.nodes.len() as u32;
        let raw = &mut self.tree.nodes[index];
        // A block ends where the next token starts, so its last child's end is used instead.
        if matches!(raw.style, Style::FlowList | Style::FlowMap) && matches!(&self.text[span.clone()], "]" | "}") {
            self.cursor = span.end;
        }
        raw.end = (self.cursor as u32).max(raw.start);
        raw.next = next;
        self.check_keys(index)?;
        self.finish(index, anchor, bulk)
    }

    fn finish(&mut self, index: usize, anchor: usize, bulk: Bulk) -> Result<(), Fault> {
        if anchor != 0 {
            self.anchors.insert(anchor, (index, bulk));
        }
        let node = self.tree.node(self.text, index as u32);
        let is_key = self.open_map().is_some() && !self.awaits_value();
        if is_key && !node.resolved().is_scalar() {
            let help = "if this is text that starts with `{` or `[`, put it in quotes";
            return Err(Fault::new(Code::YamlSyntax, node.span(), "a key must be plain text", help));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.children += 1;
            parent.bulk.values += bulk.values;
            parent.bulk.depth = parent.bulk.depth.max(bulk.depth + 1);
        }
        Ok(())
    }

    fn check_keys(&mut self, index: usize) -> Result<(), Fault> {
        let map = self.tree.node(self.text, index as u32);
        let mut keys = Vec::with_capacity(if map.is_map() { 16 } else { 0 });
        for (key, value) in map.own_pairs() {
            if key.is_merge_key() && !value.merged_maps().iter().all(|merged| merged.is_map()) {
                let help = "give it an alias of a map, as in `<<: *base`";
                return Err(Fault::new(Code::YamlSyntax, value.span(), "`<<` can merge only maps", help));
            }
            keys.push((key.as_str(), key.index));
        }
        // Lengths are quicker to compare, and mostly differ.
        keys.sort_unstable_by_key(|&(key, index)| (key.len(), key, index));
        for same in keys.chunk_by(|a, b| a.0 == b.0) {
            let span_of = |index| self.tree.node(self.text, index).span();
            for &(key, again) in &same[1..] {
                let help = if key == "id" { "start each entry with `- `" } else { "keep one of the two" };
                let fault = Fault::new(Code::DuplicateKey, span_of(again), format!("`{key}` is given twice"), help);
                self.faults.push(Fault { first_seen: Some(span_of(same[0].1)), ..fault });
            }
        }
        Ok(())
    }
}
