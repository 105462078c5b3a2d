//! `script`.

use std::path::PathBuf;

use clap::Args;
use dossier_content::write_atomically;
use dossier_exchange::script::{self, is_script};
use dossier_render::language::Translation;
use dossier_schema::count_of;
use dossier_schema::expedition::campaign::STORY_KINDS;
use serde_json::json;

use crate::arguments::{Common, Force};
use crate::console::{Failure, Verdict};
use crate::lab::check_report_file;
use crate::loaded::Loaded;

#[derive(Args)]
pub(crate) struct Script {
    #[command(flatten)]
    pub common: Common,
    /// The file to write: Markdown if it ends in .md, and otherwise HTML
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Write it in this language
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    #[command(flatten)]
    force: Force,
}

pub(crate) fn script(arguments: &Script) -> Result<Verdict, Failure> {
    let loaded = Loaded::open(&arguments.common)?;
    let file = &arguments.out;
    check_report_file(Some(file), &arguments.force, &loaded, is_script)?;
    let mut pack = loaded.checked.pack.clone();
    if let Some(code) = &arguments.lang {
        pack = Translation::existing(&loaded.project, code).map_err(Failure)?.story_pack(&pack, &STORY_KINDS);
    }
    let script = script::Script::of(&pack);
    if script.entries == 0 {
        return Err(Failure("this pack has no story to write; it takes events, contracts, barks or endings".into()));
    }
    let is_markdown = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"));
    let text =
        if is_markdown { script.to_markdown() } else { script.to_html(arguments.lang.as_deref().unwrap_or("en")) };
    write_atomically(file, text.as_bytes())?;
    let said = format!("Wrote {} to {}.\n", count_of(script.entries, "entry"), file.display());
    loaded.finish(true, json!({ "entries": script.entries, "file": file.display().to_string() }), &said)
}
