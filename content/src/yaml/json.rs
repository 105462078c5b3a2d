//! A `.json` file that only a YAML parser can read, as JSON with the same data and, where it can be, the same layout.

use dossier_schema::{Segment, Shape};
use serde::de::IgnoredAny;
use serde_json::Value;

use super::Node;
use super::emit::{double_quoted, to_json_line};
use super::scan::line_end;

/// `shape` is that of one entry. Comments are left out.
pub(crate) fn as_json(text: &str, documents: &[Node<'_>], shape: Shape<'_>) -> String {
    let entries_of = |document: &Node<'_>| -> Vec<Value> {
        let entries = if document.is_list() { document.children().collect() } else { vec![*document] };
        entries.into_iter().map(|entry| entry.to_value(Some(shape))).collect()
    };
    let entries: Vec<Value> = documents.iter().flat_map(entries_of).collect();
    let [document] = documents else { return format!("{:#}\n", Value::from(entries)) };
    let meant = if document.is_list() { Value::from(entries) } else { document.to_value(Some(shape)) };

    let mut mended = without_comments(&text[..document.span().start]);
    if document.is_list() {
        write_members(*document, &|_| shape, &mut mended);
    } else {
        write(*document, shape, &mut mended);
    }
    mended += &without_comments(&text[document.span().end..]);
    if serde_json::from_str::<Value>(&mended).is_ok_and(|value| value == meant) {
        mended
    } else {
        format!("{meant:#}\n")
    }
}

fn write(node: Node<'_>, shape: Shape<'_>, out: &mut String) {
    if node.is_flow() {
        write_members(node, &|step| shape.child(step), out);
    } else if serde_json::from_str::<IgnoredAny>(node.source()).is_ok() {
        *out += node.source();
    } else {
        *out += &to_json_line(&node.to_value(Some(shape)));
    }
}

fn write_members<'m>(parent: Node<'_>, shape_of: &dyn Fn(&Segment) -> Shape<'m>, out: &mut String) {
    let gap = |from: usize, to: usize| parent.text().get(from..to).unwrap_or_default();
    let mut copied = parent.span().start;
    let mut step = Segment::Index(0);
    for (position, child) in parent.children().enumerate() {
        *out += &without_comments(gap(copied, child.span().start));
        copied = child.span().end;
        if parent.is_map() && position % 2 == 0 {
            step = Segment::Key(child.as_str().to_owned());
            let is_json = child.source().starts_with('"') && serde_json::from_str::<String>(child.source()).is_ok();
            if is_json {
                *out += child.source();
            } else {
                *out += &double_quoted(child.as_str());
            }
        } else {
            write(child, shape_of(&step), out);
        }
    }
    // JSON allows no comma after the last member.
    *out += &without_comments(gap(copied, parent.span().end)).replace(',', "");
}

/// `gap` is the text between two values.
fn without_comments(gap: &str) -> String {
    let mut kept = String::new();
    let mut rest = gap;
    while let Some(mark) = rest.find('#') {
        kept += rest[..mark].trim_end();
        rest = &rest[line_end(rest, mark)..];
    }
    kept + rest
}
