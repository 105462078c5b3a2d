//! Parser events to a [`Tree`], within limits that keep hostile files cheap.

use granit_parser::Parser;

use super::builder::Builder;
use super::tree::Tree;
use super::{explain, quick};
use crate::fault::Fault;

/// The tree, with the faults that do not stop parsing.
pub(super) fn parse(text: &str) -> Result<(Tree, Vec<Fault>), Fault> {
    match quick::read(text) {
        Some(builder) => Ok(builder.finish_file()),
        None => parse_in_full(text),
    }
}

pub(super) fn parse_in_full(text: &str) -> Result<(Tree, Vec<Fault>), Fault> {
    let mut builder = Builder::new(text);
    let options = granit_parser::options! { emit_comments: false };
    for event in Parser::new_from_str_with_options(text, options) {
        let (event, span) = event.map_err(|error| explain::syntax_fault(text, &error))?;
        builder.take(event, span.byte_range().unwrap_or(0..0))?;
    }
    Ok(builder.finish_file())
}
