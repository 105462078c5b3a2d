//! `strings`.

use clap::Subcommand;
use dossier_content::Project;
use dossier_exchange::strings::{self, Import, StringsError};
use dossier_render::language::languages;
use dossier_schema::count_of;
use serde_json::{Map, json};

use super::{Incoming, Outgoing, kept_text, skipped_text, some_of};
use crate::console::{Failure, Verdict};
use crate::flags::{Common, Reporting};
use crate::loaded::{Loaded, check_once};

#[derive(Subcommand)]
pub(crate) enum Strings {
    /// Write every text, with its translation so far, as a .po or .xlsx file
    Export {
        #[command(flatten)]
        export: Outgoing,
        /// The language, such as fr or pt-BR
        #[arg(long, value_name = "CODE")]
        lang: String,
        /// Only the texts of what this layer adds or patches
        #[arg(long)]
        own: bool,
    },
    /// Take what a translator has edited into locales/CODE.po, all or nothing
    #[command(override_usage = "dossier strings import [OPTIONS] [PACK] <FILE> --lang <CODE>")]
    Import {
        #[command(flatten)]
        import: Incoming,
        /// The language, such as fr or pt-BR
        #[arg(long, value_name = "CODE")]
        lang: String,
    },
    /// Count what is translated, missing and stale in each language
    Status(Common),
}

impl Strings {
    pub(crate) fn report(&self) -> &Reporting {
        match self {
            Self::Export { export: Outgoing { common, .. }, .. } | Self::Status(common) => &common.report,
            Self::Import { import, .. } => &import.report,
        }
    }
}

pub(crate) fn strings(command: &Strings) -> Result<Verdict, Failure> {
    match command {
        Strings::Status(common) => status(common),
        Strings::Export { export: arguments, lang, own } => export(arguments, lang, *own),
        Strings::Import { import: arguments, lang } => {
            arguments.run(|project, bytes| import(arguments, project, lang, &bytes))
        }
    }
}

fn status(common: &Common) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(common)?;
    let mut text = String::new();
    let mut json = Map::new();
    for code in languages(&loaded.project) {
        let tally = strings::tally(&loaded.project, &loaded.checked.pack, code)?;
        text += &format!("{code}: {tally}\n");
        json.insert(code.to_owned(), json!(tally));
    }
    if text.is_empty() {
        text += "The pack has no translations; start one with `dossier strings export`.\n";
    }
    loaded.finish(true, || json!({ "languages": json }), &text)
}

fn export(Outgoing { common, out, force }: &Outgoing, language: &str, only_own: bool) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(common)?;
    let export_to = if only_own { strings::export_own_to } else { strings::export_to };
    let written = export_to(&loaded.project, &loaded.checked.pack, language, out, force.overwrite());
    let tally = written.map_err(Failure::of_exchange_file)?;
    let file = out.display().to_string();
    let mut json = json!(tally);
    json["file"] = json!(file);
    loaded.finish(true, || json, &format!("Wrote {file}: {tally}.\n"))
}

fn import(arguments: &Incoming, project: &Project, language: &str, bytes: &[u8]) -> Result<Verdict, Failure> {
    let pack = check_once(project).pack;
    match strings::import(project, &pack, language, bytes, &arguments.choices()) {
        Ok(import) => arguments.finish(project, &import.project, json!(import), &import_text(&import)),
        Err(StringsError::Messages(faults)) => {
            let json = faults.iter().map(|fault| json!({ "message": fault })).collect();
            arguments.refuse_faults(&faults, json)
        }
        Err(StringsError::Clashes(clashes)) => arguments.refuse_clashes(&clashes),
        Err(error) => Err(arguments.unusable(&error)),
    }
}

fn import_text(import: &Import) -> String {
    let unknown =
        |key: &String| format!("The pack has no such text under `{key}`. Its translation is kept, and not used.");
    let mut text = some_of(import.unknown.iter().map(unknown));
    text += &some_of(import.ignored.iter().map(|name| format!("`{name}` in the workbook was not read.")));
    text += &skipped_text(&import.skipped);
    text += &kept_text(import.kept, "translation");
    text + &format!("{} updated: {}.", count_of(import.updated, "text"), import.tally)
}
