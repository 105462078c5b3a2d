//! Finding comments, and carrying a list item's to another place.

use std::ops::Range;

use super::Node;
use super::scan::{column, line_at, line_end, line_start, next_line, previous_line};

/// The bytes of each comment in `within`, from its `#` to the end of its line. `roots` hold every scalar there.
pub(crate) fn comments_in<'t>(
    text: &str,
    roots: impl Iterator<Item = Node<'t>>,
    within: Range<usize>,
) -> Vec<Range<usize>> {
    let scalars = roots.flat_map(Node::scalars).map(Node::span);
    let mut comments = Vec::new();
    let mut at = within.start;
    for scalar in scalars.chain(std::iter::once(within.end..within.end)) {
        while let Some(offset) = text.get(at..scalar.start).and_then(|gap| gap.find('#')) {
            let start = at + offset;
            at = line_end(text, start);
            comments.push(start..at);
        }
        at = at.max(scalar.end);
    }
    comments
}

/// An item of a list, as it is written.
pub(crate) struct ItemText<'t> {
    item: Node<'t>,
    /// The whole lines of comment directly above it.
    above: Range<usize>,
    /// Those, and any inside it or after it on its last line.
    comments: Vec<Range<usize>>,
}

/// Where the item's dash is, if that starts the item's first line.
fn dash_of(item: Node<'_>) -> Option<usize> {
    let start = line_start(item.text(), item.span().start);
    let lead = &item.text()[start..item.span().start];
    (lead.trim() == "-").then(|| start + lead.len() - lead.trim_start().len())
}

impl<'t> ItemText<'t> {
    pub(crate) fn of(item: Node<'t>) -> Self {
        let text = item.text();
        let first_line = line_start(text, item.span().start);
        let mut above = first_line..first_line;
        let mut end = item.span().end;
        if dash_of(item).is_some() {
            while let Some(line) = previous_line(text, above.start) {
                if !line_at(text, line).trim_start().starts_with('#') {
                    break;
                }
                above.start = line;
            }
            end = line_end(text, end);
        }
        let mut comments = comments_in(text, std::iter::empty(), above.clone());
        comments.extend(comments_in(text, std::iter::once(item), item.span().start..end));
        Self { item, above, comments }
    }

    pub(crate) fn has_comments(&self) -> bool {
        !self.comments.is_empty()
    }

    /// The whole file, without the comments that removing the item would leave on its neighbor.
    pub(crate) fn without_comments_above(&self) -> String {
        let text = self.item.text();
        [&text[..self.above.start], &text[self.above.end..]].concat()
    }

    /// Versions of `landed`'s file that have these comments there, the best first. The caller must check them.
    pub(crate) fn put_at(&self, landed: Node<'_>) -> Vec<String> {
        let source = self.item.text();
        let target = landed.text();
        let line_break = if target.contains("\r\n") { "\r\n" } else { "\n" };
        let first_line = line_start(target, landed.span().start);
        let mut versions = Vec::new();

        // Between two block lists, the item's own lines replace those that were written for it.
        if let (Some(old_dash), Some(new_dash)) = (dash_of(self.item), dash_of(landed)) {
            let old_indent = column(source, old_dash);
            let new_indent = column(target, new_dash);
            let mut lines = String::new();
            for line in source[self.above.start..line_end(source, self.item.span().end)].lines() {
                let indent = line.len() - line.trim_start_matches(' ').len();
                lines += &format!("{:new_indent$}{}{line_break}", "", &line[indent.min(old_indent)..]);
            }
            let after = next_line(target, landed.span().end);
            versions.push([&target[..first_line], &lines, &target[after..]].concat());
        }

        // Inside brackets there is no room for them, so they go on lines of their own above.
        let line = line_at(target, first_line);
        let indent = &line[..line.len() - line.trim_start().len()];
        let lines: String =
            self.comments.iter().flat_map(|comment| [indent, &source[comment.clone()], line_break]).collect();
        versions.push([&target[..first_line], &lines, &target[first_line..]].concat());
        versions
    }
}
