//! Runs every check, and remembers each entry's results until something that they depend on changes.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use dossier_content::{Diagnostic, Layer, Place, Project, Site, SourceEntry};
use dossier_render::Studio;
use dossier_schema::{Address, AnyEntry, Code, PACK_FORMAT, Pack, Path, Severity, Shape};
use indexmap::IndexMap;
use rayon::prelude::*;
use serde_json::Value;

use crate::aliases::check_aliases;
use crate::finding::Finding;
use crate::fit::{check_face, check_fonts};
use crate::games::{Survey, lints};
use crate::levels::Levels;
use crate::overrides::check_text;
use crate::schema_faults::SchemaCheck;
use crate::strings::StringCheck;

/// A pack as far as it can be read, and what is wrong with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    pub pack: Pack,
    /// In order of file and position.
    pub diagnostics: Vec<Diagnostic>,
    /// How many entries each kind has, inherited ones included.
    pub entries: IndexMap<String, usize>,
    /// How many entries were read anew, and not taken from an earlier check.
    pub rechecked: usize,
}

impl Checked {
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    pub fn has_errors(&self) -> bool {
        self.count(Severity::Error) > 0
    }
}

/// Checks a project once.
pub fn check(project: &Project) -> Checked {
    Checker::default().check(project)
}

/// What checking one entry alone gave.
#[derive(Clone)]
struct Reading {
    source: SourceEntry,
    entry: Option<Arc<dyn AnyEntry>>,
    diagnostics: Vec<Diagnostic>,
    mentions: Vec<Address>,
    allowed: Vec<Code>,
    aliases: Vec<String>,
}

/// Checks a project again and again as it is edited.
#[derive(Default)]
pub struct Checker {
    /// What the remembered readings depend on: a hash of the ids, and the context entries.
    basis: (u64, Vec<SourceEntry>),
    readings: HashMap<Address, Arc<Reading>>,
    studio: Option<Studio>,
}

impl Checker {
    pub fn check(&mut self, project: &Project) -> Checked {
        let lints = lints(project.manifest().ruleset);
        let assets: BTreeSet<&str> =
            project.layers().flat_map(|layer| layer.assets().keys()).map(String::as_str).collect();
        let context: Vec<SourceEntry> =
            lints.context_kinds().iter().flat_map(|kind| project.entries_of(kind)).cloned().collect();
        let mut pack = declared(project, &context);
        let basis = (fingerprint(project), context);
        let has_new_assets = self.studio.take_if(|studio| !studio.serves(project)).is_some();
        let is_same_context =
            |a: &[SourceEntry], b: &[SourceEntry]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.reads_like(b));
        if self.basis.0 != basis.0 || !is_same_context(&self.basis.1, &basis.1) || has_new_assets {
            (self.basis, self.readings) = (basis, HashMap::new());
        }

        let studio = self.studio.get_or_insert_with(|| Studio::new(project));
        let reader = Reader {
            project,
            studio,
            pack: &pack,
            assets: &assets,
            schema: SchemaCheck::of(project.manifest().ruleset),
        };
        let remembered = |source: &SourceEntry| {
            self.readings.get(&source.address).filter(|reading| {
                // A diagnostic points into one version of a file, so only a clean entry outlives an edit beside it.
                match reading.diagnostics.as_slice() {
                    [] => reading.source.reads_like(source),
                    found => reading.source == *source && found.iter().all(|found| found.related.is_empty()),
                }
            })
        };
        let sources: Vec<&SourceEntry> = project.entries().collect();
        let rechecked = sources.iter().filter(|source| remembered(source).is_none()).count();
        let readings: Vec<Arc<Reading>> = sources
            .par_iter()
            .map(|source| match remembered(source) {
                Some(reading) if reading.source == **source => Arc::clone(reading),
                Some(reading) => Arc::new(Reading { source: (*source).clone(), ..Reading::clone(reading) }),
                None => Arc::new(reader.read(source)),
            })
            .collect();

