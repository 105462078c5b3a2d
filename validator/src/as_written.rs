//! Values that YAML reads as something less than their author wrote. Only the text can show these.

use dossier_content::{Found, Site, SourceEntry};
use dossier_schema::{Code, Form, Path, Role, Shape};
use serde_json::Value;

use crate::finding::{Finding, quoted};

/// The fewest digits of a whole number that may not fit in 64 bits.
const LONG_NUMBER: usize = 19;

/// A cheap test that spares most entries the walk.
fn may_have_faults(site: &Site) -> bool {
    let text = site.text();
    let has_long_number =
        || text.as_bytes().split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() >= LONG_NUMBER);
    text.contains(" #") || !site.rest_of_line().is_empty() || has_long_number()
}

/// What a later layer replaces does not count.
pub(crate) fn check_entry(source: &SourceEntry, shape: Shape<'_>) -> Vec<Finding> {
    let is_in_force = |(found, finding): &(Found, Finding)| {
        let last = source.find(&finding.path).value;
        last.span == found.value.span && last.file.label() == found.value.file.label()
    };
    source.sites().flat_map(|site| check_site(site, shape)).filter(is_in_force).map(|(_, finding)| finding).collect()
}

/// A definition, a patch or `pack.yaml`.
pub(crate) fn check_site(site: &Site, shape: Shape<'_>) -> Vec<(Found, Finding)> {
    let mut findings = Vec::new();
    if !may_have_faults(site) {
        return findings;
    }
    shape.walk(&site.value(shape), &mut |path, inner, value| {
        if value.is_array() || value.is_object() {
            return;
        }
        let found = site.find(path);
        let meant = meant_shape(shape, path, inner);
        if let Some(finding) = cut_short(&found, path, meant, value).or_else(|| too_large(&found, path, value)) {
            findings.push((found, finding));
        }
    });
    findings
}

/// Under a patch's `set`, or in an upgrade, a key is the path of the value that it changes.
fn meant_shape<'m>(entry: Shape<'m>, path: &Path, written: Shape<'m>) -> Shape<'m> {
    let Some((holder, key)) = path.split_last() else { return written };
    let is_a_change = holder == Path::of("set") || *entry.at(&holder).role() == Role::Changes;
    match key.as_key().and_then(|key| key.parse::<Path>().ok()) {
        Some(changed) if is_a_change => entry.at(&holder.owner().join(&changed)).of_scalar(),
        _ => written,
    }
}

/// `flavor: Our #1 rule`. A comment that is meant as one has a space after its `#`, or two before it.
fn cut_short(found: &Found, path: &Path, shape: Shape<'_>, value: &Value) -> Option<Finding> {
    let is_words = match shape.role() {
        Role::Text { .. } | Role::RulesText | Role::Story => true,
        Role::Plain => match shape.form() {
            Form::String => shape.choices().is_empty(),
            Form::Any => value.is_string(),
            _ => false,
        },
        _ => false,
    };
    if !is_words {
        return None;
    }
    let kept = found.unquoted()?;
    let rest_of_line = found.value.file.text()[found.value.span.end..].lines().next()?;
    let lost = rest_of_line.strip_prefix(" #")?.trim_end();
    if !lost.starts_with(|c: char| !c.is_whitespace() && c != '#') {
        return None;
    }
    let whole = format!("{kept} #{lost}").trim_start().to_owned();
    let comment = quoted(&format!("#{lost}"));
    let message = format!("YAML takes {comment} for a comment, so it is not part of this text");
    let help = "put the whole text in quotes; if it is a comment, put a space after the `#`";
    let finding = Finding::new(Code::TextCutShort, path.clone(), message, help);
    // The comment stays behind, where it does no harm.
    let is_direct = path.keys().next() != Some("set");
    Some(if is_direct { finding.fixed_by(whole.into(), false) } else { finding })
}

fn too_large(found: &Found, path: &Path, value: &Value) -> Option<Finding> {
    // A whole number that does not fit is read as a float.
    if !value.is_f64() {
        return None;
    }
    let digits = found.unquoted()?.trim_start_matches(['-', '+']);
    if digits.len() < LONG_NUMBER || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let message = "this whole number needs more than 64 bits, and would be rounded";
    Some(Finding::new(Code::OutOfRange, path.clone(), message, "make the field text, and put the number in quotes"))
}
