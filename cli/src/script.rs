//! `script`.

use std::path::PathBuf;

use clap::Args;
use dossier_content::write_atomically;
use dossier_exchange::script::{self, is_script};
use dossier_schema::count_of;
use serde_json::json;

use crate::console::{Failure, Verdict};
use crate::flags::{Common, Force};
use crate::loaded::Loaded;
use crate::report_file::check_report_file;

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
    let translated = arguments.lang.as_deref().map(|code| loaded.story_in(code)).transpose()?;
    let script = script::Script::of(translated.as_ref().unwrap_or(&loaded.checked.pack));
    if script.entries == 0 {
        return Err(Failure("this pack has no story to write; it takes events, contracts, barks or endings".into()));
    }
    write_atomically(file, script.text_for(file, arguments.lang.as_deref().unwrap_or("en")).as_bytes())?;
    let said = format!("Wrote {} to {}.\n", count_of(script.entries, "entry"), file.display());
    loaded.finish(true, || json!({ "entries": script.entries, "file": file.display().to_string() }), &said)
}
