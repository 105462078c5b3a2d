//! The commands that write new files: `new` and `schema`.

use std::path::PathBuf;

use clap::Args;
use dossier_content::{PackFiles, Start, create_pack, refresh_vscode_settings, write_atomically};
use dossier_schema::{Ruleset, count_of};
use serde_json::json;

use crate::console::{Failure, Verdict};
use crate::flags::{Output, Reporting, named};
use crate::loaded::open;

pub(crate) fn new(arguments: &New) -> Result<Verdict, Failure> {
    let start = if let Some(source) = &arguments.from {
        Start::Copy(open(Some(source))?)
    } else if let Some(parent) = &arguments.extends {
        Start::Layer(open(Some(parent))?)
    } else {
        Start::Empty(arguments.ruleset.unwrap_or_default())
    };
    let project = create_pack(&arguments.dir, start)?;
    let id = &project.manifest().id;
    let dir = arguments.dir.display();
    let entries = project.entries().count();
    let text = format!(
        "Started the pack `{id}` in {dir}, with {}. Open it with `dossier edit {dir}`.\n",
        count_of(entries, "entry")
    );
    arguments.report.print(json!({ "id": id, "dir": dir.to_string(), "entries": entries }), &text)
}

pub(crate) fn schema(arguments: &Output) -> Result<Verdict, Failure> {
    let project = open(arguments.common.pack.as_deref())?;
    let dir = arguments.out.display();
    let files = project.model().schema_files();
    let pack_files = PackFiles::around(&arguments.out, &project);
    if let Some(own) = files.iter().find_map(|(name, _)| pack_files.path_of(&arguments.out.join(name))) {
        return Err(Failure(format!("that would replace {own}, one of the pack's own files; give another folder")));
    }
    for (name, text) in &files {
        write_atomically(&arguments.out.join(name), text.as_bytes())?;
    }
    let mut text = format!("Wrote {} to {dir}.\n", count_of(files.len(), "schema"));
    let are_the_packs_own =
        pack_files.is_of(&project) && pack_files.place_of(&arguments.out).as_deref() == Some("schemas");
    if are_the_packs_own {
        let has_changed = refresh_vscode_settings(&project)?;
        if has_changed {
            text += "Brought .vscode/settings.json up to date.\n";
        }
    }
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    let json = json!({ "dir": dir.to_string(), "files": names });
    arguments.common.report.print(json, &text)
}

#[derive(Args)]
pub(crate) struct New {
    /// A new or empty folder
    pub dir: PathBuf,
    /// Copy this pack
    #[arg(long, value_name = "PACK", group = "start")]
    pub from: Option<String>,
    /// Start an empty layer over this pack
    #[arg(long, value_name = "PACK", group = "start")]
    pub extends: Option<String>,
    /// Start the smallest valid pack for this game [default: expedition]
    #[arg(long, value_name = "NAME", group = "start", value_parser = named(Ruleset::ALL, Ruleset::name))]
    pub ruleset: Option<Ruleset>,
    #[command(flatten)]
    pub report: Reporting,
}
