//! One structural change as the smallest change to the text.

use std::ops::Range;

use serde_json::Value;

use super::scan::{column, find_dash, line_at, line_end, line_start, next_is, next_line, previous_line, starts_line};
use super::tree::Style;
use super::{Node, emit};

/// A change to one list or map. Positions count a list's items, or a map's pairs as written.
#[derive(Clone, Debug)]
pub(crate) enum Splice {
    Replace(usize, Value),
    /// The key is for a map.
    Insert(usize, Option<String>, Value),
    Remove(usize),
    Move(usize, usize),
    RenameKey(usize, String),
}

/// One item or pair: where it starts, at its dash or key, and its value.
#[derive(Clone, Copy)]
struct Member<'t> {
    start: usize,
    key: Option<Node<'t>>,
    value: Node<'t>,
}

impl Member<'_> {
    fn end(&self) -> usize {
        self.value.span().end
    }
}

pub(crate) struct Splicer<'t> {
    text: &'t str,
    json: bool,
    changes: Vec<(Range<usize>, String)>,
}

impl<'t> Splicer<'t> {
    pub(crate) fn new(text: &'t str, json: bool) -> Self {
        Self { text, json, changes: Vec::new() }
    }

    /// The new text, or `None` if the layout was too unusual to change cleanly.
    pub(crate) fn finish(mut self) -> Option<String> {
        let line_break = if self.text[line_end(self.text, 0)..].starts_with("\r\n") { "\r\n" } else { "\n" };
        self.changes.sort_by_key(|(range, _)| (range.start, range.end));
        let mut result = String::with_capacity(self.text.len());
        let mut copied = 0;
        for (range, new) in &self.changes {
            result.push_str(self.text.get(copied..range.start)?);
            result.push_str(&new.replace("\r\n", "\n").replace('\n', line_break));
            copied = range.end;
        }
        Some(result + self.text.get(copied..)?)
    }

    fn put(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.changes.push((range, new.into()));
    }

    /// Adds `lines` below the line that holds `at`, indented.
    fn put_below(&mut self, at: usize, indent: usize, gap: &str, lines: &str) {
        let end = line_end(self.text, at);
        self.put(end..end, format!("\n{gap}{:indent$}{lines}", ""));
    }

    fn delete_lines(&mut self, span: Range<usize>) {
        self.put(line_start(self.text, span.start)..next_line(self.text, span.end), "");
    }

    /// JSON over several lines, indented as the file and the line at `at` are.
    fn pretty(&self, value: &Value, at: usize) -> String {
        let line = line_at(self.text, line_start(self.text, at));
        let indent = &line[..line.len() - line.trim_start().len()];
        emit::json_indented_like(self.text, value).replace('\n', &format!("\n{indent}"))
    }

    /// Writes a whole document anew.
    pub(crate) fn replace_document(&mut self, document: Node<'t>, value: &Value) {
        let new = if self.json {
            self.pretty(value, document.span().start)
        } else {
            emit::block(value, column(self.text, document.span().start))
        };
        self.put(document.span(), new);
    }

    /// Writes a block list or map as an empty one.
    pub(crate) fn empty(&mut self, block: Node<'t>) {
        let is_level_with_its_key = column(self.text, block.span().start) == 0;
        let indent = if is_level_with_its_key { "  " } else { "" };
        self.put(block.span(), format!("{indent}{}", if block.is_list() { "[]" } else { "{}" }));
    }

    pub(crate) fn remove_document(&mut self, document: Node<'t>) {
        self.put(document.span(), if self.json { "[]" } else { "" });
    }

    /// Adds a document at the end of the file.
    pub(crate) fn append_document(&mut self, value: &Value, is_first: bool) {
        let opening = if self.text.is_empty() || self.text.ends_with(['\n', '\r']) { "" } else { "\n" };
        let body = if self.json { format!("{value:#}\n") } else { emit::to_yaml(value) };
        let separator = if is_first { "" } else { "---\n" };
        let end = self.text.len();
        self.put(end..end, format!("{opening}{separator}{body}"));
    }

