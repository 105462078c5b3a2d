//! A catalog as a sheet, for translators who work in one.

use std::collections::HashSet;

use dossier_render::language::{Message, PluralRule};
use serde_json::Value;

use super::StringsError;
use super::base::{Base, Bases};
use super::catalog::Catalog;
use super::returned::Returned;
use crate::sheet::{Book, Grid, ReadOptions, Row, SheetType, Wanted, folded, is_base_heading};

const NAME: &str = "strings";
const BEFORE_FORMS: [&str; 4] = ["key", "status", "source", "source plural"];
const AFTER_FORMS: [&str; 3] = ["context", "previous source", "comment"];

/// The first form's column, then one for each further plural form, headed with a number that takes it.
fn form_headings(rule: &PluralRule) -> Vec<String> {
    let heading = |form: usize| match rule.example_of(form).unwrap_or(0) {
        1 if form == 0 => "translation".to_owned(),
        example if form == 0 => format!("translation (n = {example})"),
        example => format!("translation {} (n = {example})", form + 1),
    };
    (0..rule.forms()).map(heading).collect()
}

pub(super) fn write(catalog: &Catalog) -> Result<Vec<u8>, StringsError> {
    let language = &catalog.translation.language;
    let rule = &catalog.translation.plural_rule;
    let mut headings: Vec<String> = BEFORE_FORMS.map(String::from).into();
    headings.extend(form_headings(rule));
    headings.extend(AFTER_FORMS.map(String::from));
    // A heading is the one place that every spreadsheet keeps.
    headings.push(format!("dossier base (do not edit) | {language} | {rule}"));

    let row = |message: &Message| {
        let status = if message.is_stale {
            "stale"
        } else if message.is_translated() {
            ""
        } else {
            "missing"
        };
        let mut row = vec![
            message.key.clone(),
            status.into(),
            message.source.clone(),
            message.plural.clone().unwrap_or_default(),
        ];
        row.extend((0..rule.forms()).map(|form| message.forms.get(form).cloned().unwrap_or_default()));
        row.push(message.context.join("\n"));
        row.push(message.previous.clone().unwrap_or_default());
        row.push(message.comments.join("\n"));
        row.push(Base::text_for(message).unwrap_or_default());
        row
    };
    let rows = [headings].into_iter().chain(catalog.messages.iter().map(row));
    let rows: Vec<Vec<Value>> = rows.map(|row| row.into_iter().map(Value::from).collect()).collect();
    Ok(SheetType::Xlsx.write(NAME, rows)?)
}

fn read_book(bytes: &[u8]) -> Result<Book, StringsError> {
    Ok(Book::read(bytes, &Wanted { name: NAME, key: "key", others: Vec::new() }, &ReadOptions::default())?)
}

/// The base's column, and what its heading says.
struct BaseHeading<'g> {
    column: usize,
    language: &'g str,
    rule: PluralRule,
}

fn base_heading(grid: &Grid) -> Option<BaseHeading<'_>> {
    let column = grid.headings.iter().position(|heading| is_base_heading(heading))?;
    let mut parts = grid.headings[column].splitn(3, " | ").skip(1);
    let language = parts.next()?;
    let rule = PluralRule::parse(parts.next()?)?;
    Some(BaseHeading { column, language, rule })
}

pub(super) fn language_of(bytes: &[u8]) -> Option<String> {
    let book = read_book(bytes).ok()?;
    let heading = base_heading(book.grids.first()?)?;
    Some(heading.language.to_owned())
}

fn without_example(heading: &str) -> String {
    folded(heading.split('(').next().unwrap_or_default())
}

/// One tab, and where its columns are.
struct Reader<'r> {
    grid: &'r Grid,
    forms: Vec<usize>,
}

impl<'r> Reader<'r> {
    fn new(grid: &'r Grid, rule: &PluralRule) -> Result<Self, StringsError> {
        let mut reader = Self { grid, forms: Vec::new() };
        let missing = |name: &str| {
            let remedy = "keep the headings that `strings export` wrote for this language";
            StringsError::Unusable(format!("there is no column `{name}`; {remedy}"))
        };
        if reader.column("source").is_none() {
            return Err(missing("source"));
        }
        for heading in form_headings(rule) {
            // Where a heading names a number, it must be this rule's, or the form would be used for other numbers.
            let is_for_this_rule = |&column: &usize| {
                !grid.headings[column].contains("(n =") || folded(&grid.headings[column]) == folded(&heading)
            };
            let column = reader.column(&heading).filter(is_for_this_rule).ok_or_else(|| missing(&heading))?;
            reader.forms.push(column);
        }
        if let Some(extra) = reader.column(&format!("translation {}", rule.forms() + 1)) {
            let heading = &grid.headings[extra];
            return Err(StringsError::Unusable(format!(
                "this language has no form for `{heading}`; check the language"
            )));
        }
        Ok(reader)
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.grid.headings.iter().position(|heading| without_example(heading) == without_example(name))
    }