        let mut diagnostics: Vec<Diagnostic> = project.diagnostics().collect();
        diagnostics.extend(project.layers().flat_map(|layer| reader.check_manifest(layer)));
        // A stray has no address of its own for a fix to go to.
        diagnostics.par_extend(
            project
                .strays()
                .par_iter()
                .flat_map_iter(|stray| reader.read(stray).diagnostics)
                .map(|found| Diagnostic { fix: None, ..found }),
        );
        diagnostics.extend(readings.iter().flat_map(|reading| reading.diagnostics.iter().cloned()));
        for reading in &readings {
            pack.insert(&reading.source.address.kind, &reading.source.address.id, reading.entry.clone());
        }
        for reading in readings.iter().filter(|reading| !reading.aliases.is_empty()) {
            pack.set_aliases(reading.source.address.clone(), reading.aliases.clone());
        }
        diagnostics.extend(check_aliases(project, &pack));
        diagnostics.extend(check_whole(project, &pack, &readings));

        let allowed = readings
            .iter()
            .filter(|reading| !reading.allowed.is_empty())
            .map(|reading| (&reading.source, reading.allowed.as_slice()));
        let diagnostics = Levels::new(project, allowed).apply(diagnostics);
        self.readings = readings.into_iter().map(|reading| (reading.source.address.clone(), reading)).collect();
        let entries = project
            .model()
            .kinds()
            .iter()
            .map(|kind| (kind.name.clone(), project.entries_of(&kind.name).len()))
            .collect();
        Checked { pack, diagnostics, entries, rechecked }
    }
}

/// A pack that knows every id, and holds only the `context` entries.
fn declared(project: &Project, context: &[SourceEntry]) -> Pack {
    let model = project.model();
    let mut pack = Pack::new(project.manifest().clone(), Arc::clone(model));
    for Address { kind, id } in project.entries().map(|source| &source.address).chain(project.hidden_entries()) {
        pack.insert(kind, id, None);
    }
    let typed: Vec<_> =
        context.par_iter().map(|source| model.parse(&source.address.kind, source.value(model)).ok()).collect();
    context.iter().zip(typed).for_each(|(source, entry)| pack.insert(&source.address.kind, &source.address.id, entry));
    pack
}

fn fingerprint(project: &Project) -> u64 {
    let mut hasher = DefaultHasher::new();
    project.entries().for_each(|source| source.address.hash(&mut hasher));
    (project.hidden_entries(), project.has_gaps(), project.manifest().ruleset.name()).hash(&mut hasher);
    hasher.finish()
}

fn check_whole(project: &Project, pack: &Pack, readings: &[Arc<Reading>]) -> Vec<Diagnostic> {
    let is_sound = |reading: &Arc<Reading>| reading.diagnostics.iter().all(|found| found.code.is_adjustable());
    let is_exported =
        |reading: &&Arc<Reading>| project.model().kind(&reading.source.address.kind).is_some_and(|kind| kind.exported);
    let is_whole = !project.has_gaps()
        && project.hidden_entries().is_empty()
        && project.strays().is_empty()
        && readings.iter().filter(is_exported).all(is_sound);
    let mentioned =
        is_whole.then(|| readings.iter().filter(is_exported).flat_map(|reading| &reading.mentions).collect());
    let allowed = readings
        .iter()
        .flat_map(|reading| reading.allowed.iter().map(|&code| (&reading.source.address, code)))
        .collect();
    let is_own = |address: &Address| project.entry(address).is_some_and(SourceEntry::is_own);
    let locate = |(address, finding): (Address, Finding)| {
        let related = finding
            .related
            .clone()
            .and_then(|(other, why)| Some((project.entry(&other)?.find(&Path::of("id")).head(), why)));
        let found = project.entry(&address)?.find(&finding.path);
        Some(Diagnostic { related: related.into_iter().collect(), ..finding.located(&found, Some(&address)) })
    };
    lints(pack.manifest.ruleset)
        .check_pack(&Survey { pack, mentioned, allowed, is_own: &is_own })
        .into_iter()
        .filter_map(locate)
        .collect()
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
    Diagnostic { place: patch.find(&Path::of("id")).head(), help, ..diagnostic }
        .also_at(inherited, "inherited from here")
}

