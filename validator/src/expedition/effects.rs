//! Checks of single effects and rules, wherever they stand, and of templates.

use std::collections::HashSet;

use dossier_schema::expedition::{Effect, EffectTemplate, Scenario, Status};
use dossier_schema::{Code, Entry, Pack, Path, Shape, list_of};
use serde_json::Value;

use super::{Findings, each};
use crate::finding::{Finding, Mark, quoted};
use crate::survey::Survey;

pub(super) fn check_value(
    pack: &Pack,
    kind: &str,
    path: &Path,
    shape: Shape<'_>,
    value: &Value,
    findings: &mut Vec<Finding>,
) {
    let Some(fields) = value.as_object() else { return };
    match shape.name() {
        // A scenario's own card may overshoot on purpose, to test the cap.
        Some("Apply") if kind != Scenario::KIND => {
            findings.extend(past_cap(pack, path.key("stacks"), value["status"].as_str(), &value["stacks"]))
        }
        Some("ScenarioUnit") => {
            let statuses = value["statuses"].as_object().into_iter().flatten();
            findings.extend(
                statuses.filter_map(|(id, stacks)| past_cap(pack, path.key("statuses").key(id), Some(id), stacks)),
            );
        }
        Some("Effect") => {
            findings.extend(fields.get("use").map(|call| check_call(pack, &path.key("use"), call)).unwrap_or_default())
        }
        Some("Modifier")
            if fields.keys().all(|key| {
                shape.field(key).is_some() && !["add", "percent", "min", "max", "set"].contains(&key.as_str())
            }) =>
        {
            findings.push(Finding::new(
                Code::MissingKey,
                path.clone(),
                "this modifier changes nothing",
                "give it `add`, `percent`, `min`, `max` or `set`",
            ));
        }
        Some("Range") if value["max"].as_i64().is_some_and(|max| value["min"].as_i64() > Some(max)) => {
            findings.push(Finding::new(Code::OutOfRange, path.key("min"), "`min` is above `max`", "swap the two"));
        }
        _ => {}
    }
}

fn past_cap(pack: &Pack, path: Path, status: Option<&str>, stacks: &Value) -> Option<Finding> {
    let status = pack.get::<Status>(status?)?;
    let stacks = stacks.as_i64().filter(|&stacks| stacks > status.max_stacks.into())?;
    let help = format!("use {} or fewer, or raise `statuses.{}.max_stacks`", status.max_stacks, status.id);
    Some(Finding::new(
        Code::StacksPastCap,
        path,
        format!("{stacks} stacks is past {}'s cap of {}", status.name, status.max_stacks),
        help,
    ))
}

fn check_call(pack: &Pack, path: &Path, call: &Value) -> Vec<Finding> {
    let Some(template) = call.as_str().or(call["template"].as_str()).and_then(|id| pack.get::<EffectTemplate>(id))
    else {
        return Vec::new();
    };
    let given: Vec<&str> = call["with"].as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
    let missing: Vec<&str> =
        template.params.iter().map(|param| &**param).filter(|param| !given.contains(param)).collect();
    let extra = given.iter().filter(|key| template.params.iter().all(|param| **param != ***key));
    let unknown = |key: &&str| {
        let message = format!("`{}` has no parameter {}", template.id, quoted(key));
        let finding =
            Finding::misspelt(Code::TemplateArguments, path.key("with").key(key), Mark::Key, message, key, &missing);
        if missing.is_empty() { Finding { help: "remove it".into(), ..finding } } else { finding }
    };
    let mut findings: Vec<Finding> = extra.map(unknown).collect();
    if let Some(first) = missing.first().filter(|_| findings.is_empty()) {
        let message = format!(
            "`{}` needs {}",
            template.id,
            list_of(&missing.iter().map(|param| quoted(param)).collect::<Vec<_>>(), "and")
        );
        findings.push(Finding::new(
            Code::TemplateArguments,
            path.clone(),
            message,
            format!("write `use: {{template: {}, with: {{{first}: 1}}}}`", template.id),
        ));
    }
    findings
}

/// Each `use` in `effects`, with its path.
fn calls<'e>(effects: &'e [Effect], at: &Path) -> Vec<(Path, &'e str)> {
    let of_effect = |(index, effect): (usize, &'e Effect)| match effect {
        Effect::Use(call) => vec![(at.index(index).key("use"), &*call.template)],
        _ => effect.nested().into_iter().flat_map(|(path, inner)| calls(inner, &at.index(index).join(&path))).collect(),
    };
    effects.iter().enumerate().flat_map(of_effect).collect()
}

/// Reports each circle of templates once, at the member with the first id.
pub(super) fn check_templates(survey: &Survey<'_>) -> Findings {
    let leads_back = |from: &str, home: &str| {
        let mut pending = vec![from];
        let mut seen = HashSet::new();
        while let Some(id) = pending.pop() {
            if id == home {
                return true;
            }
            let template =
                survey.pack.get::<EffectTemplate>(id).filter(|template| id > home && seen.insert(&*template.id));
            pending.extend(
                template.into_iter().flat_map(|template| calls(&template.effects, &Path::default())).map(|(_, id)| id),
            );
        }
        false
    };
    each(survey.pack, |template: &EffectTemplate| {
        let (path, used) = calls(&template.effects, &Path::of("effects"))
            .into_iter()
            .find(|(_, used)| leads_back(used, &template.id))?;
        let message = if *used == *template.id {
            format!("`{used}` uses itself")
        } else {
            format!("`{used}` leads back to `{}`", template.id)
        };
        Some(Finding::new(
            Code::TemplateCycle,
            path,
            message,
            "remove one `use` from the circle; `repeat` does something several times",
        ))
    })
}
