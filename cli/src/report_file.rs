//! Reports that are written to a file as well as printed.

use std::path::Path;

use dossier_content::write_atomically;
use dossier_lab::report::Document;

use crate::console::Failure;
use crate::flags::Force;
use crate::loaded::Loaded;

/// The runs can take minutes, so a file that must not be replaced is refused first.
pub(crate) fn check_report_file(
    file: Option<&Path>,
    force: &Force,
    loaded: &Loaded,
    is_report: fn(&[u8]) -> bool,
) -> Result<(), Failure> {
    let Some(file) = file else { return Ok(()) };
    dossier_exchange::check_report_target(&loaded.project, file, force.overwrite(), is_report)
        .map_err(Failure::of_report_file)
}

pub(crate) fn write_html(file: Option<&Path>, document: &Document, loaded: &Loaded) -> Result<(), Failure> {
    let Some(file) = file else { return Ok(()) };
    let manifest = loaded.project.manifest();
    let html = document.to_html(&format!("{} {}", manifest.name, manifest.version));
    write_atomically(file, html.as_bytes())?;
    Ok(())
}
