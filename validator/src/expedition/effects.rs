//! Checks of single effects and rules, wherever they stand, and of templates.

use std::collections::HashSet;

use dossier_schema::expedition::{Effect, EffectTemplate, Place, Scenario, Status};
use dossier_schema::{Code, Entry, Pack, Path, Piece, Shape, did_you_mean, list_of, pieces};
use serde_json::{Map, Value};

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
            findings.extend(past_cap(pack, path.key("stacks"), value["status"].as_str(), &value["stacks"]));
        }
        Some("ScenarioUnit") => {
            for (id, stacks) in value["statuses"].as_object().into_iter().flatten() {
                findings.extend(past_cap(pack, path.key("statuses").key(id), Some(id), stacks));
            }
        }
        Some("Effect") => {
            if let Some(call) = fields.get("use") {
                findings.extend(check_call(pack, &path.key("use"), call));
            }
        }
        Some("AddCards") => findings.extend(check_pool(path, "card", value)),
        Some("TransformCards") => findings.extend(check_pool(path, "into", value)),
        Some("ChangeCards") if fields.keys().all(|key| shape.field(key).is_some() && key != "add" && key != "set") => {
            findings.push(Finding::new(
                Code::MissingKey,
                path.clone(),
                "this changes nothing",
                "give it `add` or `set`",
            ));
        }
        Some("Modifier") if changes_nothing(shape, fields) => {
            let help = "give it `add`, `percent`, `min`, `max` or `set`";
            findings.push(Finding::new(Code::MissingKey, path.clone(), "this modifier changes nothing", help));
        }
        Some("Range") if value["max"].as_i64().is_some_and(|max| value["min"].as_i64() > Some(max)) => {
            findings.push(Finding::new(Code::OutOfRange, path.key("min"), "`min` is above `max`", "swap the two"));
        }
        _ => {}
    }
}

/// Checks that the `from: this` at `path` has a card to mean.
pub(super) fn check_this(pack: &Pack, kind: &str, entry: &Value, path: &Path) -> Option<Finding> {
    if Place::at(pack, kind, entry, path).has_card() {
        return None;
    }
    let message = "there is no card here for `this` to mean";
    let help = "pick from a pile; `this` works on a card, in the `then` of picked cards, and in a trigger about a card";
    Some(Finding::new(Code::InvalidValue, path.clone(), message, help))
}

/// `key` lists the pool's cards.
fn check_pool(path: &Path, key: &str, effect: &Value) -> Option<Finding> {
    let is_listed = !effect[key].is_null() && effect[key].as_array().is_none_or(|cards| !cards.is_empty());
    if is_listed || !effect["tag"].is_null() {
        return None;
    }
    Some(Finding::new(
        Code::MissingKey,
        path.clone(),
        "this has no card to pick from",
        format!("give it `{key}` or `tag`"),
    ))
}

/// A keyword's sentence may show only the numbers that it is given.
pub(super) fn check_sentence(sentence: Option<&str>, known: &[&str]) -> Option<Finding> {
    pieces(sentence?).into_iter().find_map(|piece| match piece {
        Piece::Placeholder(name, span) if !known.contains(&name.trim()) => {
            let message = format!("there is no placeholder {}", quoted(name));
            let help = if known.is_empty() {
                "take it out, or list it under `params`".to_owned()
            } else {
                did_you_mean(name, known)
            };
            Some(Finding::new(Code::UnknownPlaceholder, Path::of("sentence"), message, help).marking(Mark::Part(span)))
        }
        _ => None,
    })
}

/// An unknown key may be a misspelt change, and is reported as that.
fn changes_nothing(modifier: Shape<'_>, fields: &Map<String, Value>) -> bool {
    const CHANGES: [&str; 5] = ["add", "percent", "min", "max", "set"];
    fields.keys().all(|key| modifier.field(key).is_some() && !CHANGES.contains(&key.as_str()))
}

