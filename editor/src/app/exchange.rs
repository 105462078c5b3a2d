//! Files that leave the pack or come into it: the bundle, spreadsheets, translations and reports.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use dossier_content::{Project, write_atomically};
use dossier_exporter::sheet::{self, SheetType};
use dossier_exporter::{ExportOptions, strings};
use dossier_schema::{Pack, count_of, list_of};

use super::Editor;
use crate::dialogs::{Done, Errand, PathPurpose, Pick};

/// A translator's file is named after its language: `fr.po`, or `frost.pt-BR.xlsx`.
fn language_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().rsplit('.').next().unwrap_or_default().to_owned()
}

fn read(file: &Path) -> Result<Vec<u8>, String> {
    std::fs::read(file).map_err(|error| format!("cannot read {}: {error}; check the path", file.display()))
}

impl Editor {
    pub(super) fn export(&mut self, folder: String, options: ExportOptions) {
        let (project, checked) = (self.document.project().clone(), self.checked());
        self.start_job(
            "Exporting…",
            move || {
                dossier_exporter::export(&project, &checked(), Path::new(&folder), &options)
                    .map_err(|error| error.to_string())
            },
            |editor, exported| {
                editor.status =
                    Ok(format!("Exported {} to {}.", count_of(exported.entries, "entry"), exported.file.display()))
            },
        );
    }

    pub(super) fn run_errand(&mut self, errand: Errand, path: String) {
        let (project, checked) = (self.document.project().clone(), self.checked());
        self.start_job(
            "Working…",
            move || (errand.work)(Path::new(&path), &project, &checked().pack),
            |editor, (edited, said)| match edited {
                Some(edited) => editor.advance(edited, None, said),
                None => editor.status = Ok(said),
            },
        );
    }

    fn ask_for_file(
        &mut self,
        (heading, guidance): (&'static str, &'static str),
        pick: Pick,
        suggestion: String,
        work: impl Fn(&Path, &Project, &Pack) -> Result<Done, Box<dyn Error>> + Send + Sync + 'static,
    ) {
        const MOST_FAULTS: usize = 8;
        let brief = |error: Box<dyn Error>| {
            let (text, more) = (error.to_string(), error.to_string().lines().count().saturating_sub(MOST_FAULTS));
            text.lines()
                .take(MOST_FAULTS)
                .map(str::to_owned)
                .chain((more > 0).then(|| format!("and {more} more")))
                .collect::<Vec<_>>()
                .join("\n")
        };
        let work =
            Arc::new(move |file: &Path, project: &Project, pack: &Pack| work(file, project, pack).map_err(brief));
        self.ask_for_path(PathPurpose::Errand(Errand { heading, guidance, pick, suggestion, work }));
    }

    pub(super) fn export_sheet(&mut self, kind: String) {
        let words = ("Export a spreadsheet", "A row for each entry of this kind, as .xlsx, .csv or .tsv.");
        self.ask_for_file(words, Pick::NewFile, format!("dist/{kind}.xlsx"), move |file, project, pack| {
            let (bytes, rows) = sheet::export(project, pack, &kind, SheetType::of(file)?)?;
            write_atomically(file, &bytes)?;
            Ok((None, format!("Wrote {} to {}.", count_of(rows, "row"), file.display())))
        });
    }

    pub(super) fn import_sheet(&mut self, kind: String) {
        let words = (
            "Import a spreadsheet",
            "Each row updates the entry of this kind that has its id, or adds one. Nothing is saved yet, and Undo takes it all back.",
        );
        self.ask_for_file(words, Pick::File, format!("dist/{kind}.xlsx"), move |file, project, _| {
            let import = sheet::import(project, &kind, &read(file)?)?;
            let ignored = if import.ignored_columns.is_empty() {
                String::new()
            } else {
                format!(" Left out: {}.", list_of(&import.ignored_columns, "and"))
            };
            let said = format!(
                "Changed {}, and added {}.{ignored}",
                count_of(import.changes.len(), "cell"),
                count_of(import.added.len(), "entry")
            );
            Ok((Some(import.project), said))
        });
    }

    pub(super) fn export_strings(&mut self) {
        let words = ("Export text to translate", "Name the file after its language, such as fr.po or pt-BR.xlsx.");
        self.ask_for_file(words, Pick::NewFile, "dist/fr.po".into(), |file, project, pack| {
            let (bytes, tally) = strings::export(project, pack, &language_of(file), file)?;
            write_atomically(file, &bytes)?;
            Ok((None, format!("Wrote {}: {tally}.", file.display())))
        });
    }

    pub(super) fn import_strings(&mut self) {
        let words =
            ("Import a translation", "A .po or .xlsx file that is named after its language. Nothing is saved yet.");
        self.ask_for_file(words, Pick::File, "dist/fr.po".into(), |file, project, pack| {
            let import = strings::import(project, pack, &language_of(file), &read(file)?)?;
            Ok((Some(import.project), format!("{} updated: {}.", count_of(import.updated, "text"), import.tally)))
        });
    }
}
