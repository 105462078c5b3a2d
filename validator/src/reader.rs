//! Checks one entry alone.

use std::collections::BTreeSet;
use std::sync::Arc;

use dossier_content::{Diagnostic, Layer, Place, Project, Site, SourceEntry};
use dossier_render::language::Translation;
use dossier_render::{Sketch, Studio, Template};
use dossier_schema::{
    Address, AnyEntry, Code, Entry, FaceTemplate, PACK_FORMAT, Pack, Path, Role, Severity, Shape, did_you_mean, field,
};
use serde_json::Value;

use crate::as_written;
use crate::finding::Finding;
use crate::fit::{check_face, check_fonts, check_translated_face, check_upgraded_faces, template_finding};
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
            Some(fix) => fix.change.apply(shape, &mut value, &fault.path).ok()?,
            None if fault.code == Code::UnknownKey && fault.path.len() == 1 => {
                shape.set(&mut value, &fault.path, Value::Null).ok()?;
            }
            None => return None,
        }
    }
    Some(value)
}

/// A parent's file cannot be edited, so a fault that this pack's patch causes there is shown at the patch.
fn blamed_on_patch(diagnostic: Diagnostic, source: &SourceEntry) -> Diagnostic {
    let Some(patch) = source.patches.last() else { return diagnostic };
    if patch.file.is_inherited() || !diagnostic.place.file.is_inherited() {
        return diagnostic;
    }
    let Some(field) = diagnostic.path.keys().next() else { return diagnostic };
    let help = format!("the inherited `{field}` does not fit this patch; set `{field}` in the patch too");
    let inherited = diagnostic.place.clone();
    let place = patch.find(&source.id_path()).head();
    Diagnostic { place, help, ..diagnostic }.also_at(inherited, "inherited from here")
}

