//! Printing, and the two ways to fail.

use std::borrow::Cow;
use std::error::Error;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use dossier_content::SaveError;
use dossier_exchange::WriteError;
use dossier_exporter::ExportError;
use dossier_validator::REPORT_FORMAT;
use serde_json::{Value, json};

/// What a command that ran found of the content.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    pub(crate) fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

/// A wrong call or an I/O failure, with its remedy.
pub(crate) struct Failure(pub String);

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        match remedy_in_flags(&error) {
            Some(remedy) => Self(format!("{error}; {remedy}")),
            None => Self(error.to_string()),
        }
    }
}

/// The libraries name no flag, since the editor shows their errors too.
fn remedy_in_flags(error: &(dyn Error + 'static)) -> Option<String> {
    if let Some(SaveError::NoFolder(pack)) = error.downcast_ref() {
        return Some(format!("make a copy with `dossier new DIR --from {pack}`, or a layer with `--extends`"));
    }
    if let Some(ExportError::OwnFile(_)) = error.downcast_ref() {
        return Some("give another folder, or --force".to_owned());
    }
    None
}

impl Failure {
    /// For a sheet or a PO file that was not written.
    pub(crate) fn of_exchange_file(error: WriteError) -> Self {
        Self::with_remedy(error, "import it first, give another name, or add --force")
    }

    /// For a report that was not written.
    pub(crate) fn of_report_file(error: WriteError) -> Self {
        Self::with_remedy(error, "give another name, or add --force")
    }

    fn with_remedy(error: WriteError, remedy: &str) -> Self {
        match error {
            WriteError::HoldsWork { .. } => Self(format!("{error}; {remedy}")),
            _ => error.into(),
        }
    }

    pub(crate) fn report(&self, wants_json: bool) {
        remark(&format!("\x1b[1;31merror:\x1b[0m {}", printable(&self.0)));
        if wants_json {
            let _ = print_json(json!({ "error": self.0 }));
        }
    }
}

/// A pack's own text must not steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// CI services obey a line of a log that starts with `::`, and `##[` or `##vso[` anywhere in one. A word joiner, which has
/// no width, breaks those up.
fn without_commands(text: &str) -> Cow<'_, str> {
    if !text.contains("::") && !text.contains("##") {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        let is_command =
            line.contains("::") && anstream::adapter::strip_str(line).to_string().trim_start().starts_with("::");
        if is_command {
            safe += &line.replacen("::", ":\u{2060}:", 1);
        } else {
            safe += line;
        }
    }
    safe.replace("##[", "##\u{2060}[").replace("##vso[", "##\u{2060}vso[").into()
}

/// Prints text whose colors are Dossier's own. They are dropped when no terminal is reading.
pub(crate) fn print_styled(text: &str) -> Result<(), Failure> {
    print_exactly(&without_commands(text))
}

/// In JSON and XML a line never starts with a pack's text, and `[` has another spelling that means the same.
pub(crate) fn print_data(text: &str, bracket: &str) -> Result<(), Failure> {
    if !text.contains("##") {
        return print_exactly(text);
    }
    let safe = text.replace("##[", &format!("##{bracket}")).replace("##vso[", &format!("##vso{bracket}"));
    print_exactly(&safe)
}

pub(crate) const JSON_BRACKET: &str = "\\u005b";
pub(crate) const XML_BRACKET: &str = "&#91;";

/// For text that is meant for a program, and is escaped for it already.
pub(crate) fn print_exactly(text: &str) -> Result<(), Failure> {
    let mut stdout = anstream::stdout();
    // The stream would strip them too, but with a write for each line.
    let written = match stdout.current_choice() {
        anstream::ColorChoice::Never => write_without_colors(text),
        _ => stdout.write_all(text.as_bytes()),
    };
    match written.and_then(|()| stdout.flush()) {
        // A reader that has seen enough, such as `head`, does not change the verdict.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure(format!("cannot print the report: {error}")))
        }
        _ => Ok(()),
    }
}

fn write_without_colors(text: &str) -> std::io::Result<()> {
    // Stripping is slow, and most of a long report comes before its first color.
    let first_code = text.bytes().position(|byte| byte.is_ascii_control() && byte != b'\n');
    let (plain, styled) = text.split_at(first_code.unwrap_or(text.len()));
    let stripped = anstream::adapter::strip_str(styled).to_string();
    std::io::stdout().write_all(plain.as_bytes())?;
    std::io::stdout().write_all(stripped.as_bytes())
}

pub(crate) fn print(text: &str) -> Result<(), Failure> {
    print_styled(&printable(text))
}

static IS_STREAMING: AtomicBool = AtomicBool::new(false);

/// From now on each JSON report takes one line, so that a program can read them as they come.
pub(crate) fn stream_json() {
    IS_STREAMING.store(true, Ordering::Relaxed);
}

/// Prints one JSON report, with its version first.
pub(crate) fn print_json(body: Value) -> Result<(), Failure> {
    let mut document = json!({ "format": REPORT_FORMAT });
    if let Value::Object(keys) = body {
        for (key, value) in keys {
            document[key] = value;
        }
    }
    let text = if IS_STREAMING.load(Ordering::Relaxed) { format!("{document}\n") } else { format!("{document:#}\n") };
    print_data(&text, JSON_BRACKET)
}

/// Prints a line on standard error.
pub(crate) fn remark(line: &str) {
    let _ = writeln!(anstream::stderr(), "{}", without_commands(line));
}
