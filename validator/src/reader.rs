//! Checks one entry alone.

use std::collections::BTreeSet;
use std::sync::Arc;

use dossier_content::{Diagnostic, Layer, Place, Project, Site, SourceEntry};
use dossier_render::language::Translation;
use dossier_render::{Sketch, Studio};
use dossier_schema::{Address, AnyEntry, Code, PACK_FORMAT, Pack, Path, Role, Severity, Shape, did_you_mean, field};
use serde_json::Value;

use crate::as_written;
use crate::finding::Finding;
use crate::fit::{check_face, check_fonts, check_translated_face};
use crate::games::lints;
use crate::overrides::check_text;
use crate::references::StringCheck;
use crate::schema_checks::SchemaChecks;
use crate::suggestions::Suggestions;

/// What checking one entry alone gave.
#[derive(Default)]
pub(crate) struct Reading {
    pub entry: Option<Arc<dyn AnyEntry>>,
    /// Kept apart from their places, which change with every edit to the file.
    pub findings: Vec<Finding>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether it has no fault that could hide what it means.
    pub is_sound: bool,
    pub mentions: Vec<Address>,
    pub allowed: Vec<Code>,
    pub aliases: Vec<String>,
}

/// The entry with its misspellings mended, so that they do not hide its other errors. `None` if it has worse faults.
fn as_meant(shape: Shape<'_>, mut value: Value, faults: &[Finding]) -> Option<Value> {
    for fault in faults {
        match &fault.fix {
            Some((change, ..)) => change.apply(shape, &mut value, &fault.path).ok()?,
            None if fault.code == Code::UnknownKey && fault.path.len() == 1 => {
                shape.set(&mut value, &fault.path, Value::Null).ok()?
            }
            None => return None,
        }
    }
    Some(value)
}

/// A parent's file cannot be edited, so a fault that this pack's patch causes there is shown at the patch.
fn blamed_on_patch(diagnostic: Diagnostic, source: &SourceEntry) -> Diagnostic {
    let own_patch =
        source.patches.last().filter(|site| !site.file.is_inherited() && diagnostic.place.file.is_inherited());
    let Some((patch, field)) = own_patch.zip(diagnostic.path.keys().next()) else { return diagnostic };
    let (inherited, help) = (
        diagnostic.place.clone(),
        format!("the inherited `{field}` does not fit this patch; set `{field}` in the patch too"),
    );
    Diagnostic { place: patch.find(&source.id_path()).head(), help, ..diagnostic }
        .also_at(inherited, "inherited from here")
}

fn blamed_on_removal(diagnostic: Diagnostic, user: &Address, missing: &Address, removal: &Site) -> Diagnostic {
    let removal = removal.find(&Path::of("id")).head();
    let usage = diagnostic.place.clone();
    let message = format!("`{user}` uses `{missing}`, which is removed");
    let diagnostic =
        Diagnostic { message, help: format!("change `{user}` too, or keep `{missing}`"), fix: None, ..diagnostic };
    if usage.file.is_inherited() {
        Diagnostic { place: removal, ..diagnostic }.also_at(usage, "used here")
    } else {
        diagnostic.also_at(removal, "removed here")
    }
}

pub(crate) struct Reader<'r> {
    pub project: &'r Project,
    pub studio: &'r Studio,
    pub pack: &'r Pack,
    pub assets: &'r BTreeSet<&'r str>,
    pub schemas: &'r SchemaChecks,
    pub suggestions: &'r Suggestions<'r>,
    pub translations: &'r [Translation],
}

