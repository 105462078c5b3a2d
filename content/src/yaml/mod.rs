//! YAML with a position for every value, and edits that leave the rest of the text alone.

mod builder;
mod comments;
mod emit;
mod explain;
mod items;
mod json;
mod outline;
mod parse;
mod quick;
mod recover;
mod scan;
mod splice;
mod table;
mod tree;

pub(crate) use comments::{ItemText, comments_in};
pub(crate) use emit::{json_indented_like, to_json_line};
pub use emit::{to_flow_yaml, to_yaml};
pub(crate) use explain::json_fault;
pub(crate) use items::{Items, reparse};
pub(crate) use json::as_json;
pub use outline::{Collection, Layout, Member, Outline, TableRow};
pub(crate) use recover::{Parsed, merge_conflict, parse_file};
pub(crate) use splice::{Splice, Splicer};
pub(crate) use table::{Cell, delimiter_of, parse_table, rows};
pub use tree::MAX_DEPTH;
pub(crate) use tree::{Node, Tree, cell_value};

use dossier_schema::{Form, Shape};
use serde_json::Value;

/// Reads a value typed on a command line or into a field. Where `shape` wants words, text that
/// YAML would read as something else, such as `Stop: now`, is taken as it stands.
///
/// # Errors
/// What is wrong with the YAML, and the remedy.
pub fn parse_value(text: &str, shape: Shape<'_>) -> Result<Value, String> {
    let wants_words = matches!(shape.form(), Form::String | Form::Expression(_));
    let (tree, faults) = parse::parse(text).unwrap_or_else(|fault| (Tree::default(), vec![fault]));
    if faults.is_empty()
        && let Some(root) = tree.documents(text).next()
    {
        let is_one_scalar = root.is_scalar() && root.span().len() == text.trim().len();
        if !wants_words || is_one_scalar {
            return Ok(root.to_value(Some(shape)));
        }
    }
    if wants_words {
        return Ok(Value::from(text));
    }
    match faults.first() {
        Some(fault) => Err(format!("{}; {}", fault.message, fault.help)),
        None => Err("the value is empty; write `null` to unset it".into()),
    }
}