fn past_cap(pack: &Pack, path: Path, status: Option<&str>, stacks: &Value) -> Option<Finding> {
    let status = pack.get::<Status>(status?)?;
    let stacks = stacks.as_i64()?;
    if stacks <= i64::from(status.max_stacks) {
        return None;
    }
    let message = format!("{stacks} stacks is past {}'s cap of {}", status.name, status.max_stacks);
    let help = format!("use {} or fewer, or raise `statuses.{}.max_stacks`", status.max_stacks, status.id);
    Some(Finding::new(Code::StacksPastCap, path, message, help))
}

fn check_call(pack: &Pack, path: &Path, call: &Value) -> Vec<Finding> {
    let id = call.as_str().or(call["template"].as_str());
    let Some(template) = id.and_then(|id| pack.get::<EffectTemplate>(id)) else { return Vec::new() };
    let params: Vec<&str> = template.params.iter().map(|param| &**param).collect();
    let given: Vec<&str> = call["with"].as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
    let missing: Vec<&str> = params.iter().copied().filter(|param| !given.contains(param)).collect();

    let mut findings = Vec::new();
    for key in given.iter().copied().filter(|key| !params.contains(key)) {
        let at = path.key("with").key(key);
        let message = format!("`{}` has no parameter {}", template.id, quoted(key));
        let mut finding = Finding::misspelt(Code::TemplateArguments, at, Mark::Key, message, key, &missing);
        if missing.is_empty() {
            finding.help = "remove it".into();
        }
        findings.push(finding);
    }
    // An unknown parameter is most often the missing one, misspelt.
    if findings.is_empty()
        && let Some(first) = missing.first()
    {
        let names: Vec<String> = missing.iter().map(|param| quoted(param)).collect();
        let message = format!("`{}` needs {}", template.id, list_of(&names, "and"));
        let help = format!("write `use: {{template: {}, with: {{{first}: 1}}}}`", template.id);
        findings.push(Finding::new(Code::TemplateArguments, path.clone(), message, help));
    }
    findings
}

/// Each `use` in `effects`, with its path.
fn calls<'e>(effects: &'e [Effect], at: &Path) -> Vec<(Path, &'e str)> {
    let mut found = Vec::new();
    for (index, effect) in effects.iter().enumerate() {
        if let Effect::Use(call) = effect {
            found.push((at.index(index).key("use"), &*call.template));
            continue;
        }
        for (path, inner) in effect.nested() {
            found.extend(calls(inner, &at.index(index).join(&path)));
        }
    }
    found
}

/// Reports each circle of templates once, at the member with the first id.
pub(super) fn check_templates(survey: &Survey<'_>) -> Findings {
    each(survey.pack, |template: &EffectTemplate| check_template(survey.pack, template))
}

fn check_template(pack: &Pack, template: &EffectTemplate) -> Option<Finding> {
    let own_calls = calls(&template.effects, &Path::of("effects"));
    let (path, used) = own_calls.into_iter().find(|(_, used)| leads_back(pack, used, &template.id))?;
    let message = if *used == *template.id {
        format!("`{used}` uses itself")
    } else {
        format!("`{used}` leads back to `{}`", template.id)
    };
    let help = "remove one `use` from the circle; `repeat` does something several times";
    Some(Finding::new(Code::TemplateCycle, path, message, help))
}

/// Whether `from` uses `home`, itself or through templates whose ids come after `home`.
fn leads_back(pack: &Pack, from: &str, home: &str) -> bool {
    let mut pending = vec![from];
    let mut seen: HashSet<&str> = HashSet::new();
    while let Some(id) = pending.pop() {
        if id == home {
            return true;
        }
        if id < home || seen.contains(id) {
            continue;
        }
        seen.insert(id);
        let Some(template) = pack.get::<EffectTemplate>(id) else { continue };
        for (_, used) in calls(&template.effects, &Path::default()) {
            pending.push(used);
        }
    }
    false
}
