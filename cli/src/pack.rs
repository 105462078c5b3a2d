//! The commands that write new files: `new` and `schema`.

use dossier_content::{Start, create_pack, write_atomically};
use dossier_schema::count_of;
use serde_json::json;

use crate::arguments::{New, Output};
use crate::console::{Failure, Verdict};
use crate::loaded::open;

pub(crate) fn new(arguments: &New) -> Result<Verdict, Failure> {
    let start = match (&arguments.from, &arguments.extends) {
        (Some(source), _) => Start::Copy(open(Some(source))?),
        (_, Some(parent)) => Start::Layer(open(Some(parent))?),
        _ => Start::Empty(arguments.ruleset.unwrap_or_default()),
    };
    let project = create_pack(&arguments.dir, start)?;
    let (id, dir, entries) = (&project.manifest().id, arguments.dir.display(), project.entries().count());
    let text = format!(
        "Started the pack `{id}` in {dir}, with {}. Open it with `dossier edit {dir}`.\n",
        count_of(entries, "entry")
    );
    arguments.report.print(json!({ "id": id, "dir": dir.to_string(), "entries": entries }), &text)
}

pub(crate) fn schema(arguments: &Output) -> Result<Verdict, Failure> {
    let (project, dir) = (open(arguments.common.pack.as_deref())?, arguments.out.display());
    let files = project.model().schema_files();
    let inside = |name: &str| {
        Some(
            arguments
                .out
                .join(name)
                .canonicalize()
                .ok()?
                .strip_prefix(project.origin().folder()?.canonicalize().ok()?)
                .ok()?
                .to_string_lossy()
                .replace('\\', "/"),
        )
    };
    if let Some(source) =
        files.iter().filter_map(|(name, _)| inside(name)).find(|path| project.own().is_schema_source(path))
    {
        return Err(Failure(format!(
            "that would replace {source}, which a kind's schema is read from; give another folder"
        )));
    }
    files.iter().try_for_each(|(name, text)| write_atomically(&arguments.out.join(name), text.as_bytes()))?;
    let json = json!({ "dir": dir.to_string(), "files": files.iter().map(|(name, _)| name).collect::<Vec<_>>() });
    arguments.common.report.print(json, &format!("Wrote {} to {dir}.\n", count_of(files.len(), "schema")))
}
