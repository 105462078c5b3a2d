//! The commands that change a pack: `set` and `rename`.

use std::collections::HashSet;

use clap::Args;
use dossier_content::{Change, Diagnostic, Edit, Project, parse_value};
use dossier_exchange::sheet::holds_text;
use dossier_schema::{Address, Path, Severity, Shape, count_of, did_you_mean, list_of};
use dossier_validator::{Checked, Checker, Format, Report};
use serde_json::{Value, json};

use crate::console::{Failure, Verdict, print, print_json, print_styled};
use crate::flags::Reporting;
use crate::loaded::{base_of, check, open, until_saved};

pub(crate) fn set(arguments: &Set) -> Result<Verdict, Failure> {
    let [pack @ .., address, typed] = arguments.words.as_slice() else {
        return Err(Failure("give a path and a value".into()));
    };
    let project = open(pack.first().map(String::as_str))?;
    until_saved(project, |project| set_in(project, address, typed, &arguments.report))
}

/// The shape of an entry, or with none that of the manifest.
fn shape_of<'p>(project: &'p Project, entry: Option<&Address>) -> Shape<'p> {
    match entry {
        Some(entry) => project.model().shape(&entry.kind),
        None => project.model().manifest_shape(),
    }
}

/// Whether `word` asks for null itself to be written, and not for the key to be unset.
fn writes_null(shape: Shape<'_>, path: &Path, word: &str) -> bool {
    match word {
        "~" | "!!null" | "!!null null" => shape.at(path).takes_null(),
        "null" => {
            let Some((owner, key)) = path.split_last() else { return false };
            key.as_key().is_some_and(|key| shape.at(&owner).is_null_when_unset(key))
        }
        _ => false,
    }
}

/// What typing this at a place asks for.
fn change_for(project: &Project, entry: Option<&Address>, path: &Path, typed: &str) -> Result<Change, Failure> {
    let shape = shape_of(project, entry);
    let word = typed.trim();
    if writes_null(shape, path, word) {
        return Ok(Change::SetNull);
    }
    let value = parse_value(typed, shape.at(path));
    let is_a_number_or_flag = value.as_ref().is_ok_and(|value| value.is_number() || value.is_boolean());
    if is_a_number_or_flag && entry.is_some_and(|entry| holds_text(project, &entry.kind, path)) {
        return Ok(Change::Set(word.into()));
    }
    value.map(Change::Set).map_err(|why| Failure(format!("cannot read the value: {why}")))
}

fn set_in(project: &Project, address: &str, typed: &str, report: &Reporting) -> Result<Verdict, Failure> {
    let (entry, path) = match address.strip_prefix("pack.") {
        Some(path) => (None, path.parse::<Path>()?),
        None => {
            let (entry, path) = Address::split(address)?;
            (Some(entry), path)
        }
    };
    if path.is_empty() {
        return Err(Failure(format!("`{address}` is a whole entry; name a field of it, as in `cards.slash.cost`")));
    }
    let shape = shape_of(project, entry.as_ref());
    let change = change_for(project, entry.as_ref(), &path, typed)?;
    let new = match &change {
        Change::Set(value) => value.clone(),
        _ => Value::Null,
    };
    let unsets = matches!(change, Change::Set(Value::Null));
    let new_text = if unsets { "unset".to_owned() } else { new.to_string() };
    let old_whole = match &entry {
        Some(entry) => project.require(entry)?.value(project.model()),
        None => project.own().manifest_site().map(|site| site.value(shape)).unwrap_or_default(),
    };
    let old = shape.get(&old_whole, &path);
    let old_text = old.map_or("unset".to_owned(), Value::to_string);

    let edited = project.apply(&Edit::Value { entry, path, change })?;
    let files = edited.save(project)?;
    let place = match files.first() {
        Some(file) => format!("in {}{file}", base_of(&edited)),
        None => "nothing changed".to_owned(),
    };
    let text = format!("{address}: {old_text} → {new_text} ({place})\n");
    let json = json!({ "path": address, "old": old, "new": new, "files": files });

    let mut checker = Checker::default();
    let before = check(&mut checker, project);
    let after = check(&mut checker, &edited);
    let problems = new_problems(&before, after, str::to_owned);
    finish(report, &edited, problems, json, &text)
}

pub(crate) fn rename(arguments: &Rename) -> Result<Verdict, Failure> {
    let [pack @ .., entry, id] = arguments.words.as_slice() else {
        return Err(Failure("give an entry and its new id".into()));
    };
    let project = open(pack.first().map(String::as_str))?;
    until_saved(project, |project| rename_in(project, entry, id, arguments))
}