impl Reader<'_> {
    pub(crate) fn read(&self, source: &SourceEntry) -> Reading {
        let model = self.project.model();
        let kind = &source.address.kind;
        let (value, mut diagnostics) = source.merge(model);
        // A parent's scenario is never reported on, so it is only read.
        if !source.is_own() && model.kind(kind).is_some_and(|kind| !kind.exported) {
            return Reading {
                entry: model.parse(kind, value).ok(),
                is_sound: diagnostics.is_empty(),
                diagnostics,
                ..Reading::default()
            };
        }
        let ours = |key: &str| if source.keys.is_own(key) { &Value::Null } else { field(&value, key) };
        let allowed =
            ours("allow").as_object().into_iter().flatten().filter_map(|(code, _)| Code::from_name(code)).collect();
        let aliases =
            ours("aliases").as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect();
        let mut mentions = Vec::new();
        let text = field(&value, "text").as_str().map(str::to_owned);
        // A translation is compared with the whole face.
        let sketch = Sketch::of(self.pack, kind, &value).filter(|_| self.translations.is_empty());
        let (entry, mut findings) = self.check_value(kind, value, &mut mentions);
        if let Some(entry) = entry.as_deref() {
            findings.extend(text.and_then(|text| check_text(self.pack, entry, &text)));
            let has_key = |key: &str| source.find(&Path::of(key)).key.is_some();
            let has_faults = findings.iter().any(|found| found.code.default_severity() == Severity::Error);
            let face = match sketch {
                _ if has_faults => None,
                Some(sketch) => sketch.finish(self.pack, entry),
                None => dossier_render::face(self.pack, kind, entry),
            };
            if let Some(face) = face {
                findings.extend(check_face(self.studio, self.pack, &face, &has_key));
                for translation in self.translations {
                    let translated =
                        translation.face(self.pack, kind, entry, 0).filter(|translated| *translated != face);
                    findings.extend(translated.iter().flat_map(|face| {
                        check_translated_face(self.studio, self.pack, face, &translation.language, &has_key)
                    }));
                }
            }
            let check_variant = |variant: Value| self.check_value(kind, variant, &mut Vec::new()).1;
            findings.extend(lints(self.pack.manifest.ruleset).check_entry(self.pack, entry, &check_variant));
        }
        mentions.retain(|mention| *mention != source.address && model.kind(kind).is_some_and(|kind| kind.exported));
        findings.extend(as_written::check_entry(source, model.shape(kind)));
        let is_sound = diagnostics.is_empty() && findings.iter().all(|found| found.code.is_adjustable());
        diagnostics.extend(self.locate(source, &findings));
        Reading { entry, findings, diagnostics, is_sound, mentions, allowed, aliases }
    }

    pub(crate) fn locate(&self, source: &SourceEntry, findings: &[Finding]) -> Vec<Diagnostic> {
        let locate = |finding: Finding| {
            let found = source.find(&finding.path);
            let removal = finding
                .related
                .as_ref()
                .and_then(|(missing, _)| Some((missing.clone(), self.project.removal(missing)?)));
            let diagnostic = finding.located(&found, Some(&source.address));
            match removal {
                Some((missing, removal)) => blamed_on_removal(diagnostic, &source.address, &missing, removal),
                None => blamed_on_patch(diagnostic, source),
            }
        };
        findings.iter().cloned().map(locate).collect()
    }

    fn check_value(
        &self,
        kind: &str,
        value: Value,
        mentions: &mut Vec<Address>,
    ) -> (Option<Arc<dyn AnyEntry>>, Vec<Finding>) {
        let model = self.project.model();
        let schema = self.schemas.for_kind(kind);
        let (mut value, faults) = schema.check(kind, model.shape(kind), value);
        let strings = StringCheck {
            pack: self.pack,
            assets: self.assets,
            studio: self.studio,
            suggestions: self.suggestions,
            has_gaps: self.project.has_gaps(),
            kind,
            entry: &value,
        };
        let mut findings = strings.run(&faults, mentions);
        if !faults.findings.is_empty() {
            let mended =
                as_meant(model.shape(kind), value, &faults.findings).and_then(|value| model.parse(kind, value).ok());
            findings.extend(faults.findings);
            return (mended, findings);
        }
        schema.fill_branch_defaults(kind, &mut value);
        let entry = model.parse(kind, value).map_err(|error| {
            findings.push(Finding::new(Code::InvalidValue, error.path, error.message, "change this value"))
        });
        (entry.ok(), findings)
    }

    fn check_declarations(&self, layer: &Layer) -> Vec<Finding> {
        let model = self.project.model();
        let mut findings = Vec::new();
        for name in layer.manifest.kinds.keys() {
            let finding = |message: String, help: String| {
                Finding::new(Code::InvalidSchema, Path::of("kinds").key(name).key("schema"), message, help)
            };
            findings.extend(
                self.schemas
                    .fault(name)
                    .map(|why| finding(format!("this is not a valid JSON Schema: {why}"), "mend the schema".into())),
            );
            let mut unknown: BTreeSet<&String> = BTreeSet::new();
            for shape in model.shape(name).reachable() {
                unknown.extend(if let Role::Ref { kind, .. } = shape.role() {
                    Some(kind).filter(|kind| model.kind(kind).is_none())
                } else {
                    None
                });
            }
            let kinds = || model.kinds().iter().map(|kind| &kind.name);
            let is_custom = model.kind(name).is_some_and(|kind| kind.custom.is_some());
            findings.extend(unknown.into_iter().filter(|_| is_custom).map(|kind| {
                finding(format!("`{name}` refers to `{kind}`, which is no kind"), did_you_mean(kind, kinds()))
            }));
        }
        findings
    }

    pub(crate) fn check_manifest(&self, layer: &Layer) -> Vec<Diagnostic> {
        let shape = self.project.model().manifest_shape();
        match layer.manifest_site() {
            Some(_) if layer.manifest.format > PACK_FORMAT => Vec::new(),
            Some(site) => {
                let locate = |finding: Finding| {
                    let found = site.find(&finding.path);
                    finding.located(&found, None)
                };
                let fonts =
                    if site.file.is_inherited() { Vec::new() } else { check_fonts(self.studio, &layer.manifest.fonts) };
                self.schemas
                    .for_kind("pack")
                    .check("pack", shape, site.value(shape))
                    .1
                    .findings
                    .into_iter()
                    .chain(fonts)
                    .chain(self.check_declarations(layer))
                    .chain(as_written::check_site(&site, shape).into_iter().map(|(_, finding)| finding))
                    .map(locate)
                    .collect()
            }
            None if layer.manifest_file().is_well_formed() => {
                let help = "give it `format: 1`, an `id`, a `name`, a `version` and a `ruleset`";
                vec![Diagnostic::new(
                    Code::MissingKey,
                    Place::new(layer.manifest_file(), 0..0),
                    "this manifest is empty",
                    help,
                )]
            }
            None => Vec::new(),
        }
    }
}
