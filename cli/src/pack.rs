//! The commands that write new files: `new`, `schema`, `export` and `build`.

use dossier_content::{Project, Start, create_pack, write_atomically};
use dossier_exporter::Exported;
use dossier_schema::count_of;
use dossier_validator::{Format, Report};
use serde_json::{Value, json};

use crate::arguments::{Build, New, Output};
use crate::console::{Failure, Loaded, Verdict, base_of, open, print, print_json, print_styled};
use crate::{sim, test};

pub(crate) fn new(arguments: &New) -> Result<Verdict, Failure> {
    let start = match (&arguments.from, &arguments.extends) {
        (Some(source), _) => Start::Copy(open(Some(source))?),
        (_, Some(parent)) => Start::Layer(open(Some(parent))?),
        _ => Start::Empty(arguments.ruleset.unwrap_or_default()),
    };
    let project = create_pack(&arguments.dir, start)?;
    let (id, dir, entries) = (&project.manifest().id, arguments.dir.display(), project.entries().count());
    match arguments.report.is_json() {
        true => print_json(json!({ "id": id, "dir": dir.to_string(), "entries": entries }))?,
        false => print(&format!(
            "Started the pack `{id}` in {dir}, with {}. Open it with `dossier edit {dir}`.\n",
            count_of(entries, "entry")
        ))?,
    }
    Ok(Verdict::Passed)
}

pub(crate) fn schema(arguments: &Output) -> Result<Verdict, Failure> {
    let files = open(arguments.common.pack.as_deref())?.model().schema_files();
    files.iter().try_for_each(|(name, text)| write_atomically(&arguments.out.join(name), text.as_bytes()))?;
    match arguments.common.report.is_json() {
        true => print_json(
            json!({ "dir": arguments.out.display().to_string(), "files": files.iter().map(|(name, _)| name).collect::<Vec<_>>() }),
        )?,
        false => print(&format!("Wrote {} to {}.\n", count_of(files.len(), "schema"), arguments.out.display()))?,
    }
    Ok(Verdict::Passed)
}

pub(crate) fn export(arguments: &Output) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    match dossier_exporter::export(&loaded.checked, &arguments.out) {
        Ok(exported) => loaded.finish(true, exported_json(&exported), &exported_text(&exported)),
        Err(error) => loaded.give_up(&error.to_string()),
    }
}

fn exported_json(exported: &Exported) -> Value {
    json!({ "file": exported.file.display().to_string(), "hash": exported.hash, "entries": exported.entries })
}

fn exported_text(exported: &Exported) -> String {
    format!(
        "Wrote {} with {} (hash {:.12}).\n",
        exported.file.display(),
        count_of(exported.entries, "entry"),
        exported.hash
    )
}

pub(crate) fn build(arguments: &Build) -> Result<Verdict, Failure> {
    let project: Project = open(arguments.common.pack.as_deref())?;
    let build = dossier_exporter::build(&project, &arguments.out)?;
    let report = Report { checked: &build.checked, base: &base_of(&project), deny_warnings: false };
    if arguments.common.report.is_json() {
        print_json(json!({
            "passed": build.exported.is_some(),
            "validate": report.to_json(),
            "test": build.tests.as_ref().map(|tests| test::to_json(&project, tests)).transpose()?,
            "sim": build.matchups.as_ref().map(|matchups| json!({ "matchups": matchups })),
            "export": build.exported.as_ref().map(exported_json),
        }))?;
    } else {
        print_styled(&report.render(Format::Human))?;
        let stages = [
            build.tests.as_ref().map(|tests| test::to_text(&project, tests)),
            build.matchups.as_deref().map(sim::summary_text),
            Some(build.exported.as_ref().map_or("Nothing was exported.\n".to_owned(), exported_text)),
        ];
        print(&stages.into_iter().flatten().collect::<String>())?;
    }
    Ok(Verdict::of(build.exported.is_some()))
}