fn blamed_on_removal(diagnostic: Diagnostic, user: &Address, missing: &Address, removal: &Site) -> Diagnostic {
    let (removal, usage) = (removal.find(&Path::of("id")).head(), diagnostic.place.clone());
    let message = format!("`{user}` uses `{missing}`, which is removed");
    let diagnostic =
        Diagnostic { message, help: format!("change `{user}` too, or keep `{missing}`"), fix: None, ..diagnostic };
    if usage.file.is_inherited() {
        Diagnostic { place: removal, ..diagnostic }.also_at(usage, "used here")
    } else {
        diagnostic.also_at(removal, "removed here")
    }
}

struct Reader<'r> {
    project: &'r Project,
    studio: &'r Studio,
    pack: &'r Pack,
    assets: &'r BTreeSet<&'r str>,
    schema: &'r SchemaCheck,
}

impl Reader<'_> {
    fn read(&self, source: &SourceEntry) -> Reading {
        let (model, kind) = (self.project.model(), &source.address.kind);
        let (value, mut diagnostics) = source.merge(model);
        // A parent's scenario is never reported on, so it is only read.
        if !source.is_own() && model.kind(kind).is_some_and(|kind| !kind.exported) {
            return Reading {
                source: source.clone(),
                entry: model.parse(kind, value).ok(),
                diagnostics,
                mentions: Vec::new(),
                allowed: Vec::new(),
                aliases: Vec::new(),
            };
        }
        let allowed =
            value["allow"].as_object().into_iter().flatten().filter_map(|(code, _)| Code::from_name(code)).collect();
        let aliases =
            value["aliases"].as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned).collect();
        let (mut mentions, text) = (Vec::new(), value["text"].as_str().map(str::to_owned));
        let (entry, mut findings) = self.check_value(kind, value, &mut mentions);
        if let Some(entry) = entry.as_deref() {
            findings.extend(text.and_then(|text| check_text(self.pack, entry, &text)));
            let has_key = |key: &str| source.find(&Path::of(key)).key.is_some();
            let has_faults = findings.iter().any(|found| found.code.default_severity() == Severity::Error);
            let face = (!has_faults).then(|| dossier_render::face(self.pack, kind, entry)).flatten();
            findings.extend(face.map(|face| check_face(self.studio, &face, has_key)).unwrap_or_default());
            let check_variant = |variant: Value| self.check_value(kind, variant, &mut Vec::new()).1;
            findings.extend(lints(self.pack.manifest.ruleset).check_entry(self.pack, entry, &check_variant));
        }
        mentions.retain(|mention| *mention != source.address);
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
        diagnostics.extend(findings.into_iter().map(locate));
        Reading { source: source.clone(), entry, diagnostics, mentions, allowed, aliases }
    }

    fn check_value(
        &self,
        kind: &str,
        value: Value,
        mentions: &mut Vec<Address>,
    ) -> (Option<Arc<dyn AnyEntry>>, Vec<Finding>) {
        let model = self.project.model();
        let (value, faults) = self.schema.check(kind, model.shape(kind), value);
        let strings = StringCheck {
            pack: self.pack,
            assets: self.assets,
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
        let entry = model.parse(kind, value).map_err(|error| {
            findings.push(Finding::new(Code::InvalidValue, error.path, error.message, "change this value"))
        });
        (entry.ok(), findings)
    }

    fn check_manifest(&self, layer: &Layer) -> Vec<Diagnostic> {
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
                self.schema
                    .check("pack", shape, site.value(shape))
                    .1
                    .findings
                    .into_iter()
                    .chain(fonts)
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
