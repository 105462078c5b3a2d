//! What the schema cannot check inside strings: references, expressions, placeholders and files.
//! It is driven by the schema's annotations, so it works for every kind, and on broken entries too.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Included, Unbounded};

use dossier_render::Studio;
use dossier_schema::expr::{self, Type};
use dossier_schema::{Address, Code, Form, Pack, Path, Piece, Role, Shape, closest, did_you_mean, pieces};
use serde_json::Value;

use crate::conditions::can_hold;
use crate::finding::{Finding, Mark, quoted};
use crate::fit::art_finding;
use crate::games::lints;
use crate::schema_faults::SchemaFaults;
use crate::suggestions::Suggestions;

/// Comparing against more files than this, for each of many mistakes, would take too long.
const MAX_CANDIDATES: usize = 300;

pub(crate) struct StringCheck<'c> {
    pub pack: &'c Pack,
    pub assets: &'c BTreeSet<&'c str>,
    pub studio: &'c Studio,
    pub suggestions: &'c Suggestions<'c>,
    pub has_gaps: bool,
    pub kind: &'c str,
    pub entry: &'c Value,
}

impl StringCheck<'_> {
    /// Also notes every entry that this one refers to.
    pub(crate) fn run(&self, faults: &SchemaFaults, mentions: &mut Vec<Address>) -> Vec<Finding> {
        let mut findings = Vec::new();
        let lints = lints(self.pack.manifest.ruleset);
        self.pack.model().shape(self.kind).walk(self.entry, &mut |path, shape, value| {
            match value {
                Value::String(_) if faults.cut_short.contains(path) => {}
                Value::String(text) => self.check_string(path, shape, text, mentions, &mut findings),
                Value::Number(number) if matches!(shape.role(), Role::Ref { .. }) => findings.extend(
                    self.check_reference(path, Mark::Value, shape.role(), &number.to_string(), mentions)
                        .map(|finding| Finding { fix: None, ..finding }),
                ),
                Value::Object(map) if shape.form() == Form::Map => {
                    findings.extend(map.keys().filter_map(|key| {
                        self.check_reference(&path.key(key), Mark::Key, shape.keys().role(), key, mentions)
                    }));
                }
                _ => {}
            }
            lints.check_value(self.pack, self.kind, path, shape, value, &mut findings);
        });
        findings
    }

    fn check_string(
        &self,
        path: &Path,
        shape: Shape<'_>,
        text: &str,
        mentions: &mut Vec<Address>,
        findings: &mut Vec<Finding>,
    ) {
        match (shape.form(), shape.role()) {
            (Form::Expression(wanted), _) => findings.extend(self.check_expression(path, text, wanted)),
            (_, role @ Role::Ref { .. }) => {
                findings.extend(self.check_reference(path, Mark::Value, role, text, mentions))
            }
            (_, Role::Text { placeholders }) if !placeholders.is_empty() => {
                findings.extend(check_placeholders(path, text, |name| {
                    placeholders.iter().all(|known| known != name).then(|| did_you_mean(name, placeholders))
                }))
            }
            (_, Role::Story) if text.contains(['{', '}']) && !self.has_gaps => {
                let names = self.pack.manifest.ruleset.names_at(self.pack, self.kind, self.entry, path);
                let words = names.word_placeholders();
                findings.extend(check_placeholders(path, text, |name| match names.type_of(name) {
                    _ if words.iter().any(|(word, _)| word == name) => None,
                    Some(Type::Number) => None,
                    Some(Type::Condition) => {
                        Some("a condition cannot be shown; choose between two lines with `if`".into())
                    }
                    None => Some(names.remedy(name)),
                }));
            }
            (_, Role::RulesText) => {
                let owner = path.split_last().unwrap_or((Path::default(), &path[0])).0;
                let shape = self.pack.model().shape(self.kind).at(&owner);
                let Some(mut value) = owner.find(self.entry).cloned() else { return };
                shape.expand(&mut value);
                findings.extend(check_placeholders(path, text, |name| {
                    let help =
                        "write the path of a fixed number that this entry states, as in `{effects[0].damage.amount}`";
                    dossier_render::placeholder_value(name, shape, &value).is_none().then(|| help.to_owned())
                }));
            }
            (_, Role::Asset) if !self.assets.contains(text) => findings.push(self.missing_art(path, text)),
            (_, Role::Asset) => {
                findings.extend(self.studio.picture_fault(text).map(|fault| art_finding(path.clone(), &fault)))
            }
            _ => {}
        }
    }

    fn check_reference(
        &self,
        path: &Path,
        mark: Mark,
        role: &Role,
        text: &str,
        mentions: &mut Vec<Address>,
    ) -> Option<Finding> {
        let Role::Ref { kind, also, suffix } = role else { return None };
        let id = suffix.map_or(text, |suffix| text.trim_end_matches(suffix));
        if self.pack.declares(kind, id) {
            // Mentions are only counted, so a repeat does no harm. Looking at the last few spares most copies.
            if !mentions.iter().rev().take(16).any(|known| known.id == id && known.kind == *kind) {
                mentions.push(Address::new(kind, id));
            }
            return None;
        }
        let local = self.pack.manifest.ruleset.local_ids(self.pack, self.entry, kind)?;
        // A misspelt id is reported where it is declared, not at each use of the right one.
        let is_misdeclared = || {
            self.pack.model().kind(kind).is_some_and(|kind| kind.custom.is_none())
                && self.suggestions.is_misdeclared(kind, id)
        };
        if self.has_gaps || is_misdeclared() || also.iter().chain(&local).any(|known| known == id) {
            return None;
        }
        let model = self.pack.model();
        let noun = model.kind(kind).map_or(kind.trim_end_matches('s'), |kind| &kind.noun);
        let is_tag = kind == lints(self.pack.manifest.ruleset).tag_kind();
        let candidates: Vec<&str> =
            local.iter().chain(also).map(String::as_str).chain(self.suggestions.candidates(kind, id)).collect();
        let mut finding = match is_tag {
            true => Finding::misspelt(
                Code::UndeclaredTag,
                path.clone(),
                mark,
                format!("the tag {} is not declared", quoted(id)),
                id,
                &candidates,
            ),
            false => Finding::misspelt(
                Code::UnknownReference,
                path.clone(),
                mark,
                format!("there is no {noun} {}", quoted(id)),
                id,
                &candidates,
            ),
        };
        if finding.fix.is_none() && model.kind(kind).is_some() {
            let elsewhere = model.kinds().iter().find(|other| self.pack.declares(&other.name, id));
            let hint = elsewhere.map(|other| format!("`{id}` is in `{}`; ", other.name)).unwrap_or_default();
            let are_all_listed = (1..=12).contains(&candidates.len()) && self.pack.ids(kind).nth(12).is_none();
            let listed = if are_all_listed { format!("{}, or ", finding.help) } else { String::new() };
            finding.help = format!("{hint}{listed}add it to `{kind}`");
        }
        finding.related = Some((Address::new(kind, id), "removed here".into()));
        // The fix would drop the suffix.
        finding.fix = finding.fix.filter(|_| id == text);
        Some(finding)
    }

    fn check_expression(&self, path: &Path, text: &str, wanted: Type) -> Vec<Finding> {
        let from_error = |error: expr::ExprError| {
            Finding::new(error.code, path.clone(), error.message, error.help).marking(Mark::Part(error.span))
        };
        let names = self.pack.manifest.ruleset.names_at(self.pack, self.kind, self.entry, path);
        let term = match names.parse(text) {
            Ok(term) => term,
            Err(error) => return vec![from_error(error)],
        };
        let errors = expr::check(&term, text, wanted, &*names);
        if !errors.is_empty() {
            return errors
                .into_iter()
                .filter(|error| !(self.has_gaps && error.code == Code::UnknownName))
                .map(from_error)
                .collect();
        }
        let is_content = self.pack.model().kind(self.kind).is_some_and(|kind| kind.exported);
        let impossible = [(true, "never"), (false, "always")]
            .into_iter()
            .find(|(truth, _)| wanted == Type::Condition && is_content && !can_hold(&[(&term, *truth)], &*names));
        let constant = |(_, when)| {
            Finding::new(
                Code::ConstantCondition,
                path.clone(),
                format!("this condition is {when} true"),
                "check its numbers against what they can be, or remove it",
            )
        };
        impossible.map(constant).into_iter().collect()
    }

    fn missing_art(&self, path: &Path, text: &str) -> Finding {
        let tidied = text.replace('\\', "/").to_lowercase();
        let before = self.assets.range::<str, _>((Unbounded, Excluded(tidied.as_str()))).rev().take(MAX_CANDIDATES);
        let after = self.assets.range::<str, _>((Included(tidied.as_str()), Unbounded)).take(MAX_CANDIDATES);
        let candidates: Vec<&str> = after.chain(before).copied().collect();
        let finding = Finding::new(
            Code::MissingArt,
            path.clone(),
            format!("there is no file {} in the pack", quoted(text)),
            "put it under `assets/`, and give its path from the pack's folder",
        );
        let same_name: Vec<&str> = candidates
            .iter()
            .copied()
            .filter(|asset| asset.to_lowercase().ends_with(tidied.trim_start_matches("./")))
            .collect();
        let is_same_path = same_name.len() == 1 && same_name[0].to_lowercase() == tidied.trim_start_matches("./");
        match same_name.first().copied().filter(|_| !tidied.is_empty()).or_else(|| closest(text, candidates)) {
            Some(near) => {
                Finding { help: format!("did you mean `{near}`?"), ..finding }.fixed_by(near.into(), is_same_path)
            }
            None => finding,
        }
    }
}

/// `remedy` gives the help for a placeholder that is unknown, and `None` for one that is known.
fn check_placeholders(path: &Path, text: &str, remedy: impl Fn(&str) -> Option<String>) -> Vec<Finding> {
    let check = |piece: Piece<'_>| {
        let (span, message, help) = match piece {
            Piece::Text(_) => return None,
            Piece::Placeholder(name, span) => (span, format!("unknown placeholder {}", quoted(name)), remedy(name)?),
            Piece::Stray(at) => (
                at..at + 1,
                "this brace has no partner".to_owned(),
                "close the placeholder, or write the brace twice to show it".to_owned(),
            ),
        };
        Some(Finding::new(Code::UnknownPlaceholder, path.clone(), message, help).marking(Mark::Part(span)))
    };
    pieces(text).into_iter().filter_map(check).collect()
}