    pub(crate) fn apply(&mut self, parent: Node<'t>, splice: &Splice) -> Option<()> {
        let members = self.members(parent)?;
        match splice {
            Splice::Replace(at, value) => self.replace(parent, *members.get(*at)?, value)?,
            Splice::Insert(at, key, value) if parent.is_flow() => {
                self.insert_in_flow(parent, &members, *at, key.as_deref(), value);
            }
            Splice::Insert(at, key, value) => self.insert_in_block(&members, *at, key.as_deref(), value)?,
            Splice::Remove(at) if parent.is_flow() => self.remove_from_flow(parent, &members, *at)?,
            Splice::Remove(at) => self.remove_from_block(&members, *at)?,
            Splice::Move(from, to) => self.rotate(parent, &members, *from, *to)?,
            Splice::RenameKey(at, key) => {
                let old = members.get(*at)?.key?;
                let new = self.in_style_of(old, &Value::from(key.as_str()), parent.is_flow());
                self.put(old.span(), new);
            }
        }
        Some(())
    }

    fn members(&self, parent: Node<'t>) -> Option<Vec<Member<'t>>> {
        if parent.is_map() {
            let pairs = parent.own_pairs();
            return Some(pairs.map(|(key, value)| Member { start: key.span().start, key: Some(key), value }).collect());
        }
        let mut members = Vec::new();
        let mut from = parent.span().start;
        for value in parent.children() {
            let start = if parent.is_flow() { value.span().start } else { find_dash(self.text, from)? };
            members.push(Member { start, key: None, value });
            from = value.span().end;
        }
        Some(members)
    }

    /// `value` on one line, quoted as `old` is.
    fn in_style_of(&self, old: Node<'t>, value: &Value, in_flow: bool) -> String {
        // An empty string has no choice but quotes, so they say nothing of its style.
        let quoted = match (value.as_str(), old.style()) {
            _ if old.as_str().is_empty() => None,
            (Some(text), Style::DoubleQuoted) => Some(emit::double_quoted(text)),
            (Some(text), Style::SingleQuoted) => emit::single_quoted(text),
            _ => None,
        };
        quoted.unwrap_or_else(|| emit::inline(value, in_flow, self.json))
    }

    fn replace(&mut self, parent: Node<'t>, member: Member<'t>, value: &Value) -> Option<()> {
        let old = member.value;
        let span = member.value.span();
        let indent = column(self.text, member.start) + 2;
        let space = if span.is_empty() { " " } else { "" };
        let is_scalar = !value.is_array() && !value.is_object();
        if matches!(old.style(), Style::Literal | Style::Folded) && is_scalar {
            self.replace_block_scalar(old, value, indent);
            return Some(());
        }
        let was_block = matches!(old.style(), Style::BlockList | Style::BlockMap);
        let may_be_inline = member.key.is_some() || old.is_flow();
        let one_line = parent.is_flow() || is_scalar || may_be_inline && emit::fits_inline(value, indent);
        if one_line && (!was_block || member.key.is_none()) {
            let new = self.in_style_of(old, value, parent.is_flow());
            self.put(span, format!("{space}{new}"));
            return Some(());
        }
        let Some(key) = member.key else {
            let new = emit::block(value, column(self.text, span.start) + space.len());
            self.put(span, format!("{space}{new}"));
            return Some(());
        };

        // A block starts below its key, so a comment after the key stays on the key's line.
        let after_colon = next_is(self.text, key.span().end, b':')? + 1;
        if !was_block {
            self.put(after_colon..span.end, "");
            self.put_below(span.end, indent, "", &emit::block(value, indent));
        } else if one_line {
            self.put(after_colon..after_colon, format!(" {}", emit::inline(value, false, false)));
            self.delete_lines(span);
        } else {
            let new = emit::block(value, indent);
            self.put(line_start(self.text, span.start)..span.end, format!("{:indent$}{new}", ""));
        }
        Some(())
    }

    /// Replaces a `|` or `>` block, and keeps the comment on its header.
    fn replace_block_scalar(&mut self, old: Node<'t>, value: &Value, indent: usize) {
        let span = old.span();
        let header = &self.text[span.start..line_end(self.text, span.start)];
        let comment = header.find(" #").map_or("", |at| &header[at..]);
        let block = value.as_str().and_then(|text| emit::block_scalar(text, old.style() == Style::Folded, indent));
        let new = block.unwrap_or_else(|| emit::inline(value, false, false));
        let (first, rest) = new.split_at(line_end(&new, 0));
        self.put(span, format!("{first}{comment}{rest}"));
    }

    /// Where the comment lines directly above a member start. Those that open the file stay put.
    fn with_comments_above(&self, member: &Member<'t>) -> usize {
        let mut start = member.start;
        while starts_line(self.text, start)
            && let Some(above) = previous_line(self.text, start)
        {
            let line = line_at(self.text, above);
            let indent = line.len() - line.trim_start().len();
            if !line[indent..].starts_with('#') || indent > column(self.text, member.start) {
                break;
            }
            start = above + indent;
        }
        if start == 0 { member.start } else { start }
    }

    fn is_blank(&self, line: Option<usize>) -> bool {
        line.is_some_and(|at| at < self.text.len() && line_at(self.text, at).trim().is_empty())
    }

    fn insert_in_block(&mut self, members: &[Member<'t>], at: usize, key: Option<&str>, value: &Value) -> Option<()> {
        let first = members.first()?;
        let indent = column(self.text, first.start);
        let new = match key {
            Some(key) => emit::pair(key, value, indent),
            None => emit::item(value, indent),
        };
        // Entries are set apart by blank lines, unless the file's own are not.
        let is_spaced =
            if members.len() == 1 { indent == 0 } else { self.is_blank(Some(next_line(self.text, first.end()))) };
        let gap = if key.is_none() && is_spaced { "\n" } else { "" };
        match at.checked_sub(1) {
            Some(before) => self.put_below(members.get(before)?.end(), indent, gap, &new),
            None => {
                let start = self.with_comments_above(first);
                // A comment may be indented less than its member, and keeps its own indent.
                let kept = column(self.text, start);
                let padding = indent - kept;
                self.put(start..start, format!("{:padding$}{new}\n{gap}{:kept$}", "", ""));
            }
        }
        Some(())
    }

    fn remove_from_block(&mut self, members: &[Member<'t>], at: usize) -> Option<()> {
        let member = members.get(at)?;
        if starts_line(self.text, member.start) {
            let above = previous_line(self.text, member.start);
            let below = next_line(self.text, member.end());
            let doubles_a_gap = (above.is_none() || self.is_blank(above)) && self.is_blank(Some(below));
            let ends_with_a_gap = self.is_blank(above) && below == self.text.len();
            let start = match above {
                Some(above) if ends_with_a_gap => above,
                _ => member.start,
            };
            let end = if doubles_a_gap { below } else { member.end() };
            self.delete_lines(start..end);
            return Some(());
        }
        // It shares its line with a dash, which the next member takes over unless a comment is in the way.
        let end = line_end(self.text, member.end());
        let next = members.get(at + 1)?.start;
        let cut_until = if self.text[end..next].trim().is_empty() { next } else { end };
        self.put(member.start..cut_until, "");
        Some(())
    }

    fn insert_in_flow(
        &mut self,
        parent: Node<'t>,
        members: &[Member<'t>],
        at: usize,
        key: Option<&str>,
        value: &Value,
    ) {
        // The first member shows whether each has lines of its own.
        let own_lines = members.first().filter(|first| starts_line(self.text, first.start));
        let indent = own_lines.map_or("", |first| &self.text[line_start(self.text, first.start)..first.start]);
        let spans_lines = own_lines.is_some_and(|first| first.end() > line_end(self.text, first.start));
        let value = if self.json && spans_lines {
            self.pretty(value, members[0].start)
        } else {
            emit::inline(value, true, self.json)
        };
        let new = match key {
            Some(key) => format!("{}: {value}", emit::inline(&Value::from(key), true, self.json)),
            None => value,
        };
        let gap = if own_lines.is_some() { format!("\n{indent}") } else { " ".to_owned() };
        match (members.get(at), members.last()) {
            (Some(next), _) => self.put(next.start..next.start, format!("{new},{gap}")),
            (None, Some(last)) if own_lines.is_some() && line_end(self.text, last.end()) < parent.span().end => {
                let end = line_end(self.text, last.end());
                let has_trailing_comma = next_is(self.text, last.end(), b',').is_some();
                if has_trailing_comma {
                    self.put(end..end, format!("{gap}{new},"));
                } else {
                    self.put(last.end()..last.end(), ",");
                    self.put(end..end, format!("{gap}{new}"));
                }
            }
            (None, Some(last)) => self.put(last.end()..last.end(), format!(",{gap}{new}")),
            (None, None) => {
                let inside = parent.span().start + 1;
                self.put(inside..inside, new);
            }
        }
    }

    fn remove_from_flow(&mut self, parent: Node<'t>, members: &[Member<'t>], at: usize) -> Option<()> {
        let member = members.get(at)?;
        let before = at.checked_sub(1).map(|before| members[before].end());
        let is_bare = |gap: Range<usize>| !self.text[gap].contains('#');
        match (before, members.get(at + 1)) {
            (_, Some(next)) if is_bare(member.end()..next.start) => self.put(member.start..next.start, ""),
            (Some(before), None) if is_bare(before..member.start) => self.put(before..member.end(), ""),
            (None, None) if is_bare(parent.span()) => self.put(parent.span().start + 1..parent.span().end - 1, ""),
            _ => {
                // A comment is in the way, so only the member and one comma go.
                self.put(member.start..member.end(), "");
                let comma = next_is(self.text, member.end(), b',').or_else(|| next_is(self.text, before?, b','));
                if let Some(comma) = comma {
                    self.put(comma..comma + 1, "");
                }
            }
        }
        Some(())
    }

    /// Moves a member by passing the members' texts along their places. Comments travel with theirs.
    fn rotate(&mut self, parent: Node<'t>, members: &[Member<'t>], from: usize, to: usize) -> Option<()> {
        let moving = members.get(from.min(to)..=from.max(to))?;
        let remarks: Option<Vec<Range<usize>>> = moving.iter().map(|member| self.rest_of_own_line(member)).collect();
        let place = |member: &Member<'t>| {
            if !parent.is_flow() {
                self.with_comments_above(member)..line_end(self.text, member.end())
            } else if remarks.is_some() {
                self.with_comments_above(member)..member.end()
            } else {
                member.start..member.end()
            }
        };
        let places = moving.iter().map(place).collect();
        self.pass_along(places, from < to);
        // Inside brackets the commas stay where they are, so what follows each is passed along apart.
        if parent.is_flow()
            && let Some(remarks) = remarks
        {
            self.pass_along(remarks, from < to);
        }
        Some(())
    }

    /// What follows a member and its comma, if it has its lines to itself.
    fn rest_of_own_line(&self, member: &Member<'t>) -> Option<Range<usize>> {
        let end = line_end(self.text, member.end());
        let after = &self.text[member.end()..end];
        let rest = after.trim_start().strip_prefix(',').unwrap_or(after);
        let is_alone =
            starts_line(self.text, member.start) && rest.trim_start().chars().next().is_none_or(|c| c == '#');
        is_alone.then(|| end - rest.len()..end)
    }

    fn pass_along(&mut self, places: Vec<Range<usize>>, is_forward: bool) {
        let mut texts: Vec<&str> = places.iter().map(|place| &self.text[place.clone()]).collect();
        if is_forward {
            texts.rotate_left(1);
        } else {
            texts.rotate_right(1);
        }
        for (place, text) in places.into_iter().zip(texts) {
            self.put(place, text);
        }
    }
}
