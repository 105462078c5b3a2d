//! Files that leave the pack or come into it: the bundle, spreadsheets, translations and reports.

use std::path::Path;
use std::sync::Arc;

use dossier_content::{Project, write_atomically};
use dossier_exchange::script::{Script, is_script};
use dossier_exchange::sheet::{self, ImportOptions, ReadOptions, SheetError, Skipped};
use dossier_exchange::strings::{self, StringsError};
use dossier_exchange::{check_report_target, read_file};
use dossier_exporter::{ExportOptions, Exported};
use dossier_schema::{Pack, count_of, list_of};

use super::Editor;
use crate::dialogs::{Answers, Attempt, Dialog, FileTask, Outcome, PathPurpose, Pick, Question, QuestionDialog};

/// A translator's file is named after its language: `fr.po`, or `frost.pt-BR.xlsx`.
fn language_in_name(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.rsplit('.').next().unwrap_or_default().to_owned()
}

fn first_faults(text: &str) -> String {
    const MOST_FAULTS: usize = 8;
    let mut lines: Vec<String> = text.lines().take(MOST_FAULTS).map(str::to_owned).collect();
    let more = text.lines().count() - lines.len();
    if more > 0 {
        lines.push(format!("and {more} more"));
    }
    lines.join("\n")
}

fn skipped_remarks(skipped: &[Skipped]) -> impl Iterator<Item = String> {
    skipped.iter().map(|skipped| format!("{}: {}", skipped.cell, skipped.message))
}

fn kept_text(kept: usize) -> String {
    if kept == 0 {
        String::new()
    } else {
        format!(" Kept {} that the pack has changed since the export.", count_of(kept, "value"))
    }
}

fn export_text(exported: &Exported) -> String {
    let mut text = format!("Exported {} to {}.", count_of(exported.entries, "entry"), exported.file.display());
    for (code, tally) in &exported.languages {
        if tally.translated < tally.total {
            let untranslated = tally.total - tally.translated;
            text += &format!(" In {code}, {untranslated} of {} texts are untranslated.", tally.total);
        }
    }
    if !exported.removed.is_empty() {
        text += &format!(" Deleted {}, left by an earlier export.", list_of(&exported.removed, "and"));
    }
    text
}

fn import_sheet(answers: &Answers, project: &Project, kind: &str) -> Attempt {
    const SAMPLE_LINES: usize = 6;
    let bytes = read_file(Path::new(&answers.path))?;
    let read = ReadOptions { encoding: answers.encoding.clone(), tabs: Vec::new() };
    if !answers.is_encoding_confirmed
        && let Some((name, mut sample)) = sheet::doubtful_text(&bytes, &read)
    {
        sample.truncate(SAMPLE_LINES);
        return Ok(Outcome::Ask(Question::Encoding { name: name.to_owned(), sample }));
    }
    let options = ImportOptions { read, choices: answers.choices.clone() };
    let import = match sheet::import(project, kind, &bytes, &options) {
        Err(SheetError::Clashes(clashes)) => return Ok(Outcome::Ask(Question::Clashes(clashes))),
        import => import?,
    };
    let mut remarks = Vec::new();
    for heading in &import.ignored_columns {
        remarks.push(format!("the column `{heading}` is no field"));
    }
    for tab in &import.ignored_tabs {
        remarks.push(format!("the tab `{tab}` was not read"));
    }
    remarks.extend(skipped_remarks(&import.skipped));
    let changed = count_of(import.changes.len(), "cell");
    let added = count_of(import.added.len(), "entry");
    let said = format!("Changed {changed}, and added {added}.{}", kept_text(import.kept));
    Ok(Outcome::Done { edited: Some(import.project), said, remarks })
}

fn import_strings(answers: &Answers, project: &Project, pack: &Pack) -> Attempt {
    let file = Path::new(&answers.path);
    let bytes = read_file(file)?;
    let language = strings::language_of(&bytes).unwrap_or_else(|| language_in_name(file));
    let import = match strings::import(project, pack, &language, &bytes, &answers.choices) {
        Err(StringsError::Clashes(clashes)) => return Ok(Outcome::Ask(Question::Clashes(clashes))),
        import => import?,
    };
    let mut remarks = Vec::new();
    for name in &import.ignored {
        remarks.push(format!("`{name}` in the workbook was not read"));
    }
    for key in &import.unknown {
        remarks.push(format!("the pack has no text under `{key}`, so its translation is kept and not used"));
    }
    remarks.extend(skipped_remarks(&import.skipped));
    let updated = count_of(import.updated, "text");
    let said = format!("{updated} updated in {language}: {}.{}", import.tally, kept_text(import.kept));
    Ok(Outcome::Done { edited: Some(import.project), said, remarks })
}