fn rename_in(project: &Project, entry: &str, id: &str, arguments: &Rename) -> Result<Verdict, Failure> {
    let old = find_entry(project, entry)?;
    let new_id = id.strip_prefix(&format!("{}.", old.kind)).unwrap_or(id);
    let new = Address::new(&old.kind, new_id);
    let mut checker = Checker::default();
    let before = check(&mut checker, project);
    let rename = project.rename(&before.pack, &old, &new.id, arguments.alias)?;
    let edited = project.apply(&rename.edit)?;
    let files = edited.save(project)?;

    let references = count_of(rename.references, "reference");
    let changed = count_of(files.len(), "file");
    let text = format!("{old} → {new} ({references} updated, {changed} changed)\n");
    let json =
        json!({ "old": old.to_string(), "new": new.to_string(), "references": rename.references, "files": files });
    let after = check(&mut checker, &edited);
    let problems = new_problems(&before, after, |words| words.replace(&old.id, &new.id));
    finish(&arguments.report, &edited, problems, json, &text)
}

/// Reads `kind.id`, or an id that only one kind has.
fn find_entry(project: &Project, text: &str) -> Result<Address, Failure> {
    if text.contains(['.', '[']) {
        let (address, path) = Address::split(text)?;
        if !path.is_empty() {
            return Err(Failure(format!("`{text}` is a value, not an entry; write `{address}`")));
        }
        return Ok(address);
    }
    let all = || project.entries().map(|entry| &entry.address);
    let found: Vec<&Address> = all().filter(|address| address.id == text).collect();
    match found.as_slice() {
        [only] => Ok((*only).clone()),
        [] => {
            let hint = did_you_mean(text, all().map(|address| &address.id));
            Err(Failure(format!("there is no `{text}`; {hint}")))
        }
        several => {
            let choices: Vec<String> = several.iter().map(|address| format!("`{address}`")).collect();
            Err(Failure(format!("`{text}` is ambiguous; write {}", list_of(&choices, "or"))))
        }
    }
}

/// `after` without the problems that were there before. `reworded` says how the edit changes their words.
fn new_problems(before: &Checked, mut after: Checked, reworded: impl Fn(&str) -> String) -> Checked {
    let words = |found: &Diagnostic| format!("{} {:?} {}", found.code, found.entry, found.message);
    let known: HashSet<String> =
        before.diagnostics.iter().flat_map(|found| [reworded(&words(found)), words(found)]).collect();
    after.diagnostics.retain(|found| !known.contains(&words(found)));
    after
}

/// Invalid content still saves; what the edit broke is the report.
fn finish(
    wanted: &Reporting,
    edited: &Project,
    broken: Checked,
    mut json: Value,
    text: &str,
) -> Result<Verdict, Failure> {
    let report = Report { checked: &broken, base: &base_of(edited), deny_warnings: false };
    if wanted.is_json() {
        json["diagnostics"] = report.to_json()["diagnostics"].take();
        print_json(json)?;
    } else {
        print(text)?;
        if !broken.diagnostics.is_empty() {
            print_styled(&format!("\n{}", report.render(Format::Human)))?;
        }
    }
    Ok(Verdict::of(broken.count(Severity::Error) == 0))
}

#[derive(Args)]
#[command(override_usage = "dossier set [OPTIONS] [PACK] <PATH> <VALUE>")]
#[command(
    after_help = "PACK is a folder; by default, the pack around this one. PATH is what to change, such as cards.slash.cost or pack.version. VALUE is YAML, and `null` unsets it. Where a custom kind allows null itself, `~` writes that."
)]
pub(crate) struct Set {
    #[arg(required = true, num_args = 2..=3, hide = true, value_names = ["PACK", "PATH", "VALUE"], allow_negative_numbers = true)]
    pub words: Vec<String>,
    #[command(flatten)]
    pub report: Reporting,
}

#[derive(Args)]
#[command(override_usage = "dossier rename [OPTIONS] [PACK] <ENTRY> <NEW_ID>")]
#[command(after_help = "PACK is a folder; by default, the pack around this one. ENTRY is such as cards.slash.")]
pub(crate) struct Rename {
    #[arg(required = true, num_args = 2..=3, hide = true, value_names = ["PACK", "ENTRY", "NEW_ID"])]
    pub words: Vec<String>,
    /// Record the old id under `aliases`, so that a game can still read saves that hold it
    #[arg(long)]
    pub alias: bool,
    #[command(flatten)]
    pub report: Reporting,
}
