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
        let status = match (message.is_stale, message.is_translated()) {
            (true, _) => "stale",
            (false, true) => "",
            (false, false) => "missing",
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
    Ok(SheetType::Xlsx.write(NAME, &rows)?)
}

fn read_book(bytes: &[u8]) -> Result<Book, StringsError> {
    Ok(Book::read(bytes, &Wanted { name: NAME, key: "key", others: Vec::new() }, &ReadOptions::default())?)
}

/// The base's column, and the language and the plural rule that its heading gives.
fn stated_in(grid: &Grid) -> Option<(usize, &str, PluralRule)> {
    let column = grid.headings.iter().position(|heading| is_base_heading(heading))?;
    let mut parts = grid.headings[column].splitn(3, " | ").skip(1);
    Some((column, parts.next()?, PluralRule::parse(parts.next()?)?))
}

pub(super) fn language_of(bytes: &[u8]) -> Option<String> {
    stated_in(read_book(bytes).ok()?.grids.first()?).map(|(_, language, _)| language.to_owned())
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
        reader.column("source").ok_or_else(|| missing("source"))?;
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
        match column.and_then(|column| Some((column, row.cells.get(column)?))) {
            Some((column, cell)) => {
                cell.clone().map_err(|why| format!("{}: {why}", self.grid.cell_name(row.position, column)))
            }
            None => Ok(String::new()),
        }
    }

    fn message(&self, row: &Row) -> Result<Message, String> {
        let text = |name: &str| self.cell(row, self.column(name));
        let plural = Some(text("source plural")?).filter(|plural| !plural.is_empty());
        let columns = self.forms.iter().take(if plural.is_some() { usize::MAX } else { 1 });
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
    let stated = book.grids.iter().find_map(stated_in);
    let mut returned = Returned {
        language: stated.as_ref().map(|(_, language, _)| (*language).to_owned()),
        bases: stated.is_some().then(Bases::default),
        rule: stated.map_or_else(|| unstated_rule(&book.grids[0], catalog), |(.., rule)| rule),
        messages: Vec::new(),
        po: None,
        ignored: book.skipped_tabs.clone(),
        loss: book.loss(),
    };
    for grid in &book.grids {
        let reader = Reader::new(grid, &returned.rule)?;
        returned.ignored.extend(reader.ignored_columns());
        let base_column = stated_in(grid).map(|(column, ..)| column);
        for row in &grid.rows {
            let fault = |fault: String| StringsError::Messages(vec![fault]);
            if let Some(bases) = &mut returned.bases {
                bases.add(&reader.cell(row, base_column).map_err(fault)?);
            }
            returned
                .messages
                .push((grid.cell_name(row.position, reader.forms[0]), reader.message(row).map_err(fault)?));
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