impl Editor {
    pub(super) fn export(&mut self, folder: String, options: ExportOptions) {
        let project = self.document.project().clone();
        let checked = self.checked();
        let export = move || {
            dossier_exporter::export(&project, &checked(), Path::new(&folder), &options)
                .map_err(|error| error.to_string())
        };
        self.start_job("Exporting…", export, |editor, exported| {
            editor.say(Ok(export_text(&exported)));
            let remarks = exported.left_out.iter().map(|part| format!("`{}`, since {}", part.entry, part.why));
            editor.show_remarks("The conformance data leaves these out", remarks.collect());
        });
    }

    pub(super) fn run_file_task(&mut self, file_task: FileTask, answers: Answers) {
        let project = self.document.project().clone();
        let checked = self.checked();
        let work = move || {
            let attempt = (file_task.work)(&answers, &project, &checked().pack);
            let outcome = attempt.map_err(|error| first_faults(&error.to_string()))?;
            Ok((outcome, file_task, answers))
        };
        self.start_job("Working…", work, |editor, (outcome, file_task, answers)| match outcome {
            Outcome::Ask(question) => {
                editor.show_dialog(Dialog::Question(QuestionDialog { file_task, answers, question }));
            }
            Outcome::Done { edited, said, remarks } => {
                match edited {
                    Some(edited) => editor.advance(edited, None, said),
                    None => editor.say(Ok(said)),
                }
                editor.show_remarks("The import left these out", remarks);
            }
        });
    }

    pub(super) fn export_sheet(&mut self, kind: String) {
        self.ask_for_path(PathPurpose::FileTask(FileTask {
            heading: "Export a spreadsheet",
            guidance: if kind == sheet::ALL_LINES {
                "A row for each line that players read, as .xlsx, .csv or .tsv."
            } else {
                "A row for each entry of this kind, as .xlsx, .csv or .tsv."
            },
            pick: Pick::NewFile,
            suggestion: format!("dist/{}.xlsx", kind.replace(' ', "_")),
            work: Arc::new(move |Answers { path, overwrite, .. }, project, pack| {
                let written = sheet::export_to(project, pack, &kind, Path::new(path), *overwrite);
                Outcome::of_writing(written.map(|rows| format!("Wrote {} to {path}.", count_of(rows, "row"))))
            }),
        }));
    }

    pub(super) fn import_sheet(&mut self, kind: String) {
        self.ask_for_path(PathPurpose::FileTask(FileTask {
            heading: "Import a spreadsheet",
            guidance: "What was edited in the file is applied, row by row. \
                       Nothing is saved yet, and Undo takes it all back.",
            pick: Pick::File,
            suggestion: format!("dist/{}.xlsx", kind.replace(' ', "_")),
            work: Arc::new(move |answers, project, _| import_sheet(answers, project, &kind)),
        }));
    }

    pub(super) fn export_script(&mut self) {
        self.ask_for_path(PathPurpose::FileTask(FileTask {
            heading: "Export the story as a script",
            guidance: "Everything that players read in the story, to read or print, as .html or .md.",
            pick: Pick::NewFile,
            suggestion: "dist/story.html".into(),
            work: Arc::new(|Answers { path, overwrite, .. }, project, pack| {
                let file = Path::new(path);
                let script = Script::of(pack);
                if script.entries == 0 {
                    return Err("this pack has no story to write yet".into());
                }
                let written = check_report_target(project, file, *overwrite, is_script)
                    .and_then(|()| Ok(write_atomically(file, script.text_for(file, "en").as_bytes())?));
                Outcome::of_writing(written.map(|()| format!("Wrote {} to {path}.", count_of(script.entries, "entry"))))
            }),
        }));
    }

    pub(super) fn export_strings(&mut self) {
        let export_to = if self.settings.only_mine { strings::export_own_to } else { strings::export_to };
        self.ask_for_path(PathPurpose::FileTask(FileTask {
            heading: "Export text to translate",
            guidance: "Name the file after its language, such as fr.po or pt-BR.xlsx. \
                       With Only mine on, it has just this layer's texts.",
            pick: Pick::NewFile,
            suggestion: "dist/fr.po".into(),
            work: Arc::new(move |Answers { path, overwrite, .. }, project, pack| {
                let file = Path::new(path);
                let written = export_to(project, pack, &language_in_name(file), file, *overwrite);
                Outcome::of_writing(written.map(|tally| format!("Wrote {path}: {tally}.")))
            }),
        }));
    }

    pub(super) fn import_strings(&mut self) {
        self.ask_for_path(PathPurpose::FileTask(FileTask {
            heading: "Import a translation",
            guidance: "A .po or .xlsx file that states its language, or is named after it. Nothing is saved yet.",
            pick: Pick::File,
            suggestion: "dist/fr.po".into(),
            work: Arc::new(import_strings),
        }));
    }
}
