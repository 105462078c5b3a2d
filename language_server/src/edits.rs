//! An edited project, as the changes that the client is to make to its files.

use std::sync::Arc;

use dossier_content::{File, Layer, Project};
use serde_json::{Map, Value, json};

use crate::protocol::range_in;
use crate::workspace::Workspace;

/// What the client can do with an edit.
#[derive(Clone, Copy)]
pub(crate) struct Abilities {
    renames_files: bool,
}

impl Abilities {
    pub(crate) fn of(client: &Value) -> Self {
        let operations = &client["workspace"]["workspaceEdit"]["resourceOperations"];
        Self { renames_files: operations.as_array().is_some_and(|all| all.contains(&json!("rename"))) }
    }
}

pub(crate) struct WorkspaceEdit<'w> {
    workspace: &'w Workspace,
    abilities: Abilities,
    /// By address.
    texts: Map<String, Value>,
    renames: Vec<Value>,
}

fn has(layer: &Layer, path: &str) -> bool {
    layer.file(path).is_some() || layer.assets().contains_key(path)
}

/// `None` for a picture or a font.
fn text_file(layer: &Layer, path: &str) -> Option<Arc<File>> {
    layer.file(path).cloned().or_else(|| layer.asset_text(path).ok())
}

impl<'w> WorkspaceEdit<'w> {
    pub(crate) fn new(workspace: &'w Workspace, abilities: Abilities) -> Self {
        Self { workspace, abilities, texts: Map::new(), renames: Vec::new() }
    }

    /// Adds the changes to one pack. The error says what the client could not do.
    pub(crate) fn add(&mut self, before: &Project, after: &Project) -> Result<(), String> {
        let [before, after] = [before.own(), after.own()];
        let changed = before.differences(after);
        // A rename changes only the id in a file's name, so the old names and the new come in the same order.
        let mut new_names = changed.iter().copied().filter(|path| !has(before, path));
        for path in changed.iter().copied().filter(|path| has(before, path)) {
            let uri = self.workspace.uri_in(before, path);
            let mut new_path = path;
            if !has(after, path) {
                new_path =
                    new_names.next().filter(|_| self.abilities.renames_files).ok_or_else(|| beyond_the_client(path))?;
                self.renames
                    .push(json!({ "kind": "rename", "oldUri": uri, "newUri": self.workspace.uri_in(after, new_path) }));
            }
            if let Some((old, new)) = text_file(before, path).zip(text_file(after, new_path)) {
                self.texts.insert(uri, text_edits(&old, new.text()));
            }
        }
        new_names.next().map_or(Ok(()), |path| Err(beyond_the_client(path)))
    }

    pub(crate) fn to_json(&self) -> Value {
        if self.renames.is_empty() {
            return json!({ "changes": self.texts });
        }
        let edit = |(uri, edits)| json!({ "textDocument": { "uri": uri, "version": null }, "edits": edits });
        let changes: Vec<Value> = self.texts.iter().map(edit).chain(self.renames.iter().cloned()).collect();
        json!({ "documentChanges": changes })
    }
}

fn beyond_the_client(path: &str) -> String {
    format!("this would move {path}, which this editor cannot do; use `dossier rename`")
}

/// The lines that differ. If their number has changed, that is one edit from the first of them to the last.
fn text_edits(old: &File, new: &str) -> Value {
    let old_lines: Vec<&str> = old.text().split_inclusive('\n').collect();
    let new_lines: Vec<&str> = new.split_inclusive('\n').collect();
    let edit = |start: usize, old_text: &str, new_text: &str| json!({ "range": range_in(old, &(start..start + old_text.len())), "newText": new_text });
    let mut edits = Vec::new();
    let mut start = 0;
    for (number, (old_line, new_line)) in old_lines.iter().zip(&new_lines).enumerate() {
        if old_line != new_line && old_lines.len() != new_lines.len() {
            let [old_rest, new_rest] = [&old_lines[number..], &new_lines[number..]];
            let shared = old_rest.iter().rev().zip(new_rest.iter().rev()).take_while(|(old, new)| old == new).count();
            return json!([edit(
                start,
                &old_rest[..old_rest.len() - shared].concat(),
                &new_rest[..new_rest.len() - shared].concat()
            )]);
        }
        if old_line != new_line {
            edits.push(edit(start, old_line, new_line));
        }
        start += old_line.len();
    }
    if old_lines.len() != new_lines.len() {
        edits.push(edit(start, &old.text()[start..], &new[start..]));
    }
    edits.into()
}