fn blamed_on_removal(diagnostic: Diagnostic, user: &Address, missing: &Address, removal: &Site) -> Diagnostic {
    let removal = removal.find(&Path::of("id")).head();
    let usage = diagnostic.place.clone();
    let message = format!("`{user}` uses `{missing}`, which is removed");
    let help = format!("change `{user}` too, or keep `{missing}`");
    let diagnostic = Diagnostic { message, help, fix: None, ..diagnostic };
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
    /// Whether the readings are for this check only, so that no finding has to be placed again.
    pub is_last_check: bool,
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
        // A custom kind may use these keys for fields of its own.
        let reserved = |key: &str| if source.keys.is_own(key) { &Value::Null } else { field(&value, key) };
        let allow = reserved("allow").as_object().into_iter().flatten();
        let allowed = allow.filter_map(|(code, _)| Code::from_name(code)).collect();
        let aliases = reserved("aliases").as_array().into_iter().flatten();
        let aliases = aliases.filter_map(Value::as_str).map(str::to_owned).collect();
        let text = field(&value, "text").as_str().map(str::to_owned);
        // A translation is compared with the whole face.
        let sketch = if self.translations.is_empty() { Sketch::of(self.pack, kind, &value) } else { None };

        let mut mentions = Vec::new();
        let (entry, mut findings) = self.check_value(kind, value, &mut mentions);
        if let Some(entry) = entry.as_deref() {
            if let Some(text) = &text {
                findings.extend(check_text(self.pack, entry, text));
            }
            let has_errors = findings.iter().any(|found| found.code.default_severity() == Severity::Error);
            if !has_errors {
                findings.extend(self.check_faces(source, entry, sketch));
            }
            let check_variant = |variant: Value| self.check_value(kind, variant, &mut Vec::new()).1;
            findings.extend(lints(self.pack.manifest.ruleset).check_entry(self.pack, entry, &check_variant));
        }
        if let Some(entry) = entry.as_ref().filter(|_| kind == FaceTemplate::KIND) {
            let faults = self.studio.template_faults(self.pack, &Template::Own(Arc::clone(entry)));
            findings.extend(faults.into_iter().map(template_finding));
        }
        findings.extend(as_written::check_entry(source, model.shape(kind)));

        // An entry is not in use just because it names itself, or a scenario does.
        let is_exported = model.kind(kind).is_some_and(|kind| kind.exported);
        mentions.retain(|mention| is_exported && *mention != source.address);
        let is_sound = diagnostics.is_empty() && findings.iter().all(|found| found.code.is_adjustable());
        diagnostics.extend(self.locate(source, &findings));
        if self.is_last_check {
            findings.clear();
        }
        // A large pack holds a hundred thousand of these.
        findings.shrink_to_fit();
        diagnostics.shrink_to_fit();
        mentions.shrink_to_fit();
        Reading { entry, findings, diagnostics, is_sound, mentions, allowed, aliases }
    }

    /// Whether the entry fits its face, in the source language and in each one that changes its words.
    fn check_faces(&self, source: &SourceEntry, entry: &dyn AnyEntry, sketch: Option<Sketch>) -> Vec<Finding> {
        let kind = &source.address.kind;
        let face = match sketch {
            Some(sketch) => sketch.finish(self.pack, entry),
            None => dossier_render::face(self.pack, kind, entry),
        };
        let Some(face) = face else { return Vec::new() };
        let has_key = |key: &str| source.find(&Path::of(key)).key.is_some();
        let mut findings = check_face(self.studio, self.pack, &face, &has_key);
        findings.extend(check_upgraded_faces(self.studio, self.pack, kind, entry, &findings));
        for translation in self.translations {
            if let Some(translated) = translation.face(self.pack, kind, entry, 0)
                && translated != face
            {
                let language = &translation.language;
                findings.extend(check_translated_face(self.studio, self.pack, &translated, language, &has_key));
            }
        }
        findings
    }

    pub(crate) fn locate(&self, source: &SourceEntry, findings: &[Finding]) -> Vec<Diagnostic> {
        findings.iter().map(|finding| self.locate_one(source, finding)).collect()
    }

    fn locate_one(&self, source: &SourceEntry, finding: &Finding) -> Diagnostic {
        let found = source.find(&finding.path);
        let diagnostic = finding.clone().located(&found, Some(&source.address));
        if let Some(related) = &finding.related
            && let Some(removal) = self.project.removal(&related.entry)
        {
            return blamed_on_removal(diagnostic, &source.address, &related.entry, removal);
        }
        blamed_on_patch(diagnostic, source)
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
        match model.parse(kind, value) {
            Ok(entry) => (Some(entry), findings),
            Err(error) => {
                findings.push(Finding::new(Code::InvalidValue, error.path, error.message, "change this value"));
                (None, findings)
            }
        }
    }

    fn check_declarations(&self, layer: &Layer) -> Vec<Finding> {
        let model = self.project.model();
        let mut findings = Vec::new();
        if !layer.manifest.fields.is_empty()
            && let Some(why) = self.schemas.fault("pack")
        {
            let message = format!("one of these is not a valid JSON Schema: {why}");
            findings.push(Finding::new(Code::InvalidSchema, Path::of("fields"), message, "mend the schema"));
        }
        for name in layer.manifest.kinds.keys() {
            let path = Path::of("kinds").key(name).key("schema");
            if let Some(why) = self.schemas.fault(name) {
                let message = format!("this is not a valid JSON Schema: {why}");
                findings.push(Finding::new(Code::InvalidSchema, path.clone(), message, "mend the schema"));
            }
            let is_custom = model.kind(name).is_some_and(|kind| kind.custom.is_some());
            if !is_custom {
                continue;
            }
            let mut unknown: BTreeSet<&String> = BTreeSet::new();
            for shape in model.shape(name).reachable() {
                if let Role::Ref { kind, .. } = shape.role()
                    && model.kind(kind).is_none()
                {
                    unknown.insert(kind);
                }
            }
            for kind in unknown {
                let message = format!("`{name}` refers to `{kind}`, which is no kind");
                let help = did_you_mean(kind, model.kinds().iter().map(|known| &known.name));
                findings.push(Finding::new(Code::InvalidSchema, path.clone(), message, help));
            }
        }
        findings
    }

    pub(crate) fn check_manifest(&self, layer: &Layer) -> Vec<Diagnostic> {
        let Some(site) = layer.manifest_site() else {
            if !layer.manifest_file().is_well_formed() {
                return Vec::new();
            }
            let place = Place::new(layer.manifest_file(), 0..0);
            let help = "give it `format: 1`, an `id`, a `name`, a `version` and a `ruleset`";
            return vec![Diagnostic::new(Code::MissingKey, place, "this manifest is empty", help)];
        };
        // A newer format may have keys that this version's schema does not know.
        if layer.manifest.format > PACK_FORMAT {
            return Vec::new();
        }
        let shape = self.project.model().manifest_shape();
        let (_, faults) = self.schemas.for_kind("pack").check("pack", shape, site.value(shape));
        let mut findings = faults.findings;
        if !site.file.is_inherited() {
            findings.extend(check_fonts(self.studio, &layer.manifest.fonts));
            findings.extend(
                self.studio.icon_faults(self.pack, layer.manifest.icons.iter()).into_iter().map(template_finding),
            );
            findings.extend(crate::dictionary::check(layer));
        }
        findings.extend(self.check_declarations(layer));
        findings.extend(as_written::check_site(&site, shape).into_iter().map(|(_, finding)| finding));

        let mut diagnostics = Vec::new();
        for finding in findings {
            let found = site.find(&finding.path);
            diagnostics.push(finding.located(&found, None));
        }
        diagnostics
    }
}