    fn cell(&self, row: &Row, column: Option<usize>) -> Result<String, String> {
        let Some(column) = column else { return Ok(String::new()) };
        let Some(cell) = row.cell(column) else { return Ok(String::new()) };
        cell.map(str::to_owned).map_err(|why| format!("{}: {why}", self.grid.cell_name(row.position, column)))
    }

    fn message(&self, row: &Row) -> Result<Message, String> {
        let text = |name: &str| self.cell(row, self.column(name));
        let plural = Some(text("source plural")?).filter(|plural| !plural.is_empty());
        let form_count = if plural.is_some() { self.forms.len() } else { 1 };
        let columns = self.forms.iter().take(form_count);
        Ok(Message {
            key: text("key")?.trim().to_owned(),
            source: text("source")?,
            forms: columns.map(|&column| self.cell(row, Some(column))).collect::<Result<_, _>>()?,
            plural,
            is_stale: ["stale", "fuzzy"].contains(&folded(&text("status")?).as_str()),
            comments: text("comment")?.lines().map(str::to_owned).collect(),
            line: row.position + 1,
            ..Message::default()
        })
    }

    fn ignored_columns(&self) -> impl Iterator<Item = String> {
        let is_known = |(column, heading): &(usize, &String)| {
            let is_ours = BEFORE_FORMS.iter().chain(&AFTER_FORMS).any(|name| folded(name) == without_example(heading));
            is_ours || heading.is_empty() || self.forms.contains(column) || is_base_heading(heading)
        };
        self.grid.headings.iter().enumerate().filter(move |pair| !is_known(pair)).map(|(_, heading)| heading.clone())
    }
}

pub(super) fn read(bytes: &[u8], catalog: &Catalog) -> Result<Returned, StringsError> {
    let book = read_book(bytes)?;
    let stated = book.grids.iter().find_map(base_heading);
    let mut returned = Returned {
        language: stated.as_ref().map(|heading| heading.language.to_owned()),
        bases: stated.is_some().then(Bases::default),
        rule: match stated {
            Some(heading) => heading.rule,
            None => unstated_rule(&book.grids[0], catalog),
        },
        messages: Vec::new(),
        po: None,
        ignored: book.skipped_tabs.clone(),
        loss: book.loss(),
    };
    for grid in &book.grids {
        let reader = Reader::new(grid, &returned.rule)?;
        returned.ignored.extend(reader.ignored_columns());
        let base_column = base_heading(grid).map(|heading| heading.column);
        for row in &grid.rows {
            let fault = |fault: String| StringsError::Messages(vec![fault]);
            if let Some(bases) = &mut returned.bases {
                bases.add(&reader.cell(row, base_column).map_err(fault)?);
            }
            let place = grid.cell_name(row.position, reader.forms[0]);
            let message = reader.message(row).map_err(fault)?;
            returned.messages.push((place, message));
        }
    }
    settle_reviews(&mut returned, catalog);
    Ok(returned)
}

/// A workbook with no base has the pack's rule, unless its columns show that it was written before the pack had one.
fn unstated_rule(grid: &Grid, catalog: &Catalog) -> PluralRule {
    let own = &catalog.translation.plural_rule;
    let forms = grid.headings.iter().filter(|heading| without_example(heading).starts_with("translation")).count();
    if Reader::new(grid, own).is_ok() {
        own.clone()
    } else {
        PluralRule::unstated(&catalog.translation.language, forms)
    }
}

/// A stale row counts as reviewed once its translation is changed, or its status is cleared.
fn settle_reviews(returned: &mut Returned, catalog: &Catalog) {
    let stale = catalog.messages.iter().filter(|message| message.is_stale);
    let stale: HashSet<_> = stale.map(|message| (&message.key, &message.forms)).collect();
    let is_first_import = catalog.messages.iter().all(|message| !message.is_translated());
    for (_, message) in returned.messages.iter_mut().filter(|(_, message)| message.is_stale) {
        message.is_stale = match returned.bases.as_ref().map(|bases| bases.of(message)) {
            Some(base) => !base.is_stale || base.forms == Base::of(message).forms,
            None => is_first_import || stale.contains(&(&message.key, &message.forms)),
        };
    }
}
