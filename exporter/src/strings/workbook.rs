//! A catalog as a sheet, for translators who work in one.

use dossier_render::language::{Catalog, Message};
use serde_json::Value;

use super::StringsError;
use crate::sheet::{CellFault, Grid, SheetType, folded};

const NAME: &str = "strings";

/// The first form's column, then one for each further plural form, headed with a number that takes it.
fn form_headings(catalog: &Catalog) -> Vec<String> {
    let example =
        |form: usize| (1..1000).chain([0]).find(|&number| catalog.plural_rule.form_for(number) == form).unwrap_or(0);
    let heading = |form| {
        if form == 0 { "translation".to_owned() } else { format!("translation {} (n = {})", form + 1, example(form)) }
    };
    (0..catalog.plural_rule.forms()).map(heading).collect()
}

pub(super) fn write(catalog: &Catalog) -> Result<Vec<u8>, StringsError> {
    let forms = form_headings(catalog);
    let headings = ["key", "status", "source", "source plural"]
        .map(String::from)
        .into_iter()
        .chain(forms.clone())
        .chain(["context", "previous source", "comment"].map(String::from));
    let row = |message: &Message| {
        let status = if message.is_stale {
            "stale"
        } else if message.is_translated() {
            ""
        } else {
            "missing"
        };
        let lead =
            [message.key.clone(), status.into(), message.source.clone(), message.plural.clone().unwrap_or_default()];
        let forms = (0..forms.len()).map(|form| message.forms.get(form).cloned().unwrap_or_default());
        lead.into_iter()
            .chain(forms)
            .chain([
                message.context.join("\n"),
                message.previous.clone().unwrap_or_default(),
                message.comments.join("\n"),
            ])
            .map(Value::from)
            .collect()
    };
    let rows: Vec<Vec<Value>> =
        [headings.map(Value::from).collect()].into_iter().chain(catalog.messages.iter().map(row)).collect();
    Ok(SheetType::Xlsx.write(NAME, &rows)?)
}

/// A stale row counts as reviewed once its translation is changed, or its status is cleared.
pub(super) fn read(bytes: &[u8], now: &Catalog) -> Result<Catalog, StringsError> {
    let grid = Grid::read(bytes, NAME, "key")?;
    let column = |name: &str| {
        grid.headings.iter().position(|heading| {
            folded(heading.split('(').next().unwrap_or_default()) == folded(name.split('(').next().unwrap_or_default())
        })
    };
    let forms = form_headings(now);
    if let Some(missing) =
        ["source"].into_iter().chain(forms.iter().map(String::as_str)).find(|name| column(name).is_none())
    {
        return Err(StringsError::Unusable(format!(
            "there is no column `{missing}`; keep the headings that `strings export` wrote for this language"
        )));
    }
    let stale: std::collections::HashSet<_> =
        now.messages.iter().filter(|message| message.is_stale).map(|message| (&message.key, &message.forms)).collect();
    let message = |(row, cells): &(usize, Vec<Result<String, &str>>)| {
        let text = |name: &str| {
            column(name)
                .and_then(|at| Some(cells.get(at)?.clone().map_err(|why| CellFault::at(*row, at, why).to_string())))
                .unwrap_or(Ok(String::new()))
        };
        let given = |name: &str| text(name).map(|text| Some(text).filter(|text| !text.is_empty()));
        let (key, plural) = (text("key")?.trim().to_owned(), given("source plural")?);
        let forms = forms
            .iter()
            .take(if plural.is_some() { usize::MAX } else { 1 })
            .map(|name| text(name))
            .collect::<Result<Vec<_>, _>>()?;
        Ok(Message {
            is_stale: folded(&text("status")?) == "stale"
                && (stale.contains(&(&key, &forms))
                    || stale.is_empty() && now.messages.iter().all(|message| !message.is_translated())),
            source: text("source")?,
            previous: None,
            comments: text("comment")?.lines().map(str::to_owned).collect(),
            context: Vec::new(),
            line: row + 1,
            key,
            plural,
            forms,
        })
    };
    let messages = grid
        .rows
        .iter()
        .map(message)
        .collect::<Result<_, String>>()
        .map_err(|fault| StringsError::Messages(vec![fault]))?;
    Ok(Catalog { language: now.language.clone(), plural_rule: now.plural_rule.clone(), messages })
}
