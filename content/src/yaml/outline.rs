//! A file as the stretches of text that its lists and maps are made of. Joined in order, they give the file back, so a
//! merge can take each stretch from either side.

use std::collections::HashSet;

use dossier_schema::Shape;
use serde_json::Value;

use super::scan::{column, find_dash, find_outside_comments, line_end, line_start, previous_line, starts_line};
use super::{Node, comments_in, emit};
use crate::File;
use crate::entry_nodes::entry_nodes;

pub struct Outline<'f> {
    file: &'f File,
    id_key: &'f str,
    /// The nodes that are entries.
    entries: HashSet<u32>,
}

/// How a collection's members are set apart. Those of two collections can be mixed only if this is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Documents,
    /// Between brackets.
    Flow,
    /// On lines of their own, at this column.
    Block(usize),
}

/// A list, a map, or the documents of a file.
#[derive(Clone)]
pub struct Collection<'f> {
    pub layout: Layout,
    pub is_map: bool,
    /// What comes before the first member.
    pub open: &'f str,
    pub members: Vec<Member<'f>>,
    pub close: &'f str,
}

/// An item, a pair or a document.
#[derive(Clone, Copy)]
pub struct Member<'f> {
    outline: &'f Outline<'f>,
    node: Node<'f>,
    layout: Layout,
    pub key: Option<&'f str>,
    /// What parts it from the member before it, with any comments that belong to neither.
    pub gap: Option<&'f str>,
    /// The comment lines directly above it.
    pub comments: &'f str,
    /// Its dash, or its key and colon, and all up to its value.
    pub lead: &'f str,
    pub body: &'f str,
    /// What follows on its last line.
    pub trail: &'f str,
}

impl<'f> Outline<'f> {
    /// With no `id_key`, nothing in the file counts as an entry.
    pub fn of(file: &'f File, id_key: Option<&'f str>) -> Self {
        let entries = entry_nodes(file).filter(|_| id_key.is_some()).map(|node| node.index).collect();
        Self { file, id_key: id_key.unwrap_or_default(), entries }
    }

    /// `None` if the layout is too unusual to take apart.
    pub fn documents(&'f self) -> Option<Collection<'f>> {
        let whole = 0..self.file.text().len();
        let documents = self.file.documents().filter(|document| !document.span().is_empty());
        self.collection(Layout::Documents, false, whole, documents.map(|document| (None, document)))
    }

    /// Every comment in the file.
    pub fn comments(&self) -> impl Iterator<Item = &'f str> {
        let text = self.file.text();
        comments_in(text, self.file.documents(), 0..text.len()).into_iter().map(|span| text[span].trim_end())
    }

    fn collection(
        &'f self,
        layout: Layout,
        is_map: bool,
        extent: std::ops::Range<usize>,
        children: impl Iterator<Item = (Option<Node<'f>>, Node<'f>)>,
    ) -> Option<Collection<'f>> {
        let text = self.file.text();
        let mut collection = Collection { layout, is_map, open: "", members: Vec::new(), close: "" };
        let mut done = extent.start;
        for (key, node) in children {
            let body = extent_of(node);
            let start = match (layout, key) {
                (Layout::Documents, _) => body.start,
                (_, Some(key)) => key.span().start,
                (Layout::Block(_), None) => find_dash(text, done)?,
                (Layout::Flow, None) => start_of_flow_item(text, done.max(extent.start + 1))?,
            };
            let top = if matches!(layout, Layout::Block(_)) { top_of_comments(text, start, done) } else { start };
            let end = if layout == Layout::Flow { body.end } else { line_end(text, body.end) };
            let before = text.get(done..top)?;
            let is_first = collection.members.is_empty();
            if is_first {
                collection.open = before;
            }
            collection.members.push(Member {
                outline: self,
                node,
                layout,
                key: key.map(Node::as_str),
                gap: (!is_first).then_some(before),
                comments: text.get(top..start)?,
                lead: text.get(start..body.start)?,
                body: text.get(body.clone())?,
                trail: text.get(body.end..end)?,
            });
            done = end;
        }
        if collection.members.is_empty() {
            // What there is of an empty collection goes before any member that it gains.
            done = if layout == Layout::Flow { extent.end - 1 } else { extent.end };
            collection.open = text.get(extent.start..done)?;
        }
        collection.close = text.get(done..extent.end)?;
        Some(collection)
    }
}

fn is_block(node: Node<'_>) -> bool {
    (node.is_list() || node.is_map()) && !node.is_flow()
}

/// A block takes in the comments above its first member, and the rest of its last line.
fn extent_of(node: Node<'_>) -> std::ops::Range<usize> {
    let span = node.span();
    if !is_block(node) {
        return span;
    }
    top_of_comments(node.text(), span.start, 0)..line_end(node.text(), span.end)
}

