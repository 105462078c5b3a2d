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
use crate::lints::Owner;
use crate::renamed;
use crate::schema_faults::SchemaFaults;
use crate::suggestions::Suggestions;

/// Comparing against more files than this, for each of many mistakes, would take too long.
const MAX_CANDIDATES: usize = 300;
/// The help for an unknown id lists the known ones if there are no more than this.
const MOST_LISTED: usize = 12;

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
                Value::Number(number) if matches!(shape.role(), Role::Ref { .. }) => {
                    let id = number.to_string();
                    if let Some(finding) = self.check_reference(path, Mark::Value, shape.role(), &id, mentions) {
                        // The fix would write text where the schema wants a number.
                        findings.push(Finding { fix: None, ..finding });
                    }
                }
                Value::Object(map) if shape.has_free_keys() => {
                    let role = shape.keys().role();
                    for key in map.keys() {
                        findings.extend(self.check_reference(&path.key(key), Mark::Key, role, key, mentions));
                    }
                }
                _ => {}
            }
            lints.check_value(
                self.pack,
                Owner { kind: self.kind, entry: self.entry },
                path,
                shape,
                value,
                &mut findings,
            );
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
        if let Form::Expression(wanted) = shape.form() {
            let check = |text: &str| self.check_expression(path, text, wanted);
            findings.extend(renamed::in_text(self.pack, self.suggestions, text, check));
            return;
        }
        match shape.role() {
            role @ Role::Ref { .. } => findings.extend(self.check_reference(path, Mark::Value, role, text, mentions)),
            Role::Text { placeholders } if !placeholders.is_empty() => {
                findings.extend(check_placeholders(path, text, |name| {
                    let is_known = placeholders.iter().any(|known| known == name);
                    if is_known { None } else { Some(did_you_mean(name, placeholders)) }
                }));
            }
            Role::Story if text.contains(['{', '}']) && !self.has_gaps => {
                findings
                    .extend(renamed::in_text(self.pack, self.suggestions, text, |text| self.check_story(path, text)));
            }
            Role::RulesText => findings.extend(self.check_rules_text(path, text)),
            Role::Asset if !self.assets.contains(text) => findings.push(self.missing_art(path, text)),
            Role::Asset => {
                if let Some(fault) = self.studio.picture_fault(text) {
                    findings.push(art_finding(path.clone(), &fault));
                }
            }
            _ => {}
        }
    }

    fn check_story(&self, path: &Path, text: &str) -> Vec<Finding> {
        let names = self.pack.manifest.ruleset.names_at(self.pack, self.kind, self.entry, path);
        let check_condition = |condition: &str| self.check_expression(path, condition, Type::Condition);
        crate::story_lines::check(path, text, &*names, &check_condition)
    }

    /// Its placeholders are paths from the record that holds the text.
    fn check_rules_text(&self, path: &Path, text: &str) -> Vec<Finding> {
        let owner = path.split_last().map(|(owner, _)| owner).unwrap_or_default();
        let shape = self.pack.model().shape(self.kind).at(&owner);
        let Some(mut value) = owner.find(self.entry).cloned() else { return Vec::new() };
        shape.expand(&mut value);
        check_placeholders(path, text, |name| {
            let help = "write the path of a fixed number that this entry states, as in `{effects[0].damage.amount}`";
            let is_known = dossier_render::placeholder_value(name, shape, &value).is_some();
            if is_known { None } else { Some(help.to_owned()) }
        })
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
        // Many databases write an empty text where there is nothing to name.
        if id.is_empty() && self.pack.model().kind(self.kind).is_some_and(|kind| kind.custom.is_some()) {
            return None;
        }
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
        if self.has_gaps || also.iter().chain(&local).any(|known| known == id) || is_misdeclared() {
            return None;
        }
        if let Some(new) = self.suggestions.renamed_to(kind, id) {
            return Some(renamed::reference(path, mark, text, &text.replacen(id, new, 1)));
        }
        let mut candidates: Vec<&str> = local.iter().chain(also).map(String::as_str).collect();
        candidates.extend(self.suggestions.candidates(kind, id));
        let mut finding = self.unknown_id(path, mark, kind, id, &candidates);
        // The fix would drop the suffix.
        if id != text {
            finding.fix = None;
        }
        Some(finding)
    }

    fn unknown_id(&self, path: &Path, mark: Mark, kind: &str, id: &str, candidates: &[&str]) -> Finding {
        let model = self.pack.model();
        let noun = model.kind(kind).map_or(kind.trim_end_matches('s'), |kind| &kind.noun);
        let (code, message) = if kind == lints(self.pack.manifest.ruleset).tag_kind() {
            (Code::UndeclaredTag, format!("the tag {} is not declared", quoted(id)))
        } else {
            (Code::UnknownReference, format!("there is no {noun} {}", quoted(id)))
        };
        let mut finding = Finding::misspelt(code, path.clone(), mark, message, id, candidates);
        if finding.fix.is_none() && model.kind(kind).is_some() {
            let elsewhere = model.kinds().iter().find(|other| self.pack.declares(&other.name, id));
            let hint = elsewhere.map(|other| format!("`{id}` is in `{}`; ", other.name)).unwrap_or_default();
            let are_all_listed =
                (1..=MOST_LISTED).contains(&candidates.len()) && self.pack.ids(kind).nth(MOST_LISTED).is_none();
            let listed = if are_all_listed { format!("{}, or ", finding.help) } else { String::new() };
            finding.help = format!("{hint}{listed}add it to `{kind}`");
        }
        // This is shown only if a layer has removed that entry.
        finding.related_to(Address::new(kind, id), "removed here")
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
        if wanted != Type::Condition || !is_content {
            return Vec::new();
        }
        let when = if !can_hold(&[(&term, true)], &*names) {
            "never"
        } else if !can_hold(&[(&term, false)], &*names) {
            "always"
        } else {
            return Vec::new();
        };
        let message = format!("this condition is {when} true");
        let help = "check its numbers against what they can be, or remove it";
        vec![Finding::new(Code::ConstantCondition, path.clone(), message, help)]
    }

    fn missing_art(&self, path: &Path, text: &str) -> Finding {
        let tidied = text.replace('\\', "/").to_lowercase();
        let before = self.assets.range::<str, _>((Unbounded, Excluded(tidied.as_str()))).rev().take(MAX_CANDIDATES);
        let after = self.assets.range::<str, _>((Included(tidied.as_str()), Unbounded)).take(MAX_CANDIDATES);
        let candidates: Vec<&str> = after.chain(before).copied().collect();
        let message = format!("there is no file {} in the pack", quoted(text));
        let help = "put it under `assets/`, and give its path from the pack's folder";
        let finding = Finding::new(Code::MissingArt, path.clone(), message, help);

        let ending = tidied.trim_start_matches("./");
        let same_name: Vec<&str> =
            candidates.iter().copied().filter(|asset| asset.to_lowercase().ends_with(ending)).collect();
        let is_same_path = same_name.len() == 1 && same_name[0].to_lowercase() == ending;
        let near = match same_name.first() {
            Some(&asset) if !tidied.is_empty() => Some(asset),
            _ => closest(text, candidates),
        };
        let Some(near) = near else { return finding };
        Finding { help: format!("did you mean `{near}`?"), ..finding }.fixed_by(near.into(), is_same_path)
    }
}

/// `remedy` gives the help for a placeholder that is unknown, and `None` for one that is known.
fn check_placeholders(path: &Path, text: &str, remedy: impl Fn(&str) -> Option<String>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for piece in pieces(text) {
        let finding = match piece {
            Piece::Text(_) => continue,
            Piece::Placeholder(name, span) => {
                let Some(help) = remedy(name) else { continue };
                let message = format!("unknown placeholder {}", quoted(name));
                Finding::new(Code::UnknownPlaceholder, path.clone(), message, help).marking(Mark::Part(span))
            }
            Piece::Stray(at) => {
                let message = "this brace has no partner";
                let help = "close the placeholder, or write the brace twice to show it";
                Finding::new(Code::UnknownPlaceholder, path.clone(), message, help).marking(Mark::Part(at..at + 1))
            }
        };
        findings.push(finding);
    }
    findings
}