/// Where the comment lines start that are directly above `start` and level with it. Those that open the file are its own.
fn top_of_comments(text: &str, start: usize, floor: usize) -> usize {
    if !starts_line(text, start) {
        return start;
    }
    let indent = &text[line_start(text, start)..start];
    let mut top = start;
    while let Some(above) = previous_line(text, top) {
        let is_comment = text[above..].strip_prefix(indent).is_some_and(|line| line.starts_with('#'));
        if !is_comment || above + indent.len() < floor {
            break;
        }
        top = above + indent.len();
    }
    if top == 0 { start } else { top }
}

/// That is before its anchor, if it has one.
fn start_of_flow_item(text: &str, from: usize) -> Option<usize> {
    find_outside_comments(text, from, |_, byte| !byte.is_ascii_whitespace() && byte != b',')
}

impl<'f> Member<'f> {
    /// All of it but its gap.
    pub fn text(&self) -> String {
        [self.comments, self.lead, self.body, self.trail].concat()
    }

    /// Whether the two are written the same, apart from their gaps.
    pub fn reads_like(&self, other: &Self) -> bool {
        self.body == other.body
            && self.lead == other.lead
            && self.comments == other.comments
            && self.trail == other.trail
    }

    pub fn value(&self, shape: Option<Shape<'_>>) -> Value {
        self.node.to_value(shape)
    }

    pub fn is_entry(&self) -> bool {
        self.outline.entries.contains(&self.node.index) && self.node.is_map()
    }

    /// An entry's id, or the `id` of any other map.
    pub fn id(&self) -> Option<&'f str> {
        let id = if self.is_entry() {
            self.outline.file.id_of(self.node, self.outline.id_key)
        } else {
            self.node.pair("id")?.1.as_str()
        };
        (!id.is_empty()).then_some(id)
    }

    /// The members of its value, if that is a list or a map.
    pub fn inside(&self) -> Option<Collection<'f>> {
        let node = self.node;
        // A pair in a list, as in `[a: 1]`, is a map that has no brackets to hold a second one.
        let layout = if node.is_flow() && node.source().starts_with(['[', '{']) {
            Layout::Flow
        } else if is_block(node) {
            Layout::Block(column(node.text(), node.span().start))
        } else {
            return None;
        };
        if node.is_map() {
            let pairs = node.own_pairs().map(|(key, value)| (Some(key), value));
            self.outline.collection(layout, true, extent_of(node), pairs)
        } else {
            self.outline.collection(layout, false, extent_of(node), node.children().map(|item| (None, item)))
        }
    }

    /// The comments from its lead to the end of its last line.
    pub fn comments_inside(&self) -> Vec<&'f str> {
        let text = self.node.text();
        let body = extent_of(self.node);
        let around = [self.lead, self.trail].into_iter().flat_map(str::lines);
        let mut comments: Vec<&str> =
            around.filter_map(|line| line.find('#').map(|at| line[at..].trim_end())).collect();
        let inside = comments_in(text, std::iter::once(self.node), body);
        comments.extend(inside.into_iter().map(|span| text[span].trim_end()));
        comments
    }

    /// Whether writing it anew would lose more than its layout.
    pub fn has_comments_or_anchors(&self) -> bool {
        let has_anchors = self.node.holds_alias() || self.lead.contains('&') || self.body.contains(" &");
        has_anchors || !self.comments_inside().is_empty()
    }

    /// Its lead and body, written anew to hold `value`.
    pub fn rewritten(&self, value: &Value) -> String {
        let file = self.outline.file;
        let text = match (self.layout, self.key) {
            (Layout::Flow, _) => format!("{}{}", self.lead, emit::inline(value, true, file.is_json())),
            (Layout::Block(indent), Some(key)) => emit::pair(key, value, indent),
            (Layout::Block(indent), None) => emit::item(value, indent),
            (Layout::Documents, _) if file.is_json() => emit::json_indented_like(file.text(), value),
            (Layout::Documents, _) => emit::block(value, 0),
        };
        text.replace("\r\n", "\n").replace('\n', file.line_break())
    }
}

/// One line of a CSV or TSV file.
pub struct TableRow<'f> {
    /// Each cell as it is written, and what it says.
    pub cells: Vec<(&'f str, String)>,
}

impl File {
    /// A table's rows, with its headings first.
    pub fn table_rows(&self) -> Vec<TableRow<'_>> {
        let cell = |cell: super::Cell| (&self.text()[cell.span], cell.text);
        super::rows(self.text(), 0).map(|row| TableRow { cells: row.into_iter().map(cell).collect() }).collect()
    }

    /// What parts a table's cells.
    pub fn delimiter(&self) -> char {
        super::delimiter_of(self.text())
    }
}
